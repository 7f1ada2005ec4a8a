"""A whole table, as a function of the game, its screens, the work, the seats and the cursor."""

from __future__ import annotations

from dataclasses import asdict
from typing import cast

from ...bots import BUNDLED, Bot
from ...engine.game import BotName
from ...engine.rulebook import rules_in_force
from ...lessons.markdown import render_line
from ..desk import Desk
from ..playing import bot_is_due, move_to_undo
from ..protocol import Board, Details, Opponent, Options, Rule, ScreenView, TableView
from ..row import goes_by_steps
from ..session import Session
from ..words import say
from .board import Places, board
from .coach import coach_view, odds_lines
from .editor import editor_view
from .lesson import attempt_view, ending_view, screen_view
from .move_list import rows
from .narration import nobody_has_moved, previews, status, summary


def table_view(desk: Desk) -> TableView:
    session = desk.session
    cursor, places, due = session.cursor, Places.of(session), bot_is_due(session)
    screen, marks = screen_view(session)
    has_more = session.screen is not session.screens.at(cursor.node)[-1] and not session.editing
    goes_on = (due or has_more or cursor.step < cursor.last_step) if goes_by_steps(session) else not cursor.at_end
    return {
        "kind": "table",
        "genre": session.genre,
        "title": render_line(session.game.title),
        "caption": _caption(session, screen),
        "board": _board(desk),
        "screen": screen,
        "marks": marks,
        "status": status(session),
        "attempt": attempt_view(session, places),
        "ending": ending_view(session),
        "summary": summary(session),
        "can": {
            "back": screen["index"] > 0 or cursor.played > 0,
            "forward": goes_on,
            "undo": move_to_undo(session) is not None,
            "rejoin": not (session.exercise or cursor.at_end) and (cursor.played > 0 or cursor.branch is not None),
        },
        "coach": coach_view(desk.coaching, session, places),
        "editor": editor_view(desk) if session.editing else None,
        "opponents": _opponents(session) if can_choose_opponent(session) else [],
        "botIsDue": due and not session.bot_fault,
        "botFault": session.bot_fault,
        "away": session is not desk.main,
        "previewing": session.work_put_by is not None,
    }


def _board(desk: Desk) -> Board:
    shown = board(desk.on_board, Places.of(desk.on_board))
    targets = desk.composer.targets() if desk.composer else None
    return shown if targets is None else {**shown, "targets": targets, "canPass": False}


def details(desk: Desk, *, odds: bool = False) -> Details:
    session = desk.session
    return {
        "rows": rows(session),
        "previews": {} if desk.composer else previews(session, Places.of(session)),
        "rules": rules_view(session),
        "options": cast(Options, asdict(desk.main.state.rules)),
        "bots": [_opponent(name, set()) for name in bots_on_offer(desk.main)],
        "odds": odds_lines(session) if odds else [],
        "saveAs": desk.saved_as or desk.source,
    }


def rules_view(session: Session) -> list[Rule]:
    rules = rules_in_force(session.state.rules, len(session.state.players))
    return [
        {"id": name, "title": title, "origin": origin, "text": text} for name, (title, origin, text) in rules.items()
    ]


def bots_on_offer(session: Session) -> dict[str, Bot]:
    names, bots = session.seats.names, session.seats.bots
    return {
        **BUNDLED,
        **{name.name: bots[seat] for seat, name in names.items() if seat in bots and name.name not in BUNDLED},
    }


def can_choose_opponent(session: Session) -> bool:
    """Before a person has moved, unless a bot was asked for by name."""
    if not (session.is_game and session.game.kind == "match" and not session.editing and nobody_has_moved(session)):
        return False
    players, rivals = session.seats.players, rivals_bots(session)
    unnamed = (bot.bundled and bot.name not in players[seat].lower() for seat, bot in rivals.items())
    return bool(rivals and session.sight.people) and all(unnamed)


def rivals_bots(session: Session) -> dict[int, BotName]:
    """Those that are no person's partner."""
    names, setup = session.seats.names, session.position.setup
    return {seat: bot for seat, bot in session.seats.bots_at(setup).items() if set(setup.side(seat)) <= names.keys()}


def _opponents(session: Session) -> list[Opponent]:
    chosen = {name.name for name in rivals_bots(session).values()}
    return [_opponent(name, chosen) for name in BUNDLED]


def _opponent(bot: str, chosen: set[str]) -> Opponent:
    return {"bot": bot, "label": say(f"bot-{bot}") if bot in BUNDLED else bot, "chosen": chosen == {bot}}


def _caption(session: Session, screen: ScreenView) -> str:
    cursor = session.cursor
    if session.editing:
        return say("step-of", step=cursor.step, last=cursor.last_step)
    if cursor.branch:
        return say("another-way")
    if session.game.kind == "match":
        return say("round-of-match", round=cursor.scene + 1)
    if session.is_game:
        return say("one-round")
    if session.genre == "review":
        return "" if cursor.at_end else say("move-number", step=cursor.index)
    return "" if cursor.at_end else say("screen-of", screen=screen["index"] + 1, count=screen["count"] - 1)
