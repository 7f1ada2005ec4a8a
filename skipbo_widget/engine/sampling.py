"""Deal the cards that a seat cannot see, in one of the ways in which they could lie."""

from __future__ import annotations

from collections.abc import Callable

from .cards import CARDS, Card, random_stream
from .position import Setup, checked_seed
from .state import State
from .view import IN_DECK, View, masked_position, unseen_counts


def sample(view: View, seed: int) -> State:
    position, draw = masked_position(view), random_stream(checked_seed(seed), "sample").random
    held = sum(seat.hand_size for seat in view.seats) - len(view.hand)
    cards = _in_order(view, held, lambda cards: sorted(cards, key=lambda _: draw()))

    def take(count: int) -> tuple[Card, ...]:
        taken = tuple(cards[:count])
        del cards[:count]
        return taken

    position.draw = take(view.draw_size)
    position.hands = tuple(
        hand if seat == view.seat else tuple(sorted(take(len(hand)))) for seat, hand in enumerate(position.hands)
    )
    position.stocks = tuple(stock[:1] + take(len(stock[1:])) for stock in position.stocks)
    position.setup, position.reshuffles = Setup(position.setup.names, view.rules, seed), int(bool(view.reshuffled))
    return State(position)


def _in_order(view: View, held: int, mixed: Callable[[list[Card]], list[Card]]) -> list[Card]:
    """The unseen cards: first the draw pile, then the `held` cards of other hands, and then the stocks."""
    counts = unseen_counts(view)
    if not view.reshuffled:
        return mixed([copy for card in CARDS for copy in [card] * counts[card]])
    # The draw pile holds only cards that were reshuffled, and the stocks only cards that were not.
    reshuffled: list[Card] = []
    either: list[Card] = []
    others: list[Card] = []
    tops = [seat.stock_top for seat in view.seats]
    for card in CARDS:
        went_in = view.reshuffled.count(card)
        at_most = min(counts[card], went_in)
        at_least = min(at_most, max(0, counts[card] + tops.count(card) + went_in - IN_DECK[card]))
        reshuffled += [card] * at_least
        either += [card] * (at_most - at_least)
        others += [card] * (counts[card] - at_most)
    reshuffled, either = mixed(reshuffled), mixed(either)
    # The draw pile takes those that the hands have no room for, and is filled up from all that may be in it.
    pile, spare = reshuffled[held:], reshuffled[:held]
    picks = mixed([*range(len(spare) + len(either))])[: max(0, view.draw_size - len(pile))]
    from_spare = sum(pick < len(spare) for pick in picks)
    from_either = len(picks) - from_spare
    pile += spare[:from_spare] + either[:from_either]
    rest = spare[from_spare:] + mixed(either[from_either:] + others)
    return mixed(pile) + mixed(rest[:held]) + rest[held:]
