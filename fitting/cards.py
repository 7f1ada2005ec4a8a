"""The cards of a round as records that Numba compiles. A discard pile is stored from the bottom up."""

import numpy as np
from numba import njit

from skipbo_widget.bots.features import STOPS
from skipbo_widget.engine import cards

compiled = njit(nogil=True, error_model="numpy")

WILD, TOP, HAND_SIZE = int(cards.WILD), cards.TOP, cards.HAND_SIZE
DECK = np.array(cards.DECK, np.int16)
STOCK, REFILL, END = map(STOPS.index, ("stock", "refill", "end"))
OPEN = len(STOPS)

# One seat's cards, and the shared piles as that seat's plan leaves them. `hand` and `completed` count each card.
PLAN = np.dtype(
    [
        *((name, np.int16) for name in ("stop", "built", "loose", "passed")),
        *((name, np.int16, 4) for name in ("builds", "stand_ins", "depths")),
        *((name, np.int16, WILD + 1) for name in ("hand", "completed")),
        ("piles", np.int8, (4, 80)),
    ]
)
TABLE = np.dtype(
    [
        *((name, np.int16) for name in ("turn", "draw_size", "reshuffled", "passes")),
        ("stocks", np.int16, (6, 31)),
        ("left", np.int16, 6),
        ("draw", np.int16, len(DECK)),
        ("unseen", np.int16, WILD + 1),
    ]
)


@compiled
def card_at(plan, pile, down):
    """0 below the bottom."""
    index = plan.depths[pile] - 1 - down
    return plan.piles[pile, index] if index >= 0 else 0


@compiled
def stock_top(table, seat):
    return table.stocks[seat, table.left[seat] - 1]


@compiled
def supply(table, plan):
    return table.draw_size + plan.completed.sum()


@compiled
def wilds_left(plan):
    total = plan.hand[WILD]
    for pile in range(4):
        for index in range(plan.depths[pile]):
            total += plan.piles[pile, index] == WILD
    return total


@compiled
def build(plan, pile, card):
    plan.built += 1
    plan.builds[pile] += 1
    if card == WILD:
        plan.stand_ins[pile] |= 1 << plan.builds[pile]
    if plan.builds[pile] == TOP:
        for number in range(1, TOP + 1):
            plan.completed[WILD if plan.stand_ins[pile] >> number & 1 else number] += 1
        plan.builds[pile] = plan.stand_ins[pile] = 0


@compiled
def discard(plan, pile, card):
    plan.hand[card] -= 1
    plan.piles[pile, plan.depths[pile]] = card
    plan.depths[pile] += 1
    plan.stop = END


@compiled
def deal(table, seats, stock_size):
    table.draw[:] = np.random.permutation(DECK)
    table.draw_size = len(DECK)
    for seat in range(len(seats)):
        table.left[seat] = stock_size
        table.draw_size -= stock_size
        table.stocks[seat, :stock_size] = table.draw[table.draw_size : table.draw_size + stock_size]
    draw_up(table, seats[0])
    count_unseen(table, seats)


@compiled
def draw_up(table, plan):
    while plan.hand.sum() < HAND_SIZE and supply(table, plan):
        if not table.draw_size:
            pile = np.random.permutation(np.repeat(np.arange(WILD + 1), plan.completed))
            table.draw[: len(pile)] = pile
            table.draw_size, table.reshuffled, plan.completed[:] = len(pile), 1, 0
        table.draw_size -= 1
        plan.hand[table.draw[table.draw_size]] += 1


@compiled
def count_unseen(table, seats):
    table.unseen[:] = 0
    for card in table.draw[: table.draw_size]:
        table.unseen[card] += 1
    for seat in range(len(seats)):
        for card in table.stocks[seat, : max(0, table.left[seat] - 1)]:
            table.unseen[card] += 1
        if seat != table.turn:
            table.unseen[:] += seats[seat].hand


@compiled
def carry_out(table, seats, plan):
    table.passes = table.passes + 1 if plan.passed and not plan.built else plan.passed
    table.left[table.turn] -= plan.stop == STOCK
    seats[table.turn] = plan
    if plan.stop == END:
        table.turn = (table.turn + 1) % len(seats)
    mover = seats[table.turn]
    mover.builds[:], mover.stand_ins[:], mover.completed[:] = plan.builds, plan.stand_ins, plan.completed
    if plan.stop != STOCK:
        draw_up(table, mover)
    mover.stop, mover.built, mover.loose, mover.passed = OPEN, 0, 0, 0
    count_unseen(table, seats)
