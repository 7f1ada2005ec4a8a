"""What one widget or live page holds: a table or a course, one person's work, and the shelf that keeps it."""

from __future__ import annotations

from collections.abc import Callable
from typing import Protocol

from ..engine.game import Game
from ..engine.language import current, languages, speaking
from ..work.handing_in import lesson_scope
from ..work.items import Scope, Spoken, now
from ..work.log import Work
from ..work.shelf import CannotKeepError, Shelf, Store
from .course import Syllabus
from .desk import Desk
from .errors import RefusedError
from .keeper import Keeper, Opening
from .protocol import Offer
from .seats import Seats
from .words import say


class Saver(Protocol):
    def save(self, game: Game, name: str, *, sure: bool) -> tuple[str, str]:
        """Returns the file's name, and a sentence about it. Raises RefusedError."""


class Room:
    """With `keeps`, work is written after every change and read back at once.

    Without it the table starts fresh, only what is done on the page is written, and earlier work is only offered.
    """

    def __init__(self, store: Store, saver: Saver, *, keeps: bool, syllabus: Syllabus | None = None) -> None:
        self.shelf, self.saver, self.keeps, self.syllabus = Shelf(store), saver, keeps, syllabus
        self.language = current()
        self._language_key = f"language {self.language}"  # a choice holds for the tables that began in the same one
        self.work = Work()
        self.keeper: Keeper | None = None
        self.entry = ""  # of the course, while one is open
        self.notice: str | None = None
        self.offers: list[Offer] = []
        self.is_touched = False  # whether anyone has used the page
        self.is_fresh = True  # whether nothing has been done since the game was laid out
        self.on_forget: Callable[[], None] = lambda: None
        self.site: Scope | None = None  # of the course whose lessons are pages of their own
        self._opened: dict[str, Keeper] = {}
        if keeps:
            self.shelf.sync()
            self.work.absorb(self.shelf.items)

    @property
    def desk(self) -> Desk:
        return self._keeper.desk

    @property
    def has_a_draft(self) -> bool:
        return self.keeper is not None and self.desk.main.editing

    @property
    def _keeper(self) -> Keeper:
        if self.keeper is None:
            raise RefusedError(say("no-table"))
        return self.keeper

    def scope(self) -> Scope:
        if self.syllabus:
            return self.syllabus.scope()
        return self.site or lesson_scope(self.desk.main.game)

    def lay(self, opening: Opening, first: tuple[Game, Seats] | None = None) -> None:
        self.keeper = keeper = Keeper(opening, first or opening.deal(), self.shelf, self.work)
        self.is_fresh = True
        if self.keeps:
            try:
                keeper.restore()
            except RefusedError as error:
                self.notice = str(error)
            self.find_offers()

    def open(self, name: str) -> None:
        """An entry of the course, or for an empty name its map."""
        if self.syllabus is None or (name and name not in self.syllabus.entries):
            raise RefusedError(say("no-such-entry"))
        self.sync()
        if self.keeper and not self.keeps:
            self._opened[self.entry] = self.keeper
        self.entry, self.keeper = name, self._opened.get(name)
        if name and self.keeper is None:
            self.lay(self.syllabus.entries[name].opening)
            self.greet()
        elif self.keeper:
            self.keeper.retell()
        self.find_offers()

    def recall_language(self) -> None:
        """Call this before a game is laid out."""
        item = self.shelf.items.get(self._language_key)
        if item and item["kind"] == "language" and item["code"] in languages():
            self.language = item["code"]

    def speak(self, language: str) -> None:
        self.language = language
        self.shelf.put({self._language_key: Spoken(kind="language", at=now(), code=language)})
        with speaking(language):
            if self.keeper:
                self.keeper.retell()
            self.find_offers()

    def greet(self) -> None:
        """A page has come. Only now does a table without `keep` look for earlier work, so scripts never do."""
        if not self.keeps and self.keeper and self.is_fresh:
            self.shelf.sync()
            self.keeper.look_for_offers()

    def sync(self) -> None:
        """Write what has changed, and take in what other tables have written."""
        if self.keeps or self.is_touched:
            if self.keeper:
                self.keeper.store()
            self.shelf.sync()
        if self.keeps:
            self.work.absorb(self.shelf.items)
        self.find_offers()

    def find_offers(self) -> None:
        self.offers = self.keeper.offers(pressing=self.is_fresh) if self.keeper else []

    def touch(self) -> None:
        """A person has done something on the page."""
        if self.is_fresh:
            self.offers = [offer | {"pressing": False} for offer in self.offers]
        self.is_touched, self.is_fresh = True, False

    def replace_game(self, dealt: tuple[Game, Seats] | None) -> None:
        self._keeper.replace(dealt)
        self.is_fresh = True
        self.find_offers()

    def resume(self, key: str) -> None:
        self._keeper.resume(key)
        self.find_offers()

    def forget(self) -> None:
        try:
            self.shelf.store.clear()
            self.start_blank()
            self.on_forget()
        except CannotKeepError as error:
            raise RefusedError(say("cannot-forget", cause=error)) from None

    def remembers(self, forgotten: Store) -> bool:
        """Whether it holds work from that store, or from the place where all tables without `keep` put theirs."""
        return self.shelf.store is forgotten if self.keeps else self.is_touched or bool(self.offers)

    def start_blank(self) -> None:
        self.shelf.drop()
        self.work, self.offers, self.is_touched, self.is_fresh = Work(), [], False, True
        self._opened.clear()
        with speaking(self.language):  # another table may be the one that forgets
            self.entry, self.keeper = "", self.keeper.afresh(self.work) if self.keeper and not self.syllabus else None
