"""The engine's speed through the public API: list the legal moves, and play one at random, building if it can."""

import random
import statistics
import time

import skipbo_widget as sb

GAMES, RUNS = 60, 7


def random_games():
    stream, steps = random.Random(0), []
    for seed in range(GAMES):
        state = sb.State.deal(seed=seed)
        while state.result is None:
            moves = state.legal_moves()
            move = stream.choice([move for move in moves if "to build" in str(move)] or moves)
            steps.append((state, move))
            state = state.play(move)
    return steps


def microseconds(work, steps):
    start = time.process_time()
    for state, move in steps:
        work(state, move)
    return 1e6 * (time.process_time() - start) / len(steps)


def main():
    steps = random_games()
    calls = {
        "play": sb.State.play,
        "legal_moves": lambda state, _: state.legal_moves(),
        "view": lambda state, _: state.view(),
        "view and sample": lambda state, _: state.view().sample(1),
        "explain": sb.State.explain,
    }
    runs = [{name: microseconds(work, steps) for name, work in calls.items()} for _ in range(RUNS)]
    for name in calls:
        ratio = statistics.median(run[name] / run["play"] for run in runs)
        print(f"{name}: {statistics.median(run[name] for run in runs):.1f} µs, {ratio:.1f}× play")


if __name__ == "__main__":
    main()
