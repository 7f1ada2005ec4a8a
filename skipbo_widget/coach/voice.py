"""Names for the players and their cards, as one reader hears them."""

from __future__ import annotations

from itertools import groupby

from ..bots.turn import Plan
from ..engine.cards import PILE_NAMES, WILD, Card
from ..engine.grammar import Listed, Named, Phrase, Who, sentence_case, with_real_names
from ..engine.position import Setup
from ..engine.reach import within_reach
from ..engine.view import View
from .facts import Step, Threat, next_rival, seat_of
from .wording import say


class Voice:
    """`reader` is the seat that is called "you", if any is."""

    def __init__(self, view: View, reader: int | None) -> None:
        self.view, self._reader = view, reader
        self._setup = with_real_names(Setup(tuple(seat.name for seat in view.seats), view.rules, 0), reader)
        self.me, self.rival = self.who(view.seat), self.who(next_rival(view))

    def who(self, seat: int) -> Who:
        return Who(self._setup, self._reader, seat)

    def say(self, key: str, **fields: object) -> str:
        return say(key, **{"me": self.me, "rival": self.rival, **fields})

    def stock(self, card: Card, seat: int | None = None) -> Phrase:
        """The stock card that a seat, by default the one to move, may play: its own or its partner's."""
        seats = within_reach(self.view, self.view.seat if seat is None else seat)
        owner = next(other for other in seats if self.view.seats[other].stock_top == card)
        return say.phrase("wild-stock" if card == WILD else "stock", owner=self.who(owner), card=card)

    def rival_stock(self, card: Card) -> Phrase:
        return self.stock(card, next_rival(self.view))

    def threatened(self, threat: Threat) -> Phrase:
        return self.stock(threat.card, threat.seat)

    def about(self, key: str, threat: Threat, **fields: object) -> str:
        """A sentence about an opponent's way in. It has a twin, with "-wins", for a way to win."""
        *before, (card, _, _, pile) = threat.run
        cards = Listed(Named(play.card) for play in before)
        from_piles = all(play.source == "discard" for play in before)
        how = say(
            "straight" if not before else "by-way-of" if from_piles else "after", pile=PILE_NAMES[pile], cards=cards
        )
        theirs = say.phrase("theirs", card=Named(card))
        return self.say(
            f"{key}-wins" if threat.wins else key, rival=self.who(threat.seat), theirs=theirs, how=how, **fields
        )

    def steps(self, steps: list[Step]) -> str:
        """ "Play 3 and 4 on pile A, then put the 9 on discard B", without a full stop."""
        # Bare numbers read well in a row, but not after "the 3 from discard A".
        bare = all(step.source.kind == "hand" and step.card != WILD for step in steps)
        runs = [
            say(
                "on-pile",
                cards=Listed(step.card if bare else self._card(step) for step in run),
                pile=PILE_NAMES[target.pile or 0],
            )
            for target, run in groupby(steps, key=lambda step: step.target)
            if target.kind == "build"
        ]
        parts = [say("play", runs=say("then").join(runs))] if runs else []
        if steps and steps[-1].target.kind == "discard":
            parts.append(say("discard", card=Named(steps[-1].card), pile=PILE_NAMES[steps[-1].target.pile or 0]))
        return sentence_case(say("then").join(parts or [say("pass")]))

    def card_in(self, plan: Plan, number: Card) -> str:
        """A playable number card, with its discard pile unless it is in the hand."""
        if number in plan.hand:
            return say("the-card", card=number)
        seat, pile = divmod([pile[:1] for pile in plan.piles].index((number,)), len(PILE_NAMES))
        owner = self.who(within_reach(self.view, self.view.seat)[seat])
        return say("off-pile-theirs" if seat else "off-pile", card=number, owner=owner, pile=PILE_NAMES[pile])

    def _card(self, step: Step) -> str:
        seat = seat_of(self.view, step.source)
        if step.source.kind == "stock":
            return str(self.stock(step.card, seat))
        if step.source.kind == "hand":
            return say("a-wild", number=step.number) if step.card == WILD else self.say("in-hand", card=step.card)
        key = ("wild-off-pile" if step.card == WILD else "off-pile") + ("" if seat == self.view.seat else "-theirs")
        return say(
            key, card=step.card, owner=self.who(seat), pile=PILE_NAMES[step.source.pile or 0], number=step.number
        )
