"""Playing to win: moves join the game, bots reply, and the screen changes hands."""

from __future__ import annotations

from dataclasses import asdict
from html import escape
from typing import TYPE_CHECKING, Literal, cast

from ...bots import BUNDLED, Bot
from ...bots.turn import stock_tops
from ...coach import odds
from ...coach.reviewing import Reviewer
from ...engine.game import BotName, Game, Node, Scene, Tree
from ...engine.grammar import Named, with_real_names
from ...engine.match import cut_for_dealer
from ...engine.moves import Move
from ...engine.typed import quoted
from ...lessons.identity import cards_key
from ...work.documents import Document
from ...work.items import ReviewVisit
from ...work.keeper import Keeper
from ...work.log import Work
from ...work.rounds import add_round, turn_of
from ..board import narration
from ..board.coaching import Coaching
from ..board.job import Job
from ..board.panels import offered_bots
from ..board.reading import Reading
from ..commands import RefusedError, UnconfirmedError, command
from ..protocol import Details, Options, Player, ScreenView, Status, TableView
from ..seats import Seats, Sight, name_of
from .new_game import deal
from .words import say

if TYPE_CHECKING:
    from ..table import Table

MOVES_A_BATCH = 12  # reviewed between two frames
_OPENING_STEPS = 40  # within which a person has had a turn


class Play(Reading):
    genre = "game"
    document: Document

    def __init__(self, game: Game, seats: Seats, coaching: Coaching, work: Work, document: Document) -> None:
        super().__init__(game, seats, coaching, work, document)
        self._endings: list[tuple[int, Node]] = []  # of rounds that are still to go into the person's history
        line = self.cursor.line
        self.go_to(self.tree.opens_at if self.tree.opens_at and self.tree.opens_at in line else line[-1])

    def _readers_sight(self) -> Sight:
        sight, turn = super()._readers_sight(), self.state.turn
        if not (people := sight.people):
            return sight
        unveiled = self.seats.unveiled if len(people) > 1 else people[0]
        seat = turn if turn in people else people[0] if unveiled is None else unveiled
        reader = seat if len(people) == 1 or (seat == unveiled and not self.state.result) else None
        names = with_real_names(self.position.setup, None if len(people) > 1 else reader)
        return Sight(seat, reader, names, people, {seat} & {unveiled}, turn in people and seat != unveiled)

    @command("unveil")
    def unveil(self) -> None:
        self.seats.unveiled = self.sight.seat

    def forward(self) -> None:
        if self.waits_for_bot:
            self.step_on()
        else:
            super().forward()

    def _advance(self, move: Move) -> None:
        if self.state.turn in self.sight.people:
            self.seats.unveiled = self.state.turn
        super()._advance(move)
        if self.sight.curtain:  # the screen may be changing hands, so stepping back must not show the last person's
            self.seats.unveiled = None

    def _go_on_with(self, move: Move) -> None:
        """A finished round keeps its result, so there another move is only a variation."""
        is_open = self.tree.opens_at is not None or self.tree.scenes[-1].main_line()[-1].state.result is None
        fork, known = self._fork(move)
        if fork.children and not known:  # the person has stepped back
            self.note_help(fork)
        node = self.tree.add(fork, move)
        if is_open and self.cursor.in_last_scene:
            self.tree.promote(node)
            self._endings += [(self.cursor.scene, node)] if node.state.result else []
        self.go_to(node)

    # The person's history

    def note_help(self, node: Node) -> None:
        self.document.surroundings.note_help(self.cursor.scene, turn_of(node))

    @property
    def _counts(self) -> bool:
        """Whether its rounds go into a history: those of one person against bots do."""
        return len(self.seats.people_at(self.position.setup)) == 1 and not self.document.surroundings.uncounted

    def keep_place(self, keeper: Keeper) -> None:
        super().keep_place(keeper)
        endings = self._endings if self._counts else []
        self._endings = []
        for index, end in endings:
            scenes = self.tree.scenes
            if index < len(scenes) and scenes[index].root is end.path()[0]:
                (seat,) = self.seats.people_at(self.position.setup)
                bots = [bot.name for bot in self._rivals.values()]
                add_round(self.work, scenes[index], end, seat, bots, self.document.surroundings.helped_in(index))

    def _own_steps(self) -> list[Node]:
        cursor = self.cursor
        since = 0 if cursor.in_last_scene else cursor.branch.depth if cursor.branch else len(cursor.path)
        return super()._own_steps() or cursor.path[since:]

    def press_undo(self, sure: bool) -> None:
        cursor = self.cursor
        if cursor.node.state.result and not (sure or cursor.branch or cursor.played) and self.move_to_undo:
            raise UnconfirmedError(say("ask-undo-counted" if self._counts else "ask-undo"), say("undo-anyway"))
        super().press_undo(sure)

    @command("edit", late="obey")
    def edit(self, table: Table, on: bool, sure: bool) -> None:
        """The author gets a lesson of these moves, and the game stays as it is."""
        if on and not sure and len(self.sight.open_hands) < len(self.state.players):
            raise UnconfirmedError(say("ask-edit"), say("edit-anyway"))
        if on:
            table.edit(None)

    # New games and opponents

    @command("new-game", late="obey")
    def new_game(self, table: Table, players: list[Player], rules: Options, first: int | Literal["cut"]) -> None:
        table.replace(*deal(players, rules, first, self._bots_on_offer))

    @command("same-cards", late="obey")
    def deal_the_same(self, table: Table) -> None:
        tree, seats = self.tree, self.seats
        start = Scene(Node(tree.scenes[0].root.state), tree.scenes[0].written)
        again = Tree([start], bots=dict(tree.bots), cut=tree.cut, open_hands=tree.open_hands, seat=tree.seat)
        table.replace(Game(again, kind=self.game.kind), Seats(seats.players, dict(seats.names), dict(seats.bots)))

    @property
    def _bots_on_offer(self) -> dict[str, Bot]:
        own = {self.seats.names[seat].name: bot for seat, bot in self.seats.bots.items()}
        return {**BUNDLED, **own, **BUNDLED}

    @property
    def _rivals(self) -> dict[int, BotName]:
        """The bots that are no person's partner."""
        bots, setup = self.seats.bots_at(self.position.setup), self.position.setup
        return {seat: bot for seat, bot in bots.items() if set(setup.side(seat)) <= bots.keys()}

    @property
    def _nobody_has_moved(self) -> bool:
        line, people = self.cursor.line, self.sight.people
        return len(line) <= _OPENING_STEPS and not any(node.state.turn in people for node in line[:-1])

    @property
    def _can_choose_opponent(self) -> bool:
        """Before a person has moved, unless a bot was asked for by name."""
        is_new = self.game.kind == "match" or self.document.surroundings.uncounted
        if not (is_new and self._nobody_has_moved and self._rivals and self.sight.people):
            return False
        names = {seat: self.seats.players[seat].lower() for seat in self._rivals}
        return all(
            bot.bundled and bot.name not in names[seat] and names[seat] != offered_bots([bot.name])[0]["label"].lower()
            for seat, bot in self._rivals.items()
        )

    @command("opponent", late="obey")
    def choose_opponent(self, name: str) -> None:
        if name not in BUNDLED:
            raise RefusedError(say("no-such-bot", name=quoted(name)))
        if not self._can_choose_opponent:
            raise RefusedError(say("no-opponent"))
        for seat in self._rivals:
            self.seats.bots[seat], self.seats.names[seat] = BUNDLED[name], name_of(BUNDLED[name])
        self.tree.set_bots(self.seats.names)

    # Reviews

    @property
    def _can_review(self) -> bool:
        """Only a finished round, because a review of a round in play would be a hint for every move."""
        return self.cursor.branch is None and self.cursor.ending.state.result is not None

    @property
    def can_analyse(self) -> bool:
        return self._can_review

    def review_last_round(self, table: Table) -> None:
        endings = (scene.main_line()[-1] for scene in reversed(self.tree.scenes))
        if end := next((node for node in endings if node.state.result), None):
            self.go_to(end)
            self.review(table, next(iter(self.sight.people), 0))

    @command("review")
    def review(self, table: Table, seat: int) -> None:
        if not (self._can_review and 0 <= seat < len(self.state.players)):
            raise RefusedError(say("no-review"))
        visit = ReviewVisit(kind="review", cards=cards_key(self.cursor.ending.position), seat=seat)
        if written := table.written_review(visit):
            table.visit(written, visit)
        else:
            reviewer = Reviewer(self.game, seat, [self.tree.scenes[self.cursor.scene]])
            self.job = Job(say("reviewing"), reviewer, MOVES_A_BATCH, visit)

    # What the page is sent

    def view(self) -> TableView:
        view = super().view()
        view["caption"] = narration.caption(self)
        view["can"]["forward"] |= self.screen is not self.screens.at(self.cursor.node)[-1]
        view["coach"]["canReview"] = self._can_review
        if self._can_choose_opponent:
            chosen = {bot.name for bot in self._rivals.values()}
            view["opponents"] = offered_bots(BUNDLED, chosen)
        return view

    def screen_view(self) -> ScreenView:
        view = super().screen_view()
        if view["task"] is None:
            view["kind"] = "end" if self.state.result else "move"
        if self.tree.cut and self._nobody_has_moved:
            view["html"] += f"<p>{escape(self._cut_story())}</p>"
        return view

    def _cut_story(self) -> str:
        """How the first player was chosen."""
        who, setup = self.sight.who, self.position.setup
        cut, sentences = cut_for_dealer(len(setup.names), setup.seed), []
        for number, cards in enumerate(cut.rounds):
            sentences.append(say("cut-again" if number else "cut-first"))
            sentences += [say("cuts", who=who(seat), card=Named(card)) for seat, card in cards.items()]
        return " ".join([*sentences, say("cut-result", dealer=who(cut.dealer), first=who(cut.first))])

    def _prompt(self) -> Status:
        return narration.turn(self, "unveil" if self.sight.curtain else "move" if self.can_move else "watch")

    def details(self, panel: str) -> Details:
        sight = self.sight
        view = self.state.view(sight.seat)
        has_odds = stock_tops(view, view.seat) and not view.result and sight.seat in sight.open_hands
        return super().details(panel) | {
            "options": cast(Options, asdict(self.state.rules)),
            "bots": offered_bots(self._bots_on_offer),
            "odds": str(odds(view)).split("\n") if panel == "coach" and has_odds else [],
        }
