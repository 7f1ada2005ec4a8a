"""Whole games and replays, in a real JupyterLab."""

import pytest
from playwright.sync_api import expect

import skipbo_widget as sb
from skipbo_widget.engine.game import tree_of
from skipbo_widget.lessons.markdown import plain_line

from ..helpers import SAMPLES

pytestmark = pytest.mark.browser
LADDER = f"sb.Table(sb.load({str(SAMPLES / 'ladder.md')!r}))"


def parsed(*lines, options=""):
    return f"sb.Table(sb.State.parse({chr(10).join(lines)!r}), {options})"


def next_move(lab, table):
    """What greedy would do in the person's seat, once the bots have moved. None when the round is over."""
    table.root.locator(".mine [data-turn], .summary").first.wait_for()
    return lab.value("None if table.state.result else str(sb.bots.greedy(table.state.view()))")


def test_a_short_game_by_clicking_with_a_refusal_an_undo_and_a_next_round(lab):
    table = lab.show("sb.Table(rules=sb.Rules(stock_size=3), seed=11)")
    table.set_speed("Instant")
    table.attempt("stock to discard A")
    expect(table.status).to_contain_text("cannot go on discard A")
    expect(table.status).to_contain_text("A stock card can never be discarded.")
    table.root.get_by_role("button", name="Clever").click()
    expect(table.root.get_by_role("button", name="Clever")).to_have_attribute("aria-pressed", "true")
    table.root.get_by_role("button", name="Gentle").click()
    table.play(next_move(lab, table))
    next_move(lab, table)
    table.press("undo")
    assert lab.value("table.step") == 0
    while move := next_move(lab, table):
        table.play(move)
    expect(table.root.locator(".summary")).to_contain_text(f"= {lab.value('table.state.result.points')} points")
    table.action("next-round").evaluate("button => { button.click(); button.click() }")
    expect(table.root.locator(".masthead")).to_contain_text("Round 2")
    next_move(lab, table)
    expect(table.notice).to_be_empty()


def test_stepping_through_an_annotated_game(lab):
    table = lab.show("sb.Table(sb.lesson('short-game'))")
    for step in tree_of(sb.lesson("short-game")).scenes[0].root.continuation():
        table.press("forward")
        while table.screen != "move":
            table.press("forward")
        expect(table.story).to_contain_text(plain_line(step.note))
        expect(table.status).to_have_attribute("data-tone", "legal" if step.legal else "illegal")
    expect(table.status).to_contain_text("you win the round")
    table.press("last")
    table.press("back")
    table.press("first")
    table.root.get_by_role("slider").fill("7")
    expect(table.status).to_contain_text("You play the 5 on pile A")
    table.root.get_by_role("button", name="You play the 4 on pile A").click()
    expect(table.status).to_contain_text("You play the 4 on pile A")
    table.play("hand 5 to discard D")
    table.press("rejoin")
    assert lab.value("table.step") == 5


def test_python_a_slider_and_the_screen_are_one_object(lab):
    lab.run(
        f"import ipywidgets as w\ntable = {LADDER}\nslider = w.IntSlider(max=7)\n"
        "w.link((table, 'step'), (slider, 'value'))\nw.VBox([slider, w.HBox([table])])"
    )
    table = lab.table()
    assert table.root.bounding_box()["width"] > 800
    lab.python("slider.value = 2")
    expect(table.status).to_contain_text("the 4 on pile A")
    table.play("discard A to build A")
    expect(lab.notebook.locator(".widget-readout")).to_have_text("3")
    lab.python("table.play('stock to build A')")
    expect(table.place("build A")).to_have_accessible_name("build A: shows 6, needs 7")


def test_picking_lights_targets_and_pointing_previews_without_python(lab):
    table = lab.show(parsed("build: 2 | 6", "You hand: 3 9"))
    while not lab.value("bool(__import__('json').loads(table._frame)['reply']['token'])"):
        pass  # until the page's greeting has been answered
    serial = lab.value("table._frame")
    table.place("hand 3").click()
    assert table.targets() == ["build A", "discard A", "discard B", "discard C", "discard D"]
    table.place("build B").hover()
    expect(table.status).to_contain_text("Your 3 would fit on pile A.")
    table.place("build A").focus()
    expect(table.status).to_contain_text("The 3 can go on pile A")
    assert lab.value("table._frame") == serial
    table.status.get_by_role("button").click()
    expect(table.root.locator("[data-rule=climb-by-one]")).to_be_focused()


def test_dragging_with_a_mouse(lab):
    table = lab.show(parsed("build: 2", "You hand: 3 3 9"))
    table.drag("hand 9", "build A")
    expect(table.status).to_contain_text("The 9 cannot go on pile A")
    lab.page.mouse.up()
    expect(table.place("build A")).to_have_attribute("data-mark", "illegal")
    with table.changing():
        table.drag("hand 3", "build A")
        lab.page.mouse.up()
    assert lab.value("table.state.view().builds[0]") == 3
    expect(table.root.locator("[data-place][aria-pressed=true]")).to_have_count(0)


def test_dragging_and_tapping_with_a_finger(lab):
    table = lab.show(parsed("You hand: 1 2 9"))
    start, end = (table.place(name).bounding_box() for name in ("hand 1", "build C"))
    touch = lab.page.context.new_cdp_session(lab.page)
    with table.changing():
        for kind, share in [("touchStart", 0), ("touchMove", 0.3), ("touchMove", 0.7), ("touchMove", 1)]:
            point = {axis: start[axis] + (end[axis] - start[axis]) * share + 25 for axis in "xy"}
            touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
        touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    with table.changing():
        for box in [table.place(name).bounding_box() for name in ("hand 2", "build C")]:
            touch.send(
                "Input.synthesizeTapGesture", {"x": box["x"] + 25, "y": box["y"] + 25, "gestureSourceType": "touch"}
            )
    assert lab.value("table.state.view().builds") == [0, 0, 2, 0]


@pytest.mark.parametrize(("preference", "flies"), [("no-preference", True), ("reduce", False)])
def test_cards_fly_unless_motion_is_reduced(lab, preference, flies):
    table = lab.show(parsed("build: 11", "You hand: 12"))
    table.set_speed("Normal")
    lab.page.emulate_media(reduced_motion=preference)
    table.root.locator(".sky").evaluate(
        "sky => { window.flown = 0; new MutationObserver(all => all.forEach(one => window.flown += "
        "one.addedNodes.length)).observe(sky, {childList: true}) }"
    )
    table.play("hand 12 to build A")
    table.settle()
    lab.page.emulate_media(reduced_motion="no-preference")
    assert lab.page.evaluate("window.flown") == (7 if flies else 0)  # the 12, its pile, and five drawn


def test_a_bots_turn_can_be_paused_and_skipped_and_a_replay_autoplays(lab):
    table = lab.show(parsed("You hand: 9 9", "Ben hand: 1 2 3 4 9", options="players=['You', sb.bots.greedy]"))
    table.set_speed("Slow")
    table.play("hand 9 to discard A")
    expect(table.status).to_contain_text("Ben plays")
    table.choose("autoplay")
    step = lab.value("table.step")
    lab.page.wait_for_timeout(3000)
    assert lab.value("table.step") == step
    table.press("skip-bots")
    assert lab.value("table.state.turn") == 0
    table = lab.show("sb.Table(sb.lesson('short-game'), step=44)")
    table.set_speed("Instant")
    table.choose("autoplay")
    expect(table.status).to_contain_text("That is the end")


def test_the_new_game_panel_the_curtain_and_saving(lab):
    table = lab.show("sb.Table()")
    table.choose("new-game")
    table.root.locator("[name=seats]").select_option("4")
    table.root.get_by_label("Name of seat 1").fill("<i>Ana</i>")
    table.root.get_by_label("Who plays seat 2").select_option("a person")
    table.root.get_by_label("Who starts").select_option("0")
    table.root.get_by_label("Partners, sitting").check()
    table.root.get_by_label("Cards in each stock").fill("99")
    table.action("confirm").click()
    expect(table.root.get_by_role("dialog")).to_contain_text("35 cards at most")
    table.root.get_by_label("Cards in each stock").fill("10")
    table.press("confirm")
    expect(table.root.locator(".mine .name")).to_have_text("<i>Ana</i>")
    table.action("unveil").click()
    table.play(lab.value("str(table.state.legal_moves()[-1])"))
    expect(table.root.locator(".hand button")).to_have_count(0)
    table.action("unveil").click()
    expect(table.root.locator(".hand button")).to_have_count(5)
    table.choose("save")
    table.action("confirm").click()
    expect(table.notice).to_contain_text("sb.load('my-game.md')")
    assert lab.value("sb.Table(sb.load('my-game.md')).state == table.state and table.state.rules.teams")
    table.choose("edit")
    expect(table.root.get_by_role("dialog")).to_contain_text("Edit shows everyone's hand")
    table.action("confirm").click()
    table.action("save").click()
    expect(table.root.get_by_label("File name")).to_have_value("my-lesson.md")
    table.root.get_by_label("File name").fill("my-game.md")
    table.action("confirm").click()
    expect(table.root.get_by_role("dialog")).to_contain_text("There is already a file called “my-game.md”")
    table.action("cancel").click()
    expect(table.root.get_by_label("File name")).to_have_value("my-game.md")
    assert lab.value("sb.load('my-game.md').kind") == "match"


def test_a_broken_bot_is_reported_on_the_table(lab):
    table = lab.show(parsed("You hand: 9 9", options="players=['You', lambda view: 1 / 0]"))
    table.set_speed("Instant")
    table.play("hand 9 to discard A")
    expect(table.story).to_contain_text("ZeroDivisionError")
    table.press("stand-in")


def test_a_step_back_into_a_bots_turn_shows_the_way_out(lab):
    lab.show("sb.Table(seed=1, first=0)")
    lab.python("table.play(table.state.legal_moves()[-1])")
    table = lab.table()
    expect(table.root.locator(".moves")).to_be_visible()
    table.press("back")
    with table.changing():
        table.root.get_by_role("button", name="Back to the game").click()
    table.action("hint").click()
    expect(table.root.get_by_role("button", name="Show the card")).to_have_count(1)
