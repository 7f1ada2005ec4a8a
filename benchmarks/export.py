"""Time to export the same files as recorded pages, as a ratio to the first release in the same run.

uv run python -m benchmarks.export
"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

RELEASE = "7be431b"
ROOT = Path(__file__).parent.parent
RUNS = 5
# In a new process each time, so that nothing is remembered from the run before.
TIMER = """
import json, sys, time, skipbo_widget as sb
seconds = []
for path in sys.argv[1:]:
    start = time.process_time()
    sb.to_html(sb.load(path))
    seconds.append(time.process_time() - start)
print(json.dumps(seconds))
"""


def seconds(package, files):
    # Both sides keep their bytecode, as an installed package does.
    command = [sys.executable, "-E", "-X", f"pycache_prefix={files[0].parent}", "-W", "ignore", "-c", TIMER, *files]
    return json.loads(subprocess.run(command, cwd=package, capture_output=True, check=True).stdout)


def compare(name, release, files):
    runs = [(seconds(release, files), seconds(ROOT, files)) for _ in range(RUNS)]
    then, now = ([min(times) for times in zip(*side, strict=True)] for side in zip(*runs, strict=True))
    ratios = sorted(new / old for old, new in zip(then, now, strict=True))
    print(f"{name}: {sum(now):.1f} s against {sum(then):.1f} s, {sum(now) / sum(then):.2f}x")
    print("  each file:", *(f"{ratio:.2f}" for ratio in ratios))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        release = Path(folder)
        archive = subprocess.run(["git", "archive", RELEASE], cwd=ROOT, capture_output=True, check=True).stdout
        subprocess.run(["tar", "-x"], cwd=release, input=archive, check=True)
        compare("the release's lessons", release, sorted(release.glob("skipbo_widget/lessons/bundled/*.md")))
        puzzles = [release / f"puzzles-{seed}.md" for seed in (1, 2, 3)]
        for seed, path in enumerate(puzzles, 1):
            make = f"import skipbo_widget as sb; sb.coach.practice(5, 'hard', seed={seed}).save({str(path)!r})"
            subprocess.run([sys.executable, "-c", make], cwd=release, capture_output=True, check=True)
        compare("three sets of five hard puzzles", release, puzzles)
