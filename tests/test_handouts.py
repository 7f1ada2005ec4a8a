"""Handouts follow the screens, and keep every answer off the learner's sheets."""

import base64
import re

import pytest

import skipbo_widget as sb

from .helpers import SAMPLES, block

TABLE = block("position", "You stock: 2 +4", "You hand: 1 9")
QUESTION = block("question", "Sure?", "right: Yes", "wrong: No")


def halves(game):
    return sb.to_handout(game).split("<h2>Answers</h2>")


@pytest.mark.parametrize("name", sb.lesson_names())
def test_each_task_is_on_the_sheets_in_one_block_with_its_picture(name):
    game = sb.lesson(name)
    sheets, _, answers = sb.to_handout(game).partition("<h2>Answers</h2>")
    count = len(sb.Table(game).records())
    assert sheets.count('<div class="posed"><figure><img') == sheets.count("<b>Task") == count
    assert answers.count("<b>Task") == count and "<script" not in sheets


@pytest.mark.parametrize(
    ("name", "spoiler"),
    [
        ("wilds", "It waits"),
        ("building-piles", "Ben goes on where you stopped"),
        ("discards", "A hand card may go on"),
        ("partners-game", "Just in time"),
        ("blocking", "You would have built his bridge"),
        ("blocking", "is worth a wild"),
        ("first-turn", "is full again"),
        ("tidy-discards", "The 11 locks up"),
    ],
)
def test_what_gives_an_answer_is_with_the_answers(name, spoiler):
    sheets, answers = halves(sb.lesson(name))
    assert spoiler in answers and spoiler not in sheets


@pytest.mark.parametrize(
    ("name", "teaching"),
    [
        ("discards", "You cannot move the 10"),
        ("partners-game", "She has drawn a wild"),
        ("winning", "Only the winner scores"),
    ],
)
def test_the_rest_stays_on_the_sheets(name, teaching):
    assert teaching in halves(sb.lesson(name))[0]


def test_the_moves_of_a_tasks_turn_are_held_back_with_their_variations():
    sheets, answers = halves(sb.load(SAMPLES / "ladder.md"))
    assert all(note in answers and note not in sheets for note in ("The first rung.", "at a price"))
    assert "Not yet." in sheets and "May Zoë play" in sheets


def test_a_task_in_a_variation_of_a_solution_is_on_the_sheets():
    variation = ["  or hand 9 to discard A", *(f"  > {line}" for line in QUESTION.strip().split("\n"))]
    text = TABLE + block("exercise", "goal: play stock") + block("moves", "hand 1 to build A", *variation)
    assert "Sure?" in halves(sb.loads(text))[0]


def test_only_the_first_paragraph_after_a_question_is_held_back():
    sheets, answers = halves(sb.loads(f"{TABLE}{QUESTION}It was yes.\n\nNow for something else."))
    assert "It was yes." in answers and "It was yes." not in sheets and "something else" in sheets


def test_a_paragraph_between_two_tasks_on_the_same_cards_is_on_the_second_ones_sheet():
    second = block("question", "How many is that?", "answer: 7")
    sheets, _ = halves(sb.loads(f"{TABLE}{QUESTION}Ben has drawn seven cards.\n\nThink about them.\n{second}"))
    assert "Ben has drawn seven cards." in sheets.split("next-sheet")[-1]


@pytest.mark.parametrize(
    ("name", "first", "last"),
    [
        ("four-short", "Ben is three cards short", "one stock card for Ben"),
        ("keep-the-bridge", "You still lack the 7", "Your bridge is gone"),
        ("make-room", "You keep the 2", "stay in the draw pile"),
        ("spare-cards", "The 7 looks safe", "your only 7 is buried"),
    ],
)
def test_an_example_of_bad_play_is_whole(name, first, last):
    sheets, _ = halves(sb.lesson(name))
    assert first in sheets and last in sheets


def test_tasks_that_cannot_spoil_each_other_share_a_sheet():
    sheets = halves(sb.lesson("first-turn"))[0].partition("<h1>")[2].split('class="next-sheet"')
    assert [sheet.count("<b>Task") for sheet in sheets] == [1, 1, 3, 1]


def test_labels_are_9_pt_or_more():
    page = sb.to_handout(sb.lesson("partners"))
    millimetres = float(re.search(r"figure img \{[^}]* width: (\d+)mm", page)[1])
    svg = base64.b64decode(re.search(r"base64,([^\"]*)", page)[1]).decode()
    width = float(re.search(r'viewBox="0 0 (\d+)', svg)[1])
    sizes = re.findall(r'font-size="(\d+)"', re.sub("<defs>.*</defs>", "", svg))
    assert min(map(float, sizes)) / width * millimetres / 25.4 * 72 >= 9


def test_deep_discard_piles_fit_on_a_sheet():
    pictures = re.findall(r"base64,([^\"]*)", sb.to_handout(sb.lesson("house-rules")))
    svg = base64.b64decode(pictures[-1]).decode()
    width, height = map(float, re.search(r'viewBox="0 0 (\d+) (\d+)', svg).groups())
    assert height / width < 1.5 and ">+15</text>" in svg
