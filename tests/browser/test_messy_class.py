"""A class of 30 hands in from an exported page, each in their own way. Then the teacher corrects the key."""

import csv
import json
import random
import re
from pathlib import Path

import pytest

import skipbo_widget as sb

from ..quizzes import yes_or_no
from ..test_report import zipped
from .hosts import offline_context, table_in
from .test_class import hand_in

pytestmark = [pytest.mark.browser, pytest.mark.usefixtures("in_a_folder")]
FIRST_NAMES = ["Ana", "Ben", "Zoë", "Jörg", "Mei", "Ольга", "Ivo"]
PUPILS = [(first, last) for last in ("Cole", "Ito", "Pérez", "O'Neil") for first in FIRST_NAMES] + [
    ("Max", "Müller")
] * 2
FIRST_ID = 101


def work(browser, outside, page_file, choices, typed, folder):
    with offline_context(browser, outside, reduced_motion="reduce") as context:
        page = context.new_page()
        page.goto(page_file.as_uri())
        table = table_in(page)
        for answer in choices:
            table.root.get_by_role("button", name=answer, exact=True).click()
            table.press("forward")
        hand_in(table, typed, folder)
    return next(folder.iterdir())


def test_every_grade_is_right(browser, outside, tmp_path):
    stream = random.Random(1)
    Path("quiz.html").write_text(sb.to_html(yes_or_no(True, True, False, title="Skip-Bo 101").game()), "utf-8")
    later = yes_or_no(True, False, False, title="First quiz")
    later.questions.reverse()
    later.questions[0].prompt = "And is it 2?"
    files, expected = {}, {}
    for number, (first, last) in enumerate(PUPILS, FIRST_ID):
        choices = [stream.choice(["Yes", "No"]) for _ in range(3)]
        way = 1 if first == "Max" else number % 5
        typed = [first, f"{first} {last}", f"{last}, {first}".upper(), "Sparky", str(number)][way]
        file = work(browser, outside, tmp_path / "quiz.html", choices, typed, tmp_path / str(number))
        text = file.read_text()
        path, content = [
            (re.sub(r"\W", "", last + first).lower() + f"_LATE_{number}_{number + 1}_{file.name}", text),
            (f"101/work ({number}).json", text),
            (f"{number - FIRST_ID}.txt", f"Here it is:\r\n{text}\r\nBye"),
            (f"{first} {last}.zip", zipped({file.name: text})),
            (f"{file.name}.txt", text),
        ][way]
        files[path] = content
        expected[str(number)] = 2 * sum(later.points_for({n: [answer] for n, answer in enumerate(choices)}))
    Path("class.zip").write_bytes(zipped(files | {"holiday.json": "{"}))
    rows = [f'"{last}, {first}",{number},5a,9.00' for number, (first, last) in enumerate(PUPILS, FIRST_ID)]
    lines = ["Student,ID,Section,Quiz 1 (77)", "Points Possible,,,6.00", *rows, '"Away, Al",999,5a,EX']
    Path("roster.csv").write_text("\n".join(lines), "utf-8")

    def grades(**options):
        report = sb.report("class.zip", later.game(), roster="roster.csv", column="Quiz 1", **options)
        report.save("grades.csv")
        report.save("report.html")
        written = list(csv.reader(Path("grades.csv").read_text("utf-8-sig").splitlines()))[2:]
        return {row[1]: int(row[3]) for row in written}, report.problems

    written, problems = grades()
    assert written == {number: points for number, points in expected.items() if number not in ("129", "130")}
    lines = [re.search("assign=({.*?})", problem)[1] for problem in problems if "could be" in problem]
    assign = {name: re.search("[0-9]+", name)[0] for line in lines for name in json.loads(line)}
    assert grades(assign=assign)[0] == expected
