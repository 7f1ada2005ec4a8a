"""Between the table and a text: the places that a demo shows, and a position that is copied or pasted."""

from __future__ import annotations

from urllib.parse import quote

from ...engine.errors import NotationError
from ...engine.game import tree_of
from ...engine.position_notation import format_face_up
from ...engine.shown import COMPLETED, DRAW, PERSONAL_PLACES
from ...engine.state import State
from ...lessons.demos.making import read_demo
from ..commands import RefusedError
from ..protocol import Excerpt
from .board import Board


def excerpt_view(board: Board) -> Excerpt:
    shown = board.sight.shown
    places = [str(place) for place in (DRAW, COMPLETED) if shown.has(None, place)]
    for seat in range(len(board.state.players)):
        places += [board.places.prefix(seat) + str(place) for place in PERSONAL_PLACES if shown.has(seat, place)]
    page = board.tree.demo.play_on
    can_go_on = page and not board.state.result
    return Excerpt(places=places, playOn=f"{page}#position={quote(as_demo_text(board))}" if can_go_on else "")


def as_demo_text(board: Board) -> str:
    """Return the cards on the table as a demo's text. It names only those that the seat in view can see."""
    sight = board.sight
    text = format_face_up(board.position, sight.seat, with_hand=sight.seat in sight.open_hands)
    return text if sight.seat == board.state.turn else f"seat: {sight.seat + 1}\n{text}"


def pasted_position(text: str) -> tuple[State, int]:
    """Return the first position of a demo's text, and the seat that it is seen from. Raises RefusedError."""
    try:
        tree = tree_of(read_demo(text))
    except NotationError as error:
        raise RefusedError(str(error)) from None
    state = tree.scenes[0].root.state
    return state, state.turn if tree.seat is None else tree.seat
