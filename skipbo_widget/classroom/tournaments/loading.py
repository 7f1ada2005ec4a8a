"""Bring a packed bot to life. This runs a student's file."""

from __future__ import annotations

import sys
import traceback
from itertools import count
from pathlib import Path
from types import ModuleType

from ...bots import Bot
from .batches import BotFile, Packed, unpickled

_MODULE_NUMBERS = count()


class LoadError(Exception):
    """The message is for the bot's author."""


def load(packed: Packed) -> Bot:
    if isinstance(packed, BotFile) and packed.problem:
        raise LoadError(packed.problem)
    try:
        bot = _run(packed).__dict__.get("bot") if isinstance(packed, BotFile) else unpickled(packed)
    except (Exception, SystemExit) as error:
        raise LoadError(_cause(error, packed.path if isinstance(packed, BotFile) else "")) from None
    if not callable(bot):
        raise LoadError("The file has no function called “bot”. Start it with “def bot(view):”.")
    found: Bot = bot
    return found


def _run(file: BotFile) -> ModuleType:
    """Under a name of its own, so that a student's random.py hides nothing."""
    name = f"skipbo_student_{next(_MODULE_NUMBERS)}"
    module = sys.modules[name] = ModuleType(name)
    module.__file__ = file.path
    sys.path.append(str(Path(file.path).parent))
    exec(compile(file.source, file.path, "exec", dont_inherit=True), module.__dict__)
    return module


def _cause(error: BaseException, path: str) -> str:
    lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == path]
    line = error.lineno if isinstance(error, SyntaxError) and not lines else next(reversed(lines), None)
    where = f" (line {line})" if line else ""
    if isinstance(error, EOFError):
        return f"It asks for input{where}, and nobody can type during a tournament."
    message = error.msg if isinstance(error, SyntaxError) else str(error)
    return f"{type(error).__name__}: {message}"[:300].removesuffix(": ").removesuffix(".") + f"{where}."
