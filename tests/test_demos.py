"""Demos: their text, what they show, cutting them from lessons, and their life at a table."""

import json
import pickle
import random
import re
from urllib.parse import unquote

import pytest

import skipbo_widget as sb
from skipbo_widget.cli import main
from skipbo_widget.export.recording import record

from .helpers import SAMPLES, Page, block, ladder, position, with_other_hidden_cards

CARDS = "build: 2 | 6\nYou stock: 5 +9\nYou hand: 3 4 9\n"
MOVES = "hand 3 to build A: Pile A needs a 3.\nhand 4 to build A\nstock to build A\n"
DISCARDS = [f"discard {letter}" for letter in "ABCD"]


def shown(demo):
    return Page(demo).view["board"]["excerpt"]["places"]


def said(page):
    status = page.view["status"]
    return re.sub("<[^>]*>", "", status["reply"]).strip() + status["text"]


class TestText:
    def test_it_is_a_position_and_then_moves(self):
        demo = sb.demo(f"caption: A bridge: two cards.\n{CARDS}{MOVES}")
        assert demo.kind == "demo"
        assert [step["note"] for step in demo.steps()] == ["", "Pile A needs a 3.", "", ""]
        assert Page(demo).view["demo"]["caption"] == "A bridge: two cards."

    @pytest.mark.parametrize(
        "typed",
        [
            lambda text: "\n" + "".join(f"    {line}\n" for line in text.splitlines()),
            lambda text: text.replace("\n", "\r\n"),
            lambda text: text.replace("\n", "\n\n"),
            lambda text: "\ufeff" + text.replace(": ", ":\u00a0"),
            lambda text: text.replace("caption", "Caption").replace("hand 4 to", "2. Hand 4 →"),
            lambda text: text.replace("caption: A long", "caption: A\n  long"),
        ],
    )
    def test_how_it_is_typed_makes_no_difference(self, typed):
        text = f"caption: A long bridge.\n{CARDS}{MOVES}"
        plain, other = Page(sb.demo(text)), Page(sb.demo(typed(text)))
        assert (other.view, other.table.game.steps()) == (plain.view, plain.table.game.steps())

    @pytest.mark.parametrize(
        ("lines", "line", "words"),
        [
            ("hand 9 to build A", 4, "is not allowed"),
            ("hand 3 to build A\n\nhand 4 to bild A", 6, "Did you mean “build”"),
            ("hnad 3 to build A", 4, "Did you mean “hand”"),
            ("Ben hnad: 3", 4, "Did you mean “Ben hand”"),
            ("Ben stock: 13", 4, "not a card"),
            ("captoin: Look.", 4, "Did you mean “caption”"),
            ("caption: One.\ncaption: Two.", 5, "one caption"),
            ("Look at the stock.", 4, "write “caption:”"),
            ("show: discards, Cara's-stock", 4, "not a place on this table"),
            ("play on: javascript:alert(1)", 4, "not a page's address"),
            ("My discards: 3", 4, "Write “You discards:”"),
            ("hand 4 to pile A", 4, "“build A” or “discard A”"),
            ("hand 3 to build A - the wild is a 5", 4, "after a colon"),
            ("discard 9", 4, "Moves look like"),
            ("title: Hi", 4, "Did you mean “caption”"),
            ("goal: win", 4, "cannot be reached"),
            ("hint: Look.\ngaol: play stock", 5, "goal"),
            ("goal: play stock\nhand 3 to build A", 5, "ends with its task"),
            ("hand 3 to build A\n  or hand 9 to discard A", 5, "one line of moves"),
            ("Does the 3 fit?\nright: Yes", 4, "two answers"),
        ],
    )
    def test_a_mistake_is_named_with_the_line_that_its_author_sees(self, lines, line, words):
        for above in ("", "\n"):
            with pytest.raises(sb.NotationError, match=words) as error:
                sb.demo(above + CARDS + lines)
            assert error.value.line == line + len(above)

    @pytest.mark.parametrize(("text", "words"), [("", "no cards"), ("wilds", "sb.lesson"), ("a.md", "sb.load")])
    def test_what_is_no_demo_says_so(self, text, words):
        with pytest.raises(sb.NotationError, match=words):
            sb.demo(text)

    @pytest.mark.parametrize(
        "prompt",
        [
            "Does it fit?",
            "question: Does it fit?",
            "Look: does it fit?",
            "May your hand 3 go on pile A.",
            "Pass or not?",
        ],
    )
    def test_a_question_is_its_words_and_its_answers(self, prompt):
        table = sb.Table(sb.demo(f"{CARDS}{prompt}\nright: Yes | It does.\nwrong: No"))
        assert table.records()[0]["task"] == prompt.removeprefix("question: ")
        assert table.answer("Yes") and table.points == 1

    def test_it_may_be_pasted_with_its_fence(self):
        assert sb.demo(block("skipbo", CARDS + MOVES)).dumps() == sb.demo(CARDS + MOVES).dumps()

    def test_steps_may_be_written_as_in_a_page(self):
        assert sb.demo(CARDS + MOVES, steps="1-2").dumps() == sb.demo(CARDS + MOVES, steps=(1, 2)).dumps()

    def test_a_file_that_holds_it_can_be_exported(self, tmp_path):
        (tmp_path / "demo.txt").write_text(CARDS + MOVES)
        assert main(["export", str(tmp_path / "demo.txt"), "-o", str(tmp_path / "demo.svg")]) == 0
        assert (tmp_path / "demo.svg").read_text("utf-8") == sb.to_svg(sb.demo(CARDS + MOVES))

    def test_a_whole_lesson_works_too(self):
        text = block("position", CARDS) + "Look.\n\n" + block("moves", MOVES)
        assert sb.demo(text).states() == sb.demo(CARDS + MOVES).states()
        assert shown(sb.demo(text)) == ["stock", "hand"]


class TestPlaces:
    @pytest.mark.parametrize(
        ("text", "places"),
        [
            ("build: 2", []),
            ("You hand: 3", ["hand"]),
            ("seed: 4", ["stock", "hand"]),
            ("You hand: 3\nYou discards: 9\nBen stock: 7 +3", ["hand", *DISCARDS, "Ben's stock"]),
            ("You hand: 3\nhand 3 to discard B", ["hand", "discard B"]),
            ("You hand: 3\ndraw: 4", ["draw", "hand"]),
            ("You hand: 3\ncaption: See [this](#Ben's-stock).", ["hand", "Ben's stock"]),
            ("You hand: 3\ngoal: end turn", ["hand", *DISCARDS]),
            ("You hand: 3\ngoal: shut out Ben", ["hand", *DISCARDS, "Ben's stock"]),
            ("You hand: 3\nshow: Ben’s stock, discard-c", ["hand", "discard C", "Ben's stock"]),
        ],
    )
    def test_they_are_those_that_the_text_names_or_needs(self, text, places):
        assert shown(sb.demo(text)) == places

    def test_a_state_shows_the_movers_stock_and_hand_and_more_if_asked(self):
        state = sb.State.deal(3, seed=1)
        assert shown(sb.demo(state)) == shown(sb.demo(str(state))) == ["stock", "hand"]
        assert shown(sb.demo(state, show=["Ben's-stock", "discards"])) == ["stock", "hand", *DISCARDS, "Ben's stock"]
        assert len(shown(sb.demo(state, show="all"))) == 2 + 3 * 6

    def test_a_card_that_does_not_show_is_neither_sent_nor_spoken_of(self):
        state = position("build: 2", "You stock: 3 +5", "You hand: 9", "You discards: 3", "Ben stock: 11 +5")
        demo = sb.demo("build: 2\nYou hand: 9\nseed: 5")
        assert demo.states()[0].view().seats[0].stock_top is not None
        for each, unshown in ((sb.demo(state), "discard|Ben|draw pile"), (demo, "discard|stock|Ben|draw pile")):
            (screen,) = record(each)["screens"]
            sentences = [told["text"] for told in screen["firstMoves"]["refusals"]]
            assert sentences and not re.search(unshown, " ".join(sentences))
            me, ben = screen["view"]["board"]["seats"]
            assert (me["discards"], ben["stockTop"], ben["stockSize"]) == ([[]] * 4, None, 0)

    def test_another_hand_is_open_only_if_its_cards_are_spelled_out(self):
        hands = [Page(sb.demo(f"{CARDS}Ben hand: {hand}")).view["board"]["seats"][1]["hand"] for hand in ("7 8", "+2")]
        assert hands == [["7", "8"], None]

    def test_a_bots_hand_stays_face_down(self):
        page = Page(seed=1)
        page.end_turn()
        demo = Page(sb.demo(page.table.game))
        for _ in range(demo.table.last_step):
            assert demo.send("forward")["view"]["board"]["seats"][1]["hand"] is None


class TestCutting:
    def test_it_goes_from_one_step_to_another_with_their_notes(self):
        lesson = sb.lesson("short-game")
        text = lesson.dumps()
        demo = sb.demo(lesson, steps=(12, 15))
        assert [step["state"] for step in demo.steps()] == [step["state"] for step in lesson.steps()[12:16]]
        page = Page(demo)
        assert said(page) == "Ben sees your stock 8, and spends his wild to spoil your plan."
        page.send("forward")
        assert said(page) == "His 8 takes the place that yours was waiting for."
        assert lesson.dumps() == text and lesson.kind == "lesson"

    def test_one_step_brings_its_exercise_with_its_lead_in_and_afterword(self):
        page = Page(sb.demo(ladder(), steps=0))
        assert page.view["screen"]["task"]["kind"] == "exercise" and "Your stock" in page.view["screen"]["html"]
        page.follow_the_hints()
        assert page.outcome == "solved"

    @pytest.mark.parametrize("name", sb.lesson_names())
    @pytest.mark.slow
    def test_any_cut_of_a_bundled_lesson_has_a_screen_a_step_and_is_saved_whole(self, name):
        lesson, stream = sb.lesson(name), random.Random(name)
        last = len(lesson.steps()) - 1
        for first in stream.sample(range(last), min(last, 4)):
            end = min(last, first + stream.randint(1, 4))
            demo = sb.demo(lesson, steps=(first, end))
            screens = record(demo)["screens"]
            assert len(screens) == end - first + 1
            assert record(sb.loads(demo.dumps()))["screens"] == screens

    @pytest.mark.parametrize(
        ("steps", "error", "words"),
        [((3, 99), ValueError, "no step 99"), ((3, 1), ValueError, "earlier one"), (1.5, TypeError, "steps is")],
    )
    def test_steps_that_are_not_there_are_refused(self, steps, error, words):
        with pytest.raises(error, match=words):
            sb.demo(ladder(), steps=steps)


class TestSaving:
    def test_the_sample_of_format_4(self):
        demo = sb.load(SAMPLES / "format-4-demo.md")
        assert demo.kind == "demo" and demo.dumps() == (SAMPLES / "format-4-demo.md").read_text("utf-8")
        bens = [f"Ben's {place}" for place in ("stock", *DISCARDS)]
        assert shown(demo) == ["draw", "stock", "hand", "discard B", *bens]

    @pytest.mark.parametrize("name", ["Ben", "Mary-Ann Lee", "A, B", "50%", "x: y"])
    def test_what_it_shows_comes_back_whatever_a_player_is_called(self, name):
        demo = sb.demo(
            sb.State.deal(["You", name], seed=1), show=[f"{name.replace('%', '%25')}'s-stock"], caption="a: b"
        )
        for again in (sb.loads(demo.dumps()), pickle.loads(pickle.dumps(demo))):
            assert Page(again).view == Page(demo).view and len(shown(again)) == 3

    def test_an_earlier_format_has_no_demos(self):
        with pytest.raises(sb.NotationError, match="format: 4"):
            sb.loads(block("skipbo", "format: 3", "kind: demo") + block("position", CARDS))

    def test_in_a_course_it_is_a_lesson(self):
        page = Page.of(sb.Course([sb.demo(CARDS + MOVES)], keep=False))
        assert page.send("open", name=page.view["stops"][0]["name"])["view"]["demo"] is None


class TestAtATable:
    def test_a_step_has_its_note_or_else_its_reason_and_there_is_no_ending(self):
        page = Page(sb.demo(CARDS + MOVES))
        heard = [page.send("forward") and said(page) for _ in range(4)]
        last = "Pile A needed a 5. The stock has 9 cards left."
        assert heard == ["Pile A needs a 3.", "Pile A needed a 4.", last, last]
        assert (page.view["ending"], page.view["can"]["forward"], page.menu) == (None, False, [])

    def test_any_number_of_moves_can_be_made_and_the_traits_follow(self):
        page = Page(sb.demo(CARDS))
        page.play("hand 3 to build A", "hand 4 to build A")
        page.table.play("stock to build A")
        assert (page.table.step, page.table.state.view().builds[0]) == (3, 5)
        page.table.step = 1
        assert str(page.table.last_move) == "hand 3 to build A"

    def test_it_stops_when_the_turn_passes_to_a_seat_that_does_not_show(self):
        page = Page(sb.demo(f"{CARDS}You discards: -"))
        page.play("hand 9 to discard A")
        assert said(page) == "A discard ends your turn. Ben is next. The demo stops here."
        assert not page.view["board"]["canMove"]
        assert page.send("first")["view"]["board"]["canMove"]

    def test_the_page_keeps_to_the_places_and_a_program_brings_its_own_into_view(self):
        page = Page(sb.demo(CARDS))
        assert page.view["board"]["targets"] == {"hand 3": ["build A"]}
        assert page.play("hand 9 to discard A")["reply"]["failed"]
        page.table.play("hand 9 to discard A")
        assert page.view["board"]["excerpt"]["places"] == ["stock", "hand", "discard A"]

    def test_a_slider_goes_on_along_the_replay_after_a_move_of_ones_own(self):
        table = sb.Table(sb.demo(CARDS + "show: discards\n" + MOVES))
        table.play("hand 9 to discard A")
        table.step = 2
        assert (table.step, table.last_step, table.state.view(0).hand) == (2, 3, (9,))

    def test_it_keeps_nothing(self, tmp_path, monkeypatch):
        monkeypatch.chdir(tmp_path)
        demo = sb.demo(f"{CARDS}goal: play stock")
        page = Page(demo)
        page.send("hello")
        page.follow_the_hints()
        page.rest()
        again = Page(demo)
        assert again.send("hello")["offer"] is None and not again.table.records()[0]["solved"]
        assert page.table.records()[0]["solved"] and not page.session.keeper.work.items
        for option in ("keep", "edit"):
            with pytest.raises(ValueError, match="keeps nothing"):
                sb.Table(demo, **{option: True})

    def test_a_recording_has_each_first_move_as_the_table_explains_it(self):
        demo = sb.demo(f"{CARDS}You discards: 7 3\nBen stock: 3 +4")
        turn = record(demo)["screens"][0]["firstMoves"]
        (spot,) = turn["spots"]
        recorded = {(play["source"], play["target"]): play["status"] for play in spot["plays"]}
        for source, row in spot["refusals"].items():
            refused = (
                (target, number) for target, number in zip(spot["targets"], row, strict=True) if number is not None
            )
            recorded |= {(source, target): turn["refusals"][number] for target, number in refused}
        assert len(recorded) == 9 * 9  # three hand cards, two stocks, two discards and two building piles
        page = Page(demo)
        for (source, target), status in recorded.items():
            page.send("first")
            assert page.send("play", source=source, target=target)["view"]["status"] == status


class TestFromTheTableAndBack:
    @staticmethod
    def copied(page):
        return page.rest("copy-position")["details"]["position"]

    def test_a_copy_has_what_the_seat_sees_and_nothing_else(self):
        page = Page(seed=3)
        for _ in range(3):
            page.end_turn()
        state, text = page.table.state, self.copied(page)
        assert "seed" not in text
        assert sb.demo(text).states()[0].view() == state.view()
        assert self.copied(Page(with_other_hidden_cards(state, 0))) == text

    def test_a_hand_behind_the_curtain_is_not_copied(self):
        page = Page(position("players: Ana, Ben", "Ana hand: 9 8", "Ben hand: 1 2 3 4 5"))
        page.play("hand 9 to discard A")
        assert re.findall("hand: (.*)", self.copied(page)) == ["+1", "+5"]

    def test_analyse_takes_a_pasted_text_and_refuses_a_wrong_one_with_its_line(self):
        page = Page(analyse=True)
        assert "line 2" in page.send("paste", text="build: 2\nYou hand: 33")["reply"]["notice"]
        page.send("paste", text=f"caption: Look.\n{CARDS}{MOVES}")
        assert page.table.state.view().hand == (3, 4, 9) and page.view["analysis"]["choices"]

    def test_a_demos_link_begins_a_game_at_its_cards(self):
        demo = Page(sb.demo(CARDS, play_on="site/index.html"))
        demo.play("hand 3 to build A")
        address, text = demo.view["board"]["excerpt"]["playOn"].split("#position=")
        home = Page.of(sb.Course(keep=False))
        view = home.send("play-from", text=unquote(text))["view"]
        assert (address, view["genre"]) == ("site/index.html", "game")
        assert (view["board"]["builds"][0]["height"], view["board"]["seats"][0]["hand"]) == (3, ["4", "9"])
        assert "seed" not in json.dumps(view) + text
