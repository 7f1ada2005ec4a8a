"""The finished rounds in a person's log. Each has one entry for what was played, and later one for the coach's figures.

Being entries, they need no newer format, and no writer can lose them.
"""

from __future__ import annotations

import json
from functools import lru_cache
from typing import NamedTuple, TypedDict

from ..engine.game import Game, Node, Scene, Tree, tree_of
from ..engine.moves import Move
from ..engine.state import State
from ..lessons.identity import Key, digest
from ..lessons.reader import restore
from .items import Entry
from .log import Work
from .shapes import fits

PLAYED, REVIEWED = Key("", "round"), Key("", "round reviewed")
_FIRST_CODE = ord("#")


class Figures(TypedDict):
    """`lost` and `luck` are sums in stock cards. `habits` holds chances, missed and cost by lesson."""

    turns: int
    lost: float
    luck: float
    habits: dict[str, list[float]]
    mistakes: list[int]  # the steps before them, the costliest first


class Round(NamedTuple):
    """`helped` lists the turns that do not count, and `moves` has a letter for each move."""

    name: str
    at: int
    seat: int
    opponents: tuple[str, ...]
    won: bool
    helped: tuple[int, ...]
    start: str
    moves: str
    review: str

    @property
    def figures(self) -> Figures:
        """Raises ValueError if they are damaged."""
        return _figures(self.review)

    def line(self) -> list[Node]:
        """Raises ValueError if it is damaged."""
        line = [tree_of(restore(self.start)).scenes[0].root]
        for code in self.moves:
            moves = dict(enumerate(_in_order(line[-1].state), _FIRST_CODE))
            if ord(code) not in moves:
                raise ValueError(f"move {len(line)} is not legal")
            line.append(line[-1].add(moves[ord(code)]))
        return line


@lru_cache(10_000)
def _figures(text: str) -> Figures:
    figures: Figures = json.loads(text)
    if not (fits(figures, Figures) and all(len(habit) == 3 for habit in figures["habits"].values())):
        raise ValueError("its figures are damaged")
    return figures


def _in_order(state: State) -> list[Move]:
    return sorted(state.legal_moves(), key=str)


def turn_of(node: Node) -> int:
    """How many turns have ended on the way to a step."""
    moves = (step.move for step in node.path() if step.move and step.legal)
    return sum(move.target is None or move.target.kind == "discard" for move in moves)


def add_round(work: Work, scene: Scene, end: Node, seat: int, opponents: list[str], helped: list[int]) -> None:
    """The same cards against the same bots count once, as they were first played to the end."""
    name, result = digest(scene.root.state, seat, *opponents), end.state.result
    if result and all(entry["given"][:1] != [name] for entry in work.on(PLAYED)):
        start = Game(Tree([Scene(Node(scene.root.state), scene.written)]), kind="round").dumps()
        steps = [(node.parent.state, node.move) for node in end.path() if node.parent and node.move and node.legal]
        moves = "".join(chr(_FIRST_CODE + _in_order(state).index(move)) for state, move in steps)
        facts = [str(seat), " ".join(opponents), "won" * (seat in result.winners), " ".join(map(str, helped))]
        work.add(PLAYED, "finish", [name, *facts, start, moves])


def add_figures(work: Work, name: str, figures: Figures) -> None:
    work.add(REVIEWED, "finish", [name, json.dumps(figures, separators=(",", ":"))])


def rounds_in(work: Work) -> tuple[list[Round], list[int]]:
    """The oldest first; and the times of the entries that cannot be read."""
    reviews = {entry["given"][0]: entry["given"][-1] for entry in reversed(work.on(REVIEWED)) if entry["given"]}
    rounds: dict[str, Round] = {}
    damaged = []
    for entry in work.on(PLAYED):
        try:
            played = _round(entry, reviews)
            rounds.setdefault(played.name, played)
        except ValueError:
            damaged.append(entry["at"])
    return list(rounds.values()), damaged


def _round(entry: Entry, reviews: dict[str, str]) -> Round:
    name, seat, opponents, won, helped, start, moves = entry["given"]
    turns, review = tuple(map(int, helped.split())), reviews.get(name, "")
    if review:
        _figures(review)
    return Round(name, entry["at"], int(seat), tuple(opponents.split()), bool(won), turns, start, moves, review)
