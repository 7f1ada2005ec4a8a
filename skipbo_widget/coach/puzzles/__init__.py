"""Puzzles, mined from games between bots."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from ...engine.cards import random_stream, shuffled
from ...engine.game import Game, Node, Recipe, Scene, Tree
from ...engine.language import unless_english
from ...engine.rules import is_whole
from ...engine.typed import quoted, suggestion
from ...lessons.themes import PRINCIPLES
from ...progress import progress_bar
from ..wording import say

DIFFICULTIES = ("easy", "medium", "hard")
MAX_PUZZLES = 200


class Puzzles(Game):
    """A lesson that the table ends by offering more."""


def practice(count: int = 5, difficulty: str = "easy", seed: int | str = 0, theme: str | None = None) -> Game:
    """A lesson of puzzles that can be solved from the visible cards. Each seed gives other puzzles.

    `theme` is the name of a principle's lesson, such as "blocking". Without one, the puzzles are mixed.
    """
    miner = Miner(count, difficulty, seed, theme)
    with progress_bar(count, "puzzle") as bar:
        for _ in miner.work():
            bar.update()
    return miner.result


class Miner:
    """Puzzles that can be made one at a time."""

    def __init__(self, count: int, difficulty: str, seed: int | str, theme: str | None) -> None:
        if not isinstance(difficulty, str) or difficulty not in DIFFICULTIES:
            raise ValueError(f"{quoted(difficulty)} is not a difficulty. {suggestion(str(difficulty), DIFFICULTIES)}")
        if theme is not None and not (isinstance(theme, str) and theme in PRINCIPLES):
            raise ValueError(f"{quoted(theme)} is not a theme. {suggestion(str(theme), PRINCIPLES)}")
        if not (is_whole(count) and 1 <= count <= MAX_PUZZLES):
            raise ValueError(f"count must be from 1 to {MAX_PUZZLES}, not {count!r}. For more, change the seed.")
        if not (is_whole(seed) or isinstance(seed, str)):
            raise TypeError(f"seed must be a whole number or a text, not {quoted(repr(seed))}.")
        self.steps, self._difficulty, self._seed, self._theme = count, difficulty, seed, theme
        self._scenes: list[Scene] = []

    def work(self) -> Iterator[None]:
        """Yields once for each puzzle."""
        for number in range(self.steps):
            heading = say("practice-number", number=number + 1, count=self.steps)
            self._scenes.append(Scene(self._mine(number), preface=f"## {heading}"))
            yield

    def _mine(self, number: int) -> Node:
        from . import by_principle  # it needs markdown-it, which importing the package must not

        theme, difficulty, seed = self._theme, self._difficulty, self._seed
        name = f"{difficulty} {seed} {number}{f' {theme}' if theme else ''}"
        mixed = shuffled(range(len(PRINCIPLES)), random_stream(0, f"themes {seed}"))
        lesson = theme or PRINCIPLES[mixed[number % len(mixed)]]
        candidates = by_principle.candidates(lesson, difficulty, name, number)
        state, blocks = next(candidate for candidate in candidates if candidate[1])
        root = Node(state)
        root.blocks = blocks
        return root

    @property
    def result(self) -> Game:
        from ...lessons.catalog import title_of

        theme, difficulty = self._theme, say(self._difficulty)
        title = say("practice-title", difficulty=difficulty)
        if theme:
            title = say("practice-title-theme", theme=title_of(theme), difficulty=difficulty)
        recipe = Recipe(title, partial(practice, self.steps, self._difficulty, self._seed, theme))
        return Puzzles(Tree(self._scenes, seat=0, theme=theme or "", language=unless_english(), recipe=recipe), title)
