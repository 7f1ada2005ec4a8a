"""A place in a game: a step, one of its screens, and the moves that are being tried from there."""

from __future__ import annotations

from ..engine.addresses import address_of
from ..engine.game import Node, Tree
from ..engine.moves import Move


class Cursor:
    """`line` is the way to `node`, and the main line after it. A variation's line ends with the variation.

    `tries` hang off `node` without joining the tree. The first `played` of them are on the table.
    """

    def __init__(self, tree: Tree) -> None:
        self.tree = tree
        self.go_to(tree.scenes[0].root)

    def go_to(self, node: Node, screen: int = 0) -> None:
        self.node, self.screen, self.at_end = node, screen, False
        self.tries: list[Node] = []
        self.played = 0
        self._retrace()

    def catch_up(self) -> bool:
        """Follow a change to the tree. Tells whether the step itself has gone."""
        if self._edition == self.tree.edition:
            return False
        scenes = self.tree.scenes
        gone = (step.parent for step in self.path if step.parent and step not in step.parent.children)
        if all(scene.root is not self.path[0] for scene in scenes):
            self.go_to(scenes[min(self.scene, len(scenes) - 1)].root)
        elif last_left := next(gone, None):
            self.go_to(last_left)
        else:
            self._retrace()
            return False
        return True

    def _retrace(self) -> None:
        scenes, path = self.tree.scenes, self.node.path()
        self.path, self._edition = path, self.tree.edition
        self.scene = next(index for index, scene in enumerate(scenes) if scene.root is path[0])
        # The first step that left the main line, if one has.
        self.branch = next((step for step in path if step.parent and step.parent.children[0] is not step), None)
        earlier, self.earlier_endings = self.tree.before(self.scene)
        self.line = earlier + path
        self.index = len(self.line) - 1
        self.line += self.node.continuation()
        self.ending = self.line[-1]
        if self.branch is None:
            self.line += [step for scene in scenes[self.scene + 1 :] for step in scene.main_line()]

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

    def take_back(self, count: int) -> None:
        """Only the first `count` tries stay."""
        self.lay_tries(self.tries[:count])

    def lay_tries(self, tries: list[Node]) -> None:
        self.tries = list(tries)
        self.show_tries(len(tries))

    def end(self) -> None:
        """A lesson's ending lies over its last screen."""
        self.at_end = True
