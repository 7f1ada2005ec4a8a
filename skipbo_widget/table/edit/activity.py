"""An author's changes: moves, notes, scenes, and the forms that make tasks."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from ...engine.captions import with_card
from ...engine.errors import NotationError
from ...engine.game import Game, Node, Scene, Tree
from ...engine.grammar import shown_name
from ...lessons import editing
from ...lessons.limits import MAX_SCENES
from ...lessons.tasks import tasks_at
from ...work.documents import Document, is_aside
from ..board import cards
from ..board.board import Board
from ..board.coaching import Coaching
from ..board.move_list import rows
from ..commands import RefusedError, UnconfirmedError, command
from ..protocol import Action, Details, Press, Row, Status, TableView
from ..seats import Seats, seats_of
from .forms.form import Form
from .forms.layout import LayoutForm, scene_like
from .forms.tasks import ExerciseForm, NumberForm, QuestionForm, form_for
from .view import editor_view
from .words import say

if TYPE_CHECKING:
    from ..table import Table

MAX_TITLE_LENGTH = 200
_FORMS: dict[str, Callable[[Edit], Form]] = {
    "add-exercise": ExerciseForm,
    "add-question": QuestionForm,
    "add-number": NumberForm,
    "add-scene": partial(LayoutForm, is_new=True),
    "lay-out": partial(LayoutForm, is_new=False),
}


class Edit(Board):
    """An open `form` closes when its step is left."""

    document: Document

    def __init__(self, document: Document, seats: Seats, coaching: Coaching) -> None:
        super().__init__(document.game, seats, coaching, document)
        self.form: Form | None = None

    def go_to(self, node: Node, screen: int = 0) -> None:
        super().go_to(node, screen)
        self.form = self.form if self.form and self.form.node is node else None

    def catch_up(self) -> None:
        """A form holds parts of the lesson as they were, so it cannot outlast another table's change."""
        if self.form and self.form.edition != self.tree.edition:
            self.form = None
        super().catch_up()

    @property
    def bot_is_due(self) -> bool:
        """It only replies, so that opening a draft adds nothing to it."""
        return self.waits_for_bot and (self.is_live or self.document.is_blank)

    @command("edit", late="obey")
    def edit(self, table: Table, on: bool) -> str | None:
        if on:
            return None
        table.leave()
        if table.document is not self.document:
            return None if self.document.is_blank else say("draft-kept")
        hidden = next(iter(self.document.unmended), None)
        return say("unmended-hidden", step=self.tree.step_of(hidden)) if hidden else None

    # Texts

    @command("note", late="obey")
    def type_note(self, address: str, text: str) -> None:
        self.document.type_note(self.step_at(address), text)

    @command("fill", late="obey")
    def fill(self, name: str, text: str) -> None:
        text = text.replace("\0", "").encode(errors="replace").decode()
        prefaces = {f"preface {index}": scene for index, scene in enumerate(self.tree.scenes)}
        if name == "title":
            self.game.title = " ".join(text.split())[:MAX_TITLE_LENGTH]
        elif name in prefaces:
            try:
                editing.set_preface(self.game, prefaces[name], text)
            except NotationError as error:
                raise RefusedError(error.reason) from None
        elif self.form:
            self.form.fill(name, text)
            self.form.write()

    # The buttons of a step

    def actions(self) -> list[Action]:
        node, is_lesson = self.cursor.node, self.game.kind == "lesson" and not self.tree.chances
        is_borrowed = not is_lesson or is_aside(self.document.began)  # a game, a review, or a copy of something
        offered: list[tuple[Press, bool]] = [
            ({"do": "add-exercise"}, not node.state.result),
            ({"do": "add-question"}, True),
            ({"do": "add-number"}, True),
            ({"do": "new-lesson"}, is_borrowed and not node.state.result),
            ({"do": "lay-out"}, is_lesson and node.parent is None),
            ({"do": "add-scene"}, is_lesson and len(self.tree.scenes) < MAX_SCENES),
            ({"do": "promote"}, self._can_promote),
            ({"do": "remove"}, self.can_remove),
            ({"do": "remove-scene"}, is_lesson and node.parent is None and len(self.tree.scenes) > 1),
            ({"do": "preview"}, self.game.kind == "lesson"),
        ]
        tasks = [
            Action(label=say("edit-task", number=number), command={"do": "edit-task", "name": str(number)})
            for number in range(1, len(tasks_at(node)) + 1)
        ]
        return tasks + [{"label": say(press["do"]), "command": press} for press, can in offered if can]

    def _check_offered(self, **asked: str) -> None:
        if self.form or all(action["command"] != asked for action in self.actions()):
            raise RefusedError(say("not-now"))

    def _check_mended(self, *steps: Node) -> None:
        if self.document.unmended.keys() & set(steps):
            raise RefusedError(say("mend-first"))

    @property
    def _can_promote(self) -> bool:
        """A finished round of a match keeps its result."""
        ending = self.tree.scenes[self.cursor.scene].main_line()[-1]
        return self.cursor.branch is not None and not (self.game.kind == "match" and ending.state.result)

    @command("promote")
    def promote(self, do: str) -> None:
        self._check_offered(do=do)
        self.tree.promote(self.cursor.node)

    @command("remove")
    def remove(self, do: str, sure: bool) -> None:
        self._check_offered(do=do)
        if not sure:
            more = sum(1 for _ in self.cursor.node.descendants()) - 1
            raise UnconfirmedError(say("ask-remove-more" if more else "ask-remove", count=more), say("remove-it"))
        editing.remove(self.tree, self.cursor.node)

    @command("remove-scene")
    def remove_scene(self, do: str, sure: bool) -> None:
        self._check_offered(do=do)
        if not sure:
            raise UnconfirmedError(say("ask-remove-scene"), say("remove-it"))
        editing.splice(self.tree, index := self.cursor.scene, index + 1)
        self.go_to(self.tree.scenes[max(0, index - 1)].root)

    def put_scene(self, start: int, stop: int, scene: Scene) -> None:
        """In the place of others, with the same moves. A note that has a mistake stays at its step."""
        unmended = self.document.unmended_texts if stop > start else {}
        editing.splice(self.tree, start, stop, scene)
        self.document.retype(unmended)
        self.go_to(scene.root)

    @command("preview")
    def preview(self, table: Table, do: str) -> None:
        self._check_offered(do=do)
        self._check_mended(self.cursor.node)
        table.preview()

    @command("new-lesson")
    def new_lesson(self, table: Table, do: str) -> None:
        self._check_offered(do=do)
        game = Game(Tree([scene_like(self.position)]))
        table.replace(game, seats_of(game))

    # Forms

    @command(*_FORMS)
    def open_form(self, do: str) -> None:
        self._check_offered(do=do)
        self._check_mended(*(self.cursor.node.descendants() if do == "lay-out" else [self.cursor.node]))
        self.form = _FORMS[do](self)

    @command("edit-task")
    def open_task(self, do: str, name: str) -> None:
        self._check_offered(do=do, name=name)
        self._check_mended(self.cursor.node)
        self.form = form_for(self, tasks_at(self.cursor.node)[int(name) - 1])

    @property
    def _open_form(self) -> Form:
        if self.form is None:
            raise RefusedError(say("no-form"))
        return self.form

    def drop(self, source: str, target: str) -> None:
        if form := self.form:
            form.drop(source, target)
            form.write()
        else:
            super().drop(source, target)

    def pass_turn(self) -> None:
        if self.form:
            self.drop("", "")
        else:
            super().pass_turn()

    @command("worksheet")
    def press(self, name: str, sure: bool) -> None:
        form = self._open_form
        if name != "delete":
            form.press(name)
            form.write()
        elif sure:
            form.delete()
            self.form = None
        else:
            raise UnconfirmedError(say("ask-delete"), say("remove-it"))

    @command("finish", late="obey")
    def finish(self) -> None:
        form = self._open_form
        form.write()
        form.is_fault_told = True
        self.form = form if form.fault else None

    @command("cancel", late="obey")
    def cancel(self) -> None:
        self._open_form.cancel()
        self.form = None

    # What the page is sent

    @property
    def showing(self) -> tuple[object, ...]:
        return *super().showing, self.form and self.form.scratch.cursor.shown

    def view(self) -> TableView:
        view = super().view() | {"editor": editor_view(self)}
        if self.form:
            shown, targets = cards.on_table(self.form.scratch), self.form.targets()
            view["board"] = shown if targets is None else shown | {"targets": targets, "canPass": False}
        return view

    def status(self) -> Status:
        node, told = self.cursor.node, super().status()
        if node.parent and node.move and not self.refused:
            before = node.parent.state
            name, written = shown_name(before.players[before.turn]), with_card(node.parent.position, node.move)
            told["heading"] = say("edit-move" if node.legal else "edit-illegal", name=name, move=written)
        return told

    def rows(self) -> list[Row]:
        return rows(self, in_notation=True)

    def details(self, panel: str) -> Details:
        details = super().details(panel)
        return details | {"previews": {}} if self.form else details
