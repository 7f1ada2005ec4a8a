"""The stack of activities. They know nothing of each other: each asks the table to open the next."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Literal

from ..bots import BUNDLED
from ..coach import Review, review
from ..coach.puzzles import Puzzles
from ..engine.annotations import Block
from ..engine.errors import NotationError
from ..engine.game import Game, Node, Tree, copy_of, tree_of
from ..engine.language import ENGLISH, current, languages, speaking
from ..engine.state import State
from ..engine.typed import quoted
from ..lessons.catalog import lesson, retold
from ..lessons.identity import cards_key
from ..lessons.reader import load, restore_like
from ..lessons.syllabus import Syllabus
from ..lessons.themes import PRINCIPLES
from ..work.documents import Document
from ..work.items import LAYOUT_KEY, DocumentName, KeptDocument, Person, ReviewVisit, Setting, Visit, setting_key
from ..work.keeper import Keeper, place_in
from ..work.log import Work
from ..work.shelf import Shelf
from ..work.wanted import Wanted
from .analyse.activity import Analyse
from .board.board import Board
from .board.coaching import Coaching
from .commands import RefusedError, command
from .edit.activity import Edit, Exporter
from .home.activity import Home
from .learn.activity import Learn, Preview
from .openings import Opening, first_game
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
        self.on_person_gone: Callable[[Person], None] = lambda person: None  # from the file that was theirs
        self._first_language = self.language  # a choice holds for the tables that began in the same one
        self._recalls_language = False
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
        document = kept or self.keeper.new_document(game, wanted.name, [wanted.began], of_file=wanted.file is not None)
        is_restored = kept is not None and (self.keeper.keeps or kept.game is not game)
        self.coaching.tutor, self.coaching.reasons = tutor, reasons
        if is_restored:
            self.open(document, editing=editing)
            if wanted.name["by"] != "arguments":  # then the arguments may be new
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
        left, opening = document.surroundings, self.opening
        address, visit = left.address, left.visit
        # A lesson's file names no bots, so it has only those that it came to this table with.
        has_bots = opening and (document.game.kind != "lesson" or (not self.stack and opening.game.kind == "lesson"))
        seats = seats_of(document.game, opening.seats.bots if opening and has_bots else {})
        self.coaching.tutor, self.coaching.reasons = left.tutor, left.reasons
        self._stack_up(document, seats, editing=editing or left.editing)
        if not isinstance(self.top, Learn):
            self.stack[-1].come_to(address)
        if visit:
            self._revisit(document, visit)

    def resume(self, key: str, kept: KeptDocument) -> None:
        """Another version of the table's own game takes its place. Anything else lies over it until it is left."""
        opening = self.opening if self.opening and self.opening.wanted.name == kept["name"] else None
        document = self.keeper.restore(key, kept, copy_of(opening.game) if opening else None)
        is_lesson = document.game.kind == "lesson"
        if opening and (opening.game.kind == "lesson") == is_lesson:
            self.put_by(0)
            if not opening.wanted.file:
                self.keeper.adopt(document, opening.wanted)
            self.open(document, editing=opening.switches.edit)
        else:
            self.put_by(0 if self.home and not self.home.entry else 1)
            self.open(document, editing=is_lesson and not kept["isBlank"])

    def discard(self, document: Document) -> None:
        """Back to its file, or to what the table was given. A draft that has neither goes altogether."""
        opening, depth, address = self.opening, self.depth_of(document), self.stack[-1].cursor.address
        is_given = (
            opening
            and not depth
            and document.began == [opening.wanted.began]
            and document.game.kind == opening.game.kind
        )
        if document.file and Path(document.file.path).is_file():
            document.revert(load(document.file.path))
        elif opening and is_given:
            document.revert(opening.deal()[0])
        else:
            self.keeper.drop(document.deletions())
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
        learn.open_at(place_in(self.keeper.work, learn.tree))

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
        wanted = self.wanted
        is_own = wanted is not None and not (wanted.file or self.stack)
        document = self.keeper.new_document(game, self._name(before), [wanted.began] if wanted and is_own else [])
        document.start = ""
        self._stack_up(document, seats, editing=editing)

    @property
    def wanted(self) -> Wanted | None:
        return self.opening.wanted if self.opening else None

    def _name(self, document: Document | None) -> DocumentName:
        """Give the name for a document that begins on this table."""
        if self.opening:
            return self.opening.wanted.name
        return document.name if document else DocumentName(by="course", value="")

    def turn_to(self, shelf: Shelf) -> None:
        """Begin as if the cell had been run again, with the work that is on that shelf."""
        if shelf is not self.keeper.store or self.keeper.is_anothers:
            self.language = self._first_language if self._recalls_language else self.language
        self.keeper.turn_to(shelf)
        self._has_changed = False
        if self._recalls_language:
            self.recall_language()
        if self.home:
            self.stack = []
            self.opening = None
            self.home.begin()
        elif self.opening:
            self.lay_afresh(self.opening)
        else:  # it was made to analyse
            del self.stack[1:]

    def follow_the_file(self) -> bool:
        """Look at the work file before a change. If it is now another person's, show their work, and tell so."""
        if self.keeper.keeps:
            self.keeper.look()
        if not self.keeper.is_anothers:
            return False
        person = self.keeper.person
        self.turn_to(self.keeper.store)
        self.notice = say("file-swapped")
        if person:
            self.on_person_gone(person)
        return True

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
            document = self.keeper.draft_of(copy_of(shown.game, "lesson"), self._name(self.document), self.wanted)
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
        document.start = ""
        document.surroundings.uncounted = not counts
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
        kept = self.keeper.work.items.get(LAYOUT_KEY)
        try:
            state = State.parse(kept["position"] if kept and kept["kind"] == "layout" else _BARE_TABLE)
        except NotationError as error:
            state, self.notice = State.parse(_BARE_TABLE), say("kept-game-unreadable", error=error)
        self.analyse([Node(state)], state.turn).lay_out()

    def study(self, name: str) -> None:
        if name not in PRINCIPLES:
            raise RefusedError(say("malformed", message=quoted(name)))
        self.visit(lesson(name), {"kind": "lesson", "name": name})

    def visit(self, game: Game, visit: Visit | None = None) -> None:
        """Lay a review, puzzles or a lesson over the game, in the place of any other. `visit` is how it is kept."""
        stay = (n + 1 for n, board in enumerate(self.stack) if board.document or isinstance(board, Analyse) or not n)
        self.put_by(max(stay, default=0))
        if self.document:
            self.document.surroundings.visit = visit
        self._learn(game, seats_of(game))

    def show_puzzles(self, puzzles: Game) -> None:
        self.visit(puzzles, {"kind": "puzzles", "text": puzzles.dumps()})

    def written_review(self, visit: ReviewVisit) -> Review | None:
        """Give the review, if the document holds its text in the language that is spoken."""
        document = self.document
        for written in document.surroundings.reviews if document else ():
            if document and written["of"] == visit:
                with suppress(NotationError):  # it is made anew
                    tree = tree_of(restore_like(document.game, written["text"]))
                    if (tree.language or ENGLISH) == current():
                        return Review(tree)
        return None

    def _revisit(self, document: Document, visit: Visit) -> None:
        """Open again what lay over the document when it was left."""
        try:
            if visit["kind"] == "puzzles":
                game: Game = Puzzles(tree_of(restore_like(document.game, visit["text"])))
            elif visit["kind"] == "lesson":
                game = lesson(visit["name"])
            else:
                game = self.written_review(visit) or _review_of(document.game, visit)
        except ValueError as error:
            self.notice = say("kept-game-unreadable", error=error)
            return
        self._learn(game, seats_of(game))

    @command("leave")
    def leave(self) -> None:
        if len(self.stack) < 2:
            return
        left = self.stack[-1]
        self.put_by(-1)
        if left.document is None and self.document and not isinstance(left, Preview | Analyse):
            self.document.surroundings.visit = None
        elif left.document and left.document is self.stack[-1].document:
            left.seats.unveiled = None
            self.stack[-1].come_to(left.cursor.address)
            left.document.surroundings.editing = False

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
        """Speak the language that this person last chose. Call this before a game is laid out."""
        self._recalls_language = True
        item = self.keeper.work.items.get(setting_key(self._first_language))
        if item and item["kind"] == "setting" and item["language"] in languages():
            self.language = item["language"]

    def keep_language(self, work: Work | None = None) -> None:
        """Note the present language as the choice of this person, or of the one whose work that is."""
        work = work or self.keeper.work
        setting = Setting(kind="setting", **work.stamp(), language=self.language, insteadOf=self._first_language)
        work.put({setting_key(self._first_language): setting})

    @command("language", late="obey")
    def speak(self, name: str) -> None:
        """All that the product itself wrote is said again. Every place stays."""
        if name not in languages():
            raise RefusedError(say("malformed", message=quoted(name)))
        self.language = name
        self.keep_language()
        with speaking(name):
            told = {game: retold(game) for game in {board.game for board in self.stack}}
            for board in (board for board in self.stack if told[board.game] is not board.game):
                board.retell(told[board.game])
                if board.document:
                    board.document.game = board.game
                    board.document.start = board.document.content
                elif self.document and isinstance(board.game, Puzzles):
                    self.document.surroundings.visit = {"kind": "puzzles", "text": board.game.dumps()}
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
        keeper, had_changed = self.keeper, self._has_changed
        if not keeper.is_anothers:
            if had_changed:
                self._note()
            keeper.sync(self.documents)
        # Whoever is in the middle of something goes on with it, though the rest was forgotten somewhere else.
        if keeper.is_anothers:
            self.follow_the_file()
        elif keeper.is_outdated and not had_changed:
            self.turn_to(keeper.store)
        keeper.catch_up()

    def _note(self) -> None:
        self._has_changed = False
        self._keep_place()
        if document := self.document:
            left, was_asked = (
                document.surroundings,
                self.opening and self.opening.switches.edit and len(self.documents) == 1,
            )
            left.tutor, left.reasons = self.coaching.tutor, self.coaching.reasons
            # Only a person's choice is kept, or a learner's table would open as its author's did.
            left.editing = any(isinstance(each, Edit) and each.document is document for each in self.stack)
            left.editing &= not was_asked

    def _keep_place(self) -> None:
        for board in self.stack[-1:]:
            board.catch_up()
            board.keep_place(self.keeper)


def _review_of(game: Game, visit: ReviewVisit) -> Review:
    """Make a kept review anew. Raises ValueError if the game has no such round."""
    for scene in tree_of(game).scenes:
        if cards_key(scene.main_line()[-1].position) == visit["cards"]:
            return review(Game(Tree([scene])), visit["seat"], progress=False)
    raise ValueError(say("no-such-step"))
