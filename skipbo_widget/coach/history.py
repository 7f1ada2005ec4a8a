"""How a person's play has gone from round to round, what costs them most, and which mistakes are due again."""

from __future__ import annotations

import os
import warnings
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from datetime import date, datetime
from functools import partial
from html import escape
from itertools import groupby
from pathlib import Path
from typing import Any

from ..engine.annotations import Prose
from ..engine.captions import Captions
from ..engine.game import Game, Node, Recipe, Scene, Tree
from ..engine.grammar import Count, in_tenths
from ..engine.language import unless_english
from ..engine.typed import as_markdown, quoted
from ..lessons.catalog import title_of
from ..lessons.themes import PRINCIPLES
from ..pictures.images import image_tag
from ..pictures.progress_chart import habit_bars, loss_chart
from ..progress import progress_bar
from ..work.file import DEFAULT_NAME, work_file
from ..work.keeper import Keeper
from ..work.log import Work
from ..work.rounds import Figures, Round, add_figures, rounds_in, turn_of
from ..work.schedule import Due, due_on, moment
from .judging import REAL_SHARE, judged
from .marking import exercise_for
from .puzzles import Puzzles
from .ranking import Ranking
from .wording import say

BOT_LOSS = {"greedy": 2.9, "planner": 1.2, "expert": 0.0}  # from benchmarks/history.py
ENOUGH_ROUNDS, RECENT_ROUNDS, CHARTED_ROUNDS = 5, 20, 40
MOST_A_TURN = 1.5  # stock cards, so that one wild turn cannot decide a round's loss
MOST_DUE = 50


def history(path: str | os.PathLike[str] | None = None) -> History:
    """The rounds that one person has finished against bots, in skipbo-work.json or in that work file."""
    if not isinstance(path, str | os.PathLike | None):
        raise TypeError(f"history takes a work file's name, such as 'ana.json', not {quoted(repr(path))}.")
    file = Path(DEFAULT_NAME if path is None else path).expanduser().resolve()
    if path is not None and not file.exists():
        raise FileNotFoundError(f"There is no work file called {quoted(path)}.")
    keeper = Keeper(work_file(file), keeps=True)
    keeper.store.sync()
    if keeper.store.trouble and not keeper.store.items:
        raise ValueError(keeper.store.trouble)
    found = History(keeper)
    for line in found._journal().troubles:
        warnings.warn(line, stacklevel=2)
    return found


class History:
    """It follows its file. Rounds that are still to be reviewed are reviewed first, with a progress bar."""

    def __init__(self, keeper: Keeper) -> None:
        self._keeper = keeper

    def _journal(self) -> Journal:
        self._keeper.sync([])
        journal = Journal(self._keeper.work)
        with progress_bar(len(journal.waiting), "round", shown=bool(journal.waiting)) as bar:
            try:
                for played in journal.waiting:
                    list(journal.review(played))
                    bar.update()
            finally:
                self._keeper.sync([])
        return Journal(self._keeper.work, journal.unreadable)

    def rounds(self) -> list[dict[str, Any]]:
        """A dict for each, the oldest first. `loss` is in stock cards for ten turns, or None if no turn counts."""
        return [
            {
                "at": moment(played.at).isoformat(timespec="seconds"),
                "opponents": played.opponents,
                "won": played.won,
                "turns": played.figures["turns"],
                "loss": loss_in([played]),
                "luck": played.figures["luck"],
            }
            for played in self._journal().reviewed
        ]

    def habits(self) -> list[dict[str, Any]]:
        """A dict for each principle over the last 20 rounds, the costliest first."""
        return self._journal().habits

    def due(self, on: date | str | None = None) -> Game | None:
        """Puzzles from one's own mistakes that are due by that date, or by today: 50 at most."""
        day = date.fromisoformat(on) if isinstance(on, str) else on.date() if isinstance(on, datetime) else on
        if not isinstance(day, date | None):
            raise TypeError(f"on must be a date, such as '2030-01-31', not {quoted(repr(on))}.")
        due = self._journal().due(day)
        return puzzles_from(due[:MOST_DUE]) if due else None

    def __repr__(self) -> str:
        return f"<History of {Count(len(self._journal().reviewed)):round}>"

    def _repr_html_(self) -> str:
        journal = self._journal()
        bars = [(title_of(habit["lesson"]), habit["cost"], missed_in_words(habit)) for habit in journal.habits]
        charts = [(say("loss-heading"), journal.chart), (say("habits-heading"), habit_bars(bars))]
        shown = (f"<p><b>{escape(heading)}</b></p>{image_tag(svg, heading)}" for heading, svg in charts if svg)
        return f"<p>{escape(journal.standing)}</p>{''.join(shown)}"


class Journal:
    """What one edition of a log says. `unreadable` holds the rounds that turned out not to replay."""

    def __init__(self, work: Work, unreadable: set[Round] | None = None) -> None:
        self._work, self.unreadable = work, set() if unreadable is None else unreadable
        self.rounds, self._damaged = rounds_in(work)
        self.reviewed = [played for played in self.rounds if played.review]
        self.waiting = [played for played in self.rounds if not played.review and played not in self.unreadable]
        self._counted = [played for played in self.reviewed if played.figures["turns"]]

    @property
    def troubles(self) -> list[str]:
        times = [*self._damaged, *(played.at for played in self.unreadable)]
        return [say("round-unreadable", day=moment(at).astimezone().date().isoformat()) for at in sorted(times)]

    def review(self, played: Round) -> Iterator[None]:
        """Yields for each of the person's moves, and then adds the figures to the log."""
        try:
            line = played.line()
        except ValueError:
            self.unreadable.add(played)
            return
        figures = Figures(turns=0, lost=0.0, luck=0.0, habits={}, mistakes=[])
        habits: defaultdict[str, list[float]] = defaultdict(lambda: [0, 0, 0.0])
        mistakes: dict[int, float] = {}
        for _, decisions in groupby(judged(list(enumerate(line)), played.seat), key=lambda each: each.turn):
            moves = []
            for move in decisions:
                moves.append(move)
                figures["luck"] += move.luck
                yield
            if turn_of(line[moves[0].step - 1]) in played.helped:
                continue
            figures["turns"] += 1
            figures["lost"] += REAL_SHARE * min(MOST_A_TURN, sum(move.choice.cost for move in moves))
            wrong = [move for move in moves if move.choice.is_mistake]
            missed = {move.choice.lesson for move in wrong}
            others = (choice for move in (moves[0], moves[-1]) for choice in move.choice.ranking.choices())
            for lesson in filter(None, missed | {choice.lesson for choice in others if choice.is_mistake}):
                cost = sum(move.choice.cost for move in wrong if move.choice.lesson == lesson)
                chances, before, lost = habits[lesson]
                habits[lesson] = [chances + 1, before + (lesson in missed), lost + REAL_SHARE * min(MOST_A_TURN, cost)]
            if worst := max(wrong, key=lambda move: move.choice.cost, default=None):
                mistakes[worst.step - 1] = worst.choice.cost
        figures["habits"] = {lesson: [*habit[:2], round(habit[2], 2)] for lesson, habit in sorted(habits.items())}
        figures["mistakes"] = sorted(mistakes, key=lambda step: -mistakes[step])
        figures["lost"], figures["luck"] = round(figures["lost"], 2), round(figures["luck"], 2)
        add_figures(self._work, played.name, figures)

    @property
    def habits(self) -> list[dict[str, Any]]:
        rows = []
        for lesson in PRINCIPLES:
            parts = [played.figures["habits"].get(lesson, (0, 0, 0)) for played in self.reviewed[-RECENT_ROUNDS:]]
            chances, missed, cost = (sum(part[index] for part in parts) for index in range(3))
            rows.append({"lesson": lesson, "chances": int(chances), "missed": int(missed), "cost": round(cost, 2)})
        return sorted(rows, key=lambda row: -row["cost"]) if self.reviewed else []

    def due(self, day: date | None = None) -> list[Due]:
        return due_on(day or date.today(), self.reviewed, self._work)

    @property
    def chart(self) -> str:
        points = [(loss_in([played]) or 0.0, played.won) for played in self._counted[-CHARTED_ROUNDS:]]
        return loss_chart(points, {say(f"name-{bot}"): loss for bot, loss in BOT_LOSS.items()}, self.standing)

    @property
    def standing(self) -> str:
        counted = self._counted
        if len(counted) < ENOUGH_ROUNDS:
            return say("too-few-rounds" if counted else "no-rounds", rounds=Count(ENOUGH_ROUNDS - len(counted)))
        loss = loss_in(counted[-ENOUGH_ROUNDS:]) or 0.0
        nearest = min(BOT_LOSS, key=lambda bot: abs(BOT_LOSS[bot] - loss))
        key = "plays-below" if loss > 1.25 * max(BOT_LOSS.values()) else "plays-like"
        sentences = [say(key, bot=say(f"name-{nearest}"), loss=in_tenths(loss))]
        if len(counted) >= 2 * ENOUGH_ROUNDS:
            before = loss_in(counted[-2 * ENOUGH_ROUNDS : -ENOUGH_ROUNDS]) or 0.0
            sentences.append(say("played-before", loss=in_tenths(before)))
        return " ".join(sentences)


def loss_in(rounds: list[Round]) -> float | None:
    turns = sum(played.figures["turns"] for played in rounds)
    return round(10 * sum(played.figures["lost"] for played in rounds) / turns, 2) if turns else None


def missed_in_words(habit: dict[str, Any]) -> str:
    return say("missed-of", missed=habit["missed"], chances=habit["chances"])


def puzzles_from(due: list[Due]) -> Game:
    scenes = []
    for number, each in enumerate(due, 1):
        before, after = each.played.line()[each.step : each.step + 2]
        assert after.move
        ranking, root = Ranking(before.state.view()), Node(before.state)
        move = Captions(before.position, before.state.turn).instruction(after.move)
        exercise = replace(exercise_for(before.position, ranking.choice(after.move)), id=each.task_id)
        lead_in, reason = as_markdown(say("own-mistake", move=move)), as_markdown(ranking.told.text)
        root.blocks = Prose(lead_in), exercise, Prose(reason)
        scenes.append(Scene(root, preface=f"## {say('practice-number', number=number, count=len(due))}"))
    title = say("own-mistakes")
    return Puzzles(Tree(scenes, language=unless_english(), recipe=Recipe(title, partial(puzzles_from, due))), title)
