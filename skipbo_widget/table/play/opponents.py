"""Choosing another bot to play against, before the game has begun."""

from __future__ import annotations

from ...bots import BUNDLED
from ...engine.typed import quoted
from ...work.documents import Document
from ..board.board import Board
from ..board.panels import offered_bots
from ..commands import RefusedError, command
from ..protocol import Opponent
from ..seats import bot_called, name_of
from ..words import say as table_says
from .line import rivals_at
from .words import say

_OPENING_STEPS = 40  # within which a person has had a turn


class Opponents:
    def __init__(self, board: Board, document: Document) -> None:
        self.board = board
        self._document = document

    @property
    def can_choose(self) -> bool:
        """Whether no person has moved yet in a new game, and no bot was asked for by name."""
        board = self.board
        is_new = board.kind.has_rounds or self._document.surroundings.uncounted
        if not (is_new and nobody_has_moved(board) and board.sight.people):
            return False
        rivals = rivals_at(board)
        are_open = [bot.bundled and bot_called(board.seats.players[seat]) is None for seat, bot in rivals.items()]
        return bool(rivals) and all(are_open)

    @command("opponent", late="obey")
    def choose(self, name: str) -> None:
        if name not in BUNDLED:
            raise RefusedError(table_says("no-such-bot", name=quoted(name)))
        if not self.can_choose:
            raise RefusedError(say("no-opponent"))
        seats = self.board.seats
        for seat in rivals_at(self.board):
            seats.bots[seat] = BUNDLED[name]
            seats.names[seat] = name_of(BUNDLED[name])
        self.board.tree.set_bots(seats.names)

    def view(self) -> list[Opponent]:
        if not self.can_choose:
            return []
        return offered_bots(BUNDLED, {bot.name for bot in rivals_at(self.board).values()})


def nobody_has_moved(board: Board) -> bool:
    """Tell whether only bots have moved so far."""
    line = board.cursor.line
    return len(line) <= _OPENING_STEPS and not any(node.state.turn in board.sight.people for node in line[:-1])
