"""The language that is spoken, and its catalogue. docs/languages.md explains the templates."""

from __future__ import annotations

import gettext
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, lru_cache, wraps
from pathlib import Path
from typing import ParamSpec, TypeVar

from .typed import listed, quoted

ENGLISH, DOMAIN = "en", "skipbo"
LOCALES = Path(__file__).parent.parent / "locales"
_default = ENGLISH
_spoken: ContextVar[str | None] = ContextVar("language", default=None)
Arguments = ParamSpec("Arguments")
Answer = TypeVar("Answer")


def languages() -> list[str]:
    return [ENGLISH, *sorted(path.parent.parent.name for path in LOCALES.glob(f"*/LC_MESSAGES/{DOMAIN}.mo"))]


def checked(language: object) -> str:
    if language != ENGLISH and language not in languages():
        raise ValueError(f"There is no language {quoted(language)}. Choose {listed(map(quoted, languages()), 'or')}.")
    return str(language)


def set_language(language: str) -> None:
    """The language of all that is said from now on, unless a table or a lesson has its own. It starts as "en"."""
    global _default
    _default = checked(language)


def current() -> str:
    return _spoken.get() or _default


def unless_english() -> str:
    """For a game's `language`. An English file names none."""
    return "" if current() == ENGLISH else current()


@contextmanager
def speaking(language: str | None) -> Iterator[None]:
    """None leaves the language as it is."""
    token = _spoken.set(current() if language is None else language)
    try:
        yield
    finally:
        _spoken.reset(token)


def chosen(language: str | None, *others: str) -> str:
    """What a user asked for, or else the first of the others that is set, or else the current one."""
    return checked(language) if language is not None else next(filter(None, others), current())


@cache
def _catalogue(language: str) -> gettext.GNUTranslations:
    with (LOCALES / language / "LC_MESSAGES" / f"{DOMAIN}.mo").open("rb") as file:
        return gettext.GNUTranslations(file)


def translated(context: str, english: str) -> str:
    language = current()
    return english if language == ENGLISH or not english else _catalogue(language).pgettext(context, english)


def plural_form(number: int) -> int:
    """Which of the language's forms goes with a number, counting from 0."""
    language = current()
    return int(number != 1 if language == ENGLISH else vars(_catalogue(language))["plural"](number))


def cached_by_language(size: int) -> Callable[[Callable[Arguments, Answer]], Callable[Arguments, Answer]]:
    """`lru_cache`, for a function whose answer holds words."""

    def decorate(function: Callable[Arguments, Answer]) -> Callable[Arguments, Answer]:
        cached = lru_cache(size)(lambda _language, *given, **named: function(*given, **named))
        return wraps(function)(lambda *given, **named: cached(current(), *given, **named))

    return decorate
