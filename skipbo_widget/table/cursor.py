"""A place in a game's tree, and the line of steps that runs through it."""

from __future__ import annotations

from ..engine.game import Game, Node


class Cursor:
    """`line` is the way to `node`, and the main line after it. A variation's line ends with the variation."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.go_to(game._scenes[0].root)

    def go_to(self, node: Node) -> None:
        scenes, path = self.game._scenes, node.path()
        self.node, self.path = node, path
        self.scene = next(index for index, scene in enumerate(scenes) if scene.root is path[0])
        # The first step that left the main line, if one has.
        self.branch = next((step for step in path if step.parent and step.parent.children[:1] != [step]), None)
        earlier = [scene.main_line() for scene in scenes[: self.scene]]
        self.earlier_endings = [line[-1] for line in earlier]
        self.line = [step for line in (*earlier, path) for step in line]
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
