"""How the line after a move differs from a better one. A fault holds for the first line, and never for both."""

from __future__ import annotations

from typing import Literal, NamedTuple

from ...bots.turn import Plan, Turn
from ..facts import Step, steps_of
from ..voice import Voice

Kind = Literal["missed-stock", "wasted-wild", "feeds-rival", "missed-refill", "buries", "poor-discard", "poor-play"]
# In stock cards. A fine point interrupts a player only at a grave cost, for sound players often differ on those.
CLEAR_COST, GRAVE_COST = 0.35, 0.75


class Fault(NamedTuple):
    """`least` is the cost from which it is worth a warning, if it ever is. `weight` guesses how much it explains."""

    kind: Kind
    text: str
    least: float | None
    weight: float = 1.0


class Lines(NamedTuple):
    """The cards `before` and `after` a move, the whole plans that go on from it, best first, and the better plan."""

    turn: Turn
    voice: Voice
    before: Plan
    after: Plan
    ways_on: list[Plan]
    better: Plan

    @property
    def played(self) -> Plan:
        return self.ways_on[0]

    @property
    def ends(self) -> bool:
        return self.after.stop == "end"

    @property
    def built(self) -> Step | None:
        """The move, if it builds."""
        return None if self.ends else steps_of(self.turn, self.after.moves)[-1]

    def can_still(self, *stops: str) -> bool:
        return any(plan.stop in stops for plan in self.ways_on)
