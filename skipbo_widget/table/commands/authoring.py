"""Edit and Save."""

from __future__ import annotations

from ...engine.game import Game
from .. import authoring
from ..errors import RefusedError, UnconfirmedError
from ..protocol import Note, Press, Save, Switch
from ..view.editor import step_number
from ..words import say
from .registry import Request, handles
from .stepping import step_at


@handles("edit", late="obey")
def edit(request: Request, command: Switch) -> str | None:
    session = request.session
    hides_a_hand = len(session.sight.open_hands) < len(session.state.players)
    if command["on"] and session.is_game and hides_a_hand and not request.sure:
        raise UnconfirmedError(say("ask-edit"), say("edit-anyway"))
    authoring.set_editing(session, command["on"])
    hidden = None if command["on"] else next(iter(session.unmended), None)
    return say("unmended-hidden", step=step_number(session.tree, hidden)) if hidden else None


@handles("note", late="obey")
def note(request: Request, command: Note) -> None:
    if not request.session.editing:
        raise RefusedError(say("edit-first"))
    authoring.type_note(request.session, step_at(request, command["address"]), command["text"])


@handles("promote")
def promote(request: Request, _: Press) -> None:
    authoring.promote(request.session)


@handles("remove")
def remove(request: Request, _: Press) -> None:
    session = request.session
    if session.editing and authoring.can_remove(session) and not request.sure:
        more = sum(1 for _ in session.cursor.node.descendants()) - 1
        raise UnconfirmedError(say("ask-remove-more" if more else "ask-remove", count=more), say("remove"))
    authoring.remove(session)


@handles("save", late="obey")
def save(request: Request, command: Save) -> str:
    desk, what = request.desk, command["what"]
    session = desk.session if what == "visit" else desk.main
    if session.unmended:
        node, unread = next(iter(session.unmended.items()))
        raise RefusedError(say("save-unmended", step=step_number(session.tree, node), error=unread.error))
    game = Game(session.tree, session.game.title, "lesson") if what == "lesson" else session.game
    name, notice = request.room.saver.save(game, command["name"], sure=request.sure)
    if session is desk.main:
        desk.saved_as = name
    return notice
