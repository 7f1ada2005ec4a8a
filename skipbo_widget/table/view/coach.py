"""The coach's voice, which stays apart from the rules' explanations."""

from __future__ import annotations

from ...coach import odds
from ...coach.commentary import reason_for
from ...engine.cards import PILE_NAMES
from ...engine.game import Game, tree_of
from ...engine.grammar import Named, sentence_case
from ...engine.judge import judge
from ...engine.language import cached_by_language
from ...engine.moves import Move
from ...pictures.chart import chart
from ..coaching import CARD, NUDGE, PLAN, Coaching, can_hint, can_review
from ..protocol import Chart, Coach, CoachHint
from ..session import Session
from ..words import say
from .board import Places


def coach_view(coaching: Coaching, session: Session, places: Places) -> Coach:
    reviewer = coaching.reviewer
    return {
        "theme": session.tree.theme,
        "tutor": coaching.tutor,
        "reasons": coaching.reasons,
        "canHint": can_hint(session),
        "canReview": can_review(session),
        "hint": (_comparison(coaching, session, places) or _hint(coaching, places)) if can_hint(session) else None,
        "warning": coaching.warning[1].text if coaching.warning else None,
        "reason": _reason(session) if coaching.reasons else "",
        "reviewing": {"done": coaching.reviewed, "moves": reviewer.moves} if reviewer else None,
        "chart": _chart(session) if session.tree.chances else None,
    }


def _hint(coaching: Coaching, places: Places) -> CoachHint | None:
    told, stage = coaching.hint, coaching.stage
    if told is None:
        return None
    arrows = places.arrows(told.plan)
    more = say("show-card" if stage == NUDGE else "show-plan")
    return {
        "label": say("hint-label"),
        "text": {NUDGE: told.nudge, CARD: f"{told.nudge} {told.card}", PLAN: told.text}[stage],
        "actions": [] if stage == PLAN else [{"label": more, "command": {"do": "hint"}}],
        "card": arrows[0]["source"] if stage == CARD and arrows else None,
        "arrows": arrows if stage == PLAN else [],
    }


def _comparison(coaching: Coaching, session: Session, places: Places) -> CoachHint | None:
    if coaching.comparison is None:
        return None
    move, text, line = coaching.comparison
    others = [other for other in session.state.legal_moves() if other.source == move.source and other is not move]
    card = Named(judge(session.position, move)[1])
    return {
        "label": say("why-not-label", card=card, pile=_pile(move)),
        "text": text,
        "actions": [
            {"label": say("why-not-on", pile=sentence_case(_pile(other))), "command": {"do": "why-not", **arrow}}
            for other, arrow in zip(others, places.arrows(others), strict=True)
        ],
        "card": None,
        "arrows": places.arrows(line),
    }


def _pile(move: Move) -> str:
    assert move.target
    return say(f"{move.target.kind}-pile", name=PILE_NAMES[move.target.pile or 0])


def _chart(session: Session) -> Chart:
    svg, steps = _drawn(session.game, session.tree.edition)
    return {"svg": svg, "at": min(1, session.cursor.index / steps)}


@cached_by_language(8)
def _drawn(game: Game, _edition: int) -> tuple[str, int]:
    return chart(game), max(1, len(tree_of(game).main_line()) - 1)


def odds_lines(session: Session) -> list[str]:
    """The seat's chance of drawing what it lacks, and then the working."""
    sight = session.sight
    view = session.state.view(sight.seat)
    has_goal = view.seats[view.seat].stock_size and not view.result
    return str(odds(view)).split("\n") if session.is_game and has_goal and sight.seat in sight.open_hands else []


def _reason(session: Session) -> str:
    node, sight, bots = session.cursor.shown, session.sight, session.seats.bots_at(session.position.setup)
    if not (node.parent and node.move and node.legal and node.parent.state.turn in bots):
        return ""
    state = node.parent.state
    bot = bots[state.turn]
    open_bot = bot.name if bot.bundled and state.turn in sight.open_hands else None
    return reason_for(state.view(), node.move, sight.reader, open_bot)
