"""The work file. It is replaced whole, under a lock, and only if all that is in it was understood."""

from __future__ import annotations

import json
import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import Any

from ..lessons.files import cannot_write, write_atomically
from .items import LATEST_TIME, Item, Items
from .shapes import fits
from .shelf import CannotKeepError, Shelf
from .words import say

DEFAULT_NAME = "skipbo-work.json"
KIND, FORMAT = "skipbo-work", 1
MAX_BYTES = 10_000_000
LOCK_SECONDS = 3


class UnreadableError(Exception):
    """Its message follows the file's name."""


def content_of(data: bytes, kinds: tuple[str, ...]) -> dict[str, Any]:
    """A work file or a file that was handed in, in a format that is known."""
    if len(data) > MAX_BYTES:
        raise UnreadableError(say("too-large", size=MAX_BYTES // 1_000_000))
    try:
        content = json.loads(data)
    except (ValueError, RecursionError) as error:
        line = getattr(error, "lineno", None)
        raise UnreadableError(say("unparsed-at" if line else "unparsed", line=line)) from None
    if not isinstance(content, dict) or content.get("kind") not in kinds:
        raise UnreadableError(say("foreign"))
    version = content.get("format")
    if type(version) is int and version > FORMAT:
        raise UnreadableError(say("newer", version=version))
    if version != FORMAT:
        raise UnreadableError(say("damaged"))
    return content


def items_in(content: dict[str, Any]) -> Items:
    items = content.get("items")
    if not isinstance(items, dict) or len(content) != 3:
        raise UnreadableError(say("damaged"))
    for key, item in items.items():
        if not (fits(item, Item) and 0 <= item["at"] < LATEST_TIME):
            raise UnreadableError(say("damaged-at", key=key[:40]))
    return items


class WorkFile(Shelf):
    """Whatever is known here, and is not in the file, is written: also if the file was lost or put back."""

    def __init__(self, path: Path) -> None:
        super().__init__(path.parent)
        self.path = path
        self._filed: Items = {}
        self._made: set[str] = set()  # the keys that tables have put
        self._lines: dict[str, tuple[Item, str]] = {}  # so that a long log is not encoded again
        self._stamp: tuple[int, ...] | None = None

    def put(self, items: Items) -> None:
        super().put(items)
        self._made.update(items)

    def look(self) -> None:
        with suppress(CannotKeepError):  # `write` reports it
            self._read()

    def write(self) -> None:
        self._read()
        if self.items == self._filed:
            return
        try:
            if not self.path.parent.is_dir():
                self.path.stat()  # raises, where the lock would make the missing folders
            with _locked(self.path):
                self._read()
                self._replace()
        except TimeoutError:
            raise CannotKeepError(say("held", path=self.path)) from None
        except OSError as error:
            raise CannotKeepError(say("not-kept", cause=cannot_write(error, self.path))) from None

    def _line(self, key: str) -> str:
        item = self.items[key]
        if key not in self._lines or self._lines[key][0] is not item:
            self._lines[key] = item, f"{json.dumps(key)}: {json.dumps(item)}"
        return self._lines[key][1]

    def _replace(self) -> None:
        lines = ",\n".join(map(self._line, self.items))
        text = f'{{"kind": "{KIND}", "format": {FORMAT}, "items": {{\n{lines}\n}}}}\n'
        if len(text) > MAX_BYTES:
            raise self._refusal(say("full", size=MAX_BYTES // 1_000_000))
        write_atomically(self.path, text)
        # Without a lock, another writer may have come in between. Its file then has another size, and is read.
        inode, _, *times = _stamp(self.path.stat())
        self._filed, self._stamp = dict(self.items), (inode, len(text), *times)

    def _read(self) -> None:
        try:
            if self.path.exists() and not self.path.is_file():
                raise self._refusal(say("no-file"))
            with self.path.open("rb") as file:
                stamp = _stamp(os.fstat(file.fileno()))
                if stamp == self._stamp:
                    return
                data = file.read(MAX_BYTES + 1)
                items = items_in(content_of(data, (KIND,))) if data else {}
        except FileNotFoundError:
            items, stamp = {}, ()
        except UnreadableError as error:
            raise self._refusal(str(error)) from None
        except OSError as error:
            raise self._refusal(say("unreadable", cause=error.strerror)) from None
        if _are_strangers(items, self._filed):
            self.items = {key: item for key, item in self.items.items() if key in self._made}
        self._filed, self._stamp = items, stamp
        super().put(items)

    def _refusal(self, cause: str) -> CannotKeepError:
        return CannotKeepError(say("refused", path=self.path, cause=cause))


def _are_strangers(one: Items, other: Items) -> bool:
    """With no line of the log in common, they are two people's files, as when a grader copies each to one name."""
    logs = [{key for key in items if key.startswith("entry ")} for items in (one, other)]
    return all(logs) and logs[0].isdisjoint(logs[1])


@cache
def work_file(path: Path) -> WorkFile:
    """One for each path. It outlasts its tables, with whatever could not be written yet."""
    return WorkFile(path)


@contextmanager
def _locked(path: Path) -> Iterator[None]:
    """Where a drive has no locks, writers go without. One that is overwritten writes again at its next turn."""
    with ExitStack() as stack:
        if sys.platform != "emscripten":  # filelock warns as it is imported in JupyterLite
            from filelock import FileLock

            try:
                stack.enter_context(FileLock(path.with_name(f".{path.name}.lock"), timeout=LOCK_SECONDS))
            except TimeoutError:
                raise
            except (OSError, NotImplementedError):
                pass
        yield


def _stamp(status: os.stat_result) -> tuple[int, ...]:
    return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns
