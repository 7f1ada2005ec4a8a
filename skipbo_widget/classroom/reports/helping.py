"""Whom to help: those who missed most come first."""

from __future__ import annotations

from collections import Counter
from typing import NamedTuple

from ...engine.grammar import Count
from ...engine.rulebook import TITLES
from ...lessons.markdown import plain_line
from ...work.carrying import deeds_on, deeds_on_lesson
from ..sheets import written
from ..words import say
from .assignments import Column
from .attempts import asks
from .grading import Learner

MOST_TASKS_NAMED = 4


class Need(NamedTuple):
    """One learner's row. `tasks` has a line for each that was missed."""

    name: str
    points: str
    tasks: list[str]
    rules: list[str]


def points_in_words(learner: Learner) -> str:
    return say("points-of", points=written(learner.points), most=written(learner.assignment.out_of))


def rules_broken(learner: Learner) -> Counter[str]:
    return Counter(rule for result in learner.results.values() for rule in result.rules_broken)


def needs(learners: list[Learner]) -> list[Need]:
    """List those who missed a task or broke a rule twice, by the share of the points that they lost on it."""
    ranked = []
    for learner in learners:
        missed = [(column, how) for column in learner.assignment.columns if (how := _how_missed(learner, column))]
        rules = [TITLES(rule) for rule, times in rules_broken(learner).most_common() if times > 1]
        if missed or rules:
            lost = sum(column.posed.task.points for column, _ in missed)
            share_lost = lost / ((lost + learner.points) or 1)
            need = Need(learner.name, points_in_words(learner), _in_words(missed), rules)
            ranked.append(((share_lost, lost, len(missed) + len(rules)), need))
    return [need for _, need in sorted(ranked, key=lambda pair: pair[0], reverse=True)]


def _how_missed(learner: Learner, column: Column) -> str:
    """Give the key of the words for how a task went wrong. One that is still open was not missed."""
    posed = column.posed
    result = learner.results[posed]
    if result.solved and result.points == posed.task.points:
        return ""
    if result.solution_shown:
        return "missed-solution"
    if result.solved:
        return "missed-late"
    if any(judged.outcome == "lost" for _, judged in result.tries):
        return "missed-wrong"
    if learner.is_in_doubt(posed):
        return ""
    deeds = deeds_on(learner.work, posed) + deeds_on_lesson(learner.work, posed.screens)
    if not any(deed["did"] in ("skip", "finish") for deed in deeds):
        return ""
    return "missed-given-up" if result.tries or result.hints else "missed-skipped"


def _in_words(missed: list[tuple[Column, str]]) -> list[str]:
    lines = [
        say("missed", number=column.number, task=plain_line(asks(column.posed)), how=say(how))
        for column, how in missed[:MOST_TASKS_NAMED]
    ]
    more = len(missed) - len(lines)
    return [*lines, say("missed-more", count=Count(more))] if more else lines
