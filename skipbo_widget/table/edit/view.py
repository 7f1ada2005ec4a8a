"""What an author sees: the outline, the form of the item in hand, and what can be done with it."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import cast

from ...lessons.markdown import render
from ..protocol import Action, Editor, OutlineRow, Press, Worksheet
from .forms import ADDING
from .offers import offers
from .outline import AS_TEXT, Item, outline
from .selection import Selection
from .words import say

_ADDS = tuple(dict.fromkeys(["add-text", "add-move", *ADDING, "add-scene"]))
_TOOLS = ("move-up", "move-down", "copy", "remove")
_OTHERS = ("new-lesson", "add-refusal", "lay-out", "put-back", "add-picture", "promote", "as-text")
# Marks of Markdown, and a single line break, which a reader sees as a space.
_LOOKS_DIFFERENT = re.compile(r"[][*_$#`<|\\]|&\S+;|\S[ \t]*\n[ \t]*\S|^\s*(?:[->+]|\d+[.)]) ", re.MULTILINE)


def editor_view(selection: Selection, *, can_export: bool, misfit: str) -> Editor:
    board = selection.board
    offered = offers(selection)
    rows = outline(board.tree, board.cursor.scene)
    return {
        "outline": rows,
        "selected": selection.name,
        "adds": _buttons(_ADDS, offered),
        "tools": _buttons(_TOOLS, offered),
        "form": _form_view(selection, _buttons(_OTHERS, offered), rows),
        "previews": _previews(selection),
        "canRedo": selection.history.can_redo,
        "canPreview": offered["preview"],
        "canExport": can_export,
        "worksheet": selection.laying.worksheet() | {"error": misfit} if selection.laying else None,
    }


def _buttons(commands: Iterable[str], offered: dict[str, bool]) -> list[Action]:
    return [Action(label=say(do), command=cast(Press, {"do": do})) for do in commands if offered[do]]


def _form_view(selection: Selection, actions: list[Action], outline_rows: list[OutlineRow]) -> Worksheet:
    form = selection.form
    rows = form.rows()
    if selection.pictures:
        options = [("", "…"), *((name, name) for name in selection.pictures)]
        rows.append([form.field("picture", "select", options)])
    is_a_games_start = selection.item.is_scene and not selection.has_scenes
    names = _names_in_the_form(selection)
    return {
        "heading": say(f"{form.kind}-heading", number=selection.board.cursor.scene + 1),
        "help": say("game-help" if is_a_games_start else f"{form.kind}-help"),
        "palette": [],
        "rows": rows,
        "actions": actions,
        "error": " ".join(row["problem"] for row in outline_rows if row["problem"] and row["name"] in names),
    }


def _names_in_the_form(selection: Selection) -> set[str]:
    """Return the names of the outline's rows that the form is about. In notation, those are all of a step's."""
    node, index = selection.item
    if index != AS_TEXT:
        return {selection.name}
    return {Item(node, nth).name(selection.board.tree) for nth in (None, *range(len(node.blocks)))}


def _previews(selection: Selection) -> dict[str, str]:
    """Return the HTML of each field that a learner will not see just as it was typed."""
    board = selection.board
    texts = selection.form.markdown_fields()
    return {
        name: board.places.pointed(render(text, board.tree.references))
        for name, text in texts.items()
        if _LOOKS_DIFFERENT.search(text)
    }
