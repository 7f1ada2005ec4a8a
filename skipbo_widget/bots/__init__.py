"""The bundled bots. A bot is a function from a View to a move."""

from .analysis import expert
from .asking import Bot as Bot
from .planning import planner
from .policies import from_policy
from .simplest import greedy

BUNDLED: dict[str, Bot] = {"greedy": greedy, "planner": planner, "expert": expert}

__all__ = ["expert", "from_policy", "greedy", "planner"]
