"""Faults that turn on what is certain: a win, a stock card or a refill given up, or an opponent let in."""

from __future__ import annotations

from collections.abc import Iterator

from ...bots.turn import wilds_left
from ...engine.cards import PILE_NAMES, WILD
from ...engine.grammar import Named
from ...engine.reach import steps_to
from ..facts import goal_of, is_safe, playable, stock_reached, threat
from ..wording import say
from . import CLEAR_COST, Fault, Lines


def blunders(lines: Lines) -> Iterator[Fault]:
    """The gravest first."""
    if lines.played.stop == "win":
        return
    if lines.better.stop == "win":
        yield from _missed_win(lines)
    yield from _last_card_opened(lines)
    yield from _missed_stock(lines)
    yield from _wasted_wild(lines)
    yield from _rival_let_in(lines)
    if lines.better.stop == "refill" and not lines.can_still("stock", "refill"):
        yield Fault("missed-refill", say("missed-refill-ends" if lines.ends else "missed-refill"), 0.2)


def _missed_win(lines: Lines) -> Iterator[Fault]:
    if len(lines.better.moves) > len(lines.after.moves):  # a stock card that fits is named instead
        yield Fault("missed-stock", say("missed-win-ends" if lines.ends else "missed-win"), 0)


def _last_card_opened(lines: Lines) -> Iterator[Fault]:
    """Always worth a warning, however little hope the expert had left."""
    view = lines.turn.view

    def is_open(builds: tuple[int, ...]) -> bool:
        way = threat(view, builds)
        return way is not None and way.wins

    way = threat(view, lines.after.builds)
    if not (way and way.wins and all(is_open(plan.builds) for plan in lines.ways_on)):
        return
    if not is_open(lines.better.builds):
        opened = not is_open(lines.before.builds)
        key = "feeds-rival" if opened else "leaves-rival" if lines.ends else "cannot-stop"
        if opened or lines.ends or not lines.can_still("stock", "refill"):
            yield Fault("feeds-rival", lines.voice.about(key, way), 0)
    elif not is_open(lines.before.builds) and lines.after.moves[-1] not in lines.better.moves:
        yield Fault("feeds-rival", lines.voice.about("other-gamble", way), 0)


def _missed_stock(lines: Lines) -> Iterator[Fault]:
    turn, step = lines.turn, lines.built
    card = stock_reached(turn, lines.better)
    if card is None or any(stock_reached(turn, plan) is not None for plan in lines.ways_on):
        return
    stock = lines.voice.stock(card)
    fits = [name for name, height in zip(PILE_NAMES, lines.before.builds, strict=False) if not steps_to(card, height)]
    if step and step.number == card:
        text = say("missed-stock-there", stock=stock, pile=PILE_NAMES[step.target.pile or 0])
    elif step:
        text = say("missed-stock", stock=stock)
    else:
        text = say("missed-stock-fits", stock=stock, pile=fits[0]) if fits else say("missed-stock-ends", stock=stock)
    # New cards may well get there too.
    yield Fault("missed-stock", text, CLEAR_COST if lines.after.stop == "refill" else 0.2)


def _wasted_wild(lines: Lines) -> Iterator[Fault]:
    turn, step, voice = lines.turn, lines.built, lines.voice
    if not step or step.card != WILD or step.source.kind == "stock":
        return
    if wilds_left(lines.better) <= wilds_left(lines.played):
        return
    goal = goal_of(turn, lines.before)
    if step.number in playable(lines.before):
        text = say("wild-for-number", number=Named(step.number), pile=PILE_NAMES[step.target.pile or 0])
    elif (card := stock_reached(turn, lines.better)) is not None:
        text = say("wild-not-needed", stock=voice.stock(card))
    elif goal and not lines.can_still("stock", "refill") and wilds_left(lines.better) == wilds_left(lines.before):
        text = say("wild-for-nothing", stock=voice.stock(goal.card))
    else:
        return
    yield Fault("wasted-wild", text, 0.15)


def _rival_let_in(lines: Lines) -> Iterator[Fault]:
    view, voice = lines.turn.view, lines.voice
    way = threat(view, lines.after.builds)
    if not (way and is_safe(view, lines.better.builds) and all(threat(view, plan.builds) for plan in lines.ways_on)):
        return
    opened, goes_on = is_safe(view, lines.before.builds), lines.can_still("stock", "refill")
    if lines.ends:
        yield Fault("feeds-rival", voice.about("leaves-rival", way), 0.1)
    elif opened or not goes_on:
        text = voice.about("feeds-rival" if opened else "cannot-stop", way)
        yield Fault("feeds-rival", text, 0.1 if opened and not goes_on else CLEAR_COST)
