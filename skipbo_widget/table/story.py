"""The author's side of a step: notes, exercises and questions, with nothing that spoils an answer."""

from __future__ import annotations

from html import escape

from ..engine.annotations import Exercise, Prose, Question
from ..lessons.goals import describe_goal
from ..lessons.grading import solution_from
from ..lessons.markdown import render, render_line
from .board import Json
from .coursework import tasks_at
from .narration import cut_story, move_label, step_label
from .session import Session


def story(session: Session, help_shown: str | None) -> list[Json]:
    """`help_shown` is the solver's help that was asked for at this very step: "next" or "solution"."""
    node, coursework = session.lesson_step, session.coursework
    preface = session.game._scenes[session.cursor.scene].preface if node.parent is None else ""
    after_exercise = node.parent and any(isinstance(block, Exercise) for block in node.parent.blocks)
    rewind = "*Back to the cards as they were before the task.*" if after_exercise and node not in session.tried else ""
    items = [_prose(render(text)) for text in (preface, rewind, node.note) if text]
    if lines := cut_story(session):
        items.append(_prose(f"<p>{escape(' '.join(lines))}</p>"))
    if node in session.tried:
        items.append(_prose("<p><em>You are trying moves of your own.</em></p>"))
    tasks, mid_attempt, past_current = tasks_at(node), session.node is not node, False
    for block in node.blocks:
        if isinstance(block, Prose):
            items.append(_prose(render(block.markdown)))
            continue
        if mid_attempt and past_current:
            break  # the next task is about the table as it was
        item = _exercise(session, block, help_shown) if isinstance(block, Exercise) else _question(session, block)
        items.append({"task": tasks.index(block), "canSkip": not coursework.is_behind(block), **item})
        past_current = past_current or block is session.exercise
        if not (session.editing or coursework.is_behind(block)):
            break
    return items


def _prose(html: str) -> Json:
    return {"kind": "prose", "html": html}


def _question(session: Session, question: Question) -> Json:
    answers = session.coursework.on(question).answers
    choices = [
        {
            "html": render_line(choice.text),
            "right": choice.right if index in answers else None,
            "reply": render_line(choice.reply) if index in answers else "",
        }
        for index, choice in enumerate(question.choices)
    ]
    return {"kind": "question", "html": render(question.prompt), "choices": choices}


def _exercise(session: Session, exercise: Exercise, help_shown: str | None) -> Json:
    work, attempt, grade = session.coursework.on(exercise), session.coursework.attempt, session.grade
    item: Json = {
        "kind": "exercise",
        "goal": describe_goal(exercise.goal, session.state._position.setup),
        "active": exercise is session.exercise,
        "solvedBefore": work.solved,
        "hints": [render_line(hint) for hint in exercise.hints[: work.hints]],
        "outcome": "open",
        "started": False,
        "verdict": "",
        "reply": "",
        "next": "",
        "solution": [],
    }
    if not (attempt and grade and item["active"]):
        return item
    reply = attempt.replies.get(session.node)
    if grade.outcome == "lost":
        culprit = session.cursor.path[attempt.start.depth + grade.decided_by]
        item["verdict"] = f"After “{step_label(culprit)}”, the task cannot be done. {grade.reason}"
        reply = attempt.replies.get(culprit)
    elif grade.outcome == "solved":
        item["verdict"] = "Solved!"
    if session.refusal and grade.outcome == "open":
        reply = session.coursework.reply(session.node, session.refusal.move, went_wrong=True)
    item |= {"outcome": grade.outcome, "started": grade.moves > 0, "reply": render_line(reply or "")}
    if help_shown and grade.outcome == "open":
        labels, progress = [], grade.progress
        for move in solution_from(exercise.goal, progress) or ():
            labels.append(move_label(progress.position, move))
            progress = progress.after(move)
        if not labels:
            item["next"] = "There are too many ways to go on from here. Take a move back, and ask again."
        elif help_shown == "next":
            item["next"] = f"Try “{labels[0]}”."
        else:
            item["solution"] = labels
    return item
