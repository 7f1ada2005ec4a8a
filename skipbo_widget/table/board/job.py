"""Work that takes the coach a while. It is done a little between frames, so that the page shows progress."""

from __future__ import annotations

import secrets
from itertools import islice
from typing import TYPE_CHECKING

from ...coach.puzzles import DIFFICULTIES, Miner
from ...coach.reviewing import Reviewer
from ...engine.typed import quoted
from ...lessons.themes import PRINCIPLES
from ...work.items import ReviewVisit
from ..commands import RefusedError, command
from ..protocol import Working
from ..words import say

if TYPE_CHECKING:
    from ..table import Table


class Job:
    """`review` says which review it makes. Without that, it makes puzzles."""

    def __init__(self, label: str, maker: Reviewer | Miner, batch: int, review: ReviewVisit | None = None) -> None:
        self.maker = maker
        self.review = review
        self._label, self._batch, self._work, self._done = label, batch, maker.work(), 0

    def go_on(self) -> bool:
        """Tells whether it is finished."""
        self._done += (done := len(list(islice(self._work, self._batch))))
        return done < self._batch

    def view(self) -> Working:
        return {"label": self._label, "done": self._done, "steps": self.maker.steps}


class Jobs:
    """For an activity from which puzzles can be asked for."""

    job: Job | None = None

    @command("practice")
    def practise(self, name: str, theme: str) -> None:
        if name not in DIFFICULTIES or theme not in ("", *PRINCIPLES):
            raise RefusedError(say("malformed", message=quoted(name)))
        self.job = Job(say("making-puzzles"), Miner(5, name, secrets.token_hex(4), theme or None), 1)

    @command("work-on", late="drop", by_timer=True)
    def work_on(self, table: Table) -> None:
        if (job := self.job) and job.go_on():
            self.job = None
            if job.review:
                table.visit(job.maker.result, job.review)
            else:
                table.show_puzzles(job.maker.result)
