"""English for sentence templates.

`{who}` is "you" or "Ben", `{who:'s}` "your" or "Ben's", `{who:draw/draws}` "you draw" or "Ben draws", and a leading
`^` starts a sentence. `{card}` is "7" or "wild", `{card:a}` "an 8". `{count:card}` is "one card" or "24 cards".
"""

from __future__ import annotations

from dataclasses import replace
from functools import lru_cache

from .cards import WILD, Card, replaced
from .position import Setup
from .typed import listed

_SMALL_NUMBERS = ("no", "one", "two", "three", "four", "five")


class Who:
    """One or more players, of whom the reader may be one."""

    def __init__(self, setup: Setup, reader: int | None, *seats: int) -> None:
        self._starts_with_reader = reader in seats
        self._names = ["you"] * (reader in seats) + [setup.names[seat] for seat in seats if seat != reader]

    def __format__(self, spec: str) -> str:
        text, form = listed(self._names), spec.removeprefix("^")
        if form == "'s":
            text = "your" if self._starts_with_reader and len(self._names) == 1 else f"{text}'s"
        elif form:
            plural, singular = form.split("/")
            text += f" {plural if self._starts_with_reader or len(self._names) > 1 else singular}"
        return sentence_case(text) if spec.startswith("^") and self._starts_with_reader else text


class Named:
    """A card."""

    def __init__(self, card: Card) -> None:
        self._card = card

    def __format__(self, spec: str) -> str:
        name = "wild" if self._card == WILD else str(self._card)
        return f"{'an' if self._card in (8, 11) else 'a'} {name}" if spec == "a" else name


class Count:
    """A number of things. Small ones are words, so that they are not taken for cards."""

    def __init__(self, number: int) -> None:
        self._number = number

    def __format__(self, noun: str) -> str:
        number = _SMALL_NUMBERS[self._number] if self._number < len(_SMALL_NUMBERS) else str(self._number)
        return f"{number} {noun}{'' if self._number == 1 else 's'}" if noun else number


def sentence_case(text: str) -> str:
    return text[:1].upper() + text[1:]


def mid_sentence(text: str) -> str:
    return text[:1].lower() + text[1:]


def reader_for(setup: Setup, seat: int | None) -> int | None:
    """Who is spoken to. A seat called "You" always is, or there would be two of them."""
    return seat if setup.you is None else setup.you


@lru_cache(256)
def with_real_names(setup: Setup, reader: int | None) -> Setup:
    """A seat called "You" needs another name for anyone else who reads about it."""
    if setup.you is None or setup.you == reader:
        return setup
    spare = (f"Player {number}" for number in range(setup.you + 1, 99) if f"Player {number}" not in setup.names)
    return replace(setup, names=replaced(setup.names, setup.you, next(spare)))
