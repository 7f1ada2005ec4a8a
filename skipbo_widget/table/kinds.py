"""What a game's kind means at a table. No other code in this package asks for the kind."""

from __future__ import annotations

from dataclasses import dataclass

from ..engine.game import Game


@dataclass(frozen=True)
class Kind:
    """A game that `is_played` opens in Play, and is scored. Any other opens in Learn, small if it `is_demo`.

    `caption` and `scene` are keys in words.py: for the table's caption, and for a scene in the list of moves.
    """

    is_played: bool
    has_rounds: bool
    caption: str
    scene: str
    is_demo: bool = False


_KINDS = {
    "lesson": Kind(is_played=False, has_rounds=False, caption="one-round", scene="part"),
    "demo": Kind(is_played=False, has_rounds=False, caption="one-round", scene="part", is_demo=True),
    "round": Kind(is_played=True, has_rounds=False, caption="one-round", scene="part"),
    "match": Kind(is_played=True, has_rounds=True, caption="round-of-match", scene="round"),
}


def kind_of(game: Game) -> Kind:
    return _KINDS[game.kind]
