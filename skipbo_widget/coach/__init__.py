"""Why a move is good, in plain words. The coach knows only what a seat can see."""

from .chances import winning_chance
from .hints import Hint, hint
from .probability import Odds, odds
from .puzzles import practice
from .ranking import Option, analyse
from .reviewing import Review, review
from .tutor import Advice, advise

__all__ = [
    "Advice",
    "Hint",
    "Odds",
    "Option",
    "Review",
    "advise",
    "analyse",
    "hint",
    "odds",
    "practice",
    "review",
    "winning_chance",
]
