"""Laying out a position by putting cards on piles, in Edit and in Analyse."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable
from copy import deepcopy

from ...engine.cards import DECK, HAND_SIZE, HIDDEN, TOP, WILD, Card, Pile
from ...engine.errors import NotationError
from ...engine.grammar import Count, Who, Words, shown_name
from ...engine.layout import Layout
from ...engine.moves import BUILDS, DISCARDS, STOCK, Place
from ...engine.position import DEFAULT_NAMES, Position, built_cards, make_setup
from ...engine.position_notation import format_layout, parse_layout, parse_position
from ...engine.state import State
from ...engine.typed import folded
from ...pictures.art import symbol_for
from ..commands import RefusedError
from ..protocol import Field, Option, Worksheet
from .board import Board

say = Words(
    "laying",
    {
        "heading": "Lay out the cards",
        "help": "Pick a card here, and then its place. To take a card away, put it in the bin.",
        "turn": "To move",
        "players": "Players",
        "size": "{who:^'s} stock",
        "cards": "{count:card}",
        "clear": "Clear the table",
        "stock-stays": "A stock always shows a card. Put another card in its place.",
        "hand-full": "A hand holds five cards at most. Put one in the bin first.",
        "pile-full": "A building pile is cleared away when it gets its 12, so it can show 11 at most.",
        "no-such-place": "Put the card on a stock, a hand, a building pile or a discard pile.",
        "no-more-numbers": "The deck has only twelve {card}s, and that would take more.",
        "no-more-wilds": "The deck has only 18 wilds, and that would take more.",
        "no-more-cards": "The deck has only 162 cards, and that would take more. Make a stock smaller.",
    },
)
BIN = "bin"
PALETTE = {f"deck {symbol_for(card)}": card for card in (*range(1, TOP + 1), WILD)}
STOCK_SIZES = range(1, 31)
PLAYER_COUNTS = range(2, 7)


def layout_of(position: Position, written: str | None = None) -> Layout:
    """The cards that are face up or in a hand. Of the others, only those that an author named are kept."""
    named = parse_layout(written) if written else None
    layout = named if named and not named.draw_is_whole else Layout(position.setup, position.turn)
    layout.completed = layout.completed or (HIDDEN,) * len(position.completed)
    layout.builds = list(map(built_cards, position.heights, position.wilds))
    for seat, stock in enumerate(position.stocks):
        under = layout.stocks.get(seat, (HIDDEN,) * len(stock))[1:]
        layout.stocks[seat] = (*(stock[:1] or (HIDDEN,)), *under)
        layout.hands[seat], layout.discards[seat] = position.hands[seat], list(position.discards[seat])
    return layout


class Laying:
    """`scratch` shows the cards, on a board that `show` makes. With `one_hand`, only the mover's is laid out."""

    def __init__(self, layout: Layout, show: Callable[[State], Board], *, one_hand: bool = False) -> None:
        self._show, self._one_hand = show, one_hand
        self._take(layout)
        self.is_changed = False

    def _take(self, layout: Layout) -> None:
        """A layout that is refused changes nothing."""
        used = Counter(card for pile in layout.piles() for card in pile)
        if used.total() > len(DECK):
            raise RefusedError(say("no-more-cards"))
        for card in (card for card in used if card != HIDDEN and used[card] > DECK.count(card)):
            raise RefusedError(say("no-more-wilds" if card == WILD else "no-more-numbers", card=card))
        try:
            self.scratch = self._show(State(parse_position(format_layout(layout))))
        except NotationError as error:
            raise RefusedError(error.reason) from None
        self.layout, self.is_changed = layout, True

    def worksheet(self) -> Worksheet:
        layout, setup = self.layout, self.layout.setup

        def field(name: str, label: str, value: int, options: Iterable[tuple[int, object]]) -> Field:
            choices = [Option(value=str(number), label=str(words)) for number, words in options]
            return {"name": name, "kind": "select", "label": label, "value": str(value), "options": choices}

        turn = field("turn", say("turn"), layout.turn, enumerate(map(shown_name, setup.names)))
        players = field("players", say("players"), len(setup.names), zip(PLAYER_COUNTS, PLAYER_COUNTS, strict=True))
        sizes = [
            field(
                f"size {seat}",
                say("size", who=Who(setup, setup.you, seat)),
                len(stock),
                ((size, say("cards", count=Count(size))) for size in sorted({*STOCK_SIZES, len(stock)})),
            )
            for seat, stock in sorted(layout.stocks.items())
        ]
        first = [players] if self._one_hand else [turn, players]
        return {
            "heading": say("heading"),
            "help": say("help"),
            "palette": [*PALETTE, BIN],
            "rows": [first, *(sizes[start : start + 2] for start in range(0, len(sizes), 2))],
            "actions": [{"label": say("clear"), "command": {"do": "clear"}}],
            "error": "",
        }

    def fill(self, name: str, text: str) -> None:
        fields = {field["name"]: field for row in self.worksheet()["rows"] for field in row}
        if name not in fields or text not in [option["value"] for option in fields[name]["options"]]:
            return
        layout, number = deepcopy(self.layout), int(text)
        if name == "turn":
            layout.turn = number
        elif name == "players":
            _seat_players(layout, number)
        else:
            seat = int(name.split()[1])
            layout.stocks[seat] = (*layout.stocks[seat], *(HIDDEN,) * number)[:number]
        self._take(layout)

    def clear(self) -> None:
        layout = deepcopy(self.layout)
        layout.builds = [() for _ in layout.builds]
        for seat in layout.stocks:
            layout.hands[seat], layout.discards[seat] = (), [() for _ in DISCARDS]
        self._take(layout)

    def targets(self) -> dict[str, list[str]]:
        places, layout = self.scratch.places, self.layout
        piles, held, hands = [str(place) for place in BUILDS[: len(layout.builds)]], list[str](), list[str]()
        for seat, hand in layout.hands.items():
            piles += [places.prefix(seat) + str(place) for place in (STOCK, *DISCARDS)]
            if seat == layout.turn or not self._one_hand:
                hands += [places.prefix(seat) + "hand"] if len(hand) < HAND_SIZE else []
                held += [places.prefix(seat) + str(Place("hand", card=card)) for card in hand]
        movable = {source: [other for other in (*piles, *hands, BIN) if other != source] for source in (*piles, *held)}
        return movable | {source: [*piles, *hands, *held] for source in PALETTE}

    def drop(self, source: str, target: str) -> None:
        if source in PALETTE and target == BIN:
            return
        layout = deepcopy(self.layout)
        card = PALETTE[source] if source in PALETTE else _lift(layout, *self._located(source))
        if target != BIN:
            _lay(layout, *self._located(target), card)
        self._take(layout)

    def _located(self, name: str) -> tuple[Place, int]:
        try:
            place = self.scratch.places.from_page(name)
        except RefusedError:
            raise RefusedError(say("no-such-place")) from None
        if (
            place.kind not in ("stock", "hand", "discard")
            and place.naming(None) not in BUILDS[: len(self.layout.builds)]
        ):
            raise RefusedError(say("no-such-place"))
        return place, self.layout.turn if place.owner is None else self.layout.setup.seat_of(place.owner)


def _seat_players(layout: Layout, count: int) -> None:
    taken = set(map(folded, layout.setup.names))
    names = [*layout.setup.names, *(name for name in DEFAULT_NAMES if folded(name) not in taken)][:count]
    try:
        layout.setup = make_setup(names, layout.setup.rules, layout.setup.seed)
    except ValueError as error:
        raise RefusedError(str(error)) from None
    layout.turn = layout.turn if layout.turn < count else 0
    layout.stocks = {seat: layout.stocks.get(seat, (HIDDEN,) * 10) for seat in range(count)}
    layout.hands = {seat: layout.hands.get(seat, ()) for seat in range(count)}
    layout.discards = {seat: layout.discards.get(seat, [() for _ in DISCARDS]) for seat in range(count)}


def _lift(layout: Layout, place: Place, seat: int) -> Card:
    if place.kind == "stock":
        raise RefusedError(say("stock-stays"))
    piles = layout.builds if place.kind == "build" else layout.discards[seat]
    pile = layout.hands[seat] if place.kind == "hand" else piles[place.pile or 0]
    card = place.card or (pile[0] if pile else HIDDEN)
    if card not in pile:
        raise RefusedError(say("no-such-place"))
    if place.kind == "hand":
        layout.hands[seat] = _without(pile, card)
    else:
        piles[place.pile or 0] = _without(pile, card)
    return card


def _without(pile: Pile, card: Card) -> Pile:
    return pile[: pile.index(card)] + pile[pile.index(card) + 1 :]


def _lay(layout: Layout, place: Place, seat: int, card: Card) -> None:
    """On a stock or a hand card, it takes that card's place. On a building pile, a number brings those under it."""
    index = place.pile or 0
    if place.kind == "stock":
        layout.stocks[seat] = (card, *layout.stocks[seat][1:])
    elif place.kind == "discard":
        layout.discards[seat][index] = (card, *layout.discards[seat][index])
    elif place.kind == "hand":
        if place.card:
            _lift(layout, place, seat)
        if len(layout.hands[seat]) == HAND_SIZE:
            raise RefusedError(say("hand-full"))
        layout.hands[seat] = tuple(sorted((card, *layout.hands[seat])))
    else:
        layout.builds[index] = (WILD, *layout.builds[index]) if card == WILD else built_cards(card, ())
        if len(layout.builds[index]) == TOP:
            raise RefusedError(say("pile-full"))
