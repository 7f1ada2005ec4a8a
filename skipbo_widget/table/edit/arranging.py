"""Add, copy, move and delete what is in the outline. Each returns the item to go on with."""

from __future__ import annotations

from dataclasses import replace

from ...engine.annotations import Block, Unfinished
from ...engine.errors import NotationError
from ...engine.game import Node, Scene, Tree
from ...engine.position import Position
from ...engine.position_notation import format_layout, parse_position
from ...engine.state import State
from ...lessons import editing
from ...lessons.tasks import Task
from ..board.layouts import layout_of
from .forms import kind_of, refitted
from .forms.form import new_id
from .outline import AS_TEXT, Item, items_of
from .words import say


def scene_like(position: Position) -> Scene:
    written = format_layout(layout_of(position))
    return Scene(Node(State(parse_position(written))), written)


def insert(tree: Tree, after: Item, block: Block) -> Item:
    node = after.node
    index = 0 if after.nth is None else after.nth + 1
    if after.nth == AS_TEXT:  # which stands for all of the step's blocks
        index = len(node.blocks)
    editing.write(tree, node, (*node.blocks[:index], block, *node.blocks[index:]))
    return Item(node, index)


def insert_scene(tree: Tree, index: int, scene: Scene) -> Item:
    """Put a scene at that index. If the lesson has it already, move it there."""
    earlier, later = (
        [each for each in part if each is not scene] for part in (tree.scenes[:index], tree.scenes[index:])
    )
    editing.set_scenes(tree, [*earlier, scene, *later])
    return Item(scene.root)


def copy(tree: Tree, item: Item) -> Item:
    if item.block:
        return insert(tree, item, _twin(item.block))
    number = tree.scene_of(item.node)
    scene = tree.scenes[number].copy()
    for node in scene.root.descendants():
        node.blocks = tuple(map(_twin, node.blocks))
    return insert_scene(tree, number + 1, scene)


def _twin(block: Block) -> Block:
    """Return a copy with an id of its own, so that learners' work on a task does not count for its copy."""
    if isinstance(block, Unfinished) and "id" in dict(block.fields):
        return replace(block, fields=tuple((dict(block.fields) | {"id": new_id(block.kind)}).items()))
    return replace(block, id=new_id(kind_of(block))) if isinstance(block, Task) else block


def delete(tree: Tree, item: Item) -> Item:
    node, index = item
    if index is not None:
        editing.write(tree, node, (*node.blocks[:index], *node.blocks[index + 1 :]))
        return Item(node, min(index, len(node.blocks) - 1) if node.blocks else None)
    if node.parent:
        editing.remove(tree, node)
        return Item(node.parent)
    number = tree.scene_of(node)
    editing.set_scenes(tree, [scene for scene in tree.scenes if scene.root is not node])
    return Item(tree.scenes[max(0, number - 1)].root)


def move(tree: Tree, item: Item, after: Item | None) -> Item:
    """Move an item behind `after`, or with None to the very start. A scene goes behind the whole of that scene."""
    if item.nth is None or item.block is None:
        return insert_scene(tree, tree.scene_of(after.node) + 1 if after else 0, tree.scenes[tree.scene_of(item.node)])
    after = after or Item(tree.scenes[0].root)
    placed = insert(tree, after, refitted(item.block, item.node, after.node))
    assert placed.nth is not None
    is_above = after.node is item.node and placed.nth <= item.nth
    delete(tree, Item(item.node, item.nth + is_above))
    return Item(after.node, placed.nth - (after.node is item.node and not is_above))


def one_further(tree: Tree, item: Item, *, up: bool) -> list[Item | None]:
    """Return the item that it would come after, one place up or down. The list is empty if there is no such place."""
    number = tree.scene_of(item.node)
    if item.is_scene:
        roots = [None, *(Item(scene.root) for scene in tree.scenes)]
        return roots[max(0, number - 1) : number] if up else roots[number + 2 : number + 3]
    near = [each for scene in tree.scenes[max(0, number - 1) : number + 2] for each, _ in items_of(scene)]
    at = near.index(item)
    return [*near[max(0, at - 2) : at - 1]] if up else [*near[at + 1 : at + 2]]


def with_cards(scene: Scene, written: str) -> Scene:
    """Return the scene's moves, texts and tasks on other cards. Raises NotationError if a move no longer fits."""
    twins = {scene.root: Node(State(parse_position(written)))}
    for node in scene.root.descendants():
        if node.parent and node.move:
            parent = twins[node.parent]
            why = parent.state.explain(node.move)
            if why.legal != node.legal:
                key = "move-refused" if node.legal else "move-allowed"
                raise NotationError(say(key, number=node.depth, reason=why.text))
            twins[node] = parent.add(node.move, legal=node.legal)
        twins[node].note = node.note
        twins[node].blocks = tuple(refitted(block, node, twins[node]) for block in node.blocks)
    return Scene(twins[scene.root], written, scene.preface)
