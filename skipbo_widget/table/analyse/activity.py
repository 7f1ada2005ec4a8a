"""Every choice in a position, best first. Moves are only tried, and the cards can be laid out anew."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from ...bots import Bot
from ...engine.annotations import PRINTED, Printed, code_block
from ...engine.cards import HIDDEN
from ...engine.game import Game, Node, Scene, Tree
from ...engine.grammar import reader_for
from ...engine.position import Position
from ...engine.state import State, position_of
from ...work.keeper import Keeper
from ..activity import Navigator
from ..board import narration
from ..board.at_table import AtTable
from ..board.board import Board
from ..board.bots import Bots
from ..board.coach import Coach, CoachSwitches
from ..board.excerpts import pasted_position
from ..board.laying import Laying
from ..board.layouts import layout_of
from ..board.lines import TriedLine
from ..board.moves import Moves
from ..board.steps import Steps
from ..commands import RefusedError, command
from ..menus import keeping_items, page_items, writers_items
from ..protocol import Action, AnalysisView, Details, MenuItem, Ranked, Status, TableView
from ..seats import Seats, Sight, against_bots
from .bot_choices import BotChoices
from .kept_layout import KeptLayout
from .ranking import Chosen, is_mistake, ranked_choices
from .words import say


class Analyse(AtTable):
    """`line` is a finished round with its real cards, or else a position alone.

    `me` is the seat of the person who would play on, and `known_bots` are those that had seats, by their names.
    """

    genre = "analysis"

    def __init__(self, line: list[Node], me: int, switches: CoachSwitches, known_bots: dict[str, Bot]) -> None:
        self.me = me
        self.is_real = len(line) > 1
        self.laying: Laying | None = None
        self._bot_choices = BotChoices(known_bots)
        self._kept_layout = KeptLayout()
        board = _board_of(line, self._sight)
        tried = TriedLine(board)
        bots = Bots(board, tried)
        coach = Coach(board, switches, may_help=lambda: False)
        super().__init__(board, Steps(board, bots), Moves(board, tried), bots, coach)

    def _sight(self, board: Board) -> Sight:
        return _movers_sight(board, all_hands=self.is_real)

    @property
    def parts(self) -> Sequence[object]:
        return [self.laying, *super().parts] if self.laying else super().parts

    def open_at(self, step: int) -> None:
        """Go to that step. At the end of a round there is nothing to choose, so go to that person's last choice."""
        cursor = self.board.cursor
        if step >= cursor.last_step:
            own = [number for number, node in enumerate(cursor.line[:-1]) if node.state.turn == self.me]
            step = max(own, default=0)
        self.board.go_to_step(step)

    def catch_up(self) -> None:
        super().catch_up()
        self._bot_choices.ask_about(self.board.state)

    def save_place(self, keeper: Keeper) -> None:
        self._kept_layout.save(keeper.work, self.laying)

    # The menu, and the commands

    def menu(self) -> list[MenuItem]:
        return [*page_items("paste-position", "rules", "autoplay"), *keeping_items(), *writers_items()]

    @command("edit", late="obey")
    def edit(self, navigator: Navigator, on: bool) -> None:
        if on:
            navigator.edit(None)

    @command("later-mistake", late="obey")
    def later_mistake(self) -> None:
        cursor = self.board.cursor
        self._go_to_a_mistake(cursor.line[cursor.index + 1 :], "none-later")

    @command("earlier-mistake", late="obey")
    def earlier_mistake(self) -> None:
        cursor = self.board.cursor
        self._go_to_a_mistake(cursor.line[: cursor.index + bool(cursor.played)][::-1], "none-earlier")

    def _go_to_a_mistake(self, steps: list[Node], otherwise: str) -> None:
        """Go to the first of those steps at which `me` went on to make a clear mistake."""
        for node in steps:
            move = node.children[0].move if node.children else None
            if move and node.state.turn == self.me and is_mistake(node.state, move):
                self.board.go_to(node)
                return
        raise RefusedError(say(otherwise))

    @command("play-on")
    def play_on(self, navigator: Navigator) -> None:
        state = self.board.state
        if state.result:
            raise RefusedError(say("is-over"))
        navigator.start(*against_bots(state, self.me, self._bot_choices.bots), counts=False)

    @command("paste", late="obey")
    def paste(self, text: str) -> None:
        """Take the cards of a demo's text, as if they had been laid out."""
        state, _ = pasted_position(text)
        if state.result:
            raise RefusedError(say("pasted-over"))
        self.finish_layout(self._laying_of(position_of(state)))

    # Laying out cards

    @command("lay-out")
    def lay_out(self) -> None:
        self.laying = self._laying_of(self.board.position)

    def _laying_of(self, position: Position) -> Laying:
        layout = layout_of(position)
        for seat, hand in layout.hands.items():
            if seat != layout.turn:
                layout.hands[seat] = (HIDDEN,) * len(hand)
        return Laying(layout, self, one_hand=True)

    def scratch_board(self, state: State) -> Board:
        return _board_of([Node(state)], _movers_sight)

    def follow_layout(self, laying: Laying) -> None:
        """Do nothing, since the cards are ranked only once they are finished."""

    def finish_layout(self, laying: Laying) -> None:
        layout = laying.layout
        if not layout.hands[layout.turn]:
            raise RefusedError(say("no-hand"))
        state = laying.scratch.state
        self._kept_layout.finish(laying)
        self.laying = None
        self.me = state.turn
        self.is_real = False
        scene = Scene(Node(state))
        self.board.seats = Seats(state.players, {}, {})
        self.board.tree.splice(0, 1, scene)
        self.board.go_to(scene.root)

    def cancel_layout(self) -> None:
        self.laying = None

    # What the page is sent

    @property
    def showing(self) -> tuple[object, ...]:
        return *super().showing, self.laying and self.laying.scratch

    def view(self) -> TableView:
        view = super().view()
        view["title"] = say("title")
        view["analysis"] = self._analysis_view()
        by_bot = self._bot_choices.at(self.board.state)
        view["botFault"] = by_bot.fault if by_bot and by_bot.fault else None
        if not self.board.cursor.last_step:
            view["caption"] = ""
        if self.laying:
            view["board"] = self.laying.cards_view()
        return view

    def _analysis_view(self) -> AnalysisView:
        state = self.board.state
        view = AnalysisView(note="", choices=[], opened=0, mistakes=[], actions=[], worksheet=None)
        if self.is_real:
            view["mistakes"].append(Action(label=say("earlier-mistake"), command={"do": "earlier-mistake"}))
            view["mistakes"].append(Action(label=say("later-mistake"), command={"do": "later-mistake"}))
        notes = []
        if not state.result:
            notes.append(self._whose_choices())
            view["actions"].append(Action(label=say("lay-out"), command={"do": "lay-out"}))
            view["actions"].append(Action(label=say("play-on"), command={"do": "play-on"}))
        if not self.is_real:
            notes.append(say("made-up"))
        view["note"] = " ".join(notes)
        if self.laying:
            view["worksheet"] = self.laying.worksheet()
        elif not state.result:
            view["choices"] = ranked_choices(state, self._chosen())
            view["opened"] = _row_to_open(view["choices"])
        return view

    def _chosen(self) -> tuple[Chosen, ...]:
        """Return the move that the round had here, and that of the bot in this seat."""
        cursor = self.board.cursor
        chosen = []
        played = cursor.node.children[0] if cursor.node.children and not cursor.played else None
        if played and played.move:
            chosen.append(Chosen(played.move, say("played"), played.printed, is_played=True))
        by_bot = self._bot_choices.at(self.board.state)
        if by_bot and by_bot.move:
            chosen.append(Chosen(by_bot.move, by_bot.tag, code_block(by_bot.printed, PRINTED)))
        return tuple(chosen)

    def _whose_choices(self) -> str:
        state = self.board.state
        return say("choices") if state.turn == self.me else say("their-choices", name=state.players[state.turn])

    def status(self) -> Status:
        return narration.last_move_or_turn(self.board, "move")

    def details(self, panel: str) -> Details:
        details = super().details(panel)
        if self.laying:
            details["previews"] = {}
        return details


def _row_to_open(rows: list[Ranked]) -> int:
    """Return the worst chosen row that has something to tell, or else the best row."""
    for number, row in reversed(list(enumerate(rows))):
        if row["printed"] or (row["tags"] and row["verdict"] == "clearly-worse"):
            return number
    return 0


def _board_of(line: list[Node], look: Callable[[Board], Sight]) -> Board:
    """Return a board with only the moves of that line and what bots printed, where people play every seat."""
    root = step = Node(line[0].state)
    for node in line[1:]:
        if node.move and node.legal:
            step = step.add(node.move)
            step.blocks = tuple(block for block in node.blocks if isinstance(block, Printed))
    return Board(Game(Tree([Scene(root)])), Seats(root.state.players, {}, {}), look)


def _movers_sight(board: Board, *, all_hands: bool = False) -> Sight:
    """See the table from the seat to move, since the choices are that player's. Every seat keeps its name."""
    setup = board.position.setup
    seat = board.state.turn
    everyone = list(range(len(setup.names)))
    open_hands = set(everyone) if all_hands else {seat}
    return Sight(seat, reader_for(setup, seat), setup, everyone, open_hands, curtain=False)
