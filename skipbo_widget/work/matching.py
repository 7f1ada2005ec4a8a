"""Which task of a corrected lesson is which of an earlier edition. js/src/hosts/matching.ts is the same for pages.

Only what was asked is compared. Which answer is right plays no part, so a key can be corrected.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Collection, Hashable
from itertools import permutations
from typing import NamedTuple

from .items import AskedLesson, AskedTask


class Link(NamedTuple):
    """One task in two editions. `answers` has, for each earlier answer, its index now, or None if it is gone."""

    earlier: AskedTask
    present: AskedTask
    answers: list[int | None]


class Match(NamedTuple):
    """`links` go by the present tasks' ids. Different lessons can have a task in common too."""

    earlier: AskedLesson
    is_same_lesson: bool
    links: dict[str, Link]


_Pair = tuple[AskedTask, AskedTask]


def match(earlier: AskedLesson, present: AskedLesson, others: Collection[str] = ()) -> Match:
    """Pair the tasks of two editions, one to one. `others` are the titles of lessons that are known to be different."""
    if earlier["id"] == present["id"] and earlier["title"] != present["title"]:
        return _translated(earlier, present)
    pairs = _pairs(earlier["tasks"], present["tasks"])
    alike = sum(_is_worded_alike(*pair) or _has_same_key(*pair) for pair in pairs)
    is_mostly_alike = 2 * alike > max(len(earlier["tasks"]), len(present["tasks"]))
    if earlier["title"] == present["title"]:
        is_same_lesson = earlier["id"] == present["id"] or bool(pairs)
    else:
        is_same_lesson = is_mostly_alike and earlier["title"] not in others
    links = {}
    for old, new in pairs:
        answers = _answers_now(old, new)
        has_answer_in_common = not answers or any(index is not None for index in answers)
        if has_answer_in_common and (is_same_lesson or _is_shared(old, new)):
            links[new["id"]] = Link(old, new, answers)
    return Match(earlier, is_same_lesson, links)


def _translated(earlier: AskedLesson, present: AskedLesson) -> Match:
    """Match a bundled lesson with itself in another language, where each answer keeps its place."""
    old_tasks = {task["id"]: task for task in earlier["tasks"]}
    links = {}
    for new in present["tasks"]:
        old = old_tasks.get(new["id"])
        if old and _setting(old) == _setting(new) and (old["version"] == new["version"] or not new["answers"]):
            links[new["id"]] = Link(new | {"version": old["version"]}, new, list(range(len(new["answers"]))))
    return Match(earlier, True, links)


def _setting(task: AskedTask) -> Hashable:
    """Give what no correction changes: the cards, and whether one moves, chooses or types."""
    return task["cards"], task["kind"], bool(task["answers"])


def _question(task: AskedTask) -> Hashable:
    return task["wording"], *sorted(task["answers"])


def _is_worded_alike(old: AskedTask, new: AskedTask) -> bool:
    return old["wording"] == new["wording"] and not _are_named_apart(old, new)


def _has_same_key(old: AskedTask, new: AskedTask) -> bool:
    return bool(old["name"]) and (old["name"], old["version"]) == (new["name"], new["version"])


def _are_named_apart(old: AskedTask, new: AskedTask) -> bool:
    return bool(old["name"] and new["name"]) and old["name"] != new["name"]


def _is_shared(old: AskedTask, new: AskedTask) -> bool:
    """Tell whether two different lessons ask the very same."""
    return _question(old) == _question(new) and not _are_named_apart(old, new)


def _pairs(earlier: list[AskedTask], present: list[AskedTask]) -> list[_Pair]:
    """Pair tasks of one setting by each sign in turn, the surest first. What stays in doubt is left out."""
    pairs: list[_Pair] = []
    for sign, choose in _STEPS:
        taken = {id(task) for pair in pairs for task in pair}
        groups = defaultdict[Hashable, tuple[list[AskedTask], list[AskedTask]]](lambda: ([], []))
        for side, tasks in enumerate((earlier, present)):
            for task in tasks:
                if id(task) not in taken and sign(task):
                    groups[_setting(task), sign(task)][side].append(task)
        for old, new in groups.values():
            pairs += choose(old, new)
    return pairs


def _only_pair(old: list[AskedTask], new: list[AskedTask]) -> list[_Pair]:
    return [(old[0], new[0])] if len(old) == len(new) == 1 else []


def _only_pair_not_named_apart(old: list[AskedTask], new: list[AskedTask]) -> list[_Pair]:
    return [pair for pair in _only_pair(old, new) if not _are_named_apart(*pair)]


def _twins_in_order(old: list[AskedTask], new: list[AskedTask]) -> list[_Pair]:
    """Pair tasks that ask the very same. If their keys have changed places, nobody can tell whether they have too."""
    before = [task["version"] for task in old]
    now = [task["version"] for task in new]
    may_have_moved = before != now and sorted(before) == sorted(now)
    return [] if len(old) != len(new) or may_have_moved else list(zip(old, new, strict=True))


_STEPS: list[tuple[Callable[[AskedTask], Hashable], Callable[[list[AskedTask], list[AskedTask]], list[_Pair]]]] = [
    (lambda task: task["name"], _only_pair),
    (_question, _twins_in_order),
    (lambda task: task["wording"], _only_pair),
    (lambda task: tuple(sorted(task["answers"])), _only_pair_not_named_apart),
    (lambda task: True, _only_pair_not_named_apart),
]


def _answers_now(old: AskedTask, new: AskedTask) -> list[int | None]:
    """Find each answer by its text, or by its place if it was reworded there and the others have stayed."""
    before = old["answers"]
    now = new["answers"]
    by_text = [now.index(text) if text in now else None for text in before]
    have_stayed = len(before) == len(now) and all(index in (place, None) for place, index in enumerate(by_text))
    reworded = [place for place, index in enumerate(by_text) if index is None]
    # Several new texts could have changed places too, so each must be most like the one that stood there.
    if have_stayed and all(
        _likeness(before[place], now[place]) > _likeness(before[place], now[other])
        for place, other in permutations(reworded, 2)
    ):
        return list(range(len(now)))
    return by_text


def _likeness(one: str, other: str) -> int:
    """Count the runs of three letters that two texts have in common."""
    runs = [{text.lower()[start : start + 3] for start in range(len(text))} for text in (f" {one} ", f" {other} ")]
    return sum(len(run) == 3 for run in runs[0] & runs[1])
