"""Run a batch in a referee process, and turn that process's death into a forfeit. This is the task that joblib gets."""

from __future__ import annotations

import os
import pickle
import re
import secrets
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Protocol

from .actions import actions
from .batches import Batch, Fixture, Outcome, Terms
from .referee import JOURNAL, TRACE

_START = (
    "import os, pathlib, sys; sys.path[:] = sys.argv[2:]; from skipbo_widget.classroom.referee import main; "
    "main(pathlib.Path(sys.argv[1])); os._exit(0)"  # without waiting for any thread that a bot has left running
)


class Listener(Protocol):
    """A tournament that runs in this very process hears of each game at once, and can stop the referees."""

    stopped: bool
    referees: set[subprocess.Popen[bytes]]

    def add(self, outcome: Outcome) -> None: ...


LISTENERS: dict[str, Listener] = {}
PROCESS = secrets.token_hex(8)


def run_batch(batch: Batch, tournament: str, home: str) -> list[Outcome]:
    """`home` names the tournament's own process, where a missing listener means that the tournament is over."""
    listener = LISTENERS.get(tournament)
    outcomes: list[Outcome] = []
    while len(outcomes) < len(batch.numbers):
        if listener.stopped if listener else home == PROCESS:
            break
        for outcome in _referee(batch._replace(numbers=batch.numbers[len(outcomes) :]), listener):
            outcomes.append(outcome)
            if listener:
                listener.add(outcome)
    return outcomes


def _referee(batch: Batch, listener: Listener | None) -> Iterator[Outcome]:
    """The outcomes of one process, up to the game in which it dies."""
    with tempfile.TemporaryDirectory(prefix="skipbo-") as folder:
        process = subprocess.Popen(
            [sys.executable, "-c", _START, folder, *map(str, sys.path)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=os.environ | {"PYTHONHASHSEED": "0"},  # so that a set of strings keeps its order
            start_new_session=True,  # an interrupt is for the tournament, and is no bot's fault
        )
        referees = listener.referees if listener else set()
        referees.add(process)
        assert process.stdin and process.stdout
        try:
            with suppress(OSError), process.stdin:
                pickle.dump(batch, process.stdin)
            replies = _replies(process)
            problem = next(replies, "A worker stopped while it was loading “{}” and “{}”.".format(*batch.pairing))
            if listener and listener.stopped:
                return
            if problem:
                raise ValueError(problem)
            for number in batch.numbers:
                outcome = next(replies, None)
                if isinstance(outcome, Outcome):
                    yield outcome
                    continue
                if not (listener and listener.stopped):
                    yield _forfeit(Fixture(batch.pairing, number), batch.terms, Path(folder), process.wait())
                return
        finally:
            referees.discard(process)
            process.kill()
            process.wait()
            process.stdout.close()


def _replies(process: subprocess.Popen[bytes]) -> Iterator[object]:
    assert process.stdout
    with suppress(EOFError, pickle.UnpicklingError):
        while True:
            yield pickle.load(process.stdout)


def _forfeit(fixture: Fixture, terms: Terms, folder: Path, exit_code: int) -> Outcome:
    moves, state = (folder / JOURNAL).read_bytes(), fixture.deal(terms)
    for number in moves:
        state = state.play(actions()[number])
    trace = (folder / TRACE).read_text(errors="replace")
    if trace.startswith("Timeout"):
        # The line just inside `ask` is the bot's own.
        place = re.search(r'line (\d+) in (.*)\n +File ".*\basking\.py"', trace)
        where = f" (in {place[2]}, line {place[1]})" if place else ""
        fault = f"timed out: it took more than {terms.move_seconds:g} s for one move{where}."
    else:
        fault = f"made Python exit, with code {exit_code}."
    return Outcome(fixture, moves, 1 - state.turn, f"{fixture.players[state.turn]} {fault}", state.turn)
