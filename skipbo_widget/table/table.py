"""The stack of activities. They know nothing of each other: each asks the table to open the next."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path
from typing import Literal

from ..bots import BUNDLED
from ..coach import Review
from ..coach.puzzles import Puzzles
from ..engine.annotations import Block
from ..engine.errors import NotationError
from ..engine.game import Game, Node, copy_of, tree_of
from ..engine.language import ENGLISH, current, languages, speaking
from ..engine.state import State
from ..engine.typed import quoted
from ..lessons.catalog import lesson, retold
from ..lessons.reader import load, restore_like
from ..lessons.syllabus import Syllabus
from ..lessons.themes import PRINCIPLES
from ..work.documents import UNCOUNTED, Document
from ..work.items import KeptGame, Spoken
from ..work.keeper import Keeper, place_in
from ..work.log import Work
from .analyse.activity import LAST_LAYOUT, Analyse
from .board.board import Board
from .board.coaching import Coaching
from .commands import RefusedError, command
from .edit.activity import Edit, Exporter
from .home.activity import Home
from .learn.activity import Learn, Preview
from .openings import BY_ARGUMENTS, Opening, first_game
from .play.activity import Play
from .play.new_game import deal
from .protocol import Options, Player
from .seats import Seats, seat_in_play, seats_of
from .words import say

_BARE_TABLE = "You stock: 8 +9\nYou hand: -\nBen stock: 11 +9"


class Table:
    """A course's `home` shows while the stack is empty. `opening` is how the first game was asked for."""

    def __init__(self, keeper: Keeper, course: Syllabus | None = None) -> None:
        self.keeper, self.coaching = keeper, Coaching()
        self.home = Home(course, keeper) if course else None
        self.stack: list[Board] = []
        self.opening: Opening | None = None
        self.language = current()
        self.notice: str | None = None
        self.exporter: Exporter | None = None  # a live page has none
        self.is_fresh = True  # whether nothing has been done on the page since the game was laid out
        self._language_key = f"language {self.language}"  # a choice holds for the tables that began in the same one
        self._has_changed = False

    @property
    def top(self) -> Board | Home:
        top = self.stack[-1] if self.stack else self.home
        assert top
        return top

    @property
    def documents(self) -> list[Document]:
        return list(dict.fromkeys(board.document for board in self.stack if board.document))

    @property
    def document(self) -> Document | None:
        """The one in hand, also while a review or a preview lies over it."""
        return next(reversed(self.documents), None)

    @property
    def waiting(self) -> Board | None:
        """What the top activity lies over, unless that is the same game."""
        *_, under, top = None, None, *self.stack
        return None if isinstance(top, Preview) or (under and top and under.game is top.game) else under

    @property
    def is_editing(self) -> bool:
        return isinstance(self.top, Edit)

    # Laying a game out

    def lay(self, opening: Opening) -> None:
        """As it was asked for, or as it was left."""
        self.opening, self.is_fresh, self.stack = opening, True, []
        game, wanted, (editing, tutor, reasons) = opening.game, opening.wanted, opening.switches
        try:
            kept = self.keeper.document_for(game, wanted)
        except NotationError as error:
            kept, self.notice = None, say("kept-game-unreadable", error=error)
        document = kept or self.keeper.new_document(game, wanted.name, wanted.began, of_file=wanted.file is not None)
        is_restored = kept is not None and (self.keeper.keeps or kept.game is not game)
        self.coaching.tutor, self.coaching.reasons = tutor, reasons
        if is_restored:
            self.open(document, editing=editing)
            if not wanted.name.startswith(BY_ARGUMENTS):  # then the arguments may be new
                self.coaching.tutor |= tutor
                self.coaching.reasons |= reasons
        else:
            if len(tree_of(game).main_line()) == 1:  # whoever ran the cell is taken to be the first person
                people = opening.seats.people_at(tree_of(game).scenes[0].root.position.setup)
                opening.seats.unveiled = next(iter(people), None)
            self._stack_up(document, opening.seats, editing=editing)
        self._note()
        # Nobody could have a deal by chance back, so that alone is kept before anything is done with it.
        if document.is_unopened and (kept or not opening.is_random):
            document.take_as_kept()

    def begin(self, step: int | None) -> None:
        """At a step of the game's own, though a review was left open. Without one, the bots have their turns."""
        if step is None:
            self.stack[-1].let_bots_reply()
        else:
            while self.waiting:
                self.leave()
            board = self.stack[-1]
            board.go_to(board.tree.scenes[0].root)
            board.go_to_step(step)
        self.has_changed()

    def begin_analysis(self, opening: Opening, step: int | None) -> None:
        """With no cards given, they are laid out by hand. A round that is still being played shows no hidden card."""
        if opening.is_random:
            self.analyse_last_layout()
            return
        game, line = opening.game, tree_of(opening.game).main_line()
        node = line[max(0, min(len(line) - 1, (0 if game.kind == "lesson" else len(line)) if step is None else step))]
        ending, setup = (node.continuation() or [node])[-1], node.position.setup
        people = opening.seats.people_at(setup)
        me = node.state.turn if node.state.turn in people or not people else people[0]
        if ending.state.result:
            self.analyse(ending.path(), me, sum(each.legal for each in node.path()[1:]))
        else:
            seat = seat_in_play(opening.given, node.state, me)
            self.analyse([Node(node.state if seat is None else node.state.view(seat).sample(0))], me)

    def open(self, document: Document, *, editing: bool = False) -> None:
        """On top of what is there, as it was left."""
        layout, opening = document.layout, self.opening
        address, visiting = layout.address, layout.visiting
        # A lesson's file names no bots, so it has only those that it came to this table with.
        has_bots = opening and (document.game.kind != "lesson" or (not self.stack and opening.game.kind == "lesson"))
        seats = seats_of(document.game, opening.seats.bots if opening and has_bots else {})
        self.coaching.tutor, self.coaching.reasons = layout.tutor, layout.reasons
        self._stack_up(document, seats, editing=editing or layout.editing)
        if not isinstance(self.top, Learn):
            self.stack[-1].come_to(address)
        self.revisit(visiting)

    def resume(self, key: str, kept: KeptGame) -> None:
        """Another version of the table's own game takes its place. Anything else lies over it until it is left."""
        opening = self.opening if self.opening and self.opening.wanted.names(kept) else None
        document = self.keeper.restore(key, kept, copy_of(opening.game) if opening else None)
        is_lesson = document.game.kind == "lesson"
        if opening and (opening.game.kind == "lesson") == is_lesson:
            self.put_by(0)
            if not opening.wanted.file:
                self.keeper.adopt(document, opening.wanted)
            self.open(document, editing=opening.switches.edit)
        else:
            self.put_by(0 if self.home and not self.home.entry else 1)
            self.open(document, editing=is_lesson and not kept["blank"])

    def discard(self, document: Document) -> None:
        """Back to its file, or to what the table was given. A draft that has neither goes altogether."""
        opening, depth, address = self.opening, self.depth_of(document), self.stack[-1].cursor.address
        is_given = (
            opening and not depth and (document.began, document.game.kind) == (opening.wanted.began, opening.game.kind)
        )
        if document.file and Path(document.file.path).is_file():
            document.revert(load(document.file.path))
        elif opening and is_given:
            document.revert(opening.deal()[0])
        else:
            self.keeper.drop(document.drop())
            del self.stack[depth:]
            if opening and not depth:
                self.lay_afresh(opening)
            return
        self.catch_up()
        self.stack[-1].come_to(address)

    def _stack_up(self, document: Document, seats: Seats, *, editing: bool) -> None:
        game = document.game
        if game.kind != "lesson":
            self._push(Play(game, seats, self.coaching, self.keeper.work, document))
        elif not (editing and self.stack):
            self._learn(game, seats, document)
        if editing:
            address = self.stack[-1].cursor.address if game.kind != "lesson" else ""
            self._push(Edit(document, seats, self.coaching, self.exporter)).come_to(address)

    def _learn(self, game: Game, seats: Seats, document: Document | None = None) -> None:
        self._push(learn := Learn(game, seats, self.coaching, self.keeper.work, document))
        learn.open_at(place_in(self.keeper.own.items, learn.tree))

    def _push(self, board: Board) -> Board:
        self._keep_place()
        if self.home:
            self.home.job = None
        self.stack.append(board)
        return board

    def put_by(self, depth: int) -> None:
        """Keep all that lies on the stack from there up, and take it off."""
        self.sync()
        del self.stack[depth:]

    def depth_of(self, document: Document | None) -> int:
        return next(depth for depth, board in enumerate(self.stack) if board.document is document)

    def replace(self, game: Game, seats: Seats) -> None:
        """A new game or lesson in the place of the one in hand. A table that was given a file will only offer it."""
        before, editing = self.document, self.is_editing
        assert before
        self.put_by(self.depth_of(before))
        wanted = self.opening.wanted if self.opening else None
        is_own = wanted is not None and not (wanted.file or self.stack)
        document = self.keeper.new_document(game, self._name(before), wanted.began if wanted and is_own else [])
        document.start = ""
        self._stack_up(document, seats, editing=editing)

    def _name(self, document: Document | None) -> str:
        """For a document that begins on this table."""
        return self.opening.wanted.name if self.opening else document.name if document else "course"

    def start_blank(self) -> None:
        """Everything has been forgotten."""
        opening, base, self.stack, self.keeper.is_used = self.opening, self.stack[:1], [], False
        if self.home:
            self.home.enter("")
            self.opening = None
        elif opening:
            self.lay_afresh(opening)
        else:  # it was made to analyse
            self.stack = base

    def lay_afresh(self, opening: Opening) -> None:
        with speaking(self.language):  # another table may be the one that forgets
            game, seats = opening.deal()
            tree_of(game).file = opening.wanted.file
            self.lay(replace(opening, game=game, seats=seats, is_random=False))

    # What activities ask for

    def edit(self, document: Document | None) -> None:
        """Without a document, the author gets a lesson of their own, copied from what is showing."""
        shown = self.stack[-1]
        if document is None:
            document = self.keeper.draft_of(copy_of(shown.game, "lesson"), self._name(self.document))
        seats = shown.seats if document is shown.document else seats_of(document.game)
        self._push(Edit(document, seats, self.coaching, self.exporter)).come_to(shown.cursor.address)

    def preview(self, block: Block | None) -> None:
        """From the step that is showing, or from one of its tasks."""
        shown = self.stack[-1]
        preview = Preview(copy_of(shown.game), shown.seats, self.coaching, Work())
        self._push(preview).come_to(shown.cursor.address)
        for screen in (screen for screen in preview.screens.at(preview.cursor.node) if block and screen.task is block):
            preview.show(screen)

    def start(self, game: Game, seats: Seats, *, counts: bool = True) -> None:
        """A game of its own, over all that is there. Unless it `counts`, it stays out of the person's history."""
        document = self.keeper.new_document(game, self._name(self.document), [])
        document.start, document.layout.helped = "", [] if counts else [UNCOUNTED]
        self._stack_up(document, seats, editing=False)

    def deal(self, players: list[Player], rules: Options, first: int | Literal["cut"]) -> None:
        self.start(*deal(players, rules, first, BUNDLED))

    def analyse(self, line: list[Node], me: int, step: int = 0) -> Analyse:
        """At the end of a round there is nothing to choose, so it opens at that person's last choice."""
        self._push(analyse := Analyse(line, me, self.coaching))
        own = [number for number, node in enumerate(analyse.cursor.line[:-1]) if node.state.turn == me]
        analyse.go_to_step(step if step < analyse.cursor.last_step else max(own, default=0))
        return analyse

    def analyse_last_layout(self) -> None:
        kept = self.keeper.own.items.get(LAST_LAYOUT)
        try:
            state = State.parse(kept["screen"] if kept and kept["kind"] == "place" else _BARE_TABLE)
        except NotationError as error:
            state, self.notice = State.parse(_BARE_TABLE), say("kept-game-unreadable", error=error)
        self.analyse([Node(state)], state.turn).lay_out()

    def study(self, name: str) -> None:
        if name not in PRINCIPLES:
            raise RefusedError(say("malformed", message=quoted(name)))
        self.visit(f"study {name}", lesson(name))

    def visit(self, name: str, game: Game) -> None:
        """Lay a review, puzzles or a lesson over the game, in the place of any other."""
        stay = (n + 1 for n, board in enumerate(self.stack) if board.document or isinstance(board, Analyse) or not n)
        self.put_by(max(stay, default=0))
        if self.document:
            self.document.layout.visit(name, game)
        self._learn(game, seats_of(game))

    def revisit(self, name: str) -> bool:
        """Tells whether the document has that visit. One that was left is made again in another language."""
        document = self.document
        if document is None or (sheet := document.layout.visits.get(name)) is None:
            return False
        try:
            game = restore_like(document.game, sheet["text"])
        except NotationError as error:
            self.notice = say("kept-game-unreadable", error=error)
            return False
        if name != document.layout.visiting and (tree_of(game).language or ENGLISH) != current():
            return False
        game = {"puzzles": Puzzles, "study": Game}.get(name.split()[0], Review)(tree_of(game))
        document.layout.visiting = name
        self._learn(game, seats_of(game))
        if sheet["unmended"]:  # an earlier release let a review be edited in place
            self.edit(None)
            self.documents[-1].retype(sheet["unmended"])
            document.layout.visits[name] = sheet | {"unmended": {}}
        return True

    @command("leave")
    def leave(self) -> None:
        if len(self.stack) < 2:
            return
        left = self.stack[-1]
        self.put_by(-1)
        if left.document is None and self.document and not isinstance(left, Preview | Analyse):
            self.document.layout.visiting = ""
        elif left.document and left.document is self.stack[-1].document:
            left.seats.unveiled = None
            self.stack[-1].come_to(left.cursor.address)
            left.document.layout.editing = False

    @command("open")
    def open_entry(self, name: str) -> None:
        if self.home is None or name not in self.home.course.entries:
            raise RefusedError(say("no-such-entry"))
        self.show_map()
        self.home.enter(name)
        if game := self.home.course.entries[name].game:
            self._learn(game := retold(game), seats_of(game))
        else:
            self.lay(first_game(self.keeper.store))

    @command("map", late="obey")
    def show_map(self) -> None:
        if self.home is None:
            raise RefusedError(say("no-such-entry"))
        self.put_by(0)
        self.home.enter("")
        self.opening, self.is_fresh = None, True
        self.coaching.tutor = self.coaching.reasons = False

    # Settings

    @command("tutor", "reasons", late="obey")
    def switch(self, do: str, on: bool) -> None:
        setattr(self.coaching, do, on)

    def recall_language(self) -> None:
        """Call this before a game is laid out."""
        item = self.keeper.own.items.get(self._language_key)
        if item and item["kind"] == "language" and item["code"] in languages():
            self.language = item["code"]

    @command("language", late="obey")
    def speak(self, name: str) -> None:
        """All that the product itself wrote is said again. Every place stays."""
        if name not in languages():
            raise RefusedError(say("malformed", message=quoted(name)))
        self.language = name
        self.keeper.put(self._language_key, Spoken(kind="language", at=self.keeper.store.next_time(), code=name))
        with speaking(name):
            told = {game: retold(game) for game in {board.game for board in self.stack}}
            for board in (board for board in self.stack if told[board.game] is not board.game):
                board.retell(told[board.game])
                if board.document:
                    board.document.game = board.game
                    board.document.start = board.document.digest
                elif self.document and (visiting := self.document.layout.visiting):
                    self.document.layout.visit(visiting, board.game)
            if self.stack:
                self.coaching.retell(self.stack[-1])

    # Before and after each change

    def catch_up(self) -> None:
        """Another table, or a program, may have changed the same game."""
        for depth, board in enumerate(self.stack):
            if board.document and isinstance(board, Play if board.game.kind == "lesson" else Learn):
                address, editing = board.cursor.address, self.is_editing
                del self.stack[depth:]
                self._stack_up(board.document, board.seats, editing=editing)
                self.stack[-1].come_to(address)
                break
        for board in self.stack[-1:]:
            board.catch_up()
            self.coaching.follow(board)

    def has_changed(self) -> None:
        """Its places are noted at the next `sync`, which holds up no move."""
        self._has_changed = True
        self.catch_up()

    @property
    def is_behind(self) -> bool:
        return self._has_changed or any(document.is_behind for document in self.documents)

    def sync(self) -> None:
        """Write what has changed, and take in what other tables have written."""
        if self._has_changed:
            self._note()
        if self.keeper.sync(self.documents):
            self.start_blank()

    def _note(self) -> None:
        self._has_changed = False
        self._keep_place()
        if document := self.document:
            layout, was_asked = (
                document.layout,
                self.opening and self.opening.switches.edit and len(self.documents) == 1,
            )
            layout.tutor, layout.reasons = self.coaching.tutor, self.coaching.reasons
            # Only a person's choice is kept, or a learner's table would open as its author's did.
            layout.editing = any(isinstance(each, Edit) and each.document is document for each in self.stack)
            layout.editing &= not was_asked

    def _keep_place(self) -> None:
        for board in self.stack[-1:]:
            board.catch_up()
            board.keep_place(self.keeper)
