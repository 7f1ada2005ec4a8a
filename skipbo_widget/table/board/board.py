"""Cards on a table: a game, its seats, and a cursor that moves through it. Learn, Play and Edit build on this."""

from __future__ import annotations

import sys
from contextlib import suppress
from typing import TYPE_CHECKING, Literal

from ...bots import Bot, greedy
from ...bots.asking import BotError, ask
from ...engine.addresses import node_at
from ...engine.errors import IllegalMoveError
from ...engine.explain import Explanation, explain
from ...engine.game import Game, Node, Scene, tree_of
from ...engine.grammar import with_real_names
from ...engine.judge import canonical, judge
from ...engine.language import current
from ...engine.match import next_deal
from ...engine.moves import PASS, Move
from ...engine.position import Position
from ...engine.state import State
from ...lessons import editing
from ...lessons.markdown import render_line
from ...work.documents import Document
from ..commands import RefusedError, command
from ..cursor import Cursor
from ..protocol import Attempt, Details, Row, ScreenView, Status, TableView
from ..seats import Seats, Sight
from ..words import say
from . import cards, narration
from .cards import Places
from .coaching import Coaching
from .move_list import rows
from .panels import no_details

if TYPE_CHECKING:
    from ...work.keeper import Keeper

Genre = Literal["lesson", "game", "review", "puzzles", "analysis"]


class Board:
    """`document` is None where the game is nobody's to change."""

    genre: Genre = "lesson"

    def __init__(self, game: Game, seats: Seats, coaching: Coaching, document: Document | None = None) -> None:
        self.game, self.tree, self.seats, self.coaching, self.document = game, tree_of(game), seats, coaching, document
        self.cursor = Cursor(self.tree)
        self._sight: tuple[object, Sight] | None = None
        self.clear_remarks()

    @property
    def state(self) -> State:
        return self.cursor.shown.state

    @property
    def position(self) -> Position:
        return self.cursor.shown.position

    @property
    def places(self) -> Places:
        return Places(self.position, self.sight.seat)

    # Who sees what

    @property
    def sight(self) -> Sight:
        """One frame asks for this a dozen times."""
        cursor = self.cursor
        depends_on = cursor.shown, cursor.screen, self.tree.edition, self.seats.unveiled, self.game.kind, current()
        if self._sight is None or self._sight[0] != depends_on:
            self._sight = depends_on, self._look()
        return self._sight[1]

    def _look(self) -> Sight:
        """With every hand open."""
        return self._onlooker(None)._replace(open_hands=set(range(len(self.state.players))))

    def _onlooker(self, only: int | None) -> Sight:
        """From one seat throughout. With `only`, no other is played."""
        setup = self.position.setup
        people = [seat for seat in self.seats.people_at(setup) if only in (None, seat)]
        you = setup.you if only is None else only
        seat = self.cursor.path[0].state.turn if you is None else you
        reader, own = people[0] if len(people) == 1 else setup.you, {seat} | ({self.state.turn} & set(people))
        return Sight(seat, reader, with_real_names(setup, reader), people, own, curtain=False)

    # Going from step to step

    def clear_remarks(self) -> None:
        """Drop what was said about the cards as they lay before."""
        self.refused: Move | None = None
        self.bot_fault: str | None = None
        self.is_live = False  # a person has just moved, so bots carry on even through moves made before

    def go_to(self, node: Node, screen: int = 0) -> None:
        self.cursor.go_to(node, screen)
        self.clear_remarks()

    def show_tries(self, count: int) -> None:
        self.cursor.show_tries(count)
        self.clear_remarks()

    def go_to_step(self, step: int) -> None:
        cursor = self.cursor
        if cursor.played and step > cursor.index:
            self.show_tries(min(step, cursor.last_step) - cursor.index)
        else:
            self.go_to(cursor.line[max(0, min(step, len(cursor.line) - 1))])

    def catch_up(self) -> None:
        """Another activity, or another table, may have changed the same game."""
        if self.cursor.catch_up():
            self.clear_remarks()

    def come_to(self, address: str) -> None:
        """Go to where something else was left, if this game has that step."""
        self.catch_up()
        self.go_to(node_at(self.tree, address.partition("#")[0]) or self.cursor.node)  # Edit names a part of a step

    def retell(self, game: Game) -> None:
        """Show the same game in another language, at the same place."""
        address = self.cursor.address
        self.game, self.tree, self.cursor = game, tree_of(game), Cursor(tree_of(game))
        self.come_to(address)

    def keep_place(self, keeper: Keeper) -> None:
        if self.document:
            self.document.surroundings.address = self.cursor.address

    def step_at(self, address: str) -> Node:
        if node := node_at(self.tree, address):
            return node
        raise RefusedError(say("no-such-step"))

    @command("goto", late="obey")
    def go_to_address(self, address: str) -> None:
        self.go_to(self.step_at(address))

    @command("seek", late="obey")
    def seek(self, index: int) -> None:
        self.go_to_step(index)

    @command("first", late="obey")
    def first(self) -> None:
        self.seek(0)

    @command("last", late="obey")
    def last(self) -> None:
        self.seek(sys.maxsize)

    @command("back", late="obey")
    def back(self) -> None:
        self.go_to_step(self.cursor.step - 1)

    @command("forward", late="obey")
    @command("autoplay", late="drop")
    def forward(self) -> None:
        self.step_on()

    def step_on(self) -> None:
        """A whole step, however many screens it has."""
        if self.waits_for_bot:
            self._let_move(None)
        else:
            self.go_to_step(self.cursor.step + 1)

    @command("rejoin")
    def rejoin(self) -> None:
        """Back to where the moves on the table left the lesson or the game."""
        cursor = self.cursor
        if cursor.played:
            self.show_tries(0)
        elif cursor.branch and cursor.branch.parent:
            self.go_to(cursor.branch.parent)

    # Moves

    @property
    def can_move(self) -> bool:
        """Whether the page may move a card."""
        return not self.state.result and self.state.turn in self.sight.people and not self.sight.curtain

    @command("play")
    def drop(self, source: str, target: str) -> None:
        self.attempt(self.places.move(source, target))

    @command("pass")
    def pass_turn(self) -> None:
        self.attempt(PASS)

    def attempt(self, move: Move) -> None:
        """A move from the page. If the rules refuse it, the status says why."""
        self._check_turn()
        with suppress(IllegalMoveError):
            self._make(move)

    def play(self, move: Move) -> None:
        """A program's move, for the player to move. The bots reply at once."""
        self._make(move)
        self.let_bots_reply()

    def explanation(self, move: Move) -> Explanation:
        turn, sight = self.state.turn, self.sight
        reader = turn if turn in sight.people else sight.people[0] if len(sight.people) == 1 else None
        return explain(self.position, move, reader, hand_is_open=turn in sight.open_hands)

    def answer(self, answer: object) -> bool:
        raise RefusedError(say("no-question"))

    def _check_turn(self) -> None:
        sight = self.sight
        if sight.curtain:
            raise RefusedError(say("unveil-first"))
        if not (self.can_move or self.state.result):
            raise RefusedError(say("not-your-turn", who=sight.who(self.state.turn)))

    def _make(self, move: Move) -> None:
        """A person's move. Raises IllegalMoveError."""
        if not judge(self.position, move)[0].legal:
            self.refused = move
            raise IllegalMoveError(self.explanation(move))
        self._advance(move)
        self.is_live = True

    def _advance(self, move: Move) -> None:
        """A legal move, by anyone. Here it joins the game."""
        self.go_to(self.tree.add(self._fork(move)[0], move))

    def _fork(self, move: Move) -> tuple[Node, Node | None]:
        """The step that a move follows, looking past shown attempts; and its own step, if it has one."""
        node = fork = self.cursor.node
        move = canonical(node.position, move)
        while True:
            if known := next((child for child in fork.children if child.legal and child.move is move), None):
                return fork, known
            if not fork.children or fork.children[0].legal:
                return node if fork.children else fork, None
            fork = fork.children[0]

    def _own_steps(self) -> list[Node]:
        """Those on the way here that may be taken back."""
        return self.cursor.path

    @property
    def move_to_undo(self) -> Node | None:
        """The last move that a person at this table made."""
        people = self.sight.people
        return next((n for n in reversed(self._own_steps()) if n.parent and n.parent.state.turn in people), None)

    @command("undo")
    def press_undo(self, sure: bool) -> None:
        self.undo()

    def undo(self) -> None:
        cursor, node = self.cursor, self.move_to_undo
        if node is None or node.parent is None:
            raise RefusedError(say("nothing-to-undo"))
        self.note_help(node.parent)
        if cursor.played:
            cursor.take_back(cursor.tries.index(node))
            self.clear_remarks()
            return
        # Only the end of a line is taken away, and never anything that has a note or a score.
        has_more = (step.note or step.blocks or step.children[1:] for step in node.descendants())
        is_the_game = cursor.branch is None and (not cursor.node.children or self.tree.opens_at is cursor.node)
        if not cursor.node.children and self.can_remove and not any(has_more):
            self.tree.remove(node)
        if is_the_game and self.game.kind != "lesson":
            self.tree.open_at(node.parent if node.parent.children else None)
        self.go_to(node.parent)

    @property
    def can_remove(self) -> bool:
        cursor = self.cursor
        is_scored = self.game.kind == "match" and not cursor.in_last_scene and cursor.branch is None
        return cursor.node.parent is not None and not is_scored

    @property
    def can_deal_again(self) -> bool:
        cursor = self.cursor
        at_the_end = cursor.in_last_scene and cursor.branch is None and cursor.node.state.result is not None
        return self.document is not None and self.game.kind == "match" and at_the_end and not self.game.winners

    @command("next-round")
    def next_round(self) -> None:
        if not self.can_deal_again:
            raise RefusedError(say("no-next-round"))
        scenes = self.tree.scenes
        self.tree.splice(len(scenes), len(scenes), Scene(Node(next_deal(scenes[-1].root.state))))
        self.seats.unveiled = None  # everyone has been looking at the result
        self.go_to(scenes[-1].root)

    def annotate(self, text: str) -> None:
        """Write about the cards on the table. The moves that were tried to get there join the game."""
        if self.document is None:
            raise RefusedError(say("edit-first"))
        cursor = self.cursor
        node, shown = cursor.node, cursor.shown
        editing.annotate(self.game, shown, text)
        for move in cursor.moves:
            node = self.tree.add(node, move)
        if node is not shown and (shown.note or shown.blocks):
            editing.annotate(self.game, node, text)
        self.go_to(node)

    # Bots

    @property
    def waits_for_bot(self) -> bool:
        cursor, position = self.cursor, self.position
        is_a_bots = position.turn in self.seats.bots_at(position.setup) and position.result is None
        return is_a_bots and (self.is_live or cursor.step == cursor.last_step)

    @property
    def bot_is_due(self) -> bool:
        """Whether it moves unasked."""
        return self.waits_for_bot

    @command("bot", late="drop", by_timer=True)
    @command("retry-bot", "stand-in")
    def let_bot_move(self, do: str) -> None:
        if self.bot_is_due:
            self._let_move(greedy if do == "stand-in" else None)

    @command("skip-bots", late="obey")
    def let_bots_finish(self) -> None:
        """Up to a person's turn. With no people at the table, to the end of this turn."""
        turn, people = self.state.turn, self.sight.people
        while self.bot_is_due and not self.bot_fault and (people or self.state.turn == turn):
            self._let_move(None)

    def let_bots_reply(self) -> None:
        if self.sight.people:
            self.let_bots_finish()

    def _let_move(self, stand_in: Bot | None) -> None:
        seat, children = self.state.turn, self.cursor.shown.children
        try:
            if children:
                self.go_to(children[0])
            elif bot := stand_in or self.seats.bots.get(seat):
                self._advance(ask(bot, self.state)[0])
            else:
                self.bot_fault = self.seats.missing_bot
        except BotError as error:
            self.bot_fault = say("bot-fault", player=self.state.players[seat], fault=error)
        self.is_live = True

    # The coach

    @property
    def can_hint(self) -> bool:
        return self.can_move

    def note_help(self, node: Node) -> None:
        """The turn that this step lies in has had a hint, a warning or an undo."""

    @command("hint")
    def hint(self) -> None:
        self.coaching.give_hint(self)

    @command("why-not")
    def why_not(self, source: str, target: str) -> None:
        self.coaching.compare(self, self.places.from_page(source), self.places.from_page(target) if target else None)

    # What the page is sent

    @property
    def showing(self) -> tuple[object, ...]:
        """It differs whenever other cards or another screen show."""
        return self.cursor.shown, self.cursor.node, self.cursor.screen, self.cursor.at_end, self

    def view(self) -> TableView:
        cursor, screen = self.cursor, self.screen_view()
        return {
            "kind": "table",
            "genre": self.genre,
            "title": render_line(self.game.title),
            "caption": say("step-of", step=cursor.step, last=cursor.last_step),
            "board": cards.on_table(self),
            "screen": screen,
            "marks": [],
            "status": self.status(),
            "attempt": Attempt(moves=cursor.played, verdict=None, answers=[], help=None, asked=False, offer=None),
            "ending": None,
            "summary": narration.summary(self) if screen["task"] is None and not cursor.at_end else None,
            "can": {
                "back": screen["index"] > 0 or cursor.played > 0,
                "forward": self.waits_for_bot or screen["index"] < screen["count"] - 1,
                "undo": self.move_to_undo is not None,
                "rejoin": cursor.played > 0 or cursor.branch is not None,
                "editInPlace": False,
            },
            "coach": self.coaching.view(self),
            "editor": None,
            "analysis": None,
            "opponents": [],
            "botIsDue": self.bot_is_due and not self.bot_fault,
            "botFault": self.bot_fault,
            "away": "",
            "previewing": False,
        }

    def screen_view(self) -> ScreenView:
        cursor = self.cursor
        return {
            "kind": "move",
            "index": cursor.step,
            "count": cursor.last_step + 1,
            "address": cursor.address,
            "html": "",
            "task": None,
            "rewound": False,
            "inVariation": cursor.branch is not None,
        }

    def status(self) -> Status:
        return narration.last_move(self) if self.refused or self.cursor.shown.parent else narration.turn(self, "edit")

    def rows(self) -> list[Row]:
        return rows(self)

    def details(self, panel: str) -> Details:
        """`panel` is the one that is open on the page."""
        rules = narration.rules_view(self.state)
        return no_details() | {"rows": self.rows(), "previews": narration.previews(self), "rules": rules}
