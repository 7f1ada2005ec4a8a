"""From the choices in the New game panel to a deal."""

from __future__ import annotations

from typing import Any, Literal

from ..bots import Bot
from ..engine.cards import DECK, HAND_SIZE
from ..engine.game import Game
from ..engine.grammar import Words, shown_name
from ..engine.position import DEFAULT_NAMES
from ..engine.rules import OPTIONS, Rules
from ..engine.typed import folded, quoted
from . import seats
from .commands import RefusedError
from .protocol import Options, Player
from .words import say as table_says

say = Words(
    "new-game",
    {
        "no-name": "Each player needs a name.",
        "same-name": "Two players are called {name}. Give each a name of their own.",
        "no-pairs": "Partners need 4 or 6 players, not {count}.",
        "too-many-cards": "The deck is too small for that. "
        "With {count} players, a stock can have {largest} cards at most.",
        "too-few-cards": "A stock needs at least one card.",
        "too-few-points": "A match needs at least one point to win.",
    },
)


def deal(
    players: list[Player], options: Options, first: int | Literal["cut"], bots: dict[str, Bot]
) -> tuple[Game, seats.Seats]:
    """Begin a match with those choices. `bots` are the ones on offer. Raises RefusedError."""
    seated = [_seated(player, bots) for player in players]
    _check_names([player["name"] for player in players])
    _check_rules(options, len(players))
    chosen: dict[str, Any] = {name: value for name, value in options.items() if name in OPTIONS}
    try:
        return seats.new_match(seated, Rules(**chosen), None, first)
    except ValueError as error:  # the engine's verdict on these choices
        raise RefusedError(str(error)) from None


def _seated(player: Player, bots: dict[str, Bot]) -> seats.Player:
    you = DEFAULT_NAMES[0]
    name = you if player["name"] == shown_name(you) else player["name"]
    if not player["bot"]:
        return name
    if player["bot"] not in bots:
        raise RefusedError(table_says("no-such-bot", name=quoted(player["bot"])))
    return name, bots[player["bot"]]


# The engine's own errors are for programmers, so the likely slips are told here in a player's words.


def _check_names(names: list[str]) -> None:
    spellings = list(map(folded, names))
    if not all(spellings):
        raise RefusedError(say("no-name"))
    for name in names:
        if spellings.count(folded(name)) > 1:
            raise RefusedError(say("same-name", name=quoted(name)))


def _check_rules(options: Options, count: int) -> None:
    stock_size = options["stock_size"]
    largest = len(DECK) // max(1, count) - HAND_SIZE
    if options["teams"] and count not in (4, 6):
        raise RefusedError(say("no-pairs", count=count))
    if stock_size is not None and stock_size < 1:
        raise RefusedError(say("too-few-cards"))
    if (stock_size or 0) > largest:
        raise RefusedError(say("too-many-cards", count=count, largest=largest))
    if options["match_points"] < 1:
        raise RefusedError(say("too-few-points"))
