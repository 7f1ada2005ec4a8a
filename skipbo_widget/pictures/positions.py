"""A position as an SVG picture, from one seat."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress

from ..engine.cards import PILE_NAMES, WILD
from ..engine.grammar import shown_name
from ..engine.moves import Move, Place
from ..engine.state import State
from ..engine.view import View, masked_position
from .art import HEIGHT, WIDTH, symbol_for
from .canvas import FELT, PAPER, STRIP, Box, Canvas, Look
from .images import image_tag
from .words import say, told

_CANVAS = 620
_LARGE, _SMALL = 58, 42
PAPER_WIDTH_MM = 132  # which makes the labels 9 pt


def draw(
    state: State,
    seat: int | str | None,
    *,
    marks: Iterable[Move | Place] = (),
    hide_hand: bool = False,
    on_paper: bool = False,
) -> str:
    picture = TablePicture(state.view(seat), PAPER if on_paper else FELT, hide_hand=hide_hand)
    for mark in marks:
        with suppress(ValueError):  # prose may point at a hand card that has been played
            picture.mark(mark)
    return picture.svg()


def picture_bundle(view: View) -> dict[str, str]:
    """Return the picture for a notebook, by media type."""
    svg = TablePicture(view, FELT).svg()
    return {"text/html": image_tag(svg, describe(view)), "image/svg+xml": svg}


def describe(view: View, *, hide_hand: bool = False) -> str:
    """The picture in words."""
    lines = [say("builds-told", piles=", ".join(str(height or say("empty")) for height in view.builds))]
    for seat in view.seats:
        top = seat.stock_top
        stock = say("empty") if top is None else say("stock-told", card=told((top,)), size=seat.stock_size)
        piles = ", ".join(map(told, seat.discards))
        lines.append(say("seat-told", name=shown_name(seat.name), stock=stock, piles=piles))
    return " ".join([*lines, say("hand-told", cards=say("face-down") if hide_hand else told(view.hand))])


class TablePicture(Canvas):
    """The whole table."""

    def __init__(self, view: View, look: Look, *, hide_hand: bool = False) -> None:
        super().__init__(masked_position(view), look)
        self.view = view
        self.hide_hand = hide_hand
        self.open_hands = {view.seat}
        self.description = describe(view, hide_hand=hide_hand)
        self.width = _CANVAS
        y = 16.0
        count = len(view.seats)
        for offset in range(1, count):
            y = self.seat((view.seat + offset) % count, y, _SMALL)
        y = self.seat(view.seat, self.centre(y), _LARGE)
        self.height = self.hand(y)

    def labelled(self, symbol: str | None, x: float, y: float, width: float, label: str) -> Box:
        box = self.card(symbol, x, y, width)
        self.text(x + width / 2, y + box.height + 3 + self.look.label_size, label)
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
                box = self.card(symbol_for(card), x, y + depth * STRIP * height, width)
                self.boxes[index, Place("discard", number, card)] = box._replace(height=STRIP * height)
            label = say("discard", letter=PILE_NAMES[number]) if width == _LARGE else PILE_NAMES[number]
            down = max(0, len(pile) - 1) * STRIP * height
            box = self.labelled(symbol_for(pile[0]) if pile else None, x, y + down, width, label)
            for card_named in (None, *pile[:1]):
                self.boxes[index, Place("discard", number, card_named)] = box
        if index != view.seat:
            back = "back" if seat.hand_size else None
            self.boxes[index, Place("hand")] = self.labelled(back, 548, y, width, say("hand-size", size=seat.hand_size))
        return y + height * (1 + STRIP * max(0, max(map(len, piles)) - 1)) + 30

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
        self.boxes[self.view.seat, Place("hand")] = Box(
            158,
            y,
            _LARGE + 68 * max(0, len(self.view.hand) - 1),
            _LARGE * HEIGHT / WIDTH,
        )
        for slot, card in enumerate(self.view.hand):
            box = self.card("back" if self.hide_hand else symbol_for(card), 158 + 68 * slot, y, _LARGE)
            self.boxes.setdefault((self.view.seat, Place("hand", card=card)), box)
        return y + 98
