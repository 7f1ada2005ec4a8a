"""Cards on a table: a game, its seats, and a cursor that moves through it. The other parts work on this."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from ...engine.addresses import node_at
from ...engine.annotations import Printed
from ...engine.explain import Explanation, explain
from ...engine.game import Game, Node, tree_of
from ...engine.judge import canonical
from ...engine.language import current
from ...engine.moves import Move
from ...engine.position import Position
from ...engine.state import State
from ...lessons.screens import Screen, Screens, screens_of
from ...work.documents import Document
from ..cursor import Cursor
from ..kinds import Kind, kind_of
from ..seats import Seats, Sight
from .places import Places

HelpKind = Literal["hint", "move", "solution"]


@dataclass
class Remarks:
    """What holds only while the same cards lie on the table."""

    refused: Move | None = None
    bot_fault: str | None = None
    is_live: bool = False  # a person has just moved, so bots carry on even through moves made before
    help: HelpKind | None = None  # that was last asked for in an exercise
    played_from: Node | None = None  # where a program's run of moves began


class Board:
    """`look` tells who sees what: see sights.py. `document` is None where the game is nobody's to change."""

    def __init__(
        self, game: Game, seats: Seats, look: Callable[[Board], Sight], document: Document | None = None
    ) -> None:
        self.game = game
        self.tree = tree_of(game)
        self.seats = seats
        self.document = document
        self.cursor = Cursor(self.tree)
        self.remarks = Remarks()
        self.on_other_cards: Callable[[], None] = lambda: None
        self._look = look
        self._sight: tuple[object, Sight] | None = None

    @property
    def kind(self) -> Kind:
        return kind_of(self.game)

    @property
    def state(self) -> State:
        return self.cursor.shown.state

    @property
    def position(self) -> Position:
        return self.cursor.shown.position

    @property
    def screens(self) -> Screens:
        return screens_of(self.tree)

    @property
    def screen(self) -> Screen:
        """The screen that a reader of the game's notes is at."""
        row = self.screens.at(self.cursor.node)
        return row[min(self.cursor.screen, len(row) - 1)]  # another table may have edited the lesson

    # Who sees what

    @property
    def sight(self) -> Sight:
        """Whose table this is just now. It is remembered, since one frame asks for it a dozen times."""
        cursor = self.cursor
        depends_on = cursor.shown, cursor.screen, self.tree.edition, self.seats.unveiled, self.kind, current()
        if self._sight is None or self._sight[0] != depends_on:
            self._sight = depends_on, self._look(self)
        return self._sight[1]

    @property
    def places(self) -> Places:
        return Places(self.position, self.sight.seat)

    @property
    def is_a_persons_turn(self) -> bool:
        """Whether somebody who sits at this screen, and sees their hand, is to move."""
        if self.state.result or self.cursor.at_end:
            return False
        return self.state.turn in self.sight.people and not self.sight.curtain

    def moves_in_view(self) -> list[Move]:
        """Return the legal moves that stay among the places that show."""
        shown = self.sight.shown
        position = self.position
        return [move for move in self.state.legal_moves() if shown.allows(position, move)]

    def explanation(self, move: Move) -> Explanation:
        """Explain a move to the person at the table, without giving a hidden hand away."""
        turn = self.state.turn
        people = self.sight.people
        reader = None
        if turn in people:
            reader = turn
        elif len(people) == 1:
            reader = people[0]
        return explain(self.position, move, reader, hand_is_open=turn in self.sight.open_hands)

    # Moving the cursor

    def clear_remarks(self) -> None:
        """Drop what was said about the cards as they lay before."""
        self.remarks = Remarks()
        self.on_other_cards()

    def go_to(self, node: Node, screen: int = 0) -> None:
        self.cursor.go_to(node, screen)
        self.clear_remarks()

    def show(self, screen: Screen) -> None:
        self.go_to(screen.node, self.screens.at(screen.node).index(screen))

    def go_to_step(self, step: int) -> None:
        """Go to that step of the cursor's line, or to the nearest one that it has."""
        cursor = self.cursor
        leaves_the_tries = self.kind.is_demo and cursor.last_step < step < len(cursor.line)  # as a slider would
        if cursor.played and step > cursor.index and not leaves_the_tries:
            self.show_tries(min(step, cursor.last_step) - cursor.index)
        else:
            self.go_to(cursor.line[max(0, min(step, len(cursor.line) - 1))])

    def come_to(self, address: str) -> None:
        """Go to the step with that address. If the game has none, stay at this one.

        Edit adds "#" and a number to name a part of a step.
        """
        self.catch_up()
        self.go_to(node_at(self.tree, address.partition("#")[0]) or self.cursor.node)

    def catch_up(self) -> None:
        """Follow a change that another activity, or another table, has made to the game."""
        if self.cursor.catch_up():
            self.clear_remarks()

    def retell(self, game: Game) -> None:
        """Show the same game in another language, at the same step."""
        address = self.cursor.address
        self.game = game
        self.tree = tree_of(game)
        self.cursor = Cursor(self.tree)
        self.come_to(address)

    def write_printed(self, printed: tuple[Printed, ...]) -> None:
        """Put what a bot printed under the move that it has just made, in the game or only on the table."""
        step = self.cursor.shown
        if self.cursor.played:
            step.blocks = printed
        else:
            self.tree.write(step, step.note, printed)
            self.catch_up()

    # Moves that are only tried

    def try_move(self, move: Move) -> None:
        self.cursor.try_move(move)
        self.clear_remarks()

    def show_tries(self, count: int) -> None:
        self.cursor.show_tries(count)
        self.clear_remarks()

    def take_back_tries(self, count: int) -> None:
        """Keep only the first `count` tries."""
        self.cursor.take_back(count)
        self.clear_remarks()

    def fork_for(self, move: Move) -> tuple[Node, Node | None]:
        """Return the step that a move would follow, and the move's own step if the game has it already.

        A lesson may show refused moves first. They move no card, so this looks past them.
        """
        move = canonical(self.cursor.node.position, move)
        fork = self.cursor.node
        while True:
            for child in fork.children:
                if child.legal and child.move is move:
                    return fork, child
            if not fork.children:
                return fork, None
            if fork.children[0].legal:
                return self.cursor.node, None
            fork = fork.children[0]
