"""What a tournament gives back: standings, plain records, and any game to watch."""

from __future__ import annotations

import math
import os
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from ...bots.actions import actions
from ...coach.history import missed_in_words
from ...engine.annotations import Prose, printed_blocks
from ...engine.game import Game, Node, Scene, Tree, tree_of
from ...engine.moves import Move
from ...engine.rules import is_whole
from ...engine.typed import as_markdown, quoted, suggestion, unused
from ...export.pages import table_tag
from ...lessons.catalog import title_of
from ...lessons.files import write_atomically
from ...page.rendering import render
from ...progress import Bar, progress_bar
from ..playing import end_early
from ..sheets import Dialect, as_csv, as_page, text_table
from .batches import Outcome, Terms
from .habits import SeatedGame, habits_in

Z_95 = 1.96
GAMES_FOR_A_PAGE = 4  # in which a student's page looks for habits
HABITS_ON_A_PAGE = 3
_COLUMNS = (
    "bot",
    "games",
    "wins",
    "win rate",
    "95% interval",
    "wins by forfeit",
    "rate without them",
    "blocked",
    "stopped",
    "forfeits",
)


def wilson_interval(wins: int, games: int) -> tuple[float, float]:
    """Unlike the usual ± it stays within 0 and 1, and holds up for few games.

    >>> [round(end, 3) for end in wilson_interval(8, 10)]
    [0.49, 0.943]
    """
    centre = (wins + Z_95**2 / 2) / (games + Z_95**2)
    margin = Z_95 * math.sqrt(wins * (games - wins) / max(games, 1) + Z_95**2 / 4) / (games + Z_95**2)
    return max(0.0, centre - margin), min(1.0, centre + margin)


class TournamentResult:
    """`interrupted` says whether games are missing."""

    def __init__(
        self,
        names: tuple[str, ...],
        rivals: tuple[str, ...],
        outcomes: list[Outcome],
        games: int,
        terms: Terms,
        caveat: str,
    ) -> None:
        self._names = names
        self._rivals = rivals
        self._outcomes = outcomes
        self._terms = terms
        self._caveat = caveat
        self._planned = games * (len(names) * len(rivals) or math.comb(len(names), 2))
        self.interrupted = len(outcomes) < self._planned

    def records(self) -> list[dict[str, Any]]:
        """A dict for each game. `players` is `[first, second]`, and `game` is the number that `game()` takes."""
        return [
            {
                "game": number,
                "players": list(fixture.players),
                "first": fixture.players[0],
                "second": fixture.players[1],
                "seed": fixture.deal_seed(self._terms.seed),
                "winner": None if winner is None else fixture.players[winner],
                "forfeit": None if forfeit is None else fixture.players[forfeit],
                "reason": reason,
                "moves": len(moves),
            }
            for number, (fixture, moves, winner, reason, forfeit, *_) in enumerate(self._outcomes)
        ]

    def standings(self) -> list[dict[str, Any]]:
        """A dict for each bot, the best first. `low` and `high` bound its win rate with 95% confidence.

        `forfeit_wins` are those of its wins that the opponent gave away, and `reason` is that of its first forfeit.
        """
        tallies = defaultdict[str, Counter[str]](Counter)
        reasons = dict[str, str]()
        for fixture, _, winner, reason, forfeit, *_ in self._outcomes:
            for seat, name in enumerate(fixture.players):
                tally = tallies[name]
                tally["games"] += 1
                if winner == seat:
                    tally["wins"] += 1
                    tally["forfeit_wins"] += forfeit is not None
                elif forfeit is not None:
                    tally["forfeits"] += 1
                elif winner is None:
                    tally["blocked" if reason == "blocked" else "stopped"] += 1
                if forfeit == seat:
                    reasons.setdefault(name, reason)
        rows: list[dict[str, Any]] = [
            {"bot": name, "games": tally["games"], "wins": tally["wins"]}
            | {"win_rate": tally["wins"] / max(1, tally["games"])}
            | dict(zip(("low", "high"), wilson_interval(tally["wins"], tally["games"]), strict=True))
            | {key: tally[key] for key in ("blocked", "stopped", "forfeits", "forfeit_wins")}
            | {"reason": reasons.get(name, "")}
            for name, tally in ((name, tallies[name]) for name in self._names)
        ]
        return sorted(rows, key=lambda row: -row["win_rate"])

    def game(self, number: int) -> Game:
        """A game to step through with `Table`, with both hands open. A forfeited one ends where the bot failed."""
        if not (is_whole(number) and 0 <= number < len(self._outcomes)):
            raise ValueError(f"There is no game {number!r}. The games are 0 to {len(self._outcomes) - 1}.")
        outcome = self._outcomes[number]
        root = node = Node(outcome.fixture.deal(self._terms))
        printed = outcome.printed or {}
        for step, action in enumerate(outcome.moves):
            node = node.add(actions()[action])
            node.blocks = printed_blocks(printed.get(step, ""))
        if outcome.attempt:
            node = node.add(Move.parse(outcome.attempt), legal=False)
        if node.state.result is None:
            why = outcome.reason if outcome.forfeit is not None else f"The game was {outcome.reason}."
            if node is not root:
                root.blocks = (Prose(f"This game ends early. At its last step: {as_markdown(' '.join(why.split()))}"),)
            end_early(node, why, printed.get(len(outcome.moves), ""))
        else:
            root.blocks = (Prose("Step through the game. Both hands are shown."),)
        title = as_markdown("Game {}: {} against {}".format(number, *outcome.fixture.players))
        return Game(Tree([Scene(root)], open_hands=True), title)

    def first_loss(self, name: str) -> Game:
        """The first game that this bot lost or forfeited, seen from its seat, with what it printed."""
        self._check_name(name)
        if name not in (losses := self._first_losses()):
            raise ValueError(f"{quoted(name)} lost no game. Open any game with game(0), game(1) and so on.")
        return self._from_the_losers_seat(losses[name])

    def _from_the_losers_seat(self, number: int) -> Game:
        game = self.game(number)
        tree_of(game).seat = self._outcomes[number].loser
        return game

    def habits(self, name: str, games: int = 20, *, progress: bool = True) -> list[dict[str, Any]]:
        """Return a dict for each principle, the costliest first, from that many of the bot's games.

        `example` is a demo of a mistake against it, made in that `game` at that `step`. With none, all three are None.
        """
        self._check_name(name)
        if not (is_whole(games) and games >= 1):
            raise ValueError(f"games must be a whole number from 1 up, not {games!r}.")
        numbers = self._games_of(name, games)
        with progress_bar(len(numbers), "game", shown=progress) as bar:
            return habits_in(self._seated(name, numbers, bar))

    def _games_of(self, name: str, most: int) -> list[int]:
        """Return the numbers of games in which the bot had a seat: the first against each opponent, and so on."""
        own = [number for number, each in enumerate(self._outcomes) if name in each.fixture.pairing and each.moves]
        return sorted(own, key=lambda number: self._outcomes[number].fixture.number)[:most]

    def _seated(self, name: str, numbers: list[int], bar: Bar) -> Iterator[SeatedGame]:
        for number in numbers:
            seat = self._outcomes[number].fixture.players.index(name)
            yield SeatedGame(number, tree_of(self.game(number)).main_line(), seat)
            bar.update()

    def _check_name(self, name: str) -> None:
        if name not in (names := self._names + self._rivals):
            raise ValueError(f"No bot here is called {quoted(name)}. {suggestion(str(name), names)}")

    def save(self, folder: str | os.PathLike[str], *, progress: bool = True) -> None:
        """Write standings.html, standings.csv, and in students/ each bot's result, habits and first loss."""
        rows = self.standings()
        losses = self._first_losses()
        target = Path(folder).expanduser()
        (target / "students").mkdir(parents=True, exist_ok=True)
        write_atomically(target / "standings.html", as_page("Standings", self._repr_html_()))
        write_atomically(target / "standings.csv", as_csv([rows[0], *(row.values() for row in rows)], Dialect()))
        stems: list[str] = []
        with progress_bar(len(rows), "page", shown=progress) as bar:
            for row in sorted(rows, key=lambda row: row["bot"]):
                stems.append(unused(re.sub(r"[^\w-]+", "_", row["bot"])[:50], stems))
                page = as_page(row["bot"], self._own_result(row, losses.get(row["bot"])))
                write_atomically(target / "students" / f"{stems[-1]}.html", page)
                bar.update()
        _remove_stale_pages(target / "students", stems)

    def _own_result(self, row: dict[str, Any], loss: int | None) -> str:
        """Return one bot's row and its first loss as HTML. A game that it forfeited at once has nothing to show."""
        lost_game = ""
        if loss is not None and (self._outcomes[loss].moves or self._outcomes[loss].forfeit is None):
            lost_game = table_tag(self._from_the_losers_seat(loss), False, None)
        habits = [each for each in self.habits(row["bot"], GAMES_FOR_A_PAGE, progress=False) if each["missed"]]
        return render(
            "tournament/student.html",
            columns=_COLUMNS,
            row=_cells(row),
            forfeit=row["reason"],
            has_lost=loss is not None,
            lost_game=lost_game,
            games=len(self._games_of(row["bot"], GAMES_FOR_A_PAGE)),
            habits=[_habit_for_a_page(each) for each in habits[:HABITS_ON_A_PAGE]],
        )

    def _first_losses(self) -> dict[str, int]:
        losses: dict[str, int] = {}
        for number, outcome in enumerate(self._outcomes):
            if outcome.losers_name is not None:
                losses.setdefault(outcome.losers_name, number)
        return losses

    def _head_to_head(self) -> tuple[Sequence[str], list[tuple[str, list[float | None]]]]:
        """The opponents, and for each bot in the standings' order its share of wins against them."""
        games: Counter[frozenset[str]] = Counter()
        wins: Counter[tuple[str, str]] = Counter()
        for fixture, _, winner, *_ in self._outcomes:
            games[frozenset(fixture.pairing)] += 1
            if winner is not None:
                wins[fixture.players[winner], fixture.players[1 - winner]] += 1
        names = [row["bot"] for row in self.standings()]
        others = self._rivals or names
        shares = [(a, [wins[a, b] / n if (n := games[frozenset((a, b))]) else None for b in others]) for a in names]
        return others, shares

    def _notes(self) -> list[str]:
        notes = []
        if self.interrupted:
            notes.append(f"Interrupted: {len(self._outcomes)} of {self._planned} games were played.")
        if self._caveat:
            notes.append(self._caveat)
        firsts: dict[str, str] = {}
        for number, outcome in enumerate(self._outcomes):
            if outcome.forfeit is not None:
                firsts.setdefault(outcome.fixture.players[outcome.forfeit], f"Game {number}: {outcome.reason}")
        return notes + [f"First forfeit. {text}" for text in firsts.values()]

    def _table(self) -> list[tuple[str, ...]]:
        """Return the standings under their headings. If every game was won by its cards, five columns tell all."""
        is_plain = all(outcome.winner is not None and outcome.forfeit is None for outcome in self._outcomes)
        return [row[:5] if is_plain else row for row in (_COLUMNS, *map(_cells, self.standings()))]

    def __str__(self) -> str:
        others, shares = self._head_to_head()
        duels = [("wins against", *others)]
        duels += [(name, *("-" if share is None else f"{share:.0%}" for share in row)) for name, row in shares]
        return "\n\n".join([text_table(self._table()), text_table(duels), *self._notes()])

    __repr__ = __str__

    def _repr_html_(self) -> str:
        opponents, duels = self._head_to_head()
        columns, *rows = self._table()
        return render(
            "tournament/standings.html",
            columns=columns,
            rows=rows,
            opponents=opponents,
            duels=duels,
            shade=_shade,
            notes=self._notes(),
        )


def _habit_for_a_page(habit: dict[str, Any]) -> dict[str, Any]:
    example = table_tag(habit["example"], False, None)
    return habit | {"title": title_of(habit["lesson"]), "how_often": missed_in_words(habit), "example": example}


def _remove_stale_pages(folder: Path, stems: list[str]) -> None:
    """Remove the pages that an earlier tournament wrote for other names. A teacher's own files stay."""
    written_now = [folder / f"{stem}.html" for stem in stems]
    for page in folder.glob("*.html"):
        if not page.is_file() or any(map(page.samefile, written_now)):
            continue
        content = page.read_bytes()
        if all(heading.encode() in content for heading in _COLUMNS):
            page.unlink()


def _cells(row: dict[str, Any]) -> tuple[str, ...]:
    """The win rate is also given for the games that the opponent played to their end."""
    earned = (row["wins"] - row["forfeit_wins"]) / max(1, row["games"] - row["forfeit_wins"])
    return (
        row["bot"],
        *(str(row[key]) for key in ("games", "wins")),
        f"{row['win_rate']:.1%}",
        f"{row['low']:.1%} – {row['high']:.1%}",
        str(row["forfeit_wins"]),
        f"{earned:.1%}",
        *(str(row[key]) for key in ("blocked", "stopped", "forfeits")),
    )


def _shade(share: float) -> str:
    """Return a colour: blue above a half and orange below it, stronger the further away."""
    strong = (90, 160, 235) if share > 0.5 else (240, 150, 70)
    strength = abs(2 * share - 1)
    red, green, blue = (round(245 + (part - 245) * strength) for part in strong)
    return f"rgb({red},{green},{blue})"
