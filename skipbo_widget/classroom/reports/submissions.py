"""Find and read the files that a class has handed in: in folders, and in zips."""

from __future__ import annotations

import io
import os
import unicodedata
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack
from dataclasses import dataclass
from functools import partial
from pathlib import Path, PurePath
from typing import IO, NamedTuple

from ...engine.typed import quoted
from ...work.file import KIND, MAX_BYTES, UnreadableError, content_of, items_in
from ...work.handing_in import MAX_NAME_LENGTH
from ...work.items import LATEST_TIME, Entry, HandIn
from ...work.shapes import fits
from ..files import is_clutter

Paths = str | os.PathLike[str] | Iterable[str | os.PathLike[str]]
Key = tuple[str, str]
MAX_FILES, MAX_BYTES_IN_ALL, MAX_ZIP_DEPTH = 20_000, 1_000_000_000, 2
MAX_ENTRIES = 50_000
# What the zipfile module raises for a file that is cut off, corrupt, locked by a password, or packed in an unknown way.
_BAD_ZIP = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError)


class Found(NamedTuple):
    """`path` goes on into a zip. `open` may raise."""

    path: PurePath
    size: int
    open: Callable[[], IO[bytes]]


@dataclass
class Submission:
    """`learner` and `covers` are empty for a `keep` file, which names nobody and no lesson."""

    path: PurePath
    entries: list[Entry]
    learner: str = ""
    title: str = ""
    covers: frozenset[Key] = frozenset()


def find(paths: Paths, stack: ExitStack) -> list[Found]:
    """In a fixed order. Zips stay open until the stack is closed."""
    found: list[Found] = []
    size = 0
    for each in _listed(paths):
        for file in (inner for outer in _on_disk(each) for inner in _unzipped(outer, stack, MAX_ZIP_DEPTH)):
            found.append(file)
            size += min(file.size, MAX_BYTES)
            if len(found) > MAX_FILES or size > MAX_BYTES_IN_ALL:
                raise ValueError(
                    f"A report takes {MAX_FILES:,} files and {MAX_BYTES_IN_ALL // 10**9} GB at most, and "
                    f"{quoted(each)} goes past that. Name the folder that holds only the submissions."
                )
    return list({file.path: file for file in found}.values())


def _listed(paths: Paths) -> list[Path]:
    several = paths if isinstance(paths, Iterable) and not isinstance(paths, str | bytes) else [paths]
    listed = []
    for path in several:
        if not isinstance(path, str | os.PathLike):
            raise TypeError(f"A report is made from folders or files, not from {quoted(repr(path))}.")
        listed.append(Path(path).expanduser())
        if not listed[-1].exists():
            raise FileNotFoundError(f"There is no folder or file called {quoted(path)}.")
    return listed


def _on_disk(top: Path) -> Iterator[Found]:
    if not top.is_dir():
        yield _found(top)
    for folder, inner, names in os.walk(top):
        inner[:] = sorted(name for name in inner if not is_clutter(PurePath(name)))
        yield from (_found(Path(folder, name)) for name in sorted(names) if not is_clutter(PurePath(name)))


def _found(path: Path) -> Found:
    if not path.is_file():
        return Found(path, 0, partial(_refuse, "is not a file"))
    return Found(path, path.stat().st_size, lambda: path.open("rb"))


def _refuse(cause: str) -> IO[bytes]:
    raise UnreadableError(cause)


def _unzipped(file: Found, stack: ExitStack, depth: int) -> Iterator[Found]:
    if file.path.suffix.lower() != ".zip":
        yield file
        return
    try:
        if not depth:
            raise UnreadableError("lies in too many zips. Unpack it")
        # The outermost stays on the disk, whatever its size.
        source = file.path if depth == MAX_ZIP_DEPTH and file.size else io.BytesIO(_bytes_of(file))
        archive = stack.enter_context(zipfile.ZipFile(source))
    except (UnreadableError, OSError, *_BAD_ZIP) as error:
        cause = str(error) if isinstance(error, UnreadableError) else "is not a zip that can be opened"
        yield file._replace(size=0, open=partial(_refuse, cause))
        return
    for member in sorted(archive.infolist(), key=lambda member: member.filename):
        inner = PurePath(member.filename.replace("\\", "/").lstrip("/"))
        if not (member.is_dir() or is_clutter(inner)):
            yield from _unzipped(
                Found(file.path / inner, member.file_size, partial(archive.open, member)), stack, depth - 1
            )


def _bytes_of(file: Found) -> bytes:
    if file.size > MAX_BYTES:
        raise UnreadableError(f"is too large: a submission holds {MAX_BYTES // 1_000_000} MB at most")
    try:
        with file.open() as stream:
            return stream.read(MAX_BYTES + 1)
    except OSError as error:
        raise UnreadableError(f"cannot be read ({error.strerror or error})") from None
    except _BAD_ZIP:
        raise UnreadableError("cannot be unpacked: its zip is damaged, or has a password") from None


def read(file: Found) -> Submission:
    """Raises UnreadableError."""
    if not (data := _bytes_of(file)):
        raise UnreadableError("is empty")
    content = content_of(data, (KIND, "skipbo-hand-in"))
    if content["kind"] == KIND:
        found = Submission(file.path, [item for item in items_in(content).values() if item["kind"] == "entry"])
    elif fits(content, HandIn) and all(0 <= entry["at"] < LATEST_TIME for entry in content["entries"]):
        covers = frozenset((task["id"], task["version"]) for task in content["tasks"])
        found = Submission(file.path, content["entries"], tidy(content["learner"]), tidy(content["title"]), covers)
    else:
        raise UnreadableError("is damaged")
    if len(found.entries) > MAX_ENTRIES:
        raise UnreadableError(f"holds more than {MAX_ENTRIES:,} moves and answers")
    return found


def tidy(name: str) -> str:
    """One line, with nothing that could steer a terminal or turn the text around it."""
    kept = (letter for letter in name if letter.isprintable() or letter.isspace() or letter in "\u200c\u200d")
    return unicodedata.normalize("NFC", " ".join("".join(kept).split()))[:MAX_NAME_LENGTH]
