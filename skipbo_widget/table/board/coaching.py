"""The coach at the table, whose voice stays apart from the rules': hints, the tutor's warnings and bots' reasons."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...coach import Advice, Hint, advise, hint
from ...coach.commentary import reason_for
from ...coach.comparing import Comparison, compare
from ...engine.cards import PILE_NAMES
from ...engine.game import Game, Node, tree_of
from ...engine.grammar import Named, sentence_case
from ...engine.judge import judge
from ...engine.language import cached_by_language
from ...engine.moves import Move, Place
from ...lessons.catalog import title_of
from ...pictures.chart import chart
from ..commands import RefusedError
from ..protocol import Action, Chart, Coach, CoachHint
from ..words import say
from .cards import Places

if TYPE_CHECKING:
    from .board import Board

NUDGE, CARD, PLAN = 1, 2, 3


class Coaching:
    def __init__(self) -> None:
        self.tutor = self.reasons = False
        self.warning: tuple[Move, Advice] | None = None
        self.hint: Hint | None = None
        self.stage = 0
        self.comparison: Comparison | None = None
        self._node: Node | None = None  # where all that was asked for

    def follow(self, board: Board) -> None:
        """Drop what was said about another step. A whole plan stays for as long as it is being played."""
        node, plan = board.cursor.shown, self.hint.plan if self.hint and self.stage == PLAN else ()
        if node is not self._node:
            on_plan = node.parent is self._node and len(plan) > 1 and node.move is plan[0]
            self.hint, self.stage = (hint(board.state.view()), PLAN) if on_plan else (None, 0)
            self._node, self.warning, self.comparison = node, None, None

    def retell(self, board: Board) -> None:
        """The same hint or warning, in the language that is spoken."""
        self.follow(board)
        view = board.state.view()
        self.hint, self.comparison = self.hint and hint(view), None
        if self.warning and (advice := advise(view, self.warning[0])):
            self.warning = self.warning[0], advice

    def give_hint(self, board: Board) -> None:
        if not board.can_hint:
            raise RefusedError(say("no-hint"))
        self.follow(board)
        self.hint = self.hint or hint(board.state.view())
        self.stage, self.warning, board.refused = min(PLAN, self.stage + 1), None, None
        self.comparison = None
        board.note_help(board.cursor.shown)

    def compare(self, board: Board, source: Place, target: Place | None) -> None:
        """Set a card's move, or its best one, beside the coach's."""
        if not board.can_hint:
            raise RefusedError(say("no-hint"))
        self.follow(board)
        moves = [move for move in board.state.legal_moves() if move.source == source and target in (None, move.target)]
        if not moves:
            raise RefusedError(say("fits-nowhere"))
        self.comparison, self.warning, board.refused = compare(board.state.view(), moves), None, None
        board.note_help(board.cursor.shown)

    def objects_to(self, board: Board, move: Move) -> bool:
        """Whether the tutor holds a move up. Making the same move again overrules it."""
        self.follow(board)
        overruled, self.warning = self.warning and self.warning[0] is move, None
        if self.tutor and board.can_hint and not overruled:
            legal = judge(board.position, move)[0].legal
            if advice := legal and advise(board.state.view(), move):
                self.warning, board.refused = (move, advice), None
                board.note_help(board.cursor.shown)
        return self.warning is not None

    @property
    def _lesson(self) -> str | None:
        """That of the remark that is showing. A hint keeps its reason for last."""
        remark = self.warning[1] if self.warning else self.comparison or (self.hint if self.stage == PLAN else None)
        return remark.lesson if remark else None

    def view(self, board: Board) -> Coach:
        can_hint, places = board.can_hint, board.places
        return {
            "theme": board.tree.theme,
            "tutor": self.tutor,
            "reasons": self.reasons,
            "canHint": can_hint,
            "canReview": False,
            "canAnalyse": False,
            "hint": (_comparison(self, board, places) or _hint(self, places)) if can_hint else None,
            "warning": self.warning[1].text if self.warning else None,
            "reason": _reason(board) if self.reasons else "",
            "lesson": lesson_link(self._lesson) if can_hint else None,
            "working": None,
            "chart": _chart(board) if board.tree.chances else None,
        }


def lesson_link(name: str | None) -> Action | None:
    return {"label": say("study", title=title_of(name)), "command": {"do": "study", "name": name}} if name else None


def _hint(coaching: Coaching, places: Places) -> CoachHint | None:
    told, stage = coaching.hint, coaching.stage
    if told is None:
        return None
    arrows = places.arrows(told.plan)
    more = say("show-card" if stage == NUDGE else "show-plan")
    return {
        "label": say("hint-label"),
        "text": {NUDGE: told.nudge, CARD: f"{told.nudge} {told.card}", PLAN: told.text}[stage],
        "actions": [] if stage == PLAN else [{"label": more, "command": {"do": "hint"}}],
        "card": arrows[0]["source"] if stage == CARD and arrows else None,
        "arrows": arrows if stage == PLAN else [],
    }


def _comparison(coaching: Coaching, board: Board, places: Places) -> CoachHint | None:
    if coaching.comparison is None:
        return None
    move, text, line, _ = coaching.comparison
    others = [other for other in board.state.legal_moves() if other.source == move.source and other is not move]
    card = Named(judge(board.position, move)[1])
    return {
        "label": say("why-not-label", card=card, pile=_pile(move)),
        "text": text,
        "actions": [
            {"label": say("why-not-on", pile=sentence_case(_pile(other))), "command": {"do": "why-not", **arrow}}
            for other, arrow in zip(others, places.arrows(others), strict=True)
        ],
        "card": None,
        "arrows": places.arrows(line),
    }


def _pile(move: Move) -> str:
    assert move.target
    return say(f"{move.target.kind}-pile", name=PILE_NAMES[move.target.pile or 0])


def _chart(board: Board) -> Chart:
    svg, steps = _drawn(board.game, board.tree.edition)
    return {"svg": svg, "at": min(1, board.cursor.index / steps)}


@cached_by_language(8)
def _drawn(game: Game, _edition: int) -> tuple[str, int]:
    return chart(game), max(1, len(tree_of(game).main_line()) - 1)


def _reason(board: Board) -> str:
    node, sight, bots = board.cursor.shown, board.sight, board.seats.bots_at(board.position.setup)
    if not (node.parent and node.move and node.legal and node.parent.state.turn in bots):
        return ""
    state = node.parent.state
    bot = bots[state.turn]
    open_bot = bot.name if bot.bundled and state.turn in sight.open_hands else None
    return reason_for(state.view(), node.move, sight.reader, open_bot)
