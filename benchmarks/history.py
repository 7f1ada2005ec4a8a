"""Whether loss tells players apart: `python -m benchmarks.history`."""

import statistics
import tempfile
from pathlib import Path

from joblib import Parallel, delayed

import skipbo_widget as sb

SETS, ROUNDS = 20, 5
BOTS = "greedy", "planner", "expert"


def play(path, bot, seed):
    table = sb.Table(players=["You", sb.bots.planner], rules=sb.Rules(stock_size=10), seed=seed, keep=path)
    while not table.state.result:
        table.play(getattr(sb.bots, bot)(table.state.view()))


def losses(bot, first_seed):
    with tempfile.TemporaryDirectory() as folder:
        for seed in range(first_seed, first_seed + ROUNDS):
            play(path := Path(folder, "work.json"), bot, seed)
        return [played["loss"] for played in sb.history(path).rounds()]


def order():
    """Each bot has deals of its own."""
    jobs = [(bot, ROUNDS * (len(BOTS) * number + index)) for number in range(SETS) for index, bot in enumerate(BOTS)]
    means = list(map(statistics.mean, Parallel(n_jobs=-1)(delayed(losses)(*job) for job in jobs)))
    sets = [means[start : start + len(BOTS)] for start in range(0, len(means), len(BOTS))]
    print(f"in order: {sum(first > second > third for first, second, third in sets)} of {SETS}")
    for bot, column in zip(BOTS, zip(*sets, strict=True), strict=True):
        print(f"{bot}: mean loss {statistics.mean(column):.2f}, from {min(column):.2f} to {max(column):.2f}")


if __name__ == "__main__":
    order()
