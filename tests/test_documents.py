"""Games and drafts go by name, the file is the truth, and nothing is dropped unseen."""

import shutil
from pathlib import Path

import pytest

import skipbo_widget as sb

from .helpers import SOLUTION, Page, block, finish_round, ladder, position

pytestmark = pytest.mark.usefixtures("in_a_folder")
CARDS = block("position", "You hand: 1 2 9")


def kept(*game, **options):
    page = Page(*game, keep=True, **options)
    page.send("hello")
    return page


def text_of(page):
    return page.table.game.dumps()


def week1(**options):
    if not Path("week1.md").exists():
        ladder().save("week1.md")
    return kept(sb.load("week1.md"), **options)


def change_outside(name):
    Path(name).write_bytes(Path(name).read_bytes() + b"\nFrom the text editor.\n")


class TestFiles:
    @pytest.fixture
    def page(self):
        sb.Table(seed=1).game.save("g.md")
        page = kept(sb.load("g.md"))
        page.end_turn()
        return page

    @pytest.mark.parametrize("save", [lambda page: page.save("g.md"), lambda page: page.table.game.save("g.md")])
    def test_a_game_goes_on_after_save_and_more_moves(self, page, save):
        assert page.unsaved == "g.md · unsaved changes"
        save(page)
        assert page.rest()["unsaved"] is None and kept(sb.load("g.md")).listed() == []
        page.end_turn()
        again = kept(sb.load("g.md"))
        assert (text_of(again), again.unsaved, again.offer) == (text_of(page), "g.md · unsaved changes", None)

    def test_a_dealt_game_that_was_saved_is_marked_once_it_goes_on(self):
        page = kept(seed=2)
        page.save("p.md")
        assert page.unsaved is None
        page.end_turn()
        assert kept(seed=2).unsaved == "p.md · unsaved changes"

    def test_a_copy_from_python_moves_nothing(self, page):
        page.table.game.save("backup.md")
        assert text_of(kept(sb.load("g.md"))) == text_of(page) and page.rest()["unsaved"]["file"] == "g.md"

    def test_saving_under_another_name_takes_the_changes_along(self, page):
        page.save("h.md")
        page.end_turn()
        old, new = kept(sb.load("g.md")), kept(sb.load("h.md"))
        assert (old.table.step, old.offer, text_of(new)) == (0, None, text_of(page))

    def test_a_new_game_is_only_offered_beside_the_file(self, page):
        played = text_of(page)
        page.new_game("Ana", "Ben")
        page.send("unveil")
        page.end_turn()
        again = kept(sb.load("g.md"))
        assert text_of(again) == played
        again.send("resume", name=again.offer["key"])
        assert text_of(again) == text_of(page) and text_of(kept(sb.load("g.md"))) == played

    def test_a_renamed_files_changes_are_in_the_list(self, page):
        page.rest()
        Path("g.md").rename("h.md")
        again = kept(sb.load("h.md"))
        (row,) = again.listed()
        assert again.table.step == 0 and "g.md" in row["about"]
        again.send("resume", name=row["key"])
        assert text_of(again) == text_of(page)

    def test_a_folder_can_be_moved_with_its_work_file(self, page, tmp_path_factory, monkeypatch):
        page.rest()
        monkeypatch.chdir(shutil.copytree(".", tmp_path_factory.mktemp("moved") / "here"))
        again = kept(sb.load("g.md"))
        assert text_of(again) == text_of(page) and not again.save("g.md")["failed"]

    def test_save_notices_a_changed_file_and_keeps_both(self):
        page = week1(edit=True)
        page.write_note("Mine.")
        change_outside("week1.md")
        reply = page.save("week1.md")
        assert "has been changed" in reply["notice"] and reply["confirm"] == "Save as week1-2.md"
        page.save("week1.md", sure=True)
        assert "text editor" in sb.load("week1.md").dumps() and "Mine." in sb.load("week1-2.md").dumps()
        assert page.rest()["details"]["saveAs"] == "week1-2.md"

    def test_an_older_version_that_is_opened_cannot_be_saved_over_the_newer_unasked(self):
        week1(edit=True).write_note("Mine.")
        change_outside("week1.md")
        again = week1(edit=True)
        assert "text editor" in text_of(again) and again.unsaved is None and again.offer["at"] > 0
        again.send("resume", name=again.offer["key"])
        assert "Mine." in text_of(again) and "has been changed" in again.save("week1.md")["notice"]

    @pytest.mark.parametrize("has_unsaved_changes", [False, True])
    def test_the_file_wins_also_where_the_lesson_was_begun_in_a_blank_cell(self, has_unsaved_changes):
        page = kept(position("You hand: 1 2 9"), edit=True)
        page.write_note("Saved.")
        page.save("new.md")
        if has_unsaved_changes:
            page.write_note("Not saved.")
        page.rest()
        change_outside("new.md")
        for _ in range(2):
            again = kept(position("You hand: 1 2 9"), edit=True)
            assert (text_of(again), again.unsaved) == (sb.load("new.md").dumps(), None)
            assert bool(again.offer) == has_unsaved_changes
        assert "text editor" in again.send("export", name="handout")["reply"]["file"]["text"]
        if has_unsaved_changes:
            again.send("resume", name=again.listed()[0]["key"])
            assert "Not saved." in text_of(again) and "has been changed" in again.save("new.md")["notice"]

    def test_a_saved_draft_stays_within_reach_while_its_file_is_broken(self):
        page = kept(position("You hand: 1 2 9"), edit=True)
        page.write_note("Saved.")
        page.save("new.md")
        page.rest()
        Path("new.md").write_text("```position\nnonsense\n```")
        again = kept(position("You hand: 1 2 9"), edit=True)
        assert "new.md" in again.notice and "line 2" in again.notice
        again.send("resume", name=again.listed()[0]["key"])
        assert "Saved." in text_of(again)

    def test_other_line_ends_are_no_change(self):
        week1(edit=True).write_note("Mine.")
        Path("week1.md").write_bytes(b"\xef\xbb\xbf" + Path("week1.md").read_bytes().replace(b"\n", b"\r\n"))
        again = week1(edit=True)
        assert "Mine." in text_of(again) and not again.save("week1.md")["failed"]

    def test_a_draft_is_marked_for_a_reader_and_shows_nowhere_else(self):
        week1(edit=True).write_note("Mine.")
        assert week1().unsaved == "week1.md · unsaved changes"
        course = Page.of(sb.Course("week1.md"))
        course.send("open", name="week1")
        for page in (course, week1(name="other"), kept(ladder())):
            assert (page.unsaved, page.board.game.dumps()) == (None, ladder().dumps())

    def test_discard_keeps_the_changes_while_the_file_is_broken(self):
        page = week1(edit=True)
        page.write_note("Mine.")
        Path("week1.md").write_text("```position\nnonsense\n```")
        assert "line 2" in page.send("discard", sure=True)["reply"]["notice"] and "Mine." in text_of(page)

    def test_an_author_and_a_learner_each_come_back_to_their_own(self):
        author = kept(position("You hand: 1 2 9"), edit=True)
        author.play("hand 1 to build A", "hand 2 to build A")
        author.write_note("Well done.")
        author.save("new.md")
        learner = kept(sb.load("new.md"))
        assert (learner.table.step, learner.table.edit) == (0, False)
        learner.send("forward")
        again = kept(position("You hand: 1 2 9"), edit=True)
        assert (again.view["screen"], again.fields) == (author.view["screen"], author.fields)
        assert (again.unsaved, kept(sb.load("new.md")).table.step) == (None, 1)


class TestNames:
    def test_names_tell_equal_tables_apart(self):
        sunday = kept(name="Sunday")
        sunday.end_turn()
        assert text_of(kept(name="Sunday", tutor=True)) == text_of(sunday) != text_of(kept(name="Monday"))
        assert kept().table.step == 0 and "Sunday" in kept().listed()[0]["about"]

    def test_a_name_does_not_carry_a_draft_to_a_twin_of_its_file(self):
        week1(edit=True, name="mine").write_note("Mine.")
        shutil.copy("week1.md", "week2.md")
        twin = kept(sb.load("week2.md"), edit=True, name="mine")
        assert twin.unsaved is None and "Mine." in text_of(week1(edit=True, name="mine"))

    def test_the_language_is_no_part_of_a_name(self):
        kept(seed=1).end_turn()
        kept(sb.lesson("discards"), edit=True).write_note("Mine.")
        assert kept(seed=1, language="de").table.step > 0
        assert "Mine." in text_of(kept(sb.lesson("discards"), language="de"))

    @pytest.mark.parametrize("name", ["", " ", 3, "x" * 201], ids=range(4))
    def test_a_bad_name_is_refused(self, name):
        with pytest.raises(TypeError, match="name must be a short text"):
            sb.Table(name=name)


class TestTheList:
    def test_it_has_no_limit_and_no_unplayed_deal(self):
        page = kept(seed=1)
        for _ in range(12):
            page.send("unveil")
            page.end_turn()
            for _ in range(2):
                page.new_game("Ana", "Ben", stock_size=5)
        rows = kept(seed=1).listed()
        assert [row["title"] for row in rows] == ["Ana and Ben"] * 11 + ["You and Ben"]
        assert rows[0]["about"] == "Stock cards left 5\u00a0:\u00a05" and rows[0]["at"] >= rows[1]["at"]

    def test_a_draft_with_no_title_goes_by_its_first_words(self):
        kept(position("You hand: 1 9"), edit=True).write_note("A **1** starts a pile.\n\nMore.")
        assert kept().listed()[0]["title"] == "A 1 starts a pile."

    def test_delete_asks_and_lasts(self):
        page = kept(seed=3, rules=sb.Rules(stock_size=2))
        finish_round(page.table)
        other = Page.of(sb.Course())
        (row,) = other.listed()
        assert "Score 0\u00a0:\u00a030" in row["about"]
        assert other.send("delete", name=row["key"])["reply"]["confirm"] and other.listed() == [row]
        other.send("delete", name=row["key"], sure=True)
        page.rest()
        assert other.listed() == [] and kept(seed=3, rules=sb.Rules(stock_size=2)).table.step == 0

    def test_another_tables_game_lies_over_this_one_until_it_is_left(self):
        kept(seed=1).end_turn()
        page = kept(ladder())
        page.send("resume", name=page.listed()[0]["key"])
        page.end_turn()
        played = text_of(page)
        assert page.view["away"] == "Back" and page.send("leave")["view"]["genre"] == "lesson"
        assert text_of(kept(seed=1)) == played and len(page.listed()) == 1


class TestActivitiesKeepApart:
    def test_moves_in_a_preview_are_thrown_away(self):
        page = week1(edit=True)
        page.send("preview")
        page.play(*SOLUTION)
        page.send("last")
        page.send("back")
        page.play("hand 7 to build A")
        page.send("edit", on=True)
        assert (text_of(page), page.unsaved, page.table.points) == (ladder().dumps(), None, 0)
        assert week1().table.step == 0

    def test_no_bot_plays_into_a_lesson_that_was_started_from_a_game(self):
        page = kept(seed=1, edit=True)
        page.send("new-lesson")
        page.end_turn()
        again = kept(seed=1, edit=True)
        again.send("bot")
        assert text_of(again) == text_of(page) and again.table.last_step == 1

    def test_edit_in_a_game_makes_a_draft_and_leaves_the_game(self):
        page = kept(seed=1)
        page.end_turn()
        game, played = page.table.game, text_of(page)
        page.send("edit", on=True, sure=True)
        page.write_note("Mine.")
        page.end_turn()
        again = kept(seed=1)
        assert (game.dumps(), text_of(again), again.view["genre"]) == (played, played, "game")
        again.send("resume", name=again.offer["key"])
        assert again.view["editor"] and text_of(again) == text_of(page)
        again.send("discard", sure=True)
        assert (text_of(again), again.listed()) == (played, [])

    def test_edit_goes_on_with_its_draft_the_second_time(self):
        course = Page.of(sb.Course())
        course.send("open", name="discards")
        for page in (kept(seed=1), course):
            page.send("edit", on=True, sure=True)
            page.write_note("Mine.")
            page.send("edit", on=False)
            assert "Mine." not in page.board.game.dumps()
            page.send("edit", on=True, sure=True)
            assert page.note == "Mine."

    def test_a_note_with_a_mistake_outlasts_another_language(self):
        page = kept(sb.lesson("discards"), edit=True)
        page.write_note("```moves")
        page.send("language", name="de")
        assert page.note == "```moves"

    def test_a_note_with_a_mistake_outlasts_laying_out_cards(self):
        page = kept(position("You hand: 1 9"), edit=True)
        page.write_note("```moves")
        page.send("first")
        page.send("lay-out")
        page.send("fill", item="0.0", name="turn", text="1")
        page.send("finish")
        assert page.note == "```moves" and page.problem
        assert kept(position("You hand: 1 9"), edit=True).note == page.note

    def test_a_move_that_an_author_adds_changes_the_readers_screens(self):
        game = sb.loads(CARDS + block("question", "Ready?", "right: Yes", "wrong: No") + "Short.")
        reader = Page(game)
        Page(game, edit=True).play("hand 1 to build A")
        assert reader.rest()["view"] == Page(sb.loads(game.dumps())).view

    def test_undo_in_a_finished_round_asks(self):
        page = kept(seed=3, rules=sb.Rules(stock_size=2))
        finish_round(page.table)
        assert page.send("undo")["reply"]["confirm"] and any(page.table.game.scores)
        page.send("undo", sure=True)
        assert not any(page.table.game.scores) and not page.send("undo")["reply"]["failed"]

    def test_a_new_game_for_two_people_begins_behind_the_curtain(self):
        board = Page().new_game("Ana", "Ben")["view"]["board"]
        assert board["curtain"] and [seat["hand"] for seat in board["seats"]] == [None, None]


class TestLessonsOnTheSameCards:
    @pytest.fixture
    def lessons(self):
        return [
            sb.loads(f"# {title}\n\n{CARDS}" + block("question", prompt, "right: Yes", "wrong: No"))
            for title, prompt in (("One", "Is there a 1?"), ("Two", "Is there a 9?"), ("Three", "Is there a 1?"))
        ]

    def test_only_the_same_question_shares_its_answer(self, lessons):
        page = kept(lessons[0])
        page.table.answer("Yes")
        page.send("last")
        course = Page.of(sb.Course(lessons))
        assert [stop["state"] for stop in course.view["stops"]] == ["done", "new", "done"]
        assert not kept(lessons[1]).view["ending"] and course.table.points == 2

    def test_they_share_no_draft(self, lessons):
        kept(lessons[0], edit=True).write_note("Mine.")
        other = kept(lessons[1], edit=True)
        assert (other.offer, other.unsaved) == (None, None)

    def test_each_is_graded_from_its_own_file(self, lessons):
        Path("in").mkdir()
        for lesson, answer in zip(lessons, ("Yes", "No"), strict=False):
            page = Page(lesson)
            page.table.answer(answer)
            file = page.send("hand-in", name="Ana")["reply"]["file"]
            Path("in", file["name"]).write_text(file["text"])
        report = sb.report("in", lessons[:2])
        assert [row["tried"] for row in report.records()] == [["Yes"], ["No"]]
        assert ["joined" in problem and "afresh" not in problem for problem in report.problems] == [True]
