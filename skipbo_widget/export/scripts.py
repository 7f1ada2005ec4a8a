"""The front end's bundles, as a page or a module holds them."""

from __future__ import annotations

import json
from functools import cache
from pathlib import Path

from ..lessons.identity import digest
from .packing import as_text

# The bundles that draw tables, and the attribute in which each finds its data.
BUNDLES = {"page": "data-skipbo", "demo": "data-skipbo-demo"}


@cache
def code(bundle: str) -> str:
    """Return a bundle as a script that leaves no variable behind."""
    return "(() => {" + (Path(__file__).parent.parent / "js" / f"{bundle}.js").read_text("utf-8") + "})();"


def script_name(bundle: str) -> str:
    """Return a name for the script's file. It changes with the script, so that no browser keeps an old one."""
    return f"skipbo-{bundle}-{digest(code(bundle))}.js"


@cache
def script(bundle: str) -> str:
    """Return the script that brings a page's tables to life. It holds the bundle packed: see js/src/loader.ts."""
    packed = {"name": script_name(bundle), "attribute": BUNDLES[bundle], "packed": as_text(code(bundle).encode())}
    return f"((bundle) => {{{code('loader')}}})({json.dumps(packed)});"


def script_tag(bundle: str) -> str:
    """Return the script for a page of HTML, or for the XHTML of an EPUB."""
    return f"<script>/*<![CDATA[*/{script(bundle)}/*]]>*/</script>"


def module(bundle: str, data: str) -> str:
    """Return an ES module for anywidget. `data` is JavaScript that gives the page's data, and may use `model`."""
    return (
        f"{code(bundle)}\nconst mount = globalThis.skipboMount;\n"
        f'const render = ({{ model, el }}) => mount(el.appendChild(document.createElement("div")), {data});\n'
        "export default { render };\n"
    )
