"""Moves, bots, rounds and new games."""

from __future__ import annotations

from contextlib import suppress
from typing import Any

from ...bots import BUNDLED, greedy
from ...engine.cards import DECK, HAND_SIZE
from ...engine.errors import IllegalMoveError, NotationError
from ...engine.grammar import Who, shown_name
from ...engine.moves import PASS, Move
from ...engine.position import DEFAULT_NAMES
from ...engine.rules import OPTIONS, Rules
from ...engine.typed import folded, quoted
from .. import learning, playing
from ..composing.composer import Composer
from ..errors import RefusedError
from ..protocol import Choose, NewGame, Play, Press
from ..seats import Player, name_of, new_match
from ..view.board import Places
from ..view.frames import bots_on_offer, can_choose_opponent, rivals_bots
from ..words import say
from .registry import Request, handles


@handles("play")
def play(request: Request, command: Play) -> None:
    if composer := request.desk.composer:
        _drop(composer, command["source"], command["target"])
        return
    try:
        move = Places.of(request.session).move(command["source"], command["target"])
    except NotationError as error:
        raise RefusedError(str(error)) from None
    attempt(request, move)


@handles("pass")
def pass_turn(request: Request, _: Press) -> None:
    if composer := request.desk.composer:
        _drop(composer, "", "")
    else:
        attempt(request, PASS)


def _drop(composer: Composer, source: str, target: str) -> None:
    composer.drop(source, target)
    composer.write()


def attempt(request: Request, move: Move) -> None:
    session = request.session
    if session.cursor.at_end:
        raise RefusedError(say("lesson-over"))
    learning.join_coming_exercise(session)
    sight, grade = session.sight, session.grade
    if grade and not session.can_move:
        raise RefusedError(say("task-solved" if grade.outcome == "solved" else "task-lost"))
    if sight.curtain:
        raise RefusedError(say("unveil-first"))
    if not (session.can_move or session.state.result):
        raise RefusedError(say("not-your-turn", who=Who(sight.names, sight.reader, session.state.turn)))
    if not request.desk.coaching.objects_to(session, move):
        with suppress(IllegalMoveError):  # the frame's status gives the refusal
            playing.play(session, move, stay=session.task is not None)


@handles("undo")
def undo(request: Request, _: Press) -> None:
    playing.undo(request.session)


@handles("unveil")
def unveil(request: Request, _: Press) -> None:
    request.session.seats.unveiled = request.session.sight.seat


@handles("bot", late="drop", by_timer=True)
@handles("retry-bot", "stand-in")
def let_bot_move(request: Request, command: Press) -> None:
    if playing.bot_is_due(request.session):
        playing.let_bot_move(request.session, greedy if command["do"] == "stand-in" else None)


@handles("skip-bots", late="obey")
def skip_bots(request: Request, _: Press) -> None:
    playing.let_bots_finish(request.session)


@handles("next-round")
def next_round(request: Request, _: Press) -> None:
    playing.next_round(request.session)


@handles("opponent", late="obey")
def choose_opponent(request: Request, command: Choose) -> None:
    session, bot = request.session, BUNDLED.get(command["name"])
    if bot is None:
        raise RefusedError(say("no-such-bot", name=quoted(command["name"])))
    if not can_choose_opponent(session):
        raise RefusedError(say("no-opponent"))
    seats = session.seats
    for seat in rivals_bots(session):
        seats.bots[seat], seats.names[seat] = bot, name_of(bot)
    session.tree.bots = dict(seats.names)


@handles("new-game", late="obey")
def new_game(request: Request, command: NewGame) -> None:
    room, main = request.room, request.desk.main
    offered, options = bots_on_offer(main), command["rules"]
    if not main.is_game or room.keeper is None:
        raise RefusedError(say("no-new-game"))
    players: list[Player] = []
    for player in command["players"]:
        name, bot = player["name"], player["bot"]
        name = DEFAULT_NAMES[0] if name == shown_name(DEFAULT_NAMES[0]) else name
        if bot and bot not in offered:
            raise RefusedError(say("no-such-bot", name=quoted(bot)))
        players.append((name, offered[bot]) if bot else name)
    _check_choices(command)
    chosen: dict[str, Any] = {name: value for name, value in options.items() if name in OPTIONS}
    try:
        dealt = new_match(players, Rules(**chosen), None, command["first"])
    except ValueError as error:  # the engine's verdict on these choices
        raise RefusedError(str(error)) from None
    room.replace_game(dealt)


def _check_choices(command: NewGame) -> None:
    """The likely slips, in a player's words. The engine's own errors are for programmers."""
    options, count = command["rules"], len(command["players"])
    names = [folded(player["name"]) for player in command["players"]]
    largest = len(DECK) // max(1, count) - HAND_SIZE
    twice = next((each["name"] for each in command["players"] if names.count(folded(each["name"])) > 1), "")
    faults = {
        "no-name": not all(names),
        "same-name": twice,
        "no-pairs": options["teams"] and count not in (4, 6),
        "too-few-cards": options["stock_size"] is not None and options["stock_size"] < 1,
        "too-many-cards": (options["stock_size"] or 0) > largest,
        "too-few-points": options["match_points"] < 1,
    }
    if fault := next((key for key, holds in faults.items() if holds), None):
        raise RefusedError(say(fault, name=quoted(twice), count=count, largest=largest))
