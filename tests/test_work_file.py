"""Faults and bad files lose nothing that was kept, and the table says when it cannot keep."""

import errno
import fcntl
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from filelock import FileLock

import skipbo_widget as sb
from skipbo_widget.work import file, stored

from .helpers import ROOT, SOLUTION, Page, finish_round, ladder

pytestmark = pytest.mark.usefixtures("in_a_folder")
PATH = Path("ana.json")
ENTRY = {"kind": "deed", "order": 1, "at": "2026-01-01T12:00:00+01:00", "task": "a", "version": "b", "did": "try"}


def work_file(items, **others):
    return json.dumps({"kind": "skipbo-work", "format": 2, "id": "x", "items": items} | others).encode()


def solved():
    """As the file has it, whatever this kernel knows."""
    return [row["solved"] for row in sb.report(PATH, ladder(), progress=False).records()]


def half_done():
    page = Page(ladder(), keep=PATH)
    page.play(*SOLUTION)
    page.to_task(2)
    assert page.rest()["trouble"] == ""
    return page


def kernel(code):
    start = "import os, sys, skipbo_widget as sb; from tests.helpers import ladder\n"
    environment = os.environ | {"PYTHONPATH": str(ROOT)}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    return subprocess.Popen([sys.executable, "-c", start + code], env=environment, text=True, **pipes)


def failing(number):
    def fail(*_, **__):
        raise OSError(number, os.strerror(number))

    return fail


def test_a_process_that_dies_in_mid_write_loses_nothing():
    half_done()
    before = PATH.read_bytes()
    code = "table = sb.Table(ladder(), keep='ana.json')\n"
    code += "os.fsync = lambda file: (os.ftruncate(file, 99), os._exit(9))\ntable.answer('No')"
    with kernel(code) as process:
        assert process.wait() == 9
    assert PATH.read_bytes() == before
    assert list(Path().glob(".*.tmp"))
    assert sb.Table(ladder(), keep=PATH).answer("Yes") and solved() == [True, True]
    assert not list(Path().glob(".*.tmp"))


@pytest.mark.slow
def test_two_processes_on_one_file_lose_none_of_each_others_work():
    code = "table = sb.Table(ladder(), keep='ana.json', step=7); print(flush=True); input()\n"
    code += "for _ in range(25): table.answer({!r})"
    with kernel(code.format("Yes")) as first, kernel(code.format("No")) as second:
        for process in (first, second):
            process.stdout.readline()
        for process in (first, second):
            print(file=process.stdin, flush=True)
    assert (first.returncode, second.returncode) == (0, 0)
    assert sorted(sb.Table(ladder(), keep=PATH).records()[1]["tried"]) == ["No"] * 25 + ["Yes"] * 25


@pytest.mark.parametrize(
    ("call", "number", "cause"),
    [
        ("fsync", errno.ENOSPC, "The disk is full."),
        ("fsync", errno.EDQUOT, "Your share of the disk is full."),
        # Permissions do not bind root, so the folder's refusal is played.
        ("fsync", errno.EACCES, "The file or its folder is read-only."),
        ("fsync", errno.EROFS, "The disk is read-only."),
    ],
)
def test_work_that_cannot_be_written_waits_and_the_table_says_so(call, number, cause, monkeypatch):
    page = half_done()
    before, files = PATH.read_bytes(), set(Path().iterdir())
    with monkeypatch.context() as fault:
        fault.setattr(os, call, failing(number))
        page.send("answer", given=["1"])
        trouble = page.rest()["trouble"]
    assert cause in trouble and "ana.json" in trouble and page.outcome == "solved"
    assert (PATH.read_bytes(), set(Path().iterdir())) == (before, files)
    assert page.rest()["trouble"] == "" and solved() == [True, True]


def test_a_read_only_file_is_read_and_not_replaced():
    half_done()
    before = PATH.read_bytes()
    PATH.chmod(0o444)
    page = Page(ladder(), keep=PATH)
    page.send("answer", given=["1"])
    assert "read-only" in page.rest()["trouble"]
    assert [mark["solved"] for mark in page.view["marks"]] == [True, True] and PATH.read_bytes() == before


def test_a_lock_that_is_held_only_delays_the_work(monkeypatch):
    monkeypatch.setattr(file, "LOCK_SECONDS", 0)
    page = half_done()
    page.send("answer", given=["1"])
    with FileLock(".ana.json.lock"):
        assert "Another program" in page.rest()["trouble"]
    assert page.rest()["trouble"] == "" and solved() == [True, True]


def test_a_script_is_warned_once_and_no_folder_is_made():
    with pytest.warns(UserWarning, match="ana.json.*folder does not exist") as caught:
        table = sb.Table(ladder(), keep="nofolder/ana.json")
        for move in SOLUTION:
            table.play(move)
    assert [each.category for each in caught].count(UserWarning) == 1
    assert table.records()[0]["solved"] and not list(Path().iterdir())


BAD_FILES = {
    "cut short": (work_file({"a": ENTRY})[:-9], "is damaged"),
    "binary": (bytes(range(256)), "is damaged"),
    "deep": (b"[" * 200_000, "is damaged"),
    "a notebook": (b'{"cells": [], "nbformat": 4}', "is not a Skip-Bo work file"),
    "a list": (b"[]", "is not a Skip-Bo work file"),
    "a lesson": (b"# My lesson\n", "is not a Skip-Bo work file"),
    "newer": (work_file({}, format=3), "needs a newer skipbo-widget"),
    "no items": (work_file([]), "is damaged"),
    "more in it": (work_file({}, notes="mine"), "is damaged"),
    "a bad item": (work_file({"a": ENTRY | {"given": [1]}}), "is damaged at “a”"),
    "a bad time": (work_file({"a": ENTRY | {"at": 10**30}}), "is damaged at “a”"),
    "a time with no zone": (work_file({"a": ENTRY | {"at": "2026-01-01T12:00"}}), "is damaged at “a”"),
    "a bad order": (work_file({"a": ENTRY | {"order": 10**30}}), "is damaged at “a”"),
    "an unknown kind": (work_file({"a": ENTRY | {"kind": "medal"}}), "is damaged at “a”"),
    "no id": (work_file({}, id=7), "is damaged"),
    "an empty id": (work_file({"a": ENTRY}, id=""), "is damaged"),
    "a bad item of format 1": (b'{"kind": "skipbo-work", "format": 1, "items": {"a": {}}}', "is damaged at “a”"),
    "oversized": (work_file({}).ljust(stored.MAX_BYTES + 1), "is too large"),
}


@pytest.mark.parametrize("kind", BAD_FILES)
def test_a_bad_file_is_named_and_never_overwritten(kind):
    data, words = BAD_FILES[kind]
    PATH.write_bytes(data)
    with pytest.warns(UserWarning, match="ana.json"):
        page = Page(ladder(), keep=PATH)
    page.play(*SOLUTION)
    trouble = page.rest()["trouble"]
    assert "ana.json" in trouble and words in trouble and page.outcome == "solved"
    assert page.send("forget", sure=True)["reply"]["failed"]
    assert PATH.read_bytes() == data
    PATH.rename("aside.json")
    assert page.rest()["trouble"] == "" and solved() == [True, False]


def test_a_file_that_is_damaged_while_the_table_is_open_is_not_overwritten():
    page = half_done()
    PATH.write_text("{oops")
    page.send("answer", given=["1"])
    assert "is damaged" in page.rest()["trouble"] and PATH.read_text() == "{oops"


def test_a_folder_is_no_work_file():
    PATH.mkdir()
    with pytest.warns(UserWarning, match="is not a file"):
        sb.Table(keep=PATH)


def test_a_full_file_keeps_what_it_has(monkeypatch):
    page = half_done()
    before = PATH.read_bytes()
    monkeypatch.setattr(stored, "MAX_BYTES", len(before) + 10)
    page.send("answer", given=["1"])
    assert "is full" in page.rest()["trouble"] and PATH.read_bytes() == before


@pytest.mark.parametrize("given", [[], ["99"], ["-1"], ["pass", "pass"], ["seat 9's stock to build A"], ["1", "2"]])
def test_tries_that_nobody_could_have_made_count_for_nothing(given):
    half_done().table.answer("Yes")
    items = json.loads(PATH.read_text())["items"]
    changed = {"lesson": {}, "deed": {"given": given}, "place": {"tries": given}}
    PATH.write_bytes(work_file({key: item | changed[item["kind"]] for key, item in items.items()}))
    assert [row["solved"] for row in sb.Table(ladder(), keep=PATH).records()] == [False, False]


@pytest.mark.filterwarnings("ignore:Your work")
def test_work_done_while_the_file_was_read_only_is_written_after_a_rerun():
    page = half_done()
    PATH.chmod(0o444)
    page.send("answer", given=["1"])
    page.rest()
    page.table.close()
    Page(ladder(), keep=PATH).table.close()
    PATH.chmod(0o644)
    sb.Table(ladder(), keep=PATH)
    assert solved() == [True, True]


def test_what_an_older_copy_lacks_is_written_again():
    page = half_done()
    older = PATH.read_bytes()
    page.table.answer("Yes")
    PATH.write_bytes(older)
    sb.Table(seed=1, keep=PATH)
    assert solved() == [True, True]


def test_only_new_work_goes_into_the_file_that_follows_one_that_was_moved_away():
    page = half_done()
    PATH.rename("old.json")
    before = Path("old.json").read_bytes()
    page.table.answer("Yes")
    assert solved() == [False, True] and Path("old.json").read_bytes() == before


def test_a_game_goes_on_whole_in_the_new_file_though_its_first_round_was_in_the_old():
    table = sb.Table(rules=sb.Rules(stock_size=2), seed=3, keep=PATH)
    finish_round(table)
    PATH.unlink()
    table.next_round()
    shutil.copy(PATH, "copy.json")
    assert sb.Table(rules=sb.Rules(stock_size=2), seed=3, keep="copy.json").game.dumps() == table.game.dumps()


def bens_file():
    sb.Table(ladder(), keep="ben.json", step=7).answer("Yes")
    return Path("ben.json").read_bytes()


def test_another_persons_file_opens_whole_after_forget():
    bens = bens_file()
    half_done().send("forget", sure=True)
    PATH.write_bytes(bens)
    assert [row["solved"] for row in sb.Table(ladder(), keep=PATH).records()] == [False, True]
    assert PATH.read_bytes() == bens


def test_a_click_that_was_meant_for_the_file_before_does_not_reach_the_one_in_its_place():
    bens, page = bens_file(), half_done()
    PATH.write_bytes(bens)
    assert "moved or replaced" in page.send("answer", given=["2"])["reply"]["notice"]
    page.rest()
    assert PATH.read_bytes() == bens and [mark["solved"] for mark in page.view["marks"]] == [False, True]


def test_unwritten_work_waits_for_its_own_file_to_come_back():
    bens, page = bens_file(), half_done()
    anas = PATH.read_bytes()
    page.send("answer", given=["1"])
    PATH.write_bytes(bens)
    page.rest()
    assert PATH.read_bytes() == bens
    PATH.write_bytes(anas)
    page.rest()
    assert solved() == [True, True]


def test_a_full_file_that_is_moved_away_is_followed_by_a_new_one(monkeypatch):
    page = half_done()
    monkeypatch.setattr(stored, "MAX_BYTES", PATH.stat().st_size + 10)
    page.send("answer", given=["1"])
    assert "move the file away" in page.rest()["trouble"]
    PATH.rename("full.json")
    again = Page(ladder(), keep=PATH)
    assert "not being kept" not in again.rest()["trouble"] and solved() == [False, True]


@pytest.mark.parametrize("room", [1.05, 1.0001])
def test_near_the_limit_and_past_it_the_table_makes_room_and_loses_nothing(room, monkeypatch):
    page = half_done()
    for seed in range(8):
        finish_round(sb.Table(rules=sb.Rules(stock_size=2), seed=seed, keep=PATH))
    assert not page.rest()["isCrowded"]
    monkeypatch.setattr(stored, "MAX_BYTES", int(room * PATH.stat().st_size))
    page.send("answer", given=["1"])
    assert "Make room" in page.rest()["trouble"] and page.frame["isCrowded"]
    assert page.send("make-room")["reply"]["confirm"] == "Make room"
    notice = page.send("make-room", sure=True)["reply"]["notice"]
    (copy,) = Path().glob("ana until *.json")
    assert copy.name in notice and page.rest()["trouble"] == "" and solved() == [True, True]
    assert [len(sb.history(path).rounds()) for path in (PATH, copy)] == [4, 8]
    for row in page.listed():
        assert not page.send("resume", name=row["key"])["reply"]["failed"]


def test_a_failure_is_said_once(monkeypatch):
    page = half_done()
    for number in (errno.EFBIG, errno.EIO):
        monkeypatch.setattr(os, "fsync", failing(number))
        page.send("answer", given=["1"])
        for said in (page.rest()["trouble"], page.save("mine.md")["notice"]):
            assert said.count("cannot be written") == 1 and ".." not in said


@pytest.mark.slow
def test_two_processes_that_save_one_lesson_both_succeed():
    code = "game = ladder(); print(flush=True); input()\nfor _ in range(200): game.save('week1.md')"
    with kernel(code) as first, kernel(code) as second:
        for process in (first, second):
            process.stdout.readline()
        for process in (first, second):
            print(file=process.stdin, flush=True)
    assert (first.returncode, second.returncode) == (0, 0)
    assert [path.name for path in Path().iterdir()] == ["week1.md"]


def test_a_grader_who_copies_each_learners_file_to_one_name_mixes_nobody_up():
    half_done()
    sb.Table(ladder(), keep="ben.json", step=7).answer("Yes")
    for name, results in (("ana.json", [True, False]), ("ben.json", [False, True])):
        shutil.copy(name, "skipbo-work.json")
        assert [row["solved"] for row in sb.Table(ladder(), keep=True).records()] == results


@pytest.mark.parametrize(
    ("module", "call", "number"),
    [(os, "chmod", errno.EPERM), (fcntl, "flock", errno.ENOLCK), (fcntl, "flock", errno.EOPNOTSUPP)],
)
def test_a_network_drive_that_refuses_modes_or_locks(module, call, number, monkeypatch):
    monkeypatch.setattr(module, call, failing(number))
    half_done().table.answer("Yes")
    assert solved() == [True, True]


def test_a_file_that_is_held_for_a_moment_is_still_replaced(monkeypatch):
    table, calls = half_done().table, [Path.replace, failing(errno.EACCES), failing(errno.EACCES)]
    monkeypatch.setattr(Path, "replace", lambda *paths: (calls.pop() if calls[1:] else calls[0])(*paths))
    table.answer("Yes")
    assert len(calls) == 1 and solved() == [True, True]


@pytest.mark.slow
def test_a_second_kernel_does_not_bring_forgotten_work_back_and_keeps_its_later_work():
    page = half_done()
    code = "table = sb.Table(ladder(), keep='ana.json', step=7); print(flush=True); input(); table.answer('Yes')\n"
    with kernel(code + "print([row['solved'] for row in table.records()])") as other:
        other.stdout.readline()
        page.send("forget", sure=True)
        assert other.communicate("\n")[0] == "[False, True]\n"
    assert solved() == [False, True]
