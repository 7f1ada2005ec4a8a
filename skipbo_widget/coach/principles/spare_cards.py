"""Discard a card that you can spare, and keep the others in your hand."""

from __future__ import annotations

from collections.abc import Iterator

from ...bots.turn import Plan, Turn
from ...engine.grammar import Named, Words
from ..facts import (
    Step,
    before_ending,
    discard_of,
    goal_of,
    needed,
    playable,
    wait_for,
)
from ..faults import Fault, Lines
from ..principle import DiscardPuzzles, Principle, Reason
from ..voice import Voice

LESSON = "spare-cards"
WORDS = {
    "habit": "Habit: discarding cards that were better kept cost {me} most. See the lesson “{lesson}”.",
    "spare-twin": "{me:^have/has} another {card}, so this one is spare.",
    "spare-stock-twin": "That {card} is spare, because {stock} is the one to play when {card:a} fits.",
    "parts-with-needed": "You need your only free {card} to reach {stock}. "
    "Keep it in your hand, where it cannot get covered.",
    "keeps-twins": "Keep your only free {card} in your hand. You have {other:a} to spare.",
    "spares-stock-twin": "Keep your only free {card} in your hand. "
    "The {other} is spare, because {stock} would be played first.",
    "parts-with-sooner": "Keep the {card} in your hand. A building pile will need it sooner than the {other}.",
}
say = Words(LESSON, WORDS)


def _discards_a_spare_card(turn: Turn, plan: Plan) -> bool:
    """Mark a plan for discarding a number that it has twice."""
    discard = discard_of(plan)
    return discard is None or discard.card in (*plan.hand, *turn.stocks_after(plan))


def _keeps_the_bridge_in_hand(turn: Turn, plan: Plan) -> bool:
    """Mark a plan for not discarding its only card of a number that its bridge needs."""
    discard = discard_of(plan)
    if discard is None or discard.card not in needed(turn, plan):
        return True
    return playable(before_ending(turn, plan)).count(discard.card) > 1


def _parts_with_the_wrong_card(lines: Lines) -> Iterator[Fault]:
    discards = lines.plain_discards()
    if discards is None:
        return
    mine, better = discards
    turn = lines.turn
    is_spare = playable(lines.before).count(mine.card) > 1 or mine.card in turn.stocks_after(lines.before)
    if is_spare or mine.card not in lines.better.hand:
        return
    after = lines.after
    goal = goal_of(turn, after)
    slots = {"card": Named(mine.card), "other": Named(better.card)}
    if goal and mine.card in needed(turn, after):
        yield Fault(LESSON, say("parts-with-needed", **slots, stock=lines.voice.stock(goal.card)), 0.12)
    if better.card in lines.better.hand:
        yield Fault(LESSON, say("keeps-twins", **slots), 0.09)
    elif goal and better.card == goal.card:
        yield Fault(LESSON, say("spares-stock-twin", **slots, stock=lines.voice.stock(goal.card)), 0.07)
    if wait_for(mine.card, after) + 2 <= wait_for(better.card, after):
        yield Fault(LESSON, say("parts-with-sooner", **slots), 0.04)


def _is_spare(turn: Turn, before: Plan, step: Step, voice: Voice) -> Reason | None:
    card = step.card
    if before.hand.count(card) > 1:
        return Reason(LESSON, say("spare-twin", me=voice.me, card=card))
    if card in turn.stocks_after(before) and len(before.hand) != 1:
        return Reason(LESSON, say("spare-stock-twin", card=Named(card), stock=voice.stock(card)))
    return None


def _has_a_spare_card(turn: Turn) -> bool:
    """Tell whether some number comes twice among the hand and the stock card."""
    hand = turn.start.hand
    return len({*hand, *turn.stocks_after(turn.start)}) <= len(hand)


PRINCIPLE = Principle(
    lesson=LESSON,
    number=9,
    say=say,
    discarding_marks={30: _keeps_the_bridge_in_hand},
    fine_marks={60: _discards_a_spare_card},
    discarding_faults=(_parts_with_the_wrong_card,),
    discard_reasons={30: _is_spare},
    puzzles=DiscardPuzzles(suit=_has_a_spare_card),
)
