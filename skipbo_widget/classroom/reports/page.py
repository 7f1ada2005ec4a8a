"""A report as HTML: whom to help, and with what."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from html import escape
from itertools import groupby

from ...engine.grammar import Count
from ...engine.rulebook import TITLES
from ...lessons.markdown import plain_line
from ...work.results import TaskResult
from ..sheets import html_table, scrolling, written
from .attempts import asks, summary
from .grading import Column, Learner
from .hard_tasks import hard_tasks, names_of
from .words import say

MOST_RULES = 8
COLUMNS_A_GRID = 20  # which fit on paper
# Each has a sign as well as a colour, and ink of its own for dark themes.
_MARKS = {
    "at-once": ("✓", "#bfe6cb"),
    "after-mistakes": ("○", "#fbeeb8"),
    "unfinished": ("…", "#d5e4fa"),
    "wrong": ("✗", "#f6c9c4"),
    "untried": ("·", "#eceef1"),
}
_IN_VIEW = "position:sticky;left:0;text-align:start;max-width:40vw;background:var(--jp-layout-color0,Canvas)"


def body(learners: list[Learner], columns: list[Column], missing: list[str], problems: list[str]) -> str:
    parts = [f"<p>{say('size', learners=Count(len(learners)), tasks=Count(len(columns)))}</p>"]
    if missing:
        parts.append(f"<p><b>{say('missing')}:</b> {escape(names_of(missing))}</p>")
    if problems:
        listed = "".join(f"<li>{escape(text)}</li>" for text in problems)
        parts.append(f'<h2>{say("problems")}</h2><ul style="overflow-wrap:anywhere">{listed}</ul>')
    if learners and columns:
        parts += [_to_help(learners), _grids(learners, columns), _rules(learners), hard_tasks(learners)]
        parts.append(_legend(columns, has_variants=learners[0].assignment.is_own))
    return "".join(parts)


def mark_of(result: TaskResult) -> str:
    outcomes = {judged.outcome for _, judged in result.tries}
    if result.solved:
        before = result.tries[: [judged.outcome for _, judged in result.tries].index("solved")]
        is_clean = result.first_try and all(judged.outcome == "open" for _, judged in before)
        return "at-once" if is_clean else "after-mistakes"
    return (
        "wrong"
        if "lost" in outcomes
        else "unfinished"
        if outcomes or result.hints or result.solution_shown
        else "untried"
    )


def _has_missed(column: Column, result: TaskResult) -> bool:
    return mark_of(result) == "wrong" or (result.solved and result.points < column.posed.task.points)


def _points(learner: Learner) -> str:
    return say("points-of", points=written(learner.points), most=written(learner.assignment.out_of))


def _broken(learner: Learner) -> Counter[str]:
    return Counter(rule for result in learner.results.values() for rule in result.rules_broken)


def _to_help(learners: list[Learner]) -> str:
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
    head = map(say, ("learner", "points", "wrong-tasks", "broken-rules"))
    table = html_table(head, (row for _, row in sorted(rows, key=lambda row: -row[0])))
    nobody = f"<p>{say('nobody-to-help')}</p>"
    return f"<h2>{say('to-help')}</h2>{table if rows else nobody}"


def _cell(learner: Learner, number: int) -> str:
    if number > len(columns := learner.assignment.columns):
        return "<td></td>"
    result = learner.results[(column := columns[number - 1]).posed]
    sign, colour = _MARKS[mark_of(result)]
    style = f"background:{colour};color:#111;text-align:center;padding:4px 6px;print-color-adjust:exact"
    zero = "<sub>0</sub>" if result.solved and _has_missed(column, result) else ""
    return f'<td style="{style}" title="{escape(summary(result))}">{sign}{zero}</td>'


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


def _grids(learners: list[Learner], columns: list[Column]) -> str:
    key = "<br>".join(f"{sign} {say(mark)}" for mark, (sign, _) in _MARKS.items())
    return f"<h2>{say('grid')}</h2><p>{key}</p>" + "".join(_grid(learners, share) for share in _shares(columns))


def _grid(learners: Iterable[Learner], columns: list[Column]) -> str:
    lessons = "".join(
        f'<th colspan="{len(list(own))}" style="text-align:center">{escape(title)}</th>'
        for title, own in groupby(columns, lambda column: column.lesson.title)
    )
    numbers = "".join(f'<th style="text-align:center;padding:4px 6px">{column.number}</th>' for column in columns)
    rows = "".join(
        f'<tr><th scope="row" style="{_IN_VIEW}"><bdi>{escape(learner.name)}</bdi></th>'
        f'<td style="white-space:nowrap">{_points(learner)}</td>'
        f"{''.join(_cell(learner, column.number) for column in columns)}</tr>"
        for learner in learners
    )
    first = f'<th style="{_IN_VIEW}">{say("learner")}</th><th>{say("points")}</th>'
    head = f'<tr><td colspan="2"></td>{lessons}</tr><tr>{first}{numbers}</tr>'
    return scrolling(f'<table style="margin-bottom:1em"><thead>{head}</thead><tbody>{rows}</tbody></table>')


def _rules(learners: list[Learner]) -> str:
    broken = defaultdict[str, Counter[str]](Counter)
    for learner in learners:
        for rule, times in _broken(learner).items():
            broken[rule][learner.name] = times
    common = sorted(broken.items(), key=lambda pair: -len(pair[1]))[:MOST_RULES]
    rows = [(TITLES(rule), str(people.total()), names_of(people)) for rule, people in common]
    table = html_table(map(say, ("rule", "times", "learners")), rows) if rows else f"<p>{say('no-rules')}</p>"
    return f"<h2>{say('rules')}</h2>{table}"


def _legend(columns: list[Column], *, has_variants: bool) -> str:
    rows = ((str(number), lesson.title, posed.id, plain_line(asks(posed))) for number, lesson, posed in columns)
    note = f"<p>{say('variants')}</p>" if has_variants else ""
    return f"<h2>{say('all-tasks')}</h2>{note}{html_table(map(say, ('task', 'lesson', 'id', 'asks')), rows)}"
