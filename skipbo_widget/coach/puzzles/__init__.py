"""Puzzles, mined from games between bots."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from ...engine.cards import random_stream, shuffled
from ...engine.game import Game, Node, Recipe, Scene, Tree
from ...engine.language import unless_english
from ...engine.rules import is_whole
from ...engine.state import State
from ...engine.typed import quoted, suggestion
from ...progress import progress_bar
from ..principles import PRINCIPLES
from ..wording import say

if TYPE_CHECKING:
    from .search import Wish
    from .sieve import Blocks

DIFFICULTIES = ("easy", "medium", "hard")
MAX_PUZZLES = 200


class Puzzles(Game):
    """A lesson that the table ends by offering more."""


def practice(count: int = 5, difficulty: str = "easy", seed: int | str = 0, theme: str | None = None) -> Game:
    """Return a lesson of puzzles that can be solved from the visible cards. Each seed gives other puzzles.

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
        self.steps = count
        self._difficulty = difficulty
        self._seed = seed
        self._theme = theme
        self._found: list[tuple[State, Wish, Blocks]] = []

    def work(self) -> Iterator[None]:
        """Find the puzzles, and yield after each."""
        from .search import Wish, find  # it needs markdown-it, which importing the package must not

        mixed = shuffled(range(len(PRINCIPLES)), random_stream(0, f"themes {self._seed}"))
        for place in range(self.steps):
            lesson = self._theme or list(PRINCIPLES)[mixed[place % len(mixed)]]
            seed = f"{self._difficulty} {self._seed} {place}"
            if self._theme:
                seed += f" {self._theme}"
            self._found.append(find(Wish(lesson, self._difficulty, place), seed))
            yield

    @property
    def result(self) -> Game:
        return self._lesson_of([(state, blocks) for state, _, blocks in self._found])

    def reworded(self) -> Game:
        """Return the same puzzles in the language that is spoken. That is far quicker than finding them."""
        from .search import worded

        return self._lesson_of([(state, worded(state, wish)) for state, wish, _ in self._found])

    def _lesson_of(self, puzzles: list[tuple[State, Blocks]]) -> Game:
        from ...lessons.catalog import title_of

        difficulty = say(self._difficulty)
        title = say("practice-title", difficulty=difficulty)
        if self._theme:
            title = say("practice-title-theme", theme=title_of(self._theme), difficulty=difficulty)
        scenes = []
        for number, (state, blocks) in enumerate(puzzles, 1):
            root = Node(state)
            root.blocks = blocks
            scenes.append(Scene(root, preface=f"## {say('practice-number', number=number, count=self.steps)}"))
        recipe = Recipe(title, self.reworded)
        return Puzzles(Tree(scenes, seat=0, theme=self._theme or "", language=unless_english(), recipe=recipe), title)
