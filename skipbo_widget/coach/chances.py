"""From the expert's expected lead to a chance of winning."""

from __future__ import annotations

import math

from ..bots.analysis import WIN, Analysis
from ..bots.turn import cards_left, rivals_of, side_of
from ..engine.view import View

# From fitting/chances.py, in the order of `terms`.
WEIGHTS = (0.726, 0.431, -0.736)


def winning_chance(view: View) -> float:
    """The chance, from 0 to 1, that the player to move wins the round if everyone plays like the expert."""
    return chance_with(view, Analysis(view).best().value)


def chance_with(view: View, value: float) -> float:
    """The chance after a plan of that value. With several opponents, each is weighed as if it were the only one."""
    if value >= WIN:
        return 1.0
    mine = cards_left(view, view.seat)
    rivals = [cards_left(view, seat) for seat in rivals_of(view, view.seat) if seat == min(side_of(view, seat))]
    log_odds = [sum(map(float.__mul__, WEIGHTS, terms(mine, theirs, value))) for theirs in rivals]
    return 1 / (1 + sum(math.exp(-max(-30, odds)) for odds in log_odds))


def terms(mine: int, theirs: int, value: float) -> tuple[float, ...]:
    """A lead counts for more when fewer cards are left, as in any race of random steps."""
    lead, left = theirs - mine + value, mine + theirs
    return lead / math.sqrt(left), lead / left, 1 / math.sqrt(left)
