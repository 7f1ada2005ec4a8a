"""The lessons that come with the package."""

from __future__ import annotations

import os
from collections.abc import Callable
from functools import cache, partial
from itertools import pairwise
from pathlib import Path
from typing import cast

from ..engine.annotations import Prose
from ..engine.game import Game, Tree, tree_of
from ..engine.grammar import Words
from ..engine.language import ENGLISH, chosen, current, speaking, translated
from ..engine.typed import quoted, suggestion
from .bundle import bundled_lessons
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
FIRST_GAME_AFTER = "winning"


def lesson_names() -> list[str]:
    """List the bundled lessons, in the order of the course's map."""
    return list(bundled_lessons())


def lesson(name: str, *, language: str | None = None) -> Game:
    """A fresh copy of a bundled lesson."""
    known = bundled_lessons()
    if name not in known:
        raise ValueError(f"There is no lesson called {quoted(name)}. {suggestion(str(name), known)}")
    game = loads(known[name].markdown)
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
    game.title = reword(game.title)
    tree = tree_of(game)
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
    cards = cards_key(tree.scenes[0].root.position)
    name = _named_by_title(tree)
    return name if name and _first_cards(name) == cards else digest(" ".join(tree.title.split()), cards)


def _named_by_title(tree: Tree) -> str | None:
    with speaking(tree.language or ENGLISH):
        return next((name for name in bundled_lessons() if title_of(name) == tree.title), None)


@cache
def _first_cards(name: str) -> str:
    return cards_key(tree_of(loads(bundled_lessons()[name].markdown)).scenes[0].root.position)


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
    return translated(context_of(name), bundled_lessons()[name].markdown.partition("\n")[0].removeprefix("# "))


def title_after(title: str) -> str | None:
    """The title of the lesson that follows a bundled one on the map."""
    return dict(pairwise(map(title_of, bundled_lessons()))).get(title)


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
