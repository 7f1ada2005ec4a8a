"""How the line after a move differs from a better one. A fault holds for the first line, and never for both."""

from __future__ import annotations

from typing import NamedTuple

from ...bots.turn import Plan, Turn
from ..facts import Step, steps_of
from ..voice import Voice

PLAIN = 1.0


class Fault(NamedTuple):
    """`weight` guesses how much of the cost it explains. It is PLAIN if anyone can see the harm on the cards.

    One that `is_about_the_move` says what the move does, and so can also say why a card is held back.
    """

    lesson: str
    text: str
    weight: float
    is_about_the_move: bool = False

    @property
    def is_plain(self) -> bool:
        return self.weight >= PLAIN


class Lines(NamedTuple):
    """The cards `after` a move, the plan that is `played` on from it, all the ways on, and the better plan."""

    turn: Turn
    voice: Voice
    after: Plan
    played: Plan
    ways_on: list[Plan]
    better: Plan

    @property
    def before(self) -> Plan:
        return self.turn.start

    @property
    def ends(self) -> bool:
        return self.after.stop == "end"

    @property
    def built(self) -> Step | None:
        """The move, if it builds."""
        return None if self.ends else steps_of(self.turn, self.after.moves)[-1]

    def can_still(self, *stops: str) -> bool:
        return any(plan.stop in stops for plan in self.ways_on)
