"""What is true of a plan. Every claim that the coach makes rests on one of these."""

from __future__ import annotations

from typing import NamedTuple

from ..bots.counting import Route, route_to, steps_to
from ..bots.turn import Plan, Turn, discard_piles, rivals_of, stock_tops
from ..engine.cards import TOP, Card, Pile
from ..engine.moves import Move, Place
from ..engine.reach import Run, TooHardError, run_up_to
from ..engine.view import View


class Step(NamedTuple):
    """One card of a plan. `number` is what it counts as on a building pile."""

    card: Card
    source: Place
    target: Place
    number: int


class Target(NamedTuple):
    """The stock card that is nearest, and the way to it."""

    card: Card
    pile: int
    route: Route

    @property
    def numbers(self) -> Pile:
        return tuple((self.card - before - 1) % TOP + 1 for before in range(self.route.steps, 0, -1))


def seat_of(view: View, place: Place) -> int:
    return view.seat if place.owner is None else [seat.name for seat in view.seats].index(place.owner)


def steps_of(turn: Turn, moves: tuple[Move, ...]) -> list[Step]:
    steps, plan = [], turn.start
    for move in moves:
        source, target = move.source, move.target
        if source and target:
            if source.kind == "discard":
                card = plan.piles[turn.pile_index(move)][0]
            else:
                card = source.card or turn.view.seats[seat_of(turn.view, source)].stock_top or 0
            steps.append(Step(card, source, target, plan.builds[target.pile or 0] + 1 if target.kind == "build" else 0))
        plan = turn.after(move, plan)
    return steps


def playable(plan: Plan) -> Pile:
    """The cards in the hand and on top of the discard piles."""
    return plan.hand + tuple(pile[0] for pile in plan.piles if pile)


def goal_of(turn: Turn, plan: Plan) -> Target | None:
    goals = [
        Target(card, nearest_pile(card, plan.builds), route_to(card, plan.builds, plan.piles, plan.hand))
        for card in turn.stocks_after(plan)
    ]
    return min(goals, key=lambda goal: (goal.route.steps > 0, goal.route.shortfall, goal.route.steps), default=None)


def nearest_pile(card: Card, builds: tuple[int, ...]) -> int:
    return min(range(len(builds)), key=lambda pile: steps_to(card, builds[pile]))


def stock_reached(turn: Turn, plan: Plan) -> Card | None:
    """The stock card that a plan plays, or that fits once the plan has emptied the hand."""
    if plan.stop in ("stock", "win"):
        return steps_of(turn, plan.moves)[-1].card
    goal = goal_of(turn, plan) if plan.stop == "refill" else None
    return goal.card if goal and goal.route.steps == 0 else None


def next_rival(view: View) -> int:
    return next(seat for seat in rivals_of(view, view.seat) if stock_tops(view, seat))


def threat(view: View, builds: tuple[int, ...]) -> Run | None:
    """How the next opponent could play a stock card from face-up cards alone.

    The run is empty if there is no way, and None if there are too many ways to try.
    """
    rival = next_rival(view)
    try:
        runs = [run for card in stock_tops(view, rival) if (run := run_up_to(card, builds, discard_piles(view, rival)))]
    except TooHardError:
        return None
    return min(runs, key=len, default=[])


def is_safe(view: View, plan: Plan) -> bool:
    return threat(view, plan.builds) == []


def blocked_run(turn: Turn, plan: Plan) -> Run | None:
    """The next opponent's way to a stock card, if the plan takes it away and leaves no other."""
    run = threat(turn.view, turn.start.builds)
    return run if run and is_safe(turn.view, plan) else None


def in_reading_order(moves: tuple[Move, ...]) -> tuple[Move, ...]:
    """The same plan, keeping to one building pile for as long as it can. The first and the last move stay."""
    ordered, waiting = list(moves[:1]), list(moves[1:-1])
    while waiting:
        same = next((index for index, move in enumerate(waiting) if move.target == ordered[-1].target), 0)
        source = waiting[same].source
        covered = source and source.kind == "discard" and any(move.source == source for move in waiting[:same])
        ordered.append(waiting.pop(0 if covered else same))
    return (*ordered, *moves[1:][-1:])
