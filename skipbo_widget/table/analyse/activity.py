"""Every choice in a position, best first. Moves are only tried, and the cards can be laid out anew."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...bots import planner
from ...coach.ranking import NEAR_TIE, Choice, Ranking
from ...engine.captions import Captions
from ...engine.cards import HIDDEN
from ...engine.game import Game, Node, Scene
from ...engine.grammar import in_tenths, with_real_names
from ...engine.language import cached_by_language
from ...engine.moves import Move
from ...engine.position_notation import format_layout
from ...engine.state import State, position_of
from ...work.items import LAYOUT_KEY, LaidOut, deletion_of
from ..board import cards, narration
from ..board.board import Board
from ..board.coaching import Coaching, lesson_link
from ..board.laying import Laying, layout_of
from ..commands import RefusedError, command
from ..protocol import Action, Details, Ranked, Status, TableView
from ..seats import Player, Seats, Sight, from_position
from .words import say

if TYPE_CHECKING:
    from ...work.keeper import Keeper
    from ..table import Table


class Analyse(Board):
    """`line` is a finished round with its real cards, or else a position alone. `me` is who would play on."""

    genre = "analysis"

    def __init__(self, line: list[Node], me: int, coaching: Coaching) -> None:
        super().__init__(_plain(line), Seats(line[0].state.players, {}, {}), coaching)
        self.me, self.is_real = me, len(line) > 1
        self.laying: Laying | None = None
        self._laid_out = ""  # a position that is still to be kept
        self._was_kept: str | None = None  # what the cards that are being laid out have taken the place of

    def _look(self) -> Sight:
        """From the seat to move, since the coach speaks to that player."""
        setup, seat = self.position.setup, self.state.turn
        everyone = list(range(len(setup.names)))
        hands = set(everyone) if self.is_real else {seat}
        return Sight(seat, seat, with_real_names(setup, seat), everyone, hands, curtain=False)

    def _advance(self, move: Move) -> None:
        if not self.cursor.played and (known := self._fork(move)[1]):
            self.go_to(known)
        else:
            self.cursor.try_move(move)
            self.clear_remarks()

    def _own_steps(self) -> list[Node]:
        return self.cursor.tries[: self.cursor.played]

    @property
    def can_hint(self) -> bool:
        return False

    @command("edit", late="obey")
    def edit(self, table: Table, on: bool) -> None:
        if on:
            table.edit(None)

    @command("study")
    def study(self, table: Table, name: str) -> None:
        table.study(name)

    @command("play-on")
    def play_on(self, table: Table) -> None:
        if self.state.result:
            raise RefusedError(say("is-over"))
        names = enumerate(self.state.players)
        players: list[Player] = [name if seat == self.me else (name, planner) for seat, name in names]
        table.start(*from_position(self.state, players), counts=False)

    # Laying out cards

    @command("lay-out")
    def lay_out(self) -> None:
        layout, turn = layout_of(self.position), self.state.turn
        layout.hands = {seat: hand if seat == turn else (HIDDEN,) * len(hand) for seat, hand in layout.hands.items()}
        self.laying = Laying(layout, lambda state: Analyse([Node(state)], turn, Coaching()), one_hand=True)

    @property
    def _open_layout(self) -> Laying:
        if self.laying is None:
            raise RefusedError(say("no-form"))
        return self.laying

    def drop(self, source: str, target: str) -> None:
        if self.laying:
            self.laying.drop(source, target)
        else:
            super().drop(source, target)

    @command("fill", late="obey")
    def fill(self, name: str, text: str) -> None:
        self._open_layout.fill(name, text)

    @command("clear")
    def clear(self) -> None:
        self._open_layout.clear()

    @command("finish", late="obey")
    def finish(self) -> None:
        laying = self._open_layout
        state, self._laid_out = laying.scratch.state, format_layout(laying.layout)
        self.laying, self.me, self.is_real, self.seats = None, state.turn, False, Seats(state.players, {}, {})
        self.tree.splice(0, 1, Scene(root := Node(state)))
        self.go_to(root)

    @command("cancel", late="obey")
    def cancel(self) -> None:
        self.laying = None

    def keep_place(self, keeper: Keeper) -> None:
        """Keep the cards that are laid out by hand, also half way. After Cancel, keep those from before again."""
        item = keeper.work.items.get(LAYOUT_KEY)
        kept = item["position"] if item and item["kind"] == "layout" else ""
        settled = self._laid_out or (kept if self._was_kept is None else self._was_kept)
        self._laid_out = ""
        if self.laying and self.laying.is_changed:
            text = format_layout(self.laying.layout)
            self._was_kept = settled
        else:
            text = settled
            self._was_kept = None
        if text != kept:
            stamp = keeper.work.stamp()
            keeper.work.put(
                {LAYOUT_KEY: LaidOut(kind="layout", **stamp, position=text) if text else deletion_of(stamp)}
            )

    # What the page is sent

    @property
    def showing(self) -> tuple[object, ...]:
        return *super().showing, self.laying and self.laying.scratch

    def view(self) -> TableView:
        view, laying, is_over = super().view(), self.laying, self.state.result is not None
        offered = [] if is_over else [Action(label=say("lay-out"), command={"do": "lay-out"})]
        offered += [] if is_over else [Action(label=say("play-on"), command={"do": "play-on"})]
        notes = [] if is_over else [self._whose_choices()]
        cursor = self.cursor
        played = next((node.move for node in cursor.node.children), None) if not cursor.played else None
        view["title"], view["summary"] = say("title"), None
        view["caption"] = view["caption"] if cursor.last_step else ""
        view["analysis"] = {
            "note": " ".join(notes if self.is_real else [*notes, say("made-up")]),
            "choices": [] if laying or is_over else _ranked(self.state, played),
            "actions": offered,
            "worksheet": laying.worksheet() if laying else None,
        }
        if laying:
            view["board"] = cards.on_table(laying.scratch) | {"targets": laying.targets(), "canPass": False}
        return view

    def _whose_choices(self) -> str:
        turn = self.state.turn
        return say("choices") if turn == self.me else say("their-choices", name=self.sight.names.names[turn])

    def status(self) -> Status:
        return narration.last_move(self) if self.refused or self.cursor.shown.parent else narration.turn(self, "move")

    def details(self, panel: str) -> Details:
        return super().details(panel) | {"previews": {}} if self.laying else super().details(panel)


def _plain(line: list[Node]) -> Game:
    game = Game.from_moves(line[0].state, [node.move for node in line[1:] if node.move and node.legal])
    game.kind = "lesson"
    return game


@cached_by_language(16)
def _ranked(state: State, played: Move | None) -> list[Ranked]:
    """Moves that end in the same cards have one row. `played` is the move that was made in the round."""
    choices: dict[object, Choice] = {}
    made = None
    for choice in Ranking(state.view()).choices():
        plan = choice.plan
        cards_left = plan.stop, tuple(sorted(plan.builds)), plan.hand, tuple(sorted(plan.piles))
        row = choices.setdefault(cards_left, choice)
        made = row if choice.move is played else made
    position = position_of(state)
    places, captions = cards.Places(position, state.turn), Captions(position, state.turn)
    rows = []
    for choice in choices.values():
        cost = say("costs", cost=in_tenths(choice.cost))
        label = captions.instruction(choice.move)
        first = places.arrows([choice.move])
        rows.append(
            Ranked(
                label=say("was-played", move=label) if choice is made else label,
                cost=cost if choice.cost >= NEAR_TIE else say(choice.verdict),
                verdict=choice.verdict,
                text=choice.text.removeprefix(label).strip(),
                lesson=lesson_link(choice.lesson),
                arrows=places.arrows(choice.plan.moves),
                tryIt={"label": say("try"), "command": {"do": "play", **first[0]} if first else {"do": "pass"}},
            )
        )
    return rows
