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

from .helpers import ROOT, SAMPLES, Page

pytestmark = pytest.mark.usefixtures("in_a_folder")


def nbgrader(*arguments):
    done = subprocess.run([sys.executable, "-m", "nbgrader", *arguments], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


@pytest.mark.slow
def test_a_student_who_only_clicks_gets_full_marks():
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
    nbgrader("generate_assignment", "cards")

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
    }
