"""Why a bot made its move."""

from __future__ import annotations

from ..bots.analysis import Analysis
from ..bots.planning import best_plan
from ..bots.turn import Turn
from ..engine.grammar import mid_sentence
from ..engine.moves import Move
from ..engine.view import View
from .facts import readable
from .reasons import move_in_words, plan_in_words
from .voice import Voice
from .wording import say


def reason_for(view: View, move: Move, reader: int | None, open_bot: str | None) -> str:
    """Say why a bot made its move. Its plan is told only for an `open_bot`: a bundled one whose hand is shown."""
    turn = Turn(view)
    voice = Voice(view, reader)
    plan = None
    if open_bot == "expert":
        plan = Analysis(view).best().plan
    elif open_bot == "planner":
        plan = best_plan(turn)
    if plan is None or plan.moves[0] is not move:
        return move_in_words(turn, move, voice)
    words = plan_in_words(turn, readable(plan), voice).text
    return say("bot-plan", plan=mid_sentence(words))
