"""What one table keeps, what it goes on from, and what it only offers."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple
from weakref import WeakSet

from ..engine.game import Game, OwnFile, Tree, tree_of
from ..lessons.identity import digest
from ..lessons.screens import screens_of
from .documents import Document
from .items import EVERYTHING, Bookmark, Item, Items, KeptGame, mark
from .log import Work
from .shelf import Shelf

# Tables that are given the very same Game share its document.
_OPEN: WeakSet[Document] = WeakSet()


class Wanted(NamedTuple):
    """The document that a table was asked for. `former` is the name that an earlier release kept it under."""

    name: str
    began: list[str]
    file: OwnFile | None
    former: str


def place_in(items: Items, tree: Tree) -> Bookmark | None:
    """An earlier release kept it under the lesson's first cards."""
    screens = screens_of(tree)
    item = items.get(f"place {screens.id}") or items.get(f"place {screens.key.version}")
    return item if item and item["kind"] == "place" else None


def holds_work(kept: KeptGame) -> bool:
    return bool(kept["visits"]) or not kept["blank"]


class Keeper:
    """A table goes on from its `own` shelf. With `keeps` that is the `store` itself.

    Without, it starts empty: the store gets a copy once a person has used the page, and its work is only offered.
    """

    def __init__(self, store: Shelf, *, keeps: bool) -> None:
        self.store, self.own, self.keeps = store, store if keeps else Shelf(store.folder), keeps
        self.work, self.is_used = Work(), False
        self.own.look()
        self.work.absorb(self.own.items)
        self._forgotten_at = store.next_time() - 1

    def put(self, key: str, item: Item) -> None:
        self.own.put({key: item})

    def put_place(self, tree: Tree, bookmark: Bookmark) -> None:
        self.put(f"place {screens_of(tree).id}", bookmark | {"at": self.store.next_time()})

    def new_document(self, game: Game, name: str, began: list[str], *, of_file: bool = False) -> Document:
        _OPEN.add(document := Document(game, name, began, self.store, of_file=of_file))
        return document

    def document_for(self, game: Game, wanted: Wanted) -> Document | None:
        """The one to go on with, if there is one. Raises NotationError if that cannot be read."""
        for document in _OPEN:
            is_named_alike = document.name == wanted.name or not wanted.name.startswith("name ")
            if document.game is game and document.shelf is self.store and is_named_alike:
                return document
        fitting = [(key, kept) for key, kept in self.games(self.own) if _opens(kept, wanted, game)]
        if game.kind == "lesson" or wanted.file:  # only New game makes a blank one that matters
            fitting.sort(key=lambda pair: not holds_work(pair[1]))
        for key, kept in fitting:
            if game.kind == "lesson" and kept["blank"]:  # it may have been left in another language
                kept = kept | {"main": kept["main"] | {"text": game.dumps()}}
            return self.adopt(self.restore(key, kept, game), wanted)
        return None

    def restore(self, key: str, kept: KeptGame, given: Game | None) -> Document:
        _OPEN.add(document := Document.restored(key, kept, self.store, given))
        return document

    @staticmethod
    def adopt(document: Document, wanted: Wanted) -> Document:
        """Make it the one that such a table goes on with."""
        document.name, document.began, document.of_file = wanted.name, wanted.began, wanted.file is not None
        tree_of(document.game).file = wanted.file or document.file
        return document

    @staticmethod
    def games(shelf: Shelf) -> list[tuple[str, KeptGame]]:
        """The newest first."""
        games = [(key, item) for key, item in shelf.items.items() if item["kind"] == "game"]
        return sorted(games, key=lambda pair: -pair[1]["at"])

    def listed(self, on_table: list[Document]) -> list[tuple[str, KeptGame]]:
        """Each game and draft that holds work, once, apart from those that are on the table."""
        seen = {(document.text, str(document.unmended_texts), *document.layout.visits) for document in on_table}
        found = []
        for key, kept in self.games(self.store):
            content = kept["main"]["text"], str(kept["main"]["unmended"]), *kept["visits"]
            if holds_work(kept) and content not in seen and not any(each.is_kept_as(key, kept) for each in on_table):
                seen.add(content)
                found.append((key, kept))
        return found

    def take_over(self) -> None:
        """The person has chosen to go on, so the earlier answers and places count on this table too."""
        self.own.put({key: item for key, item in self.store.items.items() if item["kind"] in ("entry", "place")})
        self.work.absorb(self.own.items)

    def drop(self, marks: Items) -> None:
        self.own.put(marks)
        self.store.put(marks)

    def sync(self, documents: Iterable[Document]) -> bool:
        """Write what has changed, and take in what others have. Tells whether all on this table has been forgotten."""
        is_shared = self.keeps or self.is_used
        if is_shared:
            self.store.look()
        at, changes = self.store.next_time(), self.work.take_new()
        for document in documents:
            changes |= document.changes(at)
        names = {item["slot"] for item in changes.values() if item["kind"] == "game" and item["at"] == at}
        for key, kept in self.games(self.store) if names else ():
            if kept["slot"] in names and not holds_work(kept):
                changes.setdefault(key, mark(kept["at"]))
        self.own.put(changes)
        if not is_shared:
            return False
        forgotten_at, was_forgotten = self.store.forgotten_at, False
        if forgotten_at > self._forgotten_at:
            was_forgotten = all(item["at"] <= forgotten_at for item in changes.values())
            self.notice_forgetting(forgotten_at)
        if not self.keeps:
            self.store.put(self.own.items)
        self.store.sync()
        self.work.absorb(self.own.items)
        return was_forgotten

    def notice_forgetting(self, at: int) -> None:
        self._forgotten_at = at
        self.work.forget(at)
        if not self.keeps:
            self.own.put({EVERYTHING: mark(at)})
        _OPEN.difference_update([document for document in _OPEN if document.shelf is self.store])


def _opens(kept: KeptGame, wanted: Wanted, game: Game) -> bool:
    if kept["slot"] == wanted.former and wanted.former:
        return game.kind != "lesson" or digest(game.dumps()) in kept["began"]
    return kept["slot"] == wanted.name and kept["began"] == wanted.began
