"""Record all that a learner can do in an exercise, up to the move that solves or loses it."""

from __future__ import annotations

import warnings
from collections.abc import Iterator

from ..engine.annotations import Exercise
from ..engine.cards import PILE_NAMES
from ..engine.game import Node
from ..engine.judge import judge
from ..engine.typed import quoted
from ..lessons.goals import Progress, format_goal
from ..table.board import Json, Places, board, events
from ..table.coursework import tasks_at
from ..table.narration import status, summary
from ..table.session import Session
from ..table.story import story

MAX_POSITIONS = 300  # in which the exercise is still open
TOO_LARGE = (
    "This exercise has too many ways to play for a recorded page, so think it through and then ask for the solution. "
    "To make it playable, the teacher can export the lesson with --live."
)


class TooLargeWarning(UserWarning):
    """An exercise can be read in a recorded page, but not played."""


def record_exercise(session: Session, exercise: Exercise) -> Json:
    """`spots` are the positions in which it is open, the start first. The cursor is put back afterwards."""
    start = session.node
    session.coursework.begin(exercise, start)
    recorder = _Recorder(session, tasks_at(start).index(exercise))
    try:
        found = recorder.explore()
        spots = [recorder.spot(node, found is not None) for node in found or [start]]
        recorder.visit(start)
        if found is None:
            goal = quoted(format_goal(exercise.goal, start.state._position.setup))
            line = f" on line {exercise.line}" if exercise.line else ""
            message = f"The exercise {goal}{line} has too many ways to play for a recorded page. Export with --live."
            warnings.warn(message, TooLargeWarning, stacklevel=2)
        opening = status(session, recorder.places, can_pick=found is not None)
        return {"status": opening, "spots": spots, "tooLarge": "" if found else TOO_LARGE}
    finally:
        recorder.visit(start)
        session.coursework.attempt = None


class _Recorder:
    def __init__(self, session: Session, task: int) -> None:
        self.session, self._task = session, task
        self._numbers: dict[Progress, int] = {}
        self._children: dict[Node, list[Node]] = {}
        self.visit(session.node)

    def visit(self, node: Node) -> None:
        # Not Session.go_to, which would start the exercise afresh.
        self.session.cursor.go_to(node)
        self.session.refusal = None
        self.places = Places(node.state._position, self.session.seat_in_view)

    def explore(self) -> list[Node] | None:
        """One step for each open position, or None if there are too many."""
        coursework, found = self.session.coursework, [self.session.node]
        assert coursework.attempt
        for node in found:
            children = self._children[node] = [coursework.play(node, move) for move in node.state.legal_moves()]
            for child in children:
                grade = coursework.attempt.grades[child]
                if grade.outcome == "open" and grade.progress not in self._numbers:
                    self._numbers[grade.progress] = len(found)
                    found.append(child)
            if len(found) > MAX_POSITIONS:
                return None
        return found

    def spot(self, node: Node, playable: bool) -> Json:
        self.visit(node)
        table = self._table()
        spot = table | {"next": self._item("next")["next"], "solution": self._item("solution")["solution"]}
        piles = list(_piles(table["board"]))
        refusals = {source: [self._refusal(source, pile) for pile in piles] for source in _sources(table["board"])}
        refusals |= {source: [self._refusal(source, "hand")] for source in ("draw", "completed")}
        plays = [self._play(child) for child in self._children[node]] if playable else []
        return spot | {"piles": piles, "refusals": refusals if playable else {}, "plays": plays}

    def _table(self) -> Json:
        return {"board": board(self.session, self.places), "summary": summary(self.session)}

    def _item(self, help_shown: str | None = None) -> Json:
        return next(item for item in story(self.session, help_shown) if item.get("task") == self._task)

    def _play(self, child: Node) -> list[object]:
        self.visit(child)
        item, grade = self._item(), self.session.grade
        assert grade
        feedback = {name: item[name] for name in ("outcome", "verdict", "reply")}
        leads_to = self._numbers[grade.progress] if grade.outcome == "open" else self._table()
        return [events(child, self.places), status(self.session, self.places), feedback, leads_to]

    def _refusal(self, source: str, target: str) -> list[object] | None:
        session, move = self.session, self.places.move(source, target)
        if judge(session.state._position, move)[0].legal:
            return None
        session.refusal = session.explain(move)
        told = status(session, self.places)
        has_replies = session.exercise and session.exercise.replies
        return [told["text"], told["rule"], told["alternatives"], self._item()["reply"] if has_replies else ""]


def _sources(table: Json) -> Iterator[str]:
    """Every card that the page lets a learner pick up."""
    for seat in table["seats"]:
        prefix = seat["prefix"]
        yield from (f"{prefix}hand {card}" for card in dict.fromkeys(seat["hand"] or ()))
        yield from [f"{prefix}stock"] * bool(seat["stockSize"])
        for name, pile in zip(PILE_NAMES, seat["discards"], strict=True):
            yield from [f"{prefix}discard {name}"] * bool(pile)
            yield from (f"{prefix}discard {name} {card}" for card in dict.fromkeys(pile[1:4]) if card != pile[0])
    yield from (f"build {name}" for name, pile in zip(PILE_NAMES, table["builds"], strict=False) if pile["height"])


def _piles(table: Json) -> Iterator[str]:
    yield from (f"build {name}" for name in PILE_NAMES[: len(table["builds"])])
    yield from (f"{seat['prefix']}discard {name}" for seat in table["seats"] for name in PILE_NAMES)
    yield "stock"
