"""The `skipbo` fence for MkDocs. In mkdocs.yml: plugins: [skipbo]."""

from __future__ import annotations

import re
import textwrap
import warnings
from pathlib import Path

from mkdocs.config.base import Config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.plugins import BasePlugin, get_plugin_logger
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page

from ..engine.game import Game
from ..engine.language import speaking
from ..lessons.catalog import language_for
from .demos import recorded_demo
from .in_text import Written, line_of, reason_of
from .pages import embed
from .scripts import BUNDLES, script, script_name, script_tag

# Every fence is matched, so that one which is only shown inside another is passed over.
_FENCE = re.compile(
    r"^(?P<indent>[ \t]*)(?P<fence>`{3,}|~{3,})(?P<info>[^`\n]*)\n(?P<body>(?:.*\n)*?)[ \t]*(?P=fence)[`~]*[ \t]*$",
    re.MULTILINE,
)
_OURS = re.compile(r"\s*\{?skipbo\}?(?:\s+(?P<name>.*?))?\s*")
_FOLDER = "assets/skipbo"
_LOG = get_plugin_logger(__name__)


class _Settings(Config):  # type: ignore[no-untyped-call]
    """The plugin has none."""


class SkipBoPlugin(BasePlugin[_Settings]):  # type: ignore[no-untyped-call]
    """A fence gives way to a mark, and the mark to HTML once Markdown has been through the page."""

    def __init__(self) -> None:
        self._tables: list[str] = []

    def on_page_markdown(self, markdown: str, /, *, page: Page, config: MkDocsConfig, files: Files) -> str:
        self._tables = []
        lines_above = page.file.content_string.count("\n") - markdown.count("\n")  # its front matter

        def marked(fence: re.Match[str]) -> str:
            ours = _OURS.fullmatch(fence["info"])
            if ours is None:
                return fence[0]
            line = lines_above + markdown.count("\n", 0, fence.start()) + 1
            written = Written(ours["name"] or "", textwrap.dedent(fence["body"]), line + 1)
            self._tables.append(_html(written, _Site(page, config, files)))
            return f"\n{fence['indent']}{_mark(len(self._tables) - 1)}\n"

        return _FENCE.sub(marked, markdown)

    def on_page_content(self, html: str, /, *, page: Page, config: MkDocsConfig, files: Files) -> str:
        for number, table in enumerate(self._tables):
            html = html.replace(f"<p>{_mark(number)}</p>", _mark(number)).replace(_mark(number), table)
        for bundle in BUNDLES:
            if script_tag(bundle) in html:
                address = _Site(page, config, files).add(script_name(bundle), script(bundle))
                html = html.replace(script_tag(bundle), "") + f'<script src="{address}"></script>'
        return html


class _Site:
    """The site, as one page sees it."""

    def __init__(self, page: Page, config: MkDocsConfig, files: Files) -> None:
        self.page = page
        self._config = config
        self._files = files

    def path_of(self, name: str) -> Path:
        """Return the file with that name: beside the page, or after a slash in the folder of all pages."""
        folder = Path(self._config.docs_dir)
        return folder / name[1:] if name.startswith("/") else (folder / self.page.file.src_uri).parent / name

    def add(self, name: str, text: str) -> str:
        """Give the site a file, and return its address from the page."""
        file = self._files.get_file_from_path(f"{_FOLDER}/{name}")
        if file is None:
            file = File.generated(self._config, f"{_FOLDER}/{name}", content=text)
            self._files.append(file)
        return file.url_relative_to(self.page.file)


def _mark(number: int) -> str:
    return f"skipbo7f3a{number}table"


def _html(written: Written, site: _Site) -> str:
    fence_line = written.body_line - 1
    try:
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always", UserWarning)
            html = _table(written.game(site.path_of(written.name)), site)
    except (ValueError, OSError) as error:
        raise PluginError(f"{site.page.file.src_uri}, line {line_of(error, fence_line)}: {reason_of(error)}") from None
    for warning in caught:
        _LOG.warning(f"{site.page.file.src_uri}, line {fence_line}: {warning.message}")
    return html


def _table(game: Game, site: _Site) -> str:
    if game.kind != "demo":
        return embed(game).html
    with speaking(language_for(game, None)):
        demo = recorded_demo(game)
    return demo.with_picture_at(site.add(f"{demo.file_stem}.svg", demo.svg))
