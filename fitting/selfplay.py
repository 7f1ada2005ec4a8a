"""Rounds between experts, compiled: the search and the rules of thumb of skipbo_widget/bots, by the printed rules.

It leaves out two that seldom apply: the exact search for a win or a loss, and the cost of covering a wild.
"""

import numpy as np

from skipbo_widget.bots import analysis, planning, turn
from skipbo_widget.bots.features import STOPS
from skipbo_widget.bots.network import SCALE

from . import cards
from .cards import END, OPEN, PLAN, REFILL, STOCK, TABLE, WILD, card_at, compiled, stock_top, supply, wilds_left
from .facts import MAX_FACTS, list_facts, route

MAX_OPEN_PLANS, MAX_RATED, MAX_PLANS_A_ROUND = 120, 900, 1500
VALUE_NOISE, RANDOM_PLANS = 0.02, 0.02
BEGINNER_GAMES, BEGINNER_PLANS = 0.15, 0.25  # the coach must also judge the piles that a beginner makes
WIN_BONUS, BLOCK_PENALTY, DISCOUNT_A_TURN = 2.0, 2.0, 0.98

# `gain` is the lead gained until the end of that player's next plan. It is not `usable` if that was a random one.
SAMPLE = np.dtype(
    [
        ("facts", np.int16, MAX_FACTS),
        *((name, np.int8) for name in ("stop", "usable")),
        *((name, np.float32) for name in ("tidiness", "gain", "discount")),
    ],
    align=True,
)
_STOPS = len(STOPS)
_TO_TAKE = np.array([[analysis.CHANCES_TO_TAKE.get((stop, spent), 0) for spent in range(19)] for stop in STOPS])
_CARDS = range(WILD + 1)
# What a card adds to the cost of a pile, by the card that it covers. 0 is an empty pile.
_COVERING = np.array(
    [
        [
            planning.pile_cost((card, under)[: 1 + bool(under)]) - planning.pile_cost((under,) * bool(under))
            for under in _CARDS
        ]
        for card in _CARDS
    ]
)


@compiled
def tidiness(plan):
    total = 0.0
    for pile in range(4):
        for down in range(plan.depths[pile]):
            total -= _COVERING[card_at(plan, pile, down), card_at(plan, pile, down + 1)]
    return total / planning.STOCK_CARD


@compiled
def network_value(facts, stop, rows, outputs, sums):
    sums[:] = 0
    for index in range(1, 1 + facts[0]):
        fact = facts[index]
        for lane in range(len(sums)):
            sums[lane] += rows[fact, lane]
    total = 0.0
    for lane in range(len(outputs)):
        total += max(0, sums[_STOPS + lane]) * outputs[lane]
    return sums[stop] + total


@compiled
def _variety(builds):
    return (
        1
        + (builds[1] != builds[0])
        + (builds[2] not in (builds[0], builds[1]))
        + (builds[3] not in (builds[0], builds[1], builds[2]))
    )


@compiled
def _public_spirit(table, start, plan):
    no_pile_yet = not (start.completed.sum() or table.reshuffled)
    scarcity = 1 - supply(table, start) / (turn.SCARCE_AT_FIRST if no_pile_yet else turn.SCARCE_SUPPLY)
    if scarcity <= 0:
        return 0.0
    bonus, fits = turn.BUILDING_BONUS * plan.built, False
    if no_pile_yet:
        bonus += turn.CLIMBING_BONUS * (plan.completed.sum() + plan.builds.max() - start.builds.max())
        bonus -= turn.WILD_RESERVE * (wilds_left(start) - wilds_left(plan))
        bonus += turn.VARIETY_BONUS * (_variety(plan.builds) - _variety(start.builds))
    for pile in range(4 * plan.passed):
        fits |= card_at(plan, pile, 0) == WILD or card_at(plan, pile, 0) - 1 in plan.builds
    return scarcity * bonus - turn.NEEDLESS_PASS * table.passes * fits


@compiled
def _key(plan):
    key = 0
    for height in plan.builds:
        key += 5**height
    for pile in range(4):
        key = key * 1_000_003 + plan.depths[pile]
    for count in plan.hand:
        key = key * 7 + count
    return key


@compiled
def _explore(table, start, found, keys, plans):
    """Fills `plans` with those that play a stock card or the whole hand, and the open ones. Returns their number.

    `loose` marks the building piles whose last card uncovered nothing. A stock card is played before any of those.
    """
    found[0], keys[0], size, done, count = start, _key(start), 1, 0, 0
    stock = stock_top(table, table.turn)
    while done < size:
        plan, done, reached = found[done], done + 1, False
        for pile in range(4 * (plan.stop == OPEN)):
            if stock in (WILD, plan.builds[pile] + 1):
                reached = True
                if not plan.loose & ~(1 << pile):
                    plans[count], count = plan, count + 1
                    cards.build(plans[count - 1], pile, stock)
                    plans[count - 1].stop = STOCK
        if not reached:
            plans[count], count = plan, count + 1
        for pile in range(4 * (plan.stop == OPEN and not reached)):
            for card in (plan.builds[pile] + 1, WILD):
                for source in range(5):
                    if size < MAX_OPEN_PLANS and (
                        card_at(plan, source, 0) == card if source < 4 else plan.hand[card] > 0
                    ):
                        found[size] = plan
                        after = found[size]
                        cards.build(after, pile, card)
                        if source < 4:
                            after.depths[source] -= 1
                            after.loose &= ~(1 << pile)
                        else:
                            after.hand[card] -= 1
                            after.loose |= 1 << pile
                            after.stop = OPEN if after.hand.sum() or not supply(table, after) else REFILL
                        keys[size] = _key(after)
                        size += keys[size] not in keys[:size]
    return count


@compiled
def _end_cheaply(plan):
    least, choice = np.inf, (0, 0)
    for card in range(WILD, 0, -1):
        for pile in range(4 * (plan.hand[card] > 0)):
            cost = _COVERING[card, card_at(plan, pile, 0)] + planning.WILD_KEPT * (card == WILD)
            cost -= planning.TWIN_KEPT * (plan.hand[card] > 1)
            if cost < least:
                least, choice = cost, (pile, card)
    if choice[1]:
        cards.discard(plan, choice[0], choice[1])
    else:
        plan.stop, plan.passed = END, 1


@compiled
def _value(table, seats, plan, weights, facts):
    rows, outputs, sums, eagerness = weights
    if plan.stop == STOCK and table.left[table.turn] == 1:
        return analysis.WIN
    list_facts(facts, table, seats, plan)
    value = network_value(facts, plan.stop, rows, outputs, sums) / SCALE + tidiness(plan) + (plan.stop == STOCK)
    start = seats[table.turn]
    return (
        value
        + _public_spirit(table, start, plan)
        + eagerness * (plan.built - 3 * (wilds_left(start) - wilds_left(plan)) if eagerness else 0)
    )


@compiled
def _hands_over(table, seats, plan):
    for seat in range(len(seats)):
        if (
            seat != table.turn
            and table.left[seat] == 1
            and not route(stock_top(table, seat), plan.builds, seats[seat], 0)[3]
        ):
            return True
    return False


@compiled
def rank(table, seats, weights, room):
    """Fills the room's plans, and returns their values."""
    found, keys, plans, facts = room
    start, values, ceiling = seats[table.turn], np.full(MAX_RATED, -np.inf), -np.inf
    count = _explore(table, start, found, keys, plans)
    drafts = np.full(count, np.inf)
    for index in range(count):
        plan = plans[index]
        if plan.stop == OPEN:
            plans[-1] = plan
            _end_cheaply(plans[-1])
            drafts[index] = -_value(table, seats, plans[-1], weights, facts)
            continue
        values[index] = _value(table, seats, plan, weights, facts)
        cost = _TO_TAKE[plan.stop, wilds_left(start) - wilds_left(plan)]
        if cost and not _hands_over(table, seats, plan):
            ceiling = max(ceiling, values[index] - cost)
    for place, index in enumerate(np.argsort(drafts, kind="mergesort")):
        plan = plans[index]
        if plan.stop != OPEN:
            break
        for card in range(1, (WILD + 1) * (place < analysis.FINALISTS)):
            for pile in range(4 * (plan.hand[card] > 0)):
                plans[count] = plan
                cards.discard(plans[count], pile, card)
                values[count], count = _value(table, seats, plans[count], weights, facts), count + 1
        _end_cheaply(plan)
        values[index] = -drafts[index]
    for index in range(count):
        if plans[index].stop == END and values[index] > ceiling > -np.inf:
            values[index] = ceiling + (values[index] - ceiling) / 100
    return values[:count]


def make_room():
    found, plans = np.zeros(MAX_OPEN_PLANS, PLAN), np.zeros(MAX_RATED, PLAN)
    return found, np.zeros(MAX_OPEN_PLANS, np.int64), plans, np.zeros(MAX_FACTS, np.int16)


@compiled
def _lead(table, players, seat):
    return (table.left.sum() - table.left[seat]) / (players - 1) - table.left[seat]


def play_round(players, stock_size, seed, rows, outputs, eagerness):
    """A sample for each plan played. A player's plans follow each other, in the order of the game."""
    # The records are made out here, because compiled code frees an array while a record of it is still in use.
    weights = rows, outputs, np.zeros(rows.shape[1], np.float32), eagerness
    return _play_round(np.zeros(1, TABLE)[0], np.zeros(players, PLAN), stock_size, seed, weights, make_room())


@compiled
def _play_round(table, seats, stock_size, seed, weights, room):
    np.random.seed(seed)
    players = len(seats)
    cards.deal(table, seats, stock_size)
    seats[0].stop = OPEN
    beginner = np.random.randint(players) if np.random.random() < BEGINNER_GAMES else -1
    samples, movers, size = np.empty(MAX_PLANS_A_ROUND, SAMPLE), np.zeros(MAX_PLANS_A_ROUND, np.int64), 0
    last, winner = np.full(players, -1), -1
    while winner < 0 and table.passes < players and size < MAX_PLANS_A_ROUND:
        seat, values = table.turn, rank(table, seats, weights, room)
        at_random = np.random.random() < (BEGINNER_PLANS if seat == beginner else RANDOM_PLANS)
        noise = np.random.normal(0, VALUE_NOISE, len(values))
        plan = room[2][np.random.randint(len(values)) if at_random else np.argmax(values + noise)]
        if plan.stop == STOCK and table.left[seat] == 1:
            winner = seat
        else:
            sample, lead = samples[size], _lead(table, players, seat) + (plan.stop == STOCK)
            list_facts(sample.facts, table, seats, plan)
            sample.stop, sample.usable, sample.tidiness, sample.gain, sample.discount = (
                plan.stop,
                1,
                tidiness(plan),
                -lead,
                0,
            )
            if last[seat] >= 0:
                before = samples[last[seat]]
                before.gain += lead
                before.usable, before.discount = not at_random, DISCOUNT_A_TURN if before.stop == END else 1
            last[seat], movers[size], size = size, seat, size + 1
        cards.carry_out(table, seats, plan)
    for seat in range(players):
        if last[seat] >= 0:
            bonus = -BLOCK_PENALTY if winner < 0 else WIN_BONUS if seat == winner else -WIN_BONUS / (players - 1)
            samples[last[seat]].gain += _lead(table, players, seat) + bonus
    return samples[np.argsort(movers[:size], kind="mergesort")]
