"""Find and read the files that a class has handed in: in folders, and in zips."""

from __future__ import annotations

import html
import io
import json
import os
import re
import unicodedata
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path, PurePath
from typing import IO, NamedTuple

from ...engine.typed import quoted
from ...work.folders import PLAYING, place_for
from ...work.handing_in import MAX_NAME_LENGTH
from ...work.items import PERSON_KEY, Deed, Items
from ...work.stored import HAND_IN, MAX_BYTES, WORK, UnreadableError, content_of, hand_in_in, work_in
from .words import say

Paths = str | os.PathLike[str] | Iterable[str | os.PathLike[str]]
Key = tuple[str, str]
MAX_FILES, MAX_BYTES_IN_ALL, MAX_ZIP_DEPTH = 20_000, 1_000_000_000, 2
# What programs leave in a folder, and what holds no work that is not beside it too.
_CLUTTER = re.compile(
    rf"{re.escape(PLAYING)}|"
    r"\._.*|\.DS_Store|\.git|\.ipynb_checkpoints|__MACOSX|__pycache__|Thumbs\.db|desktop\.ini|\..*\.(?:tmp|lock|swp)"
)
_HAND_IN = re.compile(r'\{\s*"kind":\s*"skipbo-hand-in"')
_AS_TYPED = str.maketrans({"\u00a0": " ", "“": '"', "”": '"', "„": '"'})
_NAMED_IN_UTF_8 = 0x800
# What the zipfile module raises for a file that is cut off, corrupt, locked by a password, or packed in an unknown way.
_BAD_ZIP = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError)


class Found(NamedTuple):
    """`path` goes on into a zip, and `inside` is its part below what the teacher named. `open` may raise."""

    path: PurePath
    inside: PurePath
    size: int
    open: Callable[[], IO[bytes]]


@dataclass(eq=False)
class Submission:
    """A `keep` file `covers` no lesson, and names its `learner` only where several people share a folder."""

    path: PurePath
    inside: PurePath
    items: Items
    learner: str = ""
    title: str = ""
    covers: frozenset[Key] = frozenset()

    @cached_property
    def entries(self) -> list[Deed]:
        return [item for item in self.items.values() if item["kind"] == "deed"]

    @cached_property
    def worked_on(self) -> frozenset[Key]:
        return frozenset((entry["task"], entry["version"]) for entry in self.entries if entry["version"])

    @property
    def concerns(self) -> frozenset[Key]:
        return self.covers or self.worked_on

    @cached_property
    def deeds(self) -> frozenset[object]:
        return frozenset(map(deed_of, self.entries))


def deed_of(entry: Deed) -> tuple[object, ...]:
    """It is the same in every file that holds the entry."""
    return entry["order"], entry["task"], entry["version"], entry["did"], *entry.get("given", ())


def shown(path: PurePath) -> str:
    """In full, for its end is what tells files apart."""
    return "“" + "".join(letter if letter.isprintable() else "\ufffd" for letter in str(path)) + "”"


def find(paths: Paths, stack: ExitStack) -> list[Found]:
    """In a fixed order. Zips stay open until the stack is closed."""
    found: list[Found] = []
    size = 0
    for each in _listed(paths):
        for file in (inner for outer in _on_disk(each, each) for inner in _unzipped(outer, stack, MAX_ZIP_DEPTH)):
            found.append(file)
            size += min(file.size, MAX_BYTES)
            if len(found) > MAX_FILES or size > MAX_BYTES_IN_ALL:
                raise ValueError(
                    f"A report takes {MAX_FILES:,} files and {MAX_BYTES_IN_ALL // 10**9} GB at most, and "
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


def _unzipped(file: Found, stack: ExitStack, depth: int) -> Iterator[Found]:
    if file.path.suffix.lower() != ".zip":
        yield file
        return
    try:
        if not depth:
            raise UnreadableError(say("too-deep"))
        # The outermost stays on the disk, whatever its size.
        source = file.path if depth == MAX_ZIP_DEPTH and file.size else io.BytesIO(_bytes_of(file))
        archive = stack.enter_context(zipfile.ZipFile(source))
    except (UnreadableError, OSError, *_BAD_ZIP) as error:
        cause = str(error) if isinstance(error, UnreadableError) else say("bad-zip")
        yield file._replace(size=0, open=partial(_refuse, cause))
        return
    for member in sorted(archive.infolist(), key=lambda member: member.filename):
        inner = PurePath(_name_of(member).replace("\\", "/").lstrip("/"))
        if not (member.is_dir() or any(map(_CLUTTER.fullmatch, inner.parts))):
            found = Found(file.path / inner, file.inside / inner, member.file_size, partial(archive.open, member))
            yield from _unzipped(found, stack, depth - 1)


def _name_of(member: zipfile.ZipInfo) -> str:
    """Many programs write UTF-8, and do not say so."""
    with suppress(UnicodeError):
        return member.filename if member.flag_bits & _NAMED_IN_UTF_8 else member.filename.encode("cp437").decode()
    return member.filename


def _bytes_of(file: Found) -> bytes:
    if file.size > MAX_BYTES:
        raise UnreadableError(say("too-large", size=MAX_BYTES // 1_000_000))
    try:
        with file.open() as stream:
            return stream.read(MAX_BYTES + 1)
    except OSError as error:
        raise UnreadableError(say("unreadable", cause=error.strerror or error)) from None
    except _BAD_ZIP:
        raise UnreadableError(say("bad-member")) from None


def read(file: Found) -> list[Submission]:
    """Raises UnreadableError."""
    if not (data := _bytes_of(file)):
        raise UnreadableError(say("empty"))
    is_pasted = b"skipbo-hand-in" in data and file.path.suffix.lower() in (".html", ".htm", ".txt")
    return [_submission(file, each) for each in (_pasted(data, file.path) if is_pasted else [data])]


def _pasted(data: bytes, path: PurePath) -> Iterator[bytes]:
    """A hand-in is one line of ASCII, whatever an editor has put around it and into it."""
    text = data.decode(errors="replace")
    text = html.unescape(re.sub("<[^<>]*>", "", text)) if path.suffix.lower() in (".html", ".htm") else text
    text = re.sub("[\r\n]", "", text).translate(_AS_TYPED)
    try:
        for start in [found.start() for found in _HAND_IN.finditer(text)] or [len(text)]:
            yield text[start : json.JSONDecoder().raw_decode(text, start)[1]].encode()
    except (ValueError, RecursionError):
        raise UnreadableError(say("cut-off")) from None


def _submission(file: Found, data: bytes) -> Submission:
    content = content_of(data, (WORK, HAND_IN))
    if content["kind"] == WORK:
        items = work_in(content, only_log=True).items
        person = items.get(PERSON_KEY)
        name = person["name"] if person and person["kind"] == "person" else ""
        return Submission(file.path, file.inside, items, tidy(name))
    handed = hand_in_in(content)
    covers = frozenset((task["id"], task["version"]) for task in handed["tasks"])
    return Submission(file.path, file.inside, handed["items"], tidy(handed["learner"]), tidy(handed["title"]), covers)


def tidy(name: str) -> str:
    """One line, with nothing that could steer a terminal or turn the text around it."""
    kept = (letter for letter in name if letter.isprintable() or letter.isspace() or letter in "\u200c\u200d")
    return unicodedata.normalize("NFC", " ".join("".join(kept).split()))[:MAX_NAME_LENGTH]
