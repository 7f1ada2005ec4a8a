"""Practice puzzles."""

import random

import pytest

import skipbo_widget as sb
from skipbo_widget.coach.principles import PRINCIPLES
from skipbo_widget.coach.ranking import NEAR_TIE
from skipbo_widget.lessons.checking import warnings
from skipbo_widget.lessons.goals import Progress
from skipbo_widget.lessons.solver import solve

from .helpers import Page, block, exercises


def solved_at_random(node, exercise, stream):
    state, moves = node.state, ()
    while (outcome := exercise.grade(node.position, moves).outcome) == "open":
        building = [move for move in state.legal_moves() if "to build" in str(move)]
        moves += (stream.choice(building or state.legal_moves()),)
        state = state.play(moves[-1])
    return outcome == "solved"


@pytest.mark.parametrize(("difficulty", "limit"), [("easy", 0.5), ("medium", 0.25), ("hard", 0.1)])
@pytest.mark.slow
def test_the_coach_solves_each_principles_puzzle_and_building_at_random_seldom_does(difficulty, limit):
    puzzles, stream, solved = sb.loads(sb.coach.practice(9, difficulty, "ana").dumps()), random.Random(0), []
    assert not list(warnings(puzzles))
    for node, exercise in exercises(puzzles):
        assert exercise.grade(node.position, sb.coach.hint(node.state.view()).plan).outcome == "solved"
        solved += [solved_at_random(node, exercise, stream) for _ in range(15)]
    assert sum(solved) < limit * len(solved)
    # The two principles about discards word their hints alike.
    assert len({exercise.hints for _, exercise in exercises(puzzles)}) >= 8


@pytest.mark.parametrize("theme", [*list(PRINCIPLES)[5:], "tidy-discards"])
@pytest.mark.slow
def test_a_near_tie_is_right_and_a_wrong_move_is_told_why(theme):
    for node, exercise in exercises(sb.coach.practice(3, seed=3, theme=theme)):
        for option in sb.coach.analyse(node.state.view()):
            verdict = exercise.verdict(node.position, option.plan)
            assert verdict["right"] or (option.cost >= NEAR_TIE and verdict["html"]), option


def test_holding_back_is_sometimes_the_answer():
    lengths = [
        len(solve(exercise.goal, Progress(node.position), visible_only=True).moves)
        for node, exercise in exercises(sb.coach.practice(4, theme="blocking"))
    ]
    assert 1 in lengths and max(lengths) > 1


@pytest.mark.parametrize(
    ("theme", "goal"),
    [
        ("bridges", "play stock"),
        ("empty-hand", "empty hand"),
        ("blocking", "shut out Ben"),
        ("saving-wilds", "play stock, keep wilds"),
    ],
)
@pytest.mark.parametrize("seed", [2, "Ana Müller"])
def test_puzzles_keep_to_their_theme(theme, goal, seed):
    for node, exercise in exercises(sb.coach.practice(2, seed=seed, theme=theme)):
        assert exercise.summary(node.position).startswith(goal)


@pytest.mark.parametrize(("one", "other"), [(5, 6), ("ana", "ben")])
def test_a_seed_fixes_the_puzzles(one, other):
    assert sb.coach.practice(3, seed=one).states()[:2] == sb.coach.practice(2, seed=one).states()
    assert sb.coach.practice(1, seed=one).states() != sb.coach.practice(1, seed=other).states()


@pytest.mark.parametrize(
    ("arguments", "error", "words"),
    [
        ({"difficulty": "hardd"}, ValueError, "Did you mean “hard”"),
        ({"theme": "four short"}, ValueError, "Did you mean “four-short”"),
        ({"theme": "block"}, ValueError, "Did you mean “blocking”"),
        ({"seed": 1.5}, TypeError, "a whole number or a text"),
    ],
)
def test_a_bad_argument_is_named(arguments, error, words):
    with pytest.raises(error, match=words):
        sb.coach.practice(**arguments)


def test_saved_puzzles_with_a_short_theme_open_with_its_lesson():
    page = Page(sb.loads(block("skipbo", "format: 2", "theme: block") + block("position")))
    assert page.view["coach"]["theme"] == "blocking"
    assert "theme: blocking" in page.table.game.dumps()


def test_the_table_offers_each_theme_and_shows_progress():
    page = Page(seed=1)
    assert [theme["value"] for theme in page.rest("coach")["details"]["themes"]] == ["", *PRINCIPLES]
    assert page.practise("easy", "spare-cards") == [0, 1, 2, 3, 4, 5]
    assert page.view["title"] == "Practice: Spare cards (easy)"
