"""A fit of a few games, which keeps no weights: `uv run --group fitting python -m fitting.trial`.

It fails if the scripts no longer run, or no longer see the game as the package does.
"""

import json
import tempfile
from pathlib import Path

from skipbo_widget.coach.chances import WEIGHTS

from . import chances, expert


def shape_of(path):
    return {part: len(values) for part, values in json.loads(path.read_text()).items()}


def main():
    hidden, tables, _ = expert.COURSES["duel"]
    with tempfile.TemporaryDirectory() as folder:
        expert.fit_course((hidden, tables, [4]), fitted := Path(folder, "duel.json"))
        assert shape_of(fitted) == shape_of(expert.WEIGHTS / "duel.json"), "The weights have another shape."
    assert chances.turns_of(range(3, 5))[0].shape[1] == len(WEIGHTS), "The chances have other terms."


if __name__ == "__main__":
    main()
