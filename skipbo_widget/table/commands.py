"""How a command of the protocol finds its method, and how that method refuses."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from typing import Any, Literal, NamedTuple, TypeVar, cast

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
    """The name of the method that obeys a command, with the options that `command` was given."""

    method: str
    late: Late
    by_timer: bool
    changes: bool

    def run(self, part: object, values: Mapping[str, Any]) -> Told:
        """Call the method of that part, with those of the values that it takes."""
        method = getattr(part, self.method)
        arguments = {name: values[name] for name in _parameters(method.__func__) if name in values}
        return cast(Told, method(**arguments))


def command(
    *names: str, late: Late = "refuse", by_timer: bool = False, changes: bool = True
) -> Callable[[Method], Method]:
    """Make a method obey those commands. What it returns is shown as a notice.

    It may take, by name, any of the command's fields, the `navigator`, and whether the person is `sure`.
    `late` is what happens if the table changed while the command was on its way.
    A command that the page sends `by_timer` is no sign that a person is working.
    After one that `changes` something, the table's places are kept.
    """

    def register(method: Method) -> Method:
        handlers = vars(method).setdefault("handlers", {})
        for name in names:
            handlers[name] = Handler(method.__name__, late, by_timer, changes)
        return method

    return register


def find_handler(parts: Iterable[object], name: str) -> tuple[object, Handler] | None:
    """Return the first of those parts that obeys the command, with its handler."""
    for part in parts:
        handler = handlers_of(cast(type, type(part))).get(name)
        if handler:
            return part, handler
    return None


@cache
def handlers_of(owner: type) -> dict[str, Handler]:
    """Return the handlers of a class, by the names of their commands."""
    handlers: dict[str, Handler] = {}
    for base in reversed(owner.__mro__):
        for member in vars(base).values():
            handlers.update(getattr(member, "handlers", {}))
    return handlers


@cache
def _parameters(function: Callable[..., Told]) -> list[str]:
    return list(inspect.signature(function).parameters)[1:]
