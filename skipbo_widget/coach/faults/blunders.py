"""Faults that turn on what is certain: a win, a stock card, a wild or a refill given up, or an opponent let in."""

from __future__ import annotations

from collections.abc import Iterator

from ...bots.turn import wilds_left
from ...engine.cards import PILE_NAMES, WILD
from ...engine.grammar import Count, Named
from ...engine.reach import steps_to
from ..facts import goal_of, hands_over, is_safe, playable, stock_reached, threat
from ..wording import say
from . import PLAIN, Fault, Lines

LIKELY = 0.5  # the weight of a blunder that new cards may yet mend


def blunders(lines: Lines) -> Iterator[Fault]:
    """The gravest first."""
    if lines.played.stop == "win":
        return
    if lines.better.stop == "win":
        yield Fault("bridges", say("missed-win-ends" if lines.ends else "missed-win"), PLAIN)
    yield from _last_card_opened(lines)
    yield from _missed_stock(lines)
    yield from _wasted_wild(lines)
    yield from _rival_let_in(lines)
    if lines.better.stop == "refill" and not lines.can_still("stock", "refill"):
        yield Fault("empty-hand", say("missed-refill-ends" if lines.ends else "missed-refill"), PLAIN)


def _last_card_opened(lines: Lines) -> Iterator[Fault]:
    view = lines.turn.view
    way = threat(view, lines.after.builds)
    if not (way and way.wins and all(hands_over(view, plan.builds) for plan in lines.ways_on)):
        return
    opened = not hands_over(view, lines.before.builds)
    if not hands_over(view, lines.better.builds):
        key = "feeds-rival" if opened else "leaves-rival" if lines.ends else "cannot-stop"
        if opened or lines.ends or not lines.can_still("stock", "refill"):
            yield Fault("blocking", lines.voice.about(key, way), PLAIN, opened)
    elif opened and lines.after.moves[0] not in lines.better.moves:
        yield Fault("blocking", lines.voice.about("other-gamble", way), PLAIN)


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
    elif fits:
        text = say("missed-stock-fits", stock=stock, pile=fits[0])
    else:
        spends = lines.better.stop == "stock" and wilds_left(lines.better) == wilds_left(lines.before) - 1
        text = say("missed-stock-by-wild" if spends else "missed-stock-ends", stock=stock)
    yield Fault("bridges", text, LIKELY if lines.after.stop == "refill" else PLAIN)


def _wasted_wild(lines: Lines) -> Iterator[Fault]:
    turn, step, voice, better = lines.turn, lines.built, lines.voice, lines.better
    if not step or step.card != WILD or step.source.kind == "stock" or wilds_left(better) <= wilds_left(lines.played):
        return
    goal, card = goal_of(turn, lines.before), stock_reached(turn, better)
    if card is not None and len(better.moves) == 1:
        text = say("wild-too-soon", stock=voice.stock(card))
    elif step.number in playable(lines.before):
        text = say("wild-for-number", number=Named(step.number), pile=PILE_NAMES[step.target.pile or 0])
    elif card is not None:
        key = "wild-not-needed" if wilds_left(better) == wilds_left(lines.before) else "wild-too-many"
        text = say(key, stock=voice.stock(card))
    elif better.stop == "refill":
        text = say("wild-not-for-hand" if wilds_left(better) == wilds_left(lines.before) else "wild-too-many-for-hand")
    elif wilds_left(better) < wilds_left(lines.before) or not goal:
        return
    elif reaching := [plan for plan in lines.ways_on if stock_reached(turn, plan) is not None]:
        spent = wilds_left(lines.before) - max(map(wilds_left, reaching))
        if spent == 1:  # which the lesson allows
            return
        text = say("wilds-too-dear", stock=voice.stock(goal.card), wilds=Count(spent))
    else:
        key = "wild-for-hand" if lines.played.stop == "refill" else "wild-for-nothing"
        text = say(key, stock=voice.stock(goal.card))
    yield Fault("saving-wilds", text, PLAIN, better.stop == "end" and step.number not in playable(better))


def _rival_let_in(lines: Lines) -> Iterator[Fault]:
    view, voice = lines.turn.view, lines.voice
    way = threat(view, lines.after.builds)
    if not (way and is_safe(view, lines.better.builds) and all(threat(view, plan.builds) for plan in lines.ways_on)):
        return
    opened, goes_on = is_safe(view, lines.before.builds), lines.can_still("stock", "refill")
    if opened or not goes_on:
        text = voice.about("feeds-rival" if opened else "leaves-rival" if lines.ends else "cannot-stop", way)
        yield Fault("blocking", text, LIKELY if goes_on else PLAIN, opened)
