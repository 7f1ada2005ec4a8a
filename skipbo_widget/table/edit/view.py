"""What an author sees of a step: its texts, what can be done there, and the form that is open."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...engine.addresses import address_of
from ...engine.game import Node
from ...engine.language import cached_by_language
from ...lessons.checking import doubts_about
from ...lessons.references import Text, missing_pictures, texts_at
from ...lessons.tasks import Task, tasks_at
from ...lessons.writer import annotation_text
from ..protocol import Editor, Field
from .words import say

if TYPE_CHECKING:
    from .activity import Edit


def editor_view(edit: Edit) -> Editor:
    node, tree, unmended = edit.cursor.node, edit.tree, edit.document.unmended
    unread = unmended.get(node)
    return {
        "fields": _fields(edit),
        "text": unread.text if unread else annotation_text(node),
        "error": unread.error if unread else _doubts(edit),
        "unmended": [
            {"address": address_of(tree, other), "text": say("unmended", step=tree.step_of(other))}
            for other in unmended
            if other is not node
        ],
        "actions": edit.actions(),
        "worksheet": edit.form.worksheet() if edit.form else None,
    }


def _fields(edit: Edit) -> list[Field]:
    cursor, texts = edit.cursor, {"title": (say("title-field"), edit.game.title)}
    preface = edit.tree.scenes[cursor.scene].preface
    if cursor.node.parent is None and (cursor.scene or preface):
        label = say("above-later" if cursor.scene else "above-first")
        texts[f"preface {cursor.scene}"] = label, preface.removeprefix("## ") if cursor.scene else preface
    return [
        {"name": name, "kind": "area" if name == "preface 0" else "text", "label": label, "value": text, "options": []}
        for name, (label, text) in texts.items()
    ]


def _doubts(edit: Edit) -> str:
    node, tree = edit.cursor.node, edit.tree
    texts = [*texts_at(node), *([] if node.parent else [Text(tree.scenes[edit.cursor.scene].preface, node)])]
    doubts = [*doubts_about(texts, tree.references), *missing_pictures(texts, tree)]
    return " ".join([*(doubt.reason for doubt in doubts), *(_warnings(task, node) for task in tasks_at(node))]).strip()


@cached_by_language(64)
def _warnings(task: Task, node: Node) -> str:
    """They may take a search."""
    return " ".join(task.warnings(node.position))
