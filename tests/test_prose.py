"""Markdown, mathematics and pictures, wherever they stand in a lesson."""

import re
from pathlib import Path

import pytest

import skipbo_widget as sb
from skipbo_widget.cli import main
from skipbo_widget.lessons import limits
from skipbo_widget.lessons.checking import warnings
from skipbo_widget.lessons.markdown import render

from .helpers import Page, block

pytestmark = [pytest.mark.usefixtures("in_a_folder"), pytest.mark.filterwarnings("ignore:.*The picture")]
TABLE = block("position", "build: 3", "You stock: 5 +4", "You hand: 2 4 9")
PICTURE = "data:image/png;base64,cGl4ZWxz"


def saved(text):
    Path("class").mkdir(exist_ok=True)
    Path("class/deck one.png").write_bytes(b"pixels")
    Path("class/lesson.md").write_text(text, "utf-8")
    return sb.load("class/lesson.md")


def check(text, capsys):
    saved(text)
    assert main(["check", "class/lesson.md"]) == 0
    return capsys.readouterr().out


def places_for(markdown):
    """What the page shows of it in prose, a note, a question, an answer, a reply and a hint."""
    question = block("question", markdown, f"right: {markdown} | {markdown}", "wrong: No")
    exercise = block("exercise", "goal: play stock", f"hint: {markdown}")
    moves = block("moves", f"hand 4 to build A: {markdown}")
    game = saved(f"{TABLE}{markdown}\n\n{question}{exercise}{moves}[rules]: https://example.org/rules\n")
    page = Page(game)
    shown = [page.view["screen"]["html"]]
    task = page.to_task()["view"]["screen"]["task"]
    shown += [task["html"], task["choices"][0], page.send("answer", given=["1"])["view"]["attempt"]["verdict"]["html"]]
    page.to_task(2)
    shown.append(page.send("hint")["view"]["attempt"]["help"]["html"])
    return [*shown, page.send("forward")["view"]["screen"]["html"], sb.to_handout(game)]


@pytest.mark.parametrize(
    ("markdown", "html"),
    [
        ("$|x|^2$", "<msup>"),
        ("`build: 3 | 8`", "<code>build: 3 | 8</code>"),
        ("See [the rules][rules].", 'href="https://example.org/rules"'),
        ("![A deck](deck%20one.png)", f'<img src="{PICTURE}" alt="A deck">'),
    ],
)
def test_it_means_the_same_wherever_it_stands(markdown, html):
    assert [html in shown for shown in places_for(markdown)] == [True] * 7


def test_code_in_a_question_keeps_its_indent():
    code = "def bot(view):\n    if view:\n        return 1\n"
    game = sb.loads(f"{TABLE}````question\nWhat comes back?\n```python\n{code}```\nanswer: 1\n````\n")
    for each in (game, sb.loads(game.dumps())):
        assert code in Page(each).view["screen"]["task"]["html"]


def test_a_note_may_be_a_list_of_several_paragraphs():
    page = Page(sb.loads(TABLE + block("moves", "hand 4 to build A: - One", ">", ">   More", "> - Two")), step=1)
    html = page.view["screen"]["html"]
    assert (html.count("<ul>"), html.count("<li>"), html.count("<p>")) == (1, 2, 3)


@pytest.mark.parametrize("text", ["It costs $9, or $12 with a tin.", "From $5 to $6.", "5$ or 6$", r"\$x\$"])
def test_prices_stay_text(text):
    assert "<math" not in render(text)


@pytest.mark.parametrize(
    "formula",
    [
        r"\text{<img src=x onerror=alert(1)>}",
        r"\href{javascript:alert(1)}{x}",
        r"\style{position:fixed}{x}",
        r"\class{table}{x}",
        r"\color{red\" onclick=\"x}{y}",
        r"\text{&#60;script&#62;}",
        r"\def\a{\a\a}\a",
        "{" * 900 + "x" + "}" * 900,
    ],
)
def test_a_formula_brings_in_no_markup_and_no_link(formula):
    tags = re.findall("<[^>]*>", render(f"${formula}$"))
    assert all(re.fullmatch(r'</?(p|code|m[a-z]+)( (display|mathvariant)="\w+")*>', tag) for tag in tags), tags


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (r"$\frak{1}$ or $\fraction{1}{2}$", "line 6: warning: The formula"),
        ("```\nhand 4 to build A\n```", "line 7: warning: “hand 4 to build A” is outside a ```moves block"),
        (":::moves\nhand 4 to build A\n:::", "line 6: warning: “:::moves” does not open a block"),
        ("\\`\\`\\`moves\nhand 4 to build A\n\\`\\`\\`", "line 6: warning:"),
        ("<!-- never closed", "shown to learners"),
        (block("exercise", "goal: end turn", "if hand 2 to discard A: No."), "call it wrong or right"),
        ("![A deck](deck one.png)", "Write (<deck one.png>)"),
        (r"$ \frac{1}{9} $", "This formula is shown as text"),
        (block("question", "Tick all that fit.", "right: A", "right: B", "wrong: C"), "choose: all"),
        ("![A deck](lost.png)", "There is no such file"),
        ("![Notes](lesson.md)", "Use a PNG"),
        ("![Mine](../secret.png)", "outside the lesson's folder"),
        ("![Mine](link.png)", "outside the lesson's folder"),
        ("![Big](big.png)", "500 kB at most"),
    ],
)
def test_check_warns(text, words, capsys):
    Path("class").mkdir()
    Path("secret.png").write_bytes(b"secret")
    Path("class/link.png").symlink_to(Path("secret.png").resolve())
    Path("class/big.png").write_bytes(b"x" * (limits.MAX_PICTURE_BYTES + 1))
    assert words in check(TABLE + text, capsys)
    assert "data:image/png" not in sb.to_handout(sb.load("class/lesson.md"))


def test_a_missing_picture_shows_its_alt_text_and_a_remote_one_is_a_link():
    html = Page(saved(TABLE + "![A deck](lost.png) ![Far](https://example.org/a.png)")).view["screen"]["html"]
    assert "<i>A deck</i>" in html and '<a href="https://example.org/a.png"' in html and "<img" not in html


def test_code_that_only_looks_like_a_block_is_prose():
    game = sb.loads(TABLE + "```\nposition = 3\n```\n")
    assert "position = 3" in Page(game).view["screen"]["html"] and not list(warnings(game))


def test_a_move_may_name_its_player():
    assert len(sb.loads(TABLE + block("moves", "You: hand 9 to discard A: Done.")).states()) == 2
    with pytest.raises(sb.NotationError, match=r"line 7: .*your turn"):
        sb.loads(TABLE + block("moves", "Ben: hand 9 to discard A"))


@pytest.mark.parametrize(("goal", "words"), [("best discard", "right:"), ("play stock within 2 turns", "one turn")])
def test_a_goal_that_cannot_be_had_says_what_can(goal, words):
    with pytest.raises(sb.NotationError, match=words):
        sb.loads(TABLE + block("exercise", f"goal: {goal}"))


def test_a_reply_shows_only_while_it_is_true():
    page = Page(sb.loads(TABLE + block("exercise", "goal: play stock", "if stock to build A: Not yet!")))
    assert "Not yet!" in str(page.play("stock to build A")["view"])
    assert "Not yet!" not in str(page.play("hand 4 to build A", "stock to build A")["view"])
    assert page.outcome == "solved"


def test_check_finds_a_task_where_only_some_solutions_need_hidden_cards():
    cards = block("position", "build: 2 | 6", "You stock: 5 +4", "You hand: W W", "draw: 3 4 9 9 9")
    assert "only by a hidden card" in next(warnings(sb.loads(cards + block("exercise", "goal: play stock"))))[1]


def test_the_lesson_on_counting_has_the_coachs_odds():
    first, second, _ = (state.view() for state in sb.lesson("counting-cards").states())
    assert str(sb.coach.odds(first, 8, 1).chance) == "28/137"
    assert [round(5 * sb.coach.odds(second, 8, draws).chance) for draws in (1, 4)] == [1, 3]
