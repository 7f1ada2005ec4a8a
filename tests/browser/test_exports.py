"""Exported pages, with every request to another machine blocked."""

import re
import subprocess
import sys
from html import escape
from pathlib import Path

import anywidget
import nbformat
import pytest
from nbconvert import HTMLExporter
from nbconvert.preprocessors import ExecutePreprocessor
from playwright.sync_api import expect

import skipbo_widget as sb
from skipbo_widget.cli import main
from skipbo_widget.export import turn_recording
from skipbo_widget.export.live import PYODIDE_CDN

from ..helpers import ROOT, SAMPLES, block
from .conftest import unavailable
from .hosts import serve, table_in, write_notebook

pytestmark = pytest.mark.browser
LADDER = SAMPLES / "ladder.md"
NASTY = "</script><img src=x onerror=window.broken=1><!--"


def solve_ladder(table):
    table.attempt("hand 12 to build A")
    expect(table.status).to_contain_text("so it needs a 4")
    table.action("hint").click()
    expect(table.story).to_contain_text("Pile A needs a 4.")
    table.play("hand 12 to discard C")
    expect(table.story).to_contain_text("Discarding the 12 spoils the task")
    table.press("take-back")
    table.play("hand W to build A", "discard A to build A", "stock to build A")
    expect(table.story).to_contain_text("Solved!")


def test_a_recorded_page_works_from_a_file_and_hides_what_cannot_work(show, page, outside):
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    table = show(sb.to_html(sb.load(LADDER)))
    solve_ladder(table)
    table.press("forward")
    expect(table.story).to_contain_text("Now watch it from the start.")
    table.action("menu").click()
    assert [table.action(name).count() for name in ("edit", "save", "undo", "hint", "coach", "rules")] == [0] * 5 + [1]
    page.keyboard.press("Escape")
    table.place("stock").click()
    expect(table.notice).to_contain_text("only while a task is open")
    assert [url for url in requests if not url.startswith(("data:", "blob:"))] == [
        page.url.partition("#")[0]
    ] and not outside


def test_several_pages_share_a_page_and_work_in_a_sandbox(show, page, outside):
    html = sb.to_html(sb.load(LADDER))
    # Just after a scroll, Chromium may still send a click to the frame that was there before.
    page.set_viewport_size({"width": 1200, "height": 2000})
    show(f'{html}{html}<iframe sandbox="allow-scripts" width="960" height="640" srcdoc="{escape(html)}"></iframe>')
    framed = table_in(page.frame_locator("iframe"))
    expect(framed.notice).to_contain_text("nothing that you do now is kept")
    solve_ladder(framed)
    expect(framed.notice).to_be_empty()
    solve_ladder(table_in(page, 1))
    expect(table_in(page, 0).story).not_to_contain_text("Solved!")
    assert page.locator(".skipbo-table").count() == 2 and not outside


def test_a_recorded_page_opens_where_it_was_left_and_can_start_again(show, page):
    table = show(sb.to_html(sb.load(LADDER)))
    table.play("hand 4 to build A", "discard A to build A")
    table.press("back")
    table.press("forward")
    page.reload()
    table.play("stock to build A")
    expect(table.status).to_contain_text("Solved!")
    table.press("last")
    page.reload()
    expect(table.status).to_contain_text("You solved 1 of 2 tasks.")
    table.press("start-again")
    expect(table.story).to_contain_text("Your task")


def test_questions_variations_and_text_that_stays_text(show, page):
    text = f"# {NASTY}\n\n" + block("position", "players: <b>Ana, Ben", "<b>Ana hand: 1 W")
    text += block("question", NASTY, "right: Yes | Good.", "wrong: No | Look again.") + "\nThe secret.\n\n"
    table = show(sb.to_html(sb.loads(text + block("moves", "hand 1 to build A", f"  or hand W to build A: {NASTY}"))))
    table.root.get_by_role("button", name="No", exact=True).click()
    expect(table.story).to_contain_text("Look again.")
    table.root.get_by_role("button", name="Yes").click()
    expect(table.story).not_to_contain_text("The secret.")
    table.press("forward")
    expect(table.story).to_contain_text("The secret.")
    table.root.get_by_role("button", name="plays the wild on pile A").click()
    expect(table.root.locator(".story")).to_have_text(NASTY)
    table.press("rejoin")
    assert (page.title(), page.evaluate("window.broken")) == (NASTY, None)


def test_an_exercise_that_is_too_large_points_to_a_live_page(show, monkeypatch):
    monkeypatch.setattr(turn_recording, "MAX_POSITIONS", 1)
    with pytest.warns(UserWarning, match="--live"):
        table = show(sb.to_html(sb.load(LADDER)))
    expect(table.story).to_contain_text("--live")
    table.choose("solution")
    expect(table.story).to_contain_text("Play the stock 6 on pile A.")


def test_a_course_site_leads_from_lesson_to_lesson(page, tmp_path):
    assert main(["export", "first-turn", str(LADDER), "-o", str(tmp_path / "site")]) == 0
    page.goto((tmp_path / "site/index.html").as_uri())
    table = table_in(page)
    table.action("forward").click()
    expect(table.root).to_contain_text("Your task")
    table.press("last")
    table.action("forward").click()
    solve_ladder(table)
    table.action("map").click()
    expect(page.locator("[data-lesson=first-turn]")).to_contain_text("0 of 6 tasks")
    expect(page.locator("[data-lesson=ladder]")).to_contain_text("1 of 2 tasks")
    expect(table.action("forward")).to_have_text("Go on: Climb the ladder")
    table.choose("forget")
    table.action("confirm").click()
    expect(table.action("forward")).to_have_text("Start: Your first turn")
    assert page.evaluate("localStorage.length") == 0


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
    """The reader is online, so the widget's script runs, with no Python to answer it."""
    cells = [
        f"import skipbo_widget as sb\nsb.embed(sb.load({str(LADDER)!r}))",
        "sb.Table(sb.lesson('short-game'), step=1)",
    ]
    write_notebook(tmp_path / "lesson.ipynb", *cells)
    notebook, _ = ExecutePreprocessor(timeout=120).preprocess(nbformat.read(tmp_path / "lesson.ipynb", 4))
    modules = ROOT / "node_modules"
    if not (modules / "@jupyter-widgets/html-manager").is_dir():
        unavailable("This test needs the widget manager. Run: npm ci")
    from_npm = {
        "require.min.js": modules / "requirejs/require.js",
        "embed-amd.js": modules / "@jupyter-widgets/html-manager/dist/embed-amd.js",
        "anywidget*/dist/index.js": Path(anywidget.__file__).parent / "nbextension/index.js",
    }
    for name, path in from_npm.items():
        page.context.route(f"https://**/{name}", lambda route, _, path=path: route.fulfill(path=path))
    solve_ladder(show(HTMLExporter().from_notebook_node(notebook)[0]))
    expect(page.locator(".skipbo-table")).to_have_count(2)
    expect(page.locator(".skipbo-table").last).to_be_hidden()
    expect(page.get_by_alt_text("Building piles:")).to_be_visible()
    assert "Shift+Enter" not in page.inner_text("body")
    del notebook.metadata["widgets"]
    show(HTMLExporter().from_notebook_node(notebook)[0])
    assert not re.search("Shift.Enter|Table at step", page.inner_text("body"))


def play_a_turn(table, game):
    """Makes the same moves in this Python, and expects the same game."""
    here = sb.Table(game)
    expect(table.notice).to_contain_text("Starting Python")
    expect(table.place("stock")).to_be_visible()
    expect(table.notice).not_to_contain_text("Starting Python", timeout=120_000)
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
    table.choose("save")
    with page.expect_download() as download:
        table.action("confirm").click()
    assert Path(download.value.path()).read_text("utf-8") == here.game.dumps()
    table.choose("coach")
    expect(table.root.get_by_role("dialog")).to_contain_text(sb.coach.odds(here.state.view()).text)
    table.press("practice")
    expect(table.story).to_contain_text("Puzzle 1 of 5")
    page.reload()
    expect(table.story).to_contain_text("Puzzle 1 of 5", timeout=120_000)
    table.press("leave")
    expect(table.root.get_by_role("slider")).to_have_value(str(here.step))
    assert not outside


def test_a_live_page_with_pyodide_inside_works_offline_in_a_sandbox(show, page, pyodide, outside, tmp_path):
    game = sb.Table(seed=8).game
    (tmp_path / "live.html").write_text(sb.to_html(game, live=True, pyodide=pyodide), "utf-8")
    show('<iframe sandbox="allow-scripts" width="960" height="640" src="live.html"></iframe>')
    play_a_turn(table := table_in(page.frame_locator("iframe")), game)
    table.choose("new-game")
    table.press("confirm")
    table.choose("kept")
    table.press("resume")
    expect(table.root.locator(".moves")).to_contain_text("to discard")
    assert not outside


def test_a_live_page_says_when_python_cannot_be_had(show, outside):
    table = show(sb.to_html(live=True))
    expect(table.notice).to_contain_text(
        "Python could not be started in this page. It is fetched from cdn.jsdelivr.net"
    )
    assert outside and all(url.startswith(PYODIDE_CDN) for url in outside)


def test_a_live_page_says_at_once_when_only_the_wasm_is_missing(show, page, pyodide):
    def all_but_wasm(route):
        name = Path(route.request.url).name
        headers = {"access-control-allow-origin": "*"}
        route.abort() if name.endswith(".wasm") else route.fulfill(path=pyodide / name, headers=headers)

    page.context.route(f"{PYODIDE_CDN}*", all_but_wasm)
    expect(show(sb.to_html(live=True)).notice).to_contain_text("Python could not be started")


def test_a_download_is_clicked_inside_the_page_where_an_editor_can_see_it(show, page):
    table = show(sb.to_html(sb.lesson("first-turn")))
    page.evaluate("document.body.addEventListener('click', event => { window.clicked ||= event.target.download })")
    table.action("last").click()
    table.action("hand-in").click()
    table.root.get_by_label("Your name").fill("Ana")
    with page.expect_download():
        table.action("confirm").click()
    assert page.evaluate("window.clicked").endswith(".json")
