"""Fit the expert's weights by self-play.

    uv run --group fitting python -m fitting.expert duel     # two sides
    uv run --group fitting python -m fitting.expert crowd    # three or more

The network learns, by TD(lambda), how much lead in stock cards a player still gains after a plan. The first generation
is paid for each card that it builds: a network that knows nothing hoards cards and never sees good play.
All seeds are fixed, and the deals are not those of `State.deal`, on which the figures are measured.
"""

import json
import sys
from pathlib import Path
from typing import NamedTuple

import numpy as np
from joblib import Parallel, delayed

import skipbo_widget as sb
from skipbo_widget.bots.features import FACT_COUNT, ROWS, STOPS
from skipbo_widget.bots.network import SCALE

from .cards import compiled
from .facts import check
from .selfplay import network_value, play_round, tidiness


class Course(NamedTuple):
    """`tables` are players and stock size. Each fit learns from the last `MEMORY` generations."""

    hidden: int
    tables: list[tuple[int, int]]
    generations: list[int]


COURSES = {
    "duel": Course(45, [(2, 30), (2, 30), (2, 30), (2, 10)], [1500, 2000, 3000, 5000, 8000, 12000, 16000, 20000]),
    "crowd": Course(21, [(4, 30), (3, 30), (4, 30), (4, 10), (3, 30), (6, 20)], [1000, 1500, 2500, 4000, 6000]),
}
WEIGHTS = Path(sb.__file__).parent / "bots" / "weights"
MEMORY, FIRST_EAGERNESS, LAMBDA = 4, 0.05, 0.25
PASSES, FEWEST_STEPS_A_PASS, BATCH, RATE = 5, 400, 2048, 0.003
DECAY, STOP_DECAY, HIDDEN_DECAY, SMOOTHING = 300, 4000, 400, 300
_STOPS = len(STOPS)
_LATER = np.array([fact for row in ROWS for fact in row[1:]])


class Model:
    """The network in floating point. What the stops share has a column of its own, which `merged` adds to each."""

    def __init__(self, hidden, rng):
        self.rows = np.zeros((FACT_COUNT, 1 + _STOPS + hidden), np.float32)
        self.outputs = rng.normal(0, 0.1, hidden).astype(np.float32)
        self.rows[:, -hidden:] = rng.normal(0, 0.03, (FACT_COUNT, hidden))
        self.decays = np.array([DECAY, *[STOP_DECAY] * _STOPS, *[HIDDEN_DECAY] * hidden], np.float32)

    def merged(self):
        rows = self.rows[:, 1:].copy()
        rows[:, :_STOPS] += self.rows[:, :1]
        return rows

    def exported(self):
        return {
            "rows": np.rint(self.merged() * SCALE).astype(int),
            "outputs": np.rint(self.outputs * SCALE).astype(int),
        }

    def gradients(self, samples, batch, targets, count):
        """Of the error, of the weights' sizes, and of the steps between neighbouring facts."""
        rows, outputs = _error_gradients(samples, batch, targets, self.merged(), self.outputs)
        rows = np.hstack([rows[:, :_STOPS].sum(1, keepdims=True), rows]) + self.decays * self.rows / count
        steps = SMOOTHING / count * (self.rows[_LATER] - self.rows[_LATER - 1])
        rows[_LATER] += steps
        rows[_LATER - 1] -= steps
        return rows, outputs + HIDDEN_DECAY * self.outputs / count


@compiled
def _error_gradients(samples, batch, targets, rows, outputs):
    by_row, by_output = np.zeros_like(rows), np.zeros_like(outputs)
    sums = np.zeros(rows.shape[1], np.float32)
    for index in batch:
        facts, stop = samples[index].facts, samples[index].stop
        error = (network_value(facts, stop, rows, outputs, sums) - targets[index]) / len(batch)
        for lane in range(len(outputs)):
            hidden = max(0, sums[_STOPS + lane])
            by_output[lane] += error * hidden
            sums[_STOPS + lane] = error * outputs[lane] * (hidden > 0)
        sums[:_STOPS] = 0
        sums[stop] = error
        for fact in facts[1 : 1 + facts[0]]:
            for lane in range(len(sums)):
                by_row[fact, lane] += sums[lane]
    return by_row, by_output


@compiled
def lambda_returns(samples, rows, outputs):
    """What the network should say of each sample, beyond its tidiness."""
    targets, sums, following = np.empty(len(samples), np.float32), np.zeros(rows.shape[1], np.float32), 0.0
    for index in range(len(samples) - 1, -1, -1):
        sample = samples[index]
        value = network_value(sample.facts, sample.stop, rows, outputs, sums) + sample.tidiness
        target = sample.gain + sample.discount * following if sample.usable else value
        targets[index], following = target - sample.tidiness, LAMBDA * target + (1 - LAMBDA) * value
    return targets


def fit(model, samples, rng):
    """Adam, with the targets worked out afresh for each pass and a rate that falls to zero."""
    parameters, usable = (model.rows, model.outputs), np.flatnonzero(samples["usable"])
    means, squares = ([np.zeros_like(values) for values in parameters] for _ in range(2))
    steps_a_pass = max(FEWEST_STEPS_A_PASS, len(usable) // BATCH)
    steps = PASSES * steps_a_pass
    for step in range(steps):
        if (place := step % steps_a_pass) == 0:
            targets = lambda_returns(samples, model.merged(), model.outputs)
            order = np.resize(rng.permutation(usable), (steps_a_pass, BATCH))
        gradients = model.gradients(samples, order[place], targets, len(usable))
        rate = RATE * min(1, (step + 1) / 100) * (1 - step / steps)
        for values, gradient, mean, square in zip(parameters, gradients, means, squares, strict=True):
            mean += 0.1 * (gradient - mean)
            square += 0.01 * (gradient**2 - square)
            values -= rate * mean / (np.sqrt(square) + 1e-6)


def fit_course(course, path):
    hidden, tables, generations = course
    check(tables[0][0], tidiness)
    rng, kept, seed = np.random.default_rng(0), [], 0
    model = Model(hidden, rng)
    for generation, games in enumerate(generations):
        rows, outputs = (values.astype(np.float32) for values in model.exported().values())
        weights = rows, outputs / SCALE, 0.0 if generation else FIRST_EAGERNESS
        rounds = (
            delayed(play_round)(*tables[game % len(tables)], game, *weights) for game in range(seed, seed + games)
        )
        kept, seed = [*kept[1 - MEMORY :], Parallel(n_jobs=-1, prefer="threads")(rounds)], seed + games
        fit(model, np.concatenate([samples for played in kept for samples in played]), rng)
        exported = {part: values.tolist() for part, values in model.exported().items()}
        path.write_text(json.dumps(exported, separators=(",", ":")) + "\n")
        plans = sum(map(len, kept[-1])) / games
        print(f"generation {generation + 1}: {games} games, {plans:.0f} plans a game", flush=True)


if __name__ == "__main__":
    fit_course(COURSES[sys.argv[1]], WEIGHTS / f"{sys.argv[1]}.json")
