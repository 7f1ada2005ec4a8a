"""Where one person's work lies. A plain shelf holds it in memory, and its subclasses also write it down."""

from __future__ import annotations

from pathlib import Path

from .items import Items
from .log import Work


class CannotKeepError(Exception):
    """The message names the place and the cause, for the person at the table."""


class Shelf:
    """`trouble` says why some of the work is not written down, or soon will not be. `sync` tries again.

    `beginning` goes up when the work has been replaced, as by Forget. So does `owner`, if it is another person's.
    """

    def __init__(self, folder: Path = Path()) -> None:
        self.folder = folder  # that paths are given from
        self.work = Work()
        self.trouble = ""
        self.is_crowded = False
        self.beginning = 0
        self.owner = 0

    def look(self) -> None:
        """Take in what others have written."""

    def sync(self) -> None:
        """Take in what others have written, and write what is new. A failure is left in `trouble`."""

    def begin_with(self, items: Items) -> None:
        """Replace all the work. Raises CannotKeepError, and has then changed nothing."""
        self.work.become(items)
        self.beginning += 1

    def copy_aside(self) -> str:
        """Keep a copy of all the work, and return a sentence that says where. Raises CannotKeepError."""
        return ""
