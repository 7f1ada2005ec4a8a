"""A table or a map as a picture with its words, for wherever no script runs. It survives a notebook's sanitiser."""

from __future__ import annotations

import re

from ..lessons.markdown import plain_line
from ..lessons.pointers import marks_in
from ..pictures.canvas import FELT
from ..pictures.images import image_tag
from ..pictures.positions import describe, draw
from ..table.board.at_table import AtTable
from ..table.board.board import Board
from ..table.protocol import MapView, TableView
from .demo_pictures import picture_of
from .rendering import render
from .words import say


def snapshot(activity: AtTable) -> str:
    """Return the table as HTML. It shows no card that the table itself hides."""
    board = activity.board
    prose = activity.prose()
    picture = _excerpt(board, prose) if board.kind.is_demo else _whole_table(board, prose)
    title = plain_line(board.tree.demo.caption if board.kind.is_demo else board.game.title)
    return render("snapshot.html", title=title, picture=picture, prose=without_links(prose), status=activity.status())


def _excerpt(board: Board, prose: str) -> str:
    picture = picture_of(board, prose, FELT)
    return image_tag(picture.svg(), picture.description)


def _whole_table(board: Board, prose: str) -> str:
    sight = board.sight
    hide_hand = sight.seat not in sight.open_hands
    svg = draw(board.state, sight.seat, marks=marks_in(prose, board.position, sight.seat), hide_hand=hide_hand)
    return image_tag(svg, describe(board.state.view(sight.seat), hide_hand=hide_hand))


def without_links(html: str) -> str:
    """Where nothing can light up, a pointer is bold text."""
    return re.sub(r'<a href="#" data-pointer="[^"]*">(.*?)</a>', r"<b>\1</b>", html, flags=re.DOTALL)


def how_far(view: TableView) -> str:
    """Empty, if nothing has been done."""
    screen = view["screen"]
    marks = view["marks"]
    if view["demo"]:
        return ""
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
