"""What people meet when they leave the usual path: in Analyse, at a shared screen, in Edit and in the menus."""

import pytest

import skipbo_widget as sb
from skipbo_widget.coach.puzzles import search
from skipbo_widget.engine.game import tree_of

from .helpers import Page, block, finish_round, ladder, position

pytestmark = pytest.mark.usefixtures("in_a_folder")


def names(page):
    return [seat["name"] for seat in page.view["board"]["seats"]]


def analysis_of_a_round(*players):
    page = Page(players=["You", *players], rules=sb.Rules(stock_size=3), seed=2)
    finish_round(page.table)
    page.send("analyse")
    return page


class TestAnalyse:
    def test_cards_can_be_laid_out_where_others_hold_some(self):
        page = analysis_of_a_round(sb.bots.greedy)
        held = page.view["board"]["seats"][1]["handSize"]
        assert not page.send("lay-out")["reply"]["failed"]
        assert page.view["board"]["seats"][1]["handSize"] == held > 0
        assert not page.send("finish")["reply"]["failed"]

    def test_play_on_keeps_each_seats_bot(self):
        def mine(view):
            return sb.bots.greedy(view)

        page = analysis_of_a_round(("Expert", sb.bots.expert), ("Cara", mine))
        page.send("play-on")
        assert [seat["bot"] for seat in page.view["board"]["seats"]] == [None, "expert", "mine"]

    @pytest.mark.parametrize(("name", "bot"), [("Expert", "expert"), ("Greedy 2", "greedy"), ("Bert", "planner")])
    def test_play_on_gives_a_seat_the_bot_that_it_is_named_after(self, name, bot):
        page = Page(sb.State.deal(["You", name], seed=1), analyse=True)
        page.send("play-on")
        assert page.view["board"]["seats"][1]["bot"] == bot

    @pytest.mark.parametrize("seed", range(6))
    def test_names_stay_after_a_discard(self, seed):
        page = Page(sb.State.deal(seed=seed), analyse=True)
        page.play(str(page.table.state.legal_moves()[-1]))
        assert names(page) == ["You", "Ben"]
        assert "Player 1" not in str(page.rest())

    def test_a_layout_needs_a_hand(self):
        page = Page(analyse=True)
        assert page.send("finish")["reply"]["notice"] == "Put at least one card into the hand first."
        page.play("deck 4 to hand")
        assert page.send("finish")["view"]["analysis"]["choices"]


@pytest.mark.parametrize("way_back", ["last", "forward"])
def test_once_the_curtain_has_shown_no_hand_does_without_it(way_back):
    page = Page(players=["Ana", "Ben"], seed=1)
    for _ in range(2):
        page.play(str(page.table.state.legal_moves()[-1]))
        page.send("unveil")
    assert page.send("back")["view"]["board"]["curtain"]
    board = page.send(way_back)["view"]["board"]
    assert board["curtain"] and not any(seat["hand"] for seat in board["seats"])


def test_the_same_cards_again_are_the_same_kind_of_game():
    page = Page(seed=1)
    first = page.view
    page.end_turn()
    assert page.send("same-cards")["view"] == first


def test_puzzles_are_reworded_and_not_searched_for_again(monkeypatch):
    page = Page(sb.coach.practice(2, seed=1))
    german = sb.Table(page.table.game, language="de").game.dumps()
    cards = page.table.state
    monkeypatch.delattr(search, "in_games")
    page.send("language", name="de")
    assert (page.table.game.dumps(), page.table.state) == (german, cards)
    assert page.view["title"] != "Practice: easy puzzles"


class TestEdit:
    @pytest.fixture
    def page(self):
        return Page(position("You stock: 12 +4", "You hand: 1 9"), edit=True)

    @pytest.mark.parametrize("text", ["One\nTwo\nThree", "2*8 + 1*3", "1. First", "a &amp; b"])
    @pytest.mark.parametrize(("kind", "field"), [("text", "text"), ("question", "prompt"), ("exercise", "hint 0")])
    def test_a_text_that_will_look_different_has_a_preview(self, page, kind, field, text):
        page.send(f"add-{kind}")
        assert page.fill(**{field: text})["view"]["editor"]["previews"].keys() == {field}
        assert page.fill(**{field: "Plain words.\n\nAnd more."})["view"]["editor"]["previews"] == {}

    def test_deleting_a_move_says_what_went_along(self, page):
        page.play("hand 1 to build A")
        assert page.send("remove")["reply"]["notice"] == "Deleted. Undo brings it back."
        page.play("hand 1 to build A")
        page.send("add-question")
        page.send("select", name="0.1")
        assert page.send("remove")["reply"]["notice"] == "Deleted, along with one task. Undo brings it all back."

    def test_one_answer_is_right_unless_several_are_asked_for(self, page):
        def right():
            (question,) = tree_of(page.table.game).scenes[0].root.blocks
            return [choice.right for choice in question.choices]

        page.send("add-question")
        page.fill(prompt="Why?", answer_0="So", answer_1="No", answer_2="Oh")
        page.fill(right_1="yes")
        assert right() == [False, True, False]
        page.fill(several="yes", right_2="yes")
        assert right() == [False, True, True]
        page.send("select", name="0.0")
        assert page.send("select", name="0.0#0") and page.fields["several"]
        page.fill(several="")
        assert right() == [False, True, False]


def test_a_note_is_put_aside_while_other_moves_are_tried():
    page = Page(sb.loads(block("position", "You hand: 1 9") + "\nLook at the 1."))
    assert "Look at the 1" in page.view["screen"]["html"]
    assert page.play("hand 1 to build A")["view"]["screen"]["html"] == ""
    assert "Look at the 1" in page.send("rejoin")["view"]["screen"]["html"]


def test_once_a_program_goes_by_steps_the_caption_does_too():
    page = Page(sb.lesson("short-game"))
    assert page.view["caption"].startswith("1 of ")
    page.table.step = 12
    assert page.view["caption"] == f"Step 12 of {page.table.last_step}"


def test_each_menu_begins_with_what_its_person_needs():
    assert Page.of(sb.Course()).menu[0] == "next-learner"
    first, *others = Page(seed=1).menu
    assert (first, others[-1]) == ("new-game", "Start from this")
    assert Page(ladder()).menu[:2] == ["solution", "Start again"]


@pytest.mark.parametrize("widget", [sb.Table, sb.Course])
def test_an_unknown_option_is_answered_with_those_that_people_use(widget):
    with pytest.raises(TypeError, match="keep") as error:
        widget(zzz=1)
    assert "_" not in str(error.value) and "comm" not in str(error.value)
