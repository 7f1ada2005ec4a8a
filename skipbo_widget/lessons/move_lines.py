"""Read a `moves` block into the game tree."""

from __future__ import annotations

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from itertools import groupby

from ..engine.errors import IllegalMoveError, NotationError, on_line
from ..engine.game import Node
from ..engine.judge import judge
from ..engine.moves import MAX_MOVE_LENGTH, Move
from ..engine.position import Setup
from ..engine.typed import folded, numbered_lines, quoted, unmarked
from .limits import MAX_NESTING
from .parts import Part, opens_with_line_paragraph

_OR = re.compile(r"or[\s:,]+", re.IGNORECASE)
_ILLEGAL = re.compile(r"illegal[\s:,]+", re.IGNORECASE)
_COLON = re.compile("[:：]")


@dataclass
class _Line:
    """The main line or a variation, while it is being read."""

    indent: int
    last: Node


def read_moves(part: Part, node: Node, annotate: Callable[[Node, str, int], None]) -> Node:
    """Play the block on from `node`, and return the end of its main line. `annotate` reads a run of `>` lines."""
    rows = numbered_lines(part.text, part.body_line)
    setup = node.position.setup
    margin = 0 if not rows or _keyword(_OR, unmarked(rows[0][1]), setup) else _indent(rows[0][1])
    lines = [_Line(margin, node)]
    for is_quote, run in groupby(rows, key=lambda row: row[1].lstrip().startswith(">")):
        if is_quote:
            quote, step = list(run), lines[-1].last
            texts = [text.lstrip()[1:].removeprefix(" ") for _, text in quote]
            if step.note and not (step.blocks or opens_with_line_paragraph(step.note)):  # a list or a table goes on
                texts, step.note = [step.note, *texts], ""
            annotate(step, "\n".join(texts), quote[-1][0] - len(texts) + 1)
            continue
        for number, text in run:
            with on_line(number):
                _read_line(text, lines, setup)
    return lines[0].last


def _indent(line: str) -> int:
    line = line.expandtabs(4)
    return len(line) - len(line.lstrip())


def _keyword(pattern: re.Pattern[str], text: str, setup: Setup) -> str | None:
    """The text after a leading keyword, unless that word only begins a player's name."""
    match = pattern.match(text)
    if match is None or any(folded(text).startswith(f"{folded(name)}'") for name in setup.names):
        return None
    return text[match.end() :]


def _read_line(line: str, lines: list[_Line], setup: Setup) -> None:
    indent, text = _indent(line), unmarked(line)
    came_back = False
    while len(lines) > 1 and indent < lines[-1].indent:
        lines.pop()
        came_back = True
    current, on_main_line = lines[-1], len(lines) == 1
    alternative = _keyword(_OR, text, setup)

    if alternative is None:
        # Numbers may be right-aligned, and a variation's moves may line up after its "or".
        slack = 1 if on_main_line else 0 if came_back else 3
        if indent > current.indent + slack:
            raise NotationError(
                "This move is indented, but no variation is open at that depth. "
                "Start it with “or”, or line it up with the moves that it continues."
            )
        current.last = _add(current.last, text, setup)
        return
    if on_main_line and indent <= current.indent:
        raise NotationError("Indent an “or” line further than the move that it replaces, by two spaces.")
    if indent == current.indent:
        lines.pop()
    fork = lines[-1].last.parent
    if fork is None:
        raise NotationError("“or” replaces the move above it, and there is none. Write the main move first.")
    if len(lines) > MAX_NESTING:
        raise NotationError(f"Variations can nest {MAX_NESTING} deep at most. Start a new position instead.")
    lines.append(_Line(indent, _add(fork, alternative, setup)))


def _add(parent: Node, text: str, setup: Setup) -> Node:
    text = _without_player(text, parent)
    attempt = _keyword(_ILLEGAL, text, setup)
    attempt = attempt and _without_player(attempt, parent)
    move, note = split_note(text if attempt is None else attempt, setup)
    if attempt is not None and judge(parent.position, move)[0].legal:
        reason = parent.state.explain(move).text
        raise NotationError(f"{quoted(move)} is marked illegal, but it is legal. {reason} Remove the word “illegal”.")
    try:
        node = parent.add(move, legal=attempt is None)
    except IllegalMoveError as error:
        raise NotationError(f"{error} To show the refusal as a step, write “illegal” before the move.") from None
    node.note = note
    return node


def _without_player(text: str, parent: Node) -> str:
    """A line may start with the name of the player to move, and a colon."""
    names, turn = parent.position.setup.names, parent.state.turn
    label, *rest = _COLON.split(text, 1)
    seat = next((seat for seat, name in enumerate(names) if folded(name) == folded(label)), None)
    if seat is None or not rest or folded(label) == "pass":
        return text
    if seat != turn:
        whose = "your" if turn == parent.position.setup.you else f"{names[turn]}'s"
        raise NotationError(
            f"This move is marked {quoted(f'{label}:')}, but it is {whose} turn. A turn ends with a discard."
        )
    return rest[0].strip()


def split_note(text: str, setup: Setup) -> tuple[Move, str]:
    """A move, and the note after its colon."""
    ends = [colon.start() for colon in _COLON.finditer(text, 0, MAX_MOVE_LENGTH)] + [len(text)]
    # Only a name can put a colon inside a move.
    candidates = ends if any(_COLON.search(name) for name in setup.names) else ends[:1]
    errors = []
    for end in candidates:
        try:
            return Move.parse(text[:end]), text[end + 1 :].strip()
        except NotationError as error:
            errors.append(error.reason)
    raise NotationError(f"{errors[0]} Write one move a line, and put a colon before a note.")


def split_reply(text: str, setup: Setup) -> tuple[Move, str]:
    """A move, and the reply after its bar. A colon does as well, as in the other lines that start with a move."""
    bars = [index for index, letter in enumerate(text[:MAX_MOVE_LENGTH]) if letter == "|"]
    for end in bars:
        with suppress(NotationError):  # a name or a reply after a colon may hold a bar
            return Move.parse(text[:end]), text[end + 1 :].strip()
    if bars and not _COLON.search(text, 0, bars[0]):
        Move.parse(text[: bars[0]])
    return split_note(text, setup)
