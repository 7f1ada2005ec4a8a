"""The moves around the cursor, grouped by turn. A lesson lists only those that have been shown."""

from __future__ import annotations

from ...engine.captions import Captions, with_card
from ...engine.cards import HIDDEN, PILE_NAMES
from ...engine.game import Node
from ...engine.grammar import shown_name
from ...engine.judge import judge
from ...engine.language import cached_by_language
from ...engine.position import Setup
from ...pictures.art import symbol_for
from ..cursor import address_of, addresses
from ..protocol import Played, Row
from ..row import goes_by_steps
from ..session import Session
from ..words import say

WINDOW = 20  # steps each way, so that a frame costs the same anywhere in a long game


def rows(session: Session) -> list[Row]:
    cursor, tree, sight = session.cursor, session.tree, session.sight
    line, index = cursor.line, cursor.index
    if goes_by_steps(session):
        first, last = max(0, index - WINDOW), min(len(line) - 1, index + WINDOW)
    elif session.screen.kind == "move" and not (cursor.at_end or cursor.played):
        first, last = max(index - cursor.node.depth + 1, index - WINDOW), index
    else:
        return []
    while first > max(1, index - 2 * WINDOW) and _same_turn(line[first - 1], line[first]):
        first -= 1
    found: list[Row] = []
    if first and (goes_by_steps(session) or line[first].depth > 1):
        found.append(_heading(say("earlier"), address_of(tree, line[first - 1])))
    shown, mover = line[first : last + 1], None
    for node, address in zip(shown, addresses(tree, shown), strict=True):
        if node.parent is None:
            number = int(address.partition(".")[0]) + 1
            key = "start" if len(tree.scenes) == 1 else "round" if session.game.kind == "match" else "part"
            found.append(_heading(say(key, number=number), address))
            continue
        names = sight.names if node.state.players == session.state.players else node.position.setup
        # A refusal that was shown moved no card, so only an author needs to find it again.
        if node.legal or session.editing:
            played, turn = _played(node, address, sight.reader, names, session.editing), node.parent.state.turn
            if found and found[-1]["kind"] == "turn" and turn == mover:
                run = found[-1]["moves"]
                if played["legal"] and run[-1]["after"] == played["after"]:
                    run[-1]["after"] = ""
                run.append(played)
            else:
                found.append({"kind": "turn", "label": shown_name(names.names[turn]), "address": "", "moves": [played]})
            mover = turn
        for other in (other for other in node.parent.children if other is not node):
            moves = [_played(other, address_of(tree, other), sight.reader, names, session.editing)]
            found.append({"kind": "or", "label": say("or"), "address": "", "moves": moves})
    if goes_by_steps(session) and last < len(line) - 1:
        found.append(_heading(say("later"), address_of(tree, line[last + 1])))
    return found


def _same_turn(earlier: Node, later: Node) -> bool:
    return bool(earlier.parent and later.parent is earlier and earlier.parent.state.turn == earlier.state.turn)


def _heading(label: str, address: str) -> Row:
    return {"kind": "heading", "label": label, "address": address, "moves": []}


def _played(node: Node, address: str, reader: int | None, names: Setup, in_notation: bool) -> Played:
    card, before, after, words = _described(node, reader, names, in_notation)
    return {
        "address": address,
        "card": card,
        "before": before,
        "after": after,
        "words": words,
        "legal": node.legal,
        "hasNote": bool(node.note or node.blocks),
    }


@cached_by_language(1024)
def _described(node: Node, reader: int | None, names: Setup, in_notation: bool) -> tuple[str, str, str, str]:
    assert node.parent and node.move
    position, move = node.parent.position, node.move
    words = with_card(position, move) if in_notation else Captions(position, reader, names).happened(move)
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
