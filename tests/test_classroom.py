"""Checks of students' functions, and the PettingZoo environment."""

import copy
import sys

import numpy as np
import pytest
from hypothesis import given
from pettingzoo.test import api_test, seed_test

import skipbo_widget as sb
from skipbo_widget.bots.actions import actions
from skipbo_widget.bots.policies import observation_of

from .helpers import W, states, with_other_hidden_cards

RIGHT = {
    "can_play": lambda card, height: card in (height + 1, W),
    "height_after": lambda card, height: (height + 1) % 12,
    "cards_to_draw": lambda hand_size: 5 - hand_size,
    "round_points": lambda stock_sizes: 25 + 5 * sum(stock_sizes),
    "can_play_any": lambda hand, heights: any(card == W or card - 1 in heights for card in hand),
}


@pytest.mark.parametrize("rule", RIGHT)
def test_a_right_function_passes(rule):
    assert sb.check_rule(RIGHT[rule], rule)


@pytest.mark.parametrize(
    ("rule", "function", "arguments", "words"),
    [
        ("can_play", lambda card, height: card > height, (2, 0), "can_play(2, 0) should give False, but it gave True."),
        ("can_play", lambda card, height: card == height + 1, (W, 0), "can_play(sb.WILD, 0) should give True"),
        ("can_play", lambda card, height: None, (1, 0), "Is a “return” missing?"),
        ("can_play", lambda card: True, (1, 0), "it raised TypeError"),
        ("height_after", lambda card, height: height + 1, (12, 11), "should give 0"),
        ("cards_to_draw", lambda hand_size: 5, (1,), "should give 4"),
        (
            "round_points",
            lambda sizes: 25 + 5 * sizes.pop(),
            ([1, 1],),
            "should give 35, but it gave 30. The winner scores 25, plus 5",
        ),
        ("can_play_any", lambda hand, heights: heights[0] + 1 in hand, ([1], [3, 0, 0, 0]), "should give True"),
    ],
)
def test_a_wrong_function_gets_its_simplest_counterexample(rule, function, arguments, words):
    check = sb.check_rule(function, rule)
    assert (bool(check), check.arguments) == (False, arguments)
    assert words in check.text
    assert (check.state.explain(check.move).text in check.text) == (rule != "round_points" and "raised" not in words)
    assert "<img" in check._repr_html_()


def test_the_functions_name_chooses_the_rule():
    def canplay(card, height):
        return True

    with pytest.raises(ValueError, match="Did you mean “can_play”"):
        sb.check_rule(canplay)


@pytest.mark.filterwarnings("ignore:Observation")
@pytest.mark.parametrize("options", [{}, {"players": 4, "rules": sb.Rules(teams=True, stock_size=2)}, {"max_moves": 9}])
def test_pettingzoos_own_tests_pass(options):
    api_test(sb.pettingzoo_env(**options), num_cycles=300)
    seed_test(lambda: sb.pettingzoo_env(**options), num_cycles=100)


def test_a_bot_plays_through_the_environment():
    env, rewards = sb.pettingzoo_env(4, rules=sb.Rules(teams=True, stock_size=3)), {}
    env.reset(seed=4)
    for agent in env.agent_iter():
        seen, rewards[agent], over, _, _ = env.last()
        assert {env.move_of(action) for action in seen["action_mask"].nonzero()[0]} == set(
            env.view(agent).legal_moves()
        )
        env.step(None if over else env.action_of(sb.bots.greedy(env.view())))
    winners = env.game().states()[-1].result.winners
    assert rewards == {f"player_{seat}": 1 if seat in winners else -1 for seat in range(4)}


def test_an_environment_can_be_copied_late_in_a_round():
    env = sb.pettingzoo_env()
    env.reset(seed=1)
    for _ in range(200):
        env.step(env.action_of(sb.bots.greedy(env.view())))
    twin = copy.deepcopy(env)
    assert twin.game().dumps() == env.game().dumps()
    twin.step(twin.action_of(sb.bots.greedy(twin.view())))
    assert len(twin.game().states()) == len(env.game().states()) + 1 == 202


def test_an_illegal_action_is_explained_and_changes_nothing():
    env = sb.pettingzoo_env()
    env.reset(seed=1)
    with pytest.raises(sb.IllegalMoveError, match="pass"):
        env.step(124)
    with pytest.raises(ValueError, match="0 to 124"):
        env.step(-1)
    assert len(env.game().states()) == 1


@given(states())
def test_an_observation_holds_no_hidden_card(state):
    for seat in range(len(state.players)):
        assert (
            observation_of(state.view(seat)) == observation_of(with_other_hidden_cards(state, seat).view(seat))
        ).all()


def test_action_numbers_never_change():
    named = {number: str(actions("Cara")[number]) for number in (0, 51, 52, 71, 72, 123, 124, 125, 144)}
    assert list(named.values()) == [
        "hand 1 to build A",
        "hand W to build D",
        "stock to build A",
        "discard D to build D",
        "hand 1 to discard A",
        "hand W to discard D",
        "pass",
        "Cara's stock to build A",
        "Cara's discard D to build D",
    ]


def test_stock_cards_are_rewarded_only_on_request():
    totals = []
    for options in ({}, {"stock_reward": 0.25}):
        env, total = sb.pettingzoo_env(rules=sb.Rules(stock_size=3), **options), 0
        env.reset(seed=np.int64(7))
        for agent in env.agent_iter():
            _, reward, is_over, *_ = env.last()
            total += reward * (agent == "player_0")
            env.step(None if is_over else np.int64(env.action_of(sb.bots.greedy(env.view()))))
        totals.append(total)
    assert totals[1] - totals[0] == 0.25 * (3 - env.view().seats[0].stock_size) > 0


def test_numpy_integers_do_as_whole_numbers():
    def made(whole):
        rules = sb.Rules(stock_size=whole(5))
        state = sb.State.deal(whole(3), seed=whole(2), rules=rules, first=whole(1))
        table = sb.Table(players=whole(2), seed=whole(2), first=whole(0), rules=rules)
        view = state.view(whole(1))
        puzzles = sb.coach.practice(whole(1), seed=whole(4))
        odds = sb.coach.odds(view, whole(7), whole(30)).chance
        return str(state), repr(rules), table.game.dumps(), view.sample(whole(1)), puzzles.dumps(), odds

    assert made(np.int64) == made(int)


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: sb.State("You hand: 1"), "State.parse"),
        (lambda: sb.Move("stock", "build A"), "Move.parse"),
        (lambda: sb.Game("week1.md"), "sb.load"),
        (lambda: sb.Table(step="3"), "whole number"),
        (lambda: sb.Table().annotate(None), "A note is text"),
    ],
)
def test_a_beginners_call_says_what_to_write(call, words):
    with pytest.raises(TypeError, match=words):
        call()


def test_asking_for_setup_needs_no_sphinx(monkeypatch):
    monkeypatch.setitem(sys.modules, "skipbo_widget.export.sphinx", None)
    assert hasattr(sb, "setup")
