"""Typed numbers, answers to tick, and points."""

from fractions import Fraction

import pytest

import skipbo_widget as sb
from skipbo_widget.lessons.checking import warnings

from .helpers import Page, block

TABLE = block("position", "You hand: 1 9")
TICKS = ["choose: all", "right: One", "wrong: Two | Not two.", "right: Three"]


def question(*lines, settings=""):
    return sb.loads(settings + TABLE + block("question", "How many?", *lines))


def verdict(page, *given):
    return page.send("answer", given=list(given))["view"]["attempt"]["verdict"]


@pytest.mark.parametrize("typed", ["0.21", ".21", "0,21", "21%", " 21 % ", "3/14", "0.2", "0.22", "+0.215"])
def test_a_number_is_understood_however_it_is_typed(typed):
    assert verdict(Page(question("answer: 0.21 ± 0.01")), typed)["right"]


@pytest.mark.parametrize("typed", ["0.199", "0.221", "-0.21", "14/3"])
def test_a_number_outside_the_margin_is_wrong(typed):
    assert not verdict(Page(question("answer: 0.21 +- 0.01")), typed)["right"]


@pytest.mark.parametrize("typed", ["", "many", "1,000", "1/0", "nan", "1e300", "9" * 100])
def test_what_is_no_number_costs_no_attempt(typed):
    page = Page(question("answer: 1000"))
    assert verdict(page, typed) is None and "Type a number" in page.notice
    assert page.table.records()[0]["attempts"] == 0


def test_foreseen_numbers_get_their_replies():
    page = Page(question("answer: 21% ± 1 | Yes.", "wrong: 0.5 | Not half."))
    assert "Not half." in verdict(page, "1/2")["html"]
    assert "% sign" in verdict(page, "21")["html"]
    assert "Yes." in verdict(page, "0.22")["html"]


@pytest.mark.parametrize("answer", [0.25, Fraction(1, 4), "25%", [0.25]])
def test_a_program_answers_with_a_number(answer):
    assert sb.Table(question("answer: 1/4")).answer(answer)


@pytest.mark.parametrize(
    ("lines", "words"),
    [
        (["answer: twelve"], "is not a number"),
        (["answer: 12 cards"], "no unit"),
        (["answer: 1 ± -1"], "is not a number"),
        (["answer: 1", "right: Yes"], "takes a number"),
        (["answer: 1", "points: many"], "not a number of points"),
        (["choose: some", "right: A", "wrong: B"], "choose: all"),
        (["choose: all", *(f"right: {number}" for number in range(11))], "10 answers to tick"),
    ],
)
def test_a_bad_line_is_refused_with_its_cause(lines, words):
    with pytest.raises(sb.NotationError, match=rf"line \d+: .*{words}"):
        question(*lines, settings=block("skipbo", "format: 2"))


def test_check_warns_of_a_fraction_that_no_decimal_meets():
    assert "add a margin" in next(warnings(question("answer: 1/3")))[1]
    assert not list(warnings(question("answer: 1/4")))


def test_all_right_answers_and_no_wrong_one_must_be_ticked():
    page = Page(question(*TICKS))
    assert "there is more" in verdict(page, "1")["html"]
    assert "Not two." in verdict(page, "1", "2", "3")["html"]
    assert verdict(page, "1", "3")["right"]
    assert page.table.records()[0]["tried"] == ["One", "One; Two; Three", "One; Three"]


def test_without_choose_all_any_right_answer_will_do():
    assert sb.Table(question(*TICKS[1:])).answer("Three")


def test_a_choice_earns_its_points_only_at_the_first_try():
    points = []
    for tries in (["One"], ["Two", "One"]):
        table = sb.Table(question(*TICKS[1:], "points: 2,5"))
        assert [table.answer(answer) for answer in tries][-1]
        points.append((table.records()[0]["points"], table.records()[0]["out_of"]))
    assert points == [(2.5, 2.5), (0, 2.5)]


@pytest.mark.parametrize("settings", ["", block("skipbo", "format: 1")])
def test_lines_of_an_older_file_that_look_like_keys_stay_text(settings):
    game = question("answer: in your head", "points: count them", "right: A", "wrong: B", settings=settings)
    for each in (game, sb.loads(game.dumps())):
        assert sb.Table(each).records()[0]["task"] == "How many?\nanswer: in your head\npoints: count them"


def test_the_ending_gives_the_points_where_the_author_has_given_some():
    page = Page(question(*TICKS[1:], "points: 2.5"))
    assert verdict(page, "1")["right"] and page.send("last")["view"]["ending"]["lines"][-1] == "Points: 2.5 of 2.5."


@pytest.mark.parametrize(("language", "unclear", "clear"), [("en", "1,250", "1.250"), ("de", "1.250", "1,250")])
def test_what_may_be_thousands_in_the_tables_language_is_asked_for_again(language, unclear, clear, in_a_folder):
    page = Page(question("answer: 1.25"), language=language, keep=True)
    assert verdict(page, unclear) is None and page.table.records()[0]["attempts"] == 0
    assert verdict(page, clear)["right"] and not page.table.answer(1.251)
    for other in ("en", "es"):
        (record,) = sb.Table(question("answer: 1.25"), language=other, keep=True).records()
        assert (record["solved"], record["tried"][0]) == (True, clear)


def test_a_german_author_is_warned_of_a_point_between_thousands():
    ((_, warning),) = warnings(question("answer: 1.250", settings=block("skipbo", "language: de")))
    assert "Dezimalzeichen" in warning and not list(warnings(question("answer: 1.250")))
