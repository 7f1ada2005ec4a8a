"""Going from screen to screen, and from lesson to lesson."""

from __future__ import annotations

import sys

from ...engine.game import Node
from .. import playing, row
from ..cursor import node_at
from ..errors import RefusedError
from ..protocol import Choose, GoTo, Press, Seek, SeekOnChart
from ..words import say
from .registry import Request, handles


@handles("first", late="obey")
def first(request: Request, _: Press) -> None:
    row.seek(request.session, 0)


@handles("back", late="obey")
def back(request: Request, _: Press) -> None:
    row.back(request.session)


@handles("forward", late="obey")
def forward(request: Request, _: Press) -> None:
    session = request.session
    if playing.bot_is_due(session) and (session.is_game or session.is_live):
        playing.let_bot_move(session)
    else:
        row.forward(session)


handles("autoplay", late="drop")(forward)


@handles("last", late="obey")
def last(request: Request, _: Press) -> None:
    row.seek(request.session, sys.maxsize)


@handles("seek", late="obey")
def seek(request: Request, command: Seek) -> None:
    row.seek(request.session, command["index"])


@handles("goto", late="obey")
def go_to(request: Request, command: GoTo) -> None:
    request.session.go_to(step_at(request, command["address"]))


def step_at(request: Request, address: str) -> Node:
    if node := node_at(request.session.tree, address):
        return node
    raise RefusedError(say("no-such-step"))


@handles("chart", late="obey")
def seek_on_chart(request: Request, command: SeekOnChart) -> None:
    """To the charted step nearest to a click, and to a mistake if there is one close by."""
    session = request.session
    line = session.tree.main_line()
    clicked, pull = (len(line) - 1) * max(0, min(command["percent"], 100)) / 100, len(line) / 40
    steps = (step for step, node in enumerate(line) if node in session.tree.chances)
    node = line[min(steps, key=lambda step: abs(step - clicked) - pull * bool(line[step].blocks), default=0)]
    row.show(session, session.screens.at(node)[-1])


@handles("rejoin")
def rejoin(request: Request, _: Press) -> None:
    playing.rejoin(request.session)


@handles("unsolved")
def show_unsolved(request: Request, _: Press) -> None:
    row.show_unsolved(request.session)


@handles("open")
def open_entry(request: Request, command: Choose) -> None:
    request.room.open(command["name"])


@handles("map", late="obey")
def show_map(request: Request, _: Press) -> None:
    request.room.open("")
