"""The facts of skipbo_widget/bots/features.py, compiled. `check` holds the two equal before each fit."""

from math import comb

import numpy as np
from numba.cpython.unsafe.numbers import trailing_zeros

import skipbo_widget as sb
from skipbo_widget.bots import features
from skipbo_widget.bots.analysis import Analysis, tidiness
from skipbo_widget.bots.network import Network
from skipbo_widget.engine.view import unseen_counts

from .cards import HAND_SIZE, PLAN, STOCK, TABLE, TOP, WILD, card_at, compiled, stock_top, supply

MAX_FACTS = 160
_BLANK = Network([[0] * len(features.STOPS)] * features.FACT_COUNT, [])
_TABLES = {
    name: np.array(table)
    for name, table in vars(features).items()
    if isinstance(table, tuple) and (table in features.ROWS or table[0] in features.ROWS)
}
F = np.array([tuple(_TABLES.values())], [(name, np.int16, table.shape) for name, table in _TABLES.items()])
_COMB = np.array([[comb(total, taken) for taken in range(HAND_SIZE + 1)] for total in range(163)])
_BITS = np.array([mask.bit_count() for mask in range(1 << WILD + 1)], np.int8)
_SUPPLY_STEPS, _STOCK_STEPS, _WILD_STEPS = features.SUPPLY_STEPS, features.STOCK_STEPS, features.WILD_STEPS


@compiled
def _add(out, *facts):
    """`out[0]` counts the facts that follow it."""
    for fact in facts:
        out[0] += 1
        out[out[0]] = fact


@compiled
def _bisect(steps, value):
    passed = 0
    for step in steps:
        passed += step <= value
    return passed


@compiled
def _nearest(target, builds):
    """The steps to a card on the nearest building pile, and on the second-nearest."""
    first = second = TOP
    for height in builds:
        steps = 0 if target == WILD else (target - 1 - height) % TOP
        first, second = min(first, steps), min(second, max(first, steps))
    return first, second


@compiled
def route(target, builds, plan, hand):
    """The steps, the lacking numbers as a mask, the wilds at hand and the shortfall. `hand` is 1 if it counts."""
    steps, lacking, wilds = _nearest(target, builds)[0], 0, plan.hand[WILD] * hand
    taken = 0  # a byte for each pile
    for before in range(steps, -1, -1):
        need, found = (target - before - 1) % TOP + 1, before == 0
        for pile in range(4):
            while card_at(plan, pile, taken >> 8 * pile & 255) == WILD:
                taken, wilds = taken + (1 << 8 * pile), wilds + 1
            if not found and card_at(plan, pile, taken >> 8 * pile & 255) == need:
                taken, found = taken + (1 << 8 * pile), True
        if not (found or plan.hand[need] * hand):
            lacking |= 1 << need
    return steps, lacking, wilds, max(0, _BITS[lacking] - wilds)


@compiled
def _odds(table, lacking, shortfall, draws):
    total, useful, ways = table.unseen.sum(), int(table.unseen[WILD]), 0
    for card in range(1, WILD):
        useful += table.unseen[card] * (lacking >> card & 1)
    draws = min(draws, total)
    for hits in range(shortfall, draws + 1):
        ways += _COMB[useful, hits] * _COMB[total - useful, draws - hits]
    return min(9, 10 * ways // _COMB[total, draws])


@compiled
def _reach(builds, numbers, wilds):
    reached = 0
    for height in builds:
        spare = wilds
        for step in range(TOP):
            bit = 1 << (height + step) % TOP + 1
            reached |= bit
            spare -= not numbers & bit
            if spare < 0:
                break
    return _BITS[reached]


@compiled
def _about_piles(out, plan, whose, builds, target, rival_target):
    """Returns the numbers on top, one down and deeper as masks, and the wilds on top."""
    f, on_top, one_down, deeper, top_wilds, empty = F[0], 0, 0, 0, 0, 0
    for pile in range(4):
        depth, breaks, layer = plan.depths[pile], 0, 0
        for down in range(depth):
            card, under = card_at(plan, pile, down), card_at(plan, pile, down + 1)
            if under:
                step = TOP if card == WILD else TOP + 1 if under == WILD else (under - card) % TOP
                breaks += step not in (0, 1, TOP)
                if whose == 0 and down < 3:
                    _add(out, f.PILE_STEP[down, step])
            if card == WILD:
                _add(out, f.WILD_AT_DEPTH[whose, min(down, 3)])
            elif down < 5:
                bit = 1 << card
                on_top, one_down = on_top | bit * (layer == 0), one_down | bit * (layer == 1)
                deeper |= bit * (layer > 1)
                if whose == 0:
                    _about_card(out, card, 1 + min(layer, 2), builds, target, rival_target)
                elif layer < 2:
                    _add(out, f.RIVAL_FROM_BUILD[layer, _nearest(card, builds)[0]])
                layer += 1
        _add(out, f.PILE_DEPTH[whose, min(depth, 9)], f.PILE_BREAKS[whose, min(breaks, 5)])
        top_wilds, empty = top_wilds + (card_at(plan, pile, 0) == WILD), empty + (depth == 0)
    _add(out, f.EMPTY_PILES[whose, empty])
    return on_top, one_down, deeper, top_wilds


@compiled
def _about_card(out, card, layer, builds, target, rival_target):
    f = F[0]
    _add(out, f.FROM_BUILD[layer, _nearest(card, builds)[0]])
    if rival_target != WILD and layer < 2:
        _add(out, f.FROM_RIVAL_STOCK[layer, (card - rival_target) % TOP])
    if 0 < target < WILD and layer < 3:
        _add(out, f.FROM_STOCK[layer, (card - target) % TOP])


@compiled
def _about_rivals(out, table, seats, builds):
    """Returns the next rival's stock card, and the steps to it."""
    f, count, fewest, shown = F[0], len(seats), 99, 0
    for place in range(1, count):
        seat = (table.turn + place) % count
        fewest = min(fewest, table.left[seat])
        if place > 1:
            _add(out, f.LATER_RIVAL[int(place > 2), min(route(stock_top(table, seat), builds, seats[seat], 0)[3], 4)])
    rival, target = seats[(table.turn + 1) % count], stock_top(table, (table.turn + 1) % count)
    for pile in range(4):
        shown |= 1 << card_at(rival, pile, 0)
    on_top, _, _, wilds = _about_piles(out, rival, 1, builds, target, target)
    steps, lacking, _, short = route(target, builds, rival, 0)
    _add(out, f.STOCK_LEFT[1, _bisect(_STOCK_STEPS, fewest)], f.NUMBERS_SHOWN[_BITS[shown >> 1]])
    _add(out, f.RIVAL_REACH[_reach(builds, on_top, wilds)], f.RIVAL_REACH_WITH_ONE[_reach(builds, on_top, wilds + 1)])
    if target == WILD:
        _add(out, f.WILD_ON_STOCK[1])
    else:
        _add(out, f.STEPS[1, steps], f.NEXT_STEPS[1, _nearest(target, builds)[1]], f.LACKING[1, short])
        _add(out, f.RIVAL_SHORTFALL[min(short, 4), rival.hand.sum()])
        _add(out, f.RIVAL_STEPS_AND_SHORTFALL[min(steps, 4), min(short, 3)])
        if 0 < short <= 3:
            _add(out, f.RIVAL_ODDS[short - 1, _odds(table, lacking, short, HAND_SIZE)])
    return target, steps


@compiled
def list_facts(out, table, seats, plan):
    f, builds, out[0] = F[0], plan.builds, 0
    target = 0 if plan.stop == STOCK else stock_top(table, table.turn)
    rival_target, rival_steps = _about_rivals(out, table, seats, builds)
    on_top, one_down, deeper, top_wilds = _about_piles(out, plan, 0, builds, target, rival_target)
    size, held_wilds, held = plan.hand.sum(), plan.hand[WILD], 0
    for card in range(1, WILD):
        if plan.hand[card]:
            held |= 1 << card
            _about_card(out, card, 0, builds, target, rival_target)
    at_hand, unseen_wilds = held | on_top, 100 * table.unseen[WILD] // max(1, table.unseen.sum())
    _add(out, f.STOP[plan.stop], f.SUPPLY[_bisect(_SUPPLY_STEPS, supply(table, plan))], f.TABLE_SIZE[len(seats) - 2])
    _add(out, f.STOCK_LEFT[0, _bisect(_STOCK_STEPS, table.left[table.turn])])
    _add(out, f.UNSEEN_WILDS[_bisect(_WILD_STEPS, unseen_wilds)])
    _add(out, f.HAND[size, held_wilds], f.HAND_TWINS[size - held_wilds - _BITS[held]])
    _add(out, f.HAND_NEIGHBOURS[_BITS[held & (held >> 1 | (held & 2) << TOP - 1)]])
    _add(out, f.NUMBERS_AT_HAND[_BITS[at_hand]], f.NUMBERS_ONE_DOWN[_BITS[one_down & ~at_hand]])
    _add(out, f.NUMBERS_OWNED[_BITS[at_hand | one_down | deeper]], f.REACH[_reach(builds, at_hand, 0)])
    _add(out, f.REACH_WITH_WILDS[_reach(builds, at_hand, top_wilds + held_wilds)])
    if target == WILD:
        _add(out, f.WILD_ON_STOCK[0])
    elif target:
        steps, lacking, wilds, short = route(target, builds, plan, 1)
        _add(out, f.STEPS[0, steps], f.NEXT_STEPS[0, _nearest(target, builds)[1]], f.LACKING[0, _BITS[lacking]])
        _add(out, f.LACKING_AND_WILDS[min(_BITS[lacking], 5), min(wilds, 3)])
        if 0 < short <= 3:
            _add(out, f.ODDS[short - 1, _odds(table, lacking, short, HAND_SIZE - size)])
        buried = lacking & (one_down | deeper)
        while buried:
            _add(out, f.BURIED_NEED[0 if one_down >> trailing_zeros(buried) & 1 else 1 if short < 2 else 2])
            buried &= buried - 1
        if rival_target != WILD:
            nearer = (steps > rival_steps) + (steps >= rival_steps)
            _add(out, f.STOCKS_APART[(target - rival_target) % TOP], f.WHO_IS_NEARER[nearer, min(short, 3)])


def _fill(record, hand, piles):
    record["hand"] = np.bincount(np.array(hand, int), minlength=WILD + 1)
    for index, pile in enumerate(piles):
        record["depths"][index], record["piles"][index, : len(pile)] = len(pile), pile[::-1]


def check(players, compiled_tidiness):
    """Raise unless the plans of a real game get the same facts here as in the package."""
    state, out = sb.State.deal(players, seed=players), np.zeros(MAX_FACTS, np.int16)
    while not state.result:
        view = state.view()
        table, seats, analysis = np.zeros(1, TABLE)[0], np.zeros(players, PLAN), Analysis(view, _BLANK)
        table["turn"], table["unseen"] = view.seat, unseen_counts(view)
        for index, seat in enumerate(view.seats):
            table["left"][index], table["stocks"][index, seat.stock_size - 1] = seat.stock_size, seat.stock_top
            _fill(seats[index], [1] * seat.hand_size, seat.discards)
        for plan in [plan for _, plan in analysis.ranked() if plan.stop != "win"][::7]:
            twin = np.zeros(1, PLAN)[0]
            _fill(twin, plan.hand, plan.piles)
            twin["stop"], twin["builds"] = features.STOPS.index(plan.stop), plan.builds
            table["draw_size"] = analysis.turn.supply_after(plan)
            list_facts(out, table, seats, twin)
            assert sorted(out[1 : 1 + out[0]]) == sorted(analysis.observer.facts(plan)), f"Facts differ in\n{state}"
            assert abs(compiled_tidiness(twin) - tidiness(plan)) < 1e-9, f"Tidiness differs in\n{state}"
        state = state.play(sb.bots.planner(view))
