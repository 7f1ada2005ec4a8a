"""Change what is written about a step. Whatever is accepted here loads again from a file."""

from __future__ import annotations

from ..engine.errors import NotationError
from ..engine.game import Game, Node, Scene, Tree, tree_of
from ..engine.typed import quoted
from .reader import loads, read_annotation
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
        loads(Game(Tree([Scene(trial)])).dumps())
    except NotationError as error:
        raise NotationError(f"This note could not be read back from a file. {error.reason}") from None
    node.note, node.blocks = note, blocks
    tree_of(game).edition += 1
