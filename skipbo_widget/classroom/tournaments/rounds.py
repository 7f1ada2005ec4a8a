"""One game between two bots, and a batch of them where no other process can be had."""

from __future__ import annotations

import builtins
import io
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout

from ...bots import Bot
from ...bots.actions import action_numbers
from ...bots.asking import Errors, NoMoveError, ask
from ...bots.printing import Printout
from ...engine.judge import canonical
from ...engine.state import position_of
from .batches import Batch, BatchResult, FirstLosses, Fixture, Outcome, Terms, generators_put_back, seed_generators
from .loading import LoadError, load


def play(
    fixture: Fixture,
    bots: dict[str, Bot],
    terms: Terms,
    before_move: Callable[[], object] = lambda: None,
    after_move: Callable[[int, str], object] = lambda action, printed: None,
    catch: Errors = (Exception, SystemExit),
) -> Outcome:
    state = fixture.deal(terms)
    moves = bytearray()
    numbers = action_numbers()
    seated = [bots[name] for name in fixture.players]
    printed: list[dict[int, str]] = [{}, {}]
    seed_generators(terms.seed, fixture)
    with Printout() as printout:
        while state.result is None:
            if len(moves) == terms.max_moves:
                return Outcome(fixture, bytes(moves), None, f"stopped at {terms.max_moves} moves")
            seat = state.turn
            before_move()
            try:
                move, following = ask(seated[seat], state, catch)
            except NoMoveError as error:
                reason = f"{fixture.players[seat]} {error}"
                printed[seat][len(moves)] = printout.take()
                return Outcome(fixture, bytes(moves), 1 - seat, reason, seat, str(error.attempt or ""), printed[seat])
            text = printout.text and printout.take()
            if text:
                printed[seat][len(moves)] = text
            moves.append(numbers[move if move in numbers else canonical(position_of(state), move)])
            after_move(moves[-1], text)
            state = following
    if not state.result.winners:
        return Outcome(fixture, bytes(moves), None, "blocked")
    (winner,) = state.result.winners
    return Outcome(fixture, bytes(moves), winner, "won", printed=printed[1 - winner])


def run_here(batch: Batch) -> BatchResult:
    """With no time limit, and no guard against a crash."""
    with _apart():
        bots = {}
        for name, packed in batch.bots.items():
            try:
                bots[name] = load(packed)
            except LoadError as error:
                return BatchResult(batch.forfeited({name: str(error)}), {name: str(error)})
        losses = FirstLosses()
        return BatchResult([losses.trimmed(play(fixture, bots, batch.terms)) for fixture in batch.fixtures()], {})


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
