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
# In a list of all the piles of two players, which begins with both stocks.
_MY_STOCK = 0
_THEIR_STOCK = 1
_MY_HAND = 2
_MY_DISCARDS = (3, 4, 5, 6)
_THEIR_DISCARDS = (7, 8, 9, 10)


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
    discards = _MY_DISCARDS if mine_only else _MY_DISCARDS + _THEIR_DISCARDS
    places = [(pile, 0) for pile in (_MY_STOCK, _THEIR_STOCK, *discards) if piles[pile]]
    places += [(_MY_HAND, index) for index in range(len(piles[_MY_HAND]))]
    places.append((_MY_STOCK, 0))  # a second time, since it matters most
    choices = [index for index, card in enumerate(position.draw) if card in cards] or [0]
    pile, index = places[int(stream.random() * len(places))]
    drawn = choices[int(stream.random() * len(choices))]
    card = position.draw[drawn]
    position.draw = replaced(position.draw, drawn, piles[pile][index])
    piles[pile] = replaced(piles[pile], index, card)
    position.stocks = (piles[_MY_STOCK], piles[_THEIR_STOCK])
    position.discards = tuple(tuple(piles[pile] for pile in side) for side in (_MY_DISCARDS, _THEIR_DISCARDS))
    position.hands = replaced(position.hands, 0, tuple(sorted(piles[_MY_HAND])))
    return State(position)
