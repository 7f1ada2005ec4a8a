"""One game at one table: the game, its screens, the seats and the work, and a cursor that moves through them."""

from __future__ import annotations

from typing import Literal, NamedTuple

from ..coach import Review
from ..coach.puzzles import Puzzles
from ..engine.game import Game, Node, tree_of
from ..engine.grammar import with_real_names
from ..engine.moves import Move
from ..engine.position import Position, Setup
from ..engine.state import State
from ..lessons.grading import Grade
from ..lessons.screens import Posed, Screen, Screens, screens_of
from ..lessons.tasks import Exercise, Task
from ..work.items import Deed
from ..work.log import Work
from .cursor import Cursor
from .seats import Seats

Genre = Literal["lesson", "game", "review", "puzzles"]


class Sight(NamedTuple):
    """Whose table this is just now. `reader` is called "you", and `names` are what the others are called."""

    seat: int
    reader: int | None
    names: Setup
    people: list[int]
    open_hands: set[int]
    curtain: bool


class Unread(NamedTuple):
    """What an author typed about a step, and why it could not be read."""

    text: str
    error: str


class Session:
    """With `replay`, a game is shown as a lesson is: from its start, and with no bot playing on."""

    def __init__(self, game: Game, seats: Seats, work: Work, *, editing: bool = False, replay: bool = False) -> None:
        self.game, self.tree, self.seats, self.work = game, tree_of(game), seats, work
        self.editing, self.replay = editing, replay
        self.work_put_by: Work | None = None  # while an author previews the lesson as a new learner
        self.unmended: dict[Node, Unread] = {}
        self._screens = screens_of(self.tree)
        self._sight: tuple[object, Sight] | None = None
        self.cursor = Cursor(self.tree)
        line = self.cursor.line
        opening = self.tree.opens_at if self.tree.opens_at in line else None
        self.go_to((opening or line[-1]) if self.is_game else line[0])
        # Whoever dealt is taken to be the first person. Later, nobody knows who is looking.
        seats.unveiled = next(iter(self.sight.people), None) if len(line) == 1 else None

    @property
    def is_game(self) -> bool:
        """Whether people are playing to win, rather than studying."""
        return self.game.kind != "lesson" and not self.replay

    @property
    def genre(self) -> Genre:
        if self.is_game:
            return "game"
        if self.tree.chances or isinstance(self.game, Review):
            return "review"
        return "puzzles" if isinstance(self.game, Puzzles) else "lesson"

    @property
    def state(self) -> State:
        return self.cursor.shown.state

    @property
    def position(self) -> Position:
        return self.cursor.shown.position

    @property
    def screens(self) -> Screens:
        if self._screens.edition != self.tree.edition:
            self._screens = screens_of(self.tree)
        return self._screens

    @property
    def screen(self) -> Screen:
        row = self.screens.at(self.cursor.node)
        return row[min(self.cursor.screen, len(row) - 1)]  # another table may have edited the lesson

    @property
    def task(self) -> Task | None:
        return None if self.editing else self.screen.task

    @property
    def posed(self) -> Posed | None:
        return self.screens.posed[self.cursor.node, task] if (task := self.task) else None

    @property
    def exercise(self) -> Exercise | None:
        return task if isinstance(task := self.task, Exercise) else None

    @property
    def grade(self) -> Grade | None:
        return exercise.grade(self.cursor.node.position, self.cursor.moves) if (exercise := self.exercise) else None

    @property
    def sight(self) -> Sight:
        """One frame asks for this a dozen times."""
        cursor = self.cursor
        depends_on = cursor.shown, cursor.ending, self.task, self.editing, self.seats.unveiled, self.game.kind
        if self._sight is None or self._sight[0] != depends_on:
            self._sight = depends_on, self._look()
        return self._sight[1]

    def _look(self) -> Sight:
        cursor, setup, turn = self.cursor, self.position.setup, self.state.turn
        seats, bots = range(len(setup.names)), self.seats.bots_at(setup)
        only = None if self.editing else self.tree.seat
        people = [seat for seat in seats if seat not in bots and only in (None, seat)]
        over = self.game.kind != "lesson" and cursor.ending.state.result is not None
        all_open = self.editing or self.tree.open_hands or over or not people
        reader: int | None
        if self.exercise:
            seat = reader = cursor.node.state.turn
            own, curtain = {seat}, False
        elif self.is_game and people:
            unveiled = self.seats.unveiled if len(people) > 1 else people[0]
            seat = turn if turn in people else people[0] if unveiled is None else unveiled
            own, curtain = {seat} & {unveiled}, turn in people and seat != unveiled and not all_open
            reader = seat if len(people) == 1 or (own and not self.state.result) else None
        else:
            you = setup.you if self.tree.seat is None else self.tree.seat
            seat = cursor.path[0].state.turn if you is None else you
            own, curtain = {seat} | ({turn} & set(people)), False
            reader = people[0] if len(people) == 1 else setup.you
        shared_screen = self.is_game and len(people) > 1
        names = with_real_names(setup, None if shared_screen else reader)
        return Sight(seat, reader, names, people, set(seats) if all_open else own, curtain)

    @property
    def can_move(self) -> bool:
        """Whether the page may move a card."""
        if self.cursor.at_end or self.state.result:
            return False
        if grade := self.grade:
            return grade.outcome == "open" and not grade.progress.ended
        sight = self.sight
        return self.state.turn in sight.people and not sight.curtain and not self.replay

    def log(self, did: Deed, given: tuple[str, ...] = (), outcome: str = "") -> None:
        """Add to the work on the task that is on the screen."""
        posed = self.posed
        assert posed
        self.work.add(posed.id, posed.version, did, given, outcome)

    def go_to(self, node: Node, screen: int = 0) -> None:
        self.cursor.go_to(node, screen)
        self.clear_remarks()

    def show_tries(self, count: int) -> None:
        self.cursor.show_tries(count)
        self.clear_remarks()

    def go_to_step(self, step: int) -> None:
        cursor = self.cursor
        if cursor.played and step > cursor.index:
            self.show_tries(min(step, cursor.last_step) - cursor.index)
        else:
            self.go_to(cursor.line[max(0, min(step, len(cursor.line) - 1))])

    def catch_up(self) -> None:
        """Another table may have changed the same game."""
        if not self.cursor.is_stale:
            return
        gone = (step.parent for step in self.cursor.path if step.parent and step not in step.parent.children)
        if all(scene.root is not self.cursor.path[0] for scene in self.tree.scenes):
            self.go_to(self.tree.scenes[min(self.cursor.scene, len(self.tree.scenes) - 1)].root)
        elif last_left := next(gone, None):
            self.go_to(last_left)
        else:
            self.cursor.retrace()

    def clear_remarks(self) -> None:
        """Drop what was said about the cards as they lay before."""
        self.refused: Move | None = None
        self.help: Literal["hint", "move", "solution"] | None = None
        self.bot_fault: str | None = None
        self.played_from: Node | None = None  # where a program's run of moves began
        self.is_live = False  # a person has just moved, so bots carry on even through moves made before
