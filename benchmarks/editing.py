"""A keystroke and an undo in Edit, in a lesson of 5 scenes and in one of 50: from the message to the frame's text.

uv run python -m benchmarks.editing
"""

import json
import statistics
import time

import skipbo_widget as sb

SCENE = """## Scene {number}

```position
seed: {number}
build: 3
You stock: 6 +9
You hand: 4 9 12
You discards: 5
```

[Your stock](#stock) shows a 6.

```exercise
id: scene-{number}
goal: play stock
hint: Pile A needs a 4.
```

```moves
hand 4 to build A: One step.
discard A to build A: And another.
```
"""


def send(table, **command):
    message = {"command": command, "token": "", "revision": json.loads(table._frame)["revision"], "sure": False}
    start = time.perf_counter()
    table._handle_custom_msg(message, [])
    seconds = time.perf_counter() - start
    assert not json.loads(table._frame)["reply"]["failed"]
    return seconds


def measure(rounds=200):
    """The two lessons take turns, so that a busy machine slows both."""
    tables = {
        scenes: sb.Table(sb.loads("\n".join(SCENE.format(number=n) for n in range(scenes))), edit=True)
        for scenes in (5, 50)
    }
    for table in tables.values():  # an author has tried their own lesson, so there are points to add up
        table.edit = False
        table.play("hand 4 to build A")
        table.edit = True
    times = {(kind, scenes): [] for kind in ("a keystroke", "an undo") for scenes in tables}
    for count in range(rounds):
        for scenes, table in tables.items():
            times["a keystroke", scenes].append(send(table, do="fill", item="2.0#0", name="text", text=f"Word {count}"))
            times["an undo", scenes].append(send(table, do="undo"))
    return {key: statistics.median(seconds) for key, seconds in times.items()}


if __name__ == "__main__":
    medians = measure()
    for kind in ("a keystroke", "an undo"):
        short, long = medians[kind, 5], medians[kind, 50]
        print(f"{kind}: {short * 1e3:.2f} ms with 5 scenes, {long * 1e3:.2f} ms with 50, {long / short:.2f}x")
