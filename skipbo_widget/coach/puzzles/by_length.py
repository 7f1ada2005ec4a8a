"""The puzzles of the five short theme names, and of no theme, for a whole-number seed.

Teachers grade by seed, so which positions are picked must never change. They are picked by the solution's length.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from ...bots.turn import Plan, Turn
from ...engine.annotations import Prose
from ...engine.cards import HAND_SIZE, TOP, WILD
from ...engine.reach import steps_to
from ...engine.state import State, position_of
from ...lessons.goals import Aim, Goal, Graded
from ...lessons.identity import task_version
from ...lessons.tasks import Exercise
from ..facts import discard_of, needed, playable, threat
from ..marking import graded_moves
from ..ranking import Ranking
from ..wording import say
from . import aims
from .aims import MAX_PLANS, Blocks, Puzzle
from .judged import discard_hint
from .positions import in_games, with_other_stock_cards

# The moves in the shortest solution. A hard puzzle also has some first play that spoils it.
LENGTHS = {"easy": range(2, 4), "medium": range(4, 7), "hard": range(7, 30)}
THEME_LENGTHS = {
    "block": {"easy": range(2, 3), "medium": range(3, 4), "hard": range(4, 7)},
    "wilds": {"easy": range(2, 4), "medium": range(4, 6), "hard": range(6, 30)},
}
# The percentage of the discards that the expert rates within CLOSE of its own. The worst costs at least GAP.
CLOSE_DISCARDS = {"easy": range(30, 51), "medium": range(16, 30), "hard": range(1, 16)}
CLOSE, GAP = 0.1, 0.2
MIXED = ("stock", "hand", "block")
PATIENCE = 150  # positions searched for a rare kind of puzzle in a mixed set, before the common kind will do
_AIMS = {"stock": aims.to_stock, "hand": aims.empty_hand, "block": aims.shut_out, "wilds": aims.keep_wilds}


def candidates(theme: str | None, difficulty: str, name: str, number: int) -> Iterator[tuple[State, Blocks]]:
    lengths, states = THEME_LENGTHS.get(theme or "", LENGTHS)[difficulty], in_games(name)
    if theme in ("block", "wilds"):
        varied = (other for state in states for other in with_other_stock_cards(state, int(theme == "block")))
        states = (state for state in varied if theme == "block" or _has_wild_and_way(Turn(state.view()), lengths))
    for tried, state in enumerate(states):
        kind = theme or (MIXED[number % len(MIXED)] if tried < PATIENCE else "stock")
        yield state, _discard(state, difficulty) if kind == "discard" else _turn(state, kind, lengths, difficulty)


def _has_wild_and_way(turn: Turn, lengths: range) -> bool:
    way = turn.way_on(turn.start) if WILD in playable(turn.start) else None
    return way is not None and len(way.moves) < lengths.stop


def _turn(state: State, kind: str, lengths: range, difficulty: str) -> Blocks:
    turn = Turn(state.view())
    if kind == "block" and not threat(turn.view, turn.start.builds):
        return ()
    plans = turn.explore(MAX_PLANS)
    puzzle = _AIMS[kind](turn, plans) if len(plans) < MAX_PLANS else None
    solution = puzzle.shortest(turn, plans) if puzzle else None
    if not (puzzle and solution and len(solution.moves) in lengths):
        return ()
    return puzzle.blocks(state, turn, solution) if difficulty != "hard" or _has_trap(turn, puzzle) else ()


def _has_trap(turn: Turn, puzzle: Puzzle) -> bool:
    """Whether some card can be played first, after which the aim is out of reach even with wilds."""
    meets = (lambda plan: plan.stop == "stock") if puzzle.goal.keep_wilds else puzzle.meets
    firsts = (turn.after(move) for move in turn.view.legal_moves() if move.target and move.target.kind == "build")
    return any(not any(map(meets, turn.explore(MAX_PLANS, first))) for first in firsts)


def _discard(state: State, difficulty: str) -> Blocks:
    view, moves = state.view(), state.legal_moves()
    if len(view.hand) < HAND_SIZE or any(move.target and move.target.kind == "build" for move in moves):
        return ()
    ranking = Ranking(view)
    costs = {move: ranking.top.lead - ranking.analysis.rated(ranking.turn.after(move)).lead for move in moves}
    others = [move for move in moves if costs[move] >= CLOSE]
    if 100 * (len(moves) - len(others)) // len(moves) not in CLOSE_DISCARDS[difficulty] or max(costs.values()) < GAP:
        return ()
    if not all(_is_untidier(ranking.turn, ranking.turn.after(move), ranking.top.plan) for move in others):
        return ()
    # The id stands for the cards and for this split of the discards, whatever the verdicts are.
    split = Goal((Aim("end turn"),), graded=tuple(Graded(move, move not in others) for move in moves))
    name = task_version(Exercise(split), position_of(state))
    goal = replace(split, graded=graded_moves(ranking))
    return Prose(say("practice-discard")), Exercise(goal, (discard_hint(ranking),), id=name)


def _is_untidier(turn: Turn, plan: Plan, best: Plan) -> bool:
    """Whether a discard locks a card, and differs from the best one in a way that can be seen."""
    mine, theirs = discard_of(plan), discard_of(best)
    if not (mine and theirs and mine.covered):
        return False
    if mine.covered != theirs.covered or len(mine.locked) > len(theirs.locked):
        return True
    gap, other_gap = ((mine.covered - each.card) % TOP for each in (mine, theirs))
    waits, other_waits = (min(steps_to(each.card, top) for top in plan.builds) for each in (mine, theirs))
    bridge, is_only = needed(turn, plan), mine.card not in plan.hand and mine.card in best.hand
    is_dearer = (mine.card in bridge and theirs.card not in bridge) or theirs.card in best.hand or waits < other_waits
    is_stock_twin = theirs.card != mine.card and theirs.card in turn.stocks_after(plan)
    return other_gap < min(gap, 5) or is_stock_twin or (is_only and is_dearer)
