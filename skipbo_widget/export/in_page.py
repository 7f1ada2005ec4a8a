"""The Python side of a live page. Under Pyodide, js/src/worker.ts calls it."""

from __future__ import annotations

import json

from ..engine.game import Game
from ..engine.language import speaking
from ..lessons.reader import restore
from ..table.controller import Controller
from ..table.course import first_game
from ..table.labels import speech
from ..table.openings import opening_for
from ..table.protocol import Download
from ..table.room import Room
from ..table.saving import file_name
from ..table.words import say
from ..work.items import Changes, Item, Items, with_changes
from ..work.shapes import fits
from .shapes import PageAnswer


class _Browser:
    """The page's storage and its downloads. What is meant for them goes out with the next answer."""

    def __init__(self, items: Items) -> None:
        self.items = items
        self.changes: Changes = {}
        self.cleared = False
        self.file: Download | None = None

    def exchange(self, changes: Changes) -> Items:
        self.changes |= changes
        self.items = with_changes(self.items, changes)
        return self.items

    def clear(self) -> None:
        self.items, self.changes, self.cleared = {}, {}, True

    def save(self, game: Game, name: str, *, sure: bool) -> tuple[str, str]:
        self.file = {"name": file_name(name.strip() or "my-game"), "text": game.dumps()}
        return self.file["name"], say("downloading")


class PageTable:
    """`text` is JSON for a game and its pictures. Without it, a match is dealt: with `gentle`, the course's first."""

    def __init__(
        self, text: str, gentle: bool = False, stored: str = "{}", scope: str = "null", language: str | None = None
    ) -> None:
        items = {key: item for key, item in json.loads(stored).items() if fits(item, Item)}
        self._browser = _Browser(items)
        with speaking(language):
            self._room = Room(self._browser, self._browser, keeps=True)
        self._room.recall_language()
        with speaking(self._room.language):
            self._speech = speech()
            self._room.site = json.loads(scope)
            self._room.lay(*(first_game() if gentle else opening_for(_game(text) if text else None)))
        self.controller = Controller(self._room)

    def handle(self, text: str) -> str:
        browser, message = self._browser, json.loads(text)
        try:
            frame = self.controller.handle(message)
            # A reload may come at any moment, and nobody waits for a worker that is between two clicks.
            if not browser.cleared:
                self._room.sync()
        except Exception as error:
            frame = self.controller.failure(error, message)
        if self._speech["language"] != self._room.language:
            with speaking(self._room.language):
                self._speech = speech()
        answer = PageAnswer(
            frame=frame, changes=browser.changes, cleared=browser.cleared, file=browser.file, speech=self._speech
        )
        browser.changes, browser.cleared, browser.file = {}, False, None
        return json.dumps(answer)


def _game(packed: str) -> Game:
    text, pictures = json.loads(packed)
    return restore(text, map(tuple, pictures))
