"""Exercises and authoring, on the screen."""

import pytest
from playwright.sync_api import expect

from ..helpers import block
from .test_playing import LADDER, parsed

pytestmark = pytest.mark.browser


def test_an_exercise_is_solved_in_two_ways_and_failed_in_a_third(lab):
    table = lab.show(LADDER)
    for first in ("hand 4", "hand W"):
        table.play(f"{first} to build A", "discard A to build A", "stock to build A")
        expect(table.story).to_contain_text("Solved!")
        table.press("retry")
    table.play("hand 12 to discard C")
    expect(table.story).to_contain_text("Discarding the 12 spoils the task")
    table.press("take-back")
    table.action("hint").click()
    expect(table.story).to_contain_text("Pile A needs a 4.")
    assert lab.value("[table.records()[0][key] for key in ('solved', 'attempts', 'hints')]") == [True, 3, 1]


def test_reaching_for_a_buried_discard_is_explained(lab):
    table = lab.show(LADDER)
    table.place("discard A").click(position={"x": 25, "y": 8})
    table.place("build A").click()
    expect(table.status).to_contain_text("The 7 is buried.")


def test_a_teacher_writes_a_lesson_whose_html_stays_text(lab):
    table = lab.show(parsed("You hand: 1 9 W"))
    note = "<img src=x onerror=window.broken=1> [link](javascript:alert(1))"
    table.choose("edit")
    table.press("confirm")
    table.play("hand 1 to build A")
    table.root.get_by_role("textbox", name="Note").fill(note)
    table.press("back")
    table.play("hand W to build A")
    table.action("save").click()
    table.root.get_by_label("File name").fill("taught")
    table.action("confirm").click()
    expect(table.notice).to_contain_text("Saved")
    table = lab.show("sb.Table(sb.load('taught.md'))")
    table.press("forward")
    expect(table.root.locator(".story")).to_have_text(note)
    expect(table.root.get_by_role("button", name="You play the wild on pile A")).to_be_visible()


def test_a_newcomer_plays_a_card_from_the_start_notebook(lab):
    lab.open("0-start-here.ipynb")
    lab.notebook.locator(".jp-CodeCell .jp-InputArea-editor").first.click()
    lab.page.keyboard.press("Shift+Enter")
    table = lab.table()
    assert table.screen == "map"
    lab.page.set_viewport_size({"width": 1280, "height": 640})
    table.press("forward")
    expect(table.action("forward")).to_be_in_viewport()
    lab.page.set_viewport_size({"width": 1200, "height": 1000})
    table.place("stock").dblclick()
    table.place("build C").click()
    expect(table.status).to_contain_text("Solved!")
    table.action("forward").dblclick()
    expect(table.story).to_contain_text("Now watch it from the start")
    table.press("map")
    expect(table.root.locator("[data-lesson=first-turn]")).to_contain_text("1 of 6 tasks")
    table.choose("forget")
    table.action("confirm").dblclick()
    expect(table.root.locator("[data-lesson=first-turn]")).not_to_contain_text("1 of")


def test_prose_lights_places_and_draws_arrows(lab):
    text = (
        block("position", "You hand: 1 9") + "[Your stock](#stock), [the 1](#hand-1-to-build-B), [Ben](#Ben's-stock)."
    )
    table = lab.show(f"sb.Table(sb.loads({text!r}))")
    expect(table.root.locator("[data-lit]")).to_have_count(2)
    expect(table.place("Ben's stock")).to_have_attribute("data-lit", "")
    expect(table.root.locator(".arrows path")).to_have_count(1)
    expect(table.root.get_by_role("link", name="the 1")).to_have_accessible_description("the hand → pile B")
    table.root.get_by_role("link", name="Your stock").click()
    expect(table.place("stock")).to_be_focused()


def test_a_mistake_in_a_note_stays_until_it_is_mended(lab):
    table = lab.show(parsed("You hand: 1 9", options="edit=True"))
    table.press("as-text")
    note = table.root.get_by_role("textbox", name="Notation")
    note.fill(block("question", "Why?", "correct: So", "wrong: No"))
    table.play("hand 1 to build A")
    with table.changing():
        table.root.locator("[data-row]", has_text="⚠").click()
    note.fill(note.input_value().replace("correct", "right"))
    table.action("save").click()
    table.root.get_by_label("File name").fill("mended")
    lab.page.keyboard.press("Enter")
    expect(table.notice).to_contain_text("Saved")
    assert "right: So" in (lab.folder / "mended.md").read_text("utf-8")
