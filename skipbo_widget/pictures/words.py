"""The labels in pictures, and the pictures in words."""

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
    "chart-told": "The chance of winning, turn by turn: from {first}% to {last}%, lowest {low}%, highest {high}%.",
    "chart-top": "↑ likely to win",
    "chart-bottom": "↓ likely to lose",
}
say = Words("picture", WORDS)
