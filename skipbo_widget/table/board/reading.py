"""A board whose notes are read screen by screen, and whose tasks are done. A game can have both, as a lesson does."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal

from ...engine.errors import IllegalMoveError
from ...engine.game import Game, Node
from ...engine.grammar import with_real_names
from ...engine.judge import judge
from ...engine.moves import Move
from ...lessons.grading import Grade
from ...lessons.logged_moves import logged_move
from ...lessons.screens import Posed, Screen, Screens, screens_of
from ...lessons.tasks import Asked, Exercise, Given, tasks_at
from ...work.asked import asked_in
from ...work.documents import Document
from ...work.items import AskedLesson, Did
from ...work.log import Work
from ...work.results import this_time
from ..commands import RefusedError, command
from ..protocol import ScreenView, Status, TableView
from ..seats import Seats, Sight
from ..words import say
from . import narration
from .board import Board
from .cards import Places
from .coaching import Coaching
from .job import Jobs
from .task_view import attempt_view

if TYPE_CHECKING:
    from ..table import Table


class Reading(Board, Jobs):
    def __init__(
        self, game: Game, seats: Seats, coaching: Coaching, work: Work, document: Document | None = None
    ) -> None:
        super().__init__(game, seats, coaching, document)
        self.work = work

    def clear_remarks(self) -> None:
        super().clear_remarks()
        self.help: Literal["hint", "move", "solution"] | None = None
        self.job = None
        self._played_from: Node | None = None  # where a program's run of moves began

    @property
    def screens(self) -> Screens:
        return screens_of(self.tree)

    @property
    def screen(self) -> Screen:
        row = self.screens.at(self.cursor.node)
        return row[min(self.cursor.screen, len(row) - 1)]  # another table may have edited the lesson

    @property
    def posed(self) -> Posed | None:
        return self.screens.posed[self.cursor.node, task] if (task := self.screen.task) else None

    @property
    def exercise(self) -> Exercise | None:
        return task if isinstance(task := self.screen.task, Exercise) else None

    @property
    def grade(self) -> Grade | None:
        return exercise.grade(self.cursor.node.position, self.cursor.moves) if (exercise := self.exercise) else None

    @property
    def logged_tries(self) -> tuple[str, ...]:
        tries = self.cursor.tries[: self.cursor.played]
        return tuple(logged_move(node.parent.position, node.move) for node in tries if node.parent and node.move)

    def is_solved(self, screen: Screen) -> bool:
        assert screen.task
        return this_time(self.work, self.screens.posed[screen.node, screen.task]).solved

    def show(self, screen: Screen) -> None:
        self.go_to(screen.node, self.screens.at(screen.node).index(screen))

    @property
    def asked(self) -> AskedLesson | None:
        """What the log keeps of this lesson. Nobody corrects the coach's tasks, so of those it keeps nothing."""
        return asked_in(self.game) if self.genre == "lesson" else None

    def log(self, did: Did, given: Given = (), outcome: str = "") -> None:
        """Add to the work on the task that is on the screen."""
        assert self.posed
        self.work.add(self.posed.key, did, given, outcome=outcome, lesson=self.asked)

    def _look(self) -> Sight:
        sight = self._readers_sight()
        if self.exercise:
            seat = self.cursor.node.state.turn
            sight = Sight(seat, seat, with_real_names(self.position.setup, seat), sight.people, {seat}, curtain=False)
        is_over = self.game.kind != "lesson" and self.cursor.ending.state.result is not None
        if self.tree.open_hands or is_over or not sight.people:
            return sight._replace(open_hands=set(range(len(self.state.players))), curtain=False)
        return sight

    def _readers_sight(self) -> Sight:
        return self._onlooker(self.tree.seat)

    # Going on

    def forward(self) -> None:
        cursor = self.cursor
        if cursor.played < len(cursor.tries):
            self.show_tries(cursor.played + 1)
            return
        if self.screen.task and not self.is_solved(self.screen):
            self.log("skip")
        self._next_screen()

    def _next_screen(self) -> None:
        if self.screen is self.screens.at(self.cursor.node)[-1]:
            self._next_step()
        else:
            self.go_to(self.cursor.node, self.cursor.screen + 1)

    def _next_step(self) -> None:
        """Past any tries, from where they began."""
        self.go_to(self.cursor.line[min(self.cursor.index + 1, len(self.cursor.line) - 1)])

    def step_on(self) -> None:
        if self.exercise and self.cursor.played == len(self.cursor.tries):
            self._next_step()
        else:
            super().step_on()

    # Moves

    @property
    def can_move(self) -> bool:
        if grade := self.grade:
            return grade.outcome == "open" and not (grade.progress.ended or self.state.result)
        return super().can_move

    @property
    def waits_for_bot(self) -> bool:
        return super().waits_for_bot and not self.exercise

    def attempt(self, move: Move) -> None:
        if not (self.screen.task or self.cursor.played):
            # A learner who moves a card while still reading about an exercise means to solve it.
            later = self.screens.at(self.cursor.node)[self.cursor.screen :]
            if (coming := next((screen for screen in later if screen.task), None)) and isinstance(
                coming.task, Exercise
            ):
                self.show(coming)
        if (grade := self.grade) and not self.can_move:
            raise RefusedError(say("task-solved" if grade.outcome == "solved" else "task-lost"))
        self._check_turn()
        if self.coaching.objects_to(self, move):
            return
        if isinstance(self.screen.task, Asked) and judge(self.position, move)[0].legal:
            self._try(move)  # the lesson's own move would lead away from the question
            self.is_live = True
        else:
            super().attempt(move)

    def play(self, move: Move) -> None:
        """It is graded against the step's open exercise, whichever screen is showing."""
        cursor = self.cursor
        screen = None if cursor.played or self.exercise else self._open_screen(Exercise, cursor.node)
        if screen and (not self.is_solved(screen) or screen.task is tasks_at(cursor.node)[-1]):
            self.show(screen)
        began = self._played_from or cursor.node
        super().play(move)
        if self.exercise:
            cursor.take_back(cursor.played)
        self._played_from = began

    def _make(self, move: Move) -> None:
        position, grade, solution = self.position, self.grade, self.help if self.help == "solution" else None
        if grade and grade.progress.ended:
            raise RefusedError(say("exercise-ended"))
        try:
            super()._make(move)
        except IllegalMoveError as error:
            if grade:
                self.log("try", (*self.logged_tries, logged_move(position, move)), "refused")
            else:
                self.work.add(self.screens.key, "foul", [str(move)], rule=error.explanation.rule, lesson=self.asked)
            raise
        finally:
            self.help = solution
        if grade and (grade := self.grade):
            self.log("try", self.logged_tries, grade.outcome)

    def _advance(self, move: Move) -> None:
        if self.exercise or self.cursor.played:
            self._try(move)
        else:
            self._go_on_with(move)

    def _go_on_with(self, move: Move) -> None:
        """Here a move is only tried, unless it is the lesson's own."""
        if known := self._fork(move)[1]:
            self.go_to(known)
        else:
            self._try(move)

    def _try(self, move: Move) -> None:
        self.cursor.try_move(move)
        self.clear_remarks()

    def _own_steps(self) -> list[Node]:
        return self.cursor.tries[: self.cursor.played]

    @property
    def move_to_undo(self) -> Node | None:
        return (self.cursor.shown if self.cursor.played else None) if self.exercise else super().move_to_undo

    def press_undo(self, sure: bool) -> None:
        super().undo()

    def undo(self) -> None:
        """In an exercise, a program can step on to play the move again."""
        if self.exercise and self.move_to_undo:
            self.show_tries(self.cursor.played - 1)
        else:
            super().undo()

    # Tasks

    def _open_screen(self, kind: type[Asked] | type[Exercise], node: Node) -> Screen | None:
        """The step's first unsolved task of that kind, or else its last one."""
        screens = [screen for screen in self.screens.at(node) if isinstance(screen.task, kind)]
        return next((screen for screen in screens if not self.is_solved(screen)), screens[-1] if screens else None)

    def answer(self, answer: object) -> bool:
        """A program's moves follow the lesson where they can, so its question may lie some steps back."""
        steps = (self.cursor.node, self._played_from or self.cursor.node)
        screen = next(filter(None, (self._open_screen(Asked, node) for node in steps)), None)
        if screen is None or not isinstance(screen.task, Asked):
            raise RefusedError(say("no-question"))
        given = screen.task.read_answer(answer)
        self.show(screen)
        return self._judge(given)

    @command("answer")
    def give(self, given: list[str]) -> None:
        self._judge(tuple(given))

    def _judge(self, given: Given) -> bool:
        task = self.screen.task
        if not isinstance(task, Asked):
            raise RefusedError(say("no-question"))
        if (judged := task.judged(self.cursor.node.position, given)) is None or not task.is_clear(given):
            raise RefusedError(task.why_unreadable(given))
        self.show_tries(0)
        self.log("try", given, judged.outcome)
        return judged.outcome == "solved"

    @property
    def help_on_offer(self) -> Literal["hint", "move", "solution"] | None:
        """The author's hints come one at a time, then the solver's next move, and then all its moves."""
        exercise, posed = self.exercise, self.posed
        if not (exercise and posed and self.can_move) or self.help == "solution":
            return None
        if this_time(self.work, posed).hints < len(exercise.hints):
            return "hint"
        return "solution" if self.help == "move" else "move"

    def hint(self) -> None:
        if not self.exercise:
            super().hint()
        elif (offer := self.help_on_offer) == "solution":
            self.show_solution()
        elif offer:
            self.log("hint" if offer == "hint" else "reveal")
            self.help, self.refused = offer, None

    @command("solution")
    def show_solution(self) -> None:
        self.take_back()
        self.log("solution")
        self.help = "solution"

    @command("take-back")
    def take_back(self) -> None:
        """Go to just before the move that decided the exercise."""
        if (grade := self.grade) is None:
            raise RefusedError(say("no-exercise"))
        self.cursor.take_back(self.cursor.played if grade.outcome == "open" else grade.decided_by - 1)
        self.clear_remarks()

    @command("retry")
    def retry(self) -> None:
        self.show_tries(0)

    # The coach

    @property
    def can_hint(self) -> bool:
        return self.can_move and not tasks_at(self.cursor.node)

    @command("rethink")
    def rethink(self) -> None:
        self.coaching.warning = None

    @command("play-anyway")
    def play_anyway(self) -> None:
        if self.coaching.warning:
            self.attempt(self.coaching.warning[0])

    @command("study")
    def study(self, table: Table, name: str) -> None:
        table.study(name)

    @property
    def can_analyse(self) -> bool:
        return False

    @command("analyse")
    def analyse(self, table: Table) -> None:
        if not self.can_analyse:
            raise RefusedError(say("no-analysis"))
        cursor, seat = self.cursor, self.sight.seat
        if cursor.ending.state.result and self.genre != "lesson":
            table.analyse(cursor.ending.path(), seat, step=sum(node.legal for node in cursor.path[1:]))
        else:
            node = cursor.node.parent if cursor.node.state.result and cursor.node.parent else cursor.node
            table.analyse([Node(node.state.view(seat).sample(0))], seat)

    # What the page is sent

    def view(self) -> TableView:
        view = super().view()
        view["attempt"] = attempt_view(self)
        view["can"]["rejoin"] &= not self.exercise
        view["coach"]["working"] = self.job.view() if self.job else None
        view["coach"]["canAnalyse"] = self.can_analyse
        return view

    def screen_view(self) -> ScreenView:
        screen, start = self.screen, self.cursor.node.position
        places, form = Places(start, self.sight.seat), screen.task.form(start) if screen.task else None
        if form:
            form["html"] = places.pointed(form["html"])
        html = places.pointed(screen.html)
        return super().screen_view() | {"kind": screen.kind, "html": html, "task": form, "rewound": screen.rewound}

    def status(self) -> Status:
        task, exercise, moves = self.screen.task, self.exercise, self.cursor.moves
        if not (self.refused or moves or self.screen.kind == "move"):
            how = task.how if isinstance(task, Asked) else say("how-to-move")
            return narration.remark("", how) if task else self._prompt()
        told = narration.last_move(self)
        if exercise and exercise.replies and (self.refused or self.can_move):
            reply = exercise.reply(self.cursor.node.position, (*moves, self.refused) if self.refused else moves)
            told["reply"] = self.places.pointed(reply)
        return told

    def _prompt(self) -> Status:
        """On a screen with no move and no task."""
        return narration.remark("", say("how-to-read"))
