"""The principles that cost a bot most, each with an example from its own games."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import groupby, islice
from typing import Any, NamedTuple

from ...coach.habits import count_habits, habit_rows
from ...coach.ranking import Choice, Ranking
from ...engine.annotations import Prose
from ...engine.game import Game, Node, Scene, Tree
from ...engine.grammar import mid_sentence
from ...engine.typed import as_markdown
from ...lessons.demos.making import demo
from ...work.items import HabitFigures

MOST_TURNS = 60  # of one game. Later ones belong to a game that has got stuck


class SeatedGame(NamedTuple):
    """A tournament's game, its steps, and the seat of the bot in question."""

    number: int
    line: list[Node]
    seat: int


class _Mistake(NamedTuple):
    game: int
    before: Node
    choice: Choice


def habits_in(games: Iterable[SeatedGame]) -> list[dict[str, Any]]:
    """Return a row for each principle, the costliest first, with its clearest mistake as the `example`."""
    figures: dict[str, HabitFigures] = {}
    clearest: dict[str | None, _Mistake] = {}
    for game in games:
        for turn in islice(_turns(game), MOST_TURNS):
            count_habits(figures, [choice for _, choice in turn])
            for before, choice in turn:
                if not choice.is_mistake:
                    continue
                known = clearest.get(choice.lesson)
                if known is None or _clarity(choice) > _clarity(known.choice):
                    clearest[choice.lesson] = _Mistake(game.number, before, choice)
    return [row | _example(clearest.get(row["lesson"])) for row in habit_rows([figures])]


def _turns(game: SeatedGame) -> Iterable[list[tuple[Node, Choice]]]:
    """Yield each of the bot's turns: the step before each move, and the move as the coach sees it."""
    moves = [(node.parent, node.move) for node in game.line if node.parent and node.move and node.legal]
    for seat, turn in groupby(moves, key=lambda pair: pair[0].state.turn):
        if seat == game.seat:
            yield [(before, Ranking(before.state.view()).choice(move)) for before, move in turn]


def _clarity(choice: Choice) -> tuple[bool, float]:
    """Rate a mistake as an example. One with a short better way is easier to see."""
    return len(choice.ranking.best.plan.moves) <= 4, choice.cost


def _example(mistake: _Mistake | None) -> dict[str, Any]:
    if mistake is None:
        return {"example": None, "game": None, "step": None}
    number, before, choice = mistake
    state = before.state
    root = Node(state)
    root.blocks = (Prose("The bot sits in your seat. Think what you would do, and press ▶ for its move."),)
    better = f"Better: {mid_sentence(choice.ranking.told.text)}"
    root.add(choice.move).note = as_markdown(f"The rules allow it, but it is a mistake. {choice.text} {better}")
    caption = as_markdown(f"{state.players[state.turn]} in game {number}, at step {before.depth}.")
    others = [f"{name}'s {place}" for name in state.players for place in ("stock", "discards")]
    example = demo(Game(Tree([Scene(root)], seat=state.turn)), show=others, caption=caption)
    return {"example": example, "game": number, "step": before.depth}
