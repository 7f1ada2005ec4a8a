"""Puzzles with an aim that the cards decide: the stock card, the whole hand, or an opponent shut out."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import cache, partial
from typing import NamedTuple

from ...bots.planning import cheapest_ending
from ...bots.turn import Plan, Turn, wilds_left
from ...engine.annotations import Block, Prose
from ...engine.cards import PILE_NAMES, WILD
from ...engine.grammar import Listed, Named, mid_sentence
from ...engine.state import State, position_of
from ...lessons.goals import Aim, Goal, Progress
from ...lessons.tasks import Exercise
from ..facts import built, in_reading_order, is_safe, playable, rivals_goal, steps_of, threat
from ..marking import is_quick_to_solve
from ..voice import Voice
from ..wording import say

MAX_PLANS = 600
Blocks = tuple[Block, ...]
# Nothing for each test that some cards pass, and then the puzzle if they pass them all.
Tests = Iterator[Blocks]


class Puzzle(NamedTuple):
    """`meets` tells whether the turn is solved, if it stops after a plan. `hints` speak of a solution."""

    goal: Goal
    meets: Callable[[Plan], bool]
    hints: Callable[[Turn, Plan], Iterator[str]]

    def shortest(self, turn: Turn, plans: list[Plan]) -> Plan | None:
        by_length = sorted(plans, key=lambda plan: (len(plan.moves), -wilds_left(plan)))
        plan = next(filter(self.meets, by_length), None)
        return cheapest_ending(turn, plan) if plan and plan.stop == "open" else plan

    def blocks(self, state: State, turn: Turn, solution: Plan) -> Blocks:
        """None, if a file of such puzzles would be slow to load."""
        if not is_quick_to_solve(self.goal, Progress(position_of(state)), solution.moves):
            return ()
        answer = Voice(turn.view, 0).steps(steps_of(turn, in_reading_order(solution.moves)))
        exercise = Exercise(self.goal, tuple(self.hints(turn, solution)))
        return exercise, Prose(say("practice-answer", plan=f"{mid_sentence(answer)}."))


def growing(length: int, lengths: range) -> Tests:
    """A test for each card of a solution, so that it can grow to a length that is wanted."""
    return iter([()] * min(length, lengths.start) if length < lengths.stop else [])


def to_stock(turn: Turn, plans: list[Plan]) -> Puzzle | None:
    """Without a wild, if the player has one and can do so."""
    # A plan that empties the hand on the way could be shorter, and would make the grade wrong.
    if any(plan.stop == "refill" for plan in plans):
        return None
    wilds = wilds_left(turn.start)
    keeps = WILD in playable(turn.start) and any(plan.stop == "stock" and wilds_left(plan) == wilds for plan in plans)

    def meets(plan: Plan) -> bool:
        return plan.stop == "stock" and not (keeps and wilds_left(plan) < wilds)

    return Puzzle(Goal((Aim("play stock"),), keeps), meets, _stock_hints)


def keep_wilds(turn: Turn, plans: list[Plan]) -> Puzzle | None:
    puzzle = to_stock(turn, plans)
    return puzzle if puzzle and puzzle.goal.keep_wilds else None


def empty_hand(turn: Turn, plans: list[Plan]) -> Puzzle | None:
    if any(plan.stop in ("stock", "win") for plan in plans):
        return None
    return Puzzle(Goal((Aim("empty hand"),)), lambda plan: plan.stop == "refill", _hand_hints)


def shut_out(turn: Turn, plans: list[Plan]) -> Puzzle | None:
    if any(plan.stop != "open" for plan in plans):
        return None
    is_shut = cache(partial(is_safe, turn.view))
    return Puzzle(Goal((Aim("shut out", seat=1),)), lambda plan: is_shut(plan.builds), _blocking_hints)


def _stock_hints(turn: Turn, solution: Plan) -> Iterator[str]:
    *steps, last = built(turn, solution)
    bridge = [step for step in steps if step.target == last.target]
    numbers, stock = Listed(Named(step.number) for step in bridge), Voice(turn.view, 0).stock(last.card)
    yield say("practice-hint-bridge", pile=PILE_NAMES[last.target.pile or 0], cards=numbers, stock=stock)
    for step in (step for step in bridge if step.source.kind == "discard"):
        top = turn.start.piles[step.source.pile or 0][0]
        if any(other.source == step.source and other not in bridge for other in steps[: steps.index(step)]):
            pile = PILE_NAMES[step.source.pile or 0]
            yield say("practice-hint-dig", card=Named(step.card), top=Named(top), pile=pile)
            return


def _hand_hints(turn: Turn, solution: Plan) -> Iterator[str]:
    steps = built(turn, solution)
    if wild := next((step for step in steps if step.card == WILD), None):
        yield say("practice-hint-gap", card=Named(wild.number), pile=PILE_NAMES[wild.target.pile or 0])
    else:
        yield say("practice-hint-last", card=Named(steps[-1].card), pile=PILE_NAMES[steps[-1].target.pile or 0])


def _blocking_hints(turn: Turn, solution: Plan) -> Iterator[str]:
    view = turn.view
    near = rivals_goal(view, view.builds)
    way, stock = threat(view, view.builds), Voice(view, 0).rival_stock(near.card)
    pile = PILE_NAMES[way.run[-1].build if way else near.pile]
    yield say("practice-hint-past" if way else "practice-hint-danger", pile=pile, stock=stock)
