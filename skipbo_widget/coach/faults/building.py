"""How two lines differ in what they build: for the opponent, for the stock, and for the cards that are left."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from ...bots.counting import route_to
from ...bots.planning import CHANCE_BY_SHORTFALL
from ...bots.turn import Plan, Turn, discard_piles, stock_tops, wilds_left
from ...engine.cards import HAND_SIZE, NUMBERS, PILE_NAMES, TOP, WILD
from ...engine.grammar import Count, Named
from ...engine.reach import FaceUp, TooHardError, steps_to, way_to_stock
from ..facts import Step, goal_of, nearest_pile, next_rival, playable, seat_of, steps_of, stock_reached
from ..wording import say
from . import GRAVE_COST, Fault, Kind, Lines


def building_faults(lines: Lines) -> Iterator[Fault]:
    """Ending the turn wrongly is worth a warning. After any other move the player may yet find a better way."""
    for check in (
        _nearer_for_rival,
        _unloads_rival,
        _further_for_me,
        _spent,
        _detour,
        _left_on_piles,
        _new_cards,
        _next_stock_card,
        _stock_wild,
    ):
        for kind, text, weight in check(lines):
            yield Fault(kind, text, GRAVE_COST if lines.ends else None, weight)


Found = Iterator[tuple[Kind, str, float]]


def _built(turn: Turn, plan: Plan) -> list[Step]:
    return [step for step in steps_of(turn, plan.moves) if step.target.kind == "build"]


def _nearer_for_rival(lines: Lines) -> Found:
    view = lines.turn.view
    rival = next_rival(view)
    for card in stock_tops(view, rival):
        near, far = (route_to(card, plan.builds, discard_piles(view, rival)) for plan in (lines.played, lines.better))
        pile = nearest_pile(card, lines.played.builds)
        if near.steps < far.steps and steps_to(card, lines.after.builds[pile]) < far.steps:
            key = "rival-stays-near" if lines.after.builds[pile] == lines.before.builds[pile] else "rival-nearer"
            steps, stock = steps_to(card, lines.after.builds[pile]), lines.voice.rival_stock(card)
            text = say(key if steps else "rival-fits", pile=PILE_NAMES[pile], cards=Count(steps), stock=stock)
            yield (
                "feeds-rival",
                text,
                0.02 + 0.7 * (CHANCE_BY_SHORTFALL[near.shortfall] - CHANCE_BY_SHORTFALL[far.shortfall]),
            )


def _unloads_rival(lines: Lines) -> Found:
    step, view = lines.built, lines.turn.view
    if not step or lines.played.stop != "end":
        return
    card = step.number % TOP + 1
    is_waiting = any(pile[:1] == (card,) for pile in discard_piles(view, next_rival(view)))
    if is_waiting and card - 1 in lines.played.builds and card - 1 not in lines.better.builds:
        yield "feeds-rival", lines.voice.say("unloads-rival", card=Named(card)), 0.02


def _further_for_me(lines: Lines) -> Found:
    turn, step = lines.turn, lines.built
    far, near = goal_of(turn, lines.played), goal_of(turn, lines.better)
    if not (far and near) or far.card != near.card or far.route.steps <= near.route.steps:
        return
    stock = lines.voice.stock(far.card)
    weight = 0.02 + 0.5 * (CHANCE_BY_SHORTFALL[near.route.shortfall] - CHANCE_BY_SHORTFALL[far.route.shortfall])
    if step and step.number == far.card:
        yield "missed-stock", say("passes-stock", pile=PILE_NAMES[step.target.pile or 0], stock=stock), weight
    elif near.route.steps:
        text = say("stays-far", pile=PILE_NAMES[near.pile], cards=Count(near.route.steps), stock=stock)
        yield "poor-play", text, weight


def _spent(lines: Lines) -> Found:
    """The card that the move builds, where the better line keeps it."""
    turn, step, played, better = lines.turn, lines.built, lines.played, lines.better
    # The player may go on in any way, so what is said must hold for all that get as far.
    kept = max(wilds_left(plan) for plan in lines.ways_on if plan.stop == played.stop)
    if (extra := wilds_left(better) - kept) > 0:
        yield "wasted-wild", say("more-wilds", wilds=Count(extra)), 0.4 * extra
    if not step or step.card == WILD or step.source.kind == "stock":
        return
    card, goal = step.card, goal_of(turn, better)
    if card not in playable(better) or any(other.card == card for other in _built(turn, better)):
        return
    is_only = card not in playable(played)
    if goal and card in goal.numbers and played.stop == "end":
        is_on_the_way = lines.before.builds[goal.pile] == lines.before.builds[step.target.pile or 0]
        key, stock = "goes-halfway" if is_on_the_way else "spends-needed", lines.voice.stock(goal.card)
        if is_on_the_way or is_only:
            text = lines.voice.say(key, card=card, pile=PILE_NAMES[goal.pile], stock=stock)
            yield "poor-play", text, 0.2 if is_only else 0.02
    if is_only:
        yield "poor-play", say("spends-only", card=card), 0.04


def _detour(lines: Lines) -> Found:
    """A move that the way to the stock does not need."""
    step, better = lines.built, lines.better
    card = stock_reached(lines.turn, better) if step and better.stop == "stock" else None
    if not (step and card):
        return
    stock = lines.voice.stock(card)
    if lines.played.stop == "end":
        yield "missed-stock", say("stock-gets-costly", stock=stock), 0.5
    elif len(lines.played.moves) > len(better.moves) and all(move.target != step.target for move in better.moves):
        yield "poor-play", say("stock-first", stock=stock), 0.15


def _left_on_piles(lines: Lines) -> Found:
    turn, view = lines.turn, lines.turn.view
    mine, theirs = (
        Counter(step.source for step in _built(turn, plan) if step.source.kind == "discard")
        for plan in (lines.played, lines.better)
    )
    more = theirs.total() - mine.total()
    for source in theirs - mine if more > 0 else ():
        seat = seat_of(view, source)
        card, *under = view.seats[seat].discards[source.pile or 0][mine[source] :]
        fields = {"card": Named(card), "pile": PILE_NAMES[source.pile or 0], "owner": lines.voice.who(seat)}
        if under[:1] != [card]:
            text = say("leaves-covered", **fields, under=Named(under[0])) if under else say("leaves-pile", **fields)
            yield "poor-play", text, 0.03 + 0.06 * more
        else:
            yield "poor-play", say("leaves-twin", **fields), 0.02


def _new_cards(lines: Lines) -> Found:
    played, better = lines.played, lines.better
    if better.stop == "refill" != played.stop:
        yield "missed-refill", say("no-refill"), 0.2
    if better.stop == "stock" == played.stop and len(better.hand) > len(played.hand):
        yield "poor-play", say("more-hand-cards", cards=Count(len(better.hand) - len(played.hand))), 0.03
    if better.stop != "end" or played.stop != "end":
        return
    if lines.turn.supply_after(better) < HAND_SIZE and len(better.moves) > len(played.moves):
        yield "poor-play", say("holds-up-round"), 0.3
    elif (more := (held := min(len(plan.hand) for plan in lines.ways_on)) - len(better.hand)) > 0:
        fields = {"few": Count(HAND_SIZE - held), "many": Count(HAND_SIZE - len(better.hand))}
        yield "missed-refill", say("draws-fewer", **fields), 0.07 * more


def _next_stock_card(lines: Lines) -> Found:
    """What could be played of all that may turn up."""
    played, better = lines.played, lines.better
    if lines.after.stop == better.stop == "stock" and (few := _reach(played)) < (many := _reach(better)):
        yield "poor-play", say("reaches-fewer", few=few, many=many), 0.08 * (many - few)
    elif len(set(lines.after.builds)) <= len(set(played.builds)) < len(set(better.builds)):
        yield "poor-play", say("piles-alike"), 0.03


def _stock_wild(lines: Lines) -> Found:
    """Where two building piles would take a stock wild, it matters which card each of them then needs."""
    step, better = lines.built, steps_of(lines.turn, lines.better.moves)
    if step and step.source.kind == "stock" and step.card == WILD and len(better) == 1:
        needs, other_needs = (each.number % TOP + 1 for each in (step, better[0]))
        pile = PILE_NAMES[better[0].target.pile or 0]
        if other_needs in playable(lines.better) and needs not in playable(lines.after):
            yield "poor-play", say("wild-leads-on", pile=pile, card=Named(other_needs)), 0.05
        elif step.number in playable(lines.after) and step.number - 1 not in lines.after.builds:
            yield "poor-play", say("wild-takes-place", card=step.number), 0.05


def _reach(plan: Plan) -> int:
    try:
        return sum(bool(way_to_stock(FaceUp(plan.builds, ((card,),), plan.piles, plan.hand))) for card in NUMBERS)
    except TooHardError:
        return len(NUMBERS)
