"""Counting cards: which are unseen, and which are missing on the way to a stock card."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from ..engine.cards import CARDS, DECK, TOP, WILD, Card, Pile
from ..engine.position import built_cards
from ..engine.view import View

_IN_DECK = [DECK.count(card) for card in range(len(CARDS) + 1)]


def unseen_counts(view: View) -> list[int]:
    """For each card, how many lie in the draw pile, in other hands or under the stocks' tops."""
    counts = _IN_DECK.copy()
    piles = [view.hand, view.completed, *map(built_cards, view.builds, view.build_wilds)]
    for seat in view.seats:
        piles += seat.discards
        if seat.stock_top is not None:
            counts[seat.stock_top] -= 1
    for pile in piles:
        for card in pile:
            counts[card] -= 1
    return counts


def steps_to(target: Card, height: int) -> int:
    """How many cards a building pile needs before `target` fits. It may pass 12 and start again."""
    return 0 if target == WILD else (target - 1 - height) % TOP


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
