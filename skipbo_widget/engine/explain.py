"""Put the judge's verdict into words. Nothing is decided here."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from . import judge as findings
from .cards import HAND_SIZE, HIDDEN, PILE_NAMES, WILD, Card
from .effects import Event, apply
from .grammar import Count, Listed, Named, Phrase, Who, fill, reader_for
from .judge import Finding, Origin, judge
from .moves import DISCARDS, Move, Place
from .position import Position, Result, Setup
from .refusal import Built, Refusal, built_at, pile_at, refusal_of
from .rulebook import ENTRY_FOR_FINDING
from .shown import EVERYTHING, HAND, PERSONAL_PLACES, Shown
from .wording import BRIEFLY, SENTENCES

# What may be done instead, by the name of the judge's finding, and the mover's places that this speaks of.
_INSTEAD = {
    "from-build": ("play-own", PERSONAL_PLACES),
    "from-draw": ("play-own", PERSONAL_PLACES),
    "onto-others-pile": ("discard-own", DISCARDS),
    "onto-partners-pile": ("discard-own", DISCARDS),
    "not-a-target": ("where-cards-go", (HAND, *DISCARDS)),
}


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

    def __repr__(self) -> str:
        return f"<{'Legal' if self.legal else 'Not legal'}: {self.text}>"


def explain(position: Position, move: Move, reader: int | None, *, hand_is_open: bool = True) -> Explanation:
    """Explain a move to the seat `reader`, who is "you". Unless `hand_is_open`, the mover's hand is kept secret."""
    voice = _Voice(position.setup, reader_for(position.setup, reader), briefly=False)
    finding, text, alternatives = _explained(voice, position, move, hand_is_open, advice=True)
    places = [place for place in (move.source, move.target) if place] + alternatives
    return Explanation(move, finding.legal, finding.rule, finding.origin, text, tuple(dict.fromkeys(map(str, places))))


class Brief(NamedTuple):
    """An explanation as the table gives it. `entry` is in the rulebook; `alternatives` are what a refusal advises."""

    legal: bool
    text: str
    entry: str
    origin: Origin
    alternatives: list[Place]


def explain_briefly(
    position: Position,
    move: Move,
    names: Setup,
    reader: int | None,
    *,
    hand_is_open: bool,
    advice: bool = True,
    shown: Shown = EVERYTHING,
) -> Brief:
    """Say what decides the move and what follows from it, without the sentences that are true of every move.

    Beside the places of the move itself, it speaks only of those that are `shown`.
    """
    voice = _Voice(names, reader, briefly=True, shown=shown)
    finding, text, alternatives = _explained(voice, position, move, hand_is_open, advice)
    return Brief(finding.legal, text, ENTRY_FOR_FINDING.get(finding.name, finding.rule), finding.origin, alternatives)


def describe_result(setup: Setup, result: Result, reader: int | None, *, briefly: bool = True) -> str:
    """The end of a round, in a sentence or two."""
    if result.winners:
        return SENTENCES("won", winners=Who(setup, reader, *result.winners), points=result.points)
    advice = "" if setup.rules.recycle_discards else f" {_template('try-recycling', briefly)}"
    return SENTENCES(result.reason) + advice


def _template(key: str, briefly: bool) -> str:
    return (BRIEFLY if briefly and key in BRIEFLY.english else SENTENCES).template(key)


class _Voice:
    """Gathers the sentences about one move. `facts` fill their slots."""

    def __init__(self, names: Setup, reader: int | None, *, briefly: bool, shown: Shown = EVERYTHING) -> None:
        self.names = names
        self.reader = reader
        self.briefly = briefly
        self.shown = shown
        self.sentences: list[str] = []
        self.facts: dict[str, object] = {}

    def introduce(self, move: Move, turn: int, card: Card, owner: int, built: Built | None) -> None:
        self.facts = {"who": self.who(turn), "owner": self.who(owner), "card": Named(card)}
        if move.source and move.source.kind in ("stock", "discard"):
            self.facts["source"] = self.name(move.source, owner)
        if built:
            shown = SENTENCES.phrase("wild-as", number=built.height) if built.shows_wild else Named(built.height)
            self.facts |= {"letter": PILE_NAMES[built.pile], "shown": shown, "need": Named(built.height + 1)}

    def who(self, *seats: int) -> Who:
        return Who(self.names, self.reader, *seats)

    def name(self, place: Place, seat: int) -> Phrase:
        return SENTENCES.phrase(place.kind, owner=self.who(seat), letter=PILE_NAMES[place.pile or 0])

    def say(self, key: str, **more: object) -> None:
        template = _template(key, self.briefly)
        start = self.sentences.pop().removesuffix(".") if template.startswith(",") else ""
        self.sentences.append(start + fill(template, self.facts | more))


def _explained(
    voice: _Voice, position: Position, move: Move, hand_is_open: bool, advice: bool
) -> tuple[Finding, str, list[Place]]:
    (finding, card, owner), alternatives = judge(position, move), []
    if refusal := refusal_of(position, move, hand_is_open, voice.shown):
        _refuse(voice, move, refusal)
        if advice:
            _advise(voice, refusal)
            alternatives = refusal.alternatives
    else:
        built = built_at(position, move.target.pile or 0) if move.target and move.target.kind == "build" else None
        voice.introduce(move, position.turn, card, owner, built)
        _give_reasons(voice, position, move, built)
        _give_outcomes(voice, position, move)
    return finding, " ".join(filter(None, voice.sentences)), alternatives


def _refuse(voice: _Voice, move: Move, refusal: Refusal) -> None:
    voice.introduce(move, refusal.turn, refusal.card, refusal.owner, refusal.built)
    winners = voice.who(*refusal.winners)
    voice.say(refusal.finding.name, held=Count(len(refusal.hand)), winners=winners, top=Named(refusal.top))
    if refusal.finding.name in _INSTEAD:
        key, places = _INSTEAD[refusal.finding.name]
        if all(voice.shown.has(refusal.turn, place) for place in places):
            voice.say(key)


def _advise(voice: _Voice, refusal: Refusal) -> None:
    finding, hand = refusal.finding, refusal.hand
    if refusal.is_misplaced:
        _advise_on_building(voice, refusal)
    elif HIDDEN in hand:
        return
    elif finding is findings.WILD_DISCARDED:
        voice.say("play-the-wilds" if set(hand) == {WILD} else "play-or-discard")
    elif finding is findings.NOT_IN_HAND:
        voice.say("holds" if hand else "holds-nothing", cards=Listed(map(Named, hand)))


def _advise_on_building(voice: _Voice, refusal: Refusal) -> None:
    """Say where this card would go, or else what it waits for and which card would go there."""
    card, other = refusal.card, refusal.other
    yours = SENTENCES.phrase("yours", owner=voice.who(refusal.owner), card=Named(card))
    if refusal.fitting:
        letters = Listed((PILE_NAMES[pile] for pile in refusal.fitting), "or")
        voice.say("fits-anywhere" if card == WILD else "fits-elsewhere", yours=yours, letters=letters)
    else:
        voice.say("needs-empty-pile" if card == 1 else "fits-nowhere", yours=yours, below=card - 1)
    if other:
        voice.say("other-card-fits", other=Named(other.card), origin=voice.name(other.place, other.seat))


def _give_reasons(voice: _Voice, position: Position, move: Move, built: Built | None) -> None:
    (finding, card, owner), source, target = judge(position, move), move.source, move.target
    if source is None or target is None:
        voice.say("passes")
    elif built is None:
        covered = pile_at(position, target)
        key = "discards-wild" if card == WILD else "discards-onto" if covered else "discards"
        voice.say(key, top=Named(covered[0]) if covered else None)
    else:
        if target.owner:
            voice.say("shared")
        if card == WILD and (built.shows_wild or not built.height):
            voice.say("wild-on-wild" if built.height else "wild-starts")
        else:
            voice.say(finding.name)
        voice.say("from-hand" if source.kind == "hand" else "from-pile" if owner == position.turn else "from-partner")


def _give_outcomes(voice: _Voice, before: Position, move: Move) -> None:
    """What follows, short of naming any card that is still face down."""
    (_, card, owner), source, target = judge(before, move), move.source, move.target
    events: list[Event] = []
    after = apply(before, move, card, owner, events)
    drawn = sum(event.cards for event in events if event.kind == "draw")
    builds = target is not None and target.kind == "build"
    last_card = source is not None and source.kind == "hand" and len(before.hands[before.turn]) == 1

    if last_card and not builds:
        voice.say("no-refill")
    elif source and builds and not last_card and not after.result:
        _say_what_is_left(voice, before, source)
    for event in events:
        if event.kind != "draw":
            voice.say(event.kind)
    if after.result:
        voice.sentences.append(describe_result(voice.names, after.result, voice.reader, briefly=voice.briefly))
    elif not builds and not voice.shown.has(after.turn, HAND):
        voice.say("is-next", next=voice.who(after.turn))
    elif not builds:
        full = len(after.hands[after.turn]) == HAND_SIZE
        key = ("draws" if full else "draws-short") if drawn else ("full-hand" if full else "draws-nothing")
        voice.say(key, next=voice.who(after.turn), drawn=Count(drawn))
    elif last_card:
        key = "refills" if drawn == HAND_SIZE else "refills-short" if drawn else "refills-nothing"
        voice.say(key, drawn=Count(drawn))


def _say_what_is_left(voice: _Voice, position: Position, source: Place) -> None:
    rest = () if source.kind == "hand" else pile_at(position, source)[1:]
    if source.kind == "stock":
        voice.say("turns-up" if rest else "stock-gone", left=Count(len(rest)))
    elif rest:
        voice.say("uncovers", top=Named(rest[0]))
    else:
        voice.say("goes-on")
