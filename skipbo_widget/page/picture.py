"""A table or a map as a picture with its words, for wherever no script runs. It survives a notebook's sanitiser."""

from __future__ import annotations

import re
from html import escape

from ..lessons.markdown import plain_line
from ..lessons.pointers import marks_in
from ..pictures.images import image_tag
from ..pictures.positions import describe, draw
from ..table.board.at_table import AtTable
from ..table.protocol import MapView, TableView
from .words import say


def snapshot(activity: AtTable) -> str:
    """Return the table as HTML. It shows no card that the table itself hides."""
    board = activity.board
    state = board.state
    sight = board.sight
    told = activity.status()
    prose = activity.prose()
    hide_hand = sight.seat not in sight.open_hands
    svg = draw(state, sight.seat, marks=marks_in(prose, board.position, sight.seat), hide_hand=hide_hand)
    picture = image_tag(svg, describe(state.view(sight.seat), hide_hand=hide_hand))
    title = f"<p><b>{escape(plain_line(board.game.title))}</b></p>" if board.game.title else ""
    # Before any move, the explanation would speak of controls that a picture lacks.
    explanation = f"<p><b>{escape(told['heading'])}.</b> {escape(told['text'])}</p>" if told["rule"] else ""
    return f"{title}{picture}{without_links(prose)}{explanation}"


def without_links(html: str) -> str:
    """Where nothing can light up, a pointer is bold text."""
    return re.sub(r'<a href="#" data-pointer="[^"]*">(.*?)</a>', r"<b>\1</b>", html, flags=re.DOTALL)


def how_far(view: TableView) -> str:
    """Empty, if nothing has been done."""
    screen, marks = view["screen"], view["marks"]
    if view["genre"] == "game" or view["editor"]:
        return say("picture-game", step=screen["index"]) if screen["index"] else ""
    solved = sum(mark["solved"] for mark in marks)
    if not (screen["index"] or solved):
        return ""
    place = say("picture-lesson", screen=screen["index"] + 1, count=screen["count"] - 1)
    tasks = [say("picture-tasks", solved=solved, total=len(marks))] if marks else []
    return " ".join([say("picture-ended") if view["ending"] else place, *tasks])


def map_snapshot(view: MapView) -> str:
    ticks = {"done": "✓ "}
    stops = (
        f"{escape(stop['title'])}: {ticks.get(stop['state'], '')}{escape(stop['progress'])}" for stop in view["stops"]
    )
    heading = f"<p><b>{escape(view['title'])}</b>: {escape(view['progress'])}</p>"
    return f"{heading}<ol>{''.join(f'<li>{stop}</li>' for stop in stops)}</ol>"
