"""Goals: their notation, their wording, and how a turn measures up to them."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import Literal, NamedTuple

from ..engine.cards import TOP, WILD
from ..engine.effects import apply
from ..engine.errors import NotationError
from ..engine.grammar import Count, sentence_case
from ..engine.judge import judge
from ..engine.moves import Move
from ..engine.position import Position, Setup
from ..engine.reach import Run, run_up_to
from ..engine.typed import folded, listed, quoted, suggestion

AimKind = Literal["play stock", "empty hand", "complete a pile", "end turn", "win", "shut out"]


@dataclass(frozen=True)
class Aim:
    """Something to achieve. `times` counts stock cards, and `seat` is the player to shut out."""

    kind: AimKind
    times: int = 1
    seat: int | None = None


@dataclass(frozen=True)
class Goal:
    aims: tuple[Aim, ...]
    keep_wilds: bool = False


_SIMPLE_AIMS: dict[str, AimKind] = {
    "empty hand": "empty hand",
    "complete pile": "complete a pile",
    "end turn": "end turn",
    "win": "win",
    "win round": "win",
}
_GOALS = ("play stock", "empty hand", "complete a pile", "end turn", "win", "shut out NAME", "keep wilds")
_TIMES = {"": 1, "once": 1, "twice": 2} | {f"{Count(number)} times": number for number in range(2, 6)}


def parse_goal(text: str, position: Position) -> Goal:
    aims: list[Aim] = []
    keep_wilds, text = False, folded(text)
    # Names go first, since they may hold commas themselves.
    for seat, name in sorted(enumerate(position.setup.names), key=lambda player: -len(player[1])):
        text = re.sub(rf"shut[- ]out {re.escape(folded(name))}(?=\.?$| ?[,;]| and )", f"shut out \0{seat}", text)
    for item in filter(None, map(str.strip, re.split(r"[,;]|\band\b", text.removesuffix(".")))):
        words = " ".join(word for word in item.split() if word not in ("a", "the", "your"))
        stock = re.fullmatch(r"play stock(?: cards?)? ?(.*)", words)
        if words in ("keep wilds", "keep wild"):
            keep_wilds = True
        elif words in _SIMPLE_AIMS:
            aims.append(Aim(_SIMPLE_AIMS[words]))
        elif stock and (stock[1] in _TIMES or re.fullmatch(r"[1-9][0-9]{0,2} times?", stock[1])):
            aims.append(Aim("play stock", times=_TIMES.get(stock[1]) or int(stock[1].split()[0])))
        elif shut_out := re.fullmatch(r"shut[- ]out (?:\0([0-5])|(.+))", item):
            seat = int(shut_out[1]) if shut_out[1] else position.setup.seat_of(shut_out[2])
            if seat in position.setup.side(position.turn):
                raise NotationError("Only an opponent of the player to move can be shut out. Name one.")
            aims.append(Aim("shut out", seat=seat))
        else:
            advice = "Write “play stock 3 times”." if stock else suggestion(item, _GOALS)
            raise NotationError(f"{quoted(item)} is not a goal. {advice}")
    if not aims:
        raise NotationError("A goal needs something to achieve, such as “play stock” or “end turn”.")
    return Goal(tuple(dict.fromkeys(aims)), keep_wilds)


def format_goal(goal: Goal, setup: Setup) -> str:
    def written(aim: Aim) -> str:
        if aim.seat is not None:
            return f"shut out {setup.names[aim.seat]}"
        return aim.kind if aim.times == 1 else f"play stock {aim.times} times"

    return ", ".join([*map(written, goal.aims), *["keep wilds"] * goal.keep_wilds])


def describe_aim(aim: Aim, setup: Setup) -> str:
    if aim.seat is not None:
        return f"end your turn with {setup.names[aim.seat]}'s stock card out of reach"
    stock = "a stock card" if setup.rules.teams else "your stock card"
    return {
        "play stock": f"play {stock if aim.times == 1 else format(Count(aim.times), 'stock card')}",
        "empty hand": "play your whole hand on the building piles",
        "complete a pile": "complete a building pile",
        "end turn": "end your turn",
        "win": "win the round",
    }[aim.kind]


def describe_goal(goal: Goal, setup: Setup) -> str:
    aims = sentence_case(listed(describe_aim(aim, setup) for aim in goal.aims))
    return f"{aims}, without spending a wild." if goal.keep_wilds else f"{aims}."


class Progress(NamedTuple):
    """Where a turn stands, and what it has done so far."""

    position: Position
    stock_cards: int = 0
    emptied_hand: bool = False
    completed_pile: bool = False
    ended: bool = False
    spent_wild: bool = False

    def after(self, move: Move) -> Progress:
        before = self.position
        _, card, owner = judge(before, move)
        position = apply(before, move, card, owner)
        source, target = move.source, move.target
        if source is None or target is None or target.kind != "build":
            return self._replace(position=position, ended=True)
        return Progress(
            position,
            self.stock_cards + (source.kind == "stock"),
            self.emptied_hand or (source.kind == "hand" and len(before.hands[owner]) == 1),
            self.completed_pile or before.heights[target.pile or 0] == TOP - 1,
            False,
            self.spent_wild or (card == WILD and source.kind != "stock"),
        )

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
        return goal.keep_wilds and self.spent_wild

    def solves(self, goal: Goal) -> bool:
        return not self.breaks(goal) and all(map(self.meets, goal.aims))


def open_run(position: Position, seat: int) -> Run | None:
    """How that seat could play its stock card from its own face-up cards."""
    stock = position.stocks[seat]
    return run_up_to(stock[0], position.heights, position.discards[seat]) if stock else None
