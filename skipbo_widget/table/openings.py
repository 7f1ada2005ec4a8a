"""From the arguments of `Table` to its first game, and the way to lay that out again."""

from __future__ import annotations

from collections.abc import Sequence

from ..engine.game import Game, tree_of
from ..engine.language import chosen
from ..engine.rules import Rules, as_int
from ..engine.state import State
from ..engine.typed import quoted
from ..lessons.catalog import retold
from ..lessons.reader import restore_like
from .keeper import Opening
from .saving import name_in_folder
from .seats import First, Player, Seats, described, from_position, new_match, seated


def language_for(game: object, asked: str | None) -> str:
    """A lesson that names its language is shown in it, unless another is asked for."""
    return chosen(asked, tree_of(game).language if isinstance(game, Game) else "")


def opening_for(
    game: Game | State | None = None,
    *,
    players: int | Sequence[Player] | None = None,
    rules: Rules | None = None,
    seed: int | None = None,
    first: First | None = None,
    edit: bool = False,
    tutor: bool = False,
    reasons: bool = False,
) -> tuple[Opening, tuple[Game, Seats]]:
    players, seed, first = as_int(players), as_int(seed), as_int(first)
    if game is not None:
        _check_begun(game, players, {"rules": rules, "seed": seed, "first": first})
    game = retold(game) if isinstance(game, Game) else game
    listed = None if isinstance(players, int) else players
    text = game.dumps() if isinstance(game, Game) else str(game)
    recipe = tree_of(game).recipe if isinstance(game, Game) and not tree_of(game).edition else None

    def deal() -> tuple[Game, Seats]:
        if game is None:
            return new_match(players, rules, seed, first)
        if isinstance(game, Game):
            copy = restore_like(game, text)
            tree_of(copy).recipe = recipe
            return seated(retold(copy), listed)
        laid, seats = from_position(game, listed)
        laid.kind = "lesson" if edit else laid.kind
        return laid, seats

    laid = seated(game, listed) if isinstance(game, Game) else deal()
    arguments = repr((text, described(players), rules, seed, first, edit, tutor, reasons))
    return Opening(
        deal, arguments, edit, tutor, reasons, dict(laid[1].bots), name_in_folder(tree_of(laid[0]).source)
    ), laid


def _check_begun(game: object, players: object, for_new_games: dict[str, object]) -> None:
    if not isinstance(game, Game | State):
        raise TypeError(
            f"A table shows a Game or a State, not {quoted(repr(game))}. "
            "Use sb.lesson(name), sb.load(path) or sb.State.parse(text) to get one, or name the players with players=."
        )
    for name, value in for_new_games.items():
        if value is not None:
            raise ValueError(f"{name}= describes a new game. This {type(game).__name__} has its own already.")
    if isinstance(players, int):
        raise TypeError("For a game that has begun, players must list a name or a bot for each seat.")
