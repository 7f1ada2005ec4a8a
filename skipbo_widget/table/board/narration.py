"""What the table says about moves and turns."""

from __future__ import annotations

from ...engine.captions import Captions
from ...engine.explain import describe_result, explain_briefly
from ...engine.game import Node
from ...engine.moves import BUILDS, DISCARDS, STOCK, Move, Place
from ...engine.position import Position
from ...engine.rulebook import TITLES, rules_in_force
from ...engine.state import State
from ..protocol import RuleInForce, Status
from ..seats import Sight
from ..words import say
from .board import Board
from .places import Places


def remark(heading: str, text: str) -> Status:
    """Return a status that is about no move."""
    return {
        "tone": "info",
        "heading": heading,
        "text": text,
        "reply": "",
        "rule": None,
        "places": [],
        "alternatives": [],
    }


def last_move_or_turn(board: Board, how: str) -> Status:
    """Explain the last move, or at a scene's start say whose turn it is."""
    has_move = board.remarks.refused or board.cursor.shown.parent
    return last_move(board) if has_move else turn(board, how)


def last_move(board: Board) -> Status:
    """Explain the refusal that was just given, or else the move that led here."""
    node = board.cursor.shown
    if board.remarks.refused:
        return _explained(board.sight, node.position, board.remarks.refused, done=True)
    return step(board.sight, node)


def step(sight: Sight, node: Node) -> Status:
    """Explain the move that led to a step."""
    assert node.parent and node.move
    # A refusal that the lesson shows names no better move, which may be the next task.
    return _explained(sight, node.parent.position, node.move, done=True, advice=False)


def turn(board: Board, how: str) -> Status:
    """Say whose turn it is, with the sentence "how-to-" and `how` from words.py."""
    state = board.state
    sight = board.sight
    if state.result:
        return remark(say("round-over"), describe_result(sight.names, state.result, sight.reader))
    who = sight.who(state.turn)
    return remark(say("turn-of", who=who), say(f"how-to-{how}", who=who))


def previews(board: Board) -> dict[str, dict[str, Status]]:
    """Return what would be said of each move before it is made, by its source and its target."""
    places = board.places
    by_source: dict[str, dict[str, Status]] = {}
    for source, target in _likely_drops(board.position):
        move = Move(source, target)
        if not board.sight.shown.allows(board.position, move):
            continue
        told = _explained(board.sight, board.position, move, done=False)
        told["places"] = []
        told["alternatives"] = []
        by_source.setdefault(places.on_page(source), {})[places.on_page(target)] = told
    return by_source


def _likely_drops(position: Position) -> list[tuple[Place, Place]]:
    """Pair each of the mover's cards with each building pile, and each of their own discard piles."""
    sources = [Place("hand", card=card) for card in dict.fromkeys(position.hands[position.turn])]
    for seat in position.setup.side(position.turn):
        owner = None if seat == position.turn else position.setup.names[seat]
        piles = zip((STOCK, *DISCARDS), (position.stocks[seat], *position.discards[seat]), strict=True)
        sources += [place.of(owner) for place, pile in piles if pile]
    targets = (*BUILDS[: len(position.heights)], *DISCARDS)
    return [(source, target) for source in sources for target in targets]


def _explained(sight: Sight, position: Position, move: Move, *, done: bool, advice: bool = True) -> Status:
    is_open = position.turn in sight.open_hands
    why = explain_briefly(
        position, move, sight.names, sight.reader, hand_is_open=is_open, advice=advice, shown=sight.shown
    )
    places = Places(position, sight.seat)
    captions = Captions(position, sight.reader, sight.names)
    lit = [move.source, move.target]
    if why.legal and move.source and move.source.kind == "hand":
        lit = [move.target]  # another card of the same number must not light up in its place
    return {
        "tone": "legal" if why.legal else "illegal",
        "heading": captions.happened(move) if done else captions.possible(move),
        "text": why.text,
        "reply": "",
        "rule": {"id": why.entry, "title": TITLES(why.entry), "origin": why.origin},
        "places": [places.on_page(place) for place in lit if place],
        "alternatives": [places.on_page(place) for place in why.alternatives],
    }


def step_caption(board: Board) -> str:
    return say("step-of", step=board.cursor.step, last=board.cursor.last_step)


def round_caption(board: Board) -> str:
    key = "another-way" if board.cursor.branch else board.kind.caption
    return say(key, round=board.cursor.scene + 1)


def rules_view(state: State) -> list[RuleInForce]:
    rules = rules_in_force(state.rules, len(state.players)).items()
    return [{"id": name, "title": title, "origin": origin, "text": text} for name, (title, origin, text) in rules]
