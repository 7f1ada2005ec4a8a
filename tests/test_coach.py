"""Hints and the tutor."""

import pytest
from hypothesis import given

import skipbo_widget as sb
from skipbo_widget.coach.commentary import reason_for
from skipbo_widget.engine.state import position_of
from skipbo_widget.lessons.goals import open_run

from .helpers import FOUR, Page, after, position, states, with_other_hidden_cards

BRIDGE = ("build: 2", "You stock: 5 12 +9", "You hand: 3 4 9 12 W", "Ben stock: 11 +10")


def changed(lines, *others):
    """The position's lines, with those of the same label replaced."""
    return position(*{line.split(":")[0]: line for line in (*lines, *others)}.values())


def test_a_hint_gives_away_more_at_each_stage():
    hint = sb.coach.hint(position(*BRIDGE).view())
    assert hint.nudge == "There is a way to your stock 5 this turn. Can you see it?"
    assert hint.card == "Start with the 3 in your hand."
    assert hint.text == "Play 3 and 4 on pile A: that frees your stock 5 and keeps your wild."
    assert [str(move) for move in hint.plan] == ["hand 3 to build A", "hand 4 to build A", "stock to build A"]


@pytest.mark.parametrize(
    ("lines", "words"),
    [
        (["You hand: 3 9 12 12 W"], "Play your 3 and a wild (as 4) on pile A: that frees your stock 5."),
        (["You stock: 5"], "that frees your stock 5, which wins the round."),
        (["You stock: 11 +9", "You hand: 3 4"], "empties your hand for five new cards"),
        (
            ["You hand: 3 8 8 9 12", "You stock: 11 +9", "Ben stock: 4 +3"],
            "Do not play the 3: that lets Ben play the stock 4 on pile A.",
        ),
        (["You hand: 3 8 8 9 12", "You stock: 11 +9", "Ben stock: 3 +3"], "blocks Ben's stock 3"),
        (["You hand: 9 9", "You discards: 9 | W | W | W", "build: 5 | 5 | 5 | 5"], "On another 9, it hides nothing"),
    ],
)
def test_a_hint_says_why(lines, words):
    assert words in sb.coach.hint(changed(BRIDGE, *lines).view()).text


def test_a_hint_names_a_partners_cards():
    lines = ["Ana stock: 11 +5", "Ana hand: 9 9", "Cara stock: 4 +5", "Cara discards: 3"]
    hint = sb.coach.hint(position(FOUR, "rules: teams", "build: 2", *lines).view())
    assert hint.text == "Play the 3 from Cara's discard A on pile A: that frees Cara's stock 4."


@given(states())
def test_a_hints_plan_is_legal_and_its_claims_are_true(state):
    if state.result:
        return
    hint, seat = sb.coach.hint(state.view()), state.turn
    assert hint == sb.coach.hint(with_other_hidden_cards(state, seat).view())
    before, end = state.view(), after(state, *hint.plan)
    builds = [move for move in state.legal_moves() if "to build" in str(move)]
    assert ("wins the round" in hint.text) == bool(end.result and end.result.winners)
    assert not ("No card fits" in hint.nudge and builds)
    if "frees" in hint.text:
        assert any("stock to" in str(move) for move in (hint.plan[-1], *end.legal_moves()))
    if "five new cards" in hint.text:
        assert (end.turn, len(end.view().hand)) == (seat, 5)
    if "blocks" in hint.text and len(before.seats) == 2:
        assert open_run(position_of(state), 1 - seat) and not open_run(position_of(end), 1 - seat)


@given(states())
def test_advice_and_reasons_use_no_hidden_card(state):
    other = with_other_hidden_cards(state, state.turn)
    for move in state.legal_moves()[::4]:
        assert sb.coach.advise(state.view(), move) == sb.coach.advise(other.view(), move)
    if not state.result:
        assert sb.coach.advise(state.view(), sb.coach.hint(state.view()).move) is None
        # A watcher does not see the mover's hand either.
        watcher = (state.turn + 1) % len(state.players)
        other = with_other_hidden_cards(state, watcher)
        for move in set(state.legal_moves()) & set(other.legal_moves()):
            assert reason_for(state.view(), move, watcher, None) == reason_for(other.view(), move, watcher, None)


FAR = ["You stock: 11 +9", "You hand: 3 7 8 8 12"]
NEEDED = ["You hand: 8 9 9 12 12", "You discards: 4 | 12 | 10 | -"]
# The lesson, the position, the move, what the tutor says, and the change that makes the same move fine.
MISTAKES = [
    (
        "bridges",
        ["build: 4"],
        "hand 12 to discard A",
        "your stock 5 fits on pile A",
        ["You hand: 9 12", "build: 3"],
    ),
    (
        "bridges",
        ["You hand: 3 4 9 12"],
        "hand 12 to discard A",
        "a way to play your stock 5",
        ["You hand: 4 9 12"],
    ),
    ("bridges", ["build: 4", "You hand: 5 9"], "hand 5 to build A", "That place on pile A fits", ["build: 4 | 4"]),
    ("saving-wilds", [], "hand W to build A", "You have a 3 for pile A", ["You hand: 4 8 9 12 W"]),
    ("saving-wilds", ["You hand: 8 9 9 12 W"], "hand W to build A", "gets you neither to", ["You stock: 4 +9"]),
    ("blocking", [*FAR, "Ben stock: 4 +5"], "hand 3 to build A", "lets Ben play the stock 4", ["Ben stock: 12 +5"]),
    (
        "blocking",
        [*FAR, "Ben stock: 5 +5", "Ben discards: 4"],
        "hand 3 to build A",
        "after the 4 from the discard piles",
        ["Ben stock: 9 +5"],
    ),
    ("blocking", [*FAR, "Ben stock: 3 +5"], "hand 12 to discard A", "You can still stop that", ["You hand: 7 8 12"]),
    ("empty-hand", [*FAR, "You hand: 3 4"], "hand 4 to discard A", "your whole hand", ["You hand: 4 9"]),
    (
        "tidy-discards",
        NEEDED,
        "hand 9 to discard A",
        "your only free 4, which you need",
        ["You discards: 10 | 12 | 4 | -"],
    ),
    (
        "saving-wilds",
        [*NEEDED, "You discards: W | 12"],
        "hand 9 to discard A",
        "covers your wild",
        ["You discards: 9 | W"],
    ),
]


@pytest.mark.parametrize(("lesson", "lines", "move", "words", "twin"), MISTAKES)
def test_the_tutor_warns_of_a_mistake_and_not_of_its_near_twin(lesson, lines, move, words, twin):
    advice = sb.coach.advise(changed(BRIDGE, *lines).view(), move)
    assert (advice.lesson, words in advice.text) == (lesson, True), advice.text
    assert sb.coach.advise(changed(BRIDGE, *lines, *twin).view(), move) is None


def test_advice_on_an_illegal_move_is_the_rules_explanation():
    with pytest.raises(sb.IllegalMoveError, match="needs a 3"):
        sb.coach.advise(position(*BRIDGE).view(), "hand 9 to build A")


def test_the_table_gives_a_hint_in_stages_and_keeps_the_plan_while_it_is_followed():
    page = Page(position(*BRIDGE))
    stages = [page.send("hint")["view"]["coach"]["hint"] for _ in range(3)]
    assert [(stage["card"], len(stage["arrows"])) for stage in stages] == [(None, 0), ("hand 3", 0), (None, 3)]
    assert page.play("hand 3 to build A")["view"]["coach"]["hint"]["arrows"] == [
        {"source": "hand 4", "target": "build A"},
        {"source": "stock", "target": "build A"},
    ]
    assert page.play("hand W to build A")["view"]["coach"]["hint"] is None


def test_the_tutor_is_off_until_asked_and_can_be_overruled():
    assert Page(position(*BRIDGE)).play("hand W to build A")["view"]["screen"]["index"] == 1
    page = Page(position(*BRIDGE), tutor=True)
    warning = page.play("hand W to build A")["view"]["coach"]["warning"]
    assert (page.table.step, warning) == (0, "You have a 3 for pile A, so you could keep that wild.")
    assert page.send("rethink")["view"]["coach"]["warning"] is None
    assert page.play("hand 9 to build A")["view"]["status"]["tone"] == "illegal"
    page.play("hand W to build A")
    page.send("play-anyway")
    assert page.table.step == 1


def test_a_bots_plan_is_told_only_when_its_hand_is_open():
    state = position(*(line.replace("You", "Ana") for line in BRIDGE), "players: Ana, Ben")
    watched = Page(state, players=[sb.bots.expert] * 2, reasons=True)
    assert "play 3 and 4 on pile A: that frees Ana's stock 5" in watched.send("bot")["view"]["coach"]["reason"]
    played = Page(state, players=[sb.bots.expert, "Ben"], reasons=True, step=0)
    assert played.send("bot")["view"]["coach"]["reason"] == "Pile A is now one card short of Ana's stock 5."
