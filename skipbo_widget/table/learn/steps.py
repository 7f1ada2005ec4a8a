"""Going through a lesson's row of screens, to its ending."""

from __future__ import annotations

from ...engine.game import Node
from ...lessons.screens import Screen
from ...lessons.tasks import tasks_at
from ...work.results import has_finished
from ..board.board import Board
from ..board.bots import Bots
from ..board.steps import ScreenSteps
from ..board.tasks import Tasks
from ..commands import command
from .genres import LessonGenre

MISTAKES_PULL = 1 / 40  # of the chart's width: a click this much nearer to another step still goes to the mistake


class LessonSteps(ScreenSteps):
    def __init__(self, board: Board, bots: Bots, tasks: Tasks, genre: LessonGenre) -> None:
        super().__init__(board, bots, tasks)
        self._genre = genre

    @property
    def row(self) -> list[Screen]:
        """The screens of the cursor's line."""
        screens = self.board.screens
        return [screen for node in self.board.cursor.line for screen in screens.at(node)]

    @property
    def has_ending(self) -> bool:
        """Whether an ending comes after the row. A variation has none."""
        return self._genre.has_ending and self.board.cursor.branch is None

    def seek(self, index: int) -> None:
        row = self.row
        if index < len(row) or not self.has_ending:
            self.board.show(row[max(0, min(index, len(row) - 1))])
        else:
            self._show_the_ending(row[-1])

    def _show_the_ending(self, last: Screen) -> None:
        board = self.board
        tasks = self.tasks
        # A solved exercise stays on the table, since laying it out again would look like more to do.
        grade = tasks.grade if board.screen is last else None
        if grade and grade.outcome == "solved":
            board.clear_remarks()
        else:
            board.show(last)
        board.cursor.end()
        if not has_finished(tasks.work, board.tree):
            tasks.work.add(board.screens.key, "finish", lesson=tasks.asked())

    def forward(self) -> None:
        if self.bots.is_waited_for and self.board.remarks.is_live:
            self.bots.move()
        elif not self.board.cursor.at_end:
            self.read_on()

    def next_screen(self) -> None:
        row = self.row
        branch = self.board.cursor.branch
        if branch and branch.parent and self.board.screen is row[-1]:
            self.board.go_to(branch.parent.children[0])
            return
        if self.board.screen is row[-1] and not self.has_ending:
            return
        later = range(row.index(self.board.screen) + 1, len(row))
        stops = (index for index in later if self._genre.is_a_stop(row[index]))
        self.seek(next(stops, len(row)))

    def back(self) -> None:
        cursor = self.board.cursor
        if cursor.at_end:
            self.board.show_tries(cursor.played)
        elif cursor.played:
            self.board.show_tries(cursor.played - 1)
        else:
            row = self.row
            earlier = reversed(range(row.index(self.board.screen)))
            stops = (index for index in earlier if self._genre.is_a_stop(row[index]))
            self.seek(next(stops, 0))

    @command("unsolved")
    def show_first_unsolved(self) -> None:
        for screen in self.row:
            if screen.task and not self.tasks.is_solved(screen):
                self.board.show(screen)
                return

    @command("chart", late="obey")
    def seek_on_chart(self, percent: int) -> None:
        """Go to the charted step nearest to a click, or to a mistake if there is one close by."""
        tree = self.board.tree
        line = tree.main_line()
        clicked = (len(line) - 1) * max(0, min(percent, 100)) / 100
        distances: dict[Node, float] = {}
        for step, node in enumerate(line):
            if node in tree.chances:
                pull = MISTAKES_PULL * len(line) if tasks_at(node) else 0
                distances[node] = abs(step - clicked) - pull
        nearest = min(distances, key=distances.__getitem__, default=line[0])
        self.board.show(self.board.screens.at(nearest)[-1])
