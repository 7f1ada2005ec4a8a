"""One game between two bots, and a batch of them where no other process can be had."""

from __future__ import annotations

import builtins
import io
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout

from ...bots import Bot
from ...bots.asking import BotError, Errors, ask
from ...engine.judge import canonical
from ...engine.state import position_of
from ..actions import action_numbers
from .batches import Batch, BatchResult, Fixture, Outcome, Terms, generators_put_back, seed_generators
from .loading import LoadError, load


def play(
    fixture: Fixture,
    bots: dict[str, Bot],
    terms: Terms,
    before_move: Callable[[], object] = lambda: None,
    after_move: Callable[[bytearray], object] = lambda _: None,
    catch: Errors = (Exception, SystemExit),
) -> Outcome:
    state, moves, numbers = fixture.deal(terms), bytearray(), action_numbers()
    seated = [bots[name] for name in fixture.players]
    seed_generators(terms.seed, fixture)
    while state.result is None:
        if len(moves) == terms.max_moves:
            return Outcome(fixture, bytes(moves), None, f"stopped at {terms.max_moves} moves")
        before_move()
        try:
            move, following = ask(seated[state.turn], state, catch)
        except BotError as error:
            reason = f"{fixture.players[state.turn]} {error}"
            return Outcome(fixture, bytes(moves), 1 - state.turn, reason, state.turn, str(error.attempt or ""))
        moves.append(numbers[move if move in numbers else canonical(position_of(state), move)])
        after_move(moves[-1:])
        state = following
    winners = state.result.winners
    return Outcome(fixture, bytes(moves), winners[0] if winners else None, "won" if winners else "blocked")


def run_here(batch: Batch) -> BatchResult:
    """With no time limit, and no guard against a crash."""
    with _apart():
        bots = {}
        for name, packed in batch.bots.items():
            try:
                bots[name] = load(packed)
            except LoadError as error:
                return BatchResult(batch.forfeited({name: str(error)}), {name: str(error)})
        return BatchResult([play(fixture, bots, batch.terms) for fixture in batch.fixtures()], {})


@contextmanager
def _apart() -> Iterator[None]:
    """As far as can be, as in a referee: nothing to read, nothing printed, and the caller's state left alone."""
    stdin, prompt, path = sys.stdin, builtins.input, list(sys.path)
    sys.stdin, builtins.input = io.StringIO(), _no_input
    try:
        with generators_put_back(), redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()):
            yield
    finally:
        sys.stdin, builtins.input, sys.path[:] = stdin, prompt, path


def _no_input(prompt: object = "") -> str:
    raise EOFError("EOF when reading a line")
