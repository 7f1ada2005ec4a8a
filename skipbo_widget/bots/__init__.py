"""The bundled bots. A bot is a function from a View to a move."""

from ._asking import Bot as Bot
from ._expert import expert
from ._greedy import greedy
from ._planner import planner

BUNDLED: dict[str, Bot] = {"greedy": greedy, "planner": planner, "expert": expert}

__all__ = ["expert", "greedy", "planner"]
