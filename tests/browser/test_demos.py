"""Demos in a page and in JupyterLab, and the addresses of exported pages."""

import pytest
from playwright.sync_api import expect

import skipbo_widget as sb
from skipbo_widget.cli import main

from ..helpers import ROOT, SAMPLES
from ..test_demos import CARDS, MOVES
from .hosts import offline_context, table_in

pytestmark = pytest.mark.browser
EXERCISE = f"{CARDS}goal: play stock\nhint: Pile A is the nearest."
QUESTION = f"{CARDS}Which card fits?\nright: The 3 | It is one more than 2.\nwrong: The 9"


def notes(*demos, style=""):
    parts = (
        f"<p>Words.</p>{sb.embed(sb.demo(each) if isinstance(each, str) else each)._repr_html_()}" for each in demos
    )
    head = '<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width">'
    return f'{head}<style>{style}</style><body style="margin:0">{"".join(parts)}<div style="height:2000px"></div>'


def height(demo):
    return round(demo.root.locator(".table").bounding_box()["height"])


def words_out_of_sight(demo):
    return demo.status.evaluate("box => box.scrollHeight > box.clientHeight + 1 ? box.innerText : ''")


def test_a_position_explains_any_first_move_and_starts_again(show, page, outside):
    demo = show(notes(f"caption: Try it.\n{CARDS}", CARDS))
    assert page.locator("[data-demo]").count() == 2 and demo.action("menu").count() == 0
    expect(page.get_by_text("Try it.")).to_be_visible()
    demo.attempt("hand 3 to build B")
    expect(demo.status).to_contain_text("Pile B shows 6, so it needs a 7 or a wild. Your 3 would fit on pile A.")
    with demo.changing():
        demo.drag("hand 3", "build A")
        page.mouse.up()
    expect(demo.status).to_contain_text("Pile A needed a 3.")
    demo.place("hand 4").click()
    expect(demo.status).to_have_text("Start again to try another move.")
    expect(table_in(page, 1).place("hand 3")).to_be_visible()
    demo.press("first")
    page.keyboard.press("1")
    page.keyboard.press("a")
    expect(demo.status).to_contain_text("Pile A needed a 3.")
    assert page.evaluate("localStorage.length") == 0 and not outside


@pytest.mark.parametrize("language", ["en", "de", "es"])
@pytest.mark.parametrize("width", [320, 400, 559, 900])
def test_it_is_at_most_300_px_high_and_stays_so_with_all_its_words_in_sight(show, page, width, language):
    page.set_viewport_size({"width": width, "height": 1800})
    texts = [f"language: {language}\n{text}" for text in (CARDS, CARDS + MOVES, EXERCISE, QUESTION)]
    show(notes(*texts))
    position, replay, exercise, question = demos = [table_in(page, index) for index in range(4)]
    heights = list(map(height, demos))
    assert max(heights[:2]) <= 300
    uses = [
        lambda: position.attempt("hand 9 to build C"),
        lambda: position.attempt("stock to build A"),
        lambda: position.play("hand 3 to build A"),
        *[lambda: replay.press("forward")] * 3,
        *[lambda: exercise.action("hint").click()] * 3,
        lambda: exercise.play("hand 3 to build A", "hand 4 to build A", "stock to build A"),
        lambda: question.root.locator(".choice").nth(1).click(),
        lambda: question.root.locator(".choice").nth(0).click(),
    ]
    for use in uses:
        use()
        position.settle()
        assert list(map(height, demos)) == heights
        assert list(map(words_out_of_sight, demos)) == [""] * 4
    assert page.evaluate("document.documentElement.scrollWidth") <= width


def test_a_clicker_steps_through_it_only_while_it_has_the_focus_and_then_goes_on(show, page):
    demo = show(notes(CARDS + MOVES))
    page.evaluate("window.passed = []; addEventListener('keydown', event => passed.push(event.key))")
    page.keyboard.press("ArrowRight")
    expect(demo.root).to_contain_text("0 of 3")
    demo.root.locator(".felt").click(position={"x": 5, "y": 5})
    for key in ("PageDown", "ArrowRight", "PageUp", "PageDown", "PageDown"):
        with demo.changing():
            page.keyboard.press(key)
    expect(demo.root).to_contain_text("3 of 3")
    page.keyboard.press("PageDown")
    assert page.evaluate("passed") == ["ArrowRight", "PageDown"]


def test_a_finger_scrolls_the_page_until_a_card_is_tapped(browser, outside, tmp_path):
    (tmp_path / "page.html").write_text(notes(CARDS), "utf-8")
    with offline_context(browser, outside, has_touch=True, viewport={"width": 360, "height": 640}) as context:
        page = context.new_page()
        page.goto((tmp_path / "page.html").as_uri())
        demo = table_in(page)
        expect(demo.place("hand 3")).to_have_css("touch-action", "auto")
        demo.place("hand 3").tap()
        expect(demo.place("hand 3")).to_have_css("touch-action", "none")
        demo.place("build A").tap()
        expect(demo.status).to_contain_text("Pile A needed a 3.")


def test_it_follows_the_page_and_not_the_system_and_takes_no_style_from_it(show, page):
    page.emulate_media(color_scheme="dark")
    plain = height(show(notes(CARDS)))
    demo = show(notes(CARDS, style="body{font:40px/3 serif;letter-spacing:9px;text-align:right} p,button{padding:3em}"))
    demo.settle()
    assert height(demo) == plain and demo.root.get_attribute("data-dark") is None
    page.add_style_tag(content=".night{background:#111;color:#eee}")
    page.evaluate("document.body.className = 'night'")
    expect(demo.root).to_have_attribute("data-dark", "")


def test_print_has_the_picture_and_the_caption(show, page):
    demo = show(notes(f"caption: A bridge.\n{CARDS}{MOVES}"))
    expect(demo.root).to_have_attribute("data-pictured", "")
    expect(page.locator("img")).to_be_hidden()
    page.emulate_media(media="print")
    expect(page.get_by_alt_text("1. You play the 3 on pile A.")).to_be_visible()
    expect(page.get_by_text("A bridge.")).to_be_visible()
    expect(demo.status).to_be_hidden()


@pytest.mark.parametrize("style", ["", "body{background:#111;color:#eee}"])
def test_axe_finds_nothing(show, page, style):
    show(
        notes(
            f"caption: [Look](#stock).\nplay on: a.html\n{CARDS}You discards: 7 3",
            CARDS + MOVES,
            EXERCISE,
            QUESTION,
            style=style,
        )
    )
    table_in(page, 3).settle()
    page.evaluate((ROOT / "node_modules/axe-core/axe.min.js").read_text("utf-8"))
    violations = page.evaluate("async () => (await axe.run('[data-demo]')).violations")
    assert [(fault["id"], [node["html"][:120] for node in fault["nodes"]]) for fault in violations] == []


def test_in_jupyterlab_it_shows_itself_and_at_a_table_it_goes_on(lab):
    lab.run(f"sb.demo({CARDS!r})")
    demo = lab.table()
    demo.play("hand 3 to build A")
    demo.page.keyboard.type("xx")
    assert lab.cell_count() == 2

    table = lab.show(f"sb.Table(sb.demo({CARDS + MOVES!r}))")
    assert table.root.get_attribute("data-demo") == "" and height(table) <= 300
    with table.changing():
        lab.python("table.step = 1")
    expect(table.status).to_contain_text("Pile A needs a 3.")
    table.play("hand 4 to build A", "stock to build A")
    assert lab.value("table.step") == 3


def test_a_position_is_copied_from_a_game_and_pasted_into_analyse(lab):
    table = lab.show("sb.Table(seed=1)")
    table.choose("save")
    table.action("copy-position").click()
    box = table.root.get_by_label("The position, as text")
    expect(box).not_to_have_value("")
    text = box.input_value()
    table.action("confirm").click()
    expect(table.notice).to_contain_text("copied")

    lab.run("table = sb.Table(analyse=True)\ntable")
    table = table_in(lab.notebook)
    table.action("paste-position").click()
    table.root.get_by_label("The position, as text").press("Control+V")
    expect(table.root.get_by_label("The position, as text")).to_have_value(text)
    table.press("confirm")
    assert lab.value("table.state.view() == sb.Table(seed=1).state.view()")


class TestAddresses:
    def test_each_screen_of_an_exported_lesson_has_one_that_opens_it(self, show, page, browser, outside):
        table = show(sb.to_html(sb.load(SAMPLES / "ladder.md")))
        addresses = {}
        for step in ["forward"] * 3 + [None, "forward"]:
            with table.changing():
                (table.action(step) if step else table.root.locator(".moves .or button").first).click()
            table.settle()
            addresses[page.url] = table.story.inner_text()
        assert len(addresses) == 5 and any("/0." in address for address in addresses)
        for address, words in addresses.items():
            with offline_context(browser, outside, reduced_motion="reduce") as context:
                other = context.new_page()
                other.goto(address)
                expect(table_in(other).story).to_have_text(words, use_inner_text=True)

    def test_it_beats_the_kept_place_and_one_that_names_nothing_is_passed_over(self, show, page):
        table = show(sb.to_html(sb.lesson("first-turn")))
        address = page.url
        for ending, caption in (("#4", "4 of"), ("#nonsense", "4 of"), ("#2", "2 of")):
            page.goto("about:blank")
            page.goto(address + ending)
            expect(table.root.locator(".masthead .caption")).to_contain_text(caption)

    def test_in_a_live_site_it_names_a_lessons_screen_or_carries_a_demos_position(self, show, page, pyodide, tmp_path):
        assert main(["export", "--live", "--pyodide", str(pyodide), "-o", str(tmp_path / "site")]) == 0
        demo = show(notes(sb.demo(CARDS, play_on="site/index.html")))
        demo.play("hand 3 to build A")
        page.goto(demo.root.get_by_role("link", name="Play on from here").evaluate("link => link.href"))
        table = table_in(page)
        expect(table.place("hand 4")).to_be_visible(timeout=90_000)
        table.play("hand 4 to build A", "stock to build A")
        assert "position" not in page.url
        page.evaluate("location.hash = 'wilds/3'")
        expect(table.root.locator(".masthead")).to_contain_text("3 of")
        table.press("forward")
        assert page.url.endswith("#wilds/4")
