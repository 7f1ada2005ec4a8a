"""A document is a game or a lesson that someone is changing. It has a name, a base, and perhaps unsaved changes."""

from __future__ import annotations

from collections.abc import Mapping
from copy import deepcopy
from dataclasses import dataclass, field
from pathlib import Path
from typing import cast

from ..engine.game import Game, OwnFile, is_played, tree_of
from ..lessons.identity import content_key
from .items import DocumentName, Items, KeptDocument, Left, Round, Visit, WrittenReview, deletion_of, new_key
from .lines import packed, unpacked
from .listing import file_in, kept_file, name_of_file, standing_of, title_of
from .log import Work
from .shelf import Shelf
from .undo import Undo


@dataclass
class Surroundings:
    """How a table was left around its document. `items.Left` is its stored form, and explains the fields."""

    address: str = ""
    editing: bool = False
    tutor: bool = False
    reasons: bool = False
    visit: Visit | None = None
    reviews: list[WrittenReview] = field(default_factory=list)
    helped: list[list[int]] = field(default_factory=list)
    uncounted: bool = False

    @classmethod
    def of(cls, left: Left) -> Surroundings:
        surroundings = cls()
        vars(surroundings).update({name: deepcopy(value) for name, value in left.items() if name in vars(surroundings)})
        return surroundings

    def stored(self) -> Left:
        return cast(Left, {name: deepcopy(value) for name, value in vars(self).items() if value})

    def helped_in(self, scene: int) -> list[int]:
        """List the turns of that round that had a hint, a warning or an undo."""
        return self.helped[scene] if scene < len(self.helped) else []

    def note_help(self, scene: int, turn: int) -> None:
        while len(self.helped) <= scene:
            self.helped.append([])
        if turn not in self.helped[scene]:
            self.helped[scene].append(turn)


class Document:
    """A table opens it if it has that `name`, and was given a text whose key is in `began`. Otherwise it is offered.

    With `of_file`, the name and that text are those of the game's own file. Each document is kept under a key of its
    own, so two tables that go different ways never write over each other.
    """

    def __init__(
        self,
        game: Game,
        name: DocumentName,
        began: list[str],
        shelf: Shelf,
        *,
        of_file: bool = False,
        is_copy: bool = False,
    ) -> None:
        self.game = game
        self.name = name
        self.began = began
        self.shelf = shelf
        self.beginning = shelf.beginning
        self.of_file = of_file
        self.is_copy = is_copy
        self.surroundings = Surroundings()
        self.undo: Undo | None = None
        self._key = new_key()
        self._content: tuple[object, str] = (None, "")
        self._last_state: object = None  # as it was last kept, or opened
        self._last_kept: KeptDocument | None = None
        self._replaced: Items = {}  # deletions for the versions that it goes on from
        self._downloaded = ""
        self.start = self.content  # of the game that holds nobody's work

    @classmethod
    def restored(
        cls, key: str, kept: KeptDocument, shelf: Shelf, rounds: Mapping[str, Round], given: Game | None
    ) -> Document:
        """Open a kept document. Raises NotationError.

        It gets the pictures of `given`, and is that very game if the two agree.
        """
        file = file_in(kept, shelf)
        is_blank_lesson = kept["isBlank"] and not kept["standing"]["players"]  # it may now be in another language
        if given and (is_blank_lesson or content_key(given.dumps()) == kept["content"]):
            game = given
        else:
            pictures = tree_of(given).references.pictures if given else ()
            folder = (given and tree_of(given).folder) or str(Path(file.path).parent if file else shelf.folder)
            game = unpacked(kept, rounds, pictures, folder)
        tree_of(game).file = tree_of(game).file or file
        of_file = kept.get("ofFile", False)
        is_copy = kept.get("isCopy", False)
        document = cls(game, kept["name"], kept["began"], shelf, of_file=of_file, is_copy=is_copy)
        if not kept["isBlank"]:
            document.take_as_work()
        document.surroundings = Surroundings.of(kept["left"])
        # Coming back to a game must not turn every hand up, and whoever opens a saved lesson is not its author.
        document.surroundings.editing &= not is_played(game) and not kept["isBlank"]
        document._replaced = {key: deletion_of(kept)}
        return document

    @property
    def content(self) -> str:
        """The key of the game's present text."""
        edition = self.game, tree_of(self.game).edition, self.game.title, self.game.kind
        if self._content[0] != edition:
            self._content = edition, content_key(self.game.dumps())
        return self._content[1]

    @property
    def file(self) -> OwnFile | None:
        return tree_of(self.game).file

    @property
    def is_aside(self) -> bool:
        """Whether no table opens it by itself."""
        return self.is_copy or not self.began

    @property
    def is_unsaved(self) -> bool:
        base = self.file.text if self.file else self.start
        return self.content not in (base, self._downloaded)

    @property
    def is_blank(self) -> bool:
        """Whether it is as its file or its table gives it, or is a deal in which no person has moved."""
        if self.of_file and self.file:
            return not self.is_unsaved
        return self.content == self.start or self._is_unplayed()

    def _is_unplayed(self) -> bool:
        tree = tree_of(self.game)
        if not is_played(self.game) or tree.title:
            return False
        for node in tree.nodes():
            if node.is_annotated or (node.parent and node.parent.state.turn not in tree.bots):
                return False
        return True

    def take_as_work(self) -> None:
        """Note that no table gives this game again, so even its first text is somebody's work."""
        self.start = ""

    def retell(self, game: Game) -> None:
        """Go on with the same unchanged game in another language."""
        self.game = game
        self.start = self.content

    # Files

    def revert(self, original: Game) -> None:
        """Drop the changes. The game stays the same object, which a program may be holding."""
        tree_of(self.game).become(tree_of(original))
        self.game.kind = original.kind
        self.undo = None
        if self.file is None:
            self.start = self.content

    def mark_saved(self) -> None:
        """Note that it was saved somewhere that cannot be looked at again. It is still kept."""
        self._downloaded = self.content

    def move_to_file(self, file: OwnFile) -> None:
        """Note that it was saved there. Unless a table goes on with it, it takes the file's name."""
        tree_of(self.game).file = file
        if self.of_file or self.is_aside:
            self.name = name_of_file(file, self.shelf)
            self.of_file = True
            self.is_copy = False

    # Keeping

    @property
    def is_unopened(self) -> bool:
        return self._last_state is None

    @property
    def is_behind(self) -> bool:
        """Whether it has changed since it was last kept. A program can do that behind its table's back."""
        return self._last_state != self._state()

    def take_as_kept(self) -> None:
        """Keep only later changes, so that a table that stands still does not cover the work of another."""
        self._last_state = self._state()

    def keep_in(self, work: Work) -> bool:
        """Put it into that work if it has changed, and tell whether it had."""
        if not self.is_behind:
            return False
        self.take_as_kept()
        self._last_kept = self._as_kept(work)
        work.put(self._replaced | {self._key: self._last_kept})
        return True

    def is_kept_as(self, key: str, kept: KeptDocument) -> bool:
        return key == self._key or (key in self._replaced and self._replaced[key]["order"] == kept["order"])

    def deletions(self) -> Items:
        """Give the items that take it off the shelf."""
        return self._replaced | ({self._key: deletion_of(self._last_kept)} if self._last_kept else {})

    @property
    def _began_now(self) -> list[str]:
        """Saving to its own file moves the base."""
        return [self.file.text] if self.file and self.of_file else self.began

    def _state(self) -> object:
        """Give all that is kept of it, in a form that is quick to compare."""
        return self.content, self.start, self.name, self._began_now, self.file, self.surroundings.stored()

    def _as_kept(self, work: Work) -> KeptDocument:
        text, lines = packed(self.game, work.rounds)
        stamp = work.stamp()
        kept: KeptDocument = {
            "kind": "document",
            "order": stamp["order"],
            "at": stamp["at"],
            "name": self.name,
            "began": self._began_now,
            "content": self.content,
            "isBlank": self.is_blank,
            "title": title_of(self.game),
            "standing": standing_of(self.game),
            "text": text,
            "lines": lines,
            "left": self.surroundings.stored(),
        }
        if not is_played(self.game) and not holds_work(kept):
            kept["text"] = ""  # its table gives it again
        if self.file:
            kept["file"] = kept_file(self.file, self.shelf)
        if self.of_file:
            kept["ofFile"] = True
        if self.is_copy:
            kept["isCopy"] = True
        return kept


def holds_work(kept: KeptDocument) -> bool:
    """Tell whether it is worth a row in the list of games and drafts."""
    return not kept["isBlank"] or "visit" in kept["left"] or "reviews" in kept["left"]
