"""Find the files that a class has handed in: in folders, and in zips."""

from __future__ import annotations

import io
import os
import re
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path, PurePath
from typing import IO, NamedTuple

from ..engine.typed import quoted
from ..work.folders import PLAYING, place_for
from ..work.stored import MAX_BYTES, UnreadableError
from .words import say

Paths = str | os.PathLike[str] | Iterable[str | os.PathLike[str]]
MAX_FILES, MAX_BYTES_IN_ALL, MAX_ZIP_DEPTH = 20_000, 1_000_000_000, 2
# What programs leave in a folder, and what holds no work that is not beside it too.
_CLUTTER = re.compile(
    rf"{re.escape(PLAYING)}|"
    r"\._.*|\.DS_Store|\.git|\.ipynb_checkpoints|__MACOSX|__pycache__|\.?venv|Thumbs\.db|desktop\.ini|\..*\.(?:tmp|lock|swp)"
)
_NAMED_IN_UTF_8 = 0x800
# What the zipfile module raises for a file that is cut off, corrupt, locked by a password, or packed in an unknown way.
_BAD_ZIP = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError)


class Found(NamedTuple):
    """`path` goes on into a zip, and `inside` is its part below what the teacher named. `open` may raise."""

    path: PurePath
    inside: PurePath
    size: int
    open: Callable[[], IO[bytes]]


class Zips:
    """Keeps one zip on the disk open at a time, since a class may have more of them than a process may open."""

    def __init__(self) -> None:
        self._path: PurePath | None = None
        self._archive: zipfile.ZipFile | None = None

    def open(self, path: PurePath) -> zipfile.ZipFile:
        if self._archive is None or path != self._path:
            self.close()
            self._archive = zipfile.ZipFile(path)
            self._path = path
        return self._archive

    def close(self) -> None:
        if self._archive:
            self._archive.close()
        self._archive = None


def shown(path: PurePath) -> str:
    """In full, for its end is what tells files apart."""
    return "“" + "".join(letter if letter.isprintable() else "\ufffd" for letter in str(path)) + "”"


def find(paths: Paths, zips: Zips) -> list[Found]:
    """List the files in a fixed order. They can be read until `zips` is closed."""
    found: list[Found] = []
    size = 0
    for each in _listed(paths):
        for file in (inner for outer in _on_disk(each, each) for inner in _unzipped(outer, zips, MAX_ZIP_DEPTH)):
            found.append(file)
            size += min(file.size, MAX_BYTES)
            if len(found) > MAX_FILES or size > MAX_BYTES_IN_ALL:
                raise ValueError(
                    f"A class can hand in {MAX_FILES:,} files and {MAX_BYTES_IN_ALL // 10**9} GB at most, and "
                    f"{quoted(each)} goes past that. Name the folder that holds only the submissions."
                )
    return found


def _listed(paths: Paths) -> list[Path]:
    several = paths if isinstance(paths, Iterable) and not isinstance(paths, str | bytes) else [paths]
    listed = []
    for path in several:
        if not isinstance(path, str | os.PathLike):
            raise TypeError(f"A report is made from folders or files, not from {quoted(repr(path))}.")
        listed.append(_really_at(Path(path).expanduser()))
        if not listed[-1].exists():
            raise FileNotFoundError(f"There is no folder or file called {quoted(path)}.")
    named = {path.resolve(): path for path in listed}  # a file may be named by itself, and by its folder too
    return [path for whole, path in named.items() if named.keys().isdisjoint(whole.parents)]


def _really_at(path: Path) -> Path:
    """A teacher who tries an nbgrader assignment has their own work file out of the way."""
    return path if path.exists() else place_for(path)


def _on_disk(path: Path, top: Path) -> Iterator[Found]:
    inside = path.relative_to(top) if path != top else PurePath(path.name)
    try:
        if path.is_file():
            yield Found(path, inside, path.stat().st_size, lambda: path.open("rb"))
        elif not path.is_dir():
            yield Found(path, inside, 0, partial(_refuse, say("no-file")))
        elif path != top and (path.name.startswith(".") or path.is_symlink()):
            yield Found(path, inside, 0, partial(_refuse, say("passed-over")))
        else:
            for each in sorted(each for each in path.iterdir() if not _CLUTTER.fullmatch(each.name)):
                yield from _on_disk(each, top)
    except OSError as error:
        yield Found(path, inside, 0, partial(_refuse, say("unreadable", cause=error.strerror or error)))


def _refuse(cause: str) -> IO[bytes]:
    raise UnreadableError(cause)


def _unzipped(file: Found, zips: Zips, depth: int) -> Iterator[Found]:
    if file.path.suffix.lower() != ".zip":
        yield file
        return
    try:
        if not depth:
            raise UnreadableError(say("too-deep"))
        # The outermost stays on the disk, whatever its size.
        in_memory = None if depth == MAX_ZIP_DEPTH and file.size else zipfile.ZipFile(io.BytesIO(bytes_of(file)))
        members = (in_memory or zips.open(file.path)).infolist()
    except (UnreadableError, OSError, *_BAD_ZIP) as error:
        cause = str(error) if isinstance(error, UnreadableError) else say("bad-zip")
        yield file._replace(size=0, open=partial(_refuse, cause))
        return

    def open_member(member: zipfile.ZipInfo) -> IO[bytes]:
        return (in_memory or zips.open(file.path)).open(member)

    for member in sorted(members, key=lambda member: member.filename):
        inner = PurePath(_name_of(member).replace("\\", "/").lstrip("/"))
        if not (member.is_dir() or any(map(_CLUTTER.fullmatch, inner.parts))):
            found = Found(file.path / inner, file.inside / inner, member.file_size, partial(open_member, member))
            yield from _unzipped(found, zips, depth - 1)


def _name_of(member: zipfile.ZipInfo) -> str:
    """Many programs write UTF-8, and do not say so."""
    with suppress(UnicodeError):
        return member.filename if member.flag_bits & _NAMED_IN_UTF_8 else member.filename.encode("cp437").decode()
    return member.filename


def bytes_of(file: Found) -> bytes:
    """Read a file. Raises UnreadableError."""
    if file.size > MAX_BYTES:
        raise UnreadableError(say("too-large", size=MAX_BYTES // 1_000_000))
    try:
        with file.open() as stream:
            return stream.read(MAX_BYTES + 1)
    except OSError as error:
        raise UnreadableError(say("unreadable", cause=error.strerror or error)) from None
    except _BAD_ZIP:
        raise UnreadableError(say("bad-member")) from None
