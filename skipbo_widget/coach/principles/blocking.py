"""Do not let an opponent play a stock card with the cards that lie face up."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache, partial

from ...bots.turn import Plan, Turn
from ...engine.cards import PILE_NAMES
from ...engine.grammar import Words
from ...lessons.goals import Aim, Goal
from ..facts import (
    blocked,
    hands_over,
    is_safe,
    rivals_goal,
    threat,
)
from ..faults import LIKELY, PLAIN, Fault, Lines
from ..principle import AimedPuzzles, Principle, Puzzle, Reason
from ..voice import Voice
from ..wording import say as coach_says
from .four_short import nearness_of

LESSON = "blocking"
WORDS = {
    "habit": "Habit: letting an opponent reach a stock card cost {me} most. See the lesson “{lesson}”.",
    "practice-hint-past": "The way to {stock} is open on pile {pile}. Take that pile past it, and open no other.",
    "practice-hint-danger": "Pile {pile} is the nearest to {stock}. Which of your cards would open the way?",
}
say = Words(LESSON, WORDS)


# Faults


def _gives_the_round_away(lines: Lines) -> Iterator[Fault]:
    view = lines.turn.view
    way = threat(view, lines.after.builds)
    if not (way and way.wins and all(hands_over(view, plan.builds) for plan in lines.ways_on)):
        return
    opens_it = not hands_over(view, lines.before.builds)
    if not hands_over(view, lines.better.builds):
        if opens_it or lines.ends or not lines.can_still("stock", "refill"):
            yield Fault(LESSON, lines.voice.about(_how(lines, opens_it), way), PLAIN, opens_it)
    elif opens_it and lines.after.moves[0] not in lines.better.moves:
        yield Fault(LESSON, lines.voice.about("other-gamble", way), PLAIN)


def _lets_the_opponent_in(lines: Lines) -> Iterator[Fault]:
    view = lines.turn.view
    way = threat(view, lines.after.builds)
    if not (way and is_safe(view, lines.better.builds) and all(threat(view, plan.builds) for plan in lines.ways_on)):
        return
    opens_it = is_safe(view, lines.before.builds)
    goes_on = lines.can_still("stock", "refill")
    if opens_it or not goes_on:
        yield Fault(LESSON, lines.voice.about(_how(lines, opens_it), way), LIKELY if goes_on else PLAIN, opens_it)


def _leaves_a_way_in(lines: Lines) -> Iterator[Fault]:
    """Find a way in that is no blunder, since the player might still close it."""
    near = nearness_of(lines)
    way = near and threat(lines.turn.view, lines.after.builds)
    if near and way and (near.is_brought_nearer or lines.ends):
        text = lines.voice.about(_how(lines, near.is_brought_nearer), way)
        yield Fault(LESSON, text, near.weight, near.is_brought_nearer)


def _how(lines: Lines, opens_it: bool) -> str:
    """Return the key in wording.py that says what the move does about the opponent's way in."""
    if opens_it:
        return "feeds-rival"
    return "leaves-rival" if lines.ends else "cannot-stop"


# Reasons


def _blocks(turn: Turn, plan: Plan, voice: Voice) -> Reason | None:
    stopped = blocked(turn, plan)
    return Reason(LESSON, coach_says("blocks", stock=voice.threatened(stopped))) if stopped else None


# Puzzles


def _pose(turn: Turn, plans: list[Plan]) -> Puzzle | None:
    if any(plan.stop != "open" for plan in plans):
        return None
    is_shut = cache(partial(is_safe, turn.view))
    return Puzzle(Goal((Aim("shut out", seat=1),)), lambda plan: is_shut(plan.builds), _hints)


def _hints(turn: Turn, solution: Plan) -> Iterator[str]:
    view = turn.view
    goal = rivals_goal(view, view.builds)
    stock = Voice(view, 0).rival_stock(goal.card)
    way = threat(view, view.builds)
    if way:
        yield say("practice-hint-past", pile=PILE_NAMES[way.run[-1].build], stock=stock)
    else:
        yield say("practice-hint-danger", pile=PILE_NAMES[goal.pile], stock=stock)


PRINCIPLE = Principle(
    lesson=LESSON,
    number=4,
    say=say,
    blunders={20: _gives_the_round_away, 50: _lets_the_opponent_in},
    building_faults=(_leaves_a_way_in,),
    gains={30: _blocks},
    puzzles=AimedPuzzles(_pose, lengths=(range(1, 3), range(1, 4), range(2, 9))),
    is_about_the_opponent=True,
    shows_the_threat=True,
)
