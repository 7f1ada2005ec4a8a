"""The one item of the outline that is in hand, its form, and the lesson's undo."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from ...engine.errors import NotationError
from ...lessons import editing
from ...lessons.limits import MAX_SCENES
from ...work.documents import Document
from ...work.undo import Undo
from ..board.board import Board
from ..board.laying import Laying
from ..commands import RefusedError, command
from .forms import FORMS, form_of, kind_of
from .forms.exercise import ExerciseForm
from .forms.form import BlockForm, Form
from .forms.steps import MoveForm, NotationForm, SceneForm, StepForm
from .outline import AS_TEXT, Item, item_at, nearest_item
from .words import say


@contextmanager
def refusing() -> Iterator[None]:
    """Turn a fault in the lesson into a refusal."""
    try:
        yield
    except NotationError as error:
        raise RefusedError(error.reason) from None


class Selection:
    """`pictures` are those on offer for the form. While a scene's cards are laid out, there is a `laying`."""

    def __init__(self, board: Board, document: Document) -> None:
        self.board = board
        self.document = document
        if document.undo and document.undo.is_behind:  # what was played meanwhile is no edit
            document.undo = None
        self.take_the_step()
        board.on_other_cards = self.take_the_step

    def take(self, item: Item) -> None:
        """Go to that item, and open its form."""
        self.board.go_to(item.node)
        has_no_form = item.block is not None and kind_of(item.block) not in FORMS
        self._open(Item(item.node, AS_TEXT) if has_no_form else item)

    def take_the_step(self) -> None:
        """Open the form of the step that the cursor has come to."""
        self._open(Item(self.board.cursor.node))

    def _open(self, item: Item) -> None:
        self.item = item
        self.form = self._form_for(item)
        self.laying: Laying | None = None
        self.pictures: list[str] = []
        self.edition = self._present_edition  # of the lesson that the form shows

    def _form_for(self, item: Item) -> Form:
        if item.block:
            return form_of(item.block, item.node)
        if item.nth == AS_TEXT:
            return NotationForm(item.node)
        return SceneForm(self.board.game, self.board.cursor.scene) if item.is_scene else MoveForm(item.node)

    @property
    def _present_edition(self) -> tuple[int, str]:
        return self.board.tree.edition, self.board.tree.title

    @property
    def name(self) -> str:
        return self.item.name(self.board.tree)

    @command("select", late="obey")
    def select(self, name: str) -> None:
        item = item_at(self.board.tree, name)
        if item is None:
            raise RefusedError(say("gone"))
        self.take(item)

    def come_to(self, name: str) -> None:
        """Take the item of that name, or else its step. If both have gone, stay at this step."""
        self.board.cursor.catch_up()
        self.take(nearest_item(self.board.tree, name) or Item(self.board.cursor.node))

    def catch_up(self) -> None:
        """Follow a change from elsewhere. A form shows the lesson as it was, so it is opened anew."""
        self.board.catch_up()
        if self.edition != self._present_edition:
            node = self.board.cursor.node
            is_there = node is self.item.node and (self.item.nth or 0) < len(node.blocks)
            self.take(Item(node, self.item.nth if is_there else None))
        if not self.laying:
            self.note_for_undo()

    def write_the_form(self, field: str = "") -> None:
        """Put the form into the lesson. `field` is the one that has changed. Raises NotationError."""
        form = self.form
        node, index = self.item
        if isinstance(form, StepForm):
            form.write(self.board.game, field)
        elif isinstance(form, BlockForm) and index is not None:
            editing.write(self.board.tree, node, (*node.blocks[:index], form.block(), *node.blocks[index + 1 :]))
        self.edition = self._present_edition

    @property
    def shown_board(self) -> Board:
        """The board whose cards are on the table: the lesson's own, or one for laying out or for an exercise."""
        if self.laying:
            return self.laying.scratch
        return self.form.scratch if isinstance(self.form, ExerciseForm) else self.board

    # What the lesson allows

    @property
    def has_scenes(self) -> bool:
        """Whether scenes can be added and moved. A game's rounds and a review's chart go by their order."""
        return not (self.board.kind.is_played or self.board.tree.chances)

    @property
    def has_room(self) -> bool:
        return self.has_scenes and len(self.board.tree.scenes) < MAX_SCENES

    @property
    def can_promote(self) -> bool:
        """Whether this variation can become the main line. A finished round of a match keeps its result."""
        board = self.board
        ending = board.tree.scenes[board.cursor.scene].main_line()[-1]
        return board.cursor.branch is not None and not (board.kind.has_rounds and ending.state.result)

    # Undo

    @property
    def history(self) -> Undo:
        self.document.undo = self.document.undo or Undo(self.board.tree)
        return self.document.undo

    def note_for_undo(self, *, joins: bool = False) -> None:
        """Make what has changed one step of the undo. One that `joins` becomes part of the last step."""
        self.history.follow(self.name, joins=joins)

    @command("undo", late="obey")  # keys come faster than frames
    def undo(self) -> None:
        self.note_for_undo()
        if not self.history.can_undo:
            raise RefusedError(say("nothing-to-undo"))
        self.come_to(self.history.undo())

    @command("redo", late="obey")
    def redo(self) -> None:
        if self.laying or not self.history.can_redo:
            raise RefusedError(say("nothing-to-redo"))
        self.come_to(self.history.redo())
