"""Train sb3-contrib's MaskablePPO against `greedy`, and count its wins. It needs `pip install sb3-contrib`."""

import sys
import time

import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.env_util import make_vec_env
from stable_baselines3.common.vec_env import VecNormalize

import skipbo_widget as sb
from skipbo_widget.classroom.tournaments.results import wilson_interval

RULES = sb.Rules(stock_size=5)
GAMES = 1000


def trained_bot(steps):
    tables = make_vec_env(lambda: sb.gymnasium_env(rules=RULES, stock_reward=0.2), n_envs=16, seed=0)
    scaled = VecNormalize(tables, norm_reward=False)  # the numbers run from a card's 1 to a draw pile's 150
    model = MaskablePPO("MlpPolicy", scaled, n_steps=256, batch_size=512, n_epochs=4, learning_rate=1e-3, seed=0)
    model.learn(steps)

    def ppo(observation, mask):
        action, _ = model.predict(scaled.normalize_obs(observation), action_masks=mask, deterministic=True)
        return action

    return sb.bots.from_policy(ppo)


def wins_against_greedy(bot):
    """Play each deal from both seats."""
    wins = 0
    for game in range(GAMES):
        seat = game % 2
        bots = [sb.bots.greedy, bot] if seat else [bot, sb.bots.greedy]
        wins += seat in sb.play(bots, seed=game // 2, rules=RULES).winners
    return wins


def main(steps=1_000_000):
    torch.set_num_threads(1)
    start = time.perf_counter()
    bot = trained_bot(steps)
    print(f"{steps:,} steps in {time.perf_counter() - start:.0f} s")
    wins = wins_against_greedy(bot)
    print("against greedy: {:.1%} ({:.1%} – {:.1%})".format(wins / GAMES, *wilson_interval(wins, GAMES)))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
