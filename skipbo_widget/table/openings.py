"""From the arguments of `Table` to its first game, and the name under which it is kept."""

from __future__ import annotations

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from ..engine.game import Game, copy_of, tree_of
from ..engine.rules import Rules, as_int, format_rules
from ..engine.state import State
from ..engine.typed import quoted
from ..lessons.catalog import lesson_id, retold
from ..lessons.identity import content_key, digest
from ..work.items import DocumentName
from ..work.listing import name_of_file
from ..work.shelf import Shelf
from ..work.wanted import Arguments, Switches, Wanted
from .seats import First, Player, Seats, from_position, new_match, seated, seating

MAX_NAME_LENGTH = 200
NO_SWITCHES = Switches()


@dataclass
class Opening:
    """How a table was asked for. `deal` makes its game afresh."""

    game: Game
    seats: Seats
    deal: Callable[[], tuple[Game, Seats]]
    wanted: Wanted
    switches: Switches
    is_random: bool
    given: Game | State | None = None


def opening_for(
    shelf: Shelf,
    given: Game | State | None = None,
    *,
    players: int | Sequence[Player] | None = None,
    rules: Rules | None = None,
    seed: int | None = None,
    first: First | None = None,
    switches: Switches = NO_SWITCHES,
    name: str | None = None,
) -> Opening:
    players = as_int(players)
    seed = as_int(seed)
    first = as_int(first)
    if given is not None:
        _check_begun(given, players, {"rules": rules, "seed": seed, "first": first})
    if name is not None and not (isinstance(name, str) and 0 < len(name.strip()) <= MAX_NAME_LENGTH):
        raise TypeError(f"name must be a short text, such as 'Sunday', not {quoted(repr(name))}.")
    listed = None if isinstance(players, int) else players
    told = retold(given) if isinstance(given, Game) else given
    original, text = (copy_of(told), told.dumps()) if isinstance(told, Game) else (told, str(told))

    def deal() -> tuple[Game, Seats]:
        if original is None:
            return new_match(players, rules, seed, first)
        if isinstance(original, Game):
            return seated(retold(copy_of(original)), listed)
        laid, seats = from_position(original, listed)
        laid.kind = "lesson" if switches.edit else laid.kind
        return laid, seats

    game, seats = seated(told, listed) if isinstance(told, Game) else deal()
    arguments = Arguments(text, seating(players), rules, seed, first, switches)
    wanted = _wanted(shelf, given, game, arguments, name)
    return Opening(game, seats, deal, wanted, switches, is_random=given is None and seed is None, given=given)


def _wanted(shelf: Shelf, given: Game | State | None, game: Game, arguments: Arguments, name: str | None) -> Wanted:
    """Return the document that the table wants: by its `name`, or else by its file, its lesson or its arguments."""
    file = tree_of(given).file if isinstance(given, Game) else None
    base = given.dumps() if isinstance(given, Game) and (file or given.kind == "lesson") else arguments.text
    if name:
        known_as = DocumentName(by="name", value=name.strip())
    elif file:
        known_as = name_of_file(file, shelf)
    elif isinstance(given, Game) and given.kind == "lesson":
        known_as = DocumentName(by="lesson", value=lesson_id(tree_of(given)))
    else:
        rules = arguments.rules and format_rules(arguments.rules)
        spelled = [content_key(base), arguments.seating, rules, arguments.seed, arguments.first, arguments.switches]
        known_as = DocumentName(by="arguments", value=digest(json.dumps(spelled, default=str)))
    return Wanted(known_as, file.text if file else content_key(base), file, base, game, arguments)


def first_game(shelf: Shelf) -> Opening:
    """Return the course's game against a bot."""
    return opening_for(shelf, rules=Rules(stock_size=5), switches=Switches(tutor=True))


def _check_begun(game: object, players: object, for_new_games: dict[str, object]) -> None:
    if not isinstance(game, Game | State):
        raise TypeError(
            f"A table shows a Game or a State, not {quoted(repr(game))}. "
            "Use sb.lesson(name), sb.load(path) or sb.State.parse(text) to get one, or name the players with players=."
        )
    for name, value in for_new_games.items():
        if value is not None:
            raise ValueError(f"{name}= describes a new game. This {type(game).__name__} has its own already.")
    if isinstance(players, int):
        raise TypeError("For a game that has begun, players must list a name or a bot for each seat.")
