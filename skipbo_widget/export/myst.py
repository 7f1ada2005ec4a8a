"""The `skipbo` directive for Jupyter Book 2 and MyST: the program `skipbo-myst`, which they run as a plugin."""

from __future__ import annotations

import json
import sys
from pathlib import Path
from typing import Any

from ..engine.game import Game
from ..engine.language import speaking
from ..lessons.catalog import language_for
from ..lessons.identity import digest
from ..page.demo_pictures import still
from ..page.words import say
from ..pictures.raster import can_draw, png_of
from .demos import demo_data
from .in_text import OPTIONS, Written, line_of, reason_of
from .pages import title_of, to_module
from .scripts import module

Node = dict[str, Any]

_FOLDER = Path("_build/skipbo")
_PLUGIN = {
    "name": "Skip-Bo",
    "directives": [
        {
            "name": "skipbo",
            "doc": "A Skip-Bo demo, some steps of a lesson, or a whole lesson.",
            "arg": {"type": "string", "doc": "A bundled lesson's name, or a file from the book's folder."},
            "options": {name.replace(" ", "-"): {"type": "string"} for name in OPTIONS},
            "body": {"type": "string", "doc": "A demo's text."},
        }
    ],
}


def main() -> int:
    """Describe the plugin or, when called for a directive, turn the one on standard input into nodes."""
    if "--directive" not in sys.argv:
        print(json.dumps(_PLUGIN))
        return 0
    directive = json.load(sys.stdin.buffer)
    lines = directive["node"]["position"]
    body = directive.get("body", "")
    options = {name.replace("-", " "): value for name, value in directive.get("options", {}).items()}
    # Options may stand above the body, which ends just before the closing fence.
    written = Written(directive.get("arg", ""), body, lines["end"]["line"] - 1 - body.count("\n"), options)
    try:
        print(json.dumps(nodes_for(written.game(Path(written.name.lstrip("/"))))))
    except (ValueError, OSError) as error:
        print(f"Line {line_of(error, lines['start']['line'])}: {reason_of(error)}", file=sys.stderr)
        return 1
    return 0


def nodes_for(game: Game) -> list[Node]:
    """Return a widget that only the web gets, and what a PDF gets in its place."""
    with speaking(language_for(game, None)):
        if game.kind == "demo":
            code = module("demo", 'model.get("data")')
            model = {"data": demo_data(game)}
            on_paper = _picture(game)
        else:
            code = to_module(game)
            model = {}
            on_paper = {"type": "text", "value": say("web-only", title=title_of(game))}
    widget = {"type": "anywidget", "esm": _saved(code.encode(), ".mjs"), "model": model, "id": digest(code, model)}
    return [
        {"type": "raw", "tex": " ", "typst": " ", "children": [widget]},
        {"type": "div", "style": {"display": "none"}, "children": [{"type": "paragraph", "children": [on_paper]}]},
    ]


def _picture(game: Game) -> Node:
    picture = still(game, with_caption=True)
    address = _saved(png_of(picture.svg()), ".png") if can_draw() else _saved(picture.svg().encode(), ".svg")
    return {"type": "image", "url": address, "alt": picture.description, "width": f"{picture.width:.0f}px"}


def _saved(content: bytes, suffix: str) -> str:
    """Write a file for the book to copy, and return its address from the book's folder."""
    path = _FOLDER / f"{digest(content)}{suffix}"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)
    return f"/{path.as_posix()}"
