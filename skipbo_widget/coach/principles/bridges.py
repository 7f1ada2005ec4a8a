"""Build a bridge to your stock card, and play it as soon as you can."""

from __future__ import annotations

from collections.abc import Iterator

from ...bots.turn import Plan, Turn, wilds_left
from ...engine.cards import PILE_NAMES, TOP, WILD, Card
from ...engine.grammar import Count, Listed, Named, Words
from ...engine.reach import steps_to
from ...lessons.goals import Aim, Goal
from ..facts import (
    SAFE_STEPS,
    blocked,
    built,
    hands_over,
    in_reach,
    pile_name,
    playable,
    seat_of,
    steps_of,
    stock_reached,
    wait_for,
)
from ..faults import LIKELY, PLAIN, Fault, Lines
from ..principle import AimedPuzzles, Principle, Puzzle, Reason
from ..voice import Voice
from ..wording import say as coach_says

LESSON = "bridges"
WORDS = {
    "habit": "Habit: missing ways to the stock card cost {me} most. See the lesson “{lesson}”.",
    "wins": "wins the round",
    "frees": "frees {stock}",
    "frees-and-wins": "frees {stock}, which wins the round",
    "turns-up": "turns up the next stock card",
    "ends-stock": "is the last card of {owner:'s} stock",
    "keeps-wild": "keeps {me:'s} {wilds:wild|wilds}",
    "empties-and-frees": "empties {me:'s} hand for new cards, with {stock} still in reach",
    "leads-on": "makes a place for {me:'s} {card}",
    "missed-stock-fits": "That ends your turn, but {stock} fits on pile {pile}.",
    "missed-stock-ends": "That ends your turn, but there is a way to play {stock} first.",
    "missed-stock-by-wild": "That ends your turn, but with a wild you can reach {stock} first.",
    "missed-stock": "There is a way to play {stock} now. After that move, the cards you can see no longer get there.",
    "missed-stock-there": "That place on pile {pile} fits {stock}.",
    "missed-win": "You can win the round now. After that move, the cards you can see no longer do it.",
    "missed-win-ends": "That ends your turn, but you can win the round now.",
    "stock-first": "You can reach {stock} without that move. Do that first, and see which card turns up.",
    "reaches-fewer": "Pile {pile} is the better place. Then you can also play the next stock card if it is {cards:a}.",
    "practice-hint-dig": "You need {card:the} that lies under {top:the} on discard {pile}. Where can that one go?",
}
say = Words(LESSON, WORDS)


def _reaches_the_stock(turn: Turn, plan: Plan) -> tuple[bool, bool]:
    """Mark a plan for not giving the round away, and then for getting to the stock card."""
    return not hands_over(turn.view, plan.builds), stock_reached(turn, plan) is not None


def _takes_the_shortest_way(turn: Turn, plan: Plan) -> int:
    return -len(plan.moves) if plan.stop == "stock" else 0


# Faults


def _missed_win(lines: Lines) -> Iterator[Fault]:
    if lines.better.stop == "win":
        yield Fault(LESSON, say("missed-win-ends" if lines.ends else "missed-win"), PLAIN)


def _missed_stock(lines: Lines) -> Iterator[Fault]:
    card = stock_reached(lines.turn, lines.better)
    if card is None or any(stock_reached(lines.turn, plan) is not None for plan in lines.ways_on):
        return
    weight = LIKELY if lines.after.stop == "refill" else PLAIN
    yield Fault(LESSON, _how_the_stock_is_missed(lines, card), weight)


def _how_the_stock_is_missed(lines: Lines, card: Card) -> str:
    stock = lines.voice.stock(card)
    step = lines.built
    if step and step.number == card:
        return say("missed-stock-there", stock=stock, pile=pile_name(step.target))
    if step:
        return say("missed-stock", stock=stock)
    for name, height in zip(PILE_NAMES, lines.before.builds, strict=False):
        if steps_to(card, height) == 0:
            return say("missed-stock-fits", stock=stock, pile=name)
    takes_a_wild = lines.better.stop == "stock" and wilds_left(lines.better) == wilds_left(lines.before) - 1
    return say("missed-stock-by-wild" if takes_a_wild else "missed-stock-ends", stock=stock)


def _worse_way_to_the_stock(lines: Lines) -> Iterator[Fault]:
    """Find a detour, or a pile from which fewer of the next stock cards can be reached."""
    step = lines.built
    played = lines.played
    better = lines.better
    card = stock_reached(lines.turn, better) if played.stop == better.stop == "stock" else None
    if not (step and card):
        return
    if len(played.moves) > len(better.moves) and all(move.target != step.target for move in better.moves):
        yield Fault(LESSON, say("stock-first", stock=lines.voice.stock(card)), 0.3)
    elif lines.after.stop == "stock" and len(better.moves) == 1:
        mine = in_reach(played)
        theirs = in_reach(better)
        near = [number for number in sorted(theirs - mine) if wait_for(number, better) < SAFE_STEPS]
        target = better.moves[0].target
        if target and near and len(theirs) > len(mine):
            cards = Listed(map(Named, near), "or")
            yield Fault(LESSON, say("reaches-fewer", cards=cards, pile=pile_name(target)), 0.1)


# Reasons


def _frees_the_stock(turn: Turn, plan: Plan, voice: Voice) -> Reason | None:
    """Say that the plan gets to the stock card, and what else it does on the way."""
    card = stock_reached(turn, plan)
    if card is None:
        return None
    stock = voice.stock(card)
    if plan.stop == "win":
        return Reason(LESSON, say("wins") if len(plan.moves) == 1 else say("frees-and-wins", stock=stock))
    if plan.stop == "refill":
        return Reason("empty-hand", say("empties-and-frees", me=voice.me, stock=stock))
    if len(plan.moves) == 1:
        return _plays_the_stock(turn, plan, voice)
    frees = say("frees", stock=stock)
    uses_several_piles = len({move.target for move in plan.moves}) > 1
    stopped = uses_several_piles and blocked(turn, plan)
    if stopped:
        blocks = coach_says("blocks", stock=voice.threatened(stopped))
        return Reason(LESSON, str(Listed([blocks, frees])))
    if WILD in playable(turn.start) and wilds_left(plan) == wilds_left(turn.start):
        keeps = say("keeps-wild", me=voice.me, wilds=Count(wilds_left(plan)))
        return Reason("saving-wilds", str(Listed([frees, keeps])))
    return Reason(LESSON, frees)


def _plays_the_stock(turn: Turn, plan: Plan, voice: Voice) -> Reason:
    (step,) = steps_of(turn, plan.moves)
    owner = seat_of(turn.view, step.source)
    is_the_last = turn.view.seats[owner].stock_size == 1
    gains = [say("ends-stock", owner=voice.who(owner)) if is_the_last else say("turns-up")]
    following = step.number % TOP + 1
    if step.card == WILD and following in playable(plan) and following - 1 not in turn.start.builds:
        gains.append(say("leads-on", me=voice.me, card=Named(following)))
    return Reason(LESSON, str(Listed(gains)))


# Puzzles


def stock_puzzle(turn: Turn, plans: list[Plan]) -> Puzzle | None:
    """Ask for the stock card: without a wild, if the player has one and can do so."""
    # A plan that empties the hand on the way could be shorter, and would make the grade wrong.
    if any(plan.stop == "refill" for plan in plans):
        return None
    wilds = wilds_left(turn.start)
    can_keep_wilds = any(plan.stop == "stock" and wilds_left(plan) == wilds for plan in plans)
    must_keep_wilds = WILD in playable(turn.start) and can_keep_wilds

    def meets(plan: Plan) -> bool:
        return plan.stop == "stock" and not (must_keep_wilds and wilds_left(plan) < wilds)

    return Puzzle(Goal((Aim("play stock"),), must_keep_wilds), meets, _hints)


def _pose(turn: Turn, plans: list[Plan]) -> Puzzle | None:
    puzzle = stock_puzzle(turn, plans)
    return puzzle if puzzle and not puzzle.goal.keep_wilds else None


def _hints(turn: Turn, solution: Plan) -> Iterator[str]:
    *steps, last = built(turn, solution)
    bridge = [step for step in steps if step.target == last.target]
    numbers = Listed(Named(step.number) for step in bridge)
    stock = Voice(turn.view, 0).stock(last.card)
    yield coach_says("practice-hint-bridge", pile=pile_name(last.target), cards=numbers, stock=stock)
    for step in bridge:
        earlier = steps[: steps.index(step)]
        is_dug_out = any(other.source == step.source and other not in bridge for other in earlier)
        if step.source.kind == "discard" and is_dug_out:
            top = turn.start.piles[step.source.pile or 0][0]
            yield say("practice-hint-dig", card=Named(step.card), top=Named(top), pile=pile_name(step.source))
            return


PRINCIPLE = Principle(
    lesson=LESSON,
    number=1,
    say=say,
    building_marks={10: _reaches_the_stock, 50: _takes_the_shortest_way},
    blunders={10: _missed_win, 30: _missed_stock},
    building_faults=(_worse_way_to_the_stock,),
    gains={10: _frees_the_stock},
    puzzles=AimedPuzzles(_pose, lengths=(range(2, 5), range(4, 7), range(6, 13)), reach_the_stock=True),
)
