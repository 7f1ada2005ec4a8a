"""The exact chance of drawing what is needed, with the working."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from html import escape
from itertools import combinations, count
from math import comb, prod
from typing import NamedTuple

from ..bots.turn import require_view
from ..engine.cards import HAND_SIZE, NUMBERS, TOP, WILD, Card, replaced
from ..engine.grammar import Count, Listed, Named, Phrase, grammar
from ..engine.reach import Run, TooHardError, face_up, way_to_stock
from ..engine.rules import is_whole
from ..engine.typed import read_card
from ..engine.view import View
from .voice import Voice
from .wording import say

MAX_DRAWS = 30
Cards = Card | str | Iterable[Card | str]


@dataclass(frozen=True)
class Odds:
    """`chance` is a Fraction. It is an estimate, and `exact` is False, if a reshuffle has blurred the count."""

    chance: Fraction
    text: str
    working: tuple[str, ...]
    exact: bool

    def __float__(self) -> float:
        return float(self.chance)

    def __str__(self) -> str:
        return "\n".join([self.text, *self.working])

    def _repr_html_(self) -> str:
        lines = "".join(f"<li>{escape(line)}</li>" for line in self.working)
        return f"<p><b>{escape(self.text)}</b></p><ol>{lines}</ol>"


class _Heap(NamedTuple):
    """Cards that are equally likely to come up, and how many of them do."""

    cards: Counter[Card]
    draws: int
    story: str


def odds(
    view: View,
    need: Cards | None = None,
    draws: int | None = None,
    *,
    wilds: bool = True,
    any_of: Cards | None = None,
) -> Odds:
    """Return the chance that `draws` cards hold all of `need`, or one of `any_of`. With `wilds`, a wild stands in.

    By default you need what you lack on the way to your stock card, and draw what your next turn would give you.

    >>> from skipbo_widget import State
    >>> odds(State.deal(seed=1).view(), need=7, draws=2).text
    'The chance of drawing a 7 (or a wild) in two cards is 35.1%.'
    """
    require_view(view)
    if draws is None:
        draws = min(HAND_SIZE, HAND_SIZE - len(view.hand) + (view.turn == view.seat))
    if not (is_whole(draws) and 0 <= draws <= MAX_DRAWS):
        raise ValueError(f"draws must be a whole number from 0 to {MAX_DRAWS}, not {draws!r}.")
    draws = int(draws)  # a NumPy integer would overflow
    if need is not None and any_of is not None:
        raise ValueError("Give need= for all of some cards, or any_of= for one of them, but not both.")
    stock = None
    if any_of is not None:
        needed = list(dict.fromkeys(_cards(any_of, "any_of")))
        wanted = 1
    elif need is not None:
        needed = _cards(need, "need")
        wanted = len(needed)
    else:
        needed, wanted, stock = _lacking(view)
    if not wanted:
        return Odds(Fraction(1), say("odds-certain"), (), exact=True)

    opening = [_in_words(needed, wanted, stock)] if stock else []
    headline = "odds-stock" if stock else "odds-result"
    if stock and wanted > draws:
        wanted = 1
        headline = "odds-step"
    spare = len(needed) - wanted
    wilds = wilds and set(needed) != {WILD}
    heaps, exact = _heaps(view, draws)
    useful = list(dict.fromkeys([*needed, WILD] if wilds else needed))
    working = opening
    for heap in heaps:
        counts = ", ".join(say("odds-count", card=Named(card), count=heap.cards[card]) for card in useful)
        helpful = sum(heap.cards[card] for card in useful)
        among = say("odds-among", count=helpful, helpful=Count(helpful), counts=counts)
        working.append(f"{heap.story} {among}")
    if (drawn := sum(heap.draws for heap in heaps)) < draws:
        working.append(say("odds-short", draws=Count(drawn)))
    chance, sums = _one_hit(heaps, useful) if wanted == 1 else _many_hits(heaps, Counter(needed), wanted, wilds)

    cards = Listed(map(Named, needed), "or" if wanted == 1 else "and")
    what = say("odds-any" if spare and wanted > 1 else "odds-all", count=Count(wanted), cards=cards)
    if wilds:
        what = say("odds-or-wild" if wanted == 1 else "odds-or-wilds", need=what)
    text = say(headline, need=what, draws=Count(draws), percent=_percent(chance), stock=stock)
    return Odds(chance, text, (*working, *sums), exact)


def _cards(need: Cards, argument: str) -> list[Card]:
    given = need if isinstance(need, Iterable) and not isinstance(need, str) else [need]
    cards = [read_card(str(card)) for card in given]
    if not 1 <= len(cards) <= 12:
        raise ValueError(f"{argument} must name 1 to 12 cards, such as 7 or [3, 4], not {len(cards)}.")
    return cards


def _lacking(view: View) -> tuple[list[Card], int, Phrase | None]:
    """Return numbers that would bring a stock card within reach, how many of them it takes, and that card."""
    cards = face_up(view, view.seat)
    if view.result or not any(cards.stocks):
        raise ValueError("There is no stock card to reach. Name the cards with need=.")

    def way_with(*extra: Card) -> Run | None:
        try:
            return way_to_stock(cards._replace(hand=cards.hand + extra))
        except TooHardError:
            return None

    # With enough wilds the straight way is found at once.
    wanted, run = next((wilds, run) for wilds in count() if (run := way_with(*[WILD] * wilds)))
    if not wanted:
        return [], 0, None
    if wanted == 1:
        numbers = [number for number in NUMBERS if way_with(number)]
    else:
        # A wild that lies in a discard pile may come free too late to stand in for any other number.
        numbers = _stand_ins(run, cards.builds, "hand", "discard")
        if not all(way_with(*some) for some in combinations(numbers, wanted)):
            numbers = _stand_ins(run, cards.builds, "hand")
    return numbers, wanted, Voice(view, view.seat).stock(run[-1].card)


def _in_words(numbers: list[Card], wanted: int, stock: Phrase) -> str:
    key = "odds-for-stock-any" if len(numbers) > wanted > 1 else "odds-for-stock"
    return say(key, stock=stock, cards=Listed(map(Named, numbers), "or" if wanted == 1 else "and"), count=Count(wanted))


def _stand_ins(run: Run, builds: tuple[int, ...], *sources: str) -> list[Card]:
    """Return the numbers that the wilds from those places are played as."""
    numbers = []
    for card, source, _, build in run:
        if card == WILD and source in sources:
            numbers.append(builds[build] + 1)
        builds = replaced(builds, build, (builds[build] + 1) % TOP)
    return numbers


def _heaps(view: View, draws: int) -> tuple[list[_Heap], bool]:
    """Return the draw pile, and each pile that is shuffled to follow it; and whether the first is known exactly."""
    pool = view.unseen & Counter(view.reshuffled) if view.reshuffled else view.unseen
    key = "odds-reshuffled" if view.reshuffled else "odds-unseen"
    if pool.total() == view.draw_size:
        key = "odds-known"
    total = Count(pool.total()) if key == "odds-unseen" else pool.total()
    heaps = [_Heap(pool, min(draws, view.draw_size, pool.total()), say(key, total=total))]
    buried = [card for seat in view.seats for pile in seat.discards for card in pile[1:]]
    for cards in (view.completed, buried if view.rules.recycle_discards else ()):
        drawn = sum(heap.draws for heap in heaps)
        story = say("odds-next-pile" if drawn else "odds-new-pile", drawn=Count(drawn), total=len(cards))
        heaps.append(_Heap(Counter(cards), min(draws - drawn, len(cards)), story))
    return [heap for heap in heaps if heap.draws], key != "odds-reshuffled" or not heaps[0].draws


def _one_hit(heaps: list[_Heap], useful: list[Card]) -> tuple[Fraction, list[str]]:
    factors = [
        (max(0, heap.cards.total() - sum(heap.cards[card] for card in useful) - gone), heap.cards.total() - gone)
        for heap in heaps
        for gone in range(heap.draws)
    ]
    miss = prod((Fraction(*factor) for factor in factors), start=Fraction(1))
    product = " × ".join(f"{misses}/{cards}" for misses, cards in factors)
    if product != str(miss):
        product += f" = {miss}"
    lines = [say("odds-miss", product=product), say("odds-hit", miss=miss, chance=1 - miss)]
    return 1 - miss, lines if factors else []


def _many_hits(heaps: list[_Heap], needed: Counter[Card], wanted: int, wilds: bool) -> tuple[Fraction, list[str]]:
    numbers = [card for card in needed if card != WILD]
    # For the cards still to draw from each heap and the needed cards drawn so far, the number of ways to get there.
    tallies = Counter({(tuple(heap.draws for heap in heaps), 0): 1})
    for card in numbers:
        drawn = _draw(heaps, card, needed[card], tallies)
        tallies = Counter()
        for (left, hits, copies), ways in drawn.items():
            tallies[left, hits + copies] += ways
    others = [heap.cards.total() - sum(heap.cards[card] for card in (*numbers, WILD)) for heap in heaps]
    good: Counter[int] = Counter()
    for (left, hits, drawn_wilds), ways in _draw(heaps, WILD, MAX_DRAWS, tallies).items():
        if hits + (drawn_wilds if wilds else min(drawn_wilds, needed[WILD])) >= wanted:
            good[drawn_wilds] += ways * prod(map(comb, others, left))
    good = +good
    ways = prod(comb(heap.cards.total(), heap.draws) for heap in heaps)
    formula = " × ".join(f"C({heap.cards.total()}, {heap.draws})" for heap in heaps)
    rows = "; ".join(say("odds-ways-with", wilds=Count(count), ways=good[count]) for count in sorted(good))
    chance = Fraction(good.total(), ways)
    lines = [f"{say('odds-ways', formula=formula, ways=ways)} {rows}."]
    lines.append(say("odds-share", good=good.total(), ways=ways))
    return chance, lines if chance else [say("odds-never")]


def _draw(
    heaps: list[_Heap], card: Card, most: int, tallies: Counter[tuple[tuple[int, ...], int]]
) -> Counter[tuple[tuple[int, ...], int, int]]:
    """Return the tallies after some copies of a card are drawn, each with how many. More than `most` add nothing."""
    states = Counter({(left, hits, 0): ways for (left, hits), ways in tallies.items()})
    for index, heap in enumerate(heaps):
        following: Counter[tuple[tuple[int, ...], int, int]] = Counter()
        copies = heap.cards[card]
        is_drawn_whole = heap.draws == heap.cards.total()
        for (left, hits, drawn), ways in states.items():
            for taken in range(copies if is_drawn_whole else 0, min(copies, left[index]) + 1):
                fewer = replaced(left, index, left[index] - taken)
                following[fewer, hits, min(most, drawn + taken)] += ways * comb(copies, taken)
        states = following
    return states


def _percent(chance: Fraction) -> str:
    """Write a chance as a percentage. It is never 0% or 100% for what is merely very unlikely or very likely."""
    if chance in (0, 1):
        return say("odds-whole", percent=int(100 * chance))
    if not 0.001 <= chance <= 0.999:
        return say("odds-tiny" if chance < 0.001 else "odds-huge")
    whole, tenths = f"{float(chance):.1%}".removesuffix("%").split(".")
    return grammar("percent", whole=whole, tenths=tenths)
