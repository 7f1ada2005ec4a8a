"""The lessons that come with the package."""

from __future__ import annotations

import os
from collections.abc import Callable
from functools import cache, partial
from importlib.resources import files
from itertools import pairwise
from pathlib import Path
from typing import cast

from ..engine.annotations import Prose
from ..engine.game import Game, Tree, tree_of
from ..engine.grammar import Words
from ..engine.language import ENGLISH, chosen, current, speaking, translated
from ..engine.typed import quoted, suggestion
from .identity import cards_key, digest
from .reader import load, loads
from .tasks import Task

CHAPTERS = Words(
    "chapter",
    {
        "rules": "The rules",
        "well": "Playing well",
        "win": "Playing to win",
        "more": "Whole games, partners and house rules",
    },
)
_RULES, _WELL, _WIN, _MORE = CHAPTERS.english
# In the order of the map: each lesson's chapter, and the card that stands for it.
BUNDLED_COURSE = {
    "first-turn": (_RULES, "1"),
    "building-piles": (_RULES, "2"),
    "discards": (_RULES, "3"),
    "wilds": (_RULES, "W"),
    "empty-hand": (_RULES, "5"),
    "full-piles": (_RULES, "12"),
    "winning": (_RULES, "9"),
    "bridges": (_WELL, "6"),
    "tidy-discards": (_WELL, "7"),
    "saving-wilds": (_WELL, "W"),
    "blocking": (_WELL, "10"),
    "counting-cards": (_WELL, "4"),
    "four-short": (_WIN, "4"),
    "keep-the-bridge": (_WIN, "8"),
    "make-room": (_WIN, "5"),
    "spare-cards": (_WIN, "11"),
    "short-game": (_MORE, "8"),
    "partners": (_MORE, "2"),
    "partners-game": (_MORE, "11"),
    "house-rules": (_MORE, "3"),
}
FIRST_GAME_AFTER = "winning"


@cache
def _texts() -> dict[str, str]:
    """The Markdown of each bundled lesson, by its name."""
    return {name: (files(__package__) / "bundled" / f"{name}.md").read_text("utf-8") for name in BUNDLED_COURSE}


def lesson_names() -> list[str]:
    """List the bundled lessons, in the order of the course's map."""
    return list(BUNDLED_COURSE)


def lesson(name: str, *, language: str | None = None) -> Game:
    """A fresh copy of a bundled lesson."""
    texts = _texts()
    if name not in texts:
        raise ValueError(f"There is no lesson called {quoted(name)}. {suggestion(str(name), texts)}")
    game = loads(texts[name])
    with speaking(chosen(language)):
        if current() != ENGLISH:
            reword(game, partial(translated, context_of(name)))
            tree_of(game).language = current()
    return game


def language_for(game: object, asked: str | None) -> str:
    """A lesson that names its language is shown in it, unless another is asked for."""
    return chosen(asked, tree_of(game).language if isinstance(game, Game) else "")


def context_of(name: str) -> str:
    """Under which the catalogue holds a bundled lesson's texts. Its cards and moves are the same in every language."""
    return f"lesson.{name}"


def reword(game: Game, reword: Callable[[str], str]) -> None:
    """Pass each of its texts through that function."""
    game.title, tree = reword(game.title), tree_of(game)
    for scene in tree.scenes:
        tree.set_preface(scene, reword(scene.preface))
        for node in scene.root.descendants():
            note = reword(node.note)
            blocks = tuple(
                block.reworded(reword) if isinstance(block, Task) else Prose(reword(cast(Prose, block).markdown))
                for block in node.blocks
            )
            tree.write(node, note, blocks)


def lesson_id(tree: Tree) -> str:
    """Its bundled name, in any language, or else its title with its first cards. Work files hold it."""
    cards, name = cards_key(tree.scenes[0].root.position), _named_by_title(tree)
    return name if name and _first_cards(name) == cards else digest(" ".join(tree.title.split()), cards)


def _named_by_title(tree: Tree) -> str | None:
    with speaking(tree.language or ENGLISH):
        return next((name for name in _texts() if title_of(name) == tree.title), None)


@cache
def _first_cards(name: str) -> str:
    return cards_key(tree_of(loads(_texts()[name])).scenes[0].root.position)


def bundled_name(game: Game) -> str | None:
    """If it is a bundled lesson, with nothing changed."""
    name = _named_by_title(tree := tree_of(game))
    return name if name and lesson(name, language=tree.language or ENGLISH).dumps() == game.dumps() else None


def retold(game: Game) -> Game:
    """A bundled lesson, a review or puzzles in the language that is spoken. One that was edited stays as it is."""
    tree = tree_of(game)
    if (tree.language or ENGLISH) == current():
        return game
    if tree.recipe and not tree.edition:
        again = tree.recipe.make()
        again.title = again.title if game.title == tree.recipe.title else game.title
        return again
    return lesson(name) if (name := bundled_name(game)) else game


def title_of(name: str) -> str:
    return translated(context_of(name), _texts()[name].partition("\n")[0].removeprefix("# "))


def title_after(title: str) -> str | None:
    """The title of the lesson that follows a bundled one on the map."""
    return dict(pairwise(map(title_of, BUNDLED_COURSE))).get(title)


def file_or_lesson(name: str | os.PathLike[str]) -> Game:
    """The file of that name if there is one, or else the bundled lesson."""
    path = Path(name)
    if path.is_file() or path.suffix or len(path.parts) != 1:
        return load(path)
    try:
        return lesson(str(name))
    except ValueError as error:
        advice = f"Did you mean {quoted(f'{name}.md')}?" if Path(f"{name}.md").is_file() else error
        raise ValueError(f"There is no file called {quoted(name)}. {advice}") from None
