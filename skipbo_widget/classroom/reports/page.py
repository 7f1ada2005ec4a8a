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
from ..words import say
from .assignments import Column
from .attempts import asks, summary
from .grading import Learner
from .hard_tasks import HardTask, hard_tasks, names_of
from .helping import Need, needs, points_in_words, rules_broken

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
    "in-doubt": _Mark("?", "#e4d7f5"),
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
    to_help: list[Need]
    grids: list[_Grid]
    rules: list[tuple[str, int, str]]
    hard_tasks: list[HardTask]
    hard_count: int
    has_variants: bool
    legend: list[tuple[int, str, str, str]]


def body(learners: list[Learner], columns: list[Column], missing: list[str], problems: list[str]) -> str:
    """Return the report as HTML, with no page around it."""
    has_strays = any(learner.strays for learner in learners)
    return render(
        "report/report.html",
        say=say,
        marks={name: mark for name, mark in _MARKS.items() if name != "in-doubt" or has_strays},
        size=say("size", learners=Count(len(learners)), tasks=Count(len(columns))),
        missing=names_of(missing),
        problems=problems,
        findings=_findings(learners, columns) if learners and columns else None,
    )


def _findings(learners: list[Learner], columns: list[Column]) -> _Findings:
    hardest, hard_count = hard_tasks(learners)
    return _Findings(
        to_help=needs(learners),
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


def _cell(learner: Learner, number: int) -> _Cell | None:
    columns = learner.assignment.columns
    if number > len(columns):
        return None
    column = columns[number - 1]
    result = learner.results[column.posed]
    is_in_doubt = learner.is_in_doubt(column.posed)
    mark = _MARKS["in-doubt" if is_in_doubt else mark_of(result)]
    earned_nothing = result.solved and result.points < column.posed.task.points
    return _Cell(mark, summary(result, is_in_doubt=is_in_doubt), earned_nothing)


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
    rows = [
        _GridRow(each.name, points_in_words(each), [_cell(each, number) for number in numbers]) for each in learners
    ]
    return _Grid(lessons, numbers, rows)


def _rules(learners: list[Learner]) -> list[tuple[str, int, str]]:
    """Return the rules that most learners broke, each with how often and by whom."""
    broken = defaultdict[str, Counter[str]](Counter)
    for learner in learners:
        for rule, times in rules_broken(learner).items():
            broken[rule][learner.name] = times
    common = sorted(broken.items(), key=lambda pair: -len(pair[1]))[:MOST_RULES]
    return [(TITLES(rule), people.total(), names_of(people)) for rule, people in common]
