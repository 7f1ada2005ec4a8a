"""A visit is a review, puzzles or a lesson that lies over a document. This makes it again from its record."""

from __future__ import annotations

from contextlib import suppress

from ..coach import Review, review
from ..coach.puzzles import Puzzles
from ..engine.errors import NotationError
from ..engine.game import Game, Tree, tree_of
from ..engine.language import ENGLISH, current
from ..lessons.catalog import lesson
from ..lessons.identity import cards_key
from ..lessons.reader import restore_like
from ..work.documents import Document
from ..work.items import PuzzlesVisit, ReviewVisit, Visit
from .words import say


def puzzles_visit(puzzles: Game) -> PuzzlesVisit:
    return PuzzlesVisit(kind="puzzles", text=puzzles.dumps())


def game_of(visit: Visit, document: Document) -> Game:
    """Return what that visit shows. Raises ValueError if it can no longer be made."""
    if visit["kind"] == "puzzles":
        return Puzzles(tree_of(restore_like(document.game, visit["text"])))
    if visit["kind"] == "lesson":
        return lesson(visit["name"])
    return written_review(visit, document) or _review_anew(visit, document.game)


def retold_visit(visit: Visit, game: Game) -> Visit:
    """Return the record of a visit whose game is now in another language."""
    return puzzles_visit(game) if visit["kind"] == "puzzles" else visit


def written_review(visit: ReviewVisit, document: Document) -> Review | None:
    """Return the review, if the document holds its text in the language that is spoken."""
    for written in document.surroundings.reviews:
        if written["of"] != visit:
            continue
        with suppress(NotationError):  # it is made anew
            tree = tree_of(restore_like(document.game, written["text"]))
            if (tree.language or ENGLISH) == current():
                return Review(tree)
    return None


def _review_anew(visit: ReviewVisit, game: Game) -> Review:
    for scene in tree_of(game).scenes:
        if cards_key(scene.main_line()[-1].position) == visit["cards"]:
            return review(Game(Tree([scene])), visit["seat"], progress=False)
    raise ValueError(say("no-such-step"))
