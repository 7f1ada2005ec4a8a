"""An author's changes. One item of the outline is in hand, and its form writes into the lesson as it is filled in."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from pathlib import Path

from ...engine.annotations import Unfinished
from ...engine.game import Game, Tree
from ...work.documents import Document
from ...work.keeper import Keeper
from ..activity import Navigator
from ..board import narration
from ..board.at_table import AtTable
from ..board.board import Board
from ..board.bots import Bots
from ..board.cards import cards_view
from ..board.coach import Coach, CoachSwitches
from ..board.lines import WrittenLine
from ..board.moves import Moves
from ..board.sights import authors_sight
from ..board.steps import Steps
from ..commands import RefusedError, Told, command
from ..menus import command_item, keeping_items, page_items
from ..protocol import Details, MenuItem, Row, Status, TableView
from ..seats import Seats, seats_of
from ..words import say as table_says
from . import arranging
from .filling import Filling
from .offers import check_offered
from .scene_cards import SceneCards
from .selection import Selection
from .tools import Tools
from .view import editor_view
from .words import say

Exporter = Callable[[Game, str], Told]


class _ReplyingBots(Bots):
    """They only reply, so that opening a draft adds nothing to it."""

    @property
    def is_due(self) -> bool:
        board = self.board
        assert board.document
        return self.is_waited_for and (board.remarks.is_live or board.document.is_blank)


class Edit(AtTable):
    def __init__(self, document: Document, seats: Seats, switches: CoachSwitches, exporter: Exporter | None) -> None:
        board = Board(document.game, seats, authors_sight, document)
        board.tree.folder = board.tree.folder or str(Path.cwd())  # where Save will put it
        line = WrittenLine(board)
        bots = _ReplyingBots(board, line)
        coach = Coach(board, switches, may_help=lambda: board.is_a_persons_turn)
        super().__init__(board, Steps(board, bots), Moves(board, line), bots, coach)
        self.document = document
        self.selection = Selection(board, document)
        self._filling = Filling(self.selection, self.moves)
        self._tools = Tools(self.selection)
        self._scene_cards = SceneCards(self.selection)
        self._exporter = exporter

    @property
    def parts(self) -> Sequence[object]:
        laying = self.selection.laying
        parts = [self.selection, self._filling, self._tools, self._scene_cards, *super().parts]
        return [laying, *parts] if laying else parts

    # Its place

    def save_place(self, keeper: Keeper) -> None:
        self.document.surroundings.address = self.selection.name

    def come_to(self, address: str) -> None:
        self.selection.come_to(address)

    def catch_up(self) -> None:
        self.selection.catch_up()
        self.coach.follow()

    # The menu, and the commands

    def menu(self) -> list[MenuItem]:
        items: list[MenuItem] = []
        if self.coach.may_help():
            items.append(command_item("hint", table_says("hint")))
        return [*items, *page_items("rules", "autoplay"), *keeping_items()]

    @command("edit", late="obey")
    def close(self, navigator: Navigator, on: bool) -> str | None:
        """Leave Edit, and say what became of the work."""
        if on:
            return None
        self.selection.note_for_undo()
        navigator.leave()
        if navigator.document is self.document:
            return self._unfinished_notice()
        return None if self.document.is_blank else say("draft-kept")

    @command("preview")
    def preview(self, navigator: Navigator, do: str) -> str | None:
        check_offered(self.selection, do)
        navigator.preview(self.selection.item.block)
        return self._unfinished_notice()

    @command("export", late="obey")
    def export(self, name: str) -> Told:
        if self._exporter is None:
            raise RefusedError(say("not-now"))
        return self._exporter(self.board.game, name)

    @command("new-lesson")
    def new_lesson(self, navigator: Navigator, do: str) -> None:
        """Start a lesson with only the cards on the table."""
        check_offered(self.selection, do)
        game = Game(Tree([arranging.scene_like(self.board.position)]))
        navigator.replace(game, seats_of(game))

    def _unfinished_notice(self) -> str | None:
        blocks = (block for node in self.board.tree.nodes() for block in node.blocks)
        return say("unfinished") if any(isinstance(block, Unfinished) for block in blocks) else None

    # What the page is sent

    @property
    def showing(self) -> tuple[object, ...]:
        selection = self.selection
        return *super().showing, selection.item, selection.shown_board.cursor.shown, selection.laying

    def view(self) -> TableView:
        selection = self.selection
        shown = selection.shown_board
        view = super().view()
        view["editor"] = editor_view(selection, can_export=self._exporter is not None, misfit=self._scene_cards.misfit)
        view["can"]["undo"] = selection.history.can_undo
        if not self.board.cursor.last_step:
            view["caption"] = ""
        if selection.laying:
            view["board"] = selection.laying.cards_view()
        elif shown is not self.board:
            view["board"] = cards_view(shown, can_move=shown.is_a_persons_turn)
        return view

    def status(self) -> Status:
        if self.selection.item.nth is None or self.board.remarks.refused:
            return narration.last_move_or_turn(self.board, "edit")
        return narration.turn(self.board, "edit")  # a text or a task is not about the move before it

    def rows(self) -> list[Row]:
        """Return none, since the outline has the moves."""
        return []

    def details(self, panel: str) -> Details:
        details = super().details(panel)
        if self.selection.shown_board is not self.board:
            details["previews"] = {}
        return details
