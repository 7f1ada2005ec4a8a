"""Read and write `exercise` and `question` blocks."""

from __future__ import annotations

import re
from dataclasses import replace

from ..engine.annotations import Choice, Exercise, Question
from ..engine.errors import NotationError, on_line
from ..engine.judge import judge
from ..engine.moves import Move
from ..engine.position import Position, Setup
from ..engine.typed import closest, folded, numbered_lines, quoted, suggestion, unmarked
from .goals import format_goal, parse_goal
from .markdown import Part
from .move_lines import split_note

_LABEL = re.compile(r"(goals?|hint|right|wrong)(?:\s+\d{1,2})?\s*[:：]|if\s", re.IGNORECASE | re.ASCII)


def _entries(part: Part) -> list[tuple[int, str, str]]:
    """Each line's number, label and text. An indented line without a label continues the one above."""
    entries: list[tuple[int, str, str]] = []
    margin = 0
    for number, line in numbered_lines(part.text, part.line + 1):
        text, indent = unmarked(line), len(line) - len(line.lstrip())
        label = _LABEL.match(re.sub(r"\s", " ", text))
        if label and (label[1] or (part.kind == "exercise" and re.search("[:：]", text))):
            entries.append((number, (label[1] or "if").lower().removesuffix("s"), text[label.end() :].strip()))
        elif entries and entries[-1][1] and indent > margin and not _misspelled_label(text):
            entries[-1] = (*entries[-1][:2], f"{entries[-1][2]} {line.strip()}")
            continue
        else:
            entries.append((number, "", line.strip()))
        margin = indent
    return entries


def _misspelled_label(text: str) -> str | None:
    word, colon, _ = unmarked(text).partition(":")
    meant = {"correct": "right", "incorrect": "wrong"}.get(folded(word))
    return (meant or closest(word, ["goal", "hint", "right", "wrong"], cutoff=0.75)) if colon else None


def parse_exercise(part: Part, position: Position) -> Exercise:
    goals: list[str] = []
    hints: list[str] = []
    replies: list[tuple[Move, str]] = []
    goal_line = part.line
    for number, label, text in _entries(part):
        with on_line(number):
            if label == "if":
                move, text = split_note(text, position.setup)
                judge(replace(position, result=None), move)  # refuses an unknown player
                if any(move is earlier for earlier, _ in replies):
                    raise NotationError(f"{quoted(move)} already has a reply. Keep one of them.")
                replies.append((move, text))
            elif label == "hint":
                hints.append(text)
            elif label == "goal":
                goals.append(text)
                goal_line = number
            else:
                advice = suggestion(label or text.partition(":")[0], ["goal:", "hint:", "if MOVE:"])
                raise NotationError(f"An exercise cannot hold the line {quoted(f'{label} {text}')}. {advice}")
            if not text:
                raise NotationError("Nothing follows the colon. Write something there, or remove the line.")
    if not goals:
        raise NotationError("This exercise has no goal. Add a line such as “goal: play stock”.", part.line)
    with on_line(goal_line):
        return Exercise(parse_goal(", ".join(goals), position), tuple(hints), tuple(replies), part.line)


def parse_question(part: Part) -> Question:
    prompt: list[str] = []
    choices: list[Choice] = []
    for number, label, text in _entries(part):
        if label in ("right", "wrong"):
            answer, _, reply = map(str.strip, text.partition("|"))
            if not answer or any(choice.text == answer for choice in choices):
                raise NotationError("Each answer needs its own text, as in “right: Yes | Why it is right.”", number)
            choices.append(Choice(answer, label == "right", reply))
        elif label or choices or _misspelled_label(text):
            shown = f"{label}: {text}" if label else text
            raise NotationError(f"{quoted(shown)} is not an answer. Answers start with “right:” or “wrong:”.", number)
        else:
            prompt.append(text)
    if not prompt:
        raise NotationError("This question asks nothing. Write the question above its answers.", part.line)
    if len(choices) < 2 or not any(choice.right for choice in choices):
        raise NotationError("A question needs two answers or more, and one must start with “right:”.", part.line)
    return Question("\n".join(prompt), tuple(choices))


def format_exercise(exercise: Exercise, setup: Setup) -> list[str]:
    return [
        f"goal: {format_goal(exercise.goal, setup)}",
        *(f"hint: {hint}" for hint in exercise.hints),
        *(f"if {move}: {reply}" for move, reply in exercise.replies),
    ]


def format_question(question: Question) -> list[str]:
    answers = [
        f"{'right' if choice.right else 'wrong'}: {choice.text}{f' | {choice.reply}' if choice.reply else ''}"
        for choice in question.choices
    ]
    return [*question.prompt.split("\n"), *answers]
