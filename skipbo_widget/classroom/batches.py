"""A tournament's unit of work, and what comes back from it."""

from __future__ import annotations

import io
import pickle
import random
import sys
from typing import Any, NamedTuple

from ..bots import Bot
from ..engine.cards import random_stream
from ..engine.rules import Rules
from ..engine.state import State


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


class Batch(NamedTuple):
    pairing: tuple[str, str]
    numbers: range
    bots: tuple[bytes, bytes]
    terms: Terms


class Outcome(NamedTuple):
    """`winner` and `forfeit` are seats. `moves` holds action numbers, and `attempt` an illegal move that ended it."""

    fixture: Fixture
    moves: bytes
    winner: int | None
    reason: str
    forfeit: int | None = None
    attempt: str = ""


def _generators() -> dict[str, Any]:
    """The generators behind `random.choice` and `numpy.random.choice`."""
    modules = (("random", random), ("numpy.random", sys.modules.get("numpy.random")))
    return {name: module.random.__self__ for name, module in modules if module}


def seed_generators(seed: int, fixture: Fixture) -> None:
    number = int(random_stream(seed, f"bots {fixture.players} {fixture.number}").random() * 2**32)
    for generator in _generators().values():
        generator.seed(number)


def pickled(bot: Bot) -> bytes:
    """By value, so that a notebook's function can travel. The shared generators stay shared, and so get seeded."""
    import cloudpickle

    shared = {id(generator): name for name, generator in _generators().items()}

    class Pickler(cloudpickle.Pickler):  # type: ignore[misc]
        def persistent_id(self, value: object) -> str | None:
            return shared.get(id(value))

    Pickler(stream := io.BytesIO()).dump(bot)
    return stream.getvalue()


def unpickled(data: bytes) -> Bot:
    class Unpickler(pickle.Unpickler):
        def persistent_load(self, name: str) -> object:
            __import__(name)
            return _generators()[name]

    bot: Bot = Unpickler(io.BytesIO(data)).load()
    return bot
