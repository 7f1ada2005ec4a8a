"""Who sits where. Each table has seats of its own, made from what a user passed to it."""

from __future__ import annotations

import secrets
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple
from weakref import WeakSet

from ..bots import BUNDLED, Bot, greedy
from ..engine.game import BotName, Game, Node, Scene, Tree, copy_of, tree_of
from ..engine.grammar import Who
from ..engine.match import cut_for_dealer
from ..engine.position import DEFAULT_NAMES, Setup, make_setup
from ..engine.rules import Rules
from ..engine.state import State, position_of
from ..engine.typed import folded, listed, quoted
from .words import say

Player = str | Bot | tuple[str, Bot]
First = int | str | Literal["cut"]
Seat = tuple[str | None, Bot | None]

_SEATED: WeakSet[Game] = WeakSet()


class Sight(NamedTuple):
    """Whose table this is just now. `reader` is called "you", and `names` are what the others are called."""

    seat: int
    reader: int | None
    names: Setup
    people: list[int]
    open_hands: set[int]
    curtain: bool

    def who(self, *seats: int) -> Who:
        return Who(self.names, self.reader, *seats)


@dataclass
class Seats:
    """`names` has an entry for each seat that a bot plays, and `bots` for those whose function is at hand.

    `unveiled` is the person who was last known to have the screen.
    """

    players: tuple[str, ...]
    names: dict[int, BotName]
    bots: dict[int, Bot]
    unveiled: int | None = None

    def bots_at(self, setup: Setup) -> dict[int, BotName]:
        """A lesson's earlier scenes may have other players."""
        return self.names if setup.names == self.players else {}

    def people_at(self, setup: Setup) -> list[int]:
        return [seat for seat in range(len(setup.names)) if seat not in self.bots_at(setup)]

    @property
    def missing_bot(self) -> str | None:
        """What to do about a bot that the game names, but that is not at the table."""
        for seat in sorted(self.names.keys() - self.bots.keys()):
            return say("missing-bot", player=self.players[seat], bot=self.names[seat].name)
        return None


def new_match(
    players: int | Sequence[Player] | None, rules: Rules | None, seed: int | None, first: First | None
) -> tuple[Game, Seats]:
    if players is None or isinstance(players, int):
        default = 4 if isinstance(rules, Rules) and rules.teams else 2
        make_setup(count := default if players is None else players, rules, 0)
        players = [DEFAULT_NAMES[0], *((name, greedy) for name in DEFAULT_NAMES[1:count])]
    seats = _seats(players)
    setup = make_setup(_names(seats), rules, secrets.randbelow(10**9) if seed is None else seed)
    starter = cut_for_dealer(len(seats), setup.seed).first if first == "cut" else 0 if first is None else first
    state = State.deal(setup.names, seed=setup.seed, rules=rules, first=starter)
    game = Game(Tree([Scene(Node(state))], cut=first == "cut"), kind="match")
    return game, _seat_bots(game, seats)


def from_position(state: State, players: Sequence[Player] | None) -> tuple[Game, Seats]:
    seats = _matching_seats(state.players if players is None else players, state)
    position = position_of(state)
    names = [name or old for (name, _), old in zip(seats, state.players, strict=True)]
    setup = replace(position.setup, names=make_setup(names, state.rules, 0).names)
    game = Game(Tree([Scene(Node(State(replace(position, setup=setup))))]), kind="round")
    return game, _seat_bots(game, seats)


def seats_of(game: Game, own_bots: dict[int, Bot] | None = None) -> Seats:
    """With the bots that a game names: the bundled ones, and those of `own_bots` that have the same name."""
    tree, own = tree_of(game), own_bots or {}
    by_name = {name_of(bot): bot for bot in (*BUNDLED.values(), *own.values())}
    bots = {seat: by_name[name] for seat, name in tree.bots.items() if name in by_name}
    # A lesson's file names no bots.
    bots |= {seat: bot for seat, bot in own.items() if game.kind == "lesson" or tree.bots.get(seat) == name_of(bot)}
    names = tree.bots | {seat: name_of(bot) for seat, bot in bots.items()}
    return Seats(tree.scenes[-1].root.state.players, names, bots)


def seated(game: Game, players: Sequence[Player] | None) -> tuple[Game, Seats]:
    """A game that has begun. If it is at another table with other bots, this one gets a copy."""
    if players is None:
        _SEATED.add(game)
        return game, seats_of(game)
    state = tree_of(game).scenes[-1].root.state
    seats = _matching_seats(players, state)
    for (name, _), known in zip(seats, state.players, strict=True):
        if name is not None and folded(name) != folded(known):
            raise ValueError(f"This game's players are {listed(state.players)}, in that order, not {quoted(name)}.")
    names = {seat: name_of(bot) for seat, (_, bot) in enumerate(seats) if bot is not None}
    if game.kind != "lesson" and game in _SEATED and names != tree_of(game).bots:
        game, file = copy_of(game), tree_of(game).file
        tree_of(game).file = file
    return game, _seat_bots(game, seats)


def seat_in_play(given: Game | State | None, state: State, me: int) -> int | None:
    """If those cards belong to a game that is being played, the seat whose view may be shown."""
    if not isinstance(given, State):
        return me if given and given.kind != "lesson" else None
    for game in _SEATED:
        tree = tree_of(game)
        line = tree.scenes[-1].main_line()
        if game.kind != "lesson" and not line[-1].state.result and any(node.state is given for node in line):
            people = [seat for seat in range(len(state.players)) if seat not in tree.bots]
            return state.turn if state.turn in people or not people else people[0]
    return None


def name_of(bot: Bot) -> BotName:
    bundled = next((name for name, known in BUNDLED.items() if known is bot), None)
    own = "".join(letter for letter in str(getattr(bot, "__name__", "")) if letter.isalnum() or letter == "_")
    return BotName(bundled or (own[:40] if own not in ("", "lambda") else "bot"), bundled is not None)


def _seats(players: Sequence[Player]) -> list[Seat]:
    if isinstance(players, str) or not isinstance(players, Sequence):
        raise TypeError(f"players must be a list, such as ['Ana', sb.bots.greedy], not {quoted(repr(players))}.")
    seats: list[Seat] = []
    for player in players:
        if isinstance(player, str):
            seats.append((player, None))
        elif callable(player):
            seats.append((None, player))
        elif isinstance(player, tuple) and len(player) == 2 and isinstance(player[0], str) and callable(player[1]):
            seats.append(player)
        else:
            raise TypeError(f"A player is a name, a bot, or a (name, bot) pair, not {quoted(repr(player))}.")
    return seats


def _matching_seats(players: Sequence[Player], state: State) -> list[Seat]:
    seats = _seats(players)
    if len(seats) != len(state.players):
        raise ValueError(f"players has {len(seats)}, but this table seats {listed(state.players)}.")
    return seats


def _names(seats: list[Seat]) -> list[str]:
    """A bot without a name is called after its function."""
    taken, names = {folded(name) for name, _ in seats if name}, []
    for name, bot in seats:
        if name is None and bot:
            label = name_of(bot)
            base = label.name.capitalize() if label.bundled else label.name
            name = next(new for n in range(1, 99) if folded(new := base if n == 1 else f"{base} {n}") not in taken)
            taken.add(folded(name))
        names.append(name or "")
    return names


def _seat_bots(game: Game, seats: list[Seat]) -> Seats:
    tree, bots = tree_of(game), {seat: bot for seat, (_, bot) in enumerate(seats) if bot is not None}
    names = {seat: name_of(bot) for seat, bot in bots.items()}
    if game.kind != "lesson":
        tree.set_bots(names)  # so that a saved file names them
    _SEATED.add(game)
    return Seats(tree.scenes[-1].root.state.players, names, bots)


def seating(players: int | Sequence[Player] | None) -> int | list[tuple[str | None, BotName | None]] | None:
    """The argument as plain data, which is the same in any kernel."""
    if players is None or isinstance(players, int):
        return players
    return [(name, None if bot is None else name_of(bot)) for name, bot in _seats(players)]
