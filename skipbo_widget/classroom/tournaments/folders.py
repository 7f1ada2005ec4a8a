"""One bot for each student, from what a class has handed in. A student's file is only read here, and never run."""

from __future__ import annotations

import os
import re
from collections import Counter, defaultdict
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path, PurePath
from typing import NamedTuple

from ...engine.position import MAX_NAME_LENGTH
from ...engine.typed import listed, quoted, unused
from ...work.stored import UnreadableError
from ..finding import Found, Zips, bytes_of, find, shown
from ..naming import Student, is_anyones, plain_name, students_of
from ..platforms import submitted
from .batches import BotFile

MAX_FILES = 2000
MAX_FILE_BYTES = 5_000_000
LONGEST_NAME = MAX_NAME_LENGTH - 4  # which leaves room for a number
_DEFINES_A_BOT = re.compile(rb"(?m)^(?:\xef\xbb\xbf)?(?:def +bot\b|bot *[:=])")
_IMPORTS_A_BOT = re.compile(rb"(?m)^from +\S+ +import\b.*\bbot\b")
_IMPORT = re.compile(rb"(?m)^[ \t]*(?:from|import) +([\w., ]+)")
_NOT_PYTHON = re.compile(r"(?i)\.(?:py\.\w+|ipynb|pyw|zip)$")


class Class(NamedTuple):
    """`notes` are sentences about the files that do not play."""

    bots: dict[str, BotFile]
    notes: list[str]


class _Source(NamedTuple):
    """`problem` says why a Python file has no text."""

    text: bytes
    problem: str = ""


def class_in(folder: Path, scratch: Path) -> Class:
    """Find each student's bot. Files that came in a zip, or that a platform has renamed, are laid out in `scratch`."""
    if not (folder.is_dir() or (folder.is_file() and folder.suffix.lower() == ".zip")):
        raise ValueError(f"There is no folder {quoted(folder)}.")
    with closing(Zips()) as zips:
        found = find(folder, zips)
        files = {PurePath(file.path).relative_to(folder): file for file in found if file.path != folder}
        files = {path: file for path, file in files.items() if not any(part[0] == "." for part in path.parts)}
        scripts = [path for path in files if path.suffix.lower() == ".py"]
        if len(scripts) > MAX_FILES:
            raise ValueError(f"{quoted(folder)} can hold {MAX_FILES:,} Python files, and not {len(scripts):,}.")
        sources = {path: _source(files[path]) for path in scripts}
        entries = _entries(sources)
        notes = _left_out(files, entries)
        if not entries:
            raise ValueError(" ".join([f"{quoted(folder)} holds no files that end in “.py”.", *notes]))
        bots = {}
        for number, (student, name) in enumerate(_names(list(entries)).items()):
            *others, main = entries[student]
            if others:
                notes.append(f"{name} has several bots. {shown(main)} plays, and not {listed(map(shown, others))}.")
            home, path = _laid_out(student, main, files, folder, scratch / str(number))
            bots[name] = BotFile(str(path), *sources[main], own_folder=str(home or ""))
    return Class(bots, notes)


def _source(file: Found) -> _Source:
    if file.size > MAX_FILE_BYTES:
        return _Source(b"", f"The file has more than {MAX_FILE_BYTES // 10**6} MB.")
    try:
        return _Source(bytes_of(file))
    except UnreadableError as error:
        return _Source(b"", f"The file {error}.")


def _own_path(path: PurePath) -> PurePath:
    found = submitted(path)
    return found.own_path if found else path


def _entries(sources: dict[PurePath, _Source]) -> dict[Student, list[PurePath]]:
    """Find each student's bots, with the one that plays last. Whoever has none gets a file to forfeit with."""
    helpers = _helpers(sources)
    scripts = [path for path in sources if path not in helpers]
    defining = {path for path in scripts if _DEFINES_A_BOT.search(sources[path].text)}
    bots = [path for path in scripts if path in defining or _IMPORTS_A_BOT.search(sources[path].text)]
    entries = defaultdict[Student, list[PurePath]](list)
    with_bots = students_of(bots)
    strays = [path for path in scripts if not any(_is_theirs(path, each) for each in set(with_bots.values()))]
    for path, student in students_of(bots + strays).items():
        entries[student].append(path)
    for student, paths in entries.items():
        # A file that only imports the bot may well be the student's test of it.
        working = [path for path in paths if path in defining] or [path for path in paths if path in with_bots]
        entries[student] = sorted(working, key=_preference) or [max(paths, key=_preference)]
    return dict(sorted(entries.items(), key=lambda entry: entry[1][-1]))


def _helpers(sources: dict[PurePath, _Source]) -> set[PurePath]:
    """Find the files that begin with “_”, and those that a file beside or above them imports.

    A bot is a helper only to another bot.
    """
    imported = defaultdict[object, set[str]](set)
    imported_by_bots = defaultdict[object, set[str]](set)
    for path, source in sources.items():
        names = {name for line in _IMPORT.findall(source.text) for name in re.findall(r"\w+", line.decode())}
        names -= {_own_path(path).stem, "bot", "import"}
        imported[_folders_of(path)[0]] |= names
        if _DEFINES_A_BOT.search(source.text):
            imported_by_bots[_folders_of(path)[0]] |= names
    helpers = set()
    for path, source in sources.items():
        name = _own_path(path).stem
        is_bot = _DEFINES_A_BOT.search(source.text)
        is_imported = any(name in (imported_by_bots if is_bot else imported)[folder] for folder in _folders_of(path))
        # Among everybody's files, random.py may be a student's bot although the others import random.
        is_loose_bot = len(path.parts) == 1 and not submitted(path) and is_bot
        if name.startswith("_") or (is_imported and not is_loose_bot):
            helpers.add(path)
    return helpers


def _folders_of(path: PurePath) -> list[object]:
    """List the folders from which a file can be imported, the nearest first. An account's files are one folder."""
    found = submitted(path)
    if found:
        return [(found.account, folder) for folder in found.own_path.parents]
    return [*list(path.parents)[:-1], *([] if path.parent.parts else [path.parent])]


def _is_theirs(path: PurePath, student: Student) -> bool:
    if student.account:
        found = submitted(path)
        return found is not None and found.account == student.account
    return student.place in (*path.parents, path.with_name(plain_name(path.name)))


def _preference(path: PurePath) -> tuple[datetime, bool, bool, int, str]:
    """Give a key that is highest for the latest submission, then for bot.py, a file at the top, the highest number."""
    found = submitted(path)
    own = _own_path(path)
    numbered = re.sub("[0-9]+", lambda digits: digits[0].zfill(12), str(path.with_suffix("")))
    is_called_bot = plain_name(own.name).lower() == "bot"
    return found.at if found else datetime.min, is_called_bot, is_anyones(own.name), -len(own.parts), numbered


def _laid_out(
    student: Student, main: PurePath, files: dict[PurePath, Found], folder: Path, scratch: Path
) -> tuple[Path | None, Path]:
    """Give the folder that is the student's alone, if there is one, and where the bot's file is on the disk."""
    is_loose = student.account is None and student.place not in main.parents
    is_on_disk = (folder / main).is_file()
    if is_on_disk and student.account is None:
        return None if is_loose else (folder / (student.place or "")).absolute(), (folder / main).absolute()
    own = [path for path in files if (path.parent == main.parent if is_loose else _is_theirs(path, student))]
    for path in sorted(own, key=lambda path: (path == main, _preference(path))):
        target = _in_scratch(scratch, path)
        with suppress(UnreadableError, OSError):  # the bot will name the file that it misses
            target.parent.mkdir(parents=True, exist_ok=True)
            target.write_bytes(bytes_of(files[path]))
    return None if is_loose else scratch, _in_scratch(scratch, main)


def _in_scratch(scratch: Path, path: PurePath) -> Path:
    """Give a file its own name again. Nothing in a zip can lead out of the folder."""
    return scratch.joinpath(*(re.sub(r"^\.+$|[:\\]", "_", part) for part in _own_path(path).parts))


def _left_out(files: dict[PurePath, Found], entries: dict[Student, list[PurePath]]) -> list[str]:
    """Name the files that look like somebody's bot, and cannot be run."""
    odd = [path for path in files if _NOT_PYTHON.search(path.name)]
    names = [quoted(path.as_posix()) for path in odd if not any(_is_theirs(path, student) for student in entries)]
    return [f"Left out, for a bot's file must end in “.py”: {listed(names)}."] if names else []


def _names(students: list[Student]) -> dict[Student, str]:
    """Give each a name that a player can have. A long one loses what it shares with the others, and then its middle."""
    uses = Counter(student.name.casefold() for student in students)
    long = [student.name for student in students if len(student.name) > LONGEST_NAME]
    shared = re.sub(r"[^\W_]*$", "", os.path.commonprefix(long)) if len(long) > 1 else ""  # noqa: RUF071
    names: dict[Student, str] = {}
    for student in students:
        name = student.name.removeprefix(shared) if student.name in long else student.name
        if student.account and uses[student.name.casefold()] > 1:
            name = f"{name} {student.account.id}"
        if len(name) > LONGEST_NAME:
            name = f"{name[: LONGEST_NAME // 2 - 1]}…{name[-LONGEST_NAME // 2 :]}"
        names[student] = unused(name.strip() or "bot", names.values(), " ")
    return names
