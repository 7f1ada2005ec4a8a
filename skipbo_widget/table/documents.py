"""Opening, resuming, replacing and discarding the documents of one table."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path
from weakref import WeakKeyDictionary

from ..engine.errors import NotationError
from ..engine.game import Game, copy_of, tree_of
from ..lessons.reader import load
from ..work.documents import Document
from ..work.items import DocumentName, KeptDocument
from ..work.wanted import Wanted
from .edit.activity import Edit
from .kinds import kind_of
from .learn.activity import Learn
from .learn.demo import open_demo
from .openings import Opening
from .play.activity import Play
from .seats import Seats, seats_of
from .shared import Shared
from .table import Layer, Stack
from .visits import game_of
from .words import say


class Documents:
    """`opening` is how the table's first game was asked for."""

    def __init__(self, stack: Stack, shared: Shared) -> None:
        self.opening: Opening | None = None
        self._stack = stack
        self._shared = shared
        self._keeper = shared.keeper
        self._were_played = WeakKeyDictionary[Document, bool]()  # whether each was opened in Play

    @property
    def wanted(self) -> Wanted | None:
        return self.opening.wanted if self.opening else None

    @property
    def name_for_a_new_one(self) -> DocumentName:
        """The name under which a document that begins on this table is kept."""
        if self.opening:
            return self.opening.wanted.name
        document = self._stack.document
        return document.name if document else DocumentName(by="course", value="")

    # The table's own game

    def lay(self, opening: Opening) -> None:
        """Clear the table, and lay out that game: as it was left, or else as it is asked for."""
        self._lay(opening, None if kind_of(opening.game).is_demo else self._kept_for(opening))

    def lay_as_given(self, opening: Opening) -> None:
        """Clear the table, and lay out that very game, whatever was made of it before."""
        self._lay(opening, self._keeper.open_document(opening.game, opening.wanted))

    def _lay(self, opening: Opening, kept: Document | None) -> None:
        self.opening = opening
        self._shared.is_fresh = True
        self._stack.drop_from(0)
        if kind_of(opening.game).is_demo:  # nothing of it is kept, so it has no document
            self._stack.push(Layer(open_demo(opening.game, opening.seats)))
            return
        wanted = opening.wanted
        document = kept or self._keeper.new_document(
            opening.game, wanted.name, [wanted.began], of_file=wanted.file is not None
        )
        if kept and (self._keeper.keeps or kept.game is not opening.game):
            self._go_on_with(kept, opening)
        else:
            self._begin(document, opening)
        self._note_places()
        # Nobody could have a deal by chance back, so that alone is kept before anything is done with it.
        if document.is_unopened and (kept or not opening.is_random):
            document.take_as_kept()

    def lay_afresh(self, opening: Opening) -> None:
        """Lay the table out as if its cell had been run again."""
        game, seats = opening.deal()
        tree_of(game).file = opening.wanted.file
        self.lay(replace(opening, game=game, seats=seats, is_random=False))

    def _kept_for(self, opening: Opening) -> Document | None:
        try:
            return self._keeper.document_for(opening.game, opening.wanted)
        except NotationError as error:
            self._shared.notice = say("kept-game-unreadable", error=error)
            return None

    def _go_on_with(self, document: Document, opening: Opening) -> None:
        self._open(document, editing=opening.switches.edit)
        if opening.wanted.name["by"] != "arguments":  # then the arguments may be new
            self._shared.switches.tutor |= opening.switches.tutor
            self._shared.switches.reasons |= opening.switches.reasons

    def _begin(self, document: Document, opening: Opening) -> None:
        self._shared.switches.tutor = opening.switches.tutor
        self._shared.switches.reasons = opening.switches.reasons
        line = tree_of(opening.game).main_line()
        if len(line) == 1:  # whoever ran the cell is taken to be the first person
            people = opening.seats.people_at(line[0].position.setup)
            opening.seats.unveiled = people[0] if people else None
        self._stack_up(document, opening.seats, editing=opening.switches.edit)

    # Other documents

    def start(self, game: Game, seats: Seats, *, counts: bool) -> None:
        """Begin a game over all that is there."""
        document = self._keeper.new_document(game, self.name_for_a_new_one, [])
        document.take_as_work()
        document.surroundings.uncounted = not counts
        self._stack_up(document, seats, editing=False)

    def replace(self, game: Game, seats: Seats) -> None:
        """Put a new game or lesson in the place of the one in hand. A table with a file will only offer it."""
        before = self._stack.document
        assert before
        name = self.name_for_a_new_one
        editing = self._stack.is_editing
        self.put_by(self._stack.depth_of(before))
        wanted = self.wanted
        began = [wanted.began] if wanted and not (wanted.file or self._stack.layers) else []
        document = self._keeper.new_document(game, name, began)
        document.take_as_work()
        self._stack_up(document, seats, editing=editing)

    def resume(self, key: str, kept: KeptDocument) -> None:
        """Open a kept document. Raises NotationError.

        Another version of the table's own game takes its place. Anything else lies over it until it is left.
        """
        opening = self.opening if self.opening and self.opening.wanted.name == kept["name"] else None
        document = self._keeper.restore(key, kept, copy_of(opening.game) if opening else None)
        is_played = kind_of(document.game).is_played
        if opening and kind_of(opening.game).is_played == is_played:
            self.put_by(0)
            if not opening.wanted.file:
                self._keeper.adopt(document, opening.wanted)
            self._open(document, editing=opening.switches.edit)
        else:
            home = self._stack.home
            self.put_by(0 if home and not home.entry else 1)
            self._open(document, editing=not (is_played or kept["isBlank"]))

    def discard(self, document: Document) -> None:
        """Go back to its file, or to what the table was given. A draft that has neither goes altogether."""
        opening = self.opening
        depth = self._stack.depth_of(document)
        address = self._stack.shown.board.cursor.address
        if document.file and Path(document.file.path).is_file():
            document.revert(load(document.file.path))
        elif opening and depth == 0 and _was_given(document, opening):
            given, _ = opening.deal()
            document.revert(given)
        else:
            self._keeper.drop(document.deletions())
            self._stack.drop_from(depth)
            if opening and depth == 0:
                self.lay_afresh(opening)
            return
        self.catch_up()
        self._stack.shown.come_to(address)

    def put_by(self, depth: int) -> None:
        """Keep all that lies on the stack from that depth up, and take it off."""
        self.write()
        self._stack.drop_from(depth)

    def write(self) -> None:
        """Write what has changed, unless the shelf now holds another person's work."""
        if self._keeper.is_anothers:
            return
        if self._shared.has_changed:
            self._note_places()
        self._keeper.sync(self._stack.documents)

    # The activities that show them

    def _open(self, document: Document, *, editing: bool) -> None:
        """Open a document on top of what is there, as it was left."""
        left = replace(document.surroundings)  # a copy, since opening it notes new places
        self._shared.switches.tutor = left.tutor
        self._shared.switches.reasons = left.reasons
        self._stack_up(document, self._seats_for(document.game), editing=editing or left.editing)
        self._stack.shown.restore_place(self._keeper, left.address)
        if left.visit:
            try:
                visited = game_of(left.visit, document)
            except ValueError as error:
                self._shared.notice = say("kept-game-unreadable", error=error)
            else:
                self.visit(visited)

    def _seats_for(self, game: Game) -> Seats:
        """Return the game's seats. A lesson names no bots, so it has only those that it came to this table with."""
        opening = self.opening
        if opening is None:
            return seats_of(game)
        is_the_tables_lesson = not (self._stack.layers or kind_of(opening.game).is_played)
        return seats_of(game, opening.seats.bots if kind_of(game).is_played or is_the_tables_lesson else {})

    def _stack_up(self, document: Document, seats: Seats, *, editing: bool) -> None:
        """Open the activity that the game's kind calls for, and with `editing` Edit over it."""
        is_played = kind_of(document.game).is_played
        self._were_played[document] = is_played
        address = ""
        if is_played:
            play = Play(document, seats, self._shared.switches, self._keeper.work)
            self._stack.push(Layer(play))
            address = play.board.cursor.address
        elif not (editing and self._stack.layers):  # a draft that lies over something has Edit alone
            self._stack.push(Layer(self._learn(document.game, seats, document)))
        if editing:
            self.edit(document, seats, address)

    def edit(self, document: Document, seats: Seats, address: str) -> None:
        """Open Edit on top, at that step."""
        edit = Edit(document, seats, self._shared.switches, self._shared.exporter)
        layer = Layer(edit, is_editor=True)
        if self._stack.layers and self._stack.shown.board.document is document:
            layer.is_apart = False
            layer.on_leave = lambda: self._hand_down(edit)
        self._stack.push(layer)
        edit.come_to(address)

    def _hand_down(self, edit: Edit) -> None:
        """Show the step at which Edit was left, in the activity that lay under it."""
        edit.board.seats.unveiled = None
        self._stack.shown.come_to(edit.board.cursor.address)
        edit.document.surroundings.editing = False

    def visit(self, game: Game) -> None:
        """Open on top a lesson, a review or puzzles that nobody changes."""
        learn = self._learn(game, seats_of(game), None)
        self._stack.push(Layer(learn, is_visit=True, on_leave=self._forget_the_visit))

    def _forget_the_visit(self) -> None:
        if self._stack.document:
            self._stack.document.surroundings.visit = None

    def _learn(self, game: Game, seats: Seats, document: Document | None) -> Learn:
        self._stack.save_place()  # the same lesson may be showing
        is_visit = bool(self._stack.layers)
        learn = Learn(game, seats, self._shared.switches, self._keeper.work, document, is_visit=is_visit)
        learn.restore_place(self._keeper)
        return learn

    # Before and after each change

    def catch_up(self) -> None:
        """Follow another table or a program that has changed a game, or even its kind."""
        stack = self._stack
        for document in stack.documents:
            is_played = kind_of(document.game).is_played
            if self._were_played.setdefault(document, is_played) != is_played:
                self._open_as_another_kind(document)
                break
        stack.catch_up()

    def _open_as_another_kind(self, document: Document) -> None:
        stack = self._stack
        depth = stack.depth_of(document)
        board = stack.layers[depth].activity.board
        address = board.cursor.address
        editing = stack.is_editing
        stack.drop_from(depth)
        self._stack_up(document, board.seats, editing=editing)
        stack.shown.come_to(address)

    def _note_places(self) -> None:
        """Note how the table stands, for the next time that its work is written."""
        stack = self._stack
        self._shared.has_changed = False
        stack.save_place()
        document = stack.document
        if document is None:
            return
        is_edited = any(layer.is_editor and layer.document is document for layer in stack.layers)
        was_asked_for = self.opening is not None and self.opening.switches.edit and len(stack.documents) == 1
        # Only a person's choice is kept, or a learner's table would open as its author's did.
        document.surroundings.editing = is_edited and not was_asked_for
        document.surroundings.tutor = self._shared.switches.tutor
        document.surroundings.reasons = self._shared.switches.reasons


def _was_given(document: Document, opening: Opening) -> bool:
    """Tell whether the document began as the game that the table was given."""
    return document.began == [opening.wanted.began] and kind_of(document.game) is kind_of(opening.game)
