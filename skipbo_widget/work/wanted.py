"""The document that a table was asked for."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from ..engine.game import BotName, Game, OwnFile
from ..engine.rules import Rules
from .items import DocumentName


class Switches(NamedTuple):
    edit: bool = False
    tutor: bool = False
    reasons: bool = False


class Arguments(NamedTuple):
    """A table's arguments as plain data, which is the same in any kernel. `text` is that of its game or position."""

    text: str
    seating: int | list[tuple[str | None, BotName | None]] | None
    rules: Rules | None
    seed: int | None
    first: int | str | None
    switches: Switches


@dataclass(frozen=True, eq=False)
class Wanted:
    """`began` is the key of `base`, the text that the table starts from. `game` is what it makes of that."""

    name: DocumentName
    began: str
    file: OwnFile | None
    base: str
    game: Game
    arguments: Arguments
