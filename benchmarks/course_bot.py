"""A player that does only what the lessons say: `python -m benchmarks.course_bot` measures it.

It looks at each way through its turn. The principles come in order of importance, and each keeps the ways that follow
it best. Then the same goes for the discard. The only numbers are those that the lessons give.
"""

from functools import partial

from joblib import Parallel, delayed

import skipbo_widget as sb
from skipbo_widget.bots.counting import route_to
from skipbo_widget.bots.turn import Turn, discard_piles, rivals_of, stock_tops, wilds_left, winning_run
from skipbo_widget.classroom.tournaments.results import wilson_interval
from skipbo_widget.engine.cards import NUMBERS, TOP, WILD
from skipbo_widget.engine.reach import steps_to
from skipbo_widget.lessons.endings import free_cards

WAYS_TO_LOOK_AT = 400

# What to play


def blocking(turn, way):
    """Never end your turn with an opponent's last card in reach."""
    return way.stop != "open" or not any(winning_run(turn.view, seat, way.builds) for seat in opponents(turn))


def bridges(turn, way):
    """Play your stock card whenever you can reach it."""
    return way.stop == "stock" or (way.stop == "refill" and not bridge(turn, way).shortfall)


def new_hand(turn, way):
    """From the lesson on wilds: where no stock card is in reach, a new hand is worth wilds too."""
    return way.stop == "refill" and not bridges(turn, way)


def saving_wilds(turn, way):
    """Spend as few wilds as you can. One is well spent on an opponent who lacks one card or none."""
    gaps = zip(short(turn, turn.start), short(turn, way), strict=True)
    stops_them = way.stop == "open" and any(before <= 1 and after > before for before, after in gaps)
    return -max(0, wilds_left(turn.start) - wilds_left(way) - stops_them)


def empty_hand(turn, way):
    """Play your whole hand, for five new cards."""
    return way.stop == "refill"


def stock_first(turn, way):
    """From the lesson on bridges: go straight to the stock card, and put a wild one where your cards can go on."""
    if way.stop != "stock":
        return 0, 0
    return -len(way.moves), sum(not route_to(card, way.builds, way.piles, way.hand).lacking for card in NUMBERS)


def four_short(turn, way):
    """Leave each opponent four cards short, counting their discards."""
    return sorted(min(4, count) for count in short(turn, way))


def keep_the_bridge(turn, way):
    """Keep the cards of an unfinished bridge, and its pile three or more steps from your stock card."""
    mine = bridge(turn, way)
    return (-min(3, mine.shortfall), min(3, mine.steps)) if way.stop == "open" else (0, 0)


def make_room(turn, way):
    """Play as many hand cards as you can, and a discard only if it helps with that."""
    return -len(way.hand), -len(way.moves)


# What to discard


def wilds_stay_free(turn, way):
    """From the lesson on wilds: do not discard one, and do not cover one."""
    return WILD not in landing(way)[:2]


def bridge_stays_free(turn, way):
    """From the lesson on tidy discards: do not lock the only card of a number that your bridge needs."""
    card, *under = landing(way)[:2]
    return not any(locked in needed(turn, way) and locked not in in_view(way) for locked in {*under} - {card % TOP + 1})


def spare_cards(turn, way):
    """Discard a double, or your stock's own number. Keep your only card of a number that your bridge needs."""
    card = landing(way)[0]
    return card in (*way.hand, *turn.stocks_after(way)), card in way.hand or card not in needed(turn, way)


def tidy_discards(turn, way):
    """Keep many different numbers free. Then stack downwards, with the smallest gap, a card that must wait long."""
    card, under = (landing(way) * 2)[:2]
    numbers = {*free_cards(way.hand, way.piles), *turn.stocks_after(way)}
    return len(numbers - {WILD}), -((under - card) % TOP), min(steps_to(card, height) for height in way.builds)


PLAYING = blocking, bridges, new_hand, saving_wilds, empty_hand, stock_first, four_short, keep_the_bridge, make_room
DISCARDING = wilds_stay_free, bridge_stays_free, spare_cards, tidy_discards
LESSONS = {
    "bridges": (bridges, stock_first),
    "saving-wilds": (saving_wilds, wilds_stay_free),
    "empty-hand": (new_hand, empty_hand),
    "blocking": (blocking,),
    "four-short": (four_short,),
    "keep-the-bridge": (keep_the_bridge,),
    "make-room": (make_room,),
    "spare-cards": (spare_cards,),
    "tidy-discards": (bridge_stays_free, tidy_discards),
}


def bot(view, without=()):
    turn = Turn(view)

    def best(ways, principles):
        for principle in principles:
            if len(ways) > 1 and principle not in without:
                marks = [principle(turn, way) for way in ways]
                top = max(marks)
                ways = [way for way, mark in zip(ways, marks, strict=True) if mark == top]
        return ways[0]

    ways = [way for way in turn.explore(WAYS_TO_LOOK_AT) if way.stop != "open" or any(turn.endings(way))]
    way = best([way for way in ways if way.stop == "win"] or ways, PLAYING)
    return (way if way.moves else best(list(turn.endings(way)), DISCARDING if way.hand else ())).moves[0]


# What anyone can read off the table


def opponents(turn):
    return [seat for seat in rivals_of(turn.view, turn.view.seat) if stock_tops(turn.view, seat)]


def short(turn, way):
    view = turn.view
    return [
        min(route_to(card, way.builds, discard_piles(view, seat)).shortfall for card in stock_tops(view, seat))
        for seat in opponents(turn)
    ]


def target(turn):
    return next(iter(stock_tops(turn.view, turn.view.seat)), WILD)


def bridge(turn, way):
    return route_to(target(turn), way.builds, way.piles, way.hand)


def needed(turn, way):
    return [(target(turn) - back - 2) % TOP + 1 for back in range(bridge(turn, way).steps)]


def in_view(way):
    return {*way.hand, *(pile[0] for pile in way.piles if pile)}


def landing(way):
    """The pile that the discard went on, top card first."""
    return way.piles[way.moves[-1].target.pile]


# The measurement


def wins(rival, games):
    """Each deal is played from both seats."""

    def won(game):
        state = sb.State.deal(seed=game // 2, rules=sb.Rules(stock_size=10))
        while state.result is None:
            state = state.play((bot if state.turn == game % 2 else rival)(state.view()))
        return game % 2 in state.result.winners

    count = sum(Parallel(n_jobs=-1, batch_size=50)(delayed(won)(game) for game in range(games)))
    return "{:.1%} ({:.1%} – {:.1%})".format(count / games, *wilson_interval(count, games))


def main(games=2000):
    for name in ("planner", "expert"):
        print(f"against {name}: {wins(getattr(sb.bots, name), games)}", flush=True)
    for lesson, principles in LESSONS.items():
        print(f"against itself without {lesson}: {wins(partial(bot, without=principles), games)}", flush=True)


if __name__ == "__main__":
    main()
