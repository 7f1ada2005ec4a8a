"""The commands that add, copy, move and delete what is in the outline."""

from __future__ import annotations

from ...engine.annotations import Prose
from ...engine.grammar import Count, Listed
from ..commands import RefusedError, command
from . import arranging
from .forms import ADDING
from .offers import check_offered
from .outline import AS_TEXT, Item, item_at
from .selection import Selection, refusing
from .words import say


class Tools:
    def __init__(self, selection: Selection) -> None:
        self._selection = selection
        self._board = selection.board

    @command(*ADDING)
    def add(self, do: str) -> None:
        """Add a text or a task after the item in hand, or after all of a step's own."""
        selection = self._selection
        check_offered(selection, do)
        form = ADDING[do]
        node = selection.item.node
        after = Item(node, AS_TEXT) if selection.item.nth is None else selection.item
        with refusing():
            block = form(node, form.blank(node)).block()
            selection.take(arranging.insert(self._board.tree, after, block))

    @command("add-move")
    def add_move(self, do: str) -> str:
        selection = self._selection
        check_offered(selection, do)
        selection.take(Item(selection.item.node))
        return say("play-variation" if selection.item.node.children else "play-move")

    @command("copy")
    def copy(self, do: str) -> None:
        selection = self._selection
        check_offered(selection, do)
        with refusing():
            selection.take(arranging.copy(self._board.tree, selection.item))

    @command("remove", late="obey")
    def remove(self, do: str) -> str:
        selection = self._selection
        check_offered(selection, do)
        along = _what_goes_along(selection.item)
        selection.take(arranging.delete(self._board.tree, selection.item))
        return say("deleted-with", things=Listed(along)) if along else say("deleted")

    @command("move-up", "move-down", late="obey")
    def move_by_one(self, do: str) -> None:
        selection = self._selection
        check_offered(selection, do)
        (after,) = arranging.one_further(self._board.tree, selection.item, up=do == "move-up")
        with refusing():
            selection.take(arranging.move(self._board.tree, selection.item, after))

    @command("arrange")
    def arrange(self, name: str, after: str) -> None:
        """Move the item of that `name` to where it was dragged."""
        selection = self._selection
        tree = self._board.tree
        item = item_at(tree, name)
        other = item_at(tree, after)
        if item is None or (after and other is None) or selection.laying:
            raise RefusedError(say("gone"))
        if not (item.block or (item.is_scene and selection.has_scenes)):
            raise RefusedError(say("keeps-its-place"))
        with refusing():
            selection.take(item if item == other else arranging.move(tree, item, other))

    @command("promote")
    def promote(self, do: str) -> None:
        check_offered(self._selection, do)
        self._board.tree.promote(self._board.cursor.node)

    @command("as-text")
    def open_as_notation(self, do: str) -> None:
        selection = self._selection
        check_offered(selection, do)
        selection.take(Item(selection.item.node, AS_TEXT))


def _what_goes_along(item: Item) -> list[str]:
    """Count, in words, the moves, texts and tasks that are deleted with a move or a scene."""
    if item.nth is not None:
        return []
    node = item.node
    is_refusal = node.parent is not None and not node.legal  # what follows that stays
    steps = [node] if is_refusal else list(node.descendants())
    blocks = [block for step in steps for block in step.blocks]
    texts = sum(isinstance(block, Prose) for block in blocks)
    counts = {"moves": len(steps) - 1, "texts": texts, "tasks": len(blocks) - texts}
    return [say(f"some-{things}", count=Count(count)) for things, count in counts.items() if count]
