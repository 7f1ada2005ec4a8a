"""A player that looks through its turn, and judges the outcome by rules of thumb."""

from __future__ import annotations

from functools import lru_cache
from itertools import pairwise

from ..engine.cards import WILD, Card, Pile
from ..engine.moves import Move
from ..engine.view import View
from .counting import route_to
from .turn import Plan, Turn, discard_piles, rivals_of, stock_tops

MAX_PLANS = 1000

STOCK_CARD, FRESH_HAND, WILD_KEPT, RIVAL_REACHES, OWN_REACH = 30.0, 5.0, 4.0, 14.0, 5.0
CERTAIN_LOSS = 1000.0
CARD_HELD, CARD_PILED, TWIN_KEPT = 0.9, 0.25, 0.15
CHANCE_BY_SHORTFALL = (1, 0.58, 0.27, 0.11, 0.04, 0.015, 0.005, 0, 0, 0, 0, 0)


def planner(view: View) -> Move:
    """Try the ways through the turn: reach the stock, keep wilds, keep discards tidy, and block."""
    return best_plan(Turn(view)).moves[0]


def best_plan(turn: Turn) -> Plan:
    view = turn.view
    rivals = [(stock_tops(view, seat), discard_piles(view, seat)) for seat in rivals_of(view, view.seat)]

    @lru_cache(None)
    def danger(builds: tuple[int, ...]) -> float:
        # Each player in between may change the piles, so a later rival counts for less.
        total = 0.0
        for place, (tops, piles) in enumerate(rivals):
            total += _chance(tops, builds, piles) / (place + 1)
        return total * 2 / (len(rivals) + 1)

    def worth(plan: Plan) -> float:
        if plan.stop == "win":
            return float("inf")
        value = WILD_KEPT * plan.hand.count(WILD) - CARD_HELD * len(plan.hand) - RIVAL_REACHES * danger(plan.builds)
        value += STOCK_CARD * turn.public_spirit(plan) - CERTAIN_LOSS * turn.loses(plan)
        for pile in plan.piles:
            value -= pile_cost(pile)
        if plan.stop == "stock":
            return value + STOCK_CARD + 0.3 * len(set(plan.builds))
        reach = OWN_REACH * _chance(turn.stocks_after(plan), plan.builds, plan.piles, plan.hand)
        return value + (FRESH_HAND + 1.5 * reach if plan.stop == "refill" else reach)

    plans = (plan if plan.stop != "open" else cheapest_ending(turn, plan) for plan in turn.explore(MAX_PLANS))
    return max(filter(None, plans), key=worth)


def cheapest_ending(turn: Turn, plan: Plan) -> Plan | None:
    """The turn's end that tangles the discard piles least. None, if a hand of wilds may not be discarded."""
    if not plan.hand:
        return next(turn.endings(plan))
    costs = [
        (_discard_cost(card, pile) - TWIN_KEPT * (plan.hand.count(card) > 1), -card, index)
        for card in turn.discardable(plan.hand)
        for index, pile in enumerate(plan.piles[:4])
    ]
    if not costs:
        return None
    _, card, index = min(costs)
    return turn.discarding(plan, WILD if -card == WILD else -card, index)


@lru_cache(20_000)
def pile_cost(pile: Pile) -> float:
    """How hard a discard pile is to play off. Equal cards and runs downwards come off easily."""
    cost = 0.6 * bool(pile) + CARD_PILED * len(pile) - 0.8 * WILD_KEPT * pile.count(WILD)
    for top, under in pairwise(pile):
        if WILD in (top, under):
            cost += 0 if top == WILD else 3
        elif under - top in (0, 1):
            cost += 0.1 + 0.1 * (under - top)
        else:
            cost += (0.8 if top < under else 1.5) + 0.05 * abs(under - top)
    return cost


@lru_cache(20_000)
def _discard_cost(card: Card, pile: Pile) -> float:
    return pile_cost((card, *pile)) - pile_cost(pile) + WILD_KEPT * (card == WILD)


def _chance(targets: Pile, builds: tuple[int, ...], piles: tuple[Pile, ...], hand: Pile = ()) -> float:
    return max((CHANCE_BY_SHORTFALL[route_to(card, builds, piles, hand).shortfall] for card in targets), default=0)
