"""Work outlives a rerun cell and a restarted server."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from skipbo_widget.cli import main

from ..helpers import SAMPLES
from .hosts import Lab, offline_context, serve_lab, table_in, write_notebook
from .test_playing import next_move, parsed

pytestmark = pytest.mark.browser
CELLS = [
    "sb.Table(sb.lesson('first-turn'), keep=True)",
    "table = sb.Table(keep=True, tutor=False)\ntable",
    "sb.Table(sb.State.parse('You hand: 1 2 9'), edit=True, keep=True)",
]
NOTE = "A 1 starts a pile.\nSo does a wild."


def run_all(lab):
    lab.command("notebook:run-all-cells")
    return [lab.table(index) for index in range(len(CELLS))]


def expect_all_three(lab, cards):
    lesson, _, draft = (lab.table(index) for index in range(len(CELLS)))
    expect(lesson.story).to_contain_text("can fill the gaps.")
    expect(lesson.place("build A")).to_have_accessible_name("build A: shows 2, needs 3")
    expect(draft.root.get_by_role("textbox", name="Note")).to_have_value(re.compile(NOTE.replace("\n", r"\s")))
    assert lab.value("str(table.state)") == cards
    records = lab.value("sb.Table(sb.lesson('first-turn'), keep=True).records()")
    assert [row["solved"] for row in records] == [True] + [False] * 5


def test_a_lesson_a_game_and_a_note_outlive_a_rerun_and_a_new_server(browser, tmp_path):
    def open_notebook(context, url):
        lab = Lab(context.new_page(), url, tmp_path / "notebooks")
        lab.start()
        lab.open("work.ipynb")
        return lab

    (tmp_path / "notebooks").mkdir()
    write_notebook(tmp_path / "notebooks/work.ipynb", *(f"import skipbo_widget as sb\n{cell}" for cell in CELLS))
    with serve_lab(tmp_path) as url, offline_context(browser, []) as context:
        lab = open_notebook(context, url)
        lesson, game, draft = run_all(lab)
        lesson.play("stock to build B")
        for _ in range(3):
            lesson.press("forward")
        lesson.play("hand 2 to build A")
        game.set_speed("Instant")
        for _ in range(3):
            next_move(lab, game)
            game.play(lab.value("str(table.state.legal_moves()[-1])"))
        next_move(lab, game)
        cards = lab.value("str(table.state)")
        draft.play("hand 1 to build A")
        first, second = NOTE.split("\n")
        note = draft.root.get_by_role("textbox", name="Note")
        note.press_sequentially(first)
        note.press("Shift+Enter")
        note.press_sequentially(second)
        for table in (draft, game, lesson):
            table.root.evaluate("host => host.dataset.old = ''")
            table.root.locator(".title").click()
            lab.page.keyboard.press("Shift+Enter")
            expect(lab.notebook.locator("[data-old]")).to_have_count(0)
            expect(lab.notebook.locator(".skipbo-live")).to_have_count(len(CELLS))
        expect_all_three(lab, cards)
    with serve_lab(tmp_path) as url, offline_context(browser, []) as context:
        run_all(lab := open_notebook(context, url))
        expect_all_three(lab, cards)


def test_without_keep_the_same_table_offers_to_go_on(lab):
    code = parsed("You hand: 1 2 9")
    lab.show(code).play("hand 1 to build C")
    table = lab.show(code)
    assert lab.value("table.step") == 0
    table.press("resume")
    assert lab.value("table.state.view().builds") == [0, 0, 1, 0]
    table.choose("forget")
    table.action("confirm").click()
    expect(table.notice).to_contain_text("forgotten")
    expect(lab.show(code).action("resume")).to_have_count(0)


def test_the_table_says_when_it_cannot_keep(lab):
    (lab.folder / "notes.json").write_text("[1, 2]")
    lab.python("import warnings; warnings.filterwarnings('ignore', 'Your work')")
    table = lab.show(parsed("You hand: 1 2 9", options="keep='notes.json'"))
    expect(table.notice).to_contain_text("notes.json” is not a Skip-Bo work file")
    table.play("hand 1 to build A")
    assert (lab.folder / "notes.json").read_text() == "[1, 2]"


def test_a_game_survives_save_more_moves_and_a_restart(lab):
    lab.python("import skipbo_widget as sb; sb.Table(seed=1).game.save('sunday.md')")
    cell = "sb.Table(sb.load('sunday.md'), keep='sunday.json')"
    table = lab.show(cell)
    table.set_speed("Instant")
    mark = table.root.locator("[data-unsaved]")
    for _ in range(2):
        expect(mark).to_have_count(0)
        table.play(lab.value("str(table.state.legal_moves()[-1])"))
        next_move(lab, table)
        expect(mark).to_contain_text("sunday.md · unsaved changes")
        mark.get_by_role("button", name="Save").click()
    table.play(lab.value("str(table.state.legal_moves()[-1])"))
    next_move(lab, table)
    played, saved = lab.value("table.game.dumps()"), (lab.folder / "sunday.md").read_text("utf-8")
    lab.page.evaluate(f"{lab.NOTEBOOK}.sessionContext.restartKernel()")
    lab.wait_for_kernel("scratch.ipynb")
    table = lab.show(cell)
    assert lab.value("table.game.dumps()") == played != saved
    table.action("discard").click()
    table.press("confirm")
    assert lab.value("table.game.dumps()") == saved


def test_the_list_opens_and_deletes_earlier_games(lab):
    table = lab.show("sb.Table(seed=1, keep='list.json')")
    table.set_speed("Instant")
    for choice in (-1, -2):
        table.play(lab.value(f"str(table.state.legal_moves()[{choice}])"))
        next_move(lab, table)
        played = lab.value("table.game.dumps()")
        table.choose("new-game")
        table.press("same-cards")
    table.choose("kept")
    rows = table.root.locator(".kept li")
    expect(rows).to_have_count(2)
    rows.last.get_by_role("button", name="Delete").click()
    table.action("confirm").click()
    expect(rows).to_have_count(1)
    table.press("resume")
    assert lab.value("table.game.dumps()") == played


def test_what_the_first_release_stored_in_a_browser(page, tmp_path):
    shutil.copy(SAMPLES / "ladder.md", tmp_path / "week1.md")
    assert main(["export", str(tmp_path / "week1.md"), "first-turn", "-o", str(tmp_path / "site")]) == 0
    page.goto((tmp_path / "site/index.html").as_uri())
    page.evaluate(
        "kept => Object.assign(localStorage, JSON.parse(kept))", (SAMPLES / "kept-1/browser.json").read_text()
    )
    page.reload()
    expect(page.locator("[data-lesson=week1]")).to_have_attribute("data-state", "done")
    expect(page.locator("[data-lesson=first-turn]")).to_contain_text("1 of 6 tasks")
    page.locator("[data-lesson=week1]").click()
    expect(table_in(page).story).to_contain_text("You solved both tasks.")
