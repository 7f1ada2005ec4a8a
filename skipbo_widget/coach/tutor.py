"""A warning before a clear mistake."""

from __future__ import annotations

from dataclasses import dataclass

from ..bots.turn import require_turn
from ..engine.errors import IllegalMoveError
from ..engine.explain import explain
from ..engine.judge import canonical, judge
from ..engine.moves import Move
from ..engine.position import Position
from ..engine.state import as_move
from ..engine.view import View, masked_position, view_of
from .ranking import Ranking


@dataclass(frozen=True)
class Advice:
    """What goes wrong with a move. `cost` is the lead that it is expected to lose, in stock cards."""

    text: str
    cost: float
    lesson: str

    def __str__(self) -> str:
        return self.text


def objection_to(position: Position, move: Move) -> str:
    """Say what the lessons hold against a legal move, however little it costs. There may be nothing."""
    objections = Ranking(view_of(position, position.turn)).choice(canonical(position, move)).objections
    return objections[0].text if objections else ""


def advise(view: View, move: Move | str) -> Advice | None:
    """Return a warning about a move if it is a clear mistake. Raises IllegalMoveError for an illegal one."""
    require_turn(view)
    position = masked_position(view)
    move = as_move(move)
    if not judge(position, move)[0].legal:
        raise IllegalMoveError(explain(position, move, view.seat))
    choice = Ranking(view).choice(canonical(position, move))
    fault = choice.fault
    return Advice(fault.text, choice.cost, fault.lesson) if fault and choice.is_mistake else None
