"""The options of a game."""

from __future__ import annotations

import re
from dataclasses import dataclass, fields
from numbers import Integral, Real
from typing import Any

from .cards import DECK, HAND_SIZE
from .errors import NotationError
from .typed import folded, quoted, read_number, read_switch, refuse_unknown_keywords, suggestion

MIN_PLAYERS, MAX_PLAYERS = 2, 6
IDLE_TURNS_EACH = 20
_SWITCHES = ("teams", "partner_piles", "discard_wilds", "recycle_discards")


def is_whole(value: object) -> bool:
    """NumPy's integers count."""
    return isinstance(value, Integral) and not isinstance(value, bool)


def is_number(value: object) -> bool:
    return isinstance(value, Real) and not isinstance(value, bool)


def as_int(value: Any) -> Any:
    """A whole number as an `int`, and anything else as it is."""
    return int(value) if is_whole(value) else value


@dataclass(frozen=True, kw_only=True, repr=False)
class Rules:
    """The printed game, unless an option says otherwise.

    >>> Rules(stock_size=10, discard_wilds=False)
    Rules(stock_size=10, discard_wilds=False)
    """

    stock_size: int | None = None
    teams: bool = False
    match_points: int = 500
    building_piles: int = 4
    partner_piles: bool = True
    discard_wilds: bool = True
    recycle_discards: bool = False

    def __new__(cls, **options: Any) -> Rules:
        refuse_unknown_keywords("Rules", options, OPTIONS)
        return super().__new__(cls)

    def __post_init__(self) -> None:
        for name in OPTIONS:
            object.__setattr__(self, name, as_int(getattr(self, name)))
        for name in _SWITCHES:
            if not isinstance(getattr(self, name), bool):
                raise ValueError(f"{name} must be True or False, not {getattr(self, name)!r}.")
        if self.stock_size is not None and not (is_whole(self.stock_size) and self.stock_size >= 1):
            raise ValueError(f"stock_size must be a whole number from 1 up, not {self.stock_size!r}.")
        if not (is_whole(self.match_points) and self.match_points >= 1):
            raise ValueError(f"match_points must be a whole number from 1 up, not {self.match_points!r}.")
        if not (is_whole(self.building_piles) and self.building_piles in (3, 4)):
            raise ValueError(f"building_piles must be 3 or 4, not {self.building_piles!r}.")

    def __repr__(self) -> str:
        return f"Rules({', '.join(f'{name}={value}' for name, value in changed_options(self).items())})"


OPTIONS = tuple(field.name for field in fields(Rules))


def changed_options(rules: Rules) -> dict[str, int]:
    values = {field: getattr(rules, field.name) for field in fields(rules)}
    return {field.name: value for field, value in values.items() if value != field.default}


def check_player_count(count: int, rules: Rules) -> None:
    if not MIN_PLAYERS <= count <= MAX_PLAYERS:
        raise ValueError(f"Skip-Bo is for {MIN_PLAYERS} to {MAX_PLAYERS} players, not {count}.")
    if rules.teams and count not in (4, 6):
        raise ValueError(f"Partners (teams) need 4 or 6 players, not {count}.")


def stock_size_for(count: int, rules: Rules) -> int:
    return rules.stock_size or (30 if count <= 4 else 20)


def check_stock_size(count: int, rules: Rules) -> None:
    size, largest = stock_size_for(count, rules), len(DECK) // count - HAND_SIZE
    if size > largest:
        raise ValueError(
            f"{count} stocks of {size} cards, and five cards each to draw, need {count * (size + HAND_SIZE)} cards, "
            f"but the deck has {len(DECK)}. With {count} players, a stock can have {largest} at most."
        )


def format_rules(rules: Rules) -> str:
    return ", ".join(
        f"{name} {('yes' if value else 'no') if name in _SWITCHES else value}"
        for name, value in changed_options(rules).items()
    )


def parse_rules(text: str) -> Rules:
    """
    >>> parse_rules("Stock size 10; teams")
    Rules(stock_size=10, teams=True)
    """
    options: dict[str, Any] = {}
    for item in re.split(r"[,;]", folded(text).removesuffix(".")):
        if item.strip() in ("", "-", "none"):
            continue
        words = re.sub(r"[_=:]|(?<=[a-z])-(?=[a-z])", " ", item).split()
        name = next((name for name in OPTIONS if words[: name.count("_") + 1] == name.split("_")), None)
        if name is None:
            raise NotationError(f"{quoted(item)} is not a rule. {suggestion(item.strip(), OPTIONS)}")
        if name in options:
            raise NotationError(f"The rule {name} is given twice. Keep one.")
        value = " ".join(words[name.count("_") + 1 :])
        options[name] = read_switch(value or "yes", name) if name in _SWITCHES else read_number(value, name)
    return Rules(**options)
