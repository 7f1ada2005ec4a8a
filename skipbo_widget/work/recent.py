"""Where the work of tables without `keep` is put by: a file for each folder, in the user's state folder."""

from __future__ import annotations

import os
import sys
from contextlib import suppress
from functools import cache
from pathlib import Path

import platformdirs

from ..lessons.identity import digest
from .file import WorkFile
from .items import now

MAX_DAYS = 30
MAX_BYTES_A_FOLDER = 2_000_000
MAX_FOLDERS = 20


class RecentWork(WorkFile):
    def __init__(self, path: Path, folder: Path) -> None:
        super().__init__(path)
        self.folder = folder

    def write(self) -> None:
        if self.items:
            with suppress(OSError):  # the write reports it
                self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        super().write()

    def _read(self) -> None:
        """What is too old is dropped, and so is the oldest of what does not fit."""
        super()._read()
        size, oldest = 0, _oldest_kept()
        for key, item in sorted(self.items.items(), key=lambda pair: -pair[1]["at"]):
            is_newest, size = not size, size + len(self._line(key))
            if item["at"] < oldest or (size > MAX_BYTES_A_FOLDER and not is_newest):
                del self.items[key]

    def _replace(self) -> None:
        super()._replace()
        with suppress(OSError):  # another kernel may be tidying too
            newest_first = sorted(self.path.parent.glob("*.json"), key=lambda path: -path.stat().st_mtime)
            for rank, path in enumerate(newest_first):
                if rank >= MAX_FOLDERS or path.stat().st_mtime * 1000 < _oldest_kept():
                    path.unlink()
                    path.with_name(f".{path.name}.lock").unlink(missing_ok=True)


def recent_work() -> RecentWork | None:
    """None in an app, where each visitor is somebody else."""
    marimo = sys.modules.get("marimo")
    if any(name.startswith("VOILA_") for name in os.environ) or (marimo and marimo.app_meta().mode == "run"):
        return None
    folder = Path.cwd()
    return _at(platformdirs.user_state_path("skipbo-widget", appauthor=False) / f"{digest(folder)}.json", folder)


_at = cache(RecentWork)


def _oldest_kept() -> int:
    return now() - MAX_DAYS * 24 * 3600 * 1000
