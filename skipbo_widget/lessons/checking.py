"""What is worth telling an author about a lesson that loads."""

from __future__ import annotations

import re
from collections.abc import Iterator

from ..engine.annotations import Exercise, Prose
from ..engine.game import Game, Node
from ..engine.grammar import Named
from ..engine.reach import TooHardError
from ..engine.typed import quoted
from .goals import Progress, format_goal
from .solver import solve

_TASK_LINE = re.compile(r"^ *(?:goal|right|wrong):.*", re.MULTILINE)


def exercises(game: Game) -> Iterator[tuple[Node, Exercise]]:
    for node in (node for scene in game._scenes for node in scene.root.descendants()):
        yield from ((node, block) for block in node.blocks if isinstance(block, Exercise))


def warnings(game: Game) -> Iterator[tuple[int | None, str]]:
    """Each warning, with its line if that is known."""
    blocks = (block for scene in game._scenes for node in scene.root.descendants() for block in node.blocks)
    for block in blocks:
        if isinstance(block, Prose) and (stray := _TASK_LINE.search(block.markdown)):
            yield None, f"{quoted(stray[0])} is outside an exercise or question block, so learners see it as text."
    for node, exercise in exercises(game):
        position = node.state._position
        for move, _ in exercise.replies:
            card = move.source.card if move.source and move.source.kind == "hand" and not move.source.owner else None
            if card and card not in position.hands[position.turn]:
                yield exercise.line, f"There is a reply to {quoted(move)}, but the hand holds no {Named(card)}."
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
