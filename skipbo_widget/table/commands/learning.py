"""Tasks."""

from __future__ import annotations

from .. import learning
from ..protocol import Give, Press
from .registry import Request, handles


@handles("answer")
def answer(request: Request, command: Give) -> None:
    learning.answer(request.session, tuple(command["given"]))


@handles("hint")
def hint(request: Request, _: Press) -> None:
    if request.session.exercise:
        learning.give_help(request.session)
    else:
        request.desk.coaching.give_hint(request.session)


@handles("solution")
def solution(request: Request, _: Press) -> None:
    learning.show_solution(request.session)


@handles("take-back")
def take_back(request: Request, _: Press) -> None:
    learning.take_back(request.session)


@handles("retry")
def retry(request: Request, _: Press) -> None:
    request.session.show_tries(0)
