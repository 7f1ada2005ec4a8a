"""The reason for a plan, and for a bot's move."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from ..bots.analysis import MAX_PLANS
from ..bots.turn import Plan, Turn, wilds_left
from ..engine.cards import HAND_SIZE, PILE_NAMES, TOP, WILD
from ..engine.grammar import Count, Listed, Named
from ..engine.moves import Move
from ..engine.reach import steps_to
from .facts import (
    SOON,
    Discard,
    Step,
    blocked,
    built,
    goal_of,
    hands_over,
    needed,
    playable,
    rivals_goal,
    seat_of,
    steps_of,
    stock_reached,
    threat,
)
from .principles import four_short
from .voice import Voice, words_in
from .wording import say

MOST_WORDS, SHORT_PLAN, DISCARD_WORDS = 35, 20, 7


class Reason(NamedTuple):
    """Some words, and the lesson that teaches what they say."""

    lesson: str | None
    text: str


def plan_in_words(turn: Turn, plan: Plan, voice: Voice, held_back: Reason | None = None) -> Reason:
    """What to play and the one reason, in MOST_WORDS at most. A long plan is told in less detail."""
    steps, building = steps_of(turn, plan.moves), built(turn, plan)
    way = threat(turn.view, plan.builds) if plan.stop != "win" else None
    key = "risk-open" if plan.stop != "end" else "risk-stays" if hands_over(turn.view, turn.view.builds) else "risk"
    risk = [voice.about(key, way)] if way and way.wins else []
    gain = next(_gains(turn, plan, voice), None) if building else None
    if gain:
        lesson, after = gain.lesson, [f"{voice.steps(steps[len(building) :])}."] if plan.stop == "end" else []
        after += [held_back.text] if held_back else []
        after += [say("wild-on-top")] if plan.stop == "end" and steps[-1].card == WILD and steps != building else []
        # The reason names the stock card.
        steps = building[:-1] if plan.stop in ("stock", "win") and len(building) > 1 else building
    else:
        last = about_discard(turn, _before_ending(turn, plan), steps[-1], voice) if steps != building else None
        lesson, why = held_back or last or (None, "")
        after = re.split(r"(?<=\.) ", why) if why else []

    def told(what: str, sentences: list[str]) -> str:
        return " ".join([say("plan-with-gain", steps=what, gain=gain.text) if gain else f"{what}.", *sentences])

    # Where even the shortest telling is too long, the later sentences go.
    options: list[list[str]] = [[*after, *risk], [*after[:1], *risk], risk or after[:1], []]
    texts = [told(voice.steps(steps, MOST_WORDS + 1 - words_in(told("…", rest))), rest) for rest in options]
    return Reason(lesson, next((text for text in texts if words_in(text) <= MOST_WORDS), texts[-1]))


def _before_ending(turn: Turn, plan: Plan) -> Plan:
    before = turn.start
    for move in plan.moves[:-1]:
        before = turn.after(move, before)
    return before


def fitting_moves(turn: Turn) -> dict[Move, Step]:
    """A move for each number card that fits, and for a wild if it leads to the stock."""
    way = turn.way_on(turn.start)
    moves = [move for move in turn.view.legal_moves() if move.target and move.target.kind == "build"]
    steps = {move: steps_of(turn, (move,))[0] for move in moves}
    firsts = {step.card: move for move, step in reversed(steps.items()) if step.card != WILD}
    return {move: steps[move] for move in (*firsts.values(), *(way.moves[:1] if way else ()))}


def declined_stock(turn: Turn, voice: Voice) -> Reason | None:
    """Where the way to the stock card takes several wilds."""
    ways = [plan for plan in turn.explore(MAX_PLANS) if plan.stop == "stock"] if turn.way_on(turn.start) else []
    way = max(ways, key=wilds_left, default=None)
    if way is None or (wilds := wilds_left(turn.start) - wilds_left(way)) < 2:
        return None
    stock = voice.stock(steps_of(turn, way.moves)[-1].card)
    return Reason("saving-wilds", say("too-costly", stock=stock, wilds=Count(wilds)))


def _gains(turn: Turn, plan: Plan, voice: Voice) -> Iterator[Reason]:
    """What the building does, the weightiest first."""
    start, view = turn.start, turn.view
    if (stock := stock_reached(turn, plan)) is not None:
        yield _for_the_stock(turn, plan, stock, voice)
    if plan.stop == "refill":
        yield Reason("empty-hand", voice.say("empties" if turn.supply_after(plan) >= HAND_SIZE else "empties-for-few"))
    if stopped := blocked(turn, plan):
        yield Reason("blocking", voice.say("blocks", stock=voice.threatened(stopped)))
    near = rivals_goal(view, start.builds)
    goes_past = steps_to(near.card, plan.builds[near.pile]) > near.route.steps
    if goes_past and four_short(turn, start) < four_short(turn, plan):
        yield Reason("four-short", say("jumps", pile=PILE_NAMES[near.pile], stock=voice.rival_stock(near.card)))
    if turn.supply_after(plan) < HAND_SIZE:
        yield Reason("make-room", say("releases"))
    elif from_hand := sum(step.source.kind == "hand" for step in built(turn, plan)):
        drawn = Count(HAND_SIZE - len(plan.hand))
        yield Reason("make-room", voice.say("makes-room", played=Count(from_hand), cards=drawn))
    played = {step.card for step in built(turn, plan)}
    for name, old, new in zip(PILE_NAMES, start.piles, _before_ending(turn, plan).piles, strict=False):
        if len(new) < len(old) and new and new[0] in set(playable(plan)) - {*playable(start)} - played:
            yield Reason("make-room", voice.say("uncovers", card=Named(new[0])))
        elif old and not new:
            yield Reason("make-room", say("clears", pile=name))
    for step in (step for step in built(turn, plan) if step.card != WILD and step.card in playable(plan)):
        yield Reason("make-room", say("clears-spare", card=Named(step.card)))


def _for_the_stock(turn: Turn, plan: Plan, card: int, voice: Voice) -> Reason:
    stock = voice.stock(card)
    if plan.stop == "win":
        return Reason("bridges", say("wins") if len(plan.moves) == 1 else say("frees-and-wins", stock=stock))
    if plan.stop == "refill":
        return Reason("empty-hand", voice.say("empties-and-frees", stock=stock))
    if len(plan.moves) == 1:
        owner = seat_of(turn.view, steps_of(turn, plan.moves)[0].source)
        left = turn.view.seats[owner].stock_size - 1
        gains = [say("turns-up") if left else say("ends-stock", owner=voice.who(owner))]
        following = steps_of(turn, plan.moves)[0].number % TOP + 1
        if card == WILD and following in playable(plan) and following - 1 not in turn.start.builds:
            gains.append(voice.say("leads-on", card=Named(following)))
        return Reason("bridges", str(Listed(gains)))
    frees = say("frees", stock=stock)
    if len({move.target for move in plan.moves}) > 1 and (stopped := blocked(turn, plan)):
        return Reason("bridges", str(Listed([voice.say("blocks", stock=voice.threatened(stopped)), frees])))
    if WILD in playable(turn.start) and wilds_left(plan) == wilds_left(turn.start):
        return Reason("saving-wilds", str(Listed([frees, voice.say("keeps-wild", wilds=Count(wilds_left(plan)))])))
    return Reason("bridges", frees)


def about_discard(turn: Turn, before: Plan, step: Step, voice: Voice) -> Reason | None:
    """Why that card, or else why that pile. `before` holds only the hand cards that may be named."""
    index, card = step.target.pile or 0, step.card
    pile = before.piles[index]
    if card == WILD:
        return Reason("saving-wilds", say("wild-on-top"))
    if pile and not Discard(card, index, pile).covered:
        return Reason("tidy-discards", say("on-equal" if pile[0] == card else "on-next", card=card, under=pile[0]))
    if pile and playable(before).count(pile[0]) > 1:
        empty = [name for name, cards in zip(PILE_NAMES, before.piles, strict=False) if not cards]
        text = voice.say("on-spare", under=Named(pile[0]))
        return Reason("tidy-discards", f"{text} {say('spares-empty', pile=empty[0])}" if len(empty) == 1 else text)
    if before.hand.count(card) > 1:
        return Reason("spare-cards", voice.say("spare-twin", card=card))
    if card in turn.stocks_after(before) and len(before.hand) != 1:
        return Reason("spare-cards", say("spare-stock-twin", card=Named(card), stock=voice.stock(card)))
    if not pile:
        return Reason("tidy-discards", say("on-empty"))
    under, goal = pile[0], goal_of(turn, before)
    if goal and needed(turn, before) and under not in (WILD, *goal.numbers):
        return Reason("tidy-discards", say("on-unneeded", under=Named(under), stock=voice.stock(goal.card)))
    if min(steps_to(under, height) for height in before.builds) >= SOON - 1:
        return Reason("tidy-discards", say("on-distant", under=Named(under)))
    return None


def move_in_words(turn: Turn, move: Move, voice: Voice) -> str:
    """What a move does for its player, told from face-up cards alone. It may be nothing."""
    after, steps = turn.after(move), steps_of(turn, (move,))
    if not steps:
        return ""
    (step,) = steps
    if step.target.kind == "discard":
        reason = about_discard(turn, turn.start._replace(hand=()), step, voice)
        return reason.text if reason else ""
    if step.source.kind == "stock":
        return say("bot-stock")
    pile = step.target.pile or 0
    short, card = min(
        ((steps_to(card, after.builds[pile]), card) for card in turn.stocks_after(after)), default=(TOP, 0)
    )
    if short == 0 and card != WILD:
        return say("bot-frees", stock=voice.stock(card))
    if stopped := blocked(turn, after):
        return voice.say("bot-blocks", stock=voice.threatened(stopped))
    if 0 < short <= SOON and short == min(steps_to(card, height) for height in after.builds):
        return say("bot-nears", pile=PILE_NAMES[pile], cards=Count(short), stock=voice.stock(card))
    if step.source.kind == "hand":
        return say("bot-empties" if after.stop == "refill" else "bot-makes-room")
    under = after.piles[turn.pile_index(move)]
    return say("bot-uncovers", card=Named(under[0])) if under else say("bot-clears")
