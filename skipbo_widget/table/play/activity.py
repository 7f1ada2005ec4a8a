"""Playing to win: moves join the game, bots reply, and the screen changes hands."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import asdict
from html import escape
from typing import Literal, cast

from ...bots import BUNDLED, Bot
from ...bots.turn import stock_tops
from ...coach import odds
from ...coach.reviewing import Reviewer
from ...engine.game import Game, Node, Scene, Tree
from ...engine.grammar import Named
from ...engine.match import cut_for_dealer
from ...lessons.identity import cards_key
from ...work.documents import Document
from ...work.items import ReviewVisit
from ...work.keeper import Keeper
from ...work.log import Work
from ..activity import Navigator
from ..board import narration
from ..board.board import Board
from ..board.bots import BotsOutsideExercises
from ..board.coach import Coach, CoachSwitches
from ..board.jobs import Job
from ..board.panels import offered_bots
from ..board.reading import Reading
from ..board.sights import players_sight
from ..board.steps import ScreenSteps
from ..board.task_moves import TaskMoves
from ..board.tasks import Tasks
from ..commands import RefusedError, UnconfirmedError, command
from ..menus import keeping_items, page_items, writers_items
from ..new_game import deal
from ..protocol import Details, MenuItem, Options, Player, ScreenView, Status, TableView
from ..seats import Seats
from ..visits import written_review
from ..words import say as table_says
from .line import PlayedLine
from .opponents import Opponents, nobody_has_moved
from .words import say

MOVES_A_BATCH = 12  # reviewed between two frames


class Play(Reading):
    genre = "game"
    way_back = "back-to-game"

    def __init__(self, document: Document, seats: Seats, switches: CoachSwitches, work: Work) -> None:
        board = Board(document.game, seats, players_sight, document)
        self.document = document
        self.line = PlayedLine(board, document)
        self.opponents = Opponents(board, document)
        tasks = Tasks(board, work)
        steps = ScreenSteps(board, BotsOutsideExercises(board, self.line), tasks)
        coach = Coach(board, switches, self.is_free_to_move, self.line.note_help)
        super().__init__(steps, TaskMoves(board, self.line, tasks, coach))
        present = board.tree.opens_at
        board.go_to(present if present and present in board.cursor.line else board.cursor.line[-1])

    @property
    def parts(self) -> Sequence[object]:
        return [*super().parts, self.opponents]

    def catch_up(self) -> None:
        super().catch_up()
        if self.board.sight.curtain:  # the screen may change hands, so no hand shows again until it is asked for
            self.board.seats.unveiled = None

    def save_place(self, keeper: Keeper) -> None:
        super().save_place(keeper)
        self.line.record_rounds(self.tasks.work)

    @command("unveil")
    def unveil(self) -> None:
        self.board.seats.unveiled = self.board.sight.seat

    @command("undo")
    def undo(self, sure: bool) -> None:
        """Take back the last move. If it has ended the round, ask first."""
        cursor = self.board.cursor
        has_ended_the_round = cursor.node.state.result and not (cursor.branch or cursor.played)
        if has_ended_the_round and self.moves.step_to_undo and not sure:
            raise UnconfirmedError(say("ask-undo-counted" if self.line.counts else "ask-undo"), say("undo-anyway"))
        self.moves.take_back()

    # The menu, and its commands

    def menu(self) -> list[MenuItem]:
        return [*self.task_items(), *page_items("new-game", "coach", "rules"), *keeping_items(), *writers_items()]

    @command("edit", late="obey")
    def edit(self, navigator: Navigator, on: bool, sure: bool) -> None:
        """Give the author a lesson of these moves. The game stays as it is."""
        if not on:
            return
        has_hidden_hands = len(self.board.sight.open_hands) < len(self.board.state.players)
        if has_hidden_hands and not sure:
            raise UnconfirmedError(say("ask-edit"), say("edit-anyway"))
        navigator.edit(None)

    @command("new-game", late="obey")
    def new_game(
        self, navigator: Navigator, players: list[Player], rules: Options, first: int | Literal["cut"]
    ) -> None:
        navigator.replace(*deal(players, rules, first, self._bots_on_offer))

    @command("same-cards", late="obey")
    def deal_the_same(self, navigator: Navigator) -> None:
        tree = self.board.tree
        seats = self.board.seats
        start = Scene(Node(tree.scenes[0].root.state), tree.scenes[0].written)
        again = Tree([start], bots=dict(tree.bots), cut=tree.cut, open_hands=tree.open_hands, seat=tree.seat)
        game = Game(again, kind=self.board.game.kind)
        navigator.replace(game, Seats(seats.players, dict(seats.names), dict(seats.bots)))

    @property
    def _bots_on_offer(self) -> dict[str, Bot]:
        """The bundled bots, and then the table's own."""
        seats = self.board.seats
        own = {seats.names[seat].name: bot for seat, bot in seats.bots.items()}
        return BUNDLED | {name: bot for name, bot in own.items() if name not in BUNDLED}

    # Reviews

    @property
    def can_analyse(self) -> bool:
        """Whether the round is over. A review or an analysis of a round in play would be a hint for every move."""
        cursor = self.board.cursor
        return cursor.branch is None and cursor.ending.state.result is not None

    def review_last_round(self, navigator: Navigator) -> None:
        board = self.board
        for scene in reversed(board.tree.scenes):
            end = scene.main_line()[-1]
            if end.state.result:
                board.go_to(end)
                self.review(navigator, next(iter(board.sight.people), 0))
                return

    @command("review")
    def review(self, navigator: Navigator, seat: int) -> None:
        board = self.board
        if not (self.can_analyse and 0 <= seat < len(board.state.players)):
            raise RefusedError(table_says("no-review"))
        visit = ReviewVisit(kind="review", cards=cards_key(board.cursor.ending.position), seat=seat)
        written = written_review(visit, self.document)
        if written:
            navigator.visit(written, visit)
        else:
            reviewer = Reviewer(board.game, seat, [board.tree.scenes[board.cursor.scene]])
            self.jobs.job = Job(say("reviewing"), reviewer, MOVES_A_BATCH, lambda review: visit)

    # What the page is sent

    def view(self) -> TableView:
        board = self.board
        view = super().view()
        view["caption"] = narration.round_caption(board)
        view["can"]["forward"] |= board.screen is not board.screens.at(board.cursor.node)[-1]
        view["coach"]["canReview"] = self.can_analyse
        view["opponents"] = self.opponents.view()
        return view

    def screen_view(self) -> ScreenView:
        view = super().screen_view()
        if view["task"] is None:
            view["kind"] = "end" if self.board.state.result else "move"
        if self.board.tree.cut and nobody_has_moved(self.board):
            view["html"] += f"<p>{escape(_story_of_the_cut(self.board))}</p>"
        return view

    def prompt(self) -> Status:
        if self.board.sight.curtain:
            return narration.turn(self.board, "unveil")
        return narration.turn(self.board, "move" if self.moves.can_move else "watch")

    def details(self, panel: str) -> Details:
        details = super().details(panel)
        details["options"] = cast(Options, asdict(self.board.state.rules))
        details["bots"] = offered_bots(self._bots_on_offer)
        details["odds"] = _odds_of_the_next_draw(self.board) if panel == "coach" else []
        return details


def _odds_of_the_next_draw(board: Board) -> list[str]:
    sight = board.sight
    view = board.state.view(sight.seat)
    if view.result or sight.seat not in sight.open_hands or not stock_tops(view, view.seat):
        return []
    return str(odds(view)).splitlines()


def _story_of_the_cut(board: Board) -> str:
    """Tell how the first player was chosen."""
    who = board.sight.who
    setup = board.position.setup
    cut = cut_for_dealer(len(setup.names), setup.seed)
    sentences = []
    for number, cards in enumerate(cut.rounds):
        sentences.append(say("cut-again" if number else "cut-first"))
        sentences += [say("cuts", who=who(seat), card=Named(card)) for seat, card in cards.items()]
    sentences.append(say("cut-result", dealer=who(cut.dealer), first=who(cut.first)))
    return " ".join(sentences)
