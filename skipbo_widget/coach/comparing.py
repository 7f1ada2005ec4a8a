"""Why not this card? One choice beside the coach's, with what follows from it."""

from __future__ import annotations

from typing import NamedTuple

from ..bots.analysis import Analysis
from ..engine.grammar import mid_sentence
from ..engine.moves import Move
from ..engine.view import View
from .facts import steps_of, threat
from .faults import CLEAR_COST
from .hints import readable
from .tutor import ABOUT_AS_GOOD, Decision
from .voice import Voice
from .wording import say


class Comparison(NamedTuple):
    """`line` is the move, the best way on from it, and then any way that it leaves an opponent."""

    move: Move
    text: str
    line: tuple[Move, ...]


def compare(view: View, moves: list[Move]) -> Comparison:
    """Of these legal moves, the best."""
    analysis = Analysis(view)
    choice = max((Decision(analysis, move) for move in moves), key=lambda choice: choice.played.value)
    played, better = readable(choice.played.plan), readable(choice.best.plan)
    if choice.move is analysis.best().plan.moves[0]:
        sentences = [say("same-choice")]
    elif choice.cost < ABOUT_AS_GOOD and not choice.advice:
        sentences = [say("about-as-good")]
    else:
        instead = Voice(view, view.seat).steps(steps_of(choice.turn, better.moves))
        sentences = [say("clearly-worse" if choice.advice or choice.cost >= CLEAR_COST else "a-little-worse")]
        if choice.faults:
            sentences.append(choice.remark())
        sentences.append(say("review-better", plan=f"{mid_sentence(instead)}."))
    way = threat(view, played.builds) if played.stop != "win" else None
    return Comparison(choice.move, " ".join(sentences), (*played.moves, *(way.moves(view) if way else ())))
