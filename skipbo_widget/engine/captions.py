"""A move in a few plain words, for people who read no notation."""

from __future__ import annotations

from .cards import HIDDEN, PILE_NAMES, Card
from .grammar import Named, Who, with_real_names
from .judge import judge, seat_at
from .language import cached_by_language
from .moves import Move, Place
from .position import Position, Setup
from .wording import CAPTIONS


class Captions:
    """`reader` is the seat that is called "you". `names` gives the players other names than the position's."""

    def __init__(self, position: Position, reader: int | None, names: Setup | None = None) -> None:
        self._position, self._reader, self._names = position, reader, names or with_real_names(position.setup, reader)

    def happened(self, move: Move) -> str:
        """ "You play the 3 on pile A", or for an attempt "The 8 cannot go on pile B"."""
        return self._about(move, "did") if self._is_legal(move) else self.possible(move)

    def possible(self, move: Move) -> str:
        """ "The 3 can go on pile A", or "The 8 cannot go on pile B"."""
        if self._is_legal(move):
            return self._about(move, "can")
        if move.source and move.source.kind in ("draw", "completed"):
            return self._about(move, "cannot", "take")
        named = judge(self._position, move)[1] != HIDDEN or not move.source
        return self._about(move, "cannot", None if named else "that")

    def instruction(self, move: Move) -> str:
        """ "Play the 3 on pile A." """
        return self._about(move, "do")

    def setback(self, move: Move) -> str:
        """For the move that lost an exercise."""
        return self._about(move, "lost")

    def place(self, place: Place) -> str:
        seat = seat_at(self._position, place)
        own = place.kind in ("build", "draw", "completed") or seat == self._position.turn
        return self._say(f"{place.kind}{'' if own else '-theirs'}", place, seat)

    def _is_legal(self, move: Move) -> bool:
        return judge(self._position, move)[0].legal

    def _about(self, move: Move, mood: str, kind: str | None = None) -> str:
        source, target, turn = move.source, move.target, self._position.turn
        who = Who(self._names, self._reader, turn)
        if source is None or target is None:
            return CAPTIONS(f"{mood}-pass", who=who)
        card = judge(self._position, move)[1]
        kind = kind or ("discard" if target.kind == "discard" and mood in ("did", "do", "lost") else "card")
        taken = self._taken(source, card) if self._is_legal(move) or mood == "do" else ""
        return CAPTIONS(f"{mood}-{kind}", who=who, card=Named(card), taken=taken, target=self.place(target))

    def _taken(self, source: Place, card: Card) -> str:
        seat = seat_at(self._position, source)
        return self._say(f"from-{source.kind}{'' if seat == self._position.turn else '-theirs'}", source, seat, card)

    def _say(self, key: str, place: Place, seat: int, card: Card = HIDDEN) -> str:
        return _place_in_words(key, self._names, self._reader, seat, place.pile or 0, card)


@cached_by_language(512)
def _place_in_words(key: str, names: Setup, reader: int | None, seat: int, pile: int, card: Card) -> str:
    return CAPTIONS(key, owner=Who(names, reader, seat), letter=PILE_NAMES[pile], card=Named(card))
