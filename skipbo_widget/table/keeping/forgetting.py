"""Forget everything, and Make room."""

from __future__ import annotations

from ...engine.typed import quoted
from ...work.items import PERSON_KEY, Items
from ...work.room import without_older_play
from ...work.shelf import CannotKeepError, Shelf
from ..commands import RefusedError, UnconfirmedError, command
from ..session import Session
from ..words import say
from .handing_in import with_unsent


class Forgetting:
    """`recent` holds this person's recent work, which Forget clears too."""

    def __init__(self, session: Session, recent: Shelf | None) -> None:
        self.recent = recent
        self._session = session
        self._keeper = session.keeper

    @command("forget", late="obey")
    def forget(self, sure: bool) -> str:
        if not sure:
            raise UnconfirmedError(self._question(), say("forget"))
        person = self._keeper.work.person
        try:
            self._begin_with({PERSON_KEY: person} if person else {})
            if self.recent and self.recent is not self._keeper.shelf:
                self.recent.begin_with({})
        except CannotKeepError as error:
            raise RefusedError(say("cannot-forget", cause=error)) from None
        finally:
            self._session.on_work_replaced()
        return say("forgotten-person", name=quoted(person["name"])) if person else say("forgotten")

    def _question(self) -> str:
        keeper = self._keeper
        person = keeper.work.person
        if person:
            question = say("ask-forget-person", name=quoted(person["name"]))
        else:
            question = say("ask-forget" if keeper.keeps else "ask-forget-recent")
        self._session.sync()
        return with_unsent(question, keeper.shelf.work, self._session.stack)

    @command("make-room", late="obey")
    def make_room(self, sure: bool) -> str:
        if not sure:
            raise UnconfirmedError(say("ask-make-room"), say("make-room"))
        shelf = self._keeper.shelf
        self._session.sync()
        try:
            where = shelf.copy_aside()
            self._begin_with(without_older_play(shelf.work))
        except CannotKeepError as error:
            raise RefusedError(str(error)) from None
        shelf.sync()
        self._session.on_work_replaced()
        return f"{say('room-made')} {where}".strip()

    def _begin_with(self, items: Items) -> None:
        self._keeper.shelf.begin_with(items)
        self._session.turn_to(self._keeper.shelf)
