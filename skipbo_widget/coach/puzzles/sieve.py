"""What the kinds of puzzle share. Each puts some cards through a row of tests, and makes a puzzle if they pass all."""

from __future__ import annotations

from collections.abc import Iterator

from ...bots.turn import Plan, Turn
from ...engine.annotations import Block, Prose
from ...engine.grammar import mid_sentence
from ...engine.state import State, position_of
from ...lessons.goals import Progress
from ...lessons.tasks import Exercise
from ..facts import in_reading_order, steps_of
from ..marking import is_quick_to_solve
from ..principle import Puzzle
from ..ranking import NEAR_TIE
from ..voice import Voice
from ..wording import say

Blocks = tuple[Block, ...]
# PASSED for each test that the cards pass, and last the puzzle if they pass them all. The search counts these.
Tests = Iterator[Blocks]
PASSED: Blocks = ()


def passed(count: int) -> Tests:
    return iter([PASSED] * count)


def growing(length: int, lengths: range) -> Tests:
    """Pass a test for each card of a solution, so that it can grow to a length that is wanted."""
    return passed(min(length, lengths.start) if length < lengths.stop else 0)


def nearing(cost: float) -> Tests:
    """Pass up to ten tests on the way to a cost that is no near tie."""
    return passed(int(10 * min(1, cost / NEAR_TIE)))


def blocks_of(puzzle: Puzzle, state: State, turn: Turn, solution: Plan) -> Blocks:
    """Return the exercise and its answer. There are none if a file of such puzzles would be slow to load."""
    if not is_quick_to_solve(puzzle.goal, Progress(position_of(state)), solution.moves):
        return ()
    answer = Voice(turn.view, 0).steps(steps_of(turn, in_reading_order(solution.moves)))
    exercise = Exercise(puzzle.goal, tuple(puzzle.hints(turn, solution)))
    return exercise, Prose(say("practice-answer", plan=f"{mid_sentence(answer)}."))
