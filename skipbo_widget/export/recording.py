"""Record every screen of a lesson, and all that can be done at each task. js/src/hosts/recorded.ts looks it up."""

from __future__ import annotations

from ..engine.game import Game
from ..engine.grammar import decimal_mark
from ..lessons.identity import cards_key
from ..lessons.screens import Screen
from ..lessons.tasks import Asked, Exercise, TypedNumber
from ..lessons.tasks.number import number_pattern
from ..table.board.cards import cards_view, flights
from ..table.board.coach import CoachSwitches
from ..table.board.narration import rules_view
from ..table.learn.activity import Learn
from ..table.learn.demo import Demo
from ..table.learn.ending import ending_for, first_try_lines, points_line
from ..table.protocol import MenuItem, TableView
from ..table.seats import seats_of
from ..work.asked import task_key
from ..work.log import Work
from .shapes import RecordedScreen, RecordedSpan, RecordedTask, Recording
from .turn_recording import record_turn

# What a page can do with no Python.
_RECORDED_COMMANDS = ("start-again",)
_RECORDED_PAGE_ITEMS = (
    "solution", "rules", "autoplay", "settings", "next-learner", "read-all", "large-text", "hand-in", "forget",
)  # fmt: skip


class Replay(Learn):
    """Any game, shown as a lesson is. Cards move only in an exercise, and no bot plays on."""

    def view(self) -> TableView:
        view = super().view()
        view["board"] = cards_view(self.board, can_move=self.tasks.is_playable or self.offers_first_moves)
        view["coach"]["canHint"] = False
        view["botIsDue"] = False
        return view

    @property
    def offers_first_moves(self) -> bool:
        """Whether one move can be tried on this screen, though it has no exercise."""
        return False


class DemoReplay(Replay, Demo):
    """In a demo that is a position alone, any first move can be tried."""

    moves_freely = False

    @property
    def offers_first_moves(self) -> bool:
        board = self.board
        return self.has_one_screen and board.screen.task is None and not board.cursor.played and self.moves.can_move


def replay_of(game: Game) -> Replay:
    kind = DemoReplay if game.kind == "demo" else Replay
    return kind(game, seats_of(game), CoachSwitches(), Work())


def recorded_menu(items: list[MenuItem]) -> list[MenuItem]:
    """Leave out the items that need Python."""
    return [item for item in items if _works_without_python(item)]


def _works_without_python(item: MenuItem) -> bool:
    if item["kind"] == "page":
        return item["name"] in _RECORDED_PAGE_ITEMS
    return item["command"]["do"] in _RECORDED_COMMANDS


def record(game: Game) -> Recording:
    """Screens name each other by their place in the list. The ending, if there is one, is the last."""
    replay = replay_of(game)
    main_row = replay.steps.row
    lesson = replay.board.screens
    screens = [screen for node in replay.board.tree.nodes() for screen in lesson.at(node)]
    endings = [None] if replay.steps.has_ending else []
    recorder = _Recorder(replay, screens)
    tasks = [screen for screen in screens if screen.task]
    on_the_way = sum(screen.task is not None for screen in main_row)
    return {
        "lesson": task_key(lesson.key),
        "asked": replay.tasks.asked(),
        "screens": [recorder.screen(screen) for screen in (*screens, *endings)],
        "tasks": [recorder.task(screen) for screen in tasks],
        "endings": [ending_for(replay.genre_rules, solved, on_the_way) for solved in range(on_the_way + 1) if endings],
        "firstTries": [first_try_lines(count, on_the_way) for count in range(on_the_way + 1)],
        "pointsLine": points_line([screen.task for screen in main_row if screen.task], "{points}"),
    }


class _Recorder:
    """None stands for the ending."""

    def __init__(self, replay: Replay, screens: list[Screen]) -> None:
        self._replay = replay
        self._numbers: dict[Screen | None, int] = {screen: number for number, screen in enumerate([*screens, None])}
        self._tasks = {screen: number for number, screen in enumerate(screen for screen in screens if screen.task)}
        self._last = replay.steps.row[-1]

    def _show(self, screen: Screen | None) -> None:
        self._replay.tasks.work = Work()
        self._replay.board.show(screen or self._last)
        if screen is None:
            self._replay.board.cursor.end()

    def _here(self) -> int:
        return self._numbers[None if self._replay.board.cursor.at_end else self._replay.board.screen]

    def screen(self, screen: Screen | None) -> RecordedScreen:
        replay = self._replay
        self._show(screen)
        view = replay.view()
        line = replay.steps.row
        cursor = replay.board.cursor
        index = view["screen"]["index"]
        node = cursor.node
        neighbours: list[Screen | None] = [*line, None] if replay.steps.has_ending else [*line]
        fork = cursor.branch.parent if cursor.branch else None
        is_first = screen is replay.board.screens.at(node)[0]
        recorded: RecordedScreen = {
            "view": view,
            "menu": recorded_menu(replay.menu()),
            "rules": rules_view(replay.board.state),
            "rows": replay.rows(),
            "key": replay.board.screens.keys[replay.board.screen],
            "cards": cards_key(node.position),
            "flights": flights(node, replay.board.places) if is_first else [],
            "parent": self._numbers[replay.board.screens.at(node.parent)[0]] if node.parent else None,
            "task": self._tasks.get(screen) if screen else None,
            "firstMoves": None,
            "marks": [self._tasks[other] for other in line if other.task],
            "charted": node in replay.board.tree.chances and screen is replay.board.screens.at(node)[-1],
            "previous": self._numbers[neighbours[max(0, index - 1)]],
            "next": self._numbers[neighbours[min(index + 1, len(neighbours) - 1)]],
            "fork": self._numbers[replay.board.screens.at(fork)[0]] if fork else None,
            "back": 0,
            "forward": 0,
        }
        if replay.offers_first_moves:
            recorded["firstMoves"] = record_turn(replay, None)
            self._show(screen)
        replay.steps.back()
        recorded["back"] = self._here()
        self._show(screen)
        replay.steps.forward()
        recorded["forward"] = self._here()
        return recorded

    def task(self, screen: Screen) -> RecordedTask:
        replay = self._replay
        task = screen.task
        self._show(screen)
        assert replay.tasks.posed
        pointed = replay.board.places.pointed_verdict
        recorded = RecordedTask(
            key=task_key(replay.tasks.posed.key),
            exercise=None,
            answers=[],
            number=None,
            unreadable="",
            points=replay.tasks.posed.task.earnings,
            tries=replay.tasks.posed.task.tries,
        )
        if isinstance(task, Exercise):
            recorded["exercise"] = record_turn(replay, task)
        if isinstance(task, Asked):
            recorded["answers"] = [
                {"given": list(each), "verdict": pointed(task.verdict(each))} for each in task.answers()
            ]
            recorded["unreadable"] = task.why_unreadable(())
        if isinstance(task, TypedNumber):
            spans = [RecordedSpan(low=low, high=high, verdict=pointed(told)) for low, high, told in task.verdicts()]
            recorded["number"] = {"pattern": number_pattern(decimal_mark()), "spans": spans}
        return recorded
