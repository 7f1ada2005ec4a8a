"""What the bots that are seated in Analyse would do."""

from __future__ import annotations

from typing import NamedTuple

from ...bots import Bot
from ...bots.asking import NoMoveError, ask
from ...bots.printing import Printout
from ...engine.judge import canonical
from ...engine.moves import Move
from ...engine.state import State, position_of
from ..board.bots import fault_in_words
from ..seats import label_of, name_of
from .words import say


class BotChoice(NamedTuple):
    """It has a `move`, or else a `fault`."""

    bot: Bot
    move: Move | None
    printed: str
    fault: str = ""

    @property
    def tag(self) -> str:
        name = name_of(self.bot)
        return label_of(name.name) if name.bundled else say("your-bot")


class BotChoices:
    """Each bot is asked once about a position, so that its answer stays as it is."""

    def __init__(self, bots: dict[str, Bot]) -> None:
        self.bots = bots
        self._answers: dict[State, BotChoice] = {}

    def ask_about(self, state: State) -> None:
        bot = self.bots.get(state.players[state.turn])
        if bot is None or state.result or state in self._answers:
            return
        with Printout() as printout:
            try:
                move = canonical(position_of(state), ask(bot, state)[0])
                self._answers[state] = BotChoice(bot, move, printout.take())
            except NoMoveError as error:
                self._answers[state] = BotChoice(bot, None, "", fault_in_words(state, error, printout.take()))

    def at(self, state: State) -> BotChoice | None:
        return self._answers.get(state)
