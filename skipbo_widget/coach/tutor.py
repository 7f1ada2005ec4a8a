"""Recognise a clear mistake: the cards must show what goes wrong, and the expert must agree that it matters."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from ..bots.analysis import Analysis, Rated
from ..bots.counting import steps_to
from ..bots.turn import Plan, stock_tops, wilds_left
from ..engine.cards import PILE_NAMES, TOP, WILD
from ..engine.errors import IllegalMoveError
from ..engine.explain import explain
from ..engine.grammar import Named
from ..engine.judge import canonical, judge
from ..engine.moves import Move
from ..engine.state import as_move
from ..engine.view import View, masked_position
from .facts import goal_of, is_safe, next_rival, playable, steps_of, stock_reached, threat
from .voice import Voice
from .wording import say


@dataclass(frozen=True)
class Advice:
    """What goes wrong with a move. `cost` is the lead that it is expected to lose, in stock cards."""

    kind: str
    text: str
    cost: float

    def __str__(self) -> str:
        return self.text


def advise(view: View, move: Move | str) -> Advice | None:
    """A warning about a move, or None unless it is a clear mistake. Raises IllegalMoveError for an illegal one."""
    analysis, position, move = Analysis(view), masked_position(view), as_move(move)
    if not judge(position, move)[0].legal:
        raise IllegalMoveError(explain(position, move, view.seat))
    return Decision(analysis, canonical(position, move)).advice


class Decision:
    """One legal move, set against the best plan."""

    def __init__(self, analysis: Analysis, move: Move) -> None:
        self.analysis, self.turn, self.move = analysis, analysis.turn, move
        self.after = self.turn.after(move)
        self.continuations = analysis.ranked(self.after)
        self.played: Rated = self.continuations[0]
        self.best: Rated = max(analysis.best(), self.played, key=lambda rated: rated.value)
        missed_win = self.best.plan.stop == "win" != self.played.plan.stop
        self.cost = max(self.best.lead - self.played.lead, 1.0 if missed_win else 0.0)
        self._voice = Voice(self.turn.view, self.turn.view.seat)

    @cached_property
    def advice(self) -> Advice | None:
        # Each kind has the least cost, in stock cards, at which it is worth an interruption.
        kinds: list[tuple[str, float, Callable[[], str | None]]] = [
            ("missed-stock", 0.2, self._missed_stock),
            ("wasted-wild", 0.15, self._wasted_wild),
            ("feeds-rival", 0.1, self._feeds_rival),
            ("missed-refill", 0.2, self._missed_refill),
            ("buries", 0.12, self._buries),
        ]
        for kind, least, check in kinds:
            if self.cost >= least and (text := check()):
                return Advice(kind, text, self.cost)
        return None

    def remark(self) -> str:
        """The plainest way in which the move differs from the best plan, for a costly move that has no name."""
        turn, best = self.turn, self.best.plan
        steps = steps_of(turn, (self.move,))
        if self.after.stop == "end" and len(best.moves) > 1:
            return say("review-too-soon")
        for card, _, target, _ in steps:
            pile = target.pile or 0
            if target.kind == "discard":
                under = turn.start.piles[pile][:1]
                key = "review-covers" if under not in ((), (card,)) and card != WILD else "review-parts-with"
                return say(key, card=Named(card), under=Named(under[0]) if under else "")
            for stock in stock_tops(turn.view, next_rival(turn.view)):
                if steps_to(stock, self.after.builds[pile]) < min(steps_to(stock, top) for top in turn.start.builds):
                    return say("review-nearer", pile=PILE_NAMES[pile], stock=self._voice.rival_stock(stock))
        return say("review-hasty" if steps and len(best.moves) == 1 and best.stop == "end" else "review-other-plan")

    def _can_still(self, *stops: str) -> bool:
        return any(plan.stop in stops for _, plan in self.continuations)

    def _missed_stock(self) -> str | None:
        card = stock_reached(self.turn, self.best.plan)
        if card is None or any(stock_reached(self.turn, plan) is not None for _, plan in self.continuations):
            return None
        if self.after.stop == "refill":
            return None  # the new cards may well get there
        goal = goal_of(self.turn, self.turn.start)
        if self.after.stop == "end" and goal and goal.route.steps == 0:
            return say("missed-stock-fits", stock=self._voice.stock(goal.card), pile=PILE_NAMES[goal.pile])
        return say("missed-stock-ends" if self.after.stop == "end" else "missed-stock", stock=self._voice.stock(card))

    def _wasted_wild(self) -> str | None:
        turn, best, played = self.turn, self.best.plan, self.played.plan
        if wilds_left(self.after) == wilds_left(turn.start) or wilds_left(best) <= wilds_left(played):
            return None
        (step,) = steps_of(turn, (self.move,))
        if step.number in playable(turn.start):
            return say("wild-for-number", number=Named(step.number), pile=PILE_NAMES[step.target.pile or 0])
        if (card := stock_reached(turn, best)) is not None:
            return say("wild-not-needed", stock=self._voice.stock(card))
        goal = goal_of(turn, turn.start)
        if goal and not self._can_still("stock", "win", "refill"):
            return say("wild-for-nothing", stock=self._voice.stock(goal.card))
        return None

    def _feeds_rival(self) -> str | None:
        view, best = self.turn.view, self.best.plan
        run = threat(view, self.after.builds)
        if not run or self._can_still("stock", "win", "refill"):
            return None
        if self.after.stop == "end":
            can_stop = best.stop == "end" and is_safe(view, best)
            return self._voice.say("leaves-rival", **self._voice.way_in(run)) if can_stop else None
        if not is_safe(view, self.turn.start) or not all(threat(view, plan.builds) for _, plan in self.continuations):
            return None
        return self._voice.say("feeds-rival", **self._voice.way_in(run))

    def _missed_refill(self) -> str | None:
        if self.best.plan.stop != "refill" or self._can_still("stock", "win", "refill"):
            return None
        return say("missed-refill-ends" if self.after.stop == "end" else "missed-refill")

    def _buries(self) -> str | None:
        """Only if another discard here would cover nothing that is needed, and is clearly better."""
        if self.after.stop != "end" or not (text := self._burial(self.after)):
            return None
        harmless = [self.analysis.rated(plan) for plan in self.turn.endings(self.turn.start) if not self._burial(plan)]
        return text if any(value - self.played.value >= 0.1 for value, _ in harmless) else None

    def _burial(self, ending: Plan) -> str | None:
        target, goal = ending.moves[-1].target, goal_of(self.turn, self.turn.start)
        card, under, *_ = (*ending.piles[target.pile or 0], None) if target else (None, None)
        if card is None or under is None or card == WILD:
            return None
        if under == WILD:
            return say("buries-wild")
        if not goal or under not in goal.numbers or under in playable(ending):
            return None
        # A card that is played earlier on the same way comes off in time.
        if card in goal.numbers and (goal.card - card) % TOP > (goal.card - under) % TOP:
            return None
        return say("buries", under=under, stock=self._voice.stock(goal.card))
