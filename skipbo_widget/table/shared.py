"""What all the parts of one table share."""

from __future__ import annotations

from dataclasses import dataclass, field

from ..work.keeper import Keeper
from .board.coach import CoachSwitches
from .edit.activity import Exporter


@dataclass
class Shared:
    keeper: Keeper
    exporter: Exporter | None = None  # a live page has none
    switches: CoachSwitches = field(default_factory=CoachSwitches)
    notice: str | None = None  # for the next reply that has none of its own
    is_fresh: bool = True  # nothing has been done on the page since the game was laid out
    has_changed: bool = False  # since the places were last noted
