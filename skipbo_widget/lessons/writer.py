"""Write a game as a lesson file that reads well and loses nothing."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from typing import Any

from ..engine.annotations import Exercise, Prose
from ..engine.game import Game, Node, Scene
from ..engine.position_notation import format_deal, parse_position
from ..engine.typed import protected
from .files import TOO_LARGE, write_atomically
from .limits import FORMAT_VERSION, MAX_FILE_BYTES, MAX_NESTING
from .reader import loads
from .task_blocks import format_exercise, format_question


def dumps(game: Game) -> str:
    title = " ".join(game.title.split())
    heading = title and f"# {title}{' #' * title.endswith('#')}"
    parts = [game._front_matter, heading, _fenced("skipbo", _settings(game))]
    for scene in game._scenes:
        parts += _scene(scene)
    return "\n\n".join(filter(None, parts)) + "\n"


def save(game: Game, path: str | os.PathLike[str]) -> None:
    text = dumps(game)
    if len(text.encode()) > MAX_FILE_BYTES:
        raise ValueError(TOO_LARGE)
    write_atomically(path, text)


def reduce(game: Game) -> tuple[Any, ...]:
    return loads, (dumps(game),)


def annotation_text(node: Node) -> str:
    """All that is written about a step, as `reader.annotate` takes it back."""
    return "\n\n".join(filter(None, [node.note, *_blocks(node)]))


def _settings(game: Game) -> list[str]:
    lines = [f"format: {FORMAT_VERSION}"]
    if game.kind != "lesson":
        names = game._scenes[-1].root.state.players
        lines += [f"kind: {game.kind}", *["cut: yes"] * game._cut]
        for seat, bot in sorted(game._bots.items()):
            lines.append(f"{protected(names[seat])} bot: {'' if bot.bundled else 'custom '}{bot.name}")
    lines += ["open hands: yes"] * game._open_hands
    if game._seat is not None:
        lines.append(f"seat: {game._seat + 1}")
    steps = enumerate(game._main_line()) if game._chances else ()
    chances = [f"{step} {game._chances[node]}%" for step, node in steps if node in game._chances]
    return lines + [f"chances: {', '.join(chances[start : start + 10])}" for start in range(0, len(chances), 10)]


def _scene(scene: Scene) -> Iterator[str]:
    yield scene.preface
    yield _fenced("position", [_position(scene)])
    yield from _blocks(scene.root)
    lines: list[str] = []
    for node in scene.root.continuation():
        lines += [protected(_move(node)), *_variations(node, 1)]
        if node.blocks or not node.children:
            yield _fenced("moves", lines)
            yield from _blocks(node)
            lines = []


def _position(scene: Scene) -> str:
    if scene.written is not None:
        return scene.written
    position = scene.root.state._position
    deal = format_deal(position)
    try:
        return deal if parse_position(deal) == position else str(scene.root.state)
    except ValueError:  # its stock_size could not be dealt
        return str(scene.root.state)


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
            if node.blocks:
                yield from (f"{indent}> {line}" if line else f"{indent}>" for line in _lines(node))
            if node is not first:
                yield from _variations(node, depth + 1)


def _lines(node: Node) -> list[str]:
    return "\n\n".join(_blocks(node)).split("\n")


def _blocks(node: Node) -> Iterator[str]:
    for block in node.blocks:
        if isinstance(block, Prose):
            yield block.markdown
        elif isinstance(block, Exercise):
            yield _fenced("exercise", format_exercise(block, node.state._position.setup))
        else:
            yield _fenced("question", format_question(block))


def _fenced(name: str, lines: list[str]) -> str:
    body = "\n".join(lines)
    longest = max(map(len, re.findall(r"^ *(`+)", body, re.MULTILINE)), default=0)
    fence = "`" * max(3, longest + 1)
    return "\n".join(filter(None, [fence + name, body, fence]))
