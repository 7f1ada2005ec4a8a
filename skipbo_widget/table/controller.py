"""Messages in, frames out. Both are plain JSON, and there are no timers or threads."""

from __future__ import annotations

from typing import Any, cast

from ..engine.game import Node
from ..engine.language import speaking
from ..engine.typed import quoted
from ..work.shapes import fits
from .commands import HANDLERS, Request, Told
from .course import map_view
from .errors import RefusedError, UnconfirmedError
from .playing import bot_is_due
from .protocol import Command, Flight, Frame, MapView, Message, Reply
from .room import Room
from .view.board import Places, flights
from .view.frames import details, table_view
from .words import say


class Controller:
    def __init__(self, room: Room) -> None:
        self.room = room
        self.revision = 0
        self._shown = self._showing()
        self._cause: Command | None = None  # of the last revision

    def handle(self, message: object) -> Frame:
        """Carry out a command. A deliberate refusal is reported in the frame, and any other error is a bug."""
        reply = reply_to(message)
        if not fits(message, Message):
            with speaking(self.room.language):
                return self.frame(reply | {"failed": True, "notice": say("malformed", message=quoted(repr(message)))})
        command, before = cast(Message, message)["command"], self.revision
        try:
            with speaking(self.room.language):
                told = self._obey(cast(Message, message))
            reply["notice"], reply["file"] = told if isinstance(told, tuple) else (told, None)
        except RefusedError as error:
            confirm = error.button if isinstance(error, UnconfirmedError) else None
            reply |= {"failed": True, "notice": str(error), "confirm": confirm}
        odds = command["odds"] if command["do"] == "rest" else False
        frame = self.frame(reply, at_rest=command["do"] in ("hello", "rest"), odds=odds)
        if self.revision != before:
            self._cause = command
        return frame

    def _obey(self, message: Message) -> Told:
        room, command = self.room, message["command"]
        handler = HANDLERS[command["do"]]
        if handler.late != "obey" and message["revision"] != self.revision:
            # The second half of a double click is no news to anybody.
            if handler.late == "drop" or (command == self._cause and command["do"] != "play"):
                return None
            raise RefusedError(say("stale"))
        if room.keeper:
            room.desk.session.catch_up()
        if not handler.by_timer:
            room.touch()
        return handler.run(Request(room, message["sure"]), command)

    def failure(self, error: BaseException, message: object) -> Frame:
        """A host shows nothing that a message handler raises or prints, so the table must."""
        with speaking(self.room.language):
            notice = say("stopped", kind=type(error).__name__, error=error)
        if self.room.keeper and bot_is_due(session := self.room.desk.session):
            session.bot_fault = notice
        # At rest, or the page would ask again for what may just have failed.
        return self.frame(reply_to(message) | {"failed": True, "notice": notice}) | {"atRest": True}

    def frame(self, reply: Reply | None = None, *, at_rest: bool = False, odds: bool = False) -> Frame:
        """Call this after each change."""
        with speaking(self.room.language):
            return self._frame(reply or reply_to(None), at_rest, odds)

    def _frame(self, reply: Reply, at_rest: bool, odds: bool) -> Frame:
        room = self.room
        desk = room.desk if room.keeper else None
        flown = self._catch_up()
        if room.notice and reply["token"] and not reply["notice"]:
            reply["notice"], room.notice = room.notice, None
        return {
            "view": table_view(desk) if desk else self.map_view(),
            "revision": self.revision,
            "atRest": at_rest,
            "flights": flown,
            "reply": reply,
            "details": details(desk, odds=odds) if desk and at_rest else None,
            "offers": room.offers,
            "trouble": room.shelf.trouble,
            "course": room.syllabus.links(room.entry) if room.syllabus and desk else None,
        }

    def map_view(self) -> MapView:
        room = self.room
        assert room.syllabus
        with speaking(room.language):
            return map_view(room.syllabus, room.work, room.shelf.items if room.keeps else {})

    def _catch_up(self) -> list[Flight]:
        """Note what is showing now. If one move led here, give its cards in flight."""
        before, self._shown = self._shown, self._showing()
        self.revision += before != self._shown
        if self.room.keeper is None:
            return []
        desk = self.room.desk
        desk.coaching.follow(desk.session)
        cursor = desk.session.cursor
        # After an exercise, the lesson's own move starts from the cards as they were before it.
        start = before[0] if cursor.played else before[1] if cursor.screen == 0 else None
        came_by_a_move = cursor.shown.parent is start and not cursor.at_end
        return flights(cursor.shown, Places.of(desk.session)) if came_by_a_move else []

    def _showing(self) -> tuple[Node | int | bool, ...]:
        if self.room.keeper is None:
            return (0, 0)
        session = self.room.desk.session
        cursor = session.cursor
        return (
            cursor.shown,
            cursor.node,
            cursor.screen,
            cursor.at_end,
            session.editing,
            self.room.desk.on_board.cursor.shown,
        )


def reply_to(message: Any) -> Reply:
    token = message.get("token") if isinstance(message, dict) else None
    return Reply(token=token if isinstance(token, str) else None, failed=False, notice=None, confirm=None, file=None)
