"""Names for cards, tasks and texts that outlast rewording. Work files hold them: never change them."""

from __future__ import annotations

import hashlib
import re
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from ..engine.position import Position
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


def content_key(text: str) -> str:
    """Stands for a game's text. Its format's number is left out, so that the key outlasts later formats."""
    return digest(re.sub("(?<=```skipbo\n)format: [0-9]+\n", "", text, count=1))
