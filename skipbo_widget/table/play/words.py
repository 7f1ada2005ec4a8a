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
    "no-opponent": "The game has begun. For another opponent, start a new game.",
    "ask-undo": "This round is over. Take your last move back, and play on? Its result will no longer count.",
    "ask-undo-counted": "This round is over. Take your last move back, and play on? Its points come off the score, "
    "but your history keeps the round as it first ended.",
    "undo-anyway": "Take it back",
}
say = Words("play", WORDS)
