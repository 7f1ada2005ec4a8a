"""The tasks that gave trouble, each whole: its cards, its right answer, and who made which mistake."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from html import escape

from ...engine.game import tree_of
from ...engine.position import Position
from ...lessons.screens import screens_of
from ...lessons.tasks import Exercise, Question, Task, TypedNumber
from ...page.picture import without_links
from ...pictures.images import image_tag
from ...pictures.positions import describe, draw
from ..sheets import html_table
from .attempts import Slip, slips
from .grading import Column, Learner
from .words import say

HARD_SHARE = 1 / 4  # of those who tried it
MOST_HARD_TASKS, MOST_SLIPS = 10, 6


def names_of(names: Iterable[str]) -> str:
    """A gradebook's names hold commas."""
    return "; ".join(names)


@dataclass
class _Tally:
    column: Column
    tried: int = 0
    troubled: list[str] = field(default_factory=list)
    slips: dict[Slip, list[str]] = field(default_factory=lambda: defaultdict(list))


def hard_tasks(learners: list[Learner]) -> str:
    tallies: dict[object, _Tally] = {}
    for learner in learners:
        for column in learner.assignment.columns:
            result, key = learner.results[column.posed], (column.number, column.posed.key)
            if result.tries or result.solution_shown:
                tally = tallies.get(key) or tallies.setdefault(key, _Tally(column))
                own = dict.fromkeys(slips(column.posed, result))
                needed_moves = result.solution_shown or (result.solved and not result.first_try)
                tally.tried += 1
                tally.troubled += [learner.name] if own or needed_moves else []
                for slip in own:
                    tally.slips[slip].append(learner.name)
    hard = [tally for tally in tallies.values() if tally.troubled and len(tally.troubled) >= HARD_SHARE * tally.tried]
    hard.sort(key=lambda tally: (-len(tally.troubled), tally.column.number))
    more = f"<p>{say('hardest', shown=MOST_HARD_TASKS, count=len(hard))}</p>" if len(hard) > MOST_HARD_TASKS else ""
    sections = "".join(map(_section, hard[:MOST_HARD_TASKS])) or f"<p>{say('none-hard')}</p>"
    return f"<h2>{say('hard')}</h2>{more}{sections}"


def _section(tally: _Tally) -> str:
    number, lesson, posed = tally.column
    node, task = posed.node, posed.task
    assert lesson.game
    common = sorted(tally.slips.items(), key=lambda pair: -len(pair[1]))[:MOST_SLIPS]
    seat = node.state.turn if isinstance(task, Exercise) else node.position.setup.you or 0
    svg = draw(node.state, seat, marks=[slip.move for slip, _ in common[:2] if slip.move])
    head = say("wrong-move" if isinstance(task, Exercise) else "wrong-answer"), say("learners")
    table = html_table(head, ((slip.words, names_of(names)) for slip, names in common)) if common else ""
    lead_in = next(screen.html for screen in screens_of(tree_of(lesson.game)).at(node) if screen.task is task)
    trouble = say("trouble", troubled=len(tally.troubled), tried=tally.tried, names=names_of(tally.troubled))
    return (
        f'<div style="break-inside:avoid"><h3>{escape(say("task-in", number=number, lesson=lesson.title))}</h3>'
        '<div style="display:flex;flex-wrap:wrap;gap:16px">'
        f'<div style="flex:0 1 380px">{image_tag(svg, describe(node.state.view(seat)))}</div>'
        f'<div style="flex:1 1 260px;min-width:0">{without_links(lead_in + _with_answer(task, node.position))}'
        f"<p>{escape(trouble)}</p>{table}</div></div></div>"
    )


def _with_answer(task: Task, position: Position) -> str:
    form, label = task.form(position), f"<b>{say('right-answer')}</b>"
    if isinstance(task, Question) and "choices" in form:
        choices = zip(task.choices, form["choices"], strict=True)  # type: ignore[typeddict-item]
        return form["html"] + f"<ul>{''.join(f'<li>{label * each.right} {html}</li>' for each, html in choices)}</ul>"
    if isinstance(task, TypedNumber):
        right = "; ".join(span.written for span in task.spans if span.right)
    else:
        assert isinstance(task, Exercise)
        right = " ".join(words for _, words in task.solution(position))
    return f"{form['html']}<p>{label} {escape(right)}</p>"
