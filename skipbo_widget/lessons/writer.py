"""Write a game as a lesson file that reads well and loses nothing."""

from __future__ import annotations

import os
import re
import warnings
from collections.abc import Iterable, Iterator
from functools import lru_cache
from pathlib import Path
from typing import Any

from ..engine.annotations import Block, Prose, Unfinished
from ..engine.errors import LessonWarning
from ..engine.game import Game, Node, Scene, is_played, per_scene, tree_of
from ..engine.position import Position
from ..engine.position_notation import format_deal, parse_position
from ..engine.state import State, position_of
from ..engine.typed import protected
from .comments import unfinished_text
from .demos.places import write_places
from .files import TOO_LARGE, own_file, write_atomically
from .limits import FORMAT_VERSION, MAX_FILE_BYTES, MAX_NESTING
from .parts import BETWEEN_TEXTS
from .reader import restore
from .references import bring_pictures, pictures_left
from .tasks import Task


def dumps(game: Game) -> str:
    tree, title = tree_of(game), " ".join(game.title.split())
    closing = " #" if title.endswith("#") else ""  # or Markdown would take the title's own for that
    heading = f"# {title}{closing}" if title else ""
    settings = _fenced("skipbo", [f"format: {FORMAT_VERSION}", *_settings(game)])
    parts = [tree.front_matter, heading, settings, *map(_scene_text, tree.scenes)]
    return "\n\n".join(filter(None, parts)) + "\n"


def save(game: Game, path: str | os.PathLike[str]) -> None:
    text = dumps(game)
    if len(text.encode()) > MAX_FILE_BYTES:
        raise ValueError(TOO_LARGE)
    write_atomically(path, text)
    tree, written = tree_of(game), own_file(path, text, text.encode())
    if tree.file is None or tree.file.path == written.path:  # any other file is only a copy
        tree.file = written
    bring_pictures(tree, folder := Path(path).expanduser().absolute().parent)
    if left := pictures_left(tree, os.fspath(folder)):
        warnings.warn(LessonWarning(left, file=os.fspath(path)), stacklevel=3)


def reduce(game: Game) -> tuple[Any, ...]:
    tree = tree_of(game)
    return restore, (dumps(game), tree.references.pictures, tree.folder)


def annotation_text(node: Node) -> str:
    """All that is written about a step, as `editing.annotate` takes it back."""
    return "\n\n".join(filter(None, [node.note, blocks_text(node.blocks, node.position)]))


def _settings(game: Game) -> list[str]:
    tree, lines = tree_of(game), []
    steps = tree.main_line() if tree.chances or tree.opens_at else []
    if game.kind != "lesson":
        lines.append(f"kind: {game.kind}")
    demo = {
        "caption": tree.demo.caption,
        "show": ", ".join(write_places(tree.demo.more, tree)) if tree.demo.more.places else "",
        "play on": tree.demo.play_on,
    }
    lines += [f"{label}: {value}" for label, value in demo.items() if value]
    if is_played(game):
        names = tree.scenes[-1].root.state.players
        if tree.cut:
            lines.append("cut: yes")
        for seat, bot in sorted(tree.bots.items()):
            lines.append(f"{protected(names[seat])} bot: {'' if bot.bundled else 'custom '}{bot.name}")
        if tree.opens_at in steps:
            lines.append(f"opens at: {steps.index(tree.opens_at)}")
    if tree.open_hands:
        lines.append("open hands: yes")
    if tree.seat is not None:
        lines.append(f"seat: {tree.seat + 1}")
    if tree.language:
        lines.append(f"language: {tree.language}")
    if tree.theme:
        lines.append(f"theme: {tree.theme}")
    chances = [f"{step} {tree.chances[node]}%" for step, node in enumerate(steps) if node in tree.chances]
    return lines + [f"chances: {', '.join(chances[start : start + 10])}" for start in range(0, len(chances), 10)]


@per_scene
def _scene_text(scene: Scene) -> str:
    return "\n\n".join(filter(None, _scene(scene)))


def _scene(scene: Scene) -> Iterator[str]:
    yield scene.preface
    yield _fenced("position", [position_text(scene)])
    yield blocks_text(scene.root.blocks, scene.root.position)
    lines: list[str] = []
    for node in scene.root.continuation():
        lines += [protected(_move(node)), *_variations(node, 1)]
        if (text := node.blocks and blocks_text(node.blocks, node.position)) or not node.children:
            yield _fenced("moves", lines)
            yield text or ""
            lines = []


def position_text(scene: Scene) -> str:
    """Give the scene's start in position notation: as its author typed it, or else as briefly as can be."""
    return _position(scene.root.state) if scene.written is None else scene.written


@lru_cache(256)
def _position(state: State) -> str:
    position = position_of(state)
    deal = format_deal(position)
    try:
        return deal if parse_position(deal) == position else str(state)
    except ValueError:  # its stock_size could not be dealt
        return str(state)


def _move(node: Node) -> str:
    return f"{'' if node.legal else 'illegal '}{node.move}{f': {node.note}' if node.note else ''}"


def _variations(replaced: Node, depth: int) -> Iterator[str]:
    """The alternatives to a move that is its parent's first child."""
    assert replaced.parent
    indent = "  " * depth
    for first in replaced.parent.children[1:]:
        if depth > MAX_NESTING:
            raise ValueError(f"Variations can nest {MAX_NESTING} deep at most. Remove some, and save again.")
        for node in (first, *first.continuation()):
            yield indent + (f"or {_move(node)}" if node is first else protected(_move(node)))
            if text := blocks_text(node.blocks, node.position):
                lines = text.split("\n")
                yield from (f"{indent}> {line}" if line else f"{indent}>" for line in lines)
            if node is not first:
                yield from _variations(node, depth + 1)


def blocks_text(blocks: Iterable[Block], position: Position) -> str:
    pieces, before = [], None
    for block in (block for block in blocks if block != Prose("")):
        if isinstance(block, Prose):
            pieces += [BETWEEN_TEXTS if isinstance(before, Prose) else "\n\n", block.markdown]
        elif isinstance(block, Task):
            pieces += ["\n\n", task_text(block, position)]
        elif isinstance(block, Unfinished):
            pieces += ["\n\n", unfinished_text(block)]
        before = block
    return "".join(pieces[1:])


def task_text(task: Task, position: Position) -> str:
    name = [f"id: {task.id}"] if task.id else []
    points = [f"points: {task.points:g}"] if task.points != 1 else []
    tries = [f"tries: {task.tries}"] if task.tries else []
    return _fenced(task.kind, [*name, *task.written(position), *points, *tries])


def _fenced(name: str, lines: list[str]) -> str:
    body = "\n".join(lines)
    longest = max(map(len, re.findall(r"^ *(`+)", body, re.MULTILINE)), default=0)
    fence = "`" * max(3, longest + 1)
    return "\n".join(filter(None, [fence + name, body, fence]))
