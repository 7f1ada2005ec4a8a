"""Demos in the hosts that build pages from text, as far as that can be checked without a browser."""

import io
import json
import re
import subprocess
import sys
import textwrap
from pathlib import Path
from xml.etree import ElementTree

import pytest
from IPython.core.formatters import DisplayFormatter

import skipbo_widget as sb
from skipbo_widget.export import myst
from skipbo_widget.export.scripts import code
from skipbo_widget.page.labels import DEMO_LABELS, LABELS

from .helpers import SAMPLES
from .test_demos import CARDS, MOVES

NASTY = "</script><script>alert(1)</script>"


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(*arguments):
    return subprocess.run([sys.executable, "-m", *arguments], capture_output=True, text=True)


def sphinx(builder="html", **pages):
    Path("conf.py").write_text('extensions = ["skipbo_widget", "myst_nb"]\nversion = copyright = "1"')
    for name, text in pages.items():
        Path(name.replace("_", ".")).write_text(text)
    return run("sphinx", "-q", "-b", builder, ".", "_build")


def mkdocs(**pages):
    Path("mkdocs.yml").write_text("site_name: Notes\nplugins: [skipbo]\nmarkdown_extensions: [admonition]")
    Path("docs").mkdir()
    for name, text in pages.items():
        Path("docs", f"{name}.md").write_text(text)
    return run("mkdocs", "build")


def directive(text):
    return f".. skipbo::\n\n{textwrap.indent(text, '   ')}\n"


def size_of(*paths):
    return sum(path.stat().st_size for path in paths)


class TestInANotebook:
    @pytest.mark.parametrize("source", [CARDS, CARDS + MOVES, (12, 15)])
    def test_a_position_or_a_short_replay_takes_under_110_kb(self, source):
        demo = sb.demo(source) if isinstance(source, str) else sb.demo(sb.lesson("short-game"), steps=source)
        bundle, _ = DisplayFormatter().format(demo)
        assert set(bundle) == {"text/html", "image/png", "text/plain"}
        assert len(json.dumps(bundle)) < 110_000

    def test_any_other_game_still_gives_its_repr(self):
        assert set(DisplayFormatter().format(sb.lesson("wilds"))[0]) == {"text/plain"}

    def test_without_its_script_it_is_a_picture_and_a_caption_and_all_text_stays_text(self):
        demo = sb.demo(sb.State.deal([NASTY, "Ben"], seed=1), caption=f"**Look** {NASTY}", show="all")
        root = ElementTree.fromstring(f"<x>{sb.embed(demo)._repr_html_()}</x>")
        assert [each.tag for each in root.iter()] == ["x", "div", "img", "p", "strong", "script"]
        assert "".join(root.find("div/p").itertext()) == f"Look {NASTY}"

    def test_a_demo_carries_every_label_that_its_script_names(self):
        lookup = re.escape(re.search(r'([\w$]+)\("needs"\)', code("demo"))[1])
        calls = " ".join(re.findall(rf"(?<![\w$.]){lookup}\(([^(){{]*)", code("demo")))
        named = set(re.findall('"([^"]+)"', calls)) & set(LABELS.english)
        assert "retry" in named and named - set(DEMO_LABELS) == {"locked", "no-points", "storage-way-out"}


@pytest.mark.slow
class TestSphinx:
    def test_the_script_is_there_once_and_a_further_demo_adds_under_15_kb(self):
        one = f"Notes\n=====\n\n{directive(CARDS)}\n"
        two = f"Notes\n=====\n\n{directive(CARDS)}\n{directive(CARDS + MOVES)}"
        assert sphinx(index_rst=one, two_rst=f":orphan:\n\n{two}").returncode == 0
        html = Path("_build/two.html").read_text("utf-8")
        assert (html.count("data-demo"), html.count("skipbo-demo-"), html.count("base64")) == (2, 1, 0)
        pictures = [Path("_build", name) for name in re.findall(r'src="(_images/[^"]*)"', html)]
        assert size_of(Path("_build/two.html"), pictures[1]) - size_of(Path("_build/index.html")) < 15_000

    def test_it_cuts_steps_and_takes_a_body_with_no_empty_line_above(self):
        Path("week1.txt").write_text((SAMPLES / "ladder.md").read_text("utf-8"))
        page = "Notes\n=====\n\n.. skipbo:: short-game\n   :steps: 12-15\n   :caption: From a game.\n\n"
        page += ".. skipbo:: week1.txt\n\n   steps: 0\n\n" + directive(CARDS).replace("\n\n", "\n")
        build = sphinx(index_rst=page)
        html = Path("_build/index.html").read_text("utf-8")
        assert (build.returncode, html.count("data-demo")) == (0, 3) and "<p>From a game.</p>" in html

    def test_a_mistake_fails_the_build_with_the_line_of_the_page(self):
        wrong = f"{CARDS}hand 9 to build A\n"
        build = sphinx(
            index_rst=f"Notes\n=====\n\n{directive(wrong)}\n{directive(wrong).replace(chr(10) * 2, chr(10))}",
            more_md=f"# More\n\n```{{skipbo}}\n{wrong}```\n\n```{{skipbo}}\n:caption: Look.\n\n{wrong}```\n",
        )
        places = re.findall(r"(\w+\.\w+:\d+): ERROR", build.stderr)
        assert build.returncode and places == ["index.rst:9", "index.rst:16", "more.md:7", "more.md:16"]

    @pytest.mark.parametrize(
        ("builder", "file", "picture"), [("epub", "index.xhtml", "svg"), ("latex", "*.tex", "png")]
    )
    def test_a_book_gets_the_picture_and_the_caption(self, builder, file, picture):
        sphinx(builder, index_rst="Notes\n=====\n\n" + directive(f"caption: Two piles.\n{CARDS}"))
        text = next(Path("_build").glob(file)).read_text("utf-8")
        assert "Two piles." in text and re.search(rf"skipbo-\w+}}?\.{picture}", text) and "<script" not in text


@pytest.mark.slow
class TestMkDocs:
    def test_fences_become_demos_wherever_they_stand_unless_they_are_only_shown(self):
        fence = f"```skipbo\n{CARDS}```\n"
        page = f"# Notes\n{fence}\n!!! note\n\n{textwrap.indent(fence, '    ')}\n````text\n{fence}````\n\n"
        build = mkdocs(index="# Home", notes=page + "```skipbo short-game\nsteps: 12-15\n```\n")
        html = Path("site/notes/index.html").read_text("utf-8")
        assert (build.returncode, html.count("data-demo"), html.count("```skipbo")) == (0, 3, 1)
        files = re.findall(r'src="([^"]*skipbo-[^"]*)"', html)
        assert [Path(name).suffix for name in files] == [".svg"] * 3 + [".js"]
        assert all(Path("site/notes", name).is_file() for name in files)

    def test_a_mistake_fails_the_build_with_the_line_of_the_page(self):
        build = mkdocs(index=f"---\ntitle: Notes\n---\n\n# Notes\n\n```skipbo\n{CARDS}hand 9 to build A\n```\n")
        assert build.returncode and "index.md, line 11: " in build.stderr and "Traceback" not in build.stderr


class TestMyst:
    @staticmethod
    def call(monkeypatch, body):
        position = {"start": {"line": 10}, "end": {"line": 12 + body.count("\n")}}
        directive = json.dumps({"body": body, "node": {"position": position}})
        monkeypatch.setattr(sys, "argv", ["skipbo-myst", "--directive", "skipbo"])
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(directive.encode())))
        return myst.main()

    def test_the_web_gets_a_widget_and_a_pdf_its_picture(self, monkeypatch, capsys):
        assert self.call(monkeypatch, CARDS.strip()) == 0
        web, paper = json.loads(capsys.readouterr().out)
        assert "export default" in Path(web["children"][0]["esm"][1:]).read_text("utf-8")
        assert Path(paper["children"][0]["children"][0]["url"][1:]).read_bytes().startswith(b"\x89PNG")

    def test_a_mistake_has_the_line_of_the_page(self, monkeypatch, capsys):
        assert self.call(monkeypatch, f"{CARDS}hand 9 to build A") == 1
        assert capsys.readouterr().err.startswith("Line 14: ")
