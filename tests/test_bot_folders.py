"""A folder of students' bots, as they really hand them in."""

import csv
import importlib.util
import os
import random
import sys
import time
from pathlib import Path

import joblib
import numpy as np
import pytest

import skipbo_widget as sb
from skipbo_widget.classroom.tournaments import running
from skipbo_widget.cli import main

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("in_a_folder")]
SHORT = sb.Rules(stock_size=3)
EAGER = "def bot(view):\n    return view.legal_moves()[0]\n"
BROKEN = {
    "syntax": ("def bot(view)\n    pass\n", "SyntaxError: expected ':' (line 1)."),
    "prompt": (f"{EAGER}name = input('Name? ')\n", "It asks for input (line 3)"),
    "nameless": ("def my_bot(view): ...\n", "no function called “bot”"),
    "importer": ("\nimport not_installed\n", "ModuleNotFoundError: No module named 'not_installed' (line 2)."),
    "leaver": ("raise SystemExit\n", "SystemExit (line 1)."),
}


def folder(**files):
    for name, source in files.items():
        Path("class", f"{name}.py").parent.mkdir(parents=True, exist_ok=True)
        Path("class", f"{name}.py").write_text(source, "utf-8")
    return "class"


def by_name(result):
    return {row["bot"]: row for row in result.standings()}


@pytest.mark.parametrize("has_processes", [True, False])
def test_a_file_that_does_not_load_is_in_the_standings_with_the_reason(has_processes, monkeypatch, capsys):
    monkeypatch.setattr(running, "HAS_PROCESSES", has_processes)
    files = {name: source for name, (source, _) in BROKEN.items()} | {"random": f"import random\nprint(1)\n{EAGER}"}
    before = random.getstate()
    result = sb.tournament(folder(**files), 2, against=[sb.bots.greedy], rules=SHORT)
    rows = by_name(result)
    assert rows.keys() == files.keys() and (rows["random"]["reason"], rows["random"]["games"]) == ("", 2)
    for name, (_, words) in BROKEN.items():
        assert words in rows[name]["reason"] and words in str(result) and rows[name]["forfeits"] == 2
    assert ("no time limit" in str(result)) != has_processes
    assert (random.getstate(), capsys.readouterr().out) == (before, "") and not result.interrupted


def test_one_process_gives_the_same_games(monkeypatch):
    bots = {"a": lambda view: random.choice(view.legal_moves()[:3]), "b": sb.bots.greedy}
    apart = sb.tournament(bots, 4, rules=SHORT).records()
    monkeypatch.setattr(running, "HAS_PROCESSES", False)
    assert sb.tournament(bots, 4, rules=SHORT).records() == apart


def test_files_run_in_the_referee_alone():
    source = f"import os, pathlib\npathlib.Path(f'pid-{{os.getpid()}}').touch()\n{EAGER}"
    result = sb.tournament(folder(ana=source, crash="import os\nos._exit(4)"), 2, rules=SHORT)
    assert "made Python exit, with code 4" in by_name(result)["crash"]["reason"]
    assert list(Path().glob("pid-*")) and not Path(f"pid-{os.getpid()}").exists()


def test_against_gives_everyone_the_same_deals_and_no_game_with_a_classmate():
    students = folder(**{"ana/bot": EAGER, "ben/bot": EAGER, "greedy": EAGER})
    result = sb.tournament(students, 2, against=["greedy", sb.bots.planner], rules=SHORT)
    assert sorted(by_name(result)) == ["ana", "ben", "greedy"] and len(result.records()) == 12
    assert {tuple(row["players"]) for row in result.records()[:4:2]} == {("ana", "greedy 2"), ("ana", "planner")}
    assert len({row["wins"] for row in result.standings()}) == len({row["seed"] for row in result.records()}) == 1


def test_wins_by_forfeit_are_shown_apart():
    idle = "def bot(view):\n    return view.legal_moves()[-1]\n"
    result = sb.tournament(folder(idle=idle, eager=EAGER, broken="bot = 1"), 2, rules=SHORT)
    assert [by_name(result)["idle"][key] for key in ("wins", "forfeit_wins")] == [2, 2]
    line = next(line for line in str(result).splitlines() if line.startswith("idle"))
    assert line.split()[-5:-3] == ["2", "0.0%"]


def test_between_two_files_that_do_not_load_nobody_wins_and_a_helper_is_no_student():
    result = sb.tournament(folder(a="bot = 1", b="(", _shared=EAGER, c="from _shared import bot"), 2, rules=SHORT)
    assert {row["bot"]: (row["wins"], row["forfeits"]) for row in result.standings()} == {
        "a": (0, 4),
        "b": (0, 4),
        "c": (4, 0),
    }


def test_the_command_writes_standings_a_csv_and_a_page_for_each_student():
    folder(**{"=1+1": EAGER, "a b": EAGER, "a_b": "oops("})
    options = ["--against", "planner", "--games", "4", "--stock-size", "4"]
    assert main(["tournament", "class", *options, "-o", "out"]) == 0
    rows = list(csv.DictReader(Path("out/standings.csv").read_text("utf-8-sig").splitlines()))
    assert [row["bot"] for row in rows] == ["'=1+1", "a b", "a_b"] and "=1+1" in Path("out/standings.html").read_text()
    pages = {path.name: path.read_text("utf-8") for path in Path("out/students").iterdir()}
    assert "data-skipbo=" in pages["a_b.html"] and "=1+1" not in pages["a_b.html"].partition("data-skipbo")[0]
    assert "SyntaxError" in pages["a_b-2.html"] and len(pages) == 3


def test_a_bot_from_a_module_that_was_loaded_by_its_path_plays(monkeypatch):
    spec = importlib.util.spec_from_file_location("ana_week_1", Path(folder(ana=EAGER), "ana.py"))
    monkeypatch.setitem(sys.modules, spec.name, module := importlib.util.module_from_spec(spec))
    spec.loader.exec_module(module)
    assert by_name(sb.tournament({"ana": module.bot, "b": sb.bots.greedy}, 2, rules=SHORT))["ana"]["forfeits"] == 0


@pytest.mark.skipif(sys.platform != "linux", reason="forks, and reads /proc")
@pytest.mark.parametrize("start", ["os.fork() or time.sleep(99)", "subprocess.Popen(['sleep', '99']).pid"])
def test_a_bot_that_starts_a_process_forfeits_in_time_and_leaves_nothing(start):
    lines = ["import os, subprocess, time", "def bot(view):", f"  open('child', 'w').write(str({start}))"]
    students = folder(ana="\n".join([*lines, "  time.sleep(99)"]))
    result = sb.tournament(students, 1, against="greedy", move_seconds=0.5)
    assert "timed out" in result.records()[0]["reason"]
    status = Path("/proc", Path("child").read_text(), "status")
    for _ in range(100):
        if not status.exists() or "zombie" in status.read_text():
            return
        time.sleep(0.05)
    pytest.fail("The child lives on.")


def test_no_print_makes_a_bot_forfeit(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    students = folder(ana=EAGER.replace("    return", "    print('→\\ud800')\n    return"))
    assert by_name(sb.tournament(students, 1, against="greedy", rules=SHORT))["ana"]["forfeits"] == 0


@pytest.mark.filterwarnings("ignore:.*fork")
def test_joblibs_settings_hold(monkeypatch):
    bots, asked = {"a": sb.bots.greedy, "b": sb.bots.greedy}, []
    monkeypatch.setattr(running, "Parallel", lambda **given: asked.append(given) or joblib.Parallel(**given))
    plain = sb.tournament(bots, np.int64(2), np.int64(3), rules=SHORT, workers=-1).records()
    for settings in ({"backend": "multiprocessing", "n_jobs": 2}, {"n_jobs": 1}):
        with joblib.parallel_config(**settings):
            assert sb.tournament(bots, 2, 3, rules=SHORT).records() == plain
    assert [given["n_jobs"] for given in asked[::2]] == [-1, 2, 1]


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: sb.tournament("nowhere"), "no folder"),
        (lambda: sb.tournament("."), "files that end in “.py”"),
        (lambda: sb.tournament(folder(a=EAGER), against=["planer"]), "Did you mean “planner”"),
        (lambda: sb.tournament(folder(a=EAGER), against=[]), "needs a bot"),
    ],
)
def test_bad_arguments_are_named(call, words):
    with pytest.raises(ValueError, match=words):
        call()
