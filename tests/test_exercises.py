"""Exercises, questions, records and authoring."""

import json
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import skipbo_widget as sb
from skipbo_widget.engine.state import position_of
from skipbo_widget.lessons import solver
from skipbo_widget.lessons.checking import exercises
from skipbo_widget.lessons.goals import Progress, parse_goal

from .helpers import SAMPLES, Page, block, position


def ladder(**options):
    return Page(sb.load(SAMPLES / "ladder.md"), **options)


def exercise(goal, *table):
    return Page(sb.loads(block("position", *table) + block("exercise", f"goal: {goal}")))


@pytest.mark.parametrize(
    ("goal", "table", "solves", "loses", "reason"),
    [
        ("play stock", ["build: 2 | 2", "You stock: 5 +3", "You hand: 3 4 9"],
         ["hand 3 to build B", "hand 4 to build B", "stock to build B"], ["hand 9 to discard A"],
         "That ended your turn, and you still had to play your stock card."),
        ("play stock", ["build: 2 | 8", "You stock: 5 +3", "You hand: W 4 12"],
         ["hand W to build A", "hand 4 to build A", "stock to build A"], ["hand W to build B"],
         "No pile can reach the stock 5 now. Pile A comes closest, but you would have no 3 to play on it."),
        ("play stock 2 times", ["You stock: 1 3 +3", "You hand: 2 9"],
         ["stock to build A", "hand 2 to build A", "stock to build A"], ["stock to build A", "hand 2 to discard A"],
         "still had to play two stock cards"),
        ("empty hand", ["build: 3", "You hand: W 5", "You stock: 12 +3"], ["hand W to build A", "hand 5 to build A"],
         ["hand W to build B"], "At best, the 5 would be left in your hand."),
        ("empty hand", ["You hand: 1"], ["hand 1 to build A"], ["hand 1 to discard A"], "That ended your turn"),
        ("complete a pile", ["build: 10", "You hand: 11 W 5", "You stock: 9 +3"],
         ["hand 11 to build A", "hand W to build A"], ["hand W to build A"], "you would have no 12"),
        ("end turn, keep wilds", ["You hand: W 9"], ["hand W to discard A"], ["hand W to build A"], "spent a wild"),
        ("play stock, keep wilds", ["You stock: W +3", "You discards: W"], ["stock to build A"],
         ["discard A to build A"], "spent a wild"),
        ("win", ["You stock: 2", "You hand: 1 9"], ["hand 1 to build A", "stock to build A"], ["hand 9 to discard A"],
         "still had to win the round"),
        ("shut out Ben", ["build: 3 | 8", "You hand: 4 12", "You stock: 1 12", "Ben stock: 6 +2", "Ben discards: 9 5"],
         ["hand 12 to discard A"], ["hand 4 to build A", "hand 12 to discard A"],
         "Ben can play the 9 and the 5 from the discard piles, and then the stock 6 on pile A."),
    ],
)  # fmt: skip
def test_a_goal_is_reached_or_lost(goal, table, solves, loses, reason):
    page = exercise(goal, *table)
    for move in solves:
        assert page.task()["outcome"] == "open"
        page.play(move)
    assert page.task()["outcome"] == "solved"
    page.send("retry", task=0)
    page.play(*loses)
    assert page.task()["outcome"] == "lost"
    assert reason in page.task()["verdict"]


def test_the_move_that_lost_the_goal_is_named_and_can_be_taken_back():
    page = exercise("play stock", "build: 2 | 8", "You stock: 6 +3", "You hand: 3 W 5 10 12")
    page.play("hand 3 to build A", "hand W to build B", "hand 10 to build B")
    assert page.task()["verdict"].startswith("After “hand W to build B (as 9)”, the task cannot be done.")
    page.send("take-back")
    assert (page.task()["outcome"], page.table.state.view().builds[:2]) == ("open", (3, 8))


def test_a_reason_names_no_hidden_card():
    page = exercise("empty hand, complete a pile", "build: 10", "You hand: W 11", "You stock: 9 +3", "draw: 7 7 7 7 7")
    page.play("hand W to build B")
    assert page.task()["outcome"] == "lost" and "7" not in page.task()["verdict"]


def test_hints_come_one_at_a_time_and_then_the_solver_takes_over():
    page = ladder()
    shown = [(len(page.task()["hints"]), page.task()["next"]) for _ in range(3) if page.send("hint")]
    assert shown == [(1, ""), (2, ""), (2, "Try “hand 4 to build A”.")]
    page.play("hand 4 to build A")
    page.send("hint")
    assert page.task()["next"] == "Try “discard A 5 to build A”."
    page.send("solution")
    page.play("discard A to build A")
    assert page.task()["solution"] == ["stock 6 to build A"]


def test_a_foreseen_move_gets_the_authors_reply():
    page = ladder()
    page.play("hand 9 to build B")
    assert (page.task()["outcome"], page.task()["reply"]) == ("open", "That pile is far from your 6.")


def test_nothing_spoils_the_answer_until_the_learner_steps_past_it():
    page = ladder()
    sent = json.dumps(page.table.get_state(["_frame"]))
    for spoiler in ("hand 4 to build A", "Pile A needs a 4", "rung", "far from your 6"):
        assert spoiler not in sent
    assert "hand 4 to build A" in json.dumps(page.send("forward")["moves"])
    assert "belong to everyone" not in json.dumps(page.send("last"))


def test_the_lesson_goes_on_from_where_the_exercise_began():
    page, text = ladder(), sb.load(SAMPLES / "ladder.md").dumps()
    page.play("hand W to build A", "discard A to build A", "stock to build A")
    assert "rung by rung" in page.frame["story"][-1]["html"]
    page.table.forward()
    assert (page.table.step, page.table.state, page.table.game.dumps()) == (1, page.table.game.states()[0], text)


def test_an_exercise_lasts_one_turn():
    page = ladder()
    page.play("hand 9 to discard A")
    with pytest.raises(ValueError, match="ended with your turn"):
        page.table.play(page.table.state.legal_moves()[0])
    assert page.frame["board"]["seats"][1]["hand"] is None


def test_tasks_at_one_step_come_one_after_another():
    page = Page(sb.lesson("winning"))
    assert [item["kind"] for item in page.frame["story"]] == ["prose", "question"]
    page.send("answer", task=0, choice=2)
    assert page.task()["active"]


def test_records():
    page = ladder()
    page.play("stock to build A", "hand 9 to discard A")
    page.send("take-back")
    page.send("hint")
    page.play("hand 4 to build A", "discard A to build A", "stock to build A")
    page.send("last")
    for choice in (1, 0):
        page.send("answer", task=0, choice=choice)
    common = {"lesson": "Climb the ladder", "solved": True, "attempts": 2, "solution_shown": False}
    assert page.table.records() == [
        common | {"number": 1, "kind": "exercise", "task": "play stock", "hints": 1, "rules_broken": ["climb-by-one"]},
        common | {"number": 2, "kind": "question", "task": "May Zoë play on pile A?", "hints": 0, "rules_broken": []},
    ]


def solvable(goal, progress):
    """Every sequence of moves, with none of the solver's short cuts."""
    if progress.solves(goal):
        return True
    moves = [] if progress.is_over else sb.State(progress.position).legal_moves()
    return any(solvable(goal, progress.after(move)) for move in moves)


GOALS = ["play stock", "play stock 2 times, keep wilds", "empty hand", "complete a pile, end turn", "shut out Ben"]


@given(st.integers(0, 10**6), st.sampled_from(GOALS))
def test_the_solver_agrees_with_brute_force(seed, text):
    stream = random.Random(seed)

    def cards(count):
        return " ".join(stream.choices(["9", "10", "11", "12", "1", "W"], [3, 3, 3, 3, 2, 1], k=count))

    state = position(
        "rules: building_piles 3", "build: 8 | 10 | 4", "draw: 7 7 7 7 7", f"You hand: {cards(2)}",
        f"You stock: {cards(2)} 7", f"You discards: {cards(2)}", "Ben stock: 12 +2", f"Ben discards: {cards(2)}",
    )  # fmt: skip
    goal, start = parse_goal(text, position_of(state)), Progress(position_of(state))
    moves = solver.solve(goal, start).moves
    assert (moves is not None) == solvable(goal, start)
    for move in moves or ():
        state, start = state.play(move), start.after(move)
    assert start.solves(goal) == (moves is not None)


def test_an_exercise_past_the_solvers_limit_is_refused(monkeypatch):
    monkeypatch.setattr(solver, "MAX_POSITIONS_AN_EXERCISE", 500)
    with pytest.raises(sb.NotationError, match="not settled"):
        exercise("win", "You hand: W W W W W", "You discards: W W W | W W | W W | W")


@pytest.mark.parametrize("name", sb.lesson_names())
def test_each_bundled_exercise_can_be_solved_by_following_the_hints(name):
    page = Page(sb.lesson(name))
    assert sb.loads(page.table.game.dumps()).dumps() == page.table.game.dumps()
    for node, task in exercises(page.table.game):
        page.controller.session.go_to(node)
        page.send("details")
        page.send("retry", task=[part for part in node.blocks if not hasattr(part, "markdown")].index(task))
        page.controller.session.coursework.pass_over([node])
        while (shown := next(item for item in page.send("hint")["story"] if item.get("active")))["outcome"] == "open":
            if shown["next"]:
                page.table.play(shown["next"].split("“")[1].split("”")[0].split(" (")[0])
    assert all(row["solved"] for row in page.table.records() if row["kind"] == "exercise")


class TestAuthoring:
    def test_notes_variations_and_exercises_made_on_the_table_are_saved(self):
        page = Page(position("You hand: 1 2 9 W", "You stock: 3 +4"), edit=True)
        page.send("title", text="My lesson")
        page.table.annotate("Look first.\n\n" + block("exercise", "goal: play stock", "hint: Start low."))
        page.play("hand 1 to build A")
        page.send("note", id=page.frame["current"], text="Good.")
        page.send("back")
        page.play("hand W to build A")
        page.table.annotate("Costly.\n\nIt spends:\n\n- a wild")
        text = page.table.game.dumps()
        assert "hand 1 to build A: Good.\n  or hand W to build A: Costly.\n  > It spends:\n  >\n  > - a wild\n" in text
        assert text.startswith("# My lesson\n") and "hint: Start low." in text
        assert sb.loads(text).dumps() == text

    def test_a_variation_can_become_the_main_line_or_be_deleted(self):
        page = ladder(edit=True, step=2)
        page.play("hand W to build A")
        page.send("promote")
        assert sb.loads(page.table.game.dumps()).states()[2].view().hand == (4, 9, 12)
        assert "May Zoë play" in page.table.game.dumps()
        page.send("remove")
        assert "at a price" not in page.table.game.dumps()

    @pytest.mark.parametrize("note", ["```moves\npass\n```", "```python\nunclosed", "```exercise\ngoal: win\n```"])
    def test_a_note_that_would_break_the_file_is_refused(self, note):
        page = ladder(edit=True, step=1)
        before = page.table.game.dumps()
        assert page.send("note", id=page.frame["current"], text=note)["notice"].startswith("line 1: ")
        assert page.table.game.dumps() == before
