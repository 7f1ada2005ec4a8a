"""The screen after a lesson's last."""

from __future__ import annotations

from ...engine.game import Tree
from ...lessons.catalog import title_after
from ...lessons.screens import Posed
from ...lessons.tasks import Task
from ...work.log import Work
from ...work.results import earned, plain_number, this_time
from ..board.coaching import lesson_link
from ..protocol import Ending
from .words import say


def ending_view(tree: Tree, genre: str, tasks: list[Posed], work: Work) -> Ending:
    results = [this_time(work, posed) for posed in tasks]
    solved, first = sum(result.solved for result in results), sum(result.first_try for result in results)
    ending = ending_for(tree, genre, solved, len(results))
    ending["lines"] += first_try_lines(first, len(results))
    if line := points_line([each.task for each in tasks]):
        points = plain_number(sum(earned(work, each).points for each in tasks))
        ending["lines"].append(line.replace("{points}", str(points)))
    if link := lesson_link(tree.theme):
        ending["lines"] += [say("work-on")] if genre == "review" else []
        ending["actions"] = [link]
    return ending


def ending_for(tree: Tree, genre: str, solved: int, total: int) -> Ending:
    share = "no-tasks" if not total else "none" if not solved else "some" if solved < total else "all"
    share = {1: "only", 2: "both"}.get(total, share) if share == "all" else share
    lines = [say(f"{genre}-{share}", solved=solved, total=total)]
    heading = say(f"{genre}-{'finished' if solved == total else 'ended'}" if total or genre != "lesson" else "watched")
    following = title_after(tree.title)
    onward = say("next-lesson", title=following) if following else ""
    return {"heading": heading, "lines": lines, "unsolved": solved < total, "next": onward, "actions": []}


def first_try_lines(count: int, total: int) -> list[str]:
    key = "only" if count == total == 1 else "all" if count == total else "one" if count == 1 else "some"
    return [say(f"first-try-{key}", count=count)] if count else []


def points_line(tasks: list[Task]) -> str:
    """With a slot for the points earned. Empty, unless the author has given points."""
    total = plain_number(sum(task.points for task in tasks))
    return say("points-earned", points="{points}", total=total) if any(task.points != 1 for task in tasks) else ""
