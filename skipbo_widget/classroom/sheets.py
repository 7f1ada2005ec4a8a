"""Rows for people: as text, as HTML and as a spreadsheet. In each of them, what a student typed stays text."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Iterable, Sequence
from html import escape

from ..export.pages import document

STYLE = """<style>
body { max-width: 1100px; margin: 0 auto; padding: 0 12px; font: 16px/1.45 system-ui, sans-serif; }
table { border-collapse: collapse; }
th, td { padding: 4px 8px; border-bottom: 1px solid #8884; text-align: start; }
</style>"""


def as_page(title: str, body: str) -> str:
    return document(title, f"<h1>{escape(title)}</h1>{body}", STYLE)


def as_csv(rows: Sequence[dict[str, object]], columns: Iterable[str]) -> str:
    """The byte order mark makes a spreadsheet read it as UTF-8."""
    names, text = list(columns), io.StringIO()
    csv.writer(text).writerows([map(_inert, names), *([_inert(row[name]) for name in names] for row in rows)])
    return "\ufeff" + text.getvalue()


def _inert(value: object) -> object:
    """A spreadsheet would run a text that starts like a formula, also after a semicolon where that divides cells."""
    return re.sub(r"(^|[;\t\r\n])(?=[\s\"]*[=+\-@＝＋－＠])", r"\1'", value) if isinstance(value, str) else value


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
