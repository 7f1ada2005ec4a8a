"""What Analyse says."""

from ...engine.grammar import Words

WORDS = {
    "title": "Analysis",
    "best": "best",
    "about-as-good": "about as good",
    "costs": "costs {cost}",
    "choices": "Your choices, and how many stock cards each would cost you.",
    "their-choices": "It is {name}'s turn, so you see the table from that seat. "
    "Each number is how many stock cards a choice would cost.",
    "made-up": "All cards that were face down or not laid out are made up.",
    "played": "played",
    "your-bot": "your bot",
    "earlier-mistake": "Previous mistake",
    "later-mistake": "Next mistake",
    "none-earlier": "The coach finds no clear mistake before this.",
    "none-later": "The coach finds no clear mistake after this.",
    "try": "Try it",
    "lay-out": "Lay out cards",
    "play-on": "Play on from here",
    "no-hand": "Put at least one card into the hand first.",
    "pasted-over": "That round is over, so there is nothing to choose.",
    "is-over": "The round is over here. Step back first.",
}
say = Words("analyse", WORDS)
