"""From the choices in the New game panel to a deal."""

from __future__ import annotations

from typing import Any, Literal

from ...bots import Bot
from ...engine.cards import DECK, HAND_SIZE
from ...engine.game import Game
from ...engine.grammar import shown_name
from ...engine.position import DEFAULT_NAMES
from ...engine.rules import OPTIONS, Rules
from ...engine.typed import folded, quoted
from .. import seats
from ..commands import RefusedError
from ..protocol import Options, Player
from .words import say


def deal(
    players: list[Player], options: Options, first: int | Literal["cut"], bots: dict[str, Bot]
) -> tuple[Game, seats.Seats]:
    seated: list[seats.Player] = []
    for player in players:
        name, bot = player["name"], player["bot"]
        name = DEFAULT_NAMES[0] if name == shown_name(DEFAULT_NAMES[0]) else name
        if bot and bot not in bots:
            raise RefusedError(say("no-such-bot", name=quoted(bot)))
        seated.append((name, bots[bot]) if bot else name)
    _check([player["name"] for player in players], options)
    chosen: dict[str, Any] = {name: value for name, value in options.items() if name in OPTIONS}
    try:
        return seats.new_match(seated, Rules(**chosen), None, first)
    except ValueError as error:  # the engine's verdict on these choices
        raise RefusedError(str(error)) from None


def _check(typed: list[str], options: Options) -> None:
    """The likely slips, in a player's words. The engine's own errors are for programmers."""
    names, count = list(map(folded, typed)), len(typed)
    largest = len(DECK) // max(1, count) - HAND_SIZE
    twice = next((name for name in typed if names.count(folded(name)) > 1), "")
    faults = {
        "no-name": not all(names),
        "same-name": twice,
        "no-pairs": options["teams"] and count not in (4, 6),
        "too-few-cards": options["stock_size"] is not None and options["stock_size"] < 1,
        "too-many-cards": (options["stock_size"] or 0) > largest,
        "too-few-points": options["match_points"] < 1,
    }
    if fault := next((key for key, holds in faults.items() if holds), None):
        raise RefusedError(say(fault, name=quoted(twice), count=count, largest=largest))
