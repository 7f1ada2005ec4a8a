"""What is true of a plan. Every claim that the coach makes rests on one of these."""

from __future__ import annotations

from contextlib import suppress
from typing import NamedTuple

from ..bots.counting import Route, route_to
from ..bots.turn import Plan, Turn, discard_piles, rivals_of, stock_tops, winning_run
from ..engine.cards import NUMBERS, PILE_NAMES, TOP, WILD, Card, Pile
from ..engine.moves import BUILDS, DISCARDS, STOCK, Move, Place
from ..engine.reach import FaceUp, Run, TooHardError, steps_to, way_in, way_to_stock, within_reach
from ..engine.view import View

SAFE_SHORTFALL = 4  # an opponent who lacks this many cards seldom holds them all
SAFE_STEPS = 3  # a pile this far from your stock card is seldom taken past it
SOON = 5  # a bridge of more cards than this is too long to plan for


class Step(NamedTuple):
    """One card of a plan. `number` is what it counts as on a building pile."""

    card: Card
    source: Place
    target: Place
    number: int


class Target(NamedTuple):
    """The stock card that is nearest, and the way to it."""

    card: Card
    pile: int
    route: Route

    @property
    def numbers(self) -> Pile:
        return tuple((self.card - before - 1) % TOP + 1 for before in range(self.route.steps, 0, -1))


class Threat(NamedTuple):
    """An opponent's way to a stock card, or to the win, by face-up cards alone."""

    seat: int
    run: Run
    wins: bool

    @property
    def card(self) -> Card:
        return self.run[-1].card

    def moves(self, view: View) -> list[Move]:
        owners = [view.seats[seat].name for seat in within_reach(view, self.seat)]
        moves = []
        for _, source, origin, build in self.run:
            seat, pile = divmod(origin, len(DISCARDS))
            place = STOCK.of(owners[origin]) if source == "stock" else DISCARDS[pile].of(owners[seat])
            moves.append(Move(place, BUILDS[build]))
        return moves


class Discard(NamedTuple):
    """The card that ends a plan, its pile's number, and the cards that it lands on."""

    card: Card
    pile: int
    under: Pile

    @property
    def covered(self) -> Card | None:
        """The card that it gets in the way of: none, if the two are equal or come off in order."""
        if not self.under or self.card == WILD or self.under[0] in (self.card, self.card % TOP + 1):
            return None
        return self.under[0]

    @property
    def locked(self) -> Pile:
        """The covered number, and those that would have come off straight after it."""
        run = [] if self.covered in (None, WILD) else [self.under[0]]
        for card in self.under[1:] if run else ():
            if card not in (run[-1], run[-1] % TOP + 1):
                break
            run.append(card)
        return tuple(run)


def discard_of(plan: Plan) -> Discard | None:
    target = plan.moves[-1].target if plan.stop == "end" else None
    if target is None or target.pile is None:
        return None
    return Discard(plan.piles[target.pile][0], target.pile, plan.piles[target.pile][1:])


def seat_of(view: View, place: Place) -> int:
    return view.seat if place.owner is None else [seat.name for seat in view.seats].index(place.owner)


def pile_name(place: Place) -> str:
    """Return the letter of a building pile or a discard pile."""
    return PILE_NAMES[place.pile or 0]


def wait_for(card: Card, plan: Plan) -> int:
    """Count the cards that must be built before this one fits on some pile."""
    return min(steps_to(card, height) for height in plan.builds)


def before_ending(turn: Turn, plan: Plan) -> Plan:
    """Return the cards as they lie before the plan's last move."""
    before = turn.start
    for move in plan.moves[:-1]:
        before = turn.after(move, before)
    return before


def steps_of(turn: Turn, moves: tuple[Move, ...]) -> list[Step]:
    steps = []
    plan = turn.start
    for move in moves:
        source = move.source
        target = move.target
        if source and target:
            if source.kind == "discard":
                card = plan.piles[turn.pile_index(move)][0]
            else:
                card = source.card or turn.view.seats[seat_of(turn.view, source)].stock_top or 0
            steps.append(Step(card, source, target, plan.builds[target.pile or 0] + 1 if target.kind == "build" else 0))
        plan = turn.after(move, plan)
    return steps


def built(turn: Turn, plan: Plan) -> list[Step]:
    return [step for step in steps_of(turn, plan.moves) if step.target.kind == "build"]


def cards_of(plan: Plan) -> object:
    """Return a value that is the same for plans that come to the same thing."""
    return plan.stop, tuple(sorted(plan.builds)), plan.hand, plan.piles


def playable(plan: Plan) -> Pile:
    """Return the cards in the hand and on top of the discard piles."""
    return plan.hand + tuple(pile[0] for pile in plan.piles if pile)


def goal_of(turn: Turn, plan: Plan) -> Target | None:
    goals = [
        Target(card, nearest_pile(card, plan.builds), route_to(card, plan.builds, plan.piles, plan.hand))
        for card in turn.stocks_after(plan)
    ]
    return min(goals, key=lambda goal: (goal.route.steps > 0, goal.route.shortfall, goal.route.steps), default=None)


def needed(turn: Turn, plan: Plan) -> Pile:
    """Return the numbers of the bridge to the stock card, unless it is a long one."""
    goal = goal_of(turn, plan)
    return goal.numbers if goal and goal.route.steps <= SOON else ()


def in_reach(plan: Plan) -> set[Card]:
    """Return the numbers that could be played if they turned up on the stock."""
    try:
        return {card for card in NUMBERS if way_to_stock(FaceUp(plan.builds, ((card,),), plan.piles, plan.hand))}
    except TooHardError:
        return set(NUMBERS)


def shortfalls(view: View, builds: tuple[int, ...]) -> list[int]:
    """Count, for each opponent in turn, the cards that their discard piles lack on the way to a stock card."""
    return [rivals_goal(view, builds, seat).route.shortfall for seat in rivals_with_stock(view)]


def rivals_goal(view: View, builds: tuple[int, ...], seat: int | None = None) -> Target:
    """Return an opponent's nearest stock card and the way to it. Without a `seat`, it is the next opponent's."""
    seat = next_rival(view) if seat is None else seat
    goals = (
        Target(card, nearest_pile(card, builds), route_to(card, builds, discard_piles(view, seat)))
        for card in stock_tops(view, seat)
    )
    return min(goals, key=lambda goal: (goal.route.shortfall, goal.route.steps))


def nearest_pile(card: Card, builds: tuple[int, ...]) -> int:
    return min(range(len(builds)), key=lambda pile: steps_to(card, builds[pile]))


def stock_reached(turn: Turn, plan: Plan) -> Card | None:
    """Return the stock card that a plan plays, or that face-up cards reach once it has emptied the hand."""
    whole = turn.way_on(plan) if plan.stop == "refill" else plan
    return steps_of(turn, whole.moves)[-1].card if whole and whole.stop in ("stock", "win") else None


def rivals_with_stock(view: View) -> list[int]:
    return [seat for seat in rivals_of(view, view.seat) if stock_tops(view, seat)]


def next_rival(view: View) -> int:
    return rivals_with_stock(view)[0]


def threat(view: View, builds: tuple[int, ...]) -> Threat | None:
    """Return any opponent's way to win, or else to a stock card. None does not prove it safe."""
    for seat in rivals_of(view, view.seat):
        if run := winning_run(view, seat, builds):
            return Threat(seat, run, wins=True)
    for seat in rivals_with_stock(view):
        with suppress(TooHardError):
            if run := way_in(view, seat, builds):
                return Threat(seat, run, wins=False)
    return None


def hands_over(view: View, builds: tuple[int, ...]) -> bool:
    """Tell whether an opponent's face-up cards win the round, with the building piles at those heights."""
    return any(winning_run(view, seat, builds) for seat in rivals_of(view, view.seat))


def is_safe(view: View, builds: tuple[int, ...]) -> bool:
    try:
        return all(way_in(view, seat, builds) is None for seat in rivals_with_stock(view)) and not hands_over(
            view, builds
        )
    except TooHardError:
        return False


def blocked(turn: Turn, plan: Plan) -> Threat | None:
    """Return an opponent's way to a stock card, if the plan takes it away and leaves no other."""
    before = threat(turn.view, turn.start.builds)
    return before if before and is_safe(turn.view, plan.builds) else None


def in_reading_order(moves: tuple[Move, ...]) -> tuple[Move, ...]:
    """Reorder the moves to keep to one building pile for as long as they can. The first and the last stay."""
    ordered = list(moves[:1])
    waiting = list(moves[1:-1])
    while waiting:
        same = next((index for index, move in enumerate(waiting) if move.target == ordered[-1].target), 0)
        source = waiting[same].source
        covered = source and source.kind == "discard" and any(move.source == source for move in waiting[:same])
        ordered.append(waiting.pop(0 if covered else same))
    return (*ordered, *moves[1:][-1:])


def readable(plan: Plan) -> Plan:
    """Return the plan in reading order. A win keeps its own, in which no refill takes away a card that it needs."""
    return plan if plan.stop == "win" else plan._replace(moves=in_reading_order(plan.moves))
