"""Which student each file stands for, as far as its path tells. Reports and tournaments both go by this."""

from __future__ import annotations

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import PurePath
from typing import NamedTuple

from ..work.handing_in import MAX_NAME_LENGTH
from .platforms import Account, account_names, submitted

_ENDINGS = re.compile(r"(?i)(?<=.)(?:\.(?:json|txt|html?|py|zip))+$")
_COPY_MARK = re.compile(r"(?i)(?<=.)(?: (?:- )?(?:copy|kopie|copia)(?: [0-9]+)?)?(?: ?\([0-9]{1,3}\))?$")
_ANYONES_WORD = re.compile(
    "skip|bo|(?:my|mein|mi)?(?:skipbo)?(?:work|bot|player|agent|main|strategy|solution)?|old|new|final|v|version|src|project"
)


class Student(NamedTuple):
    """`place` is the folder or the file that is theirs. Files that came through a platform have an `account`."""

    name: str
    place: PurePath | None
    account: Account | None = None


def tidy(name: str) -> str:
    """Make one line of a name, of limited length."""
    return _one_line(name)[:MAX_NAME_LENGTH]


def _one_line(name: str) -> str:
    """Make one line, with nothing that could steer a terminal or turn the text around it."""
    kept = (letter for letter in name if letter.isprintable() or letter.isspace() or letter in "\u200c\u200d")
    return unicodedata.normalize("NFC", " ".join("".join(kept).split()))


def plain_name(file_name: str) -> str:
    """Take off what programs add to a name: its endings, and the mark of a second copy.

    >>> [plain_name(name) for name in ("ana (1).py", "ana - Kopie (2).json", "ana.json.txt", "week 2", "a.ruiz")]
    ['ana', 'ana', 'ana', 'week 2', 'a.ruiz']
    """
    return _COPY_MARK.sub("", _ENDINGS.sub("", _COPY_MARK.sub("", _ENDINGS.sub("", file_name), count=1)), count=1)


def is_anyones(file_name: str) -> bool:
    """Tell whether a file has a name that anyone might give it.

    >>> [is_anyones(name) for name in ("skipbo-work (1).json", "my_bot_v2.py", "ana.py", "4711.py")]
    [True, True, False, False]
    """
    words = re.findall(r"[^\W\d_]+", plain_name(file_name).casefold())
    return bool(words) and all(map(_ANYONES_WORD.fullmatch, words))


def students_of(paths: Iterable[PurePath]) -> dict[PurePath, Student]:
    """Find each file's student: by a platform's account, by a folder of their own, or else by the file's name.

    >>> paths = ["ana.py", "in/ben/week1/bot.py", "in/cara/rocket.py", "5a/dev.py", "5a/eva.py"]
    >>> sorted(student.name for student in students_of(map(PurePath, paths)).values())
    ['ana', 'ben', 'cara', 'dev', 'eva']
    """
    accounts = {}
    others = []
    for path in paths:
        if found := submitted(path):
            accounts[path] = found.account
        else:
            others.append(path)
    names = account_names(accounts.values())
    students = {path: Student(_one_line(names[account]), None, account) for path, account in accounts.items()}
    return students | _told_apart(dict(_within(PurePath(), others)))


def _within(folder: PurePath, paths: list[PurePath]) -> Iterator[tuple[PurePath, Student]]:
    """Share out the files of a folder that several students have in common."""
    below = defaultdict[PurePath, list[PurePath]](list)
    for path in paths:
        if path.parent == folder:
            name = plain_name(path.name)
            yield path, Student(_one_line(name), folder / name)
        else:
            below[folder / path.relative_to(folder).parts[0]].append(path)
    is_only_a_wrapper = len(below) == 1 and len(*below.values()) == len(paths)
    like_one_students = [each for each, files in below.items() if len(files) == 1 or _has_anyones(each, files)]
    are_students = not is_only_a_wrapper and 2 * len(like_one_students) > len(below)
    for each, files in below.items():
        holds_files = len(files) == 1 or any(path.parent == each for path in files)
        is_a_section = len(files) > 1 and re.search("[0-9]", each.name)  # such as 5b
        if _has_anyones(each, files) or (are_students and holds_files and not is_a_section):
            yield from ((path, Student(_one_line(plain_name(each.name)), each)) for path in files)
        else:
            yield from _within(each, files)


def _has_anyones(folder: PurePath, files: list[PurePath]) -> bool:
    """Tell whether the files that lie in a folder, or else its folders, have names that anyone might give them."""
    names = {path.name for path in files if path.parent == folder}
    names = names or {path.relative_to(folder).parts[0] for path in files}
    return 2 * sum(map(is_anyones, names)) >= len(names)


def _told_apart(students: dict[PurePath, Student]) -> dict[PurePath, Student]:
    """Put the folders that differ before the names of namesakes."""
    places = defaultdict[str, set[PurePath]](set)
    for name, place, _ in students.values():
        places[name.casefold()].add(place.parent if place else PurePath())
    told_apart = {}
    for path, student in students.items():
        shared = set.intersection(*(set(folder.parts) for folder in places[student.name.casefold()]))
        own = [part for part in (student.place or path).parent.parts if part not in shared]
        told_apart[path] = student._replace(name=_one_line(" ".join([*own, student.name])))
    return told_apart
