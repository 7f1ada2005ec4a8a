"""What a learner did at one task, in words and as a game to step through."""

from __future__ import annotations

from collections.abc import Iterator
from functools import reduce
from itertools import takewhile
from typing import NamedTuple

from ...engine.annotations import Prose, References
from ...engine.captions import Captions
from ...engine.game import Game, Node, Scene, Tree
from ...engine.grammar import Count
from ...engine.moves import Move
from ...engine.typed import as_markdown
from ...lessons.goals import describe_goal
from ...lessons.logged_moves import read_logged_move
from ...lessons.screens import Posed
from ...lessons.tasks import Asked, Exercise, Given
from ...work.results import TaskResult
from ..words import say


class Slip(NamedTuple):
    """A wrong answer, a refused move, or the move that lost an exercise."""

    words: str
    move: Move | None = None


def _moves(posed: Posed, given: Given) -> tuple[Move, ...]:
    return tuple(filter(None, (read_logged_move(text, posed.node.position.setup) for text in given)))


def slips(posed: Posed, result: TaskResult) -> Iterator[Slip]:
    """Yield the slips that came before the task was first solved."""
    task, start = posed.task, posed.node.position
    for given, judged in takewhile(lambda tried: tried[1].outcome != "solved", result.tries):
        if judged.outcome not in ("lost", "refused"):
            continue
        if not isinstance(task, Exercise):
            yield Slip(judged.words)
            continue
        *earlier, move = _moves(posed, given)
        if (before := task.grade(start, tuple(earlier))).outcome == "open":
            captions = Captions(before.progress.position, start.turn)
            yield Slip(captions.instruction(move) if judged.outcome == "lost" else f"{captions.possible(move)}.", move)


def asks(posed: Posed) -> str:
    """As Markdown."""
    task, position = posed.task, posed.node.position
    return (
        as_markdown(describe_goal(task.goal, position.setup)) if isinstance(task, Exercise) else task.summary(position)
    )


def as_game(learner: str, posed: Posed, result: TaskResult, references: References, summary: str) -> Game:
    """Make a game of what a learner did. Each try at an exercise is a scene."""
    task, scenes = posed.task, [Scene(Node(posed.node.state))]
    if isinstance(task, Asked):
        answers = (f"1. “{as_markdown(tried.words)}”: {say(f'answer-{tried.outcome}')}" for _, tried in result.tries)
        texts = [asks(posed), "\n".join(answers)]
    else:
        texts = [asks(posed)]
        _add_tries(scenes, posed, result)
    scenes[0].root.blocks = (Prose("\n\n".join(filter(None, [*texts, f"*{summary}*"]))),)
    return Game(Tree(scenes, references=references), as_markdown(learner))


def _add_tries(scenes: list[Scene], posed: Posed, result: TaskResult) -> None:
    step, played = scenes[0].root, tuple[Move, ...]()
    for given, judged in result.tries:
        moves = _moves(posed, given)
        if moves[:-1] != played:
            scenes.append(Scene(Node(posed.node.state), preface=f"## {say('try', number=len(scenes) + 1)}"))
            step = reduce(Node.add, moves[:-1], scenes[-1].root)
        step = step.add(moves[-1], legal=judged.outcome != "refused")
        step.note = f"**{say(f'move-{judged.outcome}')}**" if judged.outcome in ("solved", "lost") else ""
        played = moves if step.legal else moves[:-1]


def summary(result: TaskResult, *, is_in_doubt: bool) -> str:
    """Say how a task went."""
    if is_in_doubt:
        return say("not-placed")
    if not (result.tries or result.hints or result.solution_shown):
        return say("not-tried")
    parts = [say("solved" if result.solved else "not-solved"), say("attempts", count=Count(result.attempts))]
    parts += [say("hints", count=Count(result.hints))] if result.hints else []
    parts += [say("solution-shown")] if result.solution_shown else []
    parts += [say("no-points")] if result.solved and not result.points else []
    return ", ".join(parts) + "."
