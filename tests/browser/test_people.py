"""Two children at one screen: in JupyterLab, in a recorded site and in a live one. Also a browser's limits."""

import json
import re
import shutil

import pytest
from playwright.sync_api import expect

import skipbo_widget as sb
from skipbo_widget.cli import main

from ..helpers import SAMPLES, SOLUTION
from .hosts import Lab, offline_context, serve_lab, table_in

pytestmark = pytest.mark.browser
KEPT = SAMPLES / "kept-1-rounds"
ODD_NAME = "<i>Tom</i> {name} $& ../x"


def add_person(table, name, earlier):
    table.choose("next-learner")
    table.root.get_by_label("Name", exact=True).fill(name)
    table.root.get_by_label("Who has played here so far?").fill(earlier)
    table.page.keyboard.press("Enter")
    expect(table.action("ask-who")).to_have_text(name)


def choose(table, name):
    expect(table.status).to_have_text("Who is playing?")
    table.root.locator("[data-action=choose-person]").filter(has_text=name).click()
    expect(table.action("ask-who")).to_have_text(name)


def stop(table, name):
    return table.root.locator(f"[data-lesson={name}]")


def on_the_map(table):
    table.root.locator("[data-tab=learn]").click()
    return table


def test_one_child_goes_on_from_an_old_file_a_second_starts_afresh_and_both_outlast_a_restart(browser, tmp_path):
    def open_the_course(context, url):
        lab = Lab(context.new_page(), url, tmp_path / "notebooks")
        lab.start()
        lab.open("0-start-here.ipynb")
        lab.command("notebook:run-all-cells")
        return lab.table()

    (tmp_path / "notebooks").mkdir()
    shutil.copy(KEPT / "work.json", tmp_path / "notebooks/skipbo-work.json")
    with serve_lab(tmp_path) as url, offline_context(browser, []) as context:
        table = on_the_map(open_the_course(context, url))
        expect(stop(table, "first-turn")).to_contain_text("2 of 6 tasks")
        add_person(table, "Tom", "Mia")
        expect(stop(table, "first-turn")).to_have_attribute("data-state", "new")
        table.press("forward")
        table.play("stock to build A")
        table.press("map")
    with serve_lab(tmp_path) as url, offline_context(browser, []) as context:
        table = open_the_course(context, url)
        choose(table, "Mia")
        expect(stop(on_the_map(table), "first-turn")).to_contain_text("2 of 6 tasks")
        table.action("ask-who").click()
        choose(table, "Tom")
        expect(stop(table, "first-turn")).to_contain_text("1 of 6 tasks")


@pytest.fixture(params=["recorded", "live"])
def site(request, page, tmp_path):
    """Opens the home of a site of two lessons."""
    options = ["--live", "--pyodide", str(request.getfixturevalue("pyodide"))] if request.param == "live" else []
    assert main(["export", str(SAMPLES / "ladder.md"), "first-turn", "-o", str(tmp_path / "site"), *options]) == 0
    page.goto((tmp_path / "site/index.html").as_uri())
    return started(page)


def started(page):
    table = table_in(page)
    table.root.wait_for()
    expect(table.root.get_by_text("Starting Python")).to_have_count(0, timeout=120_000)
    return table


def test_people_in_a_site_have_their_own_work_and_settings(site, page):
    stop(site, "ladder").click()
    site.play(*SOLUTION)
    site.action("map").click()
    add_person(site, ODD_NAME, "Mia")
    expect(stop(site, "ladder")).to_have_attribute("data-state", "new")
    site.action("menu").click()
    site.root.get_by_label("Larger text").check()
    page.keyboard.press("Escape")
    stop(site, "first-turn").click()
    site.play("stock to build A")
    site.action("map").click()
    expect(stop(site, "first-turn")).to_contain_text("1 of 6 tasks")
    expect(site.root.locator("[data-large]")).to_have_count(1)

    page.reload()
    choose(started(page), "Mia")
    expect(stop(site, "ladder")).to_contain_text("1 of 2 tasks")
    expect(stop(site, "first-turn")).to_have_attribute("data-state", "new")
    expect(site.root.locator("[data-large]")).to_have_count(0)

    site.choose("forget")
    expect(site.root.get_by_role("dialog")).to_contain_text(re.compile("“Mia”.*never handed in: “Climb the ladder”"))
    site.action("confirm").click()
    expect(stop(site, "ladder")).to_have_attribute("data-state", "new")
    site.action("ask-who").click()
    site.action("change-person").click()
    site.root.get_by_label("Name", exact=True).fill(ODD_NAME.upper())
    site.action("confirm").click()
    expect(site.root.get_by_role("dialog")).to_contain_text(f"already called “{ODD_NAME}”")
    site.action("remove-person").click()
    site.action("confirm").click()
    expect(stop(site, "first-turn")).to_contain_text("1 of 6 tasks")
    expect(site.root.get_by_role("dialog")).to_have_count(0)
    page.reload()
    expect(stop(started(page), "first-turn")).to_contain_text("1 of 6 tasks")
    expect(site.action("ask-who")).to_have_text(ODD_NAME)


def test_another_tab_shows_whose_work_it_is_and_asks_when_they_are_removed(site, page):
    stop(site, "ladder").click()
    site.play(*SOLUTION)
    site.action("map").click()
    other_tab = page.context.new_page()
    other_tab.goto(page.url)
    other = started(other_tab)
    add_person(site, "Tom", "Mia")
    expect(other.action("ask-who")).to_have_text("Mia")
    site.action("ask-who").click()
    site.action("change-person").click()
    site.action("remove-person").click()
    site.action("confirm").click()
    expect(other.root.locator("[data-action=choose-person] b")).to_have_text(["Tom"])
    choose(other, "Tom")
    expect(stop(other, "ladder")).to_have_attribute("data-state", "new")


def test_what_was_stored_in_format_1_opens_and_is_handed_in(site, page, tmp_path):
    page.evaluate("kept => Object.assign(localStorage, JSON.parse(kept))", (KEPT / "browser.json").read_text())
    for _ in range(2):
        page.reload()
        on_the_map(started(page))
        expect(stop(site, "ladder")).to_have_attribute("data-state", "done")
        expect(site.root).to_contain_text("Work of Ben")
    stop(site, "first-turn").click()
    expect(site.place("build A")).to_have_accessible_name("build A: shows 2, needs 3")
    site.action("map").click()
    site.action("hand-in").click()
    expect(site.root.get_by_label("Your name")).to_have_value("Ben")
    with page.expect_download() as download:
        site.action("confirm").click()
    download.value.save_as(tmp_path / "in/new.json")
    shutil.copy(KEPT / "hand-in-from-a-page.json", tmp_path / "in")
    rows = sb.report(tmp_path / "in", [SAMPLES / "ladder.md", "first-turn"]).records()
    assert [(row["points"], len(row["tried"])) for row in rows[:3]] == [(1, 4), (0, 2), (1, 1)]


FILL = """spare => {
    for (let size = 1 << 22, number = 0; size > 100; )
        try { localStorage.setItem(`other ${number++}`, " ".repeat(size)) } catch { size >>= 1 }
    const [largest] = Object.keys(localStorage).sort((a, b) => localStorage[b].length - localStorage[a].length);
    localStorage[largest] = localStorage[largest].slice(spare) }"""


def test_a_page_says_when_its_storage_is_nearly_full_or_holds_a_newer_format(page, tmp_path):
    (tmp_path / "page.html").write_text(sb.to_html(sb.load(SAMPLES / "ladder.md")), "utf-8")
    page.goto((tmp_path / "page.html").as_uri())
    page.evaluate("localStorage['skipbo-work-3 1 x'] = 'new'")
    page.reload()
    expect((table := table_in(page)).notice).to_contain_text("newer version")
    table.choose("forget")
    table.action("confirm").click()
    expect(table.notice).to_contain_text("forgotten")
    assert page.evaluate("localStorage['skipbo-work-3 1 x']") == "new"
    page.evaluate(FILL, 100_000)
    page.reload()
    expect(table.notice).to_contain_text("nearly full. Hand in your work.")


def test_a_live_home_shows_no_false_count_and_makes_room(page, tmp_path, pyodide):
    assert main(["export", "--live", "--pyodide", str(pyodide), "-o", str(tmp_path / "site")]) == 0
    page.goto((tmp_path / "site/index.html").as_uri())
    table = table_in(page)
    expect(table.root.get_by_text("Starting Python")).to_be_visible()
    assert not re.search(r"\d+ (of \d+ lessons|tasks)|Start:|finished", table.root.locator(".content").text_content())
    deed = {"kind": "deed", "at": "2026-01-01T12:00:00+00:00", "task": "t", "version": "v", "did": "skip"}
    items = {f"skipbo-work-2 1 {order}": json.dumps(deed | {"order": order}) for order in range(4000)}
    page.evaluate("items => Object.assign(localStorage, items)", items)
    page.evaluate(FILL, 200_000)
    page.reload()
    expect(started(page).notice).to_contain_text("nearly full")
    table.action("make-room").click()
    with page.expect_download() as download:
        table.action("confirm").click()
    expect(table.notice).to_contain_text("There is room again.")
    download.value.save_as(tmp_path / "copy.json")
    assert len(json.loads((tmp_path / "copy.json").read_text())["items"]) == 4000
    page.reload()
    expect(started(page).status).to_have_text(f"0 of {len(sb.lesson_names())} lessons finished")
    expect(table.notice).to_be_empty()
