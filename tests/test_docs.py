"""The examples in the docs run, and the docs list the public names."""

import re
from inspect import signature

import pytest
from markdown_it import MarkdownIt

import skipbo_widget as sb

from .helpers import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def fences(page, language):
    tokens = MarkdownIt().parse(page.read_text("utf-8"))
    return [token.content for token in tokens if token.type == "fence" and token.info == language]


@pytest.mark.parametrize("page", [page for page in PAGES if fences(page, "python")], ids=lambda page: page.name)
def test_python_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {"__name__": "example"}
    for code in fences(page, "python"):
        exec(compile(code, page.name, "exec"), names)
    assert names["sb"] is sb


def test_the_example_lesson_loads():
    (text,) = fences(ROOT / "docs/lesson-format.md", "markdown")
    assert len(sb.loads(text).states()) == 4


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https:)([^)#]+)", re.sub("`[^`]*`", "", page.read_text("utf-8")))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_every_public_name_is_documented():
    text = (ROOT / "docs/api.md").read_text("utf-8")
    members = [
        name for kind in (sb.State, sb.Game, sb.View, sb.Table, sb.Course) for name in vars(kind) if name[0] != "_"
    ]
    options = [name for kind in (sb.Table, sb.Course) for name in signature(kind.__init__).parameters]
    members += [name for name in options if name not in ("self", "options")]
    assert [
        name
        for name in [*sb.__all__, *sb.coach.__all__, *sb.bots.__all__, *members]
        if not re.search(rf"\b{name}\b", text)
    ] == []
