"""Write a mistake into a game: a task before it, a note on it, and the better line beside it."""

from __future__ import annotations

import re
from functools import reduce

from ..engine.annotations import Prose
from ..engine.captions import Captions
from ..engine.game import Node
from ..engine.grammar import mid_sentence
from ..engine.moves import Move
from ..engine.reach import TooHardError
from ..engine.typed import as_markdown
from ..lessons.goals import Aim, Goal, Progress
from ..lessons.solver import solve
from .facts import next_rival
from .hints import readable
from .reasons import plan_in_words
from .tutor import Decision
from .voice import Voice
from .wording import say

MAX_SOLVER_POSITIONS = 1500  # so that a file of many such exercises still loads


def add_note(node: Node, lines: list[str]) -> None:
    """Put a summary before all else at a step. Each line is a paragraph of plain text, whose label is made bold."""
    text = "\n\n".join(re.sub(r"^\w+:(?= )", r"**\g<0>**", as_markdown(line)) for line in lines)
    node.blocks = (Prose(text), *node.blocks)


def mark_mistake(node: Node, choice: Decision, best: float, played: float) -> tuple[str, tuple[Move, ...]]:
    """Returns the whole verdict in plain text, and the better moves."""
    # These need markdown-it, which importing the package must not.
    from ..lessons.tasks.exercise import Exercise
    from ..lessons.tasks.question import Choice, Question

    before, turn, plan = node.parent, choice.turn, readable(choice.best.plan)
    assert before
    fault = choice.remark()
    was, now = round(100 * best), round(100 * played)
    cost = say("review-cost", before=was, after=now) if was > now else ""
    reason = plan_in_words(turn, plan, Voice(turn.view, turn.view.seat))
    better = say("review-better", plan=mid_sentence(reason))
    node.note = " ".join(filter(None, [node.note, as_markdown(fault), cost]))

    step = before
    for move in plan.moves:
        step = next((child for child in step.children if child.legal and child.move is move), None) or step.add(move)
        if move is plan.moves[0] and step.parent is before:
            step.note = " ".join(filter(None, [step.note, as_markdown(better)]))

    if goal := _goal(before, choice):
        before.blocks += (Prose(say("review-try")), Exercise(goal))
    else:
        answers = [(plan.moves[0], True, reason), (choice.move, False, fault)]
        choices = [
            Choice(
                as_markdown(Captions(before.position, turn.view.seat).instruction(move).replace("|", "¦")),
                right,
                as_markdown(reply),
            )
            for move, right, reply in sorted(answers, key=lambda answer: str(answer[0]))
        ]
        before.blocks += (Question(tuple(choices), prompt=say("review-which")),)
    return " ".join(filter(None, [fault, cost, better])), plan.moves


def _goal(before: Node, choice: Decision) -> Goal | None:
    """A goal that the better plan meets, and that the move played put out of reach."""
    stock, hand = Aim("win" if choice.best.plan.stop == "win" else "play stock"), Aim("empty hand")
    goals = [Goal((stock,)), Goal((stock,), keep_wilds=True), Goal((hand,))]
    goals.append(Goal((Aim("shut out", seat=next_rival(choice.turn.view)),)))
    start = Progress(before.position)
    played = start.after(choice.move)
    for goal in goals:
        try:
            missed = played.breaks(goal) or solve(goal, played, visible_only=True).moves is None
        except TooHardError:
            continue
        if missed and is_quick_to_solve(goal, start, choice.best.plan.moves):
            return goal
    return None


def is_quick_to_solve(goal: Goal, start: Progress, solution: tuple[Move, ...]) -> bool:
    end = reduce(Progress.after, solution, start)
    try:
        return end.solves(goal) and solve(goal, start, visible_only=True).positions <= MAX_SOLVER_POSITIONS
    except TooHardError:
        return False
