"""Where the work of tables without `keep` is put by: a file for each folder, in the user's state folder."""

from __future__ import annotations

import json
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

import platformdirs

from ..lessons.identity import digest
from .file import WorkFile
from .items import Changes, Items, now, with_changes
from .shelf import CannotKeepError
from .words import say

MAX_DAYS = 30
MAX_BYTES_A_FOLDER = 2_000_000
MAX_FOLDERS = 20


class RecentWork(WorkFile):
    def exchange(self, changes: Changes) -> Items:
        """What is too old is not offered, though only the next write removes it."""
        oldest = _oldest_kept()
        return {key: item for key, item in super().exchange(changes).items() if item["at"] >= oldest}

    def clear(self) -> None:
        """That of every folder."""
        try:
            for path in self.path.parent.glob("*.json"):
                path.unlink()
        except OSError as error:
            raise CannotKeepError(say("undeletable", path=error.filename, cause=error.strerror)) from None

    def _update(self, changes: Changes) -> None:
        with suppress(OSError):  # the write reports it
            self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        super()._update(changes)
        with suppress(OSError):  # another kernel may be tidying too
            newest_first = sorted(self.path.parent.glob("*.json"), key=lambda path: -path.stat().st_mtime)
            for rank, path in enumerate(newest_first):
                if rank >= MAX_FOLDERS or path.stat().st_mtime * 1000 < _oldest_kept():
                    path.unlink()
                    path.with_name(f".{path.name}.lock").unlink(missing_ok=True)

    def _bounded(self, changes: Changes) -> Changes:
        """Also drop what is too old, and the oldest of what does not fit."""
        bounded, size, oldest = dict(changes), 0, _oldest_kept()
        for key, item in sorted(with_changes(self._items, changes).items(), key=lambda pair: -pair[1]["at"]):
            size += len(json.dumps(item) if key in changes else self._lines[key])
            if key not in changes and (size > MAX_BYTES_A_FOLDER or item["at"] < oldest):
                bounded[key] = None
        return bounded


def recent_work() -> RecentWork:
    return _at(platformdirs.user_state_path("skipbo-widget", appauthor=False) / f"{digest(Path.cwd())}.json")


_at = lru_cache(16)(RecentWork)


def _oldest_kept() -> int:
    return now() - MAX_DAYS * 24 * 3600 * 1000
