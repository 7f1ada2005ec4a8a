"""One person's log. It only ever grows."""

from __future__ import annotations

import secrets
from bisect import insort
from collections.abc import Iterable

from .items import Deed, Entry, Items, now


class Work:
    def __init__(self) -> None:
        self._keys: set[str] = set()
        self._by_task: dict[tuple[str, str], list[Entry]] = {}
        self._new: Items = {}
        self._latest = 0

    def on(self, task: str, version: str) -> list[Entry]:
        """In the order in which they were made."""
        return self._by_task.get((task, version), [])

    def add(self, task: str, version: str, did: Deed, given: Iterable[str] = (), outcome: str = "") -> None:
        at = max(now(), self._latest + 1)  # keeps the order, even if the clock is put back
        entry = Entry(kind="entry", at=at, task=task, version=version, did=did, given=list(given), outcome=outcome)
        key = f"entry {at} {secrets.token_hex(4)}"
        self._new[key] = entry
        self._insert(key, entry)

    def absorb(self, items: Items) -> None:
        """Take in the entries that were kept earlier, or by another table."""
        for key in sorted(items.keys() - self._keys):
            if (item := items[key])["kind"] == "entry":
                self._insert(key, item)

    def take_new(self) -> Items:
        """The entries that were added since the last call."""
        new, self._new = self._new, {}
        return new

    def _insert(self, key: str, entry: Entry) -> None:
        self._keys.add(key)
        self._latest = max(self._latest, entry["at"])
        insort(self._by_task.setdefault((entry["task"], entry["version"]), []), entry, key=lambda other: other["at"])
