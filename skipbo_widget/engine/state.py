"""A moment in a round: the public, immutable face of the engine."""

from __future__ import annotations

import random
from collections.abc import Iterable, Sequence
from typing import Any

from .cards import Card
from .effects import apply
from .errors import IllegalMoveError
from .explain import Explanation, explain
from .from_cards import layout_from_cards
from .judge import judge
from .layout import Layout, lay_out
from .legal import legal_moves
from .moves import Move
from .position import Position, Result, make_setup
from .position_notation import format_position, parse_position
from .rules import Rules
from .view import View, view_of


class State:
    """Every card of a round, and whose turn it is. Playing a move gives a new state.

    >>> state = State.parse("You hand: 1 7")
    >>> state.explain("hand 7 to build A").rule
    'start-with-one'
    >>> state.play("hand 1 to build A").view().builds
    (1, 0, 0, 0)
    """

    __slots__ = ("_position",)

    def __init__(self, position: Position) -> None:
        if not isinstance(position, Position):
            raise TypeError("To get a State, use State.deal() or State.parse(text).")
        self._position = position

    @classmethod
    def deal(
        cls,
        players: int | Sequence[str] = 2,
        *,
        seed: int | None = None,
        rules: Rules | None = None,
        first: int | str = 0,
    ) -> State:
        """Deal a new round, in which the seat `first` has drawn five cards.

        A seed always deals the same cards. Without one, the seed is drawn from the `random` module.
        """
        setup = make_setup(players, rules, random.randrange(10**9) if seed is None else seed)
        return cls(lay_out(Layout(setup, turn=setup.checked_seat(first))))

    @classmethod
    def parse(cls, text: str) -> State:
        """Read position notation, or raise NotationError."""
        return cls(parse_position(text))

    @classmethod
    def from_cards(
        cls,
        *,
        builds: Iterable[int] = (),
        stock: Iterable[Card] | None = None,
        hand: Iterable[Card] | None = None,
        discards: Iterable[Iterable[Card]] = (),
        rules: Rules | None = None,
    ) -> State:
        """Lay out a position in which You are to move, with each pile's top card first. All else is dealt.

        >>> State.from_cards(builds=[2, 6], stock=[5], hand=[3, 9], discards=[[7, 3]]).view()
        <View of You: hand 3 9, stock 5, builds 2 | 6 | - | ->
        """
        return cls(lay_out(layout_from_cards(builds, stock, hand, discards, rules)))

    @property
    def players(self) -> tuple[str, ...]:
        return self._position.setup.names

    @property
    def rules(self) -> Rules:
        return self._position.setup.rules

    @property
    def turn(self) -> int:
        return self._position.turn

    @property
    def result(self) -> Result | None:
        return self._position.result

    def legal_moves(self) -> list[Move]:
        """Each distinct legal move, once."""
        return legal_moves(self._position)

    def explain(self, move: Move | str) -> Explanation:
        """Why the move is legal here, or why it is not."""
        return explain(self._position, as_move(move), reader=self.turn)

    def play(self, move: Move | str) -> State:
        """The state after the move. Raises IllegalMoveError if the rules refuse it."""
        if not isinstance(move, Move):
            move = Move.parse(move)
        finding, card, owner = judge(self._position, move)
        if not finding.legal:
            raise IllegalMoveError(self.explain(move))
        after = object.__new__(State)  # quicker than calling the class
        after._position = apply(self._position, move, card, owner)
        return after

    def view(self, seat: int | str | None = None) -> View:
        """What a seat can know: by default, the player to move."""
        position = self._position
        return view_of(position, position.turn if seat is None else position.setup.checked_seat(seat))

    def __eq__(self, other: object) -> bool:
        return self._position == other._position if isinstance(other, State) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._position)

    def __reduce__(self) -> tuple[Any, ...]:
        return State, (self._position,)

    def __str__(self) -> str:
        return format_position(self._position)

    def __repr__(self) -> str:
        status = "round over" if self.result else f"{self.players[self.turn]} to move"
        return f"<State of {', '.join(self.players)}: {status}>"

    def _repr_mimebundle_(self, **_: object) -> dict[str, str]:
        from ..pictures.positions import picture_bundle

        return picture_bundle(self.view()) | {"text/plain": repr(self)}


def as_move(move: Move | str) -> Move:
    return move if isinstance(move, Move) else Move.parse(move)


def position_of(state: State) -> Position:
    """For the package's own use. It holds the hidden cards too."""
    return state._position
