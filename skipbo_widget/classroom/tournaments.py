"""Seeded round robins between bots."""

from __future__ import annotations

import secrets
import subprocess
import threading
import warnings
from collections.abc import Iterator, Mapping
from itertools import combinations

from joblib import Parallel, delayed

from ..bots import Bot
from ..engine.rules import Rules, is_whole
from ..engine.state import State
from ..engine.typed import quoted
from ..progress import Bar, progress_bar
from .batches import Batch, Fixture, Outcome, Terms, pickled
from .results import TournamentResult
from .supervisor import LISTENERS, PROCESS, run_batch

SMALLEST_BATCH, LARGEST_BATCH = 4, 100


def tournament(
    bots: Mapping[str, Bot],
    games: int = 100,
    seed: int = 0,
    *,
    rules: Rules | None = None,
    workers: int | None = None,
    move_seconds: float = 2.0,
    max_moves: int = 5000,
    progress: bool = True,
) -> TournamentResult:
    """Each pair of bots plays `games` two-player rounds, each deal from both seats, on `workers` cores or on all.

    A bot that fails forfeits that game. This guards against mistakes; it is not a security sandbox.
    """
    _check(bots, move_seconds, games=games, workers=1 if workers is None else workers, max_moves=max_moves)
    pairings = list(combinations(bots, 2))
    for pairing in pairings:
        dealt = State.deal(pairing, seed=seed, rules=rules)  # refuses bad names, rules and seeds
    terms = Terms(seed, dealt.rules, move_seconds, max_moves)
    packed = {name: _packed(name, bot) for name, bot in bots.items()}

    batches = (
        Batch((first, second), numbers, (packed[first], packed[second]), terms)
        for numbers in _shares(games)
        for first, second in pairings
    )

    name = secrets.token_hex(8)
    with progress_bar(games * len(pairings), "game", shown=progress) as bar:
        collector = LISTENERS[name] = _Collector(pairings, games, bar)
        # Threads will do, because the games run in processes of their own. Any other joblib backend works too.
        parallel = Parallel(n_jobs=workers or -1, prefer="threads", batch_size=1, return_as="generator_unordered")
        finished = None
        try:
            finished = parallel(delayed(run_batch)(batch, name, PROCESS) for batch in batches)
            for outcome in (outcome for outcomes in finished for outcome in outcomes):
                collector.add(outcome)
        except KeyboardInterrupt:
            pass  # the result says that games are missing
        finally:
            collector.stop()
            del LISTENERS[name]
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")  # joblib's, about the batches that were cancelled
                if finished:
                    finished.close()
    return TournamentResult(tuple(bots), [outcome for outcome in collector.outcomes if outcome], games, terms)


def _shares(games: int) -> Iterator[range]:
    """Batches shrink towards the end, so that all workers finish together.

    Each starts with fresh copies of the bots, so their sizes must not depend on the number of workers.
    """
    left = range(games)
    while left:
        size = min(LARGEST_BATCH, max(SMALLEST_BATCH, games // 30, len(left) // 5))
        yield left[:size]
        left = left[size:]


class _Collector:
    """Puts outcomes in their order, whichever comes first."""

    def __init__(self, pairings: list[tuple[str, str]], games: int, bar: Bar) -> None:
        self.outcomes: list[Outcome | None] = [None] * (games * len(pairings))
        self.referees: set[subprocess.Popen[bytes]] = set()
        self.stopped = False
        # Each outcome arrives with its own copy of the names, which these replace.
        self._starts = {pairing: (index * games, pairing) for index, pairing in enumerate(pairings)}
        self._bar, self._lock = bar, threading.Lock()

    def add(self, outcome: Outcome) -> None:
        (start, pairing), number = self._starts[outcome.fixture.pairing], outcome.fixture.number
        with self._lock:
            if self.outcomes[start + number] is None and not self.stopped:
                self.outcomes[start + number] = outcome._replace(fixture=Fixture(pairing, number))
                self._bar.update()

    def stop(self) -> None:
        self.stopped = True
        for process in list(self.referees):
            process.kill()


def _check(bots: Mapping[str, Bot], move_seconds: float, **counts: int) -> None:
    if not isinstance(bots, Mapping):
        raise TypeError('bots must give each bot a name, as in {"mine": my_bot, "greedy": sb.bots.greedy}.')
    if len(bots) < 2:
        raise ValueError("A tournament needs two bots or more. Add sb.bots.greedy, for one.")
    for name, bot in bots.items():
        if not callable(bot):
            raise TypeError(f"{quoted(name)} must be a function of a view, not {quoted(repr(bot))}.")
    for name, count in counts.items():
        if not (is_whole(count) and count >= 1):
            raise ValueError(f"{name} must be a whole number from 1 up, not {count!r}.")
    if not (isinstance(move_seconds, int | float) and 0.01 <= move_seconds <= 86_400):
        raise ValueError(f"move_seconds must be a number from 0.01 to 86400, not {move_seconds!r}.")


def _packed(name: str, bot: Bot) -> bytes:
    try:
        return pickled(bot)
    except Exception as error:
        raise TypeError(
            f"{quoted(name)} cannot be sent to a worker: {error}. "
            "A bot may not use a table, an open file or a lock from outside its function."
        ) from error
