"""Cut some steps out of a lesson or a game."""

from __future__ import annotations

import operator
import re
from itertools import groupby

from ...engine.annotations import Block, Prose
from ...engine.game import Node, Scene, Tree
from ...engine.typed import folded, quoted
from ..markdown import Paragraph
from ..screens import SHORT, screens_of
from ..tasks import tasks_at

Steps = int | tuple[int, int]


def read_steps(text: str) -> Steps:
    """Return the steps that a text such as "12" or "12-15" names. Raises ValueError."""
    found = re.fullmatch(r"\(?([0-9]{1,9})(?: ?(?:-|\.\.|to|,| ) ?([0-9]{1,9}))?\)?", folded(text))
    if not found:
        raise ValueError(f"{quoted(text)} names no steps. Write one, such as 12, or the first and the last: 12-15.")
    return (int(found[1]), int(found[2])) if found[2] else int(found[1])


def steps_of(tree: Tree, steps: Steps) -> list[Node]:
    """Return those steps of the main line. Raises TypeError or ValueError."""
    try:
        first, last = map(operator.index, steps if isinstance(steps, tuple | list) else (steps, steps))
    except (TypeError, ValueError):
        raise TypeError(f"steps is a number, or the first and the last as in (12, 15), not {quoted(steps)}.") from None
    line = tree.main_line()
    for step in (first, last):
        if not 0 <= step < len(line):
            raise ValueError(f"There is no step {step}. The steps go from 0 to {len(line) - 1}.")
    if first > last:
        raise ValueError(f"Step {first} comes after step {last}. Name the earlier one first.")
    return line[first : last + 1]


def cut(tree: Tree, line: list[Node]) -> list[Scene]:
    """Return scenes with those steps. One step alone brings its tasks, and several bring a note each."""
    if len(line) == 1 and tasks_at(line[0]):
        root = Node(line[0].state)
        root.blocks = _tasks_with_their_prose(tree, line[0])
        scenes = [Scene(root)]
    else:
        scenes = [_scene_of(tree, list(steps)) for _, steps in groupby(line, tree.scene_of)]
    _define_links(tree, scenes[0].root)
    return scenes


def _scene_of(tree: Tree, line: list[Node]) -> Scene:
    copy = root = Node(line[0].state)
    root.blocks = _prose(_note_of(tree, line[0]))
    for node in line[1:]:
        assert node.move
        copy = copy.add(node.move, legal=node.legal)
        said = _note_of(tree, node)
        copy.note = node.note
        copy.blocks = _prose([each for each in said if each.markdown != node.note])
    return Scene(root)


def _note_of(tree: Tree, node: Node) -> list[Paragraph]:
    """Return the prose on a step's first screen, without what leads up to a task or follows from one."""
    screen = screens_of(tree).at(node)[0]
    written = "\n".join([node.note, *(block.markdown for block in node.blocks if isinstance(block, Prose))])
    own = [each for each in screen.prose if each.markdown in written and not each.is_heading]
    if screen.kind == "move":
        return own
    return [] if screen.task or sum(each.length for each in own) > SHORT else own


def _tasks_with_their_prose(tree: Tree, node: Node) -> tuple[Block, ...]:
    blocks: list[Block] = []
    for screen in screens_of(tree).at(node):
        if screen.task:
            blocks += _prose([each for each in screen.prose if not each.is_heading])
            blocks.append(screen.task)
            last = screen
    # Between two tasks, an afterword would be read as the lead-in of the second.
    return (*blocks, *_prose([last.afterword] if last.afterword else []))


def _prose(paragraphs: list[Paragraph]) -> tuple[Block, ...]:
    return (Prose("\n\n".join(each.markdown for each in paragraphs)),) if paragraphs else ()


def _define_links(tree: Tree, root: Node) -> None:
    """A link's address may stand in a part of the lesson that is left behind."""
    lines = [f"[{label}]: <{address}>" for label, address, _ in tree.references.links]
    if lines:
        root.blocks += (Prose("\n".join(lines)),)
