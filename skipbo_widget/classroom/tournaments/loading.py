"""Bring a packed bot to life. This runs a student's file."""

from __future__ import annotations

import os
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


class _Surroundings:
    """A student's working folder, import path and modules. They hold only while that student's code runs."""

    def __init__(self, file: BotFile) -> None:
        self._folder = Path(file.path).parent
        self._own_folder = Path(file.own_folder) if file.own_folder else self._folder
        self._working_folder = str(self._folder)
        self._modules: dict[str, ModuleType] = {}
        usual = [str(Path(entry).absolute()) for entry in sys.path]
        # A classmate's statistics.py must not hide Python's own.
        self._path = [str(self._folder), *usual] if file.own_folder else [*usual, str(self._folder)]
        self._installed = [Path(sys.prefix), Path(sys.base_prefix), Path(__file__).parents[2]]

    def __enter__(self) -> None:
        self._outer_path = sys.path
        self._outer_folder = Path.cwd()
        sys.path = self._path
        with suppress(OSError):  # a worker on another machine has the bot's text alone
            os.chdir(self._working_folder)
        sys.modules.update(self._modules)
        self._known = len(sys.modules)

    def __exit__(self, *_: object) -> None:
        if len(sys.modules) > self._known:
            self._take_new_modules()
        for name in self._modules:
            sys.modules.pop(name, None)
        self._path = sys.path
        sys.path = self._outer_path
        with suppress(OSError):
            self._working_folder = str(Path.cwd())
        os.chdir(self._outer_folder)

    def _take_new_modules(self) -> None:
        for name, module in list(sys.modules.items())[self._known :]:
            if self._is_own(module):
                self._modules[name] = module
        for entry in sys.path:
            if not Path(entry).is_absolute():  # such as "lib", which is another folder for each student
                sys.path_importer_cache.pop(entry, None)

    def _is_own(self, module: object) -> bool:
        fields = getattr(module, "__dict__", {})
        names = [fields["__file__"]] if fields.get("__file__") else fields.get("__path__", ())
        places = [Path(name).absolute() for name in names]
        places = [place for place in places if not any(map(place.is_relative_to, self._installed))]
        return any(place.is_relative_to(self._own_folder) for place in places)


def _from_file(file: BotFile) -> Bot | None:
    """Under a name of its own, so that a student's random.py hides nothing."""
    name = f"skipbo_student_{next(_MODULE_NUMBERS)}"
    module = sys.modules[name] = ModuleType(name)
    module.__file__ = file.path
    surroundings = _Surroundings(file)
    with surroundings:
        exec(compile(file.source, file.path, "exec", dont_inherit=True), module.__dict__)
    if not callable(bot := module.__dict__.get("bot")):
        return None

    def with_its_modules(view: View) -> Any:
        with surroundings:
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
