"""A class list: the CSV that a gradebook exports, or plain names."""

from __future__ import annotations

import csv
import io
import os
import re
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from ...engine.errors import NotationError
from ...engine.typed import folded, quoted, unmarked
from ...lessons.files import decoded, read_bytes
from ...lessons.limits import MAX_FILE_BYTES
from ..sheets import Dialect, as_csv
from .submissions import tidy

Given = str | os.PathLike[str] | Iterable[str]
MAX_PEOPLE, MOST_TITLE_LINES = 20_000, 10
_SUMS = ("total", "average", "summe", "gesamt", "durchschnitt", "promedio")
# Headings as `words_of` spells them, joined. They are Canvas's and Moodle's, in the three languages, and everyday ones.
_ROLES = {
    "name": "student|name|fullname|studentname|learner|pupil|vollstandigername|schuler(?:in)?|studierender?"
    "|nombrecompleto|estudiante|alumn[oa]",
    "first": "firstname|givenname|forename|vorname|nombre",
    "last": "lastname|surname|familyname|nachname|familienname|apellidos?",
    "id": "id|sisuserid|sisloginid|integrationid|idnumber|studentid|studentnumber|userid|username|login|identifier"
    "|email(?:address|adresse)?|mail|idnummer|kennung|anmeldename|benutzername|matrikelnummer"
    "|numerodeid|identificador|nombredeusuario|direcciondecorreo|correo(?:electronico)?",
    "group": "section|rootaccount|class|group|institution|department|klasse|gruppe|abteilung|seccion|clase|grupo"
    "|institucion|departamento",
    "grade": "grade|bewertung|calificacion",
}
_PLAIN_LETTERS = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe", "'": "", "’": ""})
_POINTS_POSSIBLE = "points possible"  # Canvas's row under the headings


def words_of(name: str) -> list[str]:
    """Whatever their case and accents."""
    letters = unicodedata.normalize("NFKD", name.casefold().translate(_PLAIN_LETTERS))
    return re.findall(r"[^\W_]+", "".join(letter for letter in letters if not unicodedata.combining(letter)))


@dataclass(eq=False)
class Enrolled:
    """`cells` are those of the identifying columns, as the gradebook wrote them."""

    name: str
    cells: list[str]
    ids: list[str] = field(default_factory=list)


@dataclass
class Roster:
    """`possible` is Canvas's row for the most points, and `grade` the column that Moodle's worksheet is read by."""

    people: list[Enrolled]
    head: list[str]
    dialect: Dialect | None = None
    possible: list[str] | None = None
    grade: str = ""

    def filled(self, title: str, points: Mapping[Enrolled, float], out_of: float, usual: Dialect) -> str:
        rows: list[list[object]] = [[*person.cells, points.get(person, "")] for person in self.people]
        above: list[list[object]] = [[*self.possible, out_of]] if self.possible else []
        return as_csv([[*self.head, self.grade or title], *above, *rows], self.dialect or usual)


def read_roster(given: Given) -> Roster:
    """Raises NotationError, with the file and the line."""
    if not isinstance(given, str | os.PathLike):
        names = list(given) if isinstance(given, Iterable) else [given]
        if not all(isinstance(name, str) for name in names):
            raise TypeError(f"A roster is a file or a list of names, not {quoted(repr(given))}.")
        return _checked(Roster([Enrolled(tidy(name), [name]) for name in names if tidy(name)], ["learner"]))
    try:
        data = read_bytes(given)
        if len(data) > MAX_FILE_BYTES:
            raise NotationError(f"A roster can hold {MAX_FILE_BYTES // 10**6} MB at most.")
        if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF")):
            raise NotationError("This is a document, not plain text. Save or export it as CSV.")
        return _checked(_from_text(decoded(data)[0], is_csv=Path(given).suffix.lower() in (".csv", ".tsv")))
    except NotationError as error:
        error.file = os.fspath(given)
        raise


def _checked(roster: Roster) -> Roster:
    if not 1 <= len(roster.people) <= MAX_PEOPLE:
        raise NotationError(f"A roster has 1 to {MAX_PEOPLE:,} names, not {len(roster.people):,}.")
    return roster


def _role(heading: str) -> str:
    spelled = "".join(words_of(heading))
    return next((role for role, pattern in _ROLES.items() if re.fullmatch(pattern, spelled)), "")


def _from_text(text: str, *, is_csv: bool) -> Roster:
    text = re.sub("\r\n?", "\n", text.removeprefix("\ufeff").removesuffix("\x1a"))
    if "\0" in text:
        raise NotationError("This is not plain text. Save it again as CSV.", text.count("\n", 0, text.index("\0")) + 1)
    text = re.sub(r"\A\"?sep=.\"?(?=\n)", "", text)  # a line that Excel understands
    # The headings are the first line that has the most of them. A title may stand above.
    tops = [(line, each) for line in enumerate(text.split("\n")[:MOST_TITLE_LINES], 1) for each in ",;\t"]
    (start, top), separator = max(tops, key=lambda pair: sum(map(bool, map(_role, pair[0][1].split(pair[1])))))
    if any(map(_role, top.split(separator))):
        return _from_table([row for row in _rows(text, separator) if row[0] >= start], separator)
    people = []
    for number, line in enumerate(text.split("\n"), 1):
        parts = [part.strip(' "') for part in re.split("[,;\t]", line) if part.strip(' "')]
        if len(parts) > 2 or (len(parts) == 2 and re.search("[0-9@]", unmarked(line))):
            advice = "Give the columns headings, such as Name, ID and Email, or write one name a line."
            raise NotationError(f"{quoted(line)} is more than a name. {advice}", number)
        if name := tidy(unmarked(", ".join(parts) if "," in line or is_csv else " ".join(parts))):
            people.append(Enrolled(name, [name]))
    return Roster(people, ["learner"])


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
    roles = list(map(_role, head))
    kept = [column for column, role in enumerate(roles) if role not in ("", "grade")]
    if not {"name", "first", "last"} & set(roles):
        raise NotationError("No column holds names. Head one of them Name, or First name and Last name.", head_line)
    if "first" in roles and "last" not in roles:  # as in “Name;Vorname”
        roles = ["last" if role == "name" else role for role in roles]
    wanted = ("name",) if "name" in roles else ("first", "last")
    naming = [roles.index(role) for role in wanted if role in roles]
    roster, owners = Roster([], [head[column] for column in kept]), dict[tuple[int, str], int]()
    for line, cells in body:
        if len(cells) <= kept[-1] or any(map(str.strip, cells[len(head) :])):
            advice = f"A text that holds {quoted(separator) if separator.strip() else 'a tab'} needs quotation marks."
            reason = f"This row has {len(cells)} cell{'s' * (len(cells) > 1)}, and the headings have {len(head)}."
            raise NotationError(f"{reason} {advice}" if len(cells) > len(head) else reason, line)
        own, name = [cells[column] for column in kept], tidy(" ".join(cells[column] for column in naming))
        ids = {column: folded(cells[column]) for column in kept if roles[column] == "id" and cells[column].strip()}
        if folded(name) == _POINTS_POSSIBLE:
            roster.possible = own
        elif folded(name) in _SUMS and not ids:
            continue
        elif name or ids:
            for column, text in ids.items():
                if (earlier := owners.setdefault((column, text), line)) != line:
                    raise NotationError(f"{quoted(cells[column])} is also the {head[column]} on line {earlier}.", line)
            if not name:
                raise NotationError("This row has no name.", line)
            roster.people.append(Enrolled(name, own, [text.removesuffix(".0") for text in ids.values()]))
        elif roster.people:  # above them, Canvas notes which grades are posted by hand
            raise NotationError("This row has no name.", line)
    others = [cell.strip() for _, cells in body for column, cell in enumerate(cells) if column not in kept]
    marks = (found[1] for cell in others if (found := re.fullmatch(r"[0-9]+([.,])[0-9]{1,2}(?:0{3})?", cell)))
    roster.dialect = Dialect(separator, next(marks, "," if separator == ";" else "."))
    is_worksheet = "grade" in roles and all(is_participant(person.cells[0]) for person in roster.people)
    roster.grade = head[roles.index("grade")] if is_worksheet else ""
    return roster


def is_participant(cell: str) -> str:
    """The number in “Participant 123”, by which Moodle's grading worksheet knows a submission."""
    found = re.fullmatch(r"[^\W\d_][^\d@]{6,} ?([0-9]+)", cell.strip())
    return found[1] if found else ""
