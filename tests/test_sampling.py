"""What a seat cannot see, counted and dealt anew."""

import random
from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given

import skipbo_widget as sb
from skipbo_widget.engine.cards import DECK
from skipbo_widget.engine.state import position_of

from .helpers import all_cards, play_out, states, with_other_hidden_cards


@given(states())
def test_the_unseen_cards_are_the_hidden_ones(state):
    table = position_of(state)
    hands = (hand for seat, hand in enumerate(table.hands) if seat != state.turn)
    hidden = [card for pile in (table.draw, *hands, *(stock[1:] for stock in table.stocks)) for card in pile]
    assert state.view().unseen == Counter(hidden) and len(state.view().unseen) == 13


@given(states())
def test_a_sample_looks_the_same_and_tells_nothing(state):
    for seat in (0, 1):
        view = state.view(seat)
        sample = view.sample(3)
        assert sample.view(seat) == view and all_cards(sample) == Counter(DECK)
        assert with_other_hidden_cards(state, seat).view(seat).sample(3) == sample


def test_after_a_reshuffle_the_cards_lie_only_where_they_could():
    state, checked = sb.State.deal(3, seed=2), 0
    while not state.result:
        state = state.play(sb.bots.greedy(state.view()))
        if reshuffled := Counter(state.view().reshuffled):
            table, checked = position_of(state.view().sample(checked)), checked + 1
            assert Counter(table.draw) <= reshuffled
            assert Counter(card for stock in table.stocks for card in stock) + reshuffled <= Counter(DECK)
    assert checked > 100


def test_each_unseen_card_is_as_likely_as_any_other_and_a_sample_plays_on():
    view = sb.State.deal(seed=1).view()
    wilds = sum(position_of(view.sample(seed)).draw[0] == sb.WILD for seed in range(2000))
    assert wilds / 2000 == pytest.approx(view.unseen[sb.WILD] / view.unseen.total(), abs=0.025)
    assert play_out(view.sample(0)).result and replace(view).sample(1) != view.sample(2)
    with pytest.raises(TypeError, match="seed must be a whole number"):
        view.sample("1")


def test_none_deals_anew_and_a_generator_gives_its_own_sequence():
    view, streams = sb.State.deal(seed=0).view(), [random.Random(1), random.Random(1)]
    assert view.sample(0) == view.sample(0) and view.sample() != view.sample()
    first, again = ([view.sample(stream) for _ in range(2)] for stream in streams)
    assert first == again and first[0] != first[1] and first[0].view() == view


def test_without_a_seed_the_cards_come_from_the_random_module():
    def dealt():
        state = sb.State.deal()
        return state, state.view().sample(), sb.State.deal()

    random.seed(5)
    first = dealt()
    random.seed(5)
    assert dealt() == first and len(set(first)) == 3


def test_the_product_leaves_the_random_module_alone():
    before = random.getstate()
    state = sb.State.deal(seed=1)
    sb.coach.analyse(state.view())
    sb.Table(sb.Table(seed=1).game, analyse=True)
    assert random.getstate() == before
