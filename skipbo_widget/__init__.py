"""Learn, play and teach Skip-Bo in a notebook. `Table()` deals a game, and docs/api.md lists the rest."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from . import bots, coach
from .engine.cards import WILD
from .engine.errors import IllegalMoveError, NotationError
from .engine.explain import Explanation
from .engine.game import Game
from .engine.language import set_language
from .engine.moves import Move
from .engine.rules import Rules
from .engine.state import State
from .engine.view import View

if TYPE_CHECKING:
    from .classroom.exercises.environment import pettingzoo_env as pettingzoo_env
    from .classroom.exercises.one_seat import gymnasium_env as gymnasium_env
    from .classroom.exercises.rule_checks import check_rule
    from .classroom.playing import BotError, play
    from .classroom.reports.reporting import report
    from .classroom.tournaments.running import tournament
    from .coach.history import history
    from .export.handout import to_handout
    from .export.pages import embed, to_html
    from .export.pictures import to_gif, to_png, to_svg
    from .lessons.catalog import lesson, lesson_names
    from .lessons.demos.making import demo
    from .lessons.reader import load, loads
    from .widget import Course, Table

__version__ = "0.3.0"

# These need other packages, which the engine and the bots can do without.
_LAZY = {
    "BotError": ".classroom.playing",
    "Course": ".widget",
    "Table": ".widget",
    "check_rule": ".classroom.exercises.rule_checks",
    "demo": ".lessons.demos.making",
    "embed": ".export.pages",
    "gymnasium_env": ".classroom.exercises.one_seat",  # not in __all__, because it needs an extra
    "history": ".coach.history",
    "lesson": ".lessons.catalog",
    "lesson_names": ".lessons.catalog",
    "load": ".lessons.reader",
    "loads": ".lessons.reader",
    "pettingzoo_env": ".classroom.exercises.environment",  # not in __all__, because it needs an extra
    "play": ".classroom.playing",
    "report": ".classroom.reports.reporting",
    "to_gif": ".export.pictures",
    "to_handout": ".export.handout",
    "to_html": ".export.pages",
    "to_png": ".export.pictures",
    "to_svg": ".export.pictures",
    "tournament": ".classroom.tournaments.running",
}

__all__ = [
    "WILD",
    "BotError",
    "Course",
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
    "check_rule",
    "coach",
    "demo",
    "embed",
    "history",
    "lesson",
    "lesson_names",
    "load",
    "loads",
    "play",
    "report",
    "set_language",
    "to_gif",
    "to_handout",
    "to_html",
    "to_png",
    "to_svg",
    "tournament",
]


def setup(app: Any) -> dict[str, Any]:
    """For Sphinx, which looks for this name in an extension."""
    from .export.sphinx import setup

    return setup(app)


def __getattr__(name: str) -> Any:
    if name not in _LAZY:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_LAZY[name], __name__), name)


def __dir__() -> list[str]:
    return list(__all__)
