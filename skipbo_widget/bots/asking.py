"""Get a move out of anybody's bot."""

from __future__ import annotations

import traceback
from collections.abc import Callable

from ..engine.errors import IllegalMoveError, NotationError
from ..engine.explain import explain
from ..engine.moves import Move
from ..engine.state import State, position_of
from ..engine.typed import quoted
from ..engine.view import View

Bot = Callable[[View], Move | str]
Errors = type[BaseException] | tuple[type[BaseException], ...]


class BotError(Exception):
    """A bot gave no legal move. The message says what it did instead, and `attempt` is its illegal move."""

    def __init__(self, message: str, attempt: Move | None = None) -> None:
        super().__init__(message)
        self.attempt = attempt


def ask(bot: Bot, state: State, catch: Errors = (Exception, SystemExit)) -> tuple[Move, State]:
    """The bot's legal move and the state after it, whatever the bot gets up to."""
    try:
        answer = bot(state.view())
    except catch as error:
        place = traceback.extract_tb(error.__traceback__)[-1]
        what = f"{type(error).__name__}: {error}"[:300].removesuffix(": ")
        where = "" if place.filename == __file__ else f" (in {place.name}, line {place.lineno})"
        raise BotError(f"raised {what}{where}.") from error
    if not isinstance(answer, Move | str):
        advice = " Is a “return” missing?" if answer is None else ""
        raise BotError(f"returned {quoted(repr(answer))}, which is not a move.{advice}")
    try:
        move = answer if isinstance(answer, Move) else Move.parse(answer)
        return move, state.play(move)
    except NotationError as error:
        raise BotError(f"returned text that cannot be read. {error}") from None
    except IllegalMoveError:
        reason = explain(position_of(state), move, None, hand_is_open=False)
        raise BotError(f"tried {quoted(move)}, which is not allowed. {reason}", move) from None
