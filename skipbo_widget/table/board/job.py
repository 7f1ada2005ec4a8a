"""Work that takes the coach a while. It is done a little between frames, so that the page shows progress."""

from __future__ import annotations

from itertools import islice

from ...coach.puzzles import Miner
from ...coach.reviewing import Reviewer
from ..protocol import Working


class Job:
    """`name` is that of the visit that will show its result."""

    def __init__(self, name: str, label: str, maker: Reviewer | Miner, batch: int) -> None:
        self.name, self.maker = name, maker
        self._label, self._batch, self._work, self._done = label, batch, maker.work(), 0

    def go_on(self) -> bool:
        """Tells whether it is finished."""
        self._done += (done := len(list(islice(self._work, self._batch))))
        return done < self._batch

    def view(self) -> Working:
        return {"label": self._label, "done": self._done, "steps": self.maker.steps}
