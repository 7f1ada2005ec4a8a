"""Importing the CSV changes one assignment, for the pupils who were graded.

Each importer here is a model of what the table in docs/teaching.md says of it. Where nothing is known about a blank
cell, the model assumes the worst.
"""

import csv
import re
from pathlib import Path

import pytest

import skipbo_widget as sb
from skipbo_widget.cli import main

from .test_report import LADDER, hand_in, worked

pytestmark = pytest.mark.usefixtures("in_a_folder")
CANVAS = """Student,ID,SIS User ID,SIS Login ID,Section,Quiz 1 (77),Climb the ladder (78),Current Score
,,,,,Manual Posting,,
    Points Possible,,,,,10.00,5.00,(read only)
"Pérez, Ana",101,s-1,ana@school.example,5a,1.00,4.00,75
"Ito, Ben",102,s-2,ben@school.example,5a,9.00,EX,80
"""
MOODLE = """"First name","Last name","ID number","Email address","Assignment: Quiz 1 (Real)",\
"Assignment: Quiz 1 (Percentage)","Quiz: Other (Real)","Last downloaded from this course"
Ana,Pérez,101,ana@school.example,1.00,10.00 %,4.00,1790000000
Ben,Ito,102,ben@school.example,9.00,90.00 %,-,1790000000
"""
WORKSHEET = """Identifier,"Full name","Email address",Status,Grade,"Maximum Grade","Grade can be changed",\
"Last modified (submission)","Last modified (grade)","Feedback comments"
"Participant 7","Ana Pérez",ana@school.example,Submitted,1.00,100.00,Yes,-,"Tuesday, 8 September 2026, 9:15 AM",Good
"Participant 8","Ben Ito",ben@school.example,"No submission",9.00,100.00,Yes,-,-,Ill
"""
BRIGHTSPACE = """OrgDefinedId,Username,Last Name,First Name,Quiz 1 Points Grade <Numeric MaxPoints:10 Weight:5>,\
Other Points Grade <Numeric MaxPoints:5>,End-of-Line Indicator
#70011,#ana,Pérez,Ana,1,4,#
#70012,#ben,Ito,Ben,9,,#
"""
BLACKBOARD = """"Last Name","First Name","Username","Student ID","Last Access","Availability",\
"Total [Total Pts: up to 25 Score] |500","Quiz 1 [Total Pts: 20 Score] |501","Other [Total Pts: 5 Score] |502"
"Pérez","Ana","ana","101","2026-09-08 09:15:00","Yes","5.00","1.00","4.00"
"Ito","Ben","ben","102","","Yes","9.00","9.00",""
"""
GOOGLE = """Last Name,First Name,Email Address,Quiz 1,Other
Date,,,"Sep 8, 2026",Sep 9
Points,,,100,5
Ito,Ben,ben@school.example,-,3
Pérez,Ana,ana@school.example,1,4
"""


def canvas(head, rows):
    assert head[:2] == ["Student", "ID"] and head[4] == "Section"
    maxima, *pupils = rows
    changes = {}
    for column, heading in list(enumerate(head))[5:]:
        title = re.sub(r" \(\d+\)$", "", heading)
        changes |= {(row[1], title): row[column] for row in pupils} | {("maximum", title): maxima[column]}
    assert "Points Possible" in maxima[0]
    return changes


def moodle(head, rows):
    assert head[-1] == "Last downloaded from this course"
    return {(row[2], heading): row[column] for column, heading in list(enumerate(head))[4:-1] for row in rows}


def worksheet(head, rows):
    assert {"Identifier", "Grade", "Last modified (grade)"} <= set(head)
    fields = [(column, heading) for column, heading in enumerate(head) if heading in ("Grade", "Feedback comments")]
    return {(row[0], heading): row[column] for column, heading in fields for row in rows}


def brightspace(head, rows):
    assert (head[:2], head[-1]) == (["OrgDefinedId", "Username"], "End-of-Line Indicator")
    assert {row[-1] for row in rows} == {"#"}
    items = [(column, heading) for column, heading in enumerate(head) if " Points Grade" in heading]
    return {(row[0], heading.partition(" Points Grade")[0]): row[column] for column, heading in items for row in rows}


def blackboard(head, rows):
    assert head[2] == "Username" and Path("grades.csv").read_text("utf-8-sig").startswith('"Last Name","First')
    return {
        (row[2], heading.rpartition("|")[2]): row[column]
        for column, heading in list(enumerate(head))[4:]
        for row in rows
    }


def written(roster, *options):
    """Ana has one of two points, and Ben has handed nothing in."""
    hand_in(worked(answers="21"), "Ana Pérez")
    Path("roster.csv").write_text(roster, "utf-8")
    assert main(["report", "in", "--lessons", str(LADDER), "--roster", "roster.csv", "-o", "grades.csv", *options]) == 0
    head, *rows = csv.reader(Path("grades.csv").read_text("utf-8-sig").splitlines())
    return head, rows


@pytest.mark.parametrize(
    ("roster", "column", "importer", "changes"),
    [
        (CANVAS, "quiz 1", canvas, {("101", "Quiz 1"): "5", ("maximum", "Quiz 1"): "10.00"}),
        (CANVAS, "Quiz 1 (77)", canvas, {("101", "Quiz 1"): "5", ("maximum", "Quiz 1"): "10.00"}),
        (CANVAS, None, canvas, {("101", "Climb the ladder 2"): "1", ("maximum", "Climb the ladder 2"): "2"}),
        (MOODLE, "Quiz 1", moodle, {("101", "Assignment: Quiz 1 (Real)"): "1"}),
        (MOODLE, None, moodle, {("101", "Climb the ladder"): "1"}),
        (WORKSHEET, "Grade", worksheet, {("Participant 7", "Grade"): "50"}),
        (WORKSHEET, None, worksheet, {("Participant 7", "Grade"): "50"}),
        (BRIGHTSPACE, "Quiz 1", brightspace, {("#70011", "Quiz 1"): "5"}),
        (BRIGHTSPACE, None, brightspace, {("#70011", "Climb the ladder"): "1"}),
        (BLACKBOARD, "Quiz 1", blackboard, {("ana", "501"): "10"}),
        (BLACKBOARD, None, blackboard, {("ana", "Climb the ladder"): "1"}),
    ],
)
def test_an_import_touches_one_grade(roster, column, importer, changes, capsys):
    assert importer(*written(roster, *(["--column", column] if column else []))) == changes
    assert ("gives no maximum" in capsys.readouterr().out) == (roster == MOODLE and bool(column))


def test_the_teacher_is_told_when_points_take_the_place_of_an_excuse(capsys):
    written(CANVAS.replace("5a,1.00", "5a,EX"), "--column", "Quiz 1")
    assert "in the place of EX to: Pérez, Ana." in capsys.readouterr().out


def test_a_worksheets_dates_stay_as_they_are():
    head, (row,) = written(WORKSHEET.replace('"Tuesday, 8 September 2026, 9:15 AM"', "-"))
    assert row[head.index("Last modified (grade)")] == "-"


def test_google_classroom_has_no_import_so_its_rows_stay_in_line_for_copying(capsys):
    assert written(GOOGLE, "--column", "Quiz 1") == (
        ["Last Name", "First Name", "Email Address", "Quiz 1"],
        [
            ["Points", "", "", "100"],
            ["Ito", "Ben", "ben@school.example", "-"],
            ["Pérez", "Ana", "ana@school.example", "50"],
        ],
    )
    assert "No graded work from: Ben Ito\n" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("roster", "column", "words"),
    [
        (CANVAS, "Quiz 11", "no assignment called “Quiz 11”. Did you mean “Quiz 1”"),
        (CANVAS, "ID", "no assignment called"),
        (CANVAS, "Current Score", "fills in “Current Score” itself"),
        (CANVAS.replace("Climb the ladder", "Quiz 1"), "Quiz 1", r"could be “Quiz 1 \(77\)” or “Quiz 1 \(78\)”"),
        (BLACKBOARD, "Total", "fills in"),
        (WORKSHEET, "Status", "fills in"),
        (None, "Quiz 1", "Give that gradebook's CSV as the roster"),
    ],
)
def test_a_column_that_cannot_take_the_points_is_refused(roster, column, words):
    Path("roster.csv").write_text(roster or "", "utf-8")
    with pytest.raises(ValueError, match=words):
        sb.report(".", LADDER, roster=roster and "roster.csv", column=column)


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Student #,Last Name,First Name\nS1,Ito,Ben\n", ["Ben Ito"]),
        ("Student,Last Name,First Name\n1001,Ito,Ben\n", ["Ben Ito"]),
        ("Student #,Name,Quiz\nDate,,8.9.\nMax. points,,10\n1,Ben Ito,\n", ["Ben Ito"]),
        ("Name;Vorname;Test\nDatum;;8.9.\nMax;;10\nIto;Ben;\nDurchschnitt;;5\n", ["Ben Ito"]),
        ("Name,Quiz\nMax,3\nBen,4\n", ["Max", "Ben"]),
        ("Name,ID\nMax,1\nPoints,2\n", ["Max", "Points"]),
    ],
)
def test_only_pupils_are_pupils(text, names):
    Path("in").mkdir()
    Path("roster.csv").write_text(text, "utf-8")
    assert sb.report("in", LADDER, roster="roster.csv").missing == names


@pytest.mark.parametrize("name", ["Jörg Müller", "Ana Pérez", "María Ito", "Zoë Weiß", "Eva Muñoz", "Irène Roy"])
def test_a_roster_from_an_old_mac_is_refused_and_not_garbled(name):
    Path("roster.csv").write_bytes(f"Name,ID\r{name},1\rBen Ito,2\r".encode("mac_roman"))
    with pytest.raises(sb.NotationError, match="UTF-8"):
        sb.report(".", LADDER, roster="roster.csv")
