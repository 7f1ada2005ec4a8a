"""Spend a wild only where it is needed, and never bury one."""

from __future__ import annotations

from collections.abc import Iterator

from ...bots.turn import Plan, Turn, wilds_left
from ...engine.cards import WILD
from ...engine.grammar import Count, Named, Words
from ..facts import (
    Step,
    before_ending,
    built,
    discard_of,
    goal_of,
    pile_name,
    playable,
    shortfalls,
    stock_reached,
)
from ..faults import PLAIN, Fault, Lines
from ..principle import AimedPuzzles, Principle, Puzzle, Reason
from ..voice import Voice
from ..wording import say as coach_says
from .bridges import stock_puzzle

LESSON = "saving-wilds"
WORDS = {
    "habit": "Habit: spending or burying wilds cost {me} most. See the lesson “{lesson}”.",
    "wild-too-soon": "{stock:^} fits now. Play it first, and keep this wild for the next one.",
    "wild-for-number": "You have {number:a} for pile {pile}, so you could keep that wild.",
    "wild-not-needed": "You can reach {stock} without a wild, and keep it for later.",
    "wild-too-many": "You can reach {stock} with fewer wilds, and keep one for later.",
    "wild-not-for-hand": "You can play your whole hand without that wild, and keep it for later.",
    "wild-too-many-for-hand": "You can play your whole hand with fewer wilds, and keep one for later.",
    "wild-for-nothing": "That spends a wild, and gets you neither to {stock} nor a new hand.",
    "more-wilds": "After that move, it takes {wilds:wild} more to reach {stock}.",
    "more-wilds-for-hand": "After that move, it takes {wilds:wild} more to play your whole hand.",
    "buries-wild": "That covers your wild, and a covered wild cannot be played.",
    "discards-wild": "Do not discard a wild. There it is in the way of your next discards.",
}
say = Words(LESSON, WORDS)


def _keeps_its_wilds(turn: Turn, plan: Plan) -> int:
    """Mark a plan for spending few wilds. One is well spent on an opponent who lacks one card or none."""
    spent = wilds_left(turn.start) - wilds_left(plan)
    if spent and plan.stop == "open":
        gaps = zip(shortfalls(turn.view, turn.start.builds), shortfalls(turn.view, plan.builds), strict=True)
        spent -= any(before <= 1 and after > before for before, after in gaps)
    return -spent


def _leaves_wilds_free(turn: Turn, plan: Plan) -> bool:
    """Mark a plan for neither discarding nor covering a wild."""
    discard = discard_of(plan)
    return not (discard and WILD in (discard.card, discard.covered))


# Faults


def _wasted_wild(lines: Lines) -> Iterator[Fault]:
    step = lines.built
    better = lines.better
    if not step or step.card != WILD or step.source.kind == "stock" or wilds_left(better) <= wilds_left(lines.played):
        return
    text = _how_the_wild_is_wasted(lines, step)
    if text:
        is_about_the_move = better.stop == "end" and step.number not in playable(better)
        yield Fault(LESSON, text, PLAIN, is_about_the_move)


def _how_the_wild_is_wasted(lines: Lines, step: Step) -> str | None:
    better = lines.better
    voice = lines.voice
    card = stock_reached(lines.turn, better)
    needs_none = wilds_left(better) == wilds_left(lines.before)
    if card is not None and len(better.moves) == 1:
        return say("wild-too-soon", stock=voice.stock(card))
    plays_the_number = any(each.card == step.number for each in built(lines.turn, better))
    if plays_the_number and step.number in playable(lines.before):
        return say("wild-for-number", number=Named(step.number), pile=pile_name(step.target))
    if card is not None:
        return say("wild-not-needed" if needs_none else "wild-too-many", stock=voice.stock(card))
    if better.stop == "refill":
        return say("wild-not-for-hand" if needs_none else "wild-too-many-for-hand")
    goal = goal_of(lines.turn, lines.before)
    if wilds_left(better) < wilds_left(lines.before) or not goal:
        return None
    if lines.can_still("stock", "refill") or _keeps_its_wilds(lines.turn, before_ending(lines.turn, lines.played)) == 0:
        return None
    return say("wild-for-nothing", stock=voice.stock(goal.card))


def _takes_more_wilds(lines: Lines) -> Iterator[Fault]:
    # The player may go on in any way, so what is said must hold for all that get as far.
    better = lines.better
    as_far = [plan for plan in lines.ways_on if plan.stop == better.stop]
    if better.stop == "end" or not as_far:
        return
    extra = wilds_left(better) - max(map(wilds_left, as_far))
    if extra <= 0:
        return
    card = stock_reached(lines.turn, better)
    if card is None:
        yield Fault(LESSON, say("more-wilds-for-hand", wilds=Count(extra)), 0.8)
    else:
        yield Fault(LESSON, say("more-wilds", stock=lines.voice.stock(card), wilds=Count(extra)), 0.8)


def _buried_wild(lines: Lines) -> Iterator[Fault]:
    mine = discard_of(lines.after)
    better = discard_of(lines.better)
    if mine is None:
        return
    if mine.covered == WILD and not (better and better.covered == WILD):
        yield Fault(LESSON, say("buries-wild"), PLAIN)
    elif mine.card == WILD and not (better and better.card == WILD):
        yield Fault(LESSON, say("discards-wild"), 0.5)


# Reasons


def _wild_stays_on_top(turn: Turn, before: Plan, step: Step, voice: Voice) -> Reason | None:
    return Reason(LESSON, coach_says("wild-on-top")) if step.card == WILD else None


# Puzzles


def _pose(turn: Turn, plans: list[Plan]) -> Puzzle | None:
    puzzle = stock_puzzle(turn, plans)
    return puzzle if puzzle and puzzle.goal.keep_wilds else None


PRINCIPLE = Principle(
    lesson=LESSON,
    number=3,
    say=say,
    building_marks={30: _keeps_its_wilds},
    discarding_marks={10: _leaves_wilds_free},
    blunders={40: _wasted_wild},
    building_faults=(_takes_more_wilds,),
    discarding_faults=(_buried_wild,),
    discard_reasons={10: _wild_stays_on_top},
    puzzles=AimedPuzzles(_pose, lengths=(range(2, 4), range(4, 6), range(5, 13)), reach_the_stock=True),
)
