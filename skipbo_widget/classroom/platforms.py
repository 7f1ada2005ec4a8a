"""How learning platforms name the files and folders in a download of submissions."""

from __future__ import annotations

import re
from pathlib import PurePath
from typing import Literal, NamedTuple

Platform = Literal["canvas", "moodle", "brightspace", "blackboard"]

# `own` is the name that the student gave the file. A folder has none.
_NAMES: dict[Platform, re.Pattern[str]] = {
    "moodle": re.compile(r"(?P<name>.+)_(?P<id>[0-9]+)_assignsubmission_[a-z]+_?(?P<own>.*)"),
    "brightspace": re.compile(
        r"(?P<id>[0-9]+)-[0-9]+ - (?P<name>.+?) ?- [^-]*\b20[0-9]{2}\b[^-]*?(?: - (?P<own>.+))?",
    ),
    "blackboard": re.compile(r"(?P<id>.+_(?P<name>[^_]+))_attempt_[0-9]{4}(?:-[0-9]{2}){5}(?:_(?P<own>.+)|\.txt)"),
    "canvas": re.compile(
        r"(?P<name>[^\W_]*[^\W\d_][^\W_]*)(?:_LATE|_late)?_(?P<id>[0-9]+)_(?:[0-9]+_(?P<own>.+\.\w+)|text\.html)",
    ),
}
_RECEIPT = re.compile(r".+_attempt_[0-9-]{19}\.txt|index\.html")


class Account(NamedTuple):
    """Whom a platform has a file from. Moodle's ids hold for one `download` only, and the others' for good.

    Blackboard's `id` is the assignment's title and the user name, which nothing divides.
    """

    platform: Platform
    name: str
    id: str
    download: PurePath | None


class Submitted(NamedTuple):
    """`own_path` is what the student called the file, and the folders around it."""

    account: Account
    own_path: PurePath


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
                return Submitted(account, PurePath(found["own"] or "", *path.parts[depth + 1 :]))
    return None


def is_receipt(path: PurePath) -> bool:
    """Tell whether Blackboard or Brightspace may have put that file beside the submissions."""
    return bool(_RECEIPT.fullmatch(path.name))
