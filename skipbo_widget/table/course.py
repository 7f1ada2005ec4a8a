"""A course: its entries in chapters, and the map that shows how far one person has come."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from ..engine.game import Game, tree_of
from ..engine.rules import Rules
from ..engine.typed import quoted, unused
from ..lessons.catalog import (
    BUNDLED_COURSE,
    CHAPTERS,
    FIRST_GAME_AFTER,
    bundled_name,
    file_or_lesson,
    lesson,
    retold,
    title_of,
)
from ..lessons.identity import digest
from ..lessons.markdown import plain_line
from ..lessons.screens import Posed, screens_of
from ..work.handing_in import scope_of
from ..work.items import Items, KeptGame, Scope
from ..work.log import Work
from ..work.results import bookmark_key, has_finished, lesson_key, overall
from .keeper import Opening
from .openings import opening_for
from .protocol import CourseLinks, MapView, Stop
from .seats import Seats
from .words import say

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
    opening: Opening
    bundled: str | None = None

    @property
    def title(self) -> str:
        return title_of(self.bundled) if self.bundled else self.label if self.game else say("first-game")

    @property
    def chapter(self) -> str:
        return self.chapter_key and CHAPTERS(self.chapter_key)

    @cached_property
    def tasks(self) -> list[Posed]:
        """Those on the main line, which every learner meets."""
        if self.game is None:
            return []
        tree = tree_of(self.game)
        line = set(tree.main_line())
        return [posed for posed in screens_of(tree).posed.values() if posed.node in line]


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
        named = {tree_of(entry.game).language for entry in self.entries.values() if entry.game}
        return named.pop() if len(named) == 1 else ""

    def scope(self) -> Scope:
        return scope_of(self.title, (entry.game for entry in self.entries.values() if entry.game))

    def links(self, name: str) -> CourseLinks:
        names = list(self.entries)
        following = names[names.index(name) + 1 :]
        onward = following[0] if following else None
        return {"title": self.title, "next": {"name": onward, "title": self.entries[onward].title} if onward else None}


def syllabus(lessons: Source | Iterable[Source] | None, title: str | None, *, with_game: bool) -> Syllabus:
    """The bundled course, or a teacher's own lessons: files, names, games, or folders of files."""
    if not isinstance(title, str | None):
        raise TypeError(f"A title is text, not {quoted(repr(title))}.")
    entries: dict[str, CourseEntry] = {}
    if lessons is None:
        for name, (chapter, card) in BUNDLED_COURSE.items():
            entries[name] = _entry(lesson(name), name, chapter, card, name)
            if name == FIRST_GAME_AFTER and with_game:
                entries[FIRST_GAME] = CourseEntry("", chapter, "back", None, first_game()[0])
        return Syllabus(title, entries, is_bundled=True)
    for number, source in enumerate(_sources(lessons)):
        game = source if isinstance(source, Game) else file_or_lesson(source)
        label = plain_line(game.title) if isinstance(source, Game) else Path(source).stem
        entry = _entry(retold(game), label or f"{number + 1}", "", str(number % 12 + 1), bundled_name(game))
        entries[_free_name(label, entries)] = entry
    return Syllabus(title, entries)


def first_game() -> tuple[Opening, tuple[Game, Seats]]:
    return opening_for(rules=Rules(stock_size=5), tutor=True)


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
    return CourseEntry(plain_line(game.title) or label, chapter, card, game, opening_for(game)[0], bundled)


def tasks_in_words(solved: int | None, total: int) -> str:
    """`solved` is None for a lesson that has not been begun."""
    if not total:
        return say("stop-watch")
    noun = "task" if total == 1 else "tasks"
    return say(f"stop-{noun}" if solved is None else f"stop-solved-{noun}", solved=solved, total=total)


def lessons_in_words(done: int, total: int) -> str:
    return say("course-progress-one" if total == 1 else "course-progress", done=done, total=total)


def map_view(course: Syllabus, work: Work, items: Items) -> MapView:
    stops = [_stop(name, entry, work, items) for name, entry in course.entries.items()]
    lessons = [stop for stop in stops if course.entries[stop["name"]].game]
    done = sum(stop["state"] == "done" for stop in lessons)
    # On from where the person last was. When all has been seen to its end, back to a skipped task.
    times = [max(_times(entry, work, items), default=0) for entry in course.entries.values()]
    latest = times.index(max(times))
    if stops[latest] not in lessons and stops[latest]["state"] == "done":
        latest = 0  # the game may have been tried before the lessons that lead up to it
    waiting = [stop for stop in (*stops[latest:], *stops[:latest]) if stop["state"] in ("new", "begun")]
    following = next(iter(waiting or [stop for stop in lessons if stop["state"] == "ended"]), None)
    return {
        "kind": "map",
        "title": course.title,
        "progress": lessons_in_words(done, len(lessons)),
        "stops": stops,
        "next": following["name"] if following else "",
    }


def _games(entry: CourseEntry, items: Items) -> list[KeptGame]:
    slot = digest(entry.opening.arguments)
    return [item for item in items.values() if item["kind"] == "game" and item["slot"] == slot and not item["blank"]]


def _times(entry: CourseEntry, work: Work, items: Items) -> list[int]:
    """Of all that has been done about an entry."""
    if entry.game is None:
        return [game["at"] for game in _games(entry, items)]
    tree = tree_of(entry.game)
    logs = [work.on("", lesson_key(tree)), *(work.on(posed.id, posed.version) for posed in entry.tasks)]
    place = items.get(bookmark_key(tree))
    return [line["at"] for log in logs for line in log] + ([place["at"]] if place else [])


def _stop(name: str, entry: CourseEntry, work: Work, items: Items) -> Stop:
    begun, tasks = bool(_times(entry, work, items)), entry.tasks
    solved = sum(overall(work, posed).solved for posed in tasks)
    if entry.game is None:
        ended = any(game["scored"] for game in _games(entry, items))
    else:
        ended = has_finished(work, tree_of(entry.game))
    done = solved == len(tasks) if tasks else ended
    place = items.get(bookmark_key(tree_of(entry.game))) if entry.game else None
    came_back = place is not None and place["kind"] == "place" and not place["ended"]
    fresh = tasks_in_words(None, len(tasks)) if entry.game else say("stop-play")
    return {
        "name": name,
        "title": entry.title,
        "chapter": entry.chapter,
        "card": entry.card,
        "progress": progress_in_words(entry)[solved if tasks else done] if begun else fresh,
        "state": "done" if done else "ended" if ended and not came_back else "begun" if begun else "new",
    }


def progress_in_words(entry: CourseEntry) -> list[str]:
    """For an entry that is begun: by the number of tasks solved, or if it has none, before and after its end."""
    total = len(entry.tasks)
    if total:
        return [tasks_in_words(solved, total) for solved in range(total + 1)]
    return [say("stop-begun"), say("stop-watched" if entry.game else "stop-played")]
