"""The bundled bots. A bot is a function from a View to a move."""

from collections.abc import Callable

from ..engine.moves import Move
from ..engine.view import View
from ._greedy import greedy

Bot = Callable[[View], Move | str]
BUNDLED: dict[str, Bot] = {"greedy": greedy}

__all__ = ["greedy"]
