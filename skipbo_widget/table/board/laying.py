"""Laying out a position by putting cards on piles. While Edit or Analyse does so, this gets their commands first."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from copy import deepcopy
from functools import partial
from typing import NamedTuple, Protocol

from ...engine.cards import HAND_SIZE, TOP, WILD
from ...engine.grammar import Count, Who, shown_name
from ...engine.layout import Layout
from ...engine.moves import BUILDS, DISCARDS, STOCK, Place
from ...engine.state import State
from ...pictures.art import symbol_for
from ..commands import RefusedError, command
from ..protocol import CardsView, Field, FieldOption, Worksheet
from . import layouts
from .board import Board
from .cards import cards_view
from .laying_words import say
from .places import PERSONAL

BIN = "bin"
PALETTE = {f"deck {symbol_for(card)}": card for card in (*range(1, TOP + 1), WILD)}
STOCK_SIZES = range(1, 31)
PLAYER_COUNTS = range(2, 7)


class LayingClient(Protocol):
    """The activity for which the cards are laid out."""

    def scratch_board(self, state: State) -> Board:
        """Return a board that shows those cards."""

    def follow_layout(self, laying: Laying) -> None:
        """Hear that a card has changed."""

    def finish_layout(self, laying: Laying) -> None:
        """Take the cards, and stop the laying. May raise RefusedError."""

    def cancel_layout(self) -> None:
        """Stop the laying, with the cards as they were."""


class _NumberList(NamedTuple):
    """A list to choose a number from, and what that number does to the layout."""

    field: Field
    apply: Callable[[Layout, int], None]


class Laying:
    """`scratch` shows the cards. With `one_hand`, only the mover's hand is laid out."""

    def __init__(self, layout: Layout, client: LayingClient, *, one_hand: bool = False) -> None:
        self.layout = layout
        self.scratch = client.scratch_board(layouts.state_of(layout))
        self.is_changed = False
        self._client = client
        self._one_hand = one_hand

    def _take(self, layout: Layout) -> None:
        """Go on with a changed copy of the layout. One that is refused changes nothing."""
        self.scratch = self._client.scratch_board(layouts.state_of(layout))
        self.layout = layout
        self.is_changed = True
        self._client.follow_layout(self)

    @command("play")
    def drop(self, source: str, target: str) -> None:
        if source in PALETTE and target == BIN:
            return
        layout = deepcopy(self.layout)
        card = PALETTE[source] if source in PALETTE else layouts.lift(layout, *self._located(source))
        if target != BIN:
            layouts.lay(layout, *self._located(target), card)
        self._take(layout)

    @command("pass")
    def pass_turn(self) -> None:
        """Do nothing, since nobody has a turn yet."""

    @command("fill", late="obey")
    def fill(self, name: str, text: str) -> None:
        for field, apply in (setting for row in self._settings() for setting in row):
            if field["name"] == name and text in [option["value"] for option in field["options"]]:
                layout = deepcopy(self.layout)
                apply(layout, int(text))
                self._take(layout)

    @command("clear")
    def clear(self) -> None:
        layout = deepcopy(self.layout)
        layouts.clear(layout)
        self._take(layout)

    @command("finish", late="obey")
    def finish(self) -> None:
        self._client.finish_layout(self)

    @command("cancel", late="obey")
    def cancel(self) -> None:
        self._client.cancel_layout()

    def _located(self, name: str) -> tuple[Place, int]:
        """Return the place that the page has named, and the seat whose it is."""
        try:
            place = self.scratch.places.from_page(name)
        except RefusedError:
            raise RefusedError(say("no-such-place")) from None
        if place.kind not in PERSONAL and place.naming(None) not in self._builds:
            raise RefusedError(say("no-such-place"))
        seat = self.layout.turn if place.owner is None else self.layout.setup.seat_of(place.owner)
        return place, seat

    @property
    def _builds(self) -> tuple[Place, ...]:
        return BUILDS[: len(self.layout.builds)]

    # What the page is sent

    def cards_view(self) -> CardsView:
        view = cards_view(self.scratch, can_move=self.scratch.is_a_persons_turn)
        view["targets"] = self._targets()
        view["canPass"] = False
        return view

    def _targets(self) -> dict[str, list[str]]:
        """Return where each card, on the table or in the palette, may be put."""
        piles = [str(place) for place in self._builds]
        hands: list[str] = []  # that have room
        held: list[str] = []
        for seat, hand in self.layout.hands.items():
            prefix = self.scratch.places.prefix(seat)
            piles += [prefix + str(place) for place in (STOCK, *DISCARDS)]
            if self._one_hand and seat != self.layout.turn:
                continue
            if len(hand) < HAND_SIZE:
                hands.append(prefix + "hand")
            held += [prefix + str(Place("hand", card=card)) for card in hand]
        targets = {source: [other for other in (*piles, *hands, BIN) if other != source] for source in (*piles, *held)}
        return targets | {source: [*piles, *hands, *held] for source in PALETTE}

    def worksheet(self) -> Worksheet:
        return {
            "heading": say("heading"),
            "help": say("help"),
            "palette": [*PALETTE, BIN],
            "rows": [[setting.field for setting in row] for row in self._settings()],
            "actions": [{"label": say("clear"), "command": {"do": "clear"}}],
            "error": "",
        }

    def _settings(self) -> list[list[_NumberList]]:
        """Return the worksheet's lists, two in a row."""
        names = self.layout.setup.names
        turn = _select("turn", say("turn"), self.layout.turn, enumerate(map(shown_name, names)))
        players = _select("players", say("players"), len(names), [(count, str(count)) for count in PLAYER_COUNTS])
        first_row = [_NumberList(players, layouts.set_player_count)]
        if not self._one_hand:
            first_row.insert(0, _NumberList(turn, layouts.set_turn))
        sizes = [self._stock_size(seat) for seat in sorted(self.layout.stocks)]
        return [first_row, *(sizes[start : start + 2] for start in range(0, len(sizes), 2))]

    def _stock_size(self, seat: int) -> _NumberList:
        setup = self.layout.setup
        size = len(self.layout.stocks[seat])
        label = say("size", who=Who(setup, setup.you, seat))
        options = [(count, say("cards", count=Count(count))) for count in sorted({*STOCK_SIZES, size})]
        return _NumberList(_select(f"size {seat}", label, size, options), partial(layouts.set_stock_size, seat))


def _select(name: str, label: str, value: int, options: Iterable[tuple[int, str]]) -> Field:
    choices = [FieldOption(value=str(number), label=words) for number, words in options]
    return Field(name=name, kind="select", label=label, value=str(value), options=choices)
