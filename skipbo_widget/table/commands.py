"""How a command of the protocol finds its method, and how that method refuses."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any, Literal, NamedTuple, TypeVar

from .protocol import Download

Told = str | tuple[str, Download] | None  # a notice, which may come with a file
Late = Literal["obey", "refuse", "drop"]
Method = TypeVar("Method", bound=Callable[..., Told])


class RefusedError(ValueError):
    """A request that makes no sense just now. The message is for the person at the table."""


class UnconfirmedError(RefusedError):
    """A request that needs a yes first. The message asks, and `button` is the label of the yes."""

    def __init__(self, question: str, button: str) -> None:
        super().__init__(question)
        self.button = button


class Handler(NamedTuple):
    """`late` is what happens if the table changed while the command was on its way. A timer's is nobody's work."""

    method: str
    late: Late
    by_timer: bool

    def run(self, owner: object, values: Mapping[str, Any]) -> Told:
        method = getattr(owner, self.method)
        told: Told = method(**{name: values[name] for name in _parameters(method.__func__) if name in values})
        return told


def command(*names: str, late: Late = "refuse", by_timer: bool = False) -> Callable[[Method], Method]:
    """The method takes, by name, any of the command's fields, the `table`, and whether the person is `sure`."""

    def register(method: Method) -> Method:
        handler = Handler(method.__name__, late, by_timer)
        vars(method).setdefault("handlers", {}).update(dict.fromkeys(names, handler))
        return method

    return register


@cache
def handlers_of(owner: type) -> dict[str, Handler]:
    members = (member for base in reversed(owner.__mro__) for member in vars(base).values())
    return {name: handler for member in members for name, handler in getattr(member, "handlers", {}).items()}


@cache
def _parameters(function: Callable[..., Told]) -> list[str]:
    return list(inspect.signature(function).parameters)[1:]
