"""Sentences from templates, and the things that fill their slots.

In English, `{who}` is "you" or "Ben", `{who:'s}` "your" or "Ben's", and `{who:draw/draws}` "you draw" or "Ben draws".
`{card}` is "7" or "wild", and `{card:a}` "an 8". `{count:card}` is "one card" or "24 cards". A leading `^` starts a
sentence. Other languages spell their forms out, as docs/languages.md explains.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from string import Formatter
from typing import Any, ClassVar

from .cards import WILD, Card, replaced
from .language import ENGLISH, cached_by_language, current, plural_form, translated
from .position import DEFAULT_NAMES, Setup

FORM_MARK = " ¦"


class Words:
    """English templates by key. Calling it gives a sentence in the language that is spoken."""

    ALL: ClassVar[dict[str, Words]] = {}

    def __init__(self, name: str, english: Mapping[str, str]) -> None:
        self.name, self.english = name, english
        self.ALL[name] = self

    def template(self, key: str) -> str:
        return translated(f"{self.name}.{key}", self.english[key])

    def __call__(self, key: str, /, **slots: object) -> str:
        return fill(self.template(key).partition(FORM_MARK)[0], slots)

    def phrase(self, key: str, /, **slots: object) -> Phrase:
        return Phrase(self.template(key), slots)


class Phrase:
    """Part of a sentence. It takes the form that its slot asks for, such as a German case."""

    def __init__(self, template: str, slots: Mapping[str, object]) -> None:
        self._template, self._slots = template, slots

    def __format__(self, spec: str) -> str:
        plain, *others = self._template.split(FORM_MARK)
        label = f"{spec.removeprefix('^')}: "
        template = next((other.removeprefix(label) for other in others if other.startswith(label)), plain)
        if spec.startswith("^"):
            template = re.sub(r"^\{(\w+):?", r"{\1:^", sentence_case(template))
        return fill(template, self._slots)

    def __str__(self) -> str:
        return format(self)


class _Translations(Formatter):
    """A translator may ask for forms where English needs none, and so passes plain numbers and texts."""

    def format_field(self, value: Any, spec: str) -> Any:
        if spec == ",":
            # A thin space groups digits in any language, where a comma or a point may be its decimal mark.
            return format(value, ",").replace(",", "\u202f")
        if isinstance(value, int) and spec.strip("^"):
            return _by_number(spec, value, str(value)) if "|" in spec else format(Named(value), spec)
        if isinstance(value, int | str) and spec.startswith("^"):
            return sentence_case(str(value))
        return format(value, "" if isinstance(value, str) else spec)


def fill(template: str, slots: Mapping[str, object]) -> str:
    return template.format_map(slots) if current() == ENGLISH else _Translations().vformat(template, (), slots)


def _choose(spec: str, index: int, text: str) -> str:
    """One of the forms between bars, with the text for its star. The last form does for any that are left out."""
    forms = spec.removeprefix("^").split("|")
    form = forms[min(index, len(forms) - 1)]
    return (sentence_case(form) if spec.startswith("^") else form).replace("*", text)


def _by_number(spec: str, number: int, text: str) -> str:
    words = _choose(spec, plural_form(number), text)
    return sentence_case(words) if spec.startswith("^") else words


grammar = Words(
    "grammar",
    {
        "language": "English",
        "you": "you",
        "seat-you": "You",
        "player": "Player {number}",
        "and": "{first} and {last}",
        "or": "{first} or {last}",
        "number": "{number} ¦the: the {number} ¦a: a {number}",
        "number-8-11": "{number} ¦the: the {number} ¦a: an {number}",
        "wild": "wild ¦the: the wild ¦a: a wild",
        "small-numbers": "no, one, two, three, four, five",
        "decimal-mark": ".",
        "percent": "{whole}.{tenths}%",
    },
)


class Listed:
    """Each item takes the form that the slot asks for."""

    def __init__(self, items: Iterable[object], conjunction: str = "and") -> None:
        self._items, self._conjunction = list(items), conjunction

    def __format__(self, spec: str) -> str:
        specs = [spec, *[spec.removeprefix("^")] * len(self._items)]
        *others, last = map(_Translations().format_field, self._items, specs)
        return grammar(self._conjunction, first=", ".join(others), last=last) if others else last

    def __str__(self) -> str:
        return format(self)


class Who:
    """One or more players, of whom the reader may be one."""

    def __init__(self, setup: Setup, reader: int | None, *seats: int) -> None:
        self._players = setup.names, reader, seats

    def __format__(self, spec: str) -> str:
        return _players_in_words(*self._players, spec)


@cached_by_language(256)
def _players_in_words(names: tuple[str, ...], reader: int | None, seats: tuple[int, ...], spec: str) -> str:
    you = grammar("seat-you") if current() != ENGLISH else None  # as a German teacher calls a player “Du”
    others = [names[seat] for seat in seats if seat != reader and names[seat] != you]
    has_reader, is_one, form = len(others) < len(seats), len(seats) == 1, spec.removeprefix("^")
    text = str(Listed([grammar("you"), *others] if has_reader else others))
    if "|" in form:
        text = _choose(spec, int(not has_reader) if is_one else 2 + has_reader, text)
    elif form == "'s":
        text = "your" if has_reader and is_one else f"{text}'s"
    elif form:
        plural, singular = form.split("/")
        text += f" {singular if is_one and not has_reader else plural}"
    return sentence_case(text) if spec.startswith("^") and has_reader else text


class Named:
    """A card."""

    def __init__(self, card: Card) -> None:
        self._card = card

    def __format__(self, spec: str) -> str:
        return _card_in_words(self._card, spec)


@cached_by_language(256)
def _card_in_words(card: Card, form: str) -> str:
    key = "wild" if card == WILD else "number-8-11" if card in (8, 11) else "number"
    return format(grammar.phrase(key, number=int(card)), form)


class Count:
    """A number of things. Small ones are words, so that they are not taken for cards."""

    def __init__(self, number: int) -> None:
        self._number = number

    def __format__(self, noun: str) -> str:
        small = grammar("small-numbers").split(", ")
        number = small[self._number] if self._number < len(small) else str(self._number)
        if "|" in noun:
            return _by_number(noun, self._number, number)
        return f"{number} {noun}{'' if self._number == 1 else 's'}" if noun else number


def decimal_mark() -> str:
    return grammar("decimal-mark")


def in_tenths(number: float) -> str:
    return f"{number:.1f}".replace(".", decimal_mark())


def sentence_case(text: str) -> str:
    return text[:1].upper() + text[1:]


def mid_sentence(text: str) -> str:
    return text[:1].lower() + text[1:]


def shown_name(name: str) -> str:
    """In files and in Python, the reader's seat is "You" in every language."""
    return grammar("seat-you") if name == DEFAULT_NAMES[0] else name


def reader_for(setup: Setup, seat: int | None) -> int | None:
    """Who is spoken to. A seat called "You" always is, or there would be two of them."""
    return seat if setup.you is None else setup.you


@cached_by_language(256)
def with_real_names(setup: Setup, reader: int | None) -> Setup:
    """A seat called "You" needs another name for anyone else who reads about it."""
    if setup.you is None or setup.you == reader:
        return setup
    spare = (grammar("player", number=number) for number in range(setup.you + 1, 99))
    name = next(name for name in spare if name not in setup.names)
    return replace(setup, names=replaced(setup.names, setup.you, name))
