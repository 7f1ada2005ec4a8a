"""Numbers, ticks, graded moves, formulas and pictures in every host, and a lesson that is made with no notation."""

import pytest
from playwright.sync_api import expect

import skipbo_widget as sb

from ..helpers import SAMPLES, block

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


@pytest.mark.parametrize("typed", ["1 250 cards", "1249½", "–3", "twelve"])
def test_a_page_reads_a_number_as_python_does(show, typed):
    lesson = sb.loads(block("position") + block("question", "How many?", "answer: 1250 ± 1", "wrong: -3 | Below."))
    table = show(sb.to_html(lesson))
    expect(table.root.get_by_label("Your answer")).to_have_attribute("inputmode", "decimal")
    type_answer(table, typed)
    expect(table.root).to_contain_text({"–3": "Below.", "twelve": "in digits"}.get(typed, "That is right!"))


def test_a_screen_with_only_a_tall_formula_holds_it(show):
    formula = r"$$\begin{aligned} a &= \boxed{\frac{1}{2}} \\ &= \cancel{3} \\ &= 4 \end{aligned}$$"
    table = show(sb.to_html(sb.loads(block("position") + formula)))
    drawn = table.root.locator("math").bounding_box()
    assert 60 < drawn["height"] < table.status.bounding_box()["y"] - drawn["y"] + 1
