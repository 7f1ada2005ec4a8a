"""Moves where a task may be on the screen, and where the tutor may hold one up."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress

from ...engine.errors import IllegalMoveError
from ...engine.game import Node
from ...engine.moves import Move
from ...lessons.logged_moves import logged_move
from ...lessons.tasks import Exercise, tasks_at
from ..commands import RefusedError, command
from ..words import say
from .board import Board
from .coach import Coach
from .lines import MoveLine
from .moves import Moves
from .tasks import Tasks


class TaskMoves(Moves):
    def __init__(self, board: Board, line: MoveLine, tasks: Tasks, coach: Coach) -> None:
        super().__init__(board, line)
        self.tasks = tasks
        self.coach = coach

    @property
    def can_move(self) -> bool:
        return self.tasks.is_playable if self.tasks.exercise else super().can_move

    def attempt(self, move: Move) -> None:
        board = self.board
        if board.cursor.at_end:
            raise RefusedError(say("lesson-over"))
        self._show_coming_exercise()
        grade = self.tasks.grade
        if grade and not self.can_move:
            raise RefusedError(say("task-solved" if grade.outcome == "solved" else "task-lost"))
        self.check_turn()
        if self.coach.objects_to(move):
            return
        with suppress(IllegalMoveError):
            # Even the lesson's own move is only tried at a task, or it would lead away from that.
            self.make(move, board.try_move if board.screen.task else self.line.add)

    def _show_coming_exercise(self) -> None:
        """Go on to the exercise that the learner is reading about, since moving a card means solving it."""
        board = self.board
        if board.cursor.played:
            return
        later = board.screens.at(board.cursor.node)[board.cursor.screen :]
        coming = next((screen for screen in later if screen.task), None)
        if coming and coming is not board.screen and isinstance(coming.task, Exercise):
            board.show(coming)

    @command("play-anyway")
    def play_anyway(self) -> None:
        if self.coach.warning:
            self.attempt(self.coach.warning.move)

    def play(self, move: Move) -> None:
        """Make a program's move. It is graded against the step's open exercise, whichever screen is showing."""
        board = self.board
        cursor = board.cursor
        cursor.show_tries(cursor.played)  # which leaves a lesson's ending
        if not (cursor.played or self.tasks.exercise):
            self._show_open_exercise()
        began = board.remarks.played_from or cursor.node
        if self.tasks.exercise:
            self.make(move, board.try_move)
            cursor.take_back(cursor.played)
        else:
            self.make(move, self.line.add)
        board.remarks.played_from = began

    def _show_open_exercise(self) -> None:
        node = self.board.cursor.node
        screen = self.tasks.open_screen(Exercise, node)
        if screen and (not self.tasks.is_solved(screen) or screen.task is tasks_at(node)[-1]):
            self.board.show(screen)

    def make(self, move: Move, put: Callable[[Move], None]) -> None:
        """Make the move, and log it: as a try in an exercise, and elsewhere only if the rules refuse it."""
        board = self.board
        grade = self.tasks.grade
        if grade and grade.progress.ended:
            raise RefusedError(say("exercise-ended"))
        shows_solution = board.remarks.help == "solution"
        try:
            super().make(move, put)
        except IllegalMoveError as error:
            self._log_refusal(move, error)
            raise
        finally:
            board.remarks.help = "solution" if shows_solution else None
        new_grade = grade and self.tasks.grade
        if new_grade:
            self.tasks.log("try", self.tasks.logged_tries, new_grade.outcome)

    def _log_refusal(self, move: Move, error: IllegalMoveError) -> None:
        tasks = self.tasks
        if tasks.exercise:
            tasks.log("try", (*tasks.logged_tries, logged_move(self.board.position, move)), "refused")
        else:
            rule = error.explanation.rule
            tasks.work.add(self.board.screens.key, "foul", [str(move)], rule=rule, lesson=tasks.asked())

    @property
    def step_to_undo(self) -> Node | None:
        cursor = self.board.cursor
        if self.tasks.exercise and not cursor.at_end:
            return cursor.shown if cursor.played else None
        return super().step_to_undo

    def undo(self) -> None:
        """Take back a move for a program. In an exercise, it can step on to play that move again."""
        if self.tasks.exercise and self.step_to_undo:
            self.board.show_tries(self.board.cursor.played - 1)
        else:
            self.take_back()
