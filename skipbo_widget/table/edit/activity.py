"""An author's changes. One item of the outline is in hand, and its form writes into the lesson as it is filled in."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from ...engine.annotations import Unfinished
from ...engine.errors import NotationError
from ...engine.game import Game, Node, Tree
from ...engine.moves import PASS, Move
from ...engine.position_notation import format_layout
from ...lessons import editing
from ...lessons.limits import MAX_SCENES
from ...lessons.references import pictures_in_folder
from ...work.documents import Document
from ...work.undo import Undo
from ..board import cards, narration
from ..board.board import Board
from ..board.coaching import Coaching
from ..board.laying import Laying, layout_of
from ..commands import RefusedError, Told, command
from ..protocol import Details, Row, Status, TableView
from ..seats import Seats, seats_of
from . import arranging
from .forms import FORMS, form_of, kind_of
from .forms.exercise import ExerciseForm, board_of
from .forms.form import BlockForm, Form
from .forms.steps import MoveForm, NotationForm, SceneForm, StepForm
from .outline import AS_TEXT, Item, item_at
from .pointing import with_picture, with_pointer
from .view import editor_view, offers
from .words import say

if TYPE_CHECKING:
    from ...work.keeper import Keeper
    from ..table import Table

Exporter = Callable[[Game, str], Told]


@contextmanager
def _refusing() -> Iterator[None]:
    try:
        yield
    except NotationError as error:
        raise RefusedError(error.reason) from None


class Edit(Board):
    """While cards are being laid out, `misfit` says why the scene has not taken the latest of them."""

    document: Document

    def __init__(self, document: Document, seats: Seats, coaching: Coaching, exporter: Exporter | None) -> None:
        super().__init__(document.game, seats, coaching, document)
        self.exporter, self.tree.folder = exporter, self.tree.folder or str(Path.cwd())  # where Save will put it
        if document.undo and document.undo.is_behind:  # what was played meanwhile is no edit
            document.undo = None
        self._typed: object = None  # the field that the last change began or went on with a word in
        self.take(Item(self.cursor.node))

    # The item in hand

    def take(self, item: Item) -> None:
        super().go_to(item.node)
        is_unread = item.block is not None and kind_of(item.block) not in FORMS
        self.item, self._edition = Item(item.node, AS_TEXT) if is_unread else item, (self.tree.edition, self.tree.title)
        self.laying: Laying | None = None
        self.misfit, self.pictures = "", list[str]()
        self.form = self._form()

    def _form(self) -> Form:
        node, block = self.item.node, self.item.block
        if self.item.nth is None:
            return MoveForm(node) if node.parent else SceneForm(self.game, self.cursor.scene)
        return form_of(block, node) if block else NotationForm(node)

    def go_to(self, node: Node, screen: int = 0) -> None:
        self.take(Item(node))

    @command("select", late="obey")
    def select(self, name: str) -> None:
        if (item := item_at(self.tree, name)) is None:
            raise RefusedError(say("gone"))
        self.take(item)

    def come_to(self, address: str) -> None:
        self.cursor.catch_up()
        self.take(
            item_at(self.tree, address) or item_at(self.tree, address.partition("#")[0]) or Item(self.cursor.node)
        )

    def keep_place(self, keeper: Keeper) -> None:
        self.document.surroundings.address = self.item.name(self.tree)

    def catch_up(self) -> None:
        """A form shows the lesson as it was, so it cannot outlast a change from elsewhere."""
        super().catch_up()
        if self._edition != (self.tree.edition, self.tree.title):
            node, index = self.cursor.node, self.item.nth
            is_there = node is self.item.node and (index or 0) < len(node.blocks)
            self.take(Item(node, index if is_there else None))
        if not self.laying:
            self._follow()

    @property
    def bot_is_due(self) -> bool:
        """It only replies, so that opening a draft adds nothing to it."""
        return self.waits_for_bot and (self.is_live or self.document.is_blank)

    @command("edit", late="obey")
    def edit(self, table: Table, on: bool) -> str | None:
        if on:
            return None
        self._follow()
        table.leave()
        if table.document is not self.document:
            return None if self.document.is_blank else say("draft-kept")
        return self.unfinished_notice

    @property
    def unfinished_notice(self) -> str | None:
        is_unfinished = any(isinstance(block, Unfinished) for node in self.tree.nodes() for block in node.blocks)
        return say("unfinished") if is_unfinished else None

    # Undo

    @property
    def history(self) -> Undo:
        self.document.undo = self.document.undo or Undo(self.tree)
        return self.document.undo

    def _follow(self, *, joins: bool = False) -> None:
        self.history.follow(self.item.name(self.tree), joins=joins)

    @command("undo", late="obey")  # keys come faster than frames
    def press_undo(self, sure: bool) -> None:
        self._follow()
        if not self.history.can_undo:
            raise RefusedError(say("nothing-to-undo"))
        self.come_to(self.history.undo())

    @command("redo", late="obey")
    def redo(self) -> None:
        if self.laying or not self.history.can_redo:
            raise RefusedError(say("nothing-to-redo"))
        self.come_to(self.history.redo())

    # The form

    @command("fill", late="obey")
    def fill(self, item: str, name: str, text: str) -> None:
        """What was typed may arrive after something else was taken in hand."""
        text = re.sub("\r\n?", "\n", text.replace("\0", "").encode(errors="replace").decode())
        if self.laying:
            self.laying.fill(name, text)
            self._take_cards(self.laying)
            return
        if item != self.item.name(self.tree):
            self.select(item)
        if name == "picture" and text in self.pictures:
            name, text, self.pictures = self.form.shown, with_picture(self.form.get(self.form.shown), text), []
        if self.form.accepts(name, text) and text != (before := self.form.get(name)):
            is_one_word = text.startswith(before) and not re.search(r"\s", text[len(before) :])
            joins = is_one_word and self._typed == (self.form, name, self._edition)
            self._write(name, text)
            self._follow(joins=joins)
            self._typed = self.form, name, self._edition

    def _write(self, name: str, text: str) -> None:
        before, self.form.fields[name] = self.form.get(name), text
        try:
            self._put(name)
        except NotationError as error:
            self.form.fields[name] = before
            raise RefusedError(error.reason) from None

    def _put(self, name: str = "") -> None:
        form, (node, index) = self.form, self.item
        if isinstance(form, StepForm):
            form.write(self.game, name)
        elif isinstance(form, BlockForm) and index is not None:
            editing.write(self.tree, node, (*node.blocks[:index], form.block(), *node.blocks[index + 1 :]))
        self._edition = self.tree.edition, self.tree.title

    @command("point", late="obey")
    def point(self, item: str, name: str, before: str, words: str, target: str) -> None:
        if item != self.item.name(self.tree) or not (text := self.form.get(name)).startswith(before + words):
            raise RefusedError(say("gone"))
        places = self._shown_board.places
        place = places.from_page(target)
        # A place with no owner is the reader's, and in an exercise the reader is whoever moves.
        if place.owner is None and place.kind in ("hand", "stock", "discard") and self.sight.seat != self.state.turn:
            place = place.of(self.state.players[self.state.turn])
        self.fill(item, name, with_pointer(text, len(before), len(before + words), str(place)))

    @command("add-picture")
    def list_pictures(self, do: str) -> None:
        self._check_offered(do)
        self.pictures = pictures_in_folder(self.tree.folder)
        if not self.pictures:
            raise RefusedError(say("no-pictures", folder=Path(self.tree.folder).name))

    # The outline

    @property
    def has_scenes(self) -> bool:
        """A game's rounds and a review's chart go by their order."""
        return self.game.kind == "lesson" and not self.tree.chances

    @property
    def has_room(self) -> bool:
        return self.has_scenes and len(self.tree.scenes) < MAX_SCENES

    @property
    def can_promote(self) -> bool:
        """A finished round of a match keeps its result."""
        ending = self.tree.scenes[self.cursor.scene].main_line()[-1]
        return self.cursor.branch is not None and not (self.game.kind == "match" and ending.state.result)

    def _check_offered(self, do: str) -> None:
        if self.laying or not offers(self)[do]:
            raise RefusedError(say("not-now"))

    @command(*(f"add-{kind}" for kind in FORMS))
    def add(self, do: str) -> None:
        self._check_offered(do)
        form, node = FORMS[do.removeprefix("add-")], self.item.node
        after = Item(node, AS_TEXT) if self.item.nth is None else self.item
        with _refusing():
            self.take(arranging.insert(self.tree, after, form(node, form.blank(node)).block()))

    @command("add-move")
    def add_move(self, do: str) -> str:
        self._check_offered(do)
        self.take(Item(self.item.node))
        return say("play-variation" if self.item.node.children else "play-move")

    @command("add-refusal")
    def add_refusal(self, do: str) -> None:
        self._check_offered(do)
        assert self.refused
        self.go_to(self.tree.add_refusal(self.item.node, self.refused))

    @command("copy")
    def copy(self, do: str) -> None:
        self._check_offered(do)
        with _refusing():
            self.take(arranging.copy(self.tree, self.item))

    @command("remove", late="obey")
    def remove(self, do: str) -> str:
        self._check_offered(do)
        has_more = self.item.nth is None and self.item.node.parent and self.item.node.legal and self.item.node.children
        self.take(arranging.delete(self.tree, self.item))
        return say("deleted-with-more" if has_more else "deleted")

    @command("move-up", "move-down", late="obey")
    def move_by_one(self, do: str) -> None:
        self._check_offered(do)
        (after,) = arranging.one_further(self.tree, self.item, up=do == "move-up")
        with _refusing():
            self.take(arranging.move(self.tree, self.item, after))

    @command("arrange")
    def arrange(self, name: str, after: str) -> None:
        item, other = item_at(self.tree, name), item_at(self.tree, after)
        if item is None or (after and other is None) or self.laying:
            raise RefusedError(say("gone"))
        if not (item.block or (item.is_scene and self.has_scenes)):
            raise RefusedError(say("keeps-its-place"))
        with _refusing():
            self.take(item if item == other else arranging.move(self.tree, item, other))

    @command("promote")
    def promote(self, do: str) -> None:
        self._check_offered(do)
        self.tree.promote(self.cursor.node)

    @command("as-text")
    def as_text(self, do: str) -> None:
        self._check_offered(do)
        self.take(Item(self.item.node, AS_TEXT))

    @command("preview")
    def preview(self, table: Table, do: str) -> str | None:
        self._check_offered(do)
        table.preview(self.item.block)
        return self.unfinished_notice

    @command("export", late="obey")
    def export(self, name: str) -> Told:
        if self.exporter is None:
            raise RefusedError(say("not-now"))
        return self.exporter(self.game, name)

    @command("new-lesson")
    def new_lesson(self, table: Table, do: str) -> None:
        self._check_offered(do)
        game = Game(Tree([arranging.scene_like(self.position)]))
        table.replace(game, seats_of(game))

    # Laying out cards

    @command("add-scene", "lay-out")
    def lay_out(self, do: str) -> None:
        self._check_offered(do)
        if do == "add-scene":
            self.take(arranging.insert_scene(self.tree, self.cursor.scene + 1, arranging.scene_like(self.position)))
        self._laid_on = scene = self.tree.scenes[self.cursor.scene]
        self.take(Item(scene.root))
        self.laying = Laying(layout_of(scene.root.position, scene.written), board_of)

    def _take_cards(self, laying: Laying) -> None:
        scenes, number = self.tree.scenes, self.cursor.scene
        try:
            scene = arranging.with_cards(self._laid_on, format_layout(laying.layout))
        except NotationError as error:
            self.misfit = error.reason
            return
        editing.set_scenes(self.tree, [*scenes[:number], scene, *scenes[number + 1 :]])
        self.take(Item(scene.root))
        self.laying = laying

    @property
    def _open_layout(self) -> Laying:
        if self.laying is None:
            raise RefusedError(say("not-now"))
        return self.laying

    @command("clear")
    def clear(self) -> None:
        self._open_layout.clear()
        self._take_cards(self._open_layout)

    @command("finish", late="obey")
    def finish(self) -> None:
        if self._open_layout and self.misfit:
            raise RefusedError(self.misfit)
        self.laying = None

    @command("cancel", late="obey")
    def cancel(self) -> None:
        if self._open_layout:
            self.come_to(self.history.take_back())

    # Cards

    @property
    def _shown_board(self) -> Board:
        return (
            self.laying.scratch if self.laying else self.form.scratch if isinstance(self.form, ExerciseForm) else self
        )

    def drop(self, source: str, target: str) -> None:
        if self.laying:
            self.laying.drop(source, target)
            self._take_cards(self.laying)
        else:
            self._play(self._shown_board.places.move(source, target))

    def pass_turn(self) -> None:
        if not self.laying:
            self._play(PASS)

    def _play(self, move: Move) -> None:
        if isinstance(self.form, ExerciseForm):
            with _refusing():
                why = self.form.scratch.explanation(move)
                self.form.play(move)
                self._put()
            if not why.legal:
                raise RefusedError(say("refused-in-exercise", reason=why.text))
        else:
            self.attempt(move)

    @command("put-back")
    def put_back(self, do: str) -> None:
        self._check_offered(do)
        self.take(self.item)

    # What the page is sent

    @property
    def showing(self) -> tuple[object, ...]:
        return *super().showing, self.item, self._shown_board.cursor.shown, self.laying

    def view(self) -> TableView:
        view = super().view() | {"editor": editor_view(self)}
        view["can"]["undo"] = self.history.can_undo
        view["caption"] = view["caption"] if self.cursor.last_step else ""
        if self._shown_board is not self:
            view["board"] = cards.on_table(self._shown_board)
        if self.laying:
            view["board"] |= {"targets": self.laying.targets(), "canPass": False}
        return view

    def status(self) -> Status:
        """A text or a task is not about the move before it."""
        return super().status() if self.refused or self.item.nth is None else narration.turn(self, "edit")

    def rows(self) -> list[Row]:
        """The outline has the moves."""
        return []

    def details(self, panel: str) -> Details:
        details = super().details(panel)
        return details if self._shown_board is self else details | {"previews": {}}
