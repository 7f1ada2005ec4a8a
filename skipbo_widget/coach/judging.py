"""One seat's moves in a round, each set against the ranking. Reviews and a person's history are both made of these."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from ..bots.analysis import Analysis
from ..engine.cards import CARDS, Pile, random_stream, shuffled
from ..engine.game import Node
from ..engine.view import View
from .ranking import Choice, Ranking

# Part of what the expert holds against a move is its own error. In games against it, greedy and the planner fall
# behind by about this share of what it counts.
REAL_SHARE = 0.6
OTHER_DRAWS = 6  # a real draw is set against this many that might have been


class RankedMove(NamedTuple):
    """`node` is the step that the move led to. `luck` is what the cards that came just before it gained."""

    node: Node
    step: int
    turn: int
    choice: Choice
    luck: float


def judged(line: list[tuple[int, Node]], seat: int) -> Iterator[RankedMove]:
    """Yield each of the seat's moves with its ranking. `line` has the legal steps, each with its number."""
    turn = 0
    kept = None
    last = None
    for (_, before), (step, node) in pairwise(line):
        if before.state.turn != seat:
            kept = before.state.view(seat).hand
            continue
        assert node.move
        ranking = Ranking(view := before.state.view())
        luck = 0.0
        if last and kept is not None:
            luck = ranking.top.lead - _average_lead(view, kept, step)
        elif last and last.after.stop in ("stock", "refill"):
            luck = ranking.top.lead + (last.after.stop == "stock") - last.played.lead
        turn = turn + (kept is not None)
        kept = None
        last = ranking.choice(node.move)
        yield RankedMove(node, step, turn, last, luck)


def _average_lead(view: View, kept: Pile, step: int) -> float:
    """Return the lead that the seat could expect before it drew for this turn."""
    drawn = Counter(view.hand) - Counter(kept)
    counts = view.unseen
    pool = [card for card in CARDS for _ in range(counts[card] + drawn[card])]
    stream = random_stream(step, "other draws")
    hands = [tuple(sorted([*kept, *shuffled(pool, stream)[: drawn.total()]])) for _ in range(OTHER_DRAWS)]
    return sum(Analysis(replace(view, hand=hand)).best().lead for hand in hands) / len(hands)
