"""The exact look-ahead, and all who rely on it."""

import random
from functools import cache

import pytest

import skipbo_widget as sb
from skipbo_widget.engine.cards import replaced, without
from skipbo_widget.engine.reach import FaceUp, TooHardError, way_to_stock
from skipbo_widget.lessons.checking import warnings

from .helpers import FOUR, Page, W, after, block, position


@cache
def fewest_cards(builds, stocks, piles, hand, wanted):
    """By trying every card on every pile."""
    if not wanted:
        return 0
    counts = []
    for build, height in enumerate(builds):
        raised = tuple(sorted(replaced(builds, build, (height + 1) % 12)))
        for card in (height + 1, W):
            if (card,) in stocks:
                counts.append(fewest_cards(raised, without(stocks, (card,)), piles, hand, wanted - 1))
            if card in hand:
                counts.append(fewest_cards(raised, stocks, piles, without(hand, card), wanted))
            for index, pile in enumerate(piles):
                if pile[:1] == (card,):
                    counts.append(fewest_cards(raised, stocks, replaced(piles, index, pile[1:]), hand, wanted))
    return 1 + min(counts, default=99)


def test_the_search_finds_the_shortest_way_whenever_there_is_one():
    stream, found = random.Random(1), 0

    def cards(count):
        return tuple(stream.choice([*range(1, 13), W]) for _ in range(count))

    for number in range(600):
        stocks = tuple(cards(1) for _ in range(1 + number % 2))
        table = tuple(stream.randrange(12) for _ in range(4)), stocks, tuple(cards(stream.randrange(4)) for _ in "ABCD")
        hand, wanted = cards(stream.randrange(6)), stream.randint(1, len(stocks))
        run, fewest = way_to_stock(FaceUp(*table, hand), wanted), fewest_cards(*table, hand, wanted)
        assert (len(run) if run else None) == (fewest if fewest < 99 else None)
        found += bool(run)
    assert 150 < found < 450


def test_the_search_gives_up_rather_than_go_on_for_long():
    piles = tuple((W, W, 5, *[W] * 2) if index < 4 else (W, 5) for index in range(8))
    with pytest.raises(TooHardError):
        way_to_stock(
            FaceUp((0, 6, 7, 8), ((5,), (5,)), tuple((*pile, n) for n, pile in enumerate(piles, 1)), (W,) * 5), 2
        )


WINS = [
    ["build: 1", "You stock: 7", "You hand: 3 4 6 W W"],
    ["build: 3", "You stock: 5", "You hand: 4"],
    ["build: 3", "You stock: 7", "You hand: 4", "You discards: 5 6"],
    ["build: 1 | 3", "You stock: 12", "You hand: 6 6 7 W W", "You discards: 6 6 12 12 | W 1 5 5 | 7 10 4 | W 5 5"],
    [FOUR, "rules: teams", "build: 4", "Ana stock: 8", "Ana hand: 4 7 10 W W", "Cara stock: 9"],
]


@pytest.mark.parametrize("lines", WINS)
def test_a_certain_win_is_seen_through_refills_and_both_stocks(lines):
    state = position(*lines)
    hint = sb.coach.hint(state.view())
    assert "wins the round" in hint.text and sb.coach.winning_chance(state.view()) == 1
    assert 0 in after(state, *hint.plan).result.winners
    assert "you can win" in sb.coach.advise(state.view(), state.legal_moves()[-1]).text
    for bot in (sb.bots.planner, sb.bots.expert):
        played = state
        while not played.result and played.turn == 0:
            played = played.play(bot(played.view()))
        assert played.result and 0 in played.result.winners


def test_a_refill_that_recycles_the_discards_is_no_certain_win():
    cards = FaceUp((3, 0, 0, 0), ((7,),), ((5, 6),), (4,))
    assert way_to_stock(cards) and not way_to_stock(cards._replace(buried_at_risk=True))


@pytest.mark.parametrize(
    ("lines", "move"),
    [
        (["build: 4 | 1", "You stock: 3 +9", "You hand: 2 5 9 10 12", "Ben stock: 6"], "hand 5 to build A"),
        (["build: 2 | 10", "You stock: W +9", "You hand: 7 8 8 9 9", "Ben stock: 4"], "stock to build A"),
        (
            ["players: You, Ben, Cara", "build: 4", "You stock: 12 +9", "You hand: 5 9", "Cara stock: 6"],
            "hand 5 to build A",
        ),
    ],
)
def test_opening_a_last_card_gets_a_warning(lines, move):
    assert "win with the stock" in sb.coach.advise(position(*lines).view(), move).text


def test_a_hint_names_its_risk():
    view = position("build: 4", "You stock: 5 +5", "You hand: 2 9 10 12 12", "Ben stock: 6").view()
    assert "stop Ben, who can win with the stock 6" in sb.coach.hint(view).text
    assert sb.coach.winning_chance(view) < 0.07


def test_a_certain_loss_has_no_chance():
    view = position("build: 5", "You stock: 12 +5", "You hand: 2 9", "Ben stock: 6").view()
    assert sb.coach.winning_chance(view) == 0
    assert "no way to stop" in sb.coach.hint(view).text


def test_the_odds_know_what_is_covered_and_what_can_move():
    def odds(stock, discards):
        lines = "build: 2", f"You stock: {stock} +9", "You hand: 8 9 10 11 12", f"You discards: {discards}"
        return sb.coach.odds(position(*lines).view())

    assert "you lack a 3." in odds(5, "4 W").working[0]
    assert odds(4, "1 3").chance == 1


def test_shutting_out_counts_the_partners_piles_and_an_old_exercise_still_loads():
    lines = FOUR, "rules: teams", "build: 2", "Ana hand: 9 9", "Ben stock: 4 +3", "Dev stock: 12 +3", "Dev discards: 3"
    game = sb.loads(block("position", *lines) + block("exercise", "goal: shut out Ben"))
    assert "partners share piles" in next(warnings(game))[1]
    page = Page(game)
    page.play("hand 9 to discard A")
    assert page.outcome == "lost" and "the 3 from the discard piles" in page.view["attempt"]["verdict"]["html"]
