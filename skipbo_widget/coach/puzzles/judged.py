"""Puzzles that the ranking decides: how far to build, and what to discard. Each near tie is right."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator
from functools import partial, reduce

from ...bots.analysis import Analysis
from ...bots.planning import CHANCE_BY_SHORTFALL, cheapest_ending
from ...bots.turn import Plan, Turn, wilds_left
from ...engine.annotations import Prose
from ...engine.cards import HAND_SIZE, PILE_NAMES
from ...engine.grammar import Count, Listed, Named
from ...engine.moves import Move
from ...engine.state import State
from ...lessons.goals import Aim, Goal, Graded
from ...lessons.tasks import Exercise
from ..facts import cards_of, discard_of, goal_of, rivals_goal
from ..marking import graded_moves
from ..principles import four_short, keep_the_bridge, make_room
from ..ranking import CLEAR_COST, NEAR_TIE, Ranking
from ..voice import Voice
from ..wording import say
from .aims import Puzzle, Tests, growing
from .ways import all_ways, luck, luck_by_moves, next_moves

MAX_PLANS = 16
# A quick guess at what each principle is worth to a way of building, in stock cards. It spares most rankings.
_WORTH: dict[str, Callable[[Turn, Plan], float]] = {
    "four-short": lambda turn, way: -0.7 * CHANCE_BY_SHORTFALL[four_short(turn, way)],
    "keep-the-bridge": lambda turn, way: 0.15 * sum(keep_the_bridge(turn, way)),
    "make-room": lambda turn, way: 0.08 * make_room(turn, way),
}


def how_far(lesson: str, lengths: range, limit: float, state: State, turn: Turn) -> Tests:
    """Where neither the stock card nor new cards are in reach."""
    if wilds_left(turn.start) or turn.way_on(turn.start):
        return
    yield ()
    plans = turn.explore(MAX_PLANS)
    if not 1 < len(plans) < MAX_PLANS or any(plan.stop != "open" for plan in plans):
        return
    yield ()
    parts = {plan: {name: part(turn, plan) for name, part in _WORTH.items()} for plan in plans}
    worth = {cards_of(plan): sum(parts[plan].values()) for plan in plans}
    best = max(plans, key=lambda plan: worth[cards_of(plan)])
    loss = {cards: worth[cards_of(best)] - each for cards, each in worth.items()}
    traps = [plan for plan in plans if min(parts[best][lesson] - parts[plan][lesson], loss[cards_of(plan)]) >= NEAR_TIE]
    if not traps:
        return
    yield ()
    yield from growing(len(best.moves), lengths)
    # Discarding at once must not do where the answer is to build.
    if len(best.moves) not in lengths or (lengths.start and loss[cards_of(turn.start)] < NEAR_TIE):
        return
    yield ()
    if luck(turn, lambda way: loss.get(cards_of(way), 0) < 1.5 * NEAR_TIE, limit) >= limit:
        return
    yield ()
    analysis = Analysis(turn.view)
    ends = (cheapest_ending(turn, way) for way in (best, traps[-1], *[turn.start] * bool(lengths.start)))
    top, *others = (analysis.rated(end).lead for end in ends if end)
    yield from _nearing(margin := top - max(others))
    if margin >= NEAR_TIE:
        yield from _by_the_ranking(lesson, lengths, limit, state, plans)


def _by_the_ranking(lesson: str, lengths: range, limit: float, state: State, plans: list[Plan]) -> Tests:
    """Right and wrong moves such that each near tie passes, and no way that is clearly worse."""
    ranking = Ranking(state.view())
    turn, rated = ranking.turn, ranking.analysis.rated
    ways, leads = all_ways(turn), {cards_of(plan): max(rated(end).lead for end in turn.endings(plan)) for plan in plans}
    costs = {way: ranking.top.lead - leads[cards_of(way)] for way in ways}
    good = [way for way in ways if costs[way] < NEAR_TIE]
    if not good or turn.cards_built(ranking.best.plan) not in lengths or (lengths.start and turn.start in good):
        return
    yield ()
    allowed = {move for way in good for move in way.moves}
    sound = [way for way in ways if allowed.issuperset(way.moves)]
    idle = {move for way in sound if costs[way] >= NEAR_TIE for move in way.moves}
    right = [] if turn.start in good else [move for way in good for move in way.moves if move not in idle]
    # Each with the shortest way to where it can be made.
    wrong = {move: way for way in reversed(sound) for move in next_moves(turn, way) if move not in allowed}
    taught = max(plans, key=lambda way: (four_short(turn, way), keep_the_bridge(turn, way), make_room(turn, way)))
    passes = partial(_passes, right, wrong)
    if (lengths.start and not right) or not all(map(passes, [*good, taught, ranking.best.plan])):
        return
    yield ()
    graded = [Graded(move, True) for move in dict.fromkeys(right)]
    lessons = set()
    for move, way in list(wrong.items()):
        if fault := (Ranking(reduce(State.play, way.moves, state).view()) if way.moves else ranking).choice(move).fault:
            graded.append(Graded(move, False, fault.text))
            lessons.add(fault.lesson)
        else:
            del wrong[move]  # nobody must fail without a reason
    if any(costs[way] >= CLEAR_COST for way in filter(passes, ways)) or luck_by_moves(turn, passes) >= limit:
        return
    if lesson in lessons or (right and _WORTH[lesson](turn, taught) - _WORTH[lesson](turn, turn.start) >= NEAR_TIE):
        puzzle = Puzzle(Goal((Aim("end turn"),), graded=tuple(graded)), passes, _HINTS[lesson])
        yield puzzle.blocks(state, turn, ranking.best.plan)


def _nearing(cost: float) -> Tests:
    """Ten tests on the way to a cost that is no near tie."""
    return iter([()] * int(10 * min(1, cost / NEAR_TIE)))


def _passes(right: list[Move], wrong: dict[Move, Plan], way: Plan) -> bool:
    return wrong.keys().isdisjoint(way.moves) and (not right or any(move in right for move in way.moves))


def _rival_hints(turn: Turn, solution: Plan) -> Iterator[str]:
    near = rivals_goal(turn.view, turn.start.builds)
    yield say("practice-hint-count", pile=PILE_NAMES[near.pile], stock=Voice(turn.view, 0).rival_stock(near.card))


def _bridge_hints(turn: Turn, solution: Plan) -> Iterator[str]:
    if goal := goal_of(turn, turn.start):
        stock, cards = Voice(turn.view, 0).stock(goal.card), Listed(map(Named, goal.numbers))
        yield say("practice-hint-bridge", pile=PILE_NAMES[goal.pile], cards=cards, stock=stock)


def _room_hints(turn: Turn, solution: Plan) -> Iterator[str]:
    yield say("practice-hint-room", cards=Count(len(turn.start.hand) - len(solution.hand) - 1))


_HINTS = {"four-short": _rival_hints, "keep-the-bridge": _bridge_hints, "make-room": _room_hints}


def good_discard(lesson: str, least: float, limit: float, state: State, turn: Turn) -> Tests:
    """Where no card fits. The share of good discards lies from `least` to `limit`."""
    fitting = {move.source for move in next_moves(turn, turn.start)}
    yield from [()] * (HAND_SIZE - len(fitting))
    hand = turn.start.hand
    if fitting or (lesson == "spare-cards" and len({*hand, *turn.stocks_after(turn.start)}) > len(hand)):
        return
    ranking = Ranking(turn.view)
    choices = ranking.choices()
    share = sum(choice.cost < NEAR_TIE for choice in choices) / len(choices)
    yield from _nearing(choices[math.ceil(limit * len(choices)) - 1].cost)
    if not least <= share < limit:
        return
    unexplained = sum(choice.cost >= NEAR_TIE and not choice.fault for choice in choices)
    yield from [()] * (20 - unexplained)
    if not unexplained and any(choice.lesson == lesson for choice in choices if choice.fault):
        goal = Goal((Aim("end turn"),), graded=graded_moves(ranking))
        yield Prose(say("practice-discard")), Exercise(goal, (discard_hint(ranking),))


def discard_hint(ranking: Ranking) -> str:
    discard = discard_of(ranking.plan)
    assert discard
    if discard.under and not discard.covered:
        return say("practice-hint-stack", card=Named(discard.under[0]), pile=PILE_NAMES[discard.pile])
    return say("practice-hint-spare", card=Named(discard.card))
