"""Names for cards, tasks and moves that outlast rewording. Work files hold them: never change them."""

from __future__ import annotations

import hashlib
import re
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from ..engine.errors import NotationError
from ..engine.judge import seat_at
from ..engine.moves import Move, Place
from ..engine.position import Position, Setup
from ..engine.rules import format_rules

if TYPE_CHECKING:
    from .tasks import Task

# Two questions of tidy-discards have had a card corrected. Their answers are the same, so work on them still counts.
_FORMER_VERSIONS = {"c0b010c0514b": "54a82f358ec7", "0bc3336b4ff5": "440f6d32a15c"}


class Key(NamedTuple):
    """What a line of the log is about: a task, or with no `id` a whole lesson.

    Where cards alone could stand for two things, `of` names the lesson, and a question's wording.
    """

    id: str
    version: str
    of: tuple[str, ...] = ()


def digest(*parts: object) -> str:
    return hashlib.sha256("\n".join(map(str, parts)).encode(errors="replace")).hexdigest()[:12]


@lru_cache(4096)
def cards_key(position: Position) -> str:
    """Stands for all that the player to move can see, apart from the players' names."""
    stocks = [(stock[:1], len(stock)) for stock in position.stocks]
    shared = position.heights, position.wilds, len(position.draw), position.completed
    own = position.turn, position.hands[position.turn]
    return digest(format_rules(position.setup.rules), shared, stocks, position.discards, own)


def task_version(task: Task, position: Position) -> str:
    """Stands for the cards and for what decides right and wrong. It is the id of a task that has no other."""
    version = digest(cards_key(position), task.kind, task.essence(position))
    return _FORMER_VERSIONS.get(version, version)


def logged_move(position: Position, move: Move) -> str:
    """The move's notation, with each other player's seat number in place of their name."""

    def by_seat(place: Place) -> Place:
        seat = seat_at(position, place)
        return place.of(None if seat == position.turn else f"seat {seat + 1}")

    return str(Move(by_seat(move.source), by_seat(move.target)) if move.source and move.target else move)


def read_logged_move(text: str, setup: Setup) -> Move | None:
    def by_name(place: Place) -> Place:
        seat = re.fullmatch(f"seat ([1-{len(setup.names)}])", place.owner or "")
        if place.owner and not seat:
            raise NotationError(f"There is no {place.owner}.")
        return place.of(setup.names[int(seat[1]) - 1] if seat else None)

    try:
        move = Move.parse(text)
        return Move(by_name(move.source), by_name(move.target)) if move.source and move.target else move
    except NotationError:
        return None
