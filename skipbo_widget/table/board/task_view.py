"""How a learner is doing on the task that is on the screen."""

from __future__ import annotations

from html import escape
from typing import TYPE_CHECKING

from ...lessons.tasks import Asked, Exercise
from ...work.results import this_time
from ..protocol import Attempt, Help, Verdict
from ..words import say
from .cards import Places

if TYPE_CHECKING:
    from .reading import Reading


def attempt_view(board: Reading) -> Attempt:
    cursor, task, posed = board.cursor, board.screen.task, board.posed
    view = Attempt(moves=cursor.played, verdict=None, answers=[], help=None, asked=False, offer=board.help_on_offer)
    if posed is None or cursor.at_end:
        return view
    result, start = this_time(board.work, posed), Places(cursor.node.position, board.sight.seat)
    if isinstance(task, Asked):
        view["answers"] = [{"given": list(given), "right": right} for given, right in result.answers]
        if result.answers and not (cursor.played or board.refused):
            view["verdict"] = start.pointed_verdict(task.verdict(result.answers[-1][0]))
    elif isinstance(task, Exercise):
        view["verdict"] = exercise_verdict(board, task, start)
        if board.can_move and board.help in ("move", "solution"):
            view["help"] = solvers_help(board, task, whole=board.help == "solution")
        elif board.can_move and (shown := min(result.hints, len(task.hints))):
            view["help"] = authors_hint(task, shown - 1, start)
        view["asked"] = view["help"] is not None and board.help is not None and not board.refused
    return view


def exercise_verdict(board: Reading, exercise: Exercise, start: Places) -> Verdict | None:
    verdict = exercise.verdict(start.position, board.cursor.moves)
    if verdict and verdict["right"]:
        verdict["html"] += board.screen.afterword
    return verdict and start.pointed_verdict(verdict)


def authors_hint(exercise: Exercise, index: int, places: Places) -> Help:
    return {"html": places.pointed(exercise.hint(index)), "arrows": []}


def solvers_help(board: Reading, exercise: Exercise, *, whole: bool) -> Help:
    steps = exercise.solution(board.cursor.node.position, board.cursor.moves)
    arrows = board.places.arrows([move for move, _ in steps[:1]])
    if whole and steps:
        listed = "".join(f"<li>{escape(words)}</li>" for _, words in steps)
        return {"html": f"<p>{say('help-solution')}</p><ol>{listed}</ol>", "arrows": arrows}
    words = say("help-hint", hint=escape(steps[0][1])) if steps else say("help-none")
    return {"html": f"<p>{words}</p>", "arrows": arrows}
