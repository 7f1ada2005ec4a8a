"""The work file. It is replaced whole, under a lock, and only if all that is in it was understood."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from ..engine.typed import unused
from ..lessons.files import cannot_write, remove_drafts, write_atomically
from . import stored
from .items import Item, Items, new_key, rank, with_what_they_name
from .shelf import CannotKeepError, Shelf
from .stored import Stored, UnreadableError
from .words import say

LOCK_SECONDS = 3
CROWDED_SHARE = 0.9  # of the limit


class WorkFile(Shelf):
    """The file's id says whose work it is. Work is merged only with the same file, or with one that followed it."""

    def __init__(self, path: Path, folder: Path | None = None) -> None:
        super().__init__(folder or path.parent)
        self.path = path
        self.is_readable = True  # at the last look
        self._id = ""  # of the file that was last seen here
        self._follows = ""
        self._filed: Items | None = None  # what that file holds. None while there is no file
        self._signature: tuple[int, ...] | None = None
        self._size = 0
        self._lines: dict[str, tuple[Item, str]] = {}  # so that a long log is not encoded again
        self._waiting: dict[str, Items] = {}  # unwritten work, by the id of a file that was swapped for another

    def look(self) -> None:
        try:
            self.read()
            self.is_readable = True
        except CannotKeepError:  # `sync` reports the cause
            self.is_readable = False

    def sync(self) -> None:
        try:
            self.read()
            if self.work.unwritten:
                with self._writing():
                    if self.work.unwritten:  # the file may have been swapped while the lock was awaited
                        self._write(self.work.items, is_new=self._filed is None)
            self.trouble = say("crowded", path=self.path) if self._is_near_limit() else ""
        except CannotKeepError as error:
            self.trouble = str(error)
        self.is_crowded = self._is_near_limit()

    def begin_with(self, items: Items) -> None:
        self.read()
        if self._filed is not None or items:
            with self._writing():
                self._write(items, is_new=True)
        super().begin_with(items)
        self._lines.clear()

    def copy_aside(self) -> str:
        stem = f"{self.path.stem} until {self.work.today()}"
        with self._writing():
            taken = [path.stem for path in self.path.parent.iterdir()]
            copy = self.path.with_stem(unused(stem, taken, " "))
            write_atomically(copy, self.path.read_bytes())
        return say("copied-to", name=copy.name)

    def remove(self) -> None:
        """Delete the file and all its work. Raises CannotKeepError, and has then deleted nothing."""
        with self._writing():
            self.path.unlink(missing_ok=True)
        self._id = ""
        self._filed = None
        super().begin_with({})

    def _is_near_limit(self) -> bool:
        return self._size > CROWDED_SHARE * stored.MAX_BYTES

    # Reading

    def read(self) -> None:
        """Take in the file, if it has changed. Raises CannotKeepError if it cannot be understood."""
        try:
            if self.path.exists() and not self.path.is_file():
                raise UnreadableError(say("no-file"))
            with self.path.open("rb") as file:
                signature = _signature(os.fstat(file.fileno()))
                if signature == self._signature:
                    return
                data = file.read(stored.MAX_BYTES + 1)
            found = stored.work_in(stored.content_of(data, (stored.WORK,))) if data else None
        except FileNotFoundError:
            data = b""
            signature = ()
            found = None
        except UnreadableError as error:
            raise CannotKeepError(say("refused", path=self.path, cause=error)) from None
        except OSError as error:
            cause = say("unreadable", cause=error.strerror)
            raise CannotKeepError(say("refused", path=self.path, cause=cause)) from None
        self._signature = signature
        self._size = len(data)
        if found and found.id:
            self._take_in(found)
        elif self._filed is not None and self.work.person:  # somebody has been removed, or their file moved away
            self._turn_to({}, {})
            self._id = ""
            self._filed = None
        elif self._filed is not None:  # it has been moved away, with all that was in it
            self._hold_only({}, self._never_written())
            self._filed = None

    def _take_in(self, found: Stored) -> None:
        if self._id in ("", found.id):
            held = self._waiting.pop(found.id, {}) | self.work.items
            self._hold_only(found.items, _lacking(found.items, held))
        elif found.follows == self._id:
            self._hold_only(found.items, self._never_written())
            self.beginning += 1
        else:
            self._turn_to(found.items, self._waiting.pop(found.id, {}))
        self._id, self._follows, self._filed = found

    def _turn_to(self, filed: Items, unwritten: Items) -> None:
        """Hold another person's work. What the last file lacked waits until that file is back."""
        self._waiting[self._id] = self._never_written()
        self._hold_only(filed, unwritten)
        self.beginning += 1
        self.owner += 1

    def _never_written(self) -> Items:
        """Give the work that no file has. New figures alone do not make an old round part of that."""
        filed = self._filed or {}
        keys = self.work.unwritten - (self.work.rounds.keys() & filed.keys())
        return with_what_they_name({key: self.work.items[key] for key in keys}, self.work.items)

    def _hold_only(self, filed: Items, unwritten: Items) -> None:
        self.work.unwritten.clear()
        self.work.become(filed)
        self.work.put(unwritten)

    # Writing

    @contextmanager
    def _writing(self) -> Iterator[None]:
        """Hold the lock, with the file freshly read. Any failure becomes a CannotKeepError."""
        try:
            if not self.path.parent.is_dir():
                self.path.stat()  # raises, where the lock would make the missing folders
            with _locked(self.path):
                self.read()
                yield
        except TimeoutError:
            raise CannotKeepError(say("held", path=self.path)) from None
        except OSError as error:
            raise CannotKeepError(say("not-kept", cause=cannot_write(error, self.path))) from None

    def _write(self, items: Items, *, is_new: bool) -> None:
        """Replace the file. One that `is_new` gets an id of its own."""
        file_id = new_key() if is_new else self._id
        follows = self._id if is_new else self._follows
        text = stored.file_text(file_id, follows, (self._line(key, item) for key, item in items.items()))
        if len(text) > stored.MAX_BYTES:
            self._size = len(text)
            raise CannotKeepError(say("full", path=self.path, size=stored.MAX_BYTES // 1_000_000))
        write_atomically(self.path, text)
        self._id = file_id
        self._follows = follows
        self._filed = dict(items)
        self._size = len(text)
        self.work.unwritten.clear()
        # Without a lock, another writer may have come in between. Its file then has another size, and is read.
        inode, _, *times = _signature(self.path.stat())
        self._signature = (inode, len(text), *times)

    def _line(self, key: str, item: Item) -> str:
        encoded, line = self._lines.get(key, (None, ""))
        if encoded is not item:
            line = line if encoded == item else stored.line_for(key, item)
            self._lines[key] = item, line
        return line


def _lacking(filed: Items, held: Items) -> Items:
    """Find the items that a file lacks, or has in an older version."""
    return {key: item for key, item in held.items() if key not in filed or rank(item) > rank(filed[key])}


@contextmanager
def _locked(path: Path) -> Iterator[None]:
    """Hold the file's lock, if its drive has locks. Without, a writer that is overwritten writes again later."""
    with ExitStack() as stack:
        if sys.platform != "emscripten":  # filelock warns as it is imported in JupyterLite
            from filelock import FileLock

            try:
                stack.enter_context(FileLock(path.with_name(f".{path.name}.lock"), timeout=LOCK_SECONDS))
                remove_drafts(path, older_than_seconds=0)  # nobody else is writing one now
            except TimeoutError:
                raise
            except (OSError, NotImplementedError):
                pass
        yield


def _signature(status: os.stat_result) -> tuple[int, ...]:
    return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns
