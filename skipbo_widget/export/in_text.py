"""What an author writes into a page's text: a demo, some steps of a lesson, or a lesson's name alone."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from ..engine.errors import NotationError, on_line
from ..engine.game import Game, tree_of
from ..engine.language import checked
from ..engine.typed import folded, numbered_lines, quoted, suggestion
from ..lessons.catalog import lesson
from ..lessons.demos.making import demo, read_demo
from ..lessons.reader import load

OPTIONS = ("steps", "show", "caption", "play on", "language")


class _Option(NamedTuple):
    label: str
    value: str
    line: int | None = None


@dataclass
class Written:
    """A directive or a fence. `name` is that of a lesson, and `body_line` the line of the page where `body` begins."""

    name: str
    body: str
    body_line: int
    options: dict[str, str] = field(default_factory=dict)

    @property
    def names_a_file(self) -> bool:
        return bool(Path(self.name).suffix) or "/" in self.name

    def game(self, path: Path) -> Game:
        """Return what it shows. `path` is where the host looks for a file of that name.

        Raises OSError or ValueError. A NotationError with no file has its line in the page.
        """
        if not (self.name or self.body.strip()):
            raise ValueError("This “skipbo” block is empty. Write a demo's lines in it, or name a lesson after it.")
        options = [_Option(label, value) for label, value in self.options.items()]
        if not self.name:
            return _with_options(read_demo(self.body, self.body_line), options)
        options += self._options_in_body()
        if self.names_a_file or path.is_file():
            return _with_options(load(path), options)
        language = next((option.value for option in options if option.label == "language"), None)
        return _with_options(lesson(self.name, language=language), options)

    def _options_in_body(self) -> Iterator[_Option]:
        for number, line in numbered_lines(self.body, self.body_line):
            label, _, value = line.partition(":")
            if folded(label) not in OPTIONS:
                advice = suggestion(label.strip(), OPTIONS)
                raise NotationError(f"{quoted(line)} cannot follow the name of a lesson. {advice}", number)
            yield _Option(folded(label), value.strip(), number)


def _with_options(game: Game, options: list[_Option]) -> Game:
    """Apply one at a time, so that a mistake has its line. Any but the language makes a demo."""
    for label, value, line in sorted(options, key=lambda option: OPTIONS.index(option.label)):
        with on_line(line):
            if label == "steps":
                game = demo(game, steps=value)
            elif label == "show":
                game = demo(game, show=value)
            elif label == "caption":
                game = demo(game, caption=value)
            elif label == "play on":
                game = demo(game, play_on=value)
            else:
                tree_of(game).language = checked(value)
    return game


def line_of(error: Exception, block_line: int) -> int:
    """Return the line of the page that an error is about."""
    if isinstance(error, NotationError) and error.file is None and error.line:
        return error.line
    return block_line


def reason_of(error: Exception) -> str:
    """Return an error's words. They name a line only if it is in another file."""
    if isinstance(error, NotationError) and error.file is None:
        return error.reason
    if isinstance(error, OSError) and error.filename:
        return f"{error.filename}: {error.strerror}."
    return str(error)
