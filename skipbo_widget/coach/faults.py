"""How the line after a move differs from a better one. A fault holds for the first line, and never for both."""

from __future__ import annotations

from typing import NamedTuple

from ..bots.turn import Plan, Turn
from ..engine.cards import WILD
from .facts import Discard, Step, discard_of, steps_of
from .voice import Voice

PLAIN = 1.0  # the weight of a fault whose harm anyone can see on the cards
LIKELY = 0.5  # the weight of a blunder that new cards may yet mend


class Fault(NamedTuple):
    """`weight` guesses how much of the move's cost this explains, from 0 to PLAIN.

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
        """Whether the move ends the turn."""
        return self.after.stop == "end"

    @property
    def built(self) -> Step | None:
        """The move, if it builds."""
        return None if self.ends else steps_of(self.turn, self.after.moves)[-1]

    @property
    def both_end_the_turn(self) -> bool:
        """Whether neither line gets to a stock card or to new cards."""
        return self.better.stop == self.played.stop == "end"

    def can_still(self, *stops: str) -> bool:
        """Tell whether some way on from the move stops in one of those ways."""
        return any(plan.stop in stops for plan in self.ways_on)

    def plain_discards(self) -> tuple[Discard, Discard] | None:
        """Return the move and the better line's discard, if both are discards that have nothing to do with a wild."""
        mine = discard_of(self.after)
        better = discard_of(self.better)
        if mine and better and WILD not in (mine.card, mine.covered, better.card, better.covered):
            return mine, better
        return None
