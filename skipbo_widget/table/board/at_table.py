"""An activity that has cards on the table. It holds the parts, and puts their views together."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence

from ...engine.game import Game
from ...engine.moves import Move
from ...lessons import editing
from ...lessons.markdown import render_line
from ...work.items import KeptPlace
from ...work.keeper import Keeper
from ..activity import Navigator
from ..commands import RefusedError
from ..protocol import Attempt, Details, Genre, MenuItem, Row, ScreenView, Status, TableView
from ..words import say
from . import narration
from .board import Board
from .bots import Bots
from .cards import cards_view
from .coach import Coach
from .excerpts import as_demo_text
from .move_list import rows_around_the_cursor
from .moves import Moves
from .panels import no_details
from .rounds import Rounds
from .steps import Steps


class AtTable(ABC):
    """`way_back` is the key in words.py of the button that leads back here from what lies over it."""

    genre: Genre = "lesson"
    way_back = "back"

    def __init__(self, board: Board, steps: Steps, moves: Moves, bots: Bots, coach: Coach) -> None:
        self.board = board
        self.steps = steps
        self.moves = moves
        self.bots = bots
        self.coach = coach
        self.rounds = Rounds(board)

    @property
    def parts(self) -> Sequence[object]:
        return [self, self.steps, self.moves, self.bots, self.coach, self.rounds]

    @abstractmethod
    def menu(self) -> list[MenuItem]:
        """Return the items of the ⋯ menu, from the top."""

    # Its place

    def save_place(self, keeper: Keeper) -> None:
        """Note where it is, so that `restore_place` can go there after a restart."""
        if self.board.document:
            self.board.document.surroundings.address = self.board.cursor.address

    def restore_place(self, keeper: Keeper, address: str) -> None:
        """Go to where it was left. `address` is what its document has kept."""
        self.come_to(address)

    def earlier_place(self, keeper: Keeper) -> KeptPlace | None:
        """Return where the same lesson was left on another table, if that can be offered."""
        return None

    def go_on_from(self, keeper: Keeper, place: KeptPlace) -> None:
        """Go to the place that `earlier_place` has offered."""
        raise RefusedError(say("offer-gone"))

    def review_last_round(self, navigator: Navigator) -> None:
        """Open the review of the last round that has ended. Only a game has one."""
        raise RefusedError(say("no-review"))

    def come_to(self, address: str) -> None:
        self.board.come_to(address)

    def catch_up(self) -> None:
        """Follow a change to the game, or to the step."""
        self.board.catch_up()
        self.coach.follow()

    def retell(self, game: Game) -> None:
        """Show the same game in another language, at the same place."""
        self.board.retell(game)

    # What a program asks for

    def play(self, move: Move) -> None:
        """Make a move, and let the bots reply at once. Raises IllegalMoveError."""
        self.moves.play(move)
        self.bots.reply()

    def answer(self, answer: object) -> bool:
        """Answer the step's open question, and tell whether that is right."""
        raise RefusedError(say("no-question"))

    def annotate(self, text: str) -> None:
        """Write about the cards on the table. The moves that were tried to get there join the game."""
        board = self.board
        if board.document is None:
            raise RefusedError(say("edit-first"))
        shown = board.cursor.shown
        editing.annotate(board.game, shown, text)
        node = board.cursor.node
        for move in board.cursor.moves:
            node = board.tree.add(node, move)
        if node is not shown and (shown.note or shown.blocks):
            editing.annotate(board.game, node, text)
        board.go_to(node)

    # What the page is sent

    @property
    def showing(self) -> tuple[object, ...]:
        cursor = self.board.cursor
        return cursor.shown, cursor.node, cursor.screen, cursor.at_end, self

    def view(self) -> TableView:
        board = self.board
        cursor = board.cursor
        screen = self.screen_view()
        has_summary = screen["task"] is None and not cursor.at_end
        return {
            "kind": "table",
            "genre": self.genre,
            "title": render_line(board.game.title),
            "caption": narration.step_caption(board),
            "board": cards_view(board, can_move=self.moves.can_move),
            "screen": screen,
            "marks": [],
            "status": self.status(),
            "attempt": Attempt(moves=cursor.played, verdict=None, answers=[], help=None, asked=False, offer=None),
            "ending": None,
            "summary": self.rounds.summary() if has_summary else None,
            "can": {
                "back": screen["index"] > 0 or cursor.played > 0,
                "forward": self.bots.is_waited_for or screen["index"] < screen["count"] - 1,
                "undo": self.moves.step_to_undo is not None,
                "rejoin": cursor.played > 0 or cursor.branch is not None,
            },
            "coach": self.coach.view(),
            "editor": None,
            "analysis": None,
            "demo": None,
            "opponents": [],
            "botIsDue": self.bots.is_due and not board.remarks.bot_fault,
            "botFault": board.remarks.bot_fault,
            "away": "",
            "previewing": False,
        }

    def screen_view(self) -> ScreenView:
        cursor = self.board.cursor
        return {
            "kind": "move",
            "index": cursor.step,
            "count": cursor.last_step + 1,
            "address": cursor.address,
            "html": "",
            "task": None,
            "rewound": False,
            "inVariation": cursor.branch is not None,
        }

    @abstractmethod
    def status(self) -> Status:
        """Return what the rules say about the last move, or else what to do."""

    def prose(self) -> str:
        """Return the HTML that belongs under a picture of the cards."""
        return ""

    def rows(self) -> list[Row]:
        """Return the list of moves."""
        return rows_around_the_cursor(self.board)

    def details(self, panel: str) -> Details:
        details = no_details()
        details["rows"] = self.rows()
        details["rules"] = narration.rules_view(self.board.state)
        details["previews"] = narration.previews(self.board) if self.moves.can_move else {}
        details["position"] = as_demo_text(self.board) if panel == "copy-position" else ""
        return details
