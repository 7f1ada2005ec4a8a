"""What the methods of `Table` mean. They go by steps, whichever of a step's screens is showing."""

from __future__ import annotations

import operator
from typing import Any

from ..engine.moves import Move
from ..engine.typed import quoted
from ..lessons.tasks import Asked, Exercise, tasks_at
from ..work.results import this_time
from . import learning, playing, row
from .desk import Desk
from .errors import RefusedError
from .session import Session
from .words import say


def open_at(desk: Desk, step: Any) -> None:
    """A step is one of the game's own, though a review or puzzles were left open."""
    session = desk.main
    if step is None:
        let_bots_reply(desk.session)
    elif not hasattr(step, "__index__"):
        raise TypeError(f"step must be a whole number, not {quoted(repr(step))}.")
    else:
        desk.visiting = ""
        session.go_to(session.tree.scenes[0].root)
        session.go_to_step(operator.index(step))


def let_bots_reply(session: Session) -> None:
    if session.sight.people:
        playing.let_bots_finish(session)


def play(session: Session, move: Move) -> None:
    """A move is graded against the step's open exercise."""
    cursor = session.cursor
    if not (cursor.played or session.exercise) and (screen := learning.open_screen(session, Exercise)):
        assert screen.task
        is_solved = this_time(session.work, session.screens.posed[cursor.node, screen.task]).solved
        if not is_solved or screen.task is tasks_at(cursor.node)[-1]:
            row.show(session, screen)
    began = session.played_from or cursor.node
    playing.play(session, move)
    if session.exercise:
        del cursor.tries[cursor.played :]
    let_bots_reply(session)
    session.played_from = began


def undo(session: Session) -> None:
    """In an exercise, `forward()` plays the move again."""
    if session.exercise and playing.move_to_undo(session):
        session.show_tries(session.cursor.played - 1)
    else:
        playing.undo(session)


def answer(session: Session, answer: object) -> bool:
    """A program's moves follow the lesson where they can, so its question may lie some steps back."""
    steps = (session.cursor.node, session.played_from or session.cursor.node)
    screen = next(filter(None, (learning.open_screen(session, Asked, node) for node in steps)), None)
    if screen is None or not isinstance(screen.task, Asked):
        raise RefusedError(say("no-question"))
    given = screen.task.read_answer(answer)
    row.show(session, screen)
    return learning.answer(session, given)


def forward(session: Session) -> None:
    cursor = session.cursor
    if playing.bot_is_due(session):
        playing.let_bot_move(session)
    elif session.exercise and cursor.played == len(cursor.tries):
        # Past a learner's moves, the lesson goes on from where the exercise began.
        session.go_to(cursor.line[min(cursor.index + 1, len(cursor.line) - 1)])
    else:
        session.go_to_step(cursor.step + 1)
