"""The recipe of docs/teaching.md, with nbgrader itself."""

import csv
import re
import shutil
import subprocess
import sys
from pathlib import Path

import nbformat
import pytest

import skipbo_widget as sb

from .helpers import ROOT, SAMPLES, SOLUTION, Page

pytestmark = pytest.mark.usefixtures("in_a_folder")


def nbgrader(*arguments):
    done = subprocess.run([sys.executable, "-m", "nbgrader", *arguments], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


@pytest.mark.slow
def test_a_student_who_only_clicks_gets_full_marks_and_nobody_gets_the_teachers(monkeypatch):
    recipe = (ROOT / "docs/teaching.md").read_text("utf-8").partition("## nbgrader")[2]
    lesson, grading = map(nbformat.v4.new_code_cell, re.findall(r"```py\n(.*?)```", recipe, re.DOTALL))
    grading.metadata.nbgrader = {"grade": True, "grade_id": "tasks", "locked": True, "points": 2}
    grading.metadata.nbgrader |= {"schema_version": 3, "solution": False}
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    Path("source/cards").mkdir(parents=True)
    nbformat.write(
        nbformat.v4.new_notebook(cells=[lesson, grading], metadata={"kernelspec": kernel}), "source/cards/a.ipynb"
    )
    shutil.copy(SAMPLES / "ladder.md", "source/cards/week1.md")
    shutil.copy(SAMPLES / "format-1-work.json", "source/cards/skipbo-work.json")  # as an earlier trial has left it
    with monkeypatch.context() as trial:
        trial.chdir("source/cards")
        teacher = sb.Table(sb.load("week1.md"), keep=True, step=0)
        for move in SOLUTION:
            teacher.play(move)
        teacher.step = 0  # off the moves that were tried
        teacher.step = 7
        teacher.answer("Yes")
        assert sb.report("skipbo-work.json", "week1.md").grades()[0]["solved"] == 2
    nbgrader("generate_assignment", "cards")
    assert sorted(path.name for path in Path("release/cards").iterdir()) == ["a.ipynb", "week1.md"]
    shutil.copytree("release/cards", "submitted/cara/cards")

    for student, answers in {"ana": "1", "ben": ""}.items():
        folder = Path(shutil.copytree("release/cards", f"submitted/{student}/cards"))
        page = Page(sb.load(folder / "week1.md"), keep=folder / "skipbo-work.json")
        page.play("hand 4 to build A", "discard A to build A", "stock to build A")
        page.to_task(2)
        for answer in answers:
            page.send("answer", given=[answer])
        page.rest()
    nbgrader("autograde", "cards")
    nbgrader("export")
    rows = csv.DictReader(Path("grades.csv").read_text().splitlines())
    assert {row["student_id"]: (row["score"], row["max_score"]) for row in rows} == {
        "ana": ("2.0", "2.0"),
        "ben": ("1.0", "2.0"),
        "cara": ("0.0", "2.0"),
    }


def test_any_other_folder_called_source_keeps_its_file_in_the_open(monkeypatch):
    Path("source/notes").mkdir(parents=True)
    monkeypatch.chdir("source/notes")
    sb.Table(keep=True)
    assert Path("skipbo-work.json").is_file()
