"""The reasons for a plan, and for a bot's move."""

from __future__ import annotations

from collections.abc import Iterator

from ..bots.turn import Plan, Turn, stock_tops, wilds_left
from ..engine.cards import HAND_SIZE, PILE_NAMES, TOP, WILD, Card, replaced
from ..engine.grammar import Count, Listed, Named
from ..engine.moves import BUILDS, PASS, Move
from ..engine.reach import steps_to
from .facts import (
    Discard,
    Step,
    blocked,
    goal_of,
    is_safe,
    nearest_pile,
    next_rival,
    playable,
    steps_of,
    stock_reached,
    threat,
)
from .voice import Voice
from .wording import say

NEAR, FAR = 3, 6  # cards short of a stock card


def plan_in_words(turn: Turn, plan: Plan, voice: Voice) -> str:
    """What to play and what that gains; then why that discard, and why a card is held back."""
    steps = steps_of(turn, plan.moves)
    built = [step for step in steps if step.target.kind == "build"]
    if plan.stop in ("stock", "win") and len(built) > 1:
        built.pop()  # the reason names the stock card
    sentences = []
    if built:
        gains = list(_gains(turn, plan, steps, voice))[: 1 if plan.stop == "end" else 2]
        what = voice.steps(built)
        sentences.append(say("plan-with-gains", steps=what, gains=Listed(gains)) if gains else f"{what}.")
    if plan.stop == "end":
        before = before_ending(turn, plan)
        ending = [] if plan.moves[-1] is PASS else steps[-1:]
        sentences.append(f"{voice.steps(ending)}.")
        sentences += about_discard(turn, before, ending[0], voice, hand_is_open=True) if ending else []
        sentences += held_back(turn, before, voice) or _kept(turn, plan, voice, [step.card for step in ending])
    return " ".join(sentences)


def move_in_words(turn: Turn, move: Move, voice: Voice) -> str:
    """What a move does for its player, told from face-up cards alone. It may be nothing."""
    after, steps = turn.after(move), steps_of(turn, (move,))
    if not steps:
        return ""
    (step,) = steps
    if step.target.kind == "discard":
        return " ".join(about_discard(turn, turn.start, step, voice, hand_is_open=False))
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
    if 0 < short < FAR and short == min(steps_to(card, height) for height in after.builds):
        return say("bot-nears", pile=PILE_NAMES[pile], cards=Count(short), stock=voice.stock(card))
    if step.source.kind == "hand":
        return say("bot-empties" if after.stop == "refill" else "bot-makes-room")
    under = after.piles[turn.pile_index(move)]
    return say("bot-uncovers", card=Named(under[0])) if under else say("bot-clears")


def before_ending(turn: Turn, plan: Plan) -> Plan:
    before = turn.start
    for move in plan.moves[:-1]:
        before = turn.after(move, before)
    return before


def fitting(plan: Plan) -> list[tuple[Card, int]]:
    """Each playable number card that fits a building pile, with that pile."""
    cards = playable(plan)
    return [(height + 1, pile) for pile, height in enumerate(plan.builds) if height + 1 in cards]


def _gains(turn: Turn, plan: Plan, steps: list[Step], voice: Voice) -> Iterator[str]:
    """The weightiest first."""
    start = turn.start
    if (stock := stock_reached(turn, plan)) is not None:
        if plan.stop != "refill" and len(steps) == 1:
            yield say("wins" if plan.stop == "win" else "turns-up")
            return
        fits = plan.stop != "refill" or any(steps_to(stock, height) == 0 for height in plan.builds)
        yield say("frees-and-wins" if plan.stop == "win" else "frees" if fits else "in-reach", stock=voice.stock(stock))
    if plan.stop == "refill":
        yield voice.say("empties" if turn.supply_after(plan) >= HAND_SIZE else "empties-for-few")
    if plan.stop != "end":
        if plan.stop != "win" and WILD in playable(start) and wilds_left(plan) == wilds_left(start):
            yield voice.say("keeps-wild", wilds=Count(wilds_left(plan)))
        return

    if stopped := blocked(turn, plan):
        yield voice.say("blocks", stock=voice.threatened(stopped))
    for stock in stock_tops(turn.view, next_rival(turn.view)):
        pile = nearest_pile(stock, start.builds)
        built = sum(step.target == BUILDS[pile] for step in steps)
        if stock != WILD and steps_to(stock, start.builds[pile]) < min(built, NEAR + 1):
            yield say("jumps", pile=PILE_NAMES[pile], stock=voice.rival_stock(stock))
    goal = goal_of(turn, plan)
    if goal and 0 < goal.route.steps < min(NEAR + 1, *(steps_to(goal.card, height) for height in start.builds)):
        yield say("nears", pile=PILE_NAMES[goal.pile], cards=Count(goal.route.steps), stock=voice.stock(goal.card))
    for name, old, new in zip(PILE_NAMES, start.piles, plan.piles, strict=False):
        if old and not new:
            yield say("clears", pile=name)
        elif len(new) < len(old) and new == old[-len(new) :] and new[0] not in playable(start):
            yield voice.say("uncovers", card=Named(new[0]))
    if turn.supply_after(plan) < HAND_SIZE:
        yield say("releases")
    elif any(step.source.kind == "hand" and step.target.kind == "build" for step in steps):
        yield voice.say("makes-room", cards=Count(HAND_SIZE - len(plan.hand)))


def held_back(turn: Turn, plan: Plan, voice: Voice) -> list[str]:
    """Why a card that fits is not played, if it would help an opponent."""
    view, cards = turn.view, fitting(plan)
    raised = [(voice.card_in(plan, card), pile, replaced(plan.builds, pile, card % TOP)) for card, pile in cards]
    for card, pile, builds in raised if is_safe(view, plan.builds) else ():
        if opened := threat(view, builds):
            return [voice.about("holds-back", opened, card=card, pile=PILE_NAMES[pile])]
    for card, pile, builds in raised:
        for stock in stock_tops(view, next_rival(view)):
            if steps_to(stock, builds[pile]) < min(FAR, *(steps_to(stock, height) for height in plan.builds)):
                return [say("holds-back-near", card=card, pile=PILE_NAMES[pile], stock=voice.rival_stock(stock))]
    return []


def about_discard(turn: Turn, before: Plan, step: Step, voice: Voice, *, hand_is_open: bool) -> list[str]:
    index, card = step.target.pile or 0, step.card
    if card == WILD:
        return [say("wild-on-top")]
    if not before.piles[index]:
        return [say("on-empty")]
    under = before.piles[index][0]
    if Discard(card, index, before.piles[index]).covered is None:
        return [say("on-equal" if under == card else "on-next", card=card, under=under)]
    seen = before if hand_is_open else before._replace(hand=())
    goal, steps = goal_of(turn, seen), min(steps_to(under, height) for height in before.builds)
    if playable(seen).count(under) > 1:
        why = [voice.say("on-spare", under=Named(under))]
    elif goal and under != WILD and under not in goal.numbers:
        why = [say("on-unneeded", under=Named(under), stock=voice.stock(goal.card))]
    elif steps > NEAR:
        why = [say("on-distant", under=Named(under), cards=Count(steps))]
    else:
        why = [say("covers-anyway", under=Named(under))] if all(before.piles[:4]) else []
    # A reader looks first at the pile where the card would lie in order.
    for name, pile in zip(PILE_NAMES, before.piles, strict=False):
        if not pile:
            return [*why, say("spares-empty", pile=name)]
        if pile[0] == card % TOP + 1:
            return [*why, voice.say("spares", card=Named(pile[0]), pile=name)]
        if pile[0] == card:
            return [*why, voice.say("spares-twin", card=Named(card), pile=name)]
    return why


def _kept(turn: Turn, plan: Plan, voice: Voice, discarded: list[Card]) -> list[str]:
    goal = goal_of(turn, plan)
    if not goal or goal.route.steps >= FAR:
        return []
    needed = [Named(number) for number in goal.numbers if number in plan.hand and number not in discarded]
    return [voice.say("keeps-needed", cards=Listed(needed), stock=voice.stock(goal.card))] if needed else []
