"""All that is kept, in a work file and in a browser's storage alike: items, each under a key of its own.

No writer changes an entry or a game in place, so two writers are merged by taking the items of both.
"""

from __future__ import annotations

import time
from typing import Literal, TypedDict

Deed = Literal["try", "hint", "reveal", "solution", "skip", "restart", "finish", "foul", "hand-in"]


class Entry(TypedDict):
    """One line of the log. For "finish" and "foul", `task` is empty and `version` stands for the lesson's first cards.

    For "hand-in" both are empty, and `given` is the name.
    `outcome` lets a page without Python add up progress. Python never reads it: it replays `given`.
    """

    kind: Literal["entry"]
    at: int
    task: str
    version: str
    did: Deed
    given: list[str]
    outcome: str


class Bookmark(TypedDict):
    """A learner's place: the key of a screen, and the moves that were tried on it."""

    kind: Literal["place"]
    at: int
    screen: str
    tries: list[str]
    ended: bool


class Sheet(TypedDict):
    """A game in the lesson format, the step that was showing, and by step the notes that could not be read yet."""

    text: str
    address: str
    editing: bool
    unmended: dict[str, str]


class KeptGame(TypedDict):
    """A game in progress or a draft, with the reviews and puzzles that were opened from it.

    `began` stands for the texts that a draft was made from. A blank one holds nobody's work, and in a scored one a
    round is finished.
    """

    kind: Literal["game"]
    at: int
    slot: str
    began: list[str]
    title: str
    steps: int
    blank: bool
    scored: bool
    main: Sheet
    visits: dict[str, Sheet]
    visiting: str
    tutor: bool
    reasons: bool
    savedAs: str


class Spoken(TypedDict):
    """The language that was chosen in the menu."""

    kind: Literal["language"]
    at: int
    code: str


class TaskKey(TypedDict):
    """As in an entry."""

    id: str
    version: str


class Scope(TypedDict):
    """A lesson or a course, as far as its work can be handed in."""

    title: str
    tasks: list[TaskKey]


class HandIn(Scope):
    """The file that a learner gives to a teacher."""

    kind: Literal["skipbo-hand-in"]
    format: int
    learner: str
    entries: list[Entry]


Item = Entry | Bookmark | KeptGame | Spoken
Items = dict[str, Item]
Changes = dict[str, Item | None]  # None removes an item

LATEST_TIME = 10**14


def now() -> int:
    """Milliseconds since 1970."""
    return time.time_ns() // 1_000_000


def with_changes(items: Items, changes: Changes) -> Items:
    merged = items | {key: item for key, item in changes.items() if item}
    for key in (key for key, item in changes.items() if item is None):
        merged.pop(key, None)
    return merged
