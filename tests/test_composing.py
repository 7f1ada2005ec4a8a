"""An author lays out cards and makes tasks on the table, with no notation."""

import pytest

import skipbo_widget as sb

from .helpers import Page, block, position

pytestmark = pytest.mark.usefixtures("in_a_folder")


def author(**options):
    return Page(position("build: 3", "You stock: 12 +4", "You hand: 7 9", "You discards: 8 | 2"), edit=True, **options)


def fill(page, **fields):
    for name, text in fields.items():
        page.send("fill", name=name.replace("_", " "), text=text)


def form(page):
    return page.view["editor"]["worksheet"]


def test_cards_are_laid_out_moved_and_binned():
    page = author()
    page.send("lay-out")
    page.play("deck 6 to build B", "deck W to build B", "deck 5 to stock", "hand 9 to bin", "discard B to hand")
    fill(page, size_0="3", players="3")
    page.send("finish")
    view = sb.loads(page.table.game.dumps()).states()[0].view()
    assert (view.builds[:2], view.build_wilds[1], view.hand) == ((3, 7), (7,), (2, 7))
    assert (len(view.seats), view.seats[0].stock_top, view.seats[0].stock_size) == (3, 5, 3)


def test_a_card_that_the_deck_lacks_is_refused():
    page = author()
    page.send("lay-out")
    page.play(*["deck 11 to discard C"] * 13)
    assert page.frame["reply"]["failed"] and "11" in page.notice


def test_cards_that_spoil_a_task_are_not_taken():
    page = Page(
        sb.loads(block("position", "You stock: 1 +4") + block("exercise", "goal: play stock")),
        edit=True,
    )
    before = page.table.game.dumps()
    page.send("lay-out")
    page.send("worksheet", name="clear")
    page.play("deck 9 to hand", "deck 12 to stock")
    page.send("finish")
    assert "do not fit these cards" in form(page)["error"]
    page.send("cancel")
    assert page.table.game.dumps() == before


def test_a_scene_is_added_headed_and_deleted():
    page = author()
    before = page.table.game.dumps()
    page.send("add-scene")
    page.play("deck 1 to stock")
    page.send("finish")
    fill(page, preface_1="Part two")
    assert "## Part two\n\n```position" in page.table.game.dumps() and len(page.table.game.states()) == 2
    page.send("remove-scene", sure=True)
    assert page.table.game.dumps() == before


def test_a_new_exercise_starts_with_a_goal_that_can_be_met():
    page = author()
    page.send("add-exercise")
    page.send("finish")
    assert form(page) is None and page.table.records()[0]["task"] == "end turn"


def test_right_and_wrong_moves_are_played():
    page = author()
    page.send("add-exercise")
    page.play("hand 7 to discard A", "hand 9 to discard B")
    fill(page, reply_1="The 2 is stuck.")
    page.send("finish")
    text = page.table.game.dumps()
    assert "right: hand 7 to discard A\nwrong: hand 9 to discard B | The 2 is stuck.\n" in text
    assert page.table.step == 0 and "```moves" not in text


def test_a_question_says_what_it_lacks_and_keeps_awkward_text():
    page = author()
    page.send("add-question")
    fill(page, prompt="Which?\n\npoints: 3", answer_0="a | b")
    page.send("finish")
    assert form(page)["error"] == "Write two answers or more."
    fill(page, answer_1="c")
    page.send("finish")
    learner = Page(sb.loads(page.table.game.dumps()))
    task = learner.view["screen"]["task"]
    assert task["choices"] == ["a | b", "c"] and "points: 3" in task["html"]
    assert learner.table.records()[0]["out_of"] == 1


def test_a_task_is_changed_and_deleted_and_a_half_filled_form_outlives_the_kernel():
    page = author(keep=True)
    page.send("add-number")
    fill(page, prompt="How many?", answer="12", margin="1")
    page.rest()
    page = author(keep=True)
    page.send("edit-task", name="1")
    fill(page, points="3")
    page.send("finish")
    assert "answer: 12 ± 1" in page.table.game.dumps() and page.table.records()[0]["out_of"] == 3
    page.send("edit-task", name="1")
    page.send("worksheet", name="delete", sure=True)
    assert page.table.records() == []


def test_a_preview_is_nobodys_work():
    page = author()
    page.send("add-exercise")
    page.send("finish")
    page.send("preview")
    page.play("hand 9 to discard C")
    assert page.outcome == "solved"
    page.send("edit", on=True)
    assert not page.table.records()[0]["solved"] and "```moves" not in page.table.game.dumps()


def test_a_lesson_is_started_from_a_new_game_and_kept():
    page = Page(seed=1, edit=True, keep=True)
    page.send("new-lesson")
    page.send("lay-out")
    page.play("deck 5 to build A")
    page.send("finish")
    page.rest()
    game = Page(seed=1, edit=True, keep=True).table.game
    assert (game.kind, game.states()[0].view().builds[0]) == ("lesson", 5)


def test_edit_says_when_new_cards_leave_a_task_to_luck():
    cards = block("position", "You hand: 1 2 5", "draw: 5 5 5 5 5")
    page = Page(sb.loads(cards + block("exercise", "goal: end turn", "right: hand 5 to discard A")), edit=True)
    page.send("lay-out")
    page.play("hand 5 to bin")
    page.send("finish")
    assert "hidden card" in page.view["editor"]["error"]
