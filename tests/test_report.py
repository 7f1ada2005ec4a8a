"""Work is handed in, and graded by replaying it."""

import csv
import io
import json
import re
import shutil
import zipfile
from pathlib import Path

import pytest

import skipbo_widget as sb
from skipbo_widget.classroom import finding
from skipbo_widget.classroom.reports import grading
from skipbo_widget.cli import main

from .helpers import SAMPLES, Page, block, ladder

pytestmark = pytest.mark.usefixtures("in_a_folder")
LADDER = SAMPLES / "ladder.md"
SOLUTION = ["hand 4 to build A", "discard A to build A", "stock to build A"]


def worked(*slips, answers="1", game=None, **options):
    page = Page(game or ladder(), **options)
    page.to_task()
    for move in slips:
        page.play(move)
        page.send("retry")
    page.play(*SOLUTION)
    page.to_task(2)
    for answer in answers:
        page.send("answer", given=[answer])
    page.rest()
    return page


def hand_in(page, name, path=None):
    file = page.send("hand-in", name=name)["reply"]["file"]
    path = Path("in", path or file["name"])
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(file["text"], "ascii")
    return path


def points(report):
    return {row["learner"]: row["points"] for row in report.grades()}


def zipped(files):
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def test_grades_and_records_are_those_of_the_learners_table():
    ana, ben = worked(), worked("stock to build A", "hand 12 to discard C", answers="21")
    hand_in(ana, " Zoë  李 "), hand_in(ben, "Ben")
    report = sb.report("in", [LADDER])
    assert report.grades() == [
        {"learner": "Ben", "solved": 2, "tasks": 2, "points": 1, "out_of": 2},
        {"learner": "Zoë 李", "solved": 2, "tasks": 2, "points": 2, "out_of": 2},
    ]
    assert report.records()[:2] == [{"learner": "Ben", **row} for row in ben.table.records()]
    assert report.problems == []


def test_a_name_is_needed():
    reply = Page(ladder()).send("hand-in", name="  ")["reply"]
    assert (reply["file"], reply["notice"]) == (None, "Type your name first.")


def test_a_second_learner_at_the_same_computer_is_asked_and_the_teacher_is_told():
    hand_in(page := worked(keep=True), "Ana")
    page.rest()
    page = Page(ladder(), keep=True)
    assert page.send("hand-in", name="ana")["reply"]["file"]
    reply = page.send("hand-in", name="Cara")["reply"]
    assert (reply["file"], reply["confirm"]) == (None, "It is mine")
    Path("in/cara.json").write_text(page.send("hand-in", name="Cara", sure=True)["reply"]["file"]["text"])
    (problem,) = sb.report("in", LADDER).problems
    assert "cara.json” holds work that is also in" in problem


def test_work_that_was_begun_after_someone_elses_hand_in_is_taken_unasked():
    hand_in(worked(keep=True), "Ana")
    page = Page(sb.lesson("first-turn"), keep=True)
    page.play("stock to build A")
    assert page.send("hand-in", name="Cara")["reply"]["file"]


def test_a_file_holds_only_the_work_of_its_lesson_or_course():
    worked(keep=True)
    other = Page(sb.lesson("first-turn"), keep=True)
    other.play("stock to build A")
    other.rest()

    def tasks_in(page):
        return {
            item["task"] for item in json.loads(hand_in(page, "Ana").read_text())["items"].values() if "task" in item
        }

    assert tasks_in(other) == {"first-turn.start-a-pile"}
    assert len(tasks_in(Page.of(sb.Course([ladder(), "first-turn"])))) == 3


@pytest.mark.parametrize("source", ["hand-in", "work file"])
def test_a_file_says_what_was_asked_and_not_which_answer_is_right(source):
    path = hand_in(worked(answers="2", keep=True), "Ana")
    items = json.loads((path if source == "hand-in" else Path("skipbo-work.json")).read_text())["items"].values()
    (lesson,) = (item for item in items if item["kind"] == "lesson")
    asked = [(task["kind"], task["wording"], task["answers"]) for task in lesson["tasks"]]
    assert asked == [("exercise", "play stock", []), ("question", "May Zoë play on pile A?", ["Yes", "No"])]
    assert lesson["title"] == "Climb the ladder" and not re.search("right|wrong|shared", json.dumps(lesson))
    assert {item["lesson"] for item in items if item["kind"] == "deed"} == {lesson["edition"]}


def test_only_the_work_on_a_reports_lessons_counts_towards_its_limit(monkeypatch):
    worked(keep=True)
    sb.Table(sb.lesson("first-turn"), keep=True).play("stock to build A")
    monkeypatch.setattr(grading, "MAX_DEEDS", 2)
    assert sb.report("skipbo-work.json", "first-turn").problems == []
    assert "holds more than 2 moves" in sb.report("skipbo-work.json", LADDER).problems[0]


def test_a_claim_of_success_counts_for_nothing():
    path = hand_in(worked(answers="2"), "Ana")
    path.write_text(path.read_text().replace('"lost"', '"solved"').replace('"4A"', '"5A"'))
    assert sb.report("in", LADDER).grades()[0]["solved"] == 0


def test_without_lessons_the_bundled_ones_that_were_tried_count():
    page = Page(sb.lesson("first-turn"), keep="ana.json")
    page.play("stock to build A")
    page.rest()
    assert sb.report("ana.json").grades() == [{"learner": "ana", "solved": 1, "tasks": 6, "points": 1, "out_of": 6}]


def test_keep_files_of_one_name_go_by_their_folders():
    worked(keep=True)
    for name in ("ana", "ben"):
        shutil.copy("skipbo-work.json", Path(f"in/{name}/week1").mkdir(parents=True) or f"in/{name}/week1")
    assert points(sb.report("in", LADDER)) == {"ana": 2, "ben": 2}
    assert points(sb.report("in/ana", LADDER)) == {"week1": 2}


def test_a_learners_files_are_joined_with_one_note():
    hand_in(worked(answers=""), "Ana", "z-early.json")
    hand_in(worked(), "ANA", "a-late.json")
    other = Page(sb.lesson("first-turn"))
    other.play("stock to build A")
    hand_in(other, "ana")
    report = sb.report("in", [LADDER, "first-turn"])
    assert list(points(report).values()) == [3]
    (problem,) = report.problems
    assert all(words in problem for words in ("z-early.json", "a-late.json", "joined", "began afresh", "two people"))


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda text: text[:200], "is damaged (line 1)"),
        (lambda text: "", "is empty"),
        (lambda text: "%PDF-1.7", "not a Skip-Bo work file"),
        (lambda text: '{"cells": []}', "is not a Skip-Bo work file"),
        (lambda text: text.replace('"format":2', '"format":3'), "needs a newer"),
        (lambda text: text.replace('"given":[', '"given":[7,'), "is damaged"),
        (lambda text: text.replace('"at":', '"at":-'), "is damaged"),
        (lambda text: text + " " * 50_000_000, "too large"),
        (lambda text: "[" * 100_000, "is damaged"),
    ],
)
def test_a_bad_file_is_listed_and_the_rest_are_graded(spoil, words):
    Path("in/bad.json").write_text(spoil(hand_in(worked(), "Ana").read_text()))
    report = sb.report("in", LADDER)
    (problem,) = report.problems
    assert "bad.json" in problem and words in problem and points(report) == {"Ana": 2}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_text_that_was_pasted_into_an_editor_is_read(encoding):
    path = hand_in(worked(), "Zoë", "pasted.txt")
    path.write_bytes(f"\r\n{path.read_text()}\r\n".encode(encoding))
    assert points(sb.report("in", LADDER)) == {"Zoë": 2}


def test_work_for_another_lesson_is_named():
    hand_in(Page(sb.lesson("wilds")), "Ben")
    assert "is for “Wild cards”, which is none" in sb.report("in", LADDER).problems[0]


def test_the_neediest_come_first_with_their_tasks_in_words():
    hand_in(worked(answers="21"), "Ana")
    skipper = Page(ladder())
    skipper.to_task()
    skipper.send("solution")
    skipper.to_task(2)
    skipper.send("forward")
    hand_in(skipper, "Zed")
    (quitter := Page(ladder())).play(SOLUTION[0])
    quitter.send("last")
    hand_in(quitter, "Ben")
    hand_in(worked(), "Cara")
    shown = sb.report("in", LADDER)._repr_html_().partition("Whom to help")[2].partition("<h2>")[0]
    assert re.findall("<bdi>(.*?)</bdi>|<div>(.*?)</div>", shown) == [
        ("Ben", ""),
        ("", "Task 1: Play your stock card. (gave up)"),
        ("", "Task 2: May Zoë play on pile A? (skipped)"),
        ("Zed", ""),
        ("", "Task 1: Play your stock card. (took the solution)"),
        ("", "Task 2: May Zoë play on pile A? (skipped)"),
        ("Ana", ""),
        ("", "Task 2: May Zoë play on pile A? (solved, but for no points)"),
    ]


def test_a_spare_copy_of_a_lesson_is_named():
    hand_in(worked(), "Ana")
    Path("copy.md").write_text(LADDER.read_text("utf-8") + "\nOne more word.\n", "utf-8")
    assert sb.report("in", [LADDER, "copy.md"]).problems == [
        "Tasks 1 and 3 are the same task, in two lessons. If one lesson is a copy, leave it out."
    ]


def test_a_platforms_zip_is_read_without_being_unpacked(monkeypatch):
    ana, ben = (hand_in(worked(), name).read_bytes() for name in ("Ana", "Ben"))
    files = {"Ana_1/a.json": ana, "Ben_2/mine.zip": zipped({"../../b.json": ben}), "__MACOSX/._a.json": b"\0"}
    files |= {"cut.zip": zipped({"c.json": ana})[:40], "deep.zip": zipped({"deeper.zip": zipped({"d.json": ana})})}
    Path("class.zip").write_bytes(zipped(files | {"bomb.json": b" " * 51_000_000}))
    before = set(Path().rglob("*"))
    report = sb.report("class.zip", LADDER)
    assert points(report) == {"Ana": 2, "Ben": 2} and set(Path().rglob("*")) == before
    causes = ["is too large", "is not a zip", "lies in too many zips"]
    assert [cause in problem for cause, problem in zip(causes, report.problems, strict=True)] == [True] * 3
    monkeypatch.setattr(finding, "MAX_FILES", 3)
    with pytest.raises(ValueError, match="3 files"):
        sb.report("class.zip", LADDER)


def test_the_page_shows_the_commonest_mistakes():
    for name, slips in {"Ana": ["stock to build A"] * 3, "Ben": ["stock to build A", "hand 12 to discard C"]}.items():
        hand_in(worked(*slips, answers="21"), name)
    html = sb.report("in", LADDER)._repr_html_()
    for row in (
        "<td>The 6 cannot go on pile A.</td><td>Ana; Ben</td>",
        "<td>Put the 12 on discard C.</td><td>Ben</td>",
        "<td>No</td><td>Ana; Ben</td>",
        "</td><td>4</td><td>Ana; Ben</td>",
        "<li><b>Right:</b> Yes</li>",
        "<b>Right:</b> Play the 4 on pile A.",
    ):
        assert row in html
    assert html.count("<img") == 2


def test_an_attempt_opens_on_a_table():
    hand_in(worked("stock to build A", "hand 12 to discard C", answers="21"), "Ben")
    report = sb.report("in", LADDER)
    moves = report.attempt("ben", 1).dumps()
    assert "illegal stock to build A\nhand 12 to discard C: **The task is lost.**\n```\n\n## Try 2" in moves
    assert "stock to build A: **That solves the task.**" in moves
    assert sb.loads(moves).dumps() == moves
    assert "“No”: wrong" in Page(report.attempt("Ben", report.records()[1]["id"])).view["screen"]["html"]
    for wrong, words in ((("Bem", 1), "Did you mean “Ben”"), (("Ben", 3), "from 1 to 2")):
        with pytest.raises(ValueError, match=words):
            report.attempt(*wrong)


def test_names_stay_text_in_a_spreadsheet_a_page_and_a_terminal(capsys):
    names = ["=1+1", "-2", "@x", 'a;=1+1 "b", c', "<img src=x onerror=alert(1)>", "Ольга", "\x1b[2JEve"]
    for number, name in enumerate(names):
        hand_in(worked(), name, f"{number}.json")
    for output in ("grades.csv", "report.html"):
        assert main(["report", "in", "--lessons", str(LADDER), "-o", output]) == 0
    assert Path("grades.csv").read_bytes().startswith(b"\xef\xbb\xbflearner,solved,tasks,points,out_of,Climb the")
    rows = list(csv.DictReader(Path("grades.csv").read_text("utf-8-sig").splitlines()))
    assert {"'=1+1", "'-2", "'@x", 'a;\'=1+1 "b", c', "Ольга"} < {row["learner"] for row in rows}
    assert "<img src=x" not in Path("report.html").read_text("utf-8") and "\x1b" not in capsys.readouterr().out


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("lost", "no folder or file"),
        ("in -o grades.xlsx", "End it in .csv"),
        ("in -o g.csv", "name them with --lessons"),
    ],
)
def test_the_command_says_why_it_wrote_nothing(arguments, words, capsys):
    hand_in(worked(), "Ana")
    assert main(["report", *arguments.split()]) == 1
    assert words in capsys.readouterr().err and not list(Path().glob("g*"))


def test_a_task_in_a_variation_counts_for_no_grade():
    question = [f"  > {line}" for line in block("question", "Sure?", "right: Yes", "wrong: No").splitlines()]
    moves = block("moves", "hand 1 to build A", "  or hand 9 to discard A", *question)
    game = sb.loads(block("position", "You hand: 1 9") + block("exercise", "goal: end turn") + moves)
    hand_in(Page(game), "Ana")
    assert sb.report("in", game).grades() == [{"learner": "Ana", "solved": 0, "tasks": 1, "points": 0, "out_of": 1}]
