"""The process in which bots play. It may die at any move, so it keeps a journal from which `supervisor` goes on."""

from __future__ import annotations

import faulthandler
import marshal
import os
import pickle
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO, TextIO

from .batches import Batch, FirstLosses, Packed
from .loading import LoadError, load
from .rounds import play

JOURNAL, TRACE = "journal", "trace"


def main(folder: Path) -> None:
    """Reads a Batch. Writes for each bot None once it is loaded, or else why not; and then an Outcome for each game."""
    batch: Batch = pickle.load(sys.stdin.buffer)
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # what a bot prints must not get among the replies
    if hasattr(os, "register_at_fork"):
        os.register_at_fork(after_in_child=replies.close)  # or a bot's child would hide this process's death

    def reply(value: object) -> None:
        pickle.dump(value, replies)
        replies.flush()

    with (folder / JOURNAL).open("wb", buffering=0) as journal, (folder / TRACE).open("w") as trace:
        bots = {}
        for name, packed in batch.bots.items():
            faulthandler.dump_traceback_later(_loading_seconds(packed), exit=True, file=trace)
            try:
                bots[name] = load(packed)
            except LoadError as error:
                return reply(str(error))
            reply(None)
        watchdog = _Watchdog(batch.terms.move_seconds, trace)
        losses = FirstLosses()
        for fixture in batch.fixtures():
            outcome = play(fixture, bots, batch.terms, watchdog.wind, journalist(journal), BaseException)
            journal.seek(0)
            journal.truncate()
            reply(losses.trimmed(outcome))
    return None


def journalist(journal: BinaryIO) -> Callable[[int, str], object]:
    """Return a function that writes down an action, and what was printed for it."""
    return lambda action, printed: journal.write(marshal.dumps((action, printed)))


def journal_in(folder: Path) -> Iterator[tuple[int, str]]:
    """Yield each action of the game in which a referee died, with what was printed for it."""
    with (folder / JOURNAL).open("rb") as journal, suppress(EOFError):
        while True:
            yield marshal.load(journal)


def _loading_seconds(packed: Packed) -> float:
    """A pickled bot may bring large libraries with it."""
    return 120 if isinstance(packed, bytes) else 30


class _Watchdog:
    """Ends the process when a move takes too long. It is a C thread, so even a bot stuck in C code is stopped."""

    def __init__(self, seconds: float, trace: TextIO) -> None:
        self._seconds, self._trace, self._due = seconds, trace, 0.0

    def wind(self) -> None:
        # Starting the thread anew for each move would take longer than most moves.
        if (now := time.monotonic()) >= self._due:
            self._due = now + self._seconds / 10
            faulthandler.dump_traceback_later(self._seconds * 1.1, exit=True, file=self._trace)
