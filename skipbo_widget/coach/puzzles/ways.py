"""Every way to build in one turn, and how often building at random takes it."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from ...bots.turn import Plan, Turn
from ...engine.cards import WILD
from ...engine.moves import BUILDS, DISCARDS, STOCK, Move, Place
from ..facts import cards_of

MAX_WAYS = 1500


def next_moves(turn: Turn, plan: Plan) -> Iterator[Move]:
    """Yield the building moves that can follow a plan, for a player with no partner."""
    if plan.stop != "open":
        return
    cards = [(Place("hand", card=card), card) for card in dict.fromkeys(plan.hand)]
    cards += [(place, pile[0]) for place, pile in zip(DISCARDS, plan.piles, strict=True) if pile]
    cards += [(STOCK, card) for card in turn.stocks_after(plan)]
    for source, card in cards:
        for target, height in zip(BUILDS, plan.builds, strict=True):
            if card in (WILD, height + 1):
                yield Move(source, target)


def all_ways(turn: Turn) -> list[Plan]:
    """Return one order of each set of building moves, the shortest first. If there are too many, return none."""
    ways = [turn.start]
    seen = set()
    for way in ways:
        for move in next_moves(turn, way):
            after = turn.after(move, way)
            key = after.stop, after.builds, after.hand, after.piles, frozenset(after.moves)
            if key not in seen:
                seen.add(key)
                ways.append(after)
        if len(ways) > MAX_WAYS:
            return []
    return ways


def luck(turn: Turn, meets: Callable[[Plan], bool], enough: float) -> float:
    """Return the chance that a player who builds at random, for as long as any card fits, meets that test.

    The count stops at `enough`, which is also the answer if there are too many ways.
    """
    chances = {cards_of(turn.start): (turn.start, 1.0)}
    total = 0.0
    while chances and total < enough:
        following: dict[object, tuple[Plan, float]] = {}
        for plan, chance in chances.values():
            moves = list(next_moves(turn, plan))
            if not moves and meets(plan):
                total += chance
            for move in moves:
                after = turn.after(move, plan)
                key = cards_of(after)
                _, so_far = following.get(key, (after, 0.0))
                following[key] = after, so_far + chance / len(moves)
        if len(following) > MAX_WAYS / 10:
            return enough
        chances = following
    return total


def luck_by_moves(turn: Turn, meets: Callable[[Plan], bool], plan: Plan | None = None) -> float:
    """Return `luck` for a test of the moves, and not just of the cards that they leave. It is slow with many ways."""
    plan = plan or turn.start
    chances = [luck_by_moves(turn, meets, turn.after(move, plan)) for move in next_moves(turn, plan)]
    return sum(chances) / len(chances) if chances else meets(plan)
