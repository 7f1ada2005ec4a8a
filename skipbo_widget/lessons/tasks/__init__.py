"""The kinds of task. Each has one module, which reads, writes, grades and presents it."""

from .exercise import Exercise
from .question import Question
from .task import Asked, Given, Outcome, Task, tasks_at

KINDS: dict[str, type[Task]] = {Exercise.kind: Exercise, Question.kind: Question}

__all__ = ["KINDS", "Asked", "Exercise", "Given", "Outcome", "Question", "Task", "tasks_at"]
