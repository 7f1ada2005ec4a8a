"""Reviews and practice puzzles."""

import copy
import pickle

import pytest

import skipbo_widget as sb
from skipbo_widget.engine.game import tree_of
from skipbo_widget.lessons.checking import warnings
from skipbo_widget.lessons.goals import Progress
from skipbo_widget.lessons.solver import solve

from .helpers import Page, exercises, position, with_other_hidden_cards


def played(players, seed=3, **rules):
    table = sb.Table(players=players, seed=seed, rules=sb.Rules(stock_size=6, **rules))
    while not table.state.result:
        table.forward()
    return table.game


@pytest.fixture(scope="module")
def game():
    return played([("You", sb.bots.greedy), ("Ben", sb.bots.expert)])


@pytest.fixture(scope="module")
def review(game):
    return sb.coach.review(game)


def test_a_review_is_an_annotated_copy(game, review):
    assert isinstance(review, sb.Game)
    assert review.states() == game.states()
    assert "  or " not in game.dumps()
    assert 1 <= len(review.mistakes) <= 3
    line = tree_of(review).scenes[0].main_line()
    for mistake in review.mistakes:
        node = line[mistake.step]
        assert node.move is mistake.move and node.note and node.parent.blocks
        better = node.parent.children[1]
        assert tuple(step.move for step in (better, *better.continuation())) == mistake.better
        assert better.note.startswith("Instead, ")


def test_the_chart_ends_in_the_result_and_greedy_play_costs_cards(game, review):
    last_step, last = review.chances[-1]
    assert (last_step, last) == (len(game.states()) - 1, 0 in game.states()[-1].result.winners)
    assert review.skill < -sum(mistake.cost for mistake in review.mistakes) / 2 < 0


def test_whoever_follows_the_hints_makes_no_mistake():
    review = sb.coach.review(played([("You", sb.bots.greedy), ("Ben", lambda view: sb.coach.hint(view).move)]), "Ben")
    assert review.mistakes == []
    assert review.skill == pytest.approx(0, abs=0.01)
    assert "Ben's choices were about as good" in str(review)


@pytest.mark.parametrize(("drawn", "lucky"), [("3 4 W W W", True), ("12 12 12 12 12", False)])
def test_a_good_draw_is_luck_and_not_skill(drawn, lucky):
    lines = ["build: 2", "You stock: 5 +5", "You hand: 9", "Ben stock: 11 +5", "Ben hand: 8 8 8 8 8", f"draw: {drawn}"]
    table = sb.Table(position(*lines))
    for _ in range(3):
        table.play(sb.bots.expert(table.state.view()))
    review = sb.coach.review(table.game)
    assert (review.luck > 0, review.skill) == (lucky, 0)


def test_hidden_cards_change_no_verdict():
    def verdicts(state):
        table = sb.Table(state)
        for move in ("hand W to build A", "hand 12 to discard A"):
            table.play(move)
        review = sb.coach.review(table.game)
        return review.mistakes, review.chances, str(review)

    state = position("build: 2", "You stock: 5 +9", "You hand: 3 4 9 12 W", "Ben hand: 1 2 3")
    assert verdicts(state)[0][0].lesson in ("bridges", "saving-wilds")
    assert all(verdicts(with_other_hidden_cards(state, 0, seed)) == verdicts(state) for seed in range(3))


def test_a_review_is_saved_whole_and_shows_only_its_seats_hand(review):
    text = review.dumps()
    assert sb.loads(text).dumps() == text == pickle.loads(pickle.dumps(review)).dumps()
    page = Page(sb.loads(text))
    assert page.view["coach"]["chart"] == Page(review).view["coach"]["chart"] is not None
    assert not list(warnings(review))
    for step in range(0, page.view["screen"]["count"] - 1, 3):
        assert page.send("seek", index=step)["view"]["board"]["seats"][1]["hand"] is None


def test_a_mistake_is_replayed_as_an_exercise():
    table = sb.Table(position("build: 2", "You stock: 5 +9", "You hand: 3 4 9 12"))
    table.play("hand 12 to discard A")
    page = Page(sb.coach.review(table.game))
    page.to_task()
    page.play("hand 3 to build A", "hand 4 to build A", "stock to build A")
    assert page.outcome == "solved"


def test_names_stay_text_in_a_review():
    names = ["*Ana*", "<b>|[x](y)", "C`", "# D"]
    review = sb.coach.review(played([(name, sb.bots.greedy) for name in names], teams=True))
    assert "<b>" not in review._repr_html_()
    page = Page(sb.loads(review.dumps()))
    assert "*Ana*" in page.view["title"]
    for index in range(page.view["screen"]["count"]):
        view = page.send("seek", index=index)["view"]
        assert "<b>" not in str(view["screen"])


def test_the_table_reviews_a_finished_round_in_steps_and_comes_back(game, monkeypatch):
    monkeypatch.setattr("skipbo_widget.table.play.activity.MOVES_A_BATCH", 3)
    assert "once it is over" in Page(seed=1).send("review", seat=0)["reply"]["notice"]
    page = Page(game)
    progress = [page.send("review", seat=0)["view"]["coach"]["working"]]
    while progress[-1]:
        progress.append(page.send("work-on")["view"]["coach"]["working"])
    review = page.board.game
    assert len(progress) > 2 and isinstance(review, sb.coach.Review)
    assert page.view["away"] and page.table.game is game
    before_mistake = review.mistakes[0].step - 1
    page.send("chart", percent=round(100 * before_mistake / page.table.last_step))
    assert page.table.step == before_mistake
    page.send("leave")
    assert page.board.game is game and not page.view["away"]


def test_a_review_goes_from_mistake_to_mistake(review):
    page, steps = Page(review), []
    while page.view["screen"]["kind"] != "end":
        steps.append(page.table.step)
        page.send("forward")
    assert set(steps) == {0, *(mistake.step - before for mistake in review.mistakes for before in (0, 1))}
    assert "review" in page.view["ending"]["heading"]


def test_the_table_reviews_the_player_who_is_chosen(game):
    page = Page(game)
    page.review(seat=1)
    assert "Ben" in page.view["title"] and page.view["board"]["seat"] == 1


@pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy, lambda review: pickle.loads(pickle.dumps(review))])
def test_a_copy_of_a_review_is_whole(review, duplicate):
    twin = duplicate(review)
    for name in ("mistakes", "chances", "skill", "luck", "title"):
        assert getattr(twin, name) == getattr(review, name)
    assert (str(twin), twin.dumps()) == (str(review), review.dumps())


@pytest.mark.parametrize(("difficulty", "lengths"), [("easy", (2, 4)), ("medium", (4, 6)), ("hard", (6, 12))])
def test_puzzles_are_graded_and_solvable_from_visible_cards(difficulty, lengths):
    puzzles = list(exercises(sb.loads(sb.coach.practice(4, difficulty, seed=1, theme="bridges").dumps())))
    assert len({node.state for node, _ in puzzles}) == 4
    for node, exercise in puzzles:
        moves = solve(exercise.goal, Progress(node.position), visible_only=True).moves
        assert lengths[0] <= len(moves) <= lengths[1]


def test_a_review_leads_with_the_costliest_principle_in_words_and_in_sizes_that_can_be_so():
    review = sb.coach.review(played([lambda view: view.legal_moves()[-1], sb.bots.expert]), progress=False)
    outcome, habit, skill, *_ = str(review).split("\n")
    assert outcome.endswith("lost this round.")
    assert any(sb.lesson(mistake.lesson).title in habit for mistake in review.mistakes)
    assert review.skill < -3.5 and "more than three stock cards" in skill
    assert " to build " not in str(review) and " to discard " not in str(review)


def test_a_review_of_a_lucky_win_says_who_won_and_why_its_sums_do_not_show_it():
    table = sb.Table(position("build: 2", "You stock: 3", "You hand: 9 12", "Ben stock: 11 +5"))
    for _ in range(4):  # each turn passes up the win
        table.play(table.state.legal_moves()[-1])
    table.play("stock to build A")
    lines = str(sb.coach.review(table.game)).split("\n")
    assert lines[0] == "You won this round." and any("The other side's count" in line for line in lines)


def test_a_reviews_task_says_what_was_right_and_its_note_opens_the_lesson():
    table = sb.Table(position("build: 1", "You stock: 4 +9", "You hand: 6 8 9 11 12", "You discards: 5 6 7"))
    table.play("hand 12 to discard A")
    best = sb.coach.hint(table.game.states()[0].view()).move
    page = Page(sb.loads(sb.coach.review(table.game).dumps()))
    page.to_task()
    verdict = page.play(f"{best.source} to discard A")["view"]["attempt"]["verdict"]
    assert "That is the right card, but it belongs on discard" in verdict["html"]
    assert page.send("forward")["view"]["coach"]["lesson"]["label"] == "Lesson: Tidy discards"


@pytest.mark.parametrize("seed", range(4))
def test_each_task_of_a_review_is_solved_by_the_better_line_and_not_by_the_mistake(seed):
    review = sb.coach.review(played([sb.bots.greedy, sb.bots.planner] * (1 + seed % 2), seed, teams=bool(seed % 2)))
    for mistake, (node, exercise) in zip(review.mistakes, exercises(sb.loads(review.dumps())), strict=True):
        assert exercise.grade(node.position, mistake.better).outcome != "lost"
        assert exercise.grade(node.position, (mistake.move,)).outcome != "solved"
