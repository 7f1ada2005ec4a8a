"""A hint, in three stages."""

from __future__ import annotations

from dataclasses import dataclass

from ..bots.analysis import Analysis, Rated
from ..bots.turn import Plan, Turn, wilds_left
from ..engine.cards import PILE_NAMES, WILD
from ..engine.grammar import Count, Named
from ..engine.moves import Move
from ..engine.view import View
from .facts import (
    blocked,
    goal_of,
    in_reading_order,
    is_safe,
    playable,
    seat_of,
    steps_of,
    stock_reached,
    threat,
)
from .reasons import before_ending, fitting, held_back, plan_in_words
from .tutor import ABOUT_AS_GOOD, Decision
from .voice import Voice
from .wording import say


@dataclass(frozen=True)
class Hint:
    """`nudge`, `card` and `text` give away more and more. `plan` runs up to the next new card, or to the win."""

    move: Move
    plan: tuple[Move, ...]
    nudge: str
    card: str
    text: str

    def __str__(self) -> str:
        return self.text


def hint(view: View) -> Hint:
    """What the expert would play, and why.

    >>> from skipbo_widget import State
    >>> hint(State.parse("build: 2\\nYou stock: 5 +9\\nYou hand: 3 4 9 12 W\\nBen stock: 12 +9").view()).text
    'Play 3 and 4 on pile A: that frees your stock 5 and keeps your wild.'
    """
    analysis = Analysis(view)
    turn, ranked, voice = analysis.turn, analysis.ranked(), Voice(view, view.seat)
    plan = readable(ranked[0].plan)
    sentences = [plan_in_words(turn, plan, voice)]
    if plan.stop == "end":
        sentences += _declined_stock(turn, ranked, voice) or _left_unplayed(analysis, plan, voice)
    sentences += _risk(turn, ranked, voice)
    return Hint(plan.moves[0], plan.moves, _nudge(turn, plan, voice), _card(turn, plan, voice), " ".join(sentences))


def readable(plan: Plan) -> Plan:
    """A win keeps its order, in which no refill takes away a card that it needs."""
    return plan if plan.stop == "win" else plan._replace(moves=in_reading_order(plan.moves))


def _risk(turn: Turn, ranked: list[Rated], voice: Voice) -> list[str]:
    view, plan = turn.view, ranked[0].plan
    way = threat(view, plan.builds)
    if way is None or plan.stop == "win":
        return []
    if plan.stop != "end":
        before = threat(view, turn.start.builds)
        if before and before.wins == way.wins:
            return [voice.about("risk-stays", way)] if way.wins else []
        return [voice.about("risk-open", way)]
    avoidable = any(is_safe(view, other.builds) for _, other in ranked)
    return [voice.about("risk-taken" if avoidable else "risk-forced", way)]


def _left_unplayed(analysis: Analysis, plan: Plan, voice: Voice) -> list[str]:
    """About a card that fits and stays, unless the plan has given the reason already."""
    turn = analysis.turn
    before = before_ending(turn, plan)
    for number, pile in fitting(before)[:1] if not held_back(turn, before, voice) else ():
        played = Decision(analysis, turn.build_move(before, number, pile), before)
        card, name = voice.card_in(before, number), PILE_NAMES[pile]
        if played.cost < ABOUT_AS_GOOD:
            return [say("could-play", card=card, pile=name)]
        return [say("would-not-play", card=card, pile=name), played.remark()]
    return []


def _declined_stock(turn: Turn, ranked: list[Rated], voice: Voice) -> list[str]:
    plan = max((plan for _, plan in ranked if plan.stop == "stock"), key=wilds_left, default=None)
    if plan is None:
        return []
    stock, wilds = voice.stock(stock_reached(turn, plan) or 0), wilds_left(turn.start) - wilds_left(plan)
    if is_safe(turn.view, ranked[0].plan.builds) and (way := threat(turn.view, plan.builds)):
        return [voice.about("too-risky", way, stock=stock)]
    return [say("too-costly", stock=stock, wilds=Count(wilds))] if wilds else []


def _nudge(turn: Turn, plan: Plan, voice: Voice) -> str:
    if plan.stop == "win":
        return say("nudge-win")
    if (stock := stock_reached(turn, plan)) is not None:
        goal = goal_of(turn, turn.start)
        return say("nudge-fits" if goal and goal.route.steps == 0 else "nudge-stock", stock=voice.stock(stock))
    if plan.stop == "refill":
        return say("nudge-refill")
    if stopped := blocked(turn, plan):
        return say("nudge-block", stock=voice.threatened(stopped))
    if len(plan.moves) > 1:
        return say("nudge-build")
    if not turn.start.hand:
        return say("nudge-pass")
    return say("nudge-hold" if fitting(turn.start) or WILD in playable(turn.start) else "nudge-discard")


def _card(turn: Turn, plan: Plan, voice: Voice) -> str:
    for card, source, target, _ in steps_of(turn, plan.moves[:1]):
        if source.kind == "stock":
            return say("card-stock", stock=voice.stock(card))
        if source.kind == "hand":
            return say("card-hand" if target.kind == "build" else "card-discard", card=Named(card))
        owner = voice.who(seat_of(turn.view, source))
        return say("card-pile", card=Named(card), owner=owner, pile=PILE_NAMES[source.pile or 0])
    return say("card-pass")
