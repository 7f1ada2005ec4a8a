"""What a legal move does, and the events that it causes."""

from __future__ import annotations

from functools import lru_cache
from typing import Literal, NamedTuple

from .cards import HAND_SIZE, TOP, WILD, Card, Pile, random_stream, replaced, shuffled, without
from .moves import Move
from .position import Position, block_for, built_cards, win_for


class Event(NamedTuple):
    """Something that everyone at the table sees happen after a card is put down. It names no card."""

    kind: Literal["complete", "reshuffle", "recycle", "draw"]
    seat: int
    cards: int


def apply(position: Position, move: Move, card: Card, owner: int, events: list[Event] | None = None) -> Position:
    """Make a move that the judge has allowed, with the card and its owner from the verdict."""
    after = position.copy()  # nobody else has seen it yet, so it may be changed
    source, target = move.source, move.target
    if source is None or target is None:
        after.passes += 1
        return _end_turn(after, events)

    after.passes = 0
    kind, taken_from, pile = source.kind, source.pile, target.pile or 0
    if kind == "hand":
        after.hands = replaced(after.hands, owner, without(after.hands[owner], card))
    elif taken_from is None:
        after.stocks = replaced(after.stocks, owner, after.stocks[owner][1:])
        after.result = None if after.stocks[owner] else win_for(after.setup, after.stocks, owner)
    else:
        piles = after.discards[owner]
        after.discards = replaced(after.discards, owner, replaced(piles, taken_from, piles[taken_from][1:]))

    if target.kind == "discard":
        piles = after.discards[owner]
        after.discards = replaced(after.discards, owner, replaced(piles, pile, (card, *piles[pile])))
        return _end_turn(after, events)

    height = after.heights[pile] + 1
    if card == WILD:
        after.wilds = replaced(after.wilds, pile, (*after.wilds[pile], height))
    if height == TOP:
        after.completed = tuple(sorted(after.completed + _full_pile(after.wilds[pile])))
        height, after.wilds = 0, replaced(after.wilds, pile, ())
        if events is not None:
            events.append(Event("complete", after.turn, TOP))
    after.heights = replaced(after.heights, pile, height)
    if after.setup.rules.recycle_discards:
        after.idle = 0
    if kind == "hand" and not after.hands[owner]:
        draw_up(after, events)
    return after


@lru_cache(None)
def _full_pile(wilds: tuple[int, ...]) -> Pile:
    """Sorted already, which makes merging it into the completed cards quick."""
    return tuple(sorted(built_cards(TOP, wilds)))


def _end_turn(fresh: Position, events: list[Event] | None) -> Position:
    fresh.turn = (fresh.turn + 1) % len(fresh.hands)
    if fresh.passes or fresh.setup.rules.recycle_discards:
        fresh.idle += fresh.setup.rules.recycle_discards
        fresh.result = block_for(fresh.setup, fresh.passes, fresh.idle)
    if fresh.result is None:
        draw_up(fresh, events)
    return fresh


def draw_up(fresh: Position, events: list[Event] | None = None) -> None:
    """The player to move draws up to five cards, or as many as there are. This changes a position in the making."""
    hand = [*fresh.hands[fresh.turn]]
    while (wanted := HAND_SIZE - len(hand)) > 0 and (fresh.draw or _reshuffle(fresh, events)):
        drawn, fresh.draw = fresh.draw[:wanted], fresh.draw[wanted:]
        hand += drawn
        if events is not None:
            events.append(Event("draw", fresh.turn, len(drawn)))
    hand.sort()
    fresh.hands = replaced(fresh.hands, fresh.turn, tuple(hand))


def _reshuffle(fresh: Position, events: list[Event] | None) -> bool:
    """Make a new draw pile of the completed piles, or else, by the house rule, of the buried discards."""
    cards = fresh.completed
    if not cards and fresh.setup.rules.recycle_discards:
        cards = tuple(sorted(card for piles in fresh.discards for pile in piles for card in pile[1:]))
        fresh.discards = tuple(tuple(pile[:1] for pile in piles) for piles in fresh.discards)
    if not cards:
        return False
    if events is not None:
        events.append(Event("reshuffle" if fresh.completed else "recycle", fresh.turn, len(cards)))
    fresh.reshuffles += 1
    fresh.draw = tuple(shuffled(cards, random_stream(fresh.setup.seed, f"reshuffle {fresh.reshuffles}")))
    fresh.completed, fresh.reshuffled = (), cards
    return True
