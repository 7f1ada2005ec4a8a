"""The editor's fields and forms."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from ...engine.errors import NotationError
from ...engine.game import Game, Tree
from ...lessons import editing
from ...lessons.tasks import tasks_at
from .. import authoring
from ..composing.composer import Composer
from ..composing.layout import LayoutComposer, scene_like
from ..composing.tasks import ExerciseComposer, NumberComposer, QuestionComposer, TaskComposer, composer_for
from ..composing.words import say
from ..errors import RefusedError, UnconfirmedError
from ..protocol import Choose, Fill, Press
from ..seats import seats_of
from ..session import Session
from ..view.editor import actions
from ..words import say as say_on_table
from .registry import Request, handles

MAX_TITLE_LENGTH = 200
_FORMS: dict[str, Callable[[Session], Composer]] = {
    "add-exercise": ExerciseComposer,
    "add-question": QuestionComposer,
    "add-number": NumberComposer,
    "add-scene": partial(LayoutComposer, is_new=True),
    "lay-out": partial(LayoutComposer, is_new=False),
}


def _offering(request: Request, command: Press | Choose) -> Session:
    session = request.session
    if not session.editing:
        raise RefusedError(say_on_table("edit-first"))
    if request.desk.composer or all(action["command"] != command for action in actions(session)):
        raise RefusedError(say("not-now"))
    return session


def _open_form(request: Request) -> Composer:
    if request.desk.composer is None:
        raise RefusedError(say("no-form"))
    return request.desk.composer


@handles(*_FORMS, "edit-task")
def open_form(request: Request, command: Press | Choose) -> None:
    session = _offering(request, command)
    node = session.cursor.node
    if any(step in session.unmended for step in (node.descendants() if command["do"] == "lay-out" else [node])):
        raise RefusedError(say("mend-first"))
    if command["do"] == "edit-task":
        request.desk.composer = composer_for(session, tasks_at(node)[int(command["name"]) - 1])
    else:
        request.desk.composer = _FORMS[command["do"]](session)


@handles("fill", late="obey")
def fill(request: Request, command: Fill) -> None:
    session, name = request.session, command["name"]
    if not session.editing:
        raise RefusedError(say_on_table("edit-first"))
    text = command["text"].replace("\0", "").encode(errors="replace").decode()
    prefaces = {f"preface {index}": scene for index, scene in enumerate(session.tree.scenes)}
    if name == "title":
        session.game.title = " ".join(text.split())[:MAX_TITLE_LENGTH]
    elif name in prefaces:
        try:
            editing.set_preface(session.game, prefaces[name], text)
        except NotationError as error:
            raise RefusedError(error.reason) from None
    elif composer := request.desk.composer:
        composer.fill(name, text)
        composer.write()


@handles("worksheet")
def press(request: Request, command: Choose) -> None:
    composer = _open_form(request)
    if command["name"] == "delete" and isinstance(composer, TaskComposer):
        if not request.sure:
            raise UnconfirmedError(say("ask-delete"), say_on_table("remove"))
        composer.delete()
        request.desk.composer = None
    else:
        composer.press(command["name"])
        composer.write()


@handles("finish", late="obey")
def finish(request: Request, _: Press) -> None:
    composer = _open_form(request)
    composer.write()
    composer.is_fault_told = True
    request.desk.composer = composer if composer.fault else None


@handles("cancel", late="obey")
def cancel(request: Request, _: Press) -> None:
    _open_form(request).cancel()
    request.desk.composer = None


@handles("preview")
def preview(request: Request, command: Press) -> None:
    session = _offering(request, command)
    if session.cursor.node in session.unmended:
        raise RefusedError(say("mend-first"))
    authoring.preview(session)


@handles("remove-scene")
def remove_scene(request: Request, command: Press) -> None:
    session = _offering(request, command)
    if not request.sure:
        raise UnconfirmedError(say("ask-remove-scene"), say_on_table("remove"))
    authoring.remove_scene(session)


@handles("new-lesson")
def new_lesson(request: Request, command: Press) -> None:
    """The game is put by, and offered again."""
    game = Game(Tree([scene_like(_offering(request, command).position)]))
    request.room.replace_game((game, seats_of(game)))
    authoring.set_editing(request.session, True)
