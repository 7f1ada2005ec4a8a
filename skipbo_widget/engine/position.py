"""The raw data of one moment in a round. `State` is its public face."""

from __future__ import annotations

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Final, Literal

from .cards import WILD, Pile
from .errors import NotationError
from .moves import YOU
from .rules import IDLE_TURNS_EACH, Rules, as_int, check_player_count, is_whole
from .typed import folded, listed, quoted, suggestion

DEFAULT_NAMES: Final = (YOU, "Ben", "Cara", "Dev", "Eli", "Fay")
MAX_NAME_LENGTH: Final = 80
WIN_POINTS: Final = 25
POINTS_A_CARD: Final = 5


@dataclass(frozen=True)
class Setup:
    """What stays the same for a whole round."""

    names: tuple[str, ...]
    rules: Rules
    seed: int

    def __hash__(self) -> int:
        """Without the rules, which take longer to hash than all the cards."""
        return hash((self.names, self.seed))

    @cached_property
    def partners(self) -> tuple[int | None, ...]:
        """Each seat's partner, who sits opposite."""
        count = len(self.names)
        return tuple((seat + count // 2) % count if self.rules.teams else None for seat in range(count))

    @cached_property
    def you(self) -> int | None:
        """The seat that is called "You", if there is one."""
        return self._seats.get(folded(YOU))

    @cached_property
    def _seats(self) -> dict[str, int]:
        return {folded(name): seat for seat, name in enumerate(self.names)}

    def side(self, seat: int) -> tuple[int, ...]:
        """The seats that win together with this one, itself included."""
        partner = self.partners[seat]
        return (seat,) if partner is None else (min(seat, partner), max(seat, partner))

    def seat_of(self, name: str) -> int:
        seat = self.names.index(name) if name in self.names else self._seats.get(folded(name))
        if seat is None:
            raise NotationError(f"No player is called {quoted(name)}. {suggestion(name, self.names)}")
        return seat

    def checked_seat(self, seat: int | str) -> int:
        """A seat given by number or by name."""
        if isinstance(seat, str):
            return self.seat_of(seat)
        if not (is_whole(seat) and 0 <= seat < len(self.names)):
            raise ValueError(f"There is no seat {seat!r}. The seats are {listed(range(len(self.names)))}.")
        return int(seat)


def make_setup(players: int | Sequence[str], rules: Rules | None, seed: int) -> Setup:
    """Check what a user gave, and make a Setup of it."""
    rules = Rules() if rules is None else rules
    if not isinstance(rules, Rules):
        raise TypeError(f"rules must be a Rules, such as Rules(stock_size=10), not {quoted(repr(rules))}.")
    seed, players = checked_seed(seed), as_int(players)
    if isinstance(players, str) or not isinstance(players, int | Sequence):
        raise TypeError(f"players must be a number or a list of names, not {quoted(repr(players))}.")
    check_player_count(players if isinstance(players, int) else len(players), rules)
    names = DEFAULT_NAMES[:players] if isinstance(players, int) else tuple(map(_checked_name, players))
    for seat, name in enumerate(names):
        if folded(name) in map(folded, names[:seat]):
            raise ValueError(f"Two players are called {quoted(name)}. Give each a name of their own.")
    return Setup(names, rules, seed)


def checked_seed(seed: int) -> int:
    if not is_whole(seed):
        raise TypeError(f"seed must be a whole number, not {quoted(repr(seed))}.")
    if abs(seed) >= 10**40:
        raise ValueError("seed must have at most 40 digits.")
    return int(seed)


def _checked_name(name: object) -> str:
    if not isinstance(name, str):
        raise TypeError(f"A player's name must be text, not {quoted(repr(name))}.")
    if not folded(name):
        raise ValueError("A player's name cannot be empty.")
    if len(folded(name)) > MAX_NAME_LENGTH:
        raise ValueError(f"The name {quoted(name)} is too long: {MAX_NAME_LENGTH} characters at most.")
    tidy = " ".join(name.split())
    if any(unicodedata.category(character) in ("Cc", "Cs") for character in tidy):
        raise ValueError(f"The name {name!r} holds a character that cannot be shown. Remove it.")
    return tidy


@dataclass(frozen=True)
class Result:
    """How a round ended. A blocked round has no winners and no points."""

    winners: tuple[int, ...]
    points: int
    reason: Literal["won", "all-passed", "stalled"]


# Never changed once it is handed out. A frozen class or a NamedTuple would be much slower to make and to read.
@dataclass(slots=True)
class Position:
    setup: Setup
    turn: int
    heights: tuple[int, ...]
    wilds: tuple[tuple[int, ...], ...]  # for each building pile, the numbers that wilds stand for
    stocks: tuple[Pile, ...]
    hands: tuple[Pile, ...]  # sorted
    discards: tuple[tuple[Pile, ...], ...]
    draw: Pile
    completed: Pile  # sorted
    reshuffled: Pile  # the cards that went into the last reshuffle, sorted
    reshuffles: int
    passes: int  # in a row, with no card moved
    idle: int  # turns, this one included, since a card was built; counted only with recycle_discards
    result: Result | None

    def __hash__(self) -> int:
        """Positions of one round nearly always differ in these, and the long piles are slow to hash."""
        return hash((self.turn, self.heights, self.hands, self.discards, self.draw[:5], len(self.stocks[self.turn])))

    def copy(self) -> Position:
        """Spelled out, because this is made for every move and takes half the time of a call to the class."""
        twin = object.__new__(Position)
        twin.setup = self.setup
        twin.turn = self.turn
        twin.heights = self.heights
        twin.wilds = self.wilds
        twin.stocks = self.stocks
        twin.hands = self.hands
        twin.discards = self.discards
        twin.draw = self.draw
        twin.completed = self.completed
        twin.reshuffled = self.reshuffled
        twin.reshuffles = self.reshuffles
        twin.passes = self.passes
        twin.idle = self.idle
        twin.result = self.result
        return twin


def built_cards(height: int, wilds: tuple[int, ...]) -> Pile:
    """The cards of a building pile, top first."""
    return tuple(WILD if number in wilds else number for number in range(height, 0, -1))


def win_for(setup: Setup, stocks: tuple[Pile, ...], seat: int) -> Result | None:
    side = setup.side(seat)
    if any(stocks[member] for member in side):
        return None
    return Result(side, WIN_POINTS + POINTS_A_CARD * sum(map(len, stocks)), "won")


def block_for(setup: Setup, passes: int, idle: int) -> Result | None:
    if passes >= len(setup.names):
        return Result((), 0, "all-passed")
    if idle > IDLE_TURNS_EACH * len(setup.names):
        return Result((), 0, "stalled")
    return None
