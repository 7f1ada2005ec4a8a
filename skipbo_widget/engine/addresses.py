"""A step's address: its scene and depth, and each turn off the main line on the way, as in "0.7.3:1"."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

from .game import Node, Tree


def addresses(tree: Tree, line: Iterable[Node]) -> Iterator[str]:
    """Of steps that follow one another."""
    scene, forks = None, ""
    for node in line:
        if scene is None or node.parent is None:
            scene, forks = tree.scene_of(node), "".join(map(_fork, node.path()))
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
