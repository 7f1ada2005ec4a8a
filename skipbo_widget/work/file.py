"""The work file. It is replaced whole, under a lock, and only if all that is in it was understood."""

from __future__ import annotations

import json
import os
import sys
from contextlib import AbstractContextManager, nullcontext
from functools import lru_cache
from pathlib import Path
from typing import Any

from ..lessons.files import cannot_write, write_atomically
from .items import LATEST_TIME, Changes, Item, Items, with_changes
from .shapes import fits
from .shelf import CannotKeepError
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


class WorkFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._items: Items = {}
        self._lines: dict[str, str] = {}  # each item as it is written, so that a long log is not encoded again
        self._stamp: tuple[int, ...] | None = None

    def exchange(self, changes: Changes) -> Items:
        self._read()
        if changes:
            self._update(changes)
        return self._items

    def clear(self) -> None:
        self.exchange(dict.fromkeys(self.exchange({})))

    def _update(self, changes: Changes) -> None:
        try:
            if not self.path.parent.is_dir():
                self.path.stat()  # raises, where the lock would make the missing folders
            with _lock_for(self.path):
                self._read()
                self._write(self._bounded(changes))
        except TimeoutError:
            raise CannotKeepError(say("held", path=self.path)) from None
        except OSError as error:
            raise CannotKeepError(say("not-kept", cause=cannot_write(error, self.path))) from None

    def _bounded(self, changes: Changes) -> Changes:
        """A file that a person named never drops anything by itself."""
        return changes

    def _write(self, changes: Changes) -> None:
        lines = self._lines | {key: _line(key, item) for key, item in changes.items() if item}
        for key in (key for key, item in changes.items() if item is None):
            lines.pop(key, None)
        text = f'{{"kind": "{KIND}", "format": {FORMAT}, "items": {{\n' + ",\n".join(lines.values()) + "\n}}\n"
        if len(text) > MAX_BYTES:
            raise self._refusal(say("full", size=MAX_BYTES // 1_000_000))
        write_atomically(self.path, text)
        self._items, self._lines, self._stamp = with_changes(self._items, changes), lines, _stamp(self.path.stat())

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
        self._items, self._lines, self._stamp = items, {key: _line(key, item) for key, item in items.items()}, stamp

    def _refusal(self, cause: str) -> CannotKeepError:
        return CannotKeepError(say("refused", path=self.path, cause=cause))


@lru_cache(16)
def work_file(path: Path) -> WorkFile:
    """One for each path, so that the tables of a notebook read it once between them."""
    return WorkFile(path)


def _lock_for(path: Path) -> AbstractContextManager[object]:
    if sys.platform == "emscripten":  # JupyterLite's drive has no locks, and filelock warns as it is imported there
        return nullcontext()
    from filelock import FileLock

    return FileLock(path.with_name(f".{path.name}.lock"), timeout=LOCK_SECONDS)


def _stamp(status: os.stat_result) -> tuple[int, ...]:
    return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns


def _line(key: str, item: Item) -> str:
    return f"{json.dumps(key)}: {json.dumps(item)}"
