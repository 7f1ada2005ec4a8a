"""The files of the bundled lessons. Each says in its front matter where it stands on the course's map."""

from __future__ import annotations

from functools import cache
from importlib.resources import files
from typing import NamedTuple


class Bundled(NamedTuple):
    """The map is sorted by `place`, and shows the `card`. A lesson that teaches a principle is a theme of puzzles."""

    place: int
    chapter: str
    card: str
    is_principle: bool
    markdown: str


@cache
def bundled_lessons() -> dict[str, Bundled]:
    """Return each lesson by its name, in the order of the map."""
    found = {}
    for file in (files(__package__) / "bundled").iterdir():
        if file.name.endswith(".md"):
            found[file.name.removesuffix(".md")] = _read(file.read_text("utf-8"))
    return dict(sorted(found.items(), key=lambda pair: pair[1].place))


def themes() -> list[str]:
    """Return the names of the lessons that teach a principle."""
    return [name for name, lesson in bundled_lessons().items() if lesson.is_principle]


def _read(text: str) -> Bundled:
    _, front_matter, markdown = text.split("---\n", 2)
    keys = dict(line.split(": ") for line in front_matter.splitlines())
    return Bundled(int(keys["place"]), keys["chapter"], keys["card"], "principle" in keys, markdown.lstrip())
