"""What an author sees: the outline, the form of the item in hand, and what can be done with it."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING, cast

from ...lessons.markdown import render
from ..protocol import Action, Editor, Press
from .arranging import one_further
from .forms.exercise import ExerciseForm
from .outline import AS_TEXT, outline
from .words import say

if TYPE_CHECKING:
    from .activity import Edit

_ADDS = ("add-text", "add-move", "add-question", "add-number", "add-exercise", "add-scene")
_TOOLS = ("move-up", "move-down", "copy", "remove")
_OTHERS = ("new-lesson", "add-refusal", "lay-out", "put-back", "add-picture", "promote", "as-text")


def offers(edit: Edit) -> dict[str, bool]:
    """Whether each button can be used."""
    item, form, goes_on = edit.item, edit.form, not edit.state.result
    is_scene = item.is_scene and edit.has_scenes
    is_movable = is_scene or item.block is not None
    is_move = item.nth is None and edit.can_remove
    is_borrowed = not edit.has_scenes or edit.document.is_aside  # a game, a review, or a copy of something
    return dict.fromkeys(_ADDS, True) | {
        "add-move": goes_on,
        "add-exercise": goes_on,
        "add-scene": edit.has_room,
        "move-up": is_movable and bool(one_further(edit.tree, item, up=True)),
        "move-down": is_movable and bool(one_further(edit.tree, item, up=False)),
        "copy": item.block is not None or (is_scene and edit.has_room),
        "remove": item.block is not None or is_move or (is_scene and len(edit.tree.scenes) > 1),
        "new-lesson": is_borrowed and goes_on and item.nth is None,
        "add-refusal": edit.refused is not None and edit.has_scenes,
        "lay-out": is_scene,
        "put-back": isinstance(form, ExerciseForm) and form.scratch.cursor.index > 0,
        "add-picture": bool(form.shown) and not edit.pictures,
        "promote": item.nth is None and edit.can_promote,
        "as-text": item.nth != AS_TEXT,
        "preview": edit.game.kind == "lesson",
    }


def editor_view(edit: Edit) -> Editor:
    form, offered, name = edit.form, offers(edit), edit.item.name(edit.tree)

    def buttons(names: tuple[str, ...]) -> list[Action]:
        return [Action(label=say(do), command=cast(Press, {"do": do})) for do in names if offered[do]]

    rows, fields = outline(edit.tree, edit.cursor.scene), form.rows()
    if edit.pictures:
        fields.append([form.field("picture", "select", [("", "…"), *zip(edit.pictures, edit.pictures, strict=True)])])
    step = name.partition("#")[0] if edit.item.nth == AS_TEXT else None
    problems = (row["problem"] for row in rows if row["name"] == name or row["name"].partition("#")[0] == step)
    shown = form.get(form.shown)
    return {
        "outline": rows,
        "selected": name,
        "adds": buttons(_ADDS),
        "tools": buttons(_TOOLS),
        "form": {
            "heading": say(f"{form.kind}-heading", number=edit.cursor.scene + 1),
            "help": say("game-help" if edit.item.is_scene and not edit.has_scenes else f"{form.kind}-help"),
            "palette": [],
            "rows": fields,
            "actions": buttons(_OTHERS),
            "error": " ".join(filter(None, problems)),
        },
        # Plain words look as they do in their box.
        "html": edit.places.pointed(render(shown, edit.tree.references)) if re.search(r"[][*_$#`<|]", shown) else "",
        "canRedo": edit.history.can_redo,
        "canPreview": offered["preview"],
        "canExport": edit.exporter is not None,
        "worksheet": edit.laying.worksheet() | {"error": edit.misfit} if edit.laying else None,
    }
