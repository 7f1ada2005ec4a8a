"""One person's log. It only grows, until everything is forgotten."""

from __future__ import annotations

import secrets
from bisect import insort
from collections.abc import Iterable

from ..lessons.identity import Key
from .items import Deed, Entry, Items, now


def is_about(entry: Entry, key: Key) -> bool:
    of = entry.get("of")
    return (entry["task"], entry["version"]) == key[:2] and not (of and key.of and set(of).isdisjoint(key.of))


class Work:
    """`edition` goes up with each change."""

    def __init__(self) -> None:
        self.entries: dict[str, Entry] = {}
        self.edition = 0
        self._by_task: dict[tuple[str, str], list[Entry]] = {}
        self._new: Items = {}
        self._latest = 0

    def on(self, key: Key) -> list[Entry]:
        """In the order in which they were made."""
        entries = self._by_task.get(key[:2], [])
        return [entry for entry in entries if is_about(entry, key)] if key.of else entries

    def add(self, key: Key, did: Deed, given: Iterable[str] = (), outcome: str = "") -> None:
        at = max(now(), self._latest + 1)  # keeps the order, even if the clock is put back
        entry = Entry(
            kind="entry", at=at, task=key.id, version=key.version, did=did, given=list(given), outcome=outcome
        )
        if key.of:
            entry["of"] = list(key.of)
        name = f"entry {at} {secrets.token_hex(4)}"
        self._new[name] = entry
        self._insert(name, entry)

    def absorb(self, items: Items) -> None:
        """Take in the entries that were kept earlier, or by another table."""
        for name in sorted(items.keys() - self.entries.keys()):
            if (item := items[name])["kind"] == "entry":
                self._insert(name, item)

    def take_new(self) -> Items:
        """The entries that were added since the last call."""
        new, self._new = self._new, {}
        return new

    def forget(self, before: int) -> None:
        later: Items = {name: entry for name, entry in self.entries.items() if entry["at"] > before}
        self.entries, self._by_task, self._latest = {}, {}, max(self._latest, before)
        self.edition += 1
        self.absorb(later)

    def _insert(self, name: str, entry: Entry) -> None:
        self.entries[name] = entry
        self.edition += 1
        self._latest = max(self._latest, entry["at"])
        insort(self._by_task.setdefault((entry["task"], entry["version"]), []), entry, key=lambda other: other["at"])
