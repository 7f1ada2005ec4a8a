"""The bots' turns."""

from __future__ import annotations

from ...bots import Bot, greedy
from ...bots.asking import NoMoveError, ask
from ...bots.printing import Printout
from ...engine.annotations import printed_blocks
from ...engine.state import State
from ...lessons.tasks import Exercise
from ..commands import command
from ..words import say
from .board import Board
from .lines import MoveLine


class Bots:
    def __init__(self, board: Board, line: MoveLine) -> None:
        self.board = board
        self._line = line

    @property
    def is_waited_for(self) -> bool:
        """Whether the next step is a move that a bot has to make."""
        board = self.board
        cursor = board.cursor
        position = board.position
        if position.result or cursor.at_end or position.turn not in board.seats.bots_at(position.setup):
            return False
        return board.remarks.is_live or cursor.step == cursor.last_step

    @property
    def is_due(self) -> bool:
        """Whether that bot moves without being asked."""
        return self.is_waited_for

    @command("bot", late="drop", by_timer=True)
    @command("retry-bot")
    def move_if_due(self) -> None:
        if self.is_due:
            self.move()

    @command("stand-in")
    def let_greedy_stand_in(self) -> None:
        if self.is_due:
            self.move(greedy)

    @command("skip-bots", late="obey")
    def finish(self) -> None:
        """Move up to a person's turn. With no people at the table, move to the end of this turn."""
        board = self.board
        turn = board.state.turn
        has_people = bool(board.sight.people)
        while self.is_due and not board.remarks.bot_fault and (has_people or board.state.turn == turn):
            self.move()

    def reply(self) -> None:
        """Move up to a person's turn, if there is a person."""
        if self.board.sight.people:
            self.finish()

    def move(self, stand_in: Bot | None = None) -> None:
        """Make one move: the one that the game has already, or else the bot's. A fault is left in the remarks."""
        board = self.board
        known = board.cursor.shown.children
        bot = stand_in or board.seats.bots.get(board.state.turn)
        if known:
            board.go_to(known[0])
        elif bot:
            self._ask(bot)
        else:
            board.remarks.bot_fault = board.seats.missing_bot
        board.remarks.is_live = True

    def _ask(self, bot: Bot) -> None:
        board = self.board
        state = board.state
        try:
            with Printout() as printout:
                move, _ = ask(bot, state)
        except NoMoveError as error:
            printed = printout.take() if state.turn in board.sight.open_hands else ""
            board.remarks.bot_fault = f"{fault_in_words(state, error, printed)}\n{say('game-is-kept')}"
            return
        self._line.add(move)
        if blocks := printed_blocks(printout.take()):
            board.write_printed(blocks)


class BotsOutsideExercises(Bots):
    """An exercise ends with the learner's turn, so no bot replies in one."""

    @property
    def is_waited_for(self) -> bool:
        return super().is_waited_for and not isinstance(self.board.screen.task, Exercise)


def fault_in_words(state: State, error: NoMoveError, printed: str) -> str:
    """Say what the bot to move did, with its own line and what it printed, each on lines of their own."""
    lines = [say("bot-fault", player=state.players[state.turn], fault=error), error.code, printed.strip()]
    return "\n".join(filter(None, lines))
