"""Exports, as far as they can be checked without a browser."""

import io
import json
import re
import subprocess
import sys
import zipfile
from html import unescape
from pathlib import Path
from xml.etree import ElementTree

import pytest

import skipbo_widget as sb
from skipbo_widget.cli import main
from skipbo_widget.export.in_page import PageTable, packed_course
from skipbo_widget.export.live import PYODIDE_VERSION
from skipbo_widget.export.recording import record
from skipbo_widget.export.scorm import package
from skipbo_widget.export.scripts import script
from skipbo_widget.lessons.syllabus import syllabus
from skipbo_widget.page.picture import snapshot

from .helpers import ROOT, SAMPLES, Page, block, ladder, position, with_other_hidden_cards

NASTY = "</script><script>alert(1)</script>"


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "broken.md").write_text(block("position", "You hand: 5") + block("moves", "hand 5 to build A"))


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("name", sb.lesson_names())
@pytest.mark.slow
def test_a_bundled_lesson_is_recorded_whole_in_300_kb(name):
    assert len(sb.to_html(sb.lesson(name)).encode()) <= 300_000


@pytest.mark.filterwarnings("ignore:The exercise")
@pytest.mark.slow
def test_a_full_annotated_game_fits_in_1_mb():
    table = sb.Table(players=[sb.bots.greedy, sb.bots.planner], seed=1)
    while not table.state.result:
        table.forward()
    assert table.step > 200
    assert len(sb.to_html(sb.coach.review(table.game)).encode()) <= 1_000_000


def test_a_recording_leaves_the_game_alone_repeats_and_holds_no_hidden_card():
    game = sb.lesson("first-turn")
    text = game.dumps()
    assert sb.to_html(game) == sb.to_html(game) and game.dumps() == text
    state = position("You hand: 1 2", "Ben hand: 3 4")
    tables = [sb.Table(each) for each in (state, with_other_hidden_cards(state, 0))]
    assert record(tables[0].game) == record(tables[1].game)


def test_users_text_is_never_markup():
    lines = [f"players: {NASTY}, Ben", f"{NASTY} hand: 1"]
    text = f"# {NASTY}\n\n{block('position', *lines)}{NASTY}\n\n"
    text += block("question", NASTY, f"right: {NASTY}", "wrong: b")
    game = sb.loads(text + block("moves", f"hand 1 to build A: {NASTY}"))
    game.save("nasty.md")
    assert main(["export", "nasty.md", "nasty.md", "-o", "site", "--title", NASTY]) == 0
    pages = [sb.to_html(game), sb.to_html(game, live=True), sb.embed(game)._repr_html_(), sb.to_handout(game)]
    pages += [Path(f"site/{name}.html").read_text("utf-8") for name in ("index", "nasty", "nasty-2")]
    assert all("&lt;/script&gt;" in page and "<script>alert" not in page for page in pages)
    assert not re.search(r"</?script", script("page"), re.IGNORECASE)


def test_a_snapshot_hides_a_hand_behind_the_curtain():
    page = Page(position("players: Ana, Ben", "Ana hand: 9", "Ben hand: 1 2 3 4 5"))
    page.play("hand 9 to discard A")
    assert "Hand: face down." in snapshot(page.activity)
    page.send("unveil")
    assert "Hand: 1 2 3 4 5." in snapshot(page.activity)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("broken.md -o out.html", "broken.md, line 5"),
        ("wilds broken.md -o .", "broken.md, line 5"),
        ("-o out.html", "Name a lesson"),
        ("wilds winning -o out.html", "name a folder"),
        ("wilds -o broken.md", "End it in .html"),
        ("wilds -o out.html --live --pyodide .", "has no pyodide.mjs"),
        ("wilds -o out.html --pyodide .", "Only a live page"),
        ("wilds -o out.html --live --handout", "cannot be live"),
        ("wilds -o out.zip", "add --scorm"),
        ("wilds -o out.html --scorm", "as in -o out.zip"),
        ("wilds -o out.zip --scorm --live", "cannot be live"),
        ("wilds -o nowhere/out.html", "Its folder does not exist"),
    ],
)
def test_a_failed_export_says_why_and_changes_no_file(arguments, words, tmp_path, capsys):
    (tmp_path / "out.html").write_text("old")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    assert main(["export", *arguments.split()]) == 1
    assert words in capsys.readouterr().err
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_a_live_page_refuses_a_bot_that_it_cannot_hold():
    with pytest.raises(ValueError, match="Robo is played by bot"):
        sb.to_html(sb.Table(players=["Ana", ("Robo", lambda view: "pass")]).game, live=True)


def test_a_saved_match_can_be_recorded():
    views = [screen["view"] for screen in record(sb.load(SAMPLES / "format-1-match.md"))["screens"]]
    assert not any(view["botIsDue"] or view["board"]["targets"] for view in views)
    assert {view["caption"][:7] for view in views} >= {"Round 1", "Round 2"}


@pytest.mark.slow
def test_a_broken_lesson_fails_a_sphinx_build_with_its_line(tmp_path):
    (tmp_path / "conf.py").write_text('extensions = ["skipbo_widget"]')
    (tmp_path / "index.rst").write_text("Course\n======\n\n.. skipbo:: broken.md\n")
    build = subprocess.run([sys.executable, "-m", "sphinx", ".", "_build"], capture_output=True, text=True)
    assert build.returncode != 0
    assert re.search(r"index.rst:4: .*broken.md, line 5", build.stderr) and "Traceback" not in build.stderr


def test_the_pinned_pyodide_is_the_one_that_is_tested():
    assert json.loads((ROOT / "package.json").read_text())["devDependencies"]["pyodide"] == PYODIDE_VERSION


def test_the_first_game_is_in_a_live_site_only_and_has_its_tutor():
    assert "first-game" not in syllabus(None, None, with_game=False).entries
    assert main(["export", "--live", "-o", "site"]) == 0
    assert Path("site/first-game.html").is_file()
    home = PageTable("", packed_course(syllabus(None, None, with_game=True))).controller
    home.run({"do": "open", "name": "first-game"}, sure=False)
    view = home.frame()["view"]
    assert (view["coach"]["tutor"], view["board"]["seats"][0]["stockSize"]) == (True, 5)


def test_an_epub_gets_a_sentence_and_stays_well_formed():
    Path("conf.py").write_text('extensions = ["skipbo_widget"]')
    Path("index.rst").write_text("Course\n======\n\n.. skipbo:: ladder.md\n")
    ladder().save("ladder.md")
    subprocess.run([sys.executable, "-m", "sphinx", "-b", "epub", ".", "_build"], check=True, capture_output=True)
    assert "is in the web version" in "".join(ElementTree.parse("_build/index.xhtml").getroot().itertext())


def test_an_embedded_table_holds_no_html_table_for_quarto_to_trip_on():
    assert "<table" not in sb.embed(ladder())._repr_html_()


def test_a_package_scores_no_task_that_cannot_be_played_and_refuses_what_a_platform_cannot_keep(monkeypatch):
    monkeypatch.setattr("skipbo_widget.export.turn_recording.MAX_POSITIONS", 1)
    with (
        pytest.warns(UserWarning),
        zipfile.ZipFile(io.BytesIO(package(syllabus(ladder(), "<&>", with_game=False)))) as z,
    ):
        launch = json.loads(unescape(re.search('data-package="([^"]*)"', z.read("_launch.html").decode())[1]))
    assert [task["points"] for task in launch["lessons"][0]["tasks"]] == [[1, 0, 0, 0]]
    monkeypatch.setattr("skipbo_widget.export.scorm.SUSPEND_DATA_LENGTH", 10)
    with pytest.warns(UserWarning), pytest.raises(ValueError, match="Make several packages"):
        package(syllabus(ladder(), None, with_game=False))
