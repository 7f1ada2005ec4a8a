"""The stack of activities. The top one is showing, and the others wait under it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from ..work.documents import Document
from ..work.keeper import Keeper
from .activity import Activity
from .board.at_table import AtTable
from .home.activity import Home


@dataclass
class Layer:
    """An activity, and how it lies on the one under it.

    One that `is_apart` has a way back. One that `is_visit` gives way to the next visit.
    `on_leave` is called after it has been left.
    """

    activity: AtTable
    is_apart: bool = True
    is_visit: bool = False
    is_editor: bool = False
    on_leave: Callable[[], None] = lambda: None

    @property
    def document(self) -> Document | None:
        return self.activity.board.document


class Stack:
    """A course's `home` shows while there are no layers."""

    def __init__(self, keeper: Keeper, home: Home | None) -> None:
        self.home = home
        self.layers: list[Layer] = []
        self._keeper = keeper

    @property
    def top(self) -> Activity:
        top = self.layers[-1].activity if self.layers else self.home
        assert top
        return top

    @property
    def shown(self) -> AtTable:
        """The top activity, where the caller knows that it is not the home."""
        return self.layers[-1].activity

    @property
    def waiting(self) -> AtTable | None:
        """The activity that the way back leads to, if there is such a way."""
        if len(self.layers) < 2 or not self.layers[-1].is_apart:
            return None
        return self.layers[-2].activity

    @property
    def is_editing(self) -> bool:
        return bool(self.layers) and self.layers[-1].is_editor

    @property
    def documents(self) -> list[Document]:
        """Each document on the table, from the bottom up."""
        return list(dict.fromkeys(layer.document for layer in self.layers if layer.document))

    @property
    def document(self) -> Document | None:
        """The one in hand, also while a review or a preview lies over it."""
        documents = self.documents
        return documents[-1] if documents else None

    def depth_of(self, document: Document) -> int:
        """Return the depth of the lowest layer that shows the document."""
        return [layer.document for layer in self.layers].index(document)

    def push(self, layer: Layer) -> None:
        self.save_place()
        if self.home:
            self.home.jobs.cancel()
        self.layers.append(layer)

    def drop_from(self, depth: int) -> None:
        """Take off the layers from that depth up. Nothing of them is kept."""
        del self.layers[depth:]

    def catch_up(self) -> None:
        if self.layers:
            self.shown.catch_up()

    def save_place(self) -> None:
        if self.layers:
            self.shown.catch_up()
            self.shown.save_place(self._keeper)
