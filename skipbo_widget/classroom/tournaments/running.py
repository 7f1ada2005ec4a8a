"""Seeded games between bots: each against each, or each against a few fixed ones."""

from __future__ import annotations

import secrets
import subprocess
import sys
import tempfile
import threading
import warnings
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing, suppress
from functools import partial
from itertools import combinations, product
from pathlib import Path

from joblib import Parallel, delayed
from joblib.parallel import get_active_backend

from ...engine.rules import Rules, as_int, is_number, is_whole
from ...engine.state import State
from ...progress import Bar, progress_bar
from .batches import Batch, BatchResult, BotFile, Fixture, Outcome, Packed, Terms
from .entrants import Bots, Rivals, entrants, rivals
from .results import TournamentResult
from .rounds import run_here
from .supervisor import LISTENERS, run_batch, stop, this_process

SMALLEST_BATCH, LARGEST_BATCH = 4, 100
HAS_PROCESSES = sys.platform not in ("emscripten", "wasi")
_UNGUARDED = (
    "Python cannot start processes here, so the bots played in this one. There was no time limit, "
    "and no guard against a bot that crashes Python or changes it."
)


def tournament(
    bots: Bots,
    games: int = 100,
    seed: int = 0,
    *,
    against: Rivals | None = None,
    rules: Rules | None = None,
    workers: int | None = None,
    move_seconds: float = 2.0,
    max_moves: int = 5000,
    progress: bool = True,
) -> TournamentResult:
    """Each pair of bots plays `games` two-player rounds, each deal from both seats, on `workers` cores or on all.

    `bots` maps names to functions, or is a folder or a zip with each student's `bot(view)`. With `against`, each plays
    those bots only. A bot that fails forfeits that game. This guards against mistakes; it is not a security sandbox.
    """
    games, seed, workers, max_moves = map(as_int, (games, seed, workers, max_moves))
    _check(move_seconds, workers, games=games, max_moves=max_moves)
    with tempfile.TemporaryDirectory(prefix="skipbo-", ignore_cleanup_errors=True) as scratch:
        players, notes = entrants(bots, Path(scratch))
        fixed = {} if against is None else rivals(against, players)
        pairings = list(product(players, fixed) if fixed else combinations(players, 2))
        if not pairings:
            raise ValueError("A tournament needs two bots or more. Add sb.bots.greedy, for one.")
        for pairing in pairings:
            dealt = State.deal(pairing, seed=seed, rules=rules)  # refuses bad names, rules and seeds
        terms, packed = Terms(seed, dealt.rules, move_seconds, max_moves), players | fixed

        name = secrets.token_hex(8)
        with progress_bar(games * len(pairings), "game", shown=progress) as bar, suppress(KeyboardInterrupt):
            collector = LISTENERS[name] = _Collector(pairings, games, bar)
            try:
                _play_all(packed, pairings, games, terms, collector, partial(_run, tournament=name, workers=workers))
            finally:
                collector.stop()
                del LISTENERS[name]
    outcomes = [outcome for outcome in collector.outcomes if outcome]  # after an interrupt, some are missing
    note = " ".join(notes if HAS_PROCESSES else [_UNGUARDED, *notes])
    return TournamentResult(tuple(players), tuple(fixed), outcomes, games, terms, note)


def _play_all(
    packed: dict[str, Packed],
    pairings: list[tuple[str, str]],
    games: int,
    terms: Terms,
    collector: _Collector,
    run: Callable[[Iterable[Batch]], Generator[BatchResult, None, None]],
) -> None:
    # Each file is tried once beforehand, or one that hangs as it loads would hold up every batch that it is in.
    files = [Batch(range(0), {name: bot}, terms) for name, bot in packed.items() if isinstance(bot, BotFile)]
    with closing(run(files)) as trials:
        problems = {name: problem for trial in trials for name, problem in trial.problems.items()}
    sound = []
    for pairing in pairings:
        whole = Batch(range(games), {name: packed[name] for name in pairing}, terms)
        if problems.keys().isdisjoint(pairing):
            sound.append(whole)
        else:
            collector.add(*whole.forfeited(problems))
    with closing(run(whole._replace(numbers=numbers) for numbers in _shares(games) for whole in sound)) as batches:
        for played in batches:
            collector.add(*played.outcomes)


def _run(batches: Iterable[Batch], tournament: str, workers: int | None) -> Generator[BatchResult, None, None]:
    if not HAS_PROCESSES:
        yield from map(run_here, batches)
        return
    backend, configured = get_active_backend()
    # Threads will do, because the games run in processes of their own. Any other joblib backend works too.
    parallel = Parallel(
        n_jobs=workers or configured or -1,
        prefer="threads",
        batch_size=1,
        return_as="generator_unordered" if backend.supports_return_generator else "list",
    )
    home = this_process()
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", module="joblib")  # about the batches that an interrupt cancels
        yield from parallel(delayed(run_batch)(batch, tournament, home) for batch in batches)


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
        self._first_losses: dict[str, int] = {}
        self._bar, self._lock = bar, threading.Lock()

    def add(self, *outcomes: Outcome) -> None:
        for outcome in outcomes:
            (start, pairing), number = self._starts[outcome.fixture.pairing], outcome.fixture.number
            with self._lock:
                if self.outcomes[start + number] is None and not self.stopped:
                    self.outcomes[start + number] = outcome._replace(fixture=Fixture(pairing, number))
                    self._keep_printed_of_the_first_loss(start + number)
                    self._bar.update()

    def _keep_printed_of_the_first_loss(self, place: int) -> None:
        """Drop what was printed in the later of two losses of a bot: this one, and the first so far."""
        outcome = self.outcomes[place]
        name = outcome.losers_name if outcome else None
        if name is None:
            return
        known = self._first_losses.setdefault(name, place)
        self._first_losses[name] = min(known, place)
        later = self.outcomes[max(known, place)]
        if later and known != place:
            self.outcomes[max(known, place)] = later._replace(printed=None)

    def stop(self) -> None:
        self.stopped = True
        for process in list(self.referees):
            stop(process)


def _check(move_seconds: float, workers: int | None, **counts: int) -> None:
    for name, count in counts.items():
        if not (is_whole(count) and count >= 1):
            raise ValueError(f"{name} must be a whole number from 1 up, not {count!r}.")
    if workers is not None and not (is_whole(workers) and workers):
        raise ValueError(f"workers must be a whole number from 1 up, or -1 for all cores, not {workers!r}.")
    if not (is_number(move_seconds) and 0.01 <= move_seconds <= 86_400):
        raise ValueError(f"move_seconds must be a number from 0.01 to 86400, not {move_seconds!r}.")
