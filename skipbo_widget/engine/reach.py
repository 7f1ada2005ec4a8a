"""Can a player build up to a card with face-up cards alone?"""

from __future__ import annotations

from collections import deque

from .cards import TOP, WILD, Card, Pile, replaced

MAX_POSITIONS = 20_000

Run = list[tuple[Card, int]]  # each card played, and the building pile it goes on


class TooHardError(Exception):
    """A search has looked at as many positions as it may."""


def run_up_to(target: Card, heights: tuple[int, ...], piles: tuple[Pile, ...]) -> Run | None:
    """The shortest run of cards off `piles` that ends by playing `target`, or None if there is none."""
    waiting: deque[tuple[tuple[int, ...], tuple[Pile, ...], Run]] = deque([(heights, piles, [])])
    seen = set()
    while waiting:
        heights, piles, run = waiting.popleft()
        for build, height in enumerate(heights):
            if target in (WILD, height + 1):
                return [*run, (target, build)]
        for index, pile in enumerate(piles):
            for build, height in enumerate(heights):
                if pile and pile[0] in (WILD, height + 1):
                    after = replaced(heights, build, (height + 1) % TOP), replaced(piles, index, pile[1:])
                    if (key := (tuple(sorted(after[0])), after[1])) not in seen:
                        seen.add(key)
                        waiting.append((*after, [*run, (pile[0], build)]))
        if len(seen) > MAX_POSITIONS:
            raise TooHardError
    return None
