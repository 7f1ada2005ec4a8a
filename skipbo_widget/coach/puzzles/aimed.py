"""Puzzles with an aim that the cards decide: the stock card, the whole hand, or an opponent shut out."""

from __future__ import annotations

from ...bots.planning import cheapest_ending
from ...bots.turn import Plan, Turn, wilds_left
from ...engine.state import State
from ..principle import AimedPuzzles, Puzzle
from ..ranking import Ranking
from .sieve import PASSED, Tests, blocks_of, growing, passed
from .ways import luck

MAX_PLANS = 80  # a puzzle with more ways than this is a chore
_STEPS_OF_LUCK = (0.8, 0.5, 0.3, 0.15)


def aimed(kind: AimedPuzzles, lengths: range, most_luck: float, state: State, turn: Turn) -> Tests:
    if wilds_left(turn.start) > 1 or kind.reach_the_stock != bool(turn.way_on(turn.start)):
        return
    yield PASSED
    plans = turn.explore(MAX_PLANS)
    puzzle = kind.pose(turn, plans) if 1 < len(plans) < MAX_PLANS else None
    if puzzle is None:
        return
    yield from passed(kind.promise(plans))
    solution = _shortest_solution(puzzle, turn, plans)
    if solution is None:
        return
    yield PASSED
    length = turn.cards_built(solution)
    yield from growing(length, lengths)
    chance = luck(turn, puzzle.meets, _STEPS_OF_LUCK[0]) if length in lengths else 1
    yield from passed(sum(chance < step for step in _STEPS_OF_LUCK))
    if chance >= most_luck:
        return
    yield PASSED
    if puzzle.meets(Ranking(turn.view).best.plan):
        yield blocks_of(puzzle, state, turn, solution)


def _shortest_solution(puzzle: Puzzle, turn: Turn, plans: list[Plan]) -> Plan | None:
    by_length = sorted(plans, key=lambda plan: (len(plan.moves), -wilds_left(plan)))
    plan = next(filter(puzzle.meets, by_length), None)
    return cheapest_ending(turn, plan) if plan and plan.stop == "open" else plan
