"""The moves around the cursor, grouped by turn."""

from __future__ import annotations

from typing import TYPE_CHECKING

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

if TYPE_CHECKING:
    from .board import Board

WINDOW = 20  # steps each way, so that a frame costs the same anywhere in a long game


def rows(board: Board, *, so_far: bool = False) -> list[Row]:
    """With `so_far`, only those of this scene up to the cursor."""
    cursor, tree, sight = board.cursor, board.tree, board.sight
    line, index = cursor.line, cursor.index
    first = max(index - cursor.node.depth + 1 if so_far else 0, index - WINDOW)
    last = index if so_far else min(len(line) - 1, index + WINDOW)
    while first > max(1, index - 2 * WINDOW) and _same_turn(line[first - 1], line[first]):
        first -= 1
    found: list[Row] = []
    if first and (not so_far or line[first].depth > 1):
        found.append(_heading(say("earlier"), address_of(tree, line[first - 1])))
    shown, mover = line[first : last + 1], None
    for node, address in zip(shown, addresses(tree, shown), strict=True):
        if node.parent is None:
            number = int(address.partition(".")[0]) + 1
            key = "start" if len(tree.scenes) == 1 else "round" if board.game.kind == "match" else "part"
            found.append(_heading(say(key, number=number), address))
            continue
        names = sight.names if node.state.players == board.state.players else node.position.setup
        if node.legal:  # a refusal that was shown moved no card
            played, turn = _played(node, address, sight.reader, names), node.parent.state.turn
            if found and found[-1]["kind"] == "turn" and turn == mover:
                run = found[-1]["moves"]
                if played["legal"] and run[-1]["after"] == played["after"]:
                    run[-1]["after"] = ""
                run.append(played)
            else:
                found.append({"kind": "turn", "label": shown_name(names.names[turn]), "address": "", "moves": [played]})
            mover = turn
        for other in (other for other in node.parent.children if other is not node):
            moves = [_played(other, address_of(tree, other), sight.reader, names)]
            found.append({"kind": "or", "label": say("or"), "address": "", "moves": moves})
    if not so_far and last < len(line) - 1:
        found.append(_heading(say("later"), address_of(tree, line[last + 1])))
    return found


def _same_turn(earlier: Node, later: Node) -> bool:
    return bool(earlier.parent and later.parent is earlier and earlier.parent.state.turn == earlier.state.turn)


def _heading(label: str, address: str) -> Row:
    return {"kind": "heading", "label": label, "address": address, "moves": []}


def _played(node: Node, address: str, reader: int | None, names: Setup) -> Played:
    card, before, after, words = _described(node, reader, names)
    return {
        "address": address,
        "card": card,
        "before": before,
        "after": after,
        "words": words,
        "legal": node.legal,
    }


@cached_by_language(1024)
def _described(node: Node, reader: int | None, names: Setup) -> tuple[str, str, str, str]:
    assert node.parent and node.move
    position, move = node.parent.position, node.move
    words = Captions(position, reader, names).happened(move)
    card, source, target = judge(position, move)[1], move.source, move.target
    symbol = "" if card == HIDDEN else symbol_for(card)
    if not node.legal:
        return symbol, "", say("not-allowed"), words
    if source is None or target is None:
        return "", "", say("passed"), words
    pile = target.pile or 0
    if target.kind == "discard":
        return symbol, "", say("to-discard", letter=PILE_NAMES[pile]), words
    before = say("from-stock") if source.kind == "stock" else ""
    return symbol_for(card, position.heights[pile] + 1), before, say("on-build", letter=PILE_NAMES[pile]), words
