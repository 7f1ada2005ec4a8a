"""The `skipbo` directive. In conf.py: extensions = ["skipbo_widget"]."""

from __future__ import annotations

import warnings
from collections.abc import Callable
from importlib.metadata import version
from pathlib import Path
from typing import Any, ClassVar

from docutils import nodes
from docutils.parsers.rst import directives
from sphinx import addnodes
from sphinx.application import Sphinx
from sphinx.util import logging
from sphinx.util.docutils import SphinxDirective

from ..engine.game import Game
from ..engine.language import speaking
from ..lessons.catalog import language_for, lesson
from ..lessons.reader import load
from ..page.words import say
from .pages import embed

_BROKEN = "skipbo-broken"
_LOG = logging.getLogger(__name__)


class SkipBo(SphinxDirective):
    """Takes a bundled lesson's name, or a file's path as `include` does. With `:live:` alone it deals a new match."""

    optional_arguments = 1
    final_argument_whitespace = True
    option_spec: ClassVar[dict[str, Callable[[str], Any]]] = {
        "live": directives.flag,
        "language": directives.unchanged_required,
    }

    def run(self) -> list[nodes.Node]:
        live = "live" in self.options
        try:
            if not (self.arguments or live):
                raise ValueError("Name a lesson after “skipbo”, or add :live: for a new match.")
            game = self._game(self.arguments[0].strip()) if self.arguments else None
            with warnings.catch_warnings(record=True) as caught:
                warnings.simplefilter("always")
                table = embed(game, live=live, language=self.options.get("language"))
        except (ValueError, OSError) as error:
            # Raising would end in a crash report that asks for a bug to be filed with Sphinx.
            _LOG.error(str(error), location=self.get_location())
            self.env.metadata[self.env.docname][_BROKEN] = True
            self.env.note_reread()
            return []
        for warning in caught:
            _LOG.warning(str(warning.message), location=self.get_location(), type="skipbo")
        web = addnodes.only(expr="html and not epub")
        elsewhere = addnodes.only(expr="epub or not html")
        web += nodes.raw("", table.html, format="html")
        with speaking(language_for(game, self.options.get("language"))):
            elsewhere += nodes.paragraph(text=say("web-only", title=table.title))
        return [web, elsewhere]

    def _game(self, name: str) -> Game:
        path = Path(self.env.relfn2path(name)[1])
        if not (path.is_file() or path.suffix or "/" in name):
            return lesson(name)
        self.env.note_dependency(str(path))
        return load(path)


def _fail_if_broken(app: Sphinx, _error: Exception | None) -> None:
    if any(_BROKEN in notes for notes in app.env.metadata.values()):
        app.statuscode = 1


def setup(app: Sphinx) -> dict[str, Any]:
    app.connect("build-finished", _fail_if_broken)
    app.add_directive("skipbo", SkipBo)
    return {"version": version("skipbo-widget"), "parallel_read_safe": True, "parallel_write_safe": True}
