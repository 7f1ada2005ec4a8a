"""All that commit 95d0409 stored opens whole. The samples are frozen, and expected.json is what that commit said."""

import json
import shutil
from pathlib import Path

import pytest

import skipbo_widget as sb
from skipbo_widget.export.in_page import PageTable, packed_course
from skipbo_widget.lessons import limits, reader, writer
from skipbo_widget.lessons.syllabus import syllabus
from skipbo_widget.work import folders, recent

from .helpers import SAMPLES, Page, ladder, position

KEPT = SAMPLES / "kept-1-rounds"
UNREVIEWED = "5bed4436064a"  # the name of the last round
EXPECTED = json.loads((KEPT / "expected.json").read_text())
SHORT = sb.Rules(stock_size=3)
DRAFTS = {
    "A note that was never saved.": lambda: sb.load("week1.md"),
    "From a text.": lambda: sb.loads((SAMPLES / "format-1-lesson.md").read_text("utf-8")),
    "```question": lambda: position("You hand: 1 2 9"),
}
GAMES = {
    "Sunday": lambda: {"name": "Sunday"},
    "seed 3": lambda: {"seed": 3, "rules": SHORT},
    "partners": lambda: {"players": 4, "rules": sb.Rules(teams=True, stock_size=2), "seed": 8},
    "saved game": lambda: {"game": sb.load("saved.md")},
    "game": lambda: {"game": sb.loads(Path("saved.md").read_text())},
}


@pytest.fixture(autouse=True)
def files(in_a_folder):
    shutil.copy(SAMPLES / "ladder.md", "week1.md")
    for name in ("saved.md", "mine.md"):
        shutil.copy(KEPT / name, name)
    shutil.copy(KEPT / "work.json", "skipbo-work.json")


@pytest.fixture(params=["as it was", "written again", "under a later lesson format"])
def work_file(request, monkeypatch):
    if request.param != "as it was":
        sb.Table(keep=True, name="new")
        assert json.loads(Path("skipbo-work.json").read_text())["format"] == 2
        folders._work_file.cache_clear()
    if request.param == "under a later lesson format":
        for module in (reader, writer):
            monkeypatch.setattr(module, "FORMAT_VERSION", limits.FORMAT_VERSION + 1)


def moves_in(page):
    return [str(step["move"]) for step in page.table.game.steps()[1:]]


def solved(page):
    return [mark["solved"] for mark in page.view["marks"]]


@pytest.mark.usefixtures("work_file")
class TestTheWorkFile:
    def test_the_home(self):
        page = Page.of(sb.Course())
        rows = [{key: row[key] for key in EXPECTED["records"][0]} for row in page.table.records() if row["started_at"]]
        stops = {stop["name"]: [stop["state"], stop["progress"]] for stop in page.view["stops"]}
        assert rows == EXPECTED["records"]
        assert {name: stop for name, stop in stops.items() if stop[0] != "new"} == EXPECTED["stops"]
        assert [[row["title"], row["about"]] for row in page.listed()] == EXPECTED["listed"]
        assert page.view["learner"] == "Mia"
        assert page.send("open", name="partners")["view"]["screen"]["index"] == page.view["marks"][1]["screen"]
        assert page.send("open", name="first-game")["view"]["screen"]["index"] > 0
        page.send("map")
        assert page.send("analyse")["view"]["board"]["seats"][0]["discards"][0] == ["7"]
        assert sb.Table(sb.lesson("wilds", language="es"), keep=True).language == "de"

    def test_the_history(self):
        history = sb.history()
        *stored, last = json.loads(json.dumps(history.rounds()))
        assert stored == EXPECTED["rounds"][:-1]
        # The last round was stored without its figures, so today's coach goes through it.
        figures = dict.fromkeys(["loss", "luck"])
        assert last | figures == EXPECTED["rounds"][-1] | figures
        costs = {habit["lesson"]: habit["cost"] for habit in history.habits()}
        assert all(costs[each["lesson"]] == pytest.approx(each["cost"], abs=0.75) for each in EXPECTED["habits"])
        due = [row["id"] for row in sb.Table(history.due("2999-01-01")).records()]
        assert [each for each in due if UNREVIEWED not in each] == [e for e in EXPECTED["due"] if UNREVIEWED not in e]

    def test_games_go_on_by_themselves(self):
        for name, arguments in GAMES.items():
            assert moves_in(Page(**arguments(), keep=True)) == EXPECTED["moves"][name], name

    def test_drafts_reopen_by_themselves(self):
        for note, given in DRAFTS.items():
            assert Page(given(), edit=True, keep=True).note == note
        saved = Page(position("You hand: 3 4"), edit=True, keep=True)
        assert (saved.note, saved.unsaved) == ("Saved once.", None)
        game = Page(**GAMES["game"](), keep=True)
        game.send("edit", on=True, sure=True)
        assert game.note == "A copy of a game."

    def test_the_draft_of_a_lesson_that_has_since_been_corrected_is_offered_and_opens_whole(self):
        page = Page(sb.lesson("discards"), edit=True, keep=True)
        page.send("hello")
        page.send("resume", name=page.offer["key"])
        assert page.note == "My own discards."
        assert Page(sb.lesson("discards"), edit=True, keep=True).note == "My own discards."

    def test_a_draft_is_saved_over_its_own_file_and_can_be_discarded(self):
        page = Page(sb.load("week1.md"), edit=True, keep=True)
        assert page.unsaved == "week1.md · unsaved changes" and not page.save("week1.md")["failed"]
        page = Page(sb.lesson("discards"), edit=True, keep=True)
        page.send("hello")
        page.send("resume", name=page.offer["key"])
        page.send("discard", sure=True)
        assert page.table.game.dumps() == sb.lesson("discards").dumps()

    def test_a_review_and_puzzles_keep_the_work_done_on_them(self):
        page = Page(**GAMES["seed 3"](), keep=True)
        assert (page.view["genre"], solved(page)) == ("puzzles", EXPECTED["puzzles"])
        page.send("leave")
        page.review()
        assert (page.view["genre"], solved(page)) == ("review", EXPECTED["review"])
        assert Page(**GAMES["partners"](), keep=True).view["genre"] == "review"

    def test_all_that_is_listed_opens(self):
        page = Page.of(sb.Course())
        for row in page.listed():
            assert page.send("resume", name=row["key"])["reply"]["notice"] is None
            page.send("map")


def test_reading_changes_nothing_on_disk():
    before = {path: path.read_bytes() for path in Path().iterdir()}
    assert sb.report("skipbo-work.json").grades() and sb.history().rounds()
    assert {path: path.read_bytes() for path in Path().iterdir()} == before


def test_a_copy_from_before_the_upgrade_is_the_same_file():
    sb.Table(ladder(), keep=True, step=7).answer("Yes")
    shutil.copy(KEPT / "work.json", "skipbo-work.json")
    assert sb.Table(ladder(), keep=True).points == 1
    assert len(sb.history().rounds()) == len(EXPECTED["rounds"])


def test_a_hand_in_that_does_not_say_what_it_held_silences_no_warning():
    asked = Page.of(sb.Course()).send("forget")["reply"]["notice"]
    assert "may not have been handed in: “Your first turn”, “Tidy discards”" in asked and "never" not in asked


def test_a_damaged_round_is_named_and_stays_in_the_file():
    content = json.loads((KEPT / "work.json").read_text())
    next(item for item in content["items"].values() if item.get("version") == "round")["given"][-1] = "~~"
    Path("skipbo-work.json").write_text(json.dumps(content))
    with pytest.warns(UserWarning, match="record of a round from .* is damaged"):
        assert len(sb.history().rounds()) == len(EXPECTED["rounds"]) - 1
    sb.Table(keep=True, name="new")
    assert "~~" in Path("skipbo-work.json").read_text()


def test_recent_work(monkeypatch):
    monkeypatch.setattr(recent, "MAX_DAYS", 100_000)
    path = recent.recent_work(Path.cwd().resolve(), 1).path
    path.parent.mkdir(parents=True)
    shutil.copy(KEPT / "recent.json", path)

    def resumed(page):
        page.send("resume", name=page.send("hello")["offer"]["key"])
        return page

    for note, given in DRAFTS.items():
        assert resumed(Page(given(), edit=True)).note == note
    for name in ("saved game", "game"):
        assert moves_in(resumed(Page(**GAMES[name]()))) == EXPECTED["moves"][name]
    assert resumed(Page(sb.lesson("first-turn"))).table.points == 1


def test_hand_ins():
    report = sb.report(KEPT / "hand-in.json", SAMPLES / "format-2-tasks.md")
    assert [(row["learner"], row["points"]) for row in report.records()] == [("Mia", points) for points in (2, 1, 1, 0)]
    rows = sb.report(KEPT / "hand-in-from-a-page.json", ["week1.md", "first-turn"]).records()
    assert [(row["points"], row["rules_broken"]) for row in rows[:2]] == [(1, ["climb-by-one"]), (0, [])]


def test_a_hand_in_of_each_format_holds_the_same_tries_once():
    page = Page(sb.load(SAMPLES / "format-2-tasks.md"), keep=True)
    Path("in").mkdir()
    Path("in/new.json").write_text(page.send("hand-in", name="Mia")["reply"]["file"]["text"])
    shutil.copy(KEPT / "hand-in.json", "in")
    rows = sb.report("in", SAMPLES / "format-2-tasks.md").records()
    assert rows == [{"learner": "Mia", **row} for row in page.table.records()]


def test_a_live_site():
    stored = json.loads((KEPT / "browser.json").read_text())
    earlier = {key.partition(" ")[2]: json.loads(text) for key, text in stored.items() if key.startswith("skipbo-work")}
    course = packed_course(syllabus(None, None, with_game=True))
    hello = json.dumps({"command": {"do": "hello"}, "token": "", "revision": 0, "sure": False})
    first = json.loads(PageTable("", course, json.dumps({"items": {}, "earlier": earlier})).handle(hello))
    assert first["upgraded"] == list(earlier)
    assert "of 1." in first["frame"]["view"]["play"]["rivals"][0]["record"] and len(first["frame"]["kept"]) == 1
    second = json.loads(PageTable("", course, json.dumps({"items": first["changes"], "earlier": {}})).handle(hello))
    assert (second["frame"], second["changes"]) == (first["frame"], {})
