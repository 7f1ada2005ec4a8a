"""What is certain: the one exact search of the face-up cards, which the bots, the coach and the lessons share."""

from __future__ import annotations

import heapq
from collections.abc import Iterator
from functools import lru_cache
from typing import Literal, NamedTuple

from .cards import HAND_SIZE, TOP, WILD, Card, Pile, replaced, without
from .view import View

MAX_POSITIONS = 10_000


class TooHardError(Exception):
    """A search has looked at as many positions as it may."""


class Placing(NamedTuple):
    """A card, which of the searched stocks or discard piles it comes from, and its building pile."""

    card: Card
    source: Literal["hand", "stock", "discard"]
    origin: int
    build: int


Run = tuple[Placing, ...]


class FaceUp(NamedTuple):
    """The cards that one player is known to have. A stock is its top card, or empty.

    With `buried_at_risk`, a refill may shuffle the buried discards away, by the house rule.
    """

    builds: tuple[int, ...]
    stocks: tuple[Pile, ...]
    piles: tuple[Pile, ...]
    hand: Pile = ()
    buried_at_risk: bool = False


def side_of(view: View, seat: int) -> tuple[int, ...]:
    """A seat, and then its partner if it has one."""
    count = len(view.seats)
    return (seat, (seat + count // 2) % count) if view.rules.teams else (seat,)


def within_reach(view: View, seat: int) -> tuple[int, ...]:
    """The seats whose stock and discards this seat may play."""
    return side_of(view, seat) if view.rules.partner_piles else (seat,)


def cards_left(view: View, seat: int) -> int:
    """The stock cards that a seat, with its partner, must still play."""
    return sum(view.seats[member].stock_size for member in side_of(view, seat))


def face_up(view: View, seat: int) -> FaceUp:
    """What the viewer knows that a seat can play, now or when its turn comes."""
    seats = [view.seats[other] for other in within_reach(view, seat)]
    return FaceUp(
        view.builds,
        tuple(() if cards.stock_top is None else (cards.stock_top,) for cards in seats),
        tuple(pile for cards in seats for pile in cards.discards),
        view.hand if seat == view.seat else (),
        view.rules.recycle_discards and view.draw_size + len(view.completed) < HAND_SIZE,
    )


def steps_to(target: Card, height: int) -> int:
    """How many cards a building pile needs before `target` fits. It may pass 12 and start again."""
    return 0 if target == WILD else (target - 1 - height) % TOP


def way_to_stock(cards: FaceUp, wanted: int = 1) -> Run | None:
    """The shortest run that plays so many of the stock cards, and of those the one with the fewest wilds.

    None means that there is none. Raises TooHardError rather than look at more than MAX_POSITIONS positions.
    """
    found = _search(cards, wanted) if wanted <= sum(map(len, cards.stocks)) else None
    if found == ():
        raise TooHardError
    return found


@lru_cache(4096)
def _search(start: FaceUp, wanted: int) -> Run | None:
    """An empty run means that it gave up, so that this is remembered too."""
    goal = sum(map(len, start.stocks)) - wanted
    waiting: list[tuple[int, int, int, int, FaceUp, Run]] = [(0, 0, 0, 0, start, ())]
    best: dict[object, tuple[int, int]] = {}
    pushed = 0
    while waiting:
        _, wilds, _, _, cards, run = heapq.heappop(waiting)
        if sum(map(len, cards.stocks)) == goal:
            return run
        if _lacks_too_much(cards):
            continue
        for plays, after in _advances(cards):
            length, spent = len(run) + len(plays), wilds + sum([play.card == WILD for play in plays])
            key = tuple(sorted(after.builds)), *after[1:]
            if key not in best or (length, spent) < best[key]:
                best[key], pushed = (length, spent), pushed + 1
                to_go = 0 if sum(map(len, after.stocks)) == goal else _fewest_cards(after)
                heapq.heappush(waiting, (length + to_go, spent, to_go, pushed, after, run + plays))
        if pushed > MAX_POSITIONS:
            return ()
    return None


def _fewest_cards(cards: FaceUp) -> int:
    return 1 + min([steps_to(card, height) for stock in cards.stocks for card in stock for height in cards.builds])


def _lacks_too_much(cards: FaceUp) -> bool:
    """Whether every way needs more wilds than there are, even if no card were covered."""
    owned = [card for pile in (cards.hand, *cards.stocks, *cards.piles) for card in pile]
    wilds, numbers = owned.count(WILD), set(owned)
    return not any(
        sum([(height + step) % TOP + 1 not in numbers for step in range(steps_to(card, height))]) <= wilds
        for stock in cards.stocks
        for card in stock
        for height in cards.builds
    )


def _advances(cards: FaceUp) -> Iterator[tuple[Run, FaceUp]]:
    """Each way to play one more card from the table, after the hand cards that lead up to it.

    A hand card uncovers nothing, so it is never needed otherwise, nor a wild in place of a number that is held.
    """
    for build, height in enumerate(cards.builds):
        if height in cards.builds[:build]:
            continue
        hand, piles = cards.hand, cards.piles
        bridge: Run = ()
        while True:
            # A wild from a pile could as well have taken the place of one that has just left the hand.
            fits = (height + 1,) if bridge and bridge[-1].card == WILD else (height + 1, WILD)
            after = cards._replace(builds=replaced(cards.builds, build, (height + 1) % TOP), hand=hand, piles=piles)
            for origin, stock in enumerate(cards.stocks):
                if stock and stock[0] in (height + 1, WILD):
                    play = Placing(stock[0], "stock", origin, build)
                    yield (*bridge, play), after._replace(stocks=replaced(cards.stocks, origin, ()))
            for origin, pile in enumerate(piles):
                if pile and pile[0] in fits and pile not in piles[:origin]:
                    play = Placing(pile[0], "discard", origin, build)
                    yield (*bridge, play), after._replace(piles=replaced(piles, origin, pile[1:]))
            card = height + 1 if height + 1 in hand else WILD
            if card not in hand:
                break
            hand, height, bridge = without(hand, card), (height + 1) % TOP, (*bridge, Placing(card, "hand", 0, build))
            if cards.buried_at_risk and not hand:
                piles = tuple(pile[:1] for pile in piles)


def way_in(view: View, seat: int, builds: tuple[int, ...], wanted: int = 1) -> Run | None:
    """How another seat could play its stock on these building piles, with no help from its hand."""
    cards = face_up(view, seat)
    # Its turn begins with a draw.
    piles = tuple(pile[:1] for pile in cards.piles) if cards.buried_at_risk else cards.piles
    return way_to_stock(FaceUp(builds, cards.stocks, piles), wanted)
