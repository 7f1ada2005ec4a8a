"""The cards on the table, and those in flight."""

from __future__ import annotations

from ...engine.cards import WILD, Pile
from ...engine.effects import Event, apply
from ...engine.game import Node
from ...engine.grammar import shown_name
from ...engine.judge import judge
from ...engine.moves import DISCARDS, STOCK
from ...engine.shown import COMPLETED, DRAW, EVERYTHING, HAND, Shown
from ...engine.view import SeatView
from ...pictures.art import symbol_for
from ..protocol import Build, CardsView, Flight, Seat
from ..words import say
from .board import Board
from .excerpts import excerpt_view
from .places import Places
from .rounds import match_scores


def cards_view(board: Board, *, can_move: bool) -> CardsView:
    """Return the table as the seat in view sees it. It is built from views, so no face-down card can slip in."""
    view = board.state.view(board.sight.seat)
    shown = board.sight.shown
    scores = match_scores(board) if board.kind.has_rounds else None
    return {
        "seat": view.seat,
        "partner": view.partner,
        "turn": None if view.result else view.turn,
        "winners": list(view.result.winners) if view.result else [],
        "seats": [_seat_view(board, index, seat, scores) for index, seat in enumerate(view.seats)],
        "builds": list(map(_build_view, view.builds, view.build_wilds)),
        "draw": view.draw_size if shown.has(None, DRAW) else 0,
        "completed": len(view.completed) if shown.has(None, COMPLETED) else 0,
        "curtain": board.sight.curtain,
        "targets": _targets(board) if can_move else {},
        "canMove": can_move,
        "canPass": can_move and not view.seats[view.turn].hand_size and shown.has(view.turn, HAND),
        "excerpt": excerpt_view(board) if board.kind.is_demo else None,
    }


def _seat_view(board: Board, index: int, seat: SeatView, scores: tuple[int, ...] | None) -> Seat:
    sight = board.sight
    position = board.position
    bot = board.seats.bots_at(position.setup).get(index)
    partner = position.setup.partners[index]
    seat = _only_shown(seat, index, sight.shown)
    is_open = index in sight.open_hands and sight.shown.has(index, HAND)
    return {
        "name": shown_name(sight.names.names[index]),
        "prefix": board.places.prefix(index),
        "label": "{place}" if index == sight.seat else say("owned", who=sight.who(index)),
        "bot": bot.name if bot else None,
        "score": scores[index] if scores else None,
        "partner": None if partner is None else shown_name(sight.names.names[partner]),
        "stockTop": None if seat.stock_top is None else symbol_for(seat.stock_top),
        "stockSize": seat.stock_size,
        "hand": _symbols(board.state.view(index).hand) if is_open else None,
        "handSize": seat.hand_size,
        "discards": [_symbols(pile) for pile in seat.discards],
    }


def _only_shown(seat: SeatView, index: int, shown: Shown) -> SeatView:
    if shown is EVERYTHING:
        return seat
    has_stock = shown.has(index, STOCK)
    piles = zip(DISCARDS, seat.discards, strict=True)
    return SeatView(
        name=seat.name,
        stock_top=seat.stock_top if has_stock else None,
        stock_size=seat.stock_size if has_stock else 0,
        hand_size=seat.hand_size if shown.has(index, HAND) else 0,
        discards=tuple(pile if shown.has(index, place) else () for place, pile in piles),
    )


def _build_view(height: int, wilds: tuple[int, ...]) -> Build:
    """Return a pile's height and its top two cards. The lower one shows while the top one is in flight."""
    numbers = [number for number in (height, height - 1) if number > 0]
    cards = [symbol_for(WILD if number in wilds else number, number) for number in numbers]
    return {"height": height, "cards": cards}


def _targets(board: Board) -> dict[str, list[str]]:
    targets: dict[str, list[str]] = {}
    for arrow in board.places.arrows(board.moves_in_view()):
        targets.setdefault(arrow["source"], []).append(arrow["target"])
    return targets


def _symbols(pile: Pile) -> list[str]:
    return [symbol_for(card) for card in pile]


def flights(node: Node, places: Places) -> list[Flight]:
    """Return what to animate on the way into this step."""
    if node.parent is None or node.move is None or not node.legal:
        return []
    before = node.parent.position
    _, card, owner = judge(before, node.move)
    events: list[Event] = []
    apply(before, node.move, card, owner, events)
    flown: list[Flight] = []
    pile = ""
    for arrow in Places(before, places.seat_in_view).arrows([node.move]):
        pile = arrow["target"]
        flown.append(Flight(kind="move", card=symbol_for(card), source=arrow["source"], target=pile, cards=1))
    for event in events:
        if event.kind == "complete":
            top = symbol_for(card, event.cards)
            flown.append(Flight(kind="complete", card=top, source=pile, target="completed", cards=1))
        elif event.kind == "draw":
            hand = f"{places.prefix(event.seat)}hand"
            flown.append(Flight(kind="draw", card="back", source="draw", target=hand, cards=event.cards))
        else:
            source = "completed" if event.kind == "reshuffle" else "discard B"
            flown.append(Flight(kind="reshuffle", card="back", source=source, target="draw", cards=event.cards))
    return flown
