"""A game in little room: its text without the moves, and each scene's moves in short notation."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import replace

from ..engine.errors import IllegalMoveError, NotationError
from ..engine.game import Game, Node, Scene, is_played, per_scene, tree_of
from ..engine.typed import quoted
from ..lessons.identity import digest
from ..lessons.logged_moves import logged_move, read_logged_move
from ..lessons.reader import restore
from ..lessons.writer import position_text
from .items import KeptDocument, Line, Round
from .words import say


def short_moves(line: Iterable[Node]) -> str:
    """Write the legal moves of those steps in short notation."""
    moves = [logged_move(node.parent.position, node.move) for node in line if node.parent and node.move and node.legal]
    return " ".join(moves)


def play_on(root: Node, moves: str) -> list[Node]:
    """Add moves in short notation to a step, and return the whole line. Raises NotationError."""
    line = [root]
    for text in moves.split():
        move = read_logged_move(text, root.position.setup)
        reason = say("bad-move", number=len(line), move=quoted(text))
        if move is None:
            raise NotationError(reason)
        try:
            line.append(line[-1].add(move))
        except (IllegalMoveError, NotationError):
            raise NotationError(reason) from None
    return line


def round_key(start: str, moves: str) -> str:
    """Give the key under which a round is kept. It stands for the cards and the moves, so it is safe to point at."""
    return f"round {digest(start, moves)}"


def packed(game: Game, rounds: Mapping[str, Round]) -> tuple[str, list[Line]]:
    """Split a game into a text and its lines. Moves that one of those rounds holds are not written again."""
    tree = tree_of(game)
    if not is_played(game) or tree.opens_at or tree.chances:  # the last two count steps, so they need the moves
        return game.dumps(), []
    scenes = []
    lines = []
    for scene in tree.scenes:
        moves = _plain_moves(scene)
        if moves is None:
            scenes.append(scene)
            lines.append(Line())
            continue
        key = round_key(position_text(scene), moves)
        scenes.append(Scene(Node(scene.root.state), scene.written, scene.preface))
        lines.append(Line(round=key) if key in rounds else Line(moves=moves))
    return Game(replace(tree, scenes=scenes), kind=game.kind).dumps(), lines


@per_scene
def _plain_moves(scene: Scene) -> str | None:
    """Give the scene's moves, or None if it has more than moves: a note, a task, a refusal or a variation."""
    line = scene.main_line()
    if any(node.note or node.blocks or node.children[1:] or not node.legal for node in line):
        return None
    return short_moves(line)


def unpacked(
    kept: KeptDocument, rounds: Mapping[str, Round], pictures: Iterable[tuple[str, str]] = (), folder: str = ""
) -> Game:
    """Put a kept game together again. Raises NotationError."""
    game = restore(kept["text"], pictures, folder)
    for scene, line in zip(tree_of(game).scenes, kept["lines"], strict=False):
        if "round" in line and line["round"] not in rounds:
            raise NotationError(say("round-missing"))
        play_on(scene.root, rounds[line["round"]]["moves"] if "round" in line else line.get("moves", ""))
        scene.derived.clear()
    return game
