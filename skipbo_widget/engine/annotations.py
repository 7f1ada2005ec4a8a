"""What an author can attach to a step of a game."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal

from .moves import Move

AimKind = Literal["play stock", "empty hand", "complete a pile", "end turn", "win", "shut out"]


@dataclass(frozen=True)
class Prose:
    markdown: str


@dataclass(frozen=True)
class Aim:
    """Something to achieve. `times` counts stock cards, and `seat` is the player to shut out."""

    kind: AimKind
    times: int = 1
    seat: int | None = None


@dataclass(frozen=True)
class Goal:
    aims: tuple[Aim, ...]
    keep_wilds: bool = False


@dataclass(frozen=True, eq=False)
class Exercise:
    """A turn for the learner. `replies` answer foreseen moves."""

    goal: Goal
    hints: tuple[str, ...] = ()
    replies: tuple[tuple[Move, str], ...] = ()
    line: int | None = field(default=None, repr=False)


@dataclass(frozen=True)
class Choice:
    text: str
    right: bool
    reply: str


@dataclass(frozen=True, eq=False)
class Question:
    prompt: str
    choices: tuple[Choice, ...]


Task = Exercise | Question
Block = Prose | Task
