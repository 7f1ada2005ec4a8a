"""A course's entries, in chapters: the bundled ones, or a teacher's own."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from ..engine.game import Game, copy_of, tree_of
from ..engine.grammar import Words
from ..engine.typed import quoted, unused
from .bundle import bundled_lessons
from .catalog import CHAPTERS, FIRST_GAME_AFTER, bundled_name, file_or_lesson, lesson, retold, title_of
from .markdown import plain_line
from .screens import Posed, screens_of

say = Words(
    "course", {"course-title": "Learn Skip-Bo", "course-own-title": "Skip-Bo lessons", "first-game": "Your first game"}
)
Source = str | os.PathLike[str] | Game
MAX_LESSONS = 200
FIRST_GAME = "first-game"


@dataclass
class CourseEntry:
    """`game` is None for the game against a bot, which counts for nothing."""

    label: str
    chapter_key: str
    card: str
    game: Game | None
    bundled: str | None = None

    @property
    def title(self) -> str:
        return title_of(self.bundled) if self.bundled else self.label if self.game else say("first-game")

    @property
    def chapter(self) -> str:
        return self.chapter_key and CHAPTERS(self.chapter_key)

    @cached_property
    def tasks(self) -> list[Posed]:
        return screens_of(tree_of(self.game)).graded if self.game else []


@dataclass
class Syllabus:
    own_title: str | None
    entries: dict[str, CourseEntry]
    is_bundled: bool = False

    @property
    def title(self) -> str:
        usual = "course-title" if self.is_bundled else "course-own-title"
        return say(usual) if self.own_title is None else self.own_title

    @property
    def language(self) -> str:
        """The one that all its lessons name, if there is one."""
        named = {tree_of(game).language for game in self.lessons}
        return named.pop() if len(named) == 1 else ""

    @property
    def lessons(self) -> list[Game]:
        return [entry.game for entry in self.entries.values() if entry.game]


def syllabus(lessons: Source | Iterable[Source] | None, title: str | None, *, with_game: bool) -> Syllabus:
    """The bundled course, or a teacher's own lessons: files, names, games, or folders of files."""
    if not isinstance(title, str | None):
        raise TypeError(f"A title is text, not {quoted(repr(title))}.")
    entries: dict[str, CourseEntry] = {}
    if lessons is None:
        for name, bundled in bundled_lessons().items():
            entries[name] = _entry(lesson(name), name, bundled.chapter, bundled.card, name)
            if name == FIRST_GAME_AFTER and with_game:
                entries[FIRST_GAME] = CourseEntry("", bundled.chapter, "back", None)
        return Syllabus(title, entries, is_bundled=True)
    for number, source in enumerate(_sources(lessons)):
        game = copy_of(source) if isinstance(source, Game) else file_or_lesson(source)
        if game.kind == "demo":  # which has no way back to a map
            game.kind = "lesson"
        label = plain_line(game.title) if isinstance(source, Game) else Path(source).stem
        entry = _entry(retold(game), label or f"{number + 1}", "", str(number % 12 + 1), bundled_name(game))
        entries[_free_name(label, entries)] = entry
    return Syllabus(title, entries)


def _sources(lessons: Source | Iterable[Source]) -> list[Source]:
    single = isinstance(lessons, str | os.PathLike | Game) or not isinstance(lessons, Iterable)
    sources: list[Source] = []
    for source in [lessons] if single else lessons:  # type: ignore[union-attr]
        if not isinstance(source, str | os.PathLike | Game):
            raise TypeError(f"A lesson is a file, a folder, a bundled name or a Game, not {quoted(repr(source))}.")
        if isinstance(source, Game) or not Path(source).expanduser().is_dir():
            sources.append(source)
        elif files := _lessons_in(Path(source).expanduser()):
            sources += files
        else:
            raise ValueError(f"The folder {quoted(source)} holds no lesson. A lesson's name ends in “.md”.")
    if not 1 <= len(sources) <= MAX_LESSONS:
        raise ValueError(f"A course has 1 to {MAX_LESSONS} lessons, not {len(sources)}.")
    return sources


def _lessons_in(folder: Path) -> list[Path]:
    """By name, with week2 before week10. A README is about the folder, and is no lesson."""
    paths = (path for path in folder.iterdir() if path.suffix.lower() == ".md" and path.is_file())
    lessons = (path for path in paths if not path.name.startswith(".") and path.stem.lower() != "readme")
    return sorted(lessons, key=lambda path: re.sub("[0-9]+", lambda digits: digits[0].zfill(9), path.name.casefold()))


def _free_name(label: str, taken: Iterable[str]) -> str:
    """One that differs on any file system, and that needs no escaping in a link."""
    return unused(re.sub(r"[^a-z0-9]+", "-", label.lower()).strip("-")[:60] or "lesson", ["index", *taken])


def _entry(game: Game, label: str, chapter: str, card: str, bundled: str | None) -> CourseEntry:
    return CourseEntry(plain_line(game.title) or label, chapter, card, game, bundled)
