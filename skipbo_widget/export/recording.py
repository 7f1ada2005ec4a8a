"""Record every screen of a lesson, and all that can be done at each task. js/src/hosts/recorded.ts looks it up."""

from __future__ import annotations

from ..engine.game import Game
from ..engine.grammar import decimal_mark
from ..lessons.screens import Screen
from ..lessons.tasks import Asked, Exercise, TypedNumber
from ..lessons.tasks.number import number_pattern
from ..table import row
from ..table.coaching import Coaching
from ..table.desk import Desk
from ..table.seats import seats_of
from ..table.session import Session
from ..table.view.board import Places, flights
from ..table.view.frames import rules_view, table_view
from ..table.view.lesson import ending_for, first_try_lines, points_line
from ..table.view.move_list import rows
from ..work.log import Work
from ..work.results import lesson_key
from .exercise_recording import record_exercise
from .shapes import RecordedScreen, RecordedSpan, RecordedTask, Recording


def replay_of(game: Game) -> Session:
    return Session(game, seats_of(game), Work(), replay=True)


def record(game: Game) -> Recording:
    """Screens name each other by their place in the list. The ending is the last."""
    session = replay_of(game)
    main_row, lesson = row.row_of(session), session.screens
    screens = [screen for node in session.tree.nodes() for screen in lesson.at(node)]
    recorder = _Recorder(session, screens)
    tasks = [screen for screen in screens if screen.task]
    on_the_way = sum(screen.task is not None for screen in main_row)
    return {
        "lesson": lesson_key(session.tree),
        "screens": [recorder.screen(screen) for screen in (*screens, None)],
        "tasks": [recorder.task(screen) for screen in tasks],
        "endings": [ending_for(session, solved, on_the_way) for solved in range(on_the_way + 1)],
        "firstTries": [first_try_lines(count, on_the_way) for count in range(on_the_way + 1)],
        "pointsLine": points_line([screen.task for screen in main_row if screen.task]),
    }


class _Recorder:
    """None stands for the ending."""

    def __init__(self, session: Session, screens: list[Screen]) -> None:
        self._session, self._desk = session, Desk(session, Coaching())
        self._numbers: dict[Screen | None, int] = {screen: number for number, screen in enumerate([*screens, None])}
        self._tasks = {screen: number for number, screen in enumerate(screen for screen in screens if screen.task)}
        self._last = row.row_of(session)[-1]

    def _show(self, screen: Screen | None) -> None:
        self._session.work = Work()
        row.show(self._session, screen or self._last)
        self._session.cursor.at_end = screen is None

    def _here(self) -> int:
        return self._numbers[None if self._session.cursor.at_end else self._session.screen]

    def screen(self, screen: Screen | None) -> RecordedScreen:
        session = self._session
        self._show(screen)
        view, line, cursor = table_view(self._desk), row.row_of(session), session.cursor
        index, node = view["screen"]["index"], cursor.node
        neighbours: list[Screen | None] = [*line, *([None] if row.has_ending(session) else [])]
        fork = cursor.branch.parent if cursor.branch else None
        is_first = screen is session.screens.at(node)[0]
        recorded: RecordedScreen = {
            "view": view,
            "rules": rules_view(session),
            "rows": rows(session),
            "key": session.screens.keys[session.screen],
            "flights": flights(node, Places.of(session)) if is_first else [],
            "parent": self._numbers[session.screens.at(node.parent)[0]] if node.parent else None,
            "task": self._tasks.get(screen) if screen else None,
            "marks": [self._tasks[other] for other in line if other.task],
            "charted": node in session.tree.chances and screen is session.screens.at(node)[-1],
            "previous": self._numbers[neighbours[max(0, index - 1)]],
            "next": self._numbers[neighbours[min(index + 1, len(neighbours) - 1)]],
            "fork": self._numbers[session.screens.at(fork)[0]] if fork else None,
            "back": 0,
            "forward": 0,
        }
        row.back(session)
        recorded["back"] = self._here()
        self._show(screen)
        row.forward(session)
        recorded["forward"] = self._here()
        return recorded

    def task(self, screen: Screen) -> RecordedTask:
        session, task = self._session, screen.task
        self._show(screen)
        assert session.posed
        pointed = Places.of(session).pointed_verdict
        recorded = RecordedTask(
            id=session.posed.id,
            version=session.posed.version,
            exercise=None,
            answers=[],
            number=None,
            unreadable="",
            points=session.posed.task.earnings,
        )
        if isinstance(task, Exercise):
            recorded["exercise"] = record_exercise(self._desk, task)
        if isinstance(task, Asked):
            recorded["answers"] = [
                {"given": list(each), "verdict": pointed(task.verdict(each))} for each in task.answers()
            ]
            recorded["unreadable"] = task.why_unreadable(())
        if isinstance(task, TypedNumber):
            spans = [RecordedSpan(low=low, high=high, verdict=pointed(told)) for low, high, told in task.verdicts()]
            recorded["number"] = {"pattern": number_pattern(decimal_mark()), "spans": spans}
        return recorded
