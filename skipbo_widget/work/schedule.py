"""When each of a person's own mistakes is to be tried again. It goes by calendar days, and by their tries."""

from __future__ import annotations

from datetime import date, datetime, timedelta, timezone
from functools import lru_cache
from typing import NamedTuple

from .clock import day_of
from .items import Deed, Round
from .log import Work

MISTAKE = "mistake."  # begins the id of each such task
_ANY_NOON = datetime(2000, 1, 1, 12, tzinfo=timezone.utc)


class Due(NamedTuple):
    """`tried` counts the earlier sittings. Each has a task of its own, so the last one's solution does not show."""

    day: date
    played: Round
    step: int
    tried: int

    @property
    def task_id(self) -> str:
        return _task_id(self.played, self.step, self.tried)


class _Sitting(NamedTuple):
    days_after_the_first: int
    solved: bool


def _task_id(played: Round, step: int, tried: int) -> str:
    return f"{MISTAKE}{played['name']}.{step}.{tried}"


def due_on(day: date, rounds: list[Round], work: Work) -> list[Due]:
    """List the mistakes that are due by that day: first those tried before, and then those of the latest rounds."""
    today = work.today()
    found = []
    for played in reversed(rounds):
        # A date that is still to come was made by a wrong clock, and must not hold a puzzle back.
        first_day = day_of(played) + timedelta(days=1) if day_of(played) <= today else today
        for step in played["figures"]["mistakes"]:
            found.append(_after_sittings(Due(first_day, played, step, 0), work, today))
    return sorted((due for due in found if due.day <= day), key=lambda due: not due.tried)


def _after_sittings(due: Due, work: Work, today: date) -> Due:
    """Move a mistake on past each sitting that the log has for it."""
    days: list[date] = []
    sittings: list[_Sitting] = []
    while deed := _deciding(work.on_any_version(due.task_id)):
        due = due._replace(tried=due.tried + 1)
        if day_of(deed) > today:
            continue
        days.append(max([day_of(deed), *days]))
        sittings.append(_Sitting((days[-1] - days[0]).days, deed.get("outcome") == "solved"))
    if not sittings:
        return due
    return due._replace(day=days[-1] + _wait_after(tuple(sittings)))


def _deciding(deeds: list[Deed]) -> Deed | None:
    """Find the first deed that shows whether the person knew the answer."""
    for deed in deeds:
        if deed.get("outcome") in ("solved", "lost") or deed["did"] in ("reveal", "solution"):
            return deed
    return None


@lru_cache(20_000)
def _wait_after(sittings: tuple[_Sitting, ...]) -> timedelta:
    """Ask FSRS how long to wait. Each sitting counts as if it had been at the same hour."""
    from fsrs import Card, Rating, Scheduler  # only someone who has practised needs it

    scheduler = Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)
    card = Card(card_id=0)
    for sitting in sittings:
        moment = _ANY_NOON + timedelta(days=sitting.days_after_the_first)
        card, _ = scheduler.review_card(card, Rating.Good if sitting.solved else Rating.Again, moment)
    return card.due - moment
