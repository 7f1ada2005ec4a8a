"""Going from one activity to another. This is the `Navigator` that activities get."""

from __future__ import annotations

from ..bots import Bot
from ..engine.annotations import Block
from ..engine.errors import NotationError
from ..engine.game import Game, Node, copy_of, tree_of
from ..engine.state import State
from ..lessons.catalog import retold
from ..work.documents import Document
from ..work.items import Visit
from ..work.log import Work
from .analyse.activity import Analyse
from .analyse.kept_layout import last_layout
from .board.excerpts import pasted_position
from .commands import RefusedError, command
from .documents import Documents
from .kinds import kind_of
from .learn.activity import Preview
from .openings import Opening, first_game
from .seats import Seats, against_bots, seat_in_play, seat_to_study, seats_of
from .shared import Shared
from .table import Layer, Stack
from .words import say

_BARE_TABLE = "You stock: 8 +9\nYou hand: -\nBen stock: 11 +9"


class Navigation:
    def __init__(self, stack: Stack, documents: Documents, shared: Shared) -> None:
        self._stack = stack
        self._documents = documents
        self._shared = shared

    @property
    def document(self) -> Document | None:
        return self._stack.document

    @command("leave")
    def leave(self) -> None:
        layers = self._stack.layers
        if len(layers) > 1:
            left = layers[-1]
            self._documents.put_by(len(layers) - 1)
            left.on_leave()

    def visit(self, game: Game, kept_as: Visit | None = None) -> None:
        layers = self._stack.layers
        depth = len(layers)
        while depth > 1 and layers[depth - 1].is_visit:
            depth -= 1
        self._documents.put_by(depth)
        if self.document:
            self.document.surroundings.visit = kept_as
        self._documents.visit(game)

    def start(self, game: Game, seats: Seats, *, counts: bool = True) -> None:
        self._documents.start(game, seats, counts=counts)

    def replace(self, game: Game, seats: Seats) -> None:
        self._documents.replace(game, seats)

    # Edit

    def edit(self, document: Document | None) -> None:
        board = self._stack.shown.board
        documents = self._documents
        if document is None:
            copy = copy_of(board.game, "lesson")
            document = self._shared.keeper.draft_of(copy, documents.name_for_a_new_one, documents.wanted)
        seats = board.seats if document is board.document else seats_of(document.game)
        documents.edit(document, seats, board.cursor.address)

    def preview(self, block: Block | None) -> None:
        edited = self._stack.shown.board
        preview = Preview(copy_of(edited.game), edited.seats, self._shared.switches, Work())
        self._stack.push(Layer(preview, is_apart=False, is_visit=True))
        preview.come_to(edited.cursor.address)
        board = preview.board
        for screen in board.screens.at(board.cursor.node):
            if block and screen.task is block:
                board.show(screen)

    # Analyse

    def analyse(self, line: list[Node], me: int, step: int = 0) -> None:
        self._push_analysis(line, me, self._seated_bots()).open_at(step)

    def analyse_last_layout(self) -> None:
        try:
            state = State.parse(last_layout(self._shared.keeper.work) or _BARE_TABLE)
        except NotationError as error:
            state = State.parse(_BARE_TABLE)
            self._shared.notice = say("kept-game-unreadable", error=error)
        self._push_analysis([Node(state)], state.turn, {}).lay_out()

    def begin_with_analysis(self, opening: Opening, step: int | None) -> None:
        """Open a table that was made to analyse. A round that is still being played shows no hidden card."""
        if opening.is_random:
            self.analyse_last_layout()
            return
        tree = tree_of(opening.game)
        line = tree.main_line()
        is_played = kind_of(opening.game).is_played
        if step is None:
            step = len(line) if is_played else 0
        node = line[max(0, min(step, len(line) - 1))]
        people = opening.seats.people_at(node.position.setup)
        me = node.state.turn if node.state.turn in people or not people else people[0]
        ending = [node, *node.continuation()][-1]
        bots = opening.seats.bots_by_player()
        if ending.state.result or (tree.open_hands and ending.parent and not is_played):
            me = seat_to_study(opening.seats, ending.state, me) if tree.seat is None else tree.seat
            self._push_analysis(ending.path(), me, bots).open_at(sum(each.legal for each in node.path()[1:]))
        else:
            seat = seat_in_play(opening.given, node.state, me)
            state = node.state if seat is None else node.state.view(seat).sample(0)
            self._push_analysis([Node(state)], me, bots)
        self._stack.catch_up()

    def _push_analysis(self, line: list[Node], me: int, bots: dict[str, Bot]) -> Analyse:
        analyse = Analyse(line, me, self._shared.switches, bots)
        self._stack.push(Layer(analyse))
        return analyse

    def _seated_bots(self) -> dict[str, Bot]:
        """Return the bots of all the games on the stack, by the names of their seats."""
        bots: dict[str, Bot] = {}
        for layer in self._stack.layers:
            bots |= layer.activity.board.seats.bots_by_player()
        return bots

    @command("play-from", late="obey")
    def play_from(self, text: str) -> None:
        """Begin a game at the position that a demo's link has carried here."""
        state, me = pasted_position(text)
        self._documents.put_by(0 if self._stack.home else 1)
        self.start(*against_bots(state, me, {}), counts=False)

    def show_instead(self, opening: Opening) -> None:
        """Keep what is on the table, and show that game as it is given. A table that was made to analyse goes on so."""
        is_for_analysis = self._documents.opening is None
        self._documents.put_by(0)
        if is_for_analysis:
            self.begin_with_analysis(opening, None)
        else:
            self._documents.lay_as_given(opening)
            self._stack.shown.bots.reply()

    # A course

    @command("open")
    def open_entry(self, name: str) -> None:
        home = self._stack.home
        if home is None or name not in home.course.entries:
            raise RefusedError(say("no-such-entry"))
        self.show_map()
        home.enter(name)
        lesson = home.course.entries[name].game
        if lesson:
            self._documents.visit(retold(lesson))
        else:
            self._documents.lay(first_game(self._shared.keeper.shelf))

    @command("map", late="obey")
    def show_map(self) -> None:
        home = self._stack.home
        if home is None:
            raise RefusedError(say("no-such-entry"))
        self._documents.put_by(0)
        self._documents.opening = None
        home.enter("")
        self._shared.is_fresh = True
        self._shared.switches.tutor = False
        self._shared.switches.reasons = False
