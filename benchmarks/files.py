"""Load time and memory for a saved match and for one ten times as long.

uv run python -m benchmarks.files
"""

import time
import tracemalloc

import skipbo_widget as sb


def saved_match(moves):
    table = sb.Table(rules=sb.Rules(match_points=10**6), seed=1)
    while table.step < moves:
        table.next_round() if table.state.result else table.play(sb.bots.greedy(table.state.view()))
    return table.game.dumps()


def measure(text):
    seconds = []
    for _ in range(5):
        start = time.process_time()
        sb.loads(text)
        seconds.append(time.process_time() - start)
    tracemalloc.start()
    sb.loads(text)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    print(f"{len(text) / 1e3:.0f} kB: {min(seconds) * 1e3:.0f} ms, {peak / 1e6:.1f} MB")
    return len(text), min(seconds), peak


if __name__ == "__main__":
    short, long = measure(saved_match(3_000)), measure(saved_match(30_000))
    size, seconds, memory = (big / small for small, big in zip(short, long, strict=True))
    print(f"{size:.1f}x the text takes {seconds:.1f}x the time and {memory:.1f}x the memory")
