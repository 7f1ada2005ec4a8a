"""What the table says about moves, turns, rounds and matches."""

from __future__ import annotations

from ...engine.captions import Captions, with_card
from ...engine.explain import describe_result, explain_briefly
from ...engine.grammar import Listed, Named, Who, shown_name
from ...engine.match import cut_for_dealer, match_winners
from ...engine.moves import Move
from ...engine.position import POINTS_A_CARD, WIN_POINTS, Position
from ...engine.rulebook import TITLES
from ...lessons.tasks import Asked
from ..playing import can_deal_again
from ..protocol import Score, Status, Summary
from ..session import Session, Sight
from ..words import say
from .board import Places, attempts, scores

_CUT_IS_TOLD_UNTIL_STEP = 40


def who(sight: Sight, *seats: int) -> Who:
    return Who(sight.names, sight.reader, *seats)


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


def captions(session: Session) -> Captions:
    return Captions(session.position, session.sight.reader, session.sight.names)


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


def status(session: Session) -> Status:
    """The explanation of the refusal just given, or else of the move that this screen is about."""
    cursor, sight, exercise = session.cursor, session.sight, session.exercise
    node, moves = cursor.shown, cursor.moves
    if cursor.at_end:
        return remark("", "")
    if session.refused:
        told, moves = _told(sight, node.position, session.refused, done=True), (*moves, session.refused)
    elif node.parent and node.move and (cursor.played or session.editing or session.screen.kind == "move"):
        # A refusal that the lesson shows names no better move, which may be the next task.
        told = _told(sight, node.parent.position, node.move, done=True, advice=False)
        if session.editing:
            name, written = (
                shown_name(node.parent.state.players[node.parent.state.turn]),
                with_card(node.parent.position, node.move),
            )
            told["heading"] = say("edit-move" if node.legal else "edit-illegal", name=name, move=written)
    else:
        return _opening(session, sight)
    if exercise and exercise.replies and (session.refused or session.can_move):
        told["reply"] = Places.of(session).pointed(exercise.reply(cursor.node.position, moves))
    return told


def _opening(session: Session, sight: Sight) -> Status:
    state, mover = session.state, who(sight, session.state.turn)
    if isinstance(session.task, Asked):
        return remark("", session.task.how)
    if session.exercise:
        return remark("", say("how-to-move"))
    if not (session.is_game or session.editing):
        return remark("", say("how-to-read"))
    if state.result:
        return remark(say("round-over"), describe_result(sight.names, state.result, sight.reader))
    how = "edit" if session.editing else "unveil" if sight.curtain else "move" if session.can_move else "watch"
    return remark(say("turn-of", who=mover), say(f"how-to-{how}", who=mover))


def preview(session: Session, move: Move) -> Status:
    """What would be said of a move, before it is made."""
    return _told(session.sight, session.position, move, done=False) | {"places": [], "alternatives": []}


def previews(session: Session, places: Places) -> dict[str, dict[str, Status]]:
    by_source: dict[str, dict[str, Status]] = {}
    for move in attempts(session):
        assert move.source and move.target
        by_source.setdefault(places.on_page(move.source), {})[places.on_page(move.target)] = preview(session, move)
    return by_source


def nobody_has_moved(session: Session) -> bool:
    """Whether this is the first round, and all its moves so far were made by bots."""
    line, people = session.cursor.line, session.sight.people
    return len(line) <= _CUT_IS_TOLD_UNTIL_STEP and not any(node.state.turn in people for node in line[:-1])


def cut_story(session: Session) -> str:
    """How the first player was chosen."""
    if not (session.tree.cut and nobody_has_moved(session)):
        return ""
    sight, setup = session.sight, session.position.setup
    cut, sentences = cut_for_dealer(len(setup.names), setup.seed), []
    for number, cards in enumerate(cut.rounds):
        sentences.append(say("cut-again" if number else "cut-first"))
        sentences += [say("cuts", who=who(sight, seat), card=Named(card)) for seat, card in cards.items()]
    return " ".join([*sentences, say("cut-result", dealer=who(sight, cut.dealer), first=who(sight, cut.first))])


def summary(session: Session) -> Summary | None:
    """The end of a round: who won and the scoring sum, or why it was blocked; and the score of a match."""
    position, result = session.position, session.state.result
    if result is None or session.game.kind == "lesson" or session.task or session.cursor.at_end:
        return None
    sight, seats = session.sight, range(len(position.stocks))
    heading, text = say("blocked"), describe_result(sight.names, result, sight.reader)
    if result.winners:
        losers = [seat for seat in seats if seat not in result.winners]
        sums = {
            "win": WIN_POINTS,
            "each": POINTS_A_CARD,
            "left": sum(map(len, position.stocks)),
            "points": result.points,
        }
        heading = say("wins-round", who=who(sight, *result.winners))
        text = say("sum-one" if len(losers) == 1 else "sum-several", loser=who(sight, *losers), **sums)
    rows: list[Score] = []
    goal = ""
    if session.game.kind == "match" and session.cursor.branch is None:
        totals, target = scores(session), position.setup.rules.match_points
        goal = say("match-goal", points=target)
        if winners := match_winners(totals, target):
            heading, goal = say("wins-match", who=who(sight, *winners)), say("match-was", points=target)
        for side in dict.fromkeys(map(position.setup.side, seats)):
            names = str(Listed(shown_name(sight.names.names[seat]) for seat in side))
            rows.append({"names": names, "round": result.points * (side == result.winners), "total": totals[side[0]]})
    return {"heading": heading, "text": text, "scores": rows, "goal": goal, "canDeal": can_deal_again(session)}
