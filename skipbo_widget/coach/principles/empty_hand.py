"""Play your whole hand when you can, for five new cards."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from ...bots.turn import Plan, Turn
from ...engine.cards import HAND_SIZE, WILD
from ...engine.grammar import Named, Words
from ...lessons.goals import Aim, Goal
from ..facts import (
    built,
    pile_name,
    stock_reached,
)
from ..faults import PLAIN, Fault, Lines
from ..principle import AimedPuzzles, Principle, Puzzle, Reason
from ..voice import Voice

LESSON = "empty-hand"
WORDS = {
    "habit": "Habit: missing five new cards cost {me} most. See the lesson “{lesson}”.",
    "empties": "empties {me:'s} hand for five new cards",
    "empties-for-few": "empties {me:'s} hand for new cards",
    "missed-refill-ends": "That ends your turn, but you can play your whole hand and draw new cards.",
    "missed-refill": "You can play your whole hand now and draw new cards, but not after that move.",
    "practice-hint-gap": "Save your wild: pile {pile} will need it as {card:a}.",
    "practice-hint-last": "Play {card:the} last, on pile {pile}. What does that pile need first?",
}
say = Words(LESSON, WORDS)


def _empties_the_hand(turn: Turn, plan: Plan) -> bool:
    return plan.stop == "refill"


def _gets_new_cards_instead(turn: Turn, plan: Plan) -> bool:
    """Mark a plan that empties the hand where no stock card is in reach. That is worth wilds too."""
    return plan.stop == "refill" and stock_reached(turn, plan) is None


def _missed_refill(lines: Lines) -> Iterator[Fault]:
    if lines.better.stop == "refill" and not lines.can_still("stock", "refill"):
        yield Fault(LESSON, say("missed-refill-ends" if lines.ends else "missed-refill"), PLAIN)


def _earns_new_cards(turn: Turn, plan: Plan, voice: Voice) -> Reason | None:
    if plan.stop != "refill":
        return None
    return Reason(LESSON, say("empties" if turn.supply_after(plan) >= HAND_SIZE else "empties-for-few", me=voice.me))


# Puzzles


def _pose(turn: Turn, plans: list[Plan]) -> Puzzle | None:
    if any(plan.stop in ("stock", "win") for plan in plans):
        return None
    return Puzzle(Goal((Aim("empty hand"),)), partial(_empties_the_hand, turn), _hints)


def _promise(plans: list[Plan]) -> int:
    """Count the hand cards that the best of the plans gets rid of, from 1 for none."""
    return 1 + HAND_SIZE - min(len(plan.hand) for plan in plans)


def _hints(turn: Turn, solution: Plan) -> Iterator[str]:
    steps = built(turn, solution)
    wild = next((step for step in steps if step.card == WILD), None)
    if wild:
        yield say("practice-hint-gap", card=Named(wild.number), pile=pile_name(wild.target))
    else:
        yield say("practice-hint-last", card=Named(steps[-1].card), pile=pile_name(steps[-1].target))


PRINCIPLE = Principle(
    lesson=LESSON,
    number=5,
    say=say,
    building_marks={20: _gets_new_cards_instead, 40: _empties_the_hand},
    blunders={60: _missed_refill},
    gains={20: _earns_new_cards},
    puzzles=AimedPuzzles(_pose, lengths=(range(5, 7), range(5, 8), range(6, 13)), promise=_promise),
)
