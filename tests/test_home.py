"""The tabs of a course, and Analyse."""

import json
import re

import pytest

import skipbo_widget as sb
from skipbo_widget.engine.language import speaking
from skipbo_widget.engine.rulebook import RULEBOOK
from skipbo_widget.export.in_page import PageTable, packed_course
from skipbo_widget.lessons.syllabus import syllabus
from skipbo_widget.table.home.questions import QUESTIONS
from skipbo_widget.table.home.rules import example, rules_tab

from .helpers import Page, ladder, position, with_other_hidden_cards

pytestmark = pytest.mark.usefixtures("in_a_folder")
BRIDGE = "build: 2", "You stock: 5 +9", "You hand: 3 4 9 12 W", "Ben stock: 12 +9"


def finished(**options):
    table = sb.Table(rules=sb.Rules(stock_size=3), seed=2, **options)
    while not table.state.result:
        table.play(sb.bots.greedy(table.state.view()))
    return table


def test_the_home_has_four_tabs_and_a_teachers_course_two():
    home, own = Page.of(sb.Course()), Page.of(sb.Course([ladder()]))
    assert [tab["name"] for tab in home.view["tabs"]] == ["learn", "play", "practise", "rules"]
    assert [tab["name"] for tab in own.view["tabs"]] == ["learn", "rules"]
    assert (home.view["tab"], home.view["isForClass"], own.view["isForClass"]) == ("learn", False, True)
    assert own.send("tab", name="play")["reply"]["failed"]


@pytest.mark.parametrize(("bot", "short", "size"), [("expert", True, 10), ("greedy", False, 30)])
def test_a_game_starts_in_one_click_and_waits_in_the_list(bot, short, size):
    page = Page.of(sb.Course())
    page.send("tab", name="play")
    seats = page.send("start", bot=bot, short=short)["view"]["board"]["seats"]
    assert [(seat["bot"], seat["stockSize"]) for seat in seats] == [(None, size), (bot, size)]
    page.play(str(page.board.state.legal_moves()[-1]))
    state = page.board.state
    page.send("map")
    page.send("start", bot=bot, short=short)  # a deal that is not played is not listed
    page.rest()
    again = Page.of(sb.Course())
    (row,) = again.send("tab", name="play")["kept"]
    again.send("resume", name=row["key"])
    assert again.board.state == state and not row["canReview"]


def test_a_game_with_friends_starts_from_the_home_and_a_slip_is_named():
    page = Page.of(sb.Course())
    assert "Two players are called “Ana”" in page.new_game("Ana", "Ana")["reply"]["notice"]
    page.new_game("Ana", "Mum", "Dad", building_piles=3)
    assert page.view["board"]["curtain"] and len(page.view["board"]["builds"]) == 3


def test_a_kept_game_is_reviewed_from_the_list_even_after_its_next_round_is_dealt():
    finished(keep=True).next_round()
    page = Page.of(sb.Course())
    (row,) = page.send("tab", name="play")["kept"]
    assert "You have won" in page.view["play"]["rivals"][0]["record"]
    page.send("review-kept", name=row["key"])
    page._wait()
    assert page.view["genre"] == "review"


def outcome_of(name):
    state, move = example(name)
    return state.play(move)


# A question that is not about whether its move is allowed says what must follow from it.
FOLLOWS = {
    "twelve": lambda end: end.view().builds[0] == 0,
    "stuck": lambda end: end.turn == 1 and len(end.view(0).hand) == 3,
    "must-discard": lambda end: end.turn == 1,
    "stock-next": lambda end: end.turn == 0 and end.view().seats[0].stock_size == 9,
    "many": lambda end: end.turn == 0,
    "must": lambda end: end.turn == 1 and end.view().builds[0] == 4,
    "on-discard": lambda end: end.turn == 1,
    "order": lambda end: end.view().seats[0].discards[0] == (12, 5),
    "all-four": lambda end: () in end.view().seats[0].discards,
    "look": lambda end: end.view(1).seats[0].discards[0] == (6,),
    "peek": lambda end: end.view().seats[0].stock_size == 9,
    "refill": lambda end: (end.turn, len(end.view().hand)) == (0, 5),
    "no-refill": lambda end: end.view(0).hand == (),
    "run-out": lambda end: end.view().reshuffled and len(end.view().hand) == 5,
    "no-cards": lambda end: end.legal_moves() == [sb.Move.parse("pass")],
    "win": lambda end: end.result.winners == (0,) and end.view(0).hand,
    "score": lambda end: end.result.points == 25 + 5 * 4,
}


REFUSED = {"start", "fifth", "same", "wild-skip", "wild-back", "buried", "shift", "stock-discard", "theirs"}


@pytest.mark.parametrize("language", ["en", "de", "es"])
def test_no_answer_is_a_bare_yes_or_no(language):
    with speaking(language):
        texts = [card["text"] for part in rules_tab()["parts"] for card in part["cards"]]
    assert texts and not any(re.match(r"(Yes|No|Ja|Nein|Sí)[.,!]", text) for text in texts)


@pytest.mark.parametrize("name", [name for name, question in QUESTIONS.items() if question.example])
def test_the_judge_agrees_with_each_answer(name):
    question, (state, move) = QUESTIONS[name], example(name)
    verdict = state.explain(move)
    if name in FOLLOWS:
        assert FOLLOWS[name](outcome_of(name))
    else:
        assert verdict.legal == (name not in REFUSED)
        assert verdict.legal or verdict.rule == question.rule or name in ("wild-skip", "fifth")
    assert question.rule in RULEBOOK


def test_each_question_can_be_tried():
    page = Page.of(sb.Course([ladder()]))
    *_, questions = page.send("tab", name="rules")["view"]["rules"]["parts"]
    for card in (card for card in questions["cards"] if card["name"]):
        assert "data-arrow" in page.send("try-rule", name=card["name"])["view"]["screen"]["html"]
        assert page.send("forward")["view"]["status"]["tone"] == ("legal" if card["legal"] else "illegal")
        assert page.send("map")["view"]["tab"] == "rules"


@pytest.mark.parametrize("lessons", [None, [ladder(), "wilds"]])
def test_a_live_site_runs_the_same_course(lessons):
    course = syllabus(lessons, "Week 1", with_game=True)
    shown = PageTable("", packed_course(course)).controller.frame()["view"]
    assert json.loads(json.dumps(shown)) == Page.of(sb.Course(lessons, title="Week 1")).view


def test_the_choices_are_the_ranking_with_a_row_for_each_outcome():
    page, options = Page(state := position(*BRIDGE), analyse=True), sb.coach.analyse(state.view())
    rows = page.view["analysis"]["choices"]
    assert page.table.state == state and "made up" in page.view["analysis"]["note"]
    assert (rows[0]["cost"], rows[0]["text"], len(rows[0]["arrows"])) == ("best", options[0].text, 3)
    assert [row["label"] for row in rows if "the 9" in row["label"]] == ["Put the 9 on discard A."]
    assert all(row["lesson"] for row in rows)


def test_a_line_is_tried_and_left_and_a_lesson_opens_over_it():
    page = Page(state := position(*BRIDGE), analyse=True)
    command = dict(page.view["analysis"]["choices"][0]["tryIt"]["command"])
    page.send(command.pop("do"), **command)
    assert page.view["analysis"]["choices"][0]["label"] == "Play the 4 on pile A."
    page.send("study", name="bridges")
    assert page.send("leave")["view"]["can"]["rejoin"]
    page.send("rejoin")
    assert page.table.state == state and len(page.table.game.states()) == 1


def test_a_finished_round_is_analysed_at_any_step_and_stays_as_it_was():
    page = Page.of(table := finished())
    text, first = table.game.dumps(), table.game.states()[0]
    page.send("first")
    analysis = page.send("analyse")["view"]["analysis"]
    assert table.state == first and "made up" not in analysis["note"]
    assert sum(row["tags"] == ["played"] for row in analysis["choices"]) == 1
    page.play(str(first.legal_moves()[-1]))
    page.send("leave")
    assert table.game.dumps() == text and page.view["genre"] == "game"


def test_a_game_in_progress_gives_away_no_hidden_card():
    assert "once it is over" in Page(seed=1).send("analyse")["reply"]["notice"]
    state = position(*BRIDGE, "Ben hand: +5")
    tables = [sb.Table(with_other_hidden_cards(state, 0, seed), players=["You", sb.bots.greedy]) for seed in (1, 2)]
    for given in ([table.game for table in tables], [table.state for table in tables]):
        one, other = (sb.Table(each, analyse=True).state for each in given)
        assert one == other and one.view() == state.view()


def test_a_lessons_ending_and_a_review_offer_it():
    page = Page(ladder())
    assert not page.view["coach"]["canAnalyse"] and page.send("last")["view"]["coach"]["canAnalyse"]
    assert page.send("analyse")["view"]["analysis"]["choices"]
    page = Page.of(finished())
    page.review()
    page.send("analyse")
    page.rest()
    assert page.send("leave")["view"]["genre"] == "review"


def test_leaving_what_lay_over_a_courses_lesson_keeps_its_place():
    page = Page.of(sb.Course())
    page.send("open", name="wilds")
    page.send("last")
    page.send("analyse")
    assert page.send("leave")["view"]["ending"]


def test_a_layout_that_the_deck_cannot_supply_is_refused_and_stays_over_a_rerun():
    page = Page.of(sb.Course())
    page.send("analyse")
    for _ in range(13):
        page.play("deck 7 to discard A")
    assert page.notice == "The deck has only twelve 7s, and that would take more."
    page.rest()
    again = Page.of(sb.Course())
    assert again.send("analyse")["view"]["board"]["seats"][0]["discards"][0] == ["7"] * 12


@pytest.mark.parametrize("was_laid_out", [False, True])
def test_cancel_leaves_the_laid_out_position_as_it_was(was_laid_out):
    page = Page.of(sb.Course())
    page.send("analyse")
    if was_laid_out:
        page.play("deck 7 to discard A")
        page.send("finish")
        page.send("lay-out")
    before = page.view["board"]["seats"]
    for name in ("clear", "cancel", "map", "analyse"):
        page.send(name)
        page.rest()
    assert page.view["board"]["seats"] == before


def test_playing_on_starts_a_game_against_a_bot_that_is_kept_and_does_not_count():
    page = Page(position("build: 4", "You stock: 5", "You hand: 9"), analyse=True, keep=True)
    page.send("play-on")
    assert [bot["chosen"] for bot in page.view["opponents"]] == [False, True, False]
    page.play("stock to build A")
    assert page.send("leave")["view"]["analysis"] and len(page.listed()) == 1
    assert sb.history().rounds() == []


def test_the_home_opens_on_what_was_done_last():
    page = Page.of(sb.Course())
    page.send("start", bot="greedy", short=True)
    page.play(str(page.board.state.legal_moves()[-1]))
    page.rest()
    page = Page.of(sb.Course())
    assert page.view["tab"] == "play" and page.listed()
    page.send("open", name="first-turn")
    page.play("stock to build A")
    page.rest()
    assert Page.of(sb.Course()).view["tab"] == "learn"
