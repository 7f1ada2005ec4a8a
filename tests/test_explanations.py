import pytest

from skipbo_widget.engine import judge
from skipbo_widget.engine.rulebook import RULEBOOK
from skipbo_widget.engine.wording import SENTENCES

from .helpers import FOUR, position

# The thirteen things that beginners get wrong: a table, a move, and what is said about it.
MISTAKES = [
    (1, ["You hand: 1 9"], "hand 1 to Ben's build A", True, "Building piles belong to everyone."),
    (2, ["You hand: 1 2"], "hand 1 to build A", True, "and the turn goes on"),
    (3, ["You hand: 1"], "hand 1 to build A", True, "Your hand is empty, so you draw five more. The turn goes on."),
    (4, ["You hand: 9"], "hand 9 to discard A", True, "Discarding the last card earns no new cards."),
    (5, ["You hand: W 9"], "hand W to discard A", True, "A wild may be discarded, and it stays a wild."),
    (6, ["You hand: W 9"], "hand W to build A", True, "A wild can start a pile"),
    (6, ["build: 11", "You hand: W 9"], "hand W to build A", True, "the wild counts as the 12"),
    (6, ["build: W 3", "You hand: W 9"], "hand W to build A", True, "A wild can follow a wild"),
    (7, ["build: W 3", "You hand: 6"], "hand 6 to build A", False, "shows a wild as 4, so it needs a 5"),
    (8, ["You stock: 1 +3", "You hand: 9 9"], "hand 9 to discard A", True, "Discarding the 9 ends your turn"),
    (9, ["You hand: 9 9", "You discards: 2"], "hand 9 to discard A", True, "Discards stack in any order."),
    (10, ["You discards: 9 1"], "discard A 1 to build A", False, "The 1 is buried in your discard pile A."),
    (10, ["Ben discards: 1"], "Ben's discard A to build A", False, "You may not play an opponent's cards"),
    (11, ["You stock: 9 +3"], "stock to discard A", False, "A stock card can never be discarded."),
    (11, ["You discards: 9"], "discard A to discard B", False, "A discard cannot be discarded again."),
    (12, ["You stock: 1", "You discards: 4"], "stock to build A", True, "That was the last stock card, so you win"),
    (13, ["build: 8", "You stock: 9 2"], "stock to build A", True, "You may play the top card of your stock"),
]


@pytest.mark.parametrize(("number", "table", "move", "legal", "words"), MISTAKES)
def test_a_beginners_mistake(number, table, move, legal, words):
    why = position(*table).explain(move)
    assert why.legal == legal
    assert words in why.text


def test_a_refusal_says_what_would_work_and_where():
    why = position("build: 2 | 6", "You hand: 3").explain("hand 3 to build B")
    assert why.text == "Building pile B shows 6, so it needs a 7 or a wild. Your 3 would fit on pile A."
    assert (why.rule, why.origin, why.places) == ("climb-by-one", "printed", ("hand 3", "build B", "build A"))


def test_a_refusal_names_another_card_when_this_one_fits_nowhere():
    why = position("build: 7", "You hand: 11 W", "You discards: - | 8", "You stock: 5").explain("hand 11 to build A")
    assert why.text.endswith("wait until a pile shows 10. The 8 from your discard pile B would fit on pile A.")
    assert "it needs an 8" in why.text


def test_other_players_are_named_when_one_is_called_you():
    why = position("turn: Ben", "Ben hand: 9 9").explain("hand 9 to discard A")
    assert why.text.endswith("ends Ben's turn. You draw five cards.")


def test_a_pair_wins_in_the_plural():
    state = position(FOUR, "rules: teams", "Ana stock: -", "Cara stock: 1")
    assert "so you and Cara win the round" in state.explain("Cara's stock to build A").text


@pytest.mark.parametrize(
    ("move", "rule"),
    [
        ("hand 5 to build A", "no-such-card"),
        ("discard B to build A", "no-such-card"),
        ("stock 1 to build A", "no-such-card"),
        ("draw to hand", "draw-to-five"),
        ("completed to build A", "built-cards-stay"),
        ("hand 9 to stock", "build-or-discard"),
        ("hand 9 to Ben's discard A", "own-piles"),
    ],
)
def test_odd_attempts_have_a_rule_too(move, rule):
    why = position("You hand: 9", "You stock: 4 1").explain(move)
    assert (why.legal, why.rule) == (False, rule)


def test_every_finding_has_words_and_an_entry_in_the_rulebook():
    findings = [value for value in vars(judge).values() if isinstance(value, judge.Finding)]
    assert len(findings) > 20
    for finding in findings:
        assert finding.name in SENTENCES.english
        assert finding.rule in RULEBOOK
