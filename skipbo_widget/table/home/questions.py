"""The questions that families ask about the rules, their answers, and the words in which they ask them."""

from __future__ import annotations

from typing import NamedTuple

from ...engine.grammar import Words


class Example(NamedTuple):
    """`cards` are the lines of its position that are not the usual ones."""

    cards: dict[str, str]
    move: str


class RuleQuestion(NamedTuple):
    """A search shows the `answer` for many questions, so it must be true by itself, with no Yes or No.

    `also` has other ways to ask. `rule` is the rulebook's entry that the answer rests on.
    """

    text: str
    answer: str
    also: str
    rule: str
    example: Example | None = None


_PILED = {"build": "4", "You discards": "5 | 8 6 | 2"}
QUESTIONS = {
    "shared": RuleQuestion(
        "Do we all play on the same building piles?",
        "Everyone plays on the same four building piles, in the middle.",
        "shared, whose, own, pile that someone else started, each have our own piles to count up on, add to mine",
        "start-with-one",
        Example({"build": "4"}, "hand 5 to build A"),
    ),
    "start": RuleQuestion(
        "Can I start a building pile with any card?",
        "A building pile starts with a 1 or a wild, and with no other card.",
        "need a 1 to start, new pile, start with a 2",
        "start-with-one",
        Example({}, "hand 5 to build A"),
    ),
    "fifth": RuleQuestion(
        "Can I start a fifth pile?",
        "There are four building piles at most. A new one can start when one has reached 12.",
        "how many building piles, 5th, limit, all four in use, have a 1 but all four places are taken",
        "start-with-one",
        Example({"build": "4 | 2 | 9 | 6", "You hand": "1 5 7"}, "hand 1 to build A"),
    ),
    "same": RuleQuestion(
        "Can I play a 5 on a 5?",
        "A building pile takes only the next number up, so a 5 needs a 6. It never goes down.",
        "same number on a building pile, backwards, skip a number, middle in order, count down, 4 then 6, "
        "gap, wrong number",
        "climb-by-one",
        Example({"build": "5"}, "hand 5 to build A"),
    ),
    "colours": RuleQuestion(
        "Do colours matter?",
        "Only the numbers count. The colours just make them easier to see.",
        "color, red, green, blue, match, suit",
        "climb-by-one",
        Example({"build": "4"}, "hand 5 to build A"),
    ),
    "twelve": RuleQuestion(
        "What happens when a pile reaches 12?",
        "A pile that reaches 12 is set aside at once. A new one can start in its place, in the same turn.",
        "after 12, finished pile, full, complete, clear, 13, 1 on a 12",
        "climb-by-one",
        Example({"build": "11"}, "hand 12 to build A"),
    ),
    "many": RuleQuestion(
        "Can I play more than one card in a turn?",
        "You may play as many cards as fit on the building piles, in any order.",
        "how many cards can I play in one go, limit, keep going, different piles, in a row, hand or stock "
        "first, which one first, same number on different piles at once, three 8s",
        "build-or-discard",
        Example(_PILED, "discard A to build A"),
    ),
    "must": RuleQuestion(
        "Must I play a card that fits?",
        "You never have to play a card, not even a 1 or your stock card. You may keep it.",
        "have to play a 1, forced, hold back, save, refuse, on purpose, block, must play if I can",
        "build-or-discard",
        Example({"build": "4"}, "hand 5 to discard A"),
    ),
    "stuck": RuleQuestion(
        "What if I cannot play?",
        "When nothing fits, you discard one hand card, and the next player goes. You draw no extra card.",
        "can't go, stuck, nothing to play, nobody has the next number, no one has a 1, no moves",
        "discard-ends-turn",
        Example({"build": "9", "You hand": "3 5 7 12"}, "hand 12 to discard A"),
    ),
    "stock-next": RuleQuestion(
        "Can I play my next stock card at once?",
        "When you play your stock card, turn up the next one at once. You may play it in the same turn.",
        "when to flip the stock, straight away, two stock cards, more than one from the stock",
        "build-or-discard",
        Example({"build": "8"}, "stock to build A"),
    ),
    "wild-what": RuleQuestion(
        "What does a SKIP-BO card do?",
        "A SKIP-BO card is a wild. It stands for any one number from 1 to 12 that a building pile needs.",
        "wild mean, wild as a 12, finish a pile with a wild, wild on top of the stock, orange card, special",
        "wild",
        Example({"build": "6"}, "hand W to build A"),
    ),
    "wild-start": RuleQuestion(
        "Can a wild start a pile?",
        "A wild can start a building pile, as its 1.",
        "wild as a 1",
        "wild",
        Example({}, "hand W to build A"),
    ),
    "wild-wild": RuleQuestion(
        "Can I play a wild on a wild?",
        "A wild can go on a wild. You may play as many as you have.",
        "two wilds in a row, how many wilds in a turn, limit",
        "wild",
        Example({"build": "W 3"}, "hand W to build A"),
    ),
    "wild-skip": RuleQuestion(
        "Does a wild skip a number?",
        "A wild fills exactly one number. It skips no number, and no player.",
        "jump, skip the next player, miss a turn",
        "wild",
        Example({"build": "W 4"}, "hand 7 to build A"),
    ),
    "wild-discard": RuleQuestion(
        "Can I discard a wild?",
        "You may discard a wild. It stays a wild, and you can play it later.",
        "only wilds left, whole hand is wilds",
        "discard-ends-turn",
        Example({}, "hand W to discard A"),
    ),
    "wild-back": RuleQuestion(
        "Can I take a wild back off a building pile?",
        "A card on a building pile stays there. Nobody may take it back, or swap a wild for its number.",
        "swap, replace, steal a wild, take a card back, undo, changed my mind",
        "built-cards-stay",
        Example({"build": "W 3"}, "build A to discard A"),
    ),
    "must-discard": RuleQuestion(
        "Do I have to discard?",
        "You must end every turn by discarding one hand card. Only with an empty hand and nothing to draw do you pass.",
        "how does my turn end, when is my turn over, pass, skip my turn, without discarding, forgot to "
        "discard, is my go over, put one down in front of me",
        "discard-ends-turn",
        Example({}, "hand 7 to discard A"),
    ),
    "on-discard": RuleQuestion(
        "Can I discard more than one card?",
        "You discard exactly one card in a turn. That ends it, and you play nothing after it.",
        "discard two cards, how many cards to discard, play after I discard, already discarded",
        "discard-ends-turn",
        Example(_PILED, "hand 3 to discard C"),
    ),
    "order": RuleQuestion(
        "Must my discards be in order?",
        "You may discard any hand card on any of your discard piles, in any order and however high the pile is.",
        "any number on a discard pile, same number on a discard pile, how many cards in a discard pile, "
        "match, higher, lower, discard a 1, 7 on a 3 in my own row, my 4 piles in order, on top of each "
        "other, mixed",
        "discard-ends-turn",
        Example(_PILED, "hand 12 to discard A"),
    ),
    "all-four": RuleQuestion(
        "How many discard piles do I have?",
        "You have up to four discard piles. You may stack cards on one while others are empty.",
        "fifth discard pile, fill all four first, use all 4, piles each, empty spot in front of me, use again",
        "discard-ends-turn",
        Example(_PILED, "hand 7 to discard B"),
    ),
    "from-discard": RuleQuestion(
        "Can I play from my discard piles?",
        "In your turn, you may play the top card of any of your discard piles on a building pile.",
        "use my discards later, what are discard piles for, play from the side, play the ones I put down last turn",
        "top-card-only",
        Example(_PILED, "discard A to build A"),
    ),
    "buried": RuleQuestion(
        "Can I play a covered discard?",
        "Only the top card of a discard pile can be played. A covered card has to wait.",
        "card under the top discard, bottom, buried, dig, pull out, take the card underneath, second card down",
        "top-card-only",
        Example({"build": "5", "You discards": "8 6"}, "discard A 6 to build A"),
    ),
    "look": RuleQuestion(
        "May I look through a discard pile?",
        "Discards are open. Everyone may look through them, and you may spread them out.",
        "fan out, hide my discards, face up",
        "open-discards",
        Example({"build": "7", "You discards": "8 6"}, "discard A to build A"),
    ),
    "shift": RuleQuestion(
        "Can I move a card to another discard pile?",
        "A discard leaves its pile only for a building pile. It cannot move to another discard pile, or back "
        "to your hand.",
        "rearrange, sort, switch, combine discards, discard back into my hand",
        "discard-from-hand",
        Example(_PILED, "discard C to discard A"),
    ),
    "stock-discard": RuleQuestion(
        "Can I discard my stock card?",
        "Your stock card can go only on a building pile. You cannot discard it, take it into your hand or swap it.",
        "move stock card to the bottom, shuffle my stock, get rid of, top card of my stack on my throw away "
        "pile, discard the last card of my stack, sort my stack",
        "discard-from-hand",
        Example({}, "stock to discard A"),
    ),
    "peek": RuleQuestion(
        "May I look under my stock card?",
        "Only the top card of a stock is face up. Nobody may look under it, not even you.",
        "see the next stock card, face down, look at my own pile, my stack",
        "stock",
        Example({"build": "8"}, "stock to build A"),
    ),
    "theirs": RuleQuestion(
        "Can I play an opponent's card?",
        "You use only your own stock and discard piles. You cannot take an opponent's card, or discard on their piles.",
        "someone else's discard pile, steal, other players' cards",
        "own-piles",
        Example({"build": "4", "Ben discards": "5"}, "Ben's discard A to build A"),
    ),
    "draw": RuleQuestion(
        "How many cards do I draw?",
        "At the start of your turn, you draw until you hold five cards. You do not draw at its end.",
        "when do I draw, before or after, how many cards in my hand, hand size, one or up to 5, forgot to "
        "draw, picked up too many, 6 cards, pick up every turn, max cards in hand, get 5 cards at the "
        "beginning, swap my hand for a new one",
        "draw-to-five",
    ),
    "refill": RuleQuestion(
        "What if I play all my hand cards?",
        "If you play your last hand card on a building pile, you draw five new cards at once and go on.",
        "used all 5 cards, hand is empty, ran out of hand cards, 5 more",
        "draw-to-five",
        Example({"build": "4", "You hand": "5"}, "hand 5 to build A"),
    ),
    "no-refill": RuleQuestion(
        "Do I draw five after I discard my last card?",
        "If you discard your last hand card, your turn is over. You draw five when your next turn starts.",
        "threw away my last card, get 5 more",
        "discard-ends-turn",
        Example({"You hand": "5"}, "hand 5 to discard A"),
    ),
    "run-out": RuleQuestion(
        "What if the draw pile runs out?",
        "When the draw pile is empty, shuffle the completed piles to make a new one.",
        "the deck is empty, gone, when to reshuffle, no more cards to draw, no cards left to pick up, "
        "shuffle, main deck ran out, discards mixed back in, only 2 cards left",
        "reshuffle",
        Example({"build": "4", "You hand": "5", "draw": "-"}, "hand 5 to build A"),
    ),
    "no-cards": RuleQuestion(
        "What if there is nothing left to draw?",
        "With nothing to draw or shuffle, play on with what you have, and pass if your hand is empty. If "
        "everyone passes, nobody wins.",
        "no completed piles to shuffle, everyone is stuck, stalemate, tie, blocked",
        "pass-when-empty",
        Example({"build": "4", "You hand": "5", "You stock": "9 +79", "Ben stock": "11 +76"}, "hand 5 to build A"),
    ),
    "win": RuleQuestion(
        "How do I win?",
        "You win as soon as you play your last stock card. Your hand and your discards do not matter.",
        "who wins, aim, goal of the game, when does the game end, hand empty to win, go out, last stock card,"
        " win with a wild, finish, what is the stock pile for, point of the game, what to get rid of, others "
        "get a last turn, second place",
        "stock",
        Example({"build": "8", "You stock": "9"}, "stock to build A"),
    ),
    "score": RuleQuestion(
        "How do we score?",
        "The winner of a round gets 25 points, and 5 for each card left in the opponents' stocks. The first "
        "to 500 wins the match.",
        "how many points, worth, points to win, losers, 500, leftover cards count",
        "round-over",
        Example({"build": "8", "You stock": "9", "Ben stock": "11 +3"}, "stock to build A"),
    ),
    "deal": RuleQuestion(
        "How many cards does each player get?",
        "Deal each player a stock of 30 cards, or 20 with five or six players. For a short game, deal 10.",
        "how many cards to deal, cards each, start with, stock size, 2 3 4 5 6 players, quick, faster, "
        "shorter, too long, set up, rules for 2 players, 5 people, kids",
        "deck",
    ),
    "teams": RuleQuestion(
        "Can we play in teams?",
        "Four or six people can play in pairs, with partners sitting opposite. A pair wins when both its "
        "stocks are empty.",
        "my partner's stock is gone, team wins, keep playing",
        "partners",
    ),
    "partner": RuleQuestion(
        "Can I play my partner's cards?",
        "In your turn, you may play the top of your partner's stock and discard piles, but never their hand. "
        "You discard only on your own piles.",
        "use my partner's piles",
        "partner-piles",
        Example(
            {"players": "You, Ben, Cara, Dev", "rules": "teams", "build": "4", "Cara stock": "5 +9"},
            "Cara's stock to build A",
        ),
    ),
    "own-turn": RuleQuestion(
        "Can I play when it is not my turn?",
        "You play only in your own turn, even if you hold the next number.",
        "out of turn, butt in, jump in, interrupt",
        "build-or-discard",
    ),
}
_ALSO_FOR_STEPS = {
    "deck": "how many people can play, players, how many cards in the box, total, how many wilds in the box, "
    "highest number, play with 7 or 8, most players, alone, deck face down, how many of each number",
    "dealer": "who goes first, begins, youngest, who deals, which way, clockwise, next round",
}

ask = Words("question", {name: question.text for name, question in QUESTIONS.items()})
answer = Words("answer", {name: question.answer for name, question in QUESTIONS.items()})
also = Words("also", {name: question.also for name, question in QUESTIONS.items() if question.also} | _ALSO_FOR_STEPS)
# A search takes the words of a line for one and the same.
synonyms = Words(
    "synonyms",
    {
        "wild": "wild, joker, skipbo, wildcard",
        "stock": "stock, stockpile, goal, main, big",
        "discard": "discard, throw, threw, thrown, chuck, dump, side, spare, junk, trash, waste",
        "build": "building, middle, centre, center",
        "pile": "pile, stack, heap",
        "draw": "draw, drew, pick, picked, picking, pickup, deck, refill",
        "play": "play, played, playing, put, lay, place, use, used",
        "look": "look, peek, see, check",
        "under": "under, below, beneath",
        "must": "must, forced, required, compulsory",
        "cannot": "cannot, cant",
        "start": "start, begin, open",
        "opponent": "opponent, his, her, else, elses, their, brothers, sisters, grandmas, grandpas",
        "partner": "partner, team, teammate, pair, doubles",
        "win": "win, won, winner, winning",
        "score": "score, points, scoring",
        "turn": "turn, go",
        "two": "2, two",
        "four": "4, four",
        "five": "5, five",
        "twelve": "12, twelve",
    },
)
