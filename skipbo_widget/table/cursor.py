"""A place in a game: a step, one of its screens, and the moves that are being tried from there.

A step's address is its scene and depth, and each turn off the main line on the way, as in "0.7.3:1".
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

from ..engine.game import Node, Tree
from ..engine.moves import Move


class Cursor:
    """`line` is the way to `node`, and the main line after it. A variation's line ends with the variation.

    `tries` hang off `node` without joining the tree. The first `played` of them are on the table.
    """

    def __init__(self, tree: Tree) -> None:
        self.tree = tree
        self.earlier_endings: list[Node] = []
        self._earlier_steps: list[Node] = []
        self._earlier_edition = tree.edition
        self.go_to(tree.scenes[0].root)

    def go_to(self, node: Node, screen: int = 0) -> None:
        self.node, self.screen, self.at_end = node, screen, False
        self.tries: list[Node] = []
        self.played = 0
        self.retrace()

    def retrace(self) -> None:
        """Find the line again, after the tree has changed."""
        scenes, path = self.tree.scenes, self.node.path()
        self.path = path
        self.scene = next(index for index, scene in enumerate(scenes) if scene.root is path[0])
        # The first step that left the main line, if one has.
        self.branch = next((step for step in path if step.parent and step.parent.children[:1] != [step]), None)
        # In a long match the earlier rounds are walked once, and not after every move.
        if (len(self.earlier_endings), self._earlier_edition) != (self.scene, self.tree.edition):
            earlier = [scene.main_line() for scene in scenes[: self.scene]]
            self.earlier_endings, self._earlier_edition = [line[-1] for line in earlier], self.tree.edition
            self._earlier_steps = [step for line in earlier for step in line]
        self.line = self._earlier_steps + path
        self.index = len(self.line) - 1
        self.line += self.node.continuation()
        self.ending = self.line[-1]
        if self.branch is None:
            self.line += [step for scene in scenes[self.scene + 1 :] for step in scene.main_line()]

    @property
    def is_stale(self) -> bool:
        return self._earlier_edition != self.tree.edition or bool(self.ending.children)

    @property
    def shown(self) -> Node:
        """The step whose cards are on the table."""
        return self.tries[self.played - 1] if self.played else self.node

    @property
    def moves(self) -> tuple[Move, ...]:
        """Those of the tries that are on the table."""
        return tuple(node.move for node in self.tries[: self.played] if node.move)

    @property
    def step(self) -> int:
        return self.index + self.played

    @property
    def last_step(self) -> int:
        return self.index + len(self.tries) if self.played else len(self.line) - 1

    @property
    def in_last_scene(self) -> bool:
        return self.scene == len(self.tree.scenes) - 1

    @property
    def address(self) -> str:
        return address_of(self.tree, self.node)

    def try_move(self, move: Move) -> None:
        step = self.shown.after(move)
        if self.played == len(self.tries) or self.tries[self.played].move is not step.move:
            self.tries[self.played :] = [step]
        self.show_tries(self.played + 1)

    def show_tries(self, count: int) -> None:
        self.played, self.at_end = count, False
        if not count:
            self.tries = []


def addresses(tree: Tree, line: Iterable[Node]) -> Iterator[str]:
    """Of steps that follow one another."""
    scene, forks = None, ""
    for node in line:
        if scene is None or node.parent is None:
            path = node.path()
            scene = next(index for index, known in enumerate(tree.scenes) if known.root is path[0])
            forks = "".join(map(_fork, path))
        else:
            forks += _fork(node)
        yield f"{scene}.{node.depth}{forks}"


def address_of(tree: Tree, node: Node) -> str:
    return next(addresses(tree, [node]))


def _fork(node: Node) -> str:
    siblings = node.parent.children if node.parent else [node]
    return f".{node.depth}:{siblings.index(node)}" if node in siblings[1:] else ""


def node_at(tree: Tree, address: str) -> Node | None:
    if not re.fullmatch(r"[0-9]{1,9}\.[0-9]{1,9}(?:\.[0-9]{1,9}:[0-9]{1,9})*", address):
        return None
    scene, depth, *numbers = map(int, re.split("[.:]", address))
    forks = dict(zip(numbers[::2], numbers[1::2], strict=True))
    try:
        node = tree.scenes[scene].root
        while node.depth < depth:
            node = node.children[forks.get(node.depth + 1, 0)]
    except IndexError:
        return None
    return node
