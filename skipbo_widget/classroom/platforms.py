"""How learning platforms name the files and folders in a download of submissions."""

from __future__ import annotations

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime
from pathlib import PurePath
from typing import Literal, NamedTuple

Platform = Literal["canvas", "moodle", "brightspace", "blackboard"]

# `own` is the name that the student gave the file. A folder has none.
_NAMES: dict[Platform, re.Pattern[str]] = {
    "moodle": re.compile(r"(?P<name>.+)_(?P<id>[0-9]+)_assignsubmission_[a-z]+_?(?P<own>.*)"),
    "brightspace": re.compile(
        r"(?P<id>[0-9]+)-[0-9]+ - (?P<name>.+?) ?- (?P<at>[^-]*\b20[0-9]{2}\b[^-]*?)(?: - (?P<own>.+))?",
    ),
    "blackboard": re.compile(r"(?P<id>[^_]+_(?P<name>.+))_attempt_(?P<at>[0-9-]{19})(?:_(?P<own>.+)|\.txt)"),
    "canvas": re.compile(
        r"(?P<name>[^\W_]*[^\W\d_][^\W_]*)(?:_LATE|_late)?_(?P<id>[0-9]+)_(?:[0-9]+_(?P<own>.+\.\w+)|text\.html)",
    ),
}
_RECEIPT = re.compile(r".+_attempt_[0-9-]{19}\.txt|index\.html")


class Account(NamedTuple):
    """Whom a platform has a file from. Moodle's ids hold for one `download` only, and the others' for good.

    Blackboard's `id` is the assignment's title and the user name. Either may hold the “_” that joins them.
    """

    platform: Platform
    name: str
    id: str
    download: PurePath | None


class Submitted(NamedTuple):
    """`own_path` is what the student called the file, and the folders around it. Not every platform says `at` when."""

    account: Account
    own_path: PurePath
    at: datetime


def submitted(path: PurePath) -> Submitted | None:
    """Read a platform's name for a file, or for a folder above it.

    >>> found = submitted(PurePath("in/ruizana_LATE_102_9_bot.py"))
    >>> found.account.name, found.account.id, found.own_path.name
    ('ruizana', '102', 'bot.py')
    """
    for depth, part in enumerate(path.parts):
        for platform, pattern in _NAMES.items():
            if found := pattern.fullmatch(part):
                download = PurePath(*path.parts[:depth]) if platform == "moodle" else None
                account = Account(platform, found["name"], found["id"], download)
                own = found["own"] or ""
                if platform == "canvas":  # it numbers a name that is used again
                    own = re.sub(r"-[0-9]+(?=\.\w+$)", "", own)
                at = _time(found.groupdict().get("at", ""))
                return Submitted(account, PurePath(own, *path.parts[depth + 1 :]), at)
    return None


def _time(text: str) -> datetime:
    padded = re.sub(r" (?=[0-9]{3} [AP]M)", " 0", text)
    for form in ("%Y-%m-%d-%H-%M-%S", "%b %d, %Y %I%M %p", "%d %B %Y %I%M %p"):
        with suppress(ValueError):
            return datetime.strptime(padded, form)
    return datetime.min


def account_names(accounts: Iterable[Account]) -> dict[Account, str]:
    """Give each account's name. What all of Blackboard's begin with is the assignment's title."""
    names = {account: account.name for account in accounts}
    parts = {account: name.split("_") for account, name in names.items() if account.platform == "blackboard"}
    while len(parts) > 1 and min(map(len, parts.values())) > 1 and len({each[0] for each in parts.values()}) == 1:
        parts = {account: each[1:] for account, each in parts.items()}
    return names | {account: "_".join(each) for account, each in parts.items()}


def is_receipt(path: PurePath) -> bool:
    """Tell whether Blackboard or Brightspace may have put that file beside the submissions."""
    return bool(_RECEIPT.fullmatch(path.name))
