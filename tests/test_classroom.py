"""Checks of students' functions, and the PettingZoo environment."""

import copy

import pytest
from hypothesis import given
from pettingzoo.test import api_test, seed_test

import skipbo_widget as sb
from skipbo_widget.classroom.actions import actions
from skipbo_widget.classroom.environment import observation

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
        assert observation(state.view(seat)) == observation(with_other_hidden_cards(state, seat).view(seat))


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
