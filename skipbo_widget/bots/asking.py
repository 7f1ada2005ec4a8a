"""Get a move out of anybody's bot, or say in a beginner's words why there is none."""

from __future__ import annotations

import sysconfig
import traceback
from collections.abc import Callable, Iterator
from pathlib import Path

from ..engine.errors import IllegalMoveError, NotationError
from ..engine.explain import explain
from ..engine.moves import Move
from ..engine.state import State, position_of
from ..engine.typed import quoted
from ..engine.view import View

Bot = Callable[[View], Move | str]
Errors = type[BaseException] | tuple[type[BaseException], ...]

_CHOOSE = "Return one of view.legal_moves()."
_LIBRARIES = (Path(__file__).parents[1], *(Path(sysconfig.get_path(name)) for name in ("stdlib", "purelib", "platlib")))


class NoMoveError(Exception):
    """A bot gave no legal move. The message says what it did instead.

    `attempt` is its illegal move, and `code` the line of its own at which it raised.
    """

    def __init__(self, message: str, attempt: Move | None = None, code: str = "") -> None:
        super().__init__(message)
        self.attempt = attempt
        self.code = code


def ask(bot: Bot, state: State, catch: Errors = (Exception, SystemExit)) -> tuple[Move, State]:
    """Return the bot's legal move and the state after it. Raises NoMoveError."""
    try:
        answer = bot(state.view())
    except catch as error:
        raise _raised(error) from error
    move = answer if isinstance(answer, Move) else _read(answer)
    try:
        return move, state.play(move)
    except NotationError as error:  # it names a player who is not there
        raise NoMoveError(f"returned text that cannot be read. {error}") from None
    except IllegalMoveError:
        reason = explain(position_of(state), move, None, hand_is_open=False)
        raise NoMoveError(f"tried {quoted(move)}, which is not allowed. {reason}", move) from None


def _raised(error: BaseException) -> NoMoveError:
    """Name the error, and the innermost line that is no library's."""
    what = f"{type(error).__name__}: {error}"[:300].removesuffix(": ").removesuffix(".")
    frames = traceback.extract_tb(error.__traceback__)[1:]
    own = [frame for frame in frames if not any(map(Path(frame.filename).is_relative_to, _LIBRARIES))]
    own = [frame for frame in own if not frame.filename.startswith("<frozen")]
    if not own and isinstance(error, TypeError) and "positional argument" in what:
        return NoMoveError(f"raised {what}. A bot takes one argument, as in “def bot(view):”.")
    if not frames:
        return NoMoveError(f"raised {what}.")
    frame = (own or frames)[-1]
    return NoMoveError(f"raised {what} (in {frame.name}, line {frame.lineno}).", code=(frame.line or "")[:300])


def _read(answer: object) -> Move:
    if not isinstance(answer, str):
        raise NoMoveError(_not_a_move(answer))
    try:
        return Move.parse(answer)
    except NotationError as error:
        raise NoMoveError(f"returned text that cannot be read. {error} {_CHOOSE}") from None


def _not_a_move(answer: object) -> str:
    if answer is None:
        return "returned “None”, which is not a move. Is a “return” missing?"
    if isinstance(answer, list | tuple | set):
        kind = type(answer).__name__
        if not answer:
            return f"returned an empty {kind}, which is not a move. {_CHOOSE}"
        return f"returned a {kind}, which is not a move. Return one move, such as view.legal_moves()[0]."
    if isinstance(answer, Iterator):
        return "returned a generator, which is not a move. Use “return” with one move, and not “yield”."
    if callable(answer):
        return "returned a function, which is not a move. Call it, with brackets after its name."
    advice = "A move also says where its card goes. " if type(answer) is int else ""
    return f"returned {quoted(repr(answer))}, which is not a move. {advice}{_CHOOSE}"
