"""The kinds of task. Each has one module, which reads, writes, grades and presents it."""

from dataclasses import replace

from ...engine.errors import NotationError
from ...engine.position import Position
from ..parts import Part
from .exercise import Exercise
from .lines import read_lines
from .number import TypedNumber
from .question import Question
from .task import Asked, Given, Outcome, Task, tasks_at

BLOCKS = (Exercise.kind, Question.kind)

__all__ = [
    "BLOCKS",
    "Asked",
    "Exercise",
    "Given",
    "Outcome",
    "Question",
    "Task",
    "TypedNumber",
    "read_task",
    "tasks_at",
]


def read_task(part: Part, position: Position, version: int | None) -> Task:
    """`version` is the file's format, if it names one."""
    name, points, tries, lines = read_lines(part, version)
    asks_number = any(line.label == "answer" for line in lines)
    kind = Exercise if part.kind == Exercise.kind else TypedNumber if asks_number else Question
    task = replace(kind.parse(lines, position), id=name, points=points, tries=tries, line=part.line)
    if version == 1 and isinstance(task, Exercise) and task.goal.graded:
        raise NotationError("“right:” and “wrong:” moves came with format 2. Write “format: 2” at the top.")
    return task
