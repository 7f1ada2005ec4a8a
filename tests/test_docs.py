"""The examples in the docs run, and the docs list the public names."""

import re
from collections import defaultdict
from dataclasses import fields
from inspect import signature
from itertools import chain

import pytest
from markdown_it import MarkdownIt

import skipbo_widget as sb

from .helpers import ROOT

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]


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


API = (ROOT / "docs/api.md").read_text("utf-8")


def public(kind):
    return [name for name in vars(kind) if name[0] != "_"]


def options(kind):
    return [name for name in signature(kind.__init__).parameters if name not in ("self", "options")]


def unlisted(page):
    """Each name must lead a row of the table that is about it. To be mentioned somewhere is not enough."""
    rows, section = defaultdict(list), ""
    for line in page.splitlines():
        if line.startswith("## "):
            section = line[3:]
        elif re.match(r"\| [A-Z]", line):
            table = rows[section, line.split("|")[1].strip()]
        elif line.startswith("| "):
            table += re.findall(r"`(?:\w*\.)?(\w+)", line.split("|")[1])
            table += re.findall(r"`(\w+)\.", line.split("|")[1])
    rows["Coach", "Function"] += [name for name in sb.coach.__all__ if name[0].isupper() and f"`{name}`" in page]
    wanted = {
        ("States and moves", "Name"): public(sb.State),
        ("View", "Field"): [*public(sb.View), *(field.name for field in fields(sb.View))],
        ("Game", "Name"): public(sb.Game),
        ("Table", "Argument"): options(sb.Table),
        ("Table", "Member"): [*public(sb.Table), *public(sb.Table.__base__)],
        ("Course", "Argument"): options(sb.Course),
        ("Course", "Member"): [*public(sb.Course), *public(sb.Course.__base__)],
        ("Coach", "Function"): [*sb.coach.__all__, *sb.bots.__all__],
    }
    missing = [f"{place[0]}: {name}" for place, names in wanted.items() for name in names if name not in rows[place]]
    anywhere = {*chain(*rows.values()), *(section for section, _ in rows), "bots", "coach"}
    return missing + [name for name in sb.__all__ if name not in anywhere]


def test_every_public_name_is_documented():
    assert unlisted(API) == []


@pytest.mark.parametrize(
    ("row", "missing"),
    [("`state.play(move)`", "States and moves: play"), ("`play(move)`", "Table: play"), ("`state`", "Table: state")],
)
def test_a_name_that_is_only_mentioned_is_missed(row, missing):
    assert unlisted(API.replace(f"| {row}", "| `other`")) == [missing]
