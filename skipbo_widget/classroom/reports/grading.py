"""Join each learner's files, and replay that log against the teacher's own lessons."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import combinations

from ...engine.grammar import Listed
from ...engine.typed import folded, quoted, unused
from ...lessons.screens import Posed
from ...work.items import Items
from ...work.log import Work
from ...work.results import TaskResult, overall, plain_number
from ..finding import shown
from ..naming import tidy
from ..words import say
from .assignments import Assignment
from .fitting import Fit, fit_of
from .headings import words_of
from .identifying import Identifier, Owner
from .roster import Enrolled
from .submissions import Submission, deed_of

MOST_FILES_COMPARED = 50
MAX_DEEDS = 50_000  # of one file, on a report's lessons


@dataclass(eq=False)
class Learner:
    """`fits` are those of the owner's files."""

    name: str
    owner: Owner
    assignment: Assignment
    fits: list[Fit]
    work: Work = field(default_factory=Work)
    results: dict[Posed, TaskResult] = field(default_factory=dict)

    @property
    def person(self) -> Enrolled | None:
        return self.owner.person

    @property
    def points(self) -> float:
        return plain_number(sum(result.points for result in self.results.values()))

    @property
    def strays(self) -> dict[Hashable, str]:
        """The tasks that were tried and that the lessons no longer have, with what they asked."""
        return {key: wording for fit in self.fits for key, wording in fit.strays.items()}

    def is_in_doubt(self, posed: Posed) -> bool:
        """Tell whether a task has no try, although some work that fits no task may have been meant for it."""
        return not self.results[posed].tries and any(posed in fit.in_doubt for fit in self.fits)

    def grade(self) -> None:
        """Replay the work of all the files. A deed that is in several of them counts once."""
        self.work = self.assignment.new_work()
        for file in self.owner.files:
            lessons: Items = {key: item for key, item in file.items.items() if item["kind"] == "lesson"}
            self.work.merge(lessons | {repr(deed_of(entry)): entry for entry in file.entries})
        self.results = {posed: overall(self.work, posed) for _, _, posed in self.assignment.columns}


def enrol(
    owners: Iterable[Owner], set_for: Callable[[str], Assignment], identifier: Identifier, problems: list[str]
) -> list[Learner]:
    """List the learners by name. What cannot be used, and whatever was joined or told apart, goes into `problems`."""
    alike = defaultdict[str, list[Learner]](list)
    for owner in owners:
        assignment = set_for(owner.name)
        fits = {file: fit_of(file, assignment) for file in owner.files}
        owner.files = [file for file, fit in fits.items() if _is_usable(file, fit, owner.name, assignment, problems)]
        if owner.files:
            learner = Learner(owner.name, owner, assignment, [fits[file] for file in owner.files])
            alike[folded(owner.name)].append(learner)
    learners = [learner for name in sorted(alike, key=lambda name: (words_of(name), name)) for learner in alike[name]]
    for namesakes in (group for group in alike.values() if len(group) > 1):
        name = namesakes[0].name
        _tell_apart(namesakes)
        if not identifier.has_roster:
            rows = Listed(quoted(each.name) for each in namesakes)
            lines = Listed(identifier.line_for(each.owner.files[0], name) for each in namesakes)
            problems.append(say("namesakes", name=quoted(name), rows=rows, line=lines))
    unsettled_first = sorted(learners, key=lambda learner: learner.person is not None)
    problems += filter(None, (_note_about(learner, identifier) for learner in unsettled_first))
    problems += _shared_work(learners)
    return learners


def _tell_apart(namesakes: list[Learner]) -> None:
    shared = set.intersection(*(set(each.owner.files[0].path.parent.parts) for each in namesakes))
    taken: list[str] = []
    for learner in sorted(namesakes, key=lambda each: each.person is None):
        person, account = learner.person, learner.owner.account
        folders = " ".join(part for part in learner.owner.files[0].path.parent.parts if part not in shared)
        if person:
            sign = person.ids[0] if person.ids else ""
        elif account:
            sign = f"{account.name} {account.id}".removeprefix(f"{learner.name} ")
        else:
            sign = folders or learner.owner.files[0].path.name
        learner.name = unused(f"{learner.name} ({tidy(sign)})" if sign else learner.name, taken, " ")
        taken.append(learner.name)


def _repeat_each_other(one: Submission, other: Submission) -> bool:
    """Whether both have work on one task, and neither knows of the other's. Two lessons may have the same cards."""
    is_one_lesson = one.title == other.title or not (one.title and other.title)
    return is_one_lesson and one.deeds.isdisjoint(other.deeds) and not one.worked_on.isdisjoint(other.worked_on)


def _note_about(learner: Learner, identifier: Identifier) -> str:
    """Make one note for all of a learner's files."""
    owner = learner.owner
    notes = [identifier.doubt_about(owner), *dict.fromkeys(owner.notes)]
    if len(owner.files) > 1:
        notes.append(say("joined", name=quoted(learner.name), files=Listed(shown(file.path) for file in owner.files)))
        first, *others = owner.files
        began_afresh = any(_repeat_each_other(*pair) for pair in combinations(owner.files[:MOST_FILES_COMPARED], 2))
        is_one = owner.person or any(other.deeds & first.deeds for other in others)
        if began_afresh:
            notes.append(say("afresh"))
        if not (owner.account or owner.is_assigned) and (began_afresh or not is_one):
            notes.append(say("maybe-two", line=identifier.line_for(others[-1])))
    return " ".join(filter(None, notes))


def _shared_work(learners: list[Learner]) -> Iterator[str]:
    """The same move in the same millisecond was made once: at a shared computer, or in a file that was copied."""
    first: dict[object, tuple[Learner, Submission]] = {}
    for learner in learners:
        for file in learner.owner.files:
            tries = (deed_of(entry) for entry in file.entries if entry["did"] == "try")
            others = [found for deed in tries if (found := first.setdefault(deed, (learner, file)))[0] is not learner]
            if len(others) > 1:
                yield say("shared", file=shown(file.path), other=shown(others[0][1].path))


def _is_usable(file: Submission, fit: Fit, name: str, assignment: Assignment, problems: list[str]) -> bool:
    """A `keep` file holds whatever was done in its folder, so its other lessons are not worth a word."""
    path = shown(file.path)
    if not fit.is_for_these:
        has_the_title = any(lesson.title == file.title for lesson in assignment.lessons)
        if assignment.is_own and (has_the_title or file.worked_on):
            key = "other-cards"
        elif fit.strays or has_the_title:
            key = "other-version"
        else:
            key = "other-lesson" if file.covers else "no-work"
        problems.append(say(key, file=path, title=quoted(file.title), name=quoted(name)))
        return False
    if fit.counted > MAX_DEEDS:
        problems.append(say("too-long", file=path, most=f"{MAX_DEEDS:,}"))
        return False
    if file.covers and fit.other_lessons:
        problems.append(say("partly", file=path, titles=Listed(map(quoted, fit.other_lessons))))
    return True
