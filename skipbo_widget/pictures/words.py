"""The labels in pictures, and the pictures in words."""

from ..engine.cards import WILD, Pile
from ..engine.grammar import Words

WORDS = {
    "winner": "winner",
    "to-move": "to move",
    "partner": "partner",
    "stock": "stock: {size}",
    "discard": "discard {letter}",
    "hand": "hand",
    "hand-empty": "hand: empty",
    "hand-size": "hand: {size}",
    "draw": "draw: {size}",
    "completed": "completed: {size}",
    "needs": "{letter} needs {number}",
    "empty": "empty",
    "face-down": "face down",
    "builds-told": "Building piles: {piles}.",
    "stock-told": "{card} on top of {size}",
    "seat-told": "{name}: stock {stock}; discards {piles}.",
    "wild-told": "W",
    "hand-told": "Hand: {cards}.",
    "few-stock": "stock",
    "few-hand": "hand",
    "few-discards": "discards",
    "few-draw": "draw",
    "few-completed": "done",
    "few-owned": "{who:'s} {place}",
    "few-told": "{place}: {cards}.",
    "chart-told": "The chance of winning, turn by turn: from {first}% to {last}%, lowest {low}%, highest {high}%.",
    "chart-top": "↑ likely to win",
    "chart-bottom": "↓ likely to lose",
}
say = Words("picture", WORDS)


def told(pile: Pile) -> str:
    """Return a pile's cards in words."""
    return " ".join(say("wild-told") if card == WILD else str(card) for card in pile) or say("empty")
