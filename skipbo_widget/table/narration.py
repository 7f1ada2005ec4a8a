"""What the table says about moves, turns, rounds and matches."""

from __future__ import annotations

from functools import lru_cache

from ..engine.cards import WILD
from ..engine.explain import Explanation, describe_result, explain
from ..engine.game import Node
from ..engine.grammar import Named, Who, reader_for
from ..engine.judge import judge
from ..engine.match import cut_for_dealer, match_winners, total_scores
from ..engine.moves import Move
from ..engine.position import POINTS_A_CARD, WIN_POINTS, Position
from ..engine.rulebook import RULEBOOK
from ..engine.typed import listed
from .board import Json, Places, attempts
from .session import Session


def move_label(position: Position, move: Move) -> str:
    """The notation, with the card that moved and the number that a wild became."""
    finding, card, _ = judge(position, move)
    source, target = move.source, move.target
    if source is None or target is None or not finding.legal:
        return str(move)
    label = f"{source.naming(card)} to {target}"
    wild_built = card == WILD and target.kind == "build"
    return f"{label} (as {position.heights[target.pile or 0] + 1})" if wild_built else label


@lru_cache(1024)
def step_label(node: Node) -> str:
    assert node.parent and node.move
    return move_label(node.parent.state._position, node.move)


def explain_step(node: Node, reader: int | None, *, hand_is_open: bool = True) -> Explanation:
    assert node.parent and node.move
    return explain(node.parent.state._position, node.move, reader, hand_is_open=hand_is_open)


def who(session: Session, *seats: int) -> Who:
    setup = session.state._position.setup
    return Who(setup, reader_for(setup, session.reader), *seats)


def _rule(why: Explanation) -> Json:
    return {"id": why._entry, "title": RULEBOOK[why._entry].title, "origin": why.origin}


def _verdict(why: Explanation, heading: str, places: Places) -> Json:
    source, target = why.move.source, why.move.target
    # Once a hand card is played, another of the same number must not light up in its place.
    gone = source if why.legal and source and source.kind == "hand" else None
    return {
        "tone": "legal" if why.legal else "illegal",
        "heading": heading,
        "text": why.text,
        "rule": _rule(why),
        "places": [places.on_page(place) for place in (source, target) if place and place != gone],
        "alternatives": [places.on_page(place) for place in why._alternatives],
    }


def status(session: Session, places: Places, *, can_pick: bool = True) -> Json:
    """The explanation of the refusal just given, or else of the step on the screen."""
    node = session.node
    if session.refusal:
        return _verdict(session.refusal, f"Not allowed: {session.refusal.move}", places)
    if node.parent is None:
        return {"tone": "info", "rule": None, "places": [], "alternatives": [], **_opening(session, can_pick)}
    before = node.parent.state
    reader = before.turn if session.exercise else session.reader
    why = explain_step(node, reader, hand_is_open=session.hand_is_open(before.turn))
    name = before.players[before.turn]
    heading = f"{name}: {step_label(node)}" if why.legal else f"Not allowed, for example: {step_label(node)}"
    return _verdict(why, heading, Places(before._position, places.seat_in_view))


def _opening(session: Session, can_pick: bool) -> Json:
    state = session.state
    if state.result:
        return {"heading": "The round is over", "text": describe_result(state._position.setup, state.result, None)}
    if session.is_recorded and not (session.exercise and can_pick):
        text = "Press ▶ to go on." if session.cursor.step < session.cursor.last_step else ""
    elif state.turn not in session.people:
        text = "Each move is explained here as it is played."
    elif session.is_game or session.exercise or session.cursor.last_step == 0:
        text = "Pick a card, and then the pile to put it on. The piles that can take it light up."
    else:
        text = "Press ▶ to step through the moves. At any step you can pick a card and try a move of your own."
    mover = format(who(session, state.turn), "^'s")
    return {"heading": f"{mover} turn", "text": text}


def previews(session: Session, places: Places) -> Json:
    """For each card that can be picked and each pile: whether it may go there, the rule, and why."""
    by_source: Json = {}
    for move in attempts(session):
        assert move.source and move.target
        why = session.explain(move)
        targets = by_source.setdefault(places.on_page(move.source), {})
        targets[places.on_page(move.target)] = [why.legal, why._entry, why.text]
    return by_source


def cut_story(session: Session) -> list[str]:
    """How the first player was chosen, until a person has moved."""
    cursor, people = session.cursor, session.people
    if not session.game._cut or cursor.scene or cursor.step > 40:
        return []
    if any(node.state.turn in people for node in cursor.path[:-1]):
        return []
    setup = session.state._position.setup
    cut = cut_for_dealer(len(setup.names), setup.seed)
    lines = []
    for number, cards in enumerate(cut.rounds):
        cuts = listed(f"{who(session, seat):cut/cuts} {Named(card):a}" for seat, card in cards.items())
        lines.append(f"{'Wilds and ties cut again' if number else 'The cut for dealer'}: {cuts}.")
    return [*lines, f"{who(session, cut.dealer):^deal/deals}, so {who(session, cut.first):start/starts}."]


def scores(session: Session) -> tuple[int, ...]:
    """The match score at the step on the screen."""
    endings = (*session.cursor.earlier_endings, session.node)
    return total_scores(len(session.state.players), (node.state.result for node in endings))


def summary(session: Session) -> Json | None:
    """The end of a round: who won and the scoring sum, or why it was blocked; and the score of a match."""
    state, result = session.state, session.state.result
    if result is None:
        return None
    position, rows = state._position, []
    if result.winners:
        heading = f"{who(session, *result.winners):^win/wins} the round"
        left = sum(map(len, position.stocks))
        losers = [seat for seat in range(len(state.players)) if seat not in result.winners]
        stocks = format(who(session, *losers), "'s") + " stock" if len(losers) == 1 else "the other stocks"
        text = (
            f"{WIN_POINTS} for winning, plus {POINTS_A_CARD} for each card left in {stocks}: "
            f"{WIN_POINTS} + {POINTS_A_CARD} × {left} = {result.points} points."
        )
    else:
        heading, text = "The round is blocked", describe_result(position.setup, result, None)
    goal = ""
    if session.game.kind == "match":
        totals, target = scores(session), state.rules.match_points
        goal = f"The first to {target} wins the match."
        if winners := match_winners(totals, target):
            heading, goal = f"{who(session, *winners):^win/wins} the match!", f"The match was to {target} points."
        for side in dict.fromkeys(map(position.setup.side, range(len(totals)))):
            points = result.points if side == result.winners else 0
            rows.append([listed(state.players[seat] for seat in side), points, totals[side[0]]])
    return {"heading": heading, "text": text, "rows": rows, "goal": goal, "next": session.can_deal_again}
