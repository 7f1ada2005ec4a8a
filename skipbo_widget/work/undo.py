"""The earlier versions of a document. They share every scene that did not change, so a step costs only its own."""

from __future__ import annotations

from collections import deque
from typing import NamedTuple

from ..engine.game import Scene, Tree
from ..lessons.references import look_up

MOST_STEPS = 500
_FROZEN = "frozen"


class _Version(NamedTuple):
    title: str
    scenes: tuple[Scene, ...]
    chances: tuple[int | None, ...]


class _Step(NamedTuple):
    """`place` names what the author had in hand."""

    version: _Version
    place: str


class Undo:
    def __init__(self, tree: Tree) -> None:
        self._tree = tree
        self._now = _Step(self._version(), "")
        self._done: deque[tuple[_Step, _Step]] = deque(maxlen=MOST_STEPS)
        self._undone: list[tuple[_Step, _Step]] = []

    @property
    def can_undo(self) -> bool:
        return bool(self._done)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    @property
    def is_behind(self) -> bool:
        return self._version() != self._now.version

    def follow(self, place: str, *, joins: bool = False) -> None:
        """Make all that has changed since the last call one step. With `joins`, add it to the step before."""
        before = self._now
        self._now = _Step(self._version(), place)
        if before.version != self._now.version:
            self._done.append((self._done.pop()[0] if joins and self._done else before, self._now))
            self._undone.clear()

    def undo(self) -> str:
        """Take back the last step, and return the place to go to."""
        self._undone.append(self._done.pop())
        return self._restore(self._undone[-1][0])

    def redo(self) -> str:
        self._done.append(self._undone.pop())
        return self._restore(self._done[-1][1])

    def take_back(self) -> str:
        """Drop what has changed since `follow`."""
        return self._restore(self._now)

    def _version(self) -> _Version:
        tree = self._tree
        chances = tuple(map(tree.chances.get, tree.nodes())) if tree.chances else ()
        return _Version(tree.title, tuple(map(_frozen, tree.scenes)), chances)

    def _restore(self, step: _Step) -> str:
        tree = self._tree
        version = step.version
        unchanged = {_frozen(scene): scene for scene in tree.scenes}
        tree.splice(0, len(tree.scenes), *(unchanged.get(frozen) or _thawed(frozen) for frozen in version.scenes))
        tree.title = version.title
        pairs = zip(tree.nodes(), version.chances, strict=False)
        tree.chances = {node: chance for node, chance in pairs if chance is not None}
        look_up(tree)
        self._now = _Step(self._version(), step.place)
        return step.place


def _frozen(scene: Scene) -> Scene:
    frozen: Scene = scene.derived.get(_FROZEN) or scene.derived.setdefault(_FROZEN, scene.copy())
    return frozen


def _thawed(frozen: Scene) -> Scene:
    scene = frozen.copy()
    scene.derived[_FROZEN] = frozen
    return scene
