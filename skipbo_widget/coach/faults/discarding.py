"""How one discard differs from another."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise

from ...bots.turn import Plan, Turn
from ...engine.cards import PILE_NAMES, TOP, WILD, Card
from ...engine.grammar import Count, Listed, Named
from ...engine.reach import steps_to
from ..facts import Discard, discard_of, goal_of, playable
from ..wording import say
from . import CLEAR_COST, GRAVE_COST, Fault, Lines

BURYING_COST = 0.12  # in stock cards
SOON = 5  # cards


def discarding_faults(lines: Lines) -> Iterator[Fault]:
    mine, theirs = discard_of(lines.after), discard_of(lines.better)
    if mine is None:
        return
    if mine.covered and not (theirs and theirs.covered == mine.covered):
        yield from _covering(lines, mine, theirs)
    elif mine.covered and theirs and len(mine.locked) > len(theirs.locked):
        yield Fault("buries", _locks_more(mine, theirs), CLEAR_COST, 0.1)
    if mine.card == WILD and not (theirs and theirs.card == WILD):
        yield Fault("poor-discard", say("discards-wild"), CLEAR_COST, 0.3)
    if (deep := _buried_in(mine)) and not mine.covered and not (theirs and (theirs.covered or _buried_in(theirs))):
        text = say("buries-deeper", card=Named(deep), pile=PILE_NAMES[mine.pile])
        yield Fault("buries", text, CLEAR_COST, 0.1)
    if theirs:
        yield from _choosing(lines, mine, theirs)


def _buried_in(discard: Discard) -> Card | None:
    """The first card of its pile that lay out of order already."""
    pairs = pairwise(discard.under)
    return next((under for top, under in pairs if Discard(top, discard.pile, (under,)).covered), None)


def _covering(lines: Lines, mine: Discard, theirs: Discard | None) -> Iterator[Fault]:
    """The better line does not cover a card of this number."""
    turn, under = lines.turn, mine.under[0]
    if under == WILD:
        yield Fault("buries", say("buries-wild"), BURYING_COST, 0.4)
        return
    if (stock := _way_blocked(turn, lines.after)) and not _way_blocked(turn, lines.better):
        yield Fault("buries", say("buries", under=under, stock=lines.voice.stock(stock)), BURYING_COST, 0.3)
    if not (theirs and theirs.covered):
        yield _locks_needlessly(lines, mine, theirs)
        return
    fields = {"card": Named(mine.card), "under": under, "other": Named(theirs.covered)}
    waits, other_waits = (min(steps_to(card, top) for top in lines.after.builds) for card in (under, theirs.covered))
    if theirs.covered != WILD and len(mine.locked) > len(theirs.locked):
        yield Fault("buries", _locks_more(mine, theirs), CLEAR_COST, 0.05 * len(mine.locked))
    if under not in playable(lines.after) and theirs.covered in playable(lines.better):
        yield Fault("buries", say("covers-only", **fields), CLEAR_COST, 0.14)
    if waits < other_waits:
        yield Fault("buries", say("covers-sooner", **fields), CLEAR_COST, 0.06 + 0.015 * (other_waits - waits))
    yield Fault("buries", say("covers-other", **fields), CLEAR_COST, 0.01)


def _locks_needlessly(lines: Lines, mine: Discard, theirs: Discard | None) -> Fault:
    piles = zip(PILE_NAMES, lines.before.piles, strict=False)
    empty = next((name for name, pile in piles if not pile), None)
    fields = {"card": Named(mine.card), "cards": Listed(dict.fromkeys(c for c in mine.locked if c != mine.card))}
    if theirs and theirs.under and theirs.card != WILD and theirs.under == lines.before.piles[theirs.pile]:
        key = "locks-with-equal" if theirs.under[0] == theirs.card else "locks-with-next"
        text = say(key, **fields, other=Named(theirs.card), under=theirs.under[0], pile=PILE_NAMES[theirs.pile])
    else:
        text = say("locks-with-empty", **fields, pile=empty) if empty else say("locks", **fields)
    is_glaring = empty is not None and len(mine.locked) > 1
    return Fault("buries", text, BURYING_COST if is_glaring else CLEAR_COST, 0.1 + 0.05 * len(mine.locked))


def _locks_more(mine: Discard, theirs: Discard) -> str:
    cards, pile = Count(len(mine.locked)), PILE_NAMES[theirs.pile]
    return say("locks-more", card=Named(mine.card), cards=cards, under=mine.under[0], pile=pile)


def _way_blocked(turn: Turn, plan: Plan) -> Card | None:
    """The stock card, if the plan's discard covers the only playable card of a number on the way to it."""
    discard, goal = discard_of(plan), goal_of(turn, plan)
    if not (discard and goal) or len(goal.numbers) > SOON:
        return None
    if discard.covered not in goal.numbers or discard.covered in playable(plan):
        return None
    # A card that is played earlier on the same way comes off in time.
    if discard.card in goal.numbers and (goal.card - discard.card) % TOP > (goal.card - discard.under[0]) % TOP:
        return None
    return goal.card


def _choosing(lines: Lines, mine: Discard, theirs: Discard) -> Iterator[Fault]:
    """Which card is given up, and which pile is used, apart from what gets covered."""
    after, better, goal = lines.after, lines.better, goal_of(lines.turn, lines.after)
    card, other = Named(mine.card), Named(theirs.card)
    if not mine.under and theirs.under and better.piles[:4].count(()) > after.piles[:4].count(()):
        key = "fills-empty" if theirs.covered or theirs.card == WILD else "fills-empty-needlessly"
        yield Fault("poor-discard", say(key, other=other, under=Named(theirs.under[0])), GRAVE_COST, 0.08)
    is_in_order = mine.under and not mine.covered and mine.under[0] != WILD
    if is_in_order and mine.under[0] not in playable(after) and mine.under[0] in playable(better):
        yield Fault("poor-discard", say("hides-for-now", card=card, under=mine.under[0]), GRAVE_COST, 0.05)
    if mine.under and mine.covered == theirs.covered is not None and mine.covered != WILD:
        waits, other_waits = ((mine.under[0] - discard.card) % TOP for discard in (mine, theirs))
        if other_waits < min(waits, SOON):
            yield Fault(
                "poor-discard", say("covers-longer", card=card, other=other, under=mine.under[0]), GRAVE_COST, 0.03
            )
    if goal and theirs.card == goal.card != mine.card:
        text = say("spares-stock-twin", other=other, stock=lines.voice.stock(goal.card))
        yield Fault("poor-discard", text, GRAVE_COST, 0.02)
    if mine.card == WILD or mine.card in after.hand or mine.card not in better.hand:
        return
    if goal and len(goal.numbers) <= SOON and mine.card in goal.numbers and theirs.card not in goal.numbers:
        text = say("parts-with-needed", card=card, stock=lines.voice.stock(goal.card))
        yield Fault("poor-discard", text, GRAVE_COST, 0.09)
    if theirs.card in better.hand and theirs.card != WILD:
        yield Fault("poor-discard", say("keeps-twins", card=card, other=other), GRAVE_COST, 0.07)
    waits, other_waits = (min(steps_to(each.card, top) for top in after.builds) for each in (mine, theirs))
    if waits < other_waits:
        yield Fault("poor-discard", say("parts-with-sooner", card=card, other=other), GRAVE_COST, 0.04)
