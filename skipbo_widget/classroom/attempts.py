"""What a learner did at one task, in words and as a game to step through."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from ..engine.annotations import Prose, References
from ..engine.captions import Captions
from ..engine.game import Game, Node, Scene, Tree
from ..engine.grammar import Count
from ..engine.moves import Move
from ..engine.typed import as_markdown
from ..lessons.goals import describe_goal
from ..lessons.identity import read_logged_move
from ..lessons.screens import Posed
from ..lessons.tasks import Asked, Exercise, Given
from ..work.results import Result


class Slip(NamedTuple):
    """A wrong answer, a refused move, or the move that lost an exercise."""

    words: str
    move: Move | None = None


def _moves(posed: Posed, given: Given) -> tuple[Move, ...]:
    return tuple(filter(None, (read_logged_move(text, posed.node.position.setup) for text in given)))


def slips(posed: Posed, result: Result) -> Iterator[Slip]:
    task, start = posed.task, posed.node.position
    for given, judged in result.tries:
        if judged.outcome not in ("lost", "refused"):
            continue
        if not isinstance(task, Exercise):
            yield Slip(judged.words)
            continue
        *earlier, move = _moves(posed, given)
        if (before := task.grade(start, tuple(earlier))).outcome == "open":
            captions = Captions(before.progress.position, start.turn)
            yield Slip(captions.instruction(move) if judged.outcome == "lost" else f"{captions.possible(move)}.", move)


def as_game(learner: str, posed: Posed, result: Result, references: References) -> Game:
    """The first try is the main line, and each later one a variation."""
    task, root = posed.task, Node(posed.node.state)
    texts = [task.prompt if isinstance(task, Asked) else ""]
    if isinstance(task, Exercise):
        texts = [as_markdown(describe_goal(task.goal, root.position.setup))]
        _add_tries(root, posed, result)
    else:
        verdicts = {"solved": "right", "lost": "wrong"}
        texts.append(
            "\n".join(f"1. “{as_markdown(tried.words)}”: {verdicts[tried.outcome]}" for _, tried in result.tries)
        )
    root.blocks = (Prose("\n\n".join(filter(None, [*texts, f"*{summary(result)}*"]))),)
    tree = Tree([Scene(root)])
    tree.references = references
    return Game(tree, as_markdown(learner))


def _add_tries(root: Node, posed: Posed, result: Result) -> None:
    """A refused move is a step, and the moves after it go on from that step."""
    steps: dict[tuple[Move, ...], Node] = {(): root}
    ends = dict(steps)
    refused = set()
    for given, judged in result.tries:
        moves = _moves(posed, given)
        legal = moves[:-1] if judged.outcome == "refused" else moves
        for count in range(1, len(legal) + 1):
            if legal[:count] not in steps:
                steps[legal[:count]] = ends[legal[:count]] = ends[legal[: count - 1]].add(legal[count - 1])
        if judged.outcome == "refused" and moves not in refused:
            refused.add(moves)
            step = ends[legal].add(moves[-1], legal=False)
            ends[legal] = step if len(ends[legal].children) == 1 else ends[legal]
        elif judged.outcome != "refused":
            steps[moves].note = {"solved": "The task is solved.", "lost": "The task is lost."}.get(judged.outcome, "")


def summary(result: Result) -> str:
    if not (result.tries or result.hints or result.solution_shown):
        return "Not tried."
    parts = ["Solved" if result.solved else "Not solved", f"{Count(result.attempts):attempt}"]
    parts += [f"{Count(result.hints):hint}"] if result.hints else []
    parts += ["solution shown"] if result.solution_shown else []
    return ", ".join(parts) + "."
