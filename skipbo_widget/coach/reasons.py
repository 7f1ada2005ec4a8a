"""The reason for a plan, and for a bot's move."""

from __future__ import annotations

import re

from ..bots.analysis import MAX_PLANS
from ..bots.turn import Plan, Turn, wilds_left
from ..engine.cards import HAND_SIZE, TOP, WILD
from ..engine.grammar import Count, Named
from ..engine.moves import Move
from ..engine.reach import steps_to
from .facts import (
    SOON,
    Step,
    before_ending,
    blocked,
    built,
    discard_of,
    hands_over,
    pile_name,
    steps_of,
    threat,
    wait_for,
)
from .principle import Reason
from .principles import DISCARD_REASONS, GAINS
from .voice import Voice, words_in
from .wording import say

MOST_WORDS = 35  # in a hint
SHORT_PLAN = 20  # words for a plan that comes after another remark
SHORTEST_STEPS = 7  # words for the building moves
DISCARD_WORDS = 7  # in the plan that is only a discard


def plan_in_words(turn: Turn, plan: Plan, voice: Voice, held_back: Reason | None = None) -> Reason:
    """Say what to play and the one reason, in MOST_WORDS at most. `held_back` says why a card is not played."""
    steps = steps_of(turn, plan.moves)
    building = built(turn, plan)
    ending = steps[len(building) :]
    risk = _risk(turn, plan, voice)
    gain = _first_gain(turn, plan, voice) if building else None
    surprises = [held_back.text] if held_back else []
    discard = about_discard(turn, before_ending(turn, plan), steps[-1], voice) if ending else None
    about_it = sentences_of(discard.text) if discard else []
    if gain is None:
        reason = held_back or discard
        return Reason(reason.lesson if reason else None, _fitted(voice, surprises, steps, "", about_it, risk))
    sentences = [f"{voice.steps(ending)}."] if plan.stop == "end" else []
    landing = discard_of(plan)
    if landing and (landing.covered or landing.card == WILD):
        sentences += about_it[:1]
    if plan.stop in ("stock", "win") and len(building) > 1:
        building = building[:-1]  # the gain names the stock card
    if held_back and words_in(f"{held_back.text} {sentences[0]} {gain.text}") > MOST_WORDS - SHORTEST_STEPS:
        text = _fitted(voice, surprises, steps, "", [], risk)
        return Reason(held_back.lesson, text) if held_back.text in text else plan_in_words(turn, plan, voice)
    return Reason(gain.lesson, _fitted(voice, [], building, gain.text, [*surprises, *sentences], risk, kept=2))


def sentences_of(text: str) -> list[str]:
    return re.split(r"(?<=\.) ", text)


def _first_gain(turn: Turn, plan: Plan, voice: Voice) -> Reason | None:
    return next(filter(None, (gain(turn, plan, voice) for gain in GAINS)), None)


def _risk(turn: Turn, plan: Plan, voice: Voice) -> list[str]:
    """Return the warning that an opponent can win after the plan, if one can."""
    way = None if plan.stop == "win" else threat(turn.view, plan.builds)
    if not (way and way.wins):
        return []
    if plan.stop != "end":
        return [voice.about("risk-open", way)]
    return [voice.about("risk-stays" if hands_over(turn.view, turn.view.builds) else "risk", way)]


def _fitted(
    voice: Voice, opening: list[str], steps: list[Step], gain: str, sentences: list[str], risk: list[str], kept: int = 1
) -> str:
    """Return it all as one text. The steps get less detail, and then sentences go, until that is short enough.

    The `opening` comes before the steps. The first `kept` of the sentences are the last to go.
    """

    def told(moves: str, rest: list[str]) -> str:
        first = say("plan-with-gain", steps=moves, gain=gain) if gain else f"{moves}."
        return " ".join([*opening, first, *rest])

    for rest in ([*sentences, *risk], [*sentences[:kept], *risk], [*sentences[:1], *risk], risk or sentences[:1], []):
        room = MOST_WORDS + 1 - words_in(told("…", rest))
        text = told(voice.steps(steps, room), rest)
        if words_in(text) <= MOST_WORDS:
            return text
    return _fitted(voice, [], steps, gain, sentences, risk) if opening else text


def about_discard(turn: Turn, before: Plan, step: Step, voice: Voice) -> Reason | None:
    """Say why that pile, or else why that card. `before` holds only the hand cards that may be named."""
    return next(filter(None, (reason(turn, before, step, voice) for reason in DISCARD_REASONS)), None)


def fitting_moves(turn: Turn) -> dict[Move, Step]:
    """Return a move for each number card that fits, and for a wild if it leads to the stock."""
    moves = [move for move in turn.view.legal_moves() if move.target and move.target.kind == "build"]
    steps = {move: steps_of(turn, (move,))[0] for move in moves}
    hand_cards_last = sorted(steps.items(), key=lambda pair: pair[1].source.kind != "hand")[::-1]
    first_of_each = {step.card: move for move, step in hand_cards_last if step.card != WILD}
    way = turn.way_on(turn.start)
    fitting = [*first_of_each.values(), *(way.moves[:1] if way else ())]
    return {move: steps[move] for move in fitting}


def declined_stock(turn: Turn, voice: Voice) -> Reason | None:
    """Name the exception for which the stock card waits, if there is a way to it."""
    ways = [plan for plan in turn.explore(MAX_PLANS) if plan.stop == "stock"] if turn.way_on(turn.start) else []
    if not ways:
        return None
    way = max(ways, key=wilds_left)
    stock = voice.stock(steps_of(turn, way.moves)[-1].card)
    danger = threat(turn.view, way.builds)
    if danger and danger.wins:
        return Reason("blocking", say("stock-waits", stock=stock, rival=voice.who(danger.seat)))
    wilds = wilds_left(turn.start) - wilds_left(way)
    if wilds and turn.supply_after(turn.start) < HAND_SIZE:
        return Reason("saving-wilds", say("too-costly", stock=stock, wilds=Count(wilds)))
    return None


def move_in_words(turn: Turn, move: Move, voice: Voice) -> str:
    """Say what a move does for its player, from face-up cards alone. There may be nothing to say."""
    steps = steps_of(turn, (move,))
    if not steps:
        return ""
    (step,) = steps
    if step.target.kind == "discard":
        reason = about_discard(turn, turn.start._replace(hand=()), step, voice)
        return reason.text if reason else ""
    if step.source.kind == "stock":
        return say("bot-stock")
    after = turn.after(move)
    height = after.builds[step.target.pile or 0]
    short, card = min(((steps_to(card, height), card) for card in turn.stocks_after(after)), default=(TOP, 0))
    if short == 0 and card != WILD:
        return say("bot-frees", stock=voice.stock(card))
    stopped = blocked(turn, after)
    if stopped:
        return voice.say("bot-blocks", stock=voice.threatened(stopped))
    if 0 < short <= SOON and short == wait_for(card, after):
        return say("bot-nears", pile=pile_name(step.target), cards=Count(short), stock=voice.stock(card))
    if step.source.kind == "hand":
        return say("bot-empties" if after.stop == "refill" else "bot-makes-room")
    under = after.piles[turn.pile_index(move)]
    return say("bot-uncovers", card=Named(under[0])) if under else say("bot-clears")
