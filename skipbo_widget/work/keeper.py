"""What one table keeps, what it goes on from, and what it only offers."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import tzinfo
from functools import lru_cache
from pathlib import Path
from weakref import WeakSet

from ..engine.errors import NotationError
from ..engine.game import Game, OwnFile, Tree, is_played, tree_of
from ..lessons.files import read_bytes
from ..lessons.identity import content_key, digest
from ..lessons.reader import load
from ..lessons.screens import screens_of
from . import format_1
from .carrying import deeds_on
from .documents import Document, holds_work
from .items import (
    Bookmark,
    DocumentName,
    Items,
    KeptDocument,
    KeptPlace,
    Visit,
    deletion_of,
    place_key,
    with_what_they_name,
)
from .listing import file_in
from .log import Work, order_of
from .shelf import Shelf
from .wanted import Wanted

# Tables that are given the very same Game share its document.
_OPEN: WeakSet[Document] = WeakSet()

Keyed = tuple[str, KeptDocument]


def place_in(work: Work, tree: Tree) -> KeptPlace | None:
    """Find where a lesson was left."""
    screens = screens_of(tree)
    return work.places.get(place_key(screens.id)) or format_1.place_of(work, screens)


def documents_in(work: Work, wanted: Wanted | None = None) -> list[Keyed]:
    """List the kept documents, the newest first. Those of the table that is `wanted` come with its name."""
    documents = sorted(work.documents.items(), key=lambda pair: -order_of(pair[1]))
    if wanted is None:
        return documents
    resolver = _resolver(wanted)
    return [(key, resolver.resolved(kept)) for key, kept in documents]


_resolver = lru_cache(8)(format_1.Resolver)


def is_its_own(kept: KeptDocument, wanted: Wanted) -> bool:
    """Tell whether that table would open this document by itself."""
    return kept["name"] == wanted.name and wanted.began in kept["began"] and not kept.get("isCopy")


class Keeper:
    """A table goes on from its `work`. With `keeps`, that is the work of the `shelf` itself.

    Without, it starts empty: the shelf gets a copy once a person has used the page, and its work is only offered.
    """

    def __init__(self, shelf: Shelf, *, keeps: bool) -> None:
        self.keeps = keeps
        self._zone: tzinfo | None = None
        self.turn_to(shelf)

    def turn_to(self, shelf: Shelf) -> None:
        """Begin afresh, with the work that is on that shelf."""
        self.shelf = shelf
        self.work = shelf.work if self.keeps else Work()
        self.is_used = False
        if self.keeps:
            shelf.look()
        self.catch_up()
        self.set_zone(self._zone)

    def set_zone(self, zone: tzinfo | None) -> None:
        """Date new work by the learner's own clock, which may not be the kernel's."""
        self._zone = zone
        self.work.zone = zone or self.work.zone

    # The shelf

    @property
    def is_shared(self) -> bool:
        """Whether the shelf has this table's work."""
        return self.keeps or self.is_used

    @property
    def is_outdated(self) -> bool:
        """Whether the shelf's work has been replaced since the table was laid out."""
        return self.is_shared and self._beginning != self.shelf.beginning

    @property
    def is_anothers(self) -> bool:
        """Whether the shelf now holds another person's work, so that nothing from this table may go into it."""
        return self.keeps and self._owner != self.shelf.owner

    def catch_up(self) -> None:
        """Take the shelf's work as the one that this table belongs to."""
        self._beginning = self.shelf.beginning
        self._owner = self.shelf.owner
        self.person = self.shelf.work.person

    def look(self) -> None:
        """Take in what others have written."""
        self.shelf.look()
        self.work.latest_order = max(self.work.latest_order, self.shelf.work.latest_order)
        if not self.is_shared:
            self.catch_up()

    def sync(self, documents: Iterable[Document]) -> None:
        """Write what has changed, and take in what others have."""
        if self.is_used and not self.keeps:
            self.look()
        for document in documents:
            if document.keep_in(self.work):
                self._drop_blanks_beside(document)
        if not self.is_shared:
            return
        if not self.keeps:
            new = {key: self.work.items[key] for key in self.work.unwritten}
            self.shelf.work.put(with_what_they_name(new, self.work.items))
            self.work.unwritten.clear()
        self.shelf.sync()

    def _drop_blanks_beside(self, document: Document) -> None:
        for key, kept in [*self.work.documents.items(), *self.shelf.work.documents.items()]:
            if kept["name"] == document.name and not holds_work(kept) and not document.is_kept_as(key, kept):
                self.work.put({key: deletion_of(kept)})

    def take_over(self) -> None:
        """Let the earlier answers and places count on this table too, for the person has chosen to go on."""
        if not self.keeps:
            earlier = self.shelf.work.items.items()
            self.work.merge({key: item for key, item in earlier if item["kind"] not in ("document", "setting")})

    # Places

    def put_place(self, tree: Tree, bookmark: Bookmark) -> None:
        self.work.put({place_key(screens_of(tree).id): {"kind": "place", **self.work.stamp(), **bookmark}})

    def earlier_place(self, tree: Tree) -> KeptPlace | None:
        """Find where a lesson was left on another table, if this one has not taken that work over."""
        if self.keeps or place_in(self.work, tree):
            return None
        if place := place_in(self.shelf.work, tree):
            return place
        tasks = screens_of(tree).posed.values()
        own = {deed["order"] for posed in tasks for deed in deeds_on(self.work, posed)}
        others = [deed for posed in tasks for deed in deeds_on(self.shelf.work, posed) if deed["order"] not in own]
        if not others:
            return None
        last = max(others, key=order_of)
        return KeptPlace(kind="place", order=last["order"], at=last["at"], screen="", cards="", tries=[], ended=False)

    # Documents

    def new_document(
        self, game: Game, name: DocumentName, began: list[str], *, of_file: bool = False, is_copy: bool = False
    ) -> Document:
        document = Document(game, name, began, self.shelf, of_file=of_file, is_copy=is_copy)
        _OPEN.add(document)
        return document

    def open_document(self, game: Game, wanted: Wanted) -> Document | None:
        """Find the document that this very game has on another table."""
        for document in _OPEN:
            is_named_alike = document.name == wanted.name or wanted.name["by"] != "name"
            is_of_this_work = document.shelf is self.shelf and document.beginning == self.shelf.beginning
            if document.game is game and is_of_this_work and is_named_alike:
                return document
        return None

    def document_for(self, game: Game, wanted: Wanted) -> Document | None:
        """Find the document that this table goes on with. Raises NotationError if it cannot be read."""
        if document := self.open_document(game, wanted):
            return document
        fitting = [pair for pair in documents_in(self.work, wanted) if self._opens(pair[1], wanted)]
        if not is_played(game) or wanted.file:  # only New game makes a blank one that matters
            fitting.sort(key=lambda pair: not holds_work(pair[1]))
        if not fitting:
            return None
        document = self.adopt(self.restore(*fitting[0], game), wanted)
        return self._with_file_first(document)

    def _opens(self, kept: KeptDocument, wanted: Wanted) -> bool:
        if not is_its_own(kept, wanted):
            return False
        # With `name=`, a twin of the file may have had that name.
        file = file_in(kept, self.shelf)
        return not (file and wanted.file and file.path != wanted.file.path and Path(file.path).exists())

    def _with_file_first(self, document: Document) -> Document:
        """Return the document, or its file if that was changed elsewhere. The unsaved version is then only offered."""
        newer = None if document.of_file else _changed_file(document.file)
        if newer is None or document.file is None:
            return document
        replacement = self.new_document(newer, document.name, document.began)
        replacement.take_as_work()
        replacement.surroundings.editing = document.surroundings.editing
        document.began = [document.file.text]
        document.keep_in(self.work)
        replacement.keep_in(self.work)
        return replacement

    def draft_of(self, lesson: Game, name: DocumentName, wanted: Wanted | None) -> Document:
        """Open the draft that was begun as a copy of that very text, or else a new one."""
        began = content_key(lesson.dumps())
        hashes = {began, *format_1.hashes_of(lesson.dumps())}
        for key, kept in documents_in(self.work, wanted):
            if kept["name"] == name and kept.get("isCopy") and hashes.intersection(kept["began"]) and holds_work(kept):
                with suppress(NotationError):  # it stays in the list, where opening it gives the reason
                    return self.restore(key, kept, lesson)
        return self.new_document(lesson, name, [began], is_copy=True)

    def restore(self, key: str, kept: KeptDocument, given: Game | None) -> Document:
        """Open a kept document. One with no unsaved changes opens as its file is now. Raises NotationError."""
        document = Document.restored(key, kept, self.shelf, self.shelf.work.rounds | self.work.rounds, given)
        with suppress(NotationError):  # if the file is broken, the kept version is the only one there is
            if not document.is_unsaved and document.game is not given and (newer := _changed_file(document.file)):
                document.revert(newer)
        _OPEN.add(document)
        return document

    @staticmethod
    def adopt(document: Document, wanted: Wanted) -> Document:
        """Make it the one that such a table goes on with."""
        document.name = wanted.name
        document.began = [wanted.began]
        document.of_file = wanted.file is not None
        document.is_copy = False
        tree_of(document.game).file = wanted.file or document.file
        return document

    def listed(self, on_table: list[Document], wanted: Wanted | None = None) -> Iterator[Keyed]:
        """Yield each game and draft that holds work, once and the newest first, apart from those on the table."""
        seen = [(document.content, document.surroundings.visit) for document in on_table]
        contents = {content for content, _ in seen}
        for key, kept in documents_in(self.shelf.work, wanted):
            if not holds_work(kept) or any(document.is_kept_as(key, kept) for document in on_table):
                continue
            if kept["content"] not in contents or _looks(kept) not in seen:
                contents.add(kept["content"])
                seen.append(_looks(kept))
                yield key, kept

    def delete(self, kept: KeptDocument) -> None:
        """Delete it with its twins, which the list does not show."""
        documents = self.shelf.work.documents.items()
        self.drop({key: deletion_of(other) for key, other in documents if _looks(other) == _looks(kept)})

    def drop(self, deletions: Items) -> None:
        self.work.put(deletions)
        self.shelf.work.put(deletions)


def _looks(kept: KeptDocument) -> tuple[str, Visit | None]:
    """Give what two documents have in common if one row can stand for both."""
    return kept["content"], kept["left"].get("visit")


def _changed_file(file: OwnFile | None) -> Game | None:
    """Load that file if it says something else than when it was last read or saved. Raises NotationError."""
    if file is None or not file.data or not Path(file.path).is_file():
        return None
    try:
        if digest(read_bytes(file.path)) == file.data:
            return None
        game = load(file.path)
    except OSError:
        return None
    return None if content_key(game.dumps()) == file.text else game
