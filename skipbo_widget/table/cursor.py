"""A place in a game: a step, one of its screens, and the moves that are being tried from there."""

from __future__ import annotations

from ..engine.addresses import address_of
from ..engine.game import Node, Tree
from ..engine.moves import Move


class Cursor:
    """`line` is the way to `node`, and the main line after it. A variation's line ends with the variation.

    `index` is the place of `node` in that line, and `branch` the first step that left the main line, if one has.
    `tries` hang off `node` without joining the tree. The first `played` of them are on the table.
    """

    def __init__(self, tree: Tree) -> None:
        self.tree = tree
        self.go_to(tree.scenes[0].root)

    def go_to(self, node: Node, screen: int = 0) -> None:
        self.node = node
        self.screen = screen
        self.at_end = False
        self.tries: list[Node] = []
        self.played = 0
        self._retrace()

    def catch_up(self) -> bool:
        """Follow a change to the tree, and tell whether the step itself has gone."""
        if self._edition == self.tree.edition:
            return False
        scenes = self.tree.scenes
        if all(scene.root is not self.path[0] for scene in scenes):
            self.go_to(scenes[min(self.scene, len(scenes) - 1)].root)
            return True
        for step in self.path:
            if step.parent and step not in step.parent.children:
                self.go_to(step.parent)
                return True
        self._retrace()
        return False

    def _retrace(self) -> None:
        """Work out the line through `node`."""
        self._edition = self.tree.edition
        self.path = self.node.path()
        self.scene = self.tree.scene_of(self.path[0])
        off_the_main_line = (step for step in self.path if step.parent and step.parent.children[0] is not step)
        self.branch = next(off_the_main_line, None)
        earlier, self.earlier_endings = self.tree.before(self.scene)
        self.line = earlier + self.path
        self.index = len(self.line) - 1
        self.line += self.node.continuation()
        self.ending = self.line[-1]
        if self.branch is None:
            for scene in self.tree.scenes[self.scene + 1 :]:
                self.line += scene.main_line()

    @property
    def shown(self) -> Node:
        """The step whose cards are on the table."""
        return self.tries[self.played - 1] if self.played else self.node

    @property
    def played_tries(self) -> list[Node]:
        return self.tries[: self.played]

    @property
    def moves(self) -> tuple[Move, ...]:
        """The moves of the tries that are on the table."""
        return tuple(node.move for node in self.played_tries if node.move)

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
        """Put a move on the table. If it is the next of the tries, those after it stay."""
        step = self.shown.after(move)
        if self.played == len(self.tries) or self.tries[self.played].move is not step.move:
            self.tries[self.played :] = [step]
        self.show_tries(self.played + 1)

    def show_tries(self, count: int) -> None:
        """Put the first `count` tries on the table. With none, all are dropped."""
        self.played = count
        self.at_end = False
        if not count:
            self.tries = []

    def take_back(self, count: int) -> None:
        """Keep only the first `count` tries."""
        self.lay_tries(self.tries[:count])

    def lay_tries(self, tries: list[Node]) -> None:
        self.tries = list(tries)
        self.show_tries(len(tries))

    def end(self) -> None:
        """Show a lesson's ending, which lies over its last screen."""
        self.at_end = True
