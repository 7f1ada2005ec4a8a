"""One person's work in memory: its items, and quick ways to find them."""

from __future__ import annotations

from bisect import insort
from collections.abc import Iterable
from datetime import date, tzinfo
from typing import Any

from ..lessons.identity import Key
from . import clock
from .items import (
    PERSON_KEY,
    AskedLesson,
    Deed,
    Did,
    HandedIn,
    Item,
    Items,
    KeptDocument,
    KeptPlace,
    Lesson,
    Person,
    Round,
    Stamp,
    lesson_key,
    new_key,
    rank,
)
from .matching import Match, match


def order_of(item: Stamp) -> int:
    return item["order"]


def is_about(deed: Deed, key: Key) -> bool:
    """Tell whether a deed was done on that task, and not on another lesson's with the same cards."""
    if (deed["task"], deed["version"]) != (key.id, key.version):
        return False
    own = deed.get("of")
    return not (own and key.of) or not set(own).isdisjoint(key.of)


class Work:
    """`unwritten` holds the keys that were put since its shelf was last written.

    `edition` goes up with any change, and `log_edition` with a change of the deeds or the rounds.
    `zone` is the learner's time zone, once a page has told it.
    `titles_at_hand` are those of lessons that stand side by side, so that none is a corrected copy of another.
    """

    def __init__(self) -> None:
        self.titles_at_hand: frozenset[str] = frozenset()
        self.unwritten: set[str] = set()
        self.edition = 0
        self.log_edition = 0
        self.latest_order = 0
        self.zone: tzinfo | None = None
        self._clear()

    def _clear(self) -> None:
        self.items: Items = {}
        self.documents: dict[str, KeptDocument] = {}
        self.rounds: dict[str, Round] = {}
        self.places: dict[str, KeptPlace] = {}
        self.lessons: dict[str, Lesson] = {}
        self.hand_ins: dict[str, HandedIn] = {}
        self._by_kind: dict[str, dict[str, Any]] = {
            "document": self.documents,
            "round": self.rounds,
            "place": self.places,
            "lesson": self.lessons,
            "hand-in": self.hand_ins,
        }
        self._deeds: dict[str, dict[str, list[Deed]]] = {}  # by task, and then by version
        self._matches: dict[tuple[str, frozenset[str]], list[Match]] = {}

    # Reading

    def on(self, key: Key) -> list[Deed]:
        """List the deeds on a task or a lesson, in their order."""
        deeds = self._deeds.get(key.id, {}).get(key.version, [])
        return [deed for deed in deeds if is_about(deed, key)] if key.of else deeds

    def on_any_version(self, task: str) -> list[Deed]:
        """List the deeds on the task of that id, in their order."""
        versions = self._deeds.get(task)
        if versions is None:
            return []
        return sorted((deed for deeds in versions.values() for deed in deeds), key=order_of)

    def edition_of(self, deed: Deed) -> str:
        """Give the edition of the lesson that a deed was done in, or "" if the log does not say what that asked."""
        edition = deed.get("lesson", "")
        return edition if lesson_key(edition) in self.lessons else ""

    def matches(self, present: AskedLesson) -> list[Match]:
        """List the other editions and lessons in this work that have something in common with that one."""
        key = present["edition"], self.titles_at_hand
        if key not in self._matches:
            cards = {task["cards"] for task in present["tasks"]}
            self._matches[key] = [
                match(earlier, present, self.titles_at_hand)
                for earlier in self.lessons.values()
                if earlier["edition"] != present["edition"]
                if earlier["id"] == present["id"] or any(task["cards"] in cards for task in earlier["tasks"])
            ]
        return self._matches[key]

    @property
    def has_deeds(self) -> bool:
        return bool(self._deeds)

    @property
    def person(self) -> Person | None:
        item = self.items.get(PERSON_KEY)
        return item if item and item["kind"] == "person" else None

    def today(self) -> date:
        return clock.local_time(clock.now(), self.zone).date()

    # Changing

    def stamp(self) -> Stamp:
        """Make the stamp for a new item.

        The order follows the clock where it can, so that work from two computers falls into line. It never goes back.
        """
        now = clock.now()
        self.latest_order = max(now, self.latest_order + 1)
        return Stamp(order=self.latest_order, at=clock.local_time(now, self.zone).isoformat())

    def add(
        self,
        key: Key,
        did: Did,
        given: Iterable[str] = (),
        *,
        outcome: str = "",
        rule: str = "",
        lesson: AskedLesson | None = None,
    ) -> None:
        """Log a deed. With the first deed in a `lesson`, what that lesson asks is kept too."""
        if lesson and lesson_key(lesson["edition"]) not in self.lessons:
            self.put({lesson_key(lesson["edition"]): {"kind": "lesson", **self.stamp(), **lesson}})
        stamp = self.stamp()
        deed = Deed(kind="deed", order=stamp["order"], at=stamp["at"], task=key.id, version=key.version, did=did)
        if parts := list(given):
            deed["given"] = parts
        if outcome not in ("", "open"):
            deed["outcome"] = outcome
        if rule:
            deed["rule"] = rule
        if key.of:
            deed["of"] = list(key.of)
        if lesson:
            deed["lesson"] = lesson["edition"]
        self.put({new_key(): deed})

    def put(self, items: Items) -> None:
        """Take in new work, which is still to be written."""
        self.unwritten.update(self.merge(items))

    def merge(self, items: Items) -> list[str]:
        """Take in items from elsewhere. Returns the keys of those that were new, or that outranked what was here."""
        taken = []
        for key, item in items.items():
            before = self.items.get(key)
            if before is None or rank(item) > rank(before):
                self._hold(key, item, before)
                taken.append(key)
        self.edition += bool(taken)
        return taken

    def become(self, items: Items) -> None:
        """Hold these items and no others."""
        self._clear()
        self.merge(items)
        self.unwritten &= items.keys()
        self.edition += 1
        self.log_edition += 1

    def _hold(self, key: str, item: Item, before: Item | None) -> None:
        if before and before["kind"] == "deed":
            self._deeds[before["task"]][before["version"]].remove(before)
        elif before and before["kind"] in self._by_kind:
            del self._by_kind[before["kind"]][key]
        self.items[key] = item
        self.latest_order = max(self.latest_order, item["order"])
        if item["kind"] == "deed":
            deeds = self._deeds.setdefault(item["task"], {}).setdefault(item["version"], [])
            insort(deeds, item, key=order_of)
        elif item["kind"] in self._by_kind:
            self._by_kind[item["kind"]][key] = item
        if item["kind"] == "lesson" or (before and before["kind"] == "lesson"):
            self._matches = {}
        self.log_edition += item["kind"] in ("deed", "round", "lesson")
