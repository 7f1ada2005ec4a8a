"""Going through a lesson, a review or puzzles, and coming back to the same place."""

from __future__ import annotations

from ...engine.game import Game
from ...lessons.catalog import lesson_names
from ...work.carrying import deeds_on
from ...work.documents import Document
from ...work.items import Bookmark, KeptPlace
from ...work.keeper import Keeper, place_in
from ...work.log import Work
from ..activity import Navigator
from ..board import narration
from ..board.board import Board
from ..board.bots import BotsOutsideExercises
from ..board.coach import Coach, CoachSwitches, lesson_link
from ..board.lines import TriedLine
from ..board.move_list import rows_so_far
from ..board.reading import Reading
from ..board.sights import learners_sight
from ..board.task_moves import TaskMoves
from ..board.tasks import Tasks
from ..commands import command
from ..menus import command_item, keeping_items, page_items, writers_items
from ..protocol import MenuItem, Row, ScreenView, Status, TableView
from ..seats import Seats
from ..words import say as table_says
from .bookmarks import bookmark_of, open_at
from .ending import ending_view
from .genres import genre_for
from .steps import LessonSteps
from .words import say


class Learn(Reading):
    """One that `is_visit` lies over a game, so its menu leads to the coach too."""

    steps: LessonSteps
    look = staticmethod(learners_sight)
    make_moves = TaskMoves

    def __init__(
        self,
        game: Game,
        seats: Seats,
        switches: CoachSwitches,
        work: Work,
        document: Document | None = None,
        *,
        is_visit: bool = False,
    ) -> None:
        board = Board(game, seats, self.look, document)
        self.genre_rules = genre_for(game)(board)
        self.genre = self.genre_rules.name
        line = TriedLine(board)
        tasks = Tasks(board, work, self.genre_rules.asked)
        steps = LessonSteps(board, BotsOutsideExercises(board, line), tasks, self.genre_rules)
        coach = Coach(board, switches, self._coach_may_help)
        super().__init__(steps, self.make_moves(board, line, tasks, coach))
        self._is_visit = is_visit
        self._saved_place = bookmark_of(tasks)

    def _coach_may_help(self) -> bool:
        return self.is_free_to_move() and self.genre_rules.lets_the_coach_help()

    @property
    def can_analyse(self) -> bool:
        return self.genre_rules.can_analyse()

    @property
    def hides_cards_from_analysis(self) -> bool:
        return super().hides_cards_from_analysis or not self.genre_rules.has_real_rounds

    # The menu, and its commands

    def menu(self) -> list[MenuItem]:
        items = self.task_items()
        if self.coach.may_help():
            items.append(command_item("hint", table_says("hint")))
        items.append(command_item("start-again", say("start-again")))
        if self._is_visit:
            items += page_items("coach")
        items += page_items("rules", "autoplay")
        if self.is_the_authors:
            return [*items, command_item("edit", say("edit"), on=True), *keeping_items()]
        return [*items, *keeping_items(), *writers_items()]

    @property
    def is_the_authors(self) -> bool:
        """Whether Edit changes this very lesson. Of a bundled one, it makes a copy."""
        return self.board.document is not None and self.board.screens.id not in lesson_names()

    @command("start-again")
    def start_again(self) -> None:
        """Make the tasks look new again. The records keep the past attempts."""
        work = self.tasks.work
        for posed in self.board.screens.posed.values():
            if deeds_on(work, posed):
                work.add(posed.key, "restart", lesson=self.tasks.asked())
        self.steps.seek(0)

    @command("edit", late="obey")
    def edit(self, navigator: Navigator, on: bool) -> None:
        if on:
            navigator.edit(self.board.document)

    # Its place

    def save_place(self, keeper: Keeper) -> None:
        bookmark = bookmark_of(self.tasks)
        if bookmark != self._saved_place:
            self._saved_place = bookmark
            keeper.put_place(self.board.tree, bookmark)

    def restore_place(self, keeper: Keeper, address: str = "") -> None:
        """Go to the learner's own place. A lesson's document holds only its author's."""
        place = place_in(keeper.work, self.board.tree)
        if place:
            self._open_at(place)

    def earlier_place(self, keeper: Keeper) -> KeptPlace | None:
        return keeper.earlier_place(self.board.tree)

    def go_on_from(self, keeper: Keeper, place: KeptPlace) -> None:
        self._open_at(place)
        keeper.put_place(self.board.tree, self._saved_place)

    def come_to(self, address: str) -> None:
        """Go to where an author stopped. That is not saved as the learner's place."""
        super().come_to(address)
        self._saved_place = bookmark_of(self.tasks)

    def retell(self, game: Game) -> None:
        bookmark = bookmark_of(self.tasks)
        super().retell(game)
        self._open_at(bookmark)

    def _open_at(self, bookmark: Bookmark) -> None:
        open_at(bookmark, self.steps)
        self._saved_place = bookmark_of(self.tasks)

    # What the page is sent

    def view(self) -> TableView:
        view = super().view()
        board = self.board
        with_tasks = {index: screen for index, screen in enumerate(self.steps.row) if screen.task}
        view["marks"] = [{"screen": index, "solved": self.tasks.is_solved(each)} for index, each in with_tasks.items()]
        view["caption"] = self._caption(view["screen"])
        view["can"]["forward"] = not board.cursor.at_end
        if self._is_watching and not view["coach"]["lesson"]:
            view["coach"]["lesson"] = lesson_link(self.genre_rules.lesson_of_the_move())
        if board.cursor.at_end:
            posed = [board.screens.posed[screen.node, screen.task] for screen in with_tasks.values() if screen.task]
            view["ending"] = ending_view(self.genre_rules, posed, self.tasks.work)
            view["can"]["rejoin"] = False
        return view

    @property
    def _is_watching(self) -> bool:
        """Whether the screen shows one of the lesson's own moves."""
        cursor = self.board.cursor
        return self.board.screen.kind == "move" and not (cursor.at_end or cursor.played)

    def _caption(self, screen: ScreenView) -> str:
        cursor = self.board.cursor
        if cursor.branch or self.board.kind.has_rounds:
            return narration.round_caption(self.board)
        return "" if cursor.at_end else self.genre_rules.caption(screen)

    def screen_view(self) -> ScreenView:
        row = self.steps.row
        cursor = self.board.cursor
        view = super().screen_view()
        view["index"] = row.index(self.board.screen)
        view["count"] = len(row) + 1 if self.steps.has_ending else len(row)
        if cursor.at_end:
            return view | {"kind": "end", "index": len(row), "html": "", "task": None, "rewound": False}
        return view

    def status(self) -> Status:
        return narration.remark("", "") if self.board.cursor.at_end else super().status()

    def prompt(self) -> Status:
        return narration.remark("", table_says("how-to-read"))

    def rows(self) -> list[Row]:
        return rows_so_far(self.board) if self._is_watching else []


class Preview(Learn):
    """An author's look at a copy of the lesson, with work that is thrown away."""

    @property
    def is_the_authors(self) -> bool:
        return True

    def edit(self, navigator: Navigator, on: bool) -> None:
        if on:
            navigator.leave()

    def save_place(self, keeper: Keeper) -> None:
        """Keep nothing."""

    def view(self) -> TableView:
        return super().view() | {"previewing": True}
