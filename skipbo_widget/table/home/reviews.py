"""The person's finished rounds. They are reviewed at the home, a few moves at a time, and never in a game."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice

from ...coach.history import Journal
from ...work.log import Work

MOVES_A_BATCH = 6  # reviewed between two frames


class Reviews:
    def __init__(self, work: Work) -> None:
        self._work = work
        self._journal: Journal | None = None
        self._edition = work.log_edition  # that the journal was made from
        self._unreadable: set[str] = set()
        self._round = ""  # the key of the one that is being reviewed
        self._steps: Iterator[None] = iter(())

    @property
    def journal(self) -> Journal:
        if self._journal is None or self._edition != self._work.log_edition:
            self._edition = self._work.log_edition
            self._journal = Journal(self._work, self._unreadable)
        return self._journal

    def go_on(self) -> None:
        """Review a few more moves of the newest round that is waiting, if there is one."""
        waiting = self.journal.waiting
        if not waiting:
            return
        if self._round not in waiting:
            self._round = waiting[-1]
            self._steps = self.journal.review(self._round)
        done = len(list(islice(self._steps, MOVES_A_BATCH)))
        if done < MOVES_A_BATCH:
            self._round = ""
            self._journal = None
