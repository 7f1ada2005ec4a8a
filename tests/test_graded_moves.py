"""The `right:` and `wrong:` lines of an exercise."""

import pytest

import skipbo_widget as sb

from .helpers import Page, block

TABLE = block("position", "build: 2 | 2", "You stock: 5 +9", "You hand: 3 4 7 12 W", "You discards: 8 | 3")


def lesson(*lines, settings=""):
    return sb.loads(settings + TABLE + block("exercise", *lines))


DISCARD = "goal: end turn", "right: hand 7 to discard A | In order.", "right: hand 12 to discard C"


@pytest.mark.parametrize(
    ("lines", "moves", "outcome", "words"),
    [
        (DISCARD, ["hand 7 to discard A"], "solved", "In order."),
        (DISCARD, ["hand 3 to build A", "hand 7 to discard A"], "solved", "In order."),
        (DISCARD, ["hand 12 to discard D"], "solved", ""),  # a pile just like the one that is named
        ((*DISCARD, "wrong: hand 12 to discard D: Not | there."), ["hand 12 to discard D"], "lost", "Not | there."),
        (DISCARD, ["hand 12 to discard B"], "lost", "a way to play your stock 5"),  # from the coach
        (("goal: end turn", "wrong: hand 12 to discard B"), ["hand 12 to discard A"], "solved", ""),
        (
            ("goal: end turn", "wrong: hand 12 to discard B"),
            ["hand 12 to discard B"],
            "lost",
            "a way to play your stock 5",
        ),
        (
            ("goal: play stock", "wrong: hand W to build A | Keep it."),
            ["hand 3 to build A", "hand W to build A"],
            "lost",
            "Keep it.",
        ),
        (("goal: play stock", "right: discard B to build A"), ["discard B to build B"], "open", ""),
        (
            ("goal: play stock", "right: discard B to build A"),
            ["hand 3 to build A", "hand 4 to build A", "stock to build A"],
            "lost",
            "a better choice",
        ),
    ],
)
def test_a_turn_is_graded_by_its_moves(lines, moves, outcome, words):
    page = Page(sb.loads(lesson(*lines).dumps()))
    page.play(*moves)
    assert page.outcome == outcome
    assert words in (page.view["attempt"]["verdict"] or {"html": ""})["html"]


def test_the_solver_goes_by_way_of_a_right_move():
    page = Page(lesson("goal: end turn", "right: hand 12 to discard B"))
    page.follow_the_hints()
    assert page.outcome == "solved"


@pytest.mark.parametrize(
    ("lines", "words"),
    [
        (("goal: end turn", "right: hand 9 to discard A"), "No way to it agrees"),
        (("goal: end turn", "right: hand 7 to discard A", "wrong: hand 7 to discard A"), "already called"),
        (("goal: end turn", "right: the seven | Yes"), "line 9"),
        (("goal: end turn", "right:"), "Nothing follows"),
    ],
)
def test_a_bad_line_is_named(lines, words):
    with pytest.raises(sb.NotationError, match=f"(?i){words}"):
        lesson(*lines)


def test_graded_moves_belong_to_format_2():
    assert lesson(*DISCARD, settings=block("skipbo", "format: 2")).dumps() == lesson(*DISCARD).dumps()
    with pytest.raises(sb.NotationError, match="format: 2"):
        lesson(*DISCARD, settings=block("skipbo", "format: 1"))
