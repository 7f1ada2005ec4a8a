"""The author's side of a screen: its prose and task, how the learner is doing, and the ending."""

from __future__ import annotations

from html import escape

from ...lessons.catalog import title_after, title_of
from ...lessons.tasks import Asked, Exercise, Task
from ...lessons.themes import THEME_LESSONS
from ...work.results import overall, plain_number, this_time
from ..learning import help_on_offer
from ..protocol import Attempt, Ending, Help, Mark, ScreenView, Verdict
from ..row import goes_by_steps, has_ending, row_of
from ..session import Session
from ..words import say
from .board import Places
from .narration import cut_story


def screen_view(session: Session) -> tuple[ScreenView, list[Mark]]:
    """The screen, and a mark for each task on the line."""
    cursor, screen, task = session.cursor, session.screen, session.task
    places = Places(cursor.node.position, session.sight.seat)
    index, count, marks = cursor.step, cursor.last_step + 1, list[Mark]()
    if not goes_by_steps(session):
        row, posed = row_of(session), session.screens.posed
        index, count = len(row) if cursor.at_end else row.index(screen), len(row) + has_ending(session)
        tasks = ((number, posed[other.node, other.task]) for number, other in enumerate(row) if other.task)
        marks = [{"screen": number, "solved": this_time(session.work, each).solved} for number, each in tasks]
    view: ScreenView = {
        "kind": "end" if cursor.at_end else screen.kind,
        "index": index,
        "count": count,
        "address": cursor.address,
        "html": "",
        "task": None,
        "rewound": screen.rewound and not (cursor.at_end or session.editing),
        "inVariation": cursor.branch is not None,
    }
    if session.editing or (session.is_game and not task):
        view["kind"] = "end" if session.state.result and not session.editing else "move"
    if not (cursor.at_end or session.editing):
        cut = cut_story(session) if session.is_game else ""
        view["html"] = places.pointed(screen.html) + (f"<p>{escape(cut)}</p>" if cut else "")
    if task and not cursor.at_end:
        form = view["task"] = task.form(cursor.node.position)
        form["html"] = places.pointed(form["html"])
    return view, marks


def attempt_view(session: Session, places: Places) -> Attempt:
    cursor, task, posed = session.cursor, session.task, session.posed
    view = Attempt(moves=cursor.played, verdict=None, answers=[], help=None, asked=False, offer=help_on_offer(session))
    if posed is None or cursor.at_end:
        return view
    result, start = this_time(session.work, posed), Places(cursor.node.position, places.seat_in_view)
    if isinstance(task, Asked):
        view["answers"] = [{"given": list(given), "right": right} for given, right in result.answers]
        if result.answers and not (cursor.played or session.refused):
            view["verdict"] = start.pointed_verdict(task.verdict(result.answers[-1][0]))
    elif isinstance(task, Exercise):
        view["verdict"] = exercise_verdict(session, task, start)
        if session.can_move and session.help in ("move", "solution"):
            view["help"] = solvers_help(session, task, whole=session.help == "solution")
        elif session.can_move and (shown := min(result.hints, len(task.hints))):
            view["help"] = authors_hint(task, shown - 1, start)
        view["asked"] = view["help"] is not None and session.help is not None and not session.refused
    return view


def exercise_verdict(session: Session, exercise: Exercise, start: Places) -> Verdict | None:
    verdict = exercise.verdict(start.position, session.cursor.moves)
    if verdict and verdict["right"]:
        verdict["html"] += session.screen.afterword
    return verdict and start.pointed_verdict(verdict)


def authors_hint(exercise: Exercise, index: int, places: Places) -> Help:
    return {"html": places.pointed(exercise.hint(index)), "arrows": []}


def solvers_help(session: Session, exercise: Exercise, *, whole: bool) -> Help:
    steps = exercise.solution(session.cursor.node.position, session.cursor.moves)
    arrows = Places.of(session).arrows([move for move, _ in steps[:1]])
    if whole and steps:
        listed = "".join(f"<li>{escape(words)}</li>" for _, words in steps)
        return {"html": f"<p>{say('help-solution')}</p><ol>{listed}</ol>", "arrows": arrows}
    words = say("help-hint", hint=escape(steps[0][1])) if steps else say("help-none")
    return {"html": f"<p>{words}</p>", "arrows": arrows}


def ending_view(session: Session) -> Ending | None:
    if not session.cursor.at_end:
        return None
    tasks = [session.screens.posed[screen.node, screen.task] for screen in row_of(session) if screen.task]
    results = [this_time(session.work, posed) for posed in tasks]
    solved, first = sum(result.solved for result in results), sum(result.first_try for result in results)
    ending = ending_for(session, solved, len(results))
    ending["lines"] += first_try_lines(first, len(results))
    if line := points_line([each.task for each in tasks]):
        earned = plain_number(sum(overall(session.work, each).points for each in tasks))
        ending["lines"].append(line.replace("{points}", str(earned)))
    if theme := session.tree.theme:
        name = THEME_LESSONS[theme]
        ending["lines"] += [say(f"work-on-{theme}")] if session.genre == "review" else []
        ending["actions"] = [{"label": say("study", title=title_of(name)), "command": {"do": "study", "name": name}}]
    return ending


def ending_for(session: Session, solved: int, total: int) -> Ending:
    genre = session.genre
    share = "no-tasks" if not total else "none" if not solved else "some" if solved < total else "all"
    share = {1: "only", 2: "both"}.get(total, share) if share == "all" else share
    lines = [say(f"{genre}-{share}", solved=solved, total=total)]
    heading = say(f"{genre}-{'finished' if solved == total else 'ended'}" if total or genre != "lesson" else "watched")
    following = title_after(session.game.title)
    onward = say("next-lesson", title=following) if following else ""
    return {"heading": heading, "lines": lines, "unsolved": solved < total, "next": onward, "actions": []}


def first_try_lines(count: int, total: int) -> list[str]:
    key = "only" if count == total == 1 else "all" if count == total else "one" if count == 1 else "some"
    return [say(f"first-try-{key}", count=count)] if count else []


def points_line(tasks: list[Task]) -> str:
    """With a slot for the points earned. Empty, unless the author has given points."""
    total = plain_number(sum(task.points for task in tasks))
    return say("points-earned", points="{points}", total=total) if any(task.points != 1 for task in tasks) else ""
