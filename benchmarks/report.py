"""Whether a report grows in step with the class: `python -m benchmarks.report`. The learners are made up."""

import gc
import json
import random
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from statistics import median

import skipbo_widget as sb

LESSONS = ["first-turn", "building-piles", "discards", "wilds"]
SIZES = (30, 300)
RUNS = 7


def work_at_random(path, stream):
    """A few moves at each step."""
    for name in LESSONS * 8:
        table = sb.Table(sb.lesson(name), keep=path)
        for step in range(table.last_step + 1):
            table.step = step
            for _ in range(stream.randrange(4)):
                with suppress(ValueError):  # the turn may be over
                    table.play(stream.choice(table.state.legal_moves()[:4]))


def seconds_for(folder, size):
    roster = [f"Pupil {number}" for number in range(size)]
    gc.collect()
    start = time.process_time()
    sb.report(folder, LESSONS, roster=roster, progress=False)._repr_html_()
    return time.process_time() - start


def main():
    with tempfile.TemporaryDirectory() as folder:
        kinds = [Path(folder, f"{seed}.json") for seed in range(20)]
        for seed, path in enumerate(kinds):
            work_at_random(path, random.Random(seed))
        entries = sum(len(json.loads(path.read_text())["items"]) for path in kinds) // len(kinds)
        sb.report(kinds, LESSONS)._repr_html_()  # so that neither size pays for filling the caches
        for size in SIZES:
            Path(folder, str(size)).mkdir()
            for number in range(size):
                Path(folder, str(size), f"Pupil {number}.json").write_bytes(kinds[number % len(kinds)].read_bytes())
        runs = [[seconds_for(Path(folder, str(size)), size) for size in SIZES] for _ in range(RUNS)]
        ratios = sorted(large / small for small, large in runs)
        print(f"{SIZES[0]} learners with {entries} entries each: {median(small for small, _ in runs):.2f} s")
        print(f"{SIZES[1]} learners: {median(ratios):.1f}× ({ratios[0]:.1f} to {ratios[-1]:.1f} in {RUNS} runs)")


if __name__ == "__main__":
    main()
