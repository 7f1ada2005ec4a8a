"""Write a mistake into a game: a task before it, a note on it, and the better line beside it."""

from __future__ import annotations

import re
from dataclasses import replace
from functools import reduce
from typing import TYPE_CHECKING

from ..engine.annotations import Prose
from ..engine.captions import Captions
from ..engine.game import Node
from ..engine.grammar import mid_sentence
from ..engine.moves import Move
from ..engine.position import Position
from ..engine.reach import TooHardError
from ..engine.typed import as_markdown
from ..engine.view import masked_position
from ..lessons.goals import Aim, Goal, Graded, Progress
from ..lessons.solver import solve
from .auditing import Audit, fairer
from .facts import next_rival
from .ranking import NEAR_TIE, Choice, Ranking
from .wording import say

if TYPE_CHECKING:
    from ..lessons.tasks import Exercise

MAX_SOLVER_POSITIONS = 1500  # so that a file of many such exercises still loads


def add_note(node: Node, lines: list[str]) -> None:
    """Put a summary before all else at a step. Each line is a paragraph of plain text, whose label is made bold."""
    text = "\n\n".join(re.sub(r"^\w+:(?= )", r"**\g<0>**", as_markdown(line)) for line in lines)
    node.blocks = (Prose(text), *node.blocks)


def mark_mistake(node: Node, choice: Choice, best: float, played: float) -> tuple[str, tuple[Move, ...]]:
    """Write a mistake into the game. Return the whole verdict in plain text, and the better moves."""
    before = node.parent
    ranking = choice.ranking
    assert before
    was = round(100 * best)
    now = round(100 * played)
    cost = say("review-cost", before=was, after=now) if was > now else ""
    better = say("instead", plan=mid_sentence(ranking.told.text))
    node.note = " ".join(filter(None, [node.note, as_markdown(choice.text), cost]))

    step = before
    moves = ranking.plan.moves
    for move in moves:
        step = next((child for child in step.children if child.legal and child.move is move), None) or step.add(move)
        if move is moves[0] and step.parent is before:
            step.note = " ".join(filter(None, [step.note, as_markdown(better)]))
    before.blocks += (Prose(say("review-try")), exercise_for(before.position, choice))
    return " ".join(filter(None, [choice.text, cost, better])), moves


def lesson_of_mistake(node: Node) -> str | None:
    """Return the lesson that a step goes against, if a review has marked it, also one from a file."""
    before = node.parent
    if not (before and before.blocks and node.note and node.move and node.legal and before.children[1:]):
        return None
    return Ranking(before.state.view()).choice(node.move).lesson


def exercise_for(position: Position, mistake: Choice) -> Exercise:
    """Return a task that the mistake fails and the coach's plan solves. Its other clear mistakes are called wrong."""
    exercise = _plain_exercise(position, mistake)
    return replace(exercise, goal=fairer(exercise.goal, position, mistake.ranking.plan.moves))


def has_fair_exercise(position: Position, mistake: Choice) -> bool:
    """Tell whether the task for that mistake accepts no clear mistake, so that it can come back as a puzzle."""
    return Audit(exercise_for(position, mistake).goal, position).is_fair


def _plain_exercise(position: Position, mistake: Choice) -> Exercise:
    """Where it can, the cards decide its aim."""
    from ..lessons.tasks import Exercise  # it needs markdown-it, which importing the package must not

    ranking = mistake.ranking
    if goal := _goal(position, mistake):
        first = ranking.plan.moves[0]
        same_card = [choice for choice in ranking.choices() if choice.move.source == first.source]
        others = [choice for choice in same_card if choice.is_mistake and choice.after.stop != "end"]
        return Exercise(goal, replies=tuple((choice.move, _reply(choice)) for choice in others))
    graded = graded_moves(ranking)
    ungraded = [] if any(each.move is mistake.move for each in graded) else [mistake]
    stops = {ranking.choice(each.move).plan.stop for each in graded if each.right}
    aim = Aim("play stock" if stops == {"stock"} else "end turn")
    return Exercise(Goal((aim,), graded=graded), replies=tuple((choice.move, _reply(choice)) for choice in ungraded))


def graded_moves(ranking: Ranking) -> tuple[Graded, ...]:
    """Call each near tie right, and each other move wrong, unless it is only too early: it could follow a right one."""
    choices = ranking.choices()
    good = [choice for choice in choices if choice.cost < NEAR_TIE]
    later = {move for choice in good for move in choice.plan.moves[1:]}
    only_discards = all(choice.after.stop == "end" for choice in good)
    return tuple(
        Graded(choice.move, choice in good, _reply(choice))
        for choice in choices
        if choice in good or (choice.move not in later and (only_discards or choice.after.stop != "end"))
    )


def _reply(choice: Choice) -> str:
    ranking = choice.ranking
    right = choice.ranking.plan.moves[0]
    if choice.cost < NEAR_TIE:
        return say(choice.verdict)
    if right.target is None or choice.move.source != right.source:
        return as_markdown(choice.text)
    place = Captions(masked_position(ranking.turn.view), ranking.turn.view.seat).place(right.target)
    return as_markdown(" ".join([say("right-card", place=place), *([choice.text] if choice.fault else [])]))


def _goal(position: Position, choice: Choice) -> Goal | None:
    """Return a goal that the better plan meets, and that the move played put out of reach."""
    stock = Aim("win" if choice.ranking.plan.stop == "win" else "play stock")
    hand = Aim("empty hand")
    goals = [Goal((stock,)), Goal((stock,), keep_wilds=True), Goal((hand,))]
    goals.append(Goal((Aim("shut out", seat=next_rival(choice.ranking.turn.view)),)))
    start = Progress(position)
    played = start.after(choice.move)
    for goal in goals:
        try:
            missed = played.breaks(goal) or solve(goal, played, visible_only=True).moves is None
        except TooHardError:
            continue
        if missed and is_quick_to_solve(goal, start, choice.ranking.plan.moves):
            return goal
    return None


def is_quick_to_solve(goal: Goal, start: Progress, solution: tuple[Move, ...]) -> bool:
    end = reduce(goal.after, solution, start)
    try:
        return end.solves(goal) and solve(goal, start, visible_only=True).positions <= MAX_SOLVER_POSITIONS
    except TooHardError:
        return False
