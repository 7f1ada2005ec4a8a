"""A lesson as a list: its scenes, and in them moves, texts and tasks, each with what `skipbo check` would say of it."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from ...coach.second_opinion import disagreements_with
from ...engine.addresses import address_of, node_at
from ...engine.annotations import Block, Prose, References, Unfinished
from ...engine.captions import Captions
from ...engine.game import Node, Scene, Tree, per_scene
from ...engine.language import cached_by_language, current
from ...lessons import editing
from ...lessons.checking import doubts_about, namesakes, warnings_about
from ...lessons.goals import describe_goal
from ...lessons.markdown import plain_line
from ...lessons.references import Text, missing_pictures, texts_of
from ...lessons.tasks import Asked, Exercise
from ..protocol import OutlineRow
from .forms import FORMS, form_of, kind_of
from .forms.exercise import ExerciseForm
from .forms.steps import NotationForm
from .words import say

ROOM = 60  # rows. Scenes that are further from the one in hand show only their headings.
LABEL_LENGTH = 80
AS_TEXT = -1


class Item(NamedTuple):
    """A step, one of its blocks, or with AS_TEXT all of them. Its name is the step's address, "#" and that number."""

    node: Node
    nth: int | None = None

    @property
    def block(self) -> Block | None:
        return None if self.nth is None or self.nth == AS_TEXT else self.node.blocks[self.nth]

    @property
    def is_scene(self) -> bool:
        return self.nth is None and self.node.parent is None

    def name(self, tree: Tree) -> str:
        return address_of(tree, self.node) + ("" if self.nth is None else f"#{self.nth}")


def item_at(tree: Tree, name: str) -> Item | None:
    address, _, index = name.partition("#")
    node = node_at(tree, address)
    if node and index in ("", *map(str, range(AS_TEXT, len(node.blocks)))):
        return Item(node, int(index) if index else None)
    return None


def nearest_item(tree: Tree, name: str) -> Item | None:
    """Return the item of that name, or else its step."""
    return item_at(tree, name) or item_at(tree, name.partition("#")[0])


def items_of(scene: Scene) -> Iterator[tuple[Item, int]]:
    """Yield the scene's items in the outline's order, each with the depth of its variation."""
    waiting = [(scene.root, 0)]
    while waiting:
        node, depth = waiting.pop()
        yield from ((Item(node, index), depth) for index in (None, *range(len(node.blocks))))
        waiting += [(child, depth) for child in node.children[:1]]
        if node.parent and node is node.parent.children[0]:
            waiting += [(other, depth + 1) for other in reversed(node.parent.children[1:])]


def outline(tree: Tree, in_hand: int) -> list[OutlineRow]:
    """Return the lesson's rows. Only the scenes around the one `in_hand` are opened."""
    context = tree.references, namesakes(tree), current()
    scenes = [_rows(scene, tree, number, *context) for number, scene in enumerate(tree.scenes)]
    first = last = in_hand
    room = ROOM - len(scenes[in_hand].rows)
    while room > 0 and (first or last < len(scenes) - 1):
        goes_back = last == len(scenes) - 1 or (first and in_hand - first < last - in_hand)
        if goes_back:
            first -= 1
            room -= len(scenes[first].rows)
        else:
            last += 1
            room -= len(scenes[last].rows)
    opened = [row for scene in scenes[first : last + 1] for row in scene.rows]
    return [*(scene.closed for scene in scenes[:first]), *opened, *(scene.closed for scene in scenes[last + 1 :])]


class _Rows(NamedTuple):
    rows: list[OutlineRow]
    closed: OutlineRow


@per_scene
def _rows(scene: Scene, tree: Tree, number: int, _references: References, alike: frozenset[str], _code: str) -> _Rows:
    rows = [
        OutlineRow(
            name=item.name(tree),
            kind=_kind_of(item),
            label=_label(item, scene, number)[:LABEL_LENGTH],
            depth=depth,
            problem=" ".join(dict.fromkeys(_problems(item, scene, tree, alike))),
        )
        for item, depth in items_of(scene)
    ]
    return _Rows(rows, rows[0] | {"problem": next((row["problem"] for row in rows if row["problem"]), "")})


def _kind_of(item: Item) -> str:
    if item.block:
        return kind_of(item.block)
    return "scene" if item.is_scene else "move"


def _label(item: Item, scene: Scene, number: int) -> str:
    node = item.node
    block = item.block
    if block is None:
        return _move_in_words(node) if node.parent else _scene_in_words(scene, number)
    if isinstance(block, Exercise):
        return describe_goal(block.goal, node.position.setup)
    fields = dict(block.fields) if isinstance(block, Unfinished) else {}
    if kind_of(block) == ExerciseForm.kind:
        return ExerciseForm(node, fields).goal_in_words(fields.get("goal", ""))
    text = fields.get("prompt") or fields.get("text") or fields.get(editing.NOTATION, "")
    if isinstance(block, Prose):
        text = block.markdown
    elif isinstance(block, Asked):
        text = block.prompt
    return " ".join(plain_line(text[: LABEL_LENGTH * 5]).split()).lstrip("# ")


def _scene_in_words(scene: Scene, number: int) -> str:
    name = say("scene", number=number + 1)
    heading = editing.heading_of(scene)
    return f"{name}: {heading}" if heading else name


@cached_by_language(1024)
def _move_in_words(node: Node) -> str:
    assert node.parent and node.move
    position = node.parent.position
    words = Captions(position, position.setup.you).happened(node.move)
    return words if node is node.parent.children[0] else say("variation", move=words)


def _problems(item: Item, scene: Scene, tree: Tree, alike: frozenset[str]) -> Iterator[str]:
    node = item.node
    block = item.block
    own_text = node.note if node.parent else scene.preface
    texts = texts_of(block, node) if block else [Text(own_text, node)]
    yield from (doubt.reason for doubt in (*doubts_about(texts, tree.references), *missing_pictures(texts, tree)))
    if isinstance(block, Unfinished):
        yield (form_of(block, node) if block.kind in FORMS else NotationForm(node)).fault
    if block:
        yield from (*warnings_about(block, node, alike), *disagreements_with(block, node))
