"""Play the cards that you can spare, to draw more and to clear your discard piles."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from ...bots.turn import Plan, Turn, wilds_left
from ...engine.cards import HAND_SIZE, PILE_NAMES, WILD, Card
from ...engine.grammar import Count, Named, Words
from ..facts import (
    before_ending,
    built,
    needed,
    pile_name,
    playable,
    seat_of,
)
from ..faults import Fault, Lines
from ..principle import HowFarPuzzles, Principle, Reason
from ..voice import Voice

LESSON = "make-room"
WORDS = {
    "habit": "Habit: holding cards that could be played cost {me} most. See the lesson “{lesson}”.",
    "uncovers": "uncovers {me:'s} {card}",
    "clears": "clears discard {pile}",
    "clears-spare": "clears away a spare {card}",
    "makes-room": "plays {played:card} from the hand, so {me:draw/draws} {cards:card} next turn",
    "releases": "puts cards back into play",
    "draws-fewer-ends": "You can play more of your hand first. Then you draw {many:new card} next turn, and not {few}.",
    "draws-fewer": "After that, fewer of your hand cards fit. You would draw {few:new card} next turn, and not {many}.",
    "spends-only": "That uses up your only free {card}, and makes no room in your hand.",
    "leaves-covered": "You can play the {card} from {owner:'s} discard {pile}, which uncovers {under:a}.",
    "leaves-pile": "You can play the {card} from {owner:'s} discard {pile}, which gives you an empty pile.",
    "holds-up-round": "Few cards are left to draw. If nobody builds, the round gets stuck.",
    "practice-hint-room": "You can play {cards:hand card}. Mind the order, and the piles.",
}
say = Words(LESSON, WORDS)


def _leaves_few_cards(turn: Turn, plan: Plan) -> int:
    return 0 if plan.stop == "stock" else -len(plan.hand)


def _plays_only_discards_that_help(turn: Turn, plan: Plan) -> tuple[int, int, int]:
    """Mark a plan for the numbers that it has in reach, then for its empty discard piles, and then for being short."""
    if plan.stop != "open":
        return 0, 0, 0
    return len(set(playable(plan))), plan.piles[:4].count(()), -len(plan.moves)


# Faults


class LeftLying(NamedTuple):
    """The top card of a discard pile that the better line plays. `slots` name it in a sentence.

    It `uncovers` a number that is nowhere else in view, or it `is_alone` on its pile, or neither.
    """

    card: Card
    slots: dict[str, object]
    uncovers: Card | None
    is_alone: bool


def discards_left_lying(lines: Lines) -> Iterator[LeftLying]:
    """Yield the discards that the better line plays and the move's line does not, if it plays more of them."""
    if lines.better.stop != lines.played.stop:
        return
    turn = lines.turn
    mine = [step.source for step in built(turn, lines.played) if step.source.kind == "discard"]
    theirs = [step.source for step in built(turn, lines.better) if step.source.kind == "discard"]
    if len(theirs) <= len(mine):
        return
    only_in_better = set(playable(lines.better)) - set(playable(lines.played))
    for source in dict.fromkeys(theirs):
        if source in mine:
            continue
        seat = seat_of(turn.view, source)
        card, *under = turn.view.seats[seat].discards[source.pile or 0]
        slots = {"card": Named(card), "pile": pile_name(source), "owner": lines.voice.who(seat)}
        uncovers = under[0] if under and under[0] in only_in_better else None
        yield LeftLying(card, slots, uncovers, is_alone=not under)


def _leaves_discards_lying(lines: Lines) -> Iterator[Fault]:
    gains_an_empty_pile = () in lines.better.piles[:4] and () not in lines.played.piles[:4]
    for left in discards_left_lying(lines):
        if left.uncovers and left.uncovers not in needed(lines.turn, lines.better):
            yield Fault(LESSON, say("leaves-covered", **left.slots, under=Named(left.uncovers)), 0.1)
        elif left.is_alone and left.card != WILD and gains_an_empty_pile:
            yield Fault(LESSON, say("leaves-pile", **left.slots), 0.08)


def _fewest_cards_held(lines: Lines) -> int:
    """Count the hand cards that must be left after the move, without spending more wilds."""
    return min(len(plan.hand) for plan in lines.ways_on if wilds_left(plan) >= wilds_left(lines.played))


def _draws_fewer(lines: Lines) -> Iterator[Fault]:
    if not lines.both_end_the_turn:
        return
    better = lines.better
    held = _fewest_cards_held(lines)
    if lines.turn.supply_after(better) < HAND_SIZE:
        if len(better.moves) > len(lines.played.moves):
            yield Fault(LESSON, say("holds-up-round"), 0.3)
    elif held > len(better.hand):
        key = "draws-fewer-ends" if lines.ends else "draws-fewer"
        text = say(key, few=Count(HAND_SIZE - held), many=Count(HAND_SIZE - len(better.hand)))
        yield Fault(LESSON, text, 0.07 * (held - len(better.hand)))


def _spends_a_discard_for_nothing(lines: Lines) -> Iterator[Fault]:
    step = lines.built
    if not (step and lines.both_end_the_turn and step.source.kind == "discard" and step.card != WILD):
        return
    under = lines.after.piles[lines.turn.pile_index(lines.after.moves[0])]
    uncovers_more = under and under[0] not in playable(lines.before)
    is_the_only_one = step.card in playable(lines.better) and step.card not in playable(lines.played)
    if is_the_only_one and not uncovers_more and _fewest_cards_held(lines) >= len(lines.better.hand):
        yield Fault(LESSON, say("spends-only", card=step.card), 0.04, is_about_the_move=True)


# Reasons


def _makes_room_in_the_hand(turn: Turn, plan: Plan, voice: Voice) -> Reason | None:
    if turn.supply_after(plan) < HAND_SIZE:
        return Reason(LESSON, say("releases"))
    from_hand = sum(step.source.kind == "hand" for step in built(turn, plan))
    if not from_hand:
        return None
    drawn = HAND_SIZE - len(plan.hand)
    return Reason(LESSON, say("makes-room", me=voice.me, played=Count(from_hand), cards=Count(drawn)))


def _clears_discards(turn: Turn, plan: Plan, voice: Voice) -> Reason | None:
    steps = built(turn, plan)
    new_numbers = set(playable(plan)) - set(playable(turn.start)) - {step.card for step in steps}
    for name, old, new in zip(PILE_NAMES, turn.start.piles, before_ending(turn, plan).piles, strict=False):
        if new and len(new) < len(old) and new[0] in new_numbers:
            return Reason(LESSON, say("uncovers", me=voice.me, card=Named(new[0])))
        if old and not new:
            return Reason(LESSON, say("clears", pile=name))
    for step in steps:
        if step.card != WILD and step.card in playable(plan):
            return Reason(LESSON, say("clears-spare", card=Named(step.card)))
    return None


# Puzzles


def _worth(turn: Turn, plan: Plan) -> float:
    return 0.08 * _leaves_few_cards(turn, plan)


def _hints(turn: Turn, solution: Plan) -> Iterator[str]:
    built_from_hand = len(turn.start.hand) - len(solution.hand) - 1
    yield say("practice-hint-room", cards=Count(built_from_hand))


PRINCIPLE = Principle(
    lesson=LESSON,
    number=8,
    say=say,
    building_marks={80: _leaves_few_cards, 90: _plays_only_discards_that_help},
    building_faults=(_leaves_discards_lying, _draws_fewer, _spends_a_discard_for_nothing),
    gains={50: _makes_room_in_the_hand, 60: _clears_discards},
    puzzles=HowFarPuzzles(_leaves_few_cards, _worth, _hints, lengths=(range(1, 3), range(2, 4), range(2, 9))),
)
