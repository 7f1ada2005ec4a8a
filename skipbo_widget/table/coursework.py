"""A learner's work on the exercises and questions of one game."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any

from ..engine.annotations import Exercise, Prose, Question, Task
from ..engine.game import Game, Node
from ..engine.moves import Move
from ..lessons.goals import Progress, format_goal
from ..lessons.grading import Grade, foreseen_reply, grade_move


@dataclass
class Work:
    """What the learner has done about one task."""

    attempts: int = 0
    hints: int = 0  # requests that were answered, by the author or by the solver
    solved: bool = False
    passed_over: bool = False
    solution_shown: bool = False
    rules_broken: list[str] = field(default_factory=list)
    answers: list[int] = field(default_factory=list)


@dataclass
class Attempt:
    """Moves made for an exercise. They hang off `start` without joining the lesson's tree."""

    exercise: Exercise
    start: Node
    grades: dict[Node, Grade]
    replies: dict[Node, str | None] = field(default_factory=dict)


def tasks_at(node: Node) -> list[Task]:
    return [block for block in node.blocks if not isinstance(block, Prose)]


class Coursework:
    def __init__(self) -> None:
        self._work: dict[Task, Work] = {}
        self.rules_broken_in_play: list[str] = []
        self.attempt: Attempt | None = None

    def on(self, task: Task) -> Work:
        return self._work.setdefault(task, Work())

    def is_behind(self, task: Task) -> bool:
        """Whether the text after this task may be shown."""
        work = self.on(task)
        return work.solved or work.passed_over

    def open_task(self, node: Node) -> Task | None:
        return next((task for task in tasks_at(node) if not self.is_behind(task)), None)

    def pass_over(self, nodes: list[Node]) -> None:
        for task in (task for node in nodes if node.blocks for task in tasks_at(node)):
            self.on(task).passed_over = True

    def begin(self, exercise: Exercise, start: Node) -> None:
        self.attempt = Attempt(exercise, start, {start: Grade(Progress(start.state._position))})

    def play(self, node: Node, move: Move) -> Node:
        """Grade a legal move of the attempt, and return its step."""
        attempt = self.attempt
        assert attempt
        child, before, work = node.after(move), attempt.grades[node], self.on(attempt.exercise)
        assert child.move
        # Starting over counts as a new attempt, and so does taking a move back to play another.
        work.attempts += node is attempt.start or bool(node.children)
        if node is not attempt.start:
            node.children = [child]
        grade = attempt.grades[child] = grade_move(attempt.exercise.goal, before, child.move)
        if before.outcome == "open":
            attempt.replies[child] = self.reply(node, move, went_wrong=grade.outcome == "lost")
        work.solved |= grade.outcome == "solved"
        return child

    def reply(self, node: Node, move: Move, *, went_wrong: bool) -> str | None:
        attempt = self.attempt
        assert attempt
        return foreseen_reply(attempt.exercise, attempt.start.state._position, attempt.grades[node], move, went_wrong)

    def answer(self, question: Question, choice: int) -> None:
        work = self.on(question)
        if choice not in work.answers:
            work.answers.append(choice)
            work.attempts += not work.solved
            work.solved |= question.choices[choice].right

    def records(self, game: Game) -> list[dict[str, Any]]:
        rows = []
        for node in (node for scene in game._scenes for node in scene.root.descendants()):
            for task in tasks_at(node):
                if isinstance(task, Exercise):
                    rows.append(("exercise", format_goal(task.goal, node.state._position.setup), self.on(task)))
                else:
                    rows.append(("question", task.prompt, self.on(task)))
        if self.rules_broken_in_play:
            rows.append(("play", "", Work(rules_broken=self.rules_broken_in_play)))
        return [
            {
                "lesson": game.title,
                "number": number,
                "kind": kind,
                "task": text,
                "solved": work.solved,
                "attempts": work.attempts,
                "hints": work.hints,
                "solution_shown": work.solution_shown,
                "rules_broken": list(work.rules_broken),
            }
            for number, (kind, text, work) in enumerate(rows, 1)
        ]
