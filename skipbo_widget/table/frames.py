"""One frame: everything that the front end needs to draw the table."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import asdict

from ..bots import BUNDLED
from ..engine.game import Node
from ..engine.rulebook import rules_in_force
from ..lessons.markdown import render_line
from ..lessons.writer import annotation_text
from .board import Json, Places, board, can_move, targets
from .coaching import odds_frame
from .move_list import move_list
from .narration import previews, scores, status, summary
from .session import Session
from .story import story


def frame(session: Session, places: Places, id_of: Callable[[Node], int], help_shown: str | None) -> Json:
    game, cursor, state = session.game, session.cursor, session.state
    in_attempt = session.node is not session.lesson_step
    can_pass = can_move(session) and not state.result and not state._position.hands[state.turn]
    return {
        "title": render_line(game.title),
        "caption": _caption(session),
        "isGame": session.is_game,
        "board": board(session, places),
        "scores": list(scores(session)) if game.kind == "match" else None,
        "targets": targets(session, places),
        "status": status(session, places),
        "story": story(session, help_shown),
        "summary": summary(session),
        "moves": move_list(session, id_of),
        "current": id_of(session.node),
        "step": cursor.step,
        "lastStep": cursor.last_step,
        "can": {
            "forward": cursor.step < cursor.last_step
            or session.bot_is_due
            or (in_attempt and _lesson_goes_on(session)),
            "move": can_move(session),
            "pass": can_pass,
            "undo": session.move_to_undo is not None,
            "return": session.way_back is not None and not in_attempt,
        },
        "botIsDue": session.bot_is_due and not session.bot_fault,
        "botFault": session.bot_fault,
        "editor": _editor(session) if session.editing else None,
    }


def details(session: Session, places: Places, *, with_odds: bool = False) -> Json:
    """What the page needs only on hover or in a panel. It asks for this later, which keeps a move's answer quick."""
    state = session.state
    return {
        "previews": previews(session, places),
        "rules": [[name, *rule] for name, rule in rules_in_force(state.rules, len(state.players)).items()],
        "options": asdict(state.rules),
        "bots": list(bots_on_offer(session)),
        "odds": odds_frame(session) if with_odds else [],
    }


def bots_on_offer(session: Session) -> Json:
    return {session.game._bots[seat].name: bot for seat, bot in session.bots.items()} | BUNDLED


def _lesson_goes_on(session: Session) -> bool:
    return bool(session.lesson_step.children) or not session.cursor.in_last_scene


def _caption(session: Session) -> str:
    cursor = session.cursor
    if session.game.kind == "match":
        return f"Round {cursor.scene + 1} · first to {session.state.rules.match_points} points"
    if session.is_game and not session.is_recorded:
        return "One round"
    if session.node is not session.lesson_step:
        return "Exercise"
    return f"{'Variation · step' if cursor.branch else 'Step'} {cursor.step} of {cursor.last_step}"


def _editor(session: Session) -> Json:
    node = session.node
    return {
        "title": session.game.title,
        "text": annotation_text(node),
        "canPromote": session.cursor.branch is not None,
        "removable": sum(1 for _ in node.descendants()) if node.parent else 0,
    }
