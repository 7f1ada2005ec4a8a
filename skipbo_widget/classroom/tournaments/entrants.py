"""The bots of a tournament, packed for the referee. A student's file is only read here, and never run."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Mapping
from pathlib import Path

from ...bots import BUNDLED, Bot
from ...engine.position import MAX_NAME_LENGTH
from ...engine.typed import listed, quoted, suggestion, unused
from ...table.seats import name_of
from ..files import is_clutter, owners
from .batches import BotFile, Packed, pickled

Bots = Mapping[str, Bot] | str | os.PathLike[str]
Rivals = Mapping[str, Bot] | Iterable[Bot | str] | Bot | str
MAX_FILES, MAX_FILE_BYTES = 2000, 5_000_000


def entrants(bots: Bots) -> dict[str, Packed]:
    if isinstance(bots, str | os.PathLike):
        return _from_folder(Path(bots).expanduser())
    if not isinstance(bots, Mapping):
        raise TypeError(
            'bots must give each bot a name, as in {"mine": my_bot, "greedy": sb.bots.greedy}, or be a folder.'
        )
    return {name: _packed(name, bot) for name, bot in bots.items()}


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


def _from_folder(folder: Path) -> dict[str, Packed]:
    if not folder.is_dir():
        raise ValueError(f"There is no folder {quoted(folder)}.")
    inside = (
        path.relative_to(folder) for path in folder.rglob("*") if path.suffix.lower() == ".py" and path.name[0] != "_"
    )
    paths = sorted(path for path in inside if not is_clutter(path) and (folder / path).is_file())
    if not 1 <= len(paths) <= MAX_FILES:
        reason = f"{quoted(folder)} must hold 1 to {MAX_FILES:,} files that end in “.py”, not {len(paths):,}."
        raise ValueError(f"{reason} {left_out(folder)}".strip())
    found: dict[str, Packed] = {}
    for path, owner in owners(paths).items():
        found[_free_name(owner, found)] = _read((folder / path).absolute())
    return found


def left_out(bots: Bots) -> str:
    """A sentence about the files in a folder that look like somebody's bot, and cannot be run."""
    folder = Path(bots).expanduser() if isinstance(bots, str | os.PathLike) else None
    paths = sorted(path.relative_to(folder) for path in folder.rglob("*") if path.is_file()) if folder else []
    names = [
        quoted(path.as_posix())
        for path in paths
        if re.search(r"(?i)\.(?:py\.\w+|ipynb|pyw|zip)$", path.name) and not is_clutter(path)
    ]
    return f"Left out, for a bot's file must end in “.py”: {listed(names)}." if names else ""


def _read(path: Path) -> BotFile:
    try:
        if path.stat().st_size > MAX_FILE_BYTES:
            return BotFile(str(path), b"", f"The file has more than {MAX_FILE_BYTES // 10**6} MB.")
        return BotFile(str(path), path.read_bytes())
    except OSError as error:
        return BotFile(str(path), b"", f"The file cannot be read: {error.strerror}.")


def _free_name(wish: str, taken: Iterable[str]) -> str:
    """One that a player can have."""
    stem = " ".join("".join(letter if letter.isprintable() else " " for letter in wish).split())
    return unused(stem[: MAX_NAME_LENGTH // 2].strip() or "bot", taken, " ")
