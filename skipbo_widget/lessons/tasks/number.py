"""A question that is answered with a number. A try is the text that was typed."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from html import escape
from numbers import Number
from typing import TYPE_CHECKING, NamedTuple

from ...engine.errors import NotationError, on_line
from ...engine.grammar import decimal_mark
from ...engine.position import Position
from ...engine.typed import quoted
from ..markdown import render_after, split_at_bar
from ..words import say
from .lines import Line, keyless, labelled_line, read_prompt
from .task import Asked, Given, Judged

if TYPE_CHECKING:
    from ...table.protocol import Form, Verdict

# A recorded page reads numbers with this pattern too. Its groups: sign, digits, divisor, per cent.
_NUMBER = r"([0-9]{1,20}(?:[.,][0-9]{1,20})?|[.,][0-9]{1,20})(?:\s*/\s*([1-9][0-9]{0,19}))?\s*(%?)\.?\s*$"
MAX_TYPED_LENGTH = 80
_PLUS_MINUS = re.compile(r"±|\+\s*/?\s*[-−]")
_ROUNDING = 1e-12  # of the number's size: 21% and 0.21 may differ by that as floats


class Span(NamedTuple):
    """The numbers that one line stands for."""

    written: str
    low: float
    high: float
    right: bool
    reply: str

    @property
    def parts(self) -> tuple[str, str]:
        return _parts(self.written)


def _parts(written: str) -> tuple[str, str]:
    """The number and its margin, if it has one."""
    middle, *margin = _PLUS_MINUS.split(written, maxsplit=1)
    return middle.strip(), "".join(margin).strip()


def number_pattern(decimal_marks: str) -> str:
    """“1,000” and “1.000” are a thousand to some and one to others, so they need one of these decimal marks."""
    return rf"^\s*([-−+]?)\s*(?![1-9][0-9]{{0,2}}(?![{decimal_marks}])[.,][0-9]{{3}}(?![0-9])){_NUMBER}"


def read_typed(text: str, decimal_marks: str = ".") -> float | None:
    """A lesson's file is read with a point, and a learner with their language's mark. The log may hold either."""
    if len(text) > MAX_TYPED_LENGTH or not (match := re.match(number_pattern(decimal_marks), text)):
        return None
    sign, digits, divisor, percent = match.groups()
    size = float(digits.replace(",", ".")) / float(divisor or 1) / (100 if percent else 1)
    return size if sign in ("", "+") else -size


def _read_span(text: str, right: bool) -> Span:
    written, reply = split_at_bar(text)
    middle, margin = _parts(written)
    # In “21% ± 1”, the margin is one point.
    unit = "%" if "%" in middle and "%" not in margin else ""
    value, room = read_typed(middle), read_typed((margin or "0") + unit)
    if value is None or room is None or room < 0:
        raise NotationError(
            f"{quoted(written)} is not a number. Write one such as 1000, 21% or 3/14, with no unit and no comma "
            "between thousands. A margin and a reply may follow: “0.21 ± 0.01 | Why it is so.”"
        )
    room += _ROUNDING * (abs(value) + room)
    return Span(" ".join(written.split()), value - room, value + room, right, reply)


@dataclass(frozen=True, eq=False)
class TypedNumber(Asked):
    """`spans` are the right numbers, and the wrong ones that its author foresaw."""

    kind = "question"
    spans: tuple[Span, ...]

    @classmethod
    def parse(cls, lines: list[Line], position: Position) -> TypedNumber:
        advice = "A question with an “answer:” line takes a number, and may foresee others with “wrong: 12 | Why not.”"
        prompt, labelled = read_prompt(lines, ("answer", "wrong"), advice)
        spans = []
        for number, label, text in labelled:
            with on_line(number):
                spans.append(_read_span(text, label == "answer"))
        return cls(tuple(spans), prompt=prompt)

    @property
    def format(self) -> int:
        return 2

    def written(self, position: Position, version: int) -> list[str]:
        lines = (labelled_line("answer" if span.right else "wrong", span.written, span.reply) for span in self.spans)
        return [*keyless(self.prompt), *lines]

    def texts(self) -> list[str]:
        return [self.prompt, *(span.reply for span in self.spans)]

    def reworded(self, reword: Callable[[str], str]) -> TypedNumber:
        spans = tuple(span._replace(reply=reword(span.reply)) for span in self.spans)
        return replace(self, prompt=reword(self.prompt), spans=spans)

    def essence(self, position: Position) -> str:
        return "; ".join(sorted(f"{span.low:.9g} to {span.high:.9g}" for span in self.spans if span.right))

    def scores(self, *, after_wrong_try: bool, after_seeing_moves: bool) -> bool:
        return True

    def warnings(self, position: Position) -> Iterator[str]:
        for span in self.spans:
            if read_typed(span.parts[0], decimal_mark()) is None and "." in span.parts[0]:
                yield f"The point in {quoted(span.written)} is a decimal point. Write thousands with none, as in 1250."
            fraction = re.fullmatch(r"([0-9]+) ?/ ?([0-9]+)", span.written)
            if span.right and fraction and 10**6 % Fraction(int(fraction[1]), int(fraction[2])).denominator:
                yield f"No rounded decimal passes for {quoted(span.written)}. To allow one, add a margin: “± 0.005”."
            if not span.right and any(r.right and r.low <= span.low and span.high <= r.high for r in self.spans):
                yield f"{quoted(span.written)} is called wrong, but it lies within a right answer, and so it passes."

    def answers(self) -> list[Given]:
        return []

    def read_answer(self, answer: object) -> Given:
        if isinstance(answer, list | tuple) and len(answer) == 1:
            (answer,) = answer
        if isinstance(answer, bool) or not isinstance(answer, str | Number):
            raise TypeError(f"This question takes a number, not {quoted(repr(answer))}.")
        typed = (
            f"{answer:.20f}".rstrip("0").rstrip(".")
            if isinstance(answer, float) and "e" in repr(answer)
            else str(answer)
        )
        typed = typed if isinstance(answer, str) else typed.replace(".", decimal_mark())
        if not self.is_clear((typed,)):
            raise ValueError(f"{quoted(typed)} cannot be read. {say('number-how')}")
        return (typed.strip(),)

    def is_clear(self, given: Given) -> bool:
        return all(read_typed(text, decimal_mark()) is not None for text in given)

    def judged(self, position: Position, given: Given) -> Judged | None:
        if len(given) != 1 or read_typed(given[0], ".,") is None:
            return None
        return Judged("solved" if self.verdict(given)["right"] else "lost", given[0].strip())

    @property
    def how(self) -> str:
        is_whole = all(span.written.isdigit() for span in self.spans if span.right)
        return say("number-how-whole" if is_whole else "number-how")

    def why_unreadable(self, given: Given) -> str:
        return say("number-unreadable")

    def verdicts(self) -> list[tuple[float, float, Verdict]]:
        """A number gets the first of these whose bounds hold it. The last holds every number."""
        spans = sorted(self.spans, key=lambda span: not span.right)
        spans += [
            Span("", span.low * 100, span.high * 100, False, say("number-percent"))
            for span in self.spans
            if span.right and span.low > 0 and span.high < 1
        ]
        spans.append(Span("", -1e30, 1e30, False, ""))
        return [(span.low, span.high, self._verdict_for(span)) for span in spans]

    def _verdict_for(self, span: Span) -> Verdict:
        if span.right:
            return {"right": True, "heading": say("answer-right"), "html": self.render(span.reply)}
        return {"right": False, "heading": say("answer-wrong"), "html": self.render(span.reply or say("number-wrong"))}

    def verdict(self, given: Given) -> Verdict:
        value = read_typed(given[0], ".,")
        assert value is not None
        return next(verdict for low, high, verdict in self.verdicts() if low <= value <= high)

    def form(self, position: Position) -> Form:
        return {"kind": "number", "title": self.titled(say("question-title")), "html": self.render(self.prompt)}

    def on_paper(self, position: Position) -> tuple[str, str]:
        rights = (span for span in self.spans if span.right)
        answer = "".join(
            render_after(say("paper-answer", answer=escape(span.written)), span.reply, self.references)
            for span in rights
        )
        return f'{self.render(self.prompt)}<p class="lines">{say("paper-number")}</p>', answer

    def in_plain_text(self, position: Position) -> str:
        return say("text-question", text=self.prompt)
