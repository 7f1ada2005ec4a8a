"""Lay out a scene's position by putting cards on piles."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ....engine.errors import NotationError
from ....engine.game import Node, Scene
from ....engine.position import Position
from ....engine.position_notation import format_layout, parse_position
from ....engine.state import State
from ....lessons import editing
from ...board.laying import Laying, layout_of
from ...protocol import Worksheet
from ..words import say
from .form import Form, board_of

if TYPE_CHECKING:
    from ..activity import Edit


def scene_like(position: Position) -> Scene:
    written = format_layout(layout_of(position))
    return Scene(Node(State(parse_position(written))), written)


class LayoutForm(Form):
    """With `is_new`, a scene is added after this one. It starts with the cards that are on the table."""

    def __init__(self, edit: Edit, *, is_new: bool) -> None:
        scenes, self._index = edit.tree.scenes, edit.cursor.scene + is_new
        self._came_from, self._is_new = edit.cursor.node, is_new
        if is_new:
            edit.put_scene(self._index, self._index, scene_like(edit.position))
        self._original = scenes[self._index]
        super().__init__(edit)
        self._laying = Laying(layout_of(self._original.root.position, self._original.written), board_of)
        self.scratch = self._laying.scratch

    def worksheet(self) -> Worksheet:
        return self._laying.worksheet() | {"error": self.fault if self.is_fault_told else ""}

    def _write(self) -> str:
        try:
            self._put(editing.with_position(self._original, format_layout(self._laying.layout)))
        except NotationError as error:
            return say("no-longer-fits", error=error)
        return ""

    def _put(self, scene: Scene) -> None:
        self.node = scene.root
        self.edit.put_scene(self._index, self._index + 1, scene)

    def cancel(self) -> None:
        self._put(self._original)
        if self._is_new:
            editing.splice(self.edit.tree, self._index, self._index + 1)
        self.edit.go_to(self._came_from)

    def fill(self, name: str, text: str) -> None:
        self._laying.fill(name, text)
        self.scratch = self._laying.scratch

    def press(self, name: str) -> None:
        if name != "clear":
            super().press(name)
        self._laying.clear()
        self.scratch = self._laying.scratch

    def targets(self) -> dict[str, list[str]]:
        return self._laying.targets()

    def drop(self, source: str, target: str) -> None:
        self._laying.drop(source, target)
        self.scratch = self._laying.scratch
