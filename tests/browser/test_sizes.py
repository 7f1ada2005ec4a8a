"""The table fills what it is given, in words that can be read and with targets that a finger can hit."""

import re

import pytest
from playwright.sync_api import expect

import skipbo_widget as sb

from ..helpers import finish_round
from .hosts import offline_context, table_in
from .looks import cut_short, out_of_sight, overprints, small_targets, small_text

pytestmark = pytest.mark.browser


@pytest.fixture
def page(browser, outside):
    with offline_context(browser, outside, reduced_motion="reduce", has_touch=True) as context:
        yield context.new_page()


def sizes(table):
    """Of the words and of a card."""
    table.settle()
    words = table.status.evaluate("one => parseFloat(getComputedStyle(one.closest('.side')).fontSize)")
    return words, table.place("stock").bounding_box()["width"]


@pytest.mark.parametrize(
    ("width", "height", "words", "card"),
    [(390, 660, 15, 44), (820, 1180, 22, 90), (1180, 820, 20, 90), (1920, 1080, 32, 120)],
)
def test_cards_and_words_grow_together_to_fill_a_page(show, page, width, height, words, card):
    page.set_viewport_size({"width": width, "height": height})
    table = show(sb.to_html(sb.lesson("discards")))
    assert all(size >= least for size, least in zip(sizes(table), (words, card), strict=True))
    assert table.root.bounding_box() == {"x": 0, "y": 0, "width": width, "height": height}
    assert table.root.locator(".board").bounding_box()["height"] > height * 0.55
    for panel in (None, "settings", "rules", "help"):
        if panel:
            table.choose(panel)
        assert small_text(table) + small_targets(table) + out_of_sight(table) + overprints(table) == []
        page.keyboard.press("Escape")


def test_turning_a_tablet_moves_the_words_and_keeps_the_place(show, page):
    page.set_viewport_size({"width": 820, "height": 1180})
    table = show(sb.embed(sb.lesson("discards"))._repr_html_())
    table.play("discard B to build A")
    table.action("full").click()
    expect(table.root.locator("[data-narrow]")).to_be_visible()
    table.action("full").click()
    page.wait_for_function("!document.fullscreenElement")
    page.set_viewport_size({"width": 1180, "height": 820})
    expect(table.root.locator("[data-narrow]")).to_have_count(0)
    expect(table.place("build A")).to_have_accessible_name(re.compile("shows 5"))


def test_larger_text_holds_for_every_table_and_is_kept(show, page):
    table = show(2 * sb.embed(sb.lesson("discards"))._repr_html_())
    usual = sizes(table)[0]
    table.choose("settings")
    table.root.get_by_label("Larger text").check()
    assert sizes(table_in(page, 1))[0] == pytest.approx(1.25 * usual, 0.01)
    page.reload()
    assert sizes(table)[0] == pytest.approx(1.25 * usual, 0.01)
    assert overprints(table) + cut_short(table) == []


@pytest.mark.parametrize("language", ["en", "de", "es"])
def test_labels_are_whole_in_a_frame_on_a_phone(show, page, language):
    page.set_viewport_size({"width": 280, "height": 620})
    table = show(sb.to_html(sb.lesson("discards"), language=language))
    assert overprints(table) + cut_short(table) + small_text(table) == []
    expect(table.root.locator(".build .label").first).to_have_text("A 5", use_inner_text=True)


@pytest.mark.parametrize("size", [(960, 620), (390, 660)])
def test_the_winning_move_of_six_seats_can_be_read(show, page, size):
    played = sb.Table(players=["You", *[sb.bots.greedy] * 5], rules=sb.Rules(stock_size=2), seed=3)
    finish_round(played)
    page.set_viewport_size({"width": size[0], "height": size[1]})
    table = show(sb.to_html(played.game))
    table.press("last")
    table.press("back")
    expect(table.status).to_contain_text("That was the last stock card")
    assert out_of_sight(table) + small_text(table) == []


def test_a_games_longest_buttons_fit_on_a_phone(lab):
    table = lab.show("sb.Table(seed=11, first=0, language='de')")
    table.root.evaluate("host => host.style.width = '275px'")
    table.action("hint").click()
    expect(table.action("hint")).to_have_text("Karte zeigen")
    assert cut_short(table) == []


def test_a_reviews_chart_and_the_home_have_no_small_text_on_a_phone(lab):
    lab.page.set_viewport_size({"width": 390, "height": 844})
    try:
        lab.run("game = sb.Table(players=[sb.bots.greedy] * 2, rules=sb.Rules(stock_size=3), seed=3)")
        lab.python("while not game.state.result: game.play(sb.bots.greedy(game.state.view()))")
        table = lab.show("sb.Table(sb.coach.review(game.game, 0))")
        expect(table.root.locator(".chart text")).to_have_count(2)
        assert small_text(table) == []
        table = lab.show("sb.Course(keep=False)")
        for tab in ("play", "practise", "rules", "learn"):
            table.root.locator(f"[data-tab={tab}]").click()
            expect(table.root.locator(f"[aria-labelledby=tab-{tab}]")).to_be_visible()
            assert small_text(table) + small_targets(table) == []
    finally:
        lab.page.set_viewport_size({"width": 1200, "height": 1000})
