"""Who sits where. Each table has seats of its own, made from what a user passed to it."""

from __future__ import annotations

import secrets
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import count
from typing import Literal, NamedTuple
from weakref import WeakSet

from ..bots import BUNDLED, Bot, greedy, planner
from ..coach.wording import say as coach_says
from ..engine.game import BotName, Game, Node, Scene, Tree, copy_of, tree_of
from ..engine.grammar import Who
from ..engine.language import languages, speaking
from ..engine.match import cut_for_dealer
from ..engine.position import DEFAULT_NAMES, Setup, make_setup
from ..engine.rules import Rules
from ..engine.shown import EVERYTHING, Shown
from ..engine.state import State, position_of
from ..engine.typed import folded, listed, quoted
from .kinds import kind_of
from .words import say

Player = str | Bot | tuple[str, Bot]
First = int | str | Literal["cut"]
MAX_BOT_NAME_LENGTH = 40

_SEATED: WeakSet[Game] = WeakSet()


class Sitter(NamedTuple):
    """One entry of `players`. A bot may come without a name."""

    name: str | None
    bot: Bot | None


class Sight(NamedTuple):
    """Whose table this is just now. `reader` is called "you", and `names` are what the others are called.

    Only a demo has places that are not `shown`.
    """

    seat: int
    reader: int | None
    names: Setup
    people: list[int]
    open_hands: set[int]
    curtain: bool
    shown: Shown = EVERYTHING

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
        """Return the bots of a scene. A lesson's earlier scenes may have other players, and so no bots."""
        return self.names if setup.names == self.players else {}

    def people_at(self, setup: Setup) -> list[int]:
        return [seat for seat in range(len(setup.names)) if seat not in self.bots_at(setup)]

    def bots_by_player(self) -> dict[str, Bot]:
        return {self.players[seat]: bot for seat, bot in self.bots.items()}

    @property
    def missing_bot(self) -> str | None:
        """What to do about a bot that the game names, but that is not at the table."""
        missing = self.names.keys() - self.bots.keys()
        if not missing:
            return None
        seat = min(missing)
        return say("missing-bot", player=self.players[seat], bot=self.names[seat].name)


# Seating a game


def new_match(
    players: int | Sequence[Player] | None, rules: Rules | None, seed: int | None, first: First | None
) -> tuple[Game, Seats]:
    """Deal a match. A number of players stands for one person and greedy bots."""
    if players is None:
        players = 4 if isinstance(rules, Rules) and rules.teams else 2
    if isinstance(players, int):
        make_setup(players, rules, 0)  # which refuses a wrong number
        players = [DEFAULT_NAMES[0], *((name, greedy) for name in DEFAULT_NAMES[1:players])]
    sitters = _sitters(players)
    setup = make_setup(_names(sitters), rules, secrets.randbelow(10**9) if seed is None else seed)
    is_cut = first == "cut"
    if is_cut:
        first = cut_for_dealer(len(sitters), setup.seed).first
    state = State.deal(setup.names, seed=setup.seed, rules=rules, first=0 if first is None else first)
    game = Game(Tree([Scene(Node(state))], cut=is_cut), kind="match")
    return game, _seat_bots(game, sitters)


def from_position(state: State, players: Sequence[Player] | None) -> tuple[Game, Seats]:
    """Begin a round at that position. `players` may give its seats other names."""
    sitters = _sitters_at(state.players if players is None else players, state)
    position = position_of(state)
    names = [sitter.name or old for sitter, old in zip(sitters, state.players, strict=True)]
    setup = replace(position.setup, names=make_setup(names, state.rules, 0).names)
    start = State(replace(position, setup=setup))
    game = Game(Tree([Scene(Node(start))]), kind="round")
    return game, _seat_bots(game, sitters)


def against_bots(state: State, me: int, known_bots: dict[str, Bot]) -> tuple[Game, Seats]:
    """Begin a round at that position. Each other seat gets the bot that had it, or the one that it is named after."""
    players: list[Player] = []
    for seat, name in enumerate(state.players):
        players.append(name if seat == me else (name, known_bots.get(name) or bot_called(name) or planner))
    return from_position(state, players)


def seats_of(game: Game, own_bots: dict[int, Bot] | None = None) -> Seats:
    """Seat the bots that a game names: the bundled ones, and those of `own_bots` that have the same name.

    A lesson names none, so it gets all of `own_bots`.
    """
    tree = tree_of(game)
    own_bots = own_bots or {}
    by_name = {name_of(bot): bot for bot in (*BUNDLED.values(), *own_bots.values())}
    bots = {seat: by_name[name] for seat, name in tree.bots.items() if name in by_name}
    for seat, bot in own_bots.items():
        if tree.bots.get(seat) == name_of(bot) or not kind_of(game).is_played:
            bots[seat] = bot
    names = tree.bots | {seat: name_of(bot) for seat, bot in bots.items()}
    return Seats(tree.scenes[-1].root.state.players, names, bots)


def seated(game: Game, players: Sequence[Player] | None) -> tuple[Game, Seats]:
    """Seat a game that has begun. If it is at another table with other bots, this one gets a copy."""
    if players is None:
        _SEATED.add(game)
        return game, seats_of(game)
    tree = tree_of(game)
    state = tree.scenes[-1].root.state
    sitters = _sitters_at(players, state)
    for (name, _), known in zip(sitters, state.players, strict=True):
        if name is not None and folded(name) != folded(known):
            raise ValueError(f"This game's players are {listed(state.players)}, in that order, not {quoted(name)}.")
    names = {seat: name_of(bot) for seat, bot in _bots_of(sitters).items()}
    if kind_of(game).is_played and game in _SEATED and names != tree.bots:
        game = copy_of(game)
        tree_of(game).file = tree.file
    return game, _seat_bots(game, sitters)


def _seat_bots(game: Game, sitters: list[Sitter]) -> Seats:
    tree = tree_of(game)
    bots = _bots_of(sitters)
    names = {seat: name_of(bot) for seat, bot in bots.items()}
    if kind_of(game).is_played:
        tree.set_bots(names)  # so that a saved file names them
    _SEATED.add(game)
    return Seats(tree.scenes[-1].root.state.players, names, bots)


def seat_in_play(given: Game | State | None, state: State, me: int) -> int | None:
    """Return the one seat whose view may be shown, if those cards belong to a game that is being played."""
    if not isinstance(given, State):
        return me if given and kind_of(given).is_played else None
    for game in _SEATED:
        tree = tree_of(game)
        line = tree.scenes[-1].main_line()
        is_in_play = kind_of(game).is_played and not line[-1].state.result
        if is_in_play and any(node.state is given for node in line):
            people = [seat for seat in range(len(state.players)) if seat not in tree.bots]
            return state.turn if state.turn in people or not people else people[0]
    return None


def seat_to_study(seats: Seats, last: State, otherwise: int) -> int:
    """Return whose play is of interest: the one person's, or else that of a student's own bot, or else the loser's."""
    setup = position_of(last).setup
    people = seats.people_at(setup)
    own_bots = [seat for seat, name in seats.bots_at(setup).items() if not name.bundled]
    if setup.you is not None and setup.you in people:
        return setup.you
    for candidates in (people, own_bots):
        if len(candidates) == 1:
            return candidates[0]
    winners = last.result.winners if last.result else None
    losers = [seat for seat in people or own_bots or range(len(setup.names)) if winners and seat not in winners]
    return otherwise if otherwise in losers or not losers else losers[0]


# The names of bots


def name_of(bot: Bot) -> BotName:
    """Return the name under which a game's file has that bot."""
    for name, bundled in BUNDLED.items():
        if bot is bundled:
            return BotName(name, True)
    own = "".join(letter for letter in str(getattr(bot, "__name__", "")) if letter.isalnum() or letter == "_")
    return BotName("bot" if own in ("", "lambda") else own[:MAX_BOT_NAME_LENGTH], False)


def label_of(bot_name: str) -> str:
    """Return what a person reads for that bot, such as "Gentle" for greedy."""
    return coach_says(f"name-{bot_name}") if bot_name in BUNDLED else bot_name


def bot_called(player: str) -> Bot | None:
    """Return the bundled bot that a seat is named after, in any language, as "Expert" and "Greedy 2" are."""
    name = folded(player).rstrip("0123456789 ")
    for bot_name, bot in BUNDLED.items():
        if name in _spellings(bot_name):
            return bot
    return None


@cache
def _spellings(bot_name: str) -> set[str]:
    spellings = {bot_name}
    for language in languages():
        with speaking(language):
            spellings.add(folded(label_of(bot_name)))
    return spellings


# The argument `players`


def seating(players: int | Sequence[Player] | None) -> int | list[tuple[str | None, BotName | None]] | None:
    """Return the argument as plain data, which is the same in any kernel."""
    if players is None or isinstance(players, int):
        return players
    return [(name, None if bot is None else name_of(bot)) for name, bot in _sitters(players)]


def fits_the_seats(players: Sequence[Player] | None, given: object) -> bool:
    """Tell whether those players can take over: a position with as many seats, or a game that has the same bots."""
    if players is None:
        return False
    sitters = _sitters(players)
    if isinstance(given, State):
        return len(sitters) == len(given.players)
    if not (isinstance(given, Game) and tree_of(given).bots):
        return False
    tree = tree_of(given)
    names = tree.scenes[-1].root.state.players
    has_the_names = all(each.name in (None, name) for each, name in zip(sitters, names, strict=False))
    bots = {seat: name_of(bot) for seat, bot in _bots_of(sitters).items()}
    return len(sitters) == len(names) and has_the_names and tree.bots == bots


def _sitters(players: Sequence[Player]) -> list[Sitter]:
    if isinstance(players, str) or not isinstance(players, Sequence):
        raise TypeError(f"players must be a list, such as ['Ana', sb.bots.greedy], not {quoted(repr(players))}.")
    return [_sitter(player) for player in players]


def _sitter(player: Player) -> Sitter:
    if isinstance(player, str):
        return Sitter(player, None)
    if callable(player):
        return Sitter(None, player)
    if isinstance(player, tuple) and len(player) == 2 and isinstance(player[0], str) and callable(player[1]):
        return Sitter(*player)
    raise TypeError(f"A player is a name, a bot, or a (name, bot) pair, not {quoted(repr(player))}.")


def _sitters_at(players: Sequence[Player], state: State) -> list[Sitter]:
    sitters = _sitters(players)
    if len(sitters) != len(state.players):
        raise ValueError(f"players has {len(sitters)}, but this table seats {listed(state.players)}.")
    return sitters


def _bots_of(sitters: list[Sitter]) -> dict[int, Bot]:
    return {seat: bot for seat, (_, bot) in enumerate(sitters) if bot is not None}


def _names(sitters: list[Sitter]) -> list[str]:
    """Return each seat's name. A bot without one is called after its function, with a number if that is taken."""
    taken = {folded(name) for name, _ in sitters if name}
    names = []
    for name, bot in sitters:
        if name is None and bot:
            name = _free_name(name_of(bot), taken)
            taken.add(folded(name))
        names.append(name or "")
    return names


def _free_name(bot: BotName, taken: set[str]) -> str:
    base = bot.name.capitalize() if bot.bundled else bot.name
    candidates = (base if number == 1 else f"{base} {number}" for number in count(1))
    return next(name for name in candidates if folded(name) not in taken)
