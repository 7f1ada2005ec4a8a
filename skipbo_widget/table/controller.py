"""Messages in, frames out. Both are plain JSON, and there are no timers or threads."""

from __future__ import annotations

from typing import Any, cast

from ..engine.language import speaking
from ..engine.typed import quoted
from ..work.handing_in import learner_in
from ..work.shapes import fits
from .board.cards import flights
from .board.narration import step_caption
from .commands import Handler, RefusedError, Told, UnconfirmedError, find_handler
from .keeping.earlier import EarlierWork
from .keeping.forgetting import Forgetting
from .keeping.handing_in import HandInButton
from .keeping.people import People
from .keeping.saving import Saver, Saving
from .protocol import Command, Details, Flight, Frame, MapView, Message, Reply, TableView
from .session import Session
from .words import say

GAMES_ON_A_TAB = 6  # one more tells the page that there are others
_OF_NO_ACTIVITY = Handler("", late="drop", by_timer=True, changes=False)


class Controller:
    """Once a program goes by `step`, the table `names_steps`, so that a person can tell which is showing."""

    def __init__(self, session: Session, saver: Saver, forgetting: Forgetting, people: People | None = None) -> None:
        self.session = session
        self.people = people
        self.earlier = EarlierWork(session)
        self.revision = 0
        self.names_steps = False
        self._saving = Saving(session, saver)
        self._hand_in = HandInButton(session)
        self._own_parts = [*session.parts, self.earlier, self._saving, self._hand_in, forgetting, people]
        self._stack = session.stack
        self._shown = self._stack.top.showing
        self._flights: list[Flight] = []
        self._cause: Command | None = None  # of the last revision

    # Commands

    def handle(self, message: object) -> Frame:
        """Carry out a command. A deliberate refusal is reported in the frame, and any other error is a bug."""
        reply = reply_to(message)
        with speaking(self.session.language.code):
            if not self._understands(message):
                return self.frame(reply | {"failed": True, "notice": say("malformed", message=quoted(repr(message)))})
            message = cast(Message, message)
            self._obey_and_reply(message, reply)
        if not reply["notice"]:
            reply["notice"] = self.session.shared.notice
            self.session.shared.notice = None
        command = message["command"]
        self.settle(command)
        if command["do"] == "rest":
            return self.frame(reply, panel=command["panel"])
        return self.frame(reply, panel="" if command["do"] == "hello" else None)

    def _understands(self, message: Any) -> bool:
        """Tell whether the message has a command of the protocol, or one that the menu has offered."""
        if fits(message, Message):
            return True
        if not (isinstance(message, dict) and fits(message | {"command": {"do": "hello"}}, Message)):
            return False
        offered = [item["command"] for item in self._stack.top.menu() if item["kind"] == "command"]
        return message.get("command") in offered

    def _obey_and_reply(self, message: Message, reply: Reply) -> None:
        try:
            told = self._obey(message)
        except RefusedError as error:
            reply["failed"] = True
            reply["notice"] = str(error)
            reply["confirm"] = error.button if isinstance(error, UnconfirmedError) else None
            return
        if isinstance(told, tuple):
            reply["notice"], reply["file"] = told
        else:
            reply["notice"] = told

    def _obey(self, message: Message) -> Told:
        command = message["command"]
        # A click was meant for the work that was showing. What only draws or writes is harmless.
        if self.session.follow_the_file() and command["do"] not in ("hello", "rest"):
            return None
        _, handler = self._find(command) or (None, _OF_NO_ACTIVITY)
        if handler.late != "obey" and message["revision"] != self.revision:
            is_a_double_click = command == self._cause and command["do"] != "play"
            if handler.late == "drop" or is_a_double_click:
                return None
            raise RefusedError(say("stale"))
        if not handler.by_timer:
            self.session.keeper.is_used = True
            self.session.shared.is_fresh = False
        return self.run(command, sure=message["sure"])

    def _find(self, command: Command) -> tuple[object, Handler] | None:
        """Find who obeys a command: a part of the top activity, or else one of the table's own."""
        return find_handler([*self._stack.top.parts, *self._own_parts], command["do"])

    def run(self, command: Command, *, sure: bool) -> Told:
        """Carry out a command from the page or from Python. Raises RefusedError."""
        self.session.documents.catch_up()
        found = self._find(command)
        if found is None:
            raise RefusedError(say("not-here"))
        part, handler = found
        try:
            return handler.run(part, {**command, "navigator": self.session.navigation, "sure": sure})
        finally:
            if handler.changes:
                self.session.note_change()

    def settle(self, cause: Command | None = None) -> None:
        """Note what is showing after a change, and if one move led here, its cards in flight."""
        with speaking(self.session.language.code):
            self.session.documents.catch_up()
        before = self._shown
        self._shown = self._stack.top.showing
        self._flights = self._flights_since(before) if self._stack.layers else []
        if before != self._shown:
            self.revision += 1
            self._cause = cause

    def _flights_since(self, before: tuple[object, ...]) -> list[Flight]:
        board = self._stack.shown.board
        cursor = board.cursor
        was_shown, was_at, *_ = before
        if cursor.at_end or (cursor.screen and not cursor.played):
            return []
        # After an exercise, the lesson's own move starts from the cards as they were before it.
        start = was_shown if cursor.played else was_at
        return flights(cursor.shown, board.places) if start and cursor.shown.parent is start else []

    def failure(self, error: BaseException, message: object) -> Frame:
        """Return a frame that reports a bug. A host shows nothing that a message handler raises or prints."""
        with speaking(self.session.language.code):
            notice = say("stopped", kind=type(error).__name__, error=error)
        if self._stack.layers:
            shown = self._stack.shown
            shown.board.remarks.bot_fault = notice if shown.bots.is_due else None
        self.settle()
        # At rest, or the page would ask again for what may just have failed.
        return self.frame(reply_to(message) | {"failed": True, "notice": notice}) | {"atRest": True}

    # Frames

    def frame(self, reply: Reply | None = None, *, panel: str | None = None) -> Frame:
        """Return what the page shows. This changes nothing.

        Once the page is at rest, `panel` names the one that is open there, or is empty.
        """
        stack = self._stack
        shelf = self.session.keeper.shelf
        with speaking(self.session.language.code):
            view = self._view()
            kept = None
            if panel == "kept":
                kept = self.earlier.listed()
            elif view["kind"] == "map" and view["play"]:
                kept = self.earlier.listed(GAMES_ON_A_TAB + 1)
            return {
                "view": view,
                "menu": stack.top.menu(),
                "revision": self.revision,
                "atRest": panel is not None,
                "flights": self._flights,
                "reply": reply or reply_to(None),
                "details": None if panel is None else self._details(panel),
                "offer": self.earlier.offer,
                "kept": kept,
                "unsaved": self._saving.unsaved(),
                "trouble": shelf.trouble,
                "isCrowded": shelf.is_crowded,
                "people": self.people.view() if self.people else None,
                "course": stack.home.links if stack.home and stack.layers else None,
            }

    def _view(self) -> TableView | MapView:
        stack = self._stack
        if not stack.layers:
            return stack.top.view()
        view = stack.shown.view()
        if stack.waiting:
            view["away"] = say(stack.waiting.way_back)
        if self.names_steps:
            view["caption"] = step_caption(stack.shown.board)
        return view

    def _details(self, panel: str) -> Details:
        details = self._stack.top.details(panel)
        details["saveAs"] = self._saving.offered_name()
        details["saveOther"] = self._saving.other_choice()
        if panel == "hand-in":
            details["learner"] = learner_in(self.session.keeper.work)
            details["earned"] = self._hand_in.points_in_words()
        return details


def reply_to(message: Any) -> Reply:
    """Return a reply that says nothing yet."""
    token = message.get("token") if isinstance(message, dict) else None
    return Reply(token=token if isinstance(token, str) else None, failed=False, notice=None, confirm=None, file=None)
