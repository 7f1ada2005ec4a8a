"""The ways in which a turn can go on, up to the first card that cannot be seen, or to a certain win.

This looks ahead; it does not judge. A property test plays every plan past the engine.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator
from functools import lru_cache
from typing import Literal, NamedTuple

from ..engine.cards import CARDS, TOP, WILD, Card, Pile, replaced, without
from ..engine.moves import BUILDS, DISCARDS, PASS, STOCK, Move, Place
from ..engine.reach import Run, TooHardError, cards_left, face_up, side_of, way_in, way_to_stock, within_reach
from ..engine.view import View

# Why a plan goes no further: a stock card turns up, new cards are drawn, the turn ends or the round is won.
# An open plan can still go on.
Stop = Literal["stock", "refill", "end", "win", "open"]


# With fewer cards than this left to draw, each card built is worth up to the bonus, for it will be drawn again.
SCARCE_SUPPLY, BUILDING_BONUS = 25, 0.1
# Nearly all standstills come before the first pile is complete. Until then it counts to raise the highest pile,
# to keep wilds for doing so, and to have the piles need different cards.
SCARCE_AT_FIRST, CLIMBING_BONUS, WILD_RESERVE, VARIETY_BONUS = 35, 0.3, 0.8, 0.6
NEEDLESS_PASS = 2.0  # for each player who has just passed


class Plan(NamedTuple):
    """Some moves in a row, and the cards as they lie afterwards."""

    stop: Stop
    builds: tuple[int, ...]
    hand: Pile
    piles: tuple[Pile, ...]  # the player's four discard piles, then the partner's if they may be played
    moves: tuple[Move, ...]


def wilds_left(plan: Plan) -> int:
    return sum(pile.count(WILD) for pile in (plan.hand, *plan.piles))


def rivals_of(view: View, seat: int) -> list[int]:
    """The opponents, in the order in which they play next."""
    count, side = len(view.seats), side_of(view, seat)
    return [other for step in range(1, count) if (other := (seat + step) % count) not in side]


def stock_tops(view: View, seat: int) -> Pile:
    return tuple(top for other in within_reach(view, seat) if (top := view.seats[other].stock_top) is not None)


def discard_piles(view: View, seat: int) -> tuple[Pile, ...]:
    return tuple(pile for other in within_reach(view, seat) for pile in view.seats[other].discards)


def winning_run(view: View, seat: int, builds: tuple[int, ...]) -> Run | None:
    """How an opponent would win on these building piles with face-up cards alone, if a way is found."""
    left = cards_left(view, seat)
    try:
        return way_in(view, seat, builds, left) if left <= len(within_reach(view, seat)) else None
    except TooHardError:
        return None


def require_view(view: View) -> None:
    if not isinstance(view, View):
        raise TypeError(f"This needs a View, such as state.view(), not a {type(view).__name__}.")


def require_turn(view: View) -> None:
    require_view(view)
    if view.result or view.seat != view.turn:
        raise ValueError("The round is over." if view.result else f"It is not {view.seats[view.seat].name}'s turn.")


@lru_cache(256)
def _onto_builds(source: Place) -> tuple[Move, ...]:
    return tuple(Move(source, target) for target in BUILDS)


_FROM_HAND = {card: _onto_builds(Place("hand", card=card)) for card in CARDS}
_TO_DISCARDS = {card: tuple(Move(Place("hand", card=card), target) for target in DISCARDS) for card in CARDS}


class Turn:
    """The plans that are open to the player to move."""

    def __init__(self, view: View) -> None:
        require_turn(view)
        self.view = view
        self.start = Plan("open", view.builds, view.hand, discard_piles(view, view.seat), ())
        self._face_up, self._cards_left = face_up(view, view.seat), cards_left(view, view.seat)
        owners = [None if seat == view.seat else view.seats[seat].name for seat in within_reach(view, view.seat)]
        self._from_stocks = [_onto_builds(STOCK.of(owner)) for owner in owners]
        self._from_piles = [_onto_builds(place.of(owner)) for owner in owners for place in DISCARDS]
        stocks = zip(self._face_up.stocks, self._from_stocks, strict=True)
        self._stocks = [(card, moves) for stock, moves in stocks for card in stock]
        self._next_rival = rivals_of(view, view.seat)[0]

    def way_on(self, plan: Plan, *, to_win: bool = False) -> Plan | None:
        """The plan, carried on by face-up cards to one more stock card or to the win, through any refill."""
        stocks = zip(self._face_up.stocks, self._from_stocks, strict=True)
        left = tuple(() if _takes_from(plan, moves) else stock for stock, moves in stocks)
        cards = self._face_up._replace(builds=plan.builds, stocks=left, piles=plan.piles, hand=plan.hand)
        if plan.stop == "refill" and cards.buried_at_risk:
            cards = cards._replace(piles=tuple(pile[:1] for pile in plan.piles))
        wanted = self._cards_left - self._stock_cards(plan) if to_win else 1
        try:
            run = way_to_stock(cards, wanted) if plan.stop not in ("end", "win") else None
        except TooHardError:
            return None
        for card, source, origin, build in run or ():
            moves = (self._from_stocks if source == "stock" else self._from_piles)[origin]
            plan = self.after((_FROM_HAND[card] if source == "hand" else moves)[build], plan)
        return plan if run else None

    def loses(self, plan: Plan) -> bool:
        """Whether the plan ends the turn, and the next player then wins with face-up cards alone."""
        return plan.stop == "end" and winning_run(self.view, self._next_rival, plan.builds) is not None

    def explore(self, limit: int, start: Plan | None = None) -> list[Plan]:
        """The different plans that begin with `start`, short of their discards; about `limit` at most.

        Plans that keep to few building piles come first, so the limit cuts off scattered wilds and not long runs.
        A stock card is played as soon as can be: what turns up under it can only help in choosing the rest.
        """
        start = start or self.start
        found: list[Plan] = []
        if self._cards_left <= len(self._stocks) and (win := self.way_on(start, to_win=True)):
            found.append(win)
        seen: set[object] = set()
        waiting: list[deque[Plan]] = [deque() for _ in range(len(start.builds) + 1)]
        waiting[0].append(start)
        while queue := next((queue for queue in waiting if queue), None):
            plan = queue.popleft()
            stock_plays = self._stock_plays(plan) if plan.stop == "open" else []
            if not stock_plays:
                found.append(plan)
            found += [play for play in stock_plays if _is_direct(play.moves[len(start.moves) :])]
            if plan.stop != "open" or stock_plays or len(seen) >= limit:
                continue
            for after in self._card_plays(plan):
                key = (tuple(sorted(after.builds)), after.hand, after.piles)
                if key not in seen:
                    seen.add(key)
                    waiting[sum(map(int.__ne__, after.builds, start.builds))].append(after)
        is_cut_short = len(seen) >= limit and all(plan.stop != "stock" for plan in found)
        if is_cut_short and (way := self.way_on(start)):
            found.append(self._up_to_new_cards(start, way))
        return found

    def endings(self, plan: Plan) -> Iterator[Plan]:
        """Each different way to end the turn after an open plan."""
        if not plan.hand:
            yield Plan("end", plan.builds, (), plan.piles, (*plan.moves, PASS))
        for card in self.discardable(plan.hand):
            for index, pile in enumerate(plan.piles[:4]):
                if pile not in plan.piles[:index]:
                    yield self.discarding(plan, card, index)

    def discardable(self, hand: Pile) -> list[Card]:
        return [card for card in dict.fromkeys(hand) if card != WILD or self.view.rules.discard_wilds]

    def discarding(self, plan: Plan, card: Card, index: int) -> Plan:
        piles = replaced(plan.piles, index, (card, *plan.piles[index]))
        return Plan("end", plan.builds, without(plan.hand, card), piles, (*plan.moves, _TO_DISCARDS[card][index]))

    def after(self, move: Move, plan: Plan | None = None) -> Plan:
        """A plan with one more move, which is legal and spelled as `legal_moves` spells it."""
        plan = plan or self.start
        source, target = move.source, move.target
        if source is None or target is None:
            return plan._replace(stop="end", moves=(*plan.moves, move))
        assert target.pile is not None
        if source.card is not None and target.kind == "discard":
            return self.discarding(plan, source.card, target.pile)
        builds = _raised(plan.builds, target.pile)
        if source.kind == "stock":
            return self._from_stock(plan, builds, move)
        if source.card is not None:
            return self._from_hand(plan, source.card, builds, move)
        return self._from_pile(plan, self.pile_index(move), builds, move)

    def pile_index(self, move: Move) -> int:
        """Which of a plan's piles a move takes its card from."""
        return next(index for index, moves in enumerate(self._from_piles) if move in moves)

    def stocks_after(self, plan: Plan) -> Pile:
        """The stock cards to aim for that are still known after a plan."""
        return tuple(card for card, moves in self._stocks if not _takes_from(plan, moves))

    def cards_built(self, plan: Plan) -> int:
        return len(plan.moves) - (plan.stop == "end")

    def public_spirit(self, plan: Plan) -> float:
        """What a plan does against a standstill, in stock cards. Players who all hold cards back block the round."""
        view = self.view
        supply, no_pile_yet = view.draw_size + len(view.completed), not (view.completed or view.reshuffled)
        scarcity = 1 - supply / (SCARCE_AT_FIRST if no_pile_yet else SCARCE_SUPPLY)
        if scarcity <= 0:
            return 0.0
        bonus = BUILDING_BONUS * self.cards_built(plan)
        if no_pile_yet:
            climbed = self.supply_after(plan) - supply + max(plan.builds) - max(view.builds)
            bonus += CLIMBING_BONUS * climbed - WILD_RESERVE * (wilds_left(self.start) - wilds_left(plan))
            bonus += VARIETY_BONUS * (len(set(plan.builds)) - len(set(view.builds)))
        fits = (pile[0] == WILD or pile[0] - 1 in plan.builds for pile in plan.piles if pile)
        passes_needlessly = plan.moves[-1] is PASS and any(fits)
        return scarcity * bonus - NEEDLESS_PASS * view.passes * passes_needlessly

    def supply_after(self, plan: Plan) -> int:
        """The cards left to draw after a plan, the completed piles included."""
        set_aside = sum(self.start.builds) + self.cards_built(plan) - sum(plan.builds)
        return self.view.draw_size + len(self.view.completed) + set_aside

    def _stock_cards(self, plan: Plan) -> int:
        return len(self._stocks) - len(self.stocks_after(plan))

    def _up_to_new_cards(self, start: Plan, way: Plan) -> Plan:
        for move in way.moves[len(start.moves) :]:
            start = self.after(move, start) if start.stop == "open" else start
        return start

    def _from_stock(self, plan: Plan, builds: tuple[int, ...], move: Move) -> Plan:
        stop: Stop = "win" if self._stock_cards(plan) + 1 == self._cards_left else "stock"
        return Plan(stop, builds, plan.hand, plan.piles, (*plan.moves, move))

    def _stock_plays(self, plan: Plan) -> list[Plan]:
        builds = plan.builds
        return [
            self._from_stock(plan, _raised(builds, index), moves[index])
            for card, moves in self._stocks
            if card == WILD or card - 1 in builds
            for index, height in enumerate(builds)
            if card in (WILD, height + 1) and height not in builds[:index]
        ]

    def _card_plays(self, plan: Plan) -> Iterator[Plan]:
        tops = [pile[0] if pile else None for pile in plan.piles]
        for build, height in enumerate(plan.builds):
            if height in plan.builds[:build]:
                continue
            for card in (height + 1, WILD):
                if card in tops:
                    for index, top in enumerate(tops):
                        if top == card:
                            move = self._from_piles[index][build]
                            yield self._from_pile(plan, index, _raised(plan.builds, build), move)
                if card in plan.hand:
                    yield self._from_hand(plan, card, _raised(plan.builds, build), _FROM_HAND[card][build])

    def _from_pile(self, plan: Plan, index: int, builds: tuple[int, ...], move: Move) -> Plan:
        return Plan("open", builds, plan.hand, replaced(plan.piles, index, plan.piles[index][1:]), (*plan.moves, move))

    def _from_hand(self, plan: Plan, card: Card, builds: tuple[int, ...], move: Move) -> Plan:
        after = Plan("open", builds, without(plan.hand, card), plan.piles, (*plan.moves, move))
        return after if after.hand or not self._can_draw(after) else after._replace(stop="refill")

    def _can_draw(self, plan: Plan) -> bool:
        if self.supply_after(plan):
            return True
        view = self.view
        mine = within_reach(view, view.seat)
        others = (pile for seat, cards in enumerate(view.seats) if seat not in mine for pile in cards.discards)
        return view.rules.recycle_discards and any(len(pile) > 1 for pile in (*plan.piles, *others))


def _takes_from(plan: Plan, moves: tuple[Move, ...]) -> bool:
    return not set(moves).isdisjoint(plan.moves)


def _is_direct(moves: tuple[Move, ...]) -> bool:
    """Whether each move prepares a later one: on the same building pile, or by uncovering a discard."""
    needed = {moves[-1].target}
    for move in reversed(moves[:-1]):
        if move.target not in needed and move.source not in needed:
            return False
        needed.add(move.target)
        if move.source and move.source.kind == "discard":
            needed.add(move.source)
    return True


def _raised(builds: tuple[int, ...], index: int) -> tuple[int, ...]:
    return replaced(builds, index, (builds[index] + 1) % TOP)
