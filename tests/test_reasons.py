"""A reason is a difference between two lines. Why not, and habits."""

import random
import re

import pytest

import skipbo_widget as sb
from skipbo_widget.bots.turn import wilds_left
from skipbo_widget.coach.comparing import compare
from skipbo_widget.coach.ranking import Ranking
from skipbo_widget.engine.reach import face_up, way_to_stock
from skipbo_widget.engine.state import position_of
from skipbo_widget.lessons.goals import open_run

from .helpers import FOUR, Page, after, position, with_other_hidden_cards

LOCKING = "build: 1", "You stock: 4 +9", "You hand: 6 8 9 11 12", "You discards: 5 6 7"


def careless_moves(seed):
    state, stream = sb.State.deal(seed=seed, rules=sb.Rules(stock_size=10)), random.Random(seed)
    while not state.result:
        move = stream.choice(state.legal_moves()) if stream.random() < 0.4 else sb.bots.planner(state.view())
        yield state, move
        state = state.play(move)


def covered_by(state, moves):
    """The card that a line's discard locks, as the engine has it."""
    if "to discard" not in str(moves[-1]):
        return None
    pile = after(state, *moves[:-1]).view(state.turn).seats[state.turn].discards[moves[-1].target.pile]
    card = moves[-1].source.card
    return pile[0] if pile and card != sb.WILD and pile[0] not in (card, card % 12 + 1) else None


def in_view(state, seat):
    view = state.view(seat)
    return [*view.hand, *(pile[0] for pile in view.seats[seat].discards if pile)]


@pytest.mark.slow
def test_no_reason_blames_what_the_better_line_does_too():
    checked = set()
    for state, move in (pair for seed in range(8) for pair in careless_moves(seed)):
        choice, seat = Ranking(state.view()).choice(move), state.turn
        if not choice.fault:
            continue
        text, played, better = choice.text, choice.plan, choice.ranking.best.plan
        then, otherwise = after(state, move), after(state, *better.moves)
        if found := re.search(r"(?:locks your|covers your(?= wild)) (\d+|wild)", text):
            card = sb.WILD if found[1] == "wild" else int(found[1])
            assert covered_by(state, played.moves) == card, text
            assert covered_by(state, better.moves) != card or "in a row" in text, text
            checked.add("locks")
        if found := re.search(r"covers your only free (\d+)", text):
            assert int(found[1]) in in_view(state, seat), text
            assert int(found[1]) not in in_view(then, seat), text
            checked.add("only")
        if found := re.search(r"(?:Keep|You need) your only free (\d+)", text):
            assert in_view(state, seat).count(int(found[1])) == 1, text
            assert int(found[1]) in otherwise.view(seat).hand, text
            checked.add("hand")
        if re.search("That lets|If you end your turn now", text) and "win with" not in text:
            assert open_run(position_of(then), 1 - seat), text
            assert better.stop != "end" or not open_run(position_of(otherwise), 1 - seat), text
            assert "That lets" not in text or not open_run(position_of(state), 1 - seat), text
            checked.add("rival")
        if found := re.search(r"needs only (an? \d.*) to reach", text):
            lent = tuple(sorted(map(int, re.findall(r"\d+", found[1]))))
            assert way_to_stock(face_up(then.view(seat), 1 - seat)._replace(hand=lent)), text
            checked.add("short")
        if re.search("keep that wild|spends a wild|(fewer|without a|without that) wild", text):
            assert wilds_left(better) > wilds_left(played), text
            checked.add("wild")
        if re.search("wilds? more", text):
            as_far = [plan for plan in choice.ranking.turn.explore(5000, choice.after) if plan.stop == better.stop]
            assert wilds_left(better) > max(map(wilds_left, as_far)), text
    assert len(checked) == 6


@pytest.mark.parametrize(
    ("lines", "move", "words"),
    [
        (LOCKING, "hand 12 to discard A", "The 12 locks your 5, 6 and 7, and discard B is empty."),
        (
            ("build: 7", "You stock: 8 +9", "You hand: 2 9", "You discards: 8"),
            "discard A to build A",
            "That place on pile A fits your stock 8.",
        ),
    ],
)
def test_a_warning_names_the_difference(lines, move, words):
    assert sb.coach.advise(position(*lines).view(), move).text == words


@pytest.mark.slow
def test_a_hint_nearly_always_has_a_reason_with_a_lesson():
    hints = [sb.coach.hint(state.view()) for seed in (7, 8) for state, _ in careless_moves(seed)]
    assert sum(hint.lesson in sb.lesson_names() for hint in hints) > 0.95 * len(hints)
    assert not any("?" in hint.text for hint in hints)


def test_a_partner_who_is_called_you_is_named():
    lines = "rules: teams", "turn: Cara", "build: 2", "You stock: 3 +5", "Cara stock: 11 +5", "Cara hand: 9 9"
    assert "Player 1's stock 3" in sb.coach.hint(position(FOUR.replace("Ana", "You"), *lines).view()).text


def test_why_not_compares_a_card_and_then_each_of_its_piles():
    page = Page(position(*LOCKING))
    answer = page.send("why-not", source="hand 12", target="")["view"]["coach"]["hint"]
    assert answer["label"] == "The 12 on discard B?"
    assert [action["label"] for action in answer["actions"]] == ["Discard A?", "Discard C?", "Discard D?"]
    command = dict(answer["actions"][0]["command"])
    answer = page.send(command.pop("do"), **command)["view"]["coach"]["hint"]
    assert answer["text"].startswith("That is clearly worse. The 12 locks your 5, 6 and 7")
    assert (answer["arrows"], page.table.step) == ([{"source": "hand 12", "target": "discard A"}], 0)
    assert "cannot be played" in page.send("why-not", source="stock", target="")["reply"]["notice"]
    assert page.play("hand 8 to discard B")["view"]["coach"]["hint"] is None


def test_why_not_draws_the_opponents_answer_and_uses_no_hidden_card():
    state = position("build: 2", "You stock: 11 +9", "You hand: 3 7 8 8", "Ben stock: 5 +5", "Ben discards: 4")
    answer = Page(state).send("why-not", source="hand 3", target="build A")["view"]["coach"]["hint"]
    assert [arrow["source"] for arrow in answer["arrows"]][-2:] == ["Ben's discard A", "Ben's stock"]
    moves = state.legal_moves()[:1]
    assert compare(state.view(), moves) == compare(with_other_hidden_cards(state, 0).view(), moves)


def test_a_review_names_a_habit_and_offers_its_lesson_and_puzzles_even_from_a_file():
    table = sb.Table(position(*LOCKING))
    table.play("hand 12 to discard A")
    review = sb.coach.review(table.game)
    assert str(review).startswith("Habit: covering useful discards cost you most. See the lesson “Tidy discards”.")
    page = Page(sb.loads(review.dumps()))
    (offer,) = page.send("last")["view"]["ending"]["actions"]
    page.send("study", name=offer["command"]["name"])
    assert page.board.game.title == sb.lesson("tidy-discards").title
    page.send("leave")
    page.practise("easy", page.view["coach"]["theme"])
    assert "Tidy discards" in page.view["title"]


def test_a_block_that_is_given_up_names_no_pile_since_either_could_still_be_blocked():
    cards = position(
        "build: 4 | 3 | 1 | 1",
        "You stock: 3 +4",
        "You hand: 3 3 5 7 11",
        "You discards: 8 8 9 9 | 7 10 6 7 7 | 12 12 | 4 4",
        "Ben stock: 5 +3",
        "Ben discards: 9 9 10 11 | 11 12 | - | 10",
    )
    warning = sb.coach.advise(cards.view(), "discard D to build B")
    assert warning.text == "You can still stop Ben from playing the stock 5. After that move, you cannot."


def test_the_coachs_own_moves_in_another_order_cost_nothing():
    cards = position(
        "build: 1 | - | 10 | 6",
        "You hand: 7 11",
        "You stock: 8 +5",
        "You discards: 8 8 9 10 | - | - | 6",
        "Ben stock: 8 +1",
        "Ben discards: 9 10 | - | 3 3",
    )
    costs = {str(option.move): option.cost for option in sb.coach.analyse(cards.view())}
    assert costs["hand 7 to build D"] == costs["hand 11 to build C"] == 0
