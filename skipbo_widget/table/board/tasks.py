"""The task on the screen: its answers, its help, and the log of the work on it. A game can have tasks too."""

from __future__ import annotations

from collections.abc import Callable

from ...engine.game import Node
from ...lessons.grading import Grade
from ...lessons.logged_moves import logged_move
from ...lessons.screens import Posed, Screen
from ...lessons.tasks import Asked, Exercise, Given
from ...work.items import AskedLesson, Did
from ...work.log import Work
from ...work.results import this_time
from ..commands import RefusedError, command
from ..words import say
from .board import Board, HelpKind


class Tasks:
    """`asked` returns what the log keeps of the lesson itself, if anything."""

    def __init__(self, board: Board, work: Work, asked: Callable[[], AskedLesson | None] = lambda: None) -> None:
        self.board = board
        self.work = work
        self.asked = asked

    @property
    def posed(self) -> Posed | None:
        screen = self.board.screen
        return self.board.screens.posed[screen.node, screen.task] if screen.task else None

    @property
    def exercise(self) -> Exercise | None:
        task = self.board.screen.task
        return task if isinstance(task, Exercise) else None

    @property
    def grade(self) -> Grade | None:
        """What the moves on the table come to, in an exercise."""
        exercise = self.exercise
        cursor = self.board.cursor
        return exercise.grade(cursor.node.position, cursor.moves) if exercise else None

    @property
    def is_playable(self) -> bool:
        """Whether an exercise is on the screen that is neither solved nor lost."""
        grade = self.grade
        if grade is None or grade.outcome != "open":
            return False
        return not (grade.progress.ended or self.board.state.result or self.board.cursor.at_end)

    def is_solved(self, screen: Screen) -> bool:
        assert screen.task
        return this_time(self.work, self.board.screens.posed[screen.node, screen.task]).solved

    def open_screen(self, kind: type[Asked] | type[Exercise], node: Node) -> Screen | None:
        """Return the screen of the step's first unsolved task of that kind, or else of its last one."""
        screens = [screen for screen in self.board.screens.at(node) if isinstance(screen.task, kind)]
        for screen in screens:
            if not self.is_solved(screen):
                return screen
        return screens[-1] if screens else None

    # The log

    @property
    def logged_tries(self) -> tuple[str, ...]:
        """The moves on the table, as the log has them."""
        tries = self.board.cursor.played_tries
        return tuple(logged_move(node.parent.position, node.move) for node in tries if node.parent and node.move)

    def log(self, did: Did, given: Given = (), outcome: str = "") -> None:
        """Add to the work on the task that is on the screen."""
        assert self.posed
        self.work.add(self.posed.key, did, given, outcome=outcome, lesson=self.asked())

    # Questions

    @command("answer")
    def give(self, given: list[str]) -> None:
        self._judge(tuple(given))

    def answer(self, answer: object) -> bool:
        """Show the step's open question, give it a program's answer, and tell whether that is right.

        A program's moves follow the lesson where they can, so its question may lie some steps back.
        """
        board = self.board
        screen = self.open_screen(Asked, board.cursor.node)
        if screen is None and board.remarks.played_from:
            screen = self.open_screen(Asked, board.remarks.played_from)
        if screen is None or not isinstance(screen.task, Asked):
            raise RefusedError(say("no-question"))
        given = screen.task.read_answer(answer)
        board.show(screen)
        return self._judge(given)

    def _judge(self, given: Given) -> bool:
        """Log an answer to the question on the screen, and tell whether it is right. Every answer comes here."""
        task = self.board.screen.task
        if not isinstance(task, Asked):
            raise RefusedError(say("no-question"))
        judged = task.judged(self.board.cursor.node.position, given)
        if judged is None or not task.is_clear(given):
            raise RefusedError(task.why_unreadable(given))
        self.board.show_tries(0)
        self.log("try", given, judged.outcome)
        return judged.outcome == "solved"

    # Help in an exercise

    @property
    def help_on_offer(self) -> HelpKind | None:
        """The author's hints come one at a time, then the solver's next move, and then all its moves."""
        exercise = self.exercise
        posed = self.posed
        last_help = self.board.remarks.help
        if not (exercise and posed and self.is_playable) or last_help == "solution":
            return None
        if this_time(self.work, posed).hints < len(exercise.hints):
            return "hint"
        return "solution" if last_help == "move" else "move"

    def give_help(self) -> None:
        offer = self.help_on_offer
        if offer == "solution":
            self.show_solution()
        elif offer:
            self.log("hint" if offer == "hint" else "reveal")
            self.board.remarks.help = offer
            self.board.remarks.refused = None

    @command("solution")
    def show_solution(self) -> None:
        self.take_back()
        self.log("solution")
        self.board.remarks.help = "solution"

    @command("take-back")
    def take_back(self) -> None:
        """Go to just before the move that decided the exercise."""
        grade = self.grade
        if grade is None:
            raise RefusedError(say("no-exercise"))
        is_open = grade.outcome == "open"
        self.board.take_back_tries(self.board.cursor.played if is_open else grade.decided_by - 1)

    @command("retry")
    def retry(self) -> None:
        self.board.show_tries(0)
