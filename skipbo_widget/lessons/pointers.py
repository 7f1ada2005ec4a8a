"""Links by which prose points at the table: `#stock`, `#build-A`, `#hand-4-to-build-A`."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import replace
from html import escape, unescape
from urllib.parse import unquote

from ..engine.captions import Captions
from ..engine.errors import NotationError
from ..engine.moves import BUILDS, DISCARDS, Move, Place, parse_place
from ..engine.position import Position
from ..engine.typed import folded

_RENDERED = re.compile(r' data-pointer="([^"]*)"')
_ROWS = {"build": BUILDS, "builds": BUILDS, "discard": DISCARDS, "discards": DISCARDS}
_ROW = re.compile(rf"(?:(.+)'s )?({'|'.join(_ROWS)})", re.IGNORECASE)


def read_pointer(address: str) -> str | None:
    """What a link's address says, as notation. None, if it is an ordinary link."""
    text = re.sub(r"(^|to )pile (?=[A-D]$)", r"\1build ", unquote(address[1:]).replace("-", " "), flags=re.IGNORECASE)
    return text if address.startswith("#") else None


def _parsed(text: str) -> Move | list[Place] | None:
    if row := _ROW.fullmatch(text):
        return [place.of(row[1]) for place in _ROWS[row[2].lower()]]
    try:
        return [parse_place(text)]
    except NotationError:
        try:
            move = Move.parse(text)
        except NotationError:
            return None
    return move if move.source else None


def resolve(text: str, position: Position, seat: int) -> Move | list[Place] | None:
    """What a pointer means on this table, with every owner named. None, if it is not there.

    A place with no owner is the reader's, in `seat`. A move is made by the player to move.
    """
    found, names = _parsed(text), position.setup.names
    seats = {folded(name.replace("-", " ")): number for number, name in enumerate(names)}

    def located(place: Place, usual: int) -> Place | None:
        owner = usual if place.owner is None else seats.get(folded(place.owner), seat if place.owner == "You" else None)
        if owner is None or (place.kind == "build" and (place.pile or 0) >= len(position.heights)):
            return None
        return replace(place, owner=names[owner] if place.kind in ("hand", "stock", "discard") else None)

    if isinstance(found, Move) and found.source and found.target:
        source, target = located(found.source, position.turn), located(found.target, position.turn)
        return Move(source, target) if source and target else None
    places = [located(place, seat) for place in found] if isinstance(found, list) else []
    return [place for place in places if place] or None


def marks_in(html: str, position: Position, seat: int) -> list[Move | Place]:
    """All that rendered prose points at."""
    found = (resolve(unescape(text), position, seat) or [] for text in _RENDERED.findall(html))
    return [mark for marks in found for mark in (marks if isinstance(marks, list) else [marks])]


def with_pointers(html: str, position: Position, seat: int, name: Callable[[Place], str]) -> str:
    """Give each pointer its places as `name` spells them, one a line, and a description for screen readers."""
    captions = Captions(position, seat)

    def attributes(match: re.Match[str]) -> str:
        found = resolve(unescape(match[1]), position, seat)
        if found is None:
            return ""
        is_move = isinstance(found, Move)
        places = [place for place in (found.source, found.target) if place] if isinstance(found, Move) else found
        words, ids = (" → " if is_move else ", ").join(map(captions.place, places)), "\n".join(map(name, places))
        return f' data-{"arrow" if is_move else "lights"}="{escape(ids)}" title="{escape(words)}"'

    return _RENDERED.sub(attributes, html)
