"""Learn, play and teach Skip-Bo in a notebook. `Table()` deals a game, and docs/api.md lists the rest."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from . import bots, coach
from .engine.cards import WILD
from .engine.errors import IllegalMoveError, NotationError
from .engine.explain import Explanation
from .engine.game import Game
from .engine.moves import Move
from .engine.rules import Rules
from .engine.state import State
from .engine.view import View

if TYPE_CHECKING:
    from .lessons.catalog import lesson, lesson_names
    from .lessons.reader import load, loads
    from .table.picture import to_svg
    from .widget import Table

# These need other packages, which the engine and the bots can do without.
_LAZY = {
    "Table": ".widget",
    "lesson": ".lessons.catalog",
    "lesson_names": ".lessons.catalog",
    "load": ".lessons.reader",
    "loads": ".lessons.reader",
    "to_svg": ".table.picture",
}

__all__ = [
    "WILD",
    "Explanation",
    "Game",
    "IllegalMoveError",
    "Move",
    "NotationError",
    "Rules",
    "State",
    "Table",
    "View",
    "bots",
    "coach",
    "lesson",
    "lesson_names",
    "load",
    "loads",
    "to_svg",
]


def __getattr__(name: str) -> Any:
    if name not in _LAZY:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_LAZY[name], __name__), name)


def __dir__() -> list[str]:
    return list(__all__)
