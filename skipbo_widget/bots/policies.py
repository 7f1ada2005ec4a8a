"""A table as numbers, for agents that learn; and a bot that is made of such an agent."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from ..engine.cards import CARDS, Pile
from ..engine.moves import Move
from ..engine.typed import quoted
from ..engine.view import View
from .actions import ACTION_COUNT, action_numbers, actions
from .asking import Bot

DISCARD_DEPTH = 8  # the cards of each discard pile that an observation lists
NEEDS_THE_EXTRA = 'This needs the extra “pettingzoo”. In the project\'s folder, run: pip install ".[pettingzoo]"'


def from_policy(policy: Callable[[Any, Any], Any]) -> Bot:
    """Make a bot of `policy(observation, mask)`, which gives an action. Both are as in `gymnasium_env`."""
    if not callable(policy):
        raise TypeError(f"A policy is a function of an observation and a mask, not {quoted(repr(policy))}.")
    _numpy()

    def bot(view: View) -> Move:
        return move_for(view, policy(observation_of(view), mask_of(view)))

    bot.__name__ = getattr(policy, "__name__", "policy")
    return bot


def observation_of(view: View) -> Any:
    """Return what a seat sees as an array. docs/classroom.md gives the layout."""
    numbers = [*_tally(view.hand), *view.builds, *[0] * (4 - len(view.builds)), view.draw_size, *_tally(view.completed)]
    for seat in view.seats[view.seat :] + view.seats[: view.seat]:
        numbers += seat.stock_top or 0, seat.stock_size, seat.hand_size
        for pile in seat.discards:
            numbers += len(pile), *(pile + (0,) * DISCARD_DEPTH)[:DISCARD_DEPTH]
    return _numpy().array(numbers, "int16")


def mask_of(view: View) -> Any:
    """Return an array that is true for each legal action."""
    numbers = action_numbers(partner_of(view))
    mask = _numpy().zeros(ACTION_COUNT, bool)
    mask[[numbers[move] for move in view.legal_moves()]] = True
    return mask


def move_for(view: View, action: Any) -> Move:
    """Return what an action means for that seat. Raises ValueError if it is no action."""
    moves = actions(partner_of(view))
    number = _numpy().asarray(action) if hasattr(action, "__index__") else None
    if number is None or number.size != 1 or number.dtype.kind not in "iu" or not 0 <= number.item() < len(moves):
        raise ValueError(f"An action at this table is a whole number from 0 to {len(moves) - 1}, not {action!r}.")
    return moves[int(number.item())]


def partner_of(view: View) -> str | None:
    return None if view.partner is None else view.seats[view.partner].name


def _tally(cards: Pile) -> list[int]:
    return [cards.count(card) for card in CARDS]


def _numpy() -> Any:
    """Import NumPy, which the other bots can do without."""
    try:
        import numpy
    except ImportError as error:
        raise ImportError(NEEDS_THE_EXTRA) from error
    return numpy
