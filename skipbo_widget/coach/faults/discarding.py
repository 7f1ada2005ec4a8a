"""How one discard differs from another."""

from __future__ import annotations

from collections.abc import Iterator

from ...bots.turn import Plan, Turn
from ...engine.cards import PILE_NAMES, TOP, WILD, Card
from ...engine.grammar import Listed, Named
from ...engine.reach import steps_to
from ..facts import SOON, Discard, discard_of, goal_of, needed, playable
from ..wording import say
from . import PLAIN, Fault, Lines


def discarding_faults(lines: Lines) -> Iterator[Fault]:
    mine, theirs = discard_of(lines.after), discard_of(lines.better)
    if mine and mine.covered == WILD and not (theirs and theirs.covered == WILD):
        yield Fault("saving-wilds", say("buries-wild"), PLAIN)
    elif mine and mine.card == WILD and not (theirs and theirs.card == WILD):
        yield Fault("saving-wilds", say("discards-wild"), 0.5)
    elif mine and theirs and WILD not in (mine.card, mine.covered, theirs.card, theirs.covered):
        yield from _covering(lines, mine, theirs)
        yield from _choosing(lines, mine, theirs)


def _covering(lines: Lines, mine: Discard, theirs: Discard) -> Iterator[Fault]:
    """Which card is covered."""
    turn, after, better, covered = lines.turn, lines.after, lines.better, mine.covered
    if (stock := _way_blocked(turn, after)) and not _way_blocked(turn, better):
        yield _buries(say("buries", under=mine.under[0], stock=lines.voice.stock(stock)), PLAIN)
    if covered and not theirs.covered:
        yield _locks_needlessly(lines, mine, theirs)
    is_wanted = mine.under[:1] != turn.stocks_after(after)[:1]  # or else the stock card takes its place
    if covered and theirs.covered and covered != theirs.covered and is_wanted:
        fields = {"under": Named(covered), "other": Named(theirs.covered)}
        waits, other_waits = (min(steps_to(card, top) for top in after.builds) for card in (covered, theirs.covered))
        if covered not in playable(after) and theirs.covered in playable(better):
            yield _buries(say("covers-only", **fields), 0.14)
        if covered not in playable(after) and waits + 2 <= other_waits and waits < SOON:
            yield _buries(say("covers-sooner", **fields), 0.06)
    if covered and theirs.covered and len(run := set(mine.locked)) > len(set(theirs.locked)):
        yield _buries(
            say("locks-more", card=Named(mine.card), cards=Listed(dict.fromkeys(mine.locked))), 0.04 * len(run)
        )
    if (waiting := _run_held_up(mine)) and not (theirs.covered or _run_held_up(theirs)) and waiting not in after.hand:
        yield _buries(say("doubles-run", card=mine.card, under=waiting), 0.1)
    if not mine.under and _stacks(lines, theirs) and better.piles[:4].count(()) > after.piles[:4].count(()):
        text = say("fills-empty", other=Named(theirs.card), under=Named(theirs.under[0]))
        yield Fault("tidy-discards", text, 0.08)
    if mine.under and is_wanted and not covered and mine.under[0] in set(playable(better)) - {*playable(after)}:
        yield Fault("tidy-discards", say("hides-only", under=mine.under[0]), 0.03)


def _run_held_up(discard: Discard) -> Card | None:
    """The next card of a run, if the discard is one more of the number that must come off before it."""
    waiting = next((card for card in discard.under if card != discard.card), None)
    return waiting if discard.under[:1] == (discard.card,) and waiting == discard.card % TOP + 1 else None


def _buries(text: str, weight: float) -> Fault:
    return Fault("tidy-discards", text, weight)


def _stacks(lines: Lines, theirs: Discard) -> bool:
    """Whether the better discard goes in order on a card that shows now."""
    return bool(theirs.under) and not theirs.covered and theirs.under == lines.before.piles[theirs.pile]


def _locks_needlessly(lines: Lines, mine: Discard, theirs: Discard) -> Fault:
    # Two cards of one number in a sentence would be taken for the same.
    locked = list(dict.fromkeys([mine.under[0], *(c for c in mine.locked if c not in (mine.card, *theirs.under[:1]))]))
    fields = {"card": Named(mine.card), "cards": Listed(locked), "pile": PILE_NAMES[theirs.pile]}
    if _stacks(lines, theirs):
        key = "locks-with-equal" if theirs.under[0] == theirs.card else "locks-with-next"
        text = say(key, **fields, other=Named(theirs.card), under=theirs.under[0])
    else:
        text = say("locks" if lines.before.piles[theirs.pile] else "locks-with-empty", **fields)
    is_glaring = () in lines.before.piles[:4] and len(locked) > 1
    return _buries(text, PLAIN if is_glaring else 0.1 + 0.05 * len(locked))


def _way_blocked(turn: Turn, plan: Plan) -> Card | None:
    """The stock card, if the plan's discard covers the only playable card of a number on the way to it."""
    discard, goal, numbers = discard_of(plan), goal_of(turn, plan), needed(turn, plan)
    if not (discard and goal and discard.covered) or discard.covered not in set(numbers) - {*playable(plan)}:
        return None
    # A card that is played earlier on the same way comes off in time.
    return None if discard.card in numbers[: numbers.index(discard.covered)] else goal.card


def _choosing(lines: Lines, mine: Discard, theirs: Discard) -> Iterator[Fault]:
    """Which card is given up."""
    after, better, goal = lines.after, lines.better, goal_of(lines.turn, lines.after)
    card, other = Named(mine.card), Named(theirs.card)
    if playable(lines.before).count(mine.card) > 1 or mine.card not in better.hand:
        return
    if goal and mine.card in needed(lines.turn, after):
        yield _parts_with(say("parts-with-needed", card=card, stock=lines.voice.stock(goal.card)), 0.12)
    if theirs.card in better.hand:
        yield _parts_with(say("keeps-twins", card=card, other=other), 0.09)
    elif goal and theirs.card == goal.card:
        yield _parts_with(say("spares-stock-twin", card=card, other=other, stock=lines.voice.stock(goal.card)), 0.07)
    waits, other_waits = (min(steps_to(each.card, top) for top in after.builds) for each in (mine, theirs))
    if waits + 2 <= other_waits and mine.card not in lines.turn.stocks_after(after):
        yield _parts_with(say("parts-with-sooner", card=card, other=other), 0.04)


def _parts_with(text: str, weight: float) -> Fault:
    return Fault("spare-cards", text, weight)
