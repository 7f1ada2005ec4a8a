"""What the coach says, apart from each principle's own sentences. engine/grammar.py explains the templates.

`me` is the player whose move it is, `rival` the next opponent, and `stock` a phrase such as "your stock 5".
"""

from __future__ import annotations

from ..engine.grammar import Words

WORDS = {
    # A plan, step by step
    "stock": "{owner:'s} stock {card}",
    "wild-stock": "{owner:'s} wild stock card",
    "in-hand": "{me:'s} {card}",
    "the-card": "{card:the}",
    "a-wild": "a wild (as {number})",
    "off-pile": "the {card} from discard {pile}",
    "off-pile-theirs": "the {card} from {owner:'s} discard {pile}",
    "wild-off-pile": "the wild from discard {pile} (as {number})",
    "wild-off-pile-theirs": "the wild from {owner:'s} discard {pile} (as {number})",
    "on-pile": "{cards} on pile {pile}",
    "play": "play {runs}",
    "discard": "put the {card} on discard {pile}",
    "pass": "pass",
    "then": ", then ",
    "any-wild": "a wild",
    "play-many": "play {cards:card}, starting with {card} on pile {pile}",
    "build-up": "build {piles}, starting with {card} on pile {pile}",
    "up-to": "pile {pile} up to {number}",
    "plan-with-gain": "{steps}: that {gain}.",
    "instead": "Instead, {plan}",
    # What a plan gains
    "blocks": "blocks {stock}",
    # Why a turn ends as it does
    "hold-back-from-rival": "Do not play {card}: that helps an opponent to reach a stock card.",
    "hold-back": "Do not play {card}: {why}",
    "too-costly": "Reaching {stock} now would cost {wilds:wild}, and they can do more later.",
    "risk-stays-wins": "{rival} can win with {theirs}, and the coach sees no way to stop that.",
    "risk-wins": "{rival} can then win with {theirs}.",
    "risk-open-wins": "Then try to stop {rival}, who can win with {theirs}.",
    "wild-on-top": "A wild on top of a discard pile can still be played on a later turn.",
    # The first two stages of a hint
    "nudge-win": "You can win the round this turn. Can you see how?",
    "nudge-fits": "Look at {stock}.",
    "nudge-stock": "There is a way to {stock} this turn. Can you see it?",
    "nudge-refill": "You can play your whole hand this turn, and draw new cards.",
    "nudge-block": "Look at {stock} before you end your turn.",
    "nudge-build": "There is a card worth playing before you end your turn.",
    "nudge-hold": "You do not have to play a card just because it fits. Think about your discard.",
    "nudge-discard": "No card fits. Where can you discard without covering a card that you need?",
    "nudge-pass": "Your hand is empty, and nothing is worth playing.",
    "card-hand": "Start with the {card} in your hand.",
    "card-pile": "Start with the {card} on {owner:'s} discard {pile}.",
    "card-stock": "Start with {stock}.",
    "card-discard": "Discard the {card}.",
    "card-pass": "Pass.",
    # An opponent's way to a stock card
    "feeds-rival": "That lets {rival} play {theirs}{how}.",
    "feeds-rival-wins": "That lets {rival} win with {theirs}{how}.",
    "leaves-rival": "If you end your turn now, {rival} can play {theirs}{how}. You can still stop that.",
    "leaves-rival-wins": "If you end your turn now, {rival} can win with {theirs}{how}. You can still stop that.",
    "cannot-stop": "You can still stop {rival} from playing {theirs}. After that move, you cannot.",
    "cannot-stop-wins": "You can still stop {rival} from winning with {theirs}. After that move, you cannot.",
    "other-gamble-wins": "{rival} could then win with {theirs}{how}. The coach takes that risk with another move.",
    "theirs": "the stock {card}",
    "straight": " on pile {pile}",
    "by-way-of": " on pile {pile}, after {cards:the} from the discard piles",
    "after": " on pile {pile}, after {cards:the}",
    # Verdicts
    "best": "That is the coach's choice too.",
    "about-as-good": "That is about as good as the coach's choice.",
    "a-little-worse": "That is a little worse.",
    "clearly-worse": "That is clearly worse.",
    "no-reason": "The coach's choice is a little better.",
    # A bot's move, from face-up cards alone
    "bot-plan": "The plan is to {plan}",
    "bot-stock": "Only stock cards win the round.",
    "bot-frees": "Now {stock} fits.",
    "bot-nears": "Pile {pile} is now {cards:card} short of {stock}.",
    "bot-blocks": "That blocks {stock}.",
    "bot-uncovers": "That uncovers {card:a}.",
    "bot-clears": "That clears a discard pile.",
    "bot-empties": "Playing the whole hand earns new cards.",
    "bot-makes-room": "Each hand card played makes room for a new one.",
    # A review
    "review-title": "Review of {me:'s} game",
    "review-skill": "Skill: on average, the coach's moves would have put {me} {cards} further ahead.",
    "review-skill-small": "Skill: the coach's moves would have put {me} less than one stock card further ahead.",
    "review-skill-even": "Skill: {me:'s} choices were about as good as the coach's.",
    "review-luck-good": "Luck: {me:'s} cards were better than average, by {cards}.",
    "review-luck-bad": "Luck: {me:'s} cards were worse than average, by {cards}.",
    "review-luck-even": "Luck: {me:'s} cards were about average.",
    "review-flawless": "The coach found no clear mistake.",
    "review-mistakes": "The coach has marked {turns:turn} to look at again.",
    "review-no-turn": "{me:^had/had} no turn in this round.",
    "review-try": "Here there was something better than what was played. Can you find it?",
    "right-card": "That is the right card, but it belongs on {place}.",
    "cards-about": "about {cards:stock card}",
    "cards-over": "more than {cards:stock card}",
    "review-cost": "The chance of winning fell from {before}% to {after}%.",
    "review-step": "Move {step}: {move}.",
    # Practice
    "practice-title": "Practice: {difficulty} puzzles",
    "easy": "easy",
    "medium": "medium",
    "hard": "hard",
    "practice-number": "Puzzle {number} of {count}",
    "practice-answer": "One way is to {plan}",
    "practice-hint-bridge": "To reach {stock}, pile {pile} needs {cards:a}.",
    "practice-hint-stack": "Look at {card:the} on discard {pile}. Which card stacks well on it?",
    "practice-hint-spare": "You can spare {card:a}. Which pile would it harm least?",
    "practice-discard": "No card fits. Find a good discard.",
    "practice-title-theme": "Practice: {theme} ({difficulty})",
    # A person's history
    "name-greedy": "Gentle",
    "name-planner": "Clever",
    "name-expert": "Expert",
    "loss-heading": "Stock cards given away in ten turns. Lower is better, and a full dot is a win.",
    "habits-heading": "What costs you most",
    "missed-of": "Went wrong {missed} of {chances} times",
    "no-rounds": "There is no round here yet. Finish {rounds:round} against a bot to see how well you play.",
    "too-few-rounds": "There are too few rounds to tell how well you play. Finish {rounds:more round}.",
    "plays-like": (
        "In your last five rounds you played about as well as {bot}. You gave away {loss} stock cards in ten turns."
    ),
    "plays-below": "In your last five rounds your loss was {loss}. Try to get down to the line for {bot}.",
    "played-before": "In the five before, it was {loss}.",
    "round-unreadable": "The record of a round from {day} is damaged, so it is left out.",
    "own-mistakes": "Your own mistakes",
    "coachs-way": "The coach's way: {plan}",
    "own-mistake": "In your game, this was the move: “{move}” Find a better one.",
    # Odds
    "odds-certain": "You need no new card: you already hold what it takes to reach the stock card.",
    "odds-result": "The chance of drawing {need} in {draws:card} is {percent}.",
    "odds-for-stock": "To reach {stock}, you lack {cards:a}.",
    "odds-for-stock-any": "To reach {stock}, you lack {count} of these: {cards:a}.",
    "odds-stock": (
        "The chance of drawing {need} in {draws:card} is {percent}. "
        "That would get you to {stock}, if the piles stay as they are."
    ),
    "odds-step": (
        "One draw cannot get you to {stock}. "
        "The chance of getting a step closer, with {need} in {draws:card}, is {percent}."
    ),
    "odds-all": "{cards:a}",
    "odds-any": "{count} of {cards:a}",
    "odds-or-wild": "{need} (or a wild)",
    "odds-or-wilds": "{need} (wilds count too)",
    "odds-unseen": "You cannot see {total:card}, and each is as likely to be drawn as any other.",
    "odds-reshuffled": (
        "The draw pile was made in a reshuffle. Up to {total} of those cards are still unseen. "
        "This takes each as equally likely, so it is an estimate."
    ),
    "odds-known": "You know which {total} cards are in the draw pile, but not their order.",
    "odds-next-pile": "After {drawn:card} the draw pile is empty, and {total} cards are shuffled into a new one.",
    "odds-new-pile": "The draw pile is empty, so {total} cards are shuffled into a new one.",
    "odds-never": "No such draw holds enough of them.",
    "odds-among": "Of those, {count} {helpful:helps|help} ({counts}).",
    "odds-count": "{card}s: {count}",
    "odds-tiny": "under 0.1%",
    "odds-huge": "over 99.9%",
    "odds-whole": "{percent}%",
    "odds-short": "Only {draws:card} can be drawn.",
    "odds-miss": "The chance that every card misses is {product}.",
    "odds-hit": "So the chance of at least one hit is 1 − {miss} = {chance}.",
    "odds-ways": "There are {formula} = {ways:,} equally likely draws. These work:",
    "odds-ways-with": "with {wilds:wild}: {ways:,}",
    "odds-share": "So the chance is {good:,} out of {ways:,}.",
}
say = Words("coach", WORDS)
