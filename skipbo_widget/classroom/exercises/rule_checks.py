"""Check a student's own version of a rule against the engine."""

from __future__ import annotations

import copy
import io
from collections.abc import Callable, Iterator
from contextlib import redirect_stdout
from dataclasses import dataclass
from itertools import combinations_with_replacement, product
from typing import Any, NamedTuple

from ...engine.cards import CARDS, HAND_SIZE, TOP, WILD
from ...engine.grammar import Count
from ...engine.moves import BUILDS, DISCARDS, PASS, STOCK, Move, Place
from ...engine.position import POINTS_A_CARD, WIN_POINTS
from ...engine.state import State, as_move
from ...engine.typed import quoted, suggestion
from ...page.rendering import render
from ...pictures.images import image_tag
from ...pictures.positions import describe, draw


class _Case(NamedTuple):
    """The arguments, the engine's answer, and the move on a table that shows it."""

    arguments: tuple[Any, ...]
    expected: object
    state: State
    move: str
    reason: str = ""  # where the move's explanation would not give it


def _table(*lines: str) -> State:
    return State.parse("\n".join(lines))


def _can_play() -> Iterator[_Case]:
    for card, height in product(CARDS, range(TOP)):
        state, move = _table(f"build: {height or '-'}", f"You hand: {card} {card}"), f"hand {card} to build A"
        yield _Case((card, height), state.explain(move).legal, state, move)


def _height_after() -> Iterator[_Case]:
    for wild, height in product((False, True), range(TOP)):
        card = WILD if wild else height + 1
        state, move = _table(f"build: {height or '-'}", f"You hand: {card} 7"), f"hand {card} to build A"
        yield _Case((card, height), state.play(move).view().builds[0], state, move)


def _cards_to_draw() -> Iterator[_Case]:
    for size in range(HAND_SIZE + 1):
        state, move = _table("You hand: 9", f"Ben hand: {'7 ' * size or '-'}"), "hand 9 to discard A"
        yield _Case((size,), state.play(move).view().seats[1].hand_size - size, state, move)


def _round_points() -> Iterator[_Case]:
    for sizes in (sizes for rivals in (1, 2, 3) for sizes in product((1, 2, 7, 30), repeat=rivals)):
        names = ["Ben", "Cara", "Dev"][: len(sizes)]
        stocks = (f"{name} stock: +{size}" for name, size in zip(names, sizes, strict=True))
        state, move = _table(f"players: You, {', '.join(names)}", "You stock: 1", *stocks), "stock to build A"
        result = state.play(move).result
        reason = f"The winner scores {WIN_POINTS}, plus {POINTS_A_CARD} for each card left in the other stocks."
        yield _Case((list(sizes),), result and result.points, state, move, reason)


def _can_play_any() -> Iterator[_Case]:
    builds = [(0, 0, 0, 0), (3, 0, 0, 0), (3, 3, 3, 11), (1, 11, 4, 3)]
    hands = (hand for size in range(HAND_SIZE + 1) for hand in combinations_with_replacement((1, 3, 4, 12, WILD), size))
    for hand, heights in product(hands, builds):
        piles = " | ".join(str(height or "-") for height in heights)
        state = _table(f"build: {piles}", f"You hand: {' '.join(map(str, hand)) or '-'}")
        plays = [str(move) for move in state.legal_moves() if str(move).startswith("hand") and "build" in str(move)]
        move = plays[0] if plays else f"hand {hand[0]} to build A" if hand else "pass"
        yield _Case((list(hand), list(heights)), bool(plays), state, move)


def _is_legal() -> Iterator[_Case]:
    tables = [
        State.from_cards(stock=[9], hand=[1, 2]),
        State.from_cards(builds=[2, 6], stock=[3], hand=[3, 7, 9]),
        State.from_cards(builds=[11, 4, 0, 6], stock=[8], hand=[12, WILD], discards=[[5, 7], [], [7, 5], [WILD]]),
        State.from_cards(builds=[1, 1, 11, 5], stock=[WILD], hand=[], discards=[[2], [12], [1, 6]]),
    ]
    sources = [*(Place("hand", card=card) for card in CARDS), STOCK, *DISCARDS]
    moves = [*(Move(source, target) for source in sources for target in (*BUILDS, *DISCARDS)), PASS]
    cases = [
        _Case((state.view(), move), state.explain(move).legal, state, str(move)) for state in tables for move in moves
    ]
    # A card that is not there is the least of a beginner's worries.
    yield from sorted(cases, key=lambda case: case.state.view().card_of(case.move) is None)


# Each rule's cases come simplest first.
_RULES: dict[str, tuple[str, Callable[[], Iterator[_Case]]]] = {
    "can_play": ("card, height", _can_play),
    "height_after": ("card, height", _height_after),
    "cards_to_draw": ("hand_size", _cards_to_draw),
    "round_points": ("stock_sizes", _round_points),
    "can_play_any": ("hand, heights", _can_play_any),
    "is_legal": ("view, move", _is_legal),
}


@dataclass(frozen=True, repr=False)
class RuleCheck:
    """True if the function passed. Otherwise `arguments`, `state` and `move` are the simplest case that it failed."""

    passed: bool
    text: str
    arguments: tuple[Any, ...] | None = None
    state: State | None = None
    move: str | None = None

    def __bool__(self) -> bool:
        return self.passed

    def __repr__(self) -> str:
        return self.text

    def _repr_html_(self) -> str:
        picture = ""
        if self.state and self.move:
            picture = image_tag(draw(self.state, None, marks=[as_move(self.move)]), describe(self.state.view()))
        return render("rule-check.html", check=self, picture=picture)


def check_rule(function: Callable[..., object], rule: str | None = None) -> RuleCheck:
    """Try a function on every small case of a rule. Its name says which rule it is, unless `rule` does.

    >>> check_rule(lambda card, height: card == height + 1, "can_play").arguments
    (W, 0)
    """
    if not callable(function):
        raise TypeError(
            f"check_rule needs the function itself, with no brackets after it, not {quoted(repr(function))}."
        )
    name = getattr(function, "__name__", "") if rule is None else rule
    if name not in _RULES:
        advice = suggestion(str(name), _RULES)
        raise ValueError(f"There is no rule called {quoted(name)}. {advice} Name the function so, or pass rule=.")
    parameters, make_cases = _RULES[name]
    cases = list(make_cases())
    with redirect_stdout(io.StringIO()):
        wrong = [(case, fault) for case in cases if (fault := _fault(function, case))]
    if not wrong:
        return RuleCheck(True, f"{name}({parameters}) agrees with the engine in all {len(cases)} cases.")
    (arguments, expected, state, move, reason), fault = wrong[0]
    _fault(function, wrong[0][0])  # once more, so that what the function prints for this case is seen
    why = f"{reason or state.explain(move).text} " if fault.startswith("it gave") else ""
    call = f"{name}({', '.join(map(_as_typed, arguments))})"
    text = (
        f"{call} should give {expected}, but {fault} {why}"
        f"This is the simplest of {Count(len(wrong)):case} that went wrong, out of {len(cases)}."
    )
    return RuleCheck(False, text, arguments, state, move)


def _as_typed(argument: object) -> str:
    return repr(argument).replace("W", "sb.WILD") if isinstance(argument, int | list) else repr(argument)


def _fault(function: Callable[..., object], case: _Case) -> str | None:
    try:
        answer = function(*copy.deepcopy(case.arguments))
        if answer is not None and answer == case.expected:
            return None
    except (Exception, SystemExit) as error:
        return f"it raised {type(error).__name__}: {str(error).rstrip('.')}."
    return "it gave None. Is a “return” missing?" if answer is None else f"it gave {repr(answer)[:70]}."
