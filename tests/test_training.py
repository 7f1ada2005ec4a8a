"""One seat against a bot for trainers, and a policy as a bot."""

import warnings

import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env

import skipbo_widget as sb

RULES = sb.Rules(stock_size=3)


def first_legal(observation, mask):
    return np.flatnonzero(mask)[0]


def test_it_passes_gymnasiums_own_checker_with_no_warning():
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        check_env(env := sb.gymnasium_env())
    assert env.action_space.n == 145


@pytest.mark.parametrize("seed", range(4))
def test_both_environments_and_a_policys_bot_play_the_same_round(seed):
    one = sb.gymnasium_env(sb.bots.planner, RULES, stock_reward=0.25)
    both = sb.pettingzoo_env(rules=RULES)
    observation, info = one.reset(seed=seed)
    both.reset(seed=seed)
    total = 0
    is_over = False
    while not is_over:
        seen = both.observe("player_0")
        assert (observation == seen["observation"]).all() and (one.action_masks() == seen["action_mask"]).all()
        assert list(info) == ["action_mask"] and (info["action_mask"] == seen["action_mask"]).all()
        action = first_legal(observation, one.action_masks())
        observation, reward, is_over, _, info = one.step(action)
        total += reward
        both.step(action)
        while both.view().turn == 1 and not both.view().result:
            both.step(both.action_of(sb.bots.planner(both.view())))
    game = sb.play([sb.bots.from_policy(first_legal), sb.bots.planner], seed, RULES)
    assert [step["move"] for step in game.steps()] == [step["move"] for step in one.game().steps()]
    assert total == (1 if game.winners == (0,) else -1) + 0.25 * (3 - one.view().me.stock_size)


def test_an_illegal_action_loses_and_says_why():
    env = sb.gymnasium_env()
    env.reset(seed=1)
    _, reward, is_over, _, info = env.step(124)
    assert (reward, is_over) == (-1, True) and "pass" in info["illegal"]
    with pytest.raises(ResetNeeded):
        env.step(124)


def test_every_action_of_the_space_is_a_move_or_a_forfeit():
    env = sb.gymnasium_env()
    for action in np.arange(env.action_space.n):
        env.reset(seed=1)
        is_legal = env.action_masks()[action]
        assert ("illegal" not in env.step(action)[-1]) == is_legal


def test_a_seed_fixes_the_later_deals_too():
    def deals():
        env = sb.gymnasium_env()
        return [env.reset(seed=seed)[0].tolist() for seed in (5, None, None)]

    assert deals() == deals() and deals()[1] != deals()[2]


def test_an_opponent_that_fails_is_no_win():
    env = sb.gymnasium_env(lambda view: None)
    env.reset(seed=1)
    with pytest.raises(sb.BotError, match="Opponent returned “None”"):
        env.step(np.flatnonzero(env.action_masks())[-1])


@pytest.mark.parametrize("action", [(3, None), 2.0, 999, np.array([1, 2]), True])
def test_a_policy_that_gives_no_action_is_told(action):
    with pytest.raises(sb.BotError, match="a whole number from 0 to 124"):
        sb.play([sb.bots.from_policy(lambda observation, mask: action), sb.bots.greedy])


def test_a_policy_sits_at_a_table_with_partners():
    bot = sb.bots.from_policy(lambda observation, mask: np.array([mask.argmax()]))
    assert sb.play([bot] * 4, 1, sb.Rules(teams=True, stock_size=3)).winners


@pytest.mark.slow
def test_a_policy_plays_in_a_tournament():
    bots = {"mine": sb.bots.from_policy(first_legal), "greedy": sb.bots.greedy}
    assert [row["forfeits"] for row in sb.tournament(bots, 2, rules=RULES, progress=False).standings()] == [0, 0]
