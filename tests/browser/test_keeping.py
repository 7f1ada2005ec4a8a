"""Work outlives a rerun cell and a restarted server."""

import pytest
from playwright.sync_api import expect

from .hosts import Lab, offline_context, serve_lab, write_notebook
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
    expect(lesson.story).to_contain_text("They can fill the gaps.")
    expect(lesson.place("build A")).to_have_accessible_name("build A: shows 2, needs 3")
    expect(draft.root.get_by_label("Note on this step")).to_have_value(NOTE)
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
        note = draft.root.get_by_label("Note on this step")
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
