"""All that passes between Python and a page. `npm run build` writes js/src/protocol.ts from it.

A place is named by its notation from the seat in view, and a step by its address (see engine/addresses.py).
"""

from __future__ import annotations

from typing import Literal, TypedDict

from ..engine.judge import Origin
from ..lessons.tasks.views import TaskView, Verdict

# What Python sends


class Seat(TypedDict):
    """`prefix` stands before "stock" or "discard A" in the names of this seat's places, and `label` in their labels."""

    name: str
    prefix: str
    label: str
    bot: str | None
    score: int | None
    partner: str | None
    stockTop: str | None
    stockSize: int
    hand: list[str] | None
    handSize: int
    discards: list[list[str]]


class Build(TypedDict):
    height: int
    cards: list[str]


class Excerpt(TypedDict):
    """The places that a demo shows beside the building piles. `playOn` is an address that opens these cards."""

    places: list[str]
    playOn: str


class CardsView(TypedDict):
    """`targets` are the piles that each card may go on. In an `excerpt`, all other places are empty."""

    seat: int
    partner: int | None
    turn: int | None
    winners: list[int]
    seats: list[Seat]
    builds: list[Build]
    draw: int
    completed: int
    curtain: bool
    targets: dict[str, list[str]]
    canMove: bool
    canPass: bool
    excerpt: Excerpt | None


class RuleLink(TypedDict):
    id: str
    title: str
    origin: Origin


class Status(TypedDict):
    """The rules' voice. `reply` is the author's answer to that move, as HTML."""

    tone: Literal["legal", "illegal", "info"]
    heading: str
    text: str
    reply: str
    rule: RuleLink | None
    places: list[str]
    alternatives: list[str]


class ScreenView(TypedDict):
    """`index` counts from 0 along the line. In a game and in Edit, each step counts once."""

    kind: Literal["text", "move", "task", "end"]
    index: int
    count: int
    address: str
    html: str
    task: TaskView | None
    rewound: bool
    inVariation: bool


class Mark(TypedDict):
    screen: int
    solved: bool


class Answer(TypedDict):
    given: list[str]
    right: bool


class Arrow(TypedDict):
    source: str
    target: str


class Help(TypedDict):
    html: str
    arrows: list[Arrow]


class Attempt(TypedDict):
    """The learner's doings on this screen. `asked` is set just after a request for help, and `offer` is the next."""

    moves: int
    verdict: Verdict | None
    answers: list[Answer]
    help: Help | None
    asked: bool
    offer: Literal["hint", "move", "solution"] | None


class Action(TypedDict):
    """A button, and what it sends."""

    label: str
    command: Command


class Ending(TypedDict):
    """`next` names the bundled lesson that follows, for a table that is in no course."""

    heading: str
    lines: list[str]
    next: str
    unsolved: bool
    actions: list[Action]


class Score(TypedDict):
    names: str
    round: int
    total: int


class Summary(TypedDict):
    heading: str
    text: str
    scores: list[Score]
    goal: str
    canDeal: bool


class Played(TypedDict):
    """One step in the list of moves. `card` is empty for a pass, and `after` closes a run of cards onto one pile."""

    address: str
    card: str
    before: str
    after: str
    words: str
    legal: bool


class Row(TypedDict):
    """A turn, the first move of another line, or a heading that leads to `address`."""

    kind: Literal["turn", "or", "heading"]
    label: str
    address: str
    moves: list[Played]


class CoachHint(TypedDict):
    """A hint, or the answer to "why not?"."""

    label: str
    text: str
    actions: list[Action]
    card: str | None
    arrows: list[Arrow]


class Chart(TypedDict):
    svg: str
    at: float


class Working(TypedDict):
    label: str
    done: int
    steps: int


class CoachView(TypedDict):
    """`theme` is that of the puzzles or the habit on the table, which more puzzles keep to.

    `lesson` opens the one that teaches what the coach has just said.
    """

    theme: str
    tutor: bool
    reasons: bool
    canHint: bool
    canReview: bool
    canAnalyse: bool
    hint: CoachHint | None
    warning: str | None
    reason: str
    lesson: Action | None
    working: Working | None
    chart: Chart | None


class FieldOption(TypedDict):
    value: str
    label: str


class Field(TypedDict):
    """A box that is not ticked has an empty `value`."""

    name: str
    kind: Literal["text", "area", "check", "select"]
    label: str
    value: str
    options: list[FieldOption]


class Worksheet(TypedDict):
    """An author's form. `palette` names places from which cards are laid out."""

    heading: str
    help: str
    palette: list[str]
    rows: list[list[Field]]
    actions: list[Action]
    error: str


class OutlineRow(TypedDict):
    """`name` is as in edit/outline.py, and `depth` that of its variation."""

    name: str
    kind: str
    label: str
    depth: int
    problem: str


class Editor(TypedDict):
    """`form` and `tools` are for the selected item, and `worksheet` is for laying out cards.

    `previews` has the HTML of each field that a learner will not see just as it was typed.
    """

    outline: list[OutlineRow]
    selected: str
    adds: list[Action]
    tools: list[Action]
    form: Worksheet
    previews: dict[str, str]
    canRedo: bool
    canPreview: bool
    canExport: bool
    worksheet: Worksheet | None


class Ranked(TypedDict):
    """A move, or several that come to the same thing. `tags` say who chose it, and `printed` is HTML."""

    label: str
    tags: list[str]
    printed: str
    cost: str
    verdict: Literal["best", "about-as-good", "a-little-worse", "clearly-worse"]
    text: str
    lesson: Action | None
    arrows: list[Arrow]
    tryIt: Action | None


class AnalysisView(TypedDict):
    """`opened` is the choice that shows its reason at first."""

    note: str
    choices: list[Ranked]
    opened: int
    mistakes: list[Action]
    actions: list[Action]
    worksheet: Worksheet | None


class Opponent(TypedDict):
    bot: str
    label: str
    chosen: bool


class Can(TypedDict):
    back: bool
    forward: bool
    undo: bool
    rejoin: bool


class DemoView(TypedDict):
    """`caption` is HTML. It keeps room for `fan` cards of each discard pile, and for that many `letters` of words."""

    caption: str
    fan: int
    letters: int


Genre = Literal["lesson", "game", "review", "puzzles", "analysis", "demo"]


class TableView(TypedDict):
    """While something else waits under what is showing, `away` is the label of the way back."""

    kind: Literal["table"]
    genre: Genre
    title: str
    caption: str
    board: CardsView
    screen: ScreenView
    marks: list[Mark]
    status: Status
    attempt: Attempt
    ending: Ending | None
    summary: Summary | None
    can: Can
    coach: CoachView
    editor: Editor | None
    analysis: AnalysisView | None
    demo: DemoView | None
    opponents: list[Opponent]
    botIsDue: bool
    botFault: str | None
    away: str
    previewing: bool


class Stop(TypedDict):
    """One entry on a course's map."""

    name: str
    title: str
    chapter: str
    card: str
    progress: str
    state: Literal["new", "begun", "ended", "done"]


class Tab(TypedDict):
    name: str
    label: str
    badge: int


class Rival(TypedDict):
    bot: str
    name: str
    about: str
    record: str


class PlayTab(TypedDict):
    rivals: list[Rival]
    newGame: NewGame


class Habit(TypedDict):
    """`share` is that of its chances which were missed."""

    lesson: str
    title: str
    text: str
    share: float


class PractiseTab(TypedDict):
    due: str
    isDue: bool
    chartHeading: str
    chart: str
    lines: list[str]
    habitsHeading: str
    habits: list[Habit]


class Heap(TypedDict):
    cards: list[str]
    label: str


class RuleCard(TypedDict):
    """With an example it has a `name`, and its two heaps show a move. `also` holds more words for a search."""

    name: str
    title: str
    text: str
    origin: Origin
    heaps: list[Heap]
    legal: bool | None
    caption: str
    also: str


class RulesPart(TypedDict):
    heading: str
    cards: list[RuleCard]


class RulesTab(TypedDict):
    """A search passes over the `fillers`, and takes the words in each list of `synonyms` for one."""

    fillers: list[str]
    synonyms: list[list[str]]
    parts: list[RulesPart]


class MapView(TypedDict):
    """`next` names the entry to go on with. Of the other tabs, only the open one is filled in.

    While `isReviewing`, the page asks for more work, as it does for `working`.
    """

    kind: Literal["map"]
    title: str
    progress: str
    stops: list[Stop]
    next: str
    isForClass: bool
    learner: str
    tabs: list[Tab]
    tab: str
    play: PlayTab | None
    practise: PractiseTab | None
    rules: RulesTab | None
    working: Working | None
    isReviewing: bool


class Onward(TypedDict):
    name: str
    title: str


class CourseLinks(TypedDict):
    """For a table that was opened from a map. `entry` is the name of what was opened there, if it has one."""

    entry: str
    title: str
    next: Onward | None
    isForClass: bool


class Flight(TypedDict):
    kind: Literal["move", "complete", "draw", "reshuffle"]
    card: str
    source: str
    target: str
    cards: int


class Offer(TypedDict):
    """Earlier work to go on with, and its time in milliseconds since 1970."""

    key: str
    text: str
    label: str
    at: int


class Kept(TypedDict):
    """A row in the list of games and drafts."""

    key: str
    title: str
    about: str
    at: int
    canDelete: bool
    canReview: bool


class Unsaved(TypedDict):
    """`file` is empty if Save must ask for a name."""

    text: str
    file: str


class RuleInForce(TypedDict):
    id: str
    title: str
    origin: Origin
    text: str


class Options(TypedDict):
    stock_size: int | None
    teams: bool
    match_points: int
    building_piles: int
    partner_piles: bool
    discard_wilds: bool
    recycle_discards: bool


class Details(TypedDict):
    """The list of moves, and what is needed only on hover or in a panel.

    It comes once the page is at rest, while the card is still in flight, so a move's answer is small and quick.
    `learner` and `earned` are the name and the points that a hand-in would have. `position` is a demo's text.
    """

    rows: list[Row]
    previews: dict[str, dict[str, Status]]
    rules: list[RuleInForce]
    options: Options | None
    bots: list[Opponent]
    odds: list[str]
    themes: list[FieldOption]
    saveAs: str
    saveOther: str
    learner: str
    earned: str
    position: str


class Speech(TypedDict):
    """The page's own words. `languages` gives each language's name for itself, by its code."""

    language: str
    labels: dict[str, str]
    languages: dict[str, str]


class Download(TypedDict):
    """The text of a zip file is in Base64."""

    name: str
    text: str


class Reply(TypedDict):
    """If `confirm` is set, the notice is a question, and this is the label of the button that says yes."""

    token: str | None
    failed: bool
    notice: str | None
    confirm: str | None
    file: Download | None


class PersonRow(TypedDict):
    number: int
    name: str
    progress: str


class PeopleView(TypedDict):
    """Whose work is showing. There are `choices` only while the table asks who is playing.

    `settings` tells this person's text size, voice and speed from the others' in the browser.
    """

    name: str
    isNamed: bool
    areSeveral: bool
    settings: str
    choices: list[PersonRow]


class MenuCommand(TypedDict):
    """A button in the menu. `detail` is a small line under its label.

    The page sends `command` back as it is, so that need not be one of those below.
    """

    kind: Literal["command"]
    label: str
    detail: str
    command: dict[str, str | int | bool]


PageItemName = Literal[
    "solution", "new-game", "coach", "rules", "autoplay", "save", "kept", "settings",
    "next-learner", "read-all", "large-text", "language", "hand-in", "forget", "paste-position",
]  # fmt: skip


class PageItem(TypedDict):
    """An item of the menu that the page words and works by itself: see js/src/view/menu.ts."""

    kind: Literal["page"]
    name: PageItemName


MenuItem = MenuCommand | PageItem


class Frame(TypedDict):
    """`revision` goes up whenever other cards or another screen show. `trouble` says why work is not being kept.

    Work that `isCrowded` is near its limit. There are no `people` where the work has one fixed place.
    Unless a frame is `atRest`, the page sends "rest" once it has drawn it.
    """

    view: TableView | MapView
    menu: list[MenuItem]
    revision: int
    atRest: bool
    flights: list[Flight]
    reply: Reply
    details: Details | None
    offer: Offer | None
    kept: list[Kept] | None
    unsaved: Unsaved | None
    trouble: str
    isCrowded: bool
    people: PeopleView | None
    course: CourseLinks | None


# What the page sends


class Press(TypedDict):
    do: Literal[
        "first", "back", "forward", "autoplay", "last", "rejoin", "unsolved",
        "pass", "undo", "unveil", "bot", "retry-bot", "stand-in", "skip-bots", "next-round",
        "hint", "solution", "take-back", "retry",
        "rethink", "play-anyway", "work-on", "leave",
        "add-text", "add-move", "add-exercise", "add-question", "add-number", "add-scene", "add-refusal", "add-picture",
        "move-up", "move-down", "copy", "remove", "promote", "as-text", "put-back", "redo", "preview",
        "lay-out", "clear", "finish", "cancel",
        "new-lesson", "start-again", "same-cards", "discard", "forget", "map",
        "analyse", "earlier-mistake", "later-mistake", "play-on", "due", "make-room", "ask-who",
    ]  # fmt: skip


class Clock(TypedDict, total=False):
    """The minutes by which the learner's clock is ahead of UTC. A kernel may run in another zone."""

    utcOffset: int


class Hello(Clock):
    do: Literal["hello"]


class PickPerson(TypedDict):
    do: Literal["choose-person", "remove-person"]
    number: int


class AddPerson(TypedDict):
    """`earlier` is a name for whoever has played so far, and may be empty."""

    do: Literal["add-person"]
    name: str
    earlier: str


class RenamePerson(TypedDict):
    do: Literal["rename-person"]
    number: int
    name: str


class Rest(TypedDict):
    """`panel` is the kind of the one that is open, if any."""

    do: Literal["rest"]
    panel: str


class Seek(TypedDict):
    do: Literal["seek"]
    index: int


class SeekOnChart(TypedDict):
    do: Literal["chart"]
    percent: int


class GoTo(TypedDict):
    do: Literal["goto"]
    address: str


class Drop(TypedDict):
    """For "why-not", an empty `target` asks for the card's best pile."""

    do: Literal["play", "why-not"]
    source: str
    target: str


class Paste(TypedDict):
    """A demo's text, whose cards are to be analysed, or played on from."""

    do: Literal["paste", "play-from"]
    text: str


class Give(TypedDict):
    do: Literal["answer"]
    given: list[str]


class Switch(TypedDict):
    do: Literal["tutor", "reasons", "edit"]
    on: bool


class Choose(TypedDict):
    """A bot, a lesson, a kept game's key, an entry, a tab, a question, an item, an export, a learner or a language."""

    do: Literal[
        "opponent", "study", "resume", "review-kept", "delete", "open", "tab", "try-rule",
        "select", "export", "hand-in", "language",
    ]  # fmt: skip
    name: str


class Practise(TypedDict):
    """An empty `theme` mixes them."""

    do: Literal["practice"]
    name: str
    theme: str


class Start(TypedDict):
    do: Literal["start"]
    bot: str
    short: bool


class AskForReview(TypedDict):
    do: Literal["review"]
    seat: int


class Player(TypedDict):
    """`bot` is empty for a person."""

    name: str
    bot: str


class NewGame(TypedDict):
    do: Literal["new-game"]
    players: list[Player]
    rules: Options
    first: int | Literal["cut"]


class Save(TypedDict):
    """With `other`, what is showing is saved as a lesson, in the place of the game."""

    do: Literal["save"]
    name: str
    other: bool


class Fill(TypedDict):
    """A field of a form. In Edit, `item` names what the form is about."""

    do: Literal["fill"]
    item: str
    name: str
    text: str


class Point(TypedDict):
    """In a field, the `words` that follow `before` are to point at the place `target`."""

    do: Literal["point"]
    item: str
    name: str
    before: str
    words: str
    target: str


class Arrange(TypedDict):
    """An empty `after` is the very start."""

    do: Literal["arrange"]
    name: str
    after: str


Command = (
    Press
    | Hello
    | PickPerson
    | AddPerson
    | RenamePerson
    | Rest
    | Seek
    | SeekOnChart
    | GoTo
    | Drop
    | Paste
    | Give
    | Switch
    | Choose
    | Practise
    | Start
    | AskForReview
    | NewGame
    | Save
    | Point
    | Arrange
    | Fill
)


class Message(TypedDict):
    """`revision` is the one that the person was looking at. `sure` answers a reply that asked."""

    command: Command
    token: str
    revision: int
    sure: bool
