"""All that is known of one person's work. A plain shelf holds it in memory, and its subclasses also write it down."""

from __future__ import annotations

from pathlib import Path

from .items import EVERYTHING, Items, mark, now, rank


class CannotKeepError(Exception):
    """The message names the place and the cause, for the person at the table."""


class Shelf:
    """`trouble` says why some of `items` are not written down. They wait, and `sync` tries again."""

    def __init__(self, folder: Path = Path()) -> None:
        self.folder = folder  # that paths are given from
        self.items: Items = {}
        self.trouble = ""
        self._latest = 0

    @property
    def forgotten_at(self) -> int:
        return self.items[EVERYTHING]["at"] if EVERYTHING in self.items else 0

    def next_time(self) -> int:
        """Later than all that is known, even if another computer's clock is ahead."""
        return max(now(), self._latest + 1)

    def put(self, items: Items) -> None:
        if EVERYTHING in items and (forgotten := items[EVERYTHING])["at"] > self.forgotten_at:
            self.items = {key: item for key, item in self.items.items() if item["at"] > forgotten["at"]}
            self.items[EVERYTHING] = forgotten
        oldest = self.forgotten_at
        for key, item in items.items():
            if item["at"] > oldest and (key not in self.items or rank(item) >= rank(self.items[key])):
                self.items[key] = item
        self._latest = max([self._latest, *(item["at"] for item in items.values())])

    def look(self) -> None:
        """Take in what others have written."""

    def write(self) -> None:
        """Raises CannotKeepError, and has then changed nothing."""

    def sync(self) -> None:
        try:
            self.write()
            self.trouble = ""
        except CannotKeepError as error:
            self.trouble = str(error)

    def forget(self) -> None:
        """Raises CannotKeepError, and has then forgotten nothing."""
        self.look()
        before = self.items
        self.put({EVERYTHING: mark(self.next_time())})
        try:
            self.write()
        except CannotKeepError:
            self.items = before
            raise
