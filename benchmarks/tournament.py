"""How a tournament scales: two workers against one, and memory for ten times the games."""

import statistics
import time
import tracemalloc

import skipbo_widget as sb

BOTS = {"one": sb.bots.greedy, "two": sb.bots.greedy}


def seconds(workers):
    start = time.perf_counter()
    sb.tournament(BOTS, games=400, workers=workers, progress=False)
    return time.perf_counter() - start


def memory(games):
    """The bytes that the result keeps, and the most that was in use besides."""
    tracemalloc.start()
    result = sb.tournament(BOTS, games=games, progress=False)
    kept, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert not result.interrupted
    return kept, peak - kept


def main():
    sb.tournament(BOTS, games=2)  # imports are not part of it
    ratios = sorted(seconds(1) / seconds(2) for _ in range(5))
    print(f"two workers against one: {statistics.median(ratios):.2f}×, from {ratios[0]:.2f} to {ratios[-1]:.2f}")
    for games in (300, 3000):
        kept, besides = memory(games)
        print(f"{games} games: the result keeps {kept / 1000:.0f} kB, and {besides / 1000:.0f} kB more were in use")


if __name__ == "__main__":
    main()
