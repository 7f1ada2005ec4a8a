"""What every kind of task must do, and the lines that all kinds share."""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, ClassVar, Literal, NamedTuple

from ...engine.annotations import Block
from ...engine.errors import NotationError
from ...engine.game import Node
from ...engine.position import Position
from ...engine.typed import closest, folded, numbered_lines, quoted, unmarked
from ..markdown import Part

if TYPE_CHECKING:
    from ...table.protocol import Form, Verdict

# One try at a task: the moves of a turn so far, or the parts of an answer.
Given = tuple[str, ...]
Outcome = Literal["open", "solved", "lost", "refused"]

_LABEL = re.compile(r"(goals?|hint|right|wrong)(?:\s+\d{1,2})?\s*[:：]|if\s", re.IGNORECASE | re.ASCII)
ID_LINE = re.compile(r"id\s*[:：]\s*(.*)", re.IGNORECASE)
_ID = re.compile(r"\w[\w.-]{0,59}")


class Line(NamedTuple):
    number: int
    label: str
    text: str


class Judged(NamedTuple):
    """How a try went, and its last part as a person would read it. `rule` is the one that a refused move broke."""

    outcome: Outcome
    words: str
    rule: str = ""


@dataclass(frozen=True, eq=False, kw_only=True)
class Task(Block, ABC):
    """Something that a learner is asked to do at one step. `kind` names its block in a file."""

    kind: ClassVar[str]
    id: str = ""
    line: int | None = field(default=None, repr=False)

    @property
    def format(self) -> int:
        """The oldest version of the file format that can hold it."""
        return 2 if self.id else 1

    @classmethod
    @abstractmethod
    def parse(cls, lines: list[Line], position: Position) -> Task:
        """Read the block's lines, or raise NotationError."""

    @abstractmethod
    def written(self, position: Position, version: int) -> list[str]:
        """The lines that `parse` reads back, in that version of the format."""

    @abstractmethod
    def essence(self, position: Position) -> str:
        """What decides right and wrong, with no wording in it. Work counts for as long as this stays."""

    @abstractmethod
    def summary(self, position: Position) -> str:
        """The task in a teacher's records."""

    @abstractmethod
    def judged(self, position: Position, given: Given) -> Judged | None:
        """None, if nobody could have made this try here."""

    @abstractmethod
    def form(self, position: Position) -> Form:
        """The task on the screen."""

    @abstractmethod
    def on_paper(self, position: Position) -> tuple[str, str]:
        """The task and its answer, as HTML for a handout."""

    @abstractmethod
    def in_plain_text(self, position: Position) -> str:
        """The task in a transcript."""

    def prove(self, position: Position) -> int:
        """Raise NotationError if it cannot be solved. Returns the number of positions that were searched."""
        return 0

    def warnings(self, position: Position) -> Iterator[str]:
        """What is worth telling its author."""
        return iter(())


@dataclass(frozen=True, eq=False, kw_only=True)
class Asked(Task):
    """A task that is answered beside the table, and not with the cards."""

    @abstractmethod
    def read_answer(self, answer: object) -> Given:
        """What a program passed to `Table.answer`. Raises ValueError or TypeError if it is no answer to this."""

    @abstractmethod
    def answers(self) -> list[Given]:
        """Every answer, for a recorded page."""

    @abstractmethod
    def verdict(self, given: Given) -> Verdict:
        """What the learner is told about an answer."""


def tasks_at(node: Node) -> list[Task]:
    return [block for block in node.blocks if isinstance(block, Task)]


def answer_line(answer: str, right: bool, reply: str) -> str:
    return f"{'right' if right else 'wrong'}: {answer}{f' | {reply}' if reply else ''}"


def read_lines(part: Part, version: int | None) -> tuple[str, list[Line]]:
    """A task's id, and its other lines. `version` is the file's format, if it names one."""
    rows = numbered_lines(part.text, part.line + 1)
    marked = [(number, match[1].strip()) for number, row in rows if (match := ID_LINE.fullmatch(unmarked(row)))]
    if version is None:
        # Such a file may be older than ids, and then the line is part of its text.
        marked = [(number, name) for number, name in marked if _ID.fullmatch(name)][:1]
        rest = _labelled([row for row in rows if row[0] not in dict(marked)], part.kind)
        if part.kind == "question" and all(line.label for line in rest):
            marked = []
    if version == 1 or not marked:
        return "", _labelled(rows, part.kind)
    number, name = marked[-1]
    if len(marked) > 1:
        raise NotationError("A task has one id. Remove one of them.", number)
    if not _ID.fullmatch(name):
        raise NotationError(f"{quoted(name)} cannot be an id. Use up to 60 letters, digits and dashes.", number)
    return name, _labelled([row for row in rows if row[0] != number], part.kind)


def _labelled(rows: list[tuple[int, str]], kind: str) -> list[Line]:
    """An indented line without a label continues the one above."""
    lines: list[Line] = []
    margin = 0
    for number, row in rows:
        text, indent = unmarked(row), len(row) - len(row.lstrip())
        label = _LABEL.match(re.sub(r"\s", " ", text))
        if label and (label[1] or (kind == "exercise" and re.search("[:：]", text))):
            lines.append(Line(number, (label[1] or "if").lower().removesuffix("s"), text[label.end() :].strip()))
        elif lines and lines[-1].label and indent > margin and not misspelled_label(text):
            lines[-1] = lines[-1]._replace(text=f"{lines[-1].text} {row.strip()}")
            continue
        else:
            lines.append(Line(number, "", row.strip()))
        margin = indent
    return lines


def misspelled_label(text: str) -> str | None:
    word, colon, _ = unmarked(text).partition(":")
    meant = {"correct": "right", "incorrect": "wrong"}.get(folded(word))
    return (meant or closest(word, ["goal", "hint", "right", "wrong"], cutoff=0.75)) if colon else None
