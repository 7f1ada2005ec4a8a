"""Laying out the cards of a scene. The scene follows each card, for as long as its moves still fit."""

from __future__ import annotations

from ...engine.errors import NotationError
from ...engine.position_notation import format_layout
from ...engine.state import State
from ...lessons import editing
from ..board.board import Board
from ..board.laying import Laying
from ..board.layouts import layout_of
from ..commands import RefusedError, command
from . import arranging
from .forms.exercise import board_of
from .offers import check_offered
from .outline import Item
from .selection import Selection


class SceneCards:
    """`misfit` says why the scene has not taken the latest cards."""

    def __init__(self, selection: Selection) -> None:
        self.misfit = ""
        self._selection = selection
        self._board = selection.board
        self._scene = self._board.tree.scenes[0]  # as it was when the laying began

    @command("add-scene")
    def add_scene(self, do: str) -> None:
        check_offered(self._selection, do)
        board = self._board
        scene = arranging.scene_like(board.position)
        self._selection.take(arranging.insert_scene(board.tree, board.cursor.scene + 1, scene))
        self._begin()

    @command("lay-out")
    def lay_out(self, do: str) -> None:
        check_offered(self._selection, do)
        self._begin()

    def _begin(self) -> None:
        scene = self._board.tree.scenes[self._board.cursor.scene]
        self._scene = scene
        self.misfit = ""
        self._selection.take(Item(scene.root))
        self._selection.laying = Laying(layout_of(scene.root.position, scene.written), self)

    def scratch_board(self, state: State) -> Board:
        return board_of(state)

    def follow_layout(self, laying: Laying) -> None:
        try:
            scene = arranging.with_cards(self._scene, format_layout(laying.layout))
        except NotationError as error:
            self.misfit = error.reason
            return
        self.misfit = ""
        scenes = list(self._board.tree.scenes)
        scenes[self._board.cursor.scene] = scene
        editing.set_scenes(self._board.tree, scenes)
        self._selection.take(Item(scene.root))
        self._selection.laying = laying

    def finish_layout(self, laying: Laying) -> None:
        if self.misfit:
            raise RefusedError(self.misfit)
        self._selection.laying = None

    def cancel_layout(self) -> None:
        self._selection.come_to(self._selection.history.take_back())
