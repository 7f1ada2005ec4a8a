"""Whether a report grows in step with the class: `python -m benchmarks.report`. The learners are made up."""

import json
import random
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import skipbo_widget as sb

LESSONS = ["first-turn", "building-piles", "discards", "wilds"]


def work_at_random(path, stream):
    """A few moves at each step."""
    for name in LESSONS * 8:
        table = sb.Table(sb.lesson(name), keep=path)
        for step in range(table.last_step + 1):
            table.step = step
            for _ in range(stream.randrange(4)):
                with suppress(ValueError):  # the turn may be over
                    table.play(stream.choice(table.state.legal_moves()[:4]))


def main():
    with tempfile.TemporaryDirectory() as folder:
        kinds = [Path(folder, f"{seed}.json") for seed in range(20)]
        for seed, path in enumerate(kinds):
            work_at_random(path, random.Random(seed))
        entries = sum(len(json.loads(path.read_text())["items"]) for path in kinds) // len(kinds)
        sb.report(kinds, LESSONS)._repr_html_()  # so that neither size pays for filling the caches
        seconds = []
        for size in (30, 300):
            Path(folder, str(size)).mkdir()
            for number in range(size):
                Path(folder, str(size), f"Pupil {number}.json").write_bytes(kinds[number % len(kinds)].read_bytes())
            roster = [f"Pupil {number}" for number in range(size)]
            start = time.process_time()
            sb.report(Path(folder, str(size)), LESSONS, roster=roster, progress=False)._repr_html_()
            seconds.append(time.process_time() - start)
            print(f"{size} learners with {entries} entries each: {seconds[-1]:.2f} s ({seconds[-1] / seconds[0]:.1f}×)")


if __name__ == "__main__":
    main()
