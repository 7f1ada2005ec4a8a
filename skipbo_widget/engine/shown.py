"""Which places a table shows. A demo shows only some."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from .judge import seat_at
from .moves import DISCARDS, STOCK, Move, Place
from .position import DEFAULT_NAMES, Position

HAND = Place("hand")
DRAW = Place("draw")
COMPLETED = Place("completed")
PERSONAL_PLACES = (STOCK, HAND, *DISCARDS)


class Seated(NamedTuple):
    """A place that names no card and no owner, and the seat whose it is. A shared pile has no seat."""

    seat: int | None
    place: Place


def seated(position: Position, place: Place) -> Seated:
    """Return the whole hand or pile that a place of that position belongs to."""
    bare = Place(place.kind, place.pile)
    return Seated(seat_at(position, place) if bare in PERSONAL_PLACES else None, bare)


def touched_by(position: Position, move: Move) -> list[Seated]:
    """Return the places that a move needs. A pass needs the hand, which must be seen to be empty."""
    places = [move.source, move.target] if move.source and move.target else [HAND]
    return [seated(position, place) for place in places]


@dataclass(frozen=True)
class Shown:
    """The building piles always show, and so do these `places`."""

    places: frozenset[Seated] = frozenset()

    def plus(self, more: Iterable[Seated]) -> Shown:
        return Shown(self.places | {each for each in more if each.place.kind != "build"})

    def has(self, seat: int | None, place: Place) -> bool:
        return place.kind == "build" or Seated(seat, place) in self.places

    def allows(self, position: Position, move: Move) -> bool:
        """Tell whether the move stays among the places that show."""
        return self is EVERYTHING or all(self.has(*each) for each in touched_by(position, move))


EVERYTHING = Shown(
    frozenset(
        [
            Seated(None, DRAW),
            Seated(None, COMPLETED),
            *(Seated(seat, place) for seat in range(len(DEFAULT_NAMES)) for place in PERSONAL_PLACES),
        ]
    )
)
