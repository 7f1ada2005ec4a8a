"""What one seat can know."""

from __future__ import annotations

import random
from collections import Counter
from dataclasses import dataclass
from typing import TYPE_CHECKING

from .cards import CARDS, DECK, HIDDEN, Card, Pile, pile_text
from .judge import seat_at
from .legal import legal_moves
from .moves import Move
from .position import Position, Result, Setup, built_cards
from .rules import Rules

if TYPE_CHECKING:
    from .state import State

IN_DECK = tuple(DECK.count(card) for card in range(len(CARDS) + 1))


@dataclass(frozen=True)
class SeatView:
    """The part of a player's cards that everyone sees."""

    name: str
    stock_top: Card | None
    stock_size: int
    hand_size: int
    discards: tuple[Pile, ...]

    def __repr__(self) -> str:
        discards = " | ".join(map(pile_text, self.discards))
        return f"<Seat of {self.name}: {_stock(self)}, {self.hand_size} in hand, discards {discards}>"


@dataclass(frozen=True)
class View:
    """All that a player with a perfect memory knows, and nothing else: no hidden card and no seed."""

    seat: int
    turn: int
    partner: int | None
    hand: Pile
    builds: tuple[int, ...]
    build_wilds: tuple[tuple[int, ...], ...]
    seats: tuple[SeatView, ...]
    draw_size: int
    completed: Pile
    reshuffled: Pile
    passes: int
    idle_turns: int
    rules: Rules
    result: Result | None

    @property
    def me(self) -> SeatView:
        """This seat's entry in `seats`."""
        return self.seats[self.seat]

    @property
    def opponents(self) -> tuple[SeatView, ...]:
        """The entries of all but this seat and its partner, in the order in which they move after it."""
        order = [*range(self.seat + 1, len(self.seats)), *range(self.seat)]
        return tuple(self.seats[seat] for seat in order if seat != self.partner)

    def card_of(self, move: Move | str) -> Card | None:
        """Return the card that a move would take, or None if this seat sees no such card there."""
        source = (move if isinstance(move, Move) else Move.parse(move)).source
        if source is None:
            return None
        owner = self.turn if source.owner is None else seat_at(masked_position(self), source)
        if source.kind == "hand":
            return source.card if owner == self.seat and source.card in self.hand else None
        top = None
        if source.kind == "stock":
            top = self.seats[owner].stock_top
        elif source.kind == "discard":
            top = next(iter(self.seats[owner].discards[source.pile or 0]), None)
        return top if source.card in (None, top) else None

    def legal_moves(self) -> list[Move]:
        """The moves that this seat can make now: none, when it is someone else's turn."""
        return legal_moves(masked_position(self)) if self.seat == self.turn else []

    @property
    def unseen(self) -> Counter[Card]:
        """For each card, how many lie in the draw pile, in other hands or under the stocks' tops."""
        return Counter(dict(zip(CARDS, unseen_counts(self)[1:], strict=True)))

    def sample(self, seed: int | random.Random | None = None) -> State:
        """Make a state that this seat could not tell from the real one, with the unseen cards dealt by the seed.

        A `Random` gives the next deal of its own sequence. Without a seed, one is drawn from the `random` module.
        """
        from .sampling import sample  # a State makes views, so it cannot be imported first

        if seed is None:
            return sample(self, random.randrange(10**9))
        return sample(self, seed.randrange(10**9) if isinstance(seed, random.Random) else seed)

    def __repr__(self) -> str:
        builds = " | ".join(str(height or "-") for height in self.builds)
        return f"<View of {self.me.name}: hand {pile_text(self.hand)}, {_stock(self.me)}, builds {builds}>"

    def _repr_mimebundle_(self, **_: object) -> dict[str, str]:
        from ..pictures.positions import picture_bundle

        return picture_bundle(self) | {"text/plain": repr(self)}


def _stock(seat: SeatView) -> str:
    """Write a stock as a position does: its top card, and how many lie under it."""
    if seat.stock_top is None:
        return "stock -"
    return f"stock {seat.stock_top} +{seat.stock_size - 1}" if seat.stock_size > 1 else f"stock {seat.stock_top}"


def unseen_counts(view: View) -> list[int]:
    """`View.unseen` as a list, whose index is the card."""
    counts = [*IN_DECK]
    piles = [view.hand, view.completed, *map(built_cards, view.builds, view.build_wilds)]
    for seat in view.seats:
        piles += seat.discards
        if seat.stock_top is not None:
            counts[seat.stock_top] -= 1
    for pile in piles:
        for card in pile:
            counts[card] -= 1
    return counts


def view_of(position: Position, seat: int) -> View:
    setup = position.setup
    seats = zip(setup.names, position.stocks, position.hands, position.discards, strict=True)
    return View(
        seat=seat,
        turn=position.turn,
        partner=setup.partners[seat],
        hand=position.hands[seat],
        builds=position.heights,
        build_wilds=position.wilds,
        seats=tuple(
            SeatView(name, stock[0] if stock else None, len(stock), len(hand), discards)
            for name, stock, hand, discards in seats
        ),
        draw_size=len(position.draw),
        completed=position.completed,
        reshuffled=position.reshuffled,
        passes=position.passes,
        idle_turns=position.idle,
        rules=setup.rules,
        result=position.result,
    )


def masked_position(view: View) -> Position:
    """A position that the rules can work on, with HIDDEN for every card that the seat cannot see."""
    return Position(
        setup=Setup(tuple(seat.name for seat in view.seats), view.rules, seed=0),
        turn=view.turn,
        heights=view.builds,
        wilds=view.build_wilds,
        stocks=tuple(
            () if seat.stock_top is None else (seat.stock_top, *[HIDDEN] * (seat.stock_size - 1)) for seat in view.seats
        ),
        hands=tuple(
            view.hand if index == view.seat else (HIDDEN,) * seat.hand_size for index, seat in enumerate(view.seats)
        ),
        discards=tuple(seat.discards for seat in view.seats),
        draw=(HIDDEN,) * view.draw_size,
        completed=view.completed,
        reshuffled=view.reshuffled,
        reshuffles=0,
        passes=view.passes,
        idle=view.idle_turns,
        result=view.result,
    )
