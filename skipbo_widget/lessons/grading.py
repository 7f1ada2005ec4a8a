"""Grade a learner's turn, move by move, and say why a goal was lost."""

from __future__ import annotations

from dataclasses import replace
from typing import Literal, NamedTuple

from ..engine.cards import PILE_NAMES, TOP, WILD
from ..engine.grammar import Listed, Named
from ..engine.judge import canonical, judge
from ..engine.moves import Move
from ..engine.position import Position
from ..engine.reach import TooHardError
from .goals import Aim, Goal, Progress, describe_aim, open_run
from .solver import best_solution, nearest_pile, solve
from .words import say


class Grade(NamedTuple):
    """How a turn stands. Once it is solved or lost it stays so, and `decided_by` counts the move that did it."""

    progress: Progress
    outcome: Literal["open", "solved", "lost"] = "open"
    moves: int = 0
    decided_by: int = 0
    reason: str = ""

    @property
    def lacks_a_reason(self) -> bool:
        """Whether all that can be said is that there is a better move."""
        return self.reason in (say("move-wrong"), say("move-not-right"))


def grade_move(goal: Goal, before: Grade, move: Move) -> Grade:
    progress = goal.after(before.progress, move)
    grade = before._replace(progress=progress, moves=before.moves + 1)
    if before.outcome != "open":
        return grade
    try:
        if progress.solves(goal):
            return grade._replace(outcome="solved", decided_by=grade.moves)
        reason = _why_lost(goal, progress)
    except TooHardError:
        return grade  # too many ways to go on for the goal to be called lost
    return grade if reason is None else grade._replace(outcome="lost", decided_by=grade.moves, reason=reason)


def solution_from(goal: Goal, progress: Progress) -> tuple[Move, ...] | None:
    try:
        return best_solution(goal, progress).moves
    except TooHardError:
        return None


def foreseen_reply(
    replies: tuple[tuple[Move, str], ...], start: Position, before: Grade, move: Move, went_wrong: bool
) -> str | None:
    """The author's answer to this move, while the cards are as the author saw them."""
    position = before.progress.position
    for foreseen, reply in replies:
        then, card, _ = judge(start, foreseen)
        if canonical(position, foreseen) is not canonical(position, move):
            continue
        if judge(position, foreseen) != judge(position, move):
            continue
        if then.legal:
            pile = foreseen.target.pile or 0 if foreseen.target and foreseen.target.kind == "build" else None
            is_same_step = pile is None or start.heights[pile] == position.heights[pile]
            is_true = before.moves == 0 or (went_wrong and is_same_step)
        else:
            # A reply to a refusal is over once the move is right. A card that turns up later was meant for later.
            is_true = went_wrong or card != judge(position, move)[1]
        if is_true:
            return reply
    return None


def _why_lost(goal: Goal, progress: Progress) -> str | None:
    if progress.graded and not progress.graded.right:
        return "" if progress.graded.reply else say("move-wrong")
    if goal.keep_wilds and progress.spent_wild:
        return say("spent-wild")
    if progress.ended and (reasons := list(filter(None, map(progress.against, goal.facts)))):
        return reasons[0]
    if progress.breaks(goal):
        rights = (each.move.target for each in goal.graded if each.right)
        all_build = all(target and target.kind == "build" for target in rights)
        return say("ended-early" if progress.ended and all_build else "move-not-right")
    if progress.is_over:
        return _why_over_too_soon(goal, progress)
    if solve(goal, progress).moves is not None:
        return None
    ungraded = solve(replace(goal, graded=()), progress)
    return why_out_of_reach(goal, progress, ungraded.nearest) if ungraded.moves is None else say("move-not-right")


def _why_over_too_soon(goal: Goal, progress: Progress) -> str:
    position = progress.position
    aim = next(aim for aim in goal.aims if not progress.meets(aim))
    if progress.ended and aim.seat is not None:
        return _how_rival_gets_in(position, aim.seat)
    return say("turn-ended" if progress.ended else "round-ended", aim=describe_aim(aim, position.setup))


def _how_rival_gets_in(position: Position, seat: int) -> str:
    name = position.setup.names[seat]
    *steps, (stock, _, _, pile) = open_run(position, seat) or ()
    key, cards = "rival-by-way-of" if steps else "rival-straight", Listed(Named(play.card) for play in steps)
    return say(key, name=name, cards=cards, card=Named(stock), pile=PILE_NAMES[pile])


def why_out_of_reach(goal: Goal, progress: Progress, nearest: Progress) -> str:
    """Why no play from `progress` reaches the goal, told from the nearest miss."""
    if goal.facts and solve(replace(goal, facts=()), progress).moves is not None:
        return _why_facts_are_out_of_reach(goal, progress)
    aim = next(aim for aim in goal.aims if not nearest.meets(aim) and (aim.kind != "end turn" or len(goal.aims) == 1))
    now, then = progress.position, nearest.position
    if aim.seat is not None:
        threat = _how_rival_gets_in(then, aim.seat) if open_run(then, aim.seat) else ""
        return f"{threat} {say('unstoppable')}".strip()
    # The nearest miss may hold cards that are still face down, and those must not be named.
    if then.stocks != now.stocks or then.draw != now.draw:
        return say("not-enough", aim=describe_aim(aim, now.setup))
    return _what_is_missing(aim, then, goal.keep_wilds)


def _why_facts_are_out_of_reach(goal: Goal, progress: Progress) -> str:
    """Name the first fact that cannot be made true together with those before it."""
    goals = (replace(goal, facts=goal.facts[: count + 1]) for count in range(len(goal.facts)))
    fact = next(each for each in goals if solve(each, progress).moves is None).facts[-1]
    no_way = say("no-way", aim=fact.described(progress.position.setup))
    return f"{progress.against(fact)} {no_way}".strip()


def _what_is_missing(aim: Aim, position: Position, keep_wilds: bool) -> str:
    if aim.kind == "empty hand":
        return say("left-in-hand", cards=Listed(map(Named, position.hands[position.turn] or [WILD])))
    gap, pile, stock = nearest_pile(position)
    if aim.kind == "complete a pile":
        pile = position.heights.index(max(position.heights))
        purpose = say("no-completing")
    elif gap and stock:
        purpose = say("no-reaching", card=stock)
    else:
        return say("no-way", aim=describe_aim(aim, position.setup))
    missing = Named(position.heights[pile] % TOP + 1)
    closest = say("closest-keeping-wilds" if keep_wilds else "closest", pile=PILE_NAMES[pile], card=missing)
    return f"{purpose} {closest}"
