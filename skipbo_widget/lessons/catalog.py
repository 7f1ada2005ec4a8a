"""The lessons that come with the package."""

from __future__ import annotations

import os
from functools import cache
from importlib.resources import files
from itertools import pairwise
from pathlib import Path

from ..engine.game import Game
from ..engine.typed import quoted, suggestion
from .reader import load, loads

_RULES, _WELL, _MORE = "The rules", "Playing well", "Whole games, partners and house rules"
# In the order of the map: each lesson's chapter, and the card that stands for it.
BUNDLED_COURSE = {
    "first-turn": (_RULES, "1"),
    "building-piles": (_RULES, "2"),
    "discards": (_RULES, "3"),
    "wilds": (_RULES, "W"),
    "empty-hand": (_RULES, "5"),
    "full-piles": (_RULES, "12"),
    "winning": (_RULES, "9"),
    "bridges": (_WELL, "6"),
    "tidy-discards": (_WELL, "7"),
    "saving-wilds": (_WELL, "W"),
    "blocking": (_WELL, "10"),
    "counting-cards": (_WELL, "4"),
    "short-game": (_MORE, "8"),
    "partners": (_MORE, "2"),
    "partners-game": (_MORE, "11"),
    "house-rules": (_MORE, "3"),
}
FIRST_GAME_AFTER = "winning"


@cache
def _texts() -> dict[str, str]:
    """File names start with a number, which orders the lessons and is no part of the lesson's name."""
    entries = sorted((files(__package__) / "bundled").iterdir(), key=lambda entry: entry.name)
    return {entry.name[3:-3]: entry.read_text("utf-8") for entry in entries if entry.name.endswith(".md")}


def lesson_names() -> list[str]:
    """The bundled lessons: the rules, playing well, whole games, and counting cards."""
    return list(_texts())


def lesson(name: str) -> Game:
    """A fresh copy of a bundled lesson."""
    texts = _texts()
    if name not in texts:
        raise ValueError(f"There is no lesson called {quoted(name)}. {suggestion(str(name), texts)}")
    return loads(texts[name])


def title_of(name: str) -> str:
    return _texts()[name].partition("\n")[0].removeprefix("# ")


def title_after(title: str) -> str | None:
    """The title of the lesson that follows a bundled one on the map."""
    return dict(pairwise(map(title_of, BUNDLED_COURSE))).get(title)


def file_or_lesson(name: str | os.PathLike[str]) -> Game:
    """The file of that name if there is one, or else the bundled lesson."""
    path = Path(name)
    if path.is_file() or path.suffix or len(path.parts) != 1:
        return load(path)
    try:
        return lesson(str(name))
    except ValueError as error:
        advice = f"Did you mean {quoted(f'{name}.md')}?" if Path(f"{name}.md").is_file() else error
        raise ValueError(f"There is no file called {quoted(name)}. {advice}") from None
