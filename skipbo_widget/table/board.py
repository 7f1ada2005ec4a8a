"""The cards on the table, and what can be done with them, as the front end gets them."""

from __future__ import annotations

from functools import lru_cache
from typing import Any

from ..engine.cards import WILD, Pile
from ..engine.effects import Event, apply
from ..engine.game import Node
from ..engine.judge import judge, seat_at
from ..engine.moves import BUILDS, DISCARDS, STOCK, Move, Place, parse_place
from ..engine.position import Position
from .art import symbol_for
from .session import RefusedError, Session

Json = dict[str, Any]
_PERSONAL = ("hand", "stock", "discard")


@lru_cache(256)
def _possessive(name: str) -> str:
    return str(STOCK.of(name)).removesuffix("stock")


@lru_cache(256)
def _bare(place: Place) -> str:
    return str(Place(place.kind, place.pile, place.card if place.kind == "hand" else None))


class Places:
    """Notation speaks from the seat to move, and the page from the seat in view. This translates."""

    def __init__(self, position: Position, seat_in_view: int) -> None:
        self.position, self.seat_in_view = position, seat_in_view

    def prefix(self, seat: int) -> str:
        return "" if seat == self.seat_in_view else _possessive(self.position.setup.names[seat])

    def on_page(self, place: Place) -> str:
        bare = _bare(place)
        return self.prefix(seat_at(self.position, place)) + bare if place.kind in _PERSONAL else bare

    def from_page(self, text: str) -> Place:
        place, setup = parse_place(text), self.position.setup
        if place.kind not in _PERSONAL:
            return place
        seat = self.seat_in_view if place.owner is None else setup.seat_of(place.owner)
        return place.of(None if seat == self.position.turn else setup.names[seat])

    def move(self, source: str, target: str) -> Move:
        """The attempt to put the card at one place of the page on another."""
        taken = self.from_page(source)
        if taken.kind == "hand" and taken.card is None:
            raise RefusedError("Pick a card that is face up.")
        return Move(taken, self.from_page(target).naming(None))


def _symbols(pile: Pile) -> list[str]:
    return [symbol_for(card) for card in pile]


def board(session: Session, places: Places) -> Json:
    """Built from views alone, so that no face-down card can slip in."""
    state, view = session.state, session.state.view(places.seat_in_view)
    bots = session.game._bots if session.bot_seats else {}
    seats = [
        {
            "name": seat.name,
            "prefix": places.prefix(index),
            "bot": bots[index].name if index in bots else None,
            "stockTop": None if seat.stock_top is None else symbol_for(seat.stock_top),
            "stockSize": seat.stock_size,
            "hand": _symbols(state.view(index).hand) if session.hand_is_open(index) else None,
            "handSize": seat.hand_size,
            "discards": [_symbols(pile) for pile in seat.discards],
        }
        for index, seat in enumerate(view.seats)
    ]
    builds = [
        # The card under the top one shows while the top one is still in flight.
        {"height": top, "cards": [symbol_for(WILD if n in wilds else n, n) for n in (top, top - 1) if n > 0]}
        for top, wilds in zip(view.builds, view.build_wilds, strict=True)
    ]
    return {
        "seat": view.seat,
        "partner": view.partner,
        "turn": None if view.result else view.turn,
        "winners": list(view.result.winners) if view.result else [],
        "seats": seats,
        "builds": builds,
        "draw": view.draw_size,
        "completed": len(view.completed),
        "curtain": session.behind_curtain,
    }


def can_move(session: Session) -> bool:
    grade = session.grade
    if session.is_recorded and not grade:
        return False
    return session.state.turn in session.people and not session.behind_curtain and not (grade and grade.progress.ended)


def targets(session: Session, places: Places) -> dict[str, list[str]]:
    """Where each card may go."""
    by_source: dict[Place, list[str]] = {}
    for move in session.state.legal_moves() if can_move(session) else ():
        if move.source and move.target:
            by_source.setdefault(move.source, []).append(places.on_page(move.target))
    return {places.on_page(source): piles for source, piles in by_source.items()}


def attempts(session: Session) -> list[Move]:
    """Every drop of one of the mover's cards onto a building pile or one of their own discard piles."""
    position = session.state._position
    if position.result or not can_move(session):
        return []
    sources = [Place("hand", card=card) for card in dict.fromkeys(position.hands[position.turn])]
    for seat in position.setup.side(position.turn):
        owner = None if seat == position.turn else position.setup.names[seat]
        piles = zip((STOCK, *DISCARDS), (position.stocks[seat], *position.discards[seat]), strict=True)
        sources += [place.of(owner) for place, pile in piles if pile]
    targets = (*BUILDS[: len(position.heights)], *DISCARDS)
    return [Move(source, target) for source in sources for target in targets]


def events(node: Node, places: Places) -> list[Json]:
    """What to animate on the way into this step."""
    if node.parent is None or node.move is None or not node.legal:
        return []
    before, move = node.parent.state._position, node.move
    _, card, owner = judge(before, move)
    caused: list[Event] = []
    apply(before, move, card, owner, caused)
    flights, target = [], ""

    def fly(kind: str, symbol: str, source: str, target: str, cards: int = 1) -> None:
        flights.append({"kind": kind, "card": symbol, "from": source, "to": target, "cards": cards})

    if move.source and move.target:
        mover = Places(before, places.seat_in_view)
        target = mover.on_page(move.target)
        fly("move", symbol_for(card), mover.on_page(move.source), target)
    for event in caused:
        if event.kind == "complete":
            fly("complete", symbol_for(card, event.cards), target, "completed")
        elif event.kind == "draw":
            fly("draw", "back", "draw", f"{places.prefix(event.seat)}hand", event.cards)
        else:
            fly("reshuffle", "back", "completed" if event.kind == "reshuffle" else "discard B", "draw", event.cards)
    return flights
