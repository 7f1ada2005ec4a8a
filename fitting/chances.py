"""Fit the coach's winning chances to games between two experts, and check them on other games.

    uv run --group fitting python -m fitting.chances

It prints the WEIGHTS for skipbo_widget/coach/chances.py, and then the calibration of those weights.
"""

import numpy as np
from joblib import Parallel, delayed
from scipy.optimize import minimize
from scipy.special import expit

import skipbo_widget as sb
from skipbo_widget.bots.analysis import LOSS, WIN, Analysis
from skipbo_widget.coach.chances import terms

FITTING, CHECKING = range(2 * 10**9, 2 * 10**9 + 1500), range(3 * 10**9, 3 * 10**9 + 1500)
STOCK_SIZES = (30, 10, 15, 5, 3, 7)
NEAR_THE_END = 2


def play(seed):
    """A row for each plan whose outcome is uncertain: the terms, the fewest cards left, and whether that player won."""
    state = sb.State.deal(seed=seed, rules=sb.Rules(stock_size=STOCK_SIZES[seed % len(STOCK_SIZES)]))
    turns = []
    while state.result is None:
        view = state.view()
        best = Analysis(view).best()
        if LOSS < best.value < WIN:
            fewest = min(seat.stock_size for seat in view.seats)
            turns.append((view.seat, (*terms(view, best, 1 - view.seat), fewest)))
        for move in best.plan.moves:
            state = state.play(move)
    return [(*row, seat in state.result.winners) for seat, row in turns]


def turns_of(seeds):
    rows = np.array([row for game in Parallel(n_jobs=-1)(map(delayed(play), seeds)) for row in game])
    return rows[:, :-2], rows[:, -2], rows[:, -1]


def main():
    inputs, _, won = turns_of(FITTING)
    fit = minimize(
        lambda weights: np.logaddexp(0, (1 - 2 * won) * (inputs @ weights)).mean(), np.zeros(inputs.shape[1])
    )
    weights = fit.x.round(3)
    print("WEIGHTS =", tuple(weights.tolist()), flush=True)

    inputs, fewest, won = turns_of(CHECKING)
    chances = expit(inputs @ weights)
    print("All positions")
    report(chances, won, 10)
    print(f"A player has {NEAR_THE_END} stock cards or fewer")
    report(chances[fewest <= NEAR_THE_END], won[fewest <= NEAR_THE_END], 5)


def report(chances, won, bins):
    for index in range(bins):
        inside = np.minimum(bins - 1, (bins * chances).astype(int)) == index
        said, real = chances[inside].mean(), won[inside].mean()
        print(f"{index / bins:.0%} and up: {inside.sum():5}, said {said:.1%}, won {real:.1%}, off {real - said:+.1%}")


if __name__ == "__main__":
    main()
