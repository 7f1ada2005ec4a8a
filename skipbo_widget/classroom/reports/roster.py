"""A class list: the CSV that a gradebook exports, or plain names."""

from __future__ import annotations

import csv
import io
import os
import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from ...engine.errors import NotationError
from ...engine.typed import folded, quoted, unmarked
from ...lessons.files import decoded, read_bytes
from ...lessons.limits import MAX_FILE_BYTES
from ..naming import tidy
from ..platforms import Platform
from ..sheets import Dialect
from .headings import Role, label_of, role_of, spelled

Given = str | os.PathLike[str] | Iterable[str]
# What wrote a roster, if it can import one too. The worksheet is Moodle's, for grading one assignment.
Source = Literal["canvas", "moodle", "worksheet", "brightspace", "blackboard", ""]
MAX_PEOPLE = 20_000
MOST_TITLE_LINES = 10
# Where Windows has these signs, a Mac has its accented letters. The apostrophe of O'Brien comes before a capital.
_WINDOWS_OR_MAC = re.compile("[€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘“”•–—˜™š›œžŸ§]|’(?![A-Z])")


@dataclass(eq=False)
class Enrolled:
    """`cells` are the person's row, and `ids` those that hold an id or an email. `accounts` has platforms' own ids."""

    name: str
    cells: list[str]
    ids: list[str] = field(default_factory=list)
    accounts: dict[Platform, str] = field(default_factory=dict)


@dataclass
class Roster:
    """`roles` says what each column holds. `maxima` is the row with each assignment's most points, if there is one."""

    people: list[Enrolled]
    head: list[str] = field(default_factory=lambda: ["learner"])
    roles: list[Role] = field(default_factory=lambda: ["name"])
    maxima: list[str] = field(default_factory=list)
    source: Source = ""
    dialect: Dialect | None = None


def plain_id(text: str) -> str:
    """Take off what Brightspace puts before an id, and what a spreadsheet puts after a number."""
    return folded(text).removeprefix("#").removesuffix(".0")


def read_roster(given: Given) -> Roster:
    """Raises NotationError, with the file and the line."""
    if not isinstance(given, str | os.PathLike):
        names = list(given) if isinstance(given, Iterable) else [given]
        if not all(isinstance(name, str) for name in names):
            raise TypeError(f"A roster is a file or a list of names, not {quoted(repr(given))}.")
        return _checked(Roster([Enrolled(tidy(name), [name]) for name in names if tidy(name)]))
    try:
        data = read_bytes(given)
        if len(data) > MAX_FILE_BYTES:
            raise NotationError(f"A roster can hold {MAX_FILE_BYTES // 10**6} MB at most.")
        if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF")):
            raise NotationError("This is a document, not plain text. Save or export it as CSV.")
        text, is_guessed = decoded(data)
        roster = _from_text(text, is_csv=Path(given).suffix.lower() in (".csv", ".tsv"))
        if is_guessed:
            _refuse_garbled(roster)
        return _checked(roster)
    except NotationError as error:
        error.file = os.fspath(given)
        raise


def _checked(roster: Roster) -> Roster:
    if not 1 <= len(roster.people) <= MAX_PEOPLE:
        raise NotationError(f"A roster has 1 to {MAX_PEOPLE:,} names, not {len(roster.people):,}.")
    return roster


def _refuse_garbled(roster: Roster) -> None:
    for person in roster.people:
        if _WINDOWS_OR_MAC.search(person.name):
            raise NotationError(
                f"The name {quoted(person.name)} may be garbled: the file is not in UTF-8, and may be in a Mac's own "
                "encoding, Mac Roman. Save it again as “CSV UTF-8”."
            )


def _from_text(text: str, *, is_csv: bool) -> Roster:
    text = re.sub("\r\n?", "\n", text.removeprefix("\ufeff").removesuffix("\x1a"))
    if "\0" in text:
        raise NotationError("This is not plain text. Save it again as CSV.", text.count("\n", 0, text.index("\0")) + 1)
    text = re.sub(r"\A\"?sep=.\"?(?=\n)", "", text)  # a line that Excel understands
    # The headings are the first line that has the most of them. A title may stand above.
    tops = [(line, each) for line in enumerate(text.split("\n")[:MOST_TITLE_LINES], 1) for each in ",;\t"]
    (start, top), separator = max(tops, key=lambda pair: sum(map(bool, map(role_of, pair[0][1].split(pair[1])))))
    if any(map(role_of, top.split(separator))):
        return _from_table([row for row in _rows(text, separator) if row[0] >= start], separator)
    people = []
    for number, line in enumerate(text.split("\n"), 1):
        parts = [part.strip(' "') for part in re.split("[,;\t]", line) if part.strip(' "')]
        if len(parts) > 2 or (len(parts) == 2 and re.search("[0-9@]", unmarked(line))):
            advice = "Give the columns headings, such as Name, ID and Email, or write one name a line."
            raise NotationError(f"{quoted(line)} is more than a name. {advice}", number)
        if name := tidy(unmarked(", ".join(parts) if "," in line or is_csv else " ".join(parts))):
            people.append(Enrolled(name, [name]))
    return Roster(people)


def _rows(text: str, separator: str) -> list[tuple[int, list[str]]]:
    reader, rows, line = csv.reader(io.StringIO(text), delimiter=separator, strict=True), [], 1
    try:
        for cells in reader:
            rows += [(line, cells)] if any(map(str.strip, cells)) else []
            line = reader.line_num + 1
    except csv.Error as error:
        raise NotationError(f"This row cannot be read ({error}). Look for a stray quotation mark.", line) from None
    return rows


def _from_table(rows: list[tuple[int, list[str]]], separator: str) -> Roster:
    (head_line, head), *body = rows
    roles = _roles(head, [cells for _, cells in body])
    if not {"name", "first", "last"} & set(roles):
        raise NotationError("No column holds names. Head one of them Name, or First name and Last name.", head_line)
    roster = Roster([], head, roles)
    first_lines: dict[tuple[int, str], int] = {}
    for line, cells in body:
        _check_length(cells, roster, separator, line)
        _add_row(roster, (cells + [""] * len(head))[: len(head)], line, first_lines)
    roster.source = _source_of(roster)
    roster.dialect = _dialect_of(roster, separator)
    _note_accounts(roster)
    return roster


def _roles(head: list[str], rows: list[list[str]]) -> list[Role]:
    roles = list(map(role_of, head))
    for column, role in enumerate(roles):
        cells = [cell for row in rows for cell in row[column : column + 1] if cell.strip() and not label_of(cell)]
        if role == "name" and cells and all(plain_id(cell).isdigit() for cell in cells):
            roles[column] = "id"
    if "first" in roles and "last" not in roles:  # as in “Name;Vorname”
        return ["last" if role == "name" else role for role in roles]
    return roles


def _check_length(cells: list[str], roster: Roster, separator: str, line: int) -> None:
    width = len(roster.head)
    needed = 1 + max(column for column, role in enumerate(roster.roles) if role not in ("", "grade"))
    if len(cells) < needed or any(map(str.strip, cells[width:])):
        advice = f"A text that holds {quoted(separator) if separator.strip() else 'a tab'} needs quotation marks."
        reason = f"This row has {len(cells)} cell{'s' * (len(cells) > 1)}, and the headings have {width}."
        raise NotationError(f"{reason} {advice}" if len(cells) > width else reason, line)


def _add_row(roster: Roster, cells: list[str], line: int, first_lines: dict[tuple[int, str], int]) -> None:
    """Take a row as a pupil's, or as one of dates, maximums or sums. `first_lines` has where each id was first seen."""
    roles = roster.roles
    naming = ("name",) if "name" in roles else ("first", "last")
    name = tidy(" ".join(cells[roles.index(role)] for role in naming if role in roles))
    ids = {column: cells[column].strip() for column, role in enumerate(roles) if role == "id" and cells[column].strip()}
    label = label_of(" ".join([name, *ids.values()]))
    # Max may be a pupil. He is not, above the others in a row of numbers, if they have an id or a surname.
    could_be_max = spelled(name) == "max" and (roster.people or not _has_more_than_first_names(roster))
    if label and not could_be_max:
        roster.maxima = cells if label == "maximum" and not roster.maxima else roster.maxima
    elif name:
        for column, text in ids.items():
            if (earlier := first_lines.setdefault((column, plain_id(text)), line)) != line:
                raise NotationError(f"{quoted(text)} is also the {roster.head[column]} on line {earlier}.", line)
        roster.people.append(Enrolled(name, cells, list(ids.values())))
    elif ids or roster.people:  # above them, Canvas notes which grades are posted by hand
        raise NotationError("This row has no name.", line)


def _has_more_than_first_names(roster: Roster) -> bool:
    return "id" in roster.roles or "last" in roster.roles


def _source_of(roster: Roster) -> Source:
    head = list(map(spelled, roster.head))
    if "grade" in roster.roles and all(_participant(person.cells[0]) for person in roster.people):
        return "worksheet"
    if "end" in roster.roles or "orgdefinedid" in head:
        return "brightspace"
    if "section" in head and (head[:2] == ["student", "id"] or head[:3] == ["lastname", "firstname", "id"]):
        return "canvas"
    if {"username", "lastaccess"} <= set(head) or any(re.search(r"\|[0-9]+$", each) for each in roster.head):
        return "blackboard"
    if "downloaded" in roster.roles or any(each.endswith(("(Real)", "(Punkte)")) for each in roster.head):
        return "moodle"
    return ""


def _dialect_of(roster: Roster, separator: str) -> Dialect:
    """Find how the gradebook writes its files. Moodle reads a worksheet with commas, however it was saved since."""
    numeric = [column for column, role in enumerate(roster.roles) if role in ("", "grade", "maximum")]
    rows = filter(None, [roster.maxima, *(person.cells for person in roster.people)])
    numbers = (re.fullmatch(r"[0-9]+([.,])[0-9]{1,2}(?:0{3})?", row[at].strip()) for row in rows for at in numeric)
    mark = next((found[1] for found in numbers if found), "," if separator == ";" else ".")
    return Dialect("," if roster.source == "worksheet" else separator, mark, quotes_all=roster.source == "blackboard")


def _note_accounts(roster: Roster) -> None:
    """Note the ids that platforms put into the names of their files."""
    head = list(map(spelled, roster.head))
    user_name = next(
        (at for at, each in enumerate(head) if each in ("username", "benutzername", "nombredeusuario")), -1
    )
    for person in roster.people:
        if roster.source == "worksheet":
            person.accounts["moodle"] = _participant(person.cells[0])
        if roster.source == "canvas":
            person.accounts["canvas"] = plain_id(person.cells[head.index("id")])
        if user_name >= 0:
            person.accounts["blackboard"] = plain_id(person.cells[user_name])


def _participant(cell: str) -> str:
    """Give the number in “Participant 123”, by which Moodle's grading worksheet knows a submission."""
    found = re.fullmatch(r"[^\W\d_][^\d@]{6,} ?([0-9]+)", cell.strip())
    return found[1] if found else ""
