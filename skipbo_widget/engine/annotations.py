"""What an author can attach to a step of a game. The tasks are in lessons/tasks."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from typing import NamedTuple

PRINTED = "printed"  # the name of a code block that holds what a bot printed
_COLOUR = re.compile(r"\x1b\[[0-9;]*m")
_UNPRINTABLE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


class Block:
    """Prose, or a task. `line` is where it begins in its file."""

    line: int | None


@dataclass(frozen=True)
class Prose(Block):
    markdown: str
    line: int | None = field(default=None, compare=False, repr=False)


class Printed(Prose):
    """What a bot printed as it chose a move, as a code block. It shows only with that bot's hand."""


def printed_blocks(text: str) -> tuple[Printed, ...]:
    """Return the block for what a bot printed, or none if that is blank."""
    markdown = code_block(text, PRINTED)
    return (Printed(markdown),) if markdown else ()


def code_block(text: str, name: str = "text") -> str:
    """Return Markdown that shows a text as it stands, whatever is in it. A blank text gives nothing."""
    lines = _COLOUR.sub("", text).splitlines()
    code = _UNPRINTABLE.sub("\ufffd", "\n".join(line.rstrip() for line in lines)).strip("\n")
    longest = max(map(len, re.findall("`+", code)), default=0)
    fence = "`" * max(3, longest + 1)
    return f"{fence}{name}\n{code}\n{fence}" if code else ""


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
