"""From the expert's expected lead to a chance of winning."""

from __future__ import annotations

import math

from ..bots.analysis import LOSS, WIN, Analysis, Rated
from ..bots.turn import rivals_of, winning_run
from ..engine.reach import cards_left, side_of
from ..engine.view import View

# From fitting/chances.py, in the order of `terms`.
WEIGHTS = (1.09, -0.937, -0.848, -0.304, 1.212, 1.0, 0.108, 0.027, -0.193, 0.141, -0.027, 0.022, 0.104, 0.177)


def winning_chance(view: View) -> float:
    """Return the chance, from 0 to 1, that the player to move wins the round if everyone plays like the expert."""
    return chance_with(view, Analysis(view).best())


def chance_with(view: View, rated: Rated) -> float:
    """Return the chance after a plan. With several opponents, each is weighed as if it were the only one."""
    if not LOSS < rated.value < WIN:
        return float(rated.value >= WIN)
    rivals = [seat for seat in rivals_of(view, view.seat) if seat == min(side_of(view, seat))]
    log_odds = [sum(map(float.__mul__, WEIGHTS, terms(view, rated, rival))) for rival in rivals]
    return 1 / (1 + sum(math.exp(-max(-30, odds)) for odds in log_odds))


def terms(view: View, rated: Rated, rival: int) -> tuple[float, ...]:
    """Return what WEIGHTS multiply. A lead counts for more when fewer cards are left, and last cards count apart."""
    value, plan = rated
    mine = cards_left(view, view.seat)
    theirs = cards_left(view, rival)
    lead = theirs - mine + value
    left = mine + theirs
    my_last = mine - (plan.stop == "stock") == 1
    their_last = theirs == 1
    is_open = winning_run(view, rival, plan.builds) is not None
    spread = lead / math.sqrt(left)
    return (
        *(spread, lead / left, 1 / math.sqrt(left)),
        *(value / math.sqrt(left), value / left, 1 / left),
        *(my_last * value, their_last * value, my_last, their_last, is_open),
        *(spread**3, spread / min(mine, theirs), is_open * lead),
    )
