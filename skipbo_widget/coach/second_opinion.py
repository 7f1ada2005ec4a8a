"""Where the coach clearly disagrees with what a lesson's exercises accept or refuse."""

from __future__ import annotations

from collections.abc import Iterator

from ..engine.annotations import Block
from ..engine.game import Game, Node, tree_of
from ..engine.judge import canonical, judge
from ..engine.language import cached_by_language
from ..engine.moves import Move
from ..engine.state import State, position_of
from ..engine.typed import quoted
from ..lessons.complaints import complain
from ..lessons.tasks import Exercise
from .auditing import against_the_lesson, unfair
from .ranking import CLEAR_COST, Ranking


def disagreements(game: Game) -> Iterator[tuple[int | None, str]]:
    """Yield each disagreement, with the line of its task."""
    nodes = tree_of(game).nodes()
    exercises = [(node, block) for node in nodes for block in node.blocks if isinstance(block, Exercise)]
    marked = [(node.position, each.move) for node, task in exercises for each in task.goal.graded if not each.right]
    for node, exercise in exercises:
        warnings = [*disagreements_with(exercise, node), *against_the_lesson(exercise.goal, node.position, marked)]
        if exercise.goal.judges_play:
            warnings += unfair(exercise.goal, node.position)
        yield from ((exercise.line, warning) for warning in warnings)


def disagreements_with(block: Block, node: Node) -> list[str]:
    graded = block.goal.graded if isinstance(block, Exercise) else ()
    return _weighed(node.state, tuple((move, right) for move, right, _ in graded)) if graded else []


@cached_by_language(256)
def _weighed(state: State, calls: tuple[tuple[Move, bool], ...]) -> list[str]:
    """Return the disagreements with those calls. Only moves that open the turn are weighed, against each other."""
    ranking = Ranking(state.view())
    position = position_of(state)
    legal = [(move, right) for move, right in calls if judge(position, move)[0].legal]
    choices = [(move, right, ranking.choice(canonical(position, move))) for move, right in legal]
    least = min((choice.cost for _, right, choice in choices if right), default=0)
    found = []
    for move, right, choice in choices:
        if right and choice.is_mistake and choice.cost >= CLEAR_COST:
            found.append(complain("coach-warns", move=quoted(move), reason=choice.text))
        elif not right and (choice.is_best or choice.cost <= least - CLEAR_COST):
            found.append(complain("coach-approves", move=quoted(move)))
    return found
