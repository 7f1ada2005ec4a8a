"""Whether loss tells players apart, and what a long history costs: `python -m benchmarks.history`."""

import json
import statistics
import tempfile
from pathlib import Path
from time import perf_counter

from joblib import Parallel, delayed

import skipbo_widget as sb
from skipbo_widget.work.file import MAX_BYTES

SETS, ROUNDS, KEPT = 20, 5, 1000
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


def opening(folder, text):
    """From a file that this process has not read before."""
    times = []
    for _ in range(7):
        path = Path(tempfile.mkdtemp(dir=folder), "work.json")
        path.write_text(text)
        start = perf_counter()
        sb.Course(keep=path)
        times.append(perf_counter() - start)
    return statistics.median(times)


def size(real=20):
    """Real rounds with their games, copied under other names."""
    with tempfile.TemporaryDirectory() as folder:
        for seed in range(real):
            play(path := Path(folder, "work.json"), "planner", seed)
        sb.history(path)
        content, items = json.loads(path.read_text()), {}
        for copy in range(KEPT // real):
            for key, item in content["items"].items():
                given = item.get("given")
                items[f"{key}{copy}"] = item | ({"given": [f"{given[0]}{copy}", *given[1:]]} if given else {})
        text = json.dumps(content | {"items": items})
        empty, full = opening(folder, ""), opening(folder, text)
    print(f"{KEPT} rounds: {len(text) / 1e6:.1f} MB, {len(text) / MAX_BYTES:.0%} of the limit")
    print(f"the home opens in {full:.3f} s, {full / empty:.1f} times its empty time")


if __name__ == "__main__":
    size()
    order()
