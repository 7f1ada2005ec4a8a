"""How a person's play has gone from round to round, what costs them most, and which mistakes are due again."""

from __future__ import annotations

import os
import warnings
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
from ..pictures.images import image_tag
from ..pictures.progress_chart import habit_bars, loss_chart
from ..progress import progress_bar
from ..work.clock import day_of, in_utc
from ..work.folders import household_here, work_file
from ..work.items import Figures, Round
from ..work.log import Work
from ..work.rounds import add_figures, line_of, rounds_in, turn_of
from ..work.schedule import Due, due_on
from ..work.shelf import CannotKeepError, Shelf
from .habits import cost_of, count_habits, habit_rows
from .judging import judged
from .marking import exercise_for, has_fair_exercise
from .puzzles import Puzzles
from .ranking import Ranking
from .wording import say

BOT_LOSS = {"greedy": 2.7, "planner": 1.0, "expert": 0.0}  # from benchmarks/history.py
ENOUGH_ROUNDS = 5
ENOUGH_TURNS = 60  # in those. A round's first turns cost anyone little, for the discard piles are still empty
RECENT_ROUNDS = 20
CHARTED_ROUNDS = 40
MOST_DUE = 50


def history(path: str | os.PathLike[str] | None = None) -> History:
    """Read the rounds that one person has finished against bots: whoever is playing in this folder, or that file's."""
    if not isinstance(path, str | os.PathLike | None):
        raise TypeError(f"history takes a work file's name, such as 'ana.json', not {quoted(repr(path))}.")
    if path is not None:
        file = work_file(Path(path))
        if not file.path.exists():
            raise FileNotFoundError(f"There is no work file called {quoted(path)}.")
    elif household := household_here():
        file = household.file_of(household.playing())
    else:
        return History(Shelf())
    try:
        file.read()
    except CannotKeepError as error:
        if not file.work.items:
            raise ValueError(str(error)) from None
    found = History(file)
    for line in found._journal().troubles:
        warnings.warn(line, stacklevel=2)
    return found


class History:
    """It follows its file, and never writes it. The figures of new rounds go in when a table next does."""

    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf

    def _journal(self) -> Journal:
        """Review the rounds that are new, with a progress bar, and give what the log then says."""
        self._shelf.look()
        journal = Journal(self._shelf.work)
        with progress_bar(len(journal.waiting), "round", shown=bool(journal.waiting)) as bar:
            for key in journal.waiting:
                list(journal.review(key))
                bar.update()
        return Journal(self._shelf.work, journal.unreadable)

    def rounds(self) -> list[dict[str, Any]]:
        """Return a dict for each, the oldest first. `loss` is in stock cards for ten turns, or None if none counts."""
        return [
            {
                "at": in_utc(played),
                "opponents": tuple(played["opponents"]),
                "won": played["won"],
                "turns": played["figures"]["turns"],
                "loss": loss_in([played]),
                "luck": played["figures"]["luck"],
            }
            for played in self._journal().reviewed
        ]

    def habits(self) -> list[dict[str, Any]]:
        """Return a dict for each principle over the last 20 rounds, the costliest first."""
        return self._journal().habits

    def due(self, on: date | str | None = None) -> Game | None:
        """Return puzzles from one's own mistakes that are due by that date, or by today: 50 at most."""
        day = date.fromisoformat(on) if isinstance(on, str) else on
        if isinstance(day, datetime):
            day = day.date()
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
    """What one edition of a log says. `waiting` and `unreadable` hold the keys of rounds that have no figures."""

    def __init__(self, work: Work, unreadable: set[str] | None = None) -> None:
        self._work = work
        self._rounds = rounds_in(work)
        self._due: dict[tuple[date, date], list[Due]] = {}
        self.unreadable = set() if unreadable is None else unreadable
        self.rounds = list(self._rounds.values())
        self.reviewed = [played for played in self.rounds if "figures" in played]
        unreviewed = [key for key, played in self._rounds.items() if "figures" not in played]
        self.waiting = [key for key in unreviewed if key not in self.unreadable]
        self._counted = [played for played in self.reviewed if played["figures"]["turns"]]

    @property
    def troubles(self) -> list[str]:
        """A sentence for each round that turned out not to replay."""
        days = sorted(day_of(self._rounds[key]) for key in self.unreadable if key in self._rounds)
        return [say("round-unreadable", day=day.isoformat()) for day in days]

    def review(self, key: str) -> Iterator[None]:
        """Go through a round, yielding at each of the person's moves, and then add its figures to the log."""
        played = self._rounds[key]
        try:
            line = line_of(played)
        except ValueError:
            self.unreadable.add(key)
            return
        figures = Figures(turns=0, lost=0.0, luck=0.0, habits={}, mistakes=[])
        mistakes: dict[int, float] = {}
        for _, decisions in groupby(judged(list(enumerate(line)), played["seat"]), key=lambda each: each.turn):
            moves = []
            for move in decisions:
                moves.append(move)
                figures["luck"] += move.luck
                yield
            if turn_of(line[moves[0].step - 1]) in played["helped"]:
                continue
            choices = [move.choice for move in moves]
            figures["turns"] += 1
            figures["lost"] += cost_of(choices)
            count_habits(figures["habits"], choices)
            wrong = [move for move in moves if move.choice.is_mistake]
            worst = max(wrong, key=lambda move: move.choice.cost, default=None)
            if worst and has_fair_exercise(line[worst.step - 1].position, worst.choice):
                mistakes[worst.step - 1] = worst.choice.cost
        for habit in figures["habits"].values():
            habit["cost"] = round(habit["cost"], 2)
        figures["mistakes"] = sorted(mistakes, key=lambda step: -mistakes[step])
        figures["lost"] = round(figures["lost"], 2)
        figures["luck"] = round(figures["luck"], 2)
        add_figures(self._work, key, figures)

    @property
    def habits(self) -> list[dict[str, Any]]:
        """A row for each principle over the recent rounds, the costliest first."""
        if not self.reviewed:
            return []
        return habit_rows(played["figures"]["habits"] for played in self.reviewed[-RECENT_ROUNDS:])

    def due(self, day: date | None = None) -> list[Due]:
        """List the mistakes that are due by that day, or by today."""
        today = self._work.today()
        days = day or today, today
        if days not in self._due:
            self._due[days] = due_on(day or today, self.reviewed, self._work)
        return self._due[days]

    @property
    def chart(self) -> str:
        points = [(loss_in([played]) or 0.0, played["won"]) for played in self._counted[-CHARTED_ROUNDS:]]
        return loss_chart(points, {say(f"name-{bot}"): loss for bot, loss in BOT_LOSS.items()}, self.standing)

    @property
    def standing(self) -> str:
        counted = self._counted
        if len(counted) < ENOUGH_ROUNDS:
            return say("too-few-rounds" if counted else "no-rounds", rounds=Count(ENOUGH_ROUNDS - len(counted)))
        loss = loss_in(counted[-ENOUGH_ROUNDS:]) or 0.0
        nearest = min(BOT_LOSS, key=lambda bot: abs(BOT_LOSS[bot] - loss))
        key = "plays-below" if loss > 1.25 * max(BOT_LOSS.values()) else "plays-like"
        if sum(played["figures"]["turns"] for played in counted[-ENOUGH_ROUNDS:]) < ENOUGH_TURNS:
            key = "too-few-turns"
        sentences = [say(key, bot=say(f"name-{nearest}"), loss=in_tenths(loss))]
        if len(counted) >= 2 * ENOUGH_ROUNDS:
            before = loss_in(counted[-2 * ENOUGH_ROUNDS : -ENOUGH_ROUNDS]) or 0.0
            sentences.append(say("played-before", loss=in_tenths(before)))
        return " ".join(sentences)


def loss_in(rounds: list[Round]) -> float | None:
    turns = sum(played["figures"]["turns"] for played in rounds)
    return round(10 * sum(played["figures"]["lost"] for played in rounds) / turns, 2) if turns else None


def missed_in_words(habit: dict[str, Any]) -> str:
    return say("missed-of", missed=habit["missed"], chances=habit["chances"])


def puzzles_from(due: list[Due]) -> Game:
    scenes = []
    for number, each in enumerate(due, 1):
        before, after = line_of(each.played)[each.step : each.step + 2]
        assert after.move
        ranking = Ranking(before.state.view())
        root = Node(before.state)
        move = Captions(before.position, before.state.turn).instruction(after.move)
        exercise = replace(exercise_for(before.position, ranking.choice(after.move)), id=each.task_id)
        # An earlier release's coach may have seen it otherwise.
        lead_in = as_markdown(say("own-mistake" if ranking.choice(after.move).fault else "own-turn", move=move))
        reason = as_markdown(say("coachs-way", plan=ranking.told.text))
        root.blocks = Prose(lead_in), exercise, Prose(reason)
        scenes.append(Scene(root, preface=f"## {say('practice-number', number=number, count=len(due))}"))
    title = say("own-mistakes")
    return Puzzles(Tree(scenes, language=unless_english(), recipe=Recipe(title, partial(puzzles_from, due))), title)
