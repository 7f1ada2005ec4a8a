"""The coach's one opinion of a position. Hints, the tutor, Why not, reviews, puzzles and checks all read it."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from ..bots.analysis import LOSS, WIN, Analysis, Rated
from ..bots.turn import Plan
from ..engine.cards import Card
from ..engine.effects import apply
from ..engine.grammar import mid_sentence
from ..engine.judge import judge
from ..engine.moves import Move
from ..engine.view import View, masked_position, view_of
from .facts import built, cards_of, hands_over, readable
from .faults import Fault, Lines
from .principle import FaultFinder, Reason
from .principles import BLUNDERS, BUILDING_FAULTS, DISCARDING_FAULTS, PRINCIPLES
from .reasons import DISCARD_WORDS, MOST_WORDS, declined_stock, fitting_moves, plan_in_words, sentences_of
from .taught import as_taught, by_the_lessons
from .voice import Voice, words_in
from .wording import say

# In stock cards. A plain fault is a mistake as soon as it is no near tie. A fine point must cost clearly more.
NEAR_TIE = 0.15
CLEAR_COST = 0.35
Verdict = Literal["best", "about-as-good", "a-little-worse", "clearly-worse"]


@dataclass(frozen=True)
class Option:
    """A legal move and the best way on from it. `cost` is the lead that it gives away, in stock cards."""

    move: Move
    plan: tuple[Move, ...]
    cost: float
    lesson: str | None
    text: str

    def __str__(self) -> str:
        return self.text


def analyse(view: View) -> list[Option]:
    """Return an option for each legal move, the coach's own first, and then by cost."""
    choices = Ranking(view).choices()
    return [Option(choice.move, choice.plan.moves, choice.cost, choice.lesson, choice.text) for choice in choices]


class Ranking:
    """`top` is the most valuable plan that follows the lessons, and `best` the coach's: a near-equal, finer one."""

    def __init__(self, view: View) -> None:
        self.analysis = Analysis(view)
        self.turn = self.analysis.turn
        self.voice = Voice(view, view.seat)
        ranked = by_the_lessons(self.analysis, self.analysis.ranked())
        self.top = ranked[0]
        self.best = as_taught(self.turn, ranked)
        self._choices: dict[Move, Choice] = {}

    def choice(self, move: Move) -> Choice:
        """Return the choice for a move, which must be spelled as `legal_moves` spells it."""
        if move not in self._choices:
            self._choices[move] = Choice(self, move)
        return self._choices[move]

    def choices(self) -> list[Choice]:
        return sorted(map(self.choice, self.turn.view.legal_moves()), key=Choice.order)

    @cached_property
    def plan(self) -> Plan:
        """The best plan as it is told. Where the tutor would stop it later on, it takes the tutor's way from there."""
        turn = self.turn
        plan = readable(self.best.plan)
        if plan.stop == "win" or len(plan.moves) == 1:
            return plan
        position = masked_position(turn.view)
        move, *rest = plan.moves
        done = turn.after(move)
        while done.stop == "open":
            _, card, owner = judge(position, move)
            position = apply(position, move, card, owner)
            later = Ranking(view_of(position, turn.view.seat))
            if later.choice(rest[0]).is_mistake:
                rest = list(readable(later.best.plan).moves)
            move, *rest = rest
            done = turn.after(move, done)
        return done

    @cached_property
    def told(self) -> Reason:
        """What to do, and the one reason."""
        return plan_in_words(self.turn, self.plan, self.voice, self._temptation())

    def _temptation(self) -> Reason | None:
        """Say why the stock card is passed up, or why a card that still fits at the end of the plan is kept."""
        if self.plan.stop != "end":
            return None
        if reason := declined_stock(self.turn, self.voice):
            return reason
        if len(self.plan.moves) == 1:
            return self._held_back([])
        position = masked_position(self.turn.view)
        for move in self.plan.moves[:-1]:
            position = apply(position, move, *judge(position, move)[1:])
        later = Ranking(view_of(position, self.turn.view.seat))
        played = [step.card for step in built(self.turn, self.plan)]
        return later._held_back(played) if len(later.best.plan.moves) == 1 else None

    def _held_back(self, played: list[Card]) -> Reason | None:
        """Say why a card that fits is kept. One of a number that the plan has `played` would only confuse."""
        moves = {move: step for move, step in fitting_moves(self.turn).items() if step.card not in played}
        for choice in sorted(map(self.choice, moves), key=Choice.order, reverse=True):
            fault = next((fault for fault in choice.objections if fault.is_about_the_move), None)
            if fault is None:
                continue
            card = self.voice.card_of(moves[choice.move])
            why = mid_sentence(sentences_of(fault.text)[0])
            text = say("hold-back" if fault is choice.fault else "rather-not", card=card, why=why)
            is_too_long = words_in(text) > MOST_WORDS - DISCARD_WORDS
            if is_too_long and hands_over(self.turn.view, choice.after.builds):
                text = say("hold-back-from-winner", card=card)
            elif is_too_long and PRINCIPLES[fault.lesson].is_about_the_opponent:
                text = say("hold-back-from-rival" if fault is choice.fault else "rather-not-for-rival", card=card)
            return Reason(fault.lesson, text)
        return None


class Choice:
    """One legal move, set against the coach's plan."""

    def __init__(self, ranking: Ranking, move: Move) -> None:
        self.ranking = ranking
        self.move = move
        self.after = ranking.turn.after(move)
        self.is_best = move is ranking.best.plan.moves[0]

    def order(self) -> tuple[bool, float, float]:
        """Return a key that sorts the coach's own move first, and the others by their cost."""
        return not self.is_best, self.cost, -self.played.value

    @cached_property
    def _ways_on(self) -> list[Rated]:
        analysis = self.ranking.analysis
        if self.after.stop == "end":
            return [analysis.rated(self.after)]
        ways = [*analysis.ranked(self.after), *map(analysis.rated, self._reordered())]
        return sorted(ways, key=lambda way: -way.value)

    def _reordered(self) -> list[Plan]:
        """Return the coach's plan with this move first, if that works. The search stops at a stock card that fits."""
        turn = self.ranking.turn
        best = self.ranking.best.plan
        if self.move not in best.moves[1:]:
            return []
        rest = list(best.moves)
        plan = self.after
        state = turn.view.sample(0).play(self.move)
        rest.remove(self.move)
        for move in rest:
            if plan.stop != "open" or move not in state.legal_moves():
                return []
            plan = turn.after(move, plan)
            state = state.play(move)
        return [plan] if cards_of(plan) == cards_of(best) else []

    @cached_property
    def played(self) -> Rated:
        """The way on by which the move is rated."""
        return self.ranking.top if self.is_best else self._ways_on[0]

    @cached_property
    def plan(self) -> Plan:
        ranking = self.ranking
        if self.is_best:
            return ranking.plan
        return readable(as_taught(ranking.turn, by_the_lessons(ranking.analysis, self._ways_on)).plan)

    @cached_property
    def cost(self) -> float:
        """The lead that the move gives away, in stock cards."""
        top = self.ranking.top
        best = self.ranking.best
        if self.is_best or self.move is top.plan.moves[0]:
            return 0.0
        is_reordered = cards_of(self.plan) == cards_of(best.plan)
        lost = 0.0 if is_reordered else top.lead - self.played.lead
        if self.played.value < WIN <= top.value or self.played.value <= LOSS < top.value:
            return max(1.0, lost)
        # The expert's values may be too close to show a plain blunder. It is no near tie, unless `top` has it too.
        if lost < NEAR_TIE and self._blunder and self._blunder.is_plain:
            experts = self.ranking.choice(top.plan.moves[0])._blunder
            if not (experts and experts.lesson == self._blunder.lesson):
                lost = NEAR_TIE
        return max(0.0, lost)

    @cached_property
    def _blunder(self) -> Fault | None:
        """The gravest fault that turns on what is certain. A move that still wins has none."""
        if self.is_best or self.plan.stop == "win":
            return None
        return next(self._faults(BLUNDERS), None)

    def _faults(self, finders: list[FaultFinder]) -> Iterator[Fault]:
        for finder in finders:
            yield from finder(self._lines)

    @cached_property
    def _lines(self) -> Lines:
        ranking = self.ranking
        ways_on = [plan for _, plan in self._ways_on]
        return Lines(ranking.turn, ranking.voice, self.after, self.plan, ways_on, ranking.best.plan)

    @cached_property
    def fault(self) -> Fault | None:
        """The principle on which the two lines differ most. A near tie has none."""
        if self.cost < NEAR_TIE:
            return None
        if self._blunder:
            return self._blunder
        # Ending the turn may be wrong in itself, or for the discard that was chosen.
        for_the_discard = self._cost_of_the_discard()
        shares = [(self.cost - for_the_discard, BUILDING_FAULTS), (for_the_discard, DISCARDING_FAULTS)]
        for share, finders in sorted(shares, key=lambda pair: -pair[0]):
            faults = list(self._faults(finders)) if share >= self.cost / 3 else []
            if faults:
                return max(faults, key=lambda fault: fault.weight)
        return None

    @cached_property
    def objections(self) -> list[Fault]:
        """All that the lessons hold against the move, however little it costs, with the weightiest first."""
        if self.is_best:
            return []
        faults = sorted(self._faults([*BUILDING_FAULTS, *DISCARDING_FAULTS]), key=lambda fault: -fault.weight)
        return [*filter(None, [self.fault, self._blunder]), *faults]

    def _cost_of_the_discard(self) -> float:
        """Return how much worse the move is than the best one that also ends the turn at once."""
        if self.after.stop != "end":
            return 0.0
        turn = self.ranking.turn
        return max(self.ranking.analysis.rated(plan).value for plan in turn.endings(turn.start)) - self.played.value

    @property
    def is_mistake(self) -> bool:
        """The cards must show what goes wrong, and it must matter."""
        return self.fault is not None and (self.fault.is_plain or self.cost >= CLEAR_COST)

    @property
    def verdict(self) -> Verdict:
        if self.is_best:
            return "best"
        if self.cost < NEAR_TIE:
            return "about-as-good"
        return "clearly-worse" if self.is_mistake else "a-little-worse"

    @property
    def lesson(self) -> str | None:
        if self.is_best:
            return self.ranking.told.lesson
        return self.fault.lesson if self.fault else None

    @property
    def text(self) -> str:
        if self.is_best:
            return self.ranking.told.text
        if self.fault:
            return self.fault.text
        return say("about-as-good" if self.cost < NEAR_TIE else "no-reason")
