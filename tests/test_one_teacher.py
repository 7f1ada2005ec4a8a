"""The coach says what the lessons say."""

import pytest

import skipbo_widget as sb
from benchmarks.course_bot import bot as course_bot

from .helpers import position


def view_of(text):
    return position(*text.split(" / ")).view()


def test_two_wilds_are_a_fair_price_for_a_stock_card():
    view = view_of(
        "build: 3 | 3 | 1 / You stock: 10 +9 / You hand: 2 5 10 W W / You discards: 11 11 | 8 | 9 | 6 6 / "
        "Ben stock: 6 +9 / Ben discards: 7 12 | 11 | 9 | 8 8"
    )
    assert sb.coach.advise(view, "hand W to build A") is None and "your stock 10" in sb.coach.hint(view).text


def test_the_annotated_game_and_the_tutor_spend_wilds_alike():
    steps = sb.lesson("short-game").steps()
    opening = next(step["state"] for step in steps if "short-game.opening" in step["note"])
    assert "empties your hand" in sb.coach.hint(opening.view()).text
    assert sb.coach.advise(opening.view(), "hand W to build A") is None


def test_no_wild_is_spent_to_draw_one_more_card():
    view = view_of(
        "rules: teams / players: You, Ben, Cara, Dev / build: - | 3 | 3 / You stock: 8 +7 / You hand: 8 9 W W W / "
        "You discards: 2 3 | 10 / Ben stock: 9 +9 / Ben discards: 11 11 | 8 9 9 / Cara stock: 10 +9 / "
        "Cara discards: 10 | 9 | 2 2 / Dev stock: 3 +5 / Dev discards: 11 12 | 3 | 5 12"
    )
    plan = sb.coach.analyse(view)[0].plan
    assert all(move.source.card != sb.WILD for move in plan) or plan[-1].target.kind == "build"


def test_the_second_opponent_counts():
    cards = (
        "players: You, Ben, Cara / build: 6 | 11 | 3 | 2 / You stock: 11 +4 / You hand: 5 7 / "
        "You discards: 8 2 | 10 | - | 12 / Ben stock: 6 / Ben discards: 9 9 | 5 / Cara stock: 8 +8 / "
        "Cara discards: 6 | 9 | 3"
    )
    plan = list(map(str, sb.coach.analyse(view_of(cards))[0].plan))
    assert plan[:2] == ["hand 7 to build A", "discard A to build A"]  # past Cara's 8
    opened = view_of(cards.replace("build: 6", "build: 7").replace("hand: 5 7", "hand: 5"))
    assert "Cara can play the stock 8" in sb.coach.advise(opened, "hand 5 to discard C").text


@pytest.mark.parametrize(
    ("cards", "opening"),
    [
        ("build: 4 / You stock: 12 +8 / You hand: 2 2 5 10 / Ben stock: 6 +3", "Do not play the 5: that lets Ben"),
        ("build: 1 / You stock: 3 +8 / You hand: 2 1 12 / Ben stock: 4", "Let your stock 3 wait"),
    ],
)
def test_a_hint_begins_with_what_is_surprising(cards, opening):
    assert sb.coach.hint(view_of(cards)).text.startswith(opening)


def test_the_tutor_lets_pass_what_the_lessons_say_to_build():
    built = 0
    for seed in range(3):
        state = sb.State.deal(seed=seed, rules=sb.Rules(stock_size=6))
        while not state.result:
            move = course_bot(state.view())
            if move.target and move.target.kind == "build" and move.source.kind == "hand":
                assert sb.coach.advise(state.view(), move) is None
                built += 1
            state = state.play(move)
    assert built > 50
