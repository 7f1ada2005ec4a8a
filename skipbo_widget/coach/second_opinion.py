"""Where the coach clearly disagrees with the moves that a lesson calls right or wrong."""

from __future__ import annotations

from collections.abc import Iterator

from ..engine.game import Game, tree_of
from ..engine.judge import canonical, judge
from ..engine.typed import quoted
from ..lessons.tasks import Exercise, tasks_at
from .ranking import CLEAR_COST, Ranking


def disagreements(game: Game) -> Iterator[tuple[int | None, str]]:
    """Each with its task's line. Only moves that can open the turn are weighed, and only against each other."""
    for node in tree_of(game).nodes():
        for task in tasks_at(node):
            if not (isinstance(task, Exercise) and task.goal.graded):
                continue
            ranking, position = Ranking(node.state.view()), node.position
            legal = [graded for graded in task.goal.graded if judge(position, graded.move)[0].legal]
            choices = {graded: ranking.choice(canonical(position, graded.move)) for graded in legal}
            least = min((choice.cost for graded, choice in choices.items() if graded.right), default=0)
            for (move, right, _), choice in choices.items():
                if right and choice.is_mistake and choice.cost >= CLEAR_COST:
                    yield task.line, f"{quoted(move)} is called right, but the coach warns: {choice.text}"
                elif not right and (choice.is_best or choice.cost <= least - CLEAR_COST):
                    yield (
                        task.line,
                        f"{quoted(move)} is called wrong, but the coach finds no move that is called right better.",
                    )
