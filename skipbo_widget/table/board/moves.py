"""A person's moves. Whether one comes from the page or from Python, `make` judges it and puts it on the table."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress

from ...engine.errors import IllegalMoveError
from ...engine.game import Node
from ...engine.judge import judge
from ...engine.moves import PASS, Move
from ..commands import RefusedError, command
from ..words import say
from .board import Board
from .lines import MoveLine


class Moves:
    def __init__(self, board: Board, line: MoveLine) -> None:
        self.board = board
        self.line = line

    @property
    def can_move(self) -> bool:
        """Whether the page may move a card."""
        return self.board.is_a_persons_turn

    @command("play")
    def drop(self, source: str, target: str) -> None:
        self.attempt(self.board.places.move(source, target))

    @command("pass")
    def pass_turn(self) -> None:
        self.attempt(PASS)

    def attempt(self, move: Move) -> None:
        """Make a move from the page. If the rules refuse it, the status says why."""
        self.check_turn()
        with suppress(IllegalMoveError):
            self.make(move, self.line.add)

    def play(self, move: Move) -> None:
        """Make a program's move, for whoever is to move. Raises IllegalMoveError."""
        self.make(move, self.line.add)

    def check_turn(self) -> None:
        """Raise RefusedError if the person at the screen is not the one to move."""
        board = self.board
        if board.sight.curtain:
            raise RefusedError(say("unveil-first"))
        if not (self.can_move or board.state.result):
            raise RefusedError(say("not-your-turn", who=board.sight.who(board.state.turn)))

    def make(self, move: Move, put: Callable[[Move], None]) -> None:
        """Judge a move, and `put` it on the table. Raises IllegalMoveError."""
        board = self.board
        ruling, _, _ = judge(board.position, move)
        if not ruling.legal:
            board.remarks.refused = move
            raise IllegalMoveError(board.explanation(move))
        put(move)
        board.remarks.is_live = True

    # Taking back

    @property
    def step_to_undo(self) -> Node | None:
        """The last move that a person at this table made."""
        if self.board.cursor.at_end:
            return None
        people = self.board.sight.people
        for step in reversed(self.line.own_steps()):
            if step.parent and step.parent.state.turn in people:
                return step
        return None

    @command("undo")
    def take_back(self) -> None:
        """Take back that move, and the bots' replies."""
        step = self.step_to_undo
        if step is None:
            raise RefusedError(say("nothing-to-undo"))
        self.line.take_back(step)

    def undo(self) -> None:
        """Take back a move for a program."""
        self.take_back()
