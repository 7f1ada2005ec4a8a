from xml.etree import ElementTree

import pytest

import skipbo_widget as sb

from .helpers import position, with_other_hidden_cards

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
