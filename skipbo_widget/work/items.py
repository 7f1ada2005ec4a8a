"""All that is kept, in a work file and in a browser's storage alike: items, each under a key of its own.

Two writers are merged by taking the items of both. Under one key the later item counts, and a mark stands for one that
was dropped.
"""

from __future__ import annotations

import time
from typing import Literal, TypedDict

Deed = Literal["try", "hint", "reveal", "solution", "skip", "restart", "finish", "foul", "hand-in"]


class Placed(TypedDict, total=False):
    """As in `identity.Key`. Where it is missing, any lesson will do."""

    of: list[str]


class Entry(Placed):
    """One line of the log. For "finish" and "foul", `task` is empty and `version` stands for the lesson's first cards.

    For "hand-in" both are empty, and `given` is the name. A mark is a "restart" with `DROPPED` as its version.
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
    """A game in the lesson format, the step that was showing, and from an earlier release the notes with mistakes."""

    text: str
    address: str
    editing: bool
    unmended: dict[str, str]


class Standing(TypedDict):
    """For the list: a match's score and the stock cards left, by seat. A lesson has neither."""

    players: list[str]
    scores: list[int]
    stocks: list[int]


class GameExtras(TypedDict, total=False):
    """`file` is an `OwnFile`, with its path from the work file. With `ofFile`, the document is named after it.

    `helped` is as in `documents.Layout`.
    """

    helped: list[str]
    standing: Standing
    file: list[str]
    ofFile: bool


class KeptGame(GameExtras):
    """A document, with the reviews and puzzles that were opened from it. `slot` is its name.

    It opens on a table of that name that was given one of the texts in `began`. A blank one holds nobody's work, and
    in a scored one a round is finished.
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


class TaskKey(Placed):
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

LATEST_TIME = 10**14
DROPPED = "dropped"
EVERYTHING = "everything"  # the key of the mark that Forget leaves


def now() -> int:
    """Milliseconds since 1970."""
    return time.time_ns() // 1_000_000


def mark(at: int) -> Entry:
    """It takes the place of what its key held up to that time. Being an entry, it needs no newer format."""
    return Entry(kind="entry", at=at, task="", version=DROPPED, did="restart", given=[], outcome="")


def rank(item: Item) -> tuple[int, bool]:
    return item["at"], item["kind"] == "entry" and item["version"] == DROPPED
