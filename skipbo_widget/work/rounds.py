"""The rounds that a person has finished against bots."""

from __future__ import annotations

from ..engine.game import Node, Scene
from ..engine.state import State
from ..lessons.identity import digest
from ..lessons.writer import position_text
from .items import Figures, Round
from .lines import play_on, round_key, short_moves
from .log import Work, order_of


def key_of(played: Round) -> str:
    return round_key(played["start"], played["moves"])


def line_of(played: Round) -> list[Node]:
    """Replay a round, and return its steps. Raises NotationError if it is damaged."""
    return play_on(Node(State.parse(played["start"])), played["moves"])


def turn_of(node: Node) -> int:
    """Count the turns that have ended on the way to a step."""
    moves = (step.move for step in node.path() if step.move and step.legal)
    return sum(move.target is None or move.target.kind == "discard" for move in moves)


def round_name(scene: Scene, seat: int, opponents: list[str]) -> str:
    """Give the name that all rounds with these cards and bots share."""
    return digest(scene.root.state, seat, *opponents)


def has_round(work: Work, name: str) -> bool:
    return any(played["name"] == name for played in work.rounds.values())


def add_round(work: Work, scene: Scene, end: Node, seat: int, opponents: list[str], helped: list[int]) -> None:
    """Keep a finished round. The same cards against the same bots count once, as they were first played to the end."""
    name = round_name(scene, seat, opponents)
    result = end.state.result
    if result is None or has_round(work, name):
        return
    stamp = work.stamp()
    played: Round = {
        "kind": "round",
        "order": stamp["order"],
        "at": stamp["at"],
        "name": name,
        "seat": seat,
        "opponents": opponents,
        "won": seat in result.winners,
        "helped": sorted(helped),
        "start": position_text(scene),
        "moves": short_moves(end.path()),
    }
    work.put({key_of(played): played})


def add_figures(work: Work, key: str, figures: Figures) -> None:
    """Add the coach's figures to a round, unless it has been forgotten meanwhile."""
    if key in work.rounds:
        work.put({key: work.rounds[key] | {"figures": figures}})


def rounds_in(work: Work) -> dict[str, Round]:
    """Give the rounds that count by their keys, the oldest first."""
    first_of_name: dict[str, str] = {}
    for key in sorted(work.rounds, key=lambda key: order_of(work.rounds[key])):
        first_of_name.setdefault(work.rounds[key]["name"], key)
    return {key: work.rounds[key] for key in first_of_name.values()}
