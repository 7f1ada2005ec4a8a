"""What the table asks of an activity, and what an activity may ask of the table."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Protocol

from ..engine.annotations import Block
from ..engine.game import Game, Node
from ..work.documents import Document
from ..work.items import Visit
from .protocol import Details, MapView, MenuItem, TableView
from .seats import Seats


class Activity(Protocol):
    """One thing that a person does at a table: Home, Learn, Play, Edit or Analyse."""

    @property
    def parts(self) -> Sequence[object]:
        """The objects whose methods obey its commands. The first that has a command gets it."""

    @property
    def showing(self) -> tuple[object, ...]:
        """A value that differs whenever other cards or another screen show."""

    def view(self) -> TableView | MapView:
        """Return what the page draws."""

    def menu(self) -> list[MenuItem]:
        """Return the items of the ⋯ menu, from the top."""

    def details(self, panel: str) -> Details:
        """Return what the page needs once it is at rest. `panel` is the one that is open there."""


class Navigator(Protocol):
    """How one activity leads to another. A command's method gets it by taking `navigator`."""

    @property
    def document(self) -> Document | None:
        """The document in hand."""

    def leave(self) -> None:
        """Go back to what lies under this activity."""

    def visit(self, game: Game, kept_as: Visit | None = None) -> None:
        """Lay a review, puzzles or a lesson over the game, in the place of any other."""

    def start(self, game: Game, seats: Seats, *, counts: bool = True) -> None:
        """Begin a game over all that is there. Unless it `counts`, it stays out of the person's history."""

    def replace(self, game: Game, seats: Seats) -> None:
        """Put a new game or lesson in the place of the one in hand."""

    def edit(self, document: Document | None) -> None:
        """Open Edit on that document, or else on a copy of what is showing."""

    def preview(self, block: Block | None) -> None:
        """Show the lesson as a learner sees it, from the step that is showing or from that task of it."""

    def analyse(self, line: list[Node], me: int, step: int = 0) -> None:
        """Open Analyse at that step of a line, for the person in seat `me`."""

    def analyse_last_layout(self) -> None:
        """Open Analyse for laying out cards, beginning with those that were laid out last."""
