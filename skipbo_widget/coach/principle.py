"""The record that says all about one principle of good play. Each module in principles/ has one."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from ..bots.turn import Plan, Turn
from ..engine.grammar import Words
from ..lessons.goals import Goal
from .facts import Step
from .faults import Fault, Lines
from .voice import Voice


class Reason(NamedTuple):
    """Some words, and the lesson that teaches what they say."""

    lesson: str | None
    text: str


# How well a whole plan follows the principle. Of two plans, the one with the greater value does.
Mark = Callable[[Turn, Plan], Any]
# What is wrong with a move, against the better line.
FaultFinder = Callable[[Lines], Iterator[Fault]]
# What a plan's building gains. The text ends the sentence "Play 3 on pile A: that …".
Gain = Callable[[Turn, Plan, Voice], Reason | None]
# Why a discard is good, given the cards before it. The text is a whole sentence.
DiscardReason = Callable[[Turn, Plan, Step, Voice], Reason | None]
# A puzzle's hints, given its solution.
Hints = Callable[[Turn, Plan], Iterator[str]]
# How many cards the shortest solution builds, in an easy, a medium and a hard puzzle.
Lengths = tuple[range, range, range]


class Puzzle(NamedTuple):
    """`meets` tells whether the turn is solved, if it stops after a plan."""

    goal: Goal
    meets: Callable[[Plan], bool]
    hints: Hints


@dataclass(frozen=True)
class AimedPuzzles:
    """Puzzles with an aim that the cards decide.

    `pose` returns the puzzle that some plans make, if they make one.
    `promise` counts how near they come to having a solution, so that the search can get nearer.
    """

    pose: Callable[[Turn, list[Plan]], Puzzle | None]
    lengths: Lengths
    reach_the_stock: bool = False
    promise: Callable[[list[Plan]], int] = lambda plans: 1


@dataclass(frozen=True)
class HowFarPuzzles:
    """Puzzles on how far to build. `worth` guesses what the principle gains by a way to build, in stock cards."""

    mark: Mark
    worth: Callable[[Turn, Plan], float]
    hints: Hints
    lengths: Lengths


@dataclass(frozen=True)
class DiscardPuzzles:
    """Puzzles in which no card fits, and some discard has a fault of this principle. `suit` may refuse some cards."""

    suit: Callable[[Turn], bool] = lambda turn: True


@dataclass(frozen=True)
class Principle:
    """`lesson` is the name of its bundled lesson, and `number` its place in lists of principles.

    `say` has its sentences. One is "habit", which a review says of the principle that cost most.

    In each dict, the key is the entry's place among those of all principles. The least comes first.
    - `building_marks` choose what the coach builds, and `discarding_marks` what it may discard, whatever that costs.
    - `fine_marks` then choose among plans that are nearly equal.
    - `blunders` turn on what is certain. The first that is found is the move's fault.
    - `gains` and `discard_reasons` explain the coach's plan. The first that has something to say is used.

    Where no blunder is found, the weightiest of the `building_faults` or the `discarding_faults` is told.
    With `shows_the_threat`, "Why not?" also draws the opponent's way to the stock card.
    """

    lesson: str
    number: int
    say: Words
    puzzles: AimedPuzzles | HowFarPuzzles | DiscardPuzzles
    building_marks: dict[int, Mark] = field(default_factory=dict)
    discarding_marks: dict[int, Mark] = field(default_factory=dict)
    fine_marks: dict[int, Mark] = field(default_factory=dict)
    blunders: dict[int, FaultFinder] = field(default_factory=dict)
    building_faults: tuple[FaultFinder, ...] = ()
    discarding_faults: tuple[FaultFinder, ...] = ()
    gains: dict[int, Gain] = field(default_factory=dict)
    discard_reasons: dict[int, DiscardReason] = field(default_factory=dict)
    is_about_the_opponent: bool = False
    shows_the_threat: bool = False
