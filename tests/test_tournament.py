"""Tournaments, with bots that do all that a student's bot does. The bots are local, as in a notebook."""

import os
import random
import signal
import subprocess
import sys
import threading
import time

import joblib
import pytest

import skipbo_widget as sb

from .helpers import Page

SHORT = sb.Rules(stock_size=3)
pytestmark = pytest.mark.slow
GREEDY = sb.bots.greedy


def run(bot, games=2, **options):
    return sb.tournament({"mine": bot, "greedy": GREEDY}, games, rules=SHORT, **options)


def restless_bots():
    choice, own, calls = random.choice, random.Random(5), []

    def by_module(view):
        return random.choice(view.legal_moves()[:3])

    def by_name(view):
        return choice(view.legal_moves()[:3])

    def with_a_memory(view):
        calls.append(own.random())
        return str(view.legal_moves()[0 if calls[-1] < 0.8 else -1])

    return {"module": by_module, "name": by_name, "memory": with_a_memory}


def in_turn_two(misdeed):
    return lambda view: misdeed() if any(view.seats[view.seat].discards) else GREEDY(view)


def spin():
    while True:
        pass


def test_each_pairing_plays_each_deal_from_both_seats():
    result = sb.tournament({"a": GREEDY, "b": GREEDY, "c": sb.bots.planner}, games=4, seed=3, rules=SHORT)
    records = result.records()
    assert ["".join(record["players"]) for record in records[::2] + records[1:2]] == [
        "ab",
        "ab",
        "ac",
        "ac",
        "bc",
        "bc",
        "ba",
    ]
    assert [record["seed"] for record in records] == [
        records[0]["seed"],
        records[0]["seed"],
        *[records[2]["seed"]] * 2,
    ] * 3
    assert {records[0]["winner"], records[1]["winner"]} == {"a", "b"}
    for record in records:
        states = result.game(record["game"]).states()
        assert states[0] == sb.State.deal(record["players"], seed=record["seed"], rules=SHORT)
        assert [record["players"][seat] for seat in states[-1].result.winners] == [record["winner"]]
    for row in result.standings():
        assert row["wins"] == sum(record["winner"] == row["bot"] for record in records)
        assert row["low"] <= row["win_rate"] == row["wins"] / 8 <= row["high"]
        assert f"{row['win_rate']:.1%}" in str(result)
    lost = result.first_loss("a").states()[-1]
    assert lost.players[1 - lost.result.winners[0]] == "a"


def test_results_depend_on_the_seed_and_not_on_workers_or_the_callers_generator():
    def records(seed, workers):
        random.seed(workers)
        before = random.getstate()
        result = sb.tournament(restless_bots(), games=6, seed=seed, rules=SHORT, workers=workers)
        assert random.getstate() == before
        return result.records()

    assert records(1, 1) == records(1, 3) != records(2, 3)


@pytest.mark.parametrize(
    ("misdeed", "words"),
    [
        (lambda: 1 / 0, "raised ZeroDivisionError"),
        (sys.exit, "raised SystemExit"),
        (lambda: signal.raise_signal(signal.SIGINT), "raised KeyboardInterrupt"),
        (lambda: os._exit(3), "made Python exit, with code 3"),
        (spin, "timed out: it took more than 1 s for one move (in <lambda>"),
        (lambda: sum(range(10**14)), "timed out"),
        (input, "raised EOFError"),
        (lambda: print("thinking") or 42, "returned “42”, which is not a move"),
        (lambda: "*<b>hello", "cannot be read"),
        (lambda: "stock to discard A", "tried “stock to discard A”, which is not allowed."),
    ],
)
def test_a_failing_bot_forfeits_and_the_position_is_kept(misdeed, words):
    result = run(in_turn_two(misdeed), move_seconds=1)
    assert [(record["forfeit"], record["winner"]) for record in result.records()] == [("mine", "greedy")] * 2
    assert words in result.records()[1]["reason"] and words in str(result)
    assert "<b>" not in result._repr_html_()
    game = sb.loads(result.game(1).dumps())
    view = game.states()[-1].view()
    assert (view.seats[view.seat].name, sum(map(len, view.seats[view.seat].discards))) == ("mine", 1)
    page = Page(game)
    page.send("last")
    assert "The game ends here. mine" in page.send("back")["view"]["screen"]["html"]


def test_an_endless_game_is_stopped_and_a_blocked_one_is_counted():
    bots = dict.fromkeys("ab", lambda view: view.legal_moves()[-1])
    stopped, blocked = (sb.tournament(bots, 2, max_moves=cap) for cap in (20, 5000))
    assert [stopped.records()[0][key] for key in ("winner", "forfeit", "reason")] == [None, None, "stopped at 20 moves"]
    assert [(result.standings()[0]["stopped"], result.standings()[0]["blocked"]) for result in (stopped, blocked)] == [
        (2, 0),
        (0, 2),
    ]


@pytest.mark.skipif(os.name != "posix", reason="sends a POSIX signal")
def test_an_interrupt_keeps_the_finished_games_and_leaves_no_process(tmp_path):
    stuck, starts = tmp_path / "stuck", []

    def tires(view):
        starts.extend([1] * (view.seat == 0 and not any(view.seats[0].discards) and not any(view.builds)))
        if len(starts) == 2:
            stuck.write_text(str(os.getpid()))
            time.sleep(500)
        return GREEDY(view)

    def interrupt():
        while not (stuck.exists() and stuck.read_text()):
            time.sleep(0.05)
        time.sleep(0.5)
        signal.pthread_kill(threading.main_thread().ident, signal.SIGINT)

    threading.Thread(target=interrupt, daemon=True).start()
    result = run(tires, games=4, move_seconds=600, workers=2)
    assert result.interrupted and "2 of 4 games" in str(result)
    assert [record["forfeit"] for record in result.records()] == [None, None]
    with pytest.raises(ProcessLookupError):
        for _ in range(200):
            os.kill(int(stuck.read_text()), 0)
            time.sleep(0.05)


def test_dask_gives_the_same_results_with_the_same_guards():
    from distributed import Client, LocalCluster

    bots = restless_bots() | {"module": in_turn_two(spin), "name": in_turn_two(lambda: os._exit(1))}

    def records():
        return sb.tournament(bots, games=2, rules=SHORT, move_seconds=1).records()

    cluster = LocalCluster(n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None)
    with cluster, Client(cluster), joblib.parallel_config(backend="dask"):
        remote = records()
        assert cluster.scheduler.n_tasks >= 3
    assert remote == records()
    assert {record["forfeit"] for record in remote} == {"module", "name"}


def test_a_script_needs_no_main_guard(tmp_path):
    lines = ["import skipbo_widget as sb", "def mine(view): return view.legal_moves()[0]"]
    (tmp_path / "race.py").write_text("\n".join([*lines, "print(sb.tournament({'a': mine, 'b': mine}, 2))"]))
    assert "win rate" in subprocess.check_output([sys.executable, tmp_path / "race.py"], encoding="utf-8")


@pytest.mark.parametrize(
    ("bots", "options", "words"),
    [
        ([GREEDY, GREEDY], {}, "give each bot a name"),
        ({"a": GREEDY}, {}, "two bots or more"),
        ({"a": GREEDY, "b": "greedy"}, {}, "“b” must be a function"),
        ({"a": GREEDY, "A": GREEDY}, {}, "Two players are called"),
        ({"a": GREEDY, "b": GREEDY}, {"games": 0}, "games must be"),
        ({"a": GREEDY, "b": GREEDY}, {"rules": sb.Rules(teams=True)}, "4 or 6 players"),
        ({"a": GREEDY, "b": threading.Lock().acquire}, {}, "“b” cannot be sent"),
    ],
)
def test_bad_arguments_are_named(bots, options, words):
    with pytest.raises((TypeError, ValueError), match=words):
        sb.tournament(bots, **options)


def test_records_can_be_grouped_by_plain_columns():
    rows = sb.tournament({"a": sb.bots.greedy, "b": sb.bots.greedy}, 2, workers=1, progress=False).records()
    assert {(row["first"], row["second"]) for row in rows} == {("a", "b"), ("b", "a")}
    assert all(row["players"] == [row["first"], row["second"]] for row in rows)


@pytest.mark.parametrize("number", [-1, 2, 0.5])
def test_a_game_that_was_not_played_is_refused(number):
    with pytest.raises(ValueError, match="The games are 0 to 1"):
        run(GREEDY).game(number)
