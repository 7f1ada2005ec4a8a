"""`Table.answer`."""

import pytest

import skipbo_widget as sb

from .helpers import Page, block, ladder

TABLE = block("position", "You hand: 1 9", "You stock: 2 +3")
FIRST = block("question", "How many?", "wrong: 2", "right: **5** cards.", "right: 1")
SECOND = block("question", "Sure?", "right: Yes", "wrong: No")


def table(*parts):
    return sb.Table(sb.loads("".join([TABLE, *parts])))


@pytest.mark.parametrize(
    ("answer", "right"),
    [("**5** cards.", True), (" 5 Cards", True), (["5 cards"], True), (1, True), (1.0, True), ("2", False), (2, False)],
)
def test_an_answer_is_a_choices_text(answer, right):
    asked = table(FIRST)
    assert asked.answer(answer) is right
    assert [(row["solved"], row["attempts"]) for row in asked.records()] == [(right, 1)]
    assert Page.of(asked).outcome == ("solved" if right else "lost")


@pytest.mark.parametrize(
    ("answer", "error", "words"),
    [
        ("six", ValueError, "Choose “2”, “5 cards.” or “1”"),
        (3, ValueError, "not one of"),
        ([], ValueError, "one answer"),
        (["1", "2"], ValueError, "one answer"),
        (None, TypeError, "An answer is a text"),
        (True, TypeError, "An answer is a text"),
    ],
)
def test_what_is_no_answer_is_refused_and_not_counted(answer, error, words):
    asked = table(FIRST)
    with pytest.raises(error, match=words):
        asked.answer(answer)
    assert asked.records()[0]["tried"] == []


def test_it_takes_the_steps_first_unsolved_question_whichever_screen_is_showing():
    asked = table(FIRST, SECOND)
    Page.of(asked).to_task(2)
    assert [asked.answer(answer) for answer in (2, 1, "No", "No", "Yes")] == [False, True, False, False, True]
    assert [(row["solved"], row["attempts"]) for row in asked.records()] == [(True, 2), (True, 2)]


@pytest.mark.parametrize(
    "parts",
    [
        [SECOND],
        [block("exercise", "goal: play stock"), SECOND],
        [SECOND, block("moves", "hand 1 to build A", "stock to build A")],
    ],
)
def test_it_takes_the_question_that_the_tried_moves_began_from(parts):
    asked = table(*parts)
    asked.play("hand 1 to build A")
    asked.play("stock to build A")
    assert asked.answer("Yes") and all(row["solved"] for row in asked.records())


def test_a_move_is_graded_against_the_steps_exercise_whichever_screen_is_showing():
    asked = table("Long prose. " * 40 + "\n\n", SECOND, block("exercise", "goal: end turn"))
    assert Page.of(asked).view["screen"]["kind"] == "text"
    asked.play("hand 9 to discard A")
    assert [row["solved"] for row in asked.records()] == [False, True]


def test_a_step_without_a_question_is_refused():
    for each in (sb.Table(ladder()), sb.Table(seed=1)):
        with pytest.raises(ValueError, match="no question"):
            each.answer("Yes")


@pytest.mark.parametrize("given", [[], ["0"], ["3"], ["Yes"], ["1", "2"]])
def test_the_page_answers_only_by_a_choices_number(given):
    page = Page.of(table(SECOND))
    assert page.send("answer", given=given)["reply"]["failed"] and page.table.records()[0]["tried"] == []
