"""Where the work of tables without `keep` is put by: a file for each folder and person, in the user's state folder."""

from __future__ import annotations

from contextlib import suppress
from functools import cache
from pathlib import Path

from ..lessons.identity import digest
from . import clock
from .file import WorkFile
from .items import Items, with_what_they_name
from .log import order_of

MAX_DAYS = 30
MAX_BYTES_A_FOLDER = 2_000_000
MAX_FOLDERS = 20


class RecentWork(WorkFile):
    """A work file that drops what is old."""

    def sync(self) -> None:
        if self.work.unwritten:
            with suppress(OSError):  # the write reports it
                self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        super().sync()

    def read(self) -> None:
        """Take in the file. Then drop what is too old, and the oldest of what does not fit."""
        super().read()
        oldest = _oldest_kept()
        fitting: Items = {}
        size = 0
        for key, item in sorted(self.work.items.items(), key=lambda pair: -order_of(pair[1])):
            size += len(self._line(key, item))
            if fitting and size > MAX_BYTES_A_FOLDER:
                break
            if clock.in_milliseconds(item) >= oldest:
                fitting[key] = item
        fitting = with_what_they_name(fitting, self.work.items)
        if len(fitting) < len(self.work.items):
            self.work.become(fitting)

    def _write(self, items: Items, *, is_new: bool) -> None:
        """Replace the file, and delete those of the folders that were used longest ago."""
        super()._write(items, is_new=is_new)
        with suppress(OSError):  # another kernel may be tidying too
            newest_first = sorted(self.path.parent.glob("*.json"), key=lambda path: -path.stat().st_mtime)
            for rank, path in enumerate(newest_first):
                is_old = rank >= MAX_FOLDERS or path.stat().st_mtime * 1000 < _oldest_kept()
                if is_old and path != self.path:
                    path.unlink()
                    path.with_name(f".{path.name}.lock").unlink(missing_ok=True)


def recent_work(folder: Path, person: int) -> RecentWork:
    """Give the recent work of the person of that number, in that folder."""
    import platformdirs  # a live page has no folders, and does not carry it

    name = digest(folder) if person == 1 else f"{digest(folder)}-{person}"
    return _at(platformdirs.user_state_path("skipbo-widget", appauthor=False) / f"{name}.json", folder)


_at = cache(RecentWork)


def _oldest_kept() -> int:
    return clock.now() - MAX_DAYS * 24 * 3600 * 1000
