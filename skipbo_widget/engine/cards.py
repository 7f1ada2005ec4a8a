"""Cards, the deck, and shuffles that a seed fixes for good."""

from __future__ import annotations

import random
from collections.abc import Iterable
from math import floor
from typing import Final, TypeVar

Card = int
Pile = tuple[Card, ...]  # top card first

T = TypeVar("T")


class _Wild(int):
    """An int, so that hands sort (wilds last), which prints as `W`, so that it drops into a move's text."""

    __slots__ = ()

    def __repr__(self) -> str:
        return "W"

    def __format__(self, spec: str) -> str:
        return format("W", spec.removesuffix("d"))

    def __reduce__(self) -> str:
        return "WILD"


WILD: Final[Card] = _Wild(13)
HIDDEN: Final[Card] = 0  # stands in for a card that a seat cannot see; it fits nowhere
TOP: Final = 12
NUMBERS: Final[Pile] = tuple(range(1, TOP + 1))
CARDS: Final[Pile] = (*NUMBERS, WILD)
DECK: Final[Pile] = tuple(sorted(NUMBERS * 12 + (WILD,) * 18))
HAND_SIZE: Final = 5
PILE_NAMES: Final = "ABCD"


def random_stream(seed: int, purpose: str) -> random.Random:
    """An independent generator for each use of a seed."""
    stream = random.Random(0)
    stream.seed(f"{purpose} {seed}", version=2)
    return stream


def shuffled(items: Iterable[T], stream: random.Random) -> list[T]:
    """Fisher-Yates on `random()`, the one method whose sequence Python guarantees across versions."""
    result, draw = list(items), stream.random
    for last in range(len(result) - 1, 0, -1):
        other = floor(draw() * (last + 1))
        result[last], result[other] = result[other], result[last]
    return result


def replaced(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    changed = [*items]
    changed[index] = item
    return tuple(changed)


def without(cards: Pile, card: Card) -> Pile:
    rest = [*cards]
    rest.remove(card)
    return tuple(rest)


def pile_text(pile: Pile) -> str:
    """Write cards as a position does."""
    return " ".join(map(str, pile)) or "-"
