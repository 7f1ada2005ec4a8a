"""Puzzles on what to discard, where no card fits. Each near tie is right."""

from __future__ import annotations

import math

from ...bots.turn import Turn
from ...engine.annotations import Prose
from ...engine.cards import HAND_SIZE, PILE_NAMES
from ...engine.grammar import Named
from ...engine.state import State
from ...lessons.goals import Aim, Goal
from ...lessons.tasks import Exercise
from ..facts import discard_of
from ..marking import graded_moves
from ..principle import DiscardPuzzles
from ..ranking import NEAR_TIE, Ranking
from ..wording import say
from .sieve import Tests, nearing, passed
from .ways import next_moves

MOST_DISCARDS = 20  # five cards, and four piles


def good_discard(
    lesson: str, kind: DiscardPuzzles, least_luck: float, most_luck: float, state: State, turn: Turn
) -> Tests:
    """Test that the share of good discards lies between those two, and that each other one has a fault to name."""
    fitting = {move.source for move in next_moves(turn, turn.start)}
    yield from passed(HAND_SIZE - len(fitting))
    if fitting or not kind.suit(turn):
        return
    ranking = Ranking(turn.view)
    choices = ranking.choices()
    first_that_must_cost = choices[math.ceil(most_luck * len(choices)) - 1]
    yield from nearing(first_that_must_cost.cost)
    share = sum(choice.cost < NEAR_TIE for choice in choices) / len(choices)
    if not least_luck <= share < most_luck:
        return
    unexplained = sum(choice.cost >= NEAR_TIE and not choice.fault for choice in choices)
    yield from passed(MOST_DISCARDS - unexplained)
    if not unexplained and any(choice.lesson == lesson for choice in choices if choice.fault):
        goal = Goal((Aim("end turn"),), graded=graded_moves(ranking))
        yield Prose(say("practice-discard")), Exercise(goal, (_hint(ranking),))


def _hint(ranking: Ranking) -> str:
    discard = discard_of(ranking.plan)
    assert discard
    if discard.under and not discard.covered:
        return say("practice-hint-stack", card=Named(discard.under[0]), pile=PILE_NAMES[discard.pile])
    return say("practice-hint-spare", card=Named(discard.card))
