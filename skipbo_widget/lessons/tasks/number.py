"""A question that is answered with a number. A try is the text that was typed."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from html import escape
from numbers import Number
from typing import NamedTuple
from unicodedata import normalize

from ...engine.errors import NotationError, on_line
from ...engine.grammar import decimal_mark
from ...engine.position import Position
from ...engine.typed import quoted
from ..complaints import complain
from ..markdown import render_after, split_at_bar
from ..words import say
from .lines import TaskLine, keyless, labelled_line, read_prompt
from .task import Asked, Given, Judged
from .views import TaskView, Verdict

# A recorded page reads numbers with these patterns too.
_SIZE = (
    r"(?:([0-9]{1,20})\s+(?=[0-9]+\s*[/⁄]))?"  # the whole part of a mixed number
    r"((?:[0-9]{1,3}(?:\s[0-9]{3}){1,6}|[0-9]{1,20})(?:[.,][0-9]{1,20})?|[.,][0-9]{1,20})"
    r"(e[-+]?[0-9]{1,2})?"  # as a calculator shows it
    r"(?:\s*[/⁄]\s*([1-9][0-9]{0,19}))?"
)
_PER_CENT = r"(?:\s*(%|per ?cent|prozent|por ciento))?"
# Words such as “cards” may follow, but none that would make it another number.
_SCALES = (
    "hundred|thousand|[mb]ill[ióa]|dozen|hal[fbv]|third|quarter|hundert|tausend|dutzend|drittel|viertel"
    "|cien|mil\\b|docena|medi[oa]|tercio|cuarto"
)
_UNIT = rf"((?:\s+(?!{_SCALES})[a-zß-ÿ]{{2,}}){{0,4}})"
_ONE_SIGN_FRACTION = re.compile("[¼-¾⅐-⅞]")
_WIDE_SIGN = re.compile("[！-～]")  # as an East Asian keyboard types it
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
    is_clear = rf"(?![1-9][0-9]{{0,2}}(?![{decimal_marks}])[.,][0-9]{{3}}(?![0-9]))"
    return rf"^\s*([-−–—+]?)\s*{is_clear}{_SIZE}{_PER_CENT}{_UNIT}\.?\s*$"


def read_typed(text: str, decimal_marks: str = ".", *, with_unit: bool = True) -> float | None:
    """A lesson's file is read with a point, and a learner with their language's mark. The log may hold either."""
    if len(text) > MAX_TYPED_LENGTH:
        return None
    spelled = _ONE_SIGN_FRACTION.sub(lambda sign: f" {normalize('NFKC', sign[0])}", text)
    spelled = _WIDE_SIGN.sub(lambda sign: normalize("NFKC", sign[0]), spelled).replace("。", ".").lower()
    if not (match := re.match(number_pattern(decimal_marks), spelled)) or (match[7] and not with_unit):
        return None
    sign, whole, digits, exponent, divisor, percent, _ = match.groups()
    size = float(whole or 0) + float("".join(digits.split()).replace(",", ".") + (exponent or "")) / float(divisor or 1)
    return (size if sign in ("", "+") else -size) / (100 if percent else 1)


def _read_span(text: str, right: bool) -> Span:
    written, reply = split_at_bar(text)
    middle, margin = _parts(written)
    # In “21% ± 1”, the margin is one point.
    unit = "%" if "%" in middle and "%" not in margin else ""
    value, room = read_typed(middle, with_unit=False), read_typed((margin or "0") + unit, with_unit=False)
    if value is None or room is None or room < 0:
        raise NotationError(complain("no-number", written=quoted(written)))
    # In “120 ± 5%”, it is a share of the number. Below 1, the number is taken for a chance, as 21% is.
    room *= max(1, abs(value)) if _has_margin_in_per_cent(written) else 1
    room += _ROUNDING * (abs(value) + room)
    return Span(" ".join(written.split()), value - room, value + room, right, reply)


def _has_margin_in_per_cent(written: str) -> bool:
    middle, margin = _parts(written)
    return "%" in margin and "%" not in middle


@dataclass(frozen=True, eq=False)
class TypedNumber(Asked):
    """`spans` are the right numbers, and the wrong ones that its author foresaw."""

    kind = "question"
    spans: tuple[Span, ...]

    @classmethod
    def parse(cls, lines: list[TaskLine], position: Position) -> TypedNumber:
        prompt, labelled = read_prompt(lines, ("answer", "wrong"), complain("takes-number"))
        spans = []
        for number, label, text in labelled:
            with on_line(number):
                spans.append(_read_span(text, label == "answer"))
        return cls(tuple(spans), prompt=prompt)

    def written(self, position: Position) -> list[str]:
        lines = (labelled_line("answer" if span.right else "wrong", span.written, span.reply) for span in self.spans)
        return [*keyless(self.prompt), *lines]

    def texts(self) -> list[str]:
        return [self.prompt, *(span.reply for span in self.spans)]

    def reworded(self, reword: Callable[[str], str]) -> TypedNumber:
        spans = tuple(span._replace(reply=reword(span.reply)) for span in self.spans)
        return replace(self, prompt=reword(self.prompt), spans=spans)

    def essence(self, position: Position) -> str:
        return "; ".join(sorted(f"{span.low:.9g} to {span.high:.9g}" for span in self.spans if span.right))

    def warnings(self, position: Position) -> Iterator[str]:
        for span in self.spans:
            if read_typed(span.parts[0], decimal_mark()) is None and "." in span.parts[0]:
                yield complain("decimal-point", written=quoted(span.written))
            if _has_margin_in_per_cent(span.written) and abs(span.low + span.high) < 2:
                yield complain(
                    "margin-in-points", written=quoted(span.written), low=f"{span.low:.4g}", high=f"{span.high:.4g}"
                )
            fraction = re.fullmatch(r"([0-9]+) ?/ ?([0-9]+)", span.written)
            if span.right and fraction and 10**6 % Fraction(int(fraction[1]), int(fraction[2])).denominator:
                yield complain("needs-margin", written=quoted(span.written))
            if not span.right and any(r.right and r.low <= span.low and span.high <= r.high for r in self.spans):
                yield complain("wrong-passes", written=quoted(span.written))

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

    def form(self, position: Position) -> TaskView:
        # A phone's keys for numbers have no minus, no slash and no per cent sign.
        is_plain = any(span.right and re.fullmatch(r"[0-9., ]+", span.parts[0]) for span in self.spans)
        title, html = self.titled(say("question-title")), self.render(self.prompt)
        return {"kind": "number", "title": title, "html": html, "keys": "decimal" if is_plain else "text"}

    def on_paper(self, position: Position) -> tuple[str, str]:
        rights = (span for span in self.spans if span.right)
        answer = "".join(
            render_after(say("paper-answer", answer=escape(span.written)), span.reply, self.references)
            for span in rights
        )
        return f'{self.render(self.prompt)}<p class="lines">{say("paper-number")}</p>', answer

    def in_plain_text(self, position: Position) -> str:
        return say("text-question", text=self.prompt)
