"""The CSV that takes a report's points back into a gradebook. docs/teaching.md says what each importer does."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from ...engine.typed import folded, listed, quoted, suggestion, unused
from ...work.results import plain_number
from ..sheets import Dialect, Verbatim, as_csv
from ..words import say
from .roster import Enrolled, Roster

# What each platform writes around an assignment's title: Brightspace, Blackboard, Canvas and Moodle.
_AROUND_A_TITLE = re.compile(
    r"(?i) Points Grade(?: <.*>)?$| \[[^\[]*: [^\[]*\] ?(?:\|[0-9]+)?$| \((?:[0-9]+|Real|Punkte)\)$"
)
_MAXIMUM_IN_A_HEADING = re.compile(r"(?i)(?:Max ?Points:|\[[^\[]*: )([0-9]+(?:[.,][0-9]+)?)[^\[]*[\]>]")
_WORKED_OUT = re.compile(r"\(read only\)|\[Total Pts: up to ")
_NUMBER = re.compile(r"/? ?([0-9]+(?:[.,][0-9]+)?)(?: ?[a-zA-Z.]+)?")
_KEPT_ROLES = ("name", "first", "last", "id", "group", "maximum", "modified", "downloaded", "end")


class Score(NamedTuple):
    points: float
    out_of: float


def _titles_in(heading: str) -> list[str]:
    """List what a teacher may call a column: the title as in the heading, and without Moodle's “Quiz: ” before it."""
    title = _AROUND_A_TITLE.sub("", heading.strip())
    return [title, title.partition(": ")[2] or title]


def column_for(roster: Roster, title: str | None) -> int | None:
    """Find the assignment that gets the points, or None for a new one. Raises ValueError."""
    if title is None:
        return roster.roles.index("grade") if roster.source == "worksheet" else None
    if not isinstance(title, str):
        raise TypeError(f"column is the heading of an assignment, not {quoted(repr(title))}.")
    headings = {column: roster.head[column] for column, role in enumerate(roster.roles) if role in ("", "grade")}
    exact = [column for column, heading in headings.items() if folded(heading) == folded(title)]
    found = exact or [column for column in headings if folded(title) in map(folded, _titles_in(headings[column]))]
    if not found:
        advice = suggestion(title, [_titles_in(heading)[0] for heading in headings.values()]) if headings else ""
        raise ValueError(f"The roster has no assignment called {quoted(title)}. {advice}".strip())
    if len(found) > 1:
        options = listed((f"“{headings[column]}”" for column in found), "or")
        raise ValueError(f"The column {quoted(title)} could be {options}. Give its whole heading.")
    (column,) = found
    is_another_field = roster.source == "worksheet" and roster.roles[column] != "grade"
    if is_another_field or _WORKED_OUT.search(roster.head[column] + "".join(roster.maxima[column : column + 1])):
        raise ValueError(f"The gradebook fills in {quoted(title)} itself. Name an assignment's column.")
    return column


def maximum_of(roster: Roster, column: int, person: Enrolled) -> float | None:
    """Find the most points that the roster gives for an assignment."""
    if "maximum" in roster.roles and roster.roles[column] == "grade":
        found = _NUMBER.fullmatch(person.cells[roster.roles.index("maximum")].strip())
    elif roster.maxima:
        found = _NUMBER.fullmatch(roster.maxima[column].strip())
    else:
        found = _MAXIMUM_IN_A_HEADING.search(roster.head[column])
    return (float(found[1].replace(",", ".")) or None) if found else None


def cautions(roster: Roster, column: int, graded: list[Enrolled]) -> Iterator[str]:
    """Say what a teacher should know before importing points into that column."""
    if not maximum_of(roster, column, roster.people[0]):
        yield say("no-maximum", column=quoted(roster.head[column]))
    if excused := [person.name for person in graded if folded(person.cells[column]) == "ex"]:
        yield say("excused", names="; ".join(excused))


def filled(
    roster: Roster, column: int | None, scores: Mapping[Enrolled, Score], new: tuple[str, float], usual: Dialect
) -> str:
    """Write the columns that say who is who, and one of points. `new` is the title and the maximum of a new one.

    An importer takes a blank for "erase", and an old value may be stale. So it gets no row for a pupil with no score.
    """
    title, out_of = new
    kept = [each for each, role in enumerate(roster.roles) if role in _KEPT_ROLES]
    place = sum(each < column for each in kept) if column is not None else _place_of_new(roster, kept)

    def row(cells: list[str], value: object) -> list[object]:
        others = [cells[each] for each in kept]
        return [*others[:place], value, *others[place:]]

    rows = [row(roster.head, _new_heading(roster, title, out_of) if column is None else roster.head[column])]
    if roster.maxima:
        rows.append(row(roster.maxima, out_of if column is None else roster.maxima[column]))
    for person in roster.people:
        if person in scores:
            maximum = None if column is None else maximum_of(roster, column, person)
            rows.append(row(person.cells, _scaled(scores[person], maximum)))
        elif not roster.source:
            rows.append(row(person.cells, "" if column is None else _as_it_was(person.cells[column])))
    return as_csv(rows, roster.dialect or usual)


def _place_of_new(roster: Roster, kept: list[int]) -> int:
    return sum(roster.roles[each] not in ("downloaded", "end") for each in kept)


def _new_heading(roster: Roster, title: str, out_of: float) -> str:
    """Make a heading that no importer takes for an assignment that it has. Canvas reads “(3)” at the end as an id."""
    taken = [each for heading in roster.head for each in _titles_in(heading)]
    title = unused(re.sub(r"\(([0-9]+)\)$", r"\1", title), taken, " ")
    return f"{title} Points Grade <Numeric MaxPoints:{out_of}>" if roster.source == "brightspace" else title


def _scaled(score: Score, maximum: float | None) -> float:
    return plain_number(round(score.points / score.out_of * maximum, 2)) if maximum and score.out_of else score.points


def _as_it_was(grade: str) -> str:
    """Keep a negative number, which only looks like a formula."""
    return Verbatim(grade) if re.fullmatch("-[0-9.,]+", grade) else grade
