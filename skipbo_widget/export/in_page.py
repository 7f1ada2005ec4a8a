"""The Python side of a live page. Under Pyodide, js/src/worker.ts calls it."""

from __future__ import annotations

import json

from ..engine.game import Game, tree_of
from ..engine.language import speaking
from ..lessons.reader import restore
from ..lessons.references import pictures_left
from ..lessons.syllabus import CourseEntry, Syllabus, syllabus
from ..page.labels import speech
from ..table.controller import Controller
from ..table.keeping import Keeping
from ..table.openings import opening_for
from ..table.protocol import Download
from ..table.saving import file_name
from ..table.table import Table
from ..table.words import say
from ..work.items import Item, Items
from ..work.keeper import Keeper
from ..work.shapes import fits
from ..work.shelf import Shelf
from .shapes import PageAnswer


class _Browser(Shelf):
    """The page's storage and its downloads. What is meant for them goes out with the next answer."""

    def __init__(self, items: Items) -> None:
        super().__init__()
        self.put(items)
        self.stored = dict(items)
        self.cleared = False
        self.file: Download | None = None

    def take_changes(self) -> Items:
        changes = {key: item for key, item in self.items.items() if self.stored.get(key) != item}
        self.stored |= changes
        return changes

    def forget(self) -> None:
        super().forget()
        self.stored, self.cleared = dict(self.items), True  # the storage is emptied, so it needs no mark

    def save(self, game: Game, name: str, *, sure: bool) -> tuple[None, str]:
        self.file = {"name": file_name(name.strip() or "my-game"), "text": game.dumps()}
        return None, f"{say('downloading')} {pictures_left(tree_of(game), '/downloads')}".strip()


class PageTable:
    """`text` is JSON for a game and its pictures, and `course` for a course. With neither, a match is dealt."""

    def __init__(self, text: str, course: str = "", stored: str = "{}", language: str | None = None) -> None:
        items = {key: item for key, item in json.loads(stored).items() if fits(item, Item)}
        self._browser = browser = _Browser(items)
        with speaking(language):
            self._table = Table(Keeper(browser, keeps=True), _course(course) if course else None)
        self._table.recall_language()
        with speaking(self._table.language):
            self._speech = speech()
            if not course:
                self._table.lay(opening_for(browser, _game(text) if text else None))
        self.controller = Controller(Keeping(self._table, browser))

    def handle(self, text: str) -> str:
        browser, message = self._browser, json.loads(text)
        try:
            frame = self.controller.handle(message)
            # A reload may come at any moment, and nobody waits for a worker that is between two clicks.
            if not browser.cleared:
                self._table.sync()
        except Exception as error:
            frame = self.controller.failure(error, message)
        if self._speech["language"] != self._table.language:
            with speaking(self._table.language):
                self._speech = speech()
        answer = PageAnswer(
            frame=frame, changes=browser.take_changes(), cleared=browser.cleared, file=browser.file, speech=self._speech
        )
        browser.cleared, browser.file = False, None
        return json.dumps(answer)


def packed_game(game: Game) -> str:
    return json.dumps([game.dumps(), tree_of(game).references.pictures])


def packed_course(course: Syllabus) -> str:
    """The bundled lessons are in the page's Python already."""
    own = () if course.is_bundled else course.entries.items()
    entries = [[name, each.label, each.card, each.bundled, packed_game(each.game)] for name, each in own if each.game]
    return json.dumps([course.own_title, entries])


def _course(packed: str) -> Syllabus:
    title, own = json.loads(packed)
    entries = {name: CourseEntry(label, "", card, _game(game), bundled) for name, label, card, bundled, game in own}
    return Syllabus(title, entries) if entries else syllabus(None, title, with_game=True)


def _game(packed: str) -> Game:
    text, pictures = json.loads(packed)
    return restore(text, map(tuple, pictures))
