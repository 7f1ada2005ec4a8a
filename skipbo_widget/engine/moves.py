"""Places, moves, and their notation."""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, ClassVar, Final, Literal, NoReturn
from weakref import WeakValueDictionary

from .cards import PILE_NAMES, Card
from .errors import NotationError
from .typed import WILD_WORDS, closest, folded, plain, quoted, read_card

Kind = Literal["hand", "stock", "discard", "build", "draw", "completed"]
YOU: Final = "You"
MAX_MOVE_LENGTH: Final = 250


@dataclass(frozen=True, slots=True)
class Place:
    """Where a card is. `pile` counts A to D from 0, and no `owner` means the player to move."""

    kind: Kind
    pile: int | None = None
    card: Card | None = None
    owner: str | None = None

    def of(self, owner: str | None) -> Place:
        return Place(self.kind, self.pile, self.card, owner)

    def naming(self, card: Card | None) -> Place:
        return Place(self.kind, self.pile, card, self.owner)

    def __str__(self) -> str:
        owner = None if self.owner is None else "your" if self.owner == YOU else f"{self.owner}'s"
        pile = None if self.pile is None else PILE_NAMES[self.pile]
        return " ".join(str(word) for word in (owner, self.kind, pile, self.card) if word is not None)

    def __repr__(self) -> str:
        return f"<Place {self}>"


class Move:
    """One attempt, legal or not. A pass has neither `source` nor `target`.

    >>> move = Move.parse("Hand 3 -> building pile a")
    >>> str(move), move.source.card, move.target.kind
    ('hand 3 to build A', 3, 'build')
    """

    __slots__ = ("__weakref__", "_text", "source", "target")
    source: Place | None
    target: Place | None
    _text: str
    # Equal moves are one object, which makes comparing and hashing them as cheap as can be.
    _interned: ClassVar[WeakValueDictionary[tuple[Place | None, Place | None], Move]] = WeakValueDictionary()

    def __new__(cls, source: Place | None, target: Place | None) -> Move:
        move = cls._interned.get((source, target))
        if move is None:
            if not all(isinstance(place, Place | None) for place in (source, target)):
                raise TypeError('To get a Move, use Move.parse("hand 3 to build A").')
            move = super().__new__(cls)
            text = f"{source} to {target}" if source else "pass"
            for name, value in (("source", source), ("target", target), ("_text", text)):
                object.__setattr__(move, name, value)
            move = cls._interned.setdefault((source, target), move)
        return move

    @staticmethod
    def parse(text: str) -> Move:
        """Read a move's notation, or raise NotationError."""
        if not isinstance(text, str):
            raise TypeError(f"A move is a Move or text such as 'hand 3 to build A', not {quoted(repr(text))}.")
        if len(text) > MAX_MOVE_LENGTH:
            raise NotationError(f"{quoted(text)} is too long to be a move. {EXAMPLE_MOVES}")
        return _parse_move(text)

    @property
    def kind(self) -> Kind | Literal["pass"]:
        """Where the card goes: "build" or "discard". A move with no card is a "pass"."""
        return self.target.kind if self.target else "pass"

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("A Move cannot be changed.")

    def __reduce__(self) -> tuple[Any, ...]:
        return Move, (self.source, self.target)

    def __str__(self) -> str:
        return self._text

    def __repr__(self) -> str:
        return f"<Move {self._text}>"


PASS: Final = Move(None, None)
STOCK: Final = Place("stock")
BUILDS: Final = tuple(Place("build", pile) for pile in range(4))
DISCARDS: Final = tuple(Place("discard", pile) for pile in range(4))

EXAMPLE_MOVES = "Moves look like “hand 3 to build A”, “stock to build B”, “hand W to discard C” or “pass”."
_KINDS: dict[str, Kind] = {
    "hand": "hand",
    "stock": "stock",
    "discard": "discard",
    "discards": "discard",
    "build": "build",
    "building": "build",
    "draw": "draw",
    "completed": "completed",
}
_PLACE = re.compile(
    rf"(?:(?P<owner>.+?)(?:'s|(?<=s)') |(?P<pronoun>your|my|the) )?(?P<kind>{'|'.join(_KINDS)})(?: ?pile)?"
    rf"(?: (?P<pile>[a-d]))?(?: \(?(?P<card>[0-9]+|{WILD_WORDS})\)?)?",
    re.IGNORECASE | re.ASCII,
)
_ARROW = re.compile(r",? (?:to|onto|on to|on|into) | ?(?:-{1,2}>|=>|[→⟶➔➜➝⇒⇨]) ?| > ", re.IGNORECASE)


@lru_cache(4096)
def _parse_move(text: str) -> Move:
    words = plain(text).rstrip(".,;! ")
    if words.casefold() == "pass":
        return PASS
    # A player's name may itself hold a word like "to", so every split is tried.
    splits = [(words[: arrow.start()], words[arrow.end() :]) for arrow in _ARROW.finditer(words)]
    for source, target in splits:
        if _PLACE.fullmatch(source) and _PLACE.fullmatch(target):
            return _checked(parse_place(source), parse_place(target), text)
    if len(splits) == 1:
        for half in splits[0]:
            parse_place(half)
    typo = " Did you mean “pass”?" if closest(words, ["pass"]) else ""
    raise NotationError(f"{quoted(text)} is not a move.{typo} {EXAMPLE_MOVES}")


def _checked(source: Place, target: Place, text: str) -> Move:
    if source.kind == "hand" and source.card is None:
        raise NotationError(f"{quoted(text)} does not say which hand card. Name it, as in “hand 3 to {target}”.")
    if target.card is not None:
        raise NotationError(f"{quoted(text)} names a card after “to”. Name only the pile there, as in “build A”.")
    return Move(source, target)


@lru_cache(512)
def parse_place(text: str) -> Place:
    match = _PLACE.fullmatch(plain(text))
    if not match:
        raise NotationError(f"{quoted(text)} is not a place on the table. {_advice(text)}")
    kind, letter = _KINDS[match["kind"].lower()], match["pile"]
    if kind in ("build", "discard") and not letter:
        raise NotationError(f"{quoted(text)} does not say which pile. Piles have letters, as in “{kind} A”.")
    if kind not in ("build", "discard") and letter:
        raise NotationError(f"{quoted(text)} has a letter, but only building and discard piles have letters.")
    owner = YOU if (match["pronoun"] or "").lower() == "your" else match["owner"]
    pile = PILE_NAMES.index(letter.upper()) if letter else None
    return Place(kind, pile, read_card(match["card"]) if match["card"] else None, owner)


def _advice(text: str) -> str:
    words = folded(text).split()
    if _PLACE.fullmatch(re.split(" [-–—(]", plain(text))[0]):
        return "Write a note after a colon, as in “hand 3 to build A: It fits.”"
    if re.fullmatch("pile [a-d]", " ".join(words)):
        return f"Write “build {words[1].upper()}” or “discard {words[1].upper()}”."
    for word in words:
        kind = closest(word, _KINDS)
        if kind and word not in _KINDS:
            return f"Did you mean {quoted(_KINDS[kind])} for {quoted(word)}?"
    if len(words) > 1 and words[-2] in ("build", "discard", "pile"):
        return "The piles are A, B, C and D."
    if words[:1] == ["hand"]:
        return "Cards are 1 to 12, and W for a wild."
    return "Places look like “hand 3”, “stock”, “discard C”, “build A” or “Ben's stock”."
