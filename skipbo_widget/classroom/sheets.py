"""Rows for people: as text, as HTML and as a spreadsheet. In each of them, what a student typed stays text."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Iterable
from html import escape
from typing import NamedTuple

from ..engine.grammar import decimal_mark
from ..export.pages import document

STYLE = """<style>
body { max-width: 1100px; margin: 0 auto; padding: 0 12px; font: 16px/1.45 system-ui, sans-serif; }
table { border-collapse: collapse; }
th, td { padding: 4px 8px; border-bottom: 1px solid #8884; text-align: start; }
img { max-width: 100%; }
tr { break-inside: avoid; }
h2, h3 { break-after: avoid; }
@media print { body { font-size: 10pt; } th, td { padding: 2px 4px !important; } div { overflow: visible !important; } }
</style>"""


def as_page(title: str, body: str) -> str:
    return document(title, f"<h1>{escape(title)}</h1>{body}", STYLE)


class Dialect(NamedTuple):
    separator: str = ","
    decimal_mark: str = "."


def written(number: float, mark: str | None = None) -> str:
    return str(number).replace(".", mark or decimal_mark())


def as_csv(rows: Iterable[Iterable[object]], dialect: Dialect) -> str:
    """The byte order mark makes a spreadsheet read it as UTF-8."""
    text = io.StringIO()
    cells = ([written(c, dialect.decimal_mark) if isinstance(c, float) else _inert(c) for c in row] for row in rows)
    csv.writer(text, delimiter=dialect.separator).writerows(cells)
    return "\ufeff" + text.getvalue()


def _inert(value: object) -> object:
    """A spreadsheet would run a text that starts like a formula, also after a sign that divides cells elsewhere."""
    return re.sub(r"(^|[;,\t\r\n])(?=[\s\"]*[=+\-@＝＋－＠])", r"\1'", value) if isinstance(value, str) else value


def html_table(head: Iterable[str], rows: Iterable[Iterable[str]]) -> str:
    def line(tag: str, cells: Iterable[str]) -> str:
        return "<tr>" + "".join(f"<{tag}>{escape(cell)}</{tag}>" for cell in cells) + "</tr>"

    body = "".join(line("td", cells) for cells in rows)
    return scrolling(f"<table><thead>{line('th', head)}</thead><tbody>{body}</tbody></table>")


def scrolling(html: str) -> str:
    return f'<div style="overflow-x:auto" tabindex="0">{html}</div>'


def text_table(rows: list[tuple[str, ...]]) -> str:
    first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    return "\n".join("  ".join([name.ljust(first), *map(str.rjust, cells, widths)]) for name, *cells in rows)
