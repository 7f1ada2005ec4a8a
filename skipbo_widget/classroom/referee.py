"""The process in which bots play. It may die at any move, so it keeps a journal from which `supervisor` goes on."""

from __future__ import annotations

import faulthandler
import os
import pickle
import sys
import time
from pathlib import Path
from typing import BinaryIO, TextIO

from ..bots import Bot
from ..bots.asking import BotError, ask
from ..engine.judge import canonical
from ..engine.state import position_of
from .actions import action_numbers
from .batches import Batch, Fixture, Outcome, Terms, seed_generators, unpickled

JOURNAL, TRACE = "journal", "trace"
LOADING_SECONDS = 120


def main(folder: Path) -> None:
    """Reads a Batch. Writes None once the bots are loaded, or else why not; and then an Outcome for each game."""
    batch: Batch = pickle.load(sys.stdin.buffer)
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # what a bot prints must not get among the replies

    def reply(value: object) -> None:
        pickle.dump(value, replies)
        replies.flush()

    with (folder / JOURNAL).open("wb", buffering=0) as journal, (folder / TRACE).open("w") as trace:
        faulthandler.dump_traceback_later(LOADING_SECONDS, exit=True, file=trace)
        bots = {}
        for name, data in zip(batch.pairing, batch.bots, strict=True):
            try:
                bots[name] = unpickled(data)
            except Exception as error:
                return reply(f"“{name}” could not be loaded in a worker. {type(error).__name__}: {error}")
        reply(None)
        watchdog = _Watchdog(batch.terms.move_seconds, trace)
        for number in batch.numbers:
            outcome = _play(Fixture(batch.pairing, number), bots, batch.terms, journal, watchdog)
            journal.seek(0)
            journal.truncate()
            reply(outcome)
    return None


class _Watchdog:
    """Ends the process when a move takes too long. It is a C thread, so even a bot stuck in C code is stopped."""

    def __init__(self, seconds: float, trace: TextIO) -> None:
        self._seconds, self._trace, self._due = seconds, trace, 0.0

    def wind(self) -> None:
        # Starting the thread anew for each move would take longer than most moves.
        if (now := time.monotonic()) >= self._due:
            self._due = now + self._seconds / 10
            faulthandler.dump_traceback_later(self._seconds * 1.1, exit=True, file=self._trace)


def _play(fixture: Fixture, bots: dict[str, Bot], terms: Terms, journal: BinaryIO, watchdog: _Watchdog) -> Outcome:
    state, moves, numbers = fixture.deal(terms), bytearray(), action_numbers()
    seated = [bots[name] for name in fixture.players]
    seed_generators(terms.seed, fixture)
    while state.result is None:
        if len(moves) == terms.max_moves:
            return Outcome(fixture, bytes(moves), None, f"stopped at {terms.max_moves} moves")
        watchdog.wind()
        try:
            move, following = ask(seated[state.turn], state, catch=BaseException)
        except BotError as error:
            reason = f"{fixture.players[state.turn]} {error}"
            return Outcome(fixture, bytes(moves), 1 - state.turn, reason, state.turn, str(error.attempt or ""))
        moves.append(numbers[move if move in numbers else canonical(position_of(state), move)])
        journal.write(moves[-1:])
        state = following
    winners = state.result.winners
    return Outcome(fixture, bytes(moves), winners[0] if winners else None, "won" if winners else "blocked")
