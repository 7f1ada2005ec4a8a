"""The rules for a family at a real table: setting up, a turn, and the questions that people ask.

Each answer is an entry of the rulebook, and each example is told by the judge.
"""

from __future__ import annotations

from typing import NamedTuple

from ...engine.annotations import Prose
from ...engine.captions import Captions
from ...engine.cards import WILD
from ...engine.explain import explain_briefly
from ...engine.game import Game, Node, Scene, Tree
from ...engine.grammar import Words
from ...engine.judge import judge, seat_at
from ...engine.language import cached_by_language, unless_english
from ...engine.moves import Move, Place
from ...engine.position import Position
from ...engine.rulebook import Rule, rules_in_force
from ...engine.rules import Rules
from ...engine.state import State, position_of
from ...engine.typed import as_markdown
from ...pictures.art import symbol_for
from ..protocol import Heap, RuleCard, RulesTab
from .words import say


class RuleQuestion(NamedTuple):
    """`lead` opens the answer. `cards` are the lines of its position that are not the usual ones."""

    text: str
    lead: str
    rule: str
    cards: dict[str, str]
    move: str


_USUAL = {"You stock": "9 +9", "You hand": "3 5 7 12 W", "Ben stock": "11 +9"}
_PILED = {"build": "4", "You discards": "5 | 8 6 | 2"}
QUESTIONS = {
    "shared": RuleQuestion(
        "Do we all play on the same building piles?", "yes", "start-with-one", {"build": "4"}, "hand 5 to build A"
    ),
    "start": RuleQuestion(
        "Can I start a building pile with any card?", "no", "start-with-one", {}, "hand 5 to build A"
    ),
    "same": RuleQuestion("Can I play a 5 on a 5?", "no", "climb-by-one", {"build": "5"}, "hand 5 to build A"),
    "twelve": RuleQuestion(
        "What happens when a pile reaches 12?", "", "climb-by-one", {"build": "11"}, "hand 12 to build A"
    ),
    "many": RuleQuestion(
        "Can I play more than one card in a turn?", "yes", "build-or-discard", _PILED, "discard A to build A"
    ),
    "must": RuleQuestion(
        "Must I play a card that fits?", "no", "build-or-discard", {"build": "4"}, "hand 5 to discard A"
    ),
    "wild-start": RuleQuestion("Can a wild start a pile?", "yes", "wild", {}, "hand W to build A"),
    "wild-wild": RuleQuestion("Can I play a wild on a wild?", "yes", "wild", {"build": "W 3"}, "hand W to build A"),
    "wild-skip": RuleQuestion("Does a wild skip a number?", "no", "wild", {"build": "W 4"}, "hand 7 to build A"),
    "wild-discard": RuleQuestion("Can I discard a wild?", "yes", "discard-ends-turn", {}, "hand W to discard A"),
    "wild-back": RuleQuestion(
        "Can I take a wild back off a building pile?",
        "no",
        "built-cards-stay",
        {"build": "W 3"},
        "build A to discard A",
    ),
    "on-discard": RuleQuestion(
        "Can I play on my discard pile?", "only-last", "discard-ends-turn", _PILED, "hand 3 to discard C"
    ),
    "order": RuleQuestion("Must my discards be in order?", "no", "discard-ends-turn", _PILED, "hand 12 to discard A"),
    "all-four": RuleQuestion(
        "Must I start all four discard piles before I stack?", "no", "discard-ends-turn", _PILED, "hand 7 to discard B"
    ),
    "from-discard": RuleQuestion(
        "Can I play from my discard piles?", "yes", "top-card-only", _PILED, "discard A to build A"
    ),
    "buried": RuleQuestion(
        "Can I play a covered discard?",
        "no",
        "top-card-only",
        {"build": "5", "You discards": "8 6"},
        "discard A 6 to build A",
    ),
    "look": RuleQuestion(
        "May I look through a discard pile?",
        "yes",
        "open-discards",
        {"build": "7", "You discards": "8 6"},
        "discard A to build A",
    ),
    "shift": RuleQuestion(
        "Can I move a card to another discard pile?", "no", "discard-from-hand", _PILED, "discard C to discard A"
    ),
    "stock-discard": RuleQuestion("Can I discard my stock card?", "no", "discard-from-hand", {}, "stock to discard A"),
    "peek": RuleQuestion("May I look under my stock card?", "no", "stock", {"build": "8"}, "stock to build A"),
    "theirs": RuleQuestion(
        "Can I play an opponent's card?",
        "no",
        "own-piles",
        {"build": "4", "Ben discards": "5"},
        "Ben's discard A to build A",
    ),
    "refill": RuleQuestion(
        "What if I play all my hand cards?", "", "draw-to-five", {"build": "4", "You hand": "5"}, "hand 5 to build A"
    ),
    "no-refill": RuleQuestion(
        "Do I draw five after I discard my last card?",
        "no",
        "discard-ends-turn",
        {"You hand": "5"},
        "hand 5 to discard A",
    ),
    "run-out": RuleQuestion(
        "What if the draw pile runs out?",
        "",
        "reshuffle",
        {"build": "4", "You hand": "5", "draw": "-"},
        "hand 5 to build A",
    ),
    "no-cards": RuleQuestion(
        "What if there is nothing left to draw?",
        "",
        "pass-when-empty",
        {"build": "4", "You hand": "5", "You stock": "9 +79", "Ben stock": "11 +76"},
        "hand 5 to build A",
    ),
    "win": RuleQuestion(
        "Must my hand be empty to win?", "no", "stock", {"build": "8", "You stock": "9"}, "stock to build A"
    ),
    "score": RuleQuestion(
        "How do we score?", "", "round-over", {"build": "8", "You stock": "9", "Ben stock": "11 +3"}, "stock to build A"
    ),
    "partner": RuleQuestion(
        "Can I play my partner's cards?",
        "yes",
        "partner-piles",
        {"players": "You, Ben, Cara, Dev", "rules": "teams", "build": "4", "Cara stock": "5 +9"},
        "Cara's stock to build A",
    ),
}
ask = Words("question", {name: question.text for name, question in QUESTIONS.items()})

# Each step's rule, and its picture: heaps of cards, each with the key of its label.
_SETTING_UP = {
    "deck": [("1 2 12", "numbers"), ("W", "wilds")],
    "stock": [("back back 7", "stock")],
    "dealer": [("4", "starter"), ("11", "dealer")],
}
_A_TURN = {
    "draw-to-five": [("3 5 7 back back", "hand")],
    "build-or-discard": [("1 2 3", "build")],
    "discard-ends-turn": [("7", "discard")],
}


def example(name: str) -> tuple[State, Move]:
    question = QUESTIONS[name]
    lines = _USUAL | question.cards
    return State.parse("\n".join(map(": ".join, lines.items()))), Move.parse(question.move)


def _rulebook() -> dict[str, Rule]:
    return rules_in_force(Rules(teams=True), 4)


def _answer(name: str) -> str:
    question = QUESTIONS[name]
    return " ".join(filter(None, [question.lead and say(question.lead), _rulebook()[question.rule].text]))


@cached_by_language(4)
def rules_tab() -> RulesTab:
    return {
        "fillers": say("fillers"),
        "parts": [
            {"heading": say("setting-up"), "cards": [_step(*step) for step in _SETTING_UP.items()]},
            {"heading": say("a-turn"), "cards": [_step(*step) for step in _A_TURN.items()]},
            {"heading": say("questions"), "cards": list(map(_question, QUESTIONS))},
        ],
    }


def _step(name: str, picture: list[tuple[str, str]]) -> RuleCard:
    title, origin, text = _rulebook()[name]
    heaps = [Heap(cards=cards.split(), label=say(f"heap-{label}")) for cards, label in picture]
    return RuleCard(
        name="", title=title, text=text, origin=origin, heaps=heaps, legal=None, caption="", also=_also(name)
    )


def _also(name: str) -> str:
    """Return further words by which a search finds that card."""
    key = f"also-{name}"
    return say(key) if key in say.english else ""


def _question(name: str) -> RuleCard:
    state, move = example(name)
    position = position_of(state)
    rule = _rulebook()[QUESTIONS[name].rule]
    why = explain_briefly(position, move, position.setup, 0, hand_is_open=True, advice=False)
    assert move.source and move.target
    captions = Captions(position, 0)
    heaps = [Heap(cards=_cards_at(position, at), label=captions.place(at)) for at in (move.source, move.target)]
    also = _also("wild" if name.startswith("wild") else name)
    title = ask(name)
    text = _answer(name)
    return RuleCard(
        name=name, title=title, text=text, origin=rule.origin, heaps=heaps, legal=why.legal, caption=why.text, also=also
    )


def _cards_at(position: Position, place: Place) -> list[str]:
    """Return the symbols of the cards at that place, the top one last."""
    seat = seat_at(position, place)
    pile = place.pile or 0
    if place.kind == "build":
        top = position.heights[pile]
        return [symbol_for(WILD if top in position.wilds[pile] else top, top)] if top else []
    piles = {"hand": (place.card or 0,), "stock": position.stocks[seat][:1], "discard": position.discards[seat][pile]}
    return [symbol_for(card) for card in reversed(piles[place.kind])]


def to_try(name: str) -> Game:
    """Return the question's cards, with its move as the next step."""
    state, move = example(name)
    root = Node(state)
    root.add(move, legal=judge(root.position, move)[0].legal)
    arrow = str(move).replace(" ", "-")
    root.blocks = (Prose(f"{as_markdown(_answer(name))} [{say('try-it')}](#{arrow})"),)
    return Game(Tree([Scene(root)], language=unless_english()), as_markdown(ask(name)))
