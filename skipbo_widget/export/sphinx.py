"""The `skipbo` directive. In conf.py: extensions = ["skipbo_widget"]."""

from __future__ import annotations

import os
import warnings
from collections.abc import Callable
from importlib.metadata import version
from pathlib import Path
from typing import Any, ClassVar

from docutils import nodes
from docutils.parsers.rst import directives, states
from sphinx import addnodes
from sphinx.application import Sphinx
from sphinx.util import logging
from sphinx.util.docutils import SphinxDirective

from ..engine.game import Game
from ..engine.language import speaking
from ..lessons.catalog import language_for
from ..page.words import say
from ..pictures.raster import NEEDS_EXTRA, can_draw, png_of
from .demos import recorded_demo
from .in_text import OPTIONS, Written, line_of, reason_of
from .pages import embed
from .scripts import BUNDLES, script, script_name, script_tag

_BROKEN = "skipbo-broken"
_LOG = logging.getLogger(__name__)


class SkipBo(SphinxDirective):
    """Takes a demo's text, or a bundled lesson's name, or a file's path as `include` does.

    With `:live:` alone it deals a new match.
    """

    has_content = True
    optional_arguments = 1
    final_argument_whitespace = True
    option_spec: ClassVar[dict[str, Callable[[str], Any]]] = {
        "live": directives.flag,
        **{name.replace(" ", "-"): directives.unchanged_required for name in OPTIONS},
    }

    def run(self) -> list[nodes.Node]:
        try:
            with warnings.catch_warnings(record=True) as caught:
                warnings.simplefilter("always")
                web, elsewhere = self._nodes()
        except (ValueError, OSError) as error:
            # Raising would end in a crash report that asks for a bug to be filed with Sphinx.
            source, line = self.get_source_info()
            _LOG.error(reason_of(error), location=f"{source}:{line + line_of(error, self.lineno) - self.lineno}")
            self.env.metadata[self.env.docname][_BROKEN] = True
            self.env.note_reread()
            return []
        for warning in caught:
            _LOG.warning(str(warning.message), location=self.get_location(), type="skipbo")
        return [
            addnodes.only("", *web, expr="html and not epub"),
            addnodes.only("", elsewhere, expr="epub or not html"),
        ]

    def _nodes(self) -> tuple[list[nodes.Node], nodes.Node]:
        """Return what a web page gets, and what any other book gets."""
        live = "live" in self.options
        written = self._written()
        game = None if live and not (written.name or written.body) else self._game(written)
        language = self.options.get("language")
        with speaking(language_for(game, language)):
            if game and game.kind == "demo" and not live:
                return self._demo(game)
            table = embed(game, live=live, language=language)
            return [_raw(table.html)], nodes.paragraph(text=say("web-only", title=table.title))

    def _written(self) -> Written:
        options = {name.replace("-", " "): value for name, value in self.options.items() if name != "live"}
        argument = self.arguments[0].strip() if self.arguments else ""
        if not isinstance(self.state, states.RSTState):  # MyST counts from the directive
            return Written(argument, "\n".join(self.content), self.lineno + self.content_offset + 1, options)
        if "\n" not in argument and ": " not in argument:
            return Written(argument, "\n".join(self.content), self.content_offset + 1, options)
        # With no empty line above them, reStructuredText takes the body's first lines for an argument.
        first, _, rest = self.block_text.partition("\n")
        lines = ["" if line.lstrip().startswith(":") else line for line in rest.split("\n")]
        return Written(first.partition("::")[2].strip(), "\n".join(lines), self.lineno + 1, options)

    def _game(self, written: Written) -> Game:
        path = Path(self.env.relfn2path(written.name or ".")[1])
        if path.is_file() or written.names_a_file:
            self.env.note_dependency(str(path))
        return written.game(path)

    def _demo(self, game: Game) -> tuple[list[nodes.Node], nodes.Node]:
        demo = recorded_demo(game)
        folder = Path(self.env.doctreedir) / "skipbo"
        folder.mkdir(parents=True, exist_ok=True)
        stem = folder / demo.file_stem
        stem.with_suffix(".svg").write_text(demo.svg, "utf-8")
        if can_draw():
            stem.with_suffix(".png").write_bytes(png_of(demo.svg))
        # Each builder takes the kind of file that it can show.
        address = "/" + Path(os.path.relpath(stem, self.env.srcdir)).as_posix() + ".*"
        picture = nodes.image(uri=address, alt=demo.description)
        on_paper = nodes.container("", nodes.image(uri=address, alt=demo.description), classes=["skipbo-demo"])
        if demo.caption:
            on_paper += nodes.paragraph("", "", nodes.emphasis(text=demo.caption))
        before, after = demo.around_a_file()
        return [_raw(before), picture, _raw(after)], on_paper


def _raw(html: str) -> nodes.raw:
    return nodes.raw("", html, format="html")


def _share_scripts(app: Sphinx, _page: str, _template: str, context: dict[str, Any], _tree: object) -> None:
    """Let a page load each script once, from a file. That holds for notebooks' outputs too. An EPUB gets none."""
    for bundle in BUNDLES:
        if script_tag(bundle) not in context.get("body", ""):
            continue
        context["body"] = context["body"].replace(script_tag(bundle), "")
        if app.builder.name != "epub":
            file = Path(app.outdir) / "_static" / script_name(bundle)
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(script(bundle), "utf-8")
            app.add_js_file(file.name, loading_method="defer")


def _check_pictures(app: Sphinx, tree: nodes.document, _page: str) -> None:
    has_demo = any("skipbo-demo" in each["classes"] for each in tree.findall(nodes.container))
    if has_demo and app.builder.format == "latex" and not can_draw():
        _LOG.warning(NEEDS_EXTRA, type="skipbo")


def _fail_if_broken(app: Sphinx, _error: Exception | None) -> None:
    if any(_BROKEN in notes for notes in app.env.metadata.values()):
        app.statuscode = 1


def setup(app: Sphinx) -> dict[str, Any]:
    app.connect("html-page-context", _share_scripts)
    app.connect("doctree-resolved", _check_pictures)
    app.connect("build-finished", _fail_if_broken)
    app.add_directive("skipbo", SkipBo)
    return {"version": version("skipbo-widget"), "parallel_read_safe": True, "parallel_write_safe": True}
