"""Filling in the form of the item in hand. Each keystroke is written into the lesson."""

from __future__ import annotations

import re
from pathlib import Path

from ...engine.errors import NotationError
from ...engine.moves import PASS, Move
from ...lessons.references import pictures_in_folder
from ..board.moves import Moves
from ..board.places import PERSONAL
from ..commands import RefusedError, command
from .forms.exercise import ExerciseForm
from .offers import check_offered
from .outline import Item
from .pointing import with_picture, with_pointer
from .selection import Selection, refusing
from .words import say


class Filling:
    def __init__(self, selection: Selection, moves: Moves) -> None:
        self._selection = selection
        self._moves = moves
        self._last_typed: object = None  # the form, the field and the edition after the last keystroke

    @command("fill", late="obey")
    def fill(self, item: str, name: str, text: str) -> None:
        """Change a field. What was typed may arrive after another item was taken in hand."""
        selection = self._selection
        text = re.sub("\r\n?", "\n", text.replace("\0", "").encode(errors="replace").decode())
        if item != selection.name:
            selection.select(item)
        form = selection.form
        if name == "picture" and text in selection.pictures:
            selection.pictures = []
            self._change(form.shown, with_picture(form.get(form.shown), text))
        else:
            self._change(name, text)

    def _change(self, name: str, text: str) -> None:
        selection = self._selection
        form = selection.form
        before = form.get(name)
        if text == before or not form.accepts(name, text):
            return
        goes_on_with_a_word = text.startswith(before) and not re.search(r"\s", text[len(before) :])
        joins = goes_on_with_a_word and self._last_typed == (form, name, selection.edition)
        fields_before = dict(form.fields)
        form.set(name, text)
        try:
            selection.write_the_form(name)
        except NotationError as error:
            form.fields = fields_before
            raise RefusedError(error.reason) from None
        selection.note_for_undo(joins=joins)
        self._last_typed = form, name, selection.edition

    @command("point", late="obey")
    def point(self, item: str, name: str, before: str, words: str, target: str) -> None:
        """Make the `words` of a field, which follow the text `before`, point at a place."""
        selection = self._selection
        board = selection.board
        text = selection.form.get(name)
        if item != selection.name or selection.laying or not text.startswith(before + words):
            raise RefusedError(say("gone"))
        place = selection.shown_board.places.from_page(target)
        # A place with no owner is the reader's, and in an exercise the reader is whoever moves.
        if place.owner is None and place.kind in PERSONAL and board.sight.seat != board.state.turn:
            place = place.of(board.state.players[board.state.turn])
        self.fill(item, name, with_pointer(text, len(before), len(before + words), str(place)))

    @command("add-picture")
    def list_pictures(self, do: str) -> None:
        selection = self._selection
        check_offered(selection, do)
        folder = selection.board.tree.folder
        selection.pictures = pictures_in_folder(folder)
        if not selection.pictures:
            raise RefusedError(say("no-pictures", folder=Path(folder).name))

    # A move goes into the form of an exercise, and otherwise into the lesson.

    @command("play")
    def drop(self, source: str, target: str) -> None:
        self._play(self._selection.shown_board.places.move(source, target))

    @command("pass")
    def pass_turn(self) -> None:
        self._play(PASS)

    def _play(self, move: Move) -> None:
        form = self._selection.form
        if not isinstance(form, ExerciseForm):
            self._moves.attempt(move)
            return
        with refusing():
            why = form.scratch.explanation(move)
            form.play(move)
            self._selection.write_the_form()
        if not why.legal:
            raise RefusedError(say("refused-in-exercise", reason=why.text))

    @command("put-back")
    def put_back(self, do: str) -> None:
        check_offered(self._selection, do)
        self._selection.take(self._selection.item)

    @command("add-refusal")
    def add_refusal(self, do: str) -> None:
        """Make the move that was just refused a step of the lesson."""
        selection = self._selection
        check_offered(selection, do)
        refused = selection.board.remarks.refused
        assert refused
        selection.take(Item(selection.board.tree.add_refusal(selection.item.node, refused)))
