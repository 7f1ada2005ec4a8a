"""What every kind of task must do."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import product
from math import inf
from typing import ClassVar, Literal, NamedTuple

from ...engine.annotations import NO_REFERENCES, Block, References
from ...engine.game import Node
from ...engine.position import Position
from ..markdown import render
from ..words import say
from .lines import TaskLine
from .views import TaskView, Verdict

# One try at a task: the moves of a turn so far, or the parts of an answer.
Given = tuple[str, ...]
Outcome = Literal["open", "solved", "lost", "refused"]


class Judged(NamedTuple):
    """How a try went, and its last part as a person would read it. `rule` is the one that a refused move broke."""

    outcome: Outcome
    words: str
    rule: str = ""


@dataclass(frozen=True, eq=False, kw_only=True)
class Task(Block, ABC):
    """Something that a learner is asked to do at one step. `kind` names its block in a file."""

    kind: ClassVar[str]
    usual_tries: ClassVar[float] = inf
    id: str = ""
    points: float = 1
    tries: int = 0  # that can earn the points, if its author has said
    line: int | None = field(default=None, repr=False)
    references: References = field(default=NO_REFERENCES, repr=False)

    @property
    def earnings(self) -> list[float]:
        """Its points when solved with no slip, after its tries (or one), after the solver's moves, and after both."""
        cases = product((False, True), (0, self.tries or 1))
        return [self.earned(wrong, after_seeing_moves=seen) for seen, wrong in cases]

    def earned(self, wrong_tries: int, *, after_seeing_moves: bool) -> float:
        """By solving it."""
        return self.points * (wrong_tries < (self.tries or self.usual_tries) and not after_seeing_moves)

    def titled(self, title: str) -> str:
        """With its points and tries, unless it has the usual ones."""
        if self.tries:
            title = say("with-tries" if self.tries > 1 else "with-one-try", title=title, tries=self.tries)
        return title if self.points == 1 else say("with-points", title=title, points=f"{self.points:g}")

    def render(self, markdown: str) -> str:
        return render(markdown, self.references)

    @classmethod
    @abstractmethod
    def parse(cls, lines: list[TaskLine], position: Position) -> Task:
        """Read the block's lines, or raise NotationError."""

    @abstractmethod
    def written(self, position: Position) -> list[str]:
        """The lines that `parse` reads back."""

    @abstractmethod
    def texts(self) -> list[str]:
        """All its author's Markdown."""

    @abstractmethod
    def reworded(self, reword: Callable[[str], str]) -> Task:
        """With each of its texts passed through that function."""

    @abstractmethod
    def essence(self, position: Position) -> str:
        """What decides right and wrong, with no wording in it."""

    @abstractmethod
    def summary(self, position: Position) -> str:
        """The task in a teacher's records."""

    @abstractmethod
    def judged(self, position: Position, given: Given) -> Judged | None:
        """None, if nobody could have made this try here."""

    @abstractmethod
    def form(self, position: Position) -> TaskView:
        """The task on the screen."""

    @abstractmethod
    def on_paper(self, position: Position) -> tuple[str, str]:
        """The task and its answer, as HTML for a handout."""

    @abstractmethod
    def in_plain_text(self, position: Position) -> str:
        """The task in a transcript."""

    def answer_texts(self) -> list[str]:
        """List the answers to choose from, if it has any."""
        return []

    def prove(self, position: Position) -> int:
        """Raise NotationError if it cannot be solved. Returns the number of positions that were searched."""
        return 0

    def warnings(self, position: Position) -> Iterator[str]:
        """What is worth telling its author."""
        return iter(())


@dataclass(frozen=True, eq=False, kw_only=True)
class Asked(Task):
    """A task that is answered beside the table, and not with the cards."""

    prompt: str

    def summary(self, position: Position) -> str:
        return self.prompt

    @property
    @abstractmethod
    def how(self) -> str:
        """How to answer, for a learner who has not yet."""

    def is_clear(self, given: Given) -> bool:
        """Whether it can be taken from a person who speaks the present language."""
        return True

    def why_unreadable(self, given: Given) -> str:
        """For something that `judged` does not take for an answer."""
        return say("no-such-answer")

    @abstractmethod
    def read_answer(self, answer: object) -> Given:
        """What a program passed to `Table.answer`. Raises ValueError or TypeError if it is no answer to this."""

    @abstractmethod
    def answers(self) -> list[Given]:
        """Every answer that can be chosen, for a recorded page."""

    @abstractmethod
    def verdict(self, given: Given) -> Verdict:
        """What the learner is told about an answer."""


def tasks_at(node: Node) -> list[Task]:
    return [block for block in node.blocks if isinstance(block, Task)]
