"""A teacher writes a lesson in a real JupyterLab, with the mouse and plain words, and slips on the way."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.browser


def test_three_scenes_are_written_put_in_order_and_exported(lab, show):
    table, keyboard, cells = lab.show("sb.Table(sb.State.parse(''), edit=True)"), lab.page.keyboard, lab.cell_count()
    rows = table.root.locator("[data-row]")

    def box(name):
        return table.root.get_by_role("textbox", name=name)

    box("Title").fill("No notation")
    table.press("lay-out")
    table.press("clear")
    table.play("deck 12 to stock", "deck 7 to hand", "deck 9 to hand", "deck 8 to discard A", "deck 2 to discard B")
    table.press("finish")
    table.press("add-exercise")
    table.play("hand 7 to discard A", "hand 9 to discard B")
    box("Why?").last.fill("The 2 is stuck.")
    table.press("add-text")
    expect(box("What the learner reads")).to_be_focused()
    keyboard.type("Look at this")
    keyboard.press("Control+Shift+ArrowLeft")
    table.place("discard B").click()
    expect(table.place("discard B")).to_have_attribute("data-lit", "")
    table.play("hand 7 to discard A")
    keyboard.press("Control+z")
    expect(rows).to_have_count(3)

    # The text belongs before the task.
    rows.nth(2).hover()
    lab.page.mouse.down()
    first = rows.first.bounding_box()
    lab.page.mouse.move(first["x"] + 50, first["y"] + first["height"] - 2, steps=4)
    lab.page.mouse.up()
    expect(rows.nth(1)).to_contain_text("Look at this")

    for kind, question in (("number", "How many cards do you hold?"), ("question", "Half done?")):
        table.press("add-scene")
        table.press("finish")
        table.press(f"add-{kind}")
        box("Question").fill(question)
        box("Answer 1").fill("2")
    expect(rows.last).to_contain_text("Write two answers or more.")

    # A slip, undone by the usual keys: in a box and in the outline, and never in the notebook.
    box("Question").fill("")
    keyboard.press("Control+z")
    expect(box("Question")).to_have_value("Half done?")
    with table.changing():
        rows.nth(3).click()
    keyboard.press("Delete")
    expect(rows).to_have_count(5)
    for key, count in (("Control+z", 7), ("Control+Shift+z", 5), ("Control+z", 7)):
        keyboard.press(key)
        expect(rows).to_have_count(count)
    keyboard.press("Alt+ArrowDown")
    expect(rows.last).to_contain_text("How many")
    assert lab.cell_count() == cells

    table.action("export").click()
    with lab.page.expect_download() as download:
        table.root.get_by_role("button", name="Web page").click()
    table = show(download.value.path().read_text("utf-8"))
    expect(table.action("hint")).to_contain_text("then no points")
    table.play("hand 9 to discard B")
    expect(table.status).to_contain_text("The 2 is stuck.")
    expect(table.root).to_contain_text("No notation")
