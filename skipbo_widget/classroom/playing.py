"""One round between bots, in the caller's own process."""

from __future__ import annotations

import random
import warnings
from collections.abc import Mapping, Sequence

from ..bots import Bot
from ..bots.asking import NoMoveError, ask
from ..bots.printing import Printout
from ..engine.annotations import Prose, code_block, printed_blocks
from ..engine.game import Game, Node, tree_of
from ..engine.judge import canonical
from ..engine.rules import Rules
from ..engine.typed import as_markdown, quoted
from ..pictures.positions import describe
from ..table.seats import Player, new_match

MAX_MOVES = 5000  # two bots can go on for ever, if neither plays its stock


class BotError(Exception):
    """A bot gave no legal move. `game` has the moves so far, and ends in that position."""

    def __init__(self, message: str, game: Game) -> None:
        super().__init__(message, game)
        self.game = game
        self._is_shown = False

    def __str__(self) -> str:
        return str(self.args[0])

    def _render_traceback_(self) -> list[str]:
        """Show the game in a notebook, and return what stands there in the place of the package's own frames."""
        from IPython.display import display

        from ..widget import Table

        if not self._is_shown:  # IPython asks once more, for its history
            self._is_shown = True
            display(Table(self.game, step=len(self.game.steps())))
        return [f"BotError: {self}"]


def play(bots: Sequence[Bot] | Mapping[str, Bot], seed: int | None = None, rules: Rules | None = None) -> Game:
    """Let bots play one round to its end, and return it. What they print is in the notes of their moves.

    Without a seed, one is drawn from the `random` module. Raises BotError if a bot gives no legal move.

    >>> from skipbo_widget.bots import greedy, planner
    >>> play([greedy, planner], seed=1, rules=Rules(stock_size=5)).winners
    (1,)
    """
    game, seats = new_match(_players(bots), rules, random.randrange(10**9) if seed is None else seed, None)
    game.kind = "round"
    tree = tree_of(game)
    own_seats = [seat for seat, name in seats.names.items() if not name.bundled]
    if len(own_seats) == 1:
        (tree.seat,) = own_seats
    node = tree.scenes[0].root
    state = node.state
    with Printout() as printout:
        while state.result is None and node.depth < MAX_MOVES:
            try:
                move, state = ask(seats.bots[state.turn], state, (Exception, SystemExit, KeyboardInterrupt))
            except NoMoveError as error:
                if isinstance(error.__cause__, KeyboardInterrupt):  # which must get past a caller's `except Exception`
                    raise KeyboardInterrupt(str(failure(game, error))) from error.__cause__
                raise failure(game, error, printout.take()) from error.__cause__
            step = Node(state, node, canonical(node.position, move))
            node.children.append(step)
            node = step
            if printout.text:
                node.blocks = printed_blocks(printout.take())
    if state.result is None:
        warnings.warn(f"Nobody had won after {MAX_MOVES:,} moves, so the round was stopped.", stacklevel=2)
    return game


def failure(game: Game, error: NoMoveError, printed: str = "") -> BotError:
    """Write a bot's fault under the last step of its game, and return the error that carries both."""
    tree = tree_of(game)
    last = tree.main_line()[-1]
    state = last.state
    fault = f"{state.players[state.turn]} {error}"
    # As a lesson, it opens at a table with no bot at hand.
    game.kind = "lesson"
    tree.bots = {}
    tree.open_hands = True
    tree.seat = state.turn
    end_early(last, fault, error.code, printed)

    lines = [fault]
    if error.code:
        lines.append(f"    {error.code}")
    if printed.strip():
        lines.append(f"It printed:\n{printed.rstrip()}")
    lines.append(f"That was at step {last.depth}. {describe(state.view())}")
    return BotError("\n".join(lines), game)


def end_early(last: Node, why: str, *texts: str) -> None:
    """Write under a game's last step why it ends there, with a code block for each of the texts."""
    sentence = f"The game ends here. {as_markdown(' '.join(why.split()))}"
    paragraphs = list(map(code_block, texts))
    if last.parent:  # a note shows with its move, however long it is
        last.note = sentence
    else:
        paragraphs.insert(0, sentence)
    if any(paragraphs):
        last.blocks += (Prose("\n\n".join(filter(None, paragraphs))),)


def _players(bots: object) -> list[Player]:
    if isinstance(bots, str) or not isinstance(bots, Sequence | Mapping):
        raise TypeError(f"play needs a list of bots, such as [my_bot, sb.bots.greedy], not {quoted(repr(bots))}.")
    for bot in bots.values() if isinstance(bots, Mapping) else bots:
        if not callable(bot):
            raise TypeError(
                f"{quoted(repr(bot))} is not a bot. Give the function itself, with no quotes and no brackets. "
                "To play yourself, use sb.Table(players=['You', my_bot])."
            )
    return list(bots.items() if isinstance(bots, Mapping) else bots)
