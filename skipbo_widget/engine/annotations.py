"""What an author can attach to a step of a game. The tasks are in lessons/tasks."""

from __future__ import annotations

from dataclasses import dataclass


class Block:
    """Prose, or a task."""


@dataclass(frozen=True)
class Prose(Block):
    markdown: str
