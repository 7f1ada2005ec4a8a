"""SVG as PNG and GIF. This needs the extra `pictures`."""

from __future__ import annotations

import io
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from PIL.Image import Image

NEEDS_EXTRA = 'PNG and GIF need the extra “pictures”. In the project\'s folder, run: pip install ".[pictures]"'
ZOOM = 2  # pixels for each of the SVG's, so that it stays sharp on a slide and on paper
_DOTS_AN_INCH = 96
_COLOURS = 48  # the art has few, and a notebook stores the picture
_FONTS = [str(path) for path in sorted((Path(__file__).parent / "fonts").glob("*.ttf"))]


class Shot(NamedTuple):
    """One frame of a film."""

    svg: str
    milliseconds: int


def can_draw() -> bool:
    return bool(find_spec("resvg_py") and find_spec("PIL"))


def png_of(svg: str, zoom: float = ZOOM) -> bytes:
    """Raises ImportError without the extra."""
    file = io.BytesIO()
    _image(svg, zoom).quantize(_COLOURS).save(file, "PNG", optimize=True, dpi=(_DOTS_AN_INCH * zoom,) * 2)
    return file.getvalue()


def gif_of(shots: Sequence[Shot], background: str) -> bytes:
    """Return a film that loops. Raises ImportError without the extra."""
    first, *others = (_image(shot.svg, ZOOM, background).convert("RGB").quantize() for shot in shots)
    file = io.BytesIO()
    durations = [shot.milliseconds for shot in shots]
    first.save(file, "GIF", save_all=True, append_images=others, duration=durations, loop=0)
    return file.getvalue()


def _image(svg: str, zoom: float, background: str | None = None) -> Image:
    """Draw with the package's own font. The machine's are used only for letters that it lacks."""
    try:
        import resvg_py
        from PIL import Image
    except ImportError:
        raise ImportError(NEEDS_EXTRA) from None
    data = resvg_py.svg_to_bytes(
        svg, background=background, zoom=zoom, font_files=_FONTS, style_sheet="text { font-family: 'Skipbo Roboto' }"
    )
    return Image.open(io.BytesIO(data))
