"""A picture of some places only, with a few lines of words under them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..engine.cards import HAND_SIZE, PILE_NAMES, WILD, Pile
from ..engine.grammar import Who
from ..engine.moves import BUILDS, DISCARDS, STOCK, Place
from ..engine.position import Position, Setup
from ..engine.shown import COMPLETED, DRAW, HAND, Shown
from .art import HEIGHT, WIDTH, symbol_for
from .canvas import CENTRED, STRIP, Canvas, Look
from .lines import width_of, wrapped
from .words import say, told

_CARD = 56
_TALL = _CARD * HEIGHT / WIDTH
_GAP = 6  # between cards
_APART = 24  # between groups
_MARGIN = 18
_LEAST_WIDTH = 440
_WIDEST_ROW = 660
_LABEL_SIZE = 14
_LABEL_ROOM = 24
_TEXT_SIZE = 15
_LINE = 21
_DEEPEST_SPREAD = 4
_LONGEST_LABEL = 28


class Cards(NamedTuple):
    """What is drawn: the places that are `shown`, from one seat. `names` are what the players are called."""

    position: Position
    shown: Shown
    seat: int
    names: Setup
    open_hands: set[int]


class Sentence(NamedTuple):
    """Some words under the cards. A `lead`, such as a number, stands to their left."""

    text: str
    lead: str = ""
    is_bold: bool = False


class _Group(NamedTuple):
    """Places that lie side by side, with one label. The building piles have one each."""

    seat: int | None
    places: Sequence[Place]
    label: str
    pitch: float
    slots: int

    @property
    def span(self) -> float:
        return self.pitch * (self.slots - 1) + _CARD

    @property
    def width(self) -> float:
        return max(self.span, width_of(self.label, _LABEL_SIZE))


class ExcerptPicture(Canvas):
    """In a film, each frame keeps room for a full hand and for `spread` cards of a pile, so that nothing shifts."""

    def __init__(self, cards: Cards, look: Look, *, spread: int | None = None) -> None:
        super().__init__(cards.position, look._replace(label_size=_LABEL_SIZE))
        self.open_hands = cards.open_hands
        self._cards = cards
        self._spread = spread
        count = len(self.position.stocks)
        others = [(cards.seat + offset) % count for offset in range(1, count)]
        far = _in_rows([[*self._shared_groups()], *([*self._groups_of(seat)] for seat in others)])[::-1]
        near = _in_rows([[*self._groups_of(cards.seat)]])
        self.width = max(_LEAST_WIDTH, *(_width_of(row) + 2 * _MARGIN for row in far + near))
        self.height = 6
        for row in far:
            self._draw_row(row, has_labels_above=True)
        self.height += 10 if near else 0
        for row in near:
            self._draw_row(row, has_labels_above=False)
        self.description = " ".join(self._described(group) for row in far[::-1] + near for group in row)

    # What there is

    def _shared_groups(self) -> Iterator[_Group]:
        builds = BUILDS[: len(self.position.heights)]
        widest_label = width_of(say("needs", letter="D", number=12), _LABEL_SIZE)
        yield _Group(None, builds, "", max(_CARD, widest_label) + _GAP, len(builds))
        for place in (DRAW, COMPLETED):
            if self._cards.shown.has(None, place):
                yield _Group(None, [place], say(f"few-{place.kind}"), 0, 1)

    def _groups_of(self, seat: int) -> Iterator[_Group]:
        shown = self._cards.shown
        pitch = _CARD + _GAP
        if shown.has(seat, STOCK):
            yield _Group(seat, [STOCK], self._label(seat, "stock"), pitch, 1)
        if shown.has(seat, HAND):
            slots = HAND_SIZE if self._spread else max(1, len(self.position.hands[seat]))
            yield _Group(seat, [HAND], self._label(seat, "hand"), pitch, slots)
        discards = [pile for pile in DISCARDS if shown.has(seat, pile)]
        if discards:
            yield _Group(seat, discards, self._label(seat, "discards"), pitch, len(discards))

    def _label(self, seat: int, kind: str) -> str:
        place = say(f"few-{kind}")
        if seat == self._cards.seat:
            return place
        label = say("few-owned", who=Who(self._cards.names, None, seat), place=place)
        return label if len(label) <= _LONGEST_LABEL else f"{label[:13]}…{label[-14:]}"

    def _pile(self, seat: int | None, place: Place) -> Pile:
        position = self.position
        if seat is None:
            return position.draw if place is DRAW else position.completed
        if place.kind == "discard":
            return position.discards[seat][place.pile or 0]
        return position.stocks[seat] if place is STOCK else position.hands[seat]

    # Drawing

    def _draw_row(self, row: list[_Group], *, has_labels_above: bool) -> None:
        spread = max(map(self._spread_of, row))
        top = self.height + (_LABEL_ROOM if has_labels_above else 0)
        bottom = top + _TALL * (1 + STRIP * (spread - 1))
        baseline = top - 8 if has_labels_above else bottom + _LABEL_ROOM - 2
        x = (self.width - _width_of(row)) / 2
        for group in row:
            if group.label:
                self.text(x + group.width / 2, baseline, group.label)
            left = x + (group.width - group.span) / 2
            for index, place in enumerate(group.places):
                self._draw_place(group, place, left + index * group.pitch, top, spread)
            x += group.width + _APART
        self.height = bottom + 12 + (0 if has_labels_above else _LABEL_ROOM - 4)

    def _spread_of(self, group: _Group) -> int:
        depths = [len(self._pile(group.seat, place)) for place in group.places if place.kind == "discard"]
        return (self._spread or max(1, min(max(depths), _DEEPEST_SPREAD))) if depths else 1

    def _draw_place(self, group: _Group, place: Place, x: float, y: float, spread: int) -> None:
        if place.kind == "build":
            self._draw_build(place, x, y)
        elif group.seat is not None and place is HAND:
            self._draw_hand(group, group.seat, x, y)
        elif place.kind == "discard":
            self._draw_discards(group.seat, place, x, y, spread)
        else:
            pile = self._pile(group.seat, place)
            top = (symbol_for(pile[0]) if place is STOCK else "back") if pile else None
            self.boxes[group.seat, place] = self.card(top, x, y, _CARD)
            if pile:
                self._badge(x + _CARD - 4, y + _TALL - 4, len(pile))

    def _draw_build(self, place: Place, x: float, y: float) -> None:
        pile = place.pile or 0
        height = self.position.heights[pile]
        card = WILD if height in self.position.wilds[pile] else height
        self.boxes[None, place] = self.card(symbol_for(card, height) if height else None, x, y, _CARD)
        self.text(x + _CARD / 2, y - 8, say("needs", letter=PILE_NAMES[pile], number=height + 1))

    def _draw_hand(self, group: _Group, seat: int, x: float, y: float) -> None:
        hand = self.position.hands[seat]
        x += group.pitch * (group.slots - max(1, len(hand))) / 2
        first = self.card(None, x, y, _CARD) if not hand else None
        for slot, card in enumerate(hand):
            is_open = seat in self.open_hands
            box = self.card(symbol_for(card) if is_open else "back", x + slot * group.pitch, y, _CARD)
            first = first or box
            if is_open:
                self.boxes.setdefault((seat, HAND.naming(card)), box)
        assert first
        self.boxes[seat, HAND] = first._replace(width=_CARD + group.pitch * max(0, len(hand) - 1))

    def _draw_discards(self, seat: int | None, place: Place, x: float, y: float, spread: int) -> None:
        pile = self._pile(seat, place)
        box = self.card(None, x, y, _CARD) if not pile else None
        for depth, card in enumerate(reversed(pile[:spread])):
            box = self.card(symbol_for(card), x, y + depth * STRIP * _TALL, _CARD)
        assert box
        self.boxes[seat, place] = box
        self._badge(x + 6, box.y + _TALL - 4, PILE_NAMES[place.pile or 0])
        if len(pile) > spread:
            self._badge(x + _CARD - 8, box.y + _TALL - 4, len(pile))

    def _badge(self, x: float, y: float, text: object) -> None:
        width = 11 + 8 * len(str(text))
        self.badges.append(
            f'<rect x="{x - width / 2:g}" y="{y - 9.5:g}" width="{width}" height="19" rx="9.5" fill="#121821" '
            f'stroke="#fff"/><text x="{x:g}" y="{y + 4.5:g}" fill="#fff" font-size="13" font-weight="700" '
            f"{CENTRED}>{text}</text>"
        )

    # Words

    def write(self, sentences: Sequence[Sentence]) -> None:
        """Put those words under what is there, and make the picture that much higher."""
        for sentence in sentences:
            indent = 26 if sentence.lead else 0
            style = f'font-size="{_TEXT_SIZE}"' + (' font-weight="700"' if sentence.is_bold else "")
            if sentence.lead:
                self.text(_MARGIN, self.height + _TEXT_SIZE, sentence.lead, style)
            for line in wrapped(sentence.text, self.width - 2 * _MARGIN - indent, _TEXT_SIZE):
                self.text(_MARGIN + indent, self.height + _TEXT_SIZE, line, style)
                self.height += _LINE
            self.height += 3
            self.description += f" {sentence.lead} {sentence.text}" if sentence.lead else f" {sentence.text}"
        self.height += 10 if sentences else 0

    def _described(self, group: _Group) -> str:
        if not group.label:
            return say("builds-told", piles=", ".join(str(height or say("empty")) for height in self.position.heights))
        piles = [self._place_in_words(group.seat, place) for place in group.places]
        return say("few-told", place=group.label, cards=", ".join(piles))

    def _place_in_words(self, seat: int | None, place: Place) -> str:
        pile = self._pile(seat, place)
        if place.kind == "discard":
            return f"{PILE_NAMES[place.pile or 0]} {told(pile)}"
        if not pile or (place is HAND and seat in self.open_hands):
            return told(pile)
        if place is STOCK:
            return say("stock-told", card=told(pile[:1]), size=len(pile))
        return f"{len(pile)}, {say('face-down')}"


def _width_of(row: list[_Group]) -> float:
    return sum(group.width for group in row) + _APART * (len(row) - 1)


def _in_rows(seats: list[list[_Group]]) -> list[list[_Group]]:
    """Fill rows with the groups of each seat. A seat that does not fit beside the one before begins a new row."""
    rows: list[list[_Group]] = []
    for groups in filter(None, seats):
        if rows and _width_of(rows[-1] + groups) <= _WIDEST_ROW:
            rows[-1] += groups
            continue
        rows.append([])
        for group in groups:
            if rows[-1] and _width_of([*rows[-1], group]) > _WIDEST_ROW:
                rows.append([])
            rows[-1].append(group)
    return rows
