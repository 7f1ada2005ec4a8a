"""A fast list of the legal moves. A property test holds it equal to the judge.

The tables are small on purpose: a cache of every hand, or of all heights, is slower than working these out each time.
"""

from __future__ import annotations

from functools import lru_cache

from .cards import CARDS, HIDDEN, WILD, Card, Pile
from .moves import BUILDS, DISCARDS, PASS, STOCK, Move, Place
from .position import Position

# The moves from one source, indexed by a bit mask of the building piles that its card fits.
Plays = tuple[tuple[Move, ...], ...]


def _plays(source: Place) -> Plays:
    moves = [Move(source, target) for target in BUILDS]
    return tuple(tuple(move for pile, move in enumerate(moves) if mask >> pile & 1) for mask in range(16))


@lru_cache(64)
def _plays_from_piles(owner: str | None) -> tuple[Plays, ...]:
    """For the stock, and then for each discard pile."""
    return tuple(_plays(place.of(owner)) for place in (STOCK, *DISCARDS))


_OWN_PILES = _plays_from_piles(None)
# These three are indexed by card, and no card is 0.
_FROM_HAND = [(), *(_plays(Place("hand", card=card)) for card in CARDS)]
_DISCARDS = [(), *(tuple(Move(Place("hand", card=card), target) for target in DISCARDS) for card in CARDS)]
_FITS_NOWHERE = [0] * (WILD + 1)


def legal_moves(position: Position) -> list[Move]:
    """Plays from the stock, the discards, the partner's piles and the hand; then the ways to end the turn."""
    if position.result:
        return []
    turn, setup = position.turn, position.setup
    masks, rules = _masks(position.heights), setup.rules
    moves = _from_piles(_OWN_PILES, position.stocks[turn], position.discards[turn], masks)
    if rules.teams and rules.partner_piles and (partner := setup.partners[turn]) is not None:
        plays = _plays_from_piles(setup.names[partner])
        moves += _from_piles(plays, position.stocks[partner], position.discards[partner], masks)
    endings: list[Move] = []
    last = HIDDEN
    for card in position.hands[turn]:  # sorted, so equal cards are neighbours and wilds come last
        if card != last:
            last = card
            endings += _DISCARDS[card]
            if masks[card]:
                moves += _FROM_HAND[card][masks[card]]
    if not rules.discard_wilds and last == WILD:
        del endings[-len(DISCARDS) :]
    moves += endings if last else (PASS,)
    return moves


@lru_cache(64)
def piles_for(heights: tuple[int, ...], card: Card) -> tuple[int, ...]:
    """The building piles that a card fits."""
    return tuple(pile for pile in range(len(heights)) if _masks(heights)[card] >> pile & 1)


def _masks(heights: tuple[int, ...]) -> list[int]:
    """For each card, the building piles that it fits."""
    masks, bit = [*_FITS_NOWHERE], 1
    for height in heights:
        masks[height + 1] += bit
        bit += bit
    masks[WILD] = bit - 1
    return masks


def _from_piles(plays: tuple[Plays, ...], stock: Pile, discards: tuple[Pile, ...], masks: list[int]) -> list[Move]:
    moves = [*plays[0][masks[stock[0]]]] if stock else []
    for index in (0, 1, 2, 3):
        if (pile := discards[index]) and masks[pile[0]]:
            moves += plays[index + 1][masks[pile[0]]]
    return moves
