"""Fit the coach's winning chances to games between two experts, and check them on other games.

    uv run --group fitting python fitting/chances.py

It prints the WEIGHTS for skipbo_widget/coach/chances.py, and then the calibration of those weights.
"""

import numpy as np
from joblib import Parallel, delayed
from scipy.optimize import minimize
from scipy.special import expit

import skipbo_widget as sb
from skipbo_widget.bots.analysis import Analysis
from skipbo_widget.coach.chances import terms

FITTING, CHECKING = range(2 * 10**9, 2 * 10**9 + 900), range(3 * 10**9, 3 * 10**9 + 1200)
STOCK_SIZES = (30, 10, 15)


def play(seed):
    """A row for the start of each turn: the terms, and whether that player went on to win."""
    state = sb.State.deal(seed=seed, rules=sb.Rules(stock_size=STOCK_SIZES[seed % len(STOCK_SIZES)]))
    turns, mover = [], None
    while state.result is None:
        view = state.view()
        value, plan = Analysis(view).best()
        if view.seat != mover and plan.stop != "win":
            mine, theirs = (view.seats[seat].stock_size for seat in (view.seat, 1 - view.seat))
            turns.append((view.seat, terms(mine, theirs, value)))
        mover = view.seat
        for move in plan.moves:
            state = state.play(move)
    return [(*row, seat in state.result.winners) for seat, row in turns]


def turns_of(seeds):
    rows = np.array([row for game in Parallel(n_jobs=-1)(map(delayed(play), seeds)) for row in game])
    return rows[:, :-1], rows[:, -1]


def main():
    inputs, won = turns_of(FITTING)
    fit = minimize(
        lambda weights: np.logaddexp(0, (1 - 2 * won) * (inputs @ weights)).mean(), np.zeros(inputs.shape[1])
    )
    weights = fit.x.round(3)
    print("WEIGHTS =", tuple(weights.tolist()), flush=True)

    inputs, won = turns_of(CHECKING)
    chances = expit(inputs @ weights)
    deciles = np.minimum(9, (10 * chances).astype(int))
    for decile in range(10):
        inside = deciles == decile
        said, real = chances[inside].mean(), won[inside].mean()
        print(f"{decile}0% and up: {inside.sum():5} turns, said {said:.1%}, won {real:.1%}, off {real - said:+.1%}")


if __name__ == "__main__":
    main()
