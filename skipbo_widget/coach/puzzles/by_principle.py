"""A puzzle for each principle. The coach's own plan solves it, and building at random seldom does.

Real games seldom hold one. So a position from a game has one card after another swapped, and a swap is kept unless the
cards then pass fewer of the theme's tests.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial

from ...bots.turn import Turn, wilds_left
from ...engine.cards import HAND_SIZE, NUMBERS, WILD, Card, random_stream
from ...engine.state import State
from ...lessons.themes import ABOUT_THE_OPPONENT
from ..ranking import Ranking
from . import aims
from .aims import Blocks, Tests, growing
from .judged import good_discard, how_far
from .positions import in_games, with_a_card_swapped
from .ways import luck

# Building at random, and then discarding at random, solves a puzzle less often than this.
LUCK = {"easy": 0.45, "medium": 0.22, "hard": 0.09}
# The cards that the shortest solution builds, from easy to hard.
LENGTHS = {
    "bridges": (range(2, 5), range(4, 7), range(6, 13)),
    "saving-wilds": (range(2, 4), range(4, 6), range(5, 13)),
    "empty-hand": (range(5, 7), range(5, 8), range(6, 13)),
    "blocking": (range(1, 3), range(1, 4), range(2, 9)),
    "four-short": (range(1, 3), range(1, 4), range(1, 9)),
    "keep-the-bridge": (range(1), range(1, 2), range(1, 9)),
    "make-room": (range(1, 3), range(2, 4), range(2, 9)),
}
HOLD_BACK = range(1)  # as every other easy one does, if it is about the opponent
MAX_PLANS = 80  # a puzzle with more ways than this is a chore
PATIENCE = 16  # swaps that may bring nothing, before the next position is taken
POSITIONS_A_CARD = 20  # that are tried, before a solution may be a card shorter
ENOUGH_TO_DRAW = 30


def candidates(lesson: str, difficulty: str, name: str, number: int) -> Iterator[tuple[State, Blocks]]:
    stream = random_stream(0, f"swaps {name}")
    patience = PATIENCE * (4 if lesson in _AIMS else 1)  # whose tests are the quicker
    for tried, state in enumerate(filter(_is_early, in_games(name))):
        tests = _tests_for(lesson, difficulty, number, shorter_by=tried // POSITIONS_A_CARD)
        cards, most, idle = _cards_for(lesson, state.view().builds), 0, 0
        while idle < patience:
            other = with_a_card_swapped(state, stream, cards, mine_only=lesson not in ABOUT_THE_OPPONENT)
            passed = [(), *tests(other, Turn(other.view()))]
            yield other, passed[-1]
            idle = 0 if len(passed) > most else idle + 1
            if len(passed) >= most:
                state, most = other, len(passed)


def _is_early(state: State) -> bool:
    """With a full hand, and plenty of cards to swap with that nobody has seen."""
    view = state.view()
    return len(view.hand) == HAND_SIZE and view.draw_size >= ENOUGH_TO_DRAW and not view.reshuffled


def _tests_for(lesson: str, difficulty: str, number: int, shorter_by: int) -> Callable[[State, Turn], Tests]:
    limit = LUCK[difficulty]
    if lesson not in LENGTHS:
        return partial(good_discard, lesson, limit / 2 if difficulty != "hard" else 0, limit)
    lengths = LENGTHS[lesson][list(LUCK).index(difficulty)]
    lengths = range(max(0, lengths.start - shorter_by), lengths.stop)
    holds_back = difficulty == "easy" and number % 2 and lesson in ABOUT_THE_OPPONENT
    return partial(_aimed if lesson in _AIMS else how_far, lesson, HOLD_BACK if holds_back else lengths, limit)


def _cards_for(lesson: str, builds: tuple[int, ...]) -> set[Card]:
    """Those that are worth swapping in."""
    if lesson in _AIMS:
        return {*NUMBERS, WILD}
    return {card for card in NUMBERS if lesson in LENGTHS or card - 1 not in builds}


_AIMS = {
    "bridges": aims.to_stock,
    "saving-wilds": aims.keep_wilds,
    "empty-hand": aims.empty_hand,
    "blocking": aims.shut_out,
}


def _aimed(lesson: str, lengths: range, limit: float, state: State, turn: Turn) -> Tests:
    is_about_stock = lesson in ("bridges", "saving-wilds")
    if wilds_left(turn.start) > 1 or is_about_stock != bool(turn.way_on(turn.start)):
        return
    yield ()
    plans = turn.explore(MAX_PLANS)
    puzzle = _AIMS[lesson](turn, plans) if 1 < len(plans) < MAX_PLANS else None
    if not puzzle or puzzle.goal.keep_wilds != (lesson == "saving-wilds"):
        return
    yield from [()] * (1 + HAND_SIZE - min(len(plan.hand) for plan in plans) if lesson == "empty-hand" else 1)
    if not (solution := puzzle.shortest(turn, plans)):
        return
    yield ()
    yield from growing(length := turn.cards_built(solution), lengths)
    chance = luck(turn, puzzle.meets, 0.8) if length in lengths else 1
    yield from (() for step in (0.8, 0.5, 0.3, 0.15) if chance < step)
    if chance < limit:
        yield ()
        if puzzle.meets(Ranking(turn.view).best.plan):
            yield puzzle.blocks(state, turn, solution)
