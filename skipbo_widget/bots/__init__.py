"""The bundled bots. A bot is a function from a View to a move."""

from collections.abc import Callable

from ..engine.moves import Move
from ..engine.view import View
from ._expert import expert
from ._greedy import greedy
from ._planner import planner

Bot = Callable[[View], Move | str]
BUNDLED: dict[str, Bot] = {"greedy": greedy, "planner": planner, "expert": expert}

__all__ = ["expert", "greedy", "planner"]
