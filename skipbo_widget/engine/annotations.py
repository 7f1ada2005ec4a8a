"""What an author can attach to a step of a game. The tasks are in lessons/tasks."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple


class Block:
    """Prose, or a task. `line` is where it begins in its file."""

    line: int | None


@dataclass(frozen=True)
class Prose(Block):
    markdown: str
    line: int | None = field(default=None, compare=False, repr=False)


@dataclass(frozen=True)
class Unfinished(Block):
    """A form as its author left it, which makes no text or task yet. Learners do not see it."""

    kind: str
    fields: tuple[tuple[str, str], ...]
    line: int | None = field(default=None, compare=False, repr=False)


class References(NamedTuple):
    """What a lesson's texts may refer to: links by label, address and title, and pictures by address and data URL."""

    links: tuple[tuple[str, str, str], ...] = ()
    pictures: tuple[tuple[str, str], ...] = ()


NO_REFERENCES = References()
