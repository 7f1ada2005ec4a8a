"""How a learner is doing on the task that is on the screen."""

from __future__ import annotations

from html import escape

from ...coach.tutor import objection_to
from ...lessons.tasks import Asked, Exercise
from ...lessons.tasks.views import Verdict
from ...work.results import this_time
from ..protocol import Attempt, Help
from ..words import say
from .board import Board
from .places import Places
from .tasks import Tasks


def attempt_view(tasks: Tasks) -> Attempt:
    board = tasks.board
    cursor = board.cursor
    remarks = board.remarks
    view = Attempt(moves=cursor.played, verdict=None, answers=[], help=None, asked=False, offer=tasks.help_on_offer)
    posed = tasks.posed
    if posed is None or cursor.at_end:
        return view
    task = posed.task
    result = this_time(tasks.work, posed)
    start = Places(cursor.node.position, board.sight.seat)
    if isinstance(task, Asked):
        view["answers"] = [{"given": list(given), "right": right} for given, right in result.answers]
        if result.answers and not (cursor.played or remarks.refused):
            last_given, _ = result.answers[-1]
            view["verdict"] = start.pointed_verdict(task.verdict(last_given))
    elif isinstance(task, Exercise):
        view["verdict"] = exercise_verdict(board, task, start)
        view["help"] = _help_view(board, task, result.hints, start) if tasks.is_playable else None
        view["asked"] = view["help"] is not None and remarks.help is not None and not remarks.refused
    return view


def _help_view(board: Board, exercise: Exercise, hints_taken: int, start: Places) -> Help | None:
    if board.remarks.help in ("move", "solution"):
        return solvers_help(board, exercise, whole=board.remarks.help == "solution")
    shown = min(hints_taken, len(exercise.hints))
    return authors_hint(exercise, shown - 1, start) if shown else None


def exercise_verdict(board: Board, exercise: Exercise, start: Places) -> Verdict | None:
    """Return what is said once the moves on the table have solved the exercise, or lost it."""
    verdict = exercise.verdict(start.position, board.cursor.moves, objection_to)
    if verdict is None:
        return None
    if verdict["right"]:
        verdict["html"] += board.screen.afterword_html
    return start.pointed_verdict(verdict)


def authors_hint(exercise: Exercise, index: int, places: Places) -> Help:
    return {"html": places.pointed(exercise.hint(index)), "arrows": []}


def solvers_help(board: Board, exercise: Exercise, *, whole: bool) -> Help:
    """Return the solver's next move from the cards on the table, or with `whole` all its moves."""
    steps = exercise.solution(board.cursor.node.position, board.cursor.moves)
    if not steps:
        return {"html": f"<p>{say('help-none')}</p>", "arrows": []}
    first_move, first_words = steps[0]
    if whole:
        listed = "".join(f"<li>{escape(words)}</li>" for _, words in steps)
        html = f"<p>{say('help-solution')}</p><ol>{listed}</ol>"
    else:
        html = f"<p>{say('help-hint', hint=escape(first_words))}</p>"
    return {"html": html, "arrows": board.places.arrows([first_move])}
