"""A table or a map as a picture with its words, for wherever no script runs. It survives a notebook's sanitiser."""

from __future__ import annotations

import re

from ..lessons.markdown import plain_line
from ..lessons.pointers import marks_in
from ..pictures.images import image_tag
from ..pictures.positions import describe, draw
from ..table.board.at_table import AtTable
from ..table.protocol import MapView, TableView
from .rendering import render
from .words import say


def snapshot(activity: AtTable) -> str:
    """Return the table as HTML. It shows no card that the table itself hides."""
    board = activity.board
    state = board.state
    sight = board.sight
    prose = activity.prose()
    hide_hand = sight.seat not in sight.open_hands
    svg = draw(state, sight.seat, marks=marks_in(prose, board.position, sight.seat), hide_hand=hide_hand)
    picture = image_tag(svg, describe(state.view(sight.seat), hide_hand=hide_hand))
    title = plain_line(board.game.title)
    return render("snapshot.html", title=title, picture=picture, prose=without_links(prose), status=activity.status())


def without_links(html: str) -> str:
    """Where nothing can light up, a pointer is bold text."""
    return re.sub(r'<a href="#" data-pointer="[^"]*">(.*?)</a>', r"<b>\1</b>", html, flags=re.DOTALL)


def how_far(view: TableView) -> str:
    """Empty, if nothing has been done."""
    screen = view["screen"]
    marks = view["marks"]
    if view["genre"] == "game" or view["editor"]:
        return say("picture-game", step=screen["index"]) if screen["index"] else ""
    solved = sum(mark["solved"] for mark in marks)
    if not (screen["index"] or solved):
        return ""
    place = say("picture-lesson", screen=screen["index"] + 1, count=screen["count"] - 1)
    tasks = [say("picture-tasks", solved=solved, total=len(marks))] if marks else []
    return " ".join([say("picture-ended") if view["ending"] else place, *tasks])


def map_snapshot(view: MapView) -> str:
    return render("map-snapshot.html", view=view)
