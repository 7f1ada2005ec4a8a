"""Join each learner's files, and replay that log against the teacher's own lessons."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import combinations, groupby
from typing import NamedTuple

from ...engine.grammar import Count, Listed
from ...engine.language import cached_by_language
from ...engine.typed import folded, quoted, unused
from ...lessons.screens import Posed
from ...lessons.syllabus import CourseEntry, Source, syllabus
from ...work.handing_in import keys_of
from ...work.log import Work
from ...work.results import TaskResult, overall, plain_number
from .identifying import Owner
from .roster import Enrolled, words_of
from .submissions import Key, Submission, deed_of, shown, tidy
from .words import say

MOST_FILES_COMPARED = 50
MAX_DEEDS = 50_000  # of one file, on a report's lessons


class Column(NamedTuple):
    number: int
    lesson: CourseEntry
    posed: Posed


@dataclass(eq=False)
class Assignment:
    """The lessons that were set: for the class, or with `is_own` for one learner."""

    lessons: list[CourseEntry]
    is_own: bool = False

    @cached_property
    def columns(self) -> list[Column]:
        tasks = ((lesson, posed) for lesson in self.lessons for posed in lesson.tasks)
        return [Column(number, *task) for number, task in enumerate(tasks, 1)]

    @cached_property
    def keys(self) -> frozenset[Key]:
        """Of its tasks, and of the lessons themselves."""
        return frozenset(key[:2] for lesson in self.lessons if lesson.game for key in keys_of(lesson.game))

    def repeats(self) -> Iterator[str]:
        """A sentence for each lesson whose work counts in an earlier one too."""
        first: dict[object, Column] = {}
        for _, columns in groupby(self.columns, lambda column: id(column.lesson)):
            pairs = [(first.setdefault(column.posed.key, column), column) for column in columns]
            for earlier, later in [pair for pair in pairs if pair[0].lesson is not pair[1].lesson][:1]:
                yield say("twice", first=earlier.number, second=later.number)

    @cached_property
    def out_of(self) -> float:
        return plain_number(sum(column.posed.task.points for column in self.columns))


def assignment_of(sources: Source | Iterable[Source] | None) -> Assignment:
    return Assignment(list(syllabus(sources, None, with_game=False).entries.values()))


@cached_by_language(3)
def bundled() -> Assignment:
    return assignment_of(None)


def bundled_and_tried(files: list[Submission]) -> Assignment:
    tried = {key for file in files for key in file.worked_on}
    return Assignment([lesson for lesson in bundled().lessons if not Assignment([lesson]).keys.isdisjoint(tried)])


@dataclass(eq=False)
class Learner:
    name: str
    owner: Owner
    assignment: Assignment
    work: Work = field(default_factory=Work)
    results: dict[Posed, TaskResult] = field(default_factory=dict)

    @property
    def person(self) -> Enrolled | None:
        return self.owner.person

    @property
    def points(self) -> float:
        return plain_number(sum(result.points for result in self.results.values()))

    def grade(self) -> None:
        """An entry that is in several files counts once."""
        self.work.merge({repr(deed_of(entry)): entry for file in self.owner.files for entry in file.entries})
        self.results = {posed: overall(self.work, posed) for _, _, posed in self.assignment.columns}


def enrol(
    owners: Iterable[Owner], set_for: Callable[[str], Assignment], problems: list[str], *, has_roster: bool
) -> list[Learner]:
    """By name. What cannot be used, whole or in part, and whatever was joined or told apart, is added to `problems`."""
    alike = defaultdict[str, list[Learner]](list)
    for owner in owners:
        assignment = set_for(owner.name)
        owner.files = [file for file in owner.files if _is_usable(file, owner.name, assignment, problems)]
        if owner.files:
            alike[folded(owner.name)].append(Learner(owner.name, owner, assignment))
    learners = [learner for name in sorted(alike, key=lambda name: (words_of(name), name)) for learner in alike[name]]
    for namesakes in (group for group in alike.values() if len(group) > 1):
        name = namesakes[0].name
        _tell_apart(namesakes)
        if not has_roster:
            problems.append(say("namesakes", name=quoted(name), rows=Listed(quoted(each.name) for each in namesakes)))
    problems += filter(None, (_note_about(learner, has_roster=has_roster) for learner in learners))
    problems += _shared_work(learners)
    return learners


def _tell_apart(namesakes: list[Learner]) -> None:
    shared = set.intersection(*(set(each.owner.files[0].path.parent.parts) for each in namesakes))
    taken: list[str] = []
    for learner in namesakes:
        person, account = learner.person, learner.owner.account
        folders = " ".join(part for part in learner.owner.files[0].path.parent.parts if part not in shared)
        sign = person.ids[0] if person and person.ids else f"{account.name} {account.id}" if account else folders
        learner.name = unused(f"{learner.name} ({tidy(sign)})" if sign else learner.name, taken, " ")
        taken.append(learner.name)


def _repeat_each_other(one: Submission, other: Submission) -> bool:
    """Whether both have work on one task, and neither knows of the other's. Two lessons may have the same cards."""
    is_one_lesson = one.title == other.title or not (one.title and other.title)
    return is_one_lesson and one.deeds.isdisjoint(other.deeds) and not one.worked_on.isdisjoint(other.worked_on)


def _note_about(learner: Learner, *, has_roster: bool) -> str:
    """One note for all of a learner's files."""
    owner, name = learner.owner, quoted(learner.name)
    files, notes = Listed(shown(file.path) for file in owner.files), []
    if has_roster and not owner.person:
        candidates = Listed((quoted(person.name) for person in owner.candidates), "or")
        notes.append(
            say("which-one" if owner.candidates else "not-on-roster", name=name, files=files, candidates=candidates)
        )
    elif owner.is_nameless and not owner.person:
        notes.append(say("nameless", file=shown(owner.files[0].path)))
    if len(owner.files) > 1:
        notes.append(say("joined", name=name, files=files))
        if any(_repeat_each_other(*pair) for pair in combinations(owner.files[:MOST_FILES_COMPARED], 2)):
            notes += [say("afresh"), *([] if owner.account else [say("maybe-two")])]
        elif not (owner.account or owner.person or any(one.deeds & owner.files[0].deeds for one in owner.files[1:])):
            notes.append(say("maybe-two"))
    return " ".join(notes)


def _shared_work(learners: list[Learner]) -> Iterator[str]:
    """The same move in the same millisecond was made once: at a shared computer, or in a file that was copied."""
    first: dict[object, tuple[Learner, Submission]] = {}
    for learner in learners:
        for file in learner.owner.files:
            tries = (deed_of(entry) for entry in file.entries if entry["did"] == "try")
            others = [found for deed in tries if (found := first.setdefault(deed, (learner, file)))[0] is not learner]
            if len(others) > 1:
                yield say("shared", file=shown(file.path), other=shown(others[0][1].path))


def _is_usable(file: Submission, name: str, assignment: Assignment, problems: list[str]) -> bool:
    """A `keep` file holds whatever was done in its folder, so only its changed tasks are worth a word."""
    known, concerns, path = assignment.keys, file.concerns, shown(file.path)
    ids, current = {task for task, _ in known}, {task for task, _ in concerns & known}
    unknown = {key for key in concerns - known if key[0]}
    if not concerns & known:
        if any(task in ids for task, _ in unknown):
            key = "other-version"
        elif any(lesson.title == file.title for lesson in assignment.lessons):
            key = "other-cards"
        else:
            key = "other-lesson" if file.covers else "other-cards" if unknown and assignment.is_own else "no-work"
        problems.append(say(key, file=path, title=quoted(file.title), name=quoted(name)))
        return False
    if sum((deed["task"], deed["version"]) in known for deed in file.entries) > MAX_DEEDS:
        problems.append(say("too-long", file=path, most=f"{MAX_DEEDS:,}"))
        return False
    if stale := unknown and (
        unknown - bundled().keys if file.covers else {k for k in unknown if k[0] in ids - current}
    ):
        problems.append(say("partly", file=path, tasks=Count(len(stale))))
    return True
