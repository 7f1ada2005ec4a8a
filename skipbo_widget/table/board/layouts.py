"""Changes to a position that is being laid out. One that makes no sense raises RefusedError."""

from __future__ import annotations

from collections import Counter

from ...engine.cards import DECK, HAND_SIZE, HIDDEN, TOP, WILD, Card, Pile
from ...engine.errors import NotationError
from ...engine.layout import Layout
from ...engine.moves import DISCARDS, Place
from ...engine.position import DEFAULT_NAMES, Position, built_cards, make_setup
from ...engine.position_notation import format_layout, parse_layout, parse_position
from ...engine.state import State
from ...engine.typed import folded
from ..commands import RefusedError
from .laying_words import say

NEW_STOCK_SIZE = 10


def layout_of(position: Position, written: str | None = None) -> Layout:
    """Return the cards that are face up or in a hand. Of the others, keep only those that `written` names."""
    named = parse_layout(written) if written else None
    layout = named if named and not named.draw_is_whole else Layout(position.setup, position.turn)
    layout.completed = layout.completed or (HIDDEN,) * len(position.completed)
    layout.builds = list(map(built_cards, position.heights, position.wilds))
    for seat, stock in enumerate(position.stocks):
        top = stock[0] if stock else HIDDEN
        under = layout.stocks.get(seat, (HIDDEN,) * len(stock))[1:]
        layout.stocks[seat] = (top, *under)
        layout.hands[seat] = position.hands[seat]
        layout.discards[seat] = list(position.discards[seat])
    return layout


def state_of(layout: Layout) -> State:
    """Return the position, with the rest of the deck filled in."""
    used = Counter(card for pile in layout.piles() for card in pile)
    if used.total() > len(DECK):
        raise RefusedError(say("no-more-cards"))
    for card, count in used.items():
        if card != HIDDEN and count > DECK.count(card):
            raise RefusedError(say("no-more-wilds" if card == WILD else "no-more-numbers", card=card))
    try:
        return State(parse_position(format_layout(layout)))
    except NotationError as error:
        raise RefusedError(error.reason) from None


def clear(layout: Layout) -> None:
    """Take away all cards but the stocks."""
    layout.builds = [() for _ in layout.builds]
    for seat in layout.stocks:
        layout.hands[seat] = ()
        layout.discards[seat] = [() for _ in DISCARDS]


def set_turn(layout: Layout, seat: int) -> None:
    layout.turn = seat


def set_stock_size(seat: int, layout: Layout, size: int) -> None:
    filled = layout.stocks[seat] + (HIDDEN,) * size
    layout.stocks[seat] = filled[:size]


def set_player_count(layout: Layout, count: int) -> None:
    taken = set(map(folded, layout.setup.names))
    free = [name for name in DEFAULT_NAMES if folded(name) not in taken]
    names = [*layout.setup.names, *free][:count]
    try:
        layout.setup = make_setup(names, layout.setup.rules, layout.setup.seed)
    except ValueError as error:
        raise RefusedError(str(error)) from None
    seats = range(count)
    layout.turn = layout.turn if layout.turn in seats else 0
    layout.stocks = {seat: layout.stocks.get(seat, (HIDDEN,) * NEW_STOCK_SIZE) for seat in seats}
    layout.hands = {seat: layout.hands.get(seat, ()) for seat in seats}
    layout.discards = {seat: layout.discards.get(seat, [() for _ in DISCARDS]) for seat in seats}


def lift(layout: Layout, place: Place, seat: int) -> Card:
    """Take the card off that place, and return it."""
    if place.kind == "stock":
        raise RefusedError(say("stock-stays"))
    index = place.pile or 0
    piles = layout.builds if place.kind == "build" else layout.discards[seat]
    pile = layout.hands[seat] if place.kind == "hand" else piles[index]
    card = place.card or (pile[0] if pile else HIDDEN)
    if card not in pile:
        raise RefusedError(say("no-such-place"))
    if place.kind == "hand":
        layout.hands[seat] = _without(pile, card)
    else:
        piles[index] = _without(pile, card)
    return card


def lay(layout: Layout, place: Place, seat: int, card: Card) -> None:
    """Put a card there. It replaces a stock's top or a hand card. On a building pile, it brings those under it."""
    index = place.pile or 0
    if place.kind == "stock":
        layout.stocks[seat] = (card, *layout.stocks[seat][1:])
    elif place.kind == "discard":
        layout.discards[seat][index] = (card, *layout.discards[seat][index])
    elif place.kind == "hand":
        if place.card:
            lift(layout, place, seat)
        if len(layout.hands[seat]) == HAND_SIZE:
            raise RefusedError(say("hand-full"))
        layout.hands[seat] = tuple(sorted((card, *layout.hands[seat])))
    else:
        layout.builds[index] = (WILD, *layout.builds[index]) if card == WILD else built_cards(card, ())
        if len(layout.builds[index]) == TOP:
            raise RefusedError(say("pile-full"))


def _without(pile: Pile, card: Card) -> Pile:
    index = pile.index(card)
    return pile[:index] + pile[index + 1 :]
