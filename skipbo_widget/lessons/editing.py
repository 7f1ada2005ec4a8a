"""Change what is written about a step, and the order of scenes. Whatever is accepted here loads again from a file."""

from __future__ import annotations

import re
from collections.abc import Iterable

from ..engine.annotations import Block, Unfinished
from ..engine.errors import NotationError
from ..engine.game import Game, Node, Scene, Tree, tree_of
from ..engine.typed import quoted
from .complaints import complain
from .limits import MAX_TEXT_LENGTH
from .parts import opens_with_line_paragraph, prose_blocks, split, without_comments
from .reader import ROOM_FOR_A_MOVE, read_annotation, restore
from .references import look_up
from .writer import annotation_text, blocks_text

NOTATION = "notation"  # the kind, and the one field, of a step's text that cannot be read yet
_HEADING = re.compile(r"#{1,6} .*")


def annotate(game: Game, node: Node, markdown: str) -> None:
    """Replace a step's note, exercises and questions with those in the text. If it is wrong, nothing changes."""
    if not isinstance(markdown, str):
        raise TypeError(f"A note is text, not {quoted(repr(markdown))}. To remove a note, give an empty text.")
    if markdown != annotation_text(node):
        tree_of(game).write(node, *read_notation(node, markdown))
        look_up(tree_of(game))


def read_notation(node: Node, markdown: str) -> tuple[str, tuple[Block, ...]]:
    """As `read_annotation`, with proof that a file can hold it."""
    note, blocks = read_annotation(node, markdown)
    # On the main line and in a variation a note is written differently, and it may come to stand in either.
    trial = Node(node.parent.state if node.parent else node.state)
    for step in [trial.add(node.move, legal=node.legal) for _ in range(2)] if node.move else [trial]:
        step.note, step.blocks = note, blocks
    try:
        restore(Game(Tree([Scene(trial)])).dumps())
    except NotationError as error:
        raise NotationError(complain("unreadable-note", reason=error.reason)) from None
    return note, blocks


def unread(markdown: str) -> Unfinished:
    return Unfinished(NOTATION, ((NOTATION, markdown),))


def is_prose(markdown: str) -> bool:
    """Whether it holds no block, and leaves none open."""
    try:
        return [part.kind for part in split(f"{markdown}\n\n```moves\n```")] in (["moves"], ["prose", "moves"])
    except NotationError:
        return False


def as_note(markdown: str) -> str:
    """One line, which starts no list, heading or block."""
    line = " ".join(markdown.split())
    is_plain = opens_with_line_paragraph(line) or not without_comments(line)
    return line if is_plain else re.sub(r"^(\d*)(\W|_)", r"\1\\\2", line)


def write(tree: Tree, node: Node, blocks: Iterable[Block], note: str | None = None) -> None:
    """Raises NotationError if the step would grow past what a file can hold."""
    note, blocks = node.note if note is None else note, tuple(blocks)
    size = len(note) + len(blocks_text(blocks, node.position))
    if size > MAX_TEXT_LENGTH - ROOM_FOR_A_MOVE and size > len(annotation_text(node)):
        raise NotationError(complain("too-long", most=f"{MAX_TEXT_LENGTH - ROOM_FOR_A_MOVE:,}"))
    tree.write(node, note, blocks)
    look_up(tree)


def heading_of(scene: Scene) -> str | None:
    """None, if more than a heading stands above its position. Only the first scene can have that."""
    return scene.preface.lstrip("#").strip() if not scene.preface or _HEADING.fullmatch(scene.preface) else None


def set_heading(tree: Tree, scene: Scene, text: str) -> None:
    words = " ".join(text.split())[:200]
    _set_preface(tree, scene, words and f"## {words}")


def set_introduction(game: Game, markdown: str) -> None:
    """The prose above the first position."""
    tree, text = tree_of(game), markdown.strip()
    trial = Game(Tree([Scene(Node(tree.scenes[0].root.state), preface=text)]), game.title)
    if tree_of(restore(trial.dumps())).scenes[0].preface != text:
        raise NotationError(complain("only-prose"))
    _set_preface(tree, tree.scenes[0], text)


def _set_preface(tree: Tree, scene: Scene, markdown: str) -> None:
    tree.set_preface(scene, markdown)
    look_up(tree)


def set_scenes(tree: Tree, scenes: list[Scene]) -> None:
    """A scene that is no longer the first keeps its introduction, as its first text."""
    tree.splice(0, len(tree.scenes), *scenes)
    for scene in (scene for scene in scenes[1:] if scene.preface and heading_of(scene) is None):
        first, _, rest = scene.preface.partition("\n")
        heading, prose = (first, rest) if _HEADING.fullmatch(first) else ("", scene.preface)
        tree.set_preface(scene, heading)
        tree.write(scene.root, "", (*prose_blocks(prose, 1), *scene.root.blocks))
    look_up(tree)


def remove(tree: Tree, node: Node) -> None:
    tree.remove(node)
    look_up(tree)
