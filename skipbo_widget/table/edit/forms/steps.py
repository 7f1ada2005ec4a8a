"""A step itself: a scene's heading, a move's note, or all that is written about either, in notation."""

from __future__ import annotations

from abc import abstractmethod

from ....engine.annotations import Unfinished
from ....engine.errors import NotationError
from ....engine.game import Game, Node, tree_of
from ....lessons import editing
from ....lessons.editing import NOTATION
from ....lessons.writer import blocks_text
from ...protocol import Field
from .form import Fields, Form

MAX_TITLE_LENGTH = 200


class StepForm(Form):
    @abstractmethod
    def write(self, game: Game, name: str) -> None:
        """Put that field into the lesson. Raises NotationError."""


class SceneForm(StepForm):
    """The first also has the lesson's title."""

    kind = "scene"

    def __init__(self, game: Game, number: int) -> None:
        self._scene = scene = tree_of(game).scenes[number]
        heading = editing.heading_of(scene)
        above = {"introduction": scene.preface} if heading is None else {"heading": heading}
        super().__init__(scene.root, ({} if number else {"title": game.title}) | above)

    def rows(self) -> list[list[Field]]:
        return [[self.field(name, "area" if name == "introduction" else "text")] for name in self.fields]

    def write(self, game: Game, name: str) -> None:
        if name == "title":
            game.title = " ".join(self.get(name).split())[:MAX_TITLE_LENGTH]
        elif name == "heading":
            editing.set_heading(tree_of(game), self._scene, self.get(name))
        else:
            editing.set_introduction(game, self.get(name))


class MoveForm(StepForm):
    kind = "move"
    shown = "note"

    def __init__(self, node: Node) -> None:
        super().__init__(node, {"note": node.note})

    def rows(self) -> list[list[Field]]:
        return [[self.field("note", "area")]]

    def write(self, game: Game, name: str) -> None:
        editing.write(tree_of(game), self.node, self.node.blocks, editing.as_note(self.get(name)))


class NotationForm(StepForm):
    kind = NOTATION

    def __init__(self, node: Node) -> None:
        unread = [block for block in node.blocks if isinstance(block, Unfinished) and block.kind == NOTATION]
        read = blocks_text((block for block in node.blocks if block not in unread), node.position)
        texts = [node.note, read, *(dict(block.fields).get(NOTATION) for block in unread)]
        super().__init__(node, {NOTATION: "\n\n".join(filter(None, texts))})

    def rows(self) -> list[list[Field]]:
        return [[self.field(NOTATION, "area")]]

    def markdown_fields(self) -> Fields:
        return {}

    def write(self, game: Game, name: str) -> None:
        try:
            note, blocks = editing.read_notation(self.node, self.get(name))
        except NotationError:
            note = ""
            blocks = (editing.unread(self.get(name)),)
        editing.write(tree_of(game), self.node, blocks, note)

    @property
    def fault(self) -> str:
        try:
            editing.read_notation(self.node, self.get(NOTATION))
        except NotationError as error:
            return error.reason
        return ""
