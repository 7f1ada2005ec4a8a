"""A class's results, from the files that its learners have handed in."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from pathlib import Path
from typing import Any

from ...engine.game import Game, tree_of
from ...engine.grammar import decimal_mark
from ...engine.language import ENGLISH, checked, speaking
from ...engine.rules import is_whole
from ...engine.typed import folded, quoted, suggestion, unused
from ...lessons.files import write_atomically
from ...lessons.syllabus import Source
from ...progress import Bar, progress_bar
from ...work.results import plain_number, records
from ...work.stored import UnreadableError
from ..finding import Paths, Zips, find, shown
from ..platforms import is_receipt
from ..sheets import Dialect, as_csv, as_page, text_table
from ..words import say
from . import attempts, page
from .assigning import Assignments
from .assignments import Assignment, assignment_of, bundled_and_tried
from .gradebook import Score, cautions, column_for, filled
from .grading import Learner, enrol
from .hard_tasks import names_of
from .identifying import Identifier, Owner
from .regrading import regraded, unplaced
from .roster import Given, Roster, read_roster
from .submissions import Submission, read

Lessons = Source | Iterable[Source]
_GRADE_KEYS = ("learner", "solved", "tasks", "points", "out_of")


def report(
    paths: Paths,
    lessons: Lessons | Callable[[str], Lessons] | None = None,
    *,
    roster: Given | None = None,
    column: str | None = None,
    assign: Assignments | None = None,
    language: str = ENGLISH,
    progress: bool = True,
) -> Report:
    """Grade what was handed in, by replaying each learner's moves and answers against `lessons`.

    `paths` are folders, zips or files. Without `lessons`, the report covers the bundled lessons that anyone tried; a
    function gives each learner's own, from their name. `roster` is a gradebook's CSV, or a list of names, and `column`
    the assignment in it that gets the points. `assign` gives files to learners: {"work (2).json": "4711"}.
    """
    with speaking(checked(language)):
        listed = None if roster is None else read_roster(roster)
        if column is not None and listed is None:
            raise ValueError("A column is one of a gradebook's. Give that gradebook's CSV as the roster.")
        graded_column = column_for(listed, column) if listed else None
        common = None if lessons is None or callable(lessons) else assignment_of(lessons)
        problems = list(common.repeats()) if common else []
        files = _read_all(paths, problems, progress=progress)
        common = bundled_and_tried(files) if lessons is None else common

        def set_for(name: str) -> Assignment:
            own = assignment_of(lessons(name)).lessons if callable(lessons) else []
            return common or Assignment(own, is_own=True)

        identifier = Identifier(files, listed, {} if assign is None else assign)
        owners = identifier.owners()
        with progress_bar(len(owners), "learner", shown=progress) as bar:
            learners = enrol(_counted(owners, bar), set_for, identifier, problems)
            for learner in learners:
                learner.grade()
        problems += [*unplaced(learners), *regraded(learners)]
        if listed and graded_column is not None:
            problems += cautions(listed, graded_column, [learner.person for learner in learners if learner.person])
        return Report(common, learners, listed, graded_column, problems, language)


def _counted(owners: list[Owner], bar: Bar) -> Iterator[Owner]:
    for owner in owners:
        yield owner
        bar.update()


def _read_all(paths: Paths, problems: list[str], *, progress: bool) -> list[Submission]:
    submissions: list[Submission] = []
    with closing(Zips()) as zips:
        files = find(paths, zips)
        with progress_bar(len(files), "file", shown=progress) as bar:
            for file in files:
                try:
                    submissions += read(file)
                except UnreadableError as error:
                    if not (is_receipt(file.path) and str(error) != say("cut-off")):
                        problems.append(f"{shown(file.path)} {error}.")
                bar.update()
    return submissions


class Report:
    """`problems` has a sentence for all that a teacher should check, and `missing` the roster's names with no work."""

    def __init__(
        self,
        common: Assignment | None,
        learners: list[Learner],
        roster: Roster | None,
        column: int | None,
        problems: list[str],
        language: str,
    ) -> None:
        self._learners, self._roster, self.problems, self._language = learners, roster, problems, language
        self._column = column
        variants = (learner.assignment for learner in learners)
        self._longest = common or max(variants, key=lambda each: len(each.columns), default=Assignment([]))
        present = {learner.person for learner in learners}
        self.missing = [person.name for person in roster.people if person not in present] if roster else []

    def grades(self) -> list[dict[str, Any]]:
        """A dict for each learner, by name."""
        return [
            {
                "learner": learner.name,
                "solved": sum(result.solved for result in learner.results.values()),
                "tasks": len(learner.results),
                "points": learner.points,
                "out_of": learner.assignment.out_of,
            }
            for learner in self._learners
        ]

    def records(self) -> list[dict[str, Any]]:
        """What `Table.records` gives, for each learner and lesson."""
        return [
            {"learner": learner.name, **row}
            for learner in self._learners
            for lesson in learner.assignment.lessons
            if lesson.game
            for row in records(lesson.game, learner.work)
        ]

    def attempt(self, learner: str, task: int | str) -> Game:
        """What a learner did at a task, for a `Table`. `task` is its number in the grid, or its id."""
        who = next((each for each in self._learners if folded(each.name) == folded(str(learner))), None)
        if who is None:
            names = [each.name for each in self._learners]
            raise ValueError(f"No learner here is called {quoted(learner)}. {suggestion(str(learner), names)}")
        columns = who.assignment.columns
        column = next((c for c in columns if task == (c.number if is_whole(task) else c.posed.id)), None)
        if column is None or column.lesson.game is None:
            raise ValueError(f"There is no task {task!r}. Give an id, or a number from 1 to {len(columns)}.")
        references = tree_of(column.lesson.game).references
        with speaking(self._language):
            result = who.results[column.posed]
            summary = attempts.summary(result, is_in_doubt=who.is_in_doubt(column.posed))
            return attempts.as_game(who.name, column.posed, result, references, summary)

    def save(self, path: str | os.PathLike[str]) -> None:
        """A name that ends in .csv gets the grades, in the roster's shape if there is one. One in .html gets it all."""
        with speaking(self._language):
            write_atomically(
                path, self._csv() if check_output(path) == ".csv" else as_page(say("title"), self._repr_html_())
            )

    def _csv(self) -> str:
        dialect, longest = Dialect("," if decimal_mark() == "." else ";", decimal_mark()), self._longest
        lessons = [(index, lesson.title) for index, lesson in enumerate(longest.lessons) if lesson.tasks]
        if self._roster:
            scores = {each.person: Score(each.points, each.assignment.out_of) for each in self._learners if each.person}
            title = lessons[0][1] if len(lessons) == 1 else "Skip-Bo"
            return filled(self._roster, self._column, scores, (title, longest.out_of), dialect)
        head = list(_GRADE_KEYS)
        for name in (*(title for _, title in lessons), *(f"task {column.number}" for column in longest.columns)):
            head.append(unused(name, head, " "))
        rows: list[list[object]] = []
        for grade, learner in zip(self.grades(), self._learners, strict=True):
            own, results = dict(enumerate(learner.assignment.lessons)), learner.results
            sums = [
                sum(results[posed].points for posed in own[index].tasks) if index in own else 0 for index, _ in lessons
            ]
            each = [result.points for result in results.values()]
            rows.append([*grade.values(), *map(plain_number, sums + each), *[""] * (len(longest.columns) - len(each))])
        return as_csv([head, *rows], dialect)

    def __str__(self) -> str:
        rows = [_GRADE_KEYS, *(tuple(map(str, row.values())) for row in self.grades())]
        with speaking(self._language):
            missing = [f"{say('missing')}: {names_of(self.missing)}"] if self.missing else []
        return "\n".join([text_table(rows), *missing, *self.problems])

    __repr__ = __str__

    def _repr_html_(self) -> str:
        with speaking(self._language):
            return page.body(self._learners, self._longest.columns, self.missing, self.problems)


def check_output(path: str | os.PathLike[str]) -> str:
    """Gives its suffix."""
    if (suffix := Path(path).suffix.lower()) not in (".csv", ".html", ".htm"):
        raise ValueError(f"A report cannot be {quoted(path)}. End it in .csv for the grades, or in .html for it all.")
    return suffix
