"""Puzzles, mined from games between bots."""

from __future__ import annotations

import itertools
from collections.abc import Iterator
from typing import NamedTuple

from ..bots.planning import best_plan, cheapest_ending
from ..bots.turn import Plan, Turn, wilds_left
from ..engine.annotations import Prose
from ..engine.cards import WILD, random_stream
from ..engine.game import Game, Node, Scene, Tree
from ..engine.grammar import Named, mid_sentence
from ..engine.position import DEFAULT_NAMES
from ..engine.rules import is_whole
from ..engine.state import State, position_of
from ..engine.typed import quoted, suggestion
from ..lessons.goals import Aim, Goal, Progress
from ..progress import progress_bar
from .facts import in_reading_order, is_safe, playable, steps_of, threat
from .marking import is_quick_to_solve
from .voice import Voice
from .wording import say

# The cards in the shortest solution, and whether some first play must spoil it.
LEVELS = {"easy": (range(2, 4), False), "medium": (range(4, 7), False), "hard": (range(7, 30), True)}
MAX_PUZZLES = 200
MAX_PLANS = 600
KINDS = ("stock", "hand", "block")
WARM_UP_TURNS = 6
PATIENCE = 150  # positions searched for a rare kind of puzzle, before the common kind will do


class Puzzles(Game):
    """A lesson that the table ends by offering more."""


class _Puzzle(NamedTuple):
    goal: Goal
    solutions: list[Plan]
    hint: str


def practice(count: int = 5, difficulty: str = "easy", seed: int = 0) -> Game:
    """A lesson of puzzles that can be solved from the visible cards. Each seed gives other puzzles."""
    if not isinstance(difficulty, str) or difficulty not in LEVELS:
        raise ValueError(f"{quoted(difficulty)} is not a difficulty. {suggestion(str(difficulty), LEVELS)}")
    if not (is_whole(count) and 1 <= count <= MAX_PUZZLES):
        raise ValueError(f"count must be from 1 to {MAX_PUZZLES}, not {count!r}. For more puzzles, change the seed.")
    if not is_whole(seed):
        raise TypeError(f"seed must be a whole number, not {quoted(repr(seed))}.")
    scenes = []
    with progress_bar(count, "puzzle") as bar:
        for number in range(count):
            root = _mine(KINDS[number % len(KINDS)], difficulty, f"{seed} {number}")
            scenes.append(Scene(root, preface=f"## {say('practice-number', number=number + 1, count=count)}"))
            bar.update()
    return Puzzles(Tree(scenes, seat=0), say("practice-title", difficulty=difficulty))


def _mine(kind: str, difficulty: str, name: str) -> Node:
    from ..lessons.tasks import Exercise  # it needs markdown-it, which importing the package must not

    lengths, needs_trap = LEVELS[difficulty]
    for tried, state in enumerate(_decisions(f"{difficulty} {name}")):
        kind = kind if tried < PATIENCE else "stock"
        turn = Turn(state.view())
        plans = turn.explore(MAX_PLANS)
        puzzle = {"stock": _to_stock, "hand": _empty_hand, "block": _block}[kind](turn, plans)
        if not (puzzle and puzzle.solutions) or len(plans) >= MAX_PLANS:
            continue
        plan = min(puzzle.solutions, key=lambda plan: (len(plan.moves), -wilds_left(plan)))
        if len(plan.moves) not in lengths or (needs_trap and not _has_trap(turn, puzzle.goal)):
            continue
        if is_quick_to_solve(puzzle.goal, Progress(position_of(state)), plan.moves):
            answer = Voice(turn.view, 0).steps(steps_of(turn, in_reading_order(plan.moves)))
            root = Node(state)
            text = say("practice-answer", plan=f"{mid_sentence(answer)}.")
            root.blocks = (Exercise(puzzle.goal, (puzzle.hint,)), Prose(text))
            return root
    raise AssertionError("the games never run out")


def _decisions(name: str) -> Iterator[State]:
    """Wherever the first seat sees new cards, in game after game."""
    for game in itertools.count():
        seed = int(random_stream(game, f"practice {name}").random() * 10**9)
        state, turns = State.deal(DEFAULT_NAMES[:2], seed=seed), 0
        while state.result is None:
            plan = best_plan(Turn(state.view()))
            for move in plan.moves:
                state = state.play(move)
            turns += plan.stop == "end"
            if state.turn == 0 and turns > WARM_UP_TURNS and not state.result:
                yield state


def _to_stock(turn: Turn, plans: list[Plan]) -> _Puzzle | None:
    solutions = [plan for plan in plans if plan.stop == "stock"]
    # A plan that empties the hand on the way could be shorter, and would make the grade wrong.
    if any(plan.stop == "refill" for plan in plans):
        return None
    thrifty = [plan for plan in solutions if wilds_left(plan) == wilds_left(turn.start)]
    keep_wilds = bool(thrifty) and WILD in playable(turn.start)
    solutions = thrifty if keep_wilds else solutions
    digs = all(len({move.target for move in plan.moves}) > 1 for plan in solutions)
    return _Puzzle(
        Goal((Aim("play stock"),), keep_wilds), solutions, say(f"practice-hint-{'dig' if digs else 'stock'}")
    )


def _empty_hand(turn: Turn, plans: list[Plan]) -> _Puzzle | None:
    if any(plan.stop in ("stock", "win") for plan in plans):
        return None
    return _Puzzle(
        Goal((Aim("empty hand"),)), [plan for plan in plans if plan.stop == "refill"], say("practice-hint-hand")
    )


def _block(turn: Turn, plans: list[Plan]) -> _Puzzle | None:
    run = threat(turn.view, turn.start.builds)
    if not run or any(plan.stop != "open" for plan in plans):
        return None
    endings = [ending for plan in plans if is_safe(turn.view, plan) and (ending := cheapest_ending(turn, plan))]
    return _Puzzle(Goal((Aim("shut out", seat=1),)), endings, say("practice-hint-block", card=Named(run[-1][0])))


def _has_trap(turn: Turn, goal: Goal) -> bool:
    """Whether some card can be played first, after which the goal is out of reach."""
    stop = "stock" if goal.aims[0].kind == "play stock" else "refill"
    firsts = (turn.after(move) for move in turn.view.legal_moves() if move.target and move.target.kind == "build")
    return any(all(plan.stop != stop for plan in turn.explore(MAX_PLANS, first)) for first in firsts)
