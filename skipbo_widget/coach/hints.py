"""A hint, in three stages."""

from __future__ import annotations

from dataclasses import dataclass

from ..bots.turn import Plan, Turn
from ..engine.grammar import Named
from ..engine.moves import Move
from ..engine.view import View
from .facts import blocked, goal_of, pile_name, seat_of, steps_of, stock_reached
from .ranking import Ranking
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
    lesson: str | None = None

    def __str__(self) -> str:
        return self.text


def hint(view: View) -> Hint:
    """Return what the coach would play, and why.

    >>> from skipbo_widget import State
    >>> hint(State.parse("build: 2\\nYou stock: 5 +9\\nYou hand: 3 4 9 12 W\\nBen stock: 12 +9").view()).text
    'Play 3 and 4 on pile A: that frees your stock 5 and keeps your wild.'
    """
    ranking = Ranking(view)
    turn = ranking.turn
    plan = ranking.plan
    voice = ranking.voice
    lesson, text = ranking.told
    return Hint(plan.moves[0], plan.moves, _nudge(turn, plan, voice), _card(turn, plan, voice), text, lesson)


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
    fits = any(move.target and move.target.kind == "build" for move in turn.view.legal_moves())
    return say("nudge-hold" if fits else "nudge-discard")


def _card(turn: Turn, plan: Plan, voice: Voice) -> str:
    for card, source, target, _ in steps_of(turn, plan.moves[:1]):
        if source.kind == "stock":
            return say("card-stock", stock=voice.stock(card))
        if source.kind == "hand":
            return say("card-hand" if target.kind == "build" else "card-discard", card=Named(card))
        owner = voice.who(seat_of(turn.view, source))
        return say("card-pile", card=Named(card), owner=owner, pile=pile_name(source))
    return say("card-pass")
