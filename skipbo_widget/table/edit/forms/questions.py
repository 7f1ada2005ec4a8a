"""Questions: with answers to choose from, or for a number."""

from __future__ import annotations

import re

from ....engine.errors import NotationError
from ....engine.game import Node
from ....lessons.markdown import split_at_bar
from ....lessons.tasks import Question, Task, TypedNumber
from ....lessons.tasks.lines import with_colons
from ....lessons.tasks.number import Span, read_typed
from ....lessons.tasks.question import ListedAnswer
from ...protocol import Field
from ..words import say
from .form import YES, Fields, TaskForm

_ROW = ("answer", "margin", "reply")


class _AskingForm(TaskForm):
    shown = "prompt"

    @classmethod
    def blank(cls, node: Node) -> Fields:
        return super().blank(node) | {"right 0": YES}

    def prompt(self) -> str:
        if not self.get("prompt").strip():
            raise NotationError(say("no-prompt"))
        return self.get("prompt").rstrip()

    def answers(self) -> list[tuple[int, str, bool, str]]:
        """Return each row that is not empty: its number, its answer, whether that is right, and its reply."""
        rows = [row for row in self.rows_of(*_ROW) if any(self.get(f"{name} {row}").strip() for name in _ROW)]
        for row in rows:
            if not self.get(f"answer {row}").strip():
                raise NotationError(say("no-answer", number=row + 1))
        answers = {row: " ".join(self.get(f"answer {row}").split()) for row in rows}
        return [(row, answers[row], bool(self.get(f"right {row}")), self.get(f"reply {row}").strip()) for row in rows]

    def answer_rows(self, least: int, *names: str) -> list[list[Field]]:
        """Return the fields of the question and its answers. Only an answer that has been begun asks for its reply."""
        rows = [[self.field("prompt", "area")]]
        filled = self.rows_of(*_ROW)
        for row in range(max(least, len(filled) + 1)):
            rows.append([*(self.field(f"{name} {row}") for name in names), self.field(f"right {row}", "check")])
            if row in filled:
                rows.append([self.field(f"reply {row}", "area")])
        return rows


class QuestionForm(_AskingForm):
    kind = "question"

    @staticmethod
    def fields_of(block: Question, node: Node) -> Fields:
        fields = TaskForm.terms_of(block) | {"prompt": with_colons(block.prompt), "tick-all": YES * block.tick_all}
        for row, (text, right, reply) in enumerate(block.choices):
            bare = text.replace(r"\|", "|")
            typed = bare if _barless(bare) == text else text
            fields |= {f"answer {row}": typed, f"right {row}": YES * right, f"reply {row}": with_colons(reply)}
        return fields

    def __init__(self, node: Node, fields: Fields) -> None:
        super().__init__(node, fields)
        if len(self._right_rows) > 1 or self.get("tick-all"):
            self.fields["several"] = YES

    @property
    def _right_rows(self) -> list[int]:
        return [row for row in self.rows_of("right") if self.get(f"right {row}")]

    def set(self, name: str, text: str) -> None:
        """Change a field. Unless several answers are right, a new tick takes the place of the old one."""
        ticked = self._right_rows
        super().set(name, text)
        if self.get("tick-all") and name != "several":
            self.fields["several"] = YES
        if self.get("several"):
            return
        self.fields["tick-all"] = ""
        newly_ticked = [row for row in self._right_rows if row not in ticked]
        staying = (newly_ticked or self._right_rows)[:1]
        for row in ticked:
            if row not in staying:
                self.fields[f"right {row}"] = ""

    def markdown_fields(self) -> Fields:
        answers = {f"answer {row}": self.get(f"answer {row}") for row in self.rows_of("answer")}
        return super().markdown_fields() | answers

    def task(self) -> Task:
        prompt = self.prompt()
        choices = tuple(ListedAnswer(_barless(text), right, reply) for _, text, right, reply in self.answers())
        if len(choices) < 2:
            raise NotationError(say("too-few-answers"))
        if not any(choice.right for choice in choices):
            raise NotationError(say("none-right"))
        if len({choice.text for choice in choices}) < len(choices):
            raise NotationError(say("same-answers"))
        return Question(choices, bool(self.get("tick-all")), prompt=prompt)

    def rows(self) -> list[list[Field]]:
        switches = [[self.field("several", "check")], [self.field("tick-all", "check")]]
        return [*self.answer_rows(2, "answer"), *switches, *self.terms_row("first-try")]


def _barless(text: str) -> str:
    """Escape each bar in an answer, where one would end it."""
    return text if split_at_bar(text)[0] == text else re.sub(r"(?<!\\)\|", r"\\|", text)


class NumberForm(_AskingForm):
    kind = "number"

    @staticmethod
    def fields_of(block: TypedNumber, node: Node) -> Fields:
        fields = TaskForm.terms_of(block) | {"prompt": with_colons(block.prompt)}
        for row, span in enumerate(block.spans):
            values = (*span.parts, with_colons(span.reply), YES * span.right)
            fields |= {f"{name} {row}": value for name, value in zip((*_ROW, "right"), values, strict=True)}
        return fields

    def task(self) -> Task:
        prompt = self.prompt()
        spans = []
        for row, answer, right, reply in self.answers():
            parts = [answer, *self.get(f"margin {row}").replace("±", "").strip().splitlines()[:1]]
            for part in parts:
                if read_typed(part, with_unit=False) is None:
                    raise NotationError(say("not-a-number", typed=part))
            spans.append(Span(" ± ".join(parts), 0, 0, right, reply))  # only its text is used
        if not any(span.right for span in spans):
            raise NotationError(say("none-right" if spans else "no-answer", number=1))
        return TypedNumber(tuple(spans), prompt=prompt)

    def rows(self) -> list[list[Field]]:
        return [*self.answer_rows(1, "answer", "margin"), *self.terms_row("any-try")]
