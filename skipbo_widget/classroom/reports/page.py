"""A report as HTML: who solved what, and what was misunderstood."""

from __future__ import annotations

from collections import Counter
from html import escape
from itertools import groupby
from typing import NamedTuple

from ...engine.grammar import Count
from ...engine.rulebook import TITLES
from ...lessons.markdown import plain_line
from ...lessons.screens import Posed
from ...page.picture import without_links
from ...pictures.images import image_tag
from ...pictures.positions import describe, draw
from ...work.results import TaskResult, plain_number
from ..sheets import html_table, scrolling
from .attempts import Slip, slips, summary
from .grading import Learner, Lesson

HARD_SHARE = 1 / 4  # of those who tried it
MOST_HARD_TASKS, MOST_SLIPS, MOST_RULES = 10, 4, 8
# Each has a sign as well as a colour, and ink of its own for dark themes.
_MARKS = {
    "✓": ("solved", "#bfe6cb"),
    "○": ("solved for no points, after a wrong choice or the solver's moves", "#fbeeb8"),
    "✗": ("tried, and not solved", "#f6c9c4"),
    "·": ("not tried", "#eceef1"),
}


class Column(NamedTuple):
    number: int
    lesson: Lesson
    posed: Posed


def body(learners: list[Learner], columns: list[Column], problems: list[str]) -> str:
    parts = [f"<p>This report has {Count(len(learners)):learner} and {Count(len(columns)):task}.</p>"]
    if problems:
        parts.append(f"<h2>Files to look at</h2><ul>{''.join(f'<li>{escape(text)}</li>' for text in problems)}</ul>")
    if learners and columns:
        parts += [_grid(learners, columns), _rules(learners), _hard_tasks(learners, columns), _legend(columns)]
    return "".join(parts)


def _mark(result: TaskResult) -> str:
    if result.solved:
        return "✓" if result.points or result.first_try else "○"
    return "✗" if result.tries or result.solution_shown else "·"


def _cell(mark: str, title: str = "") -> str:
    style = f"background:{_MARKS[mark][1]};color:#111;text-align:center;padding:4px 6px"
    return f'<td style="{style}" title="{escape(title)}">{mark}</td>'


def _grid(learners: list[Learner], columns: list[Column]) -> str:
    lessons = "".join(
        f'<th colspan="{len(list(own))}" style="text-align:center">{escape(lesson.entry.title)}</th>'
        for lesson, own in groupby(columns, lambda column: column.lesson)
    )
    numbers = "".join(f'<th style="text-align:center;padding:4px 6px">{column.number}</th>' for column in columns)
    rows = []
    for learner in learners:
        results = [learner.results[column.posed] for column in columns]
        cells = "".join(_cell(_mark(result), summary(result)) for result in results)
        points = plain_number(sum(result.points for result in results))
        rows.append(f'<tr><th scope="row"><bdi>{escape(learner.name)}</bdi></th><td>{points}</td>{cells}</tr>')
    out_of = plain_number(sum(column.posed.task.points for column in columns))
    head = f'<tr><td colspan="2"></td>{lessons}</tr><tr><th>Learner</th><th>Points of {out_of}</th>{numbers}</tr>'
    key = "; ".join(f"{mark} {words}" for mark, (words, _) in _MARKS.items())
    grid = scrolling(f"<table><thead>{head}</thead><tbody>{''.join(rows)}</tbody></table>")
    return f"<h2>Learners and tasks</h2>{grid}<p>{key}.</p>"


def _rules(learners: list[Learner]) -> str:
    broken = [[rule for result in learner.results.values() for rule in result.rules_broken] for learner in learners]
    people = Counter(rule for rules in broken for rule in dict.fromkeys(rules))
    times = Counter(rule for rules in broken for rule in rules)
    rows = [(TITLES(rule), str(count), str(times[rule])) for rule, count in people.most_common(MOST_RULES)]
    table = html_table(("Rule", "Learners", "Times"), rows) if rows else "<p>Nobody broke a rule in a task.</p>"
    return f"<h2>Rules most often broken</h2>{table}"


def _hard_tasks(learners: list[Learner], columns: list[Column]) -> str:
    hard = []
    for column in columns:
        tried = [result for learner in learners if _mark(result := learner.results[column.posed]) != "·"]
        found = [list(dict.fromkeys(slips(column.posed, result))) for result in tried]
        troubled = sum(bool(own) or not result.first_try for own, result in zip(found, tried, strict=True))
        if troubled and troubled >= HARD_SHARE * len(tried):
            hard.append((troubled, len(tried), column, Counter(slip for own in found for slip in own)))
    hard.sort(key=lambda row: -row[0])
    sections = "".join(_hard_task(*row) for row in hard[:MOST_HARD_TASKS])
    more = f"<p>These are the hardest {MOST_HARD_TASKS} of {len(hard)}.</p>" if len(hard) > MOST_HARD_TASKS else ""
    return f"<h2>Hard tasks</h2>{more}{sections or '<p>Most learners solved each task at the first try.</p>'}"


def _hard_task(troubled: int, tried: int, column: Column, found: Counter[Slip]) -> str:
    node, common = column.posed.node, found.most_common(MOST_SLIPS)
    seat = node.state.turn if column.posed.task.kind == "exercise" else node.position.setup.you or 0
    svg = draw(node.state, seat, marks=[slip.move for slip, _ in common[:2] if slip.move])
    what = "Wrong move" if column.posed.task.kind == "exercise" else "Wrong answer"
    table = html_table((what, "Learners"), ((slip.words, str(count)) for slip, count in common)) if common else ""
    return (
        f"<h3>Task {column.number}, in {escape(column.lesson.entry.title)}</h3>"
        '<div style="display:flex;flex-wrap:wrap;gap:16px">'
        f'<div style="flex:0 1 420px">{image_tag(svg, describe(node.state.view(seat)))}</div>'
        f'<div style="flex:1 1 260px;min-width:0">{_asked(column.posed)}'
        f"<p>It gave trouble to {troubled} of the {tried} who tried it.</p>{table}</div></div>"
    )


def _asked(posed: Posed) -> str:
    return without_links(posed.task.form(posed.node.position)["html"])


def _legend(columns: list[Column]) -> str:
    rows = (
        (str(number), lesson.entry.title, posed.id, plain_line(posed.task.summary(posed.node.position)))
        for number, lesson, posed in columns
    )
    return f"<details><summary>All tasks</summary>{html_table(('Task', 'Lesson', 'Id', 'Asks'), rows)}</details>"
