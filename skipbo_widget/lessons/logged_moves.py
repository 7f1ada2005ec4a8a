"""Moves as they are kept in a person's work: with seat numbers for names, and mostly in two or three letters.

A short move is its card and then its pile. The card is a hand card's number or W, S for the stock, or a to d for a
discard pile. The pile is A to D for building, and a to d for discarding. “3:SA” plays the stock of seat 3 on pile A.
"""

from __future__ import annotations

import re

from ..engine.errors import NotationError
from ..engine.judge import seat_at
from ..engine.moves import Move, Place
from ..engine.position import Position, Setup

# js/src/hosts/log.ts shortens moves in the same way.
_LONG = re.compile(r"(?:seat (\d)'s )?(?:hand (\d+|W)|discard ([A-D])|stock) to (build|discard) ([A-D])")
_SHORT = re.compile(r"(?:(\d):)?(?:(\d+|W)|([a-d])|S)([A-Da-d])")


def logged_move(position: Position, move: Move) -> str:
    """Write a move for the log."""
    return shortened(with_seat_numbers(position, move))


def with_seat_numbers(position: Position, move: Move) -> str:
    """Write a move in full, with each other player's seat number in place of their name."""
    if move.source is None or move.target is None:
        return str(move)

    def by_seat(place: Place) -> Place:
        seat = seat_at(position, place)
        return place.of(None if seat == position.turn else f"seat {seat + 1}")

    return str(Move(by_seat(move.source), by_seat(move.target)))


def shortened(text: str) -> str:
    """Give the short form of a move. A pass, or an odd attempt, has none and stays as it is.

    >>> shortened("hand 12 to discard C"), shortened("seat 3's stock to build A"), shortened("draw to hand")
    ('12c', '3:SA', 'draw to hand')
    """
    found = _LONG.fullmatch(text)
    if found is None:
        return text
    seat, card, discard, kind, pile = found.groups()
    owner = f"{seat}:" if seat else ""
    source = discard.lower() if discard else card or "S"
    target = pile if kind == "build" else pile.lower()
    return owner + source + target


def _in_full(text: str) -> str:
    found = _SHORT.fullmatch(text)
    if found is None:
        return text
    seat, card, discard, pile = found.groups()
    owner = f"seat {seat}'s " if seat else ""
    if card:
        source = f"hand {card}"
    elif discard:
        source = f"discard {discard.upper()}"
    else:
        source = "stock"
    kind = "build" if pile.isupper() else "discard"
    return f"{owner}{source} to {kind} {pile.upper()}"


def read_logged_move(text: str, setup: Setup) -> Move | None:
    """Read a move from the log. Returns None if it is no move at a table of these players."""

    def by_name(place: Place) -> Place:
        if not place.owner:
            return place
        seat = re.fullmatch(f"seat ([1-{len(setup.names)}])", place.owner)
        if seat is None:
            raise NotationError(f"There is no {place.owner}.")
        return place.of(setup.names[int(seat[1]) - 1])

    try:
        move = Move.parse(_in_full(text))
        if move.source is None or move.target is None:
            return move
        return Move(by_name(move.source), by_name(move.target))
    except NotationError:
        return None
