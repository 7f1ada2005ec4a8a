"""Save, and Discard."""

from __future__ import annotations

import re
from pathlib import Path
from typing import Protocol

from ...engine.errors import NotationError
from ...engine.game import Game, OwnFile, copy_of
from ...lessons.markdown import plain_line
from ..commands import RefusedError, UnconfirmedError, command
from ..kinds import kind_of
from ..protocol import Unsaved
from ..session import Session
from ..words import say
from .folder_saver import name_in_folder

MAX_OFFERED_NAME_LENGTH = 60


class Saver(Protocol):
    def save(self, game: Game, name: str, *, sure: bool) -> tuple[OwnFile | None, str]:
        """Return the file, unless it went to the browser, and a sentence about it. Raises RefusedError."""


class Saving:
    def __init__(self, session: Session, saver: Saver) -> None:
        self._stack = session.stack
        self._documents = session.documents
        self._saver = saver

    def unsaved(self) -> Unsaved | None:
        """Return the sign for unsaved changes. A game with no file has nothing to differ from."""
        document = self._stack.layers[-1].document if self._stack.layers else None
        if document is None:
            return None
        file = document.file
        if (file is None and kind_of(document.game).is_played) or not document.is_unsaved:
            return None
        text = say("unsaved-file", file=Path(file.path).name) if file else say("unsaved")
        return Unsaved(text=text, file=name_in_folder(file))

    def offered_name(self) -> str:
        """Return the name that Save offers: the document's file, or else one made of its title."""
        document = self._stack.document
        if document is None:
            return ""
        words = re.findall(r"\w+", plain_line(document.game.title).lower())
        stem = "-".join(words)[:MAX_OFFERED_NAME_LENGTH]
        return name_in_folder(document.file) or (stem and f"{stem}.md")

    def other_choice(self) -> str:
        """Return the label of what can be saved in the place of the document, if there is anything."""
        document = self._stack.document
        if document is None:
            return ""
        top = self._stack.layers[-1]
        if top.is_apart and top.document is None:
            return say(f"save-{top.activity.genre}")
        return say("save-as-lesson") if kind_of(document.game).is_played else ""

    @command("save", late="obey")
    def save(self, name: str, other: bool, sure: bool) -> str:
        if not self._stack.layers:
            raise RefusedError(say("not-here"))
        document = self._stack.document
        if other or document is None:
            _, notice = self._saver.save(copy_of(self._stack.shown.board.game, "lesson"), name, sure=sure)
            return notice
        file, notice = self._saver.save(document.game, name, sure=sure)
        if file:
            document.move_to_file(file)
        else:  # a download
            document.mark_saved()
        return notice

    @command("discard", late="obey")
    def discard(self, sure: bool) -> None:
        document = self._stack.document
        if document is None or self.unsaved() is None:
            raise RefusedError(say("nothing-to-discard"))
        if not sure:
            raise UnconfirmedError(say("ask-discard"), say("discard"))
        try:
            self._documents.discard(document)
        except (OSError, NotationError) as error:
            raise RefusedError(say("not-discarded", error=error)) from None
