"""A position as an SVG picture, from one seat."""

from __future__ import annotations

import math
from collections.abc import Iterable
from contextlib import suppress
from html import escape
from typing import NamedTuple

from ..engine.cards import DECK, PILE_NAMES, WILD, Pile
from ..engine.grammar import shown_name
from ..engine.judge import seat_at
from ..engine.language import chosen, speaking
from ..engine.moves import Move, Place, parse_place
from ..engine.state import State, as_move, position_of
from ..engine.view import View
from .art import FONT, HEIGHT, WIDTH, card_symbols, symbol_for
from .images import image_tag
from .words import say

_CANVAS = 620
_LARGE, _SMALL = 58, 42
_STRIP = 0.27  # how much of a buried card shows
_Box = tuple[float, float, float, float]


class _Look(NamedTuple):
    ground: str
    ink: str
    mark: str
    label_size: int
    depth: int  # of a discard pile, so that the picture fits on a sheet


_FELT, _PAPER = _Look("#17503f", "#e3f3ea", "#ffd84d", 12, len(DECK)), _Look("#fff", "#1c2330", "#e08a00", 15, 8)
PAPER_WIDTH_MM = 132  # which makes the labels 9 pt


def to_svg(
    state: State,
    *,
    seat: int | str | None = None,
    highlight: Iterable[str] = (),
    arrows: Iterable[Move | str] = (),
    language: str | None = None,
) -> str:
    """What `seat` sees (by default the player to move), with places highlighted and moves drawn as arrows."""
    if not isinstance(state, State):
        raise TypeError(f"to_svg draws a State, not {type(state).__name__}. For a game, take one of game.states().")
    with speaking(chosen(language)):
        picture = _Picture(state, state.view(seat), False, _FELT)
        for place in [highlight] if isinstance(highlight, str) else highlight:
            picture.mark(parse_place(place))
        for move in [arrows] if isinstance(arrows, str | Move) else arrows:
            picture.mark(as_move(move))
        return picture.svg()


def draw(
    state: State,
    seat: int | str | None,
    *,
    marks: Iterable[Move | Place] = (),
    hide_hand: bool = False,
    on_paper: bool = False,
) -> str:
    picture = _Picture(state, state.view(seat), hide_hand, _PAPER if on_paper else _FELT)
    for mark in marks:
        with suppress(ValueError):  # prose may point at a hand card that has been played
            picture.mark(mark)
    return picture.svg()


def picture_bundle(state: State) -> dict[str, str]:
    svg = to_svg(state)
    return {"text/html": image_tag(svg, describe(state.view())), "image/svg+xml": svg, "text/plain": repr(state)}


def describe(view: View, *, hide_hand: bool = False) -> str:
    """The picture in words."""

    def cards(pile: Pile) -> str:
        return " ".join(say("wild-told") if card == WILD else str(card) for card in pile) or say("empty")

    lines = [say("builds-told", piles=", ".join(str(height or say("empty")) for height in view.builds))]
    for seat in view.seats:
        top = seat.stock_top
        stock = say("empty") if top is None else say("stock-told", card=cards((top,)), size=seat.stock_size)
        piles = ", ".join(map(cards, seat.discards))
        lines.append(say("seat-told", name=shown_name(seat.name), stock=stock, piles=piles))
    return " ".join([*lines, say("hand-told", cards=say("face-down") if hide_hand else cards(view.hand))])


class _Picture:
    def __init__(self, state: State, view: View, hide_hand: bool, look: _Look) -> None:
        self.state, self.view, self.hide_hand, self.look = state, view, hide_hand, look
        self.shapes: list[str] = []
        self.boxes: dict[tuple[int | None, Place], _Box] = {}
        y, count = 16.0, len(view.seats)
        for offset in range(1, count):
            y = self.seat((view.seat + offset) % count, y, _SMALL)
        y = self.seat(view.seat, self.centre(y), _LARGE)
        self.height = self.hand(y)

    def text(self, x: float, y: float, text: object, style: str = 'text-anchor="middle"') -> None:
        self.shapes.append(f'<text x="{x:g}" y="{y:g}" fill="{self.look.ink}" {style}>{escape(str(text))}</text>')

    def card(self, symbol: str | None, x: float, y: float, width: float) -> _Box:
        height = width * HEIGHT / WIDTH
        box = f'x="{x:g}" y="{y:g}" width="{width:g}" height="{height:g}"'
        empty = f'<rect {box} rx="6" fill="none" stroke="#8fb8a5" stroke-dasharray="4 3"/>'
        self.shapes.append(f'<use href="#card-{symbol}" {box}/>' if symbol else empty)
        return x, y, width, height

    def labelled(self, symbol: str | None, x: float, y: float, width: float, label: str) -> _Box:
        box = self.card(symbol, x, y, width)
        self.text(x + width / 2, y + box[3] + 3 + self.look.label_size, label)
        return box

    def seat(self, index: int, y: float, width: float) -> float:
        seat, view = self.view.seats[index], self.view
        name = shown_name(seat.name) if len(seat.name) <= 13 else f"{seat.name[:12]}…"
        self.text(16, y + 18, name, 'font-size="15" font-weight="700"')
        winners = view.result.winners if view.result else ()
        is_to_move = index == view.turn and not view.result
        notes = {"winner": index in winners, "to-move": is_to_move, "partner": index == view.partner}
        for row, note in enumerate(note for note, holds in notes.items() if holds):
            self.text(16, y + 36 + 16 * row, say(note), "")
        top = None if seat.stock_top is None else symbol_for(seat.stock_top)
        self.boxes[index, Place("stock")] = self.labelled(top, 140, y, width, say("stock", size=seat.stock_size))
        height = width * HEIGHT / WIDTH
        piles = [pile[: self.look.depth] for pile in seat.discards]
        if piles != list(seat.discards):
            y += self.look.label_size
        for number, pile in enumerate(piles):
            x = 230 + number * (width + 14)
            if deeper := len(seat.discards[number]) - len(pile):
                self.text(x + width / 2, y - 3, f"+{deeper}")
            for depth, card in enumerate(pile[:0:-1]):
                box = self.card(symbol_for(card), x, y + depth * _STRIP * height, width)
                self.boxes[index, Place("discard", number, card)] = (*box[:3], _STRIP * height)
            label = say("discard", letter=PILE_NAMES[number]) if width == _LARGE else PILE_NAMES[number]
            down = max(0, len(pile) - 1) * _STRIP * height
            box = self.labelled(symbol_for(pile[0]) if pile else None, x, y + down, width, label)
            for card_named in (None, *pile[:1]):
                self.boxes[index, Place("discard", number, card_named)] = box
        if index != view.seat:
            back = "back" if seat.hand_size else None
            self.boxes[index, Place("hand")] = self.labelled(back, 548, y, width, say("hand-size", size=seat.hand_size))
        return y + height * (1 + _STRIP * max(0, max(map(len, piles)) - 1)) + 30

    def centre(self, y: float) -> float:
        view = self.view
        self.shapes.append(f'<rect x="12" y="{y:g}" width="{_CANVAS - 24}" height="116" rx="12" opacity=".14"/>')
        for place, x, size in ((Place("draw"), 28, view.draw_size), (Place("completed"), 524, len(view.completed))):
            self.boxes[None, place] = self.labelled(
                "back" if size else None, x, y + 10, _LARGE, say(place.kind, size=size)
            )
        for pile, (height, wilds) in enumerate(zip(view.builds, view.build_wilds, strict=True)):
            symbol = symbol_for(WILD if height in wilds else height, height) if height else None
            label = say("needs", letter=PILE_NAMES[pile], number=height + 1)
            self.boxes[None, Place("build", pile)] = self.labelled(symbol, 158 + 82 * pile, y + 10, _LARGE, label)
        return y + 132

    def hand(self, y: float) -> float:
        self.text(16, y + 45, say("hand" if self.view.hand else "hand-empty"), "")
        self.boxes[self.view.seat, Place("hand")] = (
            158,
            y,
            _LARGE + 68 * max(0, len(self.view.hand) - 1),
            _LARGE * HEIGHT / WIDTH,
        )
        for slot, card in enumerate(self.view.hand):
            box = self.card("back" if self.hide_hand else symbol_for(card), 158 + 68 * slot, y, _LARGE)
            self.boxes.setdefault((self.view.seat, Place("hand", card=card)), box)
        return y + 98

    def box(self, place: Place) -> _Box:
        personal = place.kind in ("hand", "stock", "discard")
        seat, place = seat_at(position_of(self.state), place) if personal else None, place.of(None)
        box = self.boxes.get((seat, place))
        if box is None and (place.kind != "hand" or seat != self.view.seat):
            box = self.boxes.get((seat, place.naming(None)))
        if box is None:
            raise ValueError(f"“{place}” is not on this table, so it cannot be marked.")
        return box

    def mark(self, mark: Move | Place) -> None:
        if isinstance(mark, Place):
            self.highlight(mark)
        elif mark.source and mark.target:
            self.arrow(mark.source, mark.target)

    def highlight(self, place: Place) -> None:
        x, y, width, height = self.box(place)
        self.shapes.append(
            f'<rect x="{x - 3:g}" y="{y - 3:g}" width="{width + 6:g}" height="{height + 6:g}" rx="9" '
            f'fill="none" stroke="{self.look.mark}" stroke-width="3"/>'
        )

    def arrow(self, source: Place, target: Place) -> None:
        (x1, y1), (x2, y2) = ((x + w / 2, y + h / 2) for x, y, w, h in (self.box(source), self.box(target)))
        # Both ends stop short, to leave the numbers readable.
        tip = max(math.hypot(x2 - x1, y2 - y1) - 22, 44)
        angle = math.degrees(math.atan2(y2 - y1, x2 - x1))
        self.shapes.append(
            f'<path d="M22-3H{tip - 16:.0f}v-7l16 10-16 10v-7H22z" fill="{self.look.mark}" stroke="#3a2f00" '
            f'transform="translate({x1:g} {y1:g})rotate({angle:.1f})"/>'
        )

    def svg(self) -> str:
        size = f'width="{_CANVAS}" height="{self.height:.0f}"'
        words = escape(describe(self.view, hide_hand=self.hide_hand))
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" {size} viewBox="0 0 {_CANVAS} {self.height:.0f}" role="img" '
            f'font-family="{FONT}" font-size="{self.look.label_size}"><title>{words}</title>'
            f"<defs>{card_symbols()}</defs>"
            f'<rect {size} rx="12" fill="{self.look.ground}" stroke="#17503f"/>{"".join(self.shapes)}</svg>'
        )
