"""Puzzles, mined from games between bots."""

from __future__ import annotations

import itertools
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from ..bots.analysis import Analysis
from ..bots.planning import best_plan, cheapest_ending
from ..bots.turn import Plan, Turn, wilds_left
from ..engine.annotations import Block, Prose
from ..engine.cards import HAND_SIZE, WILD, random_stream, replaced, without
from ..engine.game import Game, Node, Recipe, Scene, Tree
from ..engine.grammar import Named, mid_sentence
from ..engine.language import unless_english
from ..engine.position import DEFAULT_NAMES
from ..engine.rules import is_whole
from ..engine.state import State, position_of
from ..engine.typed import quoted, suggestion
from ..engine.view import view_of
from ..lessons.goals import Aim, Goal, Graded, Progress
from ..lessons.themes import THEME_LESSONS
from ..progress import progress_bar
from .facts import discard_of, in_reading_order, is_safe, playable, steps_of, threat
from .marking import is_quick_to_solve
from .reasons import about_discard
from .tutor import ABOUT_AS_GOOD, Decision
from .voice import Voice
from .wording import say

# The moves in the shortest solution. A hard puzzle also has some first play that spoils it.
LEVELS = {"easy": range(2, 4), "medium": range(4, 7), "hard": range(7, 30)}
# Longer ones are too rare in these themes.
THEME_LEVELS = {
    "block": {"easy": range(2, 3), "medium": range(3, 4), "hard": range(4, 7)},
    "wilds": {"easy": range(2, 4), "medium": range(4, 6), "hard": range(6, 30)},
}
# The percentage of the discards that pass. The worst discard costs at least CLEAR_GAP stock cards.
PASSING_DISCARDS = {"easy": range(30, 51), "medium": range(16, 30), "hard": range(1, 16)}
CLEAR_GAP = 0.2
MAX_PUZZLES = 200
MAX_PLANS = 600
MIXED = ("stock", "hand", "block")
WARM_UP_TURNS = 6
PATIENCE = 150  # positions searched for a rare kind of puzzle in a mixed set, before the common kind will do


class Puzzles(Game):
    """A lesson that the table ends by offering more."""


class _Puzzle(NamedTuple):
    goal: Goal
    solutions: list[Plan]
    hint: str


def practice(count: int = 5, difficulty: str = "easy", seed: int = 0, theme: str | None = None) -> Game:
    """A lesson of puzzles that can be solved from the visible cards. Each seed gives other puzzles.

    `theme` is "stock", "hand", "block", "wilds" or "discard". Without one, the first three take turns.
    """
    if not isinstance(difficulty, str) or difficulty not in LEVELS:
        raise ValueError(f"{quoted(difficulty)} is not a difficulty. {suggestion(str(difficulty), LEVELS)}")
    if theme is not None and not (isinstance(theme, str) and theme in THEME_LESSONS):
        raise ValueError(f"{quoted(theme)} is not a theme. {suggestion(str(theme), THEME_LESSONS)}")
    if not (is_whole(count) and 1 <= count <= MAX_PUZZLES):
        raise ValueError(f"count must be from 1 to {MAX_PUZZLES}, not {count!r}. For more puzzles, change the seed.")
    if not is_whole(seed):
        raise TypeError(f"seed must be a whole number, not {quoted(repr(seed))}.")
    scenes = []
    with progress_bar(count, "puzzle") as bar:
        for number in range(count):
            root = _mine(theme, difficulty, seed, number)
            scenes.append(Scene(root, preface=f"## {say('practice-number', number=number + 1, count=count)}"))
            bar.update()
    title = say("practice-title-theme", theme=say(f"theme-{theme}"), difficulty=say(difficulty)) if theme else ""
    title = title or say("practice-title", difficulty=say(difficulty))
    recipe = Recipe(title, partial(practice, count, difficulty, seed, theme))
    return Puzzles(Tree(scenes, seat=0, theme=theme or "", language=unless_english(), recipe=recipe), title)


def _mine(theme: str | None, difficulty: str, seed: int, number: int) -> Node:
    lengths = THEME_LEVELS.get(theme or "", LEVELS)[difficulty]
    states = _decisions(f"{difficulty} {seed} {number}{f' {theme}' if theme else ''}")
    if theme in ("block", "wilds"):
        states = (other for state in states for other in _with_other_stock_cards(state, theme, lengths))
    for tried, state in enumerate(states):
        kind = theme or (MIXED[number % len(MIXED)] if tried < PATIENCE else "stock")
        blocks = _discard(state, difficulty) if kind == "discard" else _turn(state, kind, lengths, difficulty == "hard")
        if blocks:
            root = Node(state)
            root.blocks = blocks
            return root
    raise AssertionError("the games never run out")


def _turn(state: State, kind: str, lengths: range, needs_trap: bool) -> tuple[Block, ...]:
    from ..lessons.tasks import Exercise  # it needs markdown-it, which importing the package must not

    turn = Turn(state.view())
    plans = turn.explore(MAX_PLANS)
    puzzle = {"stock": _to_stock, "hand": _empty_hand, "block": _block, "wilds": _keep_wilds}[kind](turn, plans)
    if not (puzzle and puzzle.solutions) or len(plans) >= MAX_PLANS:
        return ()
    plan = min(puzzle.solutions, key=lambda plan: (len(plan.moves), -wilds_left(plan)))
    if len(plan.moves) not in lengths or (needs_trap and not _has_trap(turn, puzzle.goal)):
        return ()
    if not is_quick_to_solve(puzzle.goal, Progress(position_of(state)), plan.moves):
        return ()
    answer = Voice(turn.view, 0).steps(steps_of(turn, in_reading_order(plan.moves)))
    return Exercise(puzzle.goal, (puzzle.hint,)), Prose(say("practice-answer", plan=f"{mid_sentence(answer)}."))


def _discard(state: State, difficulty: str) -> tuple[Block, ...]:
    from ..lessons.tasks import Exercise

    view, moves = state.view(), state.legal_moves()
    if len(view.hand) < HAND_SIZE or any(move.target and move.target.kind == "build" for move in moves):
        return ()
    analysis, voice = Analysis(view), Voice(view, 0)
    choices = [Decision(analysis, move) for move in moves]
    good = [choice for choice in choices if choice.cost < ABOUT_AS_GOOD]
    if 100 * len(good) // len(choices) not in PASSING_DISCARDS[difficulty]:
        return ()
    if max(choice.cost for choice in choices) < CLEAR_GAP:
        return ()
    graded = []
    for choice in sorted(choices, key=lambda choice: choice.cost):
        (step,) = steps_of(choice.turn, (choice.move,))
        is_tidy = (discard := discard_of(choice.after)) and not discard.covered
        if choice in good:
            reply = " ".join(about_discard(choice.turn, choice.turn.start, step, voice, hand_is_open=True))
        elif choice.faults and not is_tidy:
            reply = choice.remark()
        else:
            return ()  # a learner who follows the lessons must not fail, nor anyone without a reason
        graded.append(Graded(choice.move, choice in good, reply))
    goal = Goal((Aim("end turn"),), graded=tuple(graded))
    return Prose(say("practice-discard")), Exercise(goal, (say("practice-hint-discard"),))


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


def _with_other_stock_cards(state: State, theme: str, lengths: range) -> Iterator[State]:
    """Games seldom give these themes, so each card of the stock that matters gets its turn on top."""
    seat = int(theme == "block")
    stock = position_of(state).stocks[seat]
    for card in dict.fromkeys(stock):
        position = position_of(state).copy()
        position.stocks = replaced(position.stocks, seat, (card, *without(stock, card)))
        view = view_of(position, 0)
        if theme == "block":
            is_promising = threat(view, view.builds) is not None
        else:
            turn = Turn(view)
            way = turn.way_on(turn.start) if WILD in playable(turn.start) else None
            is_promising = way is not None and len(way.moves) < lengths.stop
        if is_promising:
            yield State(position)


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


def _keep_wilds(turn: Turn, plans: list[Plan]) -> _Puzzle | None:
    puzzle = _to_stock(turn, plans) if WILD in playable(turn.start) else None
    return puzzle._replace(hint=say("practice-hint-wilds")) if puzzle and puzzle.goal.keep_wilds else None


def _empty_hand(turn: Turn, plans: list[Plan]) -> _Puzzle | None:
    if any(plan.stop in ("stock", "win") for plan in plans):
        return None
    return _Puzzle(
        Goal((Aim("empty hand"),)), [plan for plan in plans if plan.stop == "refill"], say("practice-hint-hand")
    )


def _block(turn: Turn, plans: list[Plan]) -> _Puzzle | None:
    way = threat(turn.view, turn.start.builds)
    if not way or any(plan.stop != "open" for plan in plans):
        return None
    endings = [end for plan in plans if is_safe(turn.view, plan.builds) and (end := cheapest_ending(turn, plan))]
    return _Puzzle(Goal((Aim("shut out", seat=1),)), endings, say("practice-hint-block", card=Named(way.card)))


def _has_trap(turn: Turn, goal: Goal) -> bool:
    """Whether some card can be played first, after which the goal is out of reach."""

    def meets(plan: Plan) -> bool:
        if goal.aims[0].kind == "shut out":
            return is_safe(turn.view, plan.builds)
        return plan.stop == ("stock" if goal.aims[0].kind == "play stock" else "refill")

    firsts = (turn.after(move) for move in turn.view.legal_moves() if move.target and move.target.kind == "build")
    return any(not any(map(meets, turn.explore(MAX_PLANS, first))) for first in firsts)
