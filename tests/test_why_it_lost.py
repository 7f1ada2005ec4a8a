"""A bot's choices in Analyse, and its habits in a tournament."""

import html

import pytest

import skipbo_widget as sb

from .helpers import Page

RULES = sb.Rules(stock_size=6)
BRIDGE = sb.State.from_cards(builds=[2], stock=[5, 1, 1], hand=[3, 4, 12])


def hasty(view):
    move = sb.bots.greedy(view)
    print("I chose", move)
    return move


def discarder(view):
    print("away with it")
    return view.legal_moves()[-1]


def marked(page):
    return {tag: row for row in page.view["analysis"]["choices"] for tag in row["tags"]}


def test_a_seated_bots_choice_is_marked_and_open_with_what_it_printed():
    page = Page(BRIDGE, players=[discarder, "Ben"], analyse=True)
    row = marked(page)["your bot"]
    analysis = page.view["analysis"]
    assert "12 on discard D" in row["label"] and "away with it" in row["printed"] and row["lesson"]
    assert analysis["choices"][analysis["opened"]] == row and analysis["choices"][0]["verdict"] == "best"


def test_a_bot_that_fails_in_analyse_says_so_beside_the_ranking():
    page = Page(BRIDGE, players=[lambda view: view.hand[9], "Ben"], analyse=True)
    assert "IndexError" in page.view["botFault"] and page.view["analysis"]["choices"]


def test_the_buttons_go_to_each_clear_mistake_of_the_students_bot_and_back():
    game = sb.play([sb.bots.planner, hasty], seed=2, rules=sb.Rules(stock_size=12))
    steps = game.steps()
    own = [step for step in steps if step["seat"] == 1]
    wrong = [s["step"] - 1 for s in own if sb.coach.advise(steps[s["step"] - 1]["state"].view(), s["move"])]
    page = Page(game, analyse=True, step=0)
    visited = []
    while not page.send("later-mistake")["reply"]["failed"]:
        visited.append(page.table.step)
        row = marked(page)["played"]
        assert row["verdict"] == "clearly-worse" and f"I chose {steps[visited[-1] + 1]['move']}" in row["printed"]
    assert visited == wrong and len(wrong) > 1 and "no clear mistake after" in page.notice
    page.send("earlier-mistake")
    assert page.table.step == wrong[-2]


def test_a_better_bot_can_be_set_against_the_game_that_was_lost():
    page = Page(sb.play([hasty, sb.bots.planner], 2, RULES), players=[discarder, sb.bots.planner], analyse=True, step=0)
    assert marked(page).keys() == {"played", "your bot"}


@pytest.fixture(scope="module")
def result():
    return sb.tournament({"planner": sb.bots.planner, "ana": hasty}, games=8, rules=RULES, progress=False)


@pytest.mark.slow
def test_only_the_first_loss_keeps_what_was_printed(result):
    losses = [row["game"] for row in result.records() if row["winner"] == "planner"]
    assert len(losses) > 2 and [number for number in range(8) if "I chose" in result.game(number).dumps()] == losses[:1]
    page = Page(result.first_loss("ana"), analyse=True)
    page.send("later-mistake")
    assert "I chose" in marked(page)["played"]["printed"]


@pytest.mark.slow
def test_a_bot_that_prints_without_end_loses_on_time_and_keeps_its_earlier_prints():
    def endless(view):
        print("stock", view.me.stock_top)
        while view.me.discards[0]:
            print("more")
        return sb.bots.greedy(view)

    result = sb.tournament({"endless": endless, "greedy": sb.bots.greedy}, 1, move_seconds=0.3, progress=False)
    assert "timed out" in result.records()[0]["reason"] and "(in endless, line" in result.records()[0]["reason"]
    assert "```printed\nstock" in result.first_loss("endless").dumps()


@pytest.mark.slow
def test_habits_come_with_a_lesson_and_an_example_that_is_true(result):
    habits = result.habits("ana", games=4, progress=False)
    assert [row["cost"] for row in habits] == sorted((row["cost"] for row in habits), reverse=True)
    assert len(habits) == 9 and habits[0]["missed"] > 0
    for row in habits:
        assert row["missed"] <= row["chances"] and (row["example"] is None) == (row["missed"] == 0)
        if row["example"]:
            before, after = result.game(row["game"]).steps()[row["step"] : row["step"] + 2]
            assert row["example"].states() == [before["state"], after["state"]]
            assert sb.coach.advise(before["state"].view(), after["move"]).lesson == row["lesson"]
    with pytest.raises(ValueError, match="Did you mean “ana”"):
        result.habits("anna")


@pytest.mark.slow
def test_a_students_page_shows_them(result, tmp_path):
    result.save(tmp_path, progress=False)
    page = html.unescape((tmp_path / "students/ana.html").read_text("utf-8"))
    assert sb.lesson(result.habits("ana", 4, progress=False)[0]["lesson"]).title in page
