"""A made-up language with no ASCII letter, 40% longer than English. English that shows has missed the catalogue."""

import re
import string
from functools import cache
from weakref import WeakSet

from babel.messages import Catalog

from scripts.catalogues import compiled, english
from skipbo_widget.engine.grammar import FORM_MARK

_LETTERS = str.maketrans(string.ascii_letters, "áƀçďéƒğĥíĵķĺɱñóƥʠŕšţúʋŵẋýžÁƁÇĎÉƑĞĤÍĴĶĹṀÑÓƤɊŔŠŢÚṼŴẊÝŽ")
_FIXED = re.compile(r"(\{\{\w+\}\}|\{[^{}]*\}|\]\([^)]*\)|</?\w+>|\$\$.*\$\$)")
# Players' names, the piles' letters, and the game's own name.
_NOT_ENGLISH = re.compile(r"\b(?:Ana|Ben|Cara|Dev|Eli|Fay|Skip-Bo|English|Deutsch|Español|[A-DW])\b")


def _longer(word):
    letters = word[0].translate(_LETTERS)
    return letters + letters[-1] * round(0.4 * (len(letters) + 1))


def _slot(part):
    """English forms such as `{who:draw/draws}` would bring English words back."""
    return re.sub(r"^\{(\w+):(\^?)[^,]*\}$", r"{\1:\2}", part)


def _pseudo(text):
    parts = _FIXED.split(text.partition(FORM_MARK)[0])
    return "".join(_slot(part) if at % 2 else re.sub("[A-Za-z]+", _longer, part) for at, part in enumerate(parts))


@cache
def _catalogue():
    catalogue = Catalog("en", fuzzy=False)
    for context, text in english():
        catalogue.add(text, _pseudo(text), context=context)
    return compiled(catalogue)


def install(folder, monkeypatch):
    """Gives its code. It is a new catalogue file, and nothing else."""
    (folder / "xx/LC_MESSAGES").mkdir(parents=True)
    (folder / "xx/LC_MESSAGES/skipbo.mo").write_bytes(_catalogue())
    monkeypatch.setattr("skipbo_widget.engine.language.LOCALES", folder)
    monkeypatch.setattr("skipbo_widget.widget._WIDGETS", WeakSet())  # so that no later Forget reaches its tables
    return "xx"


def english_in(text):
    words = _NOT_ENGLISH.sub("", re.sub("<math.*?</math>|<[^>]*>|&#?\\w+;|\\{place\\}", " ", text, flags=re.DOTALL))
    return set(re.findall("[A-Za-z]{2,}", words))
