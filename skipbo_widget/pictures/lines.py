"""Break words into lines. SVG cannot, and the font is the viewer's, so widths are estimated on the wide side."""

from __future__ import annotations

import re
from unicodedata import combining, east_asian_width

_THIN = set(" .,:;!'’|()iljftrI")
_BROAD = set("mwMW@%★▶→")


def width_of(text: str, size: float) -> float:
    return size * sum(map(_share_of, text))


def _share_of(letter: str) -> float:
    """Return a letter's width, as a share of the font's size."""
    if combining(letter):
        return 0
    if east_asian_width(letter) in "WF":
        return 1.05
    if letter in _THIN:
        return 0.32
    if letter in _BROAD:
        return 0.92
    return 0.72 if letter.isupper() else 0.59


def wrapped(text: str, width: float, size: float) -> list[str]:
    """Return lines that fit the width. A word that is too long for one is broken anywhere."""
    lines = [""]
    for word in re.findall(r"[^ ]+ ?", text):
        fits_a_line = width_of(word, size) <= width
        for piece in [word] if fits_a_line else word:
            if width_of((lines[-1] + piece).rstrip(), size) > width:
                lines.append("")
            lines[-1] += piece
    return [line.rstrip() for line in lines]
