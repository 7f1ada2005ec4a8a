"""How the work in one file fits a report's lessons."""

from __future__ import annotations

from collections.abc import Hashable
from dataclasses import dataclass, field

from ...lessons.screens import Posed
from ...work.asked import key_from
from ...work.carrying import as_logged, done_in
from ...work.items import AskedLesson, AskedTask, Deed
from ...work.log import Work
from .assignments import Assignment, bundled
from .submissions import Submission


@dataclass
class Fit:
    """`counted` is the number of deeds that count, and `is_for_these` whether the file is for these lessons at all.

    `strays` are the tasks of these lessons' earlier forms that it has tries at and that fit no task now, each with
    what it asked, where that is known. They may have been meant for the tasks that are `in_doubt`.
    """

    counted: int = 0
    is_for_these: bool = False
    strays: dict[Hashable, str] = field(default_factory=dict)
    in_doubt: set[Posed] = field(default_factory=set)
    other_lessons: list[str] = field(default_factory=list)


def fit_of(file: Submission, assignment: Assignment) -> Fit:
    """Compare a file with the lessons that were set."""
    work = assignment.new_work()
    work.merge(file.items)
    counted: set[int] = set()
    for lesson in assignment.asked.values():
        counted.update(id(deed) for task in lesson["tasks"] for deed in as_logged(work, lesson, key_from(task)))
    has_ended_one = any(as_logged(work, lesson, key_from(lesson["key"])) for lesson in assignment.asked.values())
    fit = Fit(counted=len(counted))
    left = [deed for deed in file.entries if deed["task"] and deed["did"] == "try" and id(deed) not in counted]
    if left:
        _place_known(fit, work, assignment, {id(deed) for deed in left})
        _place_unknown(fit, file, assignment, [deed for deed in left if not work.edition_of(deed)])
    is_blank = has_ended_one or not assignment.keys.isdisjoint(file.covers)
    fit.is_for_these = bool(counted) or (is_blank and not fit.strays)
    return fit


def _place_known(fit: Fit, work: Work, assignment: Assignment, left: set[int]) -> None:
    """Sort the tries for which the file says what was asked."""
    for earlier in work.lessons.values():
        tried = [task for task in earlier["tasks"] if any(id(deed) in left for deed in done_in(work, earlier, task))]
        for task in tried:
            heirs = [_heirs(task, earlier, work, lesson, assignment) for lesson in assignment.asked.values()]
            if any(each is not None for each in heirs):
                fit.strays[task["cards"], task["wording"], tuple(task["answers"])] = task["wording"]
                fit.in_doubt.update(posed for each in heirs for posed in each or ())
            elif earlier["title"] not in fit.other_lessons and key_from(task)[:2] not in bundled().keys:
                fit.other_lessons.append(earlier["title"])


def _heirs(
    task: AskedTask, earlier: AskedLesson, work: Work, lesson: AskedLesson, assignment: Assignment
) -> list[Posed] | None:
    """List the tasks of a lesson that an earlier one may have become. Gives None if it is of another lesson."""
    match = next((each for each in work.matches(lesson) if each.earlier is earlier), None)
    unlinked = [each for each in lesson["tasks"] if not (match and each["id"] in match.links)]
    same_cards = [each for each in unlinked if each["cards"] == task["cards"]]
    is_same_lesson = earlier["title"] == lesson["title"] or (match and match.is_same_lesson)
    if not (is_same_lesson or same_cards):
        return None
    keys = set(map(key_from, same_cards or unlinked))
    return [column.posed for column in assignment.columns if column.posed.key in keys]


def _place_unknown(fit: Fit, file: Submission, assignment: Assignment, left: list[Deed]) -> None:
    """Sort the tries of work format 1. A `keep` file holds whatever was done in its folder, so there an id must fit."""
    not_in_file = [posed for _, _, posed in assignment.columns if posed.key[:2] not in file.concerns]
    names = {name for posed in not_in_file for name in (posed.id, *posed.of)}
    titles = {lesson["title"] for lesson in assignment.asked.values()}
    is_for_these = file.title in titles or not assignment.keys.isdisjoint(file.covers)
    for deed in left:
        key = deed["task"], deed["version"]
        if not names.isdisjoint([deed["task"], *deed.get("of", ())]) or (is_for_these and key not in bundled().keys):
            fit.strays[key] = ""
            fit.in_doubt.update([posed for posed in not_in_file if posed.id == deed["task"]] or not_in_file)
