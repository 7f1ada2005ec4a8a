"""Run a batch in a referee process, and turn that process's death into a forfeit. This is the task that joblib gets."""

from __future__ import annotations

import os
import pickle
import re
import secrets
import signal
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from itertools import takewhile
from pathlib import Path
from typing import Protocol

from ...bots.actions import actions
from .batches import Batch, BatchResult, FirstLosses, Fixture, Outcome, Terms
from .referee import TRACE, journal_in

_START = (
    "import os, pathlib, sys; sys.path[:] = sys.argv[2:]; "
    "from skipbo_widget.classroom.tournaments.referee import main; "
    "main(pathlib.Path(sys.argv[1])); os._exit(0)"  # without waiting for any thread that a bot has left running
)
# The first keeps the order of a set of strings. With the second, no print can fail.
_ENVIRONMENT = {"PYTHONHASHSEED": "0", "PYTHONIOENCODING": "utf-8:replace"}
_DIED = object()


class Listener(Protocol):
    """A tournament that runs in this very process hears of each game at once, and can stop the referees."""

    stopped: bool
    referees: set[subprocess.Popen[bytes]]

    def add(self, outcome: Outcome) -> None: ...


LISTENERS: dict[str, Listener] = {}
_TOKEN = secrets.token_hex(8)


def this_process() -> str:
    return f"{_TOKEN} {os.getpid()}"  # a fork has the same token


def run_batch(batch: Batch, tournament: str, home: str) -> BatchResult:
    """`home` names the tournament's own process, where a missing listener means that the tournament is over."""
    is_home = home == this_process()
    listener, played = LISTENERS.get(tournament) if is_home else None, BatchResult([], {})
    losses = FirstLosses()
    while not (listener.stopped if listener else is_home):
        for outcome in _referee(
            batch._replace(numbers=batch.numbers[len(played.outcomes) :]), listener, played.problems
        ):
            played.outcomes.append(losses.trimmed(outcome))
            if listener:
                listener.add(outcome)
        if len(played.outcomes) == len(batch.numbers):
            break
    return played


def stop(referee: subprocess.Popen[bytes]) -> None:
    """With any process that a bot has started."""
    with suppress(OSError):
        if sys.platform == "win32":
            referee.kill()
        else:
            os.killpg(referee.pid, signal.SIGKILL)


def _referee(batch: Batch, listener: Listener | None, problems: dict[str, str]) -> Iterator[Outcome]:
    """The outcomes of one process, up to the game in which it dies. A bot that does not load is put in `problems`."""
    with tempfile.TemporaryDirectory(prefix="skipbo-") as folder:
        process = subprocess.Popen(
            [sys.executable, "-B", "-c", _START, folder, *map(str, sys.path)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=os.environ | _ENVIRONMENT,
            # An interrupt is for the tournament, and is no bot's fault. Windows has a flag of its own for that.
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        referees = listener.referees if listener else set()
        referees.add(process)
        assert process.stdin and process.stdout
        try:
            with suppress(OSError), process.stdin:
                pickle.dump(batch, process.stdin)
            replies = _replies(process)
            for name in batch.bots:
                reply = next(replies, _DIED)
                if reply is not None:
                    if not (listener and listener.stopped):
                        problems[name] = str(reply) if reply is not _DIED else _loading_fault(process, Path(folder))
                        yield from batch.forfeited(problems)
                    return
            for fixture in batch.fixtures():
                outcome = next(replies, _DIED)
                if isinstance(outcome, Outcome):
                    yield outcome
                    continue
                if not (listener and listener.stopped):
                    yield _forfeit(fixture, batch.terms, Path(folder), process.wait())
                return
        finally:
            referees.discard(process)
            stop(process)
            process.wait()
            process.stdout.close()


def _loading_fault(process: subprocess.Popen[bytes], folder: Path) -> str:
    code, trace = process.wait(), folder / TRACE
    if trace.exists() and trace.read_text(errors="replace").startswith("Timeout"):
        return "Loading it took too long. Put any code that tries the bot out under “if __name__ == '__main__':”."
    return f"It made Python exit, with code {code}."


def _replies(process: subprocess.Popen[bytes]) -> Iterator[object]:
    assert process.stdout
    with suppress(EOFError, pickle.UnpicklingError):
        while True:
            yield pickle.load(process.stdout)


def _forfeit(fixture: Fixture, terms: Terms, folder: Path, exit_code: int) -> Outcome:
    state = fixture.deal(terms)
    moves = bytearray()
    printed: list[dict[int, str]] = [{}, {}]
    for action, text in journal_in(folder):
        if text:
            printed[state.turn][len(moves)] = text
        moves.append(action)
        state = state.play(actions()[action])
    trace = (folder / TRACE).read_text(errors="replace")
    if trace.startswith("Timeout"):
        fault = f"timed out: it took more than {terms.move_seconds:g} s for one move{_where_stuck(trace)}."
    else:
        fault = f"made Python exit, with code {exit_code}."
    seat = state.turn
    return Outcome(fixture, bytes(moves), 1 - seat, f"{fixture.players[seat]} {fault}", seat, printed=printed[seat])


def _where_stuck(trace: str) -> str:
    """Name the innermost line of the bot's own file, in a stack that faulthandler has written."""
    stack = next((each for each in trace.split("\n\n") if "asking.py" in each), "")
    frames = re.findall(r'File "(.*)", line (\d+) in (.*)', stack)
    inside = takewhile(lambda frame: Path(frame[0]).name != "asking.py", frames)
    own = [(file, line, function) for file, line, function in inside if function != "with_its_modules"]
    if not own:
        return ""
    bots_file = own[-1][0]
    _, line, function = next(frame for frame in own if frame[0] == bots_file)
    return f" (in {function}, line {line})"
