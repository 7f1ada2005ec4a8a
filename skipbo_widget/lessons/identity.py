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

# Bundled tasks that have been corrected keep the version that they were released with, so that stored tries and a
# platform's codes still find them. The tries are judged by the present goal.
_FORMER_VERSIONS = {
    "c0b010c0514b": "54a82f358ec7",  # two questions of tidy-discards
    "0bc3336b4ff5": "440f6d32a15c",
    "af0131df3f72": "3f0862456485",  # saving-wilds.keep-it
    "4a2c4442b2a0": "baaad6b6356c",  # blocking.stop-in-time
    "fb7d7f60a779": "944c9c18a28b",  # keep-the-bridge.wait
    "937a1bde9c78": "a852a0eecad4",  # keep-the-bridge.dig
    "69de43daf4a5": "11dbe7dea187",  # keep-the-bridge.give-up
    "c86ab000240a": "2a2ce5812a3d",  # make-room.play-them
    "a0cf906df20f": "77e76f94276b",  # make-room.discard-helps
    "06875c506cb6": "7e091b618579",  # spare-cards.double
    "6062f0e1da94": "414fbe58a47b",  # spare-cards.stock-twin
    "838b3b7ceeef": "2b9d9bb39c44",  # spare-cards.far-card
    "a0bf9ec96fb0": "15e8cf8fd502",  # spare-cards.never-a-wild
}
REVISED_VERSIONS = frozenset(_FORMER_VERSIONS.values())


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
