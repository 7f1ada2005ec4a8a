"""Files saved by a release keep opening. The samples are frozen: never edit them, or these values."""

import shutil

import pytest

import skipbo_widget as sb
from skipbo_widget.engine.game import tree_of

from .helpers import SAMPLES, Page


def test_a_match_in_format_1():
    game = sb.load(SAMPLES / "format-1-match.md")
    view = game.states()[-1].view()
    assert (game.kind, game.scores, len(game.states())) == ("match", (40, 0, 40, 0), 82)
    assert (view.hand, view.builds) == ((1, 3, 3, 9, 10), (6, 2, 0, 0))
    assert tree_of(game).bots == {1: ("greedy", True), 2: ("greedy", True), 3: ("bot", False)}


def test_a_lesson_in_format_1():
    text = (SAMPLES / "format-1-lesson.md").read_text("utf-8")
    game = sb.loads(text)
    assert [row["kind"] for row in sb.Table(game).records()] == ["exercise", "question", "exercise"]
    assert game.dumps() == text


def test_a_review_in_format_1():
    text = (SAMPLES / "format-1-review.md").read_text("utf-8")
    game = sb.loads(text)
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
    assert game.dumps() == (SAMPLES / "format-2-tasks.md").read_text("utf-8")


def test_a_lesson_in_format_2():
    text = (SAMPLES / "format-2-lesson.md").read_text("utf-8")
    game = sb.loads(text)
    assert [row["id"] for row in sb.Table(game).records()] == ["partners.reach", "1b641827061d", "da182fedc652"]
    assert game.dumps() == text


def test_a_match_in_format_2():
    text = (SAMPLES / "format-2-match.md").read_text("utf-8")
    table = sb.Table(sb.loads(text))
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
        editor = Page(sb.load(SAMPLES / "format-1-lesson.md"), edit=True, keep=True).view["editor"]
        assert (editor["fields"][0]["value"], editor["text"]) == ("My draft", "```moves")
