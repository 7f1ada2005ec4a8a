"""A table without `keep` starts fresh, and offers to go on with what was done on its page."""

import json
import os
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

import skipbo_widget as sb
from skipbo_widget.work import clock, recent

from .helpers import ROOT, SOLUTION, Page, block, finish_round, ladder

pytestmark = pytest.mark.usefixtures("in_a_folder")
DAY = 24 * 3600


def opened(*game, **options):
    page = Page(*game, **options)
    page.send("hello")
    return page


def resumed(*game, **options):
    page = opened(*game, **options)
    page.send("resume", name=page.offer["key"])
    return page


def play_a_turn(seed=1):
    page = opened(seed=seed)
    page.end_turn()
    page.rest()
    return page


def store():
    return recent.recent_work(Path.cwd().resolve(), 1).path


def test_a_lesson_is_fresh_in_python_and_one_click_goes_on():
    page = opened(ladder())
    page.play(*SOLUTION)
    page.to_task(2)
    fresh = Page(ladder())
    assert (fresh.table.step, fresh.offer) == (0, None)
    assert fresh.send("hello")["offer"] and not any(row["attempts"] for row in fresh.table.records())
    again = resumed(ladder())
    assert (again.view, again.table.records()) == (page.view, page.table.records())
    assert again.offer is None


def test_an_answer_on_the_first_screen_is_offered_too():
    text = block("position") + block("question", "Ready?", "right: Yes", "wrong: No")
    opened(sb.loads(text)).send("answer", given=["1"])
    assert resumed(sb.loads(text)).table.points == 1


def test_a_game_is_fresh_in_python_and_one_click_goes_on():
    page = opened()
    page.end_turn()
    page.send("tutor", on=True)
    assert sb.Table().step == 0
    assert resumed().view == page.view


def test_a_draft_is_fresh_in_python_and_one_click_goes_on():
    page = opened(ladder(), edit=True)
    page.write_note("Mine.")
    assert opened(ladder(), edit=True).table.game.dumps() == ladder().dumps()
    assert resumed(ladder(), edit=True).fields == page.fields


def test_the_offer_outlasts_reruns_and_a_few_moves_afresh():
    state = play_a_turn().table.state
    for _ in range(3):
        page = opened(seed=1)
    page.play(str(page.table.state.legal_moves()[-2]))
    (offer,) = page.listed()
    assert page.offer is None
    page.send("resume", name=offer["key"])
    assert page.table.state == state


def test_puzzles_beside_an_unplayed_game_outlast_a_click_on_the_fresh_table():
    page = opened(seed=1)
    page.practise("easy")
    fresh = opened(seed=1)
    fresh.send("tutor", on=True)
    (offer,) = fresh.listed()
    assert fresh.send("resume", name=offer["key"])["view"] == page.view


def test_the_game_before_a_new_game_is_offered():
    page = play_a_turn()
    state = page.table.state
    page.send("first")
    page.new_game("Ana", "Ben")
    (offer,) = page.listed()
    page.send("resume", name=offer["key"])
    assert page.table.game.states()[-1] == state


def test_nothing_is_offered_in_another_folder_or_for_another_table(tmp_path, monkeypatch):
    play_a_turn()
    assert opened(seed=2).offer is opened(ladder()).offer is None
    (tmp_path / "other").mkdir()
    monkeypatch.chdir("other")
    assert opened(seed=1).offer is None


def test_a_page_that_is_only_looked_at_writes_nothing():
    opened(seed=1, first=1).send("bot")
    opened(ladder()).rest()
    assert not store().parent.exists()


def test_a_script_writes_nothing(tmp_path):
    code = (
        "import skipbo_widget as sb; table = sb.Table(seed=1); table.play(table.state.legal_moves()[-1]);"
        "table = sb.Table(sb.lesson('first-turn')); table.play('stock to build A'); table.annotate('Hm.');"
        "table.records()"
    )
    subprocess.run([sys.executable, "-c", code], check=True, env=os.environ | {"PYTHONPATH": str(ROOT)})
    assert not store().parent.exists() and not list(tmp_path.iterdir())


def test_a_click_just_before_the_kernel_stops_is_there_for_the_next_one():
    code = "from tests.helpers import Page; Page(seed=1).end_turn()"
    subprocess.run([sys.executable, "-c", code], check=True, env=os.environ | {"PYTHONPATH": str(ROOT)})
    assert resumed(seed=1).table.step > 0


def test_an_offer_that_has_gone_is_refused():
    assert "no longer there" in opened(seed=1).send("resume", name="game 0")["reply"]["notice"]


def test_forgetting_clears_this_folders_work_alone(tmp_path, monkeypatch):
    play_a_turn()
    (tmp_path / "other").mkdir()
    monkeypatch.chdir("other")
    play_a_turn().send("forget", sure=True)
    assert opened(seed=1).listed() == []
    monkeypatch.chdir(tmp_path)
    assert opened(seed=1).offer


@pytest.mark.parametrize("host", ["voila", "marimo"])
def test_visitors_to_an_app_are_never_offered_each_others_work(host, monkeypatch):
    if host == "voila":
        monkeypatch.setenv("VOILA_KERNEL_ID", "1")
    else:
        monkeypatch.setitem(sys.modules, "marimo", SimpleNamespace(app_meta=lambda: SimpleNamespace(mode="run")))
    first = play_a_turn()
    first.new_game("Ana", "Ben")
    second = opened(seed=1)
    assert (len(first.listed()), second.offer, second.listed()) == (1, None, [])


class TestBounds:
    def test_old_work_is_dropped(self, monkeypatch):
        with monkeypatch.context() as then:
            past = clock.time.time_ns() - (recent.MAX_DAYS + 1) * DAY * 10**9
            then.setattr(clock.time, "time_ns", lambda: past)
            play_a_turn(seed=1)
        assert opened(seed=1).offer is None
        play_a_turn(seed=2)
        assert [item["kind"] for item in json.loads(store().read_text())["items"].values()].count("document") == 1

    def test_the_oldest_work_makes_room(self, monkeypatch):
        monkeypatch.setattr(recent, "MAX_BYTES_A_FOLDER", 3000)
        for seed in range(12):
            play_a_turn(seed)
        assert store().stat().st_size < 3200
        assert [bool(opened(seed=seed).offer) for seed in (0, 11)] == [False, True]

    def test_old_folders_and_too_many_are_dropped(self, monkeypatch):
        monkeypatch.setattr(recent, "MAX_FOLDERS", 3)
        now = play_a_turn() and store().stat().st_mtime
        for days in (1, 2, 3):
            store().with_name(f"{days}.json").touch()
            os.utime(store().with_name(f"{days}.json"), (now - days * DAY,) * 2)
        os.utime(store().with_name("2.json"), (now - (recent.MAX_DAYS + 1) * DAY,) * 2)
        store().with_name("0.json").touch()
        play_a_turn(seed=2)
        assert {path.name for path in store().parent.glob("*.json")} == {store().name, "0.json", "1.json"}
        os.utime(store().with_name("1.json"), (now - (recent.MAX_DAYS + 1) * DAY,) * 2)
        play_a_turn(seed=3)
        assert not store().with_name("1.json").exists()

    def test_a_match_takes_one_item_however_long_it_is(self):
        page = opened(seed=1, rules=sb.Rules(stock_size=2))
        for _ in range(3):
            page.send("last")
            finish_round(page.table)
            page.rest()
            page.send("next-round")
        assert [item["kind"] for item in json.loads(store().read_text())["items"].values()].count("document") == 1
