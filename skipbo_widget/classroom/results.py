"""What a tournament gives back: standings, plain records, and any game to watch."""

from __future__ import annotations

import math
from collections import Counter
from html import escape
from typing import Any

from ..engine.annotations import Prose
from ..engine.game import Game, Node, Scene, Tree
from ..engine.moves import Move
from ..engine.rules import is_whole
from ..engine.typed import as_markdown, quoted, suggestion
from .actions import actions
from .batches import Outcome, Terms

Z_95 = 1.96
_COLUMNS = ("bot", "games", "wins", "win rate", "95% interval", "blocked", "stopped", "forfeits")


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

    def __init__(self, names: tuple[str, ...], outcomes: list[Outcome], games: int, terms: Terms) -> None:
        self._names, self._outcomes, self._terms = names, outcomes, terms
        self._planned = games * math.comb(len(names), 2)
        self.interrupted = len(outcomes) < self._planned

    def records(self) -> list[dict[str, Any]]:
        """A dict for each game. `players` is in seat order, and `game` is the number that `game()` takes."""
        return [
            {
                "game": number,
                "players": list(fixture.players),
                "seed": fixture.deal_seed(self._terms.seed),
                "winner": None if winner is None else fixture.players[winner],
                "forfeit": None if forfeit is None else fixture.players[forfeit],
                "reason": reason,
                "moves": len(moves),
            }
            for number, (fixture, moves, winner, reason, forfeit, _) in enumerate(self._outcomes)
        ]

    def standings(self) -> list[dict[str, Any]]:
        """A dict for each bot, the best first. `low` and `high` bound its win rate with 95% confidence."""
        tallies: dict[str, Counter[str]] = {name: Counter() for name in self._names}
        for outcome in self._outcomes:
            for seat, name in enumerate(outcome.fixture.players):
                undecided = "" if outcome.winner is not None else outcome.reason.split()[0]
                tallies[name].update(["games", undecided, "wins" * (outcome.winner == seat)])
                tallies[name]["forfeits"] += outcome.forfeit == seat
        rows: list[dict[str, Any]] = [
            {"bot": name, "games": tally["games"], "wins": tally["wins"]}
            | {"win_rate": tally["wins"] / max(1, tally["games"])}
            | dict(zip(("low", "high"), wilson_interval(tally["wins"], tally["games"]), strict=True))
            | {key: tally[key] for key in ("blocked", "stopped", "forfeits")}
            for name, tally in tallies.items()
        ]
        return sorted(rows, key=lambda row: -row["win_rate"])

    def game(self, number: int) -> Game:
        """A game to step through with `Table`, with both hands open. A forfeited one ends where the bot failed."""
        if not (is_whole(number) and 0 <= number < len(self._outcomes)):
            raise ValueError(f"There is no game {number!r}. The games are 0 to {len(self._outcomes) - 1}.")
        outcome = self._outcomes[number]
        root = node = Node(outcome.fixture.deal(self._terms))
        for action in outcome.moves:
            node = node.add(actions()[action])
        if outcome.attempt:
            node = node.add(Move.parse(outcome.attempt), legal=False)
        if node.state.result is None:
            why = outcome.reason if outcome.forfeit is not None else f"The game was {outcome.reason}."
            why = as_markdown(" ".join(why.split()))
            root.blocks = (Prose(f"This game ends early. At its last step: {why}"),)
            node.blocks = (Prose(f"The game ends here. {why}"),)
        title = as_markdown("Game {}: {} against {}".format(number, *outcome.fixture.players))
        return Game(Tree([Scene(root)], open_hands=True), title)

    def first_loss(self, name: str) -> Game:
        """The first game that this bot lost or forfeited."""
        if name not in self._names:
            raise ValueError(f"No bot here is called {quoted(name)}. {suggestion(str(name), self._names)}")
        for number, (fixture, _, winner, *_) in enumerate(self._outcomes):
            if winner is not None and fixture.players[1 - winner] == name:
                return self.game(number)
        raise ValueError(f"{quoted(name)} lost no game. Open any game with game(0), game(1) and so on.")

    def _cells(self) -> list[tuple[str, ...]]:
        pattern = "{games}|{wins}|{win_rate:.1%}|{low:.1%} – {high:.1%}|{blocked}|{stopped}|{forfeits}"
        return [(row["bot"], *pattern.format(**row).split("|")) for row in self.standings()]

    def _head_to_head(self) -> list[tuple[str, list[float | None]]]:
        """For each bot in the standings' order, its share of wins against each."""
        games: Counter[frozenset[str]] = Counter()
        wins: Counter[tuple[str, str]] = Counter()
        for fixture, _, winner, *_ in self._outcomes:
            games[frozenset(fixture.pairing)] += 1
            if winner is not None:
                wins[fixture.players[winner], fixture.players[1 - winner]] += 1
        names = [row["bot"] for row in self.standings()]
        return [(a, [wins[a, b] / n if (n := games[frozenset((a, b))]) else None for b in names]) for a in names]

    def _notes(self) -> list[str]:
        notes = [f"Interrupted: {len(self._outcomes)} of {self._planned} games were played."] * self.interrupted
        firsts: dict[str, str] = {}
        for number, outcome in enumerate(self._outcomes):
            if outcome.forfeit is not None:
                firsts.setdefault(outcome.fixture.players[outcome.forfeit], f"Game {number}: {outcome.reason}")
        return notes + [f"First forfeit. {text}" for text in firsts.values()]

    def __str__(self) -> str:
        shares = self._head_to_head()
        duels = [("wins against", *(name for name, _ in shares))]
        duels += [(name, *("-" if share is None else f"{share:.0%}" for share in row)) for name, row in shares]
        return "\n\n".join([_text_table([_COLUMNS, *self._cells()]), _text_table(duels), *self._notes()])

    __repr__ = __str__

    def _repr_html_(self) -> str:
        def row(tag: str, cells: tuple[str, ...]) -> str:
            return "<tr>" + "".join(f"<{tag}>{escape(cell)}</{tag}>" for cell in cells) + "</tr>"

        shares = self._head_to_head()
        chart = "".join(f"<tr><th>{escape(name)}</th>{''.join(map(_shaded, cells))}</tr>" for name, cells in shares)
        return (
            f"<table><thead>{row('th', _COLUMNS)}</thead><tbody>{''.join(row('td', cells) for cells in self._cells())}"
            f"</tbody></table><table><thead>{row('th', ('wins against', *(name for name, _ in shares)))}</thead>"
            f"<tbody>{chart}</tbody></table>{''.join(f'<p>{escape(note)}</p>' for note in self._notes())}"
        )


def _shaded(share: float | None) -> str:
    """Blue above a half and orange below it, stronger the further away."""
    if share is None:
        return "<td></td>"
    strong = (90, 160, 235) if share > 0.5 else (240, 150, 70)
    colour = ",".join(str(round(245 + (part - 245) * abs(2 * share - 1))) for part in strong)
    return f'<td style="background-color:rgb({colour});color:#111;text-align:center;padding:12px 16px">{share:.0%}</td>'


def _text_table(rows: list[tuple[str, ...]]) -> str:
    first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    return "\n".join("  ".join([name.ljust(first), *map(str.rjust, cells, widths)]) for name, *cells in rows)
