"""The bots of a tournament, packed for the referee."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping
from pathlib import Path

from ...bots import BUNDLED, Bot
from ...engine.position import MAX_NAME_LENGTH
from ...engine.typed import quoted, suggestion, unused
from ...table.seats import name_of
from .batches import Packed, pickled
from .folders import class_in

Bots = Mapping[str, Bot] | str | os.PathLike[str]
Rivals = Mapping[str, Bot] | Iterable[Bot | str] | Bot | str


def entrants(bots: Bots, scratch: Path) -> tuple[dict[str, Packed], list[str]]:
    """Pack the bots, and say which of a folder's files do not play. `scratch` must outlast the tournament."""
    if isinstance(bots, str | os.PathLike):
        files, notes = class_in(Path(bots).expanduser(), scratch)
        return dict(files), notes
    if not isinstance(bots, Mapping):
        raise TypeError(
            'bots must give each bot a name, as in {"mine": my_bot, "greedy": sb.bots.greedy}, or be a folder.'
        )
    return {name: _packed(name, bot) for name, bot in bots.items()}, []


def rivals(against: Rivals, taken: Iterable[str]) -> dict[str, Packed]:
    """Each gets a name that no entrant has."""
    if isinstance(against, Mapping):
        named = list(against.items())
    else:
        several = against if isinstance(against, Iterable) and not isinstance(against, str) else [against]
        named = [(name_of(bot).name, bot) for bot in map(_bundled, several)]
    if not named:
        raise ValueError("against= needs a bot, such as [sb.bots.planner].")
    found: dict[str, Packed] = {}
    for name, bot in named:
        found[_free_name(str(name), [*taken, *found])] = _packed(name, bot)
    return found


def _bundled(bot: Bot | str) -> Bot:
    if isinstance(bot, str) and bot not in BUNDLED:
        raise ValueError(f"No bundled bot is called {quoted(bot)}. {suggestion(bot, BUNDLED)}")
    return BUNDLED[bot] if isinstance(bot, str) else bot


def _packed(name: str, bot: Bot) -> bytes:
    if not callable(bot):
        raise TypeError(f"{quoted(name)} must be a function of a view, not {quoted(repr(bot))}.")
    try:
        return pickled(bot)
    except Exception as error:
        raise TypeError(
            f"{quoted(name)} cannot be sent to a worker: {error}. "
            "A bot may not use a table, an open file or a lock from outside its function."
        ) from error


def _free_name(wish: str, taken: Iterable[str]) -> str:
    """One that a player can have."""
    stem = " ".join("".join(letter if letter.isprintable() else " " for letter in wish).split())
    return unused(stem[: MAX_NAME_LENGTH // 2].strip() or "bot", taken, " ")
