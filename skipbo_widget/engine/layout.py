"""Turn a partial description of a table into a whole position, out of one deck."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from .cards import DECK, HIDDEN, WILD, Card, Pile, random_stream, shuffled
from .effects import draw_up
from .position import Position, Result, Setup, block_for, win_for
from .rules import check_stock_size, stock_size_for
from .typed import listed

_WHOLE_DECK = Counter(DECK)


@dataclass
class Layout:
    """What an author wrote down. HIDDEN stands for a card that the deck supplies; an empty layout is a deal."""

    setup: Setup
    turn: int = 0
    builds: list[Pile] = field(default_factory=list)
    stocks: dict[int, Pile] = field(default_factory=dict)
    hands: dict[int, Pile] = field(default_factory=dict)
    discards: dict[int, list[Pile]] = field(default_factory=dict)
    draw: Pile = ()
    draw_is_whole: bool = False  # if so, the cards left over lie among the completed cards
    completed: Pile = ()
    reshuffled: Pile = ()
    reshuffles: int = 0
    passes: int = 0
    idle: int = 1

    def piles(self) -> list[Pile]:
        discards = [pile for piles in self.discards.values() for pile in piles]
        return [*self.builds, *self.stocks.values(), *self.hands.values(), *discards, self.draw, self.completed]


def cards_left(piles: Iterable[Pile]) -> Counter[Card]:
    """The deck without the named cards. Raises if there are not that many."""
    used = Counter(card for pile in piles for card in pile)
    total = used.total()
    del used[HIDDEN]
    for card, count in used.items():
        if count > (held := _WHOLE_DECK[card]):
            name = "wilds" if card == WILD else f"{card}s"
            raise ValueError(f"That makes {count} {name}, but the deck has only {held}. Change or remove some.")
    if total > len(DECK):
        raise ValueError(f"That makes {total} cards, but the deck has only {len(DECK)}. Make some pile smaller.")
    return _WHOLE_DECK - used


def lay_out(layout: Layout) -> Position:
    setup = layout.setup
    seats = range(len(setup.names))
    omitted = [seat for seat in seats if seat not in layout.stocks]
    whole_stock = (HIDDEN,) * min(stock_size_for(len(seats), setup.rules), len(DECK))
    if omitted:
        check_stock_size(len(seats), setup.rules)
    left = cards_left(layout.piles())
    builds = [_built(pile, left) for pile in _padded(layout.builds, setup.rules.building_piles)]
    spare = len(DECK) - sum(map(len, layout.piles()))
    if len(whole_stock) * len(omitted) > spare:
        raise ValueError(
            f"Only {spare} cards are left to deal a stock of {len(whole_stock)} to "
            f"{listed(setup.names[seat] for seat in omitted)}. Write a smaller stock, such as “stock: +5”."
        )
    supply = iter(shuffled(sorted(left.elements()), random_stream(setup.seed, "deal")))

    def filled(pile: Pile) -> Pile:
        return tuple([card or next(supply) for card in pile])

    stocks = tuple(filled(layout.stocks.get(seat, whole_stock)) for seat in seats)
    hands = tuple(tuple(sorted(filled(layout.hands.get(seat, ())))) for seat in seats)
    discards = tuple(tuple(map(filled, _padded(layout.discards.get(seat, []), 4))) for seat in seats)
    draw, completed, rest = filled(layout.draw), filled(layout.completed), tuple(supply)
    position = Position(
        setup=setup,
        turn=layout.turn,
        heights=tuple(map(len, builds)),
        wilds=tuple(tuple(n for n, card in enumerate(reversed(pile), 1) if card == WILD) for pile in builds),
        stocks=stocks,
        hands=hands,
        discards=discards,
        draw=draw if layout.draw_is_whole else draw + rest,
        completed=tuple(sorted(completed + rest if layout.draw_is_whole else completed)),
        reshuffled=tuple(sorted(layout.reshuffled)),
        reshuffles=layout.reshuffles,
        passes=layout.passes,
        idle=layout.idle,
        result=_won(setup, stocks) or block_for(setup, layout.passes, layout.idle),
    )
    if not (position.result or layout.turn in layout.hands):
        draw_up(position)
    return position


def _padded(piles: list[Pile], count: int) -> list[Pile]:
    return [*piles, *[()] * count][:count]


def _built(pile: Pile, left: Counter[Card]) -> Pile:
    """Fill a building pile with its own numbers, and with wilds where a number is used up."""
    cards = list(pile)
    for index, card in enumerate(pile):
        if card == HIDDEN:
            number = len(pile) - index
            cards[index] = number if left[number] else WILD
            if not left[cards[index]]:
                raise ValueError(f"A building pile needs a {number}, but every {number} and wild is used elsewhere.")
            left[cards[index]] -= 1
    return tuple(cards)


def _won(setup: Setup, stocks: tuple[Pile, ...]) -> Result | None:
    wins = {win for seat in range(len(stocks)) if (win := win_for(setup, stocks, seat))}
    if len(wins) > 1:
        names = listed(name for name, stock in zip(setup.names, stocks, strict=True) if not stock)
        raise ValueError(f"{names} have no stock, but a round ends with its first winner. Give one of them a card.")
    return wins.pop() if wins else None
