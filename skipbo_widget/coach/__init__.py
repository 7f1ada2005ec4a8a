"""Why a move is good, in plain words. The coach knows only what a seat can see."""

from ._chances import winning_chance
from ._hints import Hint, hint
from ._odds import Odds, odds
from ._practice import practice
from ._review import Review, review
from ._tutor import Advice, advise

__all__ = ["Advice", "Hint", "Odds", "Review", "advise", "hint", "odds", "practice", "review", "winning_chance"]
