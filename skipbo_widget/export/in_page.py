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
from ..table.keeping.folder_saver import file_name
from ..table.keeping.forgetting import Forgetting
from ..table.openings import opening_for
from ..table.protocol import Download
from ..table.session import Session
from ..table.words import say
from ..work import format_1
from ..work.items import PERSON_KEY, Items, new_key
from ..work.keeper import Keeper
from ..work.shelf import Shelf
from ..work.stored import file_text, is_item, line_for
from .shapes import PageAnswer, Storage


class _Browser(Shelf):
    """One person's part of the page's storage, and its downloads. What is meant for them goes out with an answer."""

    def __init__(self, storage: Storage) -> None:
        super().__init__()
        self.file: Download | None = None
        self.work.merge({key: item for key, item in storage["items"].items() if is_item(item)})
        upgraded, self.upgraded = format_1.upgraded_storage(storage["earlier"])
        self.work.put(upgraded)
        self.dropped: list[str] = []
        self.is_cleared = False

    def take_changes(self) -> Items:
        """Give the items that the page has not been told of."""
        changes = {key: self.work.items[key] for key in self.work.unwritten}
        self.work.unwritten.clear()
        return changes

    def begin_with(self, items: Items) -> None:
        self.dropped = [key for key in self.work.items if key not in items]
        self.is_cleared = items.keys() <= {PERSON_KEY}
        super().begin_with(items)

    def copy_aside(self) -> str:
        lines = (line_for(key, item) for key, item in self.work.items.items())
        name = f"skipbo-work until {self.work.today()}.json"
        self.file = {"name": name, "text": file_text(new_key(), "", lines)}
        return say("downloading")

    def save(self, game: Game, name: str, *, sure: bool) -> tuple[None, str]:
        self.file = {"name": file_name(name.strip() or "my-game"), "text": game.dumps()}
        return None, f"{say('downloading')} {pictures_left(tree_of(game), '/downloads')}".strip()


class PageTable:
    """`text` is JSON for a game and its pictures, and `course` for a course. With neither, a match is dealt.

    `stored` is JSON for the `Storage` of the person who is playing.
    """

    def __init__(self, text: str, course: str = "", stored: str = "", language: str | None = None) -> None:
        self._browser = _Browser(json.loads(stored) if stored else Storage(items={}, earlier={}))
        with speaking(language):
            self._session = Session(Keeper(self._browser, keeps=True), _course(course) if course else None)
        with speaking(self._session.language.code):
            self._speech = speech()
            if not course:
                self._session.documents.lay(opening_for(self._browser, _game(text) if text else None))
        self.controller = Controller(self._session, self._browser, Forgetting(self._session, None))

    def handle(self, text: str) -> str:
        """Carry out a message from the page, and return a `PageAnswer`. Both are JSON."""
        browser = self._browser
        message = json.loads(text)
        try:
            frame = self.controller.handle(message)
            # A reload may come at any moment, and nobody waits for a worker that is between two clicks.
            self._session.sync()
        except Exception as error:
            frame = self.controller.failure(error, message)
        if self._speech["language"] != self._session.language.code:
            with speaking(self._session.language.code):
                self._speech = speech()
        answer = PageAnswer(
            frame=frame,
            changes=browser.take_changes(),
            dropped=browser.dropped,
            upgraded=browser.upgraded,
            isCleared=browser.is_cleared,
            file=browser.file,
            speech=self._speech,
        )
        browser.dropped = []
        browser.upgraded = []
        browser.is_cleared = False
        browser.file = None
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
