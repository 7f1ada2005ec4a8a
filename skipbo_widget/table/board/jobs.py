"""Work that takes the coach a while. It is done a little between frames, so that the page shows progress."""

from __future__ import annotations

import secrets
from collections.abc import Callable
from itertools import islice

from ...coach.principles import PRINCIPLES
from ...coach.puzzles import DIFFICULTIES, Miner
from ...coach.reviewing import Reviewer
from ...engine.game import Game
from ...engine.typed import quoted
from ...work.items import Visit
from ..activity import Navigator
from ..commands import RefusedError, command
from ..protocol import Working
from ..visits import puzzles_visit
from ..words import say

PUZZLES_IN_A_SET = 5


class Job:
    """It does `batch` steps at a time. `kept_as` returns the record under which its result is kept."""

    def __init__(self, label: str, maker: Reviewer | Miner, batch: int, kept_as: Callable[[Game], Visit]) -> None:
        self.maker = maker
        self.kept_as = kept_as
        self._label = label
        self._batch = batch
        self._steps = maker.work()
        self._done = 0

    def go_on(self) -> bool:
        """Do one batch, and tell whether the job is finished."""
        done = len(list(islice(self._steps, self._batch)))
        self._done += done
        return done < self._batch

    def view(self) -> Working:
        return {"label": self._label, "done": self._done, "steps": self.maker.steps}


class Jobs:
    """The one job that an activity has in hand."""

    def __init__(self) -> None:
        self.job: Job | None = None

    def cancel(self) -> None:
        self.job = None

    @command("practice")
    def make_puzzles(self, name: str, theme: str) -> None:
        if name not in DIFFICULTIES or theme not in ("", *PRINCIPLES):
            raise RefusedError(say("malformed", message=quoted(name)))
        miner = Miner(PUZZLES_IN_A_SET, name, secrets.token_hex(4), theme or None)
        self.job = Job(say("making-puzzles"), miner, 1, puzzles_visit)

    @command("work-on", late="drop", by_timer=True)
    def work_on(self, navigator: Navigator) -> None:
        """Go on with the job, and show its result once it is finished."""
        job = self.job
        if job and job.go_on():
            self.job = None
            navigator.visit(job.maker.result, job.kept_as(job.maker.result))

    def view(self) -> Working | None:
        return self.job.view() if self.job else None
