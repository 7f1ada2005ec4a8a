"""The cards on the table, and what can be done with them."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING, Literal

from ...engine.cards import WILD, Pile
from ...engine.effects import Event, apply
from ...engine.errors import NotationError
from ...engine.game import Node
from ...engine.grammar import shown_name
from ...engine.judge import judge, seat_at
from ...engine.match import total_scores
from ...engine.moves import BUILDS, DISCARDS, STOCK, Move, Place, parse_place
from ...engine.position import Position
from ...lessons.pointers import with_pointers
from ...pictures.art import symbol_for
from .. import protocol
from ..commands import RefusedError
from ..protocol import Arrow, Build, Flight, Seat, Verdict
from ..words import say

if TYPE_CHECKING:
    from .board import Board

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
        setup = self.position.setup
        try:
            place = parse_place(text)
            if place.kind not in _PERSONAL:
                return place.of(None)
            seat = self.seat_in_view if place.owner is None else setup.seat_of(place.owner)
        except NotationError as error:
            raise RefusedError(str(error)) from None
        return place.of(None if seat == self.position.turn else setup.names[seat])

    def move(self, source: str, target: str) -> Move:
        """The attempt to put the card at one place of the page on another."""
        taken = self.from_page(source)
        if taken.kind == "hand" and taken.card is None:
            raise RefusedError(say("face-up-only"))
        try:
            return Move(taken, self.from_page(target).naming(None))
        except NotationError as error:
            raise RefusedError(str(error)) from None

    def arrows(self, moves: tuple[Move, ...] | list[Move]) -> list[Arrow]:
        ends = ((move.source, move.target) for move in moves)
        return [{"source": self.on_page(source), "target": self.on_page(to)} for source, to in ends if source and to]

    def pointed(self, html: str) -> str:
        """Prose, with its pointers aimed at this page's places."""
        return with_pointers(html, self.position, self.seat_in_view, self.on_page) if "data-pointer" in html else html

    def pointed_verdict(self, verdict: Verdict) -> Verdict:
        return {**verdict, "html": self.pointed(verdict["html"])}


def _symbols(pile: Pile) -> list[str]:
    return [symbol_for(card) for card in pile]


def scores(board: Board) -> tuple[int, ...]:
    """The match score at the step on the screen."""
    endings = (*board.cursor.earlier_endings, board.cursor.shown)
    return total_scores(len(board.state.players), (node.state.result for node in endings))


def on_table(board: Board) -> protocol.Board:
    """Built from views alone, so that no face-down card can slip in."""
    state, sight, can_move, places = board.state, board.sight, board.can_move, board.places
    view, setup = state.view(sight.seat), board.position.setup
    bots, points = board.seats.bots_at(setup), scores(board) if board.game.kind == "match" else None
    seats: list[Seat] = [
        {
            "name": shown_name(sight.names.names[index]),
            "prefix": places.prefix(index),
            "label": "{place}" if index == sight.seat else say("owned", who=sight.who(index)),
            "bot": bots[index].name if index in bots else None,
            "score": points[index] if points else None,
            "partner": None if (partner := setup.partners[index]) is None else shown_name(sight.names.names[partner]),
            "stockTop": None if seat.stock_top is None else symbol_for(seat.stock_top),
            "stockSize": seat.stock_size,
            "hand": _symbols((view if index == view.seat else state.view(index)).hand)
            if index in sight.open_hands
            else None,
            "handSize": seat.hand_size,
            "discards": [_symbols(pile) for pile in seat.discards],
        }
        for index, seat in enumerate(view.seats)
    ]
    builds: list[Build] = [
        # The card under the top one shows while the top one is still in flight.
        {"height": top, "cards": [symbol_for(WILD if n in wilds else n, n) for n in (top, top - 1) if n > 0]}
        for top, wilds in zip(view.builds, view.build_wilds, strict=True)
    ]
    targets: dict[Place, list[str]] = {}
    for move in state.legal_moves() if can_move else ():
        if move.source and move.target:
            targets.setdefault(move.source, []).append(places.on_page(move.target))
    return {
        "seat": view.seat,
        "partner": view.partner,
        "turn": None if view.result else view.turn,
        "winners": list(view.result.winners) if view.result else [],
        "seats": seats,
        "builds": builds,
        "draw": view.draw_size,
        "completed": len(view.completed),
        "curtain": sight.curtain,
        "targets": {places.on_page(source): piles for source, piles in targets.items()},
        "canMove": can_move,
        "canPass": can_move and not view.seats[view.turn].hand_size,
    }


def attempts(board: Board) -> list[Move]:
    """Every drop of one of the mover's cards onto a building pile or one of their own discard piles."""
    position = board.position
    if not board.can_move:
        return []
    sources = [Place("hand", card=card) for card in dict.fromkeys(position.hands[position.turn])]
    for seat in position.setup.side(position.turn):
        owner = None if seat == position.turn else position.setup.names[seat]
        piles = zip((STOCK, *DISCARDS), (position.stocks[seat], *position.discards[seat]), strict=True)
        sources += [place.of(owner) for place, pile in piles if pile]
    targets = (*BUILDS[: len(position.heights)], *DISCARDS)
    return [Move(source, target) for source in sources for target in targets]


def flights(node: Node, places: Places) -> list[Flight]:
    """What to animate on the way into this step."""
    if node.parent is None or node.move is None or not node.legal:
        return []
    before, move = node.parent.position, node.move
    _, card, owner = judge(before, move)
    caused: list[Event] = []
    apply(before, move, card, owner, caused)
    flown: list[Flight] = []
    pile = ""

    def fly(
        kind: Literal["move", "complete", "draw", "reshuffle"], card: str, source: str, to: str, cards: int
    ) -> None:
        flown.append({"kind": kind, "card": card, "source": source, "target": to, "cards": cards})

    if move.source and move.target:
        mover = Places(before, places.seat_in_view)
        pile = mover.on_page(move.target)
        fly("move", symbol_for(card), mover.on_page(move.source), pile, 1)
    for event in caused:
        if event.kind == "complete":
            fly("complete", symbol_for(card, event.cards), pile, "completed", 1)
        elif event.kind == "draw":
            fly("draw", "back", "draw", f"{places.prefix(event.seat)}hand", event.cards)
        else:
            fly("reshuffle", "back", "completed" if event.kind == "reshuffle" else "discard B", "draw", event.cards)
    return flown
