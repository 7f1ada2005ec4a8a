"""Text as people type it: folding, cards, numbers, and suggestions for typos."""

from __future__ import annotations

import difflib
import re
import unicodedata
from collections.abc import Collection, Iterable

from .cards import TOP, WILD, Card
from .errors import NotationError

WILD_WORDS = r"wild ?cards?|wilds?|w|sb|skip[- ]?bo(?: card)?|joker|[*★☆]"
LIST_MARKER = re.compile(r"(?:[-*+•·◦▪–—]|\(?\d{1,6}[.)])\s+")
_PUNCTUATION = str.maketrans(
    dict.fromkeys("‘’‛ʼ´`", "'")
    | dict.fromkeys("“”„", '"')
    | dict.fromkeys("‐‑‒–—―−", "-")
    | dict.fromkeys("\u200b\ufeff\u00ad\u200e\u200f", "")
)
_SWITCH = dict.fromkeys(["yes", "true", "on"], True) | dict.fromkeys(["no", "false", "off"], False)


def plain(text: str) -> str:
    """The text with ordinary quotes, dashes and single spaces."""
    if not text.isascii() or "`" in text:
        text = unicodedata.normalize("NFKC", text.translate(_PUNCTUATION))
    return " ".join(text.split())


def folded(text: str) -> str:
    """A key under which spellings that a person would call the same compare equal."""
    return plain(text).casefold()


def quoted(text: object) -> str:
    """A user's text inside a message, cut short if it is long."""
    shown = str(text).strip()
    return f"“{shown if len(shown) <= 70 else shown[:67] + '…'}”"


def as_markdown(text: str) -> str:
    """Markdown that shows this text as it stands, whatever a player is called."""
    return re.sub(r"[\\`*_\[\]<>&~#|$]", r"\\\g<0>", text)


def unused(stem: str, taken: Iterable[str], joint: str = "-") -> str:
    """The stem, or the stem with a number, so that it differs from all those whatever the letter case.

    >>> unused("ana", ["Ana", "ana-2"])
    'ana-3'
    """
    used = set(map(folded, taken))
    names = (stem, *(f"{stem}{joint}{number}" for number in range(2, len(used) + 2)))
    return next(name for name in names if folded(name) not in used)


def listed(items: Iterable[object], conjunction: str = "and") -> str:
    """
    >>> listed("ABC", "or")
    'A, B or C'
    """
    *others, last = map(str, items)
    return f"{', '.join(others)} {conjunction} {last}" if others else last


def closest(word: str, choices: Iterable[str], cutoff: float = 0.6) -> str | None:
    by_key = {folded(choice): choice for choice in choices}
    matches = difflib.get_close_matches(folded(word[:80]), by_key, n=1, cutoff=cutoff)
    return by_key[matches[0]] if matches else None


def suggestion(word: str, choices: Collection[str]) -> str:
    """A sentence that names the nearest choice, or else all of them."""
    match = closest(word, choices)
    return f"Did you mean {quoted(match)}?" if match else f"Choose from {listed(choices, 'or')}."


def refuse_unknown_keywords(caller: str, given: Iterable[str], known: Collection[str]) -> None:
    for keyword in given:
        if keyword not in known:
            raise TypeError(f"{caller} has no option {quoted(keyword)}. {suggestion(keyword, known)}")


def read_card(word: str) -> Card:
    if re.fullmatch(WILD_WORDS, word, re.IGNORECASE):
        return WILD
    if re.fullmatch(r"[0-9]{1,2}", word) and 1 <= int(word) <= TOP:
        return int(word)
    raise NotationError(f"{quoted(word)} is not a card. Cards are 1 to 12, and W for a wild.")


def read_number(text: str, what: str, *, signed: bool = False) -> int:
    digits = plain(text)
    if not re.fullmatch(r"-?[0-9]{1,40}" if signed else r"[0-9]{1,40}", digits):
        raise NotationError(f"{what} must be a whole number, such as 7, not {quoted(text)}.")
    return int(digits)


def read_switch(text: str, what: str) -> bool:
    if folded(text) not in _SWITCH:
        raise NotationError(f"{what} must be yes or no, not {quoted(text)}.")
    return _SWITCH[folded(text)]


def numbered_lines(text: str, first_line: int = 1) -> list[tuple[int, str]]:
    """The lines that hold anything, with their numbers."""
    lines = enumerate(re.split(r"\r\n|\r|\n", text), first_line)
    return [(number, line) for number, line in lines if plain(line)]


def unmarked(line: str) -> str:
    """The line without its indent and list marker."""
    line = line.strip().lstrip("\ufeff")
    marker = LIST_MARKER.match(line)
    return line[marker.end() :] if marker else line


def protected(line: str) -> str:
    """The line as `unmarked` gives it back whole, even if a name makes it start like a list item or a quote."""
    return f"- {line}" if LIST_MARKER.match(f"{line} ") or line.startswith(">") else line
