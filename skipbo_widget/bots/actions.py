"""A number for each move that can ever be legal. Trained agents depend on these, so they never change."""

from __future__ import annotations

from functools import lru_cache

from ..engine.cards import CARDS
from ..engine.moves import BUILDS, DISCARDS, PASS, STOCK, Move, Place

ACTION_COUNT = 145


@lru_cache(16)
def actions(partner: str | None = None) -> tuple[Move, ...]:
    """Hand, stock and discards to the building piles; discarding; passing; then a partner's piles, if there is one."""
    hand, piles = [Place("hand", card=card) for card in CARDS], [STOCK, *DISCARDS]
    partners = [place.of(partner) for place in piles if partner]
    return (
        *(Move(source, target) for source in hand + piles for target in BUILDS),
        *(Move(source, target) for source in hand for target in DISCARDS),
        PASS,
        *(Move(source, target) for source in partners for target in BUILDS),
    )


@lru_cache(16)
def action_numbers(partner: str | None = None) -> dict[Move, int]:
    return {move: number for number, move in enumerate(actions(partner))}
