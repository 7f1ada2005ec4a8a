"""What the panels of a table and of the home both need."""

from __future__ import annotations

from collections.abc import Collection, Iterable

from ...coach.principles import PRINCIPLES
from ...lessons.catalog import title_of
from ..protocol import Details, FieldOption, Opponent
from ..seats import label_of
from ..words import say


def no_details() -> Details:
    """Return details that hold only what is the same everywhere."""
    themes = [FieldOption(value=name, label=title_of(name)) for name in PRINCIPLES]
    return Details(
        rows=[],
        previews={},
        rules=[],
        options=None,
        bots=[],
        odds=[],
        themes=[FieldOption(value="", label=say("any-theme")), *themes],
        saveAs="",
        saveOther="",
        learner="",
        earned="",
        position="",
    )


def offered_bots(bots: Iterable[str], playing: Collection[str] = ()) -> list[Opponent]:
    """Return a choice among those bots. One is marked if it alone is `playing`."""
    return [Opponent(bot=bot, label=label_of(bot), chosen=set(playing) == {bot}) for bot in bots]
