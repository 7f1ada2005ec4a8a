"""What one table keeps, what it goes on from, and what it only offers."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple
from weakref import WeakSet

from ..engine.errors import NotationError
from ..engine.game import Game, OwnFile, Tree, tree_of
from ..lessons.identity import digest
from ..lessons.screens import screens_of
from .documents import Document, began_as_copy, file_in
from .items import EVERYTHING, Bookmark, Item, Items, KeptGame, mark
from .log import Work, is_about
from .shelf import Shelf

# Tables that are given the very same Game share its document.
_OPEN: WeakSet[Document] = WeakSet()


class Wanted(NamedTuple):
    """The document that a table was asked for. `former` is the name that an earlier release kept it under."""

    name: str
    began: list[str]
    file: OwnFile | None
    former: str

    def names(self, kept: KeptGame) -> bool:
        return kept["slot"] in (self.name, self.former)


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
        fitting = [(key, kept) for key, kept in self.games(self.own) if _opens(kept, wanted, game, self.store)]
        if game.kind == "lesson" or wanted.file:  # only New game makes a blank one that matters
            fitting.sort(key=lambda pair: not holds_work(pair[1]))
        for key, kept in fitting:
            if game.kind == "lesson" and kept["blank"]:  # it may have been left in another language
                kept = kept | {"main": kept["main"] | {"text": game.dumps()}}
            return self.adopt(self.restore(key, kept, game), wanted)
        return None

    def draft_of(self, lesson: Game, name: str) -> Document:
        """The draft that was begun from that very text, or else a new one."""
        began = began_as_copy(lesson)
        for key, kept in self.games(self.own):
            if (kept["slot"], kept["began"]) == (name, began) and holds_work(kept):
                with suppress(NotationError):  # it stays in the list, where opening it gives the reason
                    return self.restore(key, kept, lesson)
        return self.new_document(lesson, name, began)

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
        seen = {(document.text, "", *document.layout.visits) for document in on_table}
        found = []
        for key, kept in self.games(self.store):
            content = _content(kept)
            if holds_work(kept) and content not in seen and not any(each.is_kept_as(key, kept) for each in on_table):
                seen.add(content)
                found.append((key, kept))
        return found

    def take_over(self) -> None:
        """The person has chosen to go on, so the earlier answers and places count on this table too."""
        if not self.keeps:
            self.own.put({key: item for key, item in self.store.items.items() if item["kind"] in ("entry", "place")})
            self.work.absorb(self.own.items)

    def earlier_place(self, tree: Tree) -> Bookmark | None:
        """Where a lesson was left on another table, if this one has not taken that work over."""
        if self.keeps or place_in(self.own.items, tree):
            return None
        tasks = [posed.key for posed in screens_of(tree).posed.values()]
        others = [item for key, item in self.store.items.items() if key not in self.own.items]
        times = [item["at"] for item in others if item["kind"] == "entry" and any(is_about(item, t) for t in tasks)]
        start = Bookmark(kind="place", at=max(times), screen="", tries=[], ended=False) if times else None
        return place_in(self.store.items, tree) or start

    def delete(self, kept: KeptGame) -> None:
        """With its twins, which the list does not show."""
        twins = [(key, other) for key, other in self.games(self.store) if _content(other) == _content(kept)]
        self.drop({key: mark(twin["at"]) for key, twin in twins})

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
            self.notice_forgetting()
        if not self.keeps:
            self.store.put(self.own.items)
        self.store.sync()
        self.work.absorb(self.own.items)
        return was_forgotten

    def notice_forgetting(self) -> None:
        self._forgotten_at = at = self.store.forgotten_at
        self.work.forget(at)
        if not self.keeps:
            self.own.put({EVERYTHING: mark(at)})
        _OPEN.difference_update([document for document in _OPEN if document.shelf is self.store])


def _content(kept: KeptGame) -> tuple[str, ...]:
    return kept["main"]["text"], "".join(kept["main"]["unmended"].values()), *kept["visits"]


def _opens(kept: KeptGame, wanted: Wanted, game: Game, shelf: Shelf) -> bool:
    if kept["slot"] == wanted.former and wanted.former:
        return game.kind != "lesson" or digest(game.dumps()) in kept["began"]
    # With `name=`, a twin of the file may have had that name.
    file = file_in(kept, shelf)
    is_anothers = file and wanted.file and file.path != wanted.file.path and Path(file.path).exists()
    return kept["slot"] == wanted.name and kept["began"] == wanted.began and not is_anothers
