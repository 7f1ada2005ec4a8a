"""A game as plain text, with every move explained."""

from __future__ import annotations

import textwrap
from collections.abc import Iterator

from ..engine.annotations import Prose
from ..engine.explain import explain
from ..engine.game import Game, Node, tree_of
from ..engine.grammar import Words, shown_name
from ..lessons.tasks import Task
from ..pictures.positions import describe

WORDS = {
    "told-start": "{name} to move. {table}",
    "told-illegal": "(illegal)",
    "told-rule": "[{rule}, {origin}]",
    "told-printed": "official rule",
    "told-inferred": "added rule",
    "told-house": "house rule",
    "told-note": "Note: {note}",
    "told-then": "then",
    "or": "or",
}
say = Words("transcript", WORDS)


def transcript(game: Game) -> Iterator[str]:
    if game.title:
        yield from (game.title, "=" * len(game.title), "")
    step = 0
    for scene in tree_of(game).scenes:
        state = scene.root.state
        if scene.preface:
            yield from (scene.preface, "")
        yield say("told-start", name=shown_name(state.players[state.turn]), table=describe(state.view()))
        yield from _blocks(scene.root, "")
        for node in scene.root.continuation():
            step += 1
            yield from _step(node, f"{step}.", "")
        step += 1
        yield ""


def _step(node: Node, number: str, indent: str) -> Iterator[str]:
    assert node.parent and node.move
    before = node.parent.state
    why = explain(node.parent.position, node.move, None)
    inner = indent + "    "
    origin = say(f"told-{why.origin}")
    refused = "" if node.legal else f"  {say('told-illegal')}"
    yield ""
    yield f"{indent}{number} {shown_name(before.players[before.turn])}: {node.move}{refused}"
    yield f"{inner}{why.text} {say('told-rule', rule=why.rule, origin=origin)}"
    if node.note:
        yield inner + say("told-note", note=node.note)
    yield from _blocks(node, inner)
    if node is node.parent.children[0]:
        for first in node.parent.children[1:]:
            for other in (first, *first.continuation()):
                yield from _step(other, say("or" if other is first else "told-then"), inner)


def _blocks(node: Node, indent: str) -> Iterator[str]:
    for block in node.blocks:
        if isinstance(block, Task):
            yield from ("", textwrap.indent(block.in_plain_text(node.position), indent))
        elif isinstance(block, Prose):
            yield from ("", textwrap.indent(block.markdown, indent))
