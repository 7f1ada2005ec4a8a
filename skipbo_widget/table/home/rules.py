"""The rules for a family at a real table: setting up, a turn, and the questions that people ask.

Each step is an entry of the rulebook, and each example is told by the judge.
"""

from __future__ import annotations

from ...engine.annotations import Prose
from ...engine.captions import Captions
from ...engine.cards import WILD
from ...engine.explain import explain_briefly
from ...engine.game import Game, Node, Scene, Tree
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
from .questions import QUESTIONS, also, answer, ask, synonyms
from .words import say

_USUAL = {"You stock": "9 +9", "You hand": "3 5 7 12 W", "Ben stock": "11 +9"}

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
    """Return the cards and the move of a question that has an example."""
    shown = QUESTIONS[name].example
    assert shown
    lines = _USUAL | shown.cards
    return State.parse("\n".join(map(": ".join, lines.items()))), Move.parse(shown.move)


def _rulebook() -> dict[str, Rule]:
    return rules_in_force(Rules(teams=True), 4)


@cached_by_language(4)
def rules_tab() -> RulesTab:
    return {
        "fillers": say("fillers").split(),
        "synonyms": [synonyms(name).split(", ") for name in synonyms.english],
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
    return also(name) if name in also.english else ""


def _question(name: str) -> RuleCard:
    question = QUESTIONS[name]
    origin = _rulebook()[question.rule].origin
    card = RuleCard(
        name="", title=ask(name), text=answer(name), origin=origin, heaps=[], legal=None, caption="", also=_also(name)
    )
    if question.example is None:
        return card
    state, move = example(name)
    position = position_of(state)
    why = explain_briefly(position, move, position.setup, 0, hand_is_open=True, advice=False)
    assert move.source and move.target
    captions = Captions(position, 0)
    heaps = [Heap(cards=_cards_at(position, at), label=captions.place(at)) for at in (move.source, move.target)]
    return card | {"name": name, "heaps": heaps, "legal": why.legal, "caption": why.text}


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
    root.blocks = (Prose(f"{as_markdown(answer(name))} [{say('try-it')}](#{arrow})"),)
    return Game(Tree([Scene(root)], language=unless_english()), as_markdown(ask(name)))
