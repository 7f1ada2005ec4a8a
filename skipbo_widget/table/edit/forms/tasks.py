"""Make or change a task by filling in a form, and by playing its right and wrong moves."""

from __future__ import annotations

import re
from abc import abstractmethod
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING

from ....engine.captions import Captions
from ....engine.grammar import Listed
from ....engine.judge import canonical, judge
from ....engine.moves import PASS, Move
from ....engine.reach import TooHardError
from ....lessons.goals import Aim, Goal, Graded, Progress, describe_aim, format_goal
from ....lessons.markdown import split_at_bar
from ....lessons.solver import solve
from ....lessons.tasks import Exercise, Question, Task, TypedNumber
from ....lessons.tasks.lines import key_advice
from ....lessons.tasks.number import Span, read_typed
from ....lessons.tasks.question import Choice
from ....lessons.writer import annotation_text, block_texts, task_text
from ...commands import RefusedError
from ...protocol import Field, Worksheet
from ..words import say
from .form import YES, Form

if TYPE_CHECKING:
    from ..activity import Edit


class TaskForm(Form):
    """Without a task to change, it adds one after all that is written about the step."""

    def __init__(self, edit: Edit, task: Task | None) -> None:
        super().__init__(edit)
        blocks, texts = self.node.blocks, list(block_texts(self.node))
        index = blocks.index(task) if task else len(blocks)
        self._original, self._around = (
            annotation_text(self.node),
            ([self.node.note, *texts[:index]], texts[index + 1 :]),
        )
        self._id, self._buttons = (task.id, ["delete"]) if task else ("", [])
        self.values["points"] = f"{task.points:g}" if task else "1"

    @abstractmethod
    def _task(self) -> Task:
        """As far as it is filled in."""

    def _missing(self) -> str:
        """What the reader would complain of in terms of notation."""
        return ""

    def _text(self, *task: str) -> str:
        return "\n\n".join(filter(None, [*self._around[0], *task, *self._around[1]]))

    def _write(self) -> str:
        points = self.values["points"].strip() or "1"
        is_number = not key_advice(f"points: {points}") and "\n" not in points
        task = replace(self._task(), id=self._id, points=float(points.replace(",", ".")) if is_number else 1)
        self.edit.document.type_note(self.node, self._text(task_text(task, self.node.position)))
        unread = self.edit.document.unmended.get(self.node)
        reason = re.sub(r"^line \d+: ", "", unread.error) if unread else ""
        return self._missing() or ("" if is_number else say("not-points")) or reason

    def cancel(self) -> None:
        self.edit.document.type_note(self.node, self._original)

    def delete(self) -> None:
        self.edit.document.type_note(self.node, self._text())

    def _rows_of(self, name: str) -> range:
        return range(sum(key.startswith(f"{name} ") for key in self.values))


class QuestionForm(TaskForm):
    def __init__(self, edit: Edit, task: Question | None = None) -> None:
        super().__init__(edit, task)
        self.values |= {"prompt": task.prompt if task else "", "tick-all": YES * bool(task and task.tick_all)}
        for choice in task.choices if task else (Choice("", True, ""), Choice("", False, "")):
            self._add(choice)

    def _add(self, choice: Choice) -> None:
        row = len(self._rows_of("answer"))
        self.values |= {f"answer {row}": choice.text, f"right {row}": YES * choice.right, f"reply {row}": choice.reply}

    def press(self, name: str) -> None:
        if name != "more-answers":
            super().press(name)
        self._add(Choice("", False, ""))

    def _task(self) -> Question:
        values = self.values
        choices = (
            Choice(_barless(values[f"answer {row}"]), bool(values[f"right {row}"]), values[f"reply {row}"].strip())
            for row in self._rows_of("answer")
        )
        return Question(tuple(c for c in choices if c.text), bool(values["tick-all"]), prompt=values["prompt"].rstrip())

    def _missing(self) -> str:
        task = self._task()
        lacks = {
            "no-prompt": not task.prompt,
            "too-few-answers": len(task.choices) < 2,
            "none-right": not any(choice.right for choice in task.choices),
            "same-answers": len({choice.text for choice in task.choices}) < len(task.choices),
        }
        return next((say(key) for key, holds in lacks.items() if holds), "")

    def worksheet(self) -> Worksheet:
        rows = [[self.field("prompt", "area")]]
        for row in self._rows_of("answer"):
            rows += [
                [self.field(f"answer {row}"), self.field(f"right {row}", "check")],
                [self.field(f"reply {row}", "area")],
            ]
        rows += [[self.field("tick-all", "check")], [self.field("points")]]
        return self.sheet("question", rows, ["more-answers", *self._buttons])


def _barless(text: str) -> str:
    """A bar would end the answer."""
    text = " ".join(text.split())
    return text if split_at_bar(text)[0] == text else re.sub(r"(?<!\\)\|", r"\\|", text)


class NumberForm(TaskForm):
    def __init__(self, edit: Edit, task: TypedNumber | None = None) -> None:
        super().__init__(edit, task)
        first = next(span for span in task.spans if span.right) if task else None
        self._others = tuple(span for span in task.spans if span is not first) if task else ()
        answer, margin = first.parts if first else ("", "")
        self.values |= {"prompt": task.prompt if task else "", "answer": answer, "margin": margin}
        self.values["reply"] = first.reply if first else ""

    def _written(self) -> str:
        return " ± ".join(filter(None, (self.values[name].strip() for name in ("answer", "margin"))))

    def _task(self) -> TypedNumber:
        span = Span(self._written(), 0, 0, True, self.values["reply"].strip())  # only its text is used
        return TypedNumber((span, *self._others), prompt=self.values["prompt"].rstrip())

    def _missing(self) -> str:
        typed = {"answer": self.values["answer"], "margin": self.values["margin"].strip() or "0"}
        unread = (say("not-a-number", field=say(name)) for name, text in typed.items() if read_typed(text) is None)
        return next(unread, "") if self.values["prompt"].strip() else say("no-prompt")

    def worksheet(self) -> Worksheet:
        field = self.field
        rows = [
            [field("prompt", "area")],
            [field("answer"), field("margin")],
            [field("reply", "area")],
            [field("points")],
        ]
        return self.sheet("number", rows, self._buttons)


class ExerciseForm(TaskForm):
    def __init__(self, edit: Edit, task: Exercise | None = None) -> None:
        super().__init__(edit, task)
        position = self.node.position
        rivals = (seat for seat in range(len(position.setup.names)) if seat not in position.setup.side(position.turn))
        aims = [Aim("play stock"), Aim("empty hand"), Aim("complete a pile"), Aim("end turn"), Aim("win")]
        aims += [Aim("play stock", 2), Aim("play stock", 3), *(Aim("shut out", seat=seat) for seat in rivals)]
        goals = [*((aim,) for aim in aims), *([task.goal.aims] if task else [])]
        self._goals = {format_goal(Goal(goal), position.setup): goal for goal in goals}
        chosen = task.goal.aims if task else next(filter(self._can_be_seen, goals), (Aim("end turn"),))
        self._replies, self._is_goal_chosen = (task.replies, True) if task else ((), False)
        self._moves: dict[Move, str] = {}
        self.values["goal"] = format_goal(Goal(chosen), position.setup)
        self.values["keep-wilds"] = YES * bool(task and task.goal.keep_wilds)
        self.values |= {f"hint {row}": hint for row, hint in enumerate(task.hints if task and task.hints else [""])}
        for graded in task.goal.graded if task else ():
            self._list(graded)

    def _can_be_seen(self, aims: tuple[Aim, ...]) -> bool:
        with suppress(TooHardError):
            return solve(Goal(aims), Progress(self.node.position), visible_only=True).moves is not None
        return False

    def _list(self, graded: Graded) -> None:
        position, row, move = self.scratch.position, len(self._moves), graded.move
        words = Captions(position, position.turn).instruction(move) if judge(position, move)[0].legal else str(move)
        self._moves[move] = words.removesuffix(".")
        self.values |= {f"called {row}": "right" if graded.right else "wrong", f"reply {row}": graded.reply}

    def fill(self, name: str, text: str) -> None:
        if name != "goal" or text in self._goals:
            self._is_goal_chosen |= name == "goal"
            super().fill(name, text)

    def press(self, name: str) -> None:
        if name == "more-hints":
            self.values[f"hint {len(self._rows_of('hint'))}"] = ""
        elif name == "put-back":
            self.show(self.node.state)
        else:
            super().press(name)

    def targets(self) -> dict[str, list[str]] | None:
        return None

    def drop(self, source: str, target: str) -> None:
        """The move is listed, and stays on the table for as long as the turn goes on."""
        scratch = self.scratch
        move = scratch.places.move(source, target) if source else PASS
        if not judge(scratch.position, move)[0].legal:
            raise RefusedError(scratch.explanation(move).text)
        move, after = canonical(scratch.position, move), Progress(scratch.position).after(move)
        if after.ended and not (self._is_goal_chosen or self._moves):
            self.values["goal"] = "end turn"
        if move not in self._moves:
            self._list(Graded(move, right=not self._moves or scratch.cursor.index > 0))
        scratch.play(move)
        if after.is_over:
            self.show(self.node.state)

    def _task(self) -> Exercise:
        values = self.values
        graded = tuple(
            Graded(move, values[f"called {row}"] == "right", values[f"reply {row}"].strip())
            for row, move in enumerate(self._moves)
            if values[f"called {row}"]
        )
        hints = tuple(filter(None, (values[f"hint {row}"].strip() for row in self._rows_of("hint"))))
        return Exercise(Goal(self._goals[values["goal"]], bool(values["keep-wilds"]), graded), hints, self._replies)

    def worksheet(self) -> Worksheet:
        setup = self.node.position.setup
        goals = (
            (name, format(Listed(describe_aim(a, setup) for a in aims), "^")) for name, aims in self._goals.items()
        )
        rows: list[list[Field]] = [[self.field("goal", "select", goals)], [self.field("keep-wilds", "check")]]
        calls = [("right", say("called-right")), ("wrong", say("called-wrong")), ("", say("not-called"))]
        for row, words in enumerate(self._moves.values()):
            rows += [[self.field(f"called {row}", "select", calls, words)], [self.field(f"reply {row}", "area")]]
        rows += [*([self.field(f"hint {row}", "area")] for row in self._rows_of("hint")), [self.field("points")]]
        put_back = ["put-back"] if self.scratch.cursor.index else []
        return self.sheet("exercise", rows, [*put_back, "more-hints", *self._buttons])


def form_for(edit: Edit, task: Task) -> TaskForm:
    if isinstance(task, Exercise):
        return ExerciseForm(edit, task)
    if isinstance(task, Question):
        return QuestionForm(edit, task)
    assert isinstance(task, TypedNumber)
    return NumberForm(edit, task)
