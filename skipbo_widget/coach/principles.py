"""How well a whole plan follows each lesson. The higher mark is the better one."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from ..bots.analysis import Rated
from ..bots.turn import Plan, Turn, wilds_left
from ..engine.cards import WILD
from .facts import discard_of, goal_of, hands_over, needed, playable, rivals_goal, stock_reached

Mark = Callable[[Turn, Plan], Any]
SAFE_SHORTFALL = 4  # an opponent who lacks this many cards seldom holds them all
SAFE_STEPS = 3  # a pile this far from your stock card is seldom taken past it


def _bridges(turn: Turn, plan: Plan) -> tuple[bool, bool]:
    return not hands_over(turn.view, plan.builds), stock_reached(turn, plan) is not None


def _saving_wilds(turn: Turn, plan: Plan) -> tuple[int, bool]:
    discard = discard_of(plan)
    return wilds_left(plan), not (discard and WILD in (discard.card, discard.covered))


def _empty_hand(turn: Turn, plan: Plan) -> bool:
    return plan.stop == "refill"


def _blocking(turn: Turn, plan: Plan) -> bool:
    return four_short(turn, plan) > 0


def _stock_first(turn: Turn, plan: Plan) -> int:
    return -len(plan.moves) if plan.stop == "stock" else 0


def four_short(turn: Turn, plan: Plan) -> int:
    """A turn that goes on can still mend this."""
    shortfall = rivals_goal(turn.view, plan.builds).route.shortfall
    return SAFE_SHORTFALL if plan.stop in ("stock", "refill") else min(SAFE_SHORTFALL, shortfall)


def keep_the_bridge(turn: Turn, plan: Plan) -> tuple[int, int]:
    goal = goal_of(turn, plan) if plan.stop not in ("stock", "refill") else None
    return (-min(SAFE_STEPS, goal.route.shortfall), min(SAFE_STEPS, goal.route.steps)) if goal else (0, 0)


def make_room(turn: Turn, plan: Plan) -> int:
    return -len(plan.hand) if plan.stop != "stock" else 0


def _tidy_discards(turn: Turn, plan: Plan) -> bool:
    discard = discard_of(plan)
    return not (discard and discard.covered and discard.covered not in playable(plan))


def _locks_nothing(turn: Turn, plan: Plan) -> bool:
    return not ((discard := discard_of(plan)) and discard.covered)


def _spare_cards(turn: Turn, plan: Plan) -> tuple[bool, bool]:
    card = discard.card if (discard := discard_of(plan)) else None
    is_spare = card is None or card in (*plan.hand, *turn.stocks_after(plan))
    return is_spare, is_spare or card not in needed(turn, plan)


# In order of importance, each group with the lead that the coach gives up for it at most, in stock cards.
# The expert's own error is about as large.
_GROUPS: tuple[tuple[float, tuple[Mark, ...]], ...] = (
    (0.2, (_bridges, _saving_wilds, _empty_hand, _blocking)),
    (0.08, (_stock_first, four_short, keep_the_bridge, make_room, _tidy_discards, _spare_cards, _locks_nothing)),
)


def as_taught(turn: Turn, ranked: list[Rated]) -> Rated:
    """Of the plans that are nearly as good as the first, the one that follows the lessons best."""
    top = ranked[0]
    if len(ranked) == 1 or top.plan.stop == "win" or hands_over(turn.view, top.plan.builds):  # only the round counts
        return top
    for margin, marks in _GROUPS:
        least = max(top.value - _GROUPS[0][0], ranked[0].value - margin)
        ranked = [rated for rated in ranked if rated.value >= least]
        for mark in marks:
            if len(ranked) == 1:
                break
            scores = [mark(turn, rated.plan) for rated in ranked]
            best = max(scores)
            ranked = [rated for rated, score in zip(ranked, scores, strict=True) if score == best]
    return ranked[0]


from ..lessons.themes import PRINCIPLES as PRINCIPLES
