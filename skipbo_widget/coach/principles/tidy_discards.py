"""Discard where the card gets in the way of nothing that you need."""

from __future__ import annotations

from collections.abc import Iterator

from ...bots.turn import Plan, Turn
from ...engine.cards import PILE_NAMES, TOP, WILD, Card
from ...engine.grammar import Listed, Named, Words
from ..facts import (
    SOON,
    Discard,
    Step,
    discard_of,
    goal_of,
    needed,
    playable,
    wait_for,
)
from ..faults import PLAIN, Fault, Lines
from ..principle import DiscardPuzzles, Principle, Reason
from ..voice import Voice

LESSON = "tidy-discards"
WORDS = {
    "habit": "Habit: covering useful discards cost {me} most. See the lesson “{lesson}”.",
    "on-equal": "On another {card}, it hides nothing new.",
    "on-next": "The {card} and the {under} under it can come off in order.",
    "on-empty": "On an empty pile it hides nothing.",
    "on-spare": "It covers {under:a}, but {me:have/has} another.",
    "spares-empty": "Discard {pile} stays empty for later.",
    "on-unneeded": "It covers {under:a}, which is not needed to reach {stock}.",
    "on-distant": "It covers {under:a}, which no building pile needs soon.",
    "on-least": "It covers {under:a}, but none of your cards has a tidy place.",
    "buries": "That covers your only free {under}, which you need on the way to {stock}.",
    "locks": "The {card} locks your {cards}. If you build first, your discard need not lock anything.",
    "locks-with-empty": "The {card} locks your {cards}, and discard {pile} is empty.",
    "locks-with-equal": "The {card} locks your {cards}. The {other} would hide nothing on your other {under}.",
    "locks-with-next": "The {card} locks your {cards}. The {other} could go on your {under}, and come off in order.",
    "locks-more": "The {card} locks your {cards}, which lie ready to come off in a row.",
    "doubles-run": "That puts one more {card} on your {under}. Each of them must come off before the {under} can.",
    "covers-only": "That covers your only free {under}. Cover the {other} instead, since you have it twice.",
    "covers-sooner": "That covers your only free {under}. Cover the {other} instead, which is not needed so soon.",
    "fills-empty": "That uses up an empty pile, but the {other} stacks well on your {under}.",
}
say = Words(LESSON, WORDS)


def _covers_no_only_card(turn: Turn, plan: Plan) -> bool:
    """Mark a plan whose discard covers no number that is nowhere else in view."""
    discard = discard_of(plan)
    return not (discard and discard.covered and discard.covered not in playable(plan))


def _leaves_the_bridge_free(turn: Turn, plan: Plan) -> bool:
    return _stock_cut_off(turn, plan) is None


def _covers_nothing(turn: Turn, plan: Plan) -> bool:
    discard = discard_of(plan)
    return not (discard and discard.covered)


# Faults


def _covers_the_wrong_card(lines: Lines) -> Iterator[Fault]:
    discards = lines.plain_discards()
    if discards is None:
        return
    mine, better = discards
    stock = _stock_cut_off(lines.turn, lines.after)
    if stock and not _stock_cut_off(lines.turn, lines.better):
        yield Fault(LESSON, say("buries", under=mine.under[0], stock=lines.voice.stock(stock)), PLAIN)
    if mine.covered and better.covered:
        yield from _covers_more(lines, mine, better)
    elif mine.covered:
        yield _locks_needlessly(lines, mine, better)
    yield from _stacks_badly(lines, mine, better)


def _stock_cut_off(turn: Turn, plan: Plan) -> Card | None:
    """Return the stock card, if the plan's discard covers the only playable card of a number on the way to it."""
    discard = discard_of(plan)
    goal = goal_of(turn, plan)
    numbers = needed(turn, plan)
    if not (discard and goal and discard.covered):
        return None
    if discard.covered not in numbers or discard.covered in playable(plan):
        return None
    comes_off_in_time = discard.card in numbers[: numbers.index(discard.covered)]
    return None if comes_off_in_time else goal.card


def _is_wanted(lines: Lines, discard: Discard) -> bool:
    """Tell whether the card under a discard has a use. It has none if the stock card takes its place."""
    return discard.under[:1] != lines.turn.stocks_after(lines.after)[:1]


def _covers_more(lines: Lines, mine: Discard, better: Discard) -> Iterator[Fault]:
    """Compare two discards that both cover a card."""
    assert mine.covered and better.covered
    after = lines.after
    if mine.covered != better.covered and _is_wanted(lines, mine) and mine.covered not in playable(after):
        slots = {"under": Named(mine.covered), "other": Named(better.covered)}
        waits = wait_for(mine.covered, after)
        if better.covered in playable(lines.better):
            yield Fault(LESSON, say("covers-only", **slots), 0.14)
        if waits + 2 <= wait_for(better.covered, after) and waits < SOON:
            yield Fault(LESSON, say("covers-sooner", **slots), 0.06)
    locked = list(dict.fromkeys(mine.locked))
    if len(locked) > len(set(better.locked)):
        yield Fault(LESSON, say("locks-more", card=Named(mine.card), cards=Listed(locked)), 0.04 * len(locked))


def _locks_needlessly(lines: Lines, mine: Discard, better: Discard) -> Fault:
    # Two cards of one number in a sentence would be taken for the same.
    named_already = (mine.card, *better.under[:1])
    locked = list(dict.fromkeys([mine.under[0], *(card for card in mine.locked if card not in named_already)]))
    slots = {"card": Named(mine.card), "cards": Listed(locked), "pile": PILE_NAMES[better.pile]}
    if _stacks_in_order(lines, better):
        key = "locks-with-equal" if better.under[0] == better.card else "locks-with-next"
        text = say(key, **slots, other=Named(better.card), under=better.under[0])
    else:
        text = say("locks" if lines.before.piles[better.pile] else "locks-with-empty", **slots)
    is_glaring = () in lines.before.piles[:4] and len(locked) > 1
    return Fault(LESSON, text, PLAIN if is_glaring else 0.1 + 0.05 * len(locked))


def _stacks_badly(lines: Lines, mine: Discard, better: Discard) -> Iterator[Fault]:
    """Find the faults of a discard that covers nothing."""
    after = lines.after
    waiting = _run_held_up(mine)
    if waiting and waiting not in after.hand and not (better.covered or _run_held_up(better)):
        yield Fault(LESSON, say("doubles-run", card=mine.card, under=waiting), 0.1)
    saves_an_empty_pile = lines.better.piles[:4].count(()) > after.piles[:4].count(())
    if not mine.under and _stacks_in_order(lines, better) and saves_an_empty_pile:
        yield Fault(LESSON, say("fills-empty", other=Named(better.card), under=Named(better.under[0])), 0.08)


def _run_held_up(discard: Discard) -> Card | None:
    """Return the next card of a run, if the discard is one more of the number that must come off before it."""
    waiting = next((card for card in discard.under if card != discard.card), None)
    return waiting if discard.under[:1] == (discard.card,) and waiting == discard.card % TOP + 1 else None


def _stacks_in_order(lines: Lines, better: Discard) -> bool:
    """Tell whether the better discard goes in order on a card that shows now."""
    return bool(better.under) and not better.covered and better.under == lines.before.piles[better.pile]


# Reasons


def _hides_nothing_new(turn: Turn, before: Plan, step: Step, voice: Voice) -> Reason | None:
    index = step.target.pile or 0
    pile = before.piles[index]
    if not pile:
        return None
    if not Discard(step.card, index, pile).covered:
        return Reason(LESSON, say("on-equal" if pile[0] == step.card else "on-next", card=step.card, under=pile[0]))
    if playable(before).count(pile[0]) < 2:
        return None
    sentences = [say("on-spare", me=voice.me, under=Named(pile[0]))]
    empty = [name for name, cards in zip(PILE_NAMES, before.piles, strict=False) if not cards]
    if len(empty) == 1:
        sentences.append(say("spares-empty", pile=empty[0]))
    return Reason(LESSON, " ".join(sentences))


def _hides_nothing(turn: Turn, before: Plan, step: Step, voice: Voice) -> Reason | None:
    return None if before.piles[step.target.pile or 0] else Reason(LESSON, say("on-empty"))


def _covers_least(turn: Turn, before: Plan, step: Step, voice: Voice) -> Reason | None:
    pile = before.piles[step.target.pile or 0]
    if not pile:
        return None
    under = pile[0]
    goal = goal_of(turn, before)
    if goal and needed(turn, before) and under not in (WILD, *goal.numbers):
        return Reason(LESSON, say("on-unneeded", under=Named(under), stock=voice.stock(goal.card)))
    if wait_for(under, before) >= SOON - 1:
        return Reason(LESSON, say("on-distant", under=Named(under)))
    places = (Discard(card, index, cards) for card in before.hand for index, cards in enumerate(before.piles[:4]))
    if before.hand and all(place.covered for place in places if place.card != WILD):
        return Reason(LESSON, say("on-least", under=Named(under)))
    return None


PRINCIPLE = Principle(
    lesson=LESSON,
    number=2,
    say=say,
    discarding_marks={20: _leaves_the_bridge_free, 40: _covers_no_only_card},
    fine_marks={70: _covers_nothing},
    discarding_faults=(_covers_the_wrong_card,),
    discard_reasons={20: _hides_nothing_new, 25: _covers_least, 40: _hides_nothing},
    puzzles=DiscardPuzzles(),
)
