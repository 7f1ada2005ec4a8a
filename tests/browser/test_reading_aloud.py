"""Reading aloud, with a stand-in for the browser's speech. No real voice is heard."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

import skipbo_widget as sb

from ..helpers import block

pytestmark = pytest.mark.browser
VOICES = [
    {"name": "far", "lang": "en-US", "localService": False, "default": True},
    {"name": "near", "lang": "en-GB", "localService": True, "default": False},
    {"name": "nah", "lang": "de_DE", "localService": True, "default": False},
]
STAND_IN = (
    f"(() => {{ {Path(__file__).with_name('voice.js').read_text('utf-8')}; voice.voices = {json.dumps(VOICES)} }})()"
)


@pytest.fixture(autouse=True)
def stand_in(page):
    page.add_init_script(STAND_IN)


def hear(table):
    """Let the voice finish, and return what it has said since the last time."""
    table.page.wait_for_function("voice.queue.length")
    script = "() => { while (voice.queue.length) voice.finish(); return voice.heard.splice(0).map(one => one.text) }"
    return table.page.evaluate(script)


def lit(table):
    places = table.root.locator(".board [data-spoken]")
    return places.evaluate_all("all => all.map(one => one.dataset.place ?? one.dataset.area)")


def read_everything(table, on=True):
    table.choose("settings")
    table.root.get_by_label("Read everything aloud").set_checked(on)
    table.root.get_by_label("Close").click()


def test_the_button_reads_this_screen_and_lights_what_each_sentence_points_at(show, page):
    table = show(sb.to_html(sb.lesson("first-turn")))
    table.action("read-aloud").click()
    assert page.evaluate("voice.heard") == [
        {"text": "Play all your stock cards, and you win!", "lang": "en-GB", "voice": "near"}
    ]
    assert lit(table) == ["stock"]
    page.evaluate("voice.finish()")
    assert lit(table) == ["build A", "build B", "build C", "build D"]
    assert hear(table)[2:] == [
        "A pile starts with 1",
        "Your task",
        "Play your stock card.",
        "Pick a card, and then a pile.",
    ]
    assert lit(table) == []
    expect(table.action("read-aloud")).to_have_accessible_name("Read aloud")


@pytest.mark.parametrize("action", ["read-aloud", "forward", "menu", "hint"])
def test_it_stops_when_asked_or_when_the_screen_changes(show, page, action):
    table = show(sb.to_html(sb.lesson("first-turn")))
    table.action("read-aloud").click()
    expect(table.action("read-aloud")).to_have_accessible_name("Stop reading")
    table.action(action).click()
    expect(table.action("read-aloud")).to_have_attribute("aria-label", "Read aloud")
    assert (page.evaluate("voice.queue.length"), lit(table)) == (0, [])


def test_the_setting_reads_each_screen_and_each_explanation_once_and_is_kept(show, page):
    table = show(sb.to_html(sb.lesson("first-turn")))
    read_everything(table)
    assert hear(table)[0] == "Play all your stock cards, and you win!"
    for _ in range(2):
        table.attempt("stock to discard A")
        page.wait_for_function("voice.queue.length")
        assert lit(table) == ["stock", "discard A"]
        assert hear(table)[:2] == ["The 1 cannot go on discard A", "A stock card can never be discarded."]
    table.play("stock to build A")
    assert hear(table) == ["Solved!", "One down, nine to go."]
    table.press("forward")
    assert "You play the stock 1 on pile A" in hear(table)
    page.reload()
    assert "You play the stock 1 on pile A" in hear(table)
    read_everything(table, on=False)
    table.press("forward")
    table.settle()
    assert page.evaluate("voice.heard") == []


def test_signs_formulas_and_choices_are_said_in_words(show):
    question = block("question", r"Is [the ★](#hand-W) worth $\frac{1}{4}$ or $2^3$?", "right: Yes", "wrong: No")
    table = show(sb.to_html(sb.loads(block("position", "You hand: W") + question)))
    table.action("read-aloud").click()
    assert hear(table)[1:4] == ["Is the star worth 1 over 4 or 2 to the power of 3 ?", "Yes", "No"]


def test_it_speaks_the_tables_language(show, page):
    table = show(sb.to_html(sb.lesson("first-turn"), language="de"))
    table.action("read-aloud").click()
    assert page.evaluate("voice.heard[0].voice") == "nah"
    assert "Deine Aufgabe" in hear(table)


@pytest.mark.parametrize("lack", ["voice.voices = voice.voices.slice(2)", "delete window.speechSynthesis"])
def test_with_no_voice_it_says_so_each_time_it_is_asked(show, page, lack):
    table = show(sb.to_html(sb.lesson("first-turn")))
    page.evaluate(f"() => {{ {lack} }}")
    for _ in range(2):
        table.action("read-aloud").click()
        expect(table.notice).to_contain_text("no English voice")
        table.notice.get_by_role("button").click()
    assert page.evaluate("voice.heard") == []


def test_voices_that_come_late_are_used_and_one_that_fails_is_named(show, page):
    table = show(sb.to_html(sb.lesson("first-turn")))
    page.evaluate("() => { voice.late = voice.voices.splice(0) }")
    table.action("read-aloud").click()
    page.evaluate("() => { voice.voices = voice.late }")
    page.wait_for_function("voice.queue.length")
    page.evaluate("voice.finish('network')")
    expect(table.notice).to_contain_text("The voice is not working")
    assert page.evaluate("voice.queue.length") == 0


def test_in_a_game_it_names_the_cards_and_a_bot_waits_for_it(lab):
    lab.page.evaluate(STAND_IN)
    cards = "You stock: 9 +4\nYou hand: 5 7 W\nBen stock: 8 +4"
    table = lab.show(f"sb.Table(sb.State.parse({cards!r}), players=['You', sb.bots.greedy])")
    table.set_speed("Instant")
    read_everything(table)
    try:
        assert hear(table)[-3:] == [
            "stock: 9 on top, 5 cards left",
            "Your hand: 5, 7, wild",
            "The building piles need 1, 1, 1, 1",
        ]
        table.play("hand 5 to discard A")
        lab.page.wait_for_function("voice.queue.length")
        table.settle()
        assert lab.value("table.step") == 1
        with table.changing():
            assert hear(table)[0] == "You put the 5 on discard A"
        assert hear(table)[0].startswith("Ben ")
    finally:
        read_everything(table, on=False)


def on_device(name, lang="en-US", address=""):
    return {"name": name, "lang": lang, "voiceURI": address, "localService": True, "default": True}


@pytest.mark.parametrize(
    "voices",
    [
        [on_device("deutsch", "deu-DEU-f00"), on_device("odd", "?"), on_device("right", "eng-US-f000")],
        [on_device("Albert"), on_device("Bahh"), on_device("Eddy (English (US))"), on_device("right")],
        [on_device("Glocken", address="com.apple.speech.synthesis.voice.Bells"), on_device("right")],
    ],
)
def test_an_ordinary_voice_of_the_language_is_found(show, page, voices):
    table = show(sb.to_html(sb.lesson("first-turn")))
    page.evaluate("voices => { voice.voices = voices }", voices)
    table.action("read-aloud").click()
    assert page.evaluate("voice.heard[0].voice") == "right"


def test_an_online_voice_gets_nothing_until_the_person_agrees(show, page):
    table = show(sb.to_html(sb.lesson("first-turn")))
    page.evaluate("() => { voice.voices.splice(1) }")
    read_everything(table)
    expect(table.root.get_by_role("dialog")).to_contain_text("only an online voice")
    table.action("cancel").click()
    table.press("forward")
    assert page.evaluate("voice.heard") == []
    table.action("read-aloud").click()
    table.action("confirm").click()
    assert hear(table)
