"""How quick the coach is, how often it speaks, and how often it can say why: `python -m benchmarks.coach`."""

import random
import statistics
from collections import Counter
from time import perf_counter

import skipbo_widget as sb
from skipbo_widget.coach.principles import PRINCIPLES
from skipbo_widget.coach.puzzles import DIFFICULTIES, Miner
from skipbo_widget.coach.ranking import CLEAR_COST, Ranking
from skipbo_widget.engine.game import tree_of
from skipbo_widget.lessons.tasks import tasks_at

from . import course_bot

GAMES, RULES, SETS = 40, sb.Rules(stock_size=10), 6


def careless(stream):
    """Plays as the planner does, apart from one move in five."""
    return lambda view: stream.choice(view.legal_moves()) if stream.random() < 0.2 else sb.bots.planner(view)


def decisions(bot, seed):
    """Each view and move of the bot against the planner."""
    state = sb.State.deal(seed=seed, rules=RULES)
    while not state.result:
        move = (bot if state.turn == 0 else sb.bots.planner)(view := state.view())
        if state.turn == 0:
            yield view, move
        state = state.play(move)


def seconds(work, *arguments):
    start = perf_counter()
    work(*arguments)
    return perf_counter() - start


def speed():
    views = [view for seed in range(GAMES) for view, _ in decisions(sb.bots.planner, seed)]
    slowest = {
        work.__name__: statistics.quantiles([seconds(work, view) for view in views], n=100)[-1]
        for work in (sb.bots.expert, sb.coach.hint, sb.coach.analyse)
    }
    for name, time in slowest.items():
        print(f"{name}: 99 in 100 of {len(views)} within {time:.3f} s, {time / slowest['expert']:.1f} times the expert")


def tutor():
    bots = {"planner": sb.bots.planner, "greedy": sb.bots.greedy, "careless": careless(random.Random(0))}
    bots["course bot"] = course_bot.bot
    for name, bot in bots.items():
        choices = [Ranking(view).choice(move) for seed in range(GAMES) for view, move in decisions(bot, seed)]
        costly = Counter(choice.lesson for choice in choices if choice.cost >= CLEAR_COST)
        warned, named = sum(choice.is_mistake for choice in choices), costly.total() - costly[None]
        print(f"{name}: {warned / len(choices):.1%} of {len(choices)} moves get a warning", end="; ")
        print(f"{named} of {costly.total()} clearly costly ones name a lesson: {dict(costly.most_common())}")


def solved_at_random(node, stream):
    """It builds for as long as any card fits."""
    (exercise,), state, moves = tasks_at(node), node.state, ()
    while (outcome := exercise.grade(node.position, moves).outcome) == "open":
        building = [move for move in state.legal_moves() if move.target.kind == "build"]
        moves += (stream.choice(building or state.legal_moves()),)
        state = state.play(moves[-1])
    return outcome == "solved"


def puzzles():
    stream = random.Random(0)
    for theme in (None, *PRINCIPLES):
        shares = []
        for difficulty in DIFFICULTIES:
            miners = [Miner(5, difficulty, f"set {number}", theme) for number in range(SETS)]
            times = [seconds(list, miner.work()) for miner in miners]
            roots = [scene.root for miner in miners for scene in tree_of(miner.result).scenes]
            shares.append(f"{statistics.mean(solved_at_random(root, stream) for root in roots * 10):.0%}")
        print(f"{theme or 'mixed'}: solved at random {', '.join(shares)}", end="; ")
        print(f"five hard ones in {statistics.median(times):.1f} s, at most {max(times):.1f} s", flush=True)


if __name__ == "__main__":
    speed()
    tutor()
    puzzles()
