import pytest
from hypothesis import given
from hypothesis import strategies as st

import skipbo_widget as sb

from .helpers import W, position

ODD_NAMES = [
    "Mary Ann", "李雷", "Zoë", "O'Neil", "Smith, Jr", 'The "Ace"', "1. FC", "- dash", "Or Levi", "Go to Bed", "a:b",
    "<img src=x onerror=alert(1)>", "```", "stock", "draw", "James", "7", "> quote", "illegal eagle", "Ben's", "my",
]  # fmt: skip


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Hand 3 -> Build a", "hand 3 to build A"),
        ("discard pile A to building pile A.", "discard A to build A"),
        ("hand SB onto build B", "hand W to build B"),
        ("hand Skip-Bo → discard\u00a0d", "hand W to discard D"),
        ("hand wild card –> build C", "hand W to build C"),
        ("Cara’s stock 5\tto build B", "Cara's stock 5 to build B"),
        ("James' discard C 4 on build D", "James's discard C 4 to build D"),
        ("You's stock to build A", "your stock to build A"),
        (" PASS ", "pass"),
    ],
)
def test_moves_as_typed(typed, meant):
    assert str(sb.Move.parse(typed)) == meant


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("hand 13 to build A", "“13” is not a card"),
        ("hand 3 to biuld A", "Did you mean “build”"),
        ("hand 3 to build E", "A, B, C and D"),
        ("hand 3 to build 1", "does not say which pile"),
        ("hand to build A", "which hand card"),
        ("stock A to build A", "only building and discard piles have letters"),
        ("hand 3 to build A 2", "names a card after"),
        ("pas", "Did you mean “pass”"),
        ("", "is not a move"),
        ("Zed's stock to build A", "No player is called “Zed”"),
        ("hand 3 " * 99, "too long"),
    ],
)
def test_moves_that_cannot_be_read(typed, message):
    with pytest.raises(sb.NotationError, match=message):
        sb.State.deal(seed=0).explain(typed)


def test_an_empty_position_is_a_deal():
    assert position("") == sb.State.deal(seed=0)
    assert position("players: A, B, C", "seed: 7", "turn: C") == sb.State.deal(list("ABC"), seed=7, first=2)


def test_piles_are_written_top_first_and_counted_with_plus():
    view = position("You stock: 5 +11", "You discards: 4 5 6 | 9 9", "completed: +12", "build: 2 | 6 | -").view()
    assert (view.seats[0].stock_top, view.seats[0].stock_size) == (5, 12)
    assert view.seats[0].discards == ((4, 5, 6), (9, 9), (), ())
    assert (view.builds, len(view.completed)) == ((2, 6, 0, 0), 12)


def test_an_omitted_hand_is_empty_but_the_player_to_move_draws_five():
    state = position("draw: 4 W 4 4 1 9")
    assert (state.view(0).hand, state.view(1).hand) == ((1, 4, 4, 4, W), ())
    assert position("You hand: -").view().hand == ()


def test_the_rest_lies_under_the_draw_cards_or_among_the_completed():
    assert position("You hand: 3", "draw: 4").view().draw_size == 101
    view = position("You hand: 3", "draw: -").view()
    assert (view.draw_size, len(view.completed)) == (0, 101)
    assert position("You hand: 3", "draw: 4 +2").view().draw_size == 3


def test_building_piles_use_wilds_where_a_number_is_used_up():
    assert position("You stock:" + " 2" * 12, "build: 3 | W 9").view().build_wilds[:2] == ((2,), (2, 10))


def test_stock_size_governs_only_omitted_stocks():
    view = position("rules: stock_size 3", "You stock: +9").view()
    assert [seat.stock_size for seat in view.seats] == [9, 3]


def test_players_may_be_left_to_the_other_lines():
    assert position("Ana hand: 3", "Bo stock: 4").players == ("Ana", "Bo")
    assert position("Ben stock: 4", "hand: 3").view(0).hand == (3,)


@pytest.mark.parametrize(
    ("lines", "line", "message"),
    [
        (["players: A, B, C, D, E, F, G"], 1, "2 to 6 players, not 7"),
        (["players: 6", "rules: stock_size 30"], 2, "22 at most"),
        (["You hand: 7 7 7 7 7", "You stock:" + " 7" * 8], 2, "13 7s, but the deck has only 12"),
        (["You stock: +100", "Ben stock: +63"], 2, "163 cards"),
        (["You stock: +150"], 1, "Only 12 cards are left to deal a stock of 30 to Ben"),
        (["You stock: +999999999999"], 1, "too many"),
        (["You hand: 1 2 3 4 5 6"], 1, "five cards at most"),
        (["seed: 1", "build: 12"], 2, "11 is the greatest"),
        (["build: 1 | 1 | 1 | 1 | 1"], 1, "only 4 building piles"),
        (["build: 6 5 | 2"], 1, "one number"),
        (["build: 6 W 3 | 2"], 1, "does not count down"),
        (["rules: building_piles 3", "build: 1 | 1 | 1 | 1"], 2, "only 3 building piles"),
        (["You discards: 4, 5, 6"], 1, "one pile or several"),
        (["You hand: 3 x"], 1, "“x” is not a card"),
        (["You hnad: 3"], 1, "Did you mean “You hand”"),
        (["sede: 3"], 1, "Did you mean “seed”"),
        (["players: Ana, Ben", "Anna hand: 3"], 2, "Did you mean “Ana”"),
        (["rules: team"], 1, "Did you mean “teams”"),
        (["rules: teams"], 1, "4 or 6 players"),
        (["rules: discard_wilds maybe"], 1, "yes or no"),
        (["seed: 1", "seed: 2"], 2, "repeats"),
        (["You hand: 3", "your hand: 4"], 2, "repeats"),
        (["You stock: -", "Ben stock: -"], 1, "first winner"),
        (["You hand 3"], 1, "no colon"),
    ],
)
def test_an_impossible_position_names_its_line(lines, line, message):
    with pytest.raises(sb.NotationError, match=message) as error:
        position(*lines)
    assert error.value.line == line


@pytest.mark.parametrize("name", ODD_NAMES)
def test_any_name_survives_notation(name):
    state = sb.State.deal([name, "Bo", "Cy", "Di"], seed=0, rules=sb.Rules(teams=True))
    assert sb.State.parse(str(state)) == state
    assert sb.Move.parse(f"{name}'s stock to build A").source.kind == "stock"
    assert state.explain(f"{name}'s stock to build A").rule == state.explain("stock to build A").rule


WORDS = ["You", "Ben", "hand", "stock", "discards", "build", "draw", "rules", "players", "turn", "to", "A", "W"]
WORDS += [":", ": ", " ", " ", "\n", "|", ",", "+", "-", "3", "12", "99", "'s", '"', "teams", "²", "ſ", "İ"]


@given(st.lists(st.sampled_from(WORDS) | st.text(max_size=2), max_size=14).map("".join))
def test_any_text_is_read_or_refused(text):
    for parse in (sb.State.parse, sb.Move.parse):
        try:
            result = parse(text)
        except sb.NotationError as error:
            assert error.reason
        else:
            assert parse(str(result)) == result


@pytest.mark.parametrize("names", [("You", "Yuo"), ("Ben", "Yuo"), ("Ana", "Anna")])
def test_a_mistyped_name_is_not_taken_for_a_second_player(names):
    lines = "{} stock: 5\n{} hand: 4".format(*names)
    with pytest.raises(sb.NotationError, match="a slip for"):
        sb.State.parse(lines)
    assert sb.State.parse(f"players: {', '.join(names)}\n{lines}").players == names
    assert sb.State.parse("Tim stock: 5\nTom hand: 4").players == ("Tim", "Tom")
