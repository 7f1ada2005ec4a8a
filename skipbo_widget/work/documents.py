"""A document is a game or a lesson that someone is changing. It has a name, a base, and perhaps unsaved changes."""

from __future__ import annotations

import os
import secrets
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path

from ..engine.addresses import node_at
from ..engine.errors import NotationError
from ..engine.game import Game, OwnFile, tree_of
from ..lessons import editing
from ..lessons.identity import digest
from ..lessons.markdown import plain_line
from ..lessons.parts import without_comments
from ..lessons.reader import restore
from ..lessons.writer import annotation_text
from .items import Items, KeptGame, Sheet, Standing, mark
from .shelf import Shelf
from .undo import Undo

MAX_VISITS = 8
UNCOUNTED = "all"
_COPY = "copy of "


@dataclass
class Layout:
    """How a table was left around its document: the step, Edit, the coach, and reviews or puzzles by name.

    `helped` names each turn with a hint, a warning or an undo, as "round turn". With UNCOUNTED, no round counts at all.
    """

    address: str = ""
    editing: bool = False
    tutor: bool = False
    reasons: bool = False
    visits: dict[str, Sheet] = field(default_factory=dict)
    visiting: str = ""
    helped: list[str] = field(default_factory=list)

    def visit(self, name: str, game: Game) -> None:
        """The oldest visit makes room."""
        earlier = [pair for pair in self.visits.items() if pair[0] != name][1 - MAX_VISITS :]
        sheet = Sheet(text=game.dumps(), address="", editing=False, unmended={})
        self.visits, self.visiting = dict([*earlier, (name, sheet)]), name


class Document:
    """A table opens it if it has that `name`, and was given a text whose digest is in `began`. Otherwise it is offered.

    With `of_file`, the name and that text are those of the game's own file. Each document is kept under a key of its
    own, so two tables that go different ways never write over each other.
    """

    def __init__(self, game: Game, name: str, began: list[str], shelf: Shelf, *, of_file: bool = False) -> None:
        self.game, self.name, self.began, self.shelf, self.of_file = game, name, began, shelf, of_file
        self.layout = Layout()
        self.undo: Undo | None = None
        self._key = f"game {secrets.token_hex(6)}"
        self._text: tuple[object, str, str] = (None, "", "")
        self._last: KeptGame | None = None  # as it was last kept, or opened
        self._replaced: Items = {}
        self._downloaded = ""
        self.start = self.digest  # of the text that holds nobody's work

    @classmethod
    def restored(cls, key: str, kept: KeptGame, shelf: Shelf, given: Game | None) -> Document:
        """It has the pictures of `given`, and is that very game if their texts agree. Raises NotationError."""
        sheet, file = kept["main"], file_in(kept, shelf)
        if given and given.dumps() == sheet["text"]:
            game = given
        else:
            pictures, folder = (tree_of(given).references.pictures, tree_of(given).folder) if given else ((), "")
            game = restore(sheet["text"], pictures, folder or str(Path(file.path).parent if file else shelf.folder))
        tree_of(game).file = tree_of(game).file or file
        document = cls(game, kept["slot"], kept["began"], shelf, of_file=kept.get("ofFile", False))
        document.start = document.start if kept["blank"] else ""
        # Coming back to a game must not turn every hand up, and whoever opens a saved lesson is not its author.
        editing = sheet["editing"] and game.kind == "lesson" and not kept["blank"]
        visits, visiting = dict(kept["visits"]), kept["visiting"]
        document.layout = Layout(sheet["address"], editing, kept["tutor"], kept["reasons"], visits, visiting)
        document.layout.helped = list(kept.get("helped", ()))
        document.retype(sheet["unmended"])
        document._replaced = {key: mark(kept["at"])}
        return document

    @property
    def text(self) -> str:
        edition = self.game, tree_of(self.game).edition, self.game.title, self.game.kind
        if self._text[0] != edition:
            self._text = edition, (text := self.game.dumps()), digest(text)
        return self._text[1]

    @property
    def digest(self) -> str:
        return self.text and self._text[2]

    @property
    def file(self) -> OwnFile | None:
        return tree_of(self.game).file

    @property
    def is_unsaved(self) -> bool:
        return self.digest not in (self.file.text if self.file else self.start, self._downloaded)

    @property
    def is_blank(self) -> bool:
        """Whether it is as its file or its table gives it, or is a deal in which no person has moved."""
        if self.of_file and self.file:
            return not self.is_unsaved
        tree = tree_of(self.game)
        is_used = (n.note or n.blocks or (n.parent and n.parent.state.turn not in tree.bots) for n in tree.nodes())
        is_unplayed = self.game.kind != "lesson" and not (tree.title or any(is_used))
        return is_unplayed or self.digest == self.start

    def retype(self, texts: dict[str, str]) -> None:
        """An earlier release held a step's text beside the lesson, for as long as it had a mistake."""
        tree = tree_of(self.game)
        for address, text in texts.items():
            if node := node_at(tree, address):
                tree.write(node, node.note, (*node.blocks, editing.unread(text)))

    def revert(self, original: Game) -> None:
        """Drop the changes. The game stays the same object, which a program may be holding."""
        tree_of(self.game).become(tree_of(original))
        self.game.kind, self.undo = original.kind, None
        self.start = self.start if self.file else self.digest

    def mark_saved(self) -> None:
        """Somewhere that cannot be looked at again. It is still kept."""
        self._downloaded = self.digest

    def move_to_file(self, file: OwnFile) -> None:
        """It has been saved there. Unless a table goes on with it, it takes the file's name."""
        tree_of(self.game).file = file
        if self.of_file or is_aside(self.began):
            self.name, self.of_file = name_of_file(file, self.shelf), True

    @property
    def is_unopened(self) -> bool:
        return self._last is None

    @property
    def is_behind(self) -> bool:
        """Whether its text has changed since it was last kept. A program can do that behind its table's back."""
        file = self.file
        return self._last is None or (self._last["main"]["text"], self._last["file"][1:]) != (
            self.text,
            [*(file or ())][1:],
        )

    def take_as_kept(self) -> None:
        """From here on, only a change is kept: a table that stands still must not cover the work of another."""
        self._last = self._as_kept(0)

    def changes(self, at: int) -> Items:
        """What is to be on the shelf. If something has changed since the last call, it gets that time."""
        if self._last is None or self._last != self._as_kept(self._last["at"]):
            self._last = self._as_kept(at)
        return self._replaced | {self._key: self._last} if self._last["at"] else {}

    def is_kept_as(self, key: str, kept: KeptGame) -> bool:
        return key == self._key or (key in self._replaced and self._replaced[key]["at"] == kept["at"])

    def drop(self) -> Items:
        """The marks that take it off the shelf."""
        return self._replaced | {self._key: mark(self.shelf.next_time())}

    @property
    def _began_now(self) -> list[str]:
        """Saving to its own file moves the base."""
        return [self.file.text] if self.file and self.of_file else self.began

    def _as_kept(self, at: int) -> KeptGame:
        tree, layout, file = tree_of(self.game), self.layout, self.file
        line, path = tree.main_line(), _path_from(self.shelf, file) if file else ""
        return KeptGame(
            kind="game",
            at=at,
            slot=self.name,
            began=self._began_now,
            title=plain_line(self.game.title)[:200] or _first_words(self.game),
            steps=len(line) - 1,
            blank=self.is_blank,
            scored=len(tree.scenes) > 1 or line[-1].state.result is not None,
            main=Sheet(text=self.text, address=layout.address, editing=layout.editing, unmended={}),
            visits=dict(layout.visits),
            visiting=layout.visiting,
            tutor=layout.tutor,
            reasons=layout.reasons,
            savedAs=path,
            file=[path, file.text, file.data] if file else [],
            ofFile=self.of_file,
            helped=list(layout.helped),
            standing=standing_of(self.game),
        )


def began_as_copy(game: Game) -> list[str]:
    return [_COPY + digest(game.dumps())]


def is_aside(began: list[str]) -> bool:
    """Whether no table opens such a document by itself."""
    return all(text.startswith(_COPY) for text in began)


def _first_words(game: Game) -> str:
    """They stand for a draft that has no title yet."""
    notes = (
        (without_comments(annotation_text(node)).strip() for node in tree_of(game).nodes())
        if game.kind == "lesson"
        else ()
    )
    return plain_line(next(filter(None, notes), "").partition("```")[0][:200].partition("\n")[0])[:50]


def standing_of(game: Game) -> Standing:
    if game.kind == "lesson":
        return {"players": [], "scores": [], "stocks": []}
    position = tree_of(game).scenes[-1].main_line()[-1].position
    scores = list(game.scores) if game.kind == "match" else []
    return {"players": list(position.setup.names), "scores": scores, "stocks": list(map(len, position.stocks))}


def standing_in(kept: KeptGame) -> Standing:
    return kept.get("standing") or _standing_from(kept["main"]["text"])


@lru_cache(256)
def _standing_from(text: str) -> Standing:
    """An earlier release did not note it."""
    with suppress(NotationError):  # opening it gives the reason
        return standing_of(restore(text))
    return {"players": [], "scores": [], "stocks": []}


def name_of_file(file: OwnFile, shelf: Shelf) -> str:
    return f"file {_path_from(shelf, file)}"


def _path_from(shelf: Shelf, file: OwnFile) -> str:
    """So that a folder can be moved with its work file."""
    with suppress(ValueError):  # on another drive
        return Path(os.path.relpath(file.path, shelf.folder)).as_posix()
    return file.path


def file_in(kept: KeptGame, shelf: Shelf) -> OwnFile | None:
    path, text, data = (*(kept.get("file") or [kept["savedAs"]]), "", "")[:3]
    return OwnFile(os.path.normpath(shelf.folder / path), text, data) if path else None
