"""A fast list of the legal moves. A property test holds it equal to the judge."""

from __future__ import annotations

from functools import lru_cache

from .cards import CARDS, WILD, Pile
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


@lru_cache(None)
def _masks(heights: tuple[int, ...]) -> tuple[int, ...]:
    """For each card, the building piles that it fits."""
    masks = [0] * (WILD + 1)
    for pile, height in enumerate(heights):
        masks[height + 1] |= 1 << pile
        masks[WILD] |= 1 << pile
    return tuple(masks)


@lru_cache(None)
def _hand_moves(hand: Pile, discard_wilds: bool) -> tuple[Pile, tuple[Move, ...]]:
    """The distinct cards of a hand, and the ways to end the turn with it."""
    cards = tuple(map(int, dict.fromkeys(hand)))  # a plain int is the quicker index
    endings = tuple(move for card in cards if discard_wilds or card != WILD for move in _DISCARDS[card])
    return cards, endings if hand else (PASS,)


_FROM_HAND = {card: _plays(Place("hand", card=card)) for card in CARDS}
_DISCARDS = {card: [Move(Place("hand", card=card), target) for target in DISCARDS] for card in CARDS}
_OWN_PILES = _plays_from_piles(None)


def legal_moves(position: Position) -> list[Move]:
    """Plays from the stock, the discards, the partner's piles and the hand; then the ways to end the turn."""
    if position.result:
        return []
    setup, turn, stocks, discards = position.setup, position.turn, position.stocks, position.discards
    masks, rules = _masks(position.heights), setup.rules
    moves = _from_piles(_OWN_PILES, stocks[turn], discards[turn], masks)
    if rules.teams and rules.partner_piles and (partner := setup.partners[turn]) is not None:
        moves += _from_piles(_plays_from_piles(setup.names[partner]), stocks[partner], discards[partner], masks)
    cards, endings = _hand_moves(position.hands[turn], rules.discard_wilds)
    for card in cards:
        if mask := masks[card]:
            moves += _FROM_HAND[card][mask]
    moves += endings
    return moves


def _from_piles(
    plays: tuple[Plays, ...], stock: Pile, discards: tuple[Pile, ...], masks: tuple[int, ...]
) -> list[Move]:
    moves = [*plays[0][masks[stock[0]]]] if stock else []
    for index in (0, 1, 2, 3):
        if (pile := discards[index]) and (mask := masks[pile[0]]):
            moves += plays[index + 1][mask]
    return moves
