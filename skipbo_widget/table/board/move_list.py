"""The moves around the cursor, grouped by turn."""

from __future__ import annotations

from typing import NamedTuple

from ...engine.addresses import address_of, addresses
from ...engine.captions import Captions
from ...engine.cards import HIDDEN, PILE_NAMES
from ...engine.game import Node
from ...engine.grammar import shown_name
from ...engine.judge import judge
from ...engine.language import cached_by_language
from ...engine.position import Setup
from ...pictures.art import symbol_for
from ..protocol import Played, Row
from ..words import say
from .board import Board

WINDOW = 20  # steps each way, so that a frame costs the same anywhere in a long game


def rows_around_the_cursor(board: Board) -> list[Row]:
    line = board.cursor.line
    first = _first_step(board, 0)
    last = min(len(line) - 1, board.cursor.index + WINDOW)
    rows = _rows_of(board, line[first : last + 1])
    if first:
        rows.insert(0, _heading(say("earlier"), address_of(board.tree, line[first - 1])))
    if last < len(line) - 1:
        rows.append(_heading(say("later"), address_of(board.tree, line[last + 1])))
    return rows


def rows_so_far(board: Board) -> list[Row]:
    """Return the rows of this scene's moves, up to the cursor."""
    cursor = board.cursor
    first = _first_step(board, cursor.index - cursor.node.depth + 1)
    rows = _rows_of(board, cursor.line[first : cursor.index + 1])
    if first and cursor.line[first].depth > 1:
        rows.insert(0, _heading(say("earlier"), address_of(board.tree, cursor.line[first - 1])))
    return rows


def _first_step(board: Board, earliest: int) -> int:
    """Return where the list begins: about a window before the cursor, at the start of a turn."""
    line = board.cursor.line
    index = board.cursor.index
    first = max(earliest, index - WINDOW)
    while first > max(1, index - 2 * WINDOW) and _same_turn(line[first - 1], line[first]):
        first -= 1
    return first


def _same_turn(earlier: Node, later: Node) -> bool:
    return bool(earlier.parent and later.parent is earlier and earlier.parent.state.turn == earlier.state.turn)


def _rows_of(board: Board, steps: list[Node]) -> list[Row]:
    tree = board.tree
    sight = board.sight
    rows: list[Row] = []
    mover = None
    for node, address in zip(steps, addresses(tree, steps), strict=True):
        if node.parent is None:
            key = "start" if len(tree.scenes) == 1 else board.kind.scene
            rows.append(_heading(say(key, number=tree.scene_of(node) + 1), address))
            continue
        names = sight.names if node.state.players == board.state.players else node.position.setup
        if node.legal:  # a refusal that was shown moved no card
            played = _played(node, address, sight.reader, names)
            turn = node.parent.state.turn
            if rows and rows[-1]["kind"] == "turn" and turn == mover:
                _add_to_turn(rows[-1]["moves"], played)
            else:
                rows.append(Row(kind="turn", label=shown_name(names.names[turn]), address="", moves=[played]))
            mover = turn
        for other in node.parent.children:
            if other is not node:
                played = _played(other, address_of(tree, other), sight.reader, names)
                rows.append(Row(kind="or", label=say("or"), address="", moves=[played]))
    return rows


def _add_to_turn(moves: list[Played], played: Played) -> None:
    """Add a move to a turn's row. A run of cards onto one pile names that pile once, at its end."""
    if moves[-1]["after"] == played["after"]:
        moves[-1]["after"] = ""
    moves.append(played)


def _heading(label: str, address: str) -> Row:
    return Row(kind="heading", label=label, address=address, moves=[])


def _played(node: Node, address: str, reader: int | None, names: Setup) -> Played:
    card, before, after, words = _described(node, reader, names)
    return Played(address=address, card=card, before=before, after=after, words=words, legal=node.legal)


class _Described(NamedTuple):
    card: str
    before: str
    after: str
    words: str


@cached_by_language(1024)
def _described(node: Node, reader: int | None, names: Setup) -> _Described:
    assert node.parent and node.move
    position = node.parent.position
    move = node.move
    words = Captions(position, reader, names).happened(move)
    _, card, _ = judge(position, move)
    symbol = "" if card == HIDDEN else symbol_for(card)
    if not node.legal:
        return _Described(symbol, "", say("not-allowed"), words)
    if move.source is None or move.target is None:
        return _Described("", "", say("passed"), words)
    pile = move.target.pile or 0
    if move.target.kind == "discard":
        return _Described(symbol, "", say("to-discard", letter=PILE_NAMES[pile]), words)
    before = say("from-stock") if move.source.kind == "stock" else ""
    after = say("on-build", letter=PILE_NAMES[pile])
    return _Described(symbol_for(card, position.heights[pile] + 1), before, after, words)
