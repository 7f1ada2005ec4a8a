"""Recognise a clear mistake: the cards must show what goes wrong, and the expert must agree that it matters."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

from ..bots.analysis import LOSS, WIN, Analysis, Rated
from ..bots.turn import Plan
from ..engine.errors import IllegalMoveError
from ..engine.explain import explain
from ..engine.judge import canonical, judge
from ..engine.moves import Move
from ..engine.state import as_move
from ..engine.view import View, masked_position
from .faults import Fault, Lines
from .faults.blunders import blunders
from .faults.building import building_faults
from .faults.discarding import discarding_faults
from .voice import Voice
from .wording import say

ABOUT_AS_GOOD = 0.1  # in stock cards


@dataclass(frozen=True)
class Advice:
    """What goes wrong with a move. `cost` is the lead that it is expected to lose, in stock cards."""

    kind: str
    text: str
    cost: float

    def __str__(self) -> str:
        return self.text


def advise(view: View, move: Move | str) -> Advice | None:
    """A warning about a move, or None unless it is a clear mistake. Raises IllegalMoveError for an illegal one."""
    analysis, position, move = Analysis(view), masked_position(view), as_move(move)
    if not judge(position, move)[0].legal:
        raise IllegalMoveError(explain(position, move, view.seat))
    return Decision(analysis, canonical(position, move)).advice


class Decision:
    """One legal move, set against the best plan. With `before`, the move follows that plan."""

    def __init__(self, analysis: Analysis, move: Move, before: Plan | None = None) -> None:
        self.analysis, self.turn, self.move = analysis, analysis.turn, move
        self._before = before or self.turn.start
        self.after = self.turn.after(move, before)
        self._continuations = analysis.ranked(self.after)
        self.played: Rated = self._continuations[0]
        self.best: Rated = max(analysis.best(), self.played, key=lambda rated: rated.value)
        best, played = self.best.value, self.played.value
        throws_the_round = played < WIN <= best or played <= LOSS < best
        self.cost = max(self.best.lead - self.played.lead, float(throws_the_round))

    @cached_property
    def faults(self) -> list[Fault]:
        """What is worse after this move than after the best plan, the weightiest first."""
        turn, view = self.turn, self.turn.view
        if self.after.moves == self.best.plan.moves[: len(self.after.moves)]:
            return []
        ways_on = [plan for _, plan in self._continuations]
        lines = Lines(turn, Voice(view, view.seat), self._before, self.after, ways_on, self.best.plan)
        built = sorted(building_faults(lines), key=lambda fault: -fault.weight)
        discarded = sorted(discarding_faults(lines), key=lambda fault: -fault.weight)
        # Ending the turn may be wrong in itself, or for the discard that was chosen. The costlier comes first.
        share = 0.0
        if self.after.stop == "end":
            share = max(self.analysis.rated(plan).value for plan in turn.endings(self._before)) - self.played.value
        if share < ABOUT_AS_GOOD:
            discarded = [fault._replace(least=None) for fault in discarded]
        return [*blunders(lines), *(discarded + built if share > self.cost / 2 else built + discarded)]

    @cached_property
    def advice(self) -> Advice | None:
        is_worth_it = any(fault.least is not None and self.cost >= fault.least for fault in self.faults)
        return Advice(self.kind, self.remark(), self.cost) if is_worth_it else None

    @property
    def kind(self) -> str:
        return self.faults[0].kind if self.faults else "other"

    def remark(self) -> str:
        """The weightiest difference from the best plan, whether or not it is worth a warning."""
        return self.faults[0].text if self.faults else say("no-difference")
