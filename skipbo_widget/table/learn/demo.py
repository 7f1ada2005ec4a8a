"""A demo at a table: Learn with a few places and one line of words. It has no menu, and keeps nothing."""

from __future__ import annotations

from ...engine.game import Game
from ...engine.language import current
from ...engine.moves import Move
from ...engine.shown import HAND
from ...lessons.markdown import render_line
from ...work.keeper import Keeper
from ...work.log import Work
from ..activity import Navigator
from ..board import narration
from ..board.board import Board
from ..board.coach import CoachSwitches
from ..board.places import Places
from ..board.sights import demo_sight
from ..board.task_moves import TaskMoves
from ..commands import RefusedError
from ..protocol import DemoView, MenuItem, Row, ScreenView, Status, TableView
from ..seats import Seats, seats_of
from ..words import say as table_says
from .activity import Learn
from .demo_room import letters_to_say, spread_of_discards
from .words import say


class DemoMoves(TaskMoves):
    """The page moves cards only between the places that show. A program's move brings its places into view."""

    @property
    def can_move(self) -> bool:
        return super().can_move and not has_stopped(self.board)

    def attempt(self, move: Move) -> None:
        board = self.board
        if board.state.explain(move).legal and not board.sight.shown.allows(board.position, move):
            raise RefusedError(table_says("not-here"))
        super().attempt(move)


def has_stopped(board: Board) -> bool:
    """Tell whether the turn is with a seat whose cards do not show."""
    shown = board.sight.shown
    turn = board.state.turn
    if turn == board.cursor.path[0].state.turn:
        return not any(seat == turn for seat, _ in shown.places)
    return not shown.has(turn, HAND)


class Demo(Learn):
    look = staticmethod(demo_sight)
    make_moves = DemoMoves
    moves_freely = True  # any number of moves can be tried, at any step
    _room: tuple[object, int] | None = None

    @property
    def has_one_screen(self) -> bool:
        return len(self.steps.row) == 1

    def menu(self) -> list[MenuItem]:
        return []

    def edit(self, navigator: Navigator, on: bool) -> None:
        if on:
            raise RefusedError(say("demo-no-edit"))

    def save_place(self, keeper: Keeper) -> None:
        """Keep nothing."""

    def earlier_place(self, keeper: Keeper) -> None:
        """Offer nothing."""

    # What the page is sent

    def view(self) -> TableView:
        view = super().view()
        board = self.board
        tree = board.tree
        start = Places(board.cursor.node.position, board.sight.seat)
        view["can"]["forward"] = board.screen is not self.steps.row[-1] or board.cursor.played < len(board.cursor.tries)
        view["demo"] = DemoView(
            caption=start.pointed(render_line(tree.demo.caption, tree.references)),
            fan=spread_of_discards(board),
            letters=self._letters(),
        )
        return view

    def _letters(self) -> int:
        """Return the room for its words. It is worked out once, since it must not change as the demo is used."""
        depends_on = self.board.tree.edition, current()
        if self._room is None or self._room[0] != depends_on:
            self._room = depends_on, letters_to_say(self.board, moves_freely=self.moves_freely)
        return self._room[1]

    def screen_view(self) -> ScreenView:
        view = super().screen_view()
        if view["task"] is None:
            view["html"] = ""  # the status has it
        return view

    def status(self) -> Status:
        """Give the author's note in the place of the reason. After a person's own move, give the reason."""
        board = self.board
        status = super().status()
        if board.cursor.played and has_stopped(board) and not (board.screen.task or board.state.result):
            status["text"] += f" {say('demo-stops')}"
        if board.screen.prose and not (board.screen.task or board.remarks.refused or board.cursor.played):
            status["reply"] = board.places.pointed(board.screen.html)
            status["text"] = ""
        return status

    def prompt(self) -> Status:
        if not self.has_one_screen:
            return narration.remark("", say("demo-step"))
        return narration.remark("", table_says("how-to-move") if self.moves.can_move else "")

    def rows(self) -> list[Row]:
        return []


def open_demo(game: Game, seats: Seats | None = None) -> Demo:
    """Return a demo at its start, with work of its own that is thrown away."""
    return Demo(game, seats or seats_of(game), CoachSwitches(), Work())
