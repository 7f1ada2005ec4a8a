"""Why not this card? One choice beside the coach's, with what follows from it."""

from __future__ import annotations

from typing import NamedTuple

from ..engine.grammar import mid_sentence
from ..engine.moves import Move
from ..engine.view import View
from .facts import steps_of, threat
from .principles import PRINCIPLES
from .ranking import Choice, Ranking
from .reasons import SHORT_PLAN
from .wording import say


class Comparison(NamedTuple):
    """`line` is the move and the way on from it; then the opponent's way in, if that is what is wrong with it."""

    move: Move
    text: str
    line: tuple[Move, ...]
    lesson: str | None


def compare(view: View, moves: list[Move]) -> Comparison:
    """Set the best of these legal moves beside the coach's."""
    ranking = Ranking(view)
    choice = min(map(ranking.choice, moves), key=Choice.order)
    sentences = [say(choice.verdict)]
    if choice.fault:
        sentences.append(choice.fault.text)
    if choice.verdict in ("a-little-worse", "clearly-worse"):
        instead = ranking.voice.steps(steps_of(ranking.turn, ranking.plan.moves), SHORT_PLAN)
        sentences.append(say("instead", plan=f"{mid_sentence(instead)}."))
    lesson = choice.fault.lesson if choice.fault else None
    way = threat(view, choice.plan.builds) if lesson and PRINCIPLES[lesson].shows_the_threat else None
    reply = way.moves(view) if way else []
    return Comparison(choice.move, " ".join(sentences), (*choice.plan.moves, *reply), lesson)
