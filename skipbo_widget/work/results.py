"""Results come from replaying the log against the lesson. No flag in the log is trusted."""

from __future__ import annotations

from dataclasses import dataclass, field
from datetime import datetime, timezone
from typing import Any

from ..engine.game import Game, Tree, tree_of
from ..lessons.screens import Posed, screens_of
from ..lessons.tasks import Asked, Given
from ..lessons.tasks.task import Judged
from .items import Entry
from .log import Work


@dataclass
class TaskResult:
    """`first_try` means solved with no wrong try before it, and no move from the solver."""

    solved_at: int | None = None
    first_try: bool = False
    points: float = 0
    attempts: int = 0
    hints: int = 0
    solution_shown: bool = False
    rules_broken: list[str] = field(default_factory=list)
    tried: list[str] = field(default_factory=list)
    answers: list[tuple[Given, bool]] = field(default_factory=list)
    tries: list[tuple[Given, Judged]] = field(default_factory=list)

    @property
    def solved(self) -> bool:
        return self.solved_at is not None


def replay(posed: Posed, entries: list[Entry]) -> TaskResult:
    result, saw_moves, wrong = TaskResult(), False, set[Given]()
    last: Given = ()
    for entry in entries:
        did, given = entry["did"], tuple(entry["given"])
        result.hints += did in ("hint", "reveal")
        result.solution_shown |= did == "solution"
        saw_moves |= did in ("reveal", "solution")
        judged = posed.task.judged(posed.node.position, given) if did == "try" else None
        if judged is None:
            continue
        result.tried.append(judged.words)
        result.tries.append((given, judged))
        if judged.outcome == "refused":
            result.rules_broken.append(judged.rule)
            continue
        if isinstance(posed.task, Asked):
            answer = given, judged.outcome == "solved"
            result.attempts += not result.solved and answer not in result.answers
            result.answers.append(answer)
            wrong |= {given} if judged.outcome == "lost" else set()
        else:
            # Starting over is a new attempt, and so is taking a move back to play another.
            result.attempts += len(given) == 1 or given[:-1] != last
            # A program may play on after the move that lost.
            is_new = judged.outcome == "lost" and wrong.isdisjoint(given[:end] for end in range(len(given)))
            wrong |= {given} if is_new else set()
        last = given
        if judged.outcome == "solved" and not result.solved:
            result.solved_at, result.first_try = entry["at"], not (saw_moves or wrong)
            result.points = posed.task.earned(len(wrong), after_seeing_moves=saw_moves)
    return result


def overall(work: Work, posed: Posed) -> TaskResult:
    return replay(posed, work.on(posed.key))


def this_time(work: Work, posed: Posed) -> TaskResult:
    """Since the lesson was last started again."""
    entries = work.on(posed.key)
    start = max((index + 1 for index, entry in enumerate(entries) if entry["did"] == "restart"), default=0)
    return replay(posed, entries[start:])


def points(game: Game, work: Work) -> float:
    """The sum of those in its records."""
    tasks = screens_of(tree_of(game)).posed.values() if work.entries else ()
    return sum(overall(work, posed).points for posed in tasks if work.on(posed.key))


def has_finished(work: Work, tree: Tree) -> bool:
    return any(entry["did"] == "finish" for entry in work.on(screens_of(tree).key))


def records(game: Game, work: Work) -> list[dict[str, Any]]:
    """The rows of `Table.records`."""
    tree, rows = tree_of(game), []
    for posed in screens_of(tree).posed.values():
        entries = work.on(posed.key)
        task = posed.task
        rows.append(
            (posed.id, task.kind, task.summary(posed.node.position), task.points, replay(posed, entries), entries)
        )
    if fouls := [entry for entry in work.on(screens_of(tree).key) if entry["did"] == "foul"]:
        moves, rules = ([part for entry in fouls for part in entry["given"][at : at + 1]] for at in (0, 1))
        rows.append(("", "play", "", 0, TaskResult(rules_broken=rules, tried=moves), fouls))
    return [
        {
            "lesson": game.title,
            "number": number,
            "id": name,
            "kind": kind,
            "task": text,
            "solved": result.solved,
            "points": plain_number(result.points),
            "out_of": plain_number(worth),
            "attempts": result.attempts,
            "hints": result.hints,
            "solution_shown": result.solution_shown,
            "rules_broken": result.rules_broken,
            "tried": result.tried,
            "started_at": _time(entries[0]["at"] if entries else None),
            "solved_at": _time(result.solved_at),
        }
        for number, (name, kind, text, worth, result, entries) in enumerate(rows, 1)
    ]


def plain_number(points: float) -> float:
    return int(points) if points == int(points) else round(points, 2)


def _time(at: int | None) -> str | None:
    return None if at is None else datetime.fromtimestamp(at / 1000, timezone.utc).isoformat(timespec="seconds")
