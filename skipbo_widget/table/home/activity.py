"""A course's first screen. The bundled one is a home with four tabs, and a teacher's own has two."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal

from ...bots import BUNDLED
from ...coach.history import puzzles_from
from ...engine.language import current
from ...engine.position import DEFAULT_NAMES
from ...engine.rules import Rules
from ...engine.typed import quoted
from ...lessons.syllabus import Syllabus
from ...work.keeper import Keeper
from ..activity import Navigator
from ..board.jobs import Jobs
from ..board.panels import no_details, offered_bots
from ..commands import RefusedError, command
from ..menus import page_items
from ..new_game import deal
from ..protocol import CourseLinks, Details, MapView, MenuItem, Options, Player, Tab
from ..seats import label_of, new_match
from ..words import say as table_says
from . import rules
from .map import first_waiting, links, map_view, was_playing
from .questions import QUESTIONS
from .reviews import Reviews
from .tabs import DUE_AT_ONCE, play_tab, practise_tab, tabs_of
from .words import say

SHORT_STOCK = 10


class Home:
    """`entry` is the one that has been opened from the map."""

    def __init__(self, course: Syllabus, keeper: Keeper) -> None:
        self.course = course
        self._keeper = keeper
        self.begin()

    def begin(self) -> None:
        """Open on what this person did last."""
        work = self._keeper.work
        work.titles_at_hand = frozenset(entry.title for entry in self.course.entries.values())
        self.entry = ""
        self.tab = "play" if self.course.is_bundled and was_playing(work) else "learn"
        self.jobs = Jobs()
        self._reviews = Reviews(work)
        self._waiting = ""  # the lesson to go on with after the entry
        self._map: tuple[object, MapView] | None = None

    @property
    def parts(self) -> Sequence[object]:
        return [self, self.jobs]

    def enter(self, name: str) -> None:
        """Note which entry is open. The game may be tried before the lessons that lead up to it."""
        is_the_game = name and not self.course.entries[name].game
        self.entry = name
        self._waiting = first_waiting(self.course, self._keeper.work) if is_the_game else ""

    @property
    def links(self) -> CourseLinks:
        return links(self.course, self.entry, self._waiting)

    # The menu, and the commands

    def menu(self) -> list[MenuItem]:
        return home_menu(self.course)

    @command("tab", late="obey")
    def show_tab(self, name: str) -> None:
        if name not in tabs_of(self.course):
            raise RefusedError(table_says("malformed", message=quoted(name)))
        self.tab = name
        self.jobs.cancel()

    @command("start", late="obey")
    def start(self, navigator: Navigator, bot: str, short: bool) -> None:
        if bot not in BUNDLED:
            raise RefusedError(table_says("malformed", message=quoted(bot)))
        players = DEFAULT_NAMES[0], (label_of(bot), BUNDLED[bot])
        rules_of_play = Rules(stock_size=SHORT_STOCK) if short else None
        navigator.start(*new_match(players, rules_of_play, None, None))

    @command("new-game", late="obey")
    def new_game(
        self, navigator: Navigator, players: list[Player], rules: Options, first: int | Literal["cut"]
    ) -> None:
        navigator.start(*deal(players, rules, first, BUNDLED))

    @command("analyse")
    def analyse(self, navigator: Navigator) -> None:
        navigator.analyse_last_layout()

    @command("due")
    def try_again(self, navigator: Navigator) -> None:
        due = self._reviews.journal.due()
        if not due:
            raise RefusedError(say("nothing-due"))
        navigator.visit(puzzles_from(due[:DUE_AT_ONCE]))

    @command("try-rule")
    def try_rule(self, navigator: Navigator, name: str) -> None:
        if not (name in QUESTIONS and QUESTIONS[name].example):
            raise RefusedError(table_says("malformed", message=quoted(name)))
        navigator.visit(rules.to_try(name))

    @command("work-on", late="drop", by_timer=True)
    def work_on(self, navigator: Navigator) -> None:
        """Go on with the puzzles that were asked for, or else with the reviews."""
        if self.jobs.job:
            self.jobs.work_on(navigator)
        else:
            self._reviews.go_on()

    # What the page is sent

    @property
    def showing(self) -> tuple[object, ...]:
        return None, None, self.tab

    def view(self) -> MapView:
        view = self._map_view()
        view["tab"] = self.tab
        view["rules"] = rules.rules_tab() if self.tab == "rules" else None
        if not self.course.is_bundled:
            return view
        journal = self._reviews.journal
        due = len(journal.due())
        badges = {"practise": min(due, DUE_AT_ONCE)}
        view["tabs"] = [Tab(name=name, label=say(name), badge=badges.get(name, 0)) for name in tabs_of(self.course)]
        view["play"] = play_tab(journal) if self.tab == "play" else None
        view["practise"] = practise_tab(journal, due) if self.tab == "practise" else None
        view["working"] = self.jobs.view()
        view["isReviewing"] = bool(journal.waiting)
        return view

    def _map_view(self) -> MapView:
        """Return the map. It is remembered, since years of work take a while to add up."""
        work = self._keeper.work
        depends_on = work.edition, current()
        if self._map is None or self._map[0] != depends_on:
            self._map = depends_on, map_view(self.course, work)
        return self._map[1].copy()

    def details(self, panel: str) -> Details:
        return no_details() | {"bots": offered_bots(BUNDLED)}


def home_menu(course: Syllabus) -> list[MenuItem]:
    """Return the menu of a course's home. A teacher's own course has Hand in on its map instead."""
    items = page_items("next-learner", "kept", "read-all", "large-text", "language")
    if course.is_bundled:
        items += page_items("hand-in")
    return items + page_items("forget")
