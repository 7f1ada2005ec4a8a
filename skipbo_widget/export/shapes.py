"""What an exported page carries. `npm run build` writes these into js/src/protocol.ts too."""

from __future__ import annotations

from typing import TypedDict

from ..lessons.tasks.views import Verdict
from ..table.protocol import (
    CardsView,
    CourseLinks,
    Download,
    Ending,
    Flight,
    Frame,
    Help,
    MapView,
    MenuItem,
    Row,
    RuleInForce,
    Speech,
    Status,
    TableView,
)
from ..work.items import AskedLesson, Item, Items, TaskKey


class RecordedPlay(TypedDict):
    """A legal move. While the exercise stays open it leads to a spot, and otherwise to a board."""

    source: str
    target: str
    logged: str
    flights: list[Flight]
    status: Status
    preview: str
    verdict: Verdict | None
    leadsTo: int | CardsView


class Spot(TypedDict):
    """A position in which cards can be moved.

    `refusals` has a row for each source, and in it for each target the number of one of the exercise's refusals.
    """

    board: CardsView
    move: Help | None
    solution: Help | None
    plays: list[RecordedPlay]
    targets: list[str]
    refusals: dict[str, list[int | None]]


class RecordedTurn(TypedDict):
    """An exercise, or the first moves of a position.

    `logged` gives each other seat's prefix on the page, and what stands for it in the log.
    """

    hints: list[Help]
    spots: list[Spot]
    refusals: list[Status]
    logged: dict[str, str]
    tooLarge: str


class RecordedAnswer(TypedDict):
    given: list[str]
    verdict: Verdict


class RecordedSpan(TypedDict):
    low: float
    high: float
    verdict: Verdict


class RecordedNumber(TypedDict):
    """`pattern` reads what was typed: see lessons/tasks/number.py."""

    pattern: str
    spans: list[RecordedSpan]


class RecordedTask(TypedDict):
    key: TaskKey
    exercise: RecordedTurn | None
    answers: list[RecordedAnswer]
    number: RecordedNumber | None
    unreadable: str
    points: list[float]
    tries: int


class RecordedScreen(TypedDict):
    """`view` is as a learner first meets it, and `marks` names the task behind each of its marks.

    `previous` and `next` are its neighbours in the row, while `back` and `forward` are where those buttons lead.
    `parent` is the first screen of the step before, and `fork` that of the step which its variation left.
    """

    view: TableView
    menu: list[MenuItem]
    rules: list[RuleInForce]
    rows: list[Row]
    key: str
    cards: str
    flights: list[Flight]
    task: int | None
    firstMoves: RecordedTurn | None
    marks: list[int]
    charted: bool
    previous: int
    next: int
    back: int
    forward: int
    parent: int | None
    fork: int | None


class Recording(TypedDict):
    """`endings` go by the number of tasks solved, and `firstTries` by the number solved at the first try.

    `asked` is what the log keeps of the lesson, unless the coach has made it.
    """

    lesson: TaskKey
    asked: AskedLesson | None
    screens: list[RecordedScreen]
    tasks: list[RecordedTask]
    endings: list[Ending]
    firstTries: list[list[str]]
    pointsLine: str


class RecordedStop(TypedDict):
    """`progress` is for an entry that is begun: see `progress_in_words`."""

    lesson: TaskKey
    tasks: list[TaskKey]
    progress: list[str]


class RecordedMap(TypedDict):
    """`progress` goes by the number of lessons finished."""

    view: MapView
    menu: list[MenuItem]
    stops: list[RecordedStop]
    progress: list[str]


class Live(TypedDict):
    """`text` and `course` are for `in_page.PageTable`, and `first` shows until Python runs."""

    text: str
    course: str
    first: Frame
    cdn: str
    worker: str


class ForgettingWords(TypedDict):
    """`ofPerson` is the question where the work has a name, and the next two have a slot for titles."""

    question: str
    ofPerson: str
    doneOfPerson: str
    unsent: str
    inDoubt: str
    button: str
    done: str


class PeopleWords(TypedDict):
    """What table/keeping/people.py says, with its slots."""

    unnamed: str
    progress: str
    noName: str
    taken: str
    gone: str
    question: str
    button: str


class Sharing(TypedDict):
    """For a page whose storage several people may use. `lessons` are the page's or the site's own."""

    forgetting: ForgettingWords
    words: PeopleWords
    lessons: list[AskedLesson]


class ScoredTask(TaskKey):
    """`points` are a task's `earnings`."""

    points: list[float]
    tries: int


class HandingIn(TypedDict):
    """`earned` has a slot for the points, and `whose` and `question` one for the name."""

    title: str
    scored: list[ScoredTask]
    earned: str
    whose: str
    noName: str
    question: str
    button: str
    done: str


class PageData(TypedDict):
    """One of the last three is set. In a package for a learning platform, there is no sharing and no handing in."""

    art: str
    speech: Speech
    course: CourseLinks | None
    sharing: Sharing | None
    handingIn: HandingIn | None
    recording: Recording | None
    map: RecordedMap | None
    live: Live | None


class Storage(TypedDict):
    """One person's part of a browser's storage. `earlier` is what it holds in work format 1."""

    items: dict[str, Item]
    earlier: dict[str, object]


class PageAnswer(TypedDict):
    """From a live page's Python: a frame, and what the page is to store, drop or download.

    `upgraded` are the keys of format 1 whose work is among the `changes`. After Forget, the storage `isCleared`.
    """

    frame: Frame
    changes: Items
    dropped: list[str]
    upgraded: list[str]
    isCleared: bool
    file: Download | None
    speech: Speech


class PackagedTask(ScoredTask):
    codes: list[str]


class PackagedLesson(TypedDict):
    """`screens` gives each screen's codes by its key."""

    page: str
    key: TaskKey
    codes: list[str]
    screens: dict[str, list[str]]
    tasks: list[PackagedTask]


class Package(TypedDict):
    """For the page that a learning platform opens. Codes are short names for what it keeps: the first is written."""

    start: str
    lessons: list[PackagedLesson]
