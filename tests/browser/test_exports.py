"""Exported pages, with every request to another machine blocked."""

import random
import subprocess
import sys
from html import escape
from pathlib import Path

import nbformat
import pytest
from nbconvert import HTMLExporter
from nbconvert.preprocessors import ExecutePreprocessor
from playwright.sync_api import expect

import skipbo_widget as sb
from skipbo_widget.cli import main
from skipbo_widget.export import exercise_recording
from skipbo_widget.export.live import PYODIDE_CDN

from ..helpers import ROOT, SAMPLES, Page, block
from .conftest import unavailable
from .hosts import TableOnPage, offline_context, serve, write_notebook

pytestmark = pytest.mark.browser
LADDER = SAMPLES / "ladder.md"
NASTY = "</script><img src=x onerror=window.broken=1><!--"


@pytest.fixture
def outside():
    return []


@pytest.fixture
def page(browser, outside):
    with offline_context(browser, outside, reduced_motion="reduce") as context:
        yield context.new_page()


@pytest.fixture
def pyodide():
    folder = ROOT / "node_modules/pyodide"
    return folder if folder.is_dir() else unavailable("This test needs Pyodide. Run: npm ci")


@pytest.fixture
def show(page, tmp_path):
    def show(html):
        (tmp_path / "page.html").write_text(html, "utf-8")
        page.goto((tmp_path / "page.html").as_uri())
        return table_in(page)

    return show


def table_in(scope, index=0):
    return TableOnPage(scope.locator(".skipbo-table").nth(index))


def solve_ladder(table):
    table.attempt("hand 12 to build A")
    expect(table.status).to_contain_text("so it needs a 4")
    table.action("hint").click()
    expect(table.story).to_contain_text("Pile A needs a 4.")
    table.play("hand 12 to discard C")
    expect(table.story).to_contain_text("the task cannot be done")
    table.press("take-back")
    table.play("hand W to build A", "discard A to build A", "stock to build A")
    expect(table.story).to_contain_text("Solved!")


def test_a_recorded_page_works_from_a_file_and_hides_what_cannot_work(show, page, outside):
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    table = show(sb.to_html(sb.load(LADDER)))
    solve_ladder(table)
    table.press("continue")
    expect(table.story).to_contain_text("Back to the cards as they were before the task.")
    table.press("go-on")
    assert [table.action(name).count() for name in ("edit", "save", "undo", "hint", "coach")] == [0] * 5
    table.place("stock").click()
    expect(table.notice).to_contain_text("only while a task is open")
    assert [url for url in requests if not url.startswith(("data:", "blob:"))] == [page.url] and not outside


def test_several_pages_share_a_page_and_work_in_a_sandbox(show, page, outside):
    html = sb.to_html(sb.load(LADDER))
    # Just after a scroll, Chromium may still send a click to the frame that was there before.
    page.set_viewport_size({"width": 1200, "height": 2000})
    show(f'{html}{html}<iframe sandbox="allow-scripts" width="960" height="640" srcdoc="{escape(html)}"></iframe>')
    solve_ladder(table_in(page.frame_locator("iframe")))
    solve_ladder(table_in(page, 1))
    expect(table_in(page, 0).story).not_to_contain_text("Solved!")
    assert page.locator(".skipbo-table").count() == 2 and not outside


@pytest.mark.parametrize("name", ["discards", "house-rules", "blocking"])
def test_a_recorded_page_says_what_the_live_table_says(show, name):
    table, live, stream = show(sb.to_html(sb.lesson(name))), Page(sb.lesson(name)), random.Random(1)
    for _ in range(30):
        frame, exercise = live.frame, live.controller.session.exercise
        if exercise and live.controller.session.grade.outcome == "open" and frame["targets"] and stream.random() < 0.85:
            source = stream.choice(sorted(frame["targets"]))
            move = f"{source} to {stream.choice([frame['targets'][source][0], 'build B'])}"
            table.attempt(move)
            live.play(move)
        else:
            action = "undo" if exercise and frame["can"]["undo"] and stream.random() < 0.5 else "forward"
            if action == "forward" and exercise and not frame["can"]["forward"]:
                break
            table.action(action).click()
            live.send(action)
        frame = live.frame
        if frame["status"]["tone"] != "info":
            expect(table.status).to_contain_text(f"{frame['status']['heading']}{frame['status']['text']}")
        for item in frame["story"]:
            if item["kind"] == "exercise" and item["verdict"]:
                expect(table.story).to_contain_text(item["verdict"])
        expect(table.story.locator("> div")).to_have_count(len(frame["story"]))
        hand = table.root.locator(".mine .hand button")
        expect(hand).to_have_count(frame["board"]["seats"][frame["board"]["seat"]]["handSize"])
    assert live.table.step > 0


def test_questions_variations_and_text_that_stays_text(show, page):
    text = f"# {NASTY}\n\n" + block("position", "players: <b>Ana, Ben", "<b>Ana hand: 1 W")
    text += block("question", NASTY, "right: Yes | Good.", "wrong: No | Look again.") + "\nThe secret.\n\n"
    table = show(sb.to_html(sb.loads(text + block("moves", "hand 1 to build A", f"  or hand W to build A: {NASTY}"))))
    table.root.get_by_role("button", name="No", exact=True).click()
    expect(table.story).to_contain_text("Look again.")
    expect(table.story).not_to_contain_text("The secret.")
    table.root.get_by_role("button", name="Yes").click()
    expect(table.story).to_contain_text("The secret.")
    table.press("continue")
    table.root.get_by_role("button", name="or hand W to build A").click()
    expect(table.story).to_have_text(NASTY)
    table.press("return")
    assert (page.title(), page.evaluate("window.broken")) == (NASTY, None)


def test_an_exercise_that_is_too_large_points_to_a_live_page(show, monkeypatch):
    monkeypatch.setattr(exercise_recording, "MAX_POSITIONS", 1)
    with pytest.warns(UserWarning, match="--live"):
        table = show(sb.to_html(sb.load(LADDER)))
    expect(table.story).to_contain_text("--live")
    table.action("solution").click()
    expect(table.story).to_contain_text("stock 6 to build A")


def test_a_course_site_leads_from_lesson_to_lesson(page, tmp_path):
    assert main(["export", "first-turn", str(LADDER), "-o", str(tmp_path / "site")]) == 0
    page.goto((tmp_path / "site/index.html").as_uri())
    page.get_by_role("link").first.click()
    page.get_by_role("link", name=sb.load(LADDER).title).click()
    solve_ladder(table_in(page))


def test_the_module_for_myst_needs_nothing_of_its_model(page, tmp_path):
    assert main(["export", str(LADDER), "-o", str(tmp_path / "lesson.mjs")]) == 0
    script = "import widget from './lesson.mjs'; widget.render({model: null, el: host.attachShadow({mode: 'open'})})"
    (tmp_path / "index.html").write_text(f'<div id="host"></div><script type="module">{script}</script>')
    with serve([sys.executable, "-m", "http.server", "-b", "127.0.0.1", "-d", tmp_path, "{port}"], tmp_path) as url:
        page.goto(url)
        solve_ladder(table_in(page))


def test_a_sphinx_site_with_myst_nb(page, tmp_path, outside):
    (tmp_path / "conf.py").write_text('extensions = ["myst_nb", "skipbo_widget"]')
    (tmp_path / "ladder.txt").write_bytes(LADDER.read_bytes())
    (tmp_path / "index.md").write_text("# Course\n" + block("{skipbo} ladder.txt") + block("{skipbo} first-turn"))
    subprocess.run([sys.executable, "-m", "sphinx", "-W", "-q", tmp_path, tmp_path / "_build"], check=True)
    page.goto((tmp_path / "_build/index.html").as_uri())
    solve_ladder(table_in(page))
    expect(table_in(page, 1).root).to_contain_text(sb.lesson("first-turn").title)
    assert not outside


def test_nbconvert_gives_a_working_lesson_and_a_picture_of_a_table(show, page, tmp_path):
    cells = [
        f"import skipbo_widget as sb\nsb.embed(sb.load({str(LADDER)!r}))",
        "sb.Table(sb.lesson('short-game'), step=1)",
    ]
    write_notebook(tmp_path / "lesson.ipynb", *cells)
    notebook, _ = ExecutePreprocessor(timeout=120).preprocess(nbformat.read(tmp_path / "lesson.ipynb", 4))
    solve_ladder(show(HTMLExporter().from_notebook_node(notebook)[0]))
    expect(page.get_by_alt_text("Building piles:")).to_be_visible()


def test_a_reopened_notebook_shows_the_last_position_as_a_picture(lab):
    lab.open_scratch("reopened.ipynb")
    lab.show("sb.Table(sb.State.parse('You hand: 1 2 9'))").play("hand 1 to build A")
    picture = lab.notebook.get_by_alt_text("Building piles: 1, empty")
    expect(picture).to_have_count(1)
    expect(picture).to_be_hidden()
    lab.command("docmanager:save")
    # A copy with other contents has no kernel state, and is not trusted.
    text = (lab.folder / "reopened.ipynb").read_text("utf-8").replace("a second cell", "changed")
    (lab.folder / "copy.ipynb").write_text(text.replace("skipbo-picture-", "skipbo-picture-0"), "utf-8")
    lab.open("copy.ipynb")
    expect(lab.notebook.get_by_alt_text("Building piles: 1, empty")).to_be_visible()
    expect(lab.notebook).to_contain_text("You: hand 1 to build A.")
    lab.errors.clear()  # JupyterLab's own, about the missing model


def play_a_turn(table, game):
    """Makes the same moves in this Python, and expects the same game."""
    here = sb.Table(game)
    expect(table.notice).to_contain_text("Starting Python")
    expect(table.place("stock")).to_be_visible()
    expect(table.notice).to_be_empty(timeout=120_000)
    table.set_speed("Instant")
    table.action("hint").click()
    expect(table.story).to_contain_text(sb.coach.hint(here.state.view()).nudge)
    while here.step < 25:
        move = str(sb.bots.greedy(here.state.view()))
        table.play(move)
        here.play(move)
        expect(table.root.get_by_role("slider")).to_have_value(str(here.step))
    return here


def test_a_live_page_plays_the_same_game_as_cpython(show, page, pyodide, outside):
    def from_npm(route):
        route.fulfill(path=pyodide / Path(route.request.url).name, headers={"access-control-allow-origin": "*"})

    page.context.route(f"{PYODIDE_CDN}*", from_npm)
    game = sb.Table(players=["You", sb.bots.expert], seed=7).game
    table = show(sb.to_html(game, live=True))
    here = play_a_turn(table, game)
    table.action("save").click()
    with page.expect_download() as download:
        table.action("confirm").click()
    assert Path(download.value.path()).read_text("utf-8") == here.game.dumps()
    table.action("coach").click()
    expect(table.root.get_by_role("dialog")).to_contain_text(sb.coach.odds(here.state.view()).text)
    table.press("practice")
    expect(table.story).to_contain_text("Puzzle 1 of 5")
    assert not outside


def test_a_live_page_with_pyodide_inside_works_offline_in_a_sandbox(show, page, pyodide, outside, tmp_path):
    game = sb.Table(seed=8).game
    (tmp_path / "live.html").write_text(sb.to_html(game, live=True, pyodide=pyodide), "utf-8")
    show('<iframe sandbox="allow-scripts" width="960" height="640" src="live.html"></iframe>')
    play_a_turn(table_in(page.frame_locator("iframe")), game)
    assert not outside


def test_a_live_page_says_when_python_cannot_be_had(show, outside):
    table = show(sb.to_html(live=True))
    expect(table.notice).to_contain_text(
        "Python could not be started in this page. It is fetched from cdn.jsdelivr.net"
    )
    assert outside and all(url.startswith(PYODIDE_CDN) for url in outside)
