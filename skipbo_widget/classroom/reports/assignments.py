"""The lessons that a report grades against."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from ...engine.game import Game
from ...engine.language import cached_by_language
from ...lessons.screens import Posed
from ...lessons.syllabus import CourseEntry, Source, syllabus
from ...work.asked import asked_in
from ...work.handing_in import keys_of
from ...work.items import AskedLesson
from ...work.log import Work
from ...work.results import plain_number
from ..words import say
from .submissions import Key, Submission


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

    @cached_property
    def asked(self) -> dict[Game, AskedLesson]:
        return {lesson.game: asked_in(lesson.game) for lesson in self.lessons if lesson.game}

    def new_work(self) -> Work:
        """Make an empty log that knows which lessons stand side by side here."""
        work = Work()
        work.titles_at_hand = frozenset(lesson["title"] for lesson in self.asked.values())
        return work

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
