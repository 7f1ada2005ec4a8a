"""The coach's odds, against plain enumeration."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import combinations, product
from math import comb

import pytest

import skipbo_widget as sb
from skipbo_widget.engine.cards import DECK

from .helpers import Page, W, position

UNSEEN = [3, 3, 4, 4, 4, 7, 9, 9, 12, W, W]


def table(draw_size, completed=(), reshuffled=(), stock=5, hand=(8,)):
    """A position in which only UNSEEN is hidden: the rest of the deck lies in Ben's discards."""
    start = position("build: 2", "You stock: 1", "Ben stock: 1")._position
    rest = Counter(DECK) - Counter([*UNSEEN, *completed, *hand, stock, 1, 2, 11])
    return sb.State(
        replace(
            start,
            stocks=((stock,), (11, *UNSEEN[draw_size:])),
            hands=(hand, ()),
            discards=(((),) * 4, (tuple(rest.elements()), (), (), ())),
            draw=tuple(UNSEEN[:draw_size]),
            completed=completed,
            reshuffled=reshuffled,
        )
    ).view()


def holds(cards, need, wilds):
    missing = Counter(need) - Counter(cards)
    spare = (Counter(cards) - Counter(need))[W] * wilds
    return not missing[W] and missing.total() <= spare


def share(hands, need, wilds=True):
    hands = list(hands)
    return Fraction(sum(holds(hand, need, wilds) for hand in hands), len(hands))


@pytest.mark.parametrize("need", [[3], [W], [1], [3, 4], [4, 4], [3, 4, 7], [3, W], [W, W], [1, 2, 5]])
@pytest.mark.parametrize("wilds", [True, False])
def test_odds_match_enumeration(need, wilds):
    for draws in range(6):
        odds = sb.coach.odds(table(8), need, draws, wilds=wilds)
        assert (odds.chance, odds.exact) == (share(combinations(UNSEEN, draws), need, wilds), True)


@pytest.mark.parametrize("need", [[3], [3, 4], [4, 4, 6]])
def test_odds_run_on_into_the_reshuffle(need):
    completed = (3, 4, 6, 10, 10, W)
    hands = (first + second for first, second in product(combinations(UNSEEN, 2), combinations(completed, 3)))
    assert sb.coach.odds(table(2, completed), need, 5).chance == share(hands, need)


def test_only_what_is_left_can_be_drawn():
    odds = sb.coach.odds(table(1), 3, 5)
    assert odds.chance == Fraction(4, 11)
    assert "Only one card can be drawn." in odds.working


def test_after_a_reshuffle_only_its_cards_can_come():
    odds = sb.coach.odds(table(3, reshuffled=(3, 3, 4, 9, 10)), 4, 1)
    assert (odds.chance, odds.exact) == (Fraction(1, 4), False)
    assert sb.coach.odds(table(3, reshuffled=(3, 3, 4, 10)), 4, 1).exact


def test_by_default_the_need_is_what_the_stock_lacks_and_the_draw_is_the_next_turns():
    assert sb.coach.odds(table(8, hand=(8, 8, 8))).chance == share(combinations(UNSEEN, 3), [3, 4])
    with_a_wild = sb.coach.odds(table(8, hand=(8, 8, 8, 8, W)))
    assert with_a_wild.chance == Fraction(7, 11)
    two_lacking = sb.coach.odds(table(8, hand=(8, 8, 8, 8, 8)))
    assert two_lacking.text.endswith("a step closer, with a 3 or a 4 (or a wild) in one card, is 63.6%.")
    assert sb.coach.odds(table(8, hand=(3, 4))).chance == 1


def test_the_working_is_shown():
    assert str(sb.coach.odds(table(8), 7, 2)).split("\n") == [
        "The chance of drawing a 7 (or a wild) in two cards is 49.1%.",
        "You cannot see 11 cards, and each is as likely to be drawn as any other. Of those, 3 help (7s: 1, wilds: 2).",
        "The chance that every card misses is 8/11 × 7/10 = 28/55.",
        "So the chance of at least one hit is 1 − 28/55 = 27/55.",
    ]


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"need": 14}, "not a card"),
        ({"need": []}, "1 to 12 cards"),
        ({"draws": -1}, "draws"),
        ({"draws": 1.5}, "draws"),
    ],
)
def test_bad_arguments_are_named(options, words):
    with pytest.raises(ValueError, match=words):
        sb.coach.odds(table(8), **options)


def test_any_of_counts_one_hit_among_several_cards():
    view = sb.State.deal(seed=1).view()
    unseen, useful = view.unseen.total(), sum(view.unseen[card] for card in (6, 9, sb.WILD))
    odds = sb.coach.odds(view, any_of=[6, 9, 6], draws=2)
    assert odds.chance == 1 - Fraction(comb(unseen - useful, 2), comb(unseen, 2))
    assert "a 6 or a 9 (or a wild)" in odds.text
    assert sb.coach.odds(view, any_of=7, wilds=False) == sb.coach.odds(view, need=7, wilds=False)
    with pytest.raises(ValueError, match="not both"):
        sb.coach.odds(view, need=6, any_of=[9])
    with pytest.raises(ValueError, match="any_of must name"):
        sb.coach.odds(view, any_of=[])


def test_the_headline_says_what_it_counts():
    lines = "build: 2", "You hand: 9 9 9 9 9", "Ben stock: 11 +5"
    assert "if the piles stay as they are" in sb.coach.odds(position(*lines, "You stock: 4 +5").view()).text
    assert sb.coach.odds(position(*lines, "You stock: 7 +5").view()).text.startswith("One draw cannot get you to")


def test_a_partner_whose_stock_is_gone_gets_the_odds_for_the_other_stock():
    lines = "players: You, Ben, Cara, Dev", "rules: teams", "You stock: -", "You hand: 9", "Cara stock: 2 +3"
    assert "Cara's stock 2" in Page(position(*lines)).rest("coach")["details"]["odds"][0]
