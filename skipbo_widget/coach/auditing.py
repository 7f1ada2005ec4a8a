"""Walk every way through an exercise that judges good play, and find what is unfair about it."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import reduce

from ..engine.judge import canonical, judge
from ..engine.legal import legal_moves
from ..engine.moves import Move
from ..engine.position import Position
from ..engine.reach import TooHardError
from ..engine.typed import as_markdown, quoted
from ..engine.view import view_of
from ..lessons.complaints import complain
from ..lessons.goals import Goal, Graded, Progress
from ..lessons.solver import best_solution
from .ranking import Ranking

MOST_POSITIONS = 300  # at which the turn is still open
Way = tuple[Move, ...]


class Audit:
    """`mistakes` are the accepted ways with a clear mistake, each with what is wrong. `is_whole` if it saw them all."""

    def __init__(self, goal: Goal, position: Position) -> None:
        self._goal = goal
        self._ways_on: dict[Progress, Way | None] = {}
        self.mistakes: list[tuple[Way, str]] = []
        self.verdicts = defaultdict[Move, set[str]](set)  # what is wrong with a move wherever it is accepted, or ""
        self.refuses_any = False
        self.is_whole = False
        with suppress(TooHardError):
            self._way_on(Progress(position), ())
            self.is_whole = True

    @property
    def is_fair(self) -> bool:
        return self.is_whole and not self.mistakes

    def _way_on(self, progress: Progress, so_far: Way) -> Way | None:
        """Find an accepted way on from here, and note each clear mistake from which one leads on."""
        if progress.solves(self._goal):
            return ()
        if progress.is_over or progress.breaks(self._goal):
            self.refuses_any = True
            return None
        if progress not in self._ways_on:
            if len(self._ways_on) >= MOST_POSITIONS:
                raise TooHardError
            self._ways_on[progress] = None
            accepted = {}
            for move in legal_moves(progress.position):
                rest = self._way_on(self._goal.after(progress, move), (*so_far, move))
                if rest is not None:
                    accepted[move] = (move, *rest)
            self._ways_on[progress] = next(iter(accepted.values()), None)
            self._note_mistakes(progress.position, so_far, accepted)
        return self._ways_on[progress]

    def _note_mistakes(self, position: Position, so_far: Way, accepted: dict[Move, Way]) -> None:
        if not accepted:
            return
        ranking = Ranking(view_of(position, position.turn))
        for move, way in accepted.items():
            choice = ranking.choice(move)
            self.verdicts[move].add(choice.text if choice.is_mistake else "")
            if choice.is_mistake:
                self.mistakes.append((so_far + way, choice.text))


def fairer(goal: Goal, position: Position, solution: Way) -> Goal:
    """Call each move wrong that is the same clear mistake wherever the goal accepts it. That solution still works."""
    named = {graded.move for graded in goal.graded}
    for move, reasons in Audit(goal, position).verdicts.items():
        if len(reasons) == 1 and all(reasons) and move not in named:
            stricter = replace(goal, graded=(*goal.graded, Graded(move, False, as_markdown(*reasons))))
            if not reduce(stricter.after, solution, Progress(position)).breaks(stricter):
                goal = stricter
    return goal


def _in_words(way: Way) -> str:
    return "“" + ", ".join(map(str, way)) + "”"


def unfair(goal: Goal, position: Position) -> Iterator[str]:
    """Yield a warning for each way in which an exercise is unfair."""
    audit = Audit(goal, position)
    if audit.mistakes:
        way, reason = min(audit.mistakes, key=lambda mistake: len(mistake[0]))
        yield complain("accepts-a-mistake", moves=_in_words(way), reason=reason)
    if not audit.is_whole:
        yield complain("audit-stopped", most=MOST_POSITIONS)
    elif not audit.refuses_any:
        yield complain("accepts-all")


def against_the_lesson(goal: Goal, position: Position, marked: list[tuple[Position, Move]]) -> Iterator[str]:
    """Yield a warning if the solution makes a move that is `marked` wrong elsewhere, on the same cards."""
    with suppress(TooHardError):
        solution = best_solution(goal, Progress(position)).moves or ()
        for count, move in enumerate(solution):
            before = reduce(goal.after, solution[:count], Progress(position)).position
            same_cards = (wrong for cards, wrong in marked if cards == before and judge(before, wrong)[0].legal)
            if any(canonical(before, wrong) is canonical(before, move) for wrong in same_cards):
                yield complain("solution-is-wrong", move=quoted(move))
