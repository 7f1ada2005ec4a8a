"""When each of a person's own mistakes is to be tried again. It is worked out from their tries in the log."""

from __future__ import annotations

from collections import defaultdict
from datetime import date, datetime, timedelta, timezone
from typing import NamedTuple

from .items import Entry
from .log import Work
from .rounds import Round

_PREFIX = "mistake."


class Due(NamedTuple):
    """`tried` counts the earlier sittings. Each has a task of its own, so the last one's solution does not show."""

    day: date
    played: Round
    step: int
    tried: int

    @property
    def task_id(self) -> str:
        return f"{_PREFIX}{self.played.name}.{self.step}.{self.tried}"


def moment(at: int) -> datetime:
    return datetime.fromtimestamp(at / 1000, timezone.utc)


def due_on(day: date, rounds: list[Round], work: Work) -> list[Due]:
    """Those that were tried before come first, and then those of the latest rounds."""
    logs: defaultdict[str, list[Entry]] = defaultdict(list)
    for entry in work.entries.values():
        if entry["task"].startswith(_PREFIX):
            logs[entry["task"]].append(entry)
    found = []
    for played in reversed(rounds):
        next_day = moment(played.at).astimezone().date() + timedelta(days=1)
        for step in played.figures["mistakes"] if played.review else ():
            due = Due(next_day, played, step, 0)
            found.append(_after_tries(due, logs) if logs and due.task_id in logs else due)
    return sorted((due for due in found if due.day <= day), key=lambda due: not due.tried)


def _after_tries(due: Due, logs: dict[str, list[Entry]]) -> Due:
    from fsrs import Card, Rating, Scheduler  # only someone who has practised needs it

    scheduler, card = Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False), Card(card_id=0)
    while decisive := [entry for entry in logs.get(due.task_id, ()) if _decides(entry)]:
        first = min(decisive, key=lambda entry: entry["at"])
        rating = Rating.Good if first["outcome"] == "solved" else Rating.Again
        card = scheduler.review_card(card, rating, moment(first["at"]))[0]
        due = due._replace(day=card.due.astimezone().date(), tried=due.tried + 1)
    return due


def _decides(entry: Entry) -> bool:
    return entry["outcome"] in ("solved", "lost") or entry["did"] in ("reveal", "solution")
