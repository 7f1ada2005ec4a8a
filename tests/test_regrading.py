"""A lesson is corrected after the work was done, and each try is judged by the present copy."""

import json
import random
import re

import pytest

import skipbo_widget as sb

from .helpers import Page, block, ladder
from .quizzes import answered, corrected, random_choices, random_quiz, yes_or_no
from .test_report import LADDER, hand_in, points, worked

pytestmark = pytest.mark.usefixtures("in_a_folder")


def edited(game, *changes):
    text = game.dumps()
    for old, new in zip(changes[::2], changes[1::2], strict=True):
        assert old in text
        text = text.replace(old, new)
    return sb.loads(text)


def each_task(report, learner="Ana"):
    return [row["points"] for row in report.records() if row["learner"] == learner]


def grid(report):
    rows = report._repr_html_().partition("Learners and tasks")[2].partition("Rules most")[0]
    return "".join(re.findall(r'title="[^"]*">(.)', rows))


@pytest.mark.parametrize("seed", range(40))
def test_any_correction_gives_each_try_what_it_earns_now(seed):
    stream = random.Random(seed)
    quiz = random_quiz(stream)
    later = corrected(quiz, stream)
    choices = {name: random_choices(quiz, stream) for name in ("Ana", "Ben")}
    for name, chosen in choices.items():
        hand_in(answered(quiz, chosen, keep=f"{name}.json"), name)
    report = sb.report("in", later.game(), progress=False)
    for name, chosen in choices.items():
        page = Page(later.game(), keep=f"{name}.json")
        assert each_task(report, name) == [row["points"] for row in page.table.records()] == later.points_for(chosen)
        # Handed in from the new copy, the same work fits the old one.
        assert each_task(sb.report(hand_in(page, name, f"../{name}.txt"), quiz.game()), name) == quiz.points_for(chosen)


def test_the_report_says_which_task_was_regraded_and_whose_points_changed():
    for name, answer in (("Ana", "Yes"), ("Ben", "No"), ("Cara", "No")):
        hand_in(answered(yes_or_no(True, True), {0: ["Yes"], 1: [answer]}), name)
    report = sb.report("in", yes_or_no(True, False).game())
    assert points(report) == {"Ana": 1, "Ben": 2, "Cara": 2}
    assert report.problems == [
        "Task 2, “Is it 1?”, has changed since it was handed out, and is graded by your present copy. "
        "More points than before: Ben; Cara. Fewer points than before: Ana."
    ]


def test_a_corrected_number():
    game = sb.loads(block("position", "You hand: 1") + block("question", "How many?", "answer: 11"))
    page = Page(game)
    page.send("answer", given=["12"])
    hand_in(page, "Ana")
    assert points(sb.report("in", edited(game, "answer: 11", "answer: 12"))) == {"Ana": 1}


@pytest.mark.parametrize(("goal", "earned"), [("play stock, keep wilds", 1), ("end turn", 0)])
def test_a_changed_goal_judges_the_same_moves(goal, earned):
    hand_in(worked(), "Ana")
    report = sb.report("in", edited(ladder(), "goal: play stock", f"goal: {goal}"))
    assert each_task(report) == [earned, 1] and report.problems[0].startswith("Task 1")


def test_an_answer_that_is_reworded_in_its_place_is_the_same_and_the_report_says_so():
    hand_in(answered(yes_or_no(False), {0: ["Yes"]}), "Ana")
    report = sb.report("in", edited(yes_or_no(True).game(), "Yes", "It is"))
    assert points(report) == {"Ana": 1} and "“Yes” counts as “It is”." in report.problems[0]


@pytest.mark.parametrize(("answers", "graded"), [(["Yes, it is", "No, it is not"], {"Ana": 1}), (["No!", "Yes!"], {})])
def test_several_answers_that_are_reworded_match_by_place_only_if_they_are_still_alike(answers, graded):
    hand_in(answered(yes_or_no(True), {0: ["Yes"]}), "Ana")
    later = yes_or_no(True)
    later.questions[0].answers = dict(zip(answers, [True, False], strict=True))
    assert points(sb.report("in", later.game())) == graded


def test_whoever_was_right_all_along_is_not_among_those_in_trouble():
    hand_in(answered(yes_or_no(False), {0: ["Yes", "No"]}), "Ana")
    assert "gave trouble" not in sb.report("in", yes_or_no(True).game())._repr_html_()


def test_an_answer_that_is_gone_was_a_try_all_the_same():
    quiz = yes_or_no(True)
    quiz.questions[0].answers = {"Maybe": False, "Yes": True, "No": False}
    hand_in(answered(quiz, {0: ["Maybe", "Yes"]}), "Ana")
    report = sb.report("in", yes_or_no(True).game())
    assert points(report) == {"Ana": 0} and report.records()[0]["tried"] == ["Maybe", "Yes"]
    assert "“Maybe” is gone, and counts as a wrong try for: Ana." in report.problems[0]


@pytest.mark.parametrize(
    ("changes", "marks", "asked"),
    [
        (["Is it 1?", "One?", "Is it 2?", "Two?"], "✓??", "“Is it 1?” and “Is it 2?”"),
        (["Is it 1?", "One?", "Is it 2?", "Two?", "# Quiz", "# Other"], "✓??", "“Is it 1?” and “Is it 2?”"),
        (["Is it 2?\nright: Yes\nwrong: No", "Which?\nwrong: 3\nright: 4"], "✓✓?", "“Is it 2?”"),
    ],
)
def test_work_that_fits_no_task_is_listed_and_is_not_called_untried(changes, marks, asked):
    quiz = yes_or_no(True, True, True)
    hand_in(answered(quiz, {number: ["Yes"] for number in range(3)}), "Ana")
    report = sb.report("in", edited(quiz.game(), *changes))
    assert grid(report) == marks and "Not tried" not in report._repr_html_() + report.attempt("Ana", 3).dumps()
    (problem,) = report.problems
    assert asked in problem and "It is from: Ana." in problem


def test_a_file_that_fits_nothing_any_more_gets_no_grade():
    hand_in(worked(), "Ana")
    report = sb.report("in", edited(ladder(), "| 11 |", "| 10 |"), roster=["Ana"])
    assert (report.grades(), report.missing) == ([], ["Ana"]) and "fits none of its tasks" in report.problems[0]


def test_two_lessons_that_stand_side_by_side_share_only_what_they_ask_alike():
    first = yes_or_no(True, True, True)
    second = edited(first.game(), "# Quiz", "# Other", "Is it 2?", "Is it another?")
    hand_in(answered(first, {number: ["Yes"] for number in range(3)}, keep=True), "Ana")
    course = sb.Course([first.game(), second])
    assert each_task(sb.report("in", [first.game(), second])) == [row["points"] for row in course.records()]
    assert [row["points"] for row in course.records()] == [1, 1, 1, 1, 1, 0]


def test_questions_that_ask_the_very_same_go_by_their_order_unless_their_keys_have_changed_places():
    def twins(*rights):
        quiz = yes_or_no(*rights)
        for question in quiz.questions:
            question.prompt = "Is it?"
        return quiz

    hand_in(answered(twins(True, False), {0: ["No"], 1: ["No"]}), "Ana")
    assert each_task(sb.report("in", twins(False, False).game())) == [1, 1]
    assert sb.report("in", twins(False, True).game()).grades() == []


def test_a_bundled_lesson_in_another_language_is_no_correction():
    table = sb.Table(sb.lesson("counting-cards", language="de"), keep="ana.json")
    table.answer(10)
    lesson = sb.lesson("first-turn", language="de")
    page = Page(lesson, keep="ana.json")
    page.to_task(4)
    page.send("answer", given=[str(1 + [choice.right for choice in page.board.screen.task.choices].index(True))])
    page.rest()
    report = sb.report("ana.json")
    assert (points(report), report.problems) == ({"ana": 2}, [])


def as_format_1(path):
    """Format 1 did not say what was asked."""
    content = json.loads(path.read_text())
    deeds = [item for item in content.pop("items").values() if item["kind"] == "deed"]
    entries = [
        {key: deed[key] for key in ("task", "version", "did", "of") if key in deed}
        | {"kind": "entry", "at": deed["order"], "given": deed.get("given", []), "outcome": deed.get("outcome", "")}
        for deed in deeds
    ]
    path.write_text(json.dumps(content | {"format": 1, "entries": entries}))


def test_format_1_counts_as_it_did_and_what_has_changed_since_is_listed():
    as_format_1(hand_in(worked(), "Ana"))
    assert points(sb.report("in", LADDER)) == {"Ana": 2}
    report = sb.report("in", edited(ladder(), "wrong: No", "right: No"))
    assert grid(report) == "✓?" and "one task fits no task" in report.problems[0]


def test_format_1_is_regraded_on_a_bundled_task():
    page = Page(sb.lesson("first-turn"))
    page.to_task(4)
    wrong = next(choice.text for choice in page.board.screen.task.choices if not choice.right)
    page.table.answer(wrong)
    as_format_1(hand_in(page, "Ana"))
    assert points(sb.report("in", "first-turn")) == {"Ana": 0}
    assert points(sb.report("in", edited(sb.lesson("first-turn"), f"wrong: {wrong}", f"right: {wrong}"))) == {"Ana": 1}


def test_a_retitled_lesson_stays_finished_and_counts_as_handed_in():
    page = worked(keep=True)
    page.send("last")
    hand_in(page, "Ana")
    course = Page.of(sb.Course([edited(ladder(), "Climb the ladder", "Up we go")]))
    assert course.view["stops"][0]["state"] == "done"
    assert "never" not in course.send("forget")["reply"]["notice"]
