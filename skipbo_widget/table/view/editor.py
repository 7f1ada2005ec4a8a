"""What an author sees of a step: its texts, what can be done there, and the form that is open."""

from __future__ import annotations

from ...engine.game import Node, Tree
from ...engine.language import cached_by_language
from ...lessons.checking import doubts_about
from ...lessons.limits import MAX_SCENES
from ...lessons.references import Text, missing_pictures, texts_at
from ...lessons.tasks import Task, tasks_at
from ...lessons.writer import annotation_text
from ..authoring import can_promote, can_remove
from ..composing.words import say as say_in_form
from ..cursor import address_of
from ..desk import Desk
from ..protocol import Action, Editor, Field, Press
from ..session import Session
from ..words import say


def editor_view(desk: Desk) -> Editor:
    session = desk.session
    node, tree = session.cursor.node, session.tree
    unread = session.unmended.get(node)
    return {
        "fields": _fields(session),
        "text": unread.text if unread else annotation_text(node),
        "error": unread.error if unread else _doubts(session),
        "unmended": [
            {"address": address_of(tree, other), "text": say("unmended", step=step_number(tree, other))}
            for other in session.unmended
            if other is not node
        ],
        "actions": actions(session),
        "worksheet": desk.composer.worksheet() if desk.composer else None,
    }


def step_number(tree: Tree, node: Node) -> int:
    root = node.path()[0]
    earlier = tree.scenes[: next(index for index, scene in enumerate(tree.scenes) if scene.root is root)]
    return sum(len(scene.main_line()) for scene in earlier) + node.depth


def actions(session: Session) -> list[Action]:
    """All that may be done at this step."""
    node, is_lesson = session.cursor.node, session.genre == "lesson"
    offered: list[tuple[Press, bool]] = [
        ({"do": "add-exercise"}, not node.state.result),
        ({"do": "add-question"}, True),
        ({"do": "add-number"}, True),
        ({"do": "new-lesson"}, session.is_game and not node.state.result),
        ({"do": "lay-out"}, is_lesson and node.parent is None),
        ({"do": "add-scene"}, is_lesson and len(session.tree.scenes) < MAX_SCENES),
        ({"do": "promote"}, can_promote(session)),
        ({"do": "remove"}, can_remove(session)),
        ({"do": "remove-scene"}, is_lesson and node.parent is None and len(session.tree.scenes) > 1),
        ({"do": "preview"}, not session.is_game),
    ]
    tasks = [
        Action(label=say_in_form("edit-task", number=number), command={"do": "edit-task", "name": str(number)})
        for number in range(1, len(tasks_at(node)) + 1)
    ]
    return tasks + [{"label": say_in_form(press["do"]), "command": press} for press, can in offered if can]


def _fields(session: Session) -> list[Field]:
    cursor, texts = session.cursor, {"title": (say("title-field"), session.game.title)}
    preface = session.tree.scenes[cursor.scene].preface
    if cursor.node.parent is None and (cursor.scene or preface):
        label = say_in_form("above-later" if cursor.scene else "above-first")
        texts[f"preface {cursor.scene}"] = label, preface.removeprefix("## ") if cursor.scene else preface
    return [
        {"name": name, "kind": "area" if name == "preface 0" else "text", "label": label, "value": text, "options": []}
        for name, (label, text) in texts.items()
    ]


def _doubts(session: Session) -> str:
    node, tree = session.cursor.node, session.tree
    texts = [*texts_at(node), *([] if node.parent else [Text(tree.scenes[session.cursor.scene].preface, node)])]
    doubts = [*doubts_about(texts, tree.references), *missing_pictures(texts, tree)]
    return " ".join([*(doubt.reason for doubt in doubts), *(_warnings(task, node) for task in tasks_at(node))]).strip()


@cached_by_language(64)
def _warnings(task: Task, node: Node) -> str:
    """They may take a search."""
    return " ".join(task.warnings(node.position))
