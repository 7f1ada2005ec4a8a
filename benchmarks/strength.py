"""How strong the bundled bots are, by the printed rules. It takes about a quarter of an hour on two cores."""

import time

from joblib import Parallel, delayed

import skipbo_widget as sb
from skipbo_widget.bots import expert, greedy, planner
from skipbo_widget.classroom.tournaments.results import wilson_interval

# The bots by seat, the games, and whether opposite seats are partners.
TABLES = {
    "planner against greedy": ([planner, greedy], 400, False),
    "expert against greedy": ([expert, greedy], 100, False),
    "expert against planner": ([expert, planner], 400, False),
    "two experts against two planners": ([expert, planner] * 2, 200, True),
    "expert among three planners": ([expert, planner, planner, planner], 200, False),
    "one of four experts": ([expert] * 4, 200, False),
}


def play(bots, game, teams):
    """The first bot plays each deal from every seat. Also gives each bot's CPU time a move, and its slowest turn."""
    count = len(bots)
    # Among equal bots, another seat would only repeat the game.
    seats = 1 if len(set(bots)) == 1 else 2 if teams else count
    state = sb.State.deal(count, seed=game // seats, rules=sb.Rules(teams=teams))
    seconds, moves, turn_seconds, slowest = [0.0] * count, [0] * count, 0.0, 0.0
    while state.result is None:
        seat, view = state.turn, state.view()
        index, start = (seat - game) % count, time.process_time()
        move = bots[index](view)
        taken = time.process_time() - start
        state = state.play(move)
        seconds[index], moves[index], turn_seconds = seconds[index] + taken, moves[index] + 1, turn_seconds + taken
        slowest, turn_seconds = max(slowest, turn_seconds), turn_seconds * (state.turn == seat)
    return game % count in state.result.winners, not state.result.winners, *seconds[:2], *moves[:2], slowest


def share(count, games):
    return "{:.1%} ({:.1%} – {:.1%})".format(count / games, *wilson_interval(count, games))


def main():
    for name, (bots, games, teams) in TABLES.items():
        played = Parallel(n_jobs=-1)(delayed(play)(bots, game, teams) for game in range(games))
        *columns, slowest = zip(*played, strict=True)
        wins, blocked, seconds, rival_seconds, moves, rival_moves = map(sum, columns)
        cost = (seconds / moves) / (rival_seconds / rival_moves)
        print(
            f"{name}: {games} games, wins {share(wins, games)}, blocked {share(blocked, games)}, "
            f"{1000 * seconds / moves:.1f} ms a move ({cost:.1f}× the next seat's), slowest turn {max(slowest):.2f} s",
            flush=True,
        )


if __name__ == "__main__":
    main()
