"""The lines of a task's block: labels, their continuations, and a question's own text."""

from __future__ import annotations

import re
import textwrap
from typing import NamedTuple

from ...engine.errors import NotationError
from ...engine.typed import closest, folded, plain, quoted, unmarked
from ..complaints import complain
from ..parts import Part, fenced_lines

_LABEL = re.compile(r"(goals?|hint|right|wrong)(?:\s+\d{1,2})?\s*[:：]|if\s", re.IGNORECASE | re.ASCII)
# These came with format 2, and `tries` with format 3. In an older file, such a line is part of a text.
_KEY = re.compile(r"(id|points|tries|choose|answer)\s*[:：]\s*(.*)", re.IGNORECASE)
_VALUES = {
    "id": r"\w[\w.-]{0,59}",
    "points": r"[0-9]{1,4}(?:[.,][0-9]{1,2})?",
    "tries": r"1?[1-9]|[12]0",
    "choose": r"(?i:all|one)\.?",
}
_OF_ANY_TASK = ("id", "points", "tries")


class TaskLine(NamedTuple):
    """A line with no label keeps its indent. A labelled one takes in the indented lines below it."""

    number: int
    label: str
    text: str


def read_lines(part: Part, version: int | None) -> tuple[str, float, int, list[TaskLine]]:
    """A task's id, its points, its tries and its other lines."""
    rows = dict(enumerate(part.text.split("\n"), part.body_line))
    code = {part.body_line + index for index in fenced_lines(part.text)}
    lines = _labelled(rows, part.kind, code, {})
    keys = {} if version == 1 else _keys(rows, part.kind, code, lines if version is None else None)
    keys = {number: key for number, key in keys.items() if (version, key.label) != (2, "tries")}
    found: dict[str, str] = {}
    for number, label, text in keys.values():
        if label in _VALUES and label in found:
            raise NotationError(complain("key-twice", label=label), number)
        if advice := key_advice(rows[number]):
            raise NotationError(advice, number)
        found[label] = text
    lines = [line for line in _labelled(rows, part.kind, code, keys) if line.label not in _OF_ANY_TASK]
    return found.get("id", ""), float(found.get("points", "1").replace(",", ".")), int(found.get("tries", 0)), lines


def _keys(rows: dict[int, str], kind: str, code: set[int], as_of_old: list[TaskLine] | None) -> dict[int, TaskLine]:
    """`as_of_old` is how format 1 reads a block whose file names no format. What it could read keeps its meaning."""
    matches = ((number, _KEY.fullmatch(unmarked(row))) for number, row in rows.items() if number not in code)
    keys = {number: TaskLine(number, match[1].lower(), match[2].strip()) for number, match in matches if match}
    if as_of_old is None:
        return keys
    takes = set(_OF_ANY_TASK)
    if kind == "question":
        has_choices = any(line.label == "right" for line in as_of_old)
        takes.add("choose" if has_choices else "answer")
    keys = {number: key for number, key in keys.items() if key.label in takes and not key_advice(rows[number])}
    last_answers = [key for key in keys.values() if key.label == "answer"]
    firsts = {key.label: key for key in reversed(keys.values())}
    keys = {key.number: key for key in (*firsts.values(), *last_answers)}
    has_text = any(not line.label and line.text and line.number not in keys for line in as_of_old)
    return keys if kind != "question" or has_text or last_answers else {}


def key_advice(row: str) -> str:
    """What is wrong with the value of a line such as `points: many`."""
    key = _KEY.fullmatch(unmarked(row))
    label = key[1].lower() if key else ""
    is_wrong = key and label in _VALUES and not re.fullmatch(_VALUES[label], key[2].strip())
    return complain(f"bad-{label}", value=quoted(key[2])) if key and is_wrong else ""


def advice_on_text(row: str) -> str:
    """Why a line that looks like a key was not taken for one."""
    key = _KEY.fullmatch(unmarked(row))
    return key_advice(row) or (complain("needs-format-3") if key and key[1].lower() == "tries" else "")


def _labelled(rows: dict[int, str], kind: str, code: set[int], keys: dict[int, TaskLine]) -> list[TaskLine]:
    groups: list[tuple[TaskLine, list[str]]] = []
    margin = 0
    for number, row in rows.items():
        text, indent = unmarked(row), len(row) - len(row.lstrip())
        label = None if number in code else _LABEL.match(re.sub(r"\s", " ", text))
        is_open = bool(groups) and groups[-1][0].label not in ("", *_VALUES)
        if number in keys:
            line = keys[number]
        elif label and (label[1] or (kind == "exercise" and re.search("[:：]", text))):
            line = TaskLine(number, (label[1] or "if").lower().removesuffix("s"), text[label.end() :].strip())
        elif is_open and (not plain(row) or (indent > margin and (number in code or not misspelled_label(text)))):
            groups[-1][1].append(row)
            continue
        else:
            line = TaskLine(number, "", row if plain(row) else "")
        groups.append((line, []))
        margin = indent
    return [
        line._replace(text="\n".join([line.text, textwrap.dedent("\n".join(more))]).strip()) if more else line
        for line, more in groups
    ]


def read_prompt(lines: list[TaskLine], labels: tuple[str, ...], advice: str) -> tuple[str, list[TaskLine]]:
    """A question's own text, and the lines with those labels. `advice` says what else a stray line should be."""
    prompt: list[str] = []
    labelled: list[TaskLine] = []
    code = fenced_lines("\n".join(line.text for line in lines if not line.label))
    for line in lines:
        number, label, text = line
        is_answered = any(other.label != "choose" for other in labelled)
        if label in labels:
            labelled.append(line)
        elif label or (text and (is_answered or (len(prompt) not in code and misspelled_label(text)))):
            shown = quoted(f"{label}: {text}" if label else text)
            raise NotationError(advice_on_text(text) or complain("no-answer", line=shown, advice=advice), number)
        elif not is_answered:
            prompt.append(text)
    if not any(prompt):
        raise NotationError(complain("asks-nothing"))
    return _as_typed(textwrap.dedent("\n".join(prompt)).strip("\n").rstrip()), labelled


def _as_typed(markdown: str) -> str:
    """Give back the colons that `keyless` wrote as entities."""
    typed = with_colons(markdown)
    return typed if keyless(typed) == markdown.split("\n") else markdown


def misspelled_label(text: str) -> str | None:
    word, colon, _ = unmarked(text).partition(":")
    meant = {"correct": "right", "incorrect": "wrong"}.get(folded(word))
    return (meant or closest(word, ["goal", "hint", "right", "wrong"], cutoff=0.75)) if colon else None


def keyless(markdown: str) -> list[str]:
    """Its lines, with none that reads as a key or an answer. Markdown shows an entity as its character."""
    code = fenced_lines(markdown)
    return [
        re.sub("[:：]", lambda colon: f"&#{ord(colon[0])};", line, count=1)
        if index not in code and (_KEY.fullmatch(unmarked(line)) or _is_labelled(line) or misspelled_label(line))
        else line
        for index, line in enumerate(markdown.split("\n"))
    ]


def _is_labelled(line: str) -> bool:
    return bool((label := _LABEL.match(re.sub(r"\s", " ", unmarked(line)))) and label[1])


def with_colons(markdown: str) -> str:
    """As it was before `keyless`."""
    return re.sub("&#(58|65306);", lambda code: chr(int(code[1])), markdown)


def labelled_line(label: str, text: str, reply: str = "") -> str:
    """Further lines of the text are indented."""
    first, _, rest = (f"{text} | {reply}" if reply else text).partition("\n")
    return "\n".join([f"{label}: {first}", *(line and f"  {line}" for line in (keyless(rest) if rest else ()))])
