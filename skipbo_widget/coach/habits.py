"""How often each principle is missed, and what that costs. A person's history and a tournament count alike."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

from ..work.items import HabitFigures
from .judging import REAL_SHARE
from .principles import PRINCIPLES
from .ranking import Choice

MOST_A_TURN = 1.5  # stock cards, so that one wild turn cannot decide a round's loss


def cost_of(choices: list[Choice]) -> float:
    """Give the stock cards that these choices of one turn gave away."""
    return REAL_SHARE * min(MOST_A_TURN, sum(choice.cost for choice in choices))


def count_habits(habits: dict[str, HabitFigures], choices: list[Choice]) -> None:
    """Count one turn for each principle against which a clear mistake was made, or could have been."""
    wrong = [choice for choice in choices if choice.is_mistake]
    missed = {choice.lesson for choice in wrong}
    others = [*choices[0].ranking.choices(), *choices[-1].ranking.choices()]
    possible = {choice.lesson for choice in others if choice.is_mistake}
    for lesson in sorted(filter(None, missed | possible)):
        habit = habits.setdefault(lesson, HabitFigures(chances=0, missed=0, cost=0.0))
        habit["chances"] += 1
        habit["missed"] += lesson in missed
        habit["cost"] += cost_of([choice for choice in wrong if choice.lesson == lesson])


def habit_rows(rounds: Iterable[Mapping[str, HabitFigures]]) -> list[dict[str, Any]]:
    """Add up the figures of some rounds: a row for each principle, the costliest first."""
    rows: dict[str, dict[str, Any]] = {
        lesson: {"lesson": lesson, "chances": 0, "missed": 0, "cost": 0.0} for lesson in PRINCIPLES
    }
    for habits in rounds:
        for lesson in habits.keys() & rows.keys():
            for key, figure in habits[lesson].items():
                rows[lesson][key] += figure
    for row in rows.values():
        row["cost"] = round(row["cost"], 2)
    return sorted(rows.values(), key=lambda row: -row["cost"])
