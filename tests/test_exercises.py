"""Exercises, questions, records and authoring."""

import html
import json
import random
import re
from datetime import datetime, timezone

import pytest
from hypothesis import given
from hypothesis import strategies as st

import skipbo_widget as sb
from skipbo_widget.engine.state import position_of
from skipbo_widget.lessons import solver
from skipbo_widget.lessons.goals import Progress, parse_goal

from .helpers import Page, block, ladder, position


def at_the_ladder(**options):
    page = Page(ladder(), **options)
    if not options:
        page.to_task()
    return page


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
        assert page.outcome == "open"
        page.play(move)
    assert page.outcome == "solved"
    page.send("retry")
    page.play(*loses)
    assert page.outcome == "lost"
    assert reason in html.unescape(page.view["attempt"]["verdict"]["html"])


def test_the_move_that_lost_the_goal_is_named_and_can_be_taken_back():
    page = exercise("play stock", "build: 2 | 8", "You stock: 6 +3", "You hand: 3 W 5 10 12")
    page.play("hand 3 to build A", "hand W to build B", "hand 10 to build B")
    assert page.view["attempt"]["verdict"]["heading"] == "The wild on pile B spoils the task"
    page.send("take-back")
    assert (page.outcome, page.table.state.view().builds[:2]) == ("open", (3, 8))


def test_a_reason_names_no_hidden_card():
    page = exercise("empty hand, complete a pile", "build: 10", "You hand: W 11", "You stock: 9 +3", "draw: 7 7 7 7 7")
    page.play("hand W to build B")
    assert page.outcome == "lost" and "7" not in str(page.view["attempt"]["verdict"])


def test_hints_come_one_at_a_time_and_then_the_solver_takes_over():
    page = at_the_ladder()

    def help_():
        return re.sub("<[^>]*>", "", page.view["attempt"]["help"]["html"]).strip()

    shown = [help_() for _ in range(3) if page.send("hint")]
    assert shown == ["Hint: Pile A needs a 4.", "Hint: A 5 lies on a discard pile.", "Hint: Play the 4 on pile A."]
    page.play("hand 4 to build A")
    page.send("hint")
    assert page.view["attempt"]["help"]["arrows"] == [{"source": "discard A", "target": "build A"}]
    page.send("solution")
    page.play("discard A to build A")
    assert help_() == "One way:Play the stock 6 on pile A."


def test_a_foreseen_move_gets_the_authors_reply():
    page = at_the_ladder()
    page.play("hand 9 to build B")
    assert (page.outcome, page.view["status"]["reply"]) == ("open", "<p>That pile is far from your 6.</p>\n")


def test_nothing_spoils_the_answer_until_the_learner_steps_past_it():
    page = at_the_ladder()
    page.rest()
    sent = json.dumps(page.table.get_state(["_frame"]))
    for spoiler in ("You play the 4", "Pile A needs a 4", "rung", "far from your 6"):
        assert spoiler not in sent
    page.send("forward")
    page.send("forward")
    assert "You play the 4 on pile A" in json.dumps(page.rest()["details"]["rows"])
    assert "belong to everyone" not in json.dumps([page.to_task(2), page.send("last")])


def test_the_lesson_goes_on_from_where_the_exercise_began():
    page, text = at_the_ladder(), ladder().dumps()
    page.play("hand W to build A", "discard A to build A", "stock to build A")
    assert "rung by rung" in page.view["attempt"]["verdict"]["html"]
    page.table.forward()
    assert (page.table.step, page.table.state, page.table.game.dumps()) == (1, page.table.game.states()[0], text)


def test_a_move_that_a_program_takes_back_can_be_played_again():
    table = sb.Table(ladder())
    table.play("hand 4 to build A")
    table.play("hand 9 to build B")
    state = table.state
    table.undo()
    assert (table.step, table.last_step) == (1, 2)
    table.forward()
    assert table.state == state


def test_an_exercise_lasts_one_turn():
    page = at_the_ladder()
    page.play("hand 9 to discard A")
    with pytest.raises(ValueError, match="ended with your turn"):
        page.table.play(page.table.state.legal_moves()[0])
    assert page.view["board"]["seats"][1]["hand"] is None


def test_tasks_at_one_step_come_one_after_another():
    page = Page(sb.lesson("winning"))
    assert page.to_task()["view"]["screen"]["task"]["kind"] == "question"
    page.send("answer", given=["3"])
    assert (page.send("forward")["view"]["screen"]["task"]["kind"], page.table.step) == ("exercise", 0)


def test_records():
    page, before = at_the_ladder(), datetime.now(timezone.utc).isoformat(timespec="seconds")
    assert {(row["started_at"], row["solved_at"]) for row in page.table.records()} == {(None, None)}
    page.play("stock to build A", "hand 9 to discard A")
    page.send("take-back")
    page.send("hint")
    page.play("hand 4 to build A", "discard A to build A", "stock to build A")
    page.to_task(2)
    for choice in "21":
        page.send("answer", given=[choice])
    rows = json.loads(json.dumps(page.table.records()))
    assert len({row.pop("id") for row in rows}) == 2
    assert all(before <= row.pop("started_at") <= row.pop("solved_at") for row in rows)
    assert [row.pop("points") for row in rows] == [1, 0]
    assert [row.pop("tried") for row in rows] == [
        ["stock to build A", "hand 9 to discard A", "hand 4 to build A", "discard A to build A", "stock to build A"],
        ["No", "Yes"],
    ]
    common = {"lesson": "Climb the ladder", "solved": True, "attempts": 2, "solution_shown": False, "out_of": 1}
    assert rows == [
        common | {"number": 1, "kind": "exercise", "task": "play stock", "hints": 1, "rules_broken": ["climb-by-one"]},
        common | {"number": 2, "kind": "question", "task": "May Zoë play on pile A?", "hints": 0, "rules_broken": []},
    ]


def test_rules_broken_outside_exercises_get_the_last_record():
    page = Page(position("You hand: 9"))
    page.play("hand 9 to build A")
    (row,) = page.table.records()
    assert (row["kind"], row["rules_broken"], row["tried"]) == ("play", ["start-with-one"], ["hand 9 to build A"])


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
    for number in range(len(page.view["marks"])):
        if page.to_task(number + 1)["view"]["screen"]["task"]["kind"] == "exercise":
            page.follow_the_hints()
    assert all(row["solved"] for row in page.table.records() if row["kind"] == "exercise")


class TestAuthoring:
    def test_notes_variations_and_exercises_made_on_the_table_are_saved(self):
        page = Page(position("You hand: 1 2 9 W", "You stock: 3 +4"), edit=True)
        page.send("fill", item="0.0", name="title", text="My lesson")
        page.table.annotate("Look first.\n\n" + block("exercise", "goal: play stock", "hint: Start low."))
        page.play("hand 1 to build A")
        page.write_note("Good.")
        page.send("back")
        page.play("hand W to build A")
        page.table.annotate("Costly.\n\nIt spends:\n\n- a wild")
        text = page.table.game.dumps()
        assert "hand 1 to build A: Good.\n  or hand W to build A: Costly.\n  > It spends:\n  >\n  > - a wild\n" in text
        assert text.startswith("# My lesson\n") and "hint: Start low." in text
        assert sb.loads(text).dumps() == text

    def test_a_variation_can_become_the_main_line_or_be_deleted(self):
        page = at_the_ladder(edit=True, step=2)
        page.play("hand W to build A")
        page.send("promote")
        assert sb.loads(page.table.game.dumps()).states()[2].view().hand == (4, 9, 12)
        assert "May Zoë play" in page.table.game.dumps()
        page.send("remove", sure=True)
        assert "at a price" not in page.table.game.dumps()

    @pytest.mark.parametrize("note", ["```moves\npass\n```", "```python\nunclosed", "```exercise\ngoal: win\n```"])
    def test_a_note_that_would_break_the_file_is_held_apart(self, note):
        page = at_the_ladder(edit=True, step=1)
        page.write_note(note)
        assert (
            "not finished" in page.problem and Page(sb.loads(page.table.game.dumps()), edit=True, step=1).note == note
        )
