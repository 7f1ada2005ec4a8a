"""One progress bar for all long work."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Protocol

QUIET_SECONDS = 1.0


class Bar(Protocol):
    def update(self, steps: int = 1, /) -> object: ...


class _NoBar:
    def update(self, steps: int = 1, /) -> None:
        """There is nothing to draw."""


@contextmanager
def progress_bar(total: int, unit: str, *, shown: bool = True) -> Iterator[Bar]:
    """A bar that appears only if the work takes a while, and leaves nothing behind."""
    if not shown or sys.platform == "emscripten":  # a page has no console, and no tqdm
        yield _NoBar()
        return
    from tqdm import tqdm

    # Plain text: a widget would show as "model not found" in a reopened notebook, and stderr as an error.
    stream = sys.stdout if "ipykernel" in sys.modules else sys.stderr
    with tqdm(total=total, unit=unit, delay=QUIET_SECONDS, leave=False, file=stream) as bar:
        yield bar
