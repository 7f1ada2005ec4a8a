"""What the panels of a table and of the home both need."""

from __future__ import annotations

from collections.abc import Collection, Iterable

from ...bots import BUNDLED
from ...coach.wording import say as coach_says
from ...lessons.catalog import title_of
from ...lessons.themes import PRINCIPLES
from ..protocol import Details, Opponent, Option
from ..words import say


def no_details() -> Details:
    themes = [Option(value=name, label=title_of(name) if name else say("any-theme")) for name in ("", *PRINCIPLES)]
    return Details(
        rows=[],
        previews={},
        rules=[],
        options=None,
        bots=[],
        odds=[],
        themes=themes,
        saveAs="",
        saveOther="",
        learner="",
        earned="",
    )


def offered_bots(bots: Iterable[str], chosen: Collection[str] = ()) -> list[Opponent]:
    return [
        Opponent(bot=bot, label=coach_says(f"name-{bot}") if bot in BUNDLED else bot, chosen=set(chosen) == {bot})
        for bot in bots
    ]
