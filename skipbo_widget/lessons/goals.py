"""Goals: their notation, their wording, and how a turn measures up to them."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from ..engine.cards import TOP, WILD
from ..engine.effects import apply
from ..engine.errors import NotationError
from ..engine.grammar import Count, Listed, Phrase
from ..engine.judge import canonical, judge
from ..engine.moves import Move
from ..engine.position import Position, Setup
from ..engine.reach import Run, way_in
from ..engine.typed import folded, quoted, suggestion
from ..engine.view import view_of
from .endings import Fact, Played, read_fact
from .words import say

AimKind = Literal["play stock", "empty hand", "complete a pile", "end turn", "win", "shut out"]


@dataclass(frozen=True)
class Aim:
    """Something to achieve. `times` counts stock cards, and `seat` is the player to shut out."""

    kind: AimKind
    times: int = 1
    seat: int | None = None


class Graded(NamedTuple):
    """A move that its author calls right or wrong."""

    move: Move
    right: bool
    reply: str = ""


@dataclass(frozen=True)
class Goal:
    """A wrong move loses it. If there are right moves, the aims must be met by way of one.

    With `facts`, one of the aims is to end the turn, and they must be true then.
    """

    aims: tuple[Aim, ...]
    keep_wilds: bool = False
    graded: tuple[Graded, ...] = ()
    facts: tuple[Fact, ...] = ()

    @property
    def judges_play(self) -> bool:
        """Whether it asks for good play, and not just for something to be done."""
        return bool(self.graded or self.facts)

    @property
    def needs_right_move(self) -> bool:
        return any(graded.right for graded in self.graded)

    def by_way_of(self, right: Graded) -> Goal:
        """With that as its only right move."""
        return replace(self, graded=tuple(graded for graded in self.graded if graded is right or not graded.right))

    def after(self, progress: Progress, move: Move) -> Progress:
        following = progress.after(move)
        graded = self.grading(progress.position, move) if self.graded else None
        decides = graded and (progress.graded is None or (progress.graded.right and not graded.right))
        return following._replace(graded=graded) if decides else following

    def grading(self, position: Position, move: Move) -> Graded | None:
        """The line that names a legal move, or else one that names the same move with a pile just like it."""
        legal = [graded for graded in self.graded if judge(position, graded.move)[0].legal]
        for likeness in (canonical, _effect):
            for graded in legal:
                if likeness(position, graded.move) == likeness(position, move):
                    return graded
        return None


def _effect(position: Position, move: Move) -> object:
    move = canonical(position, move)
    if move.source is None or move.target is None:
        return move
    piles = position.heights if move.target.kind == "build" else position.discards[position.turn]
    return move.source, move.target.kind, piles[move.target.pile or 0]


_SIMPLE_AIMS: dict[str, AimKind] = {
    "empty hand": "empty hand",
    "complete pile": "complete a pile",
    "end turn": "end turn",
    "win": "win",
    "win round": "win",
}
END_TURN = Aim("end turn")
_GOALS = (
    *("play stock", "empty hand", "complete a pile", "end turn", "win", "shut out NAME", "keep wilds"),
    *("leave NAME 4 short", "keep 4 5 free", "keep 4 5 in hand", "play 3 hand cards"),
    *("discard tidily", "discard a spare"),
)
_TIMES = {"": 1, "once": 1, "twice": 2} | {
    f"{word} times": number for number, word in enumerate(("two", "three", "four", "five"), 2)
}


def parse_goal(text: str, position: Position) -> Goal:
    aims: list[Aim] = []
    facts: list[Fact] = []
    keep_wilds, text = False, folded(text)
    # Names go first, since they may hold commas themselves.
    for seat, name in sorted(enumerate(position.setup.names), key=lambda player: -len(player[1])):
        text = re.sub(rf"shut[- ]out {re.escape(folded(name))}(?=\.?$| ?[,;]| and )", f"shut out \0{seat}", text)
        text = re.sub(rf"leave {re.escape(folded(name))}(?= [0-9]+ (?:cards? )?short)", f"leave \0{seat}", text)
    text = re.sub(r"\bkeep (?:(?:[0-9]+|w)(?:,? and |, ?| ))+(?:free|in hand)", _without_commas, text)
    for item in filter(None, map(str.strip, re.split(r"[,;]|\band\b", text.removesuffix(".")))):
        words = " ".join(word for word in item.split() if word not in ("a", "the", "your"))
        stock = re.fullmatch(r"play stock(?: cards?)? ?(.*)", words)
        if words in ("keep wilds", "keep wild"):
            keep_wilds = True
        elif words in _SIMPLE_AIMS:
            aims.append(Aim(_SIMPLE_AIMS[words]))
        elif stock and (stock[1] in _TIMES or re.fullmatch(r"[1-9][0-9]{0,2} times?", stock[1])):
            aims.append(Aim("play stock", times=_TIMES.get(stock[1]) or int(stock[1].split()[0])))
        elif fact := read_fact(words, position):
            facts.append(fact)
        elif shut_out := re.fullmatch(r"shut[- ]out (?:\0([0-5])|(.+))", item):
            seat = int(shut_out[1]) if shut_out[1] else position.setup.seat_of(shut_out[2])
            if seat in position.setup.side(position.turn):
                raise NotationError("Only an opponent of the player to move can be shut out. Name one.")
            aims.append(Aim("shut out", seat=seat))
        else:
            raise NotationError(f"{quoted(item)} is not a goal. {_advice(item, is_about_stock=bool(stock))}")
    if facts:
        aims.append(END_TURN)
    if not aims:
        raise NotationError("A goal needs something to achieve, such as “play stock” or “end turn”.")
    return Goal(tuple(dict.fromkeys(aims)), keep_wilds, facts=tuple(dict.fromkeys(facts)))


def _without_commas(cards: re.Match[str]) -> str:
    """In “keep 4, 5 and 6 free”, they do not divide goals."""
    return " ".join(re.sub(r",|\band\b", " ", cards[0]).split())


def _advice(goal: str, *, is_about_stock: bool) -> str:
    if re.search(r"\bturns\b|\b(?:next|one|1) turn", goal):
        return "An exercise lasts one turn. For a plan of several turns, set one exercise for each."
    if re.search("discard|best|good|right|correct", goal):
        return (
            "Write “discard tidily” or “discard a spare”. To grade a choice yourself, write “goal: end turn”, and "
            "lines such as “right: hand 7 to discard B | Why.”"
        )
    return "Write “play stock”, or “play stock 3 times”." if is_about_stock else suggestion(goal, _GOALS)


def format_goal(goal: Goal, setup: Setup) -> str:
    def written(aim: Aim) -> str:
        if aim.seat is not None:
            return f"shut out {setup.names[aim.seat]}"
        return aim.kind if aim.times == 1 else f"play stock {aim.times} times"

    aims = [written(aim) for aim in goal.aims if not (goal.facts and aim == END_TURN)]
    facts = [fact.written(setup) for fact in goal.facts]
    return ", ".join([*aims, *facts, *(["keep wilds"] if goal.keep_wilds else [])])


def describe_aim(aim: Aim, setup: Setup) -> Phrase:
    if aim.kind == "play stock":
        key = "aim-stocks" if aim.times > 1 else "aim-any-stock" if setup.rules.teams else "aim-stock"
        return say.phrase(key, count=Count(aim.times))
    return say.phrase(f"aim-{aim.kind}", name=setup.names[aim.seat or 0])


def describe_goal(goal: Goal, setup: Setup) -> str:
    if goal.facts:
        aims = [describe_aim(aim, setup) for aim in goal.aims if aim != END_TURN]
        orders = [say("goal", aims=each) for each in (*aims, *(fact.described(setup) for fact in goal.facts))]
        return " ".join([say("goal-one-turn-keeping-wilds" if goal.keep_wilds else "goal-one-turn"), *orders])
    builds = any(graded.move.target and graded.move.target.kind == "build" for graded in goal.graded)
    ending = say.phrase("aim-good-turn" if builds else "aim-good-discard")
    listed = Listed(ending if aim.kind == "end turn" and goal.graded else describe_aim(aim, setup) for aim in goal.aims)
    is_choice = goal.graded and all(aim.kind != "end turn" for aim in goal.aims)
    return say("goal-keeping-wilds" if goal.keep_wilds else "goal-best-way" if is_choice else "goal", aims=listed)


class Progress(NamedTuple):
    """Where a turn stands, and what it has done so far."""

    position: Position
    stock_cards: int = 0
    emptied_hand: bool = False
    completed_pile: bool = False
    ended: bool = False
    spent_wild: bool = False
    graded: Graded | None = None  # the first wrong move, or else the first right one
    hand_cards: int = 0
    ended_by: tuple[int, int | None] | None = None  # the seat, and the pile of its discard

    def after(self, move: Move) -> Progress:
        before = self.position
        _, card, owner = judge(before, move)
        position = apply(before, move, card, owner)
        source, target = move.source, move.target
        if source is None or target is None or target.kind != "build":
            return self._replace(position=position, ended=True, ended_by=(before.turn, target.pile if target else None))
        return Progress(
            position,
            self.stock_cards + (source.kind == "stock"),
            self.emptied_hand or (source.kind == "hand" and len(before.hands[owner]) == 1),
            self.completed_pile or before.heights[target.pile or 0] == TOP - 1,
            False,
            self.spent_wild or (card == WILD and source.kind != "stock"),
            self.graded,
            self.hand_cards + (source.kind == "hand"),
        )

    def against(self, fact: Fact) -> str:
        """Say what on the table goes against a fact. That is empty if nothing does."""
        seat, discard = self.ended_by or (self.position.turn, None)
        return fact.why_not(Played(self.position, seat, self.hand_cards, discard))

    @property
    def is_over(self) -> bool:
        return self.ended or self.position.result is not None

    def meets(self, aim: Aim) -> bool:
        match aim.kind:
            case "play stock":
                return self.stock_cards >= aim.times
            case "empty hand":
                return self.emptied_hand
            case "complete a pile":
                return self.completed_pile
            case "end turn":
                return self.ended
            case "win":
                return bool(self.position.result and self.position.result.winners)
            case "shut out":
                return self.ended and open_run(self.position, aim.seat or 0) is None

    def breaks(self, goal: Goal) -> bool:
        if self.graded:
            return not self.graded.right or (goal.keep_wilds and self.spent_wild)
        return (goal.keep_wilds and self.spent_wild) or (goal.needs_right_move and all(map(self.meets, goal.aims)))

    def solves(self, goal: Goal) -> bool:
        return not self.breaks(goal) and all(map(self.meets, goal.aims)) and not any(map(self.against, goal.facts))


def open_run(position: Position, seat: int) -> Run | None:
    """How that seat could play a stock card from the face-up cards within its reach."""
    return way_in(view_of(position, position.turn), seat, position.heights)
