"""The strongest player: it looks through its turn, and judges the outcome with weights fitted by self-play."""

from __future__ import annotations

from functools import cached_property
from typing import NamedTuple

from ..engine.cards import WILD
from ..engine.moves import Move
from ..engine.view import View
from .features import STOPS, Observer
from .network import Network, fitted
from .planning import STOCK_CARD, cheapest_ending, pile_cost
from .turn import Plan, Turn, rivals_of, wilds_left, winning_run

MAX_PLANS = 400
FINALISTS = 3  # the plans for which every discard is tried
WIN, LOSS, WORTH_OF_A_WIN = 10.0, -10.0, 3.0

# What it costs, at least, to end the turn and pass up a plan with this stop and this many wilds spent. The network
# has seldom seen such endings and overrates them. Taking the plan plays no worse, and is what the lessons teach.
CHANCES_TO_TAKE = {("stock", 0): 0.4, ("stock", 1): 0.1, ("refill", 0): 0.25}
WILD_COVERED = 0.3  # likewise


class Rated(NamedTuple):
    """A plan, and the lead that it is expected to gain, in stock cards."""

    value: float
    plan: Plan

    @property
    def lead(self) -> float:
        """The value, with a certain win or loss at what the network learned it to be worth."""
        return WORTH_OF_A_WIN if self.value >= WIN else -WORTH_OF_A_WIN if self.value <= LOSS else self.value


def expert(view: View) -> Move:
    """Try the ways through the turn, count the unseen cards, and judge as it learned from playing itself."""
    return Analysis(view).best().plan.moves[0]


class Analysis:
    """The expert's opinion of the plans of one turn."""

    def __init__(self, view: View, network: Network | None = None) -> None:
        self.turn = Turn(view)
        self.observer = Observer(self.turn)
        self._network = network or fitted("duel" if len(view.seats) == 2 or view.rules.teams else "crowd")
        self._plans = self.turn.explore(MAX_PLANS)
        self._values: dict[object, float] = {}

    @cached_property
    def _ending_ceiling(self) -> float:
        wilds = wilds_left(self.turn.start)
        going_on = (plan for plan in self._plans if plan.stop != "open")
        costs = ((plan, CHANCES_TO_TAKE.get((plan.stop, wilds - wilds_left(plan)))) for plan in going_on)
        values = (self.rated(plan).value - cost for plan, cost in costs if cost and not self._hands_over(plan))
        return max(values, default=WIN)

    def _hands_over(self, plan: Plan) -> bool:
        """Whether an opponent's face-up cards would then reach their last stock card."""
        view = self.turn.view
        return any(winning_run(view, rival, plan.builds) for rival in rivals_of(view, view.seat))

    def best(self) -> Rated:
        return self._best

    @cached_property
    def _best(self) -> Rated:
        return self.ranked()[0]

    def ranked(self, start: Plan | None = None) -> list[Rated]:
        """The whole plans that begin with `start`, best first."""
        turn = self.turn
        rated: list[Rated] = []
        drafts: list[tuple[Rated, Plan]] = []
        for plan in turn.explore(MAX_PLANS, start) if start else self._plans:
            if plan.stop != "open":
                rated.append(self.rated(plan))
            elif ending := cheapest_ending(turn, plan):
                drafts.append((self.rated(ending), plan))
        drafts.sort(key=lambda draft: -draft[0].value)
        for _, plan in drafts[:FINALISTS]:
            rated += map(self.rated, turn.endings(plan))
        rated += [draft for draft, _ in drafts[FINALISTS:]]
        rated.sort(key=lambda option: -option.value)
        return rated

    def rated(self, plan: Plan) -> Rated:
        # The coach meets the same cards again after each first move.
        last = {"end": plan.moves[-1], "stock": plan.moves[-1].source}.get(plan.stop)
        cards = plan.stop, tuple(sorted(plan.builds)), plan.hand, plan.piles, last
        if cards not in self._values:
            self._values[cards] = self._value(plan)
        return Rated(self._values[cards], plan)

    def _value(self, plan: Plan) -> float:
        if plan.stop == "win":
            return WIN
        value = self._network.value(self.observer.facts(plan), STOPS.index(plan.stop)) + tidiness(plan)
        value += (plan.stop == "stock") + self.turn.public_spirit(plan) - WILD_COVERED * _covers_wild(plan)
        # Just enough of the value shows through the ceiling to keep the endings in their order.
        if plan.stop == "end" and value > self._ending_ceiling:
            value = self._ending_ceiling + (value - self._ending_ceiling) / 100
        return 2 * LOSS + value if self.turn.loses(plan) else value


def _covers_wild(plan: Plan) -> bool:
    target = plan.moves[-1].target if plan.stop == "end" else None
    pile = plan.piles[target.pile or 0] if target else ()
    return pile[1:2] == (WILD,) and pile[0] != WILD


def tidiness(plan: Plan) -> float:
    """The planner's opinion of the discard piles. The network corrects it, and leaves it be for piles it never met."""
    total = 0.0
    for pile in plan.piles[:4]:
        total -= pile_cost(pile)
    return total / STOCK_CARD
