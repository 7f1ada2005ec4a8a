"""The home's tabs and Analyse, on the screen."""

import re

import pytest
from playwright.sync_api import expect

from skipbo_widget.cli import main

from .hosts import table_in

pytestmark = pytest.mark.browser


def tab(table, name):
    with table.changing():
        table.root.locator(f"[data-tab={name}]").click()


def test_a_game_is_two_clicks_away_and_its_menu_has_seven_entries(lab):
    table = lab.show("sb.Course(keep=False)")
    expect(table.action("hand-in")).to_have_count(0)
    tab(table, "play")
    table.root.get_by_role("button", name=re.compile("Short game.*Clever")).click()
    expect(table.place("stock")).to_be_visible()
    table.action("menu").click()
    expect(table.root.locator(".menu > *")).to_have_count(7)


def test_cards_are_laid_out_analysed_and_played_on_by_keyboard_and_mouse(lab):
    table = lab.show("sb.Course(keep=False)")
    table.root.locator("[data-tab=learn]").press("ArrowRight")
    table.press("analyse")
    table.play("deck 6 to build A", "deck 7 to hand", "deck 12 to hand")
    table.press("finish")
    expect(table.story).to_contain_text("frees your stock 8")
    expect(table.root.locator(".arrows path")).to_have_count(2)
    table.action("choice").press("ArrowDown")
    lab.page.keyboard.press("Enter")
    expect(table.root.locator(".arrows path")).to_have_count(1)
    table.press("play-on")
    table.play("hand 7 to build A", "stock to build A")


@pytest.mark.parametrize("language", ["en", "de"])
def test_a_sites_rules_are_searched_and_print_on_two_sheets(page, tmp_path, language):
    main(["export", "wilds", "winning", "-o", str(tmp_path), "--language", language])
    page.goto((tmp_path / "index.html").as_uri())
    table = table_in(page)
    expect(table.root.locator("[data-tab]")).to_have_count(2)
    tab(table, "rules")
    for paper in ("A4", "Letter"):
        margin = dict.fromkeys(["top", "right", "bottom", "left"], "12mm")
        assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper, margin=margin))) == 2
    table.root.get_by_role("searchbox").fill({"en": "draw pile runs out?", "de": "ziehstapel leer"}[language])
    expect(table.root.locator(".rules li").first).to_have_attribute("data-question", "run-out")
    asked = {
        "do I have to play a 1": "Must I play",
        "start a pile with a skipbo": "Can a wild start",
        "how many people can play": "Two to six",
    }
    for words, answer in asked.items() if language == "en" else ():
        table.root.get_by_role("searchbox").fill(words)
        expect(table.root.locator(".rules li").first).to_contain_text(answer)
    table.root.get_by_role("searchbox").fill({"en": "what age", "de": "was ist das Mindestalter"}[language])
    expect(table.root.locator(".rules li")).to_have_count(0)


def test_a_live_site_is_the_whole_home_with_one_python(page, tmp_path, pyodide):
    main(["export", "--live", "--pyodide", str(pyodide), "-o", str(tmp_path)])
    assert sum(path.stat().st_size for path in tmp_path.iterdir()) < 15_000_000
    page.goto((tmp_path / "wilds.html").as_uri())
    table = table_in(page)
    expect(table.place("stock")).to_be_visible(timeout=120_000)
    table.press("map")
    tab(table, "practise")
    table.press("practice")
    expect(table.story).to_contain_text("Puzzle 1 of 5")
