"""Dates and times, as the person's own clock shows them."""

from __future__ import annotations

import time
from datetime import date, datetime, timezone, tzinfo

from .items import Stamp

YEARS = range(1969, 9000)


def now() -> int:
    """Give the milliseconds since 1970."""
    return time.time_ns() // 1_000_000


def local_time(milliseconds: int, zone: tzinfo | None = None) -> datetime:
    """Give that moment in that zone, or else in this computer's."""
    return datetime.fromtimestamp(milliseconds // 1000, timezone.utc).astimezone(zone)


def moment_of(item: Stamp) -> datetime:
    return datetime.fromisoformat(item["at"])


def day_of(item: Stamp) -> date:
    """Give the day of the person's own calendar."""
    return moment_of(item).date()


def in_utc(item: Stamp) -> str:
    return moment_of(item).astimezone(timezone.utc).isoformat(timespec="seconds")


def in_milliseconds(item: Stamp) -> int:
    return int(1000 * moment_of(item).timestamp())


def is_readable(item: Stamp) -> bool:
    """Tell whether a stamp from outside can be reckoned with, in Python and in a page."""
    try:
        moment = moment_of(item)
    except ValueError:
        return False
    return moment.tzinfo is not None and moment.year in YEARS and 0 <= item["order"] < 2**52
