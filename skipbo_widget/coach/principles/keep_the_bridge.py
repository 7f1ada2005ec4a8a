"""Keep the cards of a bridge until you can go all the way to the stock card."""

from __future__ import annotations

from collections.abc import Iterator

from ...bots.turn import Plan, Turn
from ...engine.cards import PILE_NAMES
from ...engine.grammar import Listed, Named, Words
from ..facts import (
    SAFE_STEPS,
    goal_of,
    needed,
    rivals_goal,
)
from ..faults import Fault, Lines
from ..principle import HowFarPuzzles, Principle
from ..voice import Voice
from ..wording import say as coach_says
from .make_room import discards_left_lying

LESSON = "keep-the-bridge"
WORDS = {
    "habit": "Habit: spoiling a half-built bridge cost {me} most. See the lesson “{lesson}”.",
    "leaves-needed": "You can play the {card} from {owner:'s} discard {pile}. That uncovers {under:a} for your bridge.",
    "goes-halfway": "That goes only part of the way to {stock}, and {rival} may then build past it.",
}
say = Words(LESSON, WORDS)


def _keeps_the_bridge(turn: Turn, plan: Plan) -> tuple[int, int]:
    """Mark a plan for lacking few cards of the bridge, and then for leaving the pile far from the stock card."""
    goal = None if plan.stop in ("stock", "refill") else goal_of(turn, plan)
    if goal is None:
        return 0, 0
    return -min(SAFE_STEPS, goal.route.shortfall), min(SAFE_STEPS, goal.route.steps)


# Faults


def _leaves_a_needed_card_covered(lines: Lines) -> Iterator[Fault]:
    for left in discards_left_lying(lines):
        if left.uncovers and left.uncovers in needed(lines.turn, lines.better):
            yield Fault(LESSON, say("leaves-needed", **left.slots, under=Named(left.uncovers)), 0.25)


def _goes_halfway(lines: Lines) -> Iterator[Fault]:
    turn = lines.turn
    step = lines.built
    if not (step and lines.both_end_the_turn and step.number in needed(turn, lines.better)):
        return
    goal = goal_of(turn, lines.after)
    opponent_lacks = rivals_goal(turn.view, lines.after.builds).route.shortfall
    blocks = opponent_lacks > rivals_goal(turn.view, lines.better.builds).route.shortfall
    if goal is None or blocks or lines.can_still("stock"):
        return
    if goal.route.steps < SAFE_STEPS or step.source.kind == "discard":
        text = say("goes-halfway", rival=lines.voice.rival, stock=lines.voice.stock(goal.card))
        yield Fault(LESSON, text, 0.2, is_about_the_move=True)


# Puzzles


def _worth(turn: Turn, plan: Plan) -> float:
    return 0.15 * sum(_keeps_the_bridge(turn, plan))


def _hints(turn: Turn, solution: Plan) -> Iterator[str]:
    goal = goal_of(turn, turn.start)
    if goal:
        stock = Voice(turn.view, 0).stock(goal.card)
        cards = Listed(map(Named, goal.numbers))
        yield coach_says("practice-hint-bridge", pile=PILE_NAMES[goal.pile], cards=cards, stock=stock)


PRINCIPLE = Principle(
    lesson=LESSON,
    number=7,
    say=say,
    building_marks={70: _keeps_the_bridge},
    building_faults=(_leaves_a_needed_card_covered, _goes_halfway),
    puzzles=HowFarPuzzles(_keeps_the_bridge, _worth, _hints, lengths=(range(1), range(1, 2), range(1, 9))),
)
