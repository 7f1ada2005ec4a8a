"""Rows for people: as text, as HTML and as a spreadsheet. In each of them, what a student typed stays text."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Iterable
from typing import Literal, NamedTuple

from ..engine.grammar import decimal_mark
from ..page.rendering import render


def as_page(title: str, body: str) -> str:
    """Return a whole page with that heading, around some HTML."""
    return render("sheet.html", title=title, body=body)


class Dialect(NamedTuple):
    separator: str = ","
    decimal_mark: str = "."
    quotes_all: bool = False


class Verbatim(str):
    """A cell that is known to be no formula."""


def written(number: float, mark: str | None = None) -> str:
    return str(number).replace(".", mark or decimal_mark())


def as_csv(rows: Iterable[Iterable[object]], dialect: Dialect) -> str:
    """The byte order mark makes a spreadsheet read it as UTF-8."""
    text = io.StringIO()
    cells = ([written(c, dialect.decimal_mark) if isinstance(c, float) else _inert(c) for c in row] for row in rows)
    quoting: Literal[0, 1] = csv.QUOTE_ALL if dialect.quotes_all else csv.QUOTE_MINIMAL
    csv.writer(text, delimiter=dialect.separator, quoting=quoting).writerows(cells)
    return "\ufeff" + text.getvalue()


def _inert(value: object) -> object:
    """A spreadsheet would run a text that starts like a formula, also after a sign that divides cells elsewhere."""
    if not isinstance(value, str) or isinstance(value, Verbatim) or value == "-":
        return value
    return re.sub(r"(^|[;,\t\r\n])(?=[\s\"]*[=+\-@＝＋－＠])", r"\1'", value)


def text_table(rows: list[tuple[str, ...]]) -> str:
    first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    return "\n".join("  ".join([name.ljust(first), *map(str.rjust, cells, widths)]) for name, *cells in rows)
