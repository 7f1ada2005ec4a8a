"""The screen after a lesson's last."""

from __future__ import annotations

from ...lessons.catalog import title_after
from ...lessons.screens import Posed
from ...lessons.tasks import Task
from ...work.log import Work
from ...work.results import earned, plain_number, this_time
from ..board.coach import lesson_link
from ..protocol import Ending
from .genres import LessonGenre
from .words import say


def ending_view(genre: LessonGenre, tasks: list[Posed], work: Work) -> Ending:
    results = [this_time(work, posed) for posed in tasks]
    ending = ending_for(genre, sum(result.solved for result in results), len(results))
    ending["lines"] += first_try_lines(sum(result.first_try for result in results), len(results))
    points = sum(earned(work, posed).points for posed in tasks)
    line = points_line([posed.task for posed in tasks], str(plain_number(points)))
    if line:
        ending["lines"].append(line)
    link = lesson_link(genre.board.tree.theme)
    if link:
        ending["lines"] += genre.advice_to_study()
        ending["actions"] = [link]
    return ending


def ending_for(genre: LessonGenre, solved: int, total: int) -> Ending:
    """Return the ending's heading and first line, for that many tasks solved."""
    following = title_after(genre.board.tree.title)
    heading = genre.heading_without_tasks
    if total:
        heading = f"{genre.name}-finished" if solved == total else f"{genre.name}-ended"
    return {
        "heading": say(heading),
        "lines": [say(f"{genre.name}-{_share(solved, total)}", solved=solved, total=total)],
        "unsolved": solved < total,
        "next": say("next-lesson", title=following) if following else "",
        "actions": [],
    }


def _share(solved: int, total: int) -> str:
    """Return the word for that share in the keys of words.py."""
    if not total:
        return "no-tasks"
    if not solved:
        return "none"
    if solved < total:
        return "some"
    return {1: "only", 2: "both"}.get(total, "all")


def first_try_lines(count: int, total: int) -> list[str]:
    """Return the praise for that many tasks solved at the first try. There is none for none."""
    if not count:
        return []
    if count == total:
        return [say("first-try-only" if total == 1 else "first-try-all")]
    return [say("first-try-one" if count == 1 else "first-try-some", count=count)]


def points_line(tasks: list[Task], earned_points: str) -> str:
    """Return the line about the points. It is empty, unless the author has given points."""
    if all(task.points == 1 for task in tasks):
        return ""
    total = plain_number(sum(task.points for task in tasks))
    return say("points-earned", points=earned_points, total=total)
