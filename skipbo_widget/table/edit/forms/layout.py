"""Lay out a scene's position by putting cards on piles."""

from __future__ import annotations

from copy import deepcopy
from typing import TYPE_CHECKING

from ....engine.cards import HAND_SIZE, HIDDEN, TOP, WILD, Card, Pile
from ....engine.errors import NotationError
from ....engine.game import Node, Scene
from ....engine.grammar import Count, Who, shown_name
from ....engine.layout import Layout
from ....engine.moves import BUILDS, DISCARDS, STOCK, Place
from ....engine.position import DEFAULT_NAMES, Position, built_cards, make_setup
from ....engine.position_notation import format_layout, parse_layout, parse_position
from ....engine.state import State
from ....engine.typed import folded
from ....lessons import editing
from ....pictures.art import symbol_for
from ...commands import RefusedError
from ...protocol import Worksheet
from ..words import say
from .form import Form

if TYPE_CHECKING:
    from ..activity import Edit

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


def scene_like(position: Position) -> Scene:
    written = format_layout(layout_of(position))
    return Scene(Node(State(parse_position(written))), written)


class LayoutForm(Form):
    """With `is_new`, a scene is added after this one. It starts with the cards that are on the table."""

    def __init__(self, edit: Edit, *, is_new: bool) -> None:
        scenes, self._index = edit.tree.scenes, edit.cursor.scene + is_new
        self._came_from, self._is_new = edit.cursor.node, is_new
        if is_new:
            edit.put_scene(self._index, self._index, scene_like(edit.position))
        self._original = scenes[self._index]
        super().__init__(edit)
        self._take(layout_of(self._original.root.position, self._original.written))

    def _take(self, layout: Layout) -> None:
        try:
            self.show(State(parse_position(format_layout(layout))))
        except NotationError as error:
            raise RefusedError(error.reason) from None
        self._layout = layout
        self.values = {"turn": str(layout.turn), "players": str(len(layout.setup.names))}
        self.values |= {f"size {seat}": str(len(stock)) for seat, stock in layout.stocks.items()}

    def worksheet(self) -> Worksheet:
        setup = self._layout.setup
        turn = self.field("turn", "select", ((str(seat), shown_name(name)) for seat, name in enumerate(setup.names)))
        players = self.field("players", "select", ((str(count), str(count)) for count in PLAYER_COUNTS))
        sizes = [
            self.field(
                f"size {seat}",
                "select",
                ((str(size), say("cards", count=Count(size))) for size in sorted({*STOCK_SIZES, len(stock)})),
                say("size", who=Who(setup, setup.you, seat)),
            )
            for seat, stock in sorted(self._layout.stocks.items())
        ]
        rows = [[turn, players], *(sizes[start : start + 2] for start in range(0, len(sizes), 2))]
        return self.sheet("layout", rows, ["clear"], [*PALETTE, BIN])

    def _write(self) -> str:
        try:
            self._put(editing.with_position(self._original, format_layout(self._layout)))
        except NotationError as error:
            return say("no-longer-fits", error=error)
        return ""

    def _put(self, scene: Scene) -> None:
        self.node = scene.root
        self.edit.put_scene(self._index, self._index + 1, scene)

    def cancel(self) -> None:
        self._put(self._original)
        if self._is_new:
            editing.splice(self.edit.tree, self._index, self._index + 1)
        self.edit.go_to(self._came_from)

    def fill(self, name: str, text: str) -> None:
        fields = {field["name"]: field for row in self.worksheet()["rows"] for field in row}
        if name not in fields or text not in [option["value"] for option in fields[name]["options"]]:
            return
        layout, number = deepcopy(self._layout), int(text)
        if name == "turn":
            layout.turn = number
        elif name == "players":
            _seat_players(layout, number)
        else:
            seat = int(name.split()[1])
            layout.stocks[seat] = (*layout.stocks[seat], *(HIDDEN,) * number)[:number]
        self._take(layout)

    def press(self, name: str) -> None:
        if name != "clear":
            super().press(name)
        layout = deepcopy(self._layout)
        layout.builds = [() for _ in layout.builds]
        for seat in layout.stocks:
            layout.hands[seat], layout.discards[seat] = (), [() for _ in DISCARDS]
        self._take(layout)

    def targets(self) -> dict[str, list[str]]:
        places, layout = self.scratch.places, self._layout
        piles, held = [str(place) for place in BUILDS[: len(layout.builds)]], list[str]()
        hands = [places.prefix(seat) + "hand" for seat, hand in layout.hands.items() if len(hand) < HAND_SIZE]
        for seat, hand in layout.hands.items():
            piles += [places.prefix(seat) + str(place) for place in (STOCK, *DISCARDS)]
            held += [places.prefix(seat) + str(Place("hand", card=card)) for card in hand]
        movable = {source: [other for other in (*piles, *hands, BIN) if other != source] for source in (*piles, *held)}
        return movable | {source: [*piles, *hands, *held] for source in PALETTE}

    def drop(self, source: str, target: str) -> None:
        if source in PALETTE and target == BIN:
            return
        layout = deepcopy(self._layout)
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
            and place.naming(None) not in BUILDS[: len(self._layout.builds)]
        ):
            raise RefusedError(say("no-such-place"))
        return place, self._layout.turn if place.owner is None else self._layout.setup.seat_of(place.owner)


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
