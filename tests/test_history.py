"""A person's finished rounds, and their own mistakes as puzzles."""

import json
from datetime import date, datetime, timedelta
from pathlib import Path

import pytest

import skipbo_widget as sb
from skipbo_widget.coach.history import Journal
from skipbo_widget.lessons.themes import PRINCIPLES
from skipbo_widget.work import log, shelf

from .helpers import Page, position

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
    def to(day):
        for module in (log, shelf):
            monkeypatch.setattr(
                module, "now", lambda: int(1000 * datetime(day.year, day.month, day.day, 12).timestamp())
            )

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


def test_the_home_reviews_in_the_background_and_a_due_puzzle_is_two_clicks_away(travel):
    travel(date.today() - timedelta(days=1))
    blunder()
    page = Page.of(sb.Course())
    while page.view["isReviewing"]:
        page.send("work-on")
    assert [tab["badge"] for tab in page.view["tabs"]] == [0, 0, 1, 0]
    shown = page.send("tab", name="practise")["view"]["practise"]
    assert shown["habits"][0]["title"] == "Bridges to your stock" and "too few rounds" in shown["lines"][0]
    assert "Put the 12 on discard A" in page.send("due")["view"]["screen"]["html"]
    assert page.send("map")["view"]["tab"] == "practise"


def test_five_rounds_are_set_beside_the_bots():
    for seed in range(5):
        finish(sb.Table(rules=sb.Rules(stock_size=1), seed=seed, keep=True), sb.bots.expert)
    assert "about as well as Expert" in sb.history()._repr_html_()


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


@pytest.mark.parametrize("part", [1, -1])
def test_a_damaged_record_is_named_and_the_others_count(part):
    blunder()
    finish(sb.Table(rules=SHORT, seed=2, keep=True))
    content = json.loads(Path("skipbo-work.json").read_text())
    next(item for item in content["items"].values() if item.get("version") == "round")["given"][part] = "~~"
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
