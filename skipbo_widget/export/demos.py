"""A demo for a page with no Python: its recording, its picture and its caption."""

from __future__ import annotations

import base64
import json
import re
from dataclasses import dataclass

from ..engine.game import Game, tree_of
from ..lessons.identity import digest
from ..lessons.markdown import plain_text, render_line
from ..page.demo_pictures import still
from ..page.labels import DEMO_LABELS, speech
from ..page.picture import without_links
from ..page.rendering import render
from ..page.words import say
from ..pictures.art import card_symbols
from ..pictures.images import data_address
from ..pictures.raster import can_draw, png_of
from .packing import pack
from .recording import record
from .scripts import script_tag
from .shapes import PageData

_STORED_ZOOM = 1.5  # sharp enough for paper, and half the size in a notebook


@dataclass(frozen=True)
class RecordedDemo:
    """Its HTML is `opening`, a picture, and `closing`. A site keeps the picture and the script in files."""

    opening: str
    svg: str
    description: str
    closing: str
    caption: str

    @property
    def file_stem(self) -> str:
        return f"skipbo-{digest(self.svg)}"

    def around_a_file(self) -> tuple[str, str]:
        """Return the HTML before and after a picture that is a file. The cards come to life before that is fetched."""
        return f"{self.opening}<noscript>", f"</noscript>{self.closing}{script_tag('demo')}"

    def with_picture_at(self, address: str) -> str:
        before, after = self.around_a_file()
        return before + self._picture(address) + after

    @property
    def whole(self) -> str:
        """The HTML that needs no other file. Its picture outlasts a notebook's sanitiser."""
        return self.opening + self._picture(data_address(self.svg)) + self.closing + script_tag("demo")

    def _picture(self, address: str) -> str:
        return render("demo-picture.html", description=self.description, address=address)


def recorded_demo(game: Game) -> RecordedDemo:
    tree = tree_of(game)
    picture = still(game, with_caption=False)
    caption = without_links(render_line(tree.demo.caption, tree.references))
    opening = render("demo-opening.html", data=demo_data(game), say=say)
    closing = f"<p>{caption}</p></div>" if caption else "</div>"
    return RecordedDemo(opening, picture.svg(), picture.description, closing, plain_text(caption))


def demo_data(game: Game) -> str:
    """Pack the recording, with only the cards and the labels that a demo can show."""
    recording = record(game)
    for screen in recording["screens"]:
        screen["rules"] = []
    quoted_words = set(re.findall(r'"([\w-]+)"', json.dumps(recording)))
    data = PageData(
        art=card_symbols({"back", *quoted_words}),
        speech=speech(DEMO_LABELS),
        course=None,
        sharing=None,
        handingIn=None,
        recording=recording,
        map=None,
        live=None,
    )
    return pack(data)


def pictures_for_print(game: Game) -> dict[str, str]:
    """Return the picture with its caption, by its media type. LaTeX takes a PNG, but needs other programs for SVG."""
    svg = still(game, with_caption=True).svg()
    return {"image/png": base64.b64encode(png_of(svg, _STORED_ZOOM)).decode()} if can_draw() else {"image/svg+xml": svg}
