"""Saving replaces nothing unasked and leaves nothing out, and no table changes a game behind its owner's back."""

import copy
from pathlib import Path

import pytest

import skipbo_widget as sb

from .helpers import SOLUTION, Page, block, finish_round, ladder, position

pytestmark = pytest.mark.usefixtures("in_a_folder")


def after_a_round():
    page = Page(seed=3, rules=sb.Rules(stock_size=2))
    finish_round(page.table)
    return page


class TestSave:
    def test_it_asks_before_it_replaces_another_file(self):
        Path("mine.md").write_text("precious")
        page = Page(seed=1)
        assert page.save("mine")["confirm"] and Path("mine.md").read_text() == "precious"
        assert not page.save("mine", sure=True)["failed"]
        assert sb.load("mine.md").states() == [page.table.state]

    def test_saving_again_offers_the_same_name_and_does_not_ask(self):
        page = Page(ladder(), edit=True)
        page.save("week1.md")
        page.write_note("Mine.")
        assert page.rest()["details"]["saveAs"] == "week1.md"
        assert not page.save("week1.md")["failed"] and "Mine." in Path("week1.md").read_text("utf-8")

    def test_it_asks_before_a_lesson_replaces_the_match(self):
        page = Page(seed=1)
        page.save("mine")
        page.send("edit", on=True, sure=True)
        assert page.save("mine", other=True)["confirm"] and sb.load("mine.md").kind == "match"

    def test_it_asks_before_a_new_game_replaces_the_old_one(self):
        page = Page(seed=1)
        page.save("mine")
        page.new_game("Ana", "Ben")
        assert page.save("mine")["confirm"]

    def test_it_asks_if_the_file_has_changed(self):
        page, path = Page(ladder()), Path("mine.md")
        page.save("mine")
        path.write_bytes(path.read_bytes() + b"\nMore prose.\n")
        reply = page.save("mine")
        assert reply["confirm"] and "has been changed" in reply["notice"] and b"More prose." in path.read_bytes()

    @pytest.mark.parametrize("name", ["~/notes", "../notes", "link/notes", "", ".md", "a\0b"])
    def test_it_stays_inside_the_folder(self, name, tmp_path, monkeypatch):
        Path("notes.md").write_text("precious")
        Path("inner").mkdir()
        monkeypatch.setenv("HOME", str(tmp_path))
        monkeypatch.chdir("inner")
        Path("link").symlink_to(tmp_path)
        assert "outside the notebook's folder" in Page(seed=1).save(name, sure=True)["notice"]
        assert (tmp_path / "notes.md").read_text() == "precious"

    def test_a_read_only_file_and_a_missing_folder_are_refused_in_plain_words(self):
        page, path = Page(seed=1), Path("mine.md")
        path.write_text("precious")
        path.chmod(0o444)
        for name, cause in (("mine.md", "is read-only"), ("nofolder/x.md", "folder does not exist")):
            with pytest.raises(OSError, match=cause) as error:
                page.table.game.save(name)
            assert "Errno" not in str(error.value)
            assert page.save(name, sure=True)["notice"] == f"Not saved. {error.value}"
        assert path.read_text() == "precious"

    @pytest.mark.parametrize("visit", [Page.review, lambda page: page.practise("easy")])
    def test_during_a_review_or_puzzles_the_match_is_saved(self, visit):
        page = after_a_round()
        game = page.table.game
        visit(page)
        page.save("mine")
        page.save("other", other=True)
        assert page.view["away"] and page.table.game is game
        assert sb.load("mine.md").dumps() == game.dumps() and sb.load("other.md").kind == "lesson"

    def test_a_note_with_a_mistake_is_saved_for_its_author_alone(self):
        page, note = Page(ladder(), edit=True, step=2), block("question", "Why?", "correct: So", "wrong: No")
        page.write_note(note)
        page.save("mine")
        page = Page(sb.load("mine.md"), edit=True, step=2)
        assert page.note == note and "“right:”" in page.problem and "Why?" not in sb.to_handout(page.table.game)
        page.write_note(note.replace("correct", "right"))
        assert not page.save("mine")["failed"] and "right: So" in Path("mine.md").read_text("utf-8")

    def test_after_an_undo_the_file_opens_on_the_cards_that_were_showing(self):
        table = sb.Table(seed=7)
        for _ in range(3):
            table.play(table.state.legal_moves()[-1])
        table.step = 0
        table.play(table.state.legal_moves()[-2])
        table.undo()
        again = sb.Table(sb.loads(table.game.dumps()))
        assert again.state == table.state == sb.State.deal(seed=7)


class TestWhateverIsAcceptedLoadsAgain:
    @pytest.mark.parametrize(("name", "kind"), [("wilds", "game"), ("winning", "match")])
    def test_a_kind_that_would_not_is_refused(self, name, kind):
        game = sb.lesson(name)
        with pytest.raises(ValueError, match=r"kind of game|same players"):
            game.kind = kind
        assert sb.loads(game.dumps()).kind == "lesson"

    @pytest.mark.parametrize("address", ["0.0", "0.2", "0.3.3:1"])
    @pytest.mark.parametrize(
        "note",
        ["x" * 49_990, "x" * 50_001, "    ```\n    code\n    ```", "  ```\n  code\n  ```", "# Title", "## Two", "> a"],
        ids=lambda note: f"{note[:8]} {len(note)}",
    )
    def test_a_note(self, note, address):
        page = Page(ladder(), edit=True)
        page.send("goto", address=address)
        is_refused = page.write_note(note)["reply"]["failed"]
        text = page.table.game.dumps()
        assert sb.loads(text).dumps() == text and is_refused == (text == ladder().dumps())

    @pytest.mark.parametrize("title", ["a\nb", "C #", "x" * 60_000, "\0\ud800", "```moves"], ids=len)
    def test_a_title(self, title):
        page = Page(ladder(), edit=True)
        page.send("fill", item="0.0", name="title", text=title)
        assert sb.loads(page.table.game.dumps()).title == page.table.game.title


class TestLessonsStayAsTheyAre:
    def test_a_move_tried_at_the_end_joins_nothing(self):
        game = ladder()
        page, other = Page(game, step=7), sb.Table(game)
        page.table.play("hand 7 to build A")
        page.save("mine")
        page.table.step = other.step = 0
        assert game.dumps() == sb.load("mine.md").dumps() == ladder().dumps()
        assert page.table.last_step == other.last_step == 7

    def test_annotate_adopts_the_moves_that_lead_to_it(self):
        table = sb.Table(ladder(), step=7)
        table.play("hand 7 to build A")
        table.annotate("Her turn.")
        assert table.game.dumps().endswith("hand 7 to build A: Her turn.\n```\n")

    def test_an_unchanged_note_leaves_its_task_solved(self):
        page = Page(ladder())
        page.play(*SOLUTION)
        page.send("edit", on=True)
        text = page.note
        for note in (text, text.replace("rung by rung", "step by step")):
            page.write_note(note)
            assert page.table.records()[0]["solved"]

    def test_a_note_in_a_review_is_listed_after_going_back_to_the_game(self):
        page = after_a_round()
        page.review()
        page.send("edit", on=True)
        page.write_note("Mine.")
        assert "Games and drafts" in page.send("edit", on=False)["reply"]["notice"]
        page.send("leave")
        page.send("resume", name=page.listed()[0]["key"])
        assert page.note == "Mine."

    def test_deleting_moves_says_how_to_get_them_back(self):
        page = Page(ladder(), edit=True, step=2)
        assert "along with 9 moves and one task. Undo brings it all back." in page.send("remove")["reply"]["notice"]
        page.send("undo")
        assert page.table.game.dumps() == ladder().dumps()

    def test_a_table_steps_back_from_a_move_that_another_has_deleted(self):
        game = ladder()
        reader, author = Page(game, step=7), Page(game, edit=True, step=3)
        author.send("remove", sure=True)
        reader.rest()
        assert reader.table.step == 2


class TestMatchesStayAsTheyAre:
    def test_another_table_with_other_players_leaves_the_bot_playing(self):
        table = sb.Table(seed=1)
        other = sb.Table(table.game, players=["You", "Ben"])
        for each in (other, table):
            each.play(each.state.legal_moves()[-1])
        assert (table.state.turn, other.state.turn) == (0, 1) and "Ben bot: greedy" in table.game.dumps()

    def test_another_card_in_a_finished_round_is_a_variation(self):
        table = after_a_round().table
        scores = table.game.scores
        table.step = 0
        table.play(move := table.state.legal_moves()[-1])
        assert table.game.scores == scores != (0, 0) and f"or {move}" in table.game.dumps()

    def test_an_earlier_round_keeps_its_result_whatever_is_done_in_edit(self):
        table = after_a_round().table
        scores, last = table.game.scores, table.step
        table.next_round()
        page = Page(table.game, edit=True)
        table = page.table
        table.step = last
        assert page.send("remove", sure=True)["reply"]["failed"]
        page.send("undo")
        table.step = 0
        table.play(table.state.legal_moves()[-1])
        assert (
            "Make main line" not in str(page.view["editor"]["form"]["actions"])
            and page.send("promote")["reply"]["failed"]
        )
        assert table.game.scores == scores

    def test_edit_asks_before_it_turns_the_hands_up(self):
        page = Page(seed=1)
        frame = page.send("edit", on=True)
        assert frame["reply"]["confirm"] and frame["view"]["board"]["seats"][1]["hand"] is None
        assert page.send("edit", on=True, sure=True)["view"]["board"]["seats"][1]["hand"] is not None

    def test_the_second_person_starts_behind_the_curtain(self):
        people = {"players": ["Ana", "Ben"], "seed": 1, "rules": sb.Rules(stock_size=1)}
        dealt, next_round, panel = Page(first=1, **people), Page(**people), Page()
        finish_round(next_round.table)
        next_round.send("next-round")
        panel.new_game("Ana", "Ben", first=1)
        loaded = Page(sb.loads(dealt.table.game.dumps()))
        for page in (dealt, next_round, panel, loaded):
            board = page.view["board"]
            assert (board["turn"], board["curtain"], [seat["hand"] for seat in board["seats"]]) == (1, True, [None] * 2)

    def test_a_copy_of_a_game_is_its_own(self):
        game = sb.Table(position("You hand: 1 9")).game
        sb.Table(copy.copy(game)).play("hand 1 to build A")
        assert len(game.states()) == 1


def test_save_offers_the_file_that_was_opened_and_writes_it_unasked():
    ladder().save("week1.md")
    page = Page(sb.load(Path("week1.md").resolve()), edit=True)
    assert page.rest()["details"]["saveAs"] == "week1.md"
    page.write_note("Mine.")
    assert not page.save("week1.md")["failed"] and "Mine." in Path("week1.md").read_text("utf-8")


def test_leaving_edit_says_that_a_note_with_a_mistake_is_not_shown():
    page = Page(ladder(), edit=True)
    page.write_note(block("exercise", "goal: play stok"))
    assert "Learners do not see what is unfinished" in page.send("edit", on=False)["reply"]["notice"]


def test_a_title_set_from_python_is_kept_with_the_draft():
    sb.Table(ladder(), edit=True, keep=True).game.title = "Up we go"
    assert sb.Table(ladder(), edit=True, keep=True).game.title == "Up we go"
