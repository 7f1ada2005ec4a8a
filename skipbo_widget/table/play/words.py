"""What Play says."""

from ...engine.grammar import Words

WORDS = {
    "cuts": "{who:^cut/cuts} {card:a}.",
    "cut-first": "The highest card deals.",
    "cut-again": "Wilds and ties cut again.",
    "cut-result": "{dealer:^deal/deals}, so {first:start/starts}.",
    "ask-edit": "Edit shows everyone's hand, and this round is not over. Go on?",
    "edit-anyway": "Show all hands",
    "reviewing": "Reviewing…",
    "no-review": "A round can be reviewed once it is over.",
    "no-such-bot": "There is no bot called {name}.",
    "no-opponent": "The game has begun. For another opponent, start a new game.",
    "no-name": "Each player needs a name.",
    "same-name": "Two players are called {name}. Give each a name of their own.",
    "no-pairs": "Partners need 4 or 6 players, not {count}.",
    "too-many-cards": "The deck is too small for that. With {count} players, a stock can have {largest} cards at most.",
    "too-few-cards": "A stock needs at least one card.",
    "too-few-points": "A match needs at least one point to win.",
    "ask-undo": "This round is over. Take your last move back, and play on? Its result will no longer count.",
    "ask-undo-counted": "This round is over. Take your last move back, and play on? Its points come off the score, "
    "but your history keeps the round as it first ended.",
    "undo-anyway": "Take it back",
}
say = Words("play", WORDS)
