"""Goals that are facts about the cards when the turn ends. Each words its own task, and its own refusal.

Grades rest on these, so what each one means must never change.
"""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from ..engine.cards import PILE_NAMES, TOP, WILD, Card, Pile, pile_text
from ..engine.errors import NotationError
from ..engine.grammar import Count, Listed, Named, Phrase
from ..engine.position import Position, Setup
from ..engine.reach import steps_to
from ..engine.typed import read_card
from .words import say


class Played(NamedTuple):
    """What a seat's turn has come to so far. `hand` is its hand, and `discard` the pile that it ended the turn on."""

    position: Position
    seat: int
    hand_cards: int
    discard: int | None

    @property
    def hand(self) -> Pile:
        return self.position.hands[self.seat]

    @property
    def piles(self) -> tuple[Pile, ...]:
        return self.position.discards[self.seat]


class Fact(ABC):
    """Something that must be true when the turn ends."""

    @abstractmethod
    def written(self, setup: Setup) -> str:
        """Write it as in a `goal:` line."""

    @abstractmethod
    def described(self, setup: Setup) -> Phrase:
        """Word it as an order."""

    @abstractmethod
    def why_not(self, played: Played) -> str:
        """Say what on the table goes against it. That is empty if nothing does."""


@dataclass(frozen=True)
class Short(Fact):
    """On every building pile, an opponent lacks that many numbers before their stock card. Their discards count."""

    seat: int
    cards: int

    def written(self, setup: Setup) -> str:
        return f"leave {setup.names[self.seat]} {self.cards} short"

    def described(self, setup: Setup) -> Phrase:
        return say.phrase("aim-short", name=setup.names[self.seat], count=Count(self.cards))

    def why_not(self, played: Played) -> str:
        position = played.position
        if not position.stocks[self.seat]:
            return ""
        card = position.stocks[self.seat][0]
        held = [card for pile in position.discards[self.seat] for card in pile]
        gaps = [[each for each in _between(height, card) if each not in held] for height in position.heights]
        gap = min(gaps, key=len)
        lacking = max(0, len(gap) - held.count(WILD))
        if lacking >= self.cards:
            return ""
        where = {"name": position.setup.names[self.seat], "pile": PILE_NAMES[gaps.index(gap)]}
        return say("fact-short", count=Count(lacking), **where) if lacking else say("fact-not-short", **where)


def _between(height: int, card: Card) -> list[int]:
    """List the numbers that a building pile needs before that card fits."""
    return [(height + step) % TOP + 1 for step in range(0 if card == WILD else steps_to(card, height))]


def free_cards(hand: Pile, piles: tuple[Pile, ...]) -> list[Card]:
    """List the cards in the hand, and the discards that come off in order from the top of a pile."""
    free = list(hand)
    for pile in filter(None, piles):
        free.append(pile[0])
        is_held_up = False  # by a second card of one number
        for upper, lower in pairwise(pile):
            is_held_up |= upper == lower
            if not _lies_tidily(upper, lower) or (is_held_up and upper != lower):
                break
            free.append(lower)
    return free


def _lies_tidily(upper: Card, lower: Card) -> bool:
    return upper == lower or (WILD not in (upper, lower) and lower == upper % TOP + 1)


@dataclass(frozen=True)
class Kept(Fact):
    """The player still has these cards: free, or with `in_hand` in the hand."""

    cards: Pile
    in_hand: bool = False

    def written(self, setup: Setup) -> str:
        return f"keep {pile_text(self.cards)} {'in hand' if self.in_hand else 'free'}"

    def described(self, setup: Setup) -> Phrase:
        return say.phrase("aim-in-hand" if self.in_hand else "aim-free", cards=Listed(map(Named, self.cards)))

    def why_not(self, played: Played) -> str:
        kept = played.hand if self.in_hand else free_cards(played.hand, played.piles)
        card = next(iter(Counter(self.cards) - Counter(kept)), None)
        if card is None:
            return ""
        for letter, pile in zip(PILE_NAMES, played.piles, strict=True):
            if not self.in_hand and pile.count(card) > free_cards((), (pile,)).count(card):
                cover = pile[len(free_cards((), (pile,))) - 1]
                return say("fact-covered", card=Named(card), cover=Named(cover), pile=letter)
        return say("fact-not-in-hand" if self.in_hand else "fact-gone", card=Named(card))


@dataclass(frozen=True)
class HandCards(Fact):
    """At least that many hand cards have gone on the building piles."""

    count: int

    def written(self, setup: Setup) -> str:
        return f"play {self.count} hand card{'s' * (self.count > 1)}"

    def described(self, setup: Setup) -> Phrase:
        return say.phrase("aim-hand-cards", count=Count(self.count))

    def why_not(self, played: Played) -> str:
        if played.hand_cards >= self.count:
            return ""
        return say("fact-hand-cards", count=Count(played.hand_cards)) if played.hand_cards else say("fact-no-hand-card")


@dataclass(frozen=True)
class Tidy(Fact):
    """The discard goes on an empty pile, on its own number, or on the next higher one."""

    def written(self, setup: Setup) -> str:
        return "discard tidily"

    def described(self, setup: Setup) -> Phrase:
        return say.phrase("aim-tidy")

    def why_not(self, played: Played) -> str:
        pile = () if played.discard is None else played.piles[played.discard]
        if len(pile) < 2 or _lies_tidily(pile[0], pile[1]):
            return ""
        return say("fact-untidy", card=Named(pile[0]), covered=Named(pile[1]))


@dataclass(frozen=True)
class Spare(Fact):
    """The discard is a number that the player has again: in the hand, on top of another pile, or under it."""

    def written(self, setup: Setup) -> str:
        return "discard a spare"

    def described(self, setup: Setup) -> Phrase:
        return say.phrase("aim-spare")

    def why_not(self, played: Played) -> str:
        if played.discard is None:
            return ""
        card = played.piles[played.discard][0]
        if card == WILD:
            return say("fact-wild-no-spare")
        before = tuple(pile[1:] if index == played.discard else pile for index, pile in enumerate(played.piles))
        others = [*free_cards(played.hand, before), *played.position.stocks[played.seat][:1]]
        return "" if card in others else say("fact-no-spare", number=int(card))


def read_fact(words: str, position: Position) -> Fact | None:
    """Read a goal's words, in which a name is “\\0” and its seat. Raises NotationError."""
    if found := re.fullmatch(r"leave (?:\0([0-5])|(.+?)) ([0-9]{1,2})(?: cards?)? short", words):
        seat = int(found[1]) if found[1] else position.setup.seat_of(found[2])
        if seat in position.setup.side(position.turn) or not 1 <= int(found[3]) < TOP:
            raise NotationError("Name an opponent of the player to move, and 1 to 11 cards: “leave Ben 4 short”.")
        return Short(seat, int(found[3]))
    if found := re.fullmatch(r"keep (.+) (free|in hand)", words):
        return Kept(tuple(map(read_card, found[1].split())), in_hand=found[2] == "in hand")
    if found := re.fullmatch(r"play ([1-9][0-9]?) hand cards?", words):
        return HandCards(int(found[1]))
    return {"discard tidily": Tidy(), "discard spare": Spare()}.get(words)


def facts_for(position: Position) -> Iterator[Fact]:
    """Yield the facts that an author may well want on these cards."""
    seat = position.turn
    yield from (Short(other, 4) for other in range(len(position.hands)) if other not in position.setup.side(seat))
    for card in position.stocks[seat][:1]:
        bridge = min((_between(height, card) for height in position.heights), key=len)
        held = [*position.hands[seat], *(each for pile in position.discards[seat] for each in pile)]
        if free := tuple(each for each in bridge if each in held):
            yield Kept(free)
        if in_hand := tuple(each for each in bridge if each in position.hands[seat]):
            yield Kept(in_hand, in_hand=True)
    yield from map(HandCards, range(1, len(position.hands[seat])))
    yield Tidy()
    yield Spare()
