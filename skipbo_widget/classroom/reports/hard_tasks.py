"""The tasks that gave trouble, each whole: its cards, its right answer, and who made which mistake."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple, cast

from ...engine.game import tree_of
from ...engine.position import Position
from ...lessons.screens import screens_of
from ...lessons.tasks import Exercise, Question, Task, TypedNumber
from ...lessons.tasks.views import ChoiceView
from ...page.picture import without_links
from ...pictures.images import image_tag
from ...pictures.positions import describe, draw
from ..words import say
from .assignments import Column
from .attempts import Slip, slips
from .grading import Learner

HARD_SHARE = 1 / 4  # of those who tried it
MOST_HARD_TASKS = 10
MOST_SLIPS = 6


def names_of(names: Iterable[str]) -> str:
    """A gradebook's names hold commas."""
    return "; ".join(names)


@dataclass
class _Tally:
    column: Column
    tried: int = 0
    troubled: list[str] = field(default_factory=list)
    slips: dict[Slip, list[str]] = field(default_factory=lambda: defaultdict(list))


class HardTask(NamedTuple):
    """`picture` and `prose` are HTML. A question has `choices`, as HTML and with whether each is right."""

    heading: str
    picture: str
    prose: str
    choices: list[tuple[str, bool]]
    answer: str
    trouble: str
    slips_heading: str
    slips: list[tuple[str, str]]


def hard_tasks(learners: list[Learner]) -> tuple[list[HardTask], int]:
    """Return the hardest tasks, and the number of all that were hard."""
    tallies: dict[object, _Tally] = {}
    for learner in learners:
        for column in learner.assignment.columns:
            result = learner.results[column.posed]
            key = (column.number, column.posed.key)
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
    return [_hard_task(tally) for tally in hard[:MOST_HARD_TASKS]], len(hard)


def _hard_task(tally: _Tally) -> HardTask:
    number, lesson, posed = tally.column
    node = posed.node
    task = posed.task
    assert lesson.game
    common = sorted(tally.slips.items(), key=lambda pair: -len(pair[1]))[:MOST_SLIPS]
    seat = node.state.turn if isinstance(task, Exercise) else node.position.setup.you or 0
    svg = draw(node.state, seat, marks=[slip.move for slip, _ in common[:2] if slip.move])
    lead_in = next(screen.html for screen in screens_of(tree_of(lesson.game)).at(node) if screen.task is task)
    return HardTask(
        heading=say("task-in", number=number, lesson=lesson.title),
        picture=image_tag(svg, describe(node.state.view(seat))),
        prose=without_links(lead_in + task.form(node.position)["html"]),
        choices=_choices(task, node.position),
        answer=_answer(task, node.position),
        trouble=say("trouble", troubled=len(tally.troubled), tried=tally.tried, names=names_of(tally.troubled)),
        slips_heading=say("wrong-move" if isinstance(task, Exercise) else "wrong-answer"),
        slips=[(slip.words, names_of(names)) for slip, names in common],
    )


def _choices(task: Task, position: Position) -> list[tuple[str, bool]]:
    if not isinstance(task, Question):
        return []
    shown = cast(ChoiceView, task.form(position))["choices"]
    return [(without_links(html), choice.right) for html, choice in zip(shown, task.choices, strict=True)]


def _answer(task: Task, position: Position) -> str:
    if isinstance(task, TypedNumber):
        return "; ".join(span.written for span in task.spans if span.right)
    if isinstance(task, Exercise):
        return " ".join(words for _, words in task.solution(position))
    return ""
