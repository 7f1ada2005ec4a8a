"""How two lines differ in what they build: for the opponent, for the stock, and for the cards that are left."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from ...bots.planning import CHANCE_BY_SHORTFALL
from ...bots.turn import wilds_left
from ...engine.cards import HAND_SIZE, PILE_NAMES, WILD
from ...engine.grammar import Count, Listed, Named
from ...engine.reach import steps_to
from ..facts import built, goal_of, in_reach, needed, playable, rivals_goal, seat_of, stock_reached, threat
from ..principles import SAFE_SHORTFALL, SAFE_STEPS
from ..wording import say
from . import Fault, Lines


def building_faults(lines: Lines) -> Iterator[Fault]:
    yield from _more_wilds(lines)
    if lines.better.stop == "stock":
        yield from _way_to_the_stock(lines)
    if lines.better.stop == lines.played.stop:
        yield from _left_on_piles(lines)
    if lines.played.stop == "end":
        yield from _rival_too_near(lines)
    if lines.better.stop == lines.played.stop == "end":
        yield from _half_a_bridge(lines)
        yield from _room_in_hand(lines)


def _more_wilds(lines: Lines) -> Iterator[Fault]:
    # The player may go on in any way, so what is said must hold for all that get as far.
    turn, better = lines.turn, lines.better
    card = stock_reached(turn, better)
    as_far = [plan for plan in lines.ways_on if plan.stop == better.stop]
    if better.stop != "end" and as_far and (extra := wilds_left(better) - max(map(wilds_left, as_far))) > 0:
        if card is not None:
            text = say("more-wilds", stock=lines.voice.stock(card), wilds=Count(extra))
        else:
            text = say("more-wilds-for-hand", wilds=Count(extra))
        yield Fault("saving-wilds", text, 0.8)


def _way_to_the_stock(lines: Lines) -> Iterator[Fault]:
    turn, step, played, better = lines.turn, lines.built, lines.played, lines.better
    card = stock_reached(turn, better)
    if not (step and card and played.stop == "stock"):
        return
    if len(played.moves) > len(better.moves) and all(move.target != step.target for move in better.moves):
        yield Fault("bridges", say("stock-first", stock=lines.voice.stock(card)), 0.3)
    elif lines.after.stop == "stock" and len(better.moves) == 1:
        mine, theirs = in_reach(played), in_reach(better)
        near = [
            card for card in sorted(theirs - mine) if min(steps_to(card, top) for top in better.builds) < SAFE_STEPS
        ]
        if near and len(theirs) > len(mine):
            cards, pile = Listed(map(Named, near), "or"), better.moves[0].target
            text = say("reaches-fewer", cards=cards, pile=PILE_NAMES[pile.pile or 0 if pile else 0])
            yield Fault("bridges", text, 0.1)


def _rival_too_near(lines: Lines) -> Iterator[Fault]:
    view, voice = lines.turn.view, lines.voice
    before, after, played, better = (
        rivals_goal(view, plan.builds) for plan in (lines.before, lines.after, lines.played, lines.better)
    )
    near, far = played.route.shortfall, min(SAFE_SHORTFALL, better.route.shortfall)
    if near >= far or after.route.shortfall >= far:
        return
    weight = 0.7 * (CHANCE_BY_SHORTFALL[near] - CHANCE_BY_SHORTFALL[far])
    brought_nearer = after.route.shortfall < before.route.shortfall
    goes_past = steps_to(after.card, lines.better.builds[after.pile]) > after.route.steps
    if way := threat(view, lines.after.builds):
        if brought_nearer or lines.ends:
            text = voice.about("feeds-rival" if brought_nearer else "leaves-rival", way)
            yield Fault("blocking", text, weight, brought_nearer)
    elif after.route.shortfall and (brought_nearer or (lines.ends and goes_past)):
        route, pile = after.route, PILE_NAMES[after.pile]
        counted = say.phrase("more-cards", cards=Count(route.shortfall))
        lacking = counted if route.wilds else Listed(map(Named, route.lacking))
        key = "rival-nearer" if brought_nearer else "rival-near"
        sentences = [voice.say(key, cards=lacking, theirs=voice.theirs(after.card), pile=pile)]
        sentences += [voice.say("rest-in-discards")] if route.shortfall < route.steps else []
        text = " ".join(sentences if brought_nearer else [*sentences, say("build-past", pile=pile)])
        yield Fault("four-short", text, weight, brought_nearer)


def _half_a_bridge(lines: Lines) -> Iterator[Fault]:
    step = lines.built
    mine, theirs = goal_of(lines.turn, lines.after), goal_of(lines.turn, lines.better)
    if not (step and mine and theirs and step.number in needed(lines.turn, lines.better)):
        return
    near, far = (rivals_goal(lines.turn.view, plan.builds).route.shortfall for plan in (lines.after, lines.better))
    if (
        near <= far
        and not lines.can_still("stock")
        and (mine.route.steps < SAFE_STEPS or step.source.kind == "discard")
    ):
        text = lines.voice.say("goes-halfway", stock=lines.voice.stock(mine.card))
        yield Fault("keep-the-bridge", text, 0.2, True)


def _room_in_hand(lines: Lines) -> Iterator[Fault]:
    turn, step, played, better = lines.turn, lines.built, lines.played, lines.better
    held = min(len(plan.hand) for plan in lines.ways_on if wilds_left(plan) >= wilds_left(played))
    if turn.supply_after(better) < HAND_SIZE:
        if len(better.moves) > len(played.moves):
            yield Fault("make-room", say("holds-up-round"), 0.3)
    elif held > len(better.hand):
        fields = {"few": Count(HAND_SIZE - held), "many": Count(HAND_SIZE - len(better.hand))}
        text = say("draws-fewer-ends" if lines.ends else "draws-fewer", **fields)
        yield Fault("make-room", text, 0.07 * (held - len(better.hand)))
    if step and step.source.kind == "discard" and step.card != WILD and held >= len(better.hand):
        under = lines.after.piles[turn.pile_index(lines.after.moves[0])][:1]
        uncovers_more = under and under[0] not in playable(lines.before)
        if step.card in set(playable(better)) - {*playable(played)} and not uncovers_more:
            yield Fault("make-room", say("spends-only", card=step.card), 0.04, True)


def _left_on_piles(lines: Lines) -> Iterator[Fault]:
    """A discard that the better line plays, and that covers a number which is nowhere else in view."""
    turn, view = lines.turn, lines.turn.view
    mine, theirs = (
        Counter(step.source for step in built(turn, plan) if step.source.kind == "discard")
        for plan in (lines.played, lines.better)
    )
    for source in [each for each in theirs if each not in mine] if theirs.total() > mine.total() else ():
        seat = seat_of(view, source)
        card, *under = view.seats[seat].discards[source.pile or 0]
        fields = {"card": Named(card), "pile": PILE_NAMES[source.pile or 0], "owner": lines.voice.who(seat)}
        if under and under[0] in set(playable(lines.better)) - {*playable(lines.played)}:
            is_needed = under[0] in needed(turn, lines.better)
            text = say("leaves-needed" if is_needed else "leaves-covered", **fields, under=Named(under[0]))
            yield Fault("keep-the-bridge" if is_needed else "make-room", text, 0.25 if is_needed else 0.1)
        elif not under and card != WILD and () in lines.better.piles[:4] and () not in lines.played.piles[:4]:
            yield Fault("make-room", say("leaves-pile", **fields), 0.08)
