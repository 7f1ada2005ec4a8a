"""Going back and forth through a game."""

from __future__ import annotations

import sys

from ...engine.addresses import node_at
from ..commands import RefusedError, command
from ..words import say
from .board import Board
from .bots import Bots
from .tasks import Tasks


class Steps:
    """Goes from move to move."""

    def __init__(self, board: Board, bots: Bots) -> None:
        self.board = board
        self.bots = bots

    @command("goto", late="obey")
    def go_to_address(self, address: str) -> None:
        node = node_at(self.board.tree, address)
        if node is None:
            raise RefusedError(say("no-such-step"))
        self.board.go_to(node)

    @command("seek", late="obey")
    def seek(self, index: int) -> None:
        self.board.go_to_step(index)

    @command("first", late="obey")
    def first(self) -> None:
        self.seek(0)

    @command("last", late="obey")
    def last(self) -> None:
        self.seek(sys.maxsize)

    @command("back", late="obey")
    def back(self) -> None:
        self.board.go_to_step(self.board.cursor.step - 1)

    @command("forward", late="obey")
    @command("autoplay", late="drop")
    def forward(self) -> None:
        self.step_on()

    def step_on(self) -> None:
        """Go a whole step on, however many screens this one has."""
        if self.bots.is_waited_for:
            self.bots.move()
        else:
            self.board.go_to_step(self.board.cursor.step + 1)

    @command("rejoin")
    def rejoin(self) -> None:
        """Go back to where the moves on the table left the lesson or the game."""
        cursor = self.board.cursor
        if cursor.played:
            self.board.show_tries(0)
        elif cursor.branch and cursor.branch.parent:
            self.board.go_to(cursor.branch.parent)


class ScreenSteps(Steps):
    """Goes forward through each step's screens, and notes a task that is skipped."""

    def __init__(self, board: Board, bots: Bots, tasks: Tasks) -> None:
        super().__init__(board, bots)
        self.tasks = tasks

    def forward(self) -> None:
        if self.bots.is_waited_for:
            self.bots.move()
        else:
            self.read_on()

    def read_on(self) -> None:
        """Show the next move that was tried, or else the next screen."""
        board = self.board
        if board.cursor.played < len(board.cursor.tries):
            board.show_tries(board.cursor.played + 1)
            return
        if board.screen.task and not self.tasks.is_solved(board.screen):
            self.tasks.log("skip")
        self.next_screen()

    def next_screen(self) -> None:
        board = self.board
        if board.screen is board.screens.at(board.cursor.node)[-1]:
            self._next_step()
        else:
            board.go_to(board.cursor.node, board.cursor.screen + 1)

    def step_on(self) -> None:
        cursor = self.board.cursor
        if self.tasks.exercise and cursor.played == len(cursor.tries):
            self._next_step()
        else:
            super().step_on()

    def _next_step(self) -> None:
        """Go past any tries, to the step after the one where they began."""
        cursor = self.board.cursor
        self.board.go_to(cursor.line[min(cursor.index + 1, len(cursor.line) - 1)])
