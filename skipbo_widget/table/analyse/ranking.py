"""The rows of Analyse: every choice in a position, best first."""

from __future__ import annotations

import re
from functools import lru_cache
from typing import NamedTuple

from ...coach.ranking import NEAR_TIE, Choice, Ranking
from ...engine.captions import Captions
from ...engine.grammar import in_tenths, with_real_names
from ...engine.language import cached_by_language
from ...engine.moves import Move
from ...engine.position import Position
from ...engine.state import State, position_of
from ...lessons.markdown import render
from ..board.coach import lesson_link
from ..board.places import Places
from ..protocol import Action, Ranked
from .words import say


class Chosen(NamedTuple):
    """A move that somebody made or would make. `printed` is Markdown."""

    move: Move
    tag: str
    printed: str
    is_played: bool = False


@cached_by_language(16)
def ranked_choices(state: State, chosen: tuple[Chosen, ...]) -> list[Ranked]:
    """Return one row for all the moves that end in the same cards. A chosen move has a row of its own."""
    rows = []
    seen = set()
    for choice in Ranking(state.view()).choices():
        plan = choice.plan
        cards_left = plan.stop, tuple(sorted(plan.builds)), plan.hand, tuple(sorted(plan.piles))
        choosers = [each for each in chosen if each.move is choice.move]
        if choosers or cards_left not in seen:
            rows.append(_row(position_of(state), choice, choosers))
        seen.add(cards_left)
    return rows


@lru_cache(1024)
def is_mistake(state: State, move: Move) -> bool:
    return Ranking(state.view()).choice(move).is_mistake


def _row(position: Position, choice: Choice, choosers: list[Chosen]) -> Ranked:
    places = Places(position, position.turn)
    label = Captions(position, position.turn).instruction(choice.move)
    try_it = Action(label=say("try"), command={"do": "pass"})
    for arrow in places.arrows([choice.move]):
        try_it["command"] = {"do": "play", **arrow}
    return Ranked(
        label=label,
        tags=[each.tag for each in choosers],
        printed="".join(dict.fromkeys(render(each.printed) for each in choosers)),
        cost=say("costs", cost=in_tenths(choice.cost)) if choice.cost >= NEAR_TIE else say(choice.verdict),
        verdict=choice.verdict,
        text=_reasons(choice.text.removeprefix(label).strip(), position),
        lesson=lesson_link(choice.lesson),
        # The coach's way on from somebody's mistake would read as their plan, or as advice.
        arrows=places.arrows([choice.move] if choosers and choice.is_mistake else choice.plan.moves),
        tryIt=None if any(each.is_played for each in choosers) else try_it,  # the step forward tries that one
    )


def _reasons(text: str, position: Position) -> str:
    """Leave out each sentence that calls the seat "You" by a name that the table does not show.

    The coach speaks to whoever is to move, so from another seat it has to make up a name for that one.
    """
    setup = position.setup
    if setup.you in (None, position.turn):
        return text
    made_up = with_real_names(setup, position.turn).names[setup.you]
    return " ".join(sentence for sentence in re.split(r"(?<=[.!?])\s+", text) if made_up not in sentence)
