"""Puzzles on how far to build, where neither the stock card nor new cards are in reach. Each near tie is right."""

from __future__ import annotations

from functools import partial, reduce

from ...bots.analysis import Analysis
from ...bots.planning import cheapest_ending
from ...bots.turn import Plan, Turn, wilds_left
from ...engine.moves import Move
from ...engine.state import State
from ...lessons.goals import Aim, Goal, Graded
from ..facts import cards_of
from ..faults import Fault
from ..principle import HowFarPuzzles, Puzzle
from ..principles import PRINCIPLES
from ..ranking import CLEAR_COST, NEAR_TIE, Ranking
from .sieve import PASSED, Tests, blocks_of, growing, nearing
from .ways import all_ways, luck, luck_by_moves, next_moves

MAX_PLANS = 16
_KINDS = {lesson: each.puzzles for lesson, each in PRINCIPLES.items() if isinstance(each.puzzles, HowFarPuzzles)}


def how_far(lesson: str, lengths: range, most_luck: float, state: State, turn: Turn) -> Tests:
    """Test the cards by the principles' quick guesses first, which spares most rankings."""
    if wilds_left(turn.start) or turn.way_on(turn.start):
        return
    yield PASSED
    plans = turn.explore(MAX_PLANS)
    if not 1 < len(plans) < MAX_PLANS or any(plan.stop != "open" for plan in plans):
        return
    yield PASSED
    guesses = {plan: {name: kind.worth(turn, plan) for name, kind in _KINDS.items()} for plan in plans}
    worth = {cards_of(plan): sum(guesses[plan].values()) for plan in plans}
    best = max(plans, key=lambda plan: worth[cards_of(plan)])
    loss = {cards: worth[cards_of(best)] - each for cards, each in worth.items()}
    against_the_lesson = [plan for plan in plans if guesses[best][lesson] - guesses[plan][lesson] >= NEAR_TIE]
    traps = [plan for plan in against_the_lesson if loss[cards_of(plan)] >= NEAR_TIE]
    if not traps:
        return
    yield PASSED
    yield from growing(len(best.moves), lengths)
    must_build = lengths.start > 0  # then discarding at once must not do
    if len(best.moves) not in lengths or (must_build and loss[cards_of(turn.start)] < NEAR_TIE):
        return
    yield PASSED
    if luck(turn, lambda way: loss.get(cards_of(way), 0) < 1.5 * NEAR_TIE, most_luck) >= most_luck:
        return
    yield PASSED
    margin = _margin(turn, best, [traps[-1], turn.start] if must_build else [traps[-1]])
    yield from nearing(margin)
    if margin >= NEAR_TIE:
        yield from _by_the_ranking(lesson, lengths, most_luck, state, plans)


def _margin(turn: Turn, best: Plan, others: list[Plan]) -> float:
    """Return how much better the expert finds one way to build than those others."""
    analysis = Analysis(turn.view)
    endings = (cheapest_ending(turn, way) for way in (best, *others))
    lead, *other_leads = (analysis.rated(ending).lead for ending in endings if ending)
    return lead - max(other_leads)


def _by_the_ranking(lesson: str, lengths: range, most_luck: float, state: State, plans: list[Plan]) -> Tests:
    """Call moves right and wrong so that each near tie passes, and no way that is clearly worse."""
    ranking = Ranking(state.view())
    turn = ranking.turn
    must_build = lengths.start > 0
    costs = _costs_of_all_ways(ranking, plans)
    good = [way for way, cost in costs.items() if cost < NEAR_TIE]
    if not good or turn.cards_built(ranking.best.plan) not in lengths or (must_build and turn.start in good):
        return
    yield PASSED
    right, wrong = _right_and_wrong(turn, costs, good)
    taught = max(plans, key=lambda way: [kind.mark(turn, way) for kind in _KINDS.values()])
    if must_build and not right:
        return
    if not all(_passes(right, set(wrong), way) for way in (*good, taught, ranking.best.plan)):
        return
    yield PASSED
    faults = _faults_of(wrong, state, ranking)  # nobody must fail without a reason
    passes = partial(_passes, right, set(faults))
    if any(cost >= CLEAR_COST and passes(way) for way, cost in costs.items()):
        return
    if luck_by_moves(turn, passes) >= most_luck:
        return
    kind = _KINDS[lesson]
    teaches_by_a_fault = any(fault.lesson == lesson for fault in faults.values())
    if teaches_by_a_fault or (right and kind.worth(turn, taught) - kind.worth(turn, turn.start) >= NEAR_TIE):
        graded = [Graded(move, True) for move in right]
        graded += [Graded(move, False, fault.text) for move, fault in faults.items()]
        goal = Goal((Aim("end turn"),), graded=tuple(graded))
        yield blocks_of(Puzzle(goal, passes, kind.hints), state, turn, ranking.best.plan)


def _costs_of_all_ways(ranking: Ranking, plans: list[Plan]) -> dict[Plan, float]:
    """Return what each way to build gives away, with the best discard after it."""
    turn = ranking.turn
    leads = {cards_of(plan): max(ranking.analysis.rated(end).lead for end in turn.endings(plan)) for plan in plans}
    return {way: ranking.top.lead - leads[cards_of(way)] for way in all_ways(turn)}


def _right_and_wrong(turn: Turn, costs: dict[Plan, float], good: list[Plan]) -> tuple[list[Move], dict[Move, Plan]]:
    """Return the moves of which one must be made, and those that no good way has, with the shortest way to each."""
    allowed = {move for way in good for move in way.moves}
    sound = [way for way in costs if allowed.issuperset(way.moves)]
    not_enough = {move for way in sound if costs[way] >= NEAR_TIE for move in way.moves}
    right = [] if turn.start in good else [move for way in good for move in way.moves if move not in not_enough]
    wrong = {move: way for way in reversed(sound) for move in next_moves(turn, way) if move not in allowed}
    return list(dict.fromkeys(right)), wrong


def _faults_of(wrong: dict[Move, Plan], state: State, ranking: Ranking) -> dict[Move, Fault]:
    """Return the fault of each of those moves that has one."""
    faults = {}
    for move, way in wrong.items():
        there = Ranking(reduce(State.play, way.moves, state).view()) if way.moves else ranking
        fault = there.choice(move).fault
        if fault:
            faults[move] = fault
    return faults


def _passes(right: list[Move], wrong: set[Move], way: Plan) -> bool:
    return wrong.isdisjoint(way.moves) and (not right or any(move in right for move in way.moves))
