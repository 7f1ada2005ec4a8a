"""Pictures for slides and word processors: SVG, PNG and GIF."""

from __future__ import annotations

from collections.abc import Iterable

from ..engine.game import Game, tree_of
from ..engine.language import speaking
from ..engine.moves import Move, parse_place
from ..engine.state import State, as_move
from ..engine.typed import quoted
from ..engine.view import View
from ..lessons.catalog import language_for, retold
from ..lessons.demos.making import demo
from ..page.demo_pictures import film, still
from ..pictures.canvas import FELT, Canvas
from ..pictures.positions import TablePicture
from ..pictures.raster import gif_of, png_of

MAX_STEPS_A_FILM = 100


def to_svg(
    state: State | View | Game,
    *,
    seat: int | str | None = None,
    highlight: Iterable[str] = (),
    arrows: Iterable[Move | str] = (),
    language: str | None = None,
) -> str:
    """Draw a demo, a view, or a position as `seat` sees it: by default the player to move.

    `highlight` lists places to ring, and `arrows` moves to draw.
    """
    with speaking(language_for(state, language)):
        picture = _picture(state, seat)
        for place in [highlight] if isinstance(highlight, str) else highlight:
            picture.mark(parse_place(place))
        for move in [arrows] if isinstance(arrows, str | Move) else arrows:
            picture.mark(as_move(move))
        return picture.svg()


def _picture(source: object, seat: int | str | None) -> Canvas:
    if isinstance(source, State):
        return TablePicture(source.view(seat), FELT)
    is_demo = isinstance(source, Game) and source.kind == "demo"
    if not (is_demo or isinstance(source, View)):
        raise TypeError(
            f"A picture shows a demo, a State or a View, not {quoted(repr(source))}. "
            "For a game, take sb.demo(game, steps=12), or one of game.states()."
        )
    if seat is not None:
        raise ValueError("seat= is for a State. A demo or a view has its own seat already.")
    if isinstance(source, View):
        return TablePicture(source, FELT)
    assert isinstance(source, Game)
    return still(source, with_caption=True)


def to_png(
    source: State | View | Game,
    *,
    seat: int | str | None = None,
    highlight: Iterable[str] = (),
    arrows: Iterable[Move | str] = (),
    language: str | None = None,
) -> bytes:
    """Return the picture of `to_svg` as a PNG file's bytes. Raises ImportError without the extra `pictures`."""
    return png_of(to_svg(source, seat=seat, highlight=highlight, arrows=arrows, language=language))


def to_gif(game: Game, *, language: str | None = None) -> bytes:
    """Return a film of the game's moves with their notes, as a GIF file's bytes.

    Raises ImportError without the extra `pictures`.
    """
    if not isinstance(game, Game):
        raise TypeError(f"A GIF shows the moves of a demo or a Game, not {quoted(repr(game))}.")
    last = len(tree_of(game).main_line()) - 1
    if not 0 < last <= MAX_STEPS_A_FILM:
        advice = (
            "Cut some out, as in sb.demo(game, steps=(12, 15))." if last else "For cards that lie still, make a PNG."
        )
        raise ValueError(f"A GIF shows 1 to {MAX_STEPS_A_FILM} steps, and this has {last}. {advice}")
    with speaking(language_for(game, language)):
        return gif_of(film(demo(retold(game), steps=(0, last))), FELT.ground)
