"""Text as other editors, keyboards and programs write it."""

from pathlib import Path
from xml.etree import ElementTree

import pytest

import skipbo_widget as sb
from skipbo_widget.cli import main

from .helpers import Page, block, position

pytestmark = pytest.mark.usefixtures("in_a_folder")
TABLE = block("position", "You hand: 1")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Look. %%my own note%%", "To hide a note"),
        ("%%\nmy own note\n%%", "To hide a note"),
        ("![[my deck.png|200]]", "write “![](my%20deck.png)”"),
        ("![A deck](data:image/png;base64,iVBORw0KGgo=)", "“data:” address"),
        ("![A deck](data:image/svg+xml;base64,PHN2Zy8+)", "“data:” address"),
    ],
)
def test_check_names_markdown_that_learners_would_see_as_typed(text, words, capsys):
    Path("a.md").write_text(f"{TABLE}\n{text}\n", "utf-8")
    main(["check", "a.md"])
    warning = capsys.readouterr().out.splitlines()[0]
    assert warning.startswith("a.md, line 5: warning") and words in warning


@pytest.mark.parametrize("typed", ["０．２５", "２５％", "１／４", "０。２５", "2.5E-1", "2.5e-01"])
def test_a_number_as_a_keyboard_or_a_calculator_gives_it(typed):
    page = Page(sb.loads(TABLE + block("question", "What is the chance?", "answer: 0.25")))
    assert page.send("answer", given=[typed])["view"]["attempt"]["verdict"]["right"]


def test_an_escape_character_in_a_mistake_does_not_reach_the_terminal(capsys):
    Path("a.md").write_text(TABLE + block("moves", "\x1b[2Jhand 1 to build A"))
    assert main(["check", "a.md"]) == 1
    error = capsys.readouterr().err
    assert "line 5" in error and "\x1b" not in error


def test_a_name_that_xml_cannot_hold_leaves_a_picture_whole():
    state = position("players: You, A\uffffna", "You hand: 1", "A\uffffna stock: 5")
    for svg in (sb.to_svg(state), sb.to_svg(sb.demo(state, show="all"))):
        assert "A\ufffdna" in "".join(ElementTree.fromstring(svg).itertext())
