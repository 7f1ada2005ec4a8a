"""The simplest sensible player."""

from __future__ import annotations

from ..engine.cards import WILD
from ..engine.moves import Move
from ..engine.view import View
from .turn import require_turn

_SOURCE_ORDER = {"stock": 0, "hand": 1, "discard": 2}


def greedy(view: View) -> Move:
    """Play whatever fits: stock, then hand, then discards. Otherwise discard the highest card."""
    require_turn(view)
    piles = view.seats[view.seat].discards

    def rank(move: Move) -> tuple[int, ...]:
        source, target = move.source, move.target
        if source is None or target is None:
            return (4,)
        if target.kind == "build":
            return (_SOURCE_ORDER[source.kind],)
        card, pile = source.card or 0, piles[target.pile or 0]
        return 3, card == WILD, -card, pile[:1] != (card,), len(pile)

    return min(view.legal_moves(), key=rank)
