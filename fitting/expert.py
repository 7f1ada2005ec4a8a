"""Fit the expert's weights by self-play.

    uv run --group fitting python fitting/expert.py duel     # two sides
    uv run --group fitting python fitting/expert.py crowd    # three or more

The network learns, by TD(lambda), how much lead in stock cards a player still gains after a plan. The planner
plays the first generation: a network that knows nothing hoards cards and never sees good play.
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
from skipbo_widget.bots.analysis import Analysis, tidiness
from skipbo_widget.bots.features import FACT_COUNT, ROWS, STOPS
from skipbo_widget.bots.network import SCALE, Network
from skipbo_widget.bots.planning import best_plan
from skipbo_widget.bots.turn import rivals_of

WEIGHTS = Path(sb.__file__).parent / "bots" / "weights"
GENERATIONS = {"duel": [3000, 1500], "crowd": [2000, 600]}
TABLES = {"duel": [2], "crowd": [4, 3, 4, 4, 3, 6]}
FIRST_SEED, GAMES_A_BATCH = 10**9, 50

HIDDEN = 16
LAMBDA, DISCOUNT_A_TURN = 0.25, 0.98
WIN_BONUS, BLOCK_PENALTY = 2.0, 2.0
VALUE_NOISE, RANDOM_PLANS = 0.02, 0.02
BEGINNER_GAMES, BEGINNER_PLANS = 0.15, 0.25
PASSES, STEPS_A_PASS, BATCH = 8, 300, 2048
DECAY, STOP_DECAY, HIDDEN_DECAY, SMOOTHING = 300, 4000, 400, 300


class Samples(NamedTuple):
    """One row for each plan played. A player's plans follow each other, in the order of the game."""

    facts: sparse.csr_matrix
    stop: np.ndarray
    tidiness: np.ndarray
    gain: np.ndarray  # the lead gained until the end of the player's next plan
    discount: np.ndarray  # 0 at the end of a game
    usable: np.ndarray  # not if the next plan was a random one


def lead(view, seat):
    rivals = [view.seats[rival].stock_size for rival in rivals_of(view, seat)]
    return sum(rivals) / len(rivals) - view.seats[seat].stock_size


def play_game(players, seed, network, by_planner):
    """For each seat: its plans as (facts, stop, tidiness, lead afterwards, was random), and its final lead."""
    rng, state = random.Random(seed), sb.State.deal(players, seed=seed)
    # The coach must also judge the piles that a beginner makes.
    beginner = rng.randrange(players) if rng.random() < BEGINNER_GAMES else None
    trails = [[] for _ in range(players)]
    while state.result is None:
        seat, analysis = state.turn, Analysis(state.view(), network)
        at_random = rng.random() < (BEGINNER_PLANS if seat == beginner else RANDOM_PLANS)
        if at_random:
            plan = rng.choice(analysis.ranked()).plan
        elif by_planner:
            plan = best_plan(analysis.turn)
        else:
            plan = max(analysis.ranked()[:8], key=lambda rated: rated.value + rng.gauss(0, VALUE_NOISE)).plan
        for move in plan.moves:
            state = state.play(move)
        if plan.stop != "win":
            after = lead(analysis.turn.view, seat) + (plan.stop == "stock")
            facts = analysis.observer.facts(plan)
            trails[seat].append((facts, STOPS.index(plan.stop), tidiness(plan), after, at_random))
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
                facts, stop, tidy, ahead, _ = now
                if following:
                    discount = DISCOUNT_A_TURN if STOPS[stop] == "end" else 1
                    rows.append((facts, stop, tidy, following[3] - ahead, discount, not following[4]))
                else:
                    rows.append((facts, stop, tidy, final - ahead, 0, True))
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

    def __init__(self, rng):
        self.rows = np.zeros((FACT_COUNT, self.DIRECT + HIDDEN), np.float32)
        self.outputs = rng.normal(0, 0.1, HIDDEN).astype(np.float32)
        self.rows[:, self.DIRECT :] = rng.normal(0, 0.03, (FACT_COUNT, HIDDEN))

    def exported(self):
        rows = self.rows[:, 1:].copy()
        rows[:, : len(STOPS)] += self.rows[:, :1]
        named = {"rows": rows, "outputs": self.outputs}
        return {name: np.rint(values * SCALE).astype(int).tolist() for name, values in named.items()}

    def forward(self, facts, stop):
        sums = facts @ self.rows
        hidden = np.maximum(sums[:, self.DIRECT :], 0)
        return sums[:, 0] + sums[np.arange(len(stop)), 1 + stop] + hidden @ self.outputs, hidden

    def gradients(self, facts, stop, targets):
        values, hidden = self.forward(facts, stop)
        error = ((values - targets) / len(stop)).astype(np.float32)[:, None]
        by_stop = np.eye(len(STOPS), dtype=np.float32)[stop] * error
        at_sums = np.hstack([error, by_stop, error * self.outputs * (hidden > 0)])
        return facts.T @ at_sums, error[:, 0] @ hidden


def lambda_returns(samples, values):
    targets, following = np.empty(len(values), np.float32), 0.0
    columns = zip(*(column[::-1].tolist() for column in (*samples[3:], values)), strict=True)
    for index, (gain, discount, usable, value) in enumerate(columns, 1):
        targets[-index] = target = gain + discount * following if usable else value
        following = LAMBDA * target + (1 - LAMBDA) * value
    return targets


def roughness_matrix():
    """Times the weights, this is the gradient of the squared steps between neighbouring facts."""
    identity = sparse.identity(FACT_COUNT, np.float32, format="csr")
    later = np.array([fact for row in ROWS for fact in row[1:]])
    steps = identity[later] - identity[later - 1]
    return steps.T @ steps


def fit(model, samples, rng):
    """Adam, with the targets worked out afresh for each pass and a rate that falls to zero."""
    parameters, usable = (model.rows, model.outputs), np.flatnonzero(samples.usable)
    means, squares = ([np.zeros_like(values) for values in parameters] for _ in range(2))
    steps, roughness = PASSES * STEPS_A_PASS, roughness_matrix()
    decays = np.array([DECAY, *[STOP_DECAY] * len(STOPS), *[HIDDEN_DECAY] * HIDDEN], np.float32)
    for step in range(steps):
        if step % STEPS_A_PASS == 0:
            values = model.forward(samples.facts, samples.stop)[0] + samples.tidiness
            targets = lambda_returns(samples, values) - samples.tidiness
        batch = rng.choice(usable, BATCH)
        gradients = model.gradients(samples.facts[batch], samples.stop[batch], targets[batch])
        gradients[0][:] += (decays * model.rows + SMOOTHING * (roughness @ model.rows)) / len(usable)
        gradients[1][:] += HIDDEN_DECAY * model.outputs / len(usable)
        rate = 0.003 * min(1, (step + 1) / 100) * (1 - step / steps)
        for values, gradient, mean, square in zip(parameters, gradients, means, squares, strict=True):
            mean += 0.1 * (gradient - mean)
            square += 0.01 * (gradient**2 - square)
            values -= rate * mean / (np.sqrt(square) + 1e-6)


def main(name):
    rng = np.random.default_rng(0)
    model = Model(rng)
    kept, seed = [], FIRST_SEED
    for generation, games in enumerate(GENERATIONS[name]):
        weights, by_planner = model.exported(), generation == 0
        batches = [range(first, first + GAMES_A_BATCH) for first in range(seed, seed + games, GAMES_A_BATCH)]
        played = Parallel(n_jobs=-1)(delayed(play_batch)(name, seeds, weights, by_planner) for seeds in batches)
        kept, seed = [*kept, joined(played)], seed + games
        fit(model, joined(kept), rng)
        (WEIGHTS / f"{name}.json").write_text(json.dumps(model.exported(), separators=(",", ":")) + "\n")
        print(f"generation {generation + 1}: {games} games, {len(kept[-1].stop) / games:.0f} plans a game", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
