"""What a player's mistakes have in common."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable

from .tutor import ABOUT_AS_GOOD, Decision

# A habit is named by the theme of its puzzles.
_HABITS = {
    "missed-stock": "stock",
    "missed-refill": "hand",
    "feeds-rival": "block",
    "wasted-wild": "wilds",
    "buries": "discard",
    "poor-discard": "discard",
}


def costliest_habit(decisions: Iterable[Decision]) -> str:
    """Empty, if no mistake is of a kind that has a lesson."""
    costs: defaultdict[str, float] = defaultdict(float)
    for decision in decisions:
        if decision.cost >= ABOUT_AS_GOOD and decision.kind in _HABITS:
            costs[_HABITS[decision.kind]] += decision.cost
    return max(costs, key=costs.__getitem__, default="")
