"""Off the usual path in a browser: a small box, a keyboard alone, an input method, and a change of bot."""

import pytest
from playwright.sync_api import expect

import skipbo_widget as sb

from ..helpers import block
from .looks import overprints

pytestmark = pytest.mark.browser
QUESTIONS = "\n".join(
    [
        block("position", "You hand: 1 9"),
        block("question", "How many?", "answer: 3"),
        block("question", "Which?", "choose: all", "right: This", "wrong: That"),
        block("question", "Why?", "right: So", "wrong: No"),
    ]
)


def test_what_is_said_of_a_pile_never_moves_the_cards(show, page):
    page.set_viewport_size({"width": 390, "height": 660})
    table = show(sb.to_html(sb.lesson("first-turn")))
    table.action("menu").click()
    table.action("settings").click()
    table.root.get_by_label("Larger text").check()
    page.keyboard.press("Escape")
    card = table.place("stock")
    size = card.bounding_box()["width"]
    card.click()
    for pile in ("discard A", "build A", "Ben's discard B"):
        table.place(pile).hover()
        table.settle()
        assert card.bounding_box()["width"] == pytest.approx(size, abs=0.1)
    table.place("discard A").click()
    table.settle()
    assert table.place("build A").bounding_box()["width"] >= 29


def test_questions_are_answered_one_after_another_by_keyboard(show, page):
    table = show(sb.to_html(sb.loads(QUESTIONS)))
    table.root.locator(".number input").focus()
    page.keyboard.type("3\n")
    expect(table.action("forward")).to_be_focused()
    page.keyboard.press("n")
    expect(table.root.locator(".task[data-kind=ticks]")).to_be_focused()
    for key in ("Tab", "Space", "Enter"):
        page.keyboard.press(key)
    expect(table.action("forward")).to_be_focused()
    page.keyboard.press("n")
    expect(table.root.locator(".task[data-kind=question]")).to_be_focused()
    for key in ("Tab", "Enter"):
        page.keyboard.press(key)
    expect(table.status).to_have_attribute("data-tone", "solved")


def test_a_table_scrolls_in_a_box_that_is_too_low(lab):
    lab.run("from ipywidgets import Layout\nsb.Table(seed=1, layout=Layout(width='50%', height='320px'))")
    table = lab.table()
    assert table.root.bounding_box()["height"] <= 320
    assert table.place("stock").bounding_box()["width"] >= 29
    assert overprints(table) == []
    table.play(str(sb.State.deal(seed=1).legal_moves()[-1]))


def test_an_input_method_keeps_its_keys_and_its_unfinished_text(lab):
    def compose(text):
        keyboard.send("Input.imeSetComposition", {"text": text, "selectionStart": 1, "selectionEnd": 1})

    keyboard = lab.page.context.new_cdp_session(lab.page)
    table = lab.show("sb.Course(keep=False)")
    table.choose("hand-in")
    compose("に")
    for key in ("Enter", "Escape"):
        keyboard.send("Input.dispatchKeyEvent", {"type": "rawKeyDown", "key": key, "windowsVirtualKeyCode": 229})
    keyboard.send("Input.insertText", {"text": "日本"})
    expect(table.root.get_by_label("Your name")).to_have_value("日本")

    table = lab.show("sb.Table(sb.State.deal(seed=1), edit=True)")
    title = table.root.locator("[name=title]")
    title.focus()
    compose("に")
    lab.page.wait_for_timeout(800)  # longer than the pause after which typing is sent
    assert lab.value("table.game.title") == ""
    keyboard.send("Input.insertText", {"text": "日本"})
    expect(table.root.locator(".title")).to_have_text("日本")
    table.action("undo").click()
    expect(title).to_have_value("")


def test_a_seat_that_is_named_after_its_bot_follows_it(lab):
    table = lab.show("sb.Table(players=['You', ('Expert', sb.bots.expert), ('Cara', sb.bots.expert)])")
    table.choose("new-game")
    for seat, name in ((2, "Gentle"), (3, "Cara")):
        table.root.get_by_label(f"Who plays seat {seat}").select_option("greedy")
        expect(table.root.get_by_label(f"Name of seat {seat}")).to_have_value(name)
    table.root.get_by_label("Who plays seat 2").select_option("")
    expect(table.root.get_by_label("Name of seat 2")).to_have_value("Ben")
