"""An author writes a lesson on the table, with no notation, and undoes any slip."""

import base64
import io
import random
import re
import zipfile
from pathlib import Path

import pytest

import skipbo_widget as sb
from skipbo_widget.cli import main

from .helpers import SAMPLES, Page, block, ladder, position

pytestmark = pytest.mark.usefixtures("in_a_folder")
PICTURE = '<svg xmlns="http://www.w3.org/2000/svg"/>'


def author(**options):
    return Page(position("build: 3", "You stock: 12 +4", "You hand: 7 9", "You discards: 8 | 2"), edit=True, **options)


def add(page, kind, **fields):
    page.send(f"add-{kind}")
    return page.fill(**fields)


def ask(page, prompt="Why?"):
    add(page, "question", prompt=prompt, answer_0="So", answer_1="No")


def labels(page):
    return [label for _, label in page.outline]


def saved(page):
    text = page.table.game.dumps()
    assert sb.loads(text).dumps() == text
    return text


class TestLayingOut:
    def test_cards_are_laid_out_moved_and_binned(self):
        page = author()
        page.send("lay-out")
        page.play("deck 6 to build B", "deck W to build B", "deck 5 to stock", "hand 9 to bin", "discard B to hand")
        page.fill(size_0="3", players="3")
        page.send("finish")
        view = sb.loads(saved(page)).states()[0].view()
        assert (view.builds[:2], view.build_wilds[1], view.hand) == ((3, 7), (7,), (2, 7))
        assert (len(view.seats), view.seats[0].stock_top, view.seats[0].stock_size) == (3, 5, 3)
        page.send("undo")
        assert saved(page) == saved(author())

    def test_a_card_that_the_deck_lacks_is_refused(self):
        page = author()
        page.send("lay-out")
        page.play(*["deck 11 to discard C"] * 13)
        assert page.notice == "The deck has only twelve 11s, and that would take more."

    def test_cards_that_make_a_move_illegal_are_not_taken(self):
        page = author()
        page.play("hand 7 to discard A")
        before = saved(page)
        page.send("first")
        page.send("lay-out")
        page.play("deck 5 to build B", "hand 7 to bin")
        assert "move 1 of this scene is not allowed" in page.send("finish")["reply"]["notice"]
        page.send("cancel")
        assert saved(page) == before

    def test_a_task_that_other_cards_spoil_waits_for_them(self):
        cards = block("position", "You stock: 1 +4", "You hand: 9")
        page = Page(sb.loads(cards + block("exercise", "goal: play stock", "hint: Look up.")), edit=True)
        for card, problem in ((5, "cannot be reached"), (1, "^$")):
            page.send("lay-out")
            page.play(f"deck {card} to stock")
            page.send("finish")
            assert re.search(problem, page.view["editor"]["outline"][1]["problem"]) and "Look up." in saved(page)
        assert page.table.records()[0]["task"] == "play stock"

    def test_a_new_scene_that_is_cancelled_leaves_nothing(self):
        page = author()
        page.send("add-scene")
        page.play("deck 1 to stock")
        page.send("cancel")
        assert saved(page) == saved(author()) and not page.view["can"]["undo"]

    def test_a_lesson_is_started_from_a_new_game_and_kept(self):
        page = Page(seed=1, edit=True, keep=True)
        page.send("new-lesson")
        page.send("lay-out")
        page.play("deck 5 to build A")
        page.send("finish")
        page.rest()
        game = Page(seed=1, edit=True, keep=True).table.game
        assert (game.kind, game.states()[0].view().builds[0]) == ("lesson", 5)


class TestForms:
    def test_retyping_a_text_leaves_the_tasks(self):
        page = Page(ladder(), edit=True)
        page.send("select", name="0.0#0")
        page.fill(text="")
        page.fill(text="New.")
        assert page.table.records() == sb.Table(ladder()).records() and "\nNew.\n" in saved(page)

    def test_a_new_exercise_starts_with_a_goal_that_can_be_met(self):
        page = author()
        page.send("add-exercise")
        assert not page.problem and page.table.records()[0]["task"] == "end turn"

    def test_right_wrong_and_refused_moves_are_played(self):
        page = author()
        page.send("add-exercise")
        page.play("hand 7 to discard A", "hand 9 to discard B", "stock to build A")
        page.fill(reply_1="The 2 is stuck.", reply_2="Not yet.")
        assert (
            "if stock to build A: Not yet.\nright: hand 7 to discard A\nwrong: hand 9 to discard B | The 2 is stuck.\n"
        ) in saved(page)
        assert "```moves" not in saved(page)

    def test_a_half_filled_form_stays_a_form_over_a_rerun_and_in_its_file(self, capsys):
        page = author(keep=True)
        add(page, "question", prompt="Which --> ```one?", answer_0="This", reply_0="Indeed")
        fields = page.fields
        assert page.problem.startswith("Write two answers") and not page.table.records()
        page.save("week1")
        again = Page(sb.load("week1.md"), edit=True)
        again.send("select", name="0.0#0")
        assert author(keep=True).fields == again.fields == fields
        assert "Which" not in str(Page(sb.load("week1.md")).view) + sb.to_handout(sb.load("week1.md"))
        assert main(["check", "week1.md"]) == 0 and "not finished" in capsys.readouterr().out
        again.fill(answer_1="That", points="3", tries="2")
        assert again.table.records()[0]["out_of"] == 3 and "tries: 2" in saved(again)

    @pytest.mark.parametrize(
        "typed",
        [
            "a * b _ c",
            "a | b",
            "$|x|$ | y",
            "So:\n\npoints: 3",
            "x\nright: so\ntries: 2",
            "So\nIf you look: a 4",
            "<b>",
        ],
    )
    @pytest.mark.parametrize(
        ("kind", "name"),
        [("question", "prompt"), ("question", "reply_0"), ("question", "answer_0"), ("exercise", "hint_0")],
    )
    def test_a_field_opens_again_as_it_was_typed(self, kind, name, typed):
        page, typed = author(), " ".join(typed.split()) if name == "answer_0" else typed
        add(page, kind, prompt="Why?", answer_0="So", answer_1="No")
        page.fill(**{name: typed})
        again = Page(sb.loads(saved(page)), edit=True)
        again.send("select", name="0.0#0")
        assert again.fields[name.replace("_", " ")] == typed and again.table.records()[0]["out_of"] == 1

    def test_a_number_has_a_margin_and_foreseen_slips(self):
        page = author()
        add(page, "number", prompt="How many?", answer_0="12 cards")
        assert "with no unit" in page.problem
        page.fill(answer_0="12", margin_0="1", answer_1="18", reply_1="Those are the wilds.")
        assert "answer: 12 ± 1\nwrong: 18 | Those are the wilds.\n" in saved(page)

    @pytest.mark.parametrize("text", ["```question\nWhy?\n```", "```python\nopen", "~~~"])
    def test_a_text_that_would_swallow_the_file_is_held(self, text):
        page = author()
        add(page, "text", text=text)
        ask(page)
        assert len(sb.Table(sb.loads(saved(page))).records()) == 1
        page.send("select", name="0.0#0")
        assert page.fields["text"] == text and "opens a block" in page.problem

    @pytest.mark.parametrize("note", ["```moves", "1. One", "- dash", "# Up", "<!-- mine -->", "a\n\nb"])
    def test_any_note_fits_on_a_variation(self, note):
        page = Page(ladder(), edit=True)
        page.send("goto", address="0.3.3:1")
        page.fill(note=note)
        ask(page)
        assert len(sb.Table(sb.loads(page.table.game.dumps())).records()) == len(sb.Table(ladder()).records()) + 1

    def test_a_step_that_would_outgrow_its_file_is_refused(self):
        page = author()
        add(page, "text", text="x " * 15_000)
        assert "characters at most" in page.send("copy")["reply"]["notice"] and saved(page)

    @pytest.mark.parametrize("source", [*sb.lesson_names(), "format-1-lesson.md", "format-2-lesson.md"])
    def test_a_typed_lesson_comes_through_every_form_whole(self, source):
        game = sb.load(SAMPLES / source) if source.endswith(".md") else sb.lesson(source)
        text, page = game.dumps(), Page(game, edit=True)
        for scene in range(text.count("```position")):
            page.send("goto", address=f"{scene}.0")
            for row in page.view["editor"]["outline"]:
                if row["name"].startswith(f"{scene}.") and "#" in row["name"]:
                    page.send("select", name=row["name"])
                    name = "text" if row["kind"] == "text" else "points"
                    typed = page.fields[name]
                    page.fill(**{name: "x"})
                    page.fill(**{name: typed})
        assert page.table.game.dumps() == text

    def test_errors_speak_the_tables_language(self):
        page = author(language="de")
        add(page, "exercise", goal="win")
        assert "ist nicht erreichbar" in page.problem and "noch nicht fertig" in page.problem


class TestOutline:
    def two_scenes(self):
        page = author()
        add(page, "text", text="One")
        add(page, "text", text="Two")
        page.play("hand 7 to discard A")
        ask(page)
        page.send("add-scene")
        page.send("finish")
        page.fill(heading="Later")
        return page

    def test_it_lists_the_lesson_and_so_does_its_file(self):
        page = self.two_scenes()
        assert [kind for kind, _ in page.outline] == ["scene", "text", "text", "move", "question", "scene"]
        assert labels(page)[-2:] == ["Why?", "Scene 2: Later"]
        assert Page(sb.loads(saved(page)), edit=True).outline == page.outline

    def test_a_text_walks_down_past_moves_and_scenes_and_back(self):
        page = self.two_scenes()
        before = saved(page)
        page.send("select", name="0.0#0")
        for place in (2, 3, 4, 5):
            page.send("move-down")
            assert labels(page).index("One") == place
        assert page.send("move-down")["reply"]["failed"]
        for _ in range(4):
            page.send("move-up")
        assert saved(page) == before and page.send("move-up")["reply"]["failed"]

    def test_a_scene_is_dragged_copied_and_deleted(self):
        page = self.two_scenes()
        page.send("arrange", name="1.0", after="")
        assert labels(page)[:3] == ["Scene 1: Later", "Scene 2", "One"]
        page.send("move-down")
        page.send("select", name="0.0")
        page.send("copy")
        assert len({record["id"] for record in page.table.records()}) == 2
        assert not any(row["problem"] for row in page.view["editor"]["outline"])
        page.send("remove")
        assert page.outline == self.two_scenes().outline

    def test_an_introduction_goes_with_its_scene(self):
        page = Page(sb.loads("## Hello\n\nLook here.\n\n" + block("position") + block("position")), edit=True)
        page.send("move-down")
        assert labels(page) == ["Scene 1", "Scene 2: Hello", "Look here."] and saved(page)

    def test_an_exercise_that_is_moved_out_of_reach_says_so_and_comes_back(self):
        page = Page(ladder(), edit=True)
        page.send("add-scene")
        page.send("clear")
        page.play("deck 1 to hand")
        page.send("finish")
        before = saved(page)
        page.send("arrange", name="0.0#1", after="1.0")
        assert "not finished" in page.problem and "rung by rung" in saved(page)
        page.send("arrange", name=page.view["editor"]["selected"], after="0.0#0")
        assert saved(page) == before

    def test_a_move_keeps_its_place(self):
        assert "Moves stay" in self.two_scenes().send("arrange", name="0.1", after="")["reply"]["notice"]

    def test_a_refusal_becomes_a_step_and_goes_again_alone(self):
        page = self.two_scenes()
        before = saved(page)
        page.send("first")
        page.play("stock to build A")
        page.send("add-refusal")
        assert "illegal stock to build A\nhand 7 to discard A" in saved(page)
        page.send("remove")
        assert saved(page) == before

    def test_it_says_what_check_says(self, capsys):
        cards = block("position", "You hand: 1 2 5", "draw: 5 5 5 5 5")
        twice = block("question", "Tick?", "right: a", "right: b") * 2
        Path("l.md").write_text(
            cards + "[x](#nowhere) ![p](p.png) $\\foo$\n" + twice + block("moves", "hand 1 to build A")
        )
        main(["check", "l.md"])
        said = re.findall("warning: (.*)", capsys.readouterr().out)
        with pytest.warns(UserWarning):
            rows = Page(sb.load("l.md"), edit=True).view["editor"]["outline"]
        assert len(said) == 7 and [bool(row["problem"]) for row in rows] == [False, True, True, True, False]
        assert all(any(warning in row["problem"] for row in rows) for warning in said)

    def test_a_long_lesson_opens_the_scenes_nearby_and_marks_the_others(self):
        scenes = (block("position") + f"Text {number} [x](#nowhere)\n" for number in range(50))
        rows = Page(sb.loads("".join(scenes)), edit=True).view["editor"]["outline"]
        assert len(rows) < 90 and (rows[-1]["label"], "points at nothing" in rows[-1]["problem"]) == ("Scene 50", True)


class TestUndo:
    @pytest.mark.parametrize("seed", range(4))
    def test_every_edit_is_undone_and_redone(self, seed):
        page, stream = Page(ladder(), edit=True), random.Random(seed)
        texts = [saved(page)]
        for _ in range(60):
            editor = page.view["editor"]
            page.send("select", name=stream.choice(editor["outline"])["name"])
            editor = page.view["editor"]
            do = stream.choice([action["command"]["do"] for action in (*editor["adds"], *editor["tools"] * 2)])
            if do == "add-move":
                page.send(do)
                page.table.play(stream.choice(page.table.state.legal_moves()))
            elif page.send(do)["view"]["editor"]["worksheet"]:
                page.send("finish")
            texts.append(saved(page))
            page.fill(**{stream.choice(list(page.fields)): stream.choice(["Some words", "2", "```", "a\n\nb"])})
            texts.append(saved(page))
        seen = [texts[-1]]
        while page.view["can"]["undo"]:
            page.send("undo")
            seen.append(page.table.game.dumps())
        assert list(dict.fromkeys(reversed(seen))) == list(dict.fromkeys(texts)) and not page.unsaved
        while page.view["editor"]["canRedo"]:
            page.send("redo")
        assert page.table.game.dumps() == texts[-1]

    def test_it_goes_word_by_word_and_returns_to_the_place(self):
        page = author()
        page.send("add-text")
        for text in ("O", "On", "One", "One t", "One two"):
            page.fill(text=text)
        page.send("first")
        page.send("undo")
        assert page.fields == {"text": "One"}
        page.fill(text="One more")
        assert not page.view["editor"]["canRedo"]

    def test_it_outlasts_a_preview_and_done(self):
        page = Page(ladder(), edit=True)
        page.fill(title="Mine")
        page.send("preview")
        for on in (True, False, True):
            page.send("edit", on=on)
        page.send("undo")
        assert saved(page) == ladder().dumps()


class TestPointersAndPictures:
    @pytest.mark.parametrize(
        ("before", "words", "after", "target", "written"),
        [
            ("See ", "this pile ", "now", "build A", "See [this pile](#build-A) now"),
            ("😀 ", "his [card]", "", "Ben's stock", "😀 [his \\[card\\]](#Ben's-stock)"),
            ("[your ", "seven", "](#stock).", "hand 7", "[your seven](#hand-7)."),
            ("Go!", "on\n\nand on", "", "draw", "Go\\![on](#draw)\n\nand on"),
        ],
    )
    def test_words_point_at_a_pile(self, before, words, after, target, written):
        page = author()
        add(page, "text", text=before + words + after)
        page.send("point", item="0.0#0", name="text", before=before, words=words, target=target)
        assert page.fields["text"] == written and f'data-lights="{target}"' in page.view["editor"]["previews"][
            "text"
        ].replace("&#x27;", "'")

    def test_a_picture_is_added_and_comes_along_to_another_folder(self):
        page = author()
        page.send("add-text")
        assert "no picture" in page.send("add-picture")["reply"]["notice"]
        for folder in ("art", "other", "taken/art"):
            Path(folder).mkdir(parents=True)
        Path("art/my (1).svg").write_text(PICTURE)
        Path("taken/art/my (1).svg").write_text("Another")
        page.send("add-picture")
        page.fill(picture="art/my (1).svg")
        assert "<img" in page.view["editor"]["previews"]["text"] and page.save("other/week1")["notice"].startswith(
            "Saved"
        )
        assert "<img" in Page(sb.load("other/week1.md")).view["screen"]["html"]
        assert "did not come along: “art/my (1).svg”" in page.save("taken/week1")["notice"]
        assert Path("taken/art/my (1).svg").read_text() == "Another"


class TestSharing:
    def test_a_preview_starts_at_the_task_and_is_nobodys_work(self):
        page = author()
        add(page, "text", text="Long. " * 60)
        page.send("add-exercise")
        assert page.send("preview")["view"]["screen"]["kind"] == "task"
        page.play("hand 9 to discard C")
        assert page.outcome == "solved"
        page.send("edit", on=True)
        assert not page.table.records()[0]["solved"] and "```moves" not in page.table.game.dumps()

    def test_one_dialog_gives_the_page_the_handout_and_the_package(self):
        page = Page(sb.loads(ladder().dumps()), edit=True)
        page.fill(title="Up: we/go")
        files = [page.send("export", name=name)["reply"]["file"] for name in ("page", "handout", "package")]
        assert [file["name"] for file in files] == ["Up wego.html", "Up wego (handout).html", "Up wego.zip"]
        assert [file["text"] for file in files[:2]] == [sb.to_html(page.table.game), sb.to_handout(page.table.game)]
        assert "imsmanifest.xml" in zipfile.ZipFile(io.BytesIO(base64.b64decode(files[2]["text"]))).namelist()
        page.send("add-question")
        assert "⚠" in page.send("export", name="page")["reply"]["notice"]

    def test_a_lesson_puzzles_and_a_position_can_be_started_from(self):
        lesson, puzzles, cards = Page.of(sb.Course()), Page(seed=1), Page(position("You hand: 1 9"), analyse=True)
        lesson.send("open", name="wilds")
        puzzles.practise("easy")
        for page in (lesson, puzzles, cards, Page(sb.lesson("wilds"))):
            assert "Start from this" in page.menu and "Edit" not in page.menu
            page.send("edit", on=True)
            add(page, "text", text="Mine.")
            page.save("mine", sure=True)
            assert "Mine." in sb.load("mine.md").dumps()
        assert "Edit" in Page(ladder()).menu


OTHER_ANSWERS = {"answer_0": "Up", "answer_1": "Down", "right_0": "yes", "right_1": ""}


class TestSlipsThatCostGrades:
    def test_a_question_with_no_wrong_answer_is_warned_of(self):
        page = author()
        ask(page)
        assert "nobody can get this wrong" not in str(page.view["editor"]["outline"])
        page.fill(several="yes", right_1="yes")
        assert "nobody can get this wrong" in str(page.rest()["view"]["editor"]["outline"])

    def test_a_move_that_no_solution_makes_starts_as_wrong(self):
        page = Page(position("build: 3", "You stock: 6 +4", "You hand: 4 9", "You discards: 5"), edit=True)
        add(page, "exercise")
        page.play("hand 4 to build A", "hand 9 to discard B")
        assert (page.problem, re.findall("^(right|wrong): hand", saved(page), re.M)) == ("", ["right", "wrong"])

    def test_save_says_when_earlier_work_no_longer_counts(self):
        page = author()
        ask(page)
        notices = [page.send("save", name="week1.md", other=False)["reply"]["notice"]]
        for change in ({"prompt": "Why so?"}, {"right_0": "", "right_1": "yes"}, OTHER_ANSWERS):
            page.fill(**change)
            notices.append(page.send("save", name="week1.md", other=False)["reply"]["notice"])
        assert ["of one task have changed" in notice for notice in notices] == [False, False, False, True]
