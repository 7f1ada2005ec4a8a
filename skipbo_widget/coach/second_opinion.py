"""Where the coach clearly disagrees with the moves that a lesson calls right or wrong."""

from __future__ import annotations

from collections.abc import Iterator

from ..bots.analysis import Analysis
from ..engine.game import Game, tree_of
from ..engine.judge import judge
from ..engine.typed import quoted
from ..lessons.tasks import Exercise, tasks_at
from .faults import CLEAR_COST
from .tutor import Decision


def disagreements(game: Game) -> Iterator[tuple[int | None, str]]:
    """Each with its task's line. Only moves that can open the turn are weighed, and only against each other."""
    for node in tree_of(game).nodes():
        for task in tasks_at(node):
            if not (isinstance(task, Exercise) and task.goal.graded):
                continue
            analysis = Analysis(node.state.view())
            legal = [graded for graded in task.goal.graded if judge(node.position, graded.move)[0].legal]
            decisions = {graded: Decision(analysis, graded.move) for graded in legal}
            least = min((decision.cost for graded, decision in decisions.items() if graded.right), default=0)
            for (move, right, _), decision in decisions.items():
                if right and decision.advice and decision.cost >= CLEAR_COST:
                    yield task.line, f"{quoted(move)} is called right, but the coach warns: {decision.advice.text}"
                elif not right and (decision.cost == 0 or decision.cost <= least - CLEAR_COST):
                    yield (
                        task.line,
                        f"{quoted(move)} is called wrong, but the coach finds no move that is called right better.",
                    )
