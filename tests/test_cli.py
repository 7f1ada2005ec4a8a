import subprocess
import sys

import nbformat

import skipbo_widget as sb
from skipbo_widget.cli import main
from skipbo_widget.tutorial_files import copy_tutorials

from .helpers import SAMPLES, block


def test_replay_prints_each_move_with_its_note_and_explanation(capsys):
    assert main(["replay", str(SAMPLES / "ladder.md")]) == 0
    text = capsys.readouterr().out
    assert "2. You: hand 4 to build A\n    Building pile A shows 3, so the 4 comes next." in text
    assert "Note: The first rung." in text and "or You: hand W to build A" in text


def test_a_bundled_lesson_goes_by_its_name(capsys):
    assert main(["replay", "short-game"]) == 0
    assert "win the round" in capsys.readouterr().out


def test_a_missing_file_or_lesson_is_one_line(capsys):
    assert (main(["replay", "nowhere.md"]), main(["replay", "short-gam"])) == (1, 1)
    assert capsys.readouterr().err.splitlines() == [
        "nowhere.md: No such file or directory.",
        "There is no file called “short-gam”. There is no lesson called “short-gam”. Did you mean “short-game”?",
    ]


def test_check_goes_through_every_file_and_fails_if_one_does(tmp_path, capsys):
    (tmp_path / "bad.md").write_text(block("position", "You hand: 13"))
    assert main(["check", str(tmp_path / "bad.md"), str(SAMPLES / "ladder.md")]) == 1
    printed = capsys.readouterr()
    assert "bad.md, line 2" in printed.err and "ladder.md: OK" in printed.out


def test_check_warns_when_a_solution_needs_a_hidden_card(tmp_path, capsys):
    table = block("position", "You hand: 1", "You stock: 3 +3", "draw: 2")
    (tmp_path / "luck.md").write_text(table + block("exercise", "goal: play stock"))
    assert main(["check", str(tmp_path / "luck.md")]) == 0
    assert "line 6: warning: The goal “play stock” depends on a hidden card" in capsys.readouterr().out


def test_every_bundled_lesson_passes_check_without_a_warning(capsys):
    assert main(["check", *sb.lesson_names()]) == 0
    assert "warning" not in capsys.readouterr().out


def test_copying_the_tutorials_keeps_a_learners_edits(tmp_path):
    first = copy_tutorials(tmp_path / "work")[0]
    original = first.read_bytes()
    first.write_text("my edits")
    copy_tutorials(tmp_path / "work")
    assert first.read_text() == "my edits"
    first.unlink()
    assert copy_tutorials(tmp_path / "work")[0].read_bytes() == original


def test_the_engine_and_the_bots_need_only_the_standard_library():
    code = (
        "import skipbo_widget as sb; state = sb.State.deal(); print(state.explain(sb.bots.greedy(state.view())).legal)"
    )
    result = subprocess.run(
        [sys.executable, "-S", "-c", code], capture_output=True, text=True, cwd=SAMPLES.parent.parent
    )
    assert (result.stdout, result.stderr) == ("True\n", "")


def test_check_warns_of_a_lost_task_and_a_dead_reply(tmp_path, capsys):
    exercise = block("exercise", "goal: end turn", "if hand 7 to build A: No.")
    (tmp_path / "slips.md").write_text(
        block("position", "You hand: 4") + exercise + block("quiz", "right: Yes"), "utf-8"
    )
    assert main(["check", str(tmp_path / "slips.md")]) == 0
    output = capsys.readouterr().out
    assert "“right: Yes” is outside" in output and "line 4: warning: There is a reply" in output


def test_a_folder_of_the_last_release_keeps_its_notebooks_and_is_told_about_them(tmp_path):
    (tmp_path / "1-start-here.ipynb").write_text("mine")
    start, *others = copy_tutorials(tmp_path)
    assert (tmp_path / "1-start-here.ipynb").read_text() == "mine" and len(others) == 11
    assert "earlier version" in nbformat.read(start, 4).cells[-1].source
    assert "earlier version" not in copy_tutorials(tmp_path / "new")[0].read_text("utf-8")
