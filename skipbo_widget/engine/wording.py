"""Every sentence that explains a rule, in one place. `grammar` describes the fields."""

from __future__ import annotations

from .grammar import Words

# Why a move is refused, under the name of the judge's finding.
REFUSALS = {
    "already-won": "The round is over: {winners:have/has} won. No more cards can be played.",
    "already-blocked": "The round is over: it was blocked, and nobody won. No more cards can be played.",
    "hand-not-empty": "{who:^} may pass only with an empty hand, and {who:hold/holds} {held:card}. "
    "Discard one to end the turn.",
    "from-build": "A card on a building pile stays there.",
    "from-completed": "Completed piles are out of play until the draw pile runs out. "
    "Then they are shuffled to make a new one.",
    "from-draw": "Cards are drawn automatically: at the start of a turn, and when the last card in the hand is played.",
    "others-hand": "Only {owner} may play the cards in {owner:'s} hand. It is {who:'s} turn.",
    "others-pile": "That is {source}, and it is {who:'s} turn. "
    "{who:^} may not play an opponent's cards: only the building piles are shared.",
    "partner-piles-off": "By a house rule, partners keep to their own piles, so {who} may not play from {source}.",
    "onto-others-pile": "That discard pile belongs to {owner}.",
    "onto-partners-pile": "Partners never discard onto each other's piles.",
    "not-in-hand": "There is no {card} in {who:'s} hand.",
    "empty-source": "{source:^} is empty, so there is no card to take.",
    "other-card-on-top": "{source:^} shows {top:a}, not {card:a}. Only its top card can be played.",
    "pile-not-in-play": "By a house rule this game has only three building piles: A, B and C.",
    "buried": "The {card} is buried in {source}. Only the top card, the {top}, can be played.",
    "not-a-target": "The {card} cannot go there.",
    "stock-discarded": "A stock card can never be discarded. The {card} can leave {source} only for a building pile.",
    "discard-moved": "A discard cannot be discarded again. The {card} can leave {source} only for a building pile.",
    "wild-discarded": "By a house rule, wilds cannot be discarded.",
    "cannot-start": "Building pile {letter} is empty, so it needs a 1 or a wild, not {card:a}.",
    "does-not-climb": "Building pile {letter} shows {shown}, so it needs {need:a} or a wild.",
}

# What would work instead.
ADVICE = {
    "play-own": "Play from {who:'s} hand, stock or discard piles instead.",
    "discard-own": "The {card} can go on one of {who:'s} own discard piles.",
    "where-cards-go": "Cards go onto a building pile, or from the hand onto a discard pile.",
    "fits-elsewhere": "{yours:^} would fit on pile {letters}.",
    "fits-anywhere": "{yours:^} would fit on any building pile.",
    "other-card-fits": "The {other} from {origin} would fit on pile {letter}.",
    "fits-nowhere": "{yours:^} has to wait until a pile shows {below}.",
    "needs-empty-pile": "{yours:^} has to wait for an empty building pile.",
    "play-or-discard": "Play it on a building pile, or discard a number.",
    "play-the-wilds": "{who:^hold/holds} only wilds, so they must be played on the building piles.",
    "holds": "{who:^hold/holds} {cards:a}.",
    "holds-nothing": "The hand is empty: play from the stock or a discard pile, or pass.",
}

# Why a legal move is legal.
REASONS = {
    "from-hand": "{who:^} may play any hand card.",
    "from-pile": "{who:^} may play the top card of {source}.",
    "from-partner": "Partners share their piles, so {who} may play the top card of {source}.",
    "shared": "Building piles belong to everyone.",
    "starts": "Building pile {letter} is empty, and a 1 starts a pile.",
    "climbs": "Building pile {letter} shows {shown}, so the {card} comes next.",
    "wild-starts": "A wild can start a pile: it counts as the 1 on building pile {letter}.",
    "wild-on-wild": "A wild can follow a wild: it counts as the {need} on building pile {letter}.",
    "wild-fits": "Building pile {letter} shows {shown}, so the wild counts as the {need}.",
    "discards": "Any hand card may go on an empty discard pile. Discarding the {card} ends {who:'s} turn.",
    "discards-onto": "Discards stack in any order. Putting this {card} on the {top} ends {who:'s} turn.",
    "discards-wild": "A wild may be discarded, and it stays a wild. That ends {who:'s} turn.",
    "passes": "{who:^have/has} no card in hand to discard, so {who:pass/passes}.",
}

# What follows from a legal move. A leading comma carries the sentence before on.
OUTCOMES = {
    "goes-on": ", and the turn goes on.",
    "uncovers": ", which uncovers the {top}.",
    "turns-up": ", and the next one turns up: {left:card} to go.",
    "stock-gone": "{source:^} is gone, but a pair wins only when both stocks are.",
    "complete": "Pile {letter} is complete, so it is set aside and its place is free.",
    "reshuffle": "The draw pile has run out, so the completed piles are shuffled into a new one.",
    "recycle": "Nothing is left to draw, so by a house rule the buried discards are shuffled into a new draw pile.",
    "refills": "{who:^'s} hand is empty, so {who:draw/draws} five more. The turn goes on.",
    "refills-short": "{who:^'s} hand is empty, so {who:draw/draws} what is left: {drawn:card}.",
    "refills-nothing": "{who:^'s} hand is empty, and nothing is left to draw. Play on from the piles, or pass.",
    "no-refill": "Discarding the last card earns no new cards.",
    "draws": "{next:^draw/draws} {drawn:card}.",
    "draws-short": "{next:^draw/draws} what is left: {drawn:card}.",
    "is-next": "{next:^are/is} next.",
    "draws-nothing": "{next:^are/is} next, with nothing left to draw.",
    "full-hand": "{next:^are/is} next, with five cards in hand already.",
    "won": "That was the last stock card, so {winners:win/wins} the round and {points} points!",
    "all-passed": "Everyone has passed in a row, so the round is blocked: no winner and no points.",
    "stalled": "Nobody has built for 20 turns each, so the round is blocked: no winner and no points.",
    "try-recycling": "The house rule that recycles discards (recycle_discards) makes this rare.",
}

PHRASES = {
    "stock": "{owner:'s} stock",
    "discard": "{owner:'s} discard pile {letter}",
    "hand": "{owner:'s} hand",
    "yours": "{owner:'s} {card}",
    "wild-as": "a wild as {number}",
}

SENTENCES = Words("explain", REFUSALS | ADVICE | REASONS | OUTCOMES | PHRASES)

# The table shows the cards and a caption beside each explanation, so it can say less. An empty sentence is left out.
_BRIEFLY = {
    "cannot-start": "Pile {letter} is empty, so it needs a 1 or a wild.",
    "does-not-climb": "Pile {letter} shows {shown}, so it needs {need:a} or a wild.",
    "others-pile": "That is {source}. {who:^} may not play an opponent's cards.",
    "stock-discarded": "A stock card can never be discarded.",
    "discard-moved": "A discard cannot move to another discard pile.",
    "buried": "The {card} is buried. Only the top card, the {top}, can be played.",
    "other-card-fits": "The {other} from {origin} would fit.",
    "starts": "A 1 starts a new pile.",
    "climbs": "Pile {letter} needed {need:a}.",
    "wild-starts": "A wild can start a pile: it counts as the 1.",
    "wild-on-wild": "A wild can follow a wild: it counts as the {need}.",
    "wild-fits": "Pile {letter} needed {need:a}, so the wild counts as the {need}.",
    "discards": "A discard ends {who:'s} turn.",
    "discards-onto": "A discard ends {who:'s} turn, whichever card it covers.",
    "from-hand": "",
    "from-pile": "",
    "from-partner": "Partners share their piles.",
    "goes-on": "",
    "uncovers": "That uncovers the {top}.",
    "turns-up": "The stock has {left:card} left.",
    "try-recycling": "That is rare with the house rule that recycles the discards.",
}

BRIEFLY = Words("brief", _BRIEFLY)

# A move in a few words. `taken` is one of the "from" phrases, and `target` one of the places.
_CAPTIONS = {
    "did-card": "{who:^play/plays} {taken} on {target}",
    "did-discard": "{who:^put/puts} {taken} on {target}",
    "did-pass": "{who:^pass/passes}",
    "can-card": "The {card} can go on {target}",
    "can-pass": "{who:^} can pass",
    "cannot-card": "The {card} cannot go on {target}",
    "cannot-that": "That card cannot go on {target}",
    "cannot-take": "{who:^} cannot take a card from there",
    "cannot-pass": "{who:^} cannot pass",
    "do-card": "Play {taken} on {target}.",
    "do-discard": "Put {taken} on {target}.",
    "do-pass": "Pass.",
    "lost-card": "The {card} on {target} spoils the task",
    "lost-discard": "Discarding the {card} spoils the task",
    "lost-pass": "Passing spoils the task",
    "from-hand": "the {card}",
    "from-stock": "the stock {card}",
    "from-stock-theirs": "{owner:'s} stock {card}",
    "from-discard": "the {card} from discard {letter}",
    "from-discard-theirs": "the {card} from {owner:'s} discard {letter}",
    "build": "pile {letter}",
    "discard": "discard {letter}",
    "discard-theirs": "{owner:'s} discard {letter}",
    "stock": "the stock",
    "stock-theirs": "{owner:'s} stock",
    "hand": "the hand",
    "hand-theirs": "{owner:'s} hand",
    "draw": "the draw pile",
    "completed": "the completed piles",
}
CAPTIONS = Words("caption", _CAPTIONS)
