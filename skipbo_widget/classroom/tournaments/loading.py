"""Bring a packed bot to life. This runs a student's file."""

from __future__ import annotations

import sys
import traceback
from contextlib import suppress
from itertools import count
from pathlib import Path
from types import ModuleType
from typing import Any

from ...bots import Bot
from ...engine.view import View
from .batches import BotFile, Packed, unpickled

_MODULE_NUMBERS = count()


class LoadError(Exception):
    """The message is for the bot's author."""


def load(packed: Packed) -> Bot:
    if isinstance(packed, BotFile) and packed.problem:
        raise LoadError(packed.problem)
    try:
        bot = _from_file(packed) if isinstance(packed, BotFile) else unpickled(packed)
    except (Exception, SystemExit) as error:
        raise LoadError(_cause(error, packed.path if isinstance(packed, BotFile) else "")) from None
    if not callable(bot):
        raise LoadError("The file has no function called “bot”. Start it with “def bot(view):”.")
    found: Bot = bot
    return found


class _Neighbours:
    """The modules beside a student's file. They can be imported only while that student's code runs."""

    def __init__(self, folder: Path) -> None:
        self._folder, self._modules = folder, dict[str, ModuleType]()

    def __enter__(self) -> None:
        sys.path.append(str(self._folder))
        sys.modules.update(self._modules)
        self._known = len(sys.modules)

    def __exit__(self, *_: object) -> None:
        for name in list(sys.modules)[self._known :] if len(sys.modules) > self._known else ():
            top = sys.modules.get(name.partition(".")[0])
            places = [*getattr(top, "__path__", ()), getattr(top, "__file__", None) or ""]
            if any(Path(place).parent == self._folder for place in places):
                self._modules[name] = sys.modules[name]
        for name in self._modules:
            sys.modules.pop(name, None)
        with suppress(ValueError):  # the student may have set the path
            sys.path.remove(str(self._folder))


def _from_file(file: BotFile) -> Bot | None:
    """Under a name of its own, so that a student's random.py hides nothing."""
    name = f"skipbo_student_{next(_MODULE_NUMBERS)}"
    module = sys.modules[name] = ModuleType(name)
    module.__file__ = file.path
    neighbours = _Neighbours(Path(file.path).parent)
    with neighbours:
        exec(compile(file.source, file.path, "exec", dont_inherit=True), module.__dict__)
    if not callable(bot := module.__dict__.get("bot")):
        return None

    def with_its_modules(view: View) -> Any:
        with neighbours:
            return bot(view)

    return with_its_modules


def _cause(error: BaseException, path: str) -> str:
    lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == path]
    line = error.lineno if isinstance(error, SyntaxError) and not lines else next(reversed(lines), None)
    where = f" (line {line})" if line else ""
    if isinstance(error, EOFError):
        return f"It asks for input{where}, and nobody can type during a tournament."
    message = error.msg if isinstance(error, SyntaxError) else str(error)
    return f"{type(error).__name__}: {message}"[:300].removesuffix(": ").removesuffix(".") + f"{where}."
