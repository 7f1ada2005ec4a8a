"""What the table says about moves, turns, rounds and matches."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...engine.captions import Captions
from ...engine.explain import describe_result, explain_briefly
from ...engine.grammar import Listed, shown_name
from ...engine.match import match_winners
from ...engine.moves import Move
from ...engine.position import POINTS_A_CARD, WIN_POINTS, Position
from ...engine.rulebook import TITLES, rules_in_force
from ...engine.state import State
from ..protocol import Rule, Score, Status, Summary
from ..seats import Sight
from ..words import say
from .cards import Places, attempts, scores

if TYPE_CHECKING:
    from .board import Board


def remark(heading: str, text: str) -> Status:
    return {
        "tone": "info",
        "heading": heading,
        "text": text,
        "reply": "",
        "rule": None,
        "places": [],
        "alternatives": [],
    }


def _told(sight: Sight, position: Position, move: Move, *, done: bool, advice: bool = True) -> Status:
    is_open = position.turn in sight.open_hands
    why = explain_briefly(position, move, sight.names, sight.reader, hand_is_open=is_open, advice=advice)
    places, words = Places(position, sight.seat), Captions(position, sight.reader, sight.names)
    source, target = move.source, move.target
    # Once a hand card is played, another of the same number must not light up in its place.
    gone = source if why.legal and source and source.kind == "hand" else None
    return {
        "tone": "legal" if why.legal else "illegal",
        "heading": words.happened(move) if done else words.possible(move),
        "text": why.text,
        "reply": "",
        "rule": {"id": why.entry, "title": TITLES(why.entry), "origin": why.origin},
        "places": [places.on_page(place) for place in (source, target) if place and place != gone],
        "alternatives": [places.on_page(place) for place in why.alternatives],
    }


def last_move(board: Board) -> Status:
    """The explanation of the refusal just given, or else of the move that led here."""
    node = board.cursor.shown
    if board.refused:
        return _told(board.sight, node.position, board.refused, done=True)
    assert node.parent and node.move
    # A refusal that the lesson shows names no better move, which may be the next task.
    return _told(board.sight, node.parent.position, node.move, done=True, advice=False)


def turn(board: Board, how: str) -> Status:
    state, sight = board.state, board.sight
    if state.result:
        return remark(say("round-over"), describe_result(sight.names, state.result, sight.reader))
    return remark(say("turn-of", who=sight.who(state.turn)), say(f"how-to-{how}", who=sight.who(state.turn)))


def caption(board: Board) -> str:
    key = "another-way" if board.cursor.branch else "round-of-match" if board.game.kind == "match" else "one-round"
    return say(key, round=board.cursor.scene + 1)


def previews(board: Board) -> dict[str, dict[str, Status]]:
    """What would be said of each move, before it is made."""
    by_source: dict[str, dict[str, Status]] = {}
    sight, places = board.sight, board.places
    for move in attempts(board):
        assert move.source and move.target
        told = _told(sight, board.position, move, done=False) | {"places": [], "alternatives": []}
        by_source.setdefault(places.on_page(move.source), {})[places.on_page(move.target)] = told
    return by_source


def rules_view(state: State) -> list[Rule]:
    rules = rules_in_force(state.rules, len(state.players)).items()
    return [{"id": name, "title": title, "origin": origin, "text": text} for name, (title, origin, text) in rules]


def summary(board: Board) -> Summary | None:
    """The end of a round: who won and the scoring sum, or why it was blocked; and the score of a match."""
    position, result = board.position, board.state.result
    if result is None or board.game.kind == "lesson":
        return None
    sight, seats = board.sight, range(len(position.stocks))
    heading, text = say("blocked"), describe_result(sight.names, result, sight.reader)
    if result.winners:
        losers = [seat for seat in seats if seat not in result.winners]
        sums = {
            "win": WIN_POINTS,
            "each": POINTS_A_CARD,
            "left": sum(map(len, position.stocks)),
            "points": result.points,
        }
        heading = say("wins-round", who=sight.who(*result.winners))
        text = say("sum-one" if len(losers) == 1 else "sum-several", loser=sight.who(*losers), **sums)
    rows: list[Score] = []
    goal = ""
    if board.game.kind == "match" and board.cursor.branch is None:
        totals, target = scores(board), position.setup.rules.match_points
        goal = say("match-goal", points=target)
        if winners := match_winners(totals, target):
            heading, goal = say("wins-match", who=sight.who(*winners)), say("match-was", points=target)
        for side in dict.fromkeys(map(position.setup.side, seats)):
            names = str(Listed(shown_name(sight.names.names[seat]) for seat in side))
            rows.append({"names": names, "round": result.points * (side == result.winners), "total": totals[side[0]]})
    return {"heading": heading, "text": text, "scores": rows, "goal": goal, "canDeal": board.can_deal_again}
