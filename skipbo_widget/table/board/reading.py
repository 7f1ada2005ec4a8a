"""What Learn and Play share: notes are read screen by screen, tasks are done, and the coach can be asked for more."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Sequence

from ...engine.game import Node
from ...lessons.markdown import render
from ...lessons.tasks import Asked, tasks_at
from ..activity import Navigator
from ..commands import RefusedError, command
from ..menus import page_items
from ..protocol import MenuItem, ScreenView, Status, TableView
from ..seats import seat_to_study
from ..words import say
from . import narration
from .at_table import AtTable
from .jobs import Jobs
from .places import Places
from .steps import ScreenSteps
from .task_moves import TaskMoves
from .task_view import attempt_view


class Reading(AtTable):
    def __init__(self, steps: ScreenSteps, moves: TaskMoves) -> None:
        super().__init__(steps.board, steps, moves, steps.bots, moves.coach)
        self.tasks = moves.tasks
        self.jobs = Jobs()
        self.board.on_other_cards = self.jobs.cancel

    @property
    def parts(self) -> Sequence[object]:
        return [*super().parts, self.tasks, self.jobs]

    def answer(self, answer: object) -> bool:
        return self.tasks.answer(answer)

    # The coach

    def is_free_to_move(self) -> bool:
        """Tell whether a person is to move at a step with no task, so that the coach may help."""
        return self.moves.can_move and not tasks_at(self.board.cursor.node)

    @command("hint")
    def hint(self) -> None:
        if self.tasks.exercise:
            self.tasks.give_help()
        else:
            self.coach.give_hint()

    @property
    @abstractmethod
    def can_analyse(self) -> bool: ...

    @property
    def hides_cards_from_analysis(self) -> bool:
        """Whether Analyse gets only what the seat in view can see, and not the real round."""
        return self.board.cursor.ending.state.result is None

    @command("analyse")
    def analyse(self, navigator: Navigator) -> None:
        if not self.can_analyse:
            raise RefusedError(say("no-analysis"))
        cursor = self.board.cursor
        seat = self.board.sight.seat
        if self.hides_cards_from_analysis:
            node = cursor.node.parent if cursor.node.state.result and cursor.node.parent else cursor.node
            navigator.analyse([Node(node.state.view(seat).sample(0))], seat)
        else:
            if self.board.tree.seat is None:
                seat = seat_to_study(self.board.seats, cursor.ending.state, seat)
            navigator.analyse(cursor.ending.path(), seat, step=sum(node.legal for node in cursor.path[1:]))

    # What the page is sent

    def task_items(self) -> list[MenuItem]:
        """Return the menu's items for the task on the screen."""
        is_exercise = self.tasks.exercise and not self.board.cursor.at_end
        return page_items("solution") if is_exercise else []

    def view(self) -> TableView:
        view = super().view()
        view["attempt"] = attempt_view(self.tasks)
        view["can"]["rejoin"] &= not self.tasks.exercise
        view["coach"]["working"] = self.jobs.view()
        view["coach"]["canAnalyse"] = self.can_analyse
        return view

    def screen_view(self) -> ScreenView:
        board = self.board
        screen = board.screen
        places = Places(board.cursor.node.position, board.sight.seat)
        view = super().screen_view()
        view["kind"] = screen.kind
        view["rewound"] = screen.rewound
        # A task's text goes with the moves that are tried at it. Any other note is about cards that have gone.
        if screen.task or not board.cursor.played:
            view["html"] = places.pointed(screen.html)
        view["html"] += self._printed()
        if screen.task:
            form = screen.task.form(places.position)
            form["html"] = places.pointed(form["html"])
            view["task"] = form
        return view

    def _printed(self) -> str:
        """Return what a bot printed for the move on the screen. That could give a hidden hand away."""
        board = self.board
        step = board.cursor.shown
        is_showing = board.cursor.played or board.screen.kind == "move"
        if is_showing and step.parent and step.parent.state.turn in board.sight.open_hands:
            return render(step.printed)
        return ""

    def status(self) -> Status:
        board = self.board
        task = board.screen.task
        if board.remarks.refused or board.cursor.played or board.screen.kind == "move":
            return narration.last_move(board) | {"reply": self._authors_reply()}
        if task is None:
            return self.prompt()
        return narration.remark("", task.how if isinstance(task, Asked) else say("how-to-move"))

    def _authors_reply(self) -> str:
        """Return what the exercise says about a move that has not decided it."""
        board = self.board
        exercise = self.tasks.exercise
        refused = board.remarks.refused
        if not (exercise and exercise.replies and (refused or self.moves.can_move)):
            return ""
        moves = (*board.cursor.moves, refused) if refused else board.cursor.moves
        return board.places.pointed(exercise.reply(board.cursor.node.position, moves))

    @abstractmethod
    def prompt(self) -> Status:
        """Return the status of a screen with no move and no task."""

    def prose(self) -> str:
        cursor = self.board.cursor
        screen = self.board.screen
        if cursor.played or cursor.at_end:
            return ""
        return screen.html + (screen.task.form(cursor.node.position)["html"] if screen.task else "")
