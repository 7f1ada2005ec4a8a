"""A place in a game's tree, and the line of steps that runs through it."""

from __future__ import annotations

from ..engine.game import Game, Node


def _is_first_child(node: Node) -> bool:
    siblings = node.parent.children if node.parent else [node]
    return bool(siblings) and siblings[0] is node


class Cursor:
    """`line` is the way to `node`, and the main line after it. A variation's line ends with the variation."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.earlier_endings: list[Node] = []
        self._earlier_steps: list[Node] = []
        self.go_to(game._scenes[0].root)

    def go_to(self, node: Node) -> None:
        scenes, path = self.game._scenes, node.path()
        self.node, self.path = node, path
        self.scene = next(index for index, scene in enumerate(scenes) if scene.root is path[0])
        # The first step that left the main line, if one has.
        self.branch = next((step for step in path if not _is_first_child(step)), None)
        # Only the cursor's own scene changes, so the earlier ones are walked once.
        if len(self.earlier_endings) != self.scene:
            earlier = [scene.main_line() for scene in scenes[: self.scene]]
            self.earlier_endings = [line[-1] for line in earlier]
            self._earlier_steps = [step for line in earlier for step in line]
        self.line = self._earlier_steps + path
        self.step = len(self.line) - 1
        self.line += node.continuation()
        self.ending = self.line[-1]
        if self.branch is None:
            self.line += [step for scene in scenes[self.scene + 1 :] for step in scene.main_line()]

    @property
    def last_step(self) -> int:
        return len(self.line) - 1

    @property
    def in_last_scene(self) -> bool:
        return self.scene == len(self.game._scenes) - 1

    def at(self, step: int) -> Node:
        return self.line[max(0, min(step, self.last_step))]
