"""The coach has one opinion, whichever voice gives it."""

import random

import pytest

import skipbo_widget as sb
from benchmarks import course_bot
from skipbo_widget.coach.comparing import compare
from skipbo_widget.coach.principles import PRINCIPLES
from skipbo_widget.coach.ranking import CLEAR_COST, NEAR_TIE
from skipbo_widget.engine.language import speaking
from skipbo_widget.lessons.bundle import themes

from .helpers import Page, after, exercises, position

TABLES = [(2, False), (2, False), (3, False), (4, True)]


def positions(seed):
    stream, (players, teams) = random.Random(seed), TABLES[seed % len(TABLES)]
    state = sb.State.deal(players, seed=seed, rules=sb.Rules(stock_size=8, teams=teams))
    while not state.result:
        if stream.random() < 0.15:
            yield state
        careless = stream.random() < 0.1
        state = state.play(stream.choice(state.legal_moves()) if careless else sb.bots.planner(state.view()))


def cards(text):
    return position(*text.split(" / "))


def assert_the_tutor_passes(state, plan):
    for move in plan:
        assert sb.coach.advise(state.view(), move) is None, state
        state = state.play(move)


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.slow
def test_every_voice_reads_the_same_ranking(seed):
    stream, costly = random.Random(seed), []
    for state in positions(seed):
        view = state.view()
        hint, options = sb.coach.hint(view), sb.coach.analyse(view)
        assert_the_tutor_passes(state, hint.plan)
        assert (options[0].plan, options[0].text, options[0].lesson) == (hint.plan, hint.text, hint.lesson)
        assert sorted(str(option.move) for option in options) == sorted(map(str, view.legal_moves()))
        costs = [option.cost for option in options]
        assert costs == sorted(costs) and costs[0] == 0
        costly += [option.lesson in PRINCIPLES for option in options if option.cost >= CLEAR_COST]
        for option in stream.sample(options, min(3, len(options))):
            after(state, *option.plan)
            advice, answer = sb.coach.advise(view, option.move), compare(view, [option.move])
            assert answer.line[: len(option.plan)] == option.plan and option.plan[0] is option.move
            assert ("clearly worse" in answer.text) == bool(advice)
            assert ("worse" in answer.text) == (option.cost >= NEAR_TIE)
            if advice:
                assert (advice.cost, advice.text, advice.lesson) == (option.cost, option.text, option.lesson)
    assert sum(costly) >= 0.9 * len(costly) > 0


@pytest.mark.parametrize("language", ["en", "de", "es"])
def test_a_hint_has_35_words_at_most(language):
    long_way = cards(
        "players: Ana Maria del Carmen, Ben / build: 1 | 6 / Ana Maria del Carmen stock: 12 +4 / Ben stock: 1 / "
        "Ana Maria del Carmen hand: 2 8 W 12 12 / Ana Maria del Carmen discards: 3 7 | 4 10 | 5 11"
    )
    with speaking(language):
        for state in (long_way, *positions(20), *positions(23)):
            assert len(sb.coach.hint(state.view()).text.split()) <= 35


def test_between_near_equal_plans_the_hint_takes_the_one_that_a_lesson_teaches():
    state = cards("build: 2 | 6 / You stock: 5 +9 / You hand: 4 10 11 11 W / You discards: 7 3 | 12 / Ben stock: 12 +9")
    hint = sb.coach.hint(state.view())
    assert (str(hint.move), hint.lesson) == ("discard A to build B", "saving-wilds")
    assert sb.WILD in after(state, *hint.plan).view().hand
    assert sb.coach.advise(state.view(), "hand 11 to discard B").lesson == "bridges"


def test_the_tutor_never_stops_the_hints_own_plan():
    state = cards(
        "build: 6 | 8 | 1 | 1 / You stock: 6 +6 / You hand: 2 3 12 W W / You discards: 10 10 | 7 2 2 | 11 9 | 8 4 / "
        "Ben stock: 4 +3 / Ben discards: 10 10 11 12 | 3 | 8 8 | 5"
    )
    assert_the_tutor_passes(state, sb.coach.hint(state.view()).plan)


def test_a_hint_forbids_only_what_why_not_calls_worse():
    state = cards(
        "players: You, Mum / build: 3 | 9 | 1 / You stock: 8 +13 / You hand: 2 4 6 12 12 / "
        "You discards: 11 12 | 3 7 | 9 / Mum stock: 6 +9 / Mum discards: 5 +3 | 12 +2 | 4"
    )
    forbidden = 0
    for view in (each.view() for each in (state, *(each for seed in range(30, 42) for each in positions(seed)))):
        hint = sb.coach.hint(view)
        if (text := hint.text).startswith("Do not play") and len(hint.plan) == 1 and "an opponent" not in text:
            why = text.partition(": ")[2][1:].partition(".")[0]
            assert any(why in option.text and option.cost >= NEAR_TIE for option in sb.coach.analyse(view)[1:])
            forbidden += 1
    assert forbidden


@pytest.mark.parametrize(
    ("text", "move", "right", "wrong"),
    [
        (
            "build: 5 | 8 | 5 | 5 / You stock: 8 +5 / You hand: 2 7 11 11 11 / You discards: 7 8 8 / Ben stock: 1 +5",
            "hand 7 to discard A",
            "",
            "You need",
        ),
        (
            "build: 5 | 2 | 1 | - / You stock: W +3 / You hand: 6 8 W / Ben stock: 6 +6",
            "hand W to build B",
            "Your wild stock card fits now.",
            "fewer wilds",
        ),
        (
            "build: 1 | 1 | 1 | 1 / You stock: 6 +5 / You hand: 8 11 12 / You discards: 10 | 9 | 4 | 5",
            "hand 11 to discard A",
            "",
            "wait for the 10",
        ),
    ],
)
def test_a_reason_is_true_of_the_cards(text, move, right, wrong):
    answer = compare(cards(text).view(), [sb.Move.parse(move)]).text
    assert right in answer and wrong not in answer


def test_a_gamble_that_is_not_the_hints_own_gets_a_warning():
    view = cards("build: 2 | 3 | 9 | 2 / You stock: 12 +9 / You hand: 3 4 / You discards: - | 1 / Ben stock: 5").view()
    move = sb.Move.parse("hand 4 to build B")
    assert (move in sb.coach.hint(view).plan) != (sb.coach.advise(view, move) is not None)


def test_a_last_stock_card_turns_up_nothing():
    state = cards(
        "players: You, Ben, Cara, Dev / rules: teams / build: 6 / You stock: 7 / You hand: 3 10 / Cara stock: 9 +2"
    )
    assert sb.coach.hint(state.view()).text == "Play your stock 7 on pile A: that is the last card of your stock."


@pytest.mark.parametrize("name", PRINCIPLES)
def test_the_coach_agrees_with_each_principles_lesson(name):
    for node, exercise in exercises(sb.lesson(name)):
        view = node.state.view()
        assert exercise.grade(node.position, sb.coach.hint(view).plan).outcome != "lost", exercise.id
        for move, right, _ in exercise.goal.graded:
            if move in view.legal_moves() and right:
                assert sb.coach.advise(view, move) is None, exercise.id
            elif move in view.legal_moves():
                assert "worse" in compare(view, [move]).text, (exercise.id, move)


def test_the_coach_agrees_that_a_7_goes_on_the_8():
    view = sb.lesson("tidy-discards").states()[1].view()
    assert "worse" not in compare(view, [sb.Move.parse("hand 7 to discard A")]).text
    assert "worse" in compare(view, [sb.Move.parse("hand 7 to discard C")]).text


def test_each_remark_on_the_table_opens_its_lesson_and_the_game_waits():
    page = Page(cards("build: 2 / You stock: 5 12 +9 / You hand: 3 4 9 12 W / Ben stock: 11 +10"), tutor=True)
    links = [page.send("hint")["view"]["coach"]["lesson"] for _ in range(3)]
    assert [link and link["label"] for link in links] == [None, None, "Lesson: Saving wilds"]
    answer = page.send("why-not", source="hand 9", target="")["view"]["coach"]
    assert answer["lesson"]["command"] == {"do": "study", "name": "bridges"}
    command = page.play("hand W to build A")["view"]["coach"]["lesson"]["command"]
    assert page.send("study", name=command["name"])["view"]["title"] == "Saving wilds"
    assert page.send("leave")["view"]["coach"]["lesson"] is None


def test_each_principle_has_its_lesson_a_number_of_its_own_and_a_habit():
    assert set(PRINCIPLES) == set(themes()), "A principle's lesson needs `principle: yes` in its front matter."
    assert len({principle.number for principle in PRINCIPLES.values()}) == len(PRINCIPLES)
    assert all("habit" in principle.say.english for principle in PRINCIPLES.values())


def test_the_course_bot_plays_whole_games_and_each_lesson_has_a_part_in_it():
    assert set(course_bot.LESSONS) == set(list(PRINCIPLES)[:9])  # those whose worth docs/figures.md gives
    wins = 0
    for seed in range(12):
        state = sb.State.deal(seed=seed, rules=sb.Rules(stock_size=10))
        while not state.result:
            state = state.play((course_bot.bot, sb.bots.greedy)[state.turn](state.view()))
        wins += 0 in state.result.winners
    assert wins > 8
