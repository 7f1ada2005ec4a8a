"""The cards, drawn once as SVG symbols for both the live table and the pictures."""

from __future__ import annotations

from collections.abc import Collection
from functools import cache

from ..engine.cards import NUMBERS, WILD, Card

WIDTH, HEIGHT = 100, 140
FONT = "-apple-system,'Segoe UI',Roboto,Helvetica,Arial,sans-serif"
_GOLD = "#a35200"
# Low, middle and high numbers each have a colour and a shape, so that colour alone carries nothing.
_SUITS = (
    ("#1d5fb8", '<circle cx="82" cy="20" r="7"/>'),
    ("#17784a", '<path d="M82 12l8 15H74z"/>'),
    ("#b92d3c", '<path d="M82 11l8 9-8 9-8-9z"/>'),
)
_STAR = "M0-10L2.9-4 9.5-3.1 4.8 1.5 5.9 8.1 0 5-5.9 8.1-4.8 1.5-9.5-3.1-2.9-4z"


def symbol_for(card: Card, stands_for: int | None = None) -> str:
    """The name of a card's symbol. A wild on a building pile shows the number that it stands for."""
    return f"wild-{stands_for}" if card == WILD and stands_for else str(card)


def _star(x: int, y: int, scale: float, fill: str) -> str:
    return f'<path d="{_STAR}" transform="translate({x} {y})scale({scale})" fill="{fill}"/>'


def _numeral(number: int) -> str:
    return f'<text x="50" y="106" font-size="56" text-anchor="middle" fill="#fff">{number}</text>'


def _symbol(name: str, colour: str, marks: str) -> str:
    return (
        f'<symbol id="card-{name}" viewBox="0 0 {WIDTH} {HEIGHT}"><g fill="{colour}" font-weight="700">'
        f'<use href="#card-blank"/>{marks}</g></symbol>'
    )


def card_symbols(names: Collection[str] | None = None) -> str:
    """Return the contents of a `<defs>`, in which `#card-7`, `#card-W`, `#card-wild-7` and `#card-back` can be used.

    With `names`, it has only those.
    """
    return "".join(symbol for name, symbol in _symbols().items() if names is None or name in (*names, "blank"))


@cache
def _symbols() -> dict[str, str]:
    paper = '<rect x="1" y="1" width="98" height="138" rx="11" fill="#fffdf6" stroke="#8d8878" stroke-width="1.5"/>'
    # The panel rises in three steps, like a building pile. It takes its colour from the card.
    blank = (
        f'<g id="card-blank">{paper}<rect x="8" y="39" width="84" height="93" rx="7"/>'
        '<path d="M8 132v-18h28V96h28V78h28v54z" fill="#fff" opacity=".1"/></g>'
    )
    back = (
        f'<symbol id="card-back" viewBox="0 0 {WIDTH} {HEIGHT}">{paper}'
        '<rect x="7" y="7" width="86" height="126" rx="7" fill="#2b3572"/>'
        '<path d="M18 62h16V46h16V30h16V18M18 94h16V78h16V62h16V46h16M34 122v-12h16V94h16V78h16" fill="none" '
        'stroke="#7f8be0" stroke-width="5" stroke-linejoin="round" stroke-linecap="round"/></symbol>'
    )
    corner_star = _star(22, 21, 1.45, _GOLD)
    symbols = {"blank": blank, "back": back, "W": _symbol("W", _GOLD, corner_star + _star(50, 88, 3.3, "#fff"))}
    for number in NUMBERS:
        colour, shape = _SUITS[(number - 1) // 4]
        corner = f'<text x="10" y="32" font-size="32">{number}</text>'
        wild = symbol_for(WILD, number)
        symbols[str(number)] = _symbol(str(number), colour, corner + shape + _numeral(number))
        symbols[wild] = _symbol(wild, _GOLD, corner_star + _numeral(number))
    return symbols
