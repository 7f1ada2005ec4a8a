"""A quick count of what is missing on the way to a stock card. It rates plans; engine/reach.py says what is certain."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from ..engine.cards import TOP, WILD, Card, Pile
from ..engine.reach import steps_to


class Route(NamedTuple):
    """The way up to a stock card on the nearest building pile."""

    steps: int
    lacking: Pile  # the numbers that neither the hand nor the discard piles offer in time
    wilds: int  # at hand to stand in for them

    @property
    def shortfall(self) -> int:
        return max(0, len(self.lacking) - self.wilds)


def route_to(target: Card, builds: tuple[int, ...], piles: tuple[Pile, ...], hand: Pile = ()) -> Route:
    steps = min([steps_to(target, height) for height in builds])
    lacking, wilds = _dig(target, steps, piles)
    return Route(steps, tuple([card for card in lacking if card not in hand]), wilds + hand.count(WILD))


@lru_cache(20_000)
def _dig(target: Card, steps: int, piles: tuple[Pile, ...]) -> tuple[Pile, int]:
    """The numbers before `target` that do not come off the piles in their order, and the wilds that come free."""
    left, lacking, wilds = list(piles), [], 0
    for before in range(steps, -1, -1):
        for index, pile in enumerate(left):
            while pile and pile[0] == WILD:
                left[index] = pile = pile[1:]
                wilds += 1
        if before:
            need = (target - before - 1) % TOP + 1
            for index, pile in enumerate(left):
                if pile and pile[0] == need:
                    left[index] = pile[1:]
                    break
            else:
                lacking.append(need)
    return tuple(lacking), wilds
