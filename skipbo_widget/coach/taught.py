"""Of several plans that are nearly equal, the coach takes the one that the lessons teach."""

from __future__ import annotations

from ..bots.analysis import Rated
from ..bots.turn import Turn
from .facts import hands_over
from .principle import Mark
from .principles import FINE_MARKS, WEIGHTY_MARKS

# The most that the coach gives up for each kind of mark, in stock cards. The expert's own error is about as large.
WEIGHTY_MARGIN = 0.2
FINE_MARGIN = 0.08


def as_taught(turn: Turn, ranked: list[Rated]) -> Rated:
    """Return the plan that follows the lessons best, of those that are nearly as good as the first."""
    top = ranked[0]
    if len(ranked) == 1 or top.plan.stop == "win" or hands_over(turn.view, top.plan.builds):  # only the round counts
        return top
    ranked = _best_by(WEIGHTY_MARKS, turn, [rated for rated in ranked if rated.value >= top.value - WEIGHTY_MARGIN])
    ranked = _best_by(FINE_MARKS, turn, [rated for rated in ranked if rated.value >= ranked[0].value - FINE_MARGIN])
    return ranked[0]


def _best_by(marks: list[Mark], turn: Turn, ranked: list[Rated]) -> list[Rated]:
    """Keep the plans that are best by the first mark, of those the best by the second, and so on."""
    for mark in marks:
        if len(ranked) == 1:
            break
        scores = [mark(turn, rated.plan) for rated in ranked]
        best = max(scores)
        ranked = [rated for rated, score in zip(ranked, scores, strict=True) if score == best]
    return ranked
