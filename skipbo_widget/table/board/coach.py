"""The coach at the table, whose voice stays apart from the rules': hints, the tutor's warnings and bots' reasons."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from ...coach import Advice, Hint, advise, hint
from ...coach.commentary import reason_for
from ...coach.comparing import Comparison, compare
from ...coach.facts import pile_name
from ...coach.principles import PRINCIPLES
from ...engine.game import Game, Node, tree_of
from ...engine.grammar import Named, sentence_case
from ...engine.judge import judge
from ...engine.language import cached_by_language
from ...engine.moves import Move
from ...engine.typed import quoted
from ...lessons.catalog import lesson, title_of
from ...pictures.chart import chart
from ...work.items import LessonVisit
from ..activity import Navigator
from ..commands import RefusedError, command
from ..protocol import Action, Chart, CoachHint, CoachView
from ..words import say
from .board import Board

NUDGE = 1
CARD = 2
PLAN = 3


@dataclass
class CoachSwitches:
    """The two that all the activities of a table share."""

    tutor: bool = False
    reasons: bool = False

    @command("tutor", late="obey")
    def switch_tutor(self, on: bool) -> None:
        self.tutor = on

    @command("reasons", late="obey")
    def switch_reasons(self, on: bool) -> None:
        self.reasons = on


class HeldMove(NamedTuple):
    """A move that the tutor has held up, and why."""

    move: Move
    advice: Advice


class Coach:
    """`may_help` tells whether a hint or a warning is in place. `on_help` hears of the step at which one was given."""

    def __init__(
        self,
        board: Board,
        switches: CoachSwitches,
        may_help: Callable[[], bool],
        on_help: Callable[[Node], None] = lambda step: None,
    ) -> None:
        self.board = board
        self.may_help = may_help
        self.warning: HeldMove | None = None
        self._switches = switches
        self._on_help = on_help
        self._hint: Hint | None = None
        self._stage = 0
        self._comparison: Comparison | None = None
        self._node: Node | None = None  # where all that was asked for

    def follow(self) -> None:
        """Drop what was said about another step. A whole plan stays for as long as it is being played."""
        node = self.board.cursor.shown
        if node is self._node:
            return
        plan = self._hint.plan if self._hint and self._stage == PLAN else ()
        is_on_plan = node.parent is self._node and len(plan) > 1 and node.move is plan[0]
        self._hint = hint(self.board.state.view()) if is_on_plan else None
        self._stage = PLAN if is_on_plan else 0
        self._node = node
        self.warning = None
        self._comparison = None

    def retell(self) -> None:
        """Say the same hint or warning again, in the language that is spoken."""
        self.follow()
        view = self.board.state.view()
        self._hint = self._hint and hint(view)
        self._comparison = None
        advice = self.warning and advise(view, self.warning.move)
        if self.warning and advice:
            self.warning = HeldMove(self.warning.move, advice)

    @command("hint")
    def give_hint(self) -> None:
        """Tell a little more each time: a nudge, then the card, and then the whole plan."""
        self._check_may_help()
        self._hint = self._hint or hint(self.board.state.view())
        self._stage = min(PLAN, self._stage + 1)
        self._comparison = None
        self.warning = None
        self._note_help()

    @command("why-not")
    def why_not(self, source: str, target: str) -> None:
        """Set a card's move beside the coach's. Without a `target`, take that card's best move."""
        places = self.board.places
        card = places.from_page(source)
        pile = places.from_page(target) if target else None
        self._check_may_help()
        state = self.board.state
        moves = [move for move in state.legal_moves() if move.source == card and pile in (None, move.target)]
        if not moves:
            raise RefusedError(say("fits-nowhere"))
        self._comparison = compare(state.view(), moves)
        self.warning = None
        self._note_help()

    def objects_to(self, move: Move) -> bool:
        """Tell whether the tutor holds a move up. Making the same move again overrules it."""
        self.follow()
        is_overruled = self.warning is not None and self.warning.move is move
        self.warning = None
        if is_overruled or not (self._switches.tutor and self.may_help()):
            return False
        ruling, _, _ = judge(self.board.position, move)
        advice = ruling.legal and advise(self.board.state.view(), move)
        if advice:
            self.warning = HeldMove(move, advice)
            self._note_help()
        return self.warning is not None

    @command("rethink")
    def rethink(self) -> None:
        self.warning = None

    @command("study")
    def study(self, navigator: Navigator, name: str) -> None:
        """Open the lesson of a principle."""
        if name not in PRINCIPLES:
            raise RefusedError(say("malformed", message=quoted(name)))
        self._node = None  # so that the remark has gone once the lesson is left
        navigator.visit(lesson(name), LessonVisit(kind="lesson", name=name))

    def _check_may_help(self) -> None:
        if not self.may_help():
            raise RefusedError(say("no-hint"))
        self.follow()

    def _note_help(self) -> None:
        self.board.remarks.refused = None
        self._on_help(self.board.cursor.shown)

    # What the page is sent

    def view(self) -> CoachView:
        board = self.board
        may_help = self.may_help()
        return {
            "theme": board.tree.theme,
            "tutor": self._switches.tutor,
            "reasons": self._switches.reasons,
            "canHint": may_help,
            "canReview": False,
            "canAnalyse": False,
            "hint": (self._comparison_view() or self._hint_view()) if may_help else None,
            "warning": self.warning.advice.text if self.warning else None,
            "reason": _reason_for_bots_move(board) if self._switches.reasons else "",
            "lesson": lesson_link(self._lesson()) if may_help else None,
            "working": None,
            "chart": _chart_view(board) if board.tree.chances else None,
        }

    def _lesson(self) -> str | None:
        """Return the lesson of the remark that is showing. A hint keeps its reason for last."""
        if self.warning:
            return self.warning.advice.lesson
        if self._comparison:
            return self._comparison.lesson
        return self._hint.lesson if self._hint and self._stage == PLAN else None

    def _hint_view(self) -> CoachHint | None:
        told = self._hint
        if told is None:
            return None
        arrows = self.board.places.arrows(told.plan)
        view = CoachHint(label=say("hint-label"), text=told.text, actions=[], card=None, arrows=[])
        if self._stage == NUDGE:
            view["text"] = told.nudge
            view["actions"] = [Action(label=say("show-card"), command={"do": "hint"})]
        elif self._stage == CARD:
            view["text"] = f"{told.nudge} {told.card}"
            view["actions"] = [Action(label=say("show-plan"), command={"do": "hint"})]
            view["card"] = arrows[0]["source"] if arrows else None
        else:
            view["arrows"] = arrows
        return view

    def _comparison_view(self) -> CoachHint | None:
        if self._comparison is None:
            return None
        board = self.board
        move, text, line, _ = self._comparison
        _, card, _ = judge(board.position, move)
        others = [other for other in board.state.legal_moves() if other.source == move.source and other is not move]
        actions = [
            Action(label=say("why-not-on", pile=sentence_case(_pile_of(other))), command={"do": "why-not", **arrow})
            for other, arrow in zip(others, board.places.arrows(others), strict=True)
        ]
        return {
            "label": say("why-not-label", card=Named(card), pile=_pile_of(move)),
            "text": text,
            "actions": actions,
            "card": None,
            "arrows": board.places.arrows(line),
        }


def lesson_link(name: str | None) -> Action | None:
    """Return the button that opens that lesson, if there is one."""
    if not name:
        return None
    return Action(label=say("study", title=title_of(name)), command={"do": "study", "name": name})


def _pile_of(move: Move) -> str:
    assert move.target
    return say(f"{move.target.kind}-pile", name=pile_name(move.target))


def _chart_view(board: Board) -> Chart:
    svg, steps = _drawn_chart(board.game, board.tree.edition)
    return {"svg": svg, "at": min(1, board.cursor.index / steps)}


@cached_by_language(8)
def _drawn_chart(game: Game, _edition: int) -> tuple[str, int]:
    """Return the chart of a review, and the number of steps that it spans."""
    return chart(game), max(1, len(tree_of(game).main_line()) - 1)


def _reason_for_bots_move(board: Board) -> str:
    """Return why the last move is good, if a bot made it."""
    node = board.cursor.shown
    if not (node.parent and node.move and node.legal):
        return ""
    before = node.parent.state
    bot = board.seats.bots_at(board.position.setup).get(before.turn)
    if bot is None:
        return ""
    is_open = bot.bundled and before.turn in board.sight.open_hands
    return reason_for(before.view(), node.move, board.sight.reader, bot.name if is_open else None)
