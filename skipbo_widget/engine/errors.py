"""The project's own errors."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .explain import Explanation


class NotationError(ValueError):
    """Text that cannot be read. `file` and `line` say where, when that is known."""

    def __init__(self, reason: str, line: int | None = None, file: str | None = None) -> None:
        super().__init__(reason)
        self.reason = reason
        self.line = line
        self.file = file

    def __str__(self) -> str:
        place = ", ".join(filter(None, [self.file, f"line {self.line}" if self.line else None]))
        return f"{place}: {self.reason}" if place else self.reason


class LessonWarning(UserWarning):
    """A lesson that loads, but may not be what its author meant."""

    def __init__(self, reason: str, line: int | None = None, file: str | None = None) -> None:
        super().__init__(str(NotationError(reason, line, file)))
        self.reason, self.line = reason, line


class IllegalMoveError(ValueError):
    """A move that the rules refuse. `explanation` says why."""

    def __init__(self, explanation: Explanation, place: str = "") -> None:
        super().__init__(explanation)
        self.explanation, self._place = explanation, place

    def __str__(self) -> str:
        return f"{self._place}“{self.explanation.move}” is not allowed. {self.explanation.text}"


@contextmanager
def on_line(line: int | None) -> Iterator[None]:
    """Report any complaint about a value as a NotationError on that line, unless it knows its own line."""
    try:
        yield
    except NotationError as error:
        error.line = error.line or line
        raise
    except ValueError as error:
        raise NotationError(str(error), line) from None
