"""A person's finished rounds, and their own mistakes as puzzles."""

import json
from datetime import date, datetime, timedelta, timezone
from pathlib import Path

import pytest

import skipbo_widget as sb
from skipbo_widget.coach.history import Journal
from skipbo_widget.coach.principles import PRINCIPLES
from skipbo_widget.work import clock

from .helpers import Page, ladder, position

pytestmark = pytest.mark.usefixtures("in_a_folder")
SHORT = sb.Rules(stock_size=3)
TOMORROW = date.today() + timedelta(days=1)
# Ending the turn misses the stock card, and then Ben wins.
BLUNDER = "build: 2 | 6", "You stock: 5 +2", "You hand: 3 4 9 12", "Ben stock: 1"
AGAINST = {"players": ["You", sb.bots.greedy], "keep": True}


def finish(table, me=sb.bots.greedy):
    while not table.state.result:
        table.play(me(table.state.view()))
    return table


def blunder():
    sb.Table(position(*BLUNDER), **AGAINST).play("hand 12 to discard A")


@pytest.fixture
def travel(monkeypatch):
    def to(day, hour=12, minute=0):
        moment = datetime(day.year, day.month, day.day, hour, minute)
        monkeypatch.setattr(clock, "now", lambda: int(1000 * moment.timestamp()))

    return to


def test_a_round_played_from_python_leaves_a_record():
    assert (sb.history().rounds(), sb.history().habits(), sb.history().due()) == ([], [], None)
    table = finish(sb.Table(players=["You", sb.bots.planner], rules=SHORT, seed=4, keep=True))
    (record,) = sb.history().rounds()
    assert list(record) == ["at", "opponents", "won", "turns", "loss", "luck"]
    assert (record["opponents"], record["won"]) == (("planner",), 0 in table.state.result.winners)
    turns = [step["seat"] for step in table.game.steps() if "to discard" in str(step["move"])]
    assert record["turns"] == turns.count(0) + record["won"]


def test_the_expert_loses_nothing_and_a_blunder_is_counted_under_its_principle():
    finish(sb.Table(rules=SHORT, seed=2, keep=True), sb.bots.expert)
    blunder()
    history = sb.history()
    assert [record["loss"] > 0 for record in history.rounds()] == [False, True]
    assert (history.habits()[0]["lesson"], history.habits()[0]["missed"]) == ("bridges", 1)
    assert {habit["lesson"] for habit in history.habits()} == set(PRINCIPLES)
    assert all(habit["missed"] <= habit["chances"] for habit in history.habits())
    assert "too few rounds" in history._repr_html_()


def test_a_round_counts_once_however_it_is_reopened_undone_or_deleted():
    table = finish(sb.Table(rules=SHORT, seed=5, keep=True))
    first = sb.history().rounds()
    table.undo()
    finish(table, sb.bots.expert)
    finish(sb.Table(rules=SHORT, seed=5, keep=True, name="again"), sb.bots.planner)
    table.game.save("g.md")
    sb.Table(sb.load("g.md"), keep=True)
    home = Page.of(sb.Course())
    for row in home.listed():
        home.send("delete", name=row["key"], sure=True)
    assert sb.history().rounds() == first and len(first) == 1


@pytest.mark.parametrize("players", [["Ana", "Ben"], [sb.bots.greedy] * 2])
def test_only_one_person_against_bots_counts(players):
    table = sb.Table(players=players, rules=SHORT, seed=1, keep=True)
    finish(table)
    assert sb.history().rounds() == []


@pytest.mark.parametrize("help_", ["hint", "why-not", "tutor", "undo", "back"])
def test_a_turn_with_help_is_left_out_even_after_a_rerun(help_):
    def table():
        return sb.Table(position(*BLUNDER), **AGAINST, tutor=help_ == "tutor")

    page = Page.of(table())
    if help_ in ("hint", "why-not"):
        page.send(help_, **({"source": "hand 9", "target": ""} if help_ == "why-not" else {}))
    else:
        page.play("hand 9 to discard A" if help_ == "tutor" else "hand 3 to build A")
        page.send({"tutor": "rethink"}.get(help_, help_))
    page.rest()
    table().play("hand 12 to discard A")
    assert [(record["turns"], record["loss"]) for record in sb.history().rounds()] == [(0, None)]
    assert sb.history().due(TOMORROW) is None


def test_no_move_and_no_result_waits_for_a_review(monkeypatch):
    monkeypatch.setattr(Journal, "review", None)
    page = Page(position(*BLUNDER), **AGAINST)
    page.play("hand 12 to discard A")
    assert page.send("skip-bots")["view"]["summary"] and page.rest()["trouble"] == ""


def test_a_mistake_is_due_the_next_day_and_then_as_its_tries_have_gone(travel):
    blunder()
    history, day, waits = sb.history(), TOMORROW, []
    assert history.due() is None
    for moves in [("hand 3 to build A", "hand 4 to build A", "stock to build A")] * 2 + [("hand 9 to discard A",)]:
        travel(day)
        page = Page(history.due(day), keep=True)
        assert page.outcome == "open" and page.table.state.view().hand == (3, 4, 9, 12)
        page.play(*moves)
        page.rest()
        waits.append(next(days for days in range(400) if history.due(day + timedelta(days))))
        day += timedelta(waits[-1])
    assert 1 <= waits[2] < waits[1] > waits[0] > 1


SOLUTION = "hand 3 to build A", "hand 4 to build A", "stock to build A"


def try_again(*moves):
    page = Page(sb.history().due(), keep=True)
    page.play(*moves)
    page.rest()


@pytest.mark.parametrize("times", [[(12, -minutes % 60) for minutes in range(1, 6)], [(23, 59), (0, 1)] * 3])
def test_the_gaps_go_by_calendar_days_whatever_the_hour(travel, times):
    blunder()
    day, gaps = TOMORROW, []
    for moves, (hour, minute) in zip([["hand 9 to discard A"], *[SOLUTION] * 4], times, strict=False):
        travel(day, hour, minute)
        try_again(*moves)
        gaps.append(next(days for days in range(400) if sb.history().due(day + timedelta(days))))
        day += timedelta(gaps[-1])
    assert gaps == [1, 2, 6, 17, 44]


def test_the_days_are_the_learners_though_the_kernel_runs_in_another_zone(monkeypatch):
    def at(hour):
        moment = datetime(2030, 1, 1, tzinfo=timezone.utc) + timedelta(hours=hour)
        monkeypatch.setattr(clock, "now", lambda: int(1000 * moment.timestamp()))

    at(23)  # three in the afternoon in California
    page = Page(position(*BLUNDER), **AGAINST)
    page.send("hello", utcOffset=-8 * 60)
    page.table.play("hand 12 to discard A")
    at(24 + 7)
    assert sb.history().due() is None
    at(24 + 8)
    assert sb.history().due()


def test_a_clock_that_was_once_a_year_ahead_misdates_nothing_later(travel):
    travel(date.today() + timedelta(365))
    sb.Table(ladder(), keep=True, step=7).answer("Yes")
    travel(date.today())
    blunder()
    assert sb.history().rounds()[0]["at"].startswith(str(date.today())[:4])
    assert sb.history().due() is None and sb.history().due(TOMORROW)


def test_what_was_done_under_a_clock_that_was_ahead_does_not_wait_for_that_day(travel):
    travel(date.today() + timedelta(365))
    blunder()
    travel(date.today() + timedelta(366))
    try_again(*SOLUTION)
    travel(date.today())
    try_again(*SOLUTION)
    assert sb.history().due() is None and sb.history().due(date.today() + timedelta(7))


def test_work_counts_after_a_forget_under_a_wrong_clock(travel):
    page = Page(ladder(), keep=True)
    page.play("hand 4 to build A")
    travel(date.today() + timedelta(365))
    page.send("forget", sure=True)
    travel(date.today())
    sb.Table(ladder(), keep=True, step=7).answer("Yes")
    assert sb.report("skipbo-work.json", ladder()).grades()[0]["points"] == 1


@pytest.mark.parametrize(("players", "is_counted"), [(["You", sb.bots.greedy], True), (["Ana", "Ben"], False)])
def test_undo_in_a_finished_round_says_what_the_history_does(players, is_counted):
    page = Page.of(finish(sb.Table(players=players, rules=SHORT, seed=5, keep=True)))
    assert ("history keeps" in page.send("undo")["reply"]["notice"]) == is_counted
    page.send("undo", sure=True)
    page.rest()
    assert len(sb.history().rounds()) == is_counted


def test_a_round_is_stored_once_in_short_notation_and_its_review_not_at_all():
    page = Page.of(finish(sb.Table(rules=SHORT, seed=3, keep=True)))
    page.review()
    page.rest()
    text = Path("skipbo-work.json").read_text()
    assert text.count("SA 1B 1C WA 6a") == 1 and "to build" not in text and "chances:" not in text


def test_reading_a_history_changes_nothing_on_disk():
    blunder()
    Path("read").mkdir()
    before = Path("read/ana.json").write_bytes(Path("skipbo-work.json").read_bytes())
    assert sb.history("read/ana.json").rounds()
    assert [(path.name, path.stat().st_size) for path in Path("read").iterdir()] == [("ana.json", before)]


def test_the_home_reviews_in_the_background_and_a_due_puzzle_is_two_clicks_away(travel):
    travel(date.today() - timedelta(days=1))
    blunder()
    travel(date.today())
    page = Page.of(sb.Course())
    while page.view["isReviewing"]:
        page.send("work-on")
    assert [tab["badge"] for tab in page.view["tabs"]] == [0, 0, 1, 0]
    shown = page.send("tab", name="practise")["view"]["practise"]
    assert shown["habits"][0]["title"] == "Bridges to your stock" and "too few rounds" in shown["lines"][0]
    assert "Put the 12 on discard A" in page.send("due")["view"]["screen"]["html"]
    assert page.send("map")["view"]["tab"] == "practise"


@pytest.mark.parametrize(("stock_size", "words"), [(1, "too few turns"), (12, "about as well as Expert")])
def test_five_rounds_are_set_beside_the_bots_if_they_had_enough_turns(stock_size, words):
    for seed in range(5):
        finish(sb.Table(rules=sb.Rules(stock_size=stock_size), seed=seed, keep=True), sb.bots.expert)
    assert words in sb.history()._repr_html_()


def test_forget_clears_it_and_a_report_does_not_mind_it():
    blunder()
    lesson = sb.Table(sb.lesson("first-turn"), keep=True)
    lesson.play("stock to build A")
    assert sb.history().rounds()
    Path("in").mkdir()
    Path("in/ana.json").write_bytes(Path("skipbo-work.json").read_bytes())
    assert sb.report("in", lessons=["first-turn"]).problems == []
    Page.of(lesson).send("forget", sure=True)
    assert sb.history().rounds() == []


@pytest.mark.parametrize("part", ["start", "moves"])
def test_a_damaged_record_is_named_and_the_others_count(part):
    blunder()
    finish(sb.Table(rules=SHORT, seed=2, keep=True))
    content = json.loads(Path("skipbo-work.json").read_text())
    next(item for item in content["items"].values() if item["kind"] == "round")[part] = "~~"
    Path("copy.json").write_text(json.dumps(content))
    with pytest.warns(UserWarning, match="record of a round from .* is damaged"):
        assert len(sb.history("copy.json").rounds()) == 1


def test_a_wrong_file_or_date_is_named():
    with pytest.raises(FileNotFoundError, match=r"anna\.json"):
        sb.history("anna.json")
    Path("notes.json").write_text("[1]")
    with pytest.raises(ValueError, match=r"notes\.json"):
        sb.history("notes.json")
    with pytest.raises(TypeError, match="must be a date"):
        sb.history().due(3)
