"""A question with answers to choose from. A try is the numbers of the chosen ones, counting from 1."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations
from typing import NamedTuple

from ...engine.errors import NotationError
from ...engine.position import Position
from ...engine.typed import folded, listed, quoted
from ..complaints import complain
from ..limits import MAX_CHOICES_TO_TICK
from ..markdown import plain_line, render_after, render_line, split_at_bar
from ..words import say
from .lines import TaskLine, keyless, labelled_line, read_prompt
from .task import Asked, Given, Judged
from .views import TaskView, Verdict


class ListedAnswer(NamedTuple):
    text: str
    right: bool
    reply: str


@dataclass(frozen=True, eq=False)
class Question(Asked):
    """Any one right answer will do, unless all are to be ticked."""

    kind = "question"
    usual_tries = 1  # or trying every answer would always work
    choices: tuple[ListedAnswer, ...]
    tick_all: bool = False

    @classmethod
    def parse(cls, lines: list[TaskLine], position: Position) -> Question:
        prompt, labelled = read_prompt(lines, ("right", "wrong", "choose"), complain("answers-start"))
        choices: dict[str, ListedAnswer] = {}
        for number, label, text in (line for line in labelled if line.label != "choose"):
            answer, reply = split_at_bar(text)
            answer = answer.replace("\n", " ")
            if not answer or answer in choices:
                raise NotationError(complain("answer-needs-text"), number)
            choices[answer] = ListedAnswer(answer, label == "right", reply)
        if len(choices) < 2 or not any(choice.right for choice in choices.values()):
            raise NotationError(complain("too-few-answers"))
        tick_all = any(line.label == "choose" and folded(line.text).startswith("all") for line in labelled)
        if tick_all and len(choices) > MAX_CHOICES_TO_TICK:
            raise NotationError(complain("too-many-ticks", most=MAX_CHOICES_TO_TICK))
        return cls(tuple(choices.values()), tick_all, prompt=prompt)

    def written(self, position: Position) -> list[str]:
        return [
            *keyless(self.prompt),
            *(["choose: all"] if self.tick_all else []),
            *(labelled_line("right" if right else "wrong", text, reply) for text, right, reply in self.choices),
        ]

    def texts(self) -> list[str]:
        return [self.prompt, *(text for choice in self.choices for text in (choice.text, choice.reply))]

    def reworded(self, reword: Callable[[str], str]) -> Question:
        choices = tuple(ListedAnswer(reword(text), right, reword(reply)) for text, right, reply in self.choices)
        return replace(self, prompt=reword(self.prompt), choices=choices)

    def answer_texts(self) -> list[str]:
        return [choice.text for choice in self.choices]

    def essence(self, position: Position) -> str:
        pattern = " ".join("right" if choice.right else "wrong" for choice in self.choices)
        return f"{pattern} all" if self.tick_all else pattern

    def warnings(self, position: Position) -> Iterator[str]:
        several = sum(choice.right for choice in self.choices) > 1
        if (
            several
            and not self.tick_all
            and re.search(r"(?i)\b(tick|(select|check|choose|mark) (all|every))\b", self.prompt)
        ):
            yield complain("any-one-passes")
        elif not self.tick_all and all(choice.right for choice in self.choices):
            yield complain("all-right")

    @cached_property
    def _by_number(self) -> dict[str, ListedAnswer]:
        return {str(number): choice for number, choice in enumerate(self.choices, 1)}

    def answers(self) -> list[Given]:
        sizes = range(1, len(self.choices) + 1 if self.tick_all else 2)
        return [given for size in sizes for given in combinations(self._by_number, size)]

    def read_answer(self, answer: object) -> Given:
        several = list(answer) if isinstance(answer, list | tuple | set | frozenset) else [answer]
        if len(several) != 1 and not (self.tick_all and several):
            wanted = "one answer or more" if self.tick_all else "one answer"
            raise ValueError(f"This question takes {wanted}, not {len(several)}.")
        return tuple(sorted(set(map(self._number_of, several)), key=int))

    def _number_of(self, answer: object) -> str:
        if isinstance(answer, bool) or not isinstance(answer, str | int | float):
            raise TypeError(f"An answer is a text, a list of texts or a number, not {quoted(repr(answer))}.")
        typed = answer if isinstance(answer, str) else f"{answer:.15g}"
        for spelling in (str, folded, lambda text: folded(plain_line(text)).rstrip(".")):
            for number, choice in self._by_number.items():
                if spelling(choice.text) == spelling(typed):
                    return number
        known = listed((quoted(plain_line(choice.text)) for choice in self.choices), "or")
        raise ValueError(f"{quoted(typed)} is not one of this question's answers. Choose {known}.")

    def judged(self, position: Position, given: Given) -> Judged | None:
        is_possible = given == tuple(number for number in self._by_number if number in given)
        if not (given and is_possible and (self.tick_all or len(given) == 1)):
            return None
        words = "; ".join(self._by_number[number].text for number in given)
        return Judged("solved" if self._is_right(given) else "lost", words)

    def _is_right(self, given: Given) -> bool:
        rights = {number for number, choice in self._by_number.items() if choice.right}
        return set(given) == rights if self.tick_all else given[0] in rights

    @property
    def how(self) -> str:
        return say("tick-how" if self.tick_all else "choose-how")

    def why_unreadable(self, given: Given) -> str:
        return say("tick-something") if self.tick_all and not given else super().why_unreadable(given)

    def form(self, position: Position) -> TaskView:
        # A button cannot hold a link, so a pointer in an answer is only marked.
        choices = [self._shown(choice).replace('<a href="#"', "<a") for choice in self.choices]
        title = self.titled(say("question-title"))
        return {
            "kind": "ticks" if self.tick_all else "question",
            "title": title,
            "html": self._asked(),
            "choices": choices,
        }

    def verdict(self, given: Given) -> Verdict:
        right, chosen = self._is_right(given), [self._by_number[number] for number in given]
        heading = say("answer-right" if right else "answer-wrong")
        if not self.tick_all:
            return {"right": right, "heading": heading, "html": self.render(chosen[0].reply)}
        told = [choice for choice in chosen if choice.right == right]
        html = "".join(
            render_after(f"<b>{self._shown(choice)}:</b>", choice.reply, self.references)
            for choice in told
            if choice.reply
        )
        if not (right or html):
            html = f"<p>{say('ticked-wrong' if told else 'ticked-too-few')}</p>"
        return {"right": right, "heading": heading, "html": html}

    def on_paper(self, position: Position) -> tuple[str, str]:
        box = "☐ " if self.tick_all else ""
        choices = "".join(f"<li>{box}{self._shown(choice)}</li>" for choice in self.choices)
        labels = {True: f"<b>{say('paper-right')}</b>", False: f"<b>{say('paper-wrong')}</b>"}
        replies = "".join(
            f"<li>{render_after(labels[right], reply, self.references)}</li>" for _, right, reply in self.choices
        )
        return f'{self._asked()}<ol type="a">{choices}</ol>', f'<ol type="a">{replies}</ol>'

    def in_plain_text(self, position: Position) -> str:
        asked = [say("text-question", text=self.prompt), *([say("tick-all")] if self.tick_all else [])]
        return "\n".join([*asked, *(f"  - {choice.text}" for choice in self.choices)])

    def _asked(self) -> str:
        return self.render(self.prompt) + (f'<p class="caption">{say("tick-all")}</p>' if self.tick_all else "")

    def _shown(self, choice: ListedAnswer) -> str:
        return render_line(choice.text, self.references)
