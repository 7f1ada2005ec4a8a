"""The names of piles. Notation speaks from the seat to move, and the page from the seat in view."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache

from ...engine.errors import NotationError
from ...engine.judge import seat_at
from ...engine.moves import STOCK, Move, Place, parse_place
from ...engine.position import Position
from ...lessons.pointers import with_pointers
from ...lessons.tasks.views import Verdict
from ..commands import RefusedError
from ..protocol import Arrow
from ..words import say

PERSONAL = ("hand", "stock", "discard")


class Places:
    """Translates between the two, in one position."""

    def __init__(self, position: Position, seat_in_view: int) -> None:
        self.position = position
        self.seat_in_view = seat_in_view

    def prefix(self, seat: int) -> str:
        """Return what stands before "stock" or "discard A" in the page's names for that seat's places."""
        return "" if seat == self.seat_in_view else _possessive(self.position.setup.names[seat])

    def on_page(self, place: Place) -> str:
        if place.kind not in PERSONAL:
            return _without_owner(place)
        return self.prefix(seat_at(self.position, place)) + _without_owner(place)

    def from_page(self, text: str) -> Place:
        """Return the place that the page has named. Raises RefusedError."""
        setup = self.position.setup
        try:
            place = parse_place(text)
            if place.kind not in PERSONAL:
                return place.of(None)
            seat = self.seat_in_view if place.owner is None else setup.seat_of(place.owner)
        except NotationError as error:
            raise RefusedError(str(error)) from None
        return place.of(None if seat == self.position.turn else setup.names[seat])

    def move(self, source: str, target: str) -> Move:
        """Return the move of the card at one place of the page to another. Raises RefusedError."""
        taken = self.from_page(source)
        if taken.kind == "hand" and taken.card is None:
            raise RefusedError(say("face-up-only"))
        try:
            return Move(taken, self.from_page(target).naming(None))
        except NotationError as error:
            raise RefusedError(str(error)) from None

    def arrows(self, moves: Iterable[Move]) -> list[Arrow]:
        """Return an arrow for each move that is no pass."""
        return [
            Arrow(source=self.on_page(move.source), target=self.on_page(move.target))
            for move in moves
            if move.source and move.target
        ]

    def pointed(self, html: str) -> str:
        """Aim the pointers in that prose at this page's places."""
        if "data-pointer" not in html:
            return html
        return with_pointers(html, self.position, self.seat_in_view, self.on_page)

    def pointed_verdict(self, verdict: Verdict) -> Verdict:
        return {**verdict, "html": self.pointed(verdict["html"])}


@lru_cache(256)
def _possessive(name: str) -> str:
    return str(STOCK.of(name)).removesuffix("stock")


@lru_cache(256)
def _without_owner(place: Place) -> str:
    return str(Place(place.kind, place.pile, place.card if place.kind == "hand" else None))
