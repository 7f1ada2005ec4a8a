"""The Python side of a live page. Under Pyodide, js/src/worker.ts calls it."""

from __future__ import annotations

import json

from ..engine.game import Game
from ..lessons.reader import loads
from ..table.board import Json
from ..table.controller import Controller
from ..table.seating import bots_of, new_match
from ..table.session import Session


class PageTable:
    """`text` is a lesson or a saved game. Without one, a new match is dealt."""

    def __init__(self, text: str) -> None:
        game = loads(text) if text else None
        session = Session(game, bots_of(game, None)) if game else Session(*new_match(None, None, None, None))
        self.controller = Controller(session, self._download)
        self._file: Json | None = None

    def handle(self, command: str) -> str:
        self._file, fields = None, json.loads(command)
        try:
            frame = self.controller.handle(fields)
        except Exception as error:
            frame = self.controller.failure(error, fields)
        return json.dumps({"frame": frame, "file": self._file})

    def _download(self, game: Game, name: str, _replace: bool) -> str:
        name = name.strip() or "my-game"
        self._file = {"name": name if name.lower().endswith(".md") else f"{name}.md", "text": game.dumps()}
        return "Your browser is saving the file with its downloads, unless this page is not allowed to."
