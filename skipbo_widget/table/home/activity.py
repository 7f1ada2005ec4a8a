"""A course's first screen. The bundled one is a home with four tabs, and a teacher's own has two."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice
from typing import TYPE_CHECKING, Literal

from ...bots import BUNDLED
from ...coach.history import Journal, puzzles_from
from ...coach.wording import say as coach_says
from ...engine.language import current
from ...engine.position import DEFAULT_NAMES
from ...engine.rules import Rules
from ...engine.typed import quoted
from ...lessons.syllabus import Syllabus
from ...work.keeper import Keeper
from ..board.job import Jobs
from ..board.panels import no_details, offered_bots
from ..commands import RefusedError, command
from ..protocol import CourseLinks, Details, MapView, Options, Player
from ..seats import new_match
from ..words import say as table_says
from . import rules
from .map import first_waiting, links, map_view, was_playing
from .tabs import DUE_AT_ONCE, play_tab, practise_tab, tabs_of
from .words import say

if TYPE_CHECKING:
    from ..table import Table

SHORT_STOCK = 10
MOVES_A_BATCH = 6  # reviewed between two frames


class Home(Jobs):
    """`entry` is the one that has been opened from the map. Finished rounds are reviewed here, and never in a game."""

    def __init__(self, course: Syllabus, keeper: Keeper) -> None:
        self.course = course
        self._keeper = keeper
        self.begin()

    def begin(self) -> None:
        """Open on what this person did last."""
        self.entry = ""
        self.tab = "play" if self.course.is_bundled and was_playing(self._keeper.work) else "learn"
        self.job = None
        self._waiting = ""
        self._journal: tuple[int, Journal] | None = None
        self._map: tuple[object, MapView] | None = None
        self._unreadable: set[str] = set()
        self._review: tuple[str, Iterator[None]] | None = None

    @property
    def showing(self) -> tuple[object, ...]:
        return None, None, self.tab

    def enter(self, name: str) -> None:
        """The game may be tried before the lessons that lead up to it."""
        keeper, is_game = self._keeper, name and not self.course.entries[name].game
        self.entry, self._waiting = name, first_waiting(self.course, keeper.work) if is_game else ""

    @property
    def links(self) -> CourseLinks:
        return links(self.course, self.entry, self._waiting)

    @property
    def journal(self) -> Journal:
        work = self._keeper.work
        if self._journal is None or self._journal[0] != work.log_edition:
            self._journal = work.log_edition, Journal(work, self._unreadable)
        return self._journal[1]

    @command("tab", late="obey")
    def show_tab(self, name: str) -> None:
        if name not in tabs_of(self.course):
            raise RefusedError(table_says("malformed", message=quoted(name)))
        self.tab, self.job = name, None

    @command("start", late="obey")
    def start(self, table: Table, bot: str, short: bool) -> None:
        if bot not in BUNDLED:
            raise RefusedError(table_says("malformed", message=quoted(bot)))
        players = DEFAULT_NAMES[0], (coach_says(f"name-{bot}"), BUNDLED[bot])
        table.start(*new_match(players, Rules(stock_size=SHORT_STOCK) if short else None, None, None))

    @command("new-game", late="obey")
    def new_game(self, table: Table, players: list[Player], rules: Options, first: int | Literal["cut"]) -> None:
        table.deal(players, rules, first)

    @command("analyse")
    def analyse(self, table: Table) -> None:
        table.analyse_last_layout()

    @command("due")
    def try_again(self, table: Table) -> None:
        if not (due := self.journal.due()):
            raise RefusedError(say("nothing-due"))
        table.visit(puzzles_from(due[:DUE_AT_ONCE]))

    @command("try-rule")
    def try_rule(self, table: Table, name: str) -> None:
        if name not in rules.QUESTIONS:
            raise RefusedError(table_says("malformed", message=quoted(name)))
        table.visit(rules.to_try(name))

    def work_on(self, table: Table) -> None:
        waiting = self.journal.waiting
        if self.job or not waiting:
            super().work_on(table)
            return
        if self._review is None or self._review[0] not in waiting:
            self._review = waiting[-1], self.journal.review(waiting[-1])
        if len(list(islice(self._review[1], MOVES_A_BATCH))) < MOVES_A_BATCH:
            self._review = self._journal = None

    def _map_view(self) -> MapView:
        """Years of work take a while to add up, and most clicks here change none of it."""
        work = self._keeper.work
        depends_on = work.edition, current()
        if self._map is None or self._map[0] != depends_on:
            self._map = depends_on, map_view(self.course, work)
        return self._map[1].copy()

    def view(self) -> MapView:
        tab = self.tab
        view = self._map_view()
        view["tab"], view["rules"] = tab, rules.rules_tab() if tab == "rules" else None
        if self.course.is_bundled:
            journal = self.journal
            due, names = len(journal.due()), tabs_of(self.course)
            view["tabs"] = [
                {"name": name, "label": say(name), "badge": min(due, DUE_AT_ONCE) * (name == "practise")}
                for name in names
            ]
            view["play"] = play_tab(journal) if tab == "play" else None
            view["practise"] = practise_tab(journal, due) if tab == "practise" else None
            view["working"] = self.job.view() if self.job else None
            view["isReviewing"] = bool(journal.waiting)
        return view

    def details(self, panel: str) -> Details:
        return no_details() | {"bots": offered_bots(BUNDLED)}
