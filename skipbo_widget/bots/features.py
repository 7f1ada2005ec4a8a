"""What the expert notices about the cards after a plan: a list of numbered facts.

Most facts are about distances between cards, not their faces, so what is learned for a 3 also holds for a 9.
Changing a fact or its order means changing its compiled twin in fitting/facts.py, and fitting the weights again.
"""

from __future__ import annotations

from bisect import bisect
from functools import lru_cache
from itertools import pairwise
from math import comb

from ..engine.cards import HAND_SIZE, NUMBERS, TOP, WILD, Card, Pile
from ..engine.reach import cards_left, steps_to
from ..engine.view import unseen_counts
from .counting import Route, route_to
from .turn import Plan, Turn, discard_piles, rivals_of, stock_tops

Facts = tuple[int, ...]
STOPS = ("stock", "refill", "end")
ROWS: list[Facts] = []  # facts that are neighbours in a row mean nearly the same, which the fitting makes use of


def _row(size: int) -> Facts:
    first = sum(map(len, ROWS))
    ROWS.append(tuple(range(first, first + size)))
    return ROWS[-1]


def _grid(rows: int, size: int) -> tuple[Facts, ...]:
    return tuple(_row(size) for _ in range(rows))


_MINE, _THEIRS = 0, 1
SUPPLY_STEPS, STOCK_STEPS, WILD_STEPS = (1, 5, 10, 20, 40), (2, 3, 5, 8, 14), (6, 9, 12, 15)

STOP = _row(len(STOPS))
SUPPLY = _row(6)
STOCK_LEFT = _grid(2, 6)
TABLE_SIZE = _row(5)
HAND = _grid(HAND_SIZE + 1, HAND_SIZE + 1)  # by size and wilds
HAND_TWINS, HAND_NEIGHBOURS = _row(5), _row(5)
PILE_DEPTH = _grid(2, 10)
PILE_STEP = _grid(3, TOP + 2)  # by depth, and the step from a card down to the one that it covers
PILE_BREAKS = _grid(2, 6)
EMPTY_PILES = _grid(2, 5)
WILD_AT_DEPTH = _grid(2, 4)
NUMBERS_AT_HAND, NUMBERS_ONE_DOWN, NUMBERS_OWNED = _row(TOP + 1), _row(5), _row(TOP + 1)
NUMBERS_SHOWN = _row(5)
REACH, REACH_WITH_WILDS = _row(TOP + 1), _row(TOP + 1)  # how many stock cards could be played, whatever turns up
RIVAL_REACH, RIVAL_REACH_WITH_ONE = _row(TOP + 1), _row(TOP + 1)
FROM_BUILD = _grid(4, TOP)  # by layer (hand, top, second, deeper), and the steps until the card fits
FROM_STOCK, FROM_RIVAL_STOCK = _grid(3, TOP), _grid(2, TOP)
BURIED_NEED = _row(3)
RIVAL_FROM_BUILD = _grid(2, TOP)
STEPS, LACKING = _grid(2, TOP), _grid(2, TOP)
LACKING_AND_WILDS = _grid(6, 4)
ODDS = _grid(3, 10)  # by shortfall, and the chance of drawing that many useful cards
NEXT_STEPS = _grid(2, TOP)  # on the second-nearest pile
RIVAL_SHORTFALL = _grid(5, HAND_SIZE + 1)  # by the cards that the rival has kept
RIVAL_ODDS = _grid(3, 10)
RIVAL_STEPS_AND_SHORTFALL = _grid(5, 4)
STOCKS_APART = _row(TOP)
WHO_IS_NEARER = _grid(3, 4)
WILD_ON_STOCK = _row(2)
UNSEEN_WILDS = _row(5)
LATER_RIVAL = _grid(2, 5)
FACT_COUNT = sum(map(len, ROWS))


class Observer:
    """Lists the facts for the plans of one turn."""

    def __init__(self, turn: Turn) -> None:
        view = turn.view
        self._turn = turn
        self._unseen = unseen_counts(view)
        self._unseen_total = sum(self._unseen)
        rivals = [seat for seat in rivals_of(view, view.seat) if stock_tops(view, seat)]
        self._rivals = [(stock_tops(view, seat), discard_piles(view, seat)) for seat in rivals]
        self._rival_hand = min(view.seats[rivals[0]].hand_size, HAND_SIZE)
        self._by_builds: dict[tuple[int, ...], tuple[list[int], Card, int]] = {}

        their_piles = view.seats[rivals[0]].discards
        self._fixed = [
            TABLE_SIZE[len(view.seats) - 2],
            STOCK_LEFT[_MINE][bisect(STOCK_STEPS, cards_left(view, view.seat))],
            STOCK_LEFT[_THEIRS][bisect(STOCK_STEPS, min(cards_left(view, seat) for seat in rivals))],
            UNSEEN_WILDS[bisect(WILD_STEPS, 100 * self._unseen[WILD] // max(1, self._unseen_total))],
            EMPTY_PILES[_THEIRS][their_piles.count(())],
            NUMBERS_SHOWN[len({pile[0] for pile in their_piles if pile})],
            *(fact for pile in their_piles for fact in _pile_facts(pile, _THEIRS)),
        ]

    def facts(self, plan: Plan) -> list[int]:
        stop, builds, hand, piles, _ = plan
        builds = tuple(sorted(builds))
        about_rivals, rival_target, rival_steps = self._by_builds.get(builds) or self._look_at_rivals(builds)
        about_piles, layers, masks, top_wilds = _layout(piles[:4])
        about_hand, held, hand_mask = _hand_facts(hand)
        at_hand, wilds = hand_mask | masks[0], top_wilds + hand.count(WILD)
        facts = [
            STOP[STOPS.index(stop)],
            SUPPLY[bisect(SUPPLY_STEPS, self._turn.supply_after(plan))],
            NUMBERS_AT_HAND[at_hand.bit_count()],
            NUMBERS_ONE_DOWN[(masks[1] & ~at_hand).bit_count()],
            NUMBERS_OWNED[(at_hand | masks[1] | masks[2]).bit_count()],
            REACH[_reach(builds, at_hand, 0)],
            REACH_WITH_WILDS[_reach(builds, at_hand, wilds)],
            *self._fixed,
            *about_rivals,
            *about_piles,
            *about_hand,
        ]
        away = _steps_by_card(builds)
        layers = (held, *layers)
        for table, cards in zip(FROM_BUILD, layers, strict=True):
            facts += [table[away[card]] for card in cards]
        if rival_target != WILD:
            for table, cards in zip(FROM_RIVAL_STOCK, layers, strict=False):
                facts += [table[card - rival_target] for card in cards]

        # Once a stock card is played, the one that turns up is as good a target as a partner's.
        targets = () if stop == "stock" else self._turn.stocks_after(plan)
        routes = [(route_to(card, builds, piles, hand), card) for card in targets]
        if not routes:
            return facts
        route, target = min(routes, key=_by_shortfall)
        if target == WILD:
            return [*facts, WILD_ON_STOCK[_MINE]]
        facts += (
            STEPS[_MINE][route.steps],
            NEXT_STEPS[_MINE][_second_nearest(target, builds)],
            LACKING[_MINE][len(route.lacking)],
            LACKING_AND_WILDS[min(len(route.lacking), 5)][min(route.wilds, 3)],
        )
        if 0 < route.shortfall <= len(ODDS):
            facts.append(ODDS[route.shortfall - 1][self._odds(route, HAND_SIZE - len(hand))])
        for card in route.lacking:
            if (masks[1] | masks[2]) >> card & 1:
                facts.append(BURIED_NEED[0 if masks[1] >> card & 1 else 1 if route.shortfall < 2 else 2])
        for table, cards in zip(FROM_STOCK, layers, strict=False):
            facts += [table[card - target] for card in cards]
        if rival_target != WILD:
            nearer = (route.steps > rival_steps) + (route.steps >= rival_steps)
            facts += STOCKS_APART[target - rival_target], WHO_IS_NEARER[nearer][min(route.shortfall, 3)]
        return facts

    def _look_at_rivals(self, builds: tuple[int, ...]) -> tuple[list[int], Card, int]:
        """The facts that depend on the building piles alone; the next rival's stock card, and the steps to it."""
        (route, target), *later = (
            min(((route_to(card, builds, piles), card) for card in tops), key=_by_shortfall)
            for tops, piles in self._rivals
        )
        _, layers, masks, wilds = _layout(self._rivals[0][1][:4])
        away = _steps_by_card(builds)
        facts = [
            RIVAL_REACH[_reach(builds, masks[0], wilds)],
            RIVAL_REACH_WITH_ONE[_reach(builds, masks[0], wilds + 1)],
            *(table[away[card]] for table, cards in zip(RIVAL_FROM_BUILD, layers, strict=False) for card in cards),
            *(LATER_RIVAL[place > 0][min(other.shortfall, 4)] for place, (other, _) in enumerate(later)),
        ]
        if target == WILD:
            facts.append(WILD_ON_STOCK[_THEIRS])
        else:
            facts += (
                STEPS[_THEIRS][route.steps],
                NEXT_STEPS[_THEIRS][_second_nearest(target, builds)],
                LACKING[_THEIRS][route.shortfall],
                RIVAL_SHORTFALL[min(route.shortfall, 4)][self._rival_hand],
                RIVAL_STEPS_AND_SHORTFALL[min(route.steps, 4)][min(route.shortfall, 3)],
            )
            if 0 < route.shortfall <= len(RIVAL_ODDS):
                facts.append(RIVAL_ODDS[route.shortfall - 1][self._odds(route, HAND_SIZE)])
        self._by_builds[builds] = facts, target, route.steps
        return self._by_builds[builds]

    def _odds(self, route: Route, draws: int) -> int:
        useful = self._unseen[WILD] + sum([self._unseen[card] for card in route.lacking])
        return _tenths(useful, self._unseen_total, min(max(draws, 0), self._unseen_total), route.shortfall)


def _by_shortfall(option: tuple[Route, Card]) -> tuple[int, int]:
    return option[0].shortfall, option[0].steps


@lru_cache(50_000)
def _tenths(useful: int, total: int, draws: int, wanted: int) -> int:
    """The chance of at least `wanted` useful cards among those drawn, in whole tenths."""
    ways = sum(comb(useful, hits) * comb(total - useful, draws - hits) for hits in range(wanted, draws + 1))
    return min(9, 10 * ways // comb(total, draws))


@lru_cache(None)
def _steps_by_card(builds: tuple[int, ...]) -> tuple[int, ...]:
    return (0, *(min(steps_to(card, height) for height in builds) for card in NUMBERS))


@lru_cache(None)
def _second_nearest(target: Card, builds: tuple[int, ...]) -> int:
    return sorted(steps_to(target, height) for height in builds)[1]


def _reach(builds: tuple[int, ...], numbers: int, wilds: int) -> int:
    """How many different cards could be played after running the piles up with these numbers and wilds."""
    reached = 0
    for height in builds:
        reached |= _run_from(height, numbers, wilds)
    return reached.bit_count()


@lru_cache(100_000)
def _run_from(height: int, numbers: int, wilds: int) -> int:
    reached = 0
    for step in range(TOP):
        bit = 1 << (height + step) % TOP + 1
        reached |= bit
        wilds -= not numbers & bit
        if wilds < 0:
            break
    return reached


def _mask(cards: Pile) -> int:
    return sum(1 << card for card in set(cards))


@lru_cache(None)
def _hand_facts(hand: Pile) -> tuple[Facts, Pile, int]:
    """A hand's own facts, its different numbers, and those as a bit mask."""
    wilds = hand.count(WILD)
    numbers = tuple(card for card in dict.fromkeys(hand) if card != WILD)
    neighbours = sum(card % TOP + 1 in numbers for card in numbers)
    facts = HAND[len(hand)][wilds], HAND_TWINS[len(hand) - wilds - len(numbers)], HAND_NEIGHBOURS[neighbours]
    return facts, numbers, _mask(numbers)


@lru_cache(5_000)
def _layout(piles: tuple[Pile, ...]) -> tuple[Facts, tuple[Pile, ...], tuple[int, ...], int]:
    """Four piles' own facts; their numbers on top, one down and deeper, also as masks; and the wilds on top."""
    facts = [EMPTY_PILES[_MINE][piles.count(())]]
    layers: tuple[list[Card], ...] = ([], [], [])
    for pile in piles:
        facts += _pile_facts(pile, _MINE)
        for depth, card in enumerate([card for card in pile[:5] if card != WILD]):
            layers[min(depth, 2)].append(card)
    numbers = tuple(map(tuple, layers))
    return tuple(facts), numbers, tuple(map(_mask, numbers)), sum(pile[:1] == (WILD,) for pile in piles)


@lru_cache(20_000)
def _pile_facts(pile: Pile, whose: int) -> Facts:
    steps = [TOP if top == WILD else TOP + 1 if under == WILD else (under - top) % TOP for top, under in pairwise(pile)]
    breaks = sum(step not in (0, 1, TOP) for step in steps)
    facts = [PILE_DEPTH[whose][min(len(pile), 9)], PILE_BREAKS[whose][min(breaks, 5)]]
    facts += [WILD_AT_DEPTH[whose][min(depth, 3)] for depth, card in enumerate(pile) if card == WILD]
    if whose == _MINE:
        facts += [table[step] for table, step in zip(PILE_STEP, steps, strict=False)]
    return tuple(facts)
