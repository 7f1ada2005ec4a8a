"""Search one turn for a way to a goal."""

from __future__ import annotations

import heapq
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from ..engine.cards import TOP, WILD
from ..engine.legal import legal_moves
from ..engine.moves import Move
from ..engine.position import Position
from ..engine.reach import TooHardError
from .goals import Aim, Goal, Progress
from .limits import MAX_POSITIONS_AN_EXERCISE

_ENDS_THE_TURN = ("end turn", "shut out")


class Search(NamedTuple):
    """`moves` is None if there is no way. `nearest` is then the closest that any play comes."""

    moves: tuple[Move, ...] | None
    nearest: Progress
    positions: int


@lru_cache(1024)  # many orders of moves lead to one position
def solve(goal: Goal, start: Progress, *, visible_only: bool = False) -> Search:
    """A short way to the goal. With `visible_only`, no card is built that is face down at the start.

    Raises TooHardError rather than look at more than MAX_POSITIONS_AN_EXERCISE positions.
    """
    # Turns that have achieved more come first, and among those the shorter ones.
    waiting: list[tuple[int, int, int, Progress, tuple[Move, ...]]] = [(0, 0, 0, start, ())]
    seen: set[object] = set()
    nearest, least = start, _shortfall(goal, start)
    while waiting:
        *_, progress, moves = heapq.heappop(waiting)
        if progress.solves(goal):
            return Search(moves, progress, len(seen))
        if progress.is_over:
            continue
        if (shortfall := _shortfall(goal, progress)) < least:
            nearest, least = progress, shortfall
        for move in _candidates(goal, progress, start if visible_only else None):
            after = goal.after(progress, move)
            if after.breaks(goal) or (key := _key(goal, after)) in seen:
                continue
            seen.add(key)
            if len(seen) > MAX_POSITIONS_AN_EXERCISE:
                raise TooHardError
            heapq.heappush(waiting, (-_achieved(goal, after), len(moves) + 1, len(seen), after, (*moves, move)))
    return Search(None, nearest, len(seen))


def best_solution(goal: Goal, start: Progress) -> Search:
    """One that a learner could have seen, where there is such a one."""
    try:
        visible = solve(goal, start, visible_only=True)
    except TooHardError:
        return solve(goal, start)
    return visible if visible.moves is not None else solve(goal, start)


@lru_cache(64)  # Edit asks again after each keystroke
def lucky_start(goal: Goal, start: Progress) -> tuple[Move, ...] | None:
    """Moves after which only face-down cards still lead to the goal. None, if luck decides nothing."""
    if solve(goal, start, visible_only=True).moves is None:
        return ()
    known: dict[object, bool] = {}
    gambles: list[tuple[tuple[Move, ...], Progress]] = []

    def can_be_seen_through(progress: Progress, moves: tuple[Move, ...]) -> bool:
        if progress.solves(goal) or progress.is_over or progress.breaks(goal):
            return progress.solves(goal)
        if (key := _key(goal, progress)) not in known:
            if len(known) > MAX_POSITIONS_AN_EXERCISE:
                raise TooHardError
            seen = list(_candidates(goal, progress, start))
            ways = [can_be_seen_through(goal.after(progress, move), (*moves, move)) for move in seen]
            known[key] = any(ways)
            if not any(ways) and len(seen) < len(list(_candidates(goal, progress, None))):
                gambles.append((moves, progress))
        return known[key]

    can_be_seen_through(start, ())
    gambles.sort(key=lambda gamble: len(gamble[0]))
    return next((moves for moves, progress in gambles if solve(goal, progress).moves is not None), None)


def _key(goal: Goal, progress: Progress) -> object:
    # Building piles of one height are alike, unless a graded move names one. Their wilds matter only to a reshuffle.
    position = progress.position
    builds = zip(position.heights, position.wilds, strict=True) if len(position.draw) < 20 else position.heights
    cards = position.stocks, position.hands, position.discards, position.draw, position.completed
    judged_by_facts = (progress.hand_cards, progress.ended_by) if goal.facts else ()
    return tuple(builds if goal.graded else sorted(builds)), *cards, *progress[1:5], progress.graded, judged_by_facts


def _achieved(goal: Goal, progress: Progress) -> int:
    wanted = max(aim.times if aim.kind == "play stock" else 999 * (aim.kind == "win") for aim in goal.aims)
    return min(progress.stock_cards, wanted) + sum(map(progress.meets, goal.aims))


def _candidates(goal: Goal, progress: Progress, seen_from: Progress | None) -> Iterator[Move]:
    position, endings = progress.position, []
    for move in legal_moves(position):
        is_hidden = seen_from is not None and move.source and _was_face_down(move, position, seen_from.position)
        if move.target is None or move.target.kind == "discard":
            # Any card ends a turn, but nobody can plan to make a graded discard with one that is still face down.
            endings += [] if is_hidden and (graded := goal.grading(position, move)) and graded.right else [move]
        elif not is_hidden:
            yield move
    turn_must_end = any(aim.kind in _ENDS_THE_TURN for aim in goal.aims)
    if endings and turn_must_end and all(progress.meets(aim) or aim.kind in _ENDS_THE_TURN for aim in goal.aims):
        # Unless the discard is judged, one tidy discard stands for all.
        yield from sorted(endings, key=lambda move: _untidiness(move, position))[: None if goal.judges_play else 1]


def _untidiness(move: Move, position: Position) -> tuple[bool, bool, int]:
    if move.source is None or move.target is None:
        return False, False, 0
    pile = position.discards[position.turn][move.target.pile or 0]
    return move.source.card == WILD, pile[:1] != (move.source.card,), len(pile)


def _was_face_down(move: Move, position: Position, start: Position) -> bool:
    assert move.source
    if move.source.kind == "hand":
        return position.draw is not start.draw or position.reshuffles != start.reshuffles
    seat = position.turn if move.source.owner is None else position.setup.seat_of(move.source.owner)
    return move.source.kind == "stock" and len(position.stocks[seat]) < len(start.stocks[seat])


def _shortfall(goal: Goal, progress: Progress) -> tuple[int, int]:
    distances = [_distance(aim, progress.position) for aim in goal.aims if not progress.meets(aim)]
    return -_achieved(goal, progress), sum(distances)


def _distance(aim: Aim, position: Position) -> int:
    if aim.kind == "empty hand":
        return len(position.hands[position.turn])
    if aim.kind == "complete a pile":
        return TOP - max(position.heights)
    return 0 if aim.kind in _ENDS_THE_TURN else nearest_pile(position)[0]


def nearest_pile(position: Position) -> tuple[int, int, int]:
    """How many cards short of a playable stock card the closest building pile is; that pile; and that card."""
    setup = position.setup
    seats = setup.side(position.turn) if setup.rules.partner_piles else (position.turn,)
    tops = [position.stocks[seat][0] for seat in seats if position.stocks[seat]]
    options = [
        (0 if top == WILD else (top - 1 - height) % TOP, pile, top)
        for top in tops
        for pile, height in enumerate(position.heights)
    ]
    return min(options, default=(TOP, 0, 0))
