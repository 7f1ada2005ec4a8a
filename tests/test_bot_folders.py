"""A folder of students' bots, as they really hand them in."""

import csv
import importlib.util
import os
import random
import subprocess
import sys
import time
from pathlib import Path

import joblib
import numpy as np
import pytest

import skipbo_widget as sb
from skipbo_widget.classroom.tournaments import running
from skipbo_widget.cli import main

from .test_report import zipped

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
    source = f"import os, pathlib\npathlib.Path({str(Path.cwd())!r}, f'pid-{{os.getpid()}}').touch()\n{EAGER}"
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
    status = Path("/proc", Path("class/child").read_text(), "status")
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


def lay_out(files):
    for name, content in files.items():
        Path("class", name).parent.mkdir(parents=True, exist_ok=True)
        Path("class", name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return "class"


def play(source):
    return sb.tournament(source, 2, against="greedy", rules=SHORT, progress=False)


# It forfeits unless both its helper and its data are those of `name`.
def own_files(name):
    bot = f"""import json
import helpers
def bot(view):
    assert helpers.NAME == json.load(open("weights.json")) == {name!r}
    return view.legal_moves()[0]
"""
    return {"player.py": bot, "helpers.py": f"NAME = {name!r}", "weights.json": f'"{name}"'}


@pytest.mark.parametrize(
    ("place", "names"),
    [
        (lambda name, number, file: f"{name}/{file}", ["Ana", "Ben"]),
        (lambda name, number, file: f"submitted/{name}/week1/{file}", ["Ana", "Ben"]),
        (lambda name, number, file: f"{name.lower()}_{number}_9{len(file)}_{file}", ["ana", "ben"]),
        (lambda name, number, file: f"{name}_{number}_assignsubmission_file/{file}", ["Ana", "Ben"]),
        (lambda name, number, file: f"Max_{number}_assignsubmission_file_{file}", ["Max 7", "Max 8"]),
        (lambda name, number, file: f"{number}-88 - {name} - Sep 8, 2026 915 AM/{file}", ["Ana", "Ben"]),
        (lambda name, number, file: f"Bots_{name}_attempt_2026-09-08-09-15-00_{file}", ["Ana", "Ben"]),
    ],
)
@pytest.mark.parametrize("is_zipped", [False, True])
def test_each_student_has_one_row_and_their_own_files(place, names, is_zipped):
    students = [("Ana", 7), ("Ben", 8)]
    files = {place(name, number, file): text for name, number in students for file, text in own_files(name).items()}
    Path("class.zip").write_bytes(zipped(files))
    result = play("class.zip" if is_zipped else lay_out(files))
    assert {name: row["reason"] for name, row in by_name(result).items()} == dict.fromkeys(names, "")


def test_a_class_in_which_everyone_does_it_their_own_way():
    long = "Computer science, period 3, homework 7, a bot that plays the card game of Skip-Bo, by "
    files = {
        "ana.zip": zipped({f"project/{name}": text for name, text in own_files("Ana").items()}),
        "ben/bot.py": EAGER,
        "ben/old_bot.py": "def bot(view): 1 / 0",
        "ben/test_it.py": "import bot",
        "cara.py": "def bot(view): 1 / 0",
        "cara (1).py": EAGER,
        "dev/notes.py": "x = 1",
        "dev/more.py": "x = 2",
        "finn/my_bot.py": EAGER,
        "gus/rocket.py": EAGER,
        "gus/test_rocket.py": "from rocket import bot\nassert 0",
        "max/v1/bot.py": "def bot(view): 1 / 0",
        "max/v2/bot.py": EAGER,
        "5b/nia.py": EAGER,
        "5b/oli.py": EAGER,
        "1-55 - Pia - Sep 30, 2026 900 AM/bot.py": "def bot(view): 1 / 0",
        "1-55 - Pia - Oct 2, 2026 900 AM/bot.py": "def bot(view): 1 / 0",
        "1-55 - Pia - Oct 2, 2026 100 PM/mybot.py": EAGER,
        "HW 1_b_ito_attempt_2026-10-02-09-00-00_bot.py": EAGER,
        "quin_7_91_bot-1.py": f"import helper\n{EAGER}",
        "quin_7_92_helper-1.py": "",
        f"{long}Hana.py": EAGER,
        f"{long}Ivo.py": EAGER,
    }
    result = play(lay_out(files))
    names = ["ana", "ben", "cara", "dev", "finn", "gus", "Hana", "Ivo", "max", "nia", "oli", "Pia", "b_ito", "quin"]
    assert {name: row["forfeits"] for name, row in by_name(result).items()} == dict.fromkeys(names, 0) | {"dev": 2}
    assert "ben has several bots. “ben/bot.py” plays, and not “ben/old_bot.py”." in str(result)


@pytest.mark.parametrize("has_processes", [True, False])
@pytest.mark.parametrize("importing", ["from lib import _h", "import sys; sys.path.append('lib'); import _h"])
def test_two_helpers_of_one_name_stay_apart(importing, has_processes, monkeypatch):
    monkeypatch.setattr(running, "HAS_PROCESSES", has_processes)
    files = {}
    for name in ("ana", "ben"):
        files[f"{name}/lib/_h.py"] = f"NAME = {name!r}"
        files[f"{name}/bot.py"] = f"{importing}\nassert _h.NAME == {name!r}\n{EAGER}"
    before = Path.cwd(), list(sys.path)
    result = sb.tournament(lay_out(files), 2, rules=SHORT)
    assert [row["reason"] for row in result.standings()] == ["", ""] and (Path.cwd(), sys.path) == before


def test_nothing_in_a_zip_is_written_outside_its_students_folder(tmp_path):
    escape = "../" * 30 + str(tmp_path / "escaped.txt")
    Path("class.zip").write_bytes(zipped({"ana/bot.py": EAGER, f"ana/{escape}": "x"}))
    assert list(by_name(play("class.zip"))) == ["ana"] and not (tmp_path / "escaped.txt").exists()


def test_a_bot_that_hangs_is_told_its_own_line():
    source = "import time\ndef think():\n    time.sleep(99)\ndef bot(view):\n    think()\n"
    result = sb.tournament(folder(ana=source), 1, against="greedy", move_seconds=0.3)
    assert result.records()[0]["reason"].endswith("(in think, line 3).")


def test_a_second_run_leaves_no_stale_page_and_nothing_else_is_removed():
    play(folder(ana=EAGER, ben=EAGER)).save("out")
    Path("out/students/notes.html").write_text("Mine")
    Path("class/ben.py").unlink()
    play("class").save("out")
    assert sorted(path.name for path in Path("out/students").iterdir()) == ["ana.html", "notes.html"]


def test_on_windows_a_referee_is_out_of_the_reach_of_ctrl_c(monkeypatch):
    real, flags = subprocess.Popen, set()

    def popen(*command, creationflags=0, **options):
        flags.add(creationflags)
        return real(*command, **options)

    monkeypatch.setattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0x200, raising=False)
    monkeypatch.setattr(subprocess, "Popen", popen)
    sb.tournament(folder(ana=EAGER), 1, against="greedy", rules=SHORT, workers=1)
    assert flags == {0x200}
