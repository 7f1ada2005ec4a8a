"""The table as a picture with its explanation, for wherever no script runs."""

from __future__ import annotations

from html import escape

from ..images import image_tag
from ..lessons.markdown import plain_line
from .board import Places
from .narration import status
from .picture import describe, draw
from .session import Session


def snapshot(session: Session) -> str:
    """HTML that survives a notebook's sanitiser. It shows no card that the table itself hides."""
    state, seat, hide_hand = session.state, session.seat_in_view, session.behind_curtain
    told = status(session, Places(state._position, seat))
    picture = image_tag(draw(state, seat, hide_hand=hide_hand), describe(state.view(seat), hide_hand=hide_hand))
    title = f"<p><b>{escape(plain_line(session.game.title))}</b></p>" if session.game.title else ""
    # At the start of a scene, the explanation would speak of controls that a picture lacks.
    text = escape(told["text"]) if told["tone"] != "info" or state.result else ""
    return f"{title}{picture}<p><b>{escape(told['heading'])}.</b> {text}</p>"
