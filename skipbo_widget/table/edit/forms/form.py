"""What the forms share. A form is its fields, as typed. Until they make a text or a task, the lesson holds them."""

from __future__ import annotations

import re
import secrets
from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import replace
from typing import Any, ClassVar, Literal

from ....engine.annotations import Block, Printed, Prose, Unfinished
from ....engine.errors import NotationError
from ....engine.game import Node
from ....lessons import editing
from ....lessons.parts import prose_blocks
from ....lessons.reader import read_annotation
from ....lessons.tasks import Task
from ....lessons.tasks.lines import key_advice
from ....lessons.writer import task_text
from ...protocol import Field
from ..words import say

YES = "yes"
Fields = dict[str, str]


class Form(ABC):
    """A field such as "reply 2" is of a row. After the last row there is always an empty one."""

    kind: ClassVar[str]
    shown: ClassVar[str] = ""  # the field that a picture goes into

    def __init__(self, node: Node, fields: Fields) -> None:
        self.node = node
        self.fields = fields

    @abstractmethod
    def rows(self) -> list[list[Field]]: ...

    @property
    def fault(self) -> str:
        return ""

    def get(self, name: str) -> str:
        return self.fields.get(name, "")

    def set(self, name: str, text: str) -> None:
        self.fields[name] = text

    def markdown_fields(self) -> Fields:
        """Return the fields that a learner reads as Markdown."""
        fields = (field for row in self.rows() for field in row)
        return {field["name"]: field["value"] for field in fields if field["kind"] == "area"}

    def accepts(self, name: str, text: str) -> bool:
        fields = (field for row in self.rows() for field in row if field["name"] == name)
        return any(not each["options"] or text in [option["value"] for option in each["options"]] for each in fields)

    def rows_of(self, *names: str) -> range:
        """Return the numbers of the rows, up to the last that has something in one of those fields."""
        found = (
            re.fullmatch(rf"(?:{'|'.join(names)}) ([0-9]{{1,3}})", key) for key, text in self.fields.items() if text
        )
        return range(max((int(row[1]) + 1 for row in found if row), default=0))

    def field(
        self,
        name: str,
        kind: Literal["text", "area", "check", "select"] = "text",
        options: Iterable[tuple[str, str]] = (),
        label: str = "",
    ) -> Field:
        word, _, row = name.partition(" ")
        return {
            "name": name,
            "kind": kind,
            "label": label or say(f"{word}-field", number=int(row or 0) + 1),
            "value": self.get(name),
            "options": [{"value": value, "label": words} for value, words in options],
        }


class BlockForm(Form):
    @staticmethod
    @abstractmethod
    def fields_of(block: Any, node: Node) -> Fields:
        """Return the fields that hold all of that block."""

    @classmethod
    def blank(cls, node: Node) -> Fields:
        return {}

    @abstractmethod
    def made(self) -> Block:
        """Return the block that the fields make. Raises NotationError, in the form's own words."""

    def block(self) -> Block:
        try:
            return self.made()
        except NotationError:
            return Unfinished(self.kind, tuple((name, text) for name, text in self.fields.items() if text))

    @property
    def fault(self) -> str:
        try:
            self.made()
        except NotationError as error:
            return error.reason
        return ""


class TextForm(BlockForm):
    kind = shown = "text"

    @staticmethod
    def fields_of(block: Prose, node: Node) -> Fields:
        return {"text": block.markdown}

    def made(self) -> Block:
        if not editing.is_prose(text := re.sub(r"\A\s*\n", "", self.get("text")).rstrip()):
            raise NotationError(say("not-prose"))
        is_printout = list(prose_blocks(text, 0)) == [Printed(text)]
        return Printed(text) if is_printout else Prose(text)

    def rows(self) -> list[list[Field]]:
        return [[self.field("text", "area")]]


def new_id(kind: str) -> str:
    """Return a random id for a task. Two lessons with the same cards must not share one."""
    return f"{kind}-{secrets.token_hex(2)}"


class TaskForm(BlockForm):
    @classmethod
    def blank(cls, node: Node) -> Fields:
        return {"id": new_id(cls.kind), "points": "1"}

    @staticmethod
    def terms_of(task: Task) -> Fields:
        return {"id": task.id, "points": f"{task.points:g}", "tries": str(task.tries or "")}

    @abstractmethod
    def task(self) -> Task:
        """Return the task without its id, points and tries. Raises NotationError."""

    def made(self) -> Block:
        task = self.task()
        terms = {name: "-".join(self.get(name).split()) for name in ("id", "points", "tries")}
        for advice in filter(None, (key_advice(f"{name}: {text}") for name, text in terms.items() if text)):
            raise NotationError(advice)
        points = float(terms["points"].replace(",", ".") or 1)
        tries = int(terms["tries"] or 0)
        text = task_text(replace(task, id=terms["id"], points=points, tries=tries), self.node.position)
        return read_annotation(self.node, text)[1][0]  # as a file will give it back, and proved

    def terms_row(self, usual_tries: str) -> list[list[Field]]:
        least = 2 if usual_tries == "first-try" else 1
        counts = sorted({*range(least, 6), *map(int, re.findall("^[0-9]{1,2}$", self.get("tries")))})
        tries = [("", say(usual_tries)), *((str(count), str(count)) for count in counts)]
        return [[self.field("points"), self.field("tries", "select", tries)], [self.field("id")]]
