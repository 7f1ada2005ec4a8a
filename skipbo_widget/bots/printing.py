"""Catch what a bot prints."""

from __future__ import annotations

import sys
from collections.abc import Iterable
from threading import get_ident
from typing import Any, TextIO

MOST_PRINTED = 1000  # characters that are kept for one move


class Printout:
    """Inside a `with` block, it collects what this thread prints, up to a limit. Other threads print as usual."""

    def __init__(self) -> None:
        self.text = ""
        self.thread: int | None = None

    def __enter__(self) -> Printout:
        self._streams = sys.stdout, sys.stderr
        self.thread = get_ident()
        sys.stdout = _Stream(self, sys.stdout)
        sys.stderr = _Stream(self, sys.stderr)
        return self

    def __exit__(self, *_: object) -> None:
        sys.stdout, sys.stderr = self._streams
        self.thread = None  # a logger may have kept one of the streams

    def take(self) -> str:
        """Return what has been printed since the last call. A text that is cut short ends in a line with “…”."""
        text = self.text
        self.text = ""
        return text if len(text) <= MOST_PRINTED else f"{text[:MOST_PRINTED]}\n…"


class _Stream:
    """Stands in for standard output or standard error."""

    def __init__(self, printout: Printout, usual: TextIO) -> None:
        self._printout = printout
        self._usual = usual

    def write(self, text: str) -> int:
        printout = self._printout
        if printout.thread != get_ident():
            return self._usual.write(text)
        if len(printout.text) <= MOST_PRINTED:
            printout.text += text[: MOST_PRINTED + 1]
        return len(text)

    def writelines(self, lines: Iterable[str]) -> None:
        for line in lines:
            self.write(line)

    def flush(self) -> None:
        if self._printout.thread != get_ident():  # a notebook's own flush waits for the page
            self._usual.flush()

    def __getattr__(self, name: str) -> Any:
        return getattr(self._usual, name)
