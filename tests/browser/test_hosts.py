"""What notebook hosts do to a widget."""

import pytest
from playwright.sync_api import expect

from .test_playing import parsed

pytestmark = pytest.mark.browser
RAPID = "(button, times) => { for (let click = 0; click < times; click++) button.click() }"


def test_two_views_of_one_table_agree_and_share_one_bot(lab):
    game = parsed(
        "You hand: 1 9 9", "Ben hand: 2 3 12 12 12", "Ben stock: 9 +3", options="players=['You', sb.bots.greedy]"
    )
    lab.run(f"table = {game}\ndisplay(table, table)")
    first, second = lab.table(0), lab.table(1)
    for table in (first, second):
        table.set_speed("Fast")
    first.play("hand 1 to build A")
    second.play("hand 9 to discard A")
    for table in (first, second):
        expect(table.status).to_contain_text("Ben puts the 12 on discard A")
        expect(table.notice).to_be_empty()
    assert lab.value("table.step") == 5


def test_200_rapid_steps_all_count(lab):
    table = lab.show("sb.Table(players=[sb.bots.greedy] * 2, seed=2)")
    table.set_speed("Slow")
    table.action("autoplay").click()
    lab.python("for _ in range(220): table.forward()\ntable.step = 0")
    expect(table.root.get_by_role("slider")).to_have_value("0")
    table.action("forward").evaluate(RAPID, 200)
    expect(table.root.get_by_role("slider")).to_have_value("200", timeout=60_000)
    assert lab.value("table.step") == 200


def test_200_rapid_clicks_on_cards_make_one_move(lab):
    table = lab.show(parsed("You hand: W W W W 9"))
    table.root.evaluate(
        """host => { for (let n = 0; n < 100; n++) for (const place of ["hand W", "build A"])
            host.shadowRoot.querySelector(`[data-place="${place}"]`).click() }"""
    )
    expect(table.notice).to_contain_text("had changed")
    assert lab.value("table.step") == 1


def test_a_busy_kernel_is_shown_and_late_moves_are_refused(lab):
    table = lab.show(parsed("You hand: W W W 9"))
    lab.python("import time; time.sleep(4)", wait=False)
    table.attempt("hand W to build A")
    table.attempt("hand W to build B")
    expect(table.notice).to_contain_text("Waiting for Python")
    expect(table.notice).to_contain_text("had changed")
    assert lab.value("table.state.view().builds") == [1, 0, 0, 0]


def test_the_game_survives_a_page_reload_and_a_restart_is_shown(lab):
    lab.open_scratch("reload.ipynb")
    lab.show(parsed("You hand: 1 2 3 9")).play("hand 1 to build A")
    lab.command("docmanager:save")
    lab.start("/lab/tree/reload.ipynb?")
    lab.wait_for_kernel("reload.ipynb")
    table = lab.table()
    table.play("hand 2 to build A")
    assert lab.value("table.step") == 2
    lab.page.evaluate(f"{lab.NOTEBOOK}.sessionContext.restartKernel()")
    expect(table.notice).to_contain_text("lost its Python kernel")
    table.attempt("hand 3 to build A")
    expect(table.notice).to_contain_text("Run its cell again")
    lab.errors.clear()  # JupyterLab's own, about the kernel that went away


def test_a_reopened_notebook_shows_a_picture_with_the_way_on_and_no_error(lab):
    lab.open_scratch("reopened.ipynb")
    lab.show("sb.Table(sb.lesson('first-turn'))").play("stock to build A")
    picture = lab.notebook.get_by_alt_text("Building piles: 1, empty")
    expect(picture).to_have_count(1)
    expect(picture).to_be_hidden()
    lab.command("docmanager:save")
    # A copy has no kernel state. Its picture is the same as that of the table which is live in the other tab.
    (lab.folder / "copy.ipynb").write_bytes((lab.folder / "reopened.ipynb").read_bytes())
    lab.open("copy.ipynb")
    expect(lab.notebook.get_by_alt_text("Building piles: 1, empty")).to_be_visible()
    for words in ("You play the stock 1 on pile A.", "Tasks solved: 1 of 6.", "To go on, run the code"):
        expect(lab.notebook.get_by_text(words)).to_be_visible()
    expect(lab.notebook.get_by_text("model not found")).to_be_hidden()
    expect(lab.notebook.get_by_text("model not found")).to_have_count(1)
    lab.errors.clear()  # JupyterLab's own, about the missing model
