"""Fit the expert's weights by self-play.

    uv run --group fitting python fitting/expert.py duel     # two sides
    uv run --group fitting python fitting/expert.py crowd    # three or more; starts from the duel weights

The network learns, by TD(lambda), how much lead in stock cards a player still gains after a plan. The planner
plays a duel's first generation: a network that knows nothing hoards cards and never sees good play.
All seeds are fixed, and the deals are far from those that any figure is measured on.
"""

import json
import random
import sys
from pathlib import Path
from typing import NamedTuple

import numpy as np
from joblib import Parallel, delayed
from scipy import sparse

import skipbo_widget as sb
from skipbo_widget.bots._expert import Analysis
from skipbo_widget.bots._features import FACT_COUNT, STOPS
from skipbo_widget.bots._network import SCALE, Network
from skipbo_widget.bots._planner import best_plan
from skipbo_widget.bots._turn import rivals_of

WEIGHTS = Path(sb.__file__).parent / "bots" / "weights"
GENERATIONS = {"duel": [1500, 1000, 1500, 2000, 2500, 3000, 3500], "crowd": [600, 900, 1200, 1500]}
TABLES = {"duel": [2], "crowd": [4, 3, 4, 4, 3, 6]}
FIRST_SEED, GAMES_A_BATCH, GENERATIONS_KEPT = 10**9, 50, 5

HIDDEN = 16
LAMBDA, DISCOUNT_A_TURN = 0.6, 0.98
WIN_BONUS, BLOCK_PENALTY = 2.0, 2.0
VALUE_NOISE, RANDOM_PLANS = 0.03, 0.03
PASSES, STEPS_A_PASS, BATCH, DECAY = 6, 400, 2048, 200


class Samples(NamedTuple):
    """One row for each plan played. A player's plans follow each other, in the order of the game."""

    facts: sparse.csr_matrix
    stop: np.ndarray
    gain: np.ndarray  # the lead gained until the end of the player's next plan
    discount: np.ndarray  # 0 at the end of a game
    usable: np.ndarray  # not if the next plan was a random one


def lead(view, seat):
    rivals = [view.seats[rival].stock_size for rival in rivals_of(view, seat)]
    return sum(rivals) / len(rivals) - view.seats[seat].stock_size


def play_game(players, seed, network, by_planner):
    """For each seat, a list of (facts, stop, lead afterwards, chosen at random), and its final lead with the bonus."""
    rng, state = random.Random(seed), sb.State.deal(players, seed=seed)
    trails = [[] for _ in range(players)]
    while state.result is None:
        seat, analysis = state.turn, Analysis(state.view(), network)
        at_random = rng.random() < RANDOM_PLANS
        if at_random:
            plan = rng.choice(analysis.ranked()[:12]).plan
        elif by_planner:
            plan = best_plan(analysis.turn)
        else:
            plan = max(analysis.ranked()[:8], key=lambda rated: rated.value + rng.gauss(0, VALUE_NOISE)).plan
        for move in plan.moves:
            state = state.play(move)
        if plan.stop != "win":
            after = lead(analysis.turn.view, seat) + (plan.stop == "stock")
            trails[seat].append((analysis.observer.facts(plan), STOPS.index(plan.stop), after, at_random))
    winners = state.result.winners
    bonuses = [WIN_BONUS if seat in winners else -WIN_BONUS / (players - 1) for seat in range(players)]
    return [
        (trail, lead(state.view(), seat) + (bonuses[seat] if winners else -BLOCK_PENALTY))
        for seat, trail in enumerate(trails)
    ]


def play_batch(name, seeds, weights, by_planner):
    network, rows = Network(**weights), []
    for seed in seeds:
        for trail, final in play_game(TABLES[name][seed % len(TABLES[name])], seed, network, by_planner):
            for now, following in zip(trail, [*trail[1:], None], strict=False):
                facts, stop, ahead, _ = now
                if following:
                    discount = DISCOUNT_A_TURN if STOPS[stop] == "end" else 1
                    rows.append((facts, stop, following[2] - ahead, discount, not following[3]))
                else:
                    rows.append((facts, stop, final - ahead, 0, True))
    facts, *columns = zip(*rows, strict=True)
    indices, starts = np.concatenate(facts), np.cumsum([0, *map(len, facts)])
    matrix = sparse.csr_matrix((np.ones(len(indices), np.float32), indices, starts), (len(facts), FACT_COUNT))
    matrix.sum_duplicates()
    return Samples(matrix, *map(np.array, columns))


def joined(parts):
    facts, *columns = zip(*parts, strict=True)
    return Samples(sparse.vstack(facts, format="csr"), *map(np.concatenate, columns))


class Model:
    """The network in floating point. What the stops share has weights of its own, which export adds to each."""

    DIRECT = 1 + len(STOPS)

    def __init__(self, rng, start=None):
        self.rows = np.zeros((FACT_COUNT, self.DIRECT + HIDDEN), np.float32)
        self.outputs = np.tile(rng.normal(0, 0.1, HIDDEN), (len(STOPS), 1)).astype(np.float32)
        self.rows[:, self.DIRECT :] = rng.normal(0, 0.03, (FACT_COUNT, HIDDEN))
        if start:
            self.rows[:, 1:] = np.array(start["rows"]) / SCALE
            self.rows[:, 0] = self.rows[:, 1 : self.DIRECT].mean(axis=1)
            self.rows[:, 1 : self.DIRECT] -= self.rows[:, :1]
            self.outputs[:] = np.array(start["outputs"]) / SCALE

    def exported(self):
        rows = self.rows[:, 1:].copy()
        rows[:, : len(STOPS)] += self.rows[:, :1]
        named = {"rows": rows, "outputs": self.outputs}
        return {name: np.rint(values * SCALE).astype(int).tolist() for name, values in named.items()}

    def forward(self, facts, stop):
        sums = facts @ self.rows
        hidden = np.maximum(sums[:, self.DIRECT :], 0)
        return sums[:, 0] + sums[np.arange(len(stop)), 1 + stop] + (hidden * self.outputs[stop]).sum(axis=1), hidden

    def gradients(self, facts, stop, targets):
        values, hidden = self.forward(facts, stop)
        error = ((values - targets) / len(stop)).astype(np.float32)[:, None]
        by_stop = np.eye(len(STOPS), dtype=np.float32)[stop] * error
        at_sums = np.hstack([error, by_stop, error * self.outputs[stop] * (hidden > 0)])
        return facts.T @ at_sums, by_stop.T @ hidden


def lambda_returns(samples, values):
    targets, following = np.empty(len(values), np.float32), 0.0
    columns = zip(*(column[::-1].tolist() for column in (*samples[2:], values)), strict=True)
    for index, (gain, discount, usable, value) in enumerate(columns, 1):
        targets[-index] = target = gain + discount * following if usable else value
        following = LAMBDA * target + (1 - LAMBDA) * value
    return targets


def fit(model, samples, rng):
    """Adam, with the targets worked out afresh for each pass and a rate that falls to zero."""
    parameters, usable = (model.rows, model.outputs), np.flatnonzero(samples.usable)
    means, squares = ([np.zeros_like(values) for values in parameters] for _ in range(2))
    steps = PASSES * STEPS_A_PASS
    for step in range(steps):
        if step % STEPS_A_PASS == 0:
            targets = lambda_returns(samples, model.forward(samples.facts, samples.stop)[0])
        batch = rng.choice(usable, BATCH)
        gradients = model.gradients(samples.facts[batch], samples.stop[batch], targets[batch])
        rate = 0.003 * min(1, (step + 1) / 100) * (1 - step / steps)
        for values, gradient, mean, square in zip(parameters, gradients, means, squares, strict=True):
            gradient += DECAY / len(usable) * values
            mean += 0.1 * (gradient - mean)
            square += 0.01 * (gradient**2 - square)
            values -= rate * mean / (np.sqrt(square) + 1e-6)


def main(name):
    rng = np.random.default_rng(0)
    model = Model(rng, None if name == "duel" else json.loads((WEIGHTS / "duel.json").read_text()))
    kept, seed = [], FIRST_SEED
    for generation, games in enumerate(GENERATIONS[name]):
        weights, by_planner = model.exported(), name == "duel" and generation == 0
        batches = [range(first, first + GAMES_A_BATCH) for first in range(seed, seed + games, GAMES_A_BATCH)]
        played = Parallel(n_jobs=-1)(delayed(play_batch)(name, seeds, weights, by_planner) for seeds in batches)
        kept, seed = [*kept, joined(played)][-GENERATIONS_KEPT:], seed + games
        fit(model, joined(kept), rng)
        (WEIGHTS / f"{name}.json").write_text(json.dumps(model.exported(), separators=(",", ":")) + "\n")
        print(f"generation {generation + 1}: {games} games, {len(kept[-1].stop) / games:.0f} plans a game", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
