"""The coach plays as the lessons teach. The expert chooses among the plans that follow them equally well."""

from __future__ import annotations

from ..bots.analysis import FINALISTS, Analysis, Rated
from ..bots.turn import Plan, Turn
from ..engine.cards import HAND_SIZE
from .facts import before_ending, hands_over
from .principle import Mark
from .principles import BUILDING_MARKS, DISCARDING_MARKS, FINE_MARKS

# The most that the coach gives up for a fine point, in stock cards. The expert's own error is about as large.
FINE_MARGIN = 0.08


def by_the_lessons(analysis: Analysis, ranked: list[Rated]) -> list[Rated]:
    """Keep the plans that follow the lessons best, with the most valuable first.

    There are two exceptions: the round is at stake at once, or it may get stuck for lack of cards.
    """
    turn = analysis.turn
    top = ranked[0]
    if len(ranked) == 1 or top.plan.stop == "win" or hands_over(turn.view, top.plan.builds):
        return [top]
    if turn.supply_after(turn.start) < HAND_SIZE:
        return [top]
    ways: dict[Plan, Rated] = {}
    for rated in ranked:
        ways.setdefault(before_ending(turn, rated.plan) if rated.plan.stop == "end" else rated.plan, rated)
    kept: list[Rated] = []
    for way in _best_by(BUILDING_MARKS, turn, list(ways))[:FINALISTS]:
        kept += map(analysis.rated, turn.endings(way)) if way.stop == "open" else [ways[way]]
    kept.sort(key=lambda rated: -rated.value)
    return _rated_best_by(DISCARDING_MARKS, turn, kept)


def as_taught(turn: Turn, ranked: list[Rated]) -> Rated:
    """Return the plan that is best on the fine points, of those that are nearly as good as the first."""
    near = [rated for rated in ranked if rated.value >= ranked[0].value - FINE_MARGIN]
    return _rated_best_by(FINE_MARKS, turn, near)[0]


def _rated_best_by(marks: list[Mark], turn: Turn, ranked: list[Rated]) -> list[Rated]:
    best = _best_by(marks, turn, [rated.plan for rated in ranked])
    return [rated for rated in ranked if rated.plan in best]


def _best_by(marks: list[Mark], turn: Turn, plans: list[Plan]) -> list[Plan]:
    """Keep the plans that are best by the first mark, of those the best by the second, and so on."""
    for mark in marks:
        if len(plans) == 1:
            break
        scores = [mark(turn, plan) for plan in plans]
        best = max(scores)
        plans = [plan for plan, score in zip(plans, scores, strict=True) if score == best]
    return plans
