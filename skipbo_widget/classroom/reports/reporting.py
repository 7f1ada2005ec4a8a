"""A class's results, from the files that its learners have handed in."""

from __future__ import annotations

import os
from collections.abc import Iterable
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from ...engine.game import Game, tree_of
from ...engine.language import ENGLISH, speaking
from ...engine.rules import is_whole
from ...engine.typed import folded, quoted, suggestion, unused
from ...lessons.files import write_atomically
from ...lessons.syllabus import Source
from ...progress import progress_bar
from ...work.file import UnreadableError
from ...work.results import plain_number, records
from ..sheets import as_csv, as_page, text_table
from . import attempts, page
from .grading import Learner, Lesson, bundled_lessons, enrol, lessons_from, shown, worked_on
from .page import Column
from .submissions import Paths, Submission, find, read

_GRADE_KEYS = ("learner", "solved", "tasks", "points", "out_of")


@speaking(ENGLISH)
def report(paths: Paths, lessons: Source | Iterable[Source] | None = None, *, progress: bool = True) -> Report:
    """Grade what was handed in, by replaying each learner's moves and answers against `lessons`.

    `paths` are folders, zips or files. Without `lessons`, the report covers the bundled lessons that anyone tried.
    """
    graded = bundled_lessons() if lessons is None else lessons_from(lessons)
    problems: list[str] = []
    submissions: list[Submission] = []
    with ExitStack() as stack:
        files = find(paths, stack)
        with progress_bar(len(files), "file", shown=progress) as bar:
            for file in files:
                try:
                    submissions.append(read(file))
                except UnreadableError as error:
                    problems.append(f"{shown(file.path)} {error}.")
                bar.update()
    learners = enrol(submissions, graded, problems)
    if lessons is None:
        tried = set().union(*map(worked_on, submissions))
        graded = [lesson for lesson in graded if lesson.keys.keys() & tried]
    with progress_bar(len(learners), "learner", shown=progress) as bar:
        for learner in learners:
            learner.grade(posed for lesson in graded for posed in lesson.entry.tasks)
            bar.update()
    return Report(graded, learners, problems)


class Report:
    """`problems` has a sentence for each file that could not be used, whole or in part."""

    def __init__(self, lessons: list[Lesson], learners: list[Learner], problems: list[str]) -> None:
        self._lessons, self._learners, self.problems = lessons, learners, problems
        tasks = ((lesson, posed) for lesson in lessons for posed in lesson.entry.tasks)
        self._columns = [Column(number, *task) for number, task in enumerate(tasks, 1)]

    def grades(self) -> list[dict[str, Any]]:
        """A dict for each learner, by name."""
        out_of = plain_number(sum(column.posed.task.points for column in self._columns))
        return [
            {
                "learner": learner.name,
                "solved": sum(result.solved for result in learner.results.values()),
                "tasks": len(self._columns),
                "points": plain_number(sum(result.points for result in learner.results.values())),
                "out_of": out_of,
            }
            for learner in self._learners
        ]

    def records(self) -> list[dict[str, Any]]:
        """What `Table.records` gives, for each learner and lesson."""
        return [
            {"learner": learner.name, **row}
            for learner in self._learners
            for lesson in self._lessons
            if lesson.entry.game
            for row in records(lesson.entry.game, learner.work)
        ]

    @speaking(ENGLISH)
    def attempt(self, learner: str, task: int | str) -> Game:
        """What a learner did at a task, for a `Table`. `task` is its number in the grid, or its id."""
        who = next((each for each in self._learners if folded(each.name) == folded(str(learner))), None)
        if who is None:
            names = [each.name for each in self._learners]
            raise ValueError(f"No learner here is called {quoted(learner)}. {suggestion(str(learner), names)}")
        column = next((c for c in self._columns if task == (c.number if is_whole(task) else c.posed.id)), None)
        if column is None or column.lesson.entry.game is None:
            raise ValueError(f"There is no task {task!r}. Give an id, or a number from 1 to {len(self._columns)}.")
        references = tree_of(column.lesson.entry.game).references
        return attempts.as_game(who.name, column.posed, who.results[column.posed], references)

    @speaking(ENGLISH)
    def save(self, path: str | os.PathLike[str]) -> None:
        """A name that ends in .csv gets the grades, with each lesson's points. One in .html gets the whole report."""
        if check_output(path) == ".csv":
            write_atomically(path, self._csv())
        else:
            write_atomically(path, as_page("Class report", self._repr_html_()))

    def _csv(self) -> str:
        rows, names = self.grades(), list(_GRADE_KEYS)
        for entry in (lesson.entry for lesson in self._lessons if lesson.entry.tasks):
            names.append(unused(entry.title, names, " "))
            for row, learner in zip(rows, self._learners, strict=True):
                row[names[-1]] = plain_number(sum(learner.results[posed].points for posed in entry.tasks))
        return as_csv(rows, names)

    def __str__(self) -> str:
        rows = [_GRADE_KEYS, *(tuple(map(str, row.values())) for row in self.grades())]
        return "\n".join([text_table(rows), *self.problems])

    __repr__ = __str__

    @speaking(ENGLISH)
    def _repr_html_(self) -> str:
        return page.body(self._learners, self._columns, self.problems)


def check_output(path: str | os.PathLike[str]) -> str:
    """Gives its suffix."""
    if (suffix := Path(path).suffix.lower()) not in (".csv", ".html", ".htm"):
        raise ValueError(f"A report cannot be {quoted(path)}. End it in .csv for the grades, or in .html for it all.")
    return suffix
