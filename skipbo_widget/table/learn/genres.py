"""How a lesson, a review and a set of puzzles differ in Learn."""

from __future__ import annotations

from ...coach import Review
from ...coach.marking import lesson_of_mistake
from ...coach.puzzles import Puzzles
from ...engine.game import Game, tree_of
from ...lessons.screens import Screen
from ...work.asked import asked_in
from ...work.items import AskedLesson
from ..board.board import Board
from ..kinds import kind_of
from ..protocol import Genre, ScreenView
from .words import say


class LessonGenre:
    name: Genre = "lesson"
    heading_without_tasks = "watched"  # the ending's, as a key in words.py
    has_ending = True
    has_real_rounds = False  # whether Analyse may show the cards that were face down

    def __init__(self, board: Board) -> None:
        self.board = board

    def asked(self) -> AskedLesson | None:
        """Return what the log keeps of it, so that a teacher can correct its key."""
        return asked_in(self.board.game)

    def is_a_stop(self, screen: Screen) -> bool:
        """Tell whether the buttons that go on and back stop at that screen."""
        return True

    def lets_the_coach_help(self) -> bool:
        """Tell whether hints are on offer. In a lesson, one could give away a task that is still to come."""
        return not self.board.screens.posed

    def can_analyse(self) -> bool:
        return self.board.cursor.at_end

    def caption(self, screen: ScreenView) -> str:
        return say("screen-of", screen=screen["index"] + 1, count=screen["count"] - 1)

    def lesson_of_the_move(self) -> str | None:
        """Return the lesson that the move on the screen goes against."""
        return None

    def advice_to_study(self) -> list[str]:
        """Return what the ending says above the button for its theme's lesson."""
        return []


class PuzzlesGenre(LessonGenre):
    name: Genre = "puzzles"
    heading_without_tasks = "puzzles-finished"
    has_real_rounds = True

    def asked(self) -> AskedLesson | None:
        """Return None, since nobody corrects the coach's tasks."""
        return None


class ReviewGenre(PuzzlesGenre):
    name: Genre = "review"
    heading_without_tasks = "review-finished"

    def is_a_stop(self, screen: Screen) -> bool:
        """Stop at each mistake, and go past the moves that the coach has nothing to say about."""
        return self.board.cursor.branch is not None or bool(screen.task or screen.prose)

    def lets_the_coach_help(self) -> bool:
        return True

    def can_analyse(self) -> bool:
        return self.board.cursor.at_end or not self.board.screen.task

    def caption(self, screen: ScreenView) -> str:
        return say("move-number", step=self.board.cursor.index)

    def lesson_of_the_move(self) -> str | None:
        return lesson_of_mistake(self.board.cursor.node)

    def advice_to_study(self) -> list[str]:
        return [say("work-on")]


class DemoGenre(LessonGenre):
    name: Genre = "demo"
    has_ending = False

    def asked(self) -> AskedLesson | None:
        """Return None, since nothing is kept."""
        return None

    def lets_the_coach_help(self) -> bool:
        return False

    def caption(self, screen: ScreenView) -> str:
        return ""


def genre_for(game: Game) -> type[LessonGenre]:
    if kind_of(game).is_demo:
        return DemoGenre
    if tree_of(game).chances or isinstance(game, Review):
        return ReviewGenre
    return PuzzlesGenre if isinstance(game, Puzzles) else LessonGenre
