"""The one place that decides whether a move is legal."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from .cards import HIDDEN, WILD, Card
from .moves import YOU, Move, Place
from .position import Position

Origin = Literal["printed", "inferred", "house"]


@dataclass(frozen=True, slots=True, eq=False)
class Finding:
    """One way in which a move can be right or wrong. `name` is the key to its wording."""

    name: str
    legal: bool
    rule: str
    origin: Origin = "printed"


STARTS = Finding("starts", True, "start-with-one")
CLIMBS = Finding("climbs", True, "climb-by-one")
WILD_FITS = Finding("wild-fits", True, "wild")
DISCARDS = Finding("discards", True, "discard-ends-turn")
PASSES = Finding("passes", True, "pass-when-empty", "inferred")

ALREADY_WON = Finding("already-won", False, "round-over")
ALREADY_BLOCKED = Finding("already-blocked", False, "round-over", "inferred")
HAND_NOT_EMPTY = Finding("hand-not-empty", False, "pass-when-empty", "inferred")
FROM_BUILD = Finding("from-build", False, "built-cards-stay")
FROM_COMPLETED = Finding("from-completed", False, "built-cards-stay")
FROM_DRAW = Finding("from-draw", False, "draw-to-five")
OTHERS_HAND = Finding("others-hand", False, "own-piles")
OTHERS_PILE = Finding("others-pile", False, "own-piles")
PARTNER_PILES_OFF = Finding("partner-piles-off", False, "own-piles", "house")
ONTO_OTHERS_PILE = Finding("onto-others-pile", False, "own-piles")
ONTO_PARTNERS_PILE = Finding("onto-partners-pile", False, "own-piles", "inferred")
NOT_IN_HAND = Finding("not-in-hand", False, "no-such-card")
EMPTY_SOURCE = Finding("empty-source", False, "no-such-card")
OTHER_CARD_ON_TOP = Finding("other-card-on-top", False, "no-such-card")
PILE_NOT_IN_PLAY = Finding("pile-not-in-play", False, "no-such-card", "house")
BURIED = Finding("buried", False, "top-card-only")
NOT_A_TARGET = Finding("not-a-target", False, "build-or-discard")
STOCK_DISCARDED = Finding("stock-discarded", False, "discard-from-hand")
DISCARD_MOVED = Finding("discard-moved", False, "discard-from-hand")
WILD_DISCARDED = Finding("wild-discarded", False, "no-wild-discard", "house")
CANNOT_START = Finding("cannot-start", False, "start-with-one")
DOES_NOT_CLIMB = Finding("does-not-climb", False, "climb-by-one")

# The finding, the card concerned (HIDDEN if none may be named), and the seat whose pile decided the matter.
# A bare tuple, because one is made for every move played.
Verdict = tuple[Finding, Card, int]


def judge(position: Position, move: Move) -> Verdict:
    """Decide a move, from nothing that is hidden from the player who makes it."""
    turn, source, target = position.turn, move.source, move.target
    if position.result:
        return ALREADY_WON if position.result.winners else ALREADY_BLOCKED, HIDDEN, turn
    if source is None or target is None:
        return HAND_NOT_EMPTY if position.hands[turn] else PASSES, HIDDEN, turn

    owner = turn if source.owner is None else seat_at(position, source)
    receiver = turn if target.owner is None else seat_at(position, target)
    refusal, card = _take(position, source, owner)
    if refusal:
        return refusal, card, owner

    if target.kind == "build":
        if (pile := target.pile or 0) >= len(position.heights):
            return PILE_NOT_IN_PLAY, card, owner
        height = position.heights[pile]
        if card == WILD:
            return WILD_FITS, card, owner
        if card == height + 1:
            return CLIMBS if height else STARTS, card, owner
        return DOES_NOT_CLIMB if height else CANNOT_START, card, owner

    if target.kind != "discard":
        return NOT_A_TARGET, card, owner
    if source.kind != "hand":
        return STOCK_DISCARDED if source.kind == "stock" else DISCARD_MOVED, card, owner
    if receiver != turn:
        return ONTO_PARTNERS_PILE if receiver == position.setup.partners[turn] else ONTO_OTHERS_PILE, card, receiver
    if card == WILD and not position.setup.rules.discard_wilds:
        return WILD_DISCARDED, card, owner
    return DISCARDS, card, owner


def _take(position: Position, source: Place, owner: int) -> tuple[Finding | None, Card]:
    """The card at a source, or what forbids taking it."""
    kind, named = source.kind, source.card
    if kind == "hand" and owner == position.turn:
        assert named is not None
        return None if named in position.hands[owner] else NOT_IN_HAND, named
    if kind in _SHARED_SOURCES:
        return _SHARED_SOURCES[kind], HIDDEN
    if owner != position.turn:
        if kind == "hand":
            return OTHERS_HAND, HIDDEN
        if owner != position.setup.partners[position.turn]:
            return OTHERS_PILE, HIDDEN
        if not position.setup.rules.partner_piles:
            return PARTNER_PILES_OFF, HIDDEN
    pile = position.stocks[owner] if source.pile is None else position.discards[owner][source.pile]
    if not pile:
        return EMPTY_SOURCE, HIDDEN
    if named is None or named == pile[0]:
        return None, pile[0]
    return BURIED if kind == "discard" and named in pile else OTHER_CARD_ON_TOP, named


_SHARED_SOURCES = {"build": FROM_BUILD, "completed": FROM_COMPLETED, "draw": FROM_DRAW}


def seat_at(position: Position, place: Place) -> int:
    """Whose place it is. "Your" means the seat called You, or else the player to move."""
    if place.owner is None or (place.owner == YOU and position.setup.you is None):
        return position.turn
    return position.setup.seat_of(place.owner)


def canonical(position: Position, move: Move) -> Move:
    """A legal move as `legal_moves` spells it: no card or owner that goes without saying."""
    source, target = move.source, move.target
    if source is None or target is None:
        return move
    names_a_piles_card = source.card is not None and source.kind != "hand"
    if source.owner is None and target.owner is None and not names_a_piles_card:
        return move
    seat = seat_at(position, source)
    owner = None if seat == position.turn else position.setup.names[seat]
    card = source.card if source.kind == "hand" else None
    return Move(Place(source.kind, source.pile, card, owner), Place(target.kind, target.pile))
