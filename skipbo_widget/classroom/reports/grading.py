"""Sort submissions by learner, and replay each learner's log against the teacher's own lessons."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache
from pathlib import PurePath

from ...engine.grammar import Count
from ...engine.typed import folded, listed, quoted
from ...lessons import identity
from ...lessons.screens import Posed
from ...lessons.syllabus import CourseEntry, Source, syllabus
from ...work.file import DEFAULT_NAME
from ...work.handing_in import keys_of
from ...work.items import Entry
from ...work.log import Work, is_about
from ...work.results import TaskResult, overall
from ..files import owners
from .submissions import Key, Submission, tidy


@dataclass(eq=False)
class Lesson:
    """`keys` stand for its tasks, and for the lesson itself."""

    entry: CourseEntry
    keys: dict[Key, identity.Key]

    def log_in(self, submission: Submission) -> list[Entry]:
        keyed = ((entry, self.keys.get((entry["task"], entry["version"]))) for entry in submission.entries)
        return [entry for entry, key in keyed if key and is_about(entry, key)]


@dataclass(eq=False)
class Learner:
    name: str
    work: Work = field(default_factory=Work)
    results: dict[Posed, TaskResult] = field(default_factory=dict)

    def grade(self, tasks: Iterable[Posed]) -> None:
        self.results = {posed: overall(self.work, posed) for posed in tasks}


def lessons_from(sources: Source | Iterable[Source] | None) -> list[Lesson]:
    found = []
    for entry in syllabus(sources, None, with_game=False).entries.values():
        assert entry.game
        found.append(Lesson(entry, {key[:2]: key for key in keys_of(entry.game)}))
    return found


@cache
def bundled_lessons() -> list[Lesson]:
    return lessons_from(None)


@cache
def _bundled_keys() -> frozenset[Key]:
    return _keys_of(bundled_lessons())


def _keys_of(lessons: list[Lesson]) -> frozenset[Key]:
    return frozenset(key for lesson in lessons for key in lesson.keys)


def worked_on(submission: Submission) -> set[Key]:
    return {(entry["task"], entry["version"]) for entry in submission.entries}


def enrol(submissions: list[Submission], lessons: list[Lesson], problems: list[str]) -> list[Learner]:
    """By name. What cannot be used, whole or in part, is added to `problems`."""
    known = _keys_of(lessons)
    usable = [submission for submission in submissions if _is_usable(submission, known, problems)]
    names = owners(submission.path for submission in usable if not submission.learner)
    files = defaultdict[str, list[Submission]](list)
    for submission in usable:
        path = submission.path
        name = names.get(path, "")
        submission.learner = submission.learner or tidy(path.parent.name if f"{name}.json" == DEFAULT_NAME else name)
        submission.learner = submission.learner or path.stem
        files[folded(submission.learner)].append(submission)
    problems += _shared_work(usable)
    return [_learner(files[name], lessons, problems) for name in sorted(files)]


def _shared_work(submissions: list[Submission]) -> Iterator[str]:
    """The same move in the same millisecond was made once: at a shared computer, or in a file that was copied."""
    first: dict[tuple[int, str, str], Submission] = {}
    for submission in submissions:
        tries = [entry for entry in submission.entries if entry["did"] == "try"]
        holders = [first.setdefault((entry["at"], entry["task"], str(entry["given"])), submission) for entry in tries]
        others = [other for other in holders if folded(other.learner) != folded(submission.learner)]
        if len(others) > 1:
            yield (
                f"{_named(submission)} holds work that is also in {_named(others[0])}. They may have shared a computer "
                "or a file. Both are graded."
            )


def _is_usable(submission: Submission, known: frozenset[Key], problems: list[str]) -> bool:
    """A `keep` file holds whatever was done in its folder, so only its changed tasks are worth a word."""
    name, done = _named(submission), worked_on(submission)
    concerns = submission.covers or done
    ids, current = {task for task, _ in known}, {task for task, _ in concerns & known}
    unknown = {key for key in concerns - known if key[0]}
    if submission.covers:
        stale = {key for key in unknown if key not in _bundled_keys()}
    else:
        stale = {key for key in unknown if key[0] in ids - current}
    if not concerns & known:
        if any(task in ids for task, _ in unknown):
            problems.append(f"{name} is for another version of the lesson. It is not graded.")
        elif submission.covers:
            problems.append(f"{name} is for {quoted(submission.title)}, which is none of this report's lessons.")
        else:
            problems.append(f"{name} holds no work on this report's lessons.")
        return False
    if stale:
        problems.append(
            f"{name} is partly for other lessons, or for another version of these: {Count(len(stale)):task} "
            "cannot be graded. The rest is."
        )
    return True


def _learner(files: list[Submission], lessons: list[Lesson], problems: list[str]) -> Learner:
    """Each lesson is graded from the file in which it was last worked on, so lessons may come in one by one."""
    learner = Learner(files[0].learner)
    passed_over = defaultdict[int, set[int]](set)
    for lesson in lessons:
        logs = {number: log for number, file in enumerate(files) if (log := lesson.log_in(file))}
        if logs:
            latest = max(logs, key=lambda number: max(entry["at"] for entry in logs[number]))
            # Lessons may share a task, and its entries must count once.
            learner.work.absorb({repr(entry): entry for entry in logs[latest]})
            for number in logs.keys() - {latest}:
                passed_over[number].add(latest)
    for number, others in sorted(passed_over.items()):
        problems.append(
            f"{_named(files[number])} is doubled: {quoted(learner.name)} has the same or later work in "
            f"{listed(_named(files[other]) for other in sorted(others))}, which counts in its place."
        )
    return learner


def _named(submission: Submission) -> str:
    return shown(submission.path)


def shown(path: PurePath) -> str:
    """In full, for its end is what tells files apart."""
    return "“" + "".join(letter if letter.isprintable() else "\ufffd" for letter in str(path)) + "”"
