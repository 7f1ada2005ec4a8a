"""Record every step of a game as the table shows it. js/src/recorded.ts plays the recording."""

from __future__ import annotations

from ..engine.annotations import Exercise, Question
from ..engine.game import Game, Node
from ..table.board import Json, Places, events
from ..table.coaching import Coaching
from ..table.coursework import Coursework, tasks_at
from ..table.frames import details, frame
from ..table.session import Session
from .exercise_recording import record_exercise


def record(game: Game) -> Json:
    """The first step is the start. Steps name each other by their place in the list."""
    nodes = [node for scene in game._scenes for node in scene.root.descendants()]
    ids = {node: number for number, node in enumerate(nodes)}
    session = Session(game, {}, is_recorded=True)
    return {"steps": [_step(session, node, ids) for node in nodes]}


def _step(session: Session, node: Node, ids: dict[Node, int]) -> Json:
    # The story is recorded with everything showing. The page hides what the learner has not come to.
    coursework = session.coursework = Coursework()
    session.go_to(node)
    coursework.attempt = None
    for task in tasks_at(node):
        work = coursework.on(task)
        work.passed_over = True
        work.answers = list(range(len(task.choices))) if isinstance(task, Question) else []
        work.hints = len(task.hints) if isinstance(task, Exercise) else 0

    cursor, places = session.cursor, Places(node.state._position, session.seat_in_view)
    shown = frame(session, places, ids.__getitem__, None) | {
        "isGame": False,
        "coach": Coaching().frame(session, places) | {"away": False, "canReview": False},
        "details": details(session, places) | {"bots": []},
        "events": events(node, places),
    }
    return {
        "frame": shown,
        "before": ids[cursor.at(cursor.step - 1)],
        "after": ids[cursor.at(cursor.step + 1)],
        "fork": ids[cursor.branch.parent] if cursor.branch and cursor.branch.parent else None,
        "exercises": [
            record_exercise(session, task) if isinstance(task, Exercise) else None for task in tasks_at(node)
        ],
    }
