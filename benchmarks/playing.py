"""What `sb.play` costs against a bare loop, and what it costs a tournament to catch what bots print."""

import statistics
import sys
import time
from functools import partial

import skipbo_widget as sb


def first_move(view):
    return view.legal_moves()[0]


def talker(view, is_caught):
    move = sb.bots.greedy(view)
    print("hand:", view.hand, "move:", move, file=sys.stdout if is_caught else sys.__stdout__)
    return move


def bare_loop(bots, seed):
    state = sb.State.deal(seed=seed)
    while state.result is None:
        state = state.play(bots[state.turn](state.view()))


def tournament(is_caught):
    """Both bots print at every move. A referee's real standard output goes nowhere."""
    bot = partial(talker, is_caught=is_caught)
    sb.tournament({"one": bot, "two": bot}, games=100, workers=1, progress=False)


def seconds(work):
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def compare(label, work, base, runs):
    ratios = sorted(seconds(work) / seconds(base) for _ in range(runs))
    print(f"{label}: {statistics.median(ratios):.2f}×, from {ratios[0]:.2f} to {ratios[-1]:.2f}")


def main():
    for bot in (sb.bots.greedy, first_move):
        compare(
            f"sb.play against a bare loop, with {bot.__name__}",
            lambda bot=bot: [sb.play([bot, bot], seed) for seed in range(10)],
            lambda bot=bot: [bare_loop([bot, bot], seed) for seed in range(10)],
            runs=41,
        )
    compare("a tournament, caught against not caught", partial(tournament, True), partial(tournament, False), runs=5)


if __name__ == "__main__":
    main()
