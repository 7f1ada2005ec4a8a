"""The tutor, reviews and puzzles."""

from __future__ import annotations

import secrets

from ...coach import practice
from ...coach.puzzles import LEVELS
from ...engine.errors import NotationError
from ...engine.game import Game
from ...engine.typed import quoted
from ...lessons.catalog import lesson
from ...lessons.identity import cards_key
from ...lessons.themes import THEME_LESSONS
from ..coaching import can_review
from ..desk import PUZZLES, REVIEW, STUDY
from ..errors import RefusedError, UnconfirmedError
from ..protocol import AskForReview, Choose, Play, Practise, Press, Switch
from ..seats import seats_of
from ..session import Session
from ..view.board import Places
from ..words import say
from .playing import attempt
from .registry import Request, handles


@handles("tutor", late="obey")
def switch_tutor(request: Request, command: Switch) -> None:
    request.desk.coaching.tutor = command["on"]


@handles("reasons", late="obey")
def switch_reasons(request: Request, command: Switch) -> None:
    request.desk.coaching.reasons = command["on"]


@handles("rethink")
def rethink(request: Request, _: Press) -> None:
    request.desk.coaching.warning = None


@handles("play-anyway")
def play_anyway(request: Request, _: Press) -> None:
    if warning := request.desk.coaching.warning:
        attempt(request, warning[0])


@handles("why-not")
def why_not(request: Request, command: Play) -> None:
    places = Places.of(request.session)
    try:
        source = places.from_page(command["source"])
        target = places.from_page(command["target"]) if command["target"] else None
    except NotationError as error:
        raise RefusedError(str(error)) from None
    request.desk.coaching.compare(request.session, source, target)


@handles("review")
def review(request: Request, command: AskForReview) -> None:
    desk, session, seat = request.desk, request.session, command["seat"]
    if not (can_review(session) and 0 <= seat < len(session.state.players)):
        raise RefusedError(say("no-review"))
    if (name := _review_name(session, seat)) in desk.visits:
        desk.visit(name, desk.visits[name])
    else:
        desk.coaching.begin_review(session, seat)


@handles("review-more", late="drop", by_timer=True)
def review_more(request: Request, _: Press) -> None:
    coaching = request.desk.coaching
    if (reviewer := coaching.reviewer) and (finished := coaching.review_more()):
        _visit(request, _review_name(request.session, reviewer.seat), finished)


def _review_name(session: Session, seat: int) -> str:
    return f"{REVIEW} {cards_key(session.cursor.ending.position)} {seat}"


@handles("practice")
def practise(request: Request, command: Practise) -> None:
    if command["name"] not in LEVELS or command["theme"] not in ("", *THEME_LESSONS):
        raise RefusedError(say("malformed", message=quoted(command["name"])))
    earlier = request.desk.visits.get(PUZZLES)
    if earlier and earlier.tree.edition and not request.sure:
        raise UnconfirmedError(say("ask-new-puzzles"), say("new-puzzles"))
    _visit(request, PUZZLES, practice(5, command["name"], secrets.randbelow(10**9), command["theme"] or None))


@handles("study")
def study(request: Request, command: Choose) -> None:
    if command["name"] not in THEME_LESSONS.values():
        raise RefusedError(say("malformed", message=quoted(command["name"])))
    if (name := f"{STUDY} {command['name']}") in request.desk.visits:
        request.desk.visit(name, request.desk.visits[name])
    else:
        _visit(request, name, lesson(command["name"]))


def _visit(request: Request, name: str, game: Game) -> None:
    request.desk.visit(name, Session(game, seats_of(game), request.room.work))


@handles("leave")
def leave(request: Request, _: Press) -> None:
    request.desk.visiting = ""
