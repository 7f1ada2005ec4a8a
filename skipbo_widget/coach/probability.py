"""The exact chance of drawing what is needed, with the working."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from html import escape
from math import comb, prod
from typing import NamedTuple

from ..bots.counting import route_to, unseen_counts
from ..bots.turn import discard_piles, require_view, stock_tops
from ..engine.cards import CARDS, HAND_SIZE, WILD, Card
from ..engine.grammar import Count, Named
from ..engine.rules import is_whole
from ..engine.typed import listed, read_card
from ..engine.view import View
from .voice import Voice
from .wording import say

MAX_DRAWS = 30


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
    view: View, need: Card | str | Iterable[Card | str] | None = None, draws: int | None = None, *, wilds: bool = True
) -> Odds:
    """The chance that the next `draws` cards hold all of `need`. With `wilds`, a wild stands in for any of them.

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
    needed, spare, opening = _lacking(view) if need is None else (_cards(need), 0, [])
    wanted = len(needed) - spare
    if wanted <= 0:
        return Odds(Fraction(1), say("odds-certain"), (), exact=True)

    if need is None and wanted > draws:
        wanted = 1
        opening.append(say("odds-too-few"))
    wilds = wilds and set(needed) != {WILD}
    heaps, exact = _heaps(view, draws)
    useful = list(dict.fromkeys([*needed, *[WILD] * wilds]))
    working = opening
    for heap in heaps:
        counts = ", ".join(f"{Named(card)}s: {heap.cards[card]}" for card in useful)
        helpful = sum(heap.cards[card] for card in useful)
        among = say("odds-among", helpful=helpful, verb="helps" if helpful == 1 else "help", counts=counts)
        working.append(f"{heap.story} {among}")
    if (drawn := sum(heap.draws for heap in heaps)) < draws:
        working.append(say("odds-short", draws=Count(drawn)))
    chance, sums = _one_hit(heaps, useful) if wanted == 1 else _many_hits(heaps, Counter(needed), wanted, wilds)

    what = listed((format(Named(card), "a") for card in needed), "or" if wanted == 1 else "and")
    what = say("odds-any", count=Count(wanted), cards=what) if spare and wanted > 1 else what
    what = say("odds-or-wild" if wanted == 1 else "odds-or-wilds", need=what) if wilds else what
    text = say("odds-result", need=what, draws=Count(draws), percent=_percent(chance))
    return Odds(chance, text, (*working, *sums), exact)


def _cards(need: Card | str | Iterable[Card | str]) -> list[Card]:
    given = need if isinstance(need, Iterable) and not isinstance(need, str) else [need]
    cards = [read_card(str(card)) for card in given]
    if not 1 <= len(cards) <= 12:
        raise ValueError(f"need must name 1 to 12 cards, such as 7 or [3, 4], not {len(cards)}.")
    return cards


def _lacking(view: View) -> tuple[list[Card], int, list[str]]:
    """The numbers that the seat lacks, how many of them its wilds cover, and both in words."""
    piles = discard_piles(view, view.seat)
    routes = [(route_to(card, view.builds, piles, view.hand), card) for card in stock_tops(view, view.seat)]
    if view.result or not routes:
        raise ValueError("There is no stock card to reach. Name the cards with need=.")
    route, card = min(routes, key=lambda option: option[0].shortfall)
    if not route.shortfall:
        return [], 0, []
    lacking = listed(format(Named(number), "a") for number in route.lacking)
    lines = [say("odds-for-stock", stock=Voice(view, view.seat).stock(card), cards=lacking)]
    if route.wilds:
        lines.append(
            say("odds-wilds-held", wilds=say("wild" if route.wilds == 1 else "wilds"), count=Count(route.wilds))
        )
    return list(route.lacking), route.wilds, [" ".join(lines)]


def _heaps(view: View, draws: int) -> tuple[list[_Heap], bool]:
    """The draw pile, and each pile that is shuffled to follow it; and whether the first is known exactly."""
    counts = unseen_counts(view)
    pool = Counter({card: counts[card] for card in CARDS})
    pool = pool & Counter(view.reshuffled) if view.reshuffled else pool
    key = "odds-known" if pool.total() == view.draw_size else "odds-reshuffled" if view.reshuffled else "odds-unseen"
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
    product += f" = {miss}" * (product != str(miss))
    lines = [say("odds-miss", product=product), say("odds-hit", miss=miss, chance=1 - miss)]
    return 1 - miss, lines if factors else []


def _many_hits(heaps: list[_Heap], needed: Counter[Card], wanted: int, wilds: bool) -> tuple[Fraction, list[str]]:
    kinds = list(dict.fromkeys([WILD, *needed]))
    limits = [MAX_DRAWS, *(needed[card] for card in kinds[1:])]
    # For each tally of wilds and of needed cards, the number of draws that give it. A card too many adds nothing.
    tallies = Counter({(0,) * len(kinds): 1})
    for heap in heaps:
        tallies = _draw_from(heap, kinds, limits, tallies)
    good: Counter[int] = Counter()
    for (drawn_wilds, *hits), ways in tallies.items():
        if sum(hits) + (drawn_wilds if wilds else min(drawn_wilds, needed[WILD])) >= wanted:
            good[drawn_wilds] += ways
    ways = tallies.total()
    formula = " × ".join(f"C({heap.cards.total()}, {heap.draws})" for heap in heaps)
    rows = "; ".join(say("odds-ways-with", wilds=Count(count), ways=good[count]) for count in sorted(good))
    chance = Fraction(good.total(), ways)
    lines = [f"{say('odds-ways', formula=formula, ways=ways)} {rows}."]
    lines.append(say("odds-share", good=good.total(), ways=ways))
    return chance, lines if chance else [say("odds-never")]


def _draw_from(
    heap: _Heap, kinds: list[Card], limits: list[int], before: Counter[tuple[int, ...]]
) -> Counter[tuple[int, ...]]:
    states = Counter({(tally, heap.draws): ways for tally, ways in before.items()})
    for index, card in enumerate(kinds):
        following: Counter[tuple[tuple[int, ...], int]] = Counter()
        for (tally, left), ways in states.items():
            for taken, choices in _choices(heap.cards[card], left):
                raised = (*tally[:index], min(limits[index], tally[index] + taken), *tally[index + 1 :])
                following[raised, left - taken] += ways * choices
        states = following
    others = heap.cards.total() - sum(heap.cards[card] for card in kinds)
    after: Counter[tuple[int, ...]] = Counter()
    for (tally, left), ways in states.items():
        after[tally] += ways * comb(others, left)
    return +after


def _choices(cards: int, most: int) -> Iterator[tuple[int, int]]:
    return ((taken, comb(cards, taken)) for taken in range(min(cards, most) + 1))


def _percent(chance: Fraction) -> str:
    """Never 0% or 100% for what is merely very unlikely or very likely."""
    if chance in (0, 1):
        return f"{float(chance):.0%}"
    return "under 0.1%" if chance < 0.001 else "over 99.9%" if chance > 0.999 else f"{float(chance):.1%}"
