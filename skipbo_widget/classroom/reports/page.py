"""A report as HTML: whom to help, and with what."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from ...engine.grammar import Count
from ...engine.rulebook import TITLES
from ...lessons.markdown import plain_line
from ...page.rendering import render
from ...work.results import TaskResult
from ..sheets import written
from .attempts import asks, summary
from .grading import Column, Learner
from .hard_tasks import HardTask, hard_tasks, names_of
from .words import say

MOST_RULES = 8
COLUMNS_A_GRID = 20  # which fit on paper


class _Mark(NamedTuple):
    sign: str
    colour: str


_MARKS = {
    "at-once": _Mark("✓", "#bfe6cb"),
    "after-mistakes": _Mark("○", "#fbeeb8"),
    "unfinished": _Mark("…", "#d5e4fa"),
    "wrong": _Mark("✗", "#f6c9c4"),
    "untried": _Mark("·", "#eceef1"),
}


class _Cell(NamedTuple):
    mark: _Mark
    summary: str
    earned_nothing: bool


class _GridRow(NamedTuple):
    name: str
    points: str
    cells: list[_Cell | None]


class _Grid(NamedTuple):
    """`lessons` has each one's title and number of columns."""

    lessons: list[tuple[str, int]]
    numbers: list[int]
    rows: list[_GridRow]


class _Findings(NamedTuple):
    to_help: list[tuple[str, ...]]
    grids: list[_Grid]
    rules: list[tuple[str, int, str]]
    hard_tasks: list[HardTask]
    hard_count: int
    has_variants: bool
    legend: list[tuple[int, str, str, str]]


def body(learners: list[Learner], columns: list[Column], missing: list[str], problems: list[str]) -> str:
    """Return the report as HTML, with no page around it."""
    return render(
        "report/report.html",
        say=say,
        marks=_MARKS,
        size=say("size", learners=Count(len(learners)), tasks=Count(len(columns))),
        missing=names_of(missing),
        problems=problems,
        findings=_findings(learners, columns) if learners and columns else None,
    )


def _findings(learners: list[Learner], columns: list[Column]) -> _Findings:
    hardest, hard_count = hard_tasks(learners)
    return _Findings(
        to_help=_to_help(learners),
        grids=[_grid(learners, share) for share in _shares(columns)],
        rules=_rules(learners),
        hard_tasks=hardest,
        hard_count=hard_count,
        has_variants=learners[0].assignment.is_own,
        legend=[(number, lesson.title, posed.id, plain_line(asks(posed))) for number, lesson, posed in columns],
    )


def mark_of(result: TaskResult) -> str:
    outcomes = {judged.outcome for _, judged in result.tries}
    if result.solved:
        before = result.tries[: [judged.outcome for _, judged in result.tries].index("solved")]
        is_clean = result.first_try and all(judged.outcome == "open" for _, judged in before)
        return "at-once" if is_clean else "after-mistakes"
    if "lost" in outcomes:
        return "wrong"
    return "unfinished" if outcomes or result.hints or result.solution_shown else "untried"


def _has_missed(column: Column, result: TaskResult) -> bool:
    return mark_of(result) == "wrong" or (result.solved and result.points < column.posed.task.points)


def _points(learner: Learner) -> str:
    return say("points-of", points=written(learner.points), most=written(learner.assignment.out_of))


def _broken(learner: Learner) -> Counter[str]:
    return Counter(rule for result in learner.results.values() for rule in result.rules_broken)


def _to_help(learners: list[Learner]) -> list[tuple[str, ...]]:
    """Return a row for each learner who missed a task or broke a rule twice. Those with most of that come first."""
    rows = []
    for learner in learners:
        missed = [column for column in learner.assignment.columns if _has_missed(column, learner.results[column.posed])]
        rules = [TITLES(rule) for rule, times in _broken(learner).most_common() if times > 1]
        tasks = (
            say("tasks-in", lesson=title, numbers=", ".join(str(column.number) for column in own))
            for title, own in groupby(missed, lambda column: column.lesson.title)
        )
        if missed or rules:
            rows.append(
                (len(missed) + len(rules), (learner.name, _points(learner), "; ".join(tasks), "; ".join(rules)))
            )
    return [row for _, row in sorted(rows, key=lambda row: -row[0])]


def _cell(learner: Learner, number: int) -> _Cell | None:
    columns = learner.assignment.columns
    if number > len(columns):
        return None
    column = columns[number - 1]
    result = learner.results[column.posed]
    return _Cell(_MARKS[mark_of(result)], summary(result), result.solved and _has_missed(column, result))


def _shares(columns: list[Column]) -> Iterator[list[Column]]:
    """Whole lessons, as far as they fit."""
    share: list[Column] = []
    for _, group in groupby(columns, lambda column: id(column.lesson)):
        lesson = list(group)
        for start in range(0, len(lesson), COLUMNS_A_GRID):
            if len(share) + len(part := lesson[start : start + COLUMNS_A_GRID]) > COLUMNS_A_GRID:
                yield share
                share = []
            share += part
    yield share


def _grid(learners: list[Learner], columns: list[Column]) -> _Grid:
    lessons = [(title, len(list(own))) for title, own in groupby(columns, lambda column: column.lesson.title)]
    numbers = [column.number for column in columns]
    rows = [_GridRow(each.name, _points(each), [_cell(each, number) for number in numbers]) for each in learners]
    return _Grid(lessons, numbers, rows)


def _rules(learners: list[Learner]) -> list[tuple[str, int, str]]:
    """Return the rules that most learners broke, each with how often and by whom."""
    broken = defaultdict[str, Counter[str]](Counter)
    for learner in learners:
        for rule, times in _broken(learner).items():
            broken[rule][learner.name] = times
    common = sorted(broken.items(), key=lambda pair: -len(pair[1]))[:MOST_RULES]
    return [(TITLES(rule), people.total(), names_of(people)) for rule, people in common]
