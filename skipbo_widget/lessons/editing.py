"""Change what is written about a step. Whatever is accepted here loads again from a file."""

from __future__ import annotations

import re

from ..engine.errors import NotationError
from ..engine.game import Game, Node, Scene, Tree, tree_of
from ..engine.typed import quoted
from .reader import read_annotation, restore
from .references import look_up
from .writer import annotation_text


def annotate(game: Game, node: Node, markdown: str) -> None:
    """Replace a step's note, exercises and questions with those in the text. If it is wrong, nothing changes."""
    if not isinstance(markdown, str):
        raise TypeError(f"A note is text, not {quoted(repr(markdown))}. To remove a note, give an empty text.")
    if markdown == annotation_text(node):
        return
    note, blocks = read_annotation(node, markdown)
    # On the main line and in a variation a note is written differently, and it may come to stand in either.
    trial = Node(node.parent.state if node.parent else node.state)
    for step in [trial.add(node.move, legal=node.legal) for _ in range(2)] if node.move else [trial]:
        step.note, step.blocks = note, blocks
    try:
        restore(Game(Tree([Scene(trial)])).dumps())
    except NotationError as error:
        raise NotationError(f"This note could not be read back from a file. {error.reason}") from None
    tree_of(game).write(node, note, blocks)
    look_up(tree_of(game))


def set_preface(game: Game, scene: Scene, markdown: str) -> None:
    """Replace what stands above a scene's position: any prose for the first scene, and a heading for the others."""
    tree, text = tree_of(game), markdown.strip()
    is_first = scene is tree.scenes[0]
    if text and not is_first:
        text = " ".join((text if re.match(r"#{1,6}\s", text) else f"## {text}").split())
    scenes = [Scene(Node(scene.root.state)) for _ in range(2 - is_first)]
    scenes[-1].preface = text
    if tree_of(restore(Game(Tree(scenes), game.title).dumps())).scenes[-1].preface != text:
        raise NotationError("Only plain prose can stand above the first table. Put a title or a task in its own box.")
    tree.set_preface(scene, text)
    look_up(tree)


def with_position(scene: Scene, position: str) -> Scene:
    """The scene's moves, notes and tasks on other cards. Raises NotationError if they no longer fit."""
    trial = Game(Tree([Scene(scene.root, position)]))
    try:
        (fitted,) = tree_of(restore(trial.dumps())).scenes
    except NotationError as error:
        raise NotationError(error.reason) from None  # nobody sees the text that its line is in
    fitted.preface = scene.preface
    return fitted


def splice(tree: Tree, start: int, stop: int, *scenes: Scene) -> None:
    """Put scenes in the place of those from `start` up to `stop`."""
    tree.splice(start, stop, *scenes)
    look_up(tree)


def remove(tree: Tree, node: Node) -> None:
    tree.remove(node)
    look_up(tree)
