"""Where a move goes in a game that is being played, and what that means for the person's history."""

from __future__ import annotations

from ...engine.game import BotName, Node
from ...engine.moves import Move
from ...work.documents import Document
from ...work.log import Work
from ...work.rounds import add_round, turn_of
from ..board.board import Board
from ..board.lines import MoveLine


class PlayedLine(MoveLine):
    """Each move becomes the game's main line. A finished round keeps its result, so there it is only a variation."""

    def __init__(self, board: Board, document: Document) -> None:
        super().__init__(board)
        self._document = document
        self._endings: list[tuple[int, Node]] = []  # the scene and last step of each round that is not yet recorded

    def add(self, move: Move) -> None:
        board = self.board
        if board.state.turn in board.sight.people:
            board.seats.unveiled = board.state.turn
        if board.cursor.played:
            board.try_move(move)
        else:
            self._add_to_the_game(move)

    def _add_to_the_game(self, move: Move) -> None:
        board = self.board
        tree = board.tree
        is_open = tree.opens_at is not None or tree.scenes[-1].main_line()[-1].state.result is None
        fork, known = board.fork_for(move)
        if fork.children and not known:  # the person has stepped back
            self.note_help(fork)
        step = tree.add(fork, move)
        if is_open and board.cursor.in_last_scene:
            tree.promote(step)
            if step.state.result:
                self._endings.append((board.cursor.scene, step))
        board.go_to(step)

    def own_steps(self) -> list[Node]:
        cursor = self.board.cursor
        if cursor.played:
            return cursor.played_tries
        if cursor.in_last_scene:
            return cursor.path
        return cursor.path[cursor.branch.depth :] if cursor.branch else []

    def take_back(self, step: Node) -> None:
        assert step.parent
        self.note_help(step.parent)
        super().take_back(step)

    # The person's history

    @property
    def counts(self) -> bool:
        """Whether the rounds go into a history. Those of one person against bots do."""
        people = self.board.seats.people_at(self.board.position.setup)
        return len(people) == 1 and not self._document.surroundings.uncounted

    def note_help(self, step: Node) -> None:
        """Note that the turn of this step has had a hint, a warning or an undo."""
        self._document.surroundings.note_help(self.board.cursor.scene, turn_of(step))

    def record_rounds(self, work: Work) -> None:
        """Put the rounds that have ended since the last call into the history."""
        endings = self._endings if self.counts else []
        self._endings = []
        scenes = self.board.tree.scenes
        for index, end in endings:
            if index < len(scenes) and scenes[index].root is end.path()[0]:
                (seat,) = self.board.seats.people_at(self.board.position.setup)
                bots = [bot.name for bot in rivals_at(self.board).values()]
                add_round(work, scenes[index], end, seat, bots, self._document.surroundings.helped_in(index))


def rivals_at(board: Board) -> dict[int, BotName]:
    """Return the bots that are no person's partner, by their seats."""
    setup = board.position.setup
    bots = board.seats.bots_at(setup)
    return {seat: bot for seat, bot in bots.items() if set(setup.side(seat)) <= bots.keys()}
