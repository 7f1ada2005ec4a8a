"""What a legal move does, and the events that it causes."""

from __future__ import annotations

from typing import Literal, NamedTuple

from .cards import HAND_SIZE, TOP, WILD, Card, random_stream, replaced, shuffled, without
from .moves import Move
from .position import Position, block_for, built_cards, win_for


class Event(NamedTuple):
    """Something that everyone at the table sees happen after a card is put down. It names no card."""

    kind: Literal["complete", "reshuffle", "recycle", "draw"]
    seat: int
    cards: int


def apply(position: Position, move: Move, card: Card, owner: int, events: list[Event] | None = None) -> Position:
    """Make a move that the judge has allowed, with the card and its owner from the verdict."""
    setup, turn, heights, wilds, stocks, hands, discards, draw, completed, reshuffled, reshuffles, passes, idle, _ = (
        position
    )
    source, target, result = move.source, move.target, None

    if source is None:
        passes += 1
    else:
        passes = 0
        if source.kind == "hand":
            hands = replaced(hands, turn, without(hands[turn], card))
        elif source.pile is None:
            stocks = replaced(stocks, owner, stocks[owner][1:])
            result = None if stocks[owner] else win_for(setup, stocks, owner)
        else:
            piles = discards[owner]
            discards = replaced(discards, owner, replaced(piles, source.pile, piles[source.pile][1:]))

    if source and target and target.kind == "build":
        pile = target.pile
        assert pile is not None
        height = heights[pile] + 1
        if card == WILD:
            wilds = replaced(wilds, pile, (*wilds[pile], height))
        if height == TOP:
            completed = tuple(sorted(completed + built_cards(TOP, wilds[pile])))
            height, wilds = 0, replaced(wilds, pile, ())
            if events is not None:
                events.append(Event("complete", turn, TOP))
        heights = replaced(heights, pile, height)
        idle = 0 if setup.rules.recycle_discards else idle
        draws = source.kind == "hand" and not hands[turn]
    else:
        if target:
            assert target.pile is not None
            piles = discards[turn]
            discards = replaced(discards, turn, replaced(piles, target.pile, (card, *piles[target.pile])))
        idle += setup.rules.recycle_discards
        turn = (turn + 1) % len(hands)
        result = block_for(setup, passes, idle)
        draws = result is None

    after = Position(
        setup, turn, heights, wilds, stocks, hands, discards,
        draw, completed, reshuffled, reshuffles, passes, idle, result,
    )  # fmt: skip
    return draw_up(after, events) if draws else after


def draw_up(position: Position, events: list[Event] | None = None) -> Position:
    """The player to move draws up to five cards, or as many as there are."""
    turn = position.turn
    hand = position.hands[turn]
    while len(hand) < HAND_SIZE:
        if not position.draw:
            position = _reshuffle(position, events)
            if not position.draw:
                break
        drawn = position.draw[: HAND_SIZE - len(hand)]
        hand = tuple(sorted(hand + drawn))
        position = position._replace(hands=replaced(position.hands, turn, hand), draw=position.draw[len(drawn) :])
        if events is not None:
            events.append(Event("draw", turn, len(drawn)))
    return position


def _reshuffle(position: Position, events: list[Event] | None) -> Position:
    """Make a new draw pile of the completed piles, or else, by the house rule, of the buried discards."""
    cards, discards = position.completed, position.discards
    if not cards and position.setup.rules.recycle_discards:
        cards = tuple(sorted(card for piles in discards for pile in piles for card in pile[1:]))
        discards = tuple(tuple(pile[:1] for pile in piles) for piles in discards)
    if not cards:
        return position
    if events is not None:
        events.append(Event("reshuffle" if position.completed else "recycle", position.turn, len(cards)))
    count = position.reshuffles + 1
    draw = tuple(shuffled(cards, random_stream(position.setup.seed, f"reshuffle {count}")))
    return position._replace(draw=draw, completed=(), discards=discards, reshuffled=cards, reshuffles=count)
