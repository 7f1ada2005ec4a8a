"""What a year of daily play costs: `python -m benchmarks.years YEAR.json [DAYS]`.

Each day has three full games, each with its review and the tasks in that, a lesson, and ten puzzles that are due. All
is done through the home's own commands, under a clock that is moved on. The file is made only if it is not there.
"""

import random
import shutil
import statistics
import sys
import tempfile
from pathlib import Path
from time import perf_counter
from unittest.mock import patch

import skipbo_widget as sb
from skipbo_widget.work import clock
from skipbo_widget.work.file import WorkFile
from skipbo_widget.work.stored import MAX_BYTES
from tests.helpers import Page

DAY = 24 * 3600 * 1000
GAMES_A_DAY = 3
SHARE_OF_SLIPS = 0.3  # of the tasks, which get a wrong try first
RUNS = 15


def click(page, move):
    if move.source:
        page.play(str(move))
    else:
        page.send("pass")


def do_the_tasks(page, stream):
    for number in range(1, len(page.view["marks"]) + 1):
        page.to_task(number)
        task = page.board.screen.task
        if task.kind == "exercise":
            if stream.random() < SHARE_OF_SLIPS:
                click(page, page.board.state.legal_moves()[-1])
                page.send("retry")
            for move, _ in task.solution(page.board.position):
                click(page, move)
        else:
            for answer in task.answers() or [("1",)]:
                if page.outcome != "solved":
                    page.send("answer", given=list(answer))
    page.send("last")


def play_a_game(page, stream):
    page.send("start", bot="planner", short=False)
    while not (state := page.board.state).result:
        page.activity.play(sb.bots.greedy(state.view()))
    page.rest()
    page.review()
    do_the_tasks(page, stream)
    page.send("map")
    while page.view["isReviewing"]:
        page.send("work-on")


def spend_a_day(page, lesson, stream):
    if not page.send("due")["reply"]["failed"]:
        do_the_tasks(page, stream)
    page.send("open", name=lesson)
    page.send("start-again")
    do_the_tasks(page, stream)
    page.send("map")
    for _ in range(GAMES_A_DAY):
        play_a_game(page, stream)


def make(path, days):
    """To save time, the file is written only at the end."""
    page = Page.of(sb.Course(keep=path))
    stream = random.Random(0)
    lessons = sb.lesson_names()
    real_time = clock.now
    with patch.object(WorkFile, "sync"):
        for day in range(days):
            with patch.object(clock, "now", lambda ago=days - day: real_time() - ago * DAY):
                spend_a_day(page, lessons[day % len(lessons)], stream)
    page.rest()


def timed(act, *arguments, **options):
    start = perf_counter()
    result = act(*arguments, **options)
    return perf_counter() - start, result


def measure(year, folder):
    """Time each thing in turn with no file and with that one, which this process has not read before."""
    times = {}
    for _ in range(RUNS):
        for source in (None, year):
            path = Path(tempfile.mkdtemp(dir=folder), "work.json")
            if source:
                shutil.copy(source, path)
            opening, course = timed(sb.Course, keep=path)
            page = Page.of(course)
            page.send("tab", name="learn")
            found = {"the home opens": opening, "a click on a tab": timed(page.send, "tab", name="rules")[0]}
            page.send("open", name="first-turn")
            page.send("start-again")
            page.rest()
            found["a move in a lesson"] = timed(page.play, "stock to build A")[0]
            found["writing, once the page has changed"] = timed(page.rest)[0]
            page.send("map")
            page.send("start", bot="greedy", short=False)
            page.rest()
            found["a move in a game"] = timed(page.play, str(page.board.state.legal_moves()[-1]))[0]
            for name, seconds in found.items():
                times.setdefault(name, {}).setdefault(source, []).append(seconds)
    for name, both in times.items():
        empty, full = (1000 * statistics.median(seconds) for seconds in both.values())
        print(f"{name}: {empty:.1f} ms with no file, {full:.1f} ms with this one ({full / empty:.2f}x)")


def main(name, days="365"):
    year = Path(name)
    if not year.exists():
        make(year, int(days))
    size = year.stat().st_size
    print(f"{len(sb.history(year).rounds())} rounds: {size / 1e6:.2f} MB, {size / MAX_BYTES:.0%} of the limit")
    with tempfile.TemporaryDirectory() as folder:
        measure(year, folder)


if __name__ == "__main__":
    main(*sys.argv[1:])
