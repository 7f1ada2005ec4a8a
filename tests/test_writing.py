"""What authors type into a file: comments, tries, margins and formulas, and what `skipbo check` makes of folders."""

import re
from pathlib import Path

import pytest

import skipbo_widget as sb
from skipbo_widget.cli import main
from skipbo_widget.engine.game import tree_of
from skipbo_widget.export.handout import _Handout
from skipbo_widget.lessons.checking import warnings
from skipbo_widget.lessons.markdown import render

from .helpers import SAMPLES, Page, block
from .test_saved_files import as_saved_today

pytestmark = pytest.mark.usefixtures("in_a_folder")
CARDS = block("position", "You stock: 2 +4", "You hand: 1 9")
QUESTION = block("question", "Secret?", "right: Yes", "wrong: No")


def number(*lines):
    return sb.Table(sb.loads(CARDS + block("question", "How many?", *lines)))


def said(game):
    return " ".join(reason for _, reason in warnings(game))


@pytest.mark.parametrize(
    "comment",
    ["<!-- Secret -->", "Then <!-- Secret --> go.", f"<!--\n\n{QUESTION}\n# Secret\n-->", "- a\n  <!-- Secret -->"],
)
def test_a_comment_is_hidden_and_saved_again(comment):
    game = sb.loads(f"{comment}\n\n{CARDS}\nRead.\n{comment}\n")
    assert "Secret" not in str(Page(game).view) + sb.to_handout(game) and not sb.Table(game).records()
    assert game.dumps().count(comment) == 2 and not said(game)


def test_a_comment_that_is_left_open_hides_nothing_and_code_stays_code():
    game = sb.loads(f"{CARDS}<!-- oops\n\n{QUESTION}\n<!-- mine -->\n\n`<!-- code -->`")
    assert len(sb.Table(game).records()) == 1 and "shown to learners" in said(game)
    assert "&lt;!-- code --&gt;" in sb.to_handout(game)


@pytest.mark.parametrize("matter", ["# a comment\nauthor: Ana", "author: Ana\n# a comment", "# a comment"])
def test_a_comment_in_front_matter_is_no_title(matter):
    game = sb.loads(text := f"---\n{matter}\n---\n\n# Title\n\n{CARDS}")
    assert game.title == "Title" and game.dumps().startswith(text.partition("```")[0])


@pytest.mark.parametrize(
    ("answer", "right", "wrong"),
    [("120 ± 5%", [114, 126], [113, 127]), ("21% ± 1%", ["20%", "22%"], ["23%"]), ("0.21 ± 1%", [0.2], [0.19])],
)
def test_a_margin_in_per_cent(answer, right, wrong):
    table = number(f"answer: {answer}")
    assert all(map(table.answer, right)) and not any(map(table.answer, wrong))
    assert ("passes 0.2 to 0.22" in said(table.game)) == answer.startswith("0")


@pytest.mark.parametrize(
    ("typed", "value"),
    [("1 250", 1250), ("1\u202f250,5", 1250.5), ("½", 0.5), ("1½", 1.5), ("1 1/2", 1.5), ("–3", -3), ("12 cards", 12),
     ("12 Karten.", 12), ("25 per cent", 0.25)],
)  # fmt: skip
def test_ordinary_ways_of_typing_a_number(typed, value):
    assert number(f"answer: {value}").answer(typed) and not number("answer: 77").answer(typed)


@pytest.mark.parametrize("typed", ["2 thousand", "3 quarters", "12 or 13", "1 25", "5k", "2²"])
def test_words_that_make_another_number_are_asked_for_again(typed):
    with pytest.raises(ValueError, match="cannot be read"):
        number("answer: 2").answer(typed)


class TestTries:
    @pytest.mark.parametrize(("guesses", "points"), [([], 1), ([1], 1), ([1, 1], 1), ([1, 2], 0)])
    def test_a_number(self, guesses, points):
        table = number("answer: 12", "tries: 2")
        assert [table.answer(typed) for typed in (*guesses, 12)][-1]
        assert (table.points, table.records()[0]["solved"]) == (points, True)
        assert Page.of(table).view["screen"]["task"]["title"] == "Question · 2 tries"

    def test_a_choice_can_have_a_second_try(self):
        table = sb.Table(sb.loads(CARDS + block("question", "Which?", "right: a", "wrong: b", "wrong: c", "tries: 2")))
        assert [table.answer("b"), table.answer("a"), table.points] == [False, True, 1]

    @pytest.mark.parametrize(("tries", "points"), [(1, 0), (2, 1)])
    def test_an_exercise(self, tries, points):
        page = Page(sb.loads(CARDS + block("exercise", "goal: play stock", f"tries: {tries}")))
        page.play("hand 9 to discard A")
        page.send("take-back")
        page.play("hand 1 to build A", "stock to build A")
        assert (page.outcome, page.table.points) == ("solved", points)

    def test_the_sample_of_format_3_is_written_back_as_it_is(self):
        assert sb.load(SAMPLES / "format-3-lesson.md").dumps() == as_saved_today("format-3-lesson.md")

    def test_in_an_older_format_it_is_text_and_its_author_is_told(self):
        older = block("skipbo", "format: 2") + CARDS
        assert "format: 3" in said(sb.loads(older + block("question", "How many?", "tries: 2", "answer: 1")))
        with pytest.raises(sb.NotationError, match="format: 3"):
            sb.loads(older + block("exercise", "goal: end turn", "tries: 2"))

    @pytest.mark.parametrize("tries", ["0", "21", "two"])
    def test_a_bad_value_is_named(self, tries):
        with pytest.raises(sb.NotationError, match="not a number of tries"):
            number("answer: 1", f"tries: {tries}")


def test_a_formula_is_drawn_whole_or_shown_as_typed():
    assert render(r"$\begin{aligned} a &= b \\ &= c \end{aligned}$").count("<mtr>") == 2
    assert "border" in render(r"$\boxed{3}$") and "gradient" in render(r"$\cancel{3}$")
    for formula in (r"$\begin{odd} a \end{odd}$", r"$a \\ b$", "$a & b$"):
        assert "<code>" in render(formula) and "shown as it is typed" in said(sb.loads(CARDS + formula))


class TestCheck:
    def folder(self):
        for name, text in {"a.md": CARDS, "sub/b.md": CARDS, "README.md": "Hello", ".old/c.md": "```moves"}.items():
            Path(name).parent.mkdir(exist_ok=True)
            Path(name).write_text(text)

    @pytest.mark.parametrize(("name", "lessons"), [(".", 2), ("*.md", 1), ("**/*.md", 2), ("sub", 1)])
    def test_a_folder_or_a_pattern(self, capsys, name, lessons):
        self.folder()
        assert main(["check", name]) == 0
        printed = capsys.readouterr().out
        assert printed.count(": OK") == lessons and ("README.md: not a lesson" in printed) == (name != "sub")

    def test_nothing_to_check_is_a_failure(self):
        self.folder()
        assert [main(["check", name]) for name in ("*.txt", "README.md")] == [1, 1]

    def test_all_of_a_files_errors(self, capsys):
        broken = [block("exercise", "goal: fly"), block("moves", "hand 9 to build A"), block("exercise", "goal: win")]
        Path("l.md").write_text(CARDS + "".join(broken) + block("position", "You hand: 13") + CARDS + "```question\n")
        assert main(["check", "l.md"]) == 1
        assert re.findall(r"l\.md, line (\d+)", capsys.readouterr().err) == ["6", "9", "15", "21"]

    def test_an_export_gives_the_warnings(self, capsys):
        Path("l.md").write_text(CARDS + "[x](#nowhere)")
        assert main(["export", "l.md", "-o", "l.html"]) == 0 and "points at nothing" in capsys.readouterr().out


@pytest.mark.parametrize("name", sb.lesson_names())
def test_in_a_handout_no_later_step_of_a_tasks_scene_is_on_its_sheet(name):
    handout = _Handout(game := sb.lesson(name))
    for scene in tree_of(game).scenes:
        handout.line(scene.main_line(), None)
    for sheet in handout.sheets():
        for index, piece in enumerate(sheet):
            later = [other.node for other in sheet[index + 1 :]] if piece.task else []
            assert all(piece.node not in node.path()[:-1] for node in later)


def test_puzzles_share_their_sheets():
    assert 'class="next-sheet"' not in sb.to_handout(sb.coach.practice(3, seed=1, theme="bridges"))
