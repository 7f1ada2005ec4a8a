"""The rules as a player reads them, each with its origin."""

from __future__ import annotations

from typing import NamedTuple

from .grammar import Words
from .judge import Origin
from .rules import Rules, stock_size_for


class Rule(NamedTuple):
    title: str
    origin: Origin
    text: str


RULEBOOK = {
    "deck": Rule(
        "The cards",
        "printed",
        "Two to six people play, with twelve cards of each number from 1 to 12, and 18 wilds. A wild is the card "
        "that says SKIP-BO. Stocks have 30 cards, or 20 with five or six players, or 10 for a short game. The rest "
        "is the draw pile.",
    ),
    "stock": Rule(
        "Empty your stock to win",
        "printed",
        "Each player has a shuffled stock of {stock_size} cards, with only the top card showing. Nobody may look "
        "under it. Play your last stock card and you win the round at once, whatever else you hold.",
    ),
    "draw-to-five": Rule(
        "Draw up to five",
        "printed",
        "Start your turn by drawing until you hold five cards. If you play your last hand card on a building pile, "
        "draw five more and go on.",
    ),
    "build-or-discard": Rule(
        "Play as many cards as you like",
        "printed",
        "Play on the building piles from your hand, the top of your stock and the tops of your discard piles, in any "
        "order. You never have to play.",
    ),
    "start-with-one": Rule(
        "A pile starts with a 1", "printed", "The building piles are shared by everyone. Each starts with a 1."
    ),
    "climb-by-one": Rule(
        "Piles climb by one",
        "printed",
        "A building pile goes 1, 2, 3 and so on. At 12 it is set aside, and its place is free again.",
    ),
    "wild": Rule(
        "A wild is any number",
        "printed",
        "A wild is the card that says SKIP-BO. It stands for the one number that a building pile needs, from 1 to 12. "
        "Anywhere else it is still a wild.",
    ),
    "built-cards-stay": Rule("Built cards stay", "printed", "A card never comes back off a building pile."),
    "discard-ends-turn": Rule(
        "A discard ends your turn",
        "printed",
        "End your turn by putting one hand card on any of your four discard piles, in any order. Discarding your "
        "last card draws nothing.",
    ),
    "discard-from-hand": Rule(
        "Discard from your hand only", "printed", "Stock cards and discards never move to a discard pile."
    ),
    "top-card-only": Rule("Top cards only", "printed", "Only the top card of a discard pile can be played."),
    "open-discards": Rule("Discards are open", "inferred", "Everyone may look at buried discards."),
    "own-piles": Rule(
        "Use your own piles", "printed", "You cannot play an opponent's cards, or discard onto another player's piles."
    ),
    "no-such-card": Rule(
        "Play what is there", "printed", "You can play only a card that you have, on a pile that is in the game."
    ),
    "reshuffle": Rule(
        "Reshuffle when the draw pile is empty",
        "printed",
        "When a card must be drawn and the draw pile is empty, the completed piles are shuffled into a new one.",
    ),
    "pass-when-empty": Rule(
        "Pass with an empty hand",
        "inferred",
        "If the cards run out, draw what there is. With an empty hand you may still play from your piles, and then "
        "you pass. If everyone passes in a row, the round is blocked: no winner and no points.",
    ),
    "round-over": Rule(
        "The round is over",
        "printed",
        "The winner scores 25, plus 5 for each card left in the opponents' stocks. The first to {match_points} wins "
        "the match.",
    ),
    "dealer": Rule(
        "Who starts",
        "printed",
        "Everyone cuts a card and the highest deals, or you agree who starts. The player to the dealer's left starts, "
        "and the deal moves left each round.",
    ),
    "re-cut": Rule("Cutting again", "inferred", "A player who cuts a wild, or ties for the highest card, cuts again."),
    "partners": Rule(
        "Partners win together",
        "printed",
        "Partners sit opposite. A pair wins when both stocks are empty, and a partner whose stock is gone keeps taking "
        "turns.",
    ),
    "partner-piles": Rule(
        "Partners share their piles",
        "printed",
        "On your turn you may also play the top of your partner's stock and discard piles, but never their hand.",
    ),
    "partner-details": Rule(
        "Partners' discards and score",
        "inferred",
        "You discard onto your own piles only. The pair scores 25, plus 5 for each card in the opposing stocks.",
    ),
    "no-partner-piles": Rule("Partners keep to their own piles", "house", "You cannot play your partner's cards."),
    "stock-size": Rule("Stock size", "house", "Stocks have {stock_size} cards."),
    "three-piles": Rule("Three building piles", "house", "There are three building piles, not four."),
    "no-wild-discard": Rule(
        "No discarding wilds", "house", "A wild cannot be discarded, so a hand of wilds alone must be played."
    ),
    "recycle-discards": Rule(
        "Recycle the discards",
        "house",
        "When nothing is left to draw, all buried discards are shuffled into a new draw pile. The round is blocked if "
        "nobody builds for 20 turns each.",
    ),
}

TITLES = Words("rule-title", {name: rule.title for name, rule in RULEBOOK.items()})
_TEXTS = Words("rule", {name: rule.text for name, rule in RULEBOOK.items()})

# Findings that rest on a more particular entry than their rule's own.
ENTRY_FOR_FINDING = {
    "already-blocked": "pass-when-empty",
    "onto-partners-pile": "partner-details",
    "partner-piles-off": "no-partner-piles",
    "pile-not-in-play": "three-piles",
}


def rules_in_force(rules: Rules, players: int) -> dict[str, Rule]:
    stock_size = stock_size_for(players, rules)
    applies = {
        "partners": rules.teams,
        "partner-piles": rules.teams and rules.partner_piles,
        "partner-details": rules.teams,
        "no-partner-piles": rules.teams and not rules.partner_piles,
        "stock-size": stock_size not in (10, stock_size_for(players, Rules())),
        "three-piles": rules.building_piles == 3,
        "no-wild-discard": not rules.discard_wilds,
        "recycle-discards": rules.recycle_discards,
    }
    return {
        name: Rule(TITLES(name), rule.origin, _TEXTS(name, stock_size=stock_size, match_points=rules.match_points))
        for name, rule in RULEBOOK.items()
        if applies.get(name, True)
    }
