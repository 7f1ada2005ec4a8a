"""Exercises and authoring, on the screen."""

import pytest
from playwright.sync_api import expect

from .test_playing import LADDER, parsed

pytestmark = pytest.mark.browser


def test_an_exercise_is_solved_in_two_ways_and_failed_in_a_third(lab):
    table = lab.show(LADDER)
    for first in ("hand 4", "hand W"):
        table.play(f"{first} to build A", "discard A to build A", "stock to build A")
        expect(table.story).to_contain_text("Solved!")
        table.press("retry")
    table.play("hand 12 to discard C")
    expect(table.story).to_contain_text("After “hand 12 to discard C”, the task cannot be done.")
    table.press("take-back")
    table.action("hint").click()
    expect(table.story).to_contain_text("Pile A needs a 4.")
    assert lab.value("[table.records()[0][key] for key in ('solved', 'attempts', 'hints')]") == [True, 3, 1]


def test_reaching_for_a_buried_discard_is_explained(lab):
    table = lab.show(LADDER)
    table.place("discard A").click(position={"x": 30, "y": 10})
    table.place("build A").click()
    expect(table.status).to_contain_text("The 7 is buried in your discard pile A.")


def test_a_teacher_writes_a_lesson_whose_html_stays_text(lab):
    table = lab.show(parsed("You hand: 1 9 W"))
    note = "<img src=x onerror=window.broken=1> [link](javascript:alert(1))"
    table.action("edit").click()
    table.play("hand 1 to build A")
    table.root.get_by_label("Note on this step").fill(note)
    table.press("back")
    table.play("hand W to build A")
    table.action("save").click()
    table.root.get_by_label("File name").fill("taught")
    table.action("confirm").click()
    expect(table.notice).to_contain_text("Saved")
    table = lab.show("sb.Table(sb.load('taught.md'))")
    table.press("forward")
    expect(table.story).to_have_text(note)
    expect(table.root.get_by_role("button", name="or hand W to build A")).to_be_visible()
