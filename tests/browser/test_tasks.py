"""Numbers, ticks, graded moves, formulas and pictures in every host, and a lesson that is made with no notation."""

import pytest
from playwright.sync_api import expect

import skipbo_widget as sb

from ..helpers import SAMPLES

pytestmark = pytest.mark.browser
TASKS = SAMPLES / "format-2-tasks.md"


def type_answer(table, typed):
    table.root.get_by_label("Your answer").fill(typed)
    table.page.keyboard.press("Enter")


@pytest.mark.parametrize("host", ["notebook", "recorded", "live"])
def test_each_kind_of_task_is_solved(host, request):
    if host == "notebook":
        table = request.getfixturevalue("lab").show(f"sb.Table(sb.load({str(TASKS)!r}))")
    else:
        live = {"live": True, "pyodide": request.getfixturevalue("pyodide")} if host == "live" else {}
        table = request.getfixturevalue("show")(sb.to_html(sb.load(TASKS), **live))
        table.wait_until_ready()
        expect(table.root.get_by_text("Starting Python")).to_have_count(0, timeout=120_000)
    expect(table.root.locator("math mfrac")).to_be_visible()
    expect(table.root.get_by_alt_text("A blue square")).to_have_js_property("naturalWidth", 24)
    expect(table.story).to_contain_text("$9, or $12")
    table.press("forward")
    for typed, reply in (("5", "That is your stock card."), ("4", "Between the 3 and the 5.")):
        type_answer(table, typed)
        expect(table.status).to_contain_text(reply)
    table.press("forward")
    type_answer(table, "a lot")
    expect(table.notice).to_contain_text("Type a number")
    type_answer(table, "3/14")
    expect(table.status).to_contain_text("That is right!")
    table.press("forward")
    for ticked, reply in (("A 4", "there is more"), ("A 10", "That is right!")):
        table.root.get_by_role("checkbox", name=ticked).check()
        table.action("check").click()
        expect(table.status).to_contain_text(reply)
    table.press("forward")
    table.play("hand 12 to discard C")
    expect(table.status).to_contain_text("The 3 is stuck.")
    table.press("take-back")
    table.play("hand 7 to discard A")
    table.press("forward")
    expect(table.story).to_contain_text("Lesson finished!")


def test_a_lesson_is_made_on_the_table_and_solved_in_an_export(lab, show):
    table = lab.show("sb.Table(sb.State.parse(''), edit=True)")

    def click(name):
        with table.changing():
            table.root.get_by_role("button", name=name, exact=True).click()

    table.root.get_by_label("Title").fill("No notation")
    click("Lay out cards")
    click("Clear the table")
    table.play("deck 12 to stock", "deck 7 to hand", "deck 9 to hand", "deck 8 to discard A")
    table.drag("deck 2", "discard B")
    with table.changing():
        lab.page.mouse.up()
    table.press("finish")
    click("+ Exercise")
    table.play("hand 7 to discard A", "hand 9 to discard B")
    table.root.get_by_label("Why?").last.fill("The 2 is stuck.")
    table.press("finish")
    click("+ Number")
    table.root.get_by_label("Question").fill("How many cards do you hold?")
    table.root.get_by_label("Answer").fill("2")
    table.press("finish")
    click("Preview")
    expect(table.story).to_contain_text("End your turn with a good discard.")
    table.choose("save")
    table.root.get_by_label("File name").fill("made")
    table.action("confirm").click()
    expect(table.notice).to_contain_text("Saved")

    table = show(sb.to_html(sb.load(lab.folder / "made.md")))
    expect(table.root).to_contain_text("No notation")
    table.play("hand 9 to discard B")
    expect(table.status).to_contain_text("The 2 is stuck.")
    table.press("take-back")
    table.play("hand 7 to discard A")
    table.press("forward")
    type_answer(table, "2")
    expect(table.status).to_contain_text("That is right!")
