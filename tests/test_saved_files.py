"""Files saved by a release keep opening. The samples are frozen: never edit them, or these values."""

import json
import re
import shutil
from pathlib import Path

import pytest

import skipbo_widget as sb
from skipbo_widget.engine.game import tree_of
from skipbo_widget.export.in_page import PageTable
from skipbo_widget.lessons.limits import FORMAT_VERSION
from skipbo_widget.work import recent

from .helpers import SAMPLES, Page, position


def in_todays_format(text):
    return re.sub(r"(?m)^format: \d+$", f"format: {FORMAT_VERSION}", text)


def as_saved_today(sample):
    return in_todays_format((SAMPLES / sample).read_text("utf-8"))


def test_a_match_in_format_1():
    game = sb.load(SAMPLES / "format-1-match.md")
    view = game.states()[-1].view()
    assert (game.kind, game.scores, len(game.states())) == ("match", (40, 0, 40, 0), 82)
    assert (view.hand, view.builds) == ((1, 3, 3, 9, 10), (6, 2, 0, 0))
    assert tree_of(game).bots == {1: ("greedy", True), 2: ("greedy", True), 3: ("bot", False)}


def test_a_lesson_in_format_1():
    game = sb.load(SAMPLES / "format-1-lesson.md")
    assert [row["kind"] for row in sb.Table(game).records()] == ["exercise", "question", "exercise"]
    assert game.dumps() == as_saved_today("format-1-lesson.md")


def test_a_review_in_format_1():
    game, text = sb.load(SAMPLES / "format-1-review.md"), as_saved_today("format-1-review.md")
    assert (tree_of(game).seat, len(tree_of(game).chances), game.dumps()) == (1, 2, text)


def test_a_file_that_was_handed_in_in_format_1():
    report = sb.report(SAMPLES / "format-1-hand-in.json", SAMPLES / "format-1-lesson.md")
    assert report.grades() == [{"learner": "Zoë", "solved": 1, "tasks": 2, "points": 0, "out_of": 2}]
    assert [row["tried"] for row in report.records()[:2]] == [["stock to discard A"], ["No", "Yes"]]


def test_the_tasks_of_format_2():
    game = sb.load(SAMPLES / "format-2-tasks.md")
    table = sb.Table(game)
    assert [table.answer(answer) for answer in (5, 4, "21%", ["A 4", "A 10"])] == [False, True, True, True]
    table.play("hand 7 to discard A")
    assert [row["points"] for row in table.records()] == [2, 1, 1, 0.5]
    assert game.dumps() == as_saved_today("format-2-tasks.md")


def test_a_lesson_in_format_2():
    game = sb.load(SAMPLES / "format-2-lesson.md")
    assert [row["id"] for row in sb.Table(game).records()] == ["partners.reach", "1b641827061d", "da182fedc652"]
    assert game.dumps() == as_saved_today("format-2-lesson.md")


def test_a_match_in_format_2():
    text = as_saved_today("format-2-match.md")
    table = sb.Table(sb.load(SAMPLES / "format-2-match.md"))
    assert (table.step, table.last_step, table.game.dumps()) == (0, 8, text)


class TestAWorkFileInFormat1:
    @pytest.fixture(autouse=True)
    def a_copy(self, in_a_folder):
        shutil.copy(SAMPLES / "format-1-work.json", "skipbo-work.json")

    def test_its_lesson(self):
        table = sb.Table(sb.load(SAMPLES / "format-2-lesson.md"), keep=True)
        rows = table.records()
        assert [(row["solved"], row["attempts"], row["hints"]) for row in rows] == [
            (True, 1, 1), (True, 2, 0), (True, 1, 0),
        ]  # fmt: skip
        assert (rows[0]["rules_broken"], rows[0]["tried"][2]) == (["climb-by-one"], "Cara's discard A to build A")
        assert rows[0]["solved_at"] == "2026-12-25T16:24:31+00:00"
        assert (table.step, table.state.view(0).seats[0].discards[1]) == (2, (9,))

    def test_its_game(self):
        page = Page(players=["Ana", sb.bots.greedy], seed=7, rules=sb.Rules(stock_size=5), keep=True)
        assert (page.table.step, page.table.state.view().hand) == (6, (1, 5, 9, 10, 12))
        assert page.view["coach"]["tutor"]

    def test_its_draft(self):
        page = Page(sb.load(SAMPLES / "format-1-lesson.md"), edit=True, keep=True)
        assert page.table.game.title == "My draft" and page.note.endswith("```moves")


class TestAllThatWasKeptInFormat1:
    """Each sample in kept-1/ was made by using that release: see also browser/test_keeping.py."""

    SHORT = sb.Rules(stock_size=3)

    @pytest.fixture(autouse=True)
    def copies(self, in_a_folder):
        shutil.copy(SAMPLES / "kept-1/work.json", "skipbo-work.json")
        shutil.copy(SAMPLES / "ladder.md", "week1.md")

    def test_a_game_and_the_one_before_it(self):
        page = Page(players=["Ana", sb.bots.greedy], seed=7, rules=self.SHORT, keep=True)
        assert (page.table.state.players, page.table.step, page.table.tutor) == (("Cara", "Dev"), 1, True)
        page.send("resume", name=next(row["key"] for row in page.listed() if row["title"] == "Ana and Greedy"))
        assert page.table.step == 4
        assert sb.Table(players=["Ana", sb.bots.greedy], seed=7, rules=self.SHORT, keep=True).step == 4

    def test_puzzles_and_a_review_with_its_note(self):
        page = Page(seed=3, rules=self.SHORT, keep=True)
        assert (page.view["genre"], page.outcome, page.table.game.scores) == ("puzzles", "solved", (30, 0))
        page.send("leave")
        page.review()
        assert "My own note on the review." in page.view["screen"]["html"]

    def test_drafts(self):
        page = Page(sb.load("week1.md"), edit=True, keep=True)
        assert (page.note, page.unsaved) == (
            "A note that was never saved.",
            "week1.md · unsaved changes",
        )
        page = Page(position("hand: 1 2 3 9 9"), edit=True, keep=True)
        assert (page.table.game.title, page.note) == ("From a position", "```question")

    def test_every_game_and_draft_opens_from_the_list(self):
        items = json.loads((SAMPLES / "kept-1/work.json").read_text())["items"]
        texts = {key: item["main"]["text"] for key, item in items.items() if item.get("blank") is False}
        page = Page.of(sb.Course())
        assert {row["key"] for row in page.listed()} == texts.keys() and len(texts) == 8
        for key, text in texts.items():
            page.send("resume", name=key)
            assert re.sub(
                "\n<!-- unfinished notation .*\n", "", page.session.stack.document.game.dumps()
            ) == in_todays_format(text)
            page.send("map")

    def test_the_map_its_places_and_the_language(self):
        page = Page.of(sb.Course())
        begun = {
            stop["name"]: (stop["state"], stop["progress"]) for stop in page.view["stops"] if stop["state"] != "new"
        }
        assert begun == {
            "first-turn": ("ended", "1 of 6 tasks"),
            "discards": ("begun", "0 of 5 tasks"),
            "first-game": ("begun", "Begun"),
        }
        assert page.send("open", name="discards")["view"]["screen"]["index"] == 2
        assert page.send("open", name="first-game")["view"]["screen"]["index"] == 5
        assert sb.Table(sb.lesson("wilds", language="es"), keep=True).language == "de"

    @pytest.mark.parametrize("name", ["work.json", "hand-in.json"])
    def test_questions_with_no_id_count_as_they_did(self, name):
        report = sb.report(SAMPLES / "kept-1" / name, SAMPLES / "format-2-tasks.md")
        assert [row["points"] for row in report.records()] == [2, 1, 1, 0]

    def test_the_state_folder(self, monkeypatch):
        monkeypatch.setattr(recent, "MAX_DAYS", 100_000)
        (path := recent.recent_work(Path.cwd().resolve(), 1).path).parent.mkdir(parents=True)
        shutil.copy(SAMPLES / "kept-1/recent.json", path)
        game = Page(players=["Ana", sb.bots.greedy], seed=7, rules=self.SHORT)
        draft, lesson = Page(sb.load("week1.md"), edit=True), Page(sb.lesson("discards"))
        for page in (game, draft, lesson):
            page.send("resume", name=page.send("hello")["offer"]["key"])
        assert (game.table.state.players, lesson.view["screen"]["index"]) == (("Cara", "Dev"), 2)
        assert draft.note == "A note that was never saved."

    def test_a_live_pages_game(self):
        stored = json.loads((SAMPLES / "kept-1/browser.json").read_text())
        items = {key.removeprefix("skipbo-work-1 "): json.loads(text) for key, text in stored.items()}
        assert (
            PageTable("", stored=json.dumps({"items": {}, "earlier": items})).controller.frame()["view"]["screen"][
                "index"
            ]
            == 3
        )
