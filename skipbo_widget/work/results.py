"""Results come from replaying the log against the lesson. No flag in the log is trusted."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any
from weakref import WeakKeyDictionary

from ..engine.game import Game, Tree, tree_of
from ..lessons.identity import REVISED_VERSIONS
from ..lessons.screens import Posed, screens_of
from ..lessons.tasks import Asked, Given
from ..lessons.tasks.task import Judged
from .carrying import deeds_on, deeds_on_lesson
from .clock import in_utc
from .items import Deed
from .log import Work


@dataclass
class TaskResult:
    """`first_try` means solved with no wrong try before it, and no move from the solver."""

    solved_at: str | None = None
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


def _judged_now(posed: Posed, deed: Deed) -> Judged | None:
    if "withdrawn" in deed:
        return Judged("lost", deed["withdrawn"])
    return posed.task.judged(posed.node.position, tuple(deed.get("given", ())))


def replay(
    posed: Posed,
    deeds: list[Deed],
    *,
    until_solved: bool = False,
    judge: Callable[[Posed, Deed], Judged | None] = _judged_now,
) -> TaskResult:
    """Judge each try again, and add up how the task went."""
    result = TaskResult()
    saw_moves = False
    wrong = set[Given]()
    last: Given = ()
    for deed in deeds:
        if until_solved and result.solved:
            break
        did = deed["did"]
        given = tuple(deed.get("given", ()))
        result.hints += did in ("hint", "reveal")
        result.solution_shown |= did == "solution"
        saw_moves |= did in ("reveal", "solution")
        judged = judge(posed, deed) if did == "try" else None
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
            result.answers += [answer] if given else []
            wrong |= {given or (judged.words,)} if judged.outcome == "lost" else set()
        else:
            # Starting over is a new attempt, and so is taking a move back to play another.
            result.attempts += len(given) == 1 or given[:-1] != last
            # A program may play on after the move that lost.
            is_new = judged.outcome == "lost" and wrong.isdisjoint(given[:end] for end in range(len(given)))
            wrong |= {given} if is_new else set()
        last = given
        if judged.outcome == "solved" and not result.solved:
            result.solved_at = in_utc(deed)
            result.first_try = not (saw_moves or wrong)
            result.points = posed.task.earned(len(wrong), after_seeing_moves=saw_moves)
    return result


def overall(work: Work, posed: Posed) -> TaskResult:
    """Replay all that was ever done on a task."""
    return replay(posed, deeds_on(work, posed))


# A click asks for the points of a whole course, and changes those of one task at most.
_EARNED: WeakKeyDictionary[Posed, tuple[list[Deed], TaskResult]] = WeakKeyDictionary()


def earned(work: Work, posed: Posed) -> TaskResult:
    """Replay a task up to its first solution, which settles its points."""
    deeds = deeds_on(work, posed)
    if posed not in _EARNED or _EARNED[posed][0] != deeds:
        _EARNED[posed] = list(deeds), replay(posed, deeds, until_solved=True)
    return _EARNED[posed][1]


def this_time(work: Work, posed: Posed) -> TaskResult:
    """Replay what was done on a task since its lesson was last started again."""
    deeds = deeds_on(work, posed)
    start = len(deeds)
    while start and deeds[start - 1]["did"] != "restart":
        start -= 1
    return replay(posed, deeds[start:])


def points(game: Game, work: Work) -> float:
    """Add up the points of a lesson's tasks."""
    if not work.has_deeds:
        return 0
    return sum(earned(work, posed).points for posed in screens_of(tree_of(game)).posed.values())


def was_solved(work: Work, posed: Posed) -> bool:
    """Tell whether a task counts as done. It stays so when a newer release gives a bundled one a stricter goal."""
    if earned(work, posed).solved:
        return True
    told = work.on(posed.key) if posed.version in REVISED_VERSIONS else []
    return any(deed.get("outcome") == "solved" or deed.get("wasSolved") for deed in told)


def has_finished(work: Work, tree: Tree) -> bool:
    """Tell whether the lesson has been seen to its end."""
    return any(deed["did"] == "finish" for deed in deeds_on_lesson(work, screens_of(tree)))


def records(game: Game, work: Work) -> list[dict[str, Any]]:
    """Make the rows of `Table.records`."""
    screens = screens_of(tree_of(game))
    rows = []
    for posed in screens.posed.values():
        task = posed.task
        deeds = deeds_on(work, posed)
        about = {"id": posed.id, "kind": task.kind, "task": task.summary(posed.node.position)}
        rows.append(about | _how_it_went(replay(posed, deeds), task.points, deeds))
    if fouls := [deed for deed in deeds_on_lesson(work, screens) if deed["did"] == "foul"]:
        moves = [move for deed in fouls for move in deed.get("given", ())]
        rules = [deed["rule"] for deed in fouls if "rule" in deed]
        about = {"id": "", "kind": "play", "task": ""}
        rows.append(about | _how_it_went(TaskResult(rules_broken=rules, tried=moves), 0, fouls))
    return [{"lesson": game.title, "number": number, **row} for number, row in enumerate(rows, 1)]


def _how_it_went(result: TaskResult, worth: float, deeds: list[Deed]) -> dict[str, Any]:
    return {
        "solved": result.solved,
        "points": plain_number(result.points),
        "out_of": plain_number(worth),
        "attempts": result.attempts,
        "hints": result.hints,
        "solution_shown": result.solution_shown,
        "rules_broken": result.rules_broken,
        "tried": result.tried,
        "started_at": in_utc(deeds[0]) if deeds else None,
        "solved_at": result.solved_at,
    }


def plain_number(points: float) -> float:
    """Give whole points as an int, and others to two places."""
    return int(points) if points == int(points) else round(points, 2)
