"""Going through a row of screens to its ending, and coming back to the same place."""

from __future__ import annotations

from contextlib import suppress
from typing import TYPE_CHECKING

from ...coach import Review
from ...coach.marking import lesson_of_mistake
from ...coach.puzzles import Puzzles
from ...engine.game import Game, Node
from ...engine.judge import judge
from ...engine.moves import Move
from ...lessons.catalog import lesson_names
from ...lessons.identity import cards_key
from ...lessons.logged_moves import read_logged_move
from ...lessons.screens import Screen
from ...work.documents import Document
from ...work.items import Bookmark
from ...work.keeper import Keeper
from ...work.log import Work
from ...work.results import has_finished
from ..board import narration
from ..board.coaching import Coaching, lesson_link
from ..board.move_list import rows
from ..board.reading import Reading
from ..commands import RefusedError, command
from ..protocol import Row, ScreenView, Status, TableView
from ..seats import Seats
from .ending import ending_view
from .words import say

if TYPE_CHECKING:
    from ..table import Table


class Learn(Reading):
    def __init__(
        self, game: Game, seats: Seats, coaching: Coaching, work: Work, document: Document | None = None
    ) -> None:
        super().__init__(game, seats, coaching, work, document)
        is_review = self.tree.chances or isinstance(game, Review)
        self.genre = "review" if is_review else "puzzles" if isinstance(game, Puzzles) else "lesson"
        self._kept = self.bookmark

    @property
    def row(self) -> list[Screen]:
        """The screens of the cursor's line. On the main line, the ending comes after them."""
        screens = self.screens
        return [screen for node in self.cursor.line for screen in screens.at(node)]

    def seek(self, index: int) -> None:
        row = self.row
        if index < len(row) or self.cursor.branch:
            self.show(row[max(0, min(index, len(row) - 1))])
            return
        # A solved exercise stays on the table, since laying it out again would look like more to do.
        grade = self.grade if self.screen is row[-1] else None
        if grade and grade.outcome == "solved":
            self.clear_remarks()
        else:
            self.show(row[-1])
        self.cursor.end()
        if not has_finished(self.work, self.tree):
            self.work.add(self.screens.key, "finish", lesson=self.asked)

    def forward(self) -> None:
        if self.waits_for_bot and self.is_live:
            self.step_on()
        elif not self.cursor.at_end:
            super().forward()

    def _next_screen(self) -> None:
        row, branch = self.row, self.cursor.branch
        if branch and branch.parent and self.screen is row[-1]:
            self.go_to(branch.parent.children[0])
        else:
            later = range(row.index(self.screen) + 1, len(row))
            self.seek(next((index for index in later if self._is_a_stop(row[index])), len(row)))

    def back(self) -> None:
        cursor, row = self.cursor, self.row
        if cursor.at_end or cursor.played:
            self.show_tries(cursor.played - (not cursor.at_end))
        else:
            earlier = reversed(range(row.index(self.screen)))
            self.seek(next((index for index in earlier if self._is_a_stop(row[index])), 0))

    def _is_a_stop(self, screen: Screen) -> bool:
        """A review goes from mistake to mistake, past the moves that the coach has nothing to say about."""
        return self.genre != "review" or self.cursor.branch is not None or bool(screen.task or screen.prose)

    @command("unsolved")
    def show_unsolved(self) -> None:
        with suppress(StopIteration):
            self.show(next(screen for screen in self.row if screen.task and not self.is_solved(screen)))

    @command("chart", late="obey")
    def seek_on_chart(self, percent: int) -> None:
        """To the charted step nearest to a click, and to a mistake if there is one close by."""
        line = self.tree.main_line()
        clicked, pull = (len(line) - 1) * max(0, min(percent, 100)) / 100, len(line) / 40
        steps = (step for step, node in enumerate(line) if node in self.tree.chances)
        node = line[min(steps, key=lambda step: abs(step - clicked) - pull * bool(line[step].blocks), default=0)]
        self.show(self.screens.at(node)[-1])

    @command("start-again")
    def start_again(self) -> None:
        """The tasks look new again, and the records keep the past attempts."""
        for posed in self.screens.posed.values():
            if self.work.on(posed.key):
                self.work.add(posed.key, "restart", lesson=self.asked)
        self.seek(0)

    @command("edit", late="obey")
    def edit(self, table: Table, on: bool) -> None:
        if on:
            table.edit(self.document)

    # At the ending, no card moves.

    @property
    def can_move(self) -> bool:
        return super().can_move and not self.cursor.at_end

    @property
    def waits_for_bot(self) -> bool:
        return super().waits_for_bot and not self.cursor.at_end

    @property
    def move_to_undo(self) -> Node | None:
        return None if self.cursor.at_end else super().move_to_undo

    def attempt(self, move: Move) -> None:
        if self.cursor.at_end:
            raise RefusedError(say("lesson-over"))
        super().attempt(move)

    def play(self, move: Move) -> None:
        self.cursor.show_tries(self.cursor.played)
        super().play(move)

    @property
    def can_hint(self) -> bool:
        """In a lesson, the coach's plan could give away a task that is still to come."""
        return super().can_hint and (self.genre == "review" or not self.screens.posed)

    @property
    def can_analyse(self) -> bool:
        return self.cursor.at_end or (self.genre == "review" and not self.screen.task)

    # The place

    @property
    def bookmark(self) -> Bookmark:
        return Bookmark(
            screen=self.screens.keys[self.screen],
            cards=cards_key(self.cursor.node.position),
            tries=list(self.logged_tries),
            ended=self.cursor.at_end,
        )

    def keep_place(self, keeper: Keeper) -> None:
        if self._kept != (bookmark := self.bookmark):
            self._kept = bookmark
            keeper.put_place(self.tree, bookmark)

    def open_at(self, mark: Bookmark | None) -> None:
        """At the very screen, or else at the first one with the same cards, if the lesson still has one."""
        if mark is None:
            return
        keys = self.screens.keys
        exact = next((screen for screen, key in keys.items() if key == mark["screen"]), None)
        with_its_cards = (screen for screen in keys if cards_key(screen.node.position) == mark["cards"])
        if screen := exact or next(with_its_cards, None):
            self.show(screen)
        for text in mark["tries"] if exact else ():
            move, grade = read_logged_move(text, self.position.setup), self.grade
            if move is None or not judge(self.position, move)[0].legal or (grade and grade.progress.ended):
                break
            self.cursor.try_move(move)
        if mark["ended"] and screen is self.row[-1]:
            self.last()
        self._kept = self.bookmark

    def come_to(self, address: str) -> None:
        """Where an author stopped is no learner's place."""
        super().come_to(address)
        self._kept = self.bookmark

    def retell(self, game: Game) -> None:
        bookmark = self.bookmark
        super().retell(game)
        self.open_at(bookmark)

    # What the page is sent

    def view(self) -> TableView:
        view, row, cursor = super().view(), self.row, self.cursor
        tasks = {index: screen for index, screen in enumerate(row) if screen.task}
        view["marks"] = [{"screen": index, "solved": self.is_solved(screen)} for index, screen in tasks.items()]
        view["caption"] = self._caption(view["screen"])
        view["can"]["forward"] = not cursor.at_end
        view["can"]["editInPlace"] = self.document is not None and self.screens.id not in lesson_names()
        if self.genre == "review" and self.screen.kind == "move" and not (cursor.at_end or cursor.played):
            view["coach"]["lesson"] = view["coach"]["lesson"] or lesson_link(lesson_of_mistake(cursor.node))
        if cursor.at_end:
            posed = [self.screens.posed[screen.node, screen.task] for screen in row if screen.task]
            view["ending"], view["can"]["rejoin"] = ending_view(self.tree, self.genre, posed, self.work), False
        return view

    def _caption(self, screen: ScreenView) -> str:
        if self.cursor.branch or self.game.kind == "match":
            return narration.caption(self)
        if self.cursor.at_end:
            return ""
        if self.genre == "review":
            return say("move-number", step=self.cursor.index)
        return say("screen-of", screen=screen["index"] + 1, count=screen["count"] - 1)

    def screen_view(self) -> ScreenView:
        row = self.row
        view = super().screen_view() | {"index": row.index(self.screen), "count": len(row) + (not self.cursor.branch)}
        if self.cursor.at_end:
            return view | {"kind": "end", "index": len(row), "html": "", "task": None, "rewound": False}
        return view

    def status(self) -> Status:
        return narration.remark("", "") if self.cursor.at_end else super().status()

    def rows(self) -> list[Row]:
        """Only the moves that have been shown."""
        is_watching = self.screen.kind == "move" and not (self.cursor.at_end or self.cursor.played)
        return rows(self, so_far=True) if is_watching else []


class Preview(Learn):
    """An author's look at a copy of the lesson, with work that is thrown away."""

    def edit(self, table: Table, on: bool) -> None:
        if on:
            table.leave()

    def keep_place(self, keeper: Keeper) -> None:
        pass

    def view(self) -> TableView:
        view = super().view()
        view["previewing"] = view["can"]["editInPlace"] = True
        return view
