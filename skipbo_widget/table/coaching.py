"""The coach at the table: hints, the tutor's warnings, and a review in the making."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice

from ..coach import Advice, Hint, Review, advise, hint
from ..coach.comparing import Comparison, compare
from ..coach.reviewing import Reviewer
from ..engine.game import Node
from ..engine.judge import judge
from ..engine.moves import Move, Place
from ..lessons.tasks import tasks_at
from .errors import RefusedError
from .session import Session
from .words import say

NUDGE, CARD, PLAN = 1, 2, 3
MOVES_A_BATCH = 12  # reviewed between two frames


class Coaching:
    def __init__(self, *, tutor: bool = False, reasons: bool = False) -> None:
        self.tutor, self.reasons = tutor, reasons
        self.warning: tuple[Move, Advice] | None = None
        self.hint: Hint | None = None
        self.stage = 0
        self.comparison: Comparison | None = None
        self.reviewer: Reviewer | None = None
        self.reviewed = 0
        self._review_work: Iterator[None] = iter(())
        self._node: Node | None = None  # where all that was asked for

    def follow(self, session: Session) -> None:
        """Drop what was said about another step. A whole plan stays for as long as it is being played."""
        node, plan = session.cursor.shown, self.hint.plan if self.hint and self.stage == PLAN else ()
        if node is not self._node:
            on_plan = node.parent is self._node and len(plan) > 1 and node.move is plan[0]
            self.hint, self.stage = (hint(session.state.view()), PLAN) if on_plan else (None, 0)
            self._node, self.warning, self.reviewer, self.comparison = node, None, None, None

    def retell(self, session: Session) -> None:
        """The same hint or warning, in the language that is spoken."""
        self.follow(session)
        view = session.state.view()
        self.hint, self.comparison = self.hint and hint(view), None
        if self.warning and (advice := advise(view, self.warning[0])):
            self.warning = self.warning[0], advice

    def give_hint(self, session: Session) -> None:
        if not can_hint(session):
            raise RefusedError(say("no-hint"))
        self.follow(session)
        self.hint = self.hint or hint(session.state.view())
        self.stage, self.warning, session.refused = min(PLAN, self.stage + 1), None, None
        self.comparison = None

    def compare(self, session: Session, source: Place, target: Place | None) -> None:
        """Set a card's move, or its best one, beside the coach's."""
        if not can_hint(session):
            raise RefusedError(say("no-hint"))
        self.follow(session)
        moves = [
            move for move in session.state.legal_moves() if move.source == source and target in (None, move.target)
        ]
        if not moves:
            raise RefusedError(say("fits-nowhere"))
        self.comparison, self.warning, session.refused = compare(session.state.view(), moves), None, None

    def objects_to(self, session: Session, move: Move) -> bool:
        """Whether the tutor holds a move up. Making the same move again overrules it."""
        self.follow(session)
        overruled, self.warning = self.warning and self.warning[0] is move, None
        if self.tutor and can_hint(session) and not (overruled or session.editing):
            legal = judge(session.position, move)[0].legal
            if advice := legal and advise(session.state.view(), move):
                self.warning, session.refused = (move, advice), None
        return self.warning is not None

    def begin_review(self, session: Session, seat: int) -> None:
        self.follow(session)
        self.reviewer = Reviewer(session.game, seat, [session.tree.scenes[session.cursor.scene]])
        self._review_work, self.reviewed = self.reviewer.work(), 0

    def review_more(self) -> Review | None:
        """Review a few more moves. Returns the review once it is whole."""
        done = len(list(islice(self._review_work, MOVES_A_BATCH)))
        self.reviewed += done
        if done == MOVES_A_BATCH or self.reviewer is None:
            return None
        reviewer, self.reviewer = self.reviewer, None
        return reviewer.result


def can_hint(session: Session) -> bool:
    """In a lesson, the coach's plan could give away a task that is still to come."""
    if not session.can_move:
        return False
    if session.editing:
        return True
    return not (session.screens.posed if session.genre in ("lesson", "puzzles") else tasks_at(session.cursor.node))


def can_review(session: Session) -> bool:
    """Only a finished round, because a review of a round in play would be a hint for every move."""
    return session.is_game and session.cursor.branch is None and session.cursor.ending.state.result is not None
