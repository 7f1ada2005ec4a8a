"""Work format 2: all that is kept, as items under keys. docs/work-format.md describes each field.

Two writers are merged by taking the items of both. Under one key, the item of the higher `rank` counts.
"""

from __future__ import annotations

import secrets
from typing import Literal, TypedDict

FORMAT = 2

Did = Literal["try", "hint", "reveal", "solution", "skip", "restart", "finish", "foul"]


class Stamp(TypedDict):
    """`order` only ever grows, and says what came first. `at` is what the person's clock said, in ISO 8601."""

    order: int
    at: str


class Placed(TypedDict, total=False):
    """`of` is as in `identity.Key`. Where it is missing, any lesson will do."""

    of: list[str]


class TaskKey(Placed):
    """A task, or with an empty `id` a whole lesson."""

    id: str
    version: str


class DeedExtras(Placed, total=False):
    """`given` is a turn's moves so far, or an answer. `rule` is the one that a foul broke.

    `outcome` lets a page without Python add up progress. No grade rests on it.
    `lesson` is the `edition` of the lesson, or empty if that is not known. The coach's tasks have none.
    A page sets `wasSolved` where a newer release's goal takes "solved" out of `outcome`.
    `withdrawn` is never stored. It takes the place of `given` once the chosen answer is gone from its question.
    """

    given: list[str]
    outcome: str
    rule: str
    lesson: str
    withdrawn: str
    wasSolved: bool


class Deed(Stamp, DeedExtras):
    """One thing that a person did. For "finish" and "foul", `task` is empty and `version` stands for the lesson."""

    kind: Literal["deed"]
    task: str
    version: str
    did: Did


class AskedTask(TaskKey):
    """A task as it was put, without its key. `name` is the id that its author gave it, if any."""

    name: str
    kind: str
    cards: str
    wording: str
    answers: list[str]
    isGraded: bool


class AskedLesson(TypedDict):
    """`id` stays while a lesson is corrected, and `edition` changes with anything that is asked in it."""

    id: str
    edition: str
    title: str
    key: TaskKey
    tasks: list[AskedTask]


class Lesson(Stamp, AskedLesson):
    """What one edition of a lesson asked, so that its answers can be graded after it was corrected."""

    kind: Literal["lesson"]


class Bookmark(TypedDict):
    """A learner's place: a screen, its cards, and the moves that were tried on it."""

    screen: str
    cards: str
    tries: list[str]
    ended: bool


class KeptPlace(Stamp, Bookmark):
    kind: Literal["place"]


class HabitFigures(TypedDict):
    chances: int
    missed: int
    cost: float


class Figures(TypedDict):
    """`lost` and `luck` are sums in stock cards. `mistakes` are the steps before them, the costliest first."""

    turns: int
    lost: float
    luck: float
    habits: dict[str, HabitFigures]
    mistakes: list[int]


class RoundExtras(TypedDict, total=False):
    figures: Figures


class Round(Stamp, RoundExtras):
    """A round that was finished against bots. Rounds of one `name` had the same cards and bots, and count once.

    `helped` lists the turns that do not count. The figures are added when the coach has gone through it.
    """

    kind: Literal["round"]
    name: str
    seat: int
    opponents: list[str]
    won: bool
    helped: list[int]
    start: str
    moves: str


class DocumentName(TypedDict):
    """What tells a table's document from the others."""

    by: Literal["name", "file", "lesson", "arguments", "course"]
    value: str


class Line(TypedDict, total=False):
    """The moves of a scene, or the key of the round that holds them. With neither, they stand in the text."""

    moves: str
    round: str


class Standing(TypedDict):
    """For the list of games: a match's score and the stock cards left, by seat. A lesson has no players here."""

    players: list[str]
    scores: list[int]
    stocks: list[int]
    isScored: bool


class KeptFile(TypedDict):
    """An `OwnFile`, with its path from the work file's folder."""

    path: str
    text: str
    data: str


class ReviewVisit(TypedDict):
    """A review of one seat, in the round that ended with those cards. It is made anew whenever it is opened."""

    kind: Literal["review"]
    cards: str
    seat: int


class PuzzlesVisit(TypedDict):
    """Puzzles are kept whole, since a later release may make others from the same seed."""

    kind: Literal["puzzles"]
    text: str


class LessonVisit(TypedDict):
    kind: Literal["lesson"]
    name: str


Visit = ReviewVisit | PuzzlesVisit | LessonVisit


class WrittenReview(TypedDict):
    """A review that cannot be made anew, for it may hold a person's own notes."""

    of: ReviewVisit
    text: str


class Left(TypedDict, total=False):
    """How a table was left around its document. What is missing is false or empty.

    `helped` lists, for each round, the turns that had help. With `uncounted`, no round goes into the history.
    """

    address: str
    editing: bool
    tutor: bool
    reasons: bool
    visit: Visit
    reviews: list[WrittenReview]
    helped: list[list[int]]
    uncounted: bool


class DocumentExtras(TypedDict, total=False):
    """With `ofFile`, the document is named after its file. A copy was begun by Edit, and no table opens it unasked."""

    file: KeptFile
    ofFile: bool
    isCopy: bool


class KeptDocument(Stamp, DocumentExtras):
    """A game or a draft. It opens on a table of that name that was given one of the texts in `began`.

    `content` stands for the whole game, which is `text` with `lines` played. A blank one holds nobody's work.
    """

    kind: Literal["document"]
    name: DocumentName
    began: list[str]
    content: str
    isBlank: bool
    title: str
    standing: Standing
    text: str
    lines: list[Line]
    left: Left


class LaidOut(Stamp):
    """The position that was last laid out in Analyse."""

    kind: Literal["layout"]
    position: str


class Setting(Stamp):
    """The language that was chosen in the menu, for the tables that begin in the language `insteadOf`."""

    kind: Literal["setting"]
    language: str
    insteadOf: str


class Person(Stamp):
    """Whose work this is. A browser keeps their text size, voice and speed under `id`."""

    kind: Literal["person"]
    name: str
    id: str


class HandingExtras(TypedDict, total=False):
    """The ids of the lessons, where they are known."""

    lessons: list[str]


class HandedIn(Stamp, HandingExtras):
    kind: Literal["hand-in"]
    learner: str


class Deletion(Stamp):
    """It takes the place of what its key held, up to that order."""

    kind: Literal["deletion"]


Item = Deed | Lesson | KeptPlace | Round | KeptDocument | LaidOut | Setting | Person | HandedIn | Deletion
Items = dict[str, Item]

LAYOUT_KEY = "layout"
PERSON_KEY = "person"


class Scope(TypedDict):
    """A lesson or a course, as far as its work can be handed in."""

    title: str
    lessons: list[AskedLesson]


class HandIn(TypedDict):
    """The file that a learner gives to a teacher. `tasks` are all that it covers, tried or not."""

    kind: Literal["skipbo-hand-in"]
    format: int
    learner: str
    title: str
    tasks: list[TaskKey]
    items: dict[str, Item]


def new_key() -> str:
    """Make a key that no other writer will make."""
    return secrets.token_urlsafe(6)


def lesson_key(edition: str) -> str:
    return f"lesson {edition}"


def place_key(lesson_id: str) -> str:
    return f"place {lesson_id}"


def setting_key(language: str) -> str:
    return f"language {language}"


def deletion_of(item: Stamp) -> Deletion:
    """Make the item that deletes this version, and no later one."""
    return Deletion(kind="deletion", order=item["order"], at=item["at"])


def rank(item: Item) -> tuple[int, bool]:
    """Return a key by which the later item wins. At one order, a deletion wins, and so does a round with figures."""
    return item["order"], item["kind"] == "deletion" or "figures" in item


def with_what_they_name(chosen: Items, among: Items) -> Items:
    """Add the lessons that these deeds name, and the rounds that these documents name."""
    named = []
    for item in chosen.values():
        if item["kind"] == "deed" and "lesson" in item:
            named.append(lesson_key(item["lesson"]))
        elif item["kind"] == "document":
            named += [line["round"] for line in item["lines"] if "round" in line]
    return {key: among[key] for key in named if key in among} | chosen
