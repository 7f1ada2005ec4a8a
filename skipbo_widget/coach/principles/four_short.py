"""Leave each opponent four cards short of the stock card."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from ...bots.planning import CHANCE_BY_SHORTFALL
from ...bots.turn import Plan, Turn
from ...engine.cards import PILE_NAMES
from ...engine.grammar import Count, Listed, Named, Words
from ...engine.reach import steps_to
from ..facts import (
    SAFE_SHORTFALL,
    Target,
    rivals_goal,
    rivals_with_stock,
    shortfalls,
    threat,
)
from ..faults import Fault, Lines
from ..principle import HowFarPuzzles, Principle, Reason
from ..voice import Voice

LESSON = "four-short"
WORDS = {
    "habit": "Habit: leaving piles near an opponent's stock card cost {me} most. See the lesson “{lesson}”.",
    "jumps": "takes pile {pile} past {stock}",
    "more-cards": "{cards:more card}",
    "rival-nearer": "After that, {rival} needs only {cards:a} to reach {theirs} on pile {pile}.",
    "rest-in-discards": "The rest lies in {rival:'s} discards.",
    "rival-near": "{rival} needs only {cards:a} to reach {theirs} on pile {pile}.",
    "build-past": "You can take pile {pile} past that stock card first.",
    "practice-hint-count": (
        "Pile {pile} is the nearest to {stock}. Count what is lacking after each card you could play."
    ),
}
say = Words(LESSON, WORDS)


RISK_WORTH = 0.7  # in stock cards, of an opponent's stock card that is sure to be played


def shortfall(turn: Turn, plan: Plan) -> int:
    """Count the cards that the opponent lacks, up to the safe number. A turn that goes on can still mend this."""
    if plan.stop in ("stock", "refill"):
        return SAFE_SHORTFALL
    return min(SAFE_SHORTFALL, rivals_goal(turn.view, plan.builds).route.shortfall)


def _leaves_all_short(turn: Turn, plan: Plan) -> tuple[int, ...]:
    """Mark a plan for the opponent whom it leaves nearest, and then for the next nearest."""
    if plan.stop in ("stock", "refill"):
        return ()
    return tuple(sorted(min(SAFE_SHORTFALL, count) for count in shortfalls(turn.view, plan.builds)))


# Faults


class Nearness(NamedTuple):
    """The opponent's way to the stock card after a move, and the weight of its being shorter than it need be."""

    seat: int
    goal: Target
    weight: float
    is_brought_nearer: bool


def nearness_of(lines: Lines) -> Nearness | None:
    """Return how near an opponent is left, if the better line leaves them further away: the weightiest case."""
    if lines.played.stop != "end":
        return None
    cases = (_nearness_to(seat, lines) for seat in rivals_with_stock(lines.turn.view))
    return max(filter(None, cases), key=lambda case: case.weight, default=None)


def _nearness_to(seat: int, lines: Lines) -> Nearness | None:
    view = lines.turn.view
    goal = rivals_goal(view, lines.after.builds, seat)
    near = rivals_goal(view, lines.played.builds, seat).route.shortfall
    far = min(SAFE_SHORTFALL, rivals_goal(view, lines.better.builds, seat).route.shortfall)
    if near >= far or goal.route.shortfall >= far:
        return None
    weight = RISK_WORTH * (CHANCE_BY_SHORTFALL[near] - CHANCE_BY_SHORTFALL[far])
    before = rivals_goal(view, lines.before.builds, seat).route.shortfall
    return Nearness(seat, goal, weight, is_brought_nearer=goal.route.shortfall < before)


def _opponent_too_near(lines: Lines) -> Iterator[Fault]:
    near = nearness_of(lines)
    if near is None or threat(lines.turn.view, lines.after.builds):
        return
    goal = near.goal
    route = goal.route
    can_go_past = steps_to(goal.card, lines.better.builds[goal.pile]) > route.steps
    if not (route.shortfall and (near.is_brought_nearer or (lines.ends and can_go_past))):
        return
    voice = lines.voice
    pile = PILE_NAMES[goal.pile]
    counted = say.phrase("more-cards", cards=Count(route.shortfall))
    lacking = counted if route.wilds else Listed(map(Named, route.lacking))
    key = "rival-nearer" if near.is_brought_nearer else "rival-near"
    rival = voice.who(near.seat)
    sentences = [say(key, rival=rival, cards=lacking, theirs=voice.theirs(goal.card, near.seat), pile=pile)]
    if route.shortfall < route.steps:
        sentences.append(say("rest-in-discards", rival=rival))
    if not near.is_brought_nearer:
        sentences.append(say("build-past", pile=pile))
    yield Fault(LESSON, " ".join(sentences), near.weight, near.is_brought_nearer)


# Reasons


def _goes_past(turn: Turn, plan: Plan, voice: Voice) -> Reason | None:
    for seat in rivals_with_stock(turn.view):
        goal = rivals_goal(turn.view, turn.start.builds, seat)
        is_past = steps_to(goal.card, plan.builds[goal.pile]) > goal.route.steps
        after = min(SAFE_SHORTFALL, rivals_goal(turn.view, plan.builds, seat).route.shortfall)
        if is_past and goal.route.shortfall < after:
            return Reason(LESSON, say("jumps", pile=PILE_NAMES[goal.pile], stock=voice.stock(goal.card, seat)))
    return None


# Puzzles


def _worth(turn: Turn, plan: Plan) -> float:
    return -RISK_WORTH * CHANCE_BY_SHORTFALL[shortfall(turn, plan)]


def _hints(turn: Turn, solution: Plan) -> Iterator[str]:
    goal = rivals_goal(turn.view, turn.start.builds)
    yield say("practice-hint-count", pile=PILE_NAMES[goal.pile], stock=Voice(turn.view, 0).rival_stock(goal.card))


PRINCIPLE = Principle(
    lesson=LESSON,
    number=6,
    say=say,
    building_marks={60: _leaves_all_short},
    building_faults=(_opponent_too_near,),
    gains={40: _goes_past},
    puzzles=HowFarPuzzles(shortfall, _worth, _hints, lengths=(range(1, 3), range(1, 4), range(1, 9))),
    is_about_the_opponent=True,
)
