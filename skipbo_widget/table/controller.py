"""Messages in, frames out. Both are plain JSON, and there are no timers or threads."""

from __future__ import annotations

from typing import Any, cast

from ..engine.language import speaking
from ..engine.typed import quoted
from ..work.handing_in import learner_in
from ..work.shapes import fits
from .board.cards import flights
from .commands import Handler, RefusedError, Told, UnconfirmedError, handlers_of
from .keeping import Keeping
from .people import People
from .protocol import Command, Details, Flight, Frame, Message, Reply
from .words import say

GAMES_ON_A_TAB = 6  # one more tells the page that there are others


class Controller:
    def __init__(self, keeping: Keeping, people: People | None = None) -> None:
        self.table = keeping.table
        self.keeping = keeping
        self.people = people
        self.revision = 0
        self._shown = self.table.top.showing
        self._flights: list[Flight] = []
        self._cause: Command | None = None  # of the last revision

    def handle(self, message: object) -> Frame:
        """Carry out a command. A deliberate refusal is reported in the frame, and any other error is a bug."""
        table, reply = self.table, reply_to(message)
        with speaking(table.language):
            if not fits(message, Message):
                return self.frame(reply | {"failed": True, "notice": say("malformed", message=quoted(repr(message)))})
            command = cast(Message, message)["command"]
            try:
                told = self._obey(cast(Message, message))
                reply["notice"], reply["file"] = told if isinstance(told, tuple) else (told, None)
            except RefusedError as error:
                confirm = error.button if isinstance(error, UnconfirmedError) else None
                reply |= {"failed": True, "notice": str(error), "confirm": confirm}
        if not reply["notice"]:
            reply["notice"], table.notice = table.notice, None
        self.settle(command)
        return self.frame(
            reply, panel=command["panel"] if command["do"] == "rest" else "" if command["do"] == "hello" else None
        )

    def _obey(self, message: Message) -> Told:
        command = message["command"]
        # A click was meant for the work that was showing. What only draws or writes is harmless.
        if self.table.follow_the_file() and command["do"] not in ("hello", "rest"):
            return None
        handler = self._handler(command)[1]
        late, by_timer = (handler.late, handler.by_timer) if handler else ("drop", True)
        if late != "obey" and message["revision"] != self.revision:
            # The second half of a double click is no news to anybody.
            if late == "drop" or (command == self._cause and command["do"] != "play"):
                return None
            raise RefusedError(say("stale"))
        if not by_timer:
            self.table.keeper.is_used, self.table.is_fresh = True, False
        return self.run(command, sure=message["sure"])

    def _handler(self, command: Command) -> tuple[object, Handler | None]:
        """The top activity's, or else the table's own. A command that neither has does not exist here."""
        owners: list[object] = [self.table.top, self.table, self.keeping, self.people]
        for owner in owners:
            if handler := handlers_of(cast(type, type(owner))).get(command["do"]):
                return owner, handler
        return None, None

    def run(self, command: Command, *, sure: bool) -> Told:
        self.table.catch_up()
        owner, handler = self._handler(command)
        if handler is None:
            raise RefusedError(say("not-here"))
        try:
            return handler.run(owner, {**command, "table": self.table, "sure": sure})
        finally:
            if owner is not self.keeping or not handler.by_timer:
                self.table.has_changed()

    def settle(self, cause: Command | None = None) -> None:
        """After each change: note what is showing now, and if one move led here, its cards in flight."""
        table = self.table
        with speaking(table.language):
            table.catch_up()
        before, self._shown, self._flights = self._shown, table.top.showing, []
        if before != self._shown:
            self.revision, self._cause = self.revision + 1, cause
        for board in table.stack[-1:]:
            cursor = board.cursor
            # After an exercise, the lesson's own move starts from the cards as they were before it.
            start = before[0] if cursor.played else before[1] if cursor.screen == 0 else None
            if start and cursor.shown.parent is start and not cursor.at_end:
                self._flights = flights(cursor.shown, board.places)

    def failure(self, error: BaseException, message: object) -> Frame:
        """A host shows nothing that a message handler raises or prints, so the table must."""
        with speaking(self.table.language):
            notice = say("stopped", kind=type(error).__name__, error=error)
        for board in self.table.stack[-1:]:
            board.bot_fault = notice if board.bot_is_due else None
        self.settle()
        # At rest, or the page would ask again for what may just have failed.
        return self.frame(reply_to(message) | {"failed": True, "notice": notice}) | {"atRest": True}

    def frame(self, reply: Reply | None = None, *, panel: str | None = None) -> Frame:
        """It changes nothing. Once the page is at rest, `panel` names the one that is open there, or is empty."""
        table, home = self.table, self.table.home
        with speaking(table.language):
            view = table.top.view()
            if view["kind"] == "table" and (under := table.waiting):
                view["away"] = say("back-to-game" if under.genre == "game" else "back")
            has_list = panel == "kept" or (view["kind"] == "map" and view["play"] is not None)
            return {
                "view": view,
                "revision": self.revision,
                "atRest": panel is not None,
                "flights": self._flights,
                "reply": reply or reply_to(None),
                "details": self._details(panel) if panel is not None else None,
                "offer": self.keeping.offer,
                "kept": self.keeping.listed(None if panel == "kept" else GAMES_ON_A_TAB + 1) if has_list else None,
                "unsaved": self.keeping.unsaved,
                "trouble": table.keeper.store.trouble,
                "isCrowded": table.keeper.store.is_crowded,
                "people": self.people.view() if self.people else None,
                "course": home.links if home and table.stack else None,
            }

    def _details(self, panel: str) -> Details:
        name, other = self.keeping.choices()
        details = self.table.top.details(panel) | {"saveAs": name, "saveOther": other}
        if panel == "hand-in":
            details["learner"] = learner_in(self.table.keeper.work)
            details["earned"] = self.keeping.points_in_words()
        return details


def reply_to(message: Any) -> Reply:
    token = message.get("token") if isinstance(message, dict) else None
    return Reply(token=token if isinstance(token, str) else None, failed=False, notice=None, confirm=None, file=None)
