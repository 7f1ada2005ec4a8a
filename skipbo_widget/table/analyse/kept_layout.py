"""The cards that were last laid out by hand. They are kept also half way, and Cancel brings the earlier ones back."""

from __future__ import annotations

from ...engine.position_notation import format_layout
from ...work.items import LAYOUT_KEY, LaidOut, deletion_of
from ...work.log import Work
from ..board.laying import Laying


def last_layout(work: Work) -> str:
    """Return that position in notation, or an empty text."""
    item = work.items.get(LAYOUT_KEY)
    return item["position"] if item and item["kind"] == "layout" else ""


class KeptLayout:
    def __init__(self) -> None:
        self._finished = ""  # a position that is still to be kept
        self._before: str | None = None  # what the cards that are being laid out have taken the place of

    def finish(self, laying: Laying) -> None:
        self._finished = format_layout(laying.layout)

    def save(self, work: Work, laying: Laying | None) -> None:
        """Keep the cards of the laying that is going on, or else those that were last finished."""
        kept = last_layout(work)
        settled = self._finished or (kept if self._before is None else self._before)
        self._finished = ""
        if laying and laying.is_changed:
            text = format_layout(laying.layout)
            self._before = settled
        else:
            text = settled
            self._before = None
        if text != kept:
            stamp = work.stamp()
            work.put({LAYOUT_KEY: LaidOut(kind="layout", **stamp, position=text) if text else deletion_of(stamp)})
