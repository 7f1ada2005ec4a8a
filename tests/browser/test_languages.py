"""Other languages on the screen, and a made-up one that is 40% longer than English."""

import pytest
from playwright.sync_api import expect

import skipbo_widget as sb

from .. import pseudo
from .looks import cut_short, out_of_sight, overprints
from .test_screens import walk

pytestmark = pytest.mark.browser
READ_OR_HEARD = """host => [...host.shadowRoot.querySelectorAll(".table, .table *")].flatMap(element => [
    ...["aria-label", "aria-valuetext", "title", "placeholder"].map(name => element.getAttribute(name) ?? ""),
    ...element.closest("math") ? [] : [...element.childNodes].filter(node => node.nodeType == 3).map(node => node.data),
]).join(" ")"""


@pytest.mark.parametrize("name", ["first-turn", "discards", "tidy-discards"])
def test_longer_text_fits_a_phone_and_all_of_it_comes_from_the_catalogue(name, show, page, tmp_path, monkeypatch):
    language = pseudo.install(tmp_path / "locales", monkeypatch)
    page.set_viewport_size({"width": 390, "height": 660})
    table, faults = show(sb.to_html(sb.lesson(name), language=language)), []

    def look():
        faults.extend(
            [*out_of_sight(table), *overprints(table), *pseudo.english_in(table.root.evaluate(READ_OR_HEARD))]
        )

    walk(table, name, look, language)
    for panel in ("rules", "help"):
        table.choose(panel)
        faults += pseudo.english_in(table.root.evaluate(READ_OR_HEARD))
        page.keyboard.press("Escape")
    assert faults == []


@pytest.mark.parametrize("language", ["de", "es"])
def test_a_translation_fits_a_phone_with_no_label_cut_short(language, show, page):
    page.set_viewport_size({"width": 390, "height": 660})
    table, faults = show(sb.to_html(sb.lesson("discards"), language=language)), []
    walk(table, "discards", lambda: faults.extend(out_of_sight(table) + overprints(table) + cut_short(table)), language)
    assert faults == []


def test_a_game_and_its_panels_say_nothing_past_the_catalogue(show, page, tmp_path, monkeypatch):
    language = pseudo.install(tmp_path / "locales", monkeypatch)
    table = show(sb.to_html(sb.Table(seed=1).game, live=True, language=language))
    expect(table.notice).to_contain_text("Failed to fetch")  # Python never comes, and the first frame needs none
    browsers_words, found = pseudo.english_in(table.notice.inner_text().partition(" (")[2]), set()
    for panel in ("new-game", "coach", "save"):
        table.action("menu").click()
        table.root.locator(f".menu [data-action={panel}]").press("Enter")
        found |= pseudo.english_in(
            table.root.locator(".table").evaluate(READ_OR_HEARD.replace("host.shadowRoot", "host"))
        )
        page.keyboard.press("Escape")
    assert found - browsers_words <= {"greedy", "planner", "expert"}


@pytest.mark.parametrize("host", ["notebook", "live"])
def test_the_menu_switches_language_in_the_middle_of_a_task(host, request):
    if host == "notebook":
        table = request.getfixturevalue("lab").show("sb.Table(sb.lesson('discards'), language='de')")
    else:
        html = sb.to_html(sb.lesson("discards"), live=True, pyodide=request.getfixturevalue("pyodide"), language="de")
        table = request.getfixturevalue("show")(html)
        expect(table.notice).to_contain_text("Python startet")
        expect(table.notice).not_to_contain_text("Python startet", timeout=120_000)
    table.play("discard B to build A")
    expect(table.status).to_contain_text("Du legst die 5 von Ablage B auf Stapel A")
    table.choose("settings")
    table.root.get_by_label("Sprache").select_option("es")
    expect(table.status).to_contain_text("Juegas el 5 del descarte B en la pila A")
    expect(table.root.locator(".table")).to_have_attribute("lang", "es")
    table.play("hand 6 to build A", "stock to build A")
    expect(table.action("forward")).to_have_text("Seguir")
    if host == "live":
        table.page.reload()
        expect(table.action("forward")).to_have_text("Seguir", timeout=120_000)
