"""How a command finds its handler."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Literal, NamedTuple, TypeVar

from ..desk import Desk
from ..protocol import Download
from ..room import Room
from ..session import Session

Told = str | tuple[str, Download] | None  # a notice, which may come with a file


class Request(NamedTuple):
    room: Room
    sure: bool

    @property
    def desk(self) -> Desk:
        return self.room.desk

    @property
    def session(self) -> Session:
        return self.room.desk.session


class Handler(NamedTuple):
    """`late` is what happens if the table changed while the command was on its way.

    A command that a timer sends is no person's work.
    """

    run: Callable[[Request, Any], Told]
    late: Literal["obey", "refuse", "drop"]
    by_timer: bool


HANDLERS: dict[str, Handler] = {}
Run = TypeVar("Run", bound=Callable[[Request, Any], Told])


def handles(
    *names: str, late: Literal["obey", "refuse", "drop"] = "refuse", by_timer: bool = False
) -> Callable[[Run], Run]:
    def register(run: Run) -> Run:
        HANDLERS.update(dict.fromkeys(names, Handler(run, late, by_timer)))
        return run

    return register
