"""All that lies on one table: a game, the reviews, lessons and puzzles that were opened from it, and the coach."""

from __future__ import annotations

from .coaching import Coaching
from .composing.composer import Composer
from .session import Session

MAX_VISITS = 8
PUZZLES, STUDY, REVIEW = "puzzles", "study", "review"  # the first word of a visit's name


class Desk:
    def __init__(self, main: Session, coaching: Coaching, source: str = "") -> None:
        self.main, self.coaching = main, coaching
        self.source = source  # the name that Save offers at first
        self.visits: dict[str, Session] = {}
        self.visiting = ""
        self.saved_as = ""
        self._composer: Composer | None = None

    @property
    def composer(self) -> Composer | None:
        """The author's open form. It closes when Edit or its step is left."""
        composer, session = self._composer, self.session
        if composer and not (composer.session is session and session.editing and composer.node is session.cursor.node):
            self._composer = None
        return self._composer

    @composer.setter
    def composer(self, composer: Composer | None) -> None:
        self._composer = composer

    @property
    def on_board(self) -> Session:
        """The one whose cards are showing."""
        return composer.scratch if (composer := self.composer) else self.session

    @property
    def session(self) -> Session:
        """The one that is showing."""
        return self.visits.get(self.visiting, self.main)

    def visit(self, name: str, session: Session) -> None:
        """An earlier visit stays as it was left. Of too many, those without notes go first."""
        self.visits.pop(name, None)
        if len(self.visits) >= MAX_VISITS:
            del self.visits[min(self.visits, key=lambda other: self.visits[other].tree.edition > 0)]
        self.visits[name], self.visiting = session, name
