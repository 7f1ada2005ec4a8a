"""The coach at the table: hints, the tutor's warnings, bots' reasons, and a review in the making."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice

from ..coach import Advice, Hint, advise, hint, odds
from ..coach._chart import chart, chart_points
from ..coach._commentary import reason_for
from ..coach._review import Review, Reviewer
from ..engine.game import Node
from ..engine.grammar import reader_for
from ..engine.judge import judge
from ..engine.moves import Move
from .board import Json, Places, can_move
from .session import RefusedError, Session

NUDGE, CARD, PLAN = 1, 2, 3
MOVES_A_BATCH = 12  # reviewed between two frames


class Coaching:
    def __init__(self, *, tutor: bool = False, reasons: bool = False) -> None:
        self.tutor, self.reasons = tutor, reasons
        self.warning: tuple[Move, Advice] | None = None
        self._node: Node | None = None  # where the hint or the warning was given
        self._hint: Hint | None = None
        self._stage = 0
        self._review: tuple[Reviewer, Iterator[None]] | None = None
        self._reviewed = 0

    def follow(self, session: Session) -> None:
        """Drop what was said about another step. A whole plan stays for as long as it is being played."""
        node, plan = session.node, self._hint.plan if self._hint and self._stage == PLAN else ()
        if node is not self._node:
            on_plan = node.parent is self._node and len(plan) > 1 and node.move is plan[0]
            self._hint, self._stage = (hint(session.state.view()), PLAN) if on_plan else (None, 0)
            self._node, self.warning, self._review = node, None, None

    def give_hint(self, session: Session) -> None:
        if not can_hint(session):
            raise RefusedError("A hint is for the player to move, at the table.")
        self.follow(session)
        self._hint = self._hint or hint(session.state.view())
        self._stage, self.warning = min(PLAN, self._stage + 1), None

    def objects_to(self, session: Session, move: Move) -> bool:
        """Whether the tutor holds a move up. Making the same move again overrules it."""
        overruled, self.warning = self.warning and self.warning[0] is move, None
        if self.tutor and not (overruled or session.exercise or session.editing):
            legal = judge(session.state._position, move)[0].legal
            if advice := legal and advise(session.state.view(), move):
                self._node, self.warning, session.refusal = session.node, (move, advice), None
        return self.warning is not None

    def review_more(self, session: Session) -> Review | None:
        """Review a few more moves of the round on the table. Returns the review once it is whole."""
        if not can_review(session):
            raise RefusedError("A round can be reviewed once it is over.")
        if self._review is None:
            reviewer = Reviewer(session.game, session.seat_in_view, [session.game._scenes[session.cursor.scene]])
            self._review, self._reviewed = (reviewer, reviewer.work()), 0
        reviewer, work = self._review
        done = len(list(islice(work, MOVES_A_BATCH)))
        self._reviewed += done
        if done == MOVES_A_BATCH:
            return None
        self._review = None
        return reviewer.result

    def frame(self, session: Session, places: Places) -> Json:
        self.follow(session)
        game, review = session.game, self._review
        return {
            "tutor": self.tutor,
            "reasons": self.reasons,
            "canHint": can_hint(session),
            "canReview": can_review(session),
            "hint": self._hint_frame(places),
            "warning": self.warning[1].text if self.warning else None,
            "reason": _reason(session) if self.reasons else "",
            "reviewed": [self._reviewed, review[0].moves] if review else None,
            "chart": {"svg": chart(game), "steps": chart_points(game)[1]} if game._chances else None,
        }

    def _hint_frame(self, places: Places) -> Json | None:
        if self._hint is None:
            return None
        told, stage = self._hint, self._stage
        moves = [[places.on_page(m.source), places.on_page(m.target)] for m in told.plan if m.source and m.target]
        return {
            "text": {NUDGE: told.nudge, CARD: f"{told.nudge} {told.card}", PLAN: told.text}[stage],
            "more": {NUDGE: "Show the card", CARD: "Show the plan", PLAN: ""}[stage],
            "card": moves[0][0] if stage == CARD and moves else None,
            "arrows": moves if stage == PLAN else [],
        }


def can_hint(session: Session) -> bool:
    grade = session.grade
    return can_move(session) and not session.state.result and (grade is None or grade.outcome == "open")


def can_review(session: Session) -> bool:
    """Only a finished round, because a review of a round in play would be a hint for every move."""
    return session.is_game and session.cursor.branch is None and session.cursor.ending.state.result is not None


def odds_frame(session: Session) -> list[str]:
    """The seat's chance of drawing what it lacks, and then the working."""
    view = session.state.view(session.seat_in_view)
    has_goal = view.seats[view.seat].stock_size and not view.result
    return str(odds(view)).split("\n") if session.is_game and has_goal and not session.behind_curtain else []


def _reason(session: Session) -> str:
    node = session.node
    if not (node.parent and node.move and node.legal and node.parent.state.turn in session.bot_seats):
        return ""
    state = node.parent.state
    bot = session.game._bots[state.turn]
    open_bot = bot.name if bot.bundled and session.hand_is_open(state.turn) else None
    return reason_for(state.view(), node.move, reader_for(state._position.setup, session.reader), open_bot)
