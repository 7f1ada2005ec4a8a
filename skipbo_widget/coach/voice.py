"""Names for the players and their cards, as one reader hears them."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import groupby

from ..engine.cards import PILE_NAMES, WILD, Card
from ..engine.grammar import Count, Listed, Named, Phrase, Who, sentence_case, with_real_names
from ..engine.position import Setup
from ..engine.reach import within_reach
from ..engine.view import View
from .facts import Step, Threat, next_rival, pile_name, seat_of
from .wording import say


def words_in(text: str) -> int:
    return len(text.split())


class Voice:
    """`reader` is the seat that is called "you", if any is."""

    def __init__(self, view: View, reader: int | None) -> None:
        self.view = view
        self._reader = reader
        self._setup = with_real_names(Setup(tuple(seat.name for seat in view.seats), view.rules, 0), reader)
        self.me = self.who(view.seat)
        self.rival = self.who(next_rival(view))

    def who(self, seat: int) -> Who:
        return Who(self._setup, self._reader, seat)

    def say(self, key: str, **fields: object) -> str:
        return say(key, **{"me": self.me, "rival": self.rival, **fields})

    def stock(self, card: Card, seat: int | None = None) -> Phrase:
        """Return the stock card that a seat, by default the one to move, may play: its own or its partner's."""
        seats = within_reach(self.view, self.view.seat if seat is None else seat)
        owner = next(other for other in seats if self.view.seats[other].stock_top == card)
        return say.phrase("wild-stock" if card == WILD else "stock", owner=self.who(owner), card=card)

    def rival_stock(self, card: Card) -> Phrase:
        return self.stock(card, next_rival(self.view))

    def theirs(self, card: Card, seat: int | None = None) -> Phrase:
        """Name an opponent's stock card, in a sentence that names that opponent. A partner's needs its owner too."""
        seat = next_rival(self.view) if seat is None else seat
        is_own = self.view.seats[seat].stock_top == card
        return say.phrase("theirs", card=Named(card)) if is_own else self.stock(card, seat)

    def threatened(self, threat: Threat) -> Phrase:
        return self.stock(threat.card, threat.seat)

    def about(self, key: str, threat: Threat, **fields: object) -> str:
        """Say that sentence about an opponent's way in. For a way to win, its key gets "-wins"."""
        *before, (card, _, _, pile) = threat.run
        cards = Listed(Named(play.card) for play in before)
        from_piles = all(play.source == "discard" for play in before)
        detour = "by-way-of" if from_piles else "after"
        how = say(detour if before else "straight", pile=PILE_NAMES[pile], cards=cards)
        theirs = self.theirs(card, threat.seat)
        return self.say(
            f"{key}-wins" if threat.wins else key, rival=self.who(threat.seat), theirs=theirs, how=how, **fields
        )

    def steps(self, steps: list[Step], most_words: int | None = None) -> str:
        """Say the moves, as in "Play 3 on pile A, then put the 9 on discard B". With less room, give less detail."""
        building = [step for step in steps if step.target.kind == "build"]
        ending = [say("discard", card=Named(step.card), pile=pile_name(step.target)) for step in steps[len(building) :]]
        tellings = [[told] for told in self._tellings(building)] if building else [[]]
        texts = [sentence_case(say("then").join([*told, *ending] or [say("pass")])) for told in tellings]
        fitting = (text for text in texts if most_words is None or words_in(text) <= most_words)
        return next(fitting, min(texts, key=words_in))

    def _tellings(self, steps: list[Step]) -> Iterator[str]:
        runs = [(PILE_NAMES[pile or 0], list(run)) for pile, run in groupby(steps, key=lambda step: step.target.pile)]
        # Bare numbers read well in a row, but not after "the 3 from discard A".
        bare = len(steps) > 1 and all(step.source.kind == "hand" and step.card != WILD for step in steps)
        for name in (lambda step: step.card) if bare else self._card, self._number:
            told = (say("on-pile", cards=Listed(map(name, run)), pile=pile) for pile, run in runs)
            yield say("play", runs=say("then").join(told))
        last = {step.target: step for step in steps}.values()
        ends = {pile_name(step.target): step.number for step in sorted(last, key=steps.index)}
        heights = Listed(say("up-to", pile=pile, number=number) for pile, number in ends.items())
        if len(steps) == len({(step.target, step.number) for step in steps}):  # no pile comes round to a number twice
            yield say("build-up", piles=heights, card=self.card_of(steps[0]), pile=runs[0][0])
        yield say("play-many", cards=Count(len(steps)), card=self.card_of(steps[0]), pile=runs[0][0])

    def card_of(self, step: Step) -> str:
        """Name a step's card: with its pile, unless it is in the hand."""
        return say("the-card", card=Named(step.card)) if step.source.kind == "hand" else self._card(step)

    def _number(self, step: Step) -> object:
        """Name a step's card by its number alone, unless it could then be taken for another."""
        is_in_doubt = step.source.kind == "discard" and (step.source.owner or step.card in self.view.hand)
        if step.source.kind == "stock" or is_in_doubt:
            return self._card(step)
        return say("any-wild") if step.card == WILD else step.card

    def _card(self, step: Step) -> str:
        seat = seat_of(self.view, step.source)
        if step.source.kind == "stock":
            return str(self.stock(step.card, seat))
        if step.source.kind == "hand":
            return say("a-wild", number=step.number) if step.card == WILD else self.say("in-hand", card=step.card)
        key = "wild-off-pile" if step.card == WILD else "off-pile"
        if seat != self.view.seat:
            key += "-theirs"
        return say(key, card=step.card, owner=self.who(seat), pile=pile_name(step.source), number=step.number)
