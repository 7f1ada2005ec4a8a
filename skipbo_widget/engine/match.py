"""Matches: the cut for dealer, the next deal, and the score."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from .cards import DECK, WILD, Card, random_stream, shuffled
from .position import Result
from .state import State, position_of


class Cut(NamedTuple):
    """Each round of cutting maps a seat to its card. The dealer's left-hand neighbour starts."""

    rounds: list[dict[int, Card]]
    dealer: int
    first: int


def cut_for_dealer(players: int, seed: int) -> Cut:
    """The highest card deals. A wild is cut again, and then those tied for the highest cut again."""
    stream = random_stream(seed, "cut")
    rounds: list[dict[int, Card]] = []
    standing: dict[int, Card] = {}
    cutting = list(range(players))
    while cutting:
        rounds.append(dict(zip(cutting, shuffled(DECK, stream), strict=False)))
        standing |= rounds[-1]
        cutting = [seat for seat, card in standing.items() if card == WILD]
        if not cutting:
            highest = max(standing.values())
            standing = {seat: card for seat, card in standing.items() if card == highest}
            cutting = list(standing) if len(standing) > 1 else []
    (dealer,) = standing
    return Cut(rounds, dealer, (dealer + 1) % players)


def next_deal(start: State) -> State:
    """The round after the one that began at `start`: new cards, and the deal moves left."""
    seed = int(random_stream(position_of(start).setup.seed, "next round").random() * 10**9)
    first = (start.turn + 1) % len(start.players)
    return State.deal(start.players, seed=seed, rules=start.rules, first=first)


def total_scores(players: int, results: Iterable[Result | None]) -> tuple[int, ...]:
    """Each seat's points. Partners both show the pair's."""
    scores = [0] * players
    for result in filter(None, results):
        for seat in result.winners:
            scores[seat] += result.points
    return tuple(scores)


def match_winners(scores: tuple[int, ...], match_points: int) -> tuple[int, ...]:
    return tuple(seat for seat, score in enumerate(scores) if score >= match_points)
