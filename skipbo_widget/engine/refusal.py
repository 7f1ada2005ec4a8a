"""The facts behind a refusal. Its words come from these alone, so equal refusals read alike."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from . import judge as findings
from .cards import HIDDEN, Card, Pile
from .judge import Finding, judge, seat_at
from .legal import legal_moves, piles_for
from .moves import BUILDS, Move, Place
from .position import Position
from .shown import EVERYTHING, Shown


class Built(NamedTuple):
    """A building pile, as a sentence describes it."""

    pile: int
    height: int
    shows_wild: bool


class Offered(NamedTuple):
    """A card that could be played, and where it lies."""

    card: Card
    place: Place
    seat: int


class Refusal(NamedTuple):
    """A field is filled only where its finding has something to say about it.

    `fitting` are the building piles that the card would fit. If there are none, `other` would fit the pile instead.
    """

    finding: Finding
    turn: int
    card: Card
    owner: int
    built: Built | None = None
    fitting: tuple[int, ...] = ()
    other: Offered | None = None
    top: Card = HIDDEN
    hand: Pile = ()
    winners: tuple[int, ...] = ()

    @property
    def is_misplaced(self) -> bool:
        """Whether the card may be taken, but belongs on another building pile, now or later."""
        return self.finding in _MISPLACED

    @property
    def alternatives(self) -> list[Place]:
        return [self.other.place] if self.other else [BUILDS[pile] for pile in self.fitting]


_WRONG_NUMBER = {findings.CANNOT_START, findings.DOES_NOT_CLIMB}
_MISPLACED = _WRONG_NUMBER | {findings.STOCK_DISCARDED, findings.DISCARD_MOVED, findings.PILE_NOT_IN_PLAY}
_NOT_ON_TOP = {findings.BURIED, findings.OTHER_CARD_ON_TOP}
_ABOUT_THE_HAND = {findings.HAND_NOT_EMPTY, findings.NOT_IN_HAND, findings.WILD_DISCARDED}


def refusal_of(position: Position, move: Move, hand_is_open: bool, shown: Shown = EVERYTHING) -> Refusal | None:
    """Return why a move is refused, or None for a legal one. It offers only a card that is `shown`.

    Unless `hand_is_open`, it names no card of the mover's hand but the one that was tried.
    """
    (finding, card, owner), turn = judge(position, move), position.turn
    if finding.legal:
        return None
    if finding in _MISPLACED:
        built, fitting = None, piles_for(position.heights, card)
        if finding in _WRONG_NUMBER and move.target:
            built = built_at(position, move.target.pile or 0)
        other = _other_cards(position, hand_is_open, shown).get(built.pile) if built and not fitting else None
        return Refusal(finding, turn, card, owner, built, fitting, other)
    if finding in _NOT_ON_TOP and move.source:
        return Refusal(finding, turn, card, owner, top=pile_at(position, move.source)[0])
    if finding in _ABOUT_THE_HAND:
        hand = position.hands[turn]
        return Refusal(finding, turn, card, owner, hand=hand if hand_is_open else (HIDDEN,) * len(hand))
    return Refusal(finding, turn, card, owner, winners=position.result.winners if position.result else ())


def built_at(position: Position, pile: int) -> Built:
    return Built(pile, height := position.heights[pile], height in position.wilds[pile])


def pile_at(position: Position, place: Place) -> Pile:
    seat = seat_at(position, place)
    return position.stocks[seat] if place.pile is None else position.discards[seat][place.pile]


@lru_cache(4)
def _other_cards(position: Position, hand_is_open: bool, shown: Shown) -> dict[int, Offered]:
    """For each building pile, a card that the mover could put there: a number rather than a wild."""
    found: dict[int, Offered] = {}
    for move in legal_moves(position):
        source, target = move.source, move.target
        if not shown.allows(position, move):
            continue
        if source and target and target.kind == "build" and (hand_is_open or source.kind != "hand"):
            _, card, seat = judge(position, move)
            if (pile := target.pile or 0) not in found or card < found[pile].card:
                found[pile] = Offered(card, source, seat)
    return found
