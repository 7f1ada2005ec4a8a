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
    blocked_run,
    goal_of,
    in_reading_order,
    is_safe,
    playable,
    seat_of,
    steps_of,
    stock_reached,
    threat,
)
from .reasons import fitting, plan_in_words
from .voice import Voice
from .wording import say

CLOSE = 0.03  # in stock cards


@dataclass(frozen=True)
class Hint:
    """`nudge`, `card` and `text` give away more and more. `plan` runs up to the next card that cannot be seen."""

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
    >>> hint(State.parse("build: 2\\nYou stock: 5 +9\\nYou hand: 3 4 9 12 W").view()).text
    'Play 3 and 4 on pile A: that frees your stock 5 and keeps your wild.'
    """
    analysis = Analysis(view)
    turn, ranked, voice = analysis.turn, analysis.ranked(), Voice(view, view.seat)
    plan = readable(ranked[0].plan)
    sentences = [plan_in_words(turn, plan, voice)]
    if plan.stop == "end":
        sentences += _declined_stock(turn, ranked, voice) or [say("close")] * _is_close(ranked)
    return Hint(plan.moves[0], plan.moves, _nudge(turn, plan, voice), _card(turn, plan, voice), " ".join(sentences))


def readable(plan: Plan) -> Plan:
    return plan._replace(moves=in_reading_order(plan.moves))


def _is_close(ranked: list[Rated]) -> bool:
    """Whether playing other cards, not merely discarding another, is nearly as good."""
    best = ranked[0]
    return any(plan.builds != best.plan.builds and best.value - value < CLOSE for value, plan in ranked)


def _declined_stock(turn: Turn, ranked: list[Rated], voice: Voice) -> list[str]:
    plan = max((plan for _, plan in ranked if plan.stop == "stock"), key=wilds_left, default=None)
    if plan is None:
        return []
    stock, wilds = voice.stock(stock_reached(turn, plan) or 0), wilds_left(turn.start) - wilds_left(plan)
    if is_safe(turn.view, ranked[0].plan) and (run := threat(turn.view, plan.builds)):
        return [voice.say("too-risky", stock=stock, **voice.way_in(run))]
    return [say("too-costly", stock=stock, wilds=Count(wilds), them="it" if wilds == 1 else "them")] * bool(wilds)


def _nudge(turn: Turn, plan: Plan, voice: Voice) -> str:
    if plan.stop == "win":
        return say("nudge-win")
    if (stock := stock_reached(turn, plan)) is not None:
        goal = goal_of(turn, turn.start)
        return say("nudge-fits" if goal and goal.route.steps == 0 else "nudge-stock", stock=voice.stock(stock))
    if plan.stop == "refill":
        return say("nudge-refill")
    if run := blocked_run(turn, plan):
        return say("nudge-block", stock=voice.rival_stock(run[-1][0]))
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
        owner = format(voice.who(seat_of(turn.view, source)), "'s")
        return say("card-pile", card=Named(card), owner=owner, pile=PILE_NAMES[source.pile or 0])
    return say("card-pass")
