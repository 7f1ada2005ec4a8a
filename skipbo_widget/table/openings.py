"""From the arguments of `Table` to its first game, and the name under which it is kept."""

from __future__ import annotations

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ..engine.game import Game, copy_of, tree_of
from ..engine.rules import Rules, as_int, format_rules
from ..engine.state import State
from ..engine.typed import quoted
from ..lessons.catalog import lesson_id, retold
from ..lessons.identity import cards_key, digest
from ..work.documents import name_of_file
from ..work.keeper import Wanted
from ..work.shelf import Shelf
from .seats import First, Player, Seats, from_position, new_match, seated, seating

MAX_NAME_LENGTH = 200
BY_ARGUMENTS = "table "  # begins the name of a document that has no other


class Switches(NamedTuple):
    edit: bool = False
    tutor: bool = False
    reasons: bool = False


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
    players, seed, first = as_int(players), as_int(seed), as_int(first)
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
    file, is_lesson = tree_of(given).file if isinstance(given, Game) else None, game.kind == "lesson"
    if file:
        own, began = name_of_file(file, shelf), [file.text]
    elif isinstance(given, Game) and is_lesson:
        own, began = f"lesson {lesson_id(tree_of(given))}", [digest(given.dumps())]
    else:
        spelled = [text, seating(players), rules and format_rules(rules), seed, first, switches]
        own, began = BY_ARGUMENTS + digest(json.dumps(spelled, default=str)), [digest(text)]
    # An earlier release kept a game under the repr of its arguments, and a draft under its first cards.
    former = digest(repr((text, str(seating(players)), rules, seed, first, *switches)))
    former = f"draft {cards_key(tree_of(game).scenes[0].root.position)}" if is_lesson else former
    wanted = Wanted(f"name {name.strip()}" if name else own, began, file, "" if name else former)
    return Opening(game, seats, deal, wanted, switches, is_random=given is None and seed is None, given=given)


def first_game(shelf: Shelf) -> Opening:
    """The course's game against a bot."""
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
