"""The search for a puzzle on a principle. The coach's own plan solves it, and building at random seldom does.

Real games seldom hold one. So a position from a game has one card after another swapped, and a swap is kept unless the
cards then pass fewer of the principle's tests.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from ...bots.turn import Turn
from ...engine.cards import HAND_SIZE, NUMBERS, WILD, Card, random_stream
from ...engine.state import State, position_of
from ...lessons.tasks import Exercise
from ..auditing import Audit, fairer
from ..principle import AimedPuzzles, DiscardPuzzles, Principle
from ..principles import PRINCIPLES
from ..ranking import Ranking
from .aimed import aimed
from .discards import good_discard
from .how_far import how_far
from .positions import in_games, with_a_card_swapped
from .sieve import PASSED, Blocks, Tests

# Building at random, and then discarding at random, solves a puzzle less often than this.
MOST_LUCK = {"easy": 0.45, "medium": 0.22, "hard": 0.09}
HOLD_BACK = range(1)  # the solution builds nothing
PATIENCE = 16  # swaps that may bring nothing, before the next position is taken
POSITIONS_A_CARD = 20  # that are tried, before a solution may be a card shorter
ENOUGH_TO_DRAW = 30


class Wish(NamedTuple):
    """The puzzle that is wanted. `place` counts from 0 in its set. Its solution may be some cards `shorter`."""

    lesson: str
    difficulty: str
    place: int
    shorter: int = 0


class _Search(NamedTuple):
    """`cards` are those that are worth swapping in."""

    tests: Callable[[State, Turn], Tests]
    cards: set[Card]
    patience: int


def find(wish: Wish, seed: str) -> tuple[State, Wish, Blocks]:
    """Return the cards of a puzzle, the wish that they meet, and the puzzle."""
    stream = random_stream(0, f"swaps {seed}")
    is_about_the_opponent = PRINCIPLES[wish.lesson].is_about_the_opponent
    for tried, state in enumerate(filter(_is_early, in_games(seed))):
        wish = wish._replace(shorter=tried // POSITIONS_A_CARD)
        search = _search_for(wish, state)
        most_passed = 0
        idle = 0
        while idle < search.patience:
            other = with_a_card_swapped(state, stream, search.cards, mine_only=not is_about_the_opponent)
            passed = [PASSED, *search.tests(other, Turn(other.view()))]
            if passed[-1] and (blocks := made_fair(other, passed[-1])):
                return other, wish, blocks
            idle = 0 if len(passed) > most_passed else idle + 1
            if len(passed) >= most_passed:
                state = other
                most_passed = len(passed)
    raise AssertionError("The games never run out.")


def worded(state: State, wish: Wish) -> Blocks:
    """Return the puzzle on cards that `find` has found, in the language that is spoken."""
    *_, blocks = _search_for(wish, state).tests(state, Turn(state.view()))
    return made_fair(state, blocks)


def made_fair(state: State, blocks: Blocks) -> Blocks:
    """Return the puzzle with its clear mistakes called wrong, or nothing if it would still accept one."""
    position = position_of(state)
    fair = []
    for block in blocks:
        if isinstance(block, Exercise):
            block = replace(block, goal=fairer(block.goal, position, Ranking(state.view()).plan.moves))
            if not Audit(block.goal, position).is_fair:
                return ()
        fair.append(block)
    return tuple(fair)


def _is_early(state: State) -> bool:
    """Tell whether the hand is full, and there are plenty of cards to swap with that nobody has seen."""
    view = state.view()
    return len(view.hand) == HAND_SIZE and view.draw_size >= ENOUGH_TO_DRAW and not view.reshuffled


def _search_for(wish: Wish, state: State) -> _Search:
    principle = PRINCIPLES[wish.lesson]
    kind = principle.puzzles
    most_luck = MOST_LUCK[wish.difficulty]
    if isinstance(kind, DiscardPuzzles):
        least_luck = 0 if wish.difficulty == "hard" else most_luck / 2
        fitting_nowhere = {card for card in NUMBERS if card - 1 not in state.view().builds}
        return _Search(partial(good_discard, wish.lesson, kind, least_luck, most_luck), fitting_nowhere, PATIENCE)
    lengths = _lengths(wish, principle, kind.lengths[list(MOST_LUCK).index(wish.difficulty)])
    if isinstance(kind, AimedPuzzles):
        return _Search(partial(aimed, kind, lengths, most_luck), {*NUMBERS, WILD}, 4 * PATIENCE)  # its tests are quick
    return _Search(partial(how_far, wish.lesson, lengths, most_luck), set(NUMBERS), PATIENCE)


def _lengths(wish: Wish, principle: Principle, usual: range) -> range:
    """Return how many cards the solution may build. Every other easy puzzle about the opponent builds none."""
    if principle.is_about_the_opponent and wish.difficulty == "easy" and wish.place % 2:
        return HOLD_BACK
    return range(max(0, usual.start - wish.shorter), usual.stop)
