"""One table from its start to its end: its parts, and how they follow the work that is kept."""

from __future__ import annotations

from collections.abc import Callable

from ..engine.language import speaking
from ..lessons.syllabus import Syllabus
from ..work.items import Person
from ..work.keeper import Keeper
from ..work.shelf import Shelf
from .documents import Documents
from .edit.activity import Exporter
from .home.activity import Home
from .language import Language
from .navigation import Navigation
from .shared import Shared
from .table import Stack
from .words import say


class Session:
    """It begins empty, or at the home of a `course`. Unless it `recalls_language`, it keeps the one that is spoken."""

    def __init__(
        self,
        keeper: Keeper,
        course: Syllabus | None = None,
        exporter: Exporter | None = None,
        *,
        recalls_language: bool = True,
    ) -> None:
        self.keeper = keeper
        self.shared = Shared(keeper, exporter)
        self.stack = Stack(keeper, Home(course, keeper) if course else None)
        self.documents = Documents(self.stack, self.shared)
        self.navigation = Navigation(self.stack, self.documents, self.shared)
        self.language = Language(self.stack, keeper, follows_the_person=recalls_language)
        self.on_person_gone: Callable[[Person], None] = lambda person: None  # from the file that was theirs
        self.on_work_replaced: Callable[[], None] = lambda: None  # for the other tables that show the same work

    @property
    def parts(self) -> list[object]:
        """The objects whose commands exist in every activity."""
        return [self.navigation, self.language, self.shared.switches]

    def begin_at(self, step: int | None) -> None:
        """Go to that step of the table's own game, though a review was left open. Without one, let the bots move."""
        if step is None:
            self.stack.shown.bots.reply()
        else:
            while self.stack.waiting:
                self.navigation.leave()
            board = self.stack.shown.board
            board.go_to(board.tree.scenes[0].root)
            board.go_to_step(step)
        self.note_change()

    def note_change(self) -> None:
        """Note that something was done. The places are noted at the next `sync`, so that no move is held up."""
        self.shared.has_changed = True
        self.documents.catch_up()

    @property
    def is_behind(self) -> bool:
        """Whether it has work that `sync` would write."""
        return self.shared.has_changed or any(document.is_behind for document in self.stack.documents)

    def sync(self) -> None:
        """Write what has changed, and take in what other tables have written."""
        keeper = self.keeper
        had_changed = self.shared.has_changed
        self.documents.write()
        # Whoever is in the middle of something goes on with it, though the rest was forgotten somewhere else.
        if keeper.is_anothers:
            self.follow_the_file()
        elif keeper.is_outdated and not had_changed:
            self.turn_to(keeper.shelf)
        keeper.catch_up()

    def follow_the_file(self) -> bool:
        """Look at the work file before a change. If it is now another person's, show their work, and return True."""
        keeper = self.keeper
        if keeper.keeps:
            keeper.look()
        if not keeper.is_anothers:
            return False
        person = keeper.person
        self.turn_to(keeper.shelf)
        self.shared.notice = say("file-swapped")
        if person:
            self.on_person_gone(person)
        return True

    def turn_to(self, shelf: Shelf) -> None:
        """Begin as if the cell had been run again, with the work that is on that shelf."""
        if shelf is not self.keeper.shelf or self.keeper.is_anothers:
            self.language.forget()
        self.keeper.turn_to(shelf)
        self.language.recall()
        self.shared.has_changed = False
        if self.stack.home:
            self.stack.drop_from(0)
            self.documents.opening = None
            self.stack.home.begin()
        elif self.documents.opening:
            with speaking(self.language.code):  # another table may be the one that asks for this
                self.documents.lay_afresh(self.documents.opening)
        else:  # it was made to analyse
            self.stack.drop_from(1)
