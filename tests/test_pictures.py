import io
import sys
from functools import partial
from xml.etree import ElementTree

import pytest
import resvg_py
from PIL import Image, ImageSequence

import skipbo_widget as sb
from skipbo_widget.cli import main

from .helpers import position, with_other_hidden_cards
from .test_demos import CARDS, MOVES

STATE = position("players: <b>Al</b>, Ben", "build: W 2", "hand: 4 9", "discards: 7 8", "Ben hand: 11")


def used(svg):
    return [use.get("href") for use in ElementTree.fromstring(svg).findall("{*}use")]


def test_a_state_shows_as_a_picture_of_what_the_mover_sees():
    bundle = STATE._repr_mimebundle_()
    assert {"#card-wild-3", "#card-4", "#card-9", "#card-7", "#card-8"} <= set(used(bundle["image/svg+xml"]))
    assert bundle["text/html"].startswith("<img alt=")
    assert with_other_hidden_cards(STATE, 0)._repr_mimebundle_() == bundle


def test_names_stay_text():
    assert all("<b>" not in STATE._repr_mimebundle_()[kind] for kind in ("text/html", "image/svg+xml"))


def test_highlights_and_arrows():
    marked = sb.to_svg(STATE, highlight=["Ben's stock", "discard A 8"], arrows=["hand 4 to build A"])
    assert marked.count("#ffd84d") == 3
    with pytest.raises(ValueError, match="“hand 5” is not on this table"):
        sb.to_svg(STATE, highlight="hand 5")


def test_only_the_seat_to_move_is_marked():
    for state, name in ((STATE, "<b>Al</b>"), (STATE.play("hand 9 to discard B"), "Ben")):
        texts = [text.text for text in ElementTree.fromstring(sb.to_svg(state)).findall("{*}text")]
        assert texts.count("to move") == 1 and texts[texts.index("to move") - 1] == name


def texts(svg):
    return " ".join(text.text for text in ElementTree.fromstring(svg).findall("{*}text"))


def test_a_view_is_drawn_as_its_state_is():
    assert sb.to_svg(STATE.view(1)) == sb.to_svg(STATE, seat=1)


def test_a_demo_has_only_its_places_and_lists_its_moves_above_its_caption():
    svg = sb.to_svg(sb.demo(f"caption: A *bridge*.\n{CARDS}{MOVES}"))
    assert used(svg) == ["#card-2", "#card-6", "#card-5", "#card-3", "#card-4", "#card-9"]
    assert "1. You play the 3 on pile A. Pile A needs a 3. 2." in texts(svg) and "A bridge." in texts(svg)


def test_a_task_on_paper_gives_no_answer_away():
    svg = sb.to_svg(sb.demo(f"{CARDS}Does it fit?\nright: Yes | Secret.\nwrong: No"))
    assert "Question: Does it fit? • Yes • No" in texts(svg) and "Secret" not in svg


def test_letters_that_xml_forbids_leave_a_picture_valid():
    assert "a\ufffdb" in texts(sb.to_svg(sb.demo(CARDS, caption="a\uffffb")))


@pytest.mark.parametrize("caption", ["Müller's Größe ¿qué? Ωμέγα Ёж " * 4, "W" * 90, "MMM WWW " * 20])
def test_long_words_stay_inside_the_picture(caption):
    image = Image.open(io.BytesIO(sb.to_png(sb.demo(CARDS, caption=caption)))).convert("L")
    darkest, _ = image.crop((image.width - 16, 30, image.width - 6, image.height - 30)).getextrema()
    assert darkest > 240


def test_a_png_is_the_same_on_a_machine_with_no_fonts(monkeypatch):
    demo = sb.demo(CARDS + MOVES, caption="Größe, ¿qué? Ёж")
    with_fonts = sb.to_png(demo)
    monkeypatch.setattr(resvg_py, "svg_to_bytes", partial(resvg_py.svg_to_bytes, skip_system_fonts=True))
    assert sb.to_png(demo) == with_fonts != sb.to_png(sb.demo(CARDS + MOVES, caption="Große, ¿qué? Ёж"))


def test_a_gif_holds_each_step_long_enough_to_read_its_note():
    film = Image.open(io.BytesIO(sb.to_gif(sb.demo(CARDS + MOVES))))
    durations = [frame.info["duration"] for frame in ImageSequence.Iterator(film)]
    assert sum(duration > 1000 for duration in durations) == 4 and len(durations) == 4 + 3 * 4


def test_a_gif_needs_moves():
    with pytest.raises(ValueError, match="make a PNG"):
        sb.to_gif(sb.demo(CARDS))


@pytest.mark.parametrize(("suffix", "start"), [("svg", b"<svg"), ("png", b"\x89PNG"), ("gif", b"GIF89")])
def test_the_command_writes_a_picture_of_some_steps(suffix, start, tmp_path):
    assert main(["export", "short-game", "--steps", "12-13", "-o", str(tmp_path / f"x.{suffix}")]) == 0
    assert (tmp_path / f"x.{suffix}").read_bytes().startswith(start)


def test_without_the_extra_the_error_says_what_to_install(monkeypatch, tmp_path, capsys):
    monkeypatch.setitem(sys.modules, "resvg_py", None)
    with pytest.raises(ImportError, match=r"pip install \"\.\[pictures\]"):
        sb.to_png(STATE)
    assert main(["export", "wilds", "-o", str(tmp_path / "x.png")]) == 1
    assert "[pictures]" in capsys.readouterr().err
    assert "image/svg+xml" in sb.demo(CARDS)._repr_mimebundle_()
