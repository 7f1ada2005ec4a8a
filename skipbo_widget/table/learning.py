"""A learner's doings besides moving cards: answers, requests for help, and starting again."""

from __future__ import annotations

from typing import Literal

from ..engine.game import Node
from ..lessons.screens import Screen
from ..lessons.tasks import Asked, Exercise, Given
from ..work.results import this_time
from . import row
from .errors import RefusedError
from .session import Session
from .words import say


def open_screen(session: Session, kind: type[Asked] | type[Exercise], node: Node | None = None) -> Screen | None:
    """The step's first unsolved task of that kind, or else its last one."""
    node, screens = node or session.cursor.node, session.screens
    tasks = [(screen, screens.posed[node, screen.task]) for screen in screens.at(node) if isinstance(screen.task, kind)]
    unsolved = (screen for screen, posed in tasks if not this_time(session.work, posed).solved)
    return None if session.editing or not tasks else next(unsolved, tasks[-1][0])


def join_coming_exercise(session: Session) -> None:
    """A learner who moves a card while still reading about an exercise means to solve it."""
    if not (session.task or session.editing or session.cursor.played):
        later = session.screens.at(session.cursor.node)[session.cursor.screen :]
        coming = next((screen for screen in later if screen.task), None)
        if coming and isinstance(coming.task, Exercise):
            row.show(session, coming)


def answer(session: Session, given: Given) -> bool:
    task = session.task
    if not isinstance(task, Asked):
        raise RefusedError(say("no-question"))
    if (judged := task.judged(session.cursor.node.position, given)) is None or not task.is_clear(given):
        raise RefusedError(task.why_unreadable(given))
    session.show_tries(0)
    session.log("try", given, judged.outcome)
    return judged.outcome == "solved"


def help_on_offer(session: Session) -> Literal["hint", "move", "solution"] | None:
    """The author's hints come one at a time, then the solver's next move, and then all its moves."""
    exercise, posed = session.exercise, session.posed
    if not (exercise and posed and session.can_move) or session.help == "solution":
        return None
    if this_time(session.work, posed).hints < len(exercise.hints):
        return "hint"
    return "solution" if session.help == "move" else "move"


def give_help(session: Session) -> None:
    offer = help_on_offer(session)
    if offer == "solution":
        show_solution(session)
    elif offer:
        session.log("hint" if offer == "hint" else "reveal")
        session.help, session.refused = offer, None


def show_solution(session: Session) -> None:
    take_back(session)
    session.log("solution")
    session.help = "solution"


def take_back(session: Session) -> None:
    """Go to just before the move that decided the exercise."""
    cursor, grade = session.cursor, session.grade
    if grade is None:
        raise RefusedError(say("no-exercise"))
    del cursor.tries[cursor.played if grade.outcome == "open" else grade.decided_by - 1 :]
    session.show_tries(len(cursor.tries))


def start_again(session: Session) -> None:
    """The tasks look new again, and the records keep the past attempts."""
    for posed in session.screens.posed.values():
        if session.work.on(posed.id, posed.version):
            session.work.add(posed.id, posed.version, "restart")
    row.seek(session, 0)
