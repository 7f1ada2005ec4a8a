"""The exported course, on small screens and in unusual hosts."""

import pytest
from playwright.sync_api import expect

import skipbo_widget as sb
from skipbo_widget.cli import main

from ..helpers import SAMPLES, Page, block
from .hosts import table_in
from .looks import cut_short, hidden_from_the_task, out_of_sight, overprints, small_text

pytestmark = pytest.mark.browser


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    assert main(["export", "-o", str(folder)]) == 0
    return folder


def walk(table, name, look, language="en"):
    """Through a lesson to its ending, with a slip at each task. A table in this Python knows the solutions."""
    guide = Page(sb.lesson(name), language=language)
    while not guide.view["ending"]:
        task = guide.view["screen"]["task"]
        expect(table.root.locator("[data-screen]")).to_have_attribute("data-screen", guide.view["screen"]["kind"])
        look()
        if task and task["kind"] == "question":
            for choice in table.root.locator(".choice").all():
                choice.click()
                look()
        elif task and task["kind"] == "number":
            for typed in ("999", guide.board.screen.task.spans[0].parts[0]):
                table.root.locator(".number input").fill(typed)
                table.action("check").click()
                look()
        elif task and task["kind"] == "ticks":
            for ticks in ([True] * 10, [choice.right for choice in guide.board.screen.task.choices]):
                for box, is_ticked in zip(table.root.get_by_role("checkbox").all(), ticks, strict=False):
                    box.set_checked(is_ticked)
                table.action("check").click()
                look()
        elif task:
            table.attempt("stock to discard D")
            expect(table.status).to_have_attribute("data-tone", "illegal")
            look()
            table.action("hint").click()
            look()
            guide.send("solution")
            while guide.outcome == "open":
                arrows = guide.view["attempt"]["help"]["arrows"]
                guide.send("play", **arrows[0]) if arrows else guide.send("pass")
                table.play(" to ".join(arrows[0].values()) if arrows else "pass")
            expect(table.status).to_have_attribute("data-tone", "solved")
            look()
        guide.send("forward")
        table.press("forward")
    expect(table.status).to_have_attribute("data-tone", "solved")
    look()


@pytest.mark.parametrize("name", ["discards", "partners"])
def test_a_lesson_fits_a_documentation_sites_column(site, page, name):
    page.set_viewport_size({"width": 688, "height": 640})
    page.goto((site / f"{name}.html").as_uri())
    table, faults = table_in(page), []
    walk(table, name, lambda: faults.extend(out_of_sight(table) + overprints(table)))
    assert faults == []


def test_every_bundled_lesson_is_walked_to_its_ending_on_a_phone(site, page):
    page.set_viewport_size({"width": 390, "height": 660})
    page.goto((site / "index.html").as_uri())
    table, faults, seen = table_in(page), [], []
    table.action("forward").click()
    page.wait_for_url("**/first-turn.html")
    while (name := page.url.rpartition("/")[2].removesuffix(".html")) != "index":
        seen.append(name)

        def look(name=name):
            found = out_of_sight(table) + overprints(table) + cut_short(table) + small_text(table)
            if found := found + hidden_from_the_task(table):
                faults.append((name, table.root.locator(".caption").first.inner_text(), found))

        walk(table, name, look)
        with page.expect_navigation():
            table.action("forward").click()
    assert faults == []
    assert sorted(seen) == sorted(sb.lesson_names())
    expect(table.status).to_have_text(f"{len(seen)} of {len(seen)} lessons finished")


def test_ink_and_paper_agree_under_a_hosts_own_colours(show, page):
    html = sb.embed(sb.State.deal(seed=0))._repr_html_()
    table = show(f'<style>:root {{ --jp-layout-color1: white }}</style><body class="vscode-dark">{html}')
    expect(table.root.locator(".table")).to_have_css("color", "rgb(233, 236, 241)")
    expect(table.root.locator(".table")).to_have_css("background-color", "rgb(29, 32, 38)")


def test_a_right_to_left_host_mirrors_the_prose_and_not_the_cards(show):
    lesson = sb.loads(block("position", "You hand: 12") + "שלום עולם.")
    table = show(f'<meta charset="utf-8"><body dir="rtl">{sb.embed(lesson)._repr_html_()}')
    assert table.place("build A").bounding_box()["x"] < table.place("build B").bounding_box()["x"]
    directions = [table.root.locator(name).first for name in (".hand .card", ".story .prose")]
    assert [one.evaluate("one => getComputedStyle(one).direction") for one in directions] == ["ltr", "rtl"]


def test_a_dragged_card_stays_under_the_pointer_on_a_scaled_slide(show):
    html = sb.embed(sb.load(SAMPLES / "ladder.md"))._repr_html_()
    table = show(f'<div style="transform: scale(0.6); width: 960px">{html}</div>')
    table.drag("hand 4", "build D")
    card, pile = table.root.locator(".dragged").bounding_box(), table.place("build D").bounding_box()
    assert all(abs(card[side] - pile[side]) < 4 for side in ("x", "y", "width"))


@pytest.mark.parametrize("allowed", ['allow="fullscreen *"', 'sandbox="allow-scripts"'])
def test_full_screen_fills_the_window_and_goes_back(show, page, tmp_path, allowed):
    (tmp_path / "inner.html").write_text(sb.embed(sb.State.deal(seed=0))._repr_html_(), "utf-8")
    show(f'<iframe {allowed} src="inner.html" width="1100" height="800" style="border: 0"></iframe>')
    table = table_in(page.frame_locator("iframe"))
    table.action("full").click()
    expect(table.root.locator(".table")).not_to_have_css("height", "520px")
    assert table.root.bounding_box()["height"] == table.root.evaluate("() => innerHeight") >= 600
    table.action("full").click()
    expect(table.root.locator(".table")).to_have_css("height", "520px")
