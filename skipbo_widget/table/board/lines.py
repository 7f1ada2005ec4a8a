"""Where a legal move goes: into the game, or only onto the table. Each activity chooses one of these."""

from __future__ import annotations

from abc import ABC, abstractmethod

from ...engine.game import Node
from ...engine.moves import Move
from .board import Board


class MoveLine(ABC):
    def __init__(self, board: Board) -> None:
        self.board = board

    @abstractmethod
    def add(self, move: Move) -> None:
        """Put a legal move, by a person or a bot, on the table."""

    @abstractmethod
    def own_steps(self) -> list[Node]:
        """Return the steps on the way to the cursor that may be taken back."""

    def take_back(self, step: Node) -> None:
        """Go to just before one of the `own_steps`."""
        if self.board.cursor.played:
            self.board.take_back_tries(self.board.cursor.tries.index(step))
        else:
            self._take_out_of_the_game(step)

    def _take_out_of_the_game(self, step: Node) -> None:
        """Go to before that step, and delete it if it ends a line and has no note or score after it."""
        board = self.board
        cursor = board.cursor
        before = step.parent
        assert before
        is_at_the_end = not cursor.node.children
        has_more = any(later.is_annotated or later.children[1:] for later in step.descendants())
        was_the_present = cursor.branch is None and (is_at_the_end or board.tree.opens_at is cursor.node)
        if is_at_the_end and can_remove_step(board) and not has_more:
            board.tree.remove(step)
        if was_the_present and board.kind.is_played:
            board.tree.open_at(before if before.children else None)
        board.go_to(before)


class TriedLine(MoveLine):
    """The game stays as it is. A move is only tried, unless the game goes on with it."""

    def add(self, move: Move) -> None:
        board = self.board
        known = None if board.cursor.played else board.fork_for(move)[1]
        if known:
            board.go_to(known)
        else:
            board.try_move(move)

    def own_steps(self) -> list[Node]:
        return self.board.cursor.played_tries


class WrittenLine(MoveLine):
    """Each move joins the game, as a variation if another follows there already."""

    def add(self, move: Move) -> None:
        fork, _ = self.board.fork_for(move)
        self.board.go_to(self.board.tree.add(fork, move))

    def own_steps(self) -> list[Node]:
        return self.board.cursor.path


def can_remove_step(board: Board) -> bool:
    """Tell whether the move at the cursor may be deleted. One that a match has scored may not."""
    cursor = board.cursor
    is_scored = board.kind.has_rounds and not cursor.in_last_scene and cursor.branch is None
    return cursor.node.parent is not None and not is_scored
