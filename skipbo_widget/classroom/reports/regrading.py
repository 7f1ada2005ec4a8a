"""What a teacher is told when the lessons have changed since the work was done."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import cast

from ...engine.grammar import Count, Listed
from ...engine.typed import quoted
from ...lessons.markdown import plain_line
from ...lessons.screens import Posed
from ...lessons.tasks.task import Judged, Outcome
from ...work.asked import asked_by
from ...work.carrying import deeds_on, done_in
from ...work.items import Deed
from ...work.matching import Link
from ...work.results import replay
from ..words import say
from .assignments import Column
from .attempts import asks
from .grading import Learner
from .hard_tasks import names_of


@dataclass
class _Regraded:
    """The names are of those whose points went up or down, or who chose an answer that is gone, by its text."""

    column: Column
    reworded: dict[tuple[str, str], None] = field(default_factory=dict)
    up: list[str] = field(default_factory=list)
    down: list[str] = field(default_factory=list)
    withdrawn: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))


def regraded(learners: list[Learner]) -> Iterator[str]:
    """Say, for each task that someone did in another form, what that has changed."""
    tasks: dict[object, _Regraded] = {}
    for learner in learners:
        for column in learner.assignment.columns:
            links = [link for link in _links(learner, column.posed) if _is_changed(link)]
            if links:
                task = tasks.setdefault((column.number, column.posed.key), _Regraded(column))
                _add(task, learner, links)
    for task in sorted(tasks.values(), key=lambda task: task.column.number):
        yield " ".join(_sentences(task))


def _links(learner: Learner, posed: Posed) -> Iterator[Link]:
    """Yield the other forms of a task in which that learner made a try."""
    for earlier, _, links in learner.work.matches(asked_by(posed.screens)):
        link = links.get(posed.id)
        if link and any(deed["did"] == "try" for deed in done_in(learner.work, earlier, link.earlier)):
            yield link


def _is_changed(link: Link) -> bool:
    """Tell whether there is more to it than new words for a task that has an id."""
    old, new = link.earlier, link.present
    is_known_by_id = bool(old["name"]) and old["name"] == new["name"]
    is_reworded = old["wording"] != new["wording"] and not is_known_by_id
    return is_reworded or (old["version"], old["answers"]) != (new["version"], new["answers"])


def _add(task: _Regraded, learner: Learner, links: list[Link]) -> None:
    posed = task.column.posed
    for old, new, answers in links:
        pairs = [(old["wording"], new["wording"])] if old["kind"] == "question" else []
        pairs += [
            (text, new["answers"][at]) for text, at in zip(old["answers"], answers, strict=True) if at is not None
        ]
        task.reworded |= {pair: None for pair in pairs if pair[0] != pair[1]}
    deeds = deeds_on(learner.work, posed)
    for text in dict.fromkeys(deed["withdrawn"] for deed in deeds if "withdrawn" in deed):
        task.withdrawn[text].append(learner.name)
    before = replay(posed, deeds, judge=_as_told).points
    now = learner.results[posed].points
    if now != before:
        (task.up if now > before else task.down).append(learner.name)


def _as_told(posed: Posed, deed: Deed) -> Judged:
    """Give the outcome that the learner's table noted. It serves for comparing, and never for a grade."""
    return Judged(cast(Outcome, deed.get("outcome", "open")), deed.get("withdrawn", ""))


def _sentences(task: _Regraded) -> Iterator[str]:
    number, _, posed = task.column
    yield say("regraded", number=number, task=quoted(plain_line(asks(posed))))
    for before, now in task.reworded:
        yield say("taken-as", before=quoted(plain_line(before)), now=quoted(plain_line(now)))
    for text, names in task.withdrawn.items():
        yield say("withdrawn", answer=quoted(plain_line(text)), names=names_of(names))
    if task.up:
        yield say("went-up", names=names_of(task.up))
    if task.down:
        yield say("went-down", names=names_of(task.down))
    if not (task.up or task.down):
        yield say("no-change")


def unplaced(learners: list[Learner]) -> Iterator[str]:
    """Say, for each task that the lessons no longer have, who worked on it."""
    names = defaultdict[tuple[str, ...], list[str]](list)
    for learner in learners:
        if learner.strays:
            names[tuple(learner.strays.values())].append(learner.name)
    for tasks, those in names.items():
        known = Listed(quoted(plain_line(wording)) for wording in tasks if wording)
        told = say("unplaced", names=names_of(those), tasks=Count(len(tasks)))
        yield " ".join([told, *([say("unplaced-asked", asked=known)] if any(tasks) else []), say("unplaced-advice")])
