"""The coach, on the screen."""

import pytest
from playwright.sync_api import expect

from .test_playing import parsed

pytestmark = pytest.mark.browser
BRIDGE = ("build: 2", "You stock: 5", "You hand: 3 4 9 12 W")


def test_a_hint_ends_in_arrows_that_follow_the_play(lab):
    table = lab.show(parsed(*BRIDGE))
    for words in ("You can win", "Start with the 3", "Play 3 and 4 on pile A"):
        table.action("hint").press("h")
        expect(table.story).to_contain_text(words)
    arrows = table.root.locator(".arrows path")
    expect(arrows).to_have_count(3)
    table.play("hand 3 to build A")
    expect(arrows).to_have_count(2)
    table.press("undo")
    expect(arrows).to_have_count(0)


def test_the_tutor_warns_and_a_round_is_reviewed(lab):
    table = lab.show(parsed(*BRIDGE, "Ben stock: 3", options="players=['You', sb.bots.expert]"))
    table.set_speed("Instant")
    table.choose("coach")
    table.root.get_by_label("Tutor").check()
    table.root.get_by_label("Close").click()
    table.attempt("hand 12 to discard A")
    expect(table.story).to_contain_text("you can win the round now")
    expect(table.action("rethink")).to_be_focused()
    table.press("play-anyway")
    table.action("review").click()
    expect(table.root.locator(".chart > svg")).to_be_visible()
    table.play("hand 3 to build A", "hand 4 to build A", "stock to build A")
    expect(table.story).to_contain_text("Solved!")
    table.press("leave")
    expect(table.root).to_contain_text("Ben wins the round")


def test_practice_from_the_coachs_panel(lab):
    table = lab.show("sb.Table(seed=1)")
    table.choose("coach")
    expect(table.root.get_by_role("dialog")).to_contain_text("The chance of getting a step closer")
    table.root.get_by_label("Theme of the puzzles").select_option("blocking")
    table.press("practice")
    expect(table.story).to_contain_text("Puzzle 1 of 5")
    expect(table.root).to_contain_text("Do not feed your opponent")


def test_why_not_draws_what_follows_and_plays_nothing(lab):
    table = lab.show(parsed("build: 2", "You stock: 11 +9", "You hand: 3 7 8 8", "Ben stock: 5 +5", "Ben discards: 4"))
    table.root.locator('[data-place="hand 3"]').click()
    table.action("why-not").click()
    table.root.get_by_role("button", name="Pile A?").click()
    expect(table.story).to_contain_text("That lets Ben play the stock 5")
    expect(table.root.locator(".arrows path")).to_have_count(4)
    table.press("study")
    expect(table.root).to_contain_text("Do not feed your opponent")
    table.press("leave")
    expect(table.root.locator('[data-place="hand 3"]')).to_be_visible()


def test_a_students_bot_is_followed_from_mistake_to_mistake_and_its_error_shows_one_table(lab):
    lab.python("def mine(view):\n    print('<b>', view.hand)\n    return view.legal_moves()[0]")
    table = lab.show("sb.Table(sb.play([sb.bots.planner, mine], 2, sb.Rules(stock_size=12)), analyse=True, step=0)")
    table.press("later-mistake")
    expect(table.root.locator(".choices mark")).to_be_in_viewport()
    expect(table.root.locator(".choices pre")).to_contain_text("<b> (")
    expect(table.root.locator("[data-verdict=best]")).to_be_in_viewport()

    with pytest.raises(AssertionError, match=r"BotError: bot raised IndexError(.|\n)*view.hand\[9\]"):
        lab.run("sb.play([sb.bots.greedy, lambda view: view.hand[9]], seed=1)")
    lab.table()
    expect(lab.notebook.locator(".skipbo-table")).to_have_count(1)
