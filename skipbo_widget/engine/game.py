"""The annotated tree that a game in progress, a saved game and a lesson all are."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, get_args

from .annotations import NO_REFERENCES, Block, References
from .judge import canonical
from .match import match_winners, total_scores
from .moves import Move
from .position import Position
from .state import State, position_of
from .typed import quoted, suggestion

GameKind = Literal["lesson", "round", "match"]
MAX_TITLE_LENGTH = 49_998  # with its "# ", the longest line that a file can have


class Node:
    """One step: the start of a scene, a move, or an illegal attempt that is shown. The first child is the main line."""

    __slots__ = ("blocks", "children", "depth", "legal", "move", "note", "parent", "state")

    def __init__(self, state: State, parent: Node | None = None, move: Move | None = None, legal: bool = True) -> None:
        self.state = state
        self.parent = parent
        self.move = move
        self.legal = legal
        self.depth: int = parent.depth + 1 if parent else 0
        self.children: list[Node] = []
        self.note = ""  # one line, written beside the move
        self.blocks: tuple[Block, ...] = ()

    @property
    def position(self) -> Position:
        return position_of(self.state)

    def after(self, move: Move) -> Node:
        """The step that a legal move leads to, not yet joined to the tree."""
        return Node(self.state.play(move), self, canonical(self.position, move))

    def add(self, move: Move, *, legal: bool = True) -> Node:
        """A new last child."""
        self.children.append(self.after(move) if legal else Node(self.state, self, move, legal=False))
        return self.children[-1]

    def path(self) -> list[Node]:
        """From the start of the scene to here."""
        nodes, node = [self], self
        while node.parent:
            node = node.parent
            nodes.append(node)
        return nodes[::-1]

    def continuation(self) -> list[Node]:
        """The main line after this step."""
        nodes, node = [], self
        while node.children:
            node = node.children[0]
            nodes.append(node)
        return nodes

    def descendants(self) -> Iterator[Node]:
        """This step and all below it, main lines first."""
        waiting = [self]
        while waiting:
            node = waiting.pop()
            yield node
            waiting += reversed(node.children)

    def promote(self) -> None:
        """Make the way here the main line. The old one stays as a variation."""
        for node in self.path()[1:]:
            assert node.parent
            siblings = node.parent.children
            siblings[:] = [node, *(other for other in siblings if other is not node)]

    def remove(self) -> None:
        if self.parent and self in self.parent.children:
            self.parent.children.remove(self)


@dataclass(eq=False)
class Scene:
    """A position and what is played from it. `written` is the position as its author typed it."""

    root: Node
    written: str | None = None
    preface: str = ""  # Markdown that stands before the position
    preface_line: int | None = None

    def main_line(self) -> list[Node]:
        return [self.root, *self.root.continuation()]

    def copy(self) -> Scene:
        """A tree of its own, with the same states and annotations."""
        copies: dict[Node | None, Node] = {}
        for node in self.root.descendants():
            twin = copies[node] = Node(node.state, copies.get(node.parent), node.move, node.legal)
            twin.note, twin.blocks = node.note, node.blocks
            if twin.parent:
                twin.parent.children.append(twin)
        return Scene(copies[self.root], self.written, self.preface)


class BotName(NamedTuple):
    name: str
    bundled: bool


class Recipe(NamedTuple):
    """How the coach made a review or puzzles, so that it can make them again in another language."""

    title: str
    make: Callable[[], Game]


@dataclass(eq=False)
class Tree:
    """The raw data of a game. `Game` is its public face."""

    scenes: list[Scene]
    bots: dict[int, BotName] = field(default_factory=dict)
    cut: bool = False  # whether a cut for dealer chose the first player
    open_hands: bool = False
    front_matter: str = ""
    seat: int | None = None  # the one seat that a lesson is seen and played from
    chances: dict[Node, int] = field(default_factory=dict)  # a review's chances of winning, in percent
    theme: str = ""  # of a set of puzzles, or of what a review found to cost its player most
    language: str = ""  # that its texts are in, and so its table
    recipe: Recipe | None = None
    opens_at: Node | None = None  # where a game goes on, if its main line holds later moves that were given up
    source: str = ""  # the file that it was loaded from
    folder: str = ""  # the only one that its pictures are read from
    references: References = NO_REFERENCES
    edition: int = 0  # goes up with each change to the notes or the order of the lines

    def main_line(self) -> list[Node]:
        """Every scene's, one after another. A node's place in it is its step."""
        return [node for scene in self.scenes for node in scene.main_line()]

    def nodes(self) -> Iterator[Node]:
        return (node for scene in self.scenes for node in scene.root.descendants())


class Game:
    """Scenes of moves, with their notes and variations. A match has one scene a round."""

    def __init__(self, tree: Tree, title: str = "", kind: GameKind = "lesson") -> None:
        if not isinstance(tree, Tree):
            raise TypeError("To get a Game, use sb.load(path), sb.loads(text), sb.lesson(name) or table.game.")
        self._tree = tree
        self.title, self.kind = title, kind

    @property
    def title(self) -> str:
        return self._title

    @title.setter
    def title(self, title: str) -> None:
        if not isinstance(title, str):
            raise TypeError(f"A title is text, not {quoted(repr(title))}.")
        if len(title) + 2 * title.rstrip().endswith("#") > MAX_TITLE_LENGTH or re.search("[\0\ud800-\udfff]", title):
            raise ValueError(f"A title is plain text, of {MAX_TITLE_LENGTH:,} characters at most.")
        self._title = title

    @property
    def kind(self) -> GameKind:
        return self._kind

    @kind.setter
    def kind(self, kind: GameKind) -> None:
        if kind not in get_args(GameKind):
            raise ValueError(f"{quoted(kind)} is not a kind of game. {suggestion(str(kind), get_args(GameKind))}")
        if kind == "match" and len({scene.root.state.players for scene in self._tree.scenes}) > 1:
            raise ValueError("Every round of a match needs the same players, in the same order.")
        self._kind = kind

    def states(self) -> list[State]:
        """Each scene's start, and the state after each move of the main line."""
        return [node.state for node in self._tree.main_line() if node.legal]

    @property
    def scores(self) -> tuple[int, ...]:
        """Each seat's points from the finished rounds. A lesson's scenes do not add up: its last one counts."""
        scenes = self._tree.scenes if self.kind == "match" else self._tree.scenes[-1:]
        results = (scene.main_line()[-1].state.result for scene in scenes)
        return total_scores(len(scenes[0].root.state.players), results)

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats that have reached the match's points: none, until then."""
        return match_winners(self.scores, self._tree.scenes[-1].root.state.rules.match_points)

    def dumps(self) -> str:
        """The game as the text of a lesson file."""
        from ..lessons.writer import dumps

        return dumps(self)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the game to a Markdown file. If that fails, an existing file is left as it was."""
        from ..lessons.writer import save

        save(self, path)

    def __reduce__(self) -> tuple[Any, ...]:
        # As text, because pickling the tree would recurse once for every move.
        from ..lessons.writer import reduce

        return reduce(self)

    def __repr__(self) -> str:
        moves = sum(node.legal for scene in self._tree.scenes for node in scene.root.continuation())
        players = ", ".join(self._tree.scenes[0].root.state.players)
        return f"<Game {self.title or f'of {players}'}: {moves} move{'' if moves == 1 else 's'}>"


def tree_of(game: Game) -> Tree:
    """For the package's own use."""
    return game._tree
