"""A question with answers to choose from. A try is the number of a choice, counting from 1."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from ...engine.errors import NotationError
from ...engine.position import Position
from ...engine.typed import folded, listed, quoted, unmarked
from ..markdown import plain_line, render, render_line
from ..words import say
from .task import ID_LINE, Asked, Given, Judged, Line, answer_line, misspelled_label

if TYPE_CHECKING:
    from ...table.protocol import Form, Verdict


class Choice(NamedTuple):
    text: str
    right: bool
    reply: str


@dataclass(frozen=True, eq=False)
class Question(Asked):
    kind = "question"
    prompt: str
    choices: tuple[Choice, ...]

    @classmethod
    def parse(cls, lines: list[Line], position: Position) -> Question:
        prompt: list[str] = []
        choices: list[Choice] = []
        for number, label, text in lines:
            if label in ("right", "wrong"):
                answer, _, reply = map(str.strip, text.partition("|"))
                if not answer or any(choice.text == answer for choice in choices):
                    advice = "Each answer needs its own text, as in “right: Yes | Why it is right.”"
                    raise NotationError(advice, number)
                choices.append(Choice(answer, label == "right", reply))
            elif label or choices or misspelled_label(text):
                shown = quoted(f"{label}: {text}" if label else text)
                raise NotationError(f"{shown} is not an answer. Answers start with “right:” or “wrong:”.", number)
            else:
                prompt.append(text)
        if not prompt:
            raise NotationError("This question asks nothing. Write the question above its answers.")
        if len(choices) < 2 or not any(choice.right for choice in choices):
            raise NotationError("A question needs two answers or more, and one must start with “right:”.")
        return cls("\n".join(prompt), tuple(choices))

    def written(self, position: Position, version: int) -> list[str]:
        # Markdown shows an entity as its character, and the reader does not take such a line for an id.
        prompt = [
            re.sub("[:：]", lambda colon: f"&#{ord(colon[0])};", line, count=1)
            if version > 1 and ID_LINE.fullmatch(unmarked(line))
            else line
            for line in self.prompt.split("\n")
        ]
        return prompt + [answer_line(*choice) for choice in self.choices]

    def essence(self, position: Position) -> str:
        return " ".join("right" if choice.right else "wrong" for choice in self.choices)

    def summary(self, position: Position) -> str:
        return self.prompt

    def answers(self) -> list[Given]:
        return [(str(number),) for number in range(1, len(self.choices) + 1)]

    def read_answer(self, answer: object) -> Given:
        if isinstance(answer, list | tuple):
            if len(answer) != 1:
                raise ValueError(f"This question takes one answer, not {len(answer)}.")
            (answer,) = answer
        if isinstance(answer, bool) or not isinstance(answer, str | int | float):
            raise TypeError(f"An answer is a text, a list of texts or a number, not {quoted(repr(answer))}.")
        typed = answer if isinstance(answer, str) else f"{answer:.15g}"
        for spelling in (str, folded, lambda text: folded(plain_line(text)).rstrip(".")):
            for given, choice in zip(self.answers(), self.choices, strict=True):
                if spelling(choice.text) == spelling(typed):
                    return given
        known = listed((quoted(plain_line(choice.text)) for choice in self.choices), "or")
        raise ValueError(f"{quoted(typed)} is not one of this question's answers. Choose {known}.")

    def judged(self, position: Position, given: Given) -> Judged | None:
        if given not in self.answers():
            return None
        choice = self._chosen(given)
        return Judged("solved" if choice.right else "lost", choice.text)

    def form(self, position: Position) -> Form:
        # A button cannot hold a link, so a pointer in an answer is only marked.
        choices = [render_line(choice.text).replace('<a href="#"', "<a") for choice in self.choices]
        return {"kind": "question", "html": render(self.prompt), "choices": choices}

    def verdict(self, given: Given) -> Verdict:
        choice = self._chosen(given)
        heading = say("answer-right" if choice.right else "answer-wrong")
        return {"right": choice.right, "heading": heading, "html": render(choice.reply)}

    def on_paper(self, position: Position) -> tuple[str, str]:
        choices = "".join(f"<li>{render_line(choice.text)}</li>" for choice in self.choices)
        replies = "".join(
            f"<li><b>{say('paper-right' if choice.right else 'paper-wrong')}</b> {render_line(choice.reply)}</li>"
            for choice in self.choices
        )
        return f'{render(self.prompt)}<ol type="a">{choices}</ol>', f'<ol type="a">{replies}</ol>'

    def in_plain_text(self, position: Position) -> str:
        return "\n".join([say("text-question", text=self.prompt), *(f"  - {choice.text}" for choice in self.choices)])

    def _chosen(self, given: Given) -> Choice:
        return self.choices[int(given[0]) - 1]
