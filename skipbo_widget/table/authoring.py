"""An author's changes to the game itself."""

from __future__ import annotations

from pathlib import Path

from ..engine.errors import NotationError
from ..engine.game import Node
from ..lessons import editing
from ..work.log import Work
from .errors import RefusedError
from .session import Session, Unread
from .words import say


def annotate(session: Session, text: str) -> None:
    """Write about the cards on the table. The moves that were tried to get there join the game."""
    node = session.cursor.shown
    editing.annotate(session.game, node, text)
    session.unmended.pop(node, None)
    _adopt_tries(session)


def type_note(session: Session, node: Node, text: str) -> None:
    """A text with a mistake in it is held beside its step until it is mended."""
    session.tree.folder = session.tree.folder or str(Path.cwd())  # where Save will put a new lesson
    try:
        editing.annotate(session.game, node, text)
        session.unmended.pop(node, None)
    except NotationError as error:
        session.unmended[node] = Unread(text, str(error))


def set_editing(session: Session, on: bool) -> None:
    if on and not session.task:
        _adopt_tries(session)
    if session.work_put_by:
        session.work, session.work_put_by = session.work_put_by, None
    session.editing, session.seats.unveiled = on, None
    session.go_to(session.cursor.node)


def preview(session: Session) -> None:
    """This step as a learner first meets it. What the author tries there is nobody's work."""
    _edited_step(session)
    set_editing(session, False)
    session.work, session.work_put_by = Work(), session.work


def _adopt_tries(session: Session) -> None:
    cursor = session.cursor
    node = cursor.node
    for tried in cursor.tries[: cursor.played]:
        assert tried.move
        node = next((child for child in node.children if child.legal and child.move is tried.move), None) or node.add(
            tried.move
        )
        if tried.note or tried.blocks:
            node.note, node.blocks = tried.note, tried.blocks
        session.tree.edition += 1
    session.go_to(node)


def can_promote(session: Session) -> bool:
    """A finished round of a match keeps its result."""
    cursor = session.cursor
    if cursor.branch is None:
        return False
    return session.game.kind != "match" or session.tree.scenes[cursor.scene].main_line()[-1].state.result is None


def promote(session: Session) -> None:
    node = _edited_step(session)
    if not can_promote(session):
        raise RefusedError(say("round-keeps-result" if session.cursor.branch else "main-line-already"))
    node.promote()
    _changed(session, node)


def can_remove(session: Session) -> bool:
    cursor = session.cursor
    is_scored = session.game.kind == "match" and not cursor.in_last_scene and cursor.branch is None
    return cursor.node.parent is not None and not is_scored


def remove(session: Session) -> None:
    node = _edited_step(session)
    if not (can_remove(session) and node.parent):
        raise RefusedError(say("round-keeps-result" if node.parent else "start-stays"))
    node.remove()
    for step in node.descendants():
        session.unmended.pop(step, None)
    _changed(session, node.parent)


def remove_scene(session: Session) -> None:
    scenes, index = session.tree.scenes, session.cursor.scene
    for step in scenes.pop(index).root.descendants():
        session.unmended.pop(step, None)
    _changed(session, scenes[max(0, index - 1)].root)


def _changed(session: Session, node: Node) -> None:
    editing.changed(session.tree)
    session.tree.opens_at = None
    session.go_to(node)


def _edited_step(session: Session) -> Node:
    if not session.editing:
        raise RefusedError(say("edit-first"))
    return session.cursor.node
