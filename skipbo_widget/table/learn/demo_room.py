"""How much room a demo keeps free, so that its height stays the same as it is used."""

from __future__ import annotations

from collections.abc import Iterator
from unicodedata import east_asian_width

from ...engine.explain import explain_briefly
from ...engine.moves import DISCARDS, Move
from ...engine.position_notation import parse_position
from ...lessons.markdown import plain_text
from ...lessons.screens import Screen
from ...lessons.tasks import Asked, Exercise, TypedNumber
from ..board import narration
from ..board.board import Board
from .words import say

DEEPEST_SPREAD = 3
# In letters: for a verdict's heading, and for a picture in a note.
VERDICT = 40
PICTURE = 200
_WORDY_POSITION = "build: W 9\nYou hand: 12\nYou discards: 11\nYou stock: 12 +9"
_WORDY_MOVE = "hand 12 to build A"


def spread_of_discards(board: Board) -> int:
    """Return how many cards of a discard pile are spread out."""
    shown = board.sight.shown
    depths = (
        len(pile)
        for node in board.tree.nodes()
        for seat, piles in enumerate(node.position.discards)
        for place, pile in zip(DISCARDS, piles, strict=True)
        if shown.has(seat, place)
    )
    deepest = max(depths, default=0)
    is_for_trying = len(board.tree.main_line()) == 1
    if deepest == 1 and is_for_trying:  # a discard should be seen to cover that card
        return 2
    return max(1, min(deepest, DEEPEST_SPREAD))


def letters_to_say(board: Board, *, moves_freely: bool) -> int:
    """Return the length of the longest thing that the demo may say. The page gets no text ahead of its time."""
    screens = [screen for node in board.tree.main_line() for screen in board.screens.at(node)]
    lengths = [length for screen in screens for length in _lengths_on(screen, board)]
    if moves_freely:
        lengths.append(_longest_refusal())
    elif len(screens) == 1 and screens[0].task is None:
        lengths += _lengths_of_first_moves(board)
    return max(lengths)


def _longest_refusal() -> int:
    """Return the length of one that says all there is to say, for moves that cannot be foreseen."""
    position = parse_position(_WORDY_POSITION)
    return len(explain_briefly(position, Move.parse(_WORDY_MOVE), position.setup, 0, hand_is_open=True).text)


def _lengths_of_first_moves(board: Board) -> Iterator[int]:
    for previews in narration.previews(board).values():
        for told in previews.values():
            yield len(told["text"]) + (len(say("demo-stops")) if told["tone"] == "legal" else 0)


def _lengths_on(screen: Screen, board: Board) -> Iterator[int]:
    task = screen.task
    node = screen.node
    if isinstance(task, Exercise):
        yield _longest_refusal()
        yield VERDICT + sum(len(words) + 4 for _, words in task.solution(node.position))
        yield from (VERDICT + _length(task.render(text) + screen.afterword_html) for text in ["", *task.texts()])
    elif isinstance(task, Asked):
        verdicts = [task.verdict(given) for given in task.answers()]
        if isinstance(task, TypedNumber):
            verdicts += [verdict for _, _, verdict in task.verdicts()]
        yield len(task.why_unreadable(()))
        yield from (len(verdict["heading"]) + _length(verdict["html"]) for verdict in verdicts)
    elif screen.prose or node.parent is None:
        yield _length(screen.html)
    else:
        yield len(narration.step(board.sight, node)["text"])


def _length(html: str) -> int:
    """Count a wide letter, as in Chinese, as two."""
    letters = sum(2 if east_asian_width(letter) in "WF" else 1 for letter in plain_text(html))
    return letters + PICTURE * html.count("<img ")
