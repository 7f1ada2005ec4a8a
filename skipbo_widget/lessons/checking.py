"""What is worth telling an author about a lesson that loads."""

from __future__ import annotations

from collections.abc import Iterator

from ..engine.annotations import Exercise
from ..engine.game import Game, Node
from ..engine.reach import TooHardError
from ..engine.typed import quoted
from .goals import Progress, format_goal
from .solver import solve


def exercises(game: Game) -> Iterator[tuple[Node, Exercise]]:
    for node in (node for scene in game._scenes for node in scene.root.descendants()):
        yield from ((node, block) for block in node.blocks if isinstance(block, Exercise))


def warnings(game: Game) -> Iterator[tuple[int | None, str]]:
    """Each warning with its line."""
    for node, exercise in exercises(game):
        position = node.state._position
        try:
            fair = solve(exercise.goal, Progress(position), visible_only=True).moves is not None
        except TooHardError:
            fair = False
        if not fair:
            yield (
                exercise.line,
                f"The goal {quoted(format_goal(exercise.goal, position.setup))} depends on a hidden card: one that "
                "the learner cannot see, under the stock or in the draw pile.",
            )
