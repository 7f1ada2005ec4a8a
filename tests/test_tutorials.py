"""The tutorial notebooks run, check their exercises, and say only what is true."""

import re
from itertools import pairwise

import pytest

import skipbo_widget as sb
from scripts import notebooks
from skipbo_widget.coach.second_opinion import disagreements
from skipbo_widget.lessons.checking import warnings

START, *TRACKS = notebooks.TUTORIALS
WITH_EXERCISES = [path for path in TRACKS if not path.name.startswith("game")]


def each(paths):
    return pytest.mark.parametrize("path", paths, ids=lambda path: path.stem)


def shown_by(cell):
    outputs = cell.get("outputs", [])
    return "".join(output.get("text") or output["data"].get("text/html", "") for output in outputs)


def text_of(notebook):
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    assert not [output for output in outputs if output.get("name") == "stderr"]
    return "".join(output.get("text") or output["data"].get("text/plain", "") for output in outputs)


@each(TRACKS)
def test_it_says_whom_it_is_for_and_the_first_notebook_leads_to_it(path):
    cells = notebooks.read(path).cells
    assert re.match(r"# .*\n\nThis is for .* you will ", cells[0].source, re.IGNORECASE)
    assert not any(cell.get("outputs") for cell in cells)
    assert f"]({path.name})" in START.read_text("utf-8")
    assert all((path.parent / link).exists() for link in re.findall(r"\]\(([\w-]+\.ipynb)\)", path.read_text("utf-8")))
    for cell, below in pairwise(cells):
        if notebooks.is_exercise(cell):
            assert "<summary>Hint<" in below.source and "<summary>Worked answer<" in below.source


def test_the_first_notebook_has_one_cell():
    assert [cell.source for cell in notebooks.read(START).cells if cell.cell_type == "code"] == [
        "import skipbo_widget as sb\n\nsb.Course()"
    ]


@each(sorted(set(TRACKS) - set(WITH_EXERCISES)))
def test_the_game_track_hides_its_code_has_fair_tasks_and_ends_at_a_table(path, in_a_folder, monkeypatch):
    demos = []
    make = sb.demo
    monkeypatch.setattr(sb, "demo", lambda *given, **options: demos.append(make(*given, **options)), raising=False)
    cells = [cell for cell in notebooks.read(path).cells if cell.cell_type == "code"]
    for cell in cells:
        assert cell.metadata["jupyter"]["source_hidden"]
        exec(cell.source, {})
    assert len(demos) == len(cells) - 1 and "sb.Table(" in cells[-1].source
    assert [warning for demo in demos for warning in (*warnings(demo), *disagreements(demo))] == []


@each(notebooks.TUTORIALS)
@pytest.mark.slow
def test_untouched_it_runs_and_each_exercise_says_not_yet(path):
    notebook = notebooks.run(notebooks.read(path))
    assert text_of(notebook)
    assert all("✕" in shown_by(cell) for cell in filter(notebooks.is_exercise, notebook.cells))


def lowest_win_rate(name, text):
    """The low end of that bot's interval, in the first standings that have it."""
    return float(re.search(rf"^{name} .*?([\d.]+)% –", text, re.MULTILINE)[1])


CLAIMS = {
    "programming-3-a-better-bot": lambda text: lowest_win_rate("careful", text) > 65,
    "programming-5-really-better": lambda text: re.search("5120 rounds.*: worse", text),
    "programming-6-a-bot-that-learns": lambda text: lowest_win_rate("learner", text) > 50,
    "teaching-2-run-a-class": lambda text: '"Shah, Dev",14,5a,10' in text,
}


@each(WITH_EXERCISES)
@pytest.mark.slow
def test_the_worked_answers_pass_and_give_what_the_text_claims(path):
    notebook = notebooks.run(notebooks.with_answers(notebooks.read(path)))
    checks = list(map(shown_by, filter(notebooks.is_exercise, notebook.cells)))
    assert checks and all("✓" in check and "✕" not in check for check in checks)
    assert CLAIMS.get(path.stem, bool)(text_of(notebook))
