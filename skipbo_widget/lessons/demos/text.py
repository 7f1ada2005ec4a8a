"""A demo's short text, which has no fences: sort its lines into the blocks of a lesson."""

from __future__ import annotations

import re
import textwrap
from typing import Literal

from ...engine.errors import NotationError
from ...engine.moves import EXAMPLE_MOVES, MAX_MOVE_LENGTH
from ...engine.position_notation import is_position_line
from ...engine.typed import closest, folded, numbered_lines, plain, quoted, unmarked
from ..limits import MAX_TEXT_LENGTH
from ..parts import Part
from ..tasks.lines import misspelled_label

Section = Literal["skipbo", "position", "moves", "task"]

_SETTINGS = ("caption", "show", "play on", "language", "seat", "open hands")
_TASK_LABEL = re.compile(r"(?:goals?|hint|right|wrong|answer|choose|question|points|tries|id)(?: \d{1,2})?:|if .*:")
_MOVER = r"(?:[^:]*: )?"
_SOURCE = r"(?:your |[^:]*'s? )?(?:hand|stock|discard|build|draw|completed)\b[^:]*"
_MOVE = re.compile(rf"{_MOVER}(?:or[ :,]+)?(?:illegal[ :,]+)?{_MOVER}(?:pass(?:$|[.:])|{_SOURCE}(?: to | on|->|→))")
_MISTYPED_MOVE = re.compile(r"(?:\S+ ){1,3}to (?:\S+ ){1,2}\w")
_QUESTION_LABEL = re.compile(r"\A(\s*)question\s*[:：]\s*", re.IGNORECASE)
_FENCE = re.compile(r"\s*(?:```|~~~)")
_OPENING_FENCE = re.compile(r"\s*(?:```|~~~)+ ?\{?skipbo\}?\s*")


def is_whole_lesson(text: str) -> bool:
    """Tell whether the text is Markdown with fenced blocks, and not a demo's short text."""
    return bool(re.search(r"(?:```|~~~)[ {.]{0,3}position", text, re.IGNORECASE))


def parts_of(text: str, first_line: int) -> list[Part]:
    """Return the blocks that the lines stand for. Every line keeps its number."""
    if len(text) > MAX_TEXT_LENGTH:
        raise NotationError(f"A demo's text can have {MAX_TEXT_LENGTH:,} characters at most.", first_line)
    rows = numbered_lines(textwrap.dedent(text), first_line)
    if len(rows) > 1 and _OPENING_FENCE.fullmatch(rows[0][1]) and _FENCE.match(rows[-1][1]):
        rows = rows[1:-1]  # it was copied from a page's source
    labels = {_label(row) for _, row in rows}
    if "players" not in labels:
        _refuse_my(rows)
    is_question = labels.isdisjoint({"goal", "goals"}) and not labels.isdisjoint(
        {"right", "wrong", "answer", "question"}
    )
    sections: dict[Section, dict[int, str]] = {"skipbo": {}, "position": {}, "moves": {}, "task": {}}
    section: Section | None = None
    start = margin = 0
    for number, row in rows:
        indent = len(row) - len(row.lstrip())
        own = _section_of(row)
        if own is None and section == "skipbo" and indent > margin:
            sections[section][start] += f" {row.strip()}"
            continue
        if own in (None, "moves") and section == "task" and (indent > margin or _FENCE.match(row)):
            sections[section][number] = row
            continue
        section = own or _guess(row, number, is_question=is_question)
        start = number
        margin = indent
        _refuse_out_of_order(section, row, number, has_task=bool(sections["task"]))
        sections[section][number] = _QUESTION_LABEL.sub(r"\1", row) if section == "task" else row
    if not sections["position"]:
        raise NotationError("This demo has no cards. Add lines such as “build: 2 | 6” and “You hand: 3 9”.", first_line)
    kinds = {"task": "question" if is_question else "exercise"}
    return [_part(kinds.get(name, name), lines) for name, lines in sections.items() if lines]


def _refuse_my(rows: list[tuple[int, str]]) -> None:
    """A position would take “My” for a player's name."""
    for number, row in rows:
        if found := re.fullmatch("my (stock|hand|discards?)", _label(row)):
            raise NotationError(f"The reader of a demo is called You. Write “You {found[1]}:”.", number)


def _label(row: str) -> str:
    return folded(unmarked(row)[:MAX_MOVE_LENGTH]).partition(":")[0].strip()


def _section_of(row: str) -> Section | None:
    """Return the block that a line clearly belongs to."""
    text = folded(unmarked(row)[:MAX_MOVE_LENGTH])
    if ":" in text and _label(row) in _SETTINGS:
        return "skipbo"
    if _TASK_LABEL.match(text):
        return "task"
    if text.startswith(">") or (_MOVE.match(text) and not _label(row).endswith("?")):
        return "moves"
    return "position" if is_position_line(row) else None


def _guess(row: str, number: int, *, is_question: bool) -> Section:
    """Return the block whose reader can best say what is wrong with a line, unless it is a question's own text."""
    has_label = ":" in plain(row)
    meant = closest(_label(row).replace("title", "caption"), _SETTINGS, cutoff=0.75) if has_label else None
    if meant:
        raise NotationError(f"A demo has no line called {quoted(_label(row))}. Did you mean {quoted(meant)}?", number)
    if _MISTYPED_MOVE.fullmatch(_label(row)):
        return "moves"
    if is_question or misspelled_label(row):
        return "task"
    if has_label:
        return "position"
    raise NotationError(
        f"{quoted(row)} is not a move, and has no label such as “You hand:”. "
        f"{EXAMPLE_MOVES} To show a sentence, write “caption:” before it.",
        number,
    )


def _refuse_out_of_order(section: Section, row: str, number: int, *, has_task: bool) -> None:
    if section != "moves":
        return
    if has_task:
        raise NotationError("A demo ends with its task. Put this move above it, or into another demo.", number)
    if re.match(r"or[ :,]", folded(unmarked(row))):
        raise NotationError("A demo shows one line of moves. Make another demo for this “or”.", number)


def _part(kind: str, lines: dict[int, str]) -> Part:
    first = min(lines)
    text = "\n".join(lines.get(number, "") for number in range(first, max(lines) + 1))
    return Part(kind, text, first, is_fenced=False)
