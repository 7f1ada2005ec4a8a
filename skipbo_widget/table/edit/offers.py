"""Which of an author's buttons can be used, with the item that is in hand."""

from __future__ import annotations

from ..board.lines import can_remove_step
from ..commands import RefusedError
from .arranging import one_further
from .forms import ADDING
from .forms.exercise import ExerciseForm
from .outline import AS_TEXT
from .selection import Selection
from .words import say


def offers(selection: Selection) -> dict[str, bool]:
    """Return whether each button can be used, by its command."""
    board = selection.board
    item = selection.item
    form = selection.form
    goes_on = not board.state.result
    is_step = item.nth is None
    is_block = item.block is not None
    is_scene = item.is_scene and selection.has_scenes
    is_movable = is_scene or is_block
    is_borrowed = not selection.has_scenes or selection.document.is_aside  # a game, a review, or a copy of something
    return dict.fromkeys(ADDING, True) | {
        "add-move": goes_on,
        "add-exercise": goes_on,
        "add-scene": selection.has_room,
        "move-up": is_movable and bool(one_further(board.tree, item, up=True)),
        "move-down": is_movable and bool(one_further(board.tree, item, up=False)),
        "copy": is_block or (is_scene and selection.has_room),
        "remove": is_block or (is_step and can_remove_step(board)) or (is_scene and len(board.tree.scenes) > 1),
        "new-lesson": is_borrowed and goes_on and is_step,
        "add-refusal": board.remarks.refused is not None and selection.has_scenes,
        "lay-out": is_scene,
        "put-back": isinstance(form, ExerciseForm) and form.scratch.cursor.index > 0,
        "add-picture": bool(form.shown) and not selection.pictures,
        "promote": is_step and selection.can_promote,
        "as-text": item.nth != AS_TEXT,
        "preview": not board.kind.is_played,
    }


def check_offered(selection: Selection, name: str) -> None:
    """Raise RefusedError unless the button for that command can be used."""
    if selection.laying or not offers(selection)[name]:
        raise RefusedError(say("not-now"))
