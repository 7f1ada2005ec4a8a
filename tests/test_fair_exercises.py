"""Goals that are facts when the turn ends, and the check that an exercise is fair."""

import json
from pathlib import Path

import pytest

import skipbo_widget as sb
from skipbo_widget.cli import main
from skipbo_widget.coach import auditing
from skipbo_widget.coach.auditing import Audit, fairer

from .helpers import SAMPLES, Page, block, exercises
from .test_editing import add, author

pytestmark = pytest.mark.usefixtures("in_a_folder")
CARDS = [
    "build: 2 | 9 | 9 | 9",
    "You stock: 8 +7",
    "You hand: 3 4 7 12 W",
    "You discards: 5 6 | 12 | 8",
    "Ben stock: 8 +7",
    "Ben discards: 7",
]


def lesson(*lines, cards=CARDS):
    return sb.loads(block("position", *cards) + block("exercise", *lines))


@pytest.mark.parametrize(
    ("goal", "task", "good", "bad", "reason"),
    [
        (
            "leave Ben 4 short",
            "Leave Ben at least four cards short of the stock card.",
            ["hand 12 to discard B"],
            ["hand 3 to build A", "hand 12 to discard B"],
            "Ben is only three cards short of the stock card, on pile A.",
        ),
        (
            "Keep 5, 6 and W free.",
            "Keep a 5, a 6 and a wild free.",
            ["hand 4 to discard A"],
            ["hand 12 to discard A"],
            "On discard pile A, the 5 is stuck under the 12.",
        ),
        (
            "keep 3 4 in hand",
            "Keep a 3 and a 4 in your hand.",
            ["hand 7 to discard C"],
            ["hand 3 to build A"],
            "You were to keep a 3 in your hand, and it is not there.",
        ),
        (
            "play 2 hand cards",
            "Play two hand cards on the building piles.",
            ["hand 3 to build A", "hand 4 to build A", "hand 12 to discard B"],
            ["hand 3 to build A", "hand 12 to discard B"],
            "Only one hand card went on the building piles.",
        ),
        ("discard tidily", "Discard tidily:", ["hand 7 to discard C"], ["hand 7 to discard B"], "Now the 12 is stuck"),
        ("discard a spare", "Discard a spare.", ["hand 12 to discard D"], ["hand 7 to discard C"], "only free 7"),
    ],
)
def test_a_fact_words_its_task_and_its_refusal(goal, task, good, bad, reason):
    game = lesson(f"goal: {goal}")
    page = Page(game)
    assert task in page.view["screen"]["task"]["html"] and task in sb.to_handout(game)
    for move in bad:
        verdict = page.play(move)["view"]["attempt"]["verdict"]
        if verdict:
            break
    assert not verdict["right"] and reason in verdict["html"]
    page.send("retry")
    assert page.play(*good)["view"]["attempt"]["verdict"]["right"]
    assert sb.loads(game.dumps()).dumps() == game.dumps()


def test_a_second_card_of_a_number_holds_up_the_cards_under_it():
    cards = ["You hand: 5 9", "You discards: 5 6"]
    page = Page(lesson("goal: keep 6 free", cards=cards))
    assert "the 6 is stuck under the 5" in page.play("hand 5 to discard A")["view"]["attempt"]["verdict"]["html"]


@pytest.mark.parametrize(
    ("goal", "words"),
    [
        ("leave You 4 short", "Name an opponent"),
        ("leave Bem 4 short", "Ben"),
        ("keep 13 free", "not a card"),
        ("leave Ben 11 short", "cannot be reached"),
        ("keep 2 free", "cannot be reached"),
    ],
)
def test_a_fact_that_cannot_be_is_refused_with_its_line(goal, words):
    with pytest.raises(sb.NotationError, match=words) as error:
        lesson(f"goal: {goal}")
    assert error.value.line in (9, 10)


def test_a_demo_shows_the_piles_that_a_fact_is_about():
    demo = sb.demo(lesson("goal: leave Ben 4 short"), steps=0)
    assert {"Ben's stock", "Ben's discard A"} <= set(Page(demo).view["board"]["excerpt"]["places"])


def test_an_author_chooses_facts_in_words():
    page = author()
    add(page, "exercise", goal="end turn", fact_0="discard tidily")
    assert "goal: discard tidily\n" in page.table.game.dumps()
    assert "Discard a spare" in json.dumps(page.view["editor"])


def warnings_for(game, capsys):
    game.save("a.md")
    assert main(["check", "a.md"]) == 0
    return capsys.readouterr().out


def test_check_finds_an_accepted_mistake(capsys):
    cards = ["build: 3 | 9 | 9 | 10", "You stock: 8 +7", "You hand: 2 2 12", "You discards: 4 | 5 | 6"]
    unfair = lesson("goal: end turn", "wrong: discard A to build A", cards=cards)
    assert "“Solved!” after “hand 2 to discard A”, which holds a clear mistake" in warnings_for(unfair, capsys)
    assert "warning" not in warnings_for(lesson("goal: keep 4 5 6 free", cards=cards), capsys)

    ((node, exercise),) = exercises(unfair)
    mended = fairer(exercise.goal, node.position, (sb.Move.parse("hand 12 to discard D"),))
    assert Audit(mended, node.position).mistakes == []


def test_check_finds_an_exercise_that_accepts_all_and_says_when_it_stops(capsys, monkeypatch):
    assert "Every way through" in warnings_for(lesson("goal: discard tidily", cards=["You hand: 5 9"]), capsys)
    monkeypatch.setattr(auditing, "MOST_POSITIONS", 2)
    assert "more than 2 positions" in warnings_for(lesson("goal: discard tidily"), capsys)


def test_check_finds_a_solution_that_the_lesson_marks_wrong(capsys):
    first = block("exercise", "goal: end turn", "wrong: hand 3 to build A")
    game = sb.loads(block("position", *CARDS) + first + block("exercise", "goal: play 2 hand cards, keep wilds"))
    assert "plays “hand 3 to build A”, which this lesson marks wrong" in warnings_for(game, capsys)


@pytest.mark.parametrize("name", sb.lesson_names())
def test_no_bundled_exercise_that_ends_the_turn_accepts_a_clear_mistake(name):
    for node, exercise in exercises(sb.lesson(name)):
        if any(aim.kind in ("end turn", "shut out") for aim in exercise.goal.aims):
            audit = Audit(exercise.goal, node.position)
            assert (audit.mistakes, audit.is_whole) == ([], True), exercise.id


@pytest.mark.parametrize(("move", "points"), [("12D", 1), ("2A", 0)])
def test_a_released_try_is_graded_by_the_new_goal_and_the_task_stays_done(move, points):
    entry = {"kind": "entry", "at": 1, "task": "keep-the-bridge.wait", "version": "944c9c18a28b", "did": "try"}
    items = {"a": entry | {"given": [move[:-1] + move[-1].lower()], "outcome": "solved"}}
    Path("skipbo-work.json").write_text(json.dumps({"kind": "skipbo-work", "format": 1, "items": items}))
    course = Page.of(sb.Course(["keep-the-bridge"]))
    assert course.table.points == points and course.view["stops"][0]["progress"].startswith("1 of")


def test_the_sample_of_format_4():
    game = sb.load(SAMPLES / "format-4-facts.md")
    assert game.dumps() == (SAMPLES / "format-4-facts.md").read_text("utf-8")
    assert Page(game).play("hand 3 to build A", "hand 12 to discard B")["view"]["attempt"]["verdict"]["right"]
