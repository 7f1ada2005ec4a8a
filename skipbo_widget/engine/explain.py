"""Put the judge's verdict into words. Nothing is decided here."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from . import judge as findings
from .cards import HAND_SIZE, PILE_NAMES, WILD, Card, Pile
from .effects import Event, apply
from .grammar import Count, Listed, Named, Phrase, Who, fill, reader_for
from .judge import Origin, judge, seat_at
from .legal import legal_moves
from .moves import BUILDS, Move, Place
from .position import Position, Result, Setup
from .rulebook import ENTRY_FOR_FINDING
from .wording import BRIEFLY, SENTENCES


@dataclass(frozen=True)
class Explanation:
    """Why a move is legal, or why it is not. `places` are the ones to highlight, in notation."""

    move: Move
    legal: bool
    rule: str
    origin: Origin
    text: str
    places: tuple[str, ...]

    def __str__(self) -> str:
        return self.text


def explain(position: Position, move: Move, reader: int | None, *, hand_is_open: bool = True) -> Explanation:
    """Explain a move to the seat `reader`, who is "you". Unless `hand_is_open`, the mover's hand is kept secret."""
    speech = _Speech(position, move, position.setup, reader_for(position.setup, reader), hand_is_open, briefly=False)
    finding, text = speech.finding, speech.text(advice=True)
    places = [place for place in (move.source, move.target) if place] + speech.alternatives
    return Explanation(move, finding.legal, finding.rule, finding.origin, text, tuple(dict.fromkeys(map(str, places))))


class Brief(NamedTuple):
    """An explanation as the table gives it. `entry` is in the rulebook; `alternatives` are what a refusal advises."""

    legal: bool
    text: str
    entry: str
    origin: Origin
    alternatives: list[Place]


def explain_briefly(
    position: Position, move: Move, names: Setup, reader: int | None, *, hand_is_open: bool, advice: bool = True
) -> Brief:
    """What decides the move and what follows from it, without the sentences that are true of every move."""
    speech = _Speech(position, move, names, reader, hand_is_open, briefly=True)
    finding, text = speech.finding, speech.text(advice=advice)
    entry = ENTRY_FOR_FINDING.get(finding.name, finding.rule)
    return Brief(finding.legal, text, entry, finding.origin, speech.alternatives)


def describe_result(setup: Setup, result: Result, reader: int | None, *, briefly: bool = True) -> str:
    """The end of a round, in a sentence or two."""
    if result.winners:
        return SENTENCES("won", winners=Who(setup, reader, *result.winners), points=result.points)
    advice = "" if setup.rules.recycle_discards else f" {_template('try-recycling', briefly)}"
    return SENTENCES(result.reason) + advice


def _template(key: str, briefly: bool) -> str:
    return (BRIEFLY if briefly and key in BRIEFLY.english else SENTENCES).template(key)


class _Speech:
    """The sentences about one move."""

    def __init__(
        self,
        position: Position,
        move: Move,
        names: Setup,
        reader: int | None,
        hand_is_open: bool,
        *,
        briefly: bool,
    ) -> None:
        self.position, self.move, self.hand_is_open = position, move, hand_is_open
        self.names, self.reader, self.briefly = names, reader, briefly
        self.finding, self.card, self.owner = judge(position, move)
        self.sentences: list[str] = []
        self.alternatives: list[Place] = []
        self.facts: dict[str, object] = {
            "who": self.who(position.turn),
            "owner": self.who(self.owner),
            "card": Named(self.card),
        }
        source, target = move.source, move.target
        if source and source.kind in ("stock", "discard"):
            self.facts["source"] = self.name(source)
        if target and target.kind == "build" and target.pile is not None and target.pile < len(position.heights):
            height = position.heights[target.pile]
            shown = (
                SENTENCES.phrase("wild-as", number=height) if height in position.wilds[target.pile] else Named(height)
            )
            self.facts |= {"letter": PILE_NAMES[target.pile], "shown": shown, "need": Named(height + 1)}

    def who(self, *seats: int) -> Who:
        return Who(self.names, self.reader, *seats)

    def name(self, place: Place) -> Phrase:
        owner = self.who(seat_at(self.position, place))
        return SENTENCES.phrase(place.kind, owner=owner, letter=PILE_NAMES[place.pile or 0])

    def pile_at(self, place: Place) -> Pile:
        seat = seat_at(self.position, place)
        return self.position.stocks[seat] if place.pile is None else self.position.discards[seat][place.pile]

    def say(self, key: str, **more: object) -> None:
        template = _template(key, self.briefly)
        start = self.sentences.pop().removesuffix(".") if template.startswith(",") else ""
        self.sentences.append(start + fill(template, self.facts | more))

    def text(self, *, advice: bool) -> str:
        if self.finding.legal:
            self.give_reasons()
            self.give_outcomes()
        else:
            self.give_refusal()
            if advice:
                self.give_advice()
        return " ".join(filter(None, self.sentences))

    def give_refusal(self) -> None:
        position, finding, source = self.position, self.finding, self.move.source
        hand = position.hands[position.turn]
        if finding in (findings.BURIED, findings.OTHER_CARD_ON_TOP):
            assert source
            self.facts["top"] = Named(self.pile_at(source)[0])
        winners = self.who(*position.result.winners) if position.result else None
        self.say(finding.name, held=Count(len(hand)), winners=winners)

    def give_advice(self) -> None:
        finding, hand = self.finding, self.position.hands[self.position.turn]
        if finding in _MISPLACED:
            self.advise_on_building()
        elif finding is findings.WILD_DISCARDED and self.hand_is_open:
            self.say("play-the-wilds" if set(hand) == {WILD} else "play-or-discard")
        elif finding is findings.NOT_IN_HAND and not hand:
            self.say("holds-nothing")
        elif finding is findings.NOT_IN_HAND and self.hand_is_open:
            self.say("holds", cards=Listed(map(Named, hand)))

    def advise_on_building(self) -> None:
        """Say where this card would go, or else which card would go there, or else what it waits for."""
        position, source, target = self.position, self.move.source, self.move.target
        assert source
        owner = self.who(seat_at(position, source))
        self.facts["yours"] = SENTENCES.phrase("yours", owner=owner, card=Named(self.card))
        fitting = [pile for pile in BUILDS if judge(position, Move(source, pile))[0].legal]
        if fitting:
            self.alternatives += fitting
            letters = Listed((PILE_NAMES[pile.pile or 0] for pile in fitting), "or")
            self.say("fits-anywhere" if self.card == WILD else "fits-elsewhere", letters=letters)
            return
        self.say("needs-empty-pile" if self.card == 1 else "fits-nowhere", below=self.card - 1)
        if other := self.other_card_for(target):
            card, place = other
            self.alternatives.append(place)
            self.say("other-card-fits", other=Named(card), origin=self.name(place))

    def other_card_for(self, target: Place | None) -> tuple[Card, Place] | None:
        """A card that the mover could build on that pile: a number rather than a wild."""
        options = [
            (judge(self.position, move)[1], move.source)
            for move in legal_moves(self.position)
            if move.source and move.target == target and target in BUILDS
            if self.hand_is_open or move.source.kind != "hand"
        ]
        return min(options, key=lambda option: option[0], default=None)

    def give_reasons(self) -> None:
        position, source, target = self.position, self.move.source, self.move.target
        if source is None or target is None or target.pile is None:
            self.say("passes")
        elif target.kind == "discard":
            covered = self.pile_at(target)
            key = "discards-wild" if self.card == WILD else "discards-onto" if covered else "discards"
            self.say(key, top=Named(covered[0]) if covered else None)
        else:
            if target.owner:
                self.say("shared")
            height, key = position.heights[target.pile], self.finding.name
            if self.card == WILD and (not height or height in position.wilds[target.pile]):
                key = "wild-on-wild" if height else "wild-starts"
            self.say(key)
            own = self.owner == position.turn
            self.say("from-hand" if source.kind == "hand" else "from-pile" if own else "from-partner")

    def give_outcomes(self) -> None:
        """What follows, short of naming any card that is still face down."""
        before, source, target = self.position, self.move.source, self.move.target
        events: list[Event] = []
        after = apply(before, self.move, self.card, self.owner, events)
        drawn = sum(event.cards for event in events if event.kind == "draw")
        builds = target is not None and target.kind == "build"
        last_card = source is not None and source.kind == "hand" and len(before.hands[before.turn]) == 1

        if last_card and not builds:
            self.say("no-refill")
        elif source and builds and not last_card and not after.result:
            self.say_what_is_left(source)
        for event in events:
            if event.kind != "draw":
                self.say(event.kind)
        if after.result:
            self.sentences.append(describe_result(self.names, after.result, self.reader, briefly=self.briefly))
        elif not builds:
            full = len(after.hands[after.turn]) == HAND_SIZE
            key = ("draws" if full else "draws-short") if drawn else ("full-hand" if full else "draws-nothing")
            self.say(key, next=self.who(after.turn), drawn=Count(drawn))
        elif last_card:
            key = "refills" if drawn == HAND_SIZE else "refills-short" if drawn else "refills-nothing"
            self.say(key, drawn=Count(drawn))

    def say_what_is_left(self, source: Place) -> None:
        rest = () if source.kind == "hand" else self.pile_at(source)[1:]
        if source.kind == "stock":
            self.say("turns-up" if rest else "stock-gone", left=Count(len(rest)))
        elif rest:
            self.say("uncovers", top=Named(rest[0]))
        else:
            self.say("goes-on")


_MISPLACED = (
    findings.CANNOT_START,
    findings.DOES_NOT_CLIMB,
    findings.STOCK_DISCARDED,
    findings.DISCARD_MOVED,
    findings.PILE_NOT_IN_PLAY,
)
