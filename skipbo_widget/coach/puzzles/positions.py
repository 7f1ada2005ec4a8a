"""Where puzzles are looked for."""

from __future__ import annotations

import itertools
from collections.abc import Container, Iterator
from random import Random

from ...bots.planning import best_plan
from ...bots.turn import Turn
from ...engine.cards import Card, random_stream, replaced
from ...engine.position import DEFAULT_NAMES
from ...engine.state import State, position_of

WARM_UP_TURNS = 6


def in_games(name: str) -> Iterator[State]:
    """Yield each position at which the first seat sees new cards, in game after game."""
    for game in itertools.count():
        seed = int(random_stream(game, f"practice {name}").random() * 10**9)
        state = State.deal(DEFAULT_NAMES[:2], seed=seed)
        turns = 0
        while state.result is None:
            plan = best_plan(Turn(state.view()))
            for move in plan.moves:
                state = state.play(move)
            turns += plan.stop == "end"
            if state.turn == 0 and turns > WARM_UP_TURNS and not state.result:
                yield state


def with_a_card_swapped(state: State, stream: Random, cards: Container[Card], *, mine_only: bool) -> State:
    """Swap a hand card, or the top of a stock or a discard pile, with one of those `cards` in the draw pile."""
    position = position_of(state).copy()
    piles = [*position.stocks, position.hands[0], *position.discards[0], *position.discards[1]]
    places = [(pile, 0) for pile in (0, 1, *range(3, 7 if mine_only else 11)) if piles[pile]]
    places += [(2, card) for card in range(len(piles[2]))] + [(0, 0)]
    choices = [index for index, card in enumerate(position.draw) if card in cards] or [0]
    pile, index = places[int(stream.random() * len(places))]
    drawn = choices[int(stream.random() * len(choices))]
    card = position.draw[drawn]
    position.draw = replaced(position.draw, drawn, piles[pile][index])
    piles[pile] = replaced(piles[pile], index, card)
    position.stocks = tuple(piles[:2])
    position.discards = (tuple(piles[3:7]), tuple(piles[7:]))
    position.hands = replaced(position.hands, 0, tuple(sorted(piles[2])))
    return State(position)
