"""What is said while cards are laid out."""

from ...engine.grammar import Words

say = Words(
    "laying",
    {
        "heading": "Lay out the cards",
        "help": "Pick a card here, and then its place. To take a card away, put it in the bin.",
        "turn": "To move",
        "players": "Players",
        "size": "{who:^'s} stock",
        "cards": "{count:card}",
        "clear": "Clear the table",
        "stock-stays": "A stock always shows a card. Put another card in its place.",
        "hand-full": "A hand holds five cards at most. Put one in the bin first.",
        "pile-full": "A building pile is cleared away when it gets its 12, so it can show 11 at most.",
        "no-such-place": "Put the card on a stock, a hand, a building pile or a discard pile.",
        "no-more-numbers": "The deck has only twelve {card}s, and that would take more.",
        "no-more-wilds": "The deck has only 18 wilds, and that would take more.",
        "no-more-cards": "The deck has only 162 cards, and that would take more. Make a stock smaller.",
    },
)
