"""A tournament's unit of work, and what comes back from it."""

from __future__ import annotations

import io
import pickle
import random
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any, NamedTuple

from ...bots import Bot
from ...engine.cards import random_stream
from ...engine.rules import Rules
from ...engine.state import State


class Terms(NamedTuple):
    seed: int
    rules: Rules
    move_seconds: float
    max_moves: int


class Fixture(NamedTuple):
    """One game of a pairing. Games 0 and 1 have the same deal with the seats swapped, and so on."""

    pairing: tuple[str, str]
    number: int

    @property
    def players(self) -> tuple[str, str]:
        return (self.pairing[1], self.pairing[0]) if self.number % 2 else self.pairing

    def deal_seed(self, seed: int) -> int:
        return int(random_stream(seed, f"tournament deal {self.number // 2}").random() * 10**9)

    def deal(self, terms: Terms) -> State:
        return State.deal(self.players, seed=self.deal_seed(terms.seed), rules=terms.rules)


class BotFile(NamedTuple):
    """`problem` says why there is no source. A file that lies among other students' has no `own_folder`."""

    path: str
    source: bytes
    problem: str = ""
    own_folder: str = ""


Packed = bytes | BotFile


class Batch(NamedTuple):
    """With no games, it only finds out whether its bots load."""

    numbers: range
    bots: dict[str, Packed]
    terms: Terms

    def fixtures(self) -> Iterator[Fixture]:
        for number in self.numbers:
            first, second = self.bots
            yield Fixture((first, second), number)

    def forfeited(self, problems: Mapping[str, str]) -> list[Outcome]:
        """Its games, where a bot did not load. Between two such bots, nobody wins."""
        found = []
        for fixture in self.fixtures():
            seat, name = next((seat, name) for seat, name in enumerate(fixture.players) if name in problems)
            winner = None if fixture.players[1 - seat] in problems else 1 - seat
            found.append(Outcome(fixture, b"", winner, f"{name} could not be loaded. {problems[name]}", seat))
        return found


class Outcome(NamedTuple):
    """`winner` and `forfeit` are seats. `moves` holds action numbers, and `attempt` an illegal move that ended it.

    `printed` is what the loser printed, by the number of moves before it. Only a bot's first loss has that.
    """

    fixture: Fixture
    moves: bytes
    winner: int | None
    reason: str
    forfeit: int | None = None
    attempt: str = ""
    printed: Mapping[int, str] | None = None

    @property
    def loser(self) -> int | None:
        return self.forfeit if self.winner is None else 1 - self.winner

    @property
    def losers_name(self) -> str | None:
        return None if self.loser is None else self.fixture.players[self.loser]


class FirstLosses:
    """Drops what was printed from each outcome that is not its loser's first. They must come in their order."""

    def __init__(self) -> None:
        self._losers: set[str] = set()

    def trimmed(self, outcome: Outcome) -> Outcome:
        name = outcome.losers_name
        if name is None or name in self._losers:
            return outcome._replace(printed=None)
        self._losers.add(name)
        return outcome


class BatchResult(NamedTuple):
    """`problems` says why a bot did not load."""

    outcomes: list[Outcome]
    problems: dict[str, str]


def _generators() -> dict[str, Any]:
    """The generators behind `random.choice` and `numpy.random.choice`."""
    modules = (("random", random), ("numpy.random", sys.modules.get("numpy.random")))
    return {name: module.random.__self__ for name, module in modules if module}


def seed_generators(seed: int, fixture: Fixture) -> None:
    number = int(random_stream(seed, f"bots {fixture.players} {fixture.number}").random() * 2**32)
    for generator in _generators().values():
        generator.seed(number)


@contextmanager
def generators_put_back() -> Iterator[None]:
    states = [(each, each.__getstate__()) for each in _generators().values()]
    try:
        yield
    finally:
        for each, state in states:
            each.__setstate__(state)


def pickled(bot: Bot) -> bytes:
    """By value, so that a notebook's function can travel. The shared generators stay shared, and so get seeded."""
    import cloudpickle

    shared = {id(generator): name for name, generator in _generators().items()}

    class Pickler(cloudpickle.Pickler):  # type: ignore[misc]
        def persistent_id(self, value: object) -> str | None:
            return shared.get(id(value))

    module = sys.modules.get(getattr(bot, "__module__", ""))
    is_stray = module and getattr(module, "__file__", None) and not _can_be_imported(module.__name__)
    if is_stray:
        cloudpickle.register_pickle_by_value(module)
    Pickler(stream := io.BytesIO()).dump(bot)
    return stream.getvalue()


def _can_be_imported(name: str) -> bool:
    """A module that was loaded from a file's path may be in `sys.modules`, and yet be unknown to another process."""
    return any(finder.find_spec(name.partition(".")[0], None) for finder in sys.meta_path)


def unpickled(data: bytes) -> Bot:
    class Unpickler(pickle.Unpickler):
        def persistent_load(self, name: str) -> object:
            __import__(name)
            return _generators()[name]

    bot: Bot = Unpickler(io.BytesIO(data)).load()
    return bot
