"""Lay out a position from lists of cards."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from .cards import HAND_SIZE, HIDDEN, TOP, Pile
from .layout import Layout
from .moves import DISCARDS
from .position import make_setup
from .rules import Rules, is_whole
from .typed import quoted, read_card


def layout_from_cards(builds: object, stock: object, hand: object, discards: object, rules: Rules | None) -> Layout:
    """Return a layout in which You have those cards. Raises TypeError or ValueError, naming the argument."""
    setup = make_setup(4 if isinstance(rules, Rules) and rules.teams else 2, rules, 0)
    layout = Layout(setup)
    for height in _items("builds", builds, "[2, 6]", setup.rules.building_piles):
        if not (is_whole(height) and 0 <= height < TOP):
            raise ValueError(f"builds lists each pile's top number, from 0 to {TOP - 1}, not {quoted(repr(height))}.")
        layout.builds.append((HIDDEN,) * height)
    if stock is not None:
        layout.stocks[0] = _pile("stock", stock, "[5, 8]")
        if not layout.stocks[0]:
            raise ValueError("stock needs a card, or the round would be won already.")
    if hand is not None:
        layout.hands[0] = _pile("hand", hand, "[3, 9]", HAND_SIZE)
    piles = _items("discards", discards, "[[7, 3], [9]]", len(DISCARDS))
    layout.discards[0] = [_pile("Each pile in discards", pile, "[7, 3]") for pile in piles]
    return layout


def _items(name: str, given: object, example: str, most: int | None = None) -> list[Any]:
    if isinstance(given, str) or not isinstance(given, Iterable):
        raise TypeError(f"{name} must be a list, such as {example}, not {quoted(repr(given))}.")
    items = list(given)
    if most is not None and len(items) > most:
        raise ValueError(f"{name} lists {len(items)}, but there is room for {most}.")
    return items


def _pile(name: str, given: object, example: str, most: int | None = None) -> Pile:
    cards = _items(name, given, example, most)
    try:
        return tuple(read_card(str(card)) for card in cards)
    except ValueError:
        raise ValueError(f"{name} can hold the cards 1 to 12 and sb.WILD, not {quoted(cards)}.") from None
