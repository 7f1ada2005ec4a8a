"""Keyboards, screen readers, themes and sizes."""

import pytest
from playwright.sync_api import expect

from ..helpers import ROOT
from .conftest import unavailable
from .looks import overprints
from .test_playing import LADDER, next_move, parsed

pytestmark = pytest.mark.browser

LATE_GAME = """
def late(players, steps=150):
    table = sb.Table(players=players, seed=3, rules=sb.Rules(teams=players == 6))
    while table.step < steps:
        table.play(sb.bots.greedy(table.state.view()))
    return table
"""
DEEP_PILE = "You discards: " + " ".join(str(card % 12 + 1) for card in range(20))


def keys_for(move, hand):
    source, target = (place.split() for place in move.split(" to "))
    pick = {
        "hand": lambda: str(hand.index(source[1]) + 1),
        "stock": lambda: "s",
        "discard": lambda: f"Shift+{source[1]}",
    }
    return pick[source[0]](), target[1].lower() if target[0] == "build" else f"Shift+{target[1]}"


def has_focus(table):
    return table.root.evaluate("host => host.shadowRoot.activeElement !== null")


def test_a_whole_game_by_keyboard_at_two_keys_a_move(lab):
    table = lab.show("sb.Table(rules=sb.Rules(stock_size=3), seed=11)")
    table.set_speed("Instant")
    table.place("stock").focus()
    while move := next_move(lab, table):
        with table.changing():
            for key in keys_for(move, lab.value("list(map(str, table.state.view().hand))")):
                lab.page.keyboard.press(key)
        assert has_focus(table)
    with table.changing():
        lab.page.keyboard.press("n")
    expect(table.root.locator(".masthead")).to_contain_text("Round 2")
    assert has_focus(table)


def test_arrows_enter_and_the_help_sheet(lab):
    table = lab.show(parsed("You hand: 9 9", "You stock: 1 +3"))
    table.place("discard A").focus()
    with table.changing():
        for key in ("ArrowLeft", "Enter", "ArrowUp", "Space"):
            lab.page.keyboard.press(key)
    expect(table.root.locator(".unseen")).to_contain_text("3 cards left")
    lab.page.keyboard.press("?")
    expect(table.root.get_by_role("dialog")).to_contain_text("Pick the stock card")
    lab.page.keyboard.press("Escape")
    expect(table.place("build A")).to_be_focused()


@pytest.fixture(params=["as JupyterLab", "as Notebook 7"])
def listening(lab, request):
    """Notebook 7 has the same shortcuts, but listens for keys on their way down to the table."""
    lab.page.evaluate("() => { window.early = event => jupyterapp.commands.processKeydownEvent(event) }")
    if request.param == "as Notebook 7":
        lab.page.evaluate("document.addEventListener('keydown', window.early, true)")
    yield
    lab.page.evaluate("document.removeEventListener('keydown', window.early, true)")


def test_no_key_reaches_the_notebook_but_tab_shift_enter_and_shortcuts(lab, listening):
    table = lab.show(LADDER)
    cells = lab.cell_count()
    for start in (table.place("hand 9"), table.action("forward"), table.root.locator(".centre .label").first):
        start.click()
        for key in [*"ddxabzjk", "Escape", *"dd", "Shift+A", "ArrowDown"]:
            lab.page.keyboard.press(key)
        assert (lab.cell_count(), has_focus(table)) == (cells, True)
    table.action("full").focus()
    lab.page.keyboard.press("Tab")
    expect(table.action("menu")).to_be_focused()
    lab.page.evaluate(f"window.saves = []; {lab.NOTEBOOK}.context.saveState.connect((_, state) => saves.push(state))")
    lab.page.keyboard.press("Control+s")
    lab.page.wait_for_function("saves.includes('completed')")
    lab.python("old = table")
    lab.page.keyboard.press("Shift+Enter")
    lab.page.wait_for_function(f"{lab.NOTEBOOK}.content.activeCellIndex === 1")
    assert lab.value("table is not old")


@pytest.mark.parametrize("theme", ["Dark", "Light"])
def test_axe_finds_nothing(lab, theme):
    axe = ROOT / "node_modules/axe-core/axe.min.js"
    if not axe.exists():
        unavailable("axe-core is missing. With Node installed, run: npm ci")
    lab.page.evaluate(axe.read_text("utf-8"))
    lab.set_theme(theme)
    lab.python("import skipbo_widget as sb" + LATE_GAME)

    def check(table):
        table.settle()
        violations = table.root.evaluate("async host => (await axe.run(host)).violations")
        assert [(fault["id"], [node["html"][:120] for node in fault["nodes"]]) for fault in violations] == []

    table = lab.show("late(6)")
    assert table.root.evaluate("host => host.hasAttribute('data-dark')") == (theme == "Dark")
    check(table)
    for dialog in ("new-game", "rules", "help", "save", "coach", "forget"):
        table.choose(dialog)
        check(table)
        lab.page.keyboard.press("Escape")
    table = lab.show(LADDER)
    table.attempt("hand 9 to build A")
    check(table)
    table.press("last")
    check(table)
    table.press("back")
    table.action("answer").click()
    check(table)
    table.press("back")
    table.action("menu").click()
    check(table)
    table.action("edit").click()
    table.press("add-question")
    table.root.locator("[data-unsaved]").wait_for()
    check(table)
    table = lab.show("sb.Course(keep=False)")
    table.choose("kept")
    table.root.locator(".kept li").first.wait_for()
    check(table)
    lab.page.keyboard.press("Escape")
    check(table)
    table.press("forward")
    table.action("hint").click()
    check(table)
    table.play("stock to build A")
    check(table)
    table = lab.show(parsed("You stock: 1"))
    for _ in range(3):
        table.action("hint").click()
    check(table)
    table.play("stock to build A")
    check(table)
    table.press("review")
    check(table)


def boxes(table):
    places = table.root.locator(".piles [data-place], .centre [data-place], .controls > button, .tools button")
    return places.evaluate_all("all => all.map(one => [one.offsetLeft, one.offsetTop, one.offsetWidth])")


@pytest.mark.parametrize(("players", "height"), [(2, 520), (4, 520), (6, 620)])
def test_the_table_fits_holds_still_and_reflows(lab, players, height):
    lab.python("import skipbo_widget as sb" + LATE_GAME)
    table = lab.show(f"late({players})")
    size = table.root.bounding_box()
    assert size["width"] == 960 and size["height"] <= height
    for width in (960, 360):
        table.root.evaluate(f"host => host.style.width = '{width}px'")
        expect(table.root.locator("[data-narrow]")).to_have_count(int(width < 600))
        table.press("first")
        early = boxes(table), table.root.bounding_box()["height"]
        table.press("last")
        assert (boxes(table), table.root.bounding_box()["height"]) == early
        sticking_out = table.root.evaluate(
            """host => [...host.shadowRoot.querySelectorAll('.layout *')].filter(one => {
                const box = one.getBoundingClientRect(), edge = host.getBoundingClientRect();
                return box.width && (box.right > edge.right + 1 || box.left < edge.left - 1)
            }).map(one => one.className)"""
        )
        assert sticking_out == []
        for _ in range(3):
            table.action("hint").click()
        expect(table.root.locator(".arrows path").first).to_be_visible()
        assert overprints(table) == []


def test_a_pile_of_twenty_cards_can_be_read(lab):
    table = lab.show(parsed(DEEP_PILE))
    table.place("discard A").hover()
    expect(table.root.locator(".whole-pile b:visible")).to_have_text(DEEP_PILE.split()[2:])
    assert table.place("discard A").get_attribute("aria-label").count(",") == 19


def test_letter_keys_work_on_a_cyrillic_keyboard(lab):
    table = lab.show(parsed("You stock: 1 +3"))
    with table.changing():
        for key, code in (("ы", "KeyS"), ("и", "KeyB")):
            table.place("stock").dispatch_event("keydown", {"key": key, "code": code})
    assert lab.value("table.state.view().builds") == [0, 1, 0, 0]
