"""What every picture of cards is drawn with: cards, labels, rings and arrows, as SVG."""

from __future__ import annotations

import math
import re
from html import escape
from typing import NamedTuple

from ..engine.cards import DECK
from ..engine.moves import Move, Place
from ..engine.position import Position
from ..engine.shown import seated
from .art import FONT, HEIGHT, WIDTH, card_symbols

STRIP = 0.27  # how much of a buried card shows
CENTRED = 'text-anchor="middle"'
_NOT_IN_XML = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float


class Look(NamedTuple):
    ground: str
    ink: str
    mark: str
    label_size: int
    depth: int  # of a discard pile, so that the picture fits on a sheet


FELT = Look("#17503f", "#e3f3ea", "#ffd84d", 12, len(DECK))
PAPER = Look("#fff", "#1c2330", "#e08a00", 15, 8)


def as_xml(text: object) -> str:
    return escape(_NOT_IN_XML.sub("\ufffd", str(text)))


class Canvas:
    """`boxes` has each place that was drawn, by its seat. `position` tells whose place a mark means."""

    def __init__(self, position: Position, look: Look) -> None:
        self.position = position
        self.look = look
        self.width = 0.0
        self.height = 0.0
        self.description = ""
        self.boxes: dict[tuple[int | None, Place], Box] = {}
        self.open_hands: set[int] = set()
        self.shapes: list[str] = []
        self.badges: list[str] = []  # which lie over all else
        self._symbols: set[str] = set()

    def text(self, x: float, y: float, text: object, style: str = CENTRED) -> None:
        self.shapes.append(f'<text x="{x:g}" y="{y:g}" fill="{self.look.ink}" {style}>{as_xml(text)}</text>')

    def card(self, symbol: str | None, x: float, y: float, width: float) -> Box:
        """Draw that card, or for None an empty place."""
        height = width * HEIGHT / WIDTH
        box = f'x="{x:g}" y="{y:g}" width="{width:g}" height="{height:g}"'
        if symbol:
            self._symbols.add(symbol)
            self.shapes.append(f'<use href="#card-{symbol}" {box}/>')
        else:
            self.shapes.append(f'<rect {box} rx="6" fill="none" stroke="#6f9c87" stroke-dasharray="4 3"/>')
        return Box(x, y, width, height)

    def box(self, place: Place) -> Box:
        """Return where a place or its card was drawn. Raises ValueError."""
        seat, whole = seated(self.position, place)
        box = self.boxes.get((seat, place.of(None)))
        if box is None and (place.kind != "hand" or seat not in self.open_hands):
            box = self.boxes.get((seat, whole))
        if box is None:
            raise ValueError(f"“{place}” is not on this table, so it cannot be marked.")
        return box

    def mark(self, mark: Move | Place) -> None:
        """Draw a ring round a place, or an arrow for a move. Raises ValueError."""
        if isinstance(mark, Place):
            self._ring(self.box(mark))
        elif mark.source and mark.target:
            self._arrow(self.box(mark.source), self.box(mark.target))

    def _ring(self, box: Box) -> None:
        x, y, width, height = box
        self.shapes.append(
            f'<rect x="{x - 3:g}" y="{y - 3:g}" width="{width + 6:g}" height="{height + 6:g}" rx="9" '
            f'fill="none" stroke="{self.look.mark}" stroke-width="3"/>'
        )

    def _arrow(self, source: Box, target: Box) -> None:
        (x1, y1), (x2, y2) = ((x + w / 2, y + h / 2) for x, y, w, h in (source, target))
        # Both ends stop short, to leave the numbers readable.
        tip = max(math.hypot(x2 - x1, y2 - y1) - 26, 44)
        angle = math.degrees(math.atan2(y2 - y1, x2 - x1))
        self.shapes.append(
            f'<path d="M22-3H{tip - 16:.0f}v-7l16 10-16 10v-7H22z" fill="{self.look.mark}" stroke="#3a2f00" '
            f'transform="translate({x1:g} {y1:g})rotate({angle:.1f})"/>'
        )

    def svg(self) -> str:
        width = round(self.width)
        height = round(self.height)
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" '
            f'role="img" font-family="{FONT}" font-size="{self.look.label_size}">'
            f"<title>{as_xml(self.description)}</title><defs>{card_symbols(self._symbols)}</defs>"
            f'<rect x=".5" y=".5" width="{width - 1}" height="{height - 1}" rx="12" fill="{self.look.ground}" '
            f'stroke="#17503f"/>{"".join(self.shapes + self.badges)}</svg>'
        )
