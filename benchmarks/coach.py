"""How often the tutor speaks, and how often it can say why: `python -m benchmarks.coach`."""

import random
from collections import Counter

import skipbo_widget as sb
from skipbo_widget.bots.analysis import Analysis
from skipbo_widget.coach.faults import CLEAR_COST
from skipbo_widget.coach.tutor import Decision
from skipbo_widget.coach.wording import say

GAMES, RULES = 60, sb.Rules(stock_size=15)


def careless(stream):
    """Plays as the planner does, apart from one move in five."""
    return lambda view: stream.choice(view.legal_moves()) if stream.random() < 0.2 else sb.bots.planner(view)


def decisions(bot, seed):
    """Each move of the bot against the planner, and another discard that it could have made."""
    state, stream = sb.State.deal(seed=seed, rules=RULES), random.Random(seed)
    while not state.result:
        view = state.view()
        move = (bot if state.turn == 0 else sb.bots.planner)(view)
        if state.turn == 0:
            analysis = Analysis(view)
            discards = [other for other in view.legal_moves() if other.target and other.target.kind == "discard"]
            yield Decision(analysis, move), Decision(analysis, stream.choice(discards)) if move in discards else None
        state = state.play(move)


def main():
    tried, held = Counter(), Counter()

    def count(what, holds):
        tried[what] += 1
        held[what] += bool(holds)

    for seed in range(GAMES):
        bots = {"planner": sb.bots.planner, "greedy": sb.bots.greedy, "careless": careless(random.Random(seed))}
        for name, bot in bots.items():
            for choice, discard in decisions(bot, seed):
                count(f"{name}: moves with a warning", choice.advice)
                if discard and discard.cost >= CLEAR_COST:
                    count("clearly bad discards with a warning", discard.advice)
            table = sb.Table(players=[bot, sb.bots.planner], seed=seed, rules=RULES)
            while not table.state.result:
                table.forward()
            for mistake in sb.coach.review(table.game, progress=False).mistakes:
                count("a review's mistakes with no reason", mistake.text.startswith(say("no-difference")))
    for what in sorted(tried):
        print(f"{what}: {held[what]} of {tried[what]} ({held[what] / tried[what]:.1%})")


if __name__ == "__main__":
    main()
