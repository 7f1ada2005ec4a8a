"""All that lies on one table: a game, the reviews, lessons and puzzles that were opened from it, and the coach."""

from __future__ import annotations

from .coaching import Coaching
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
