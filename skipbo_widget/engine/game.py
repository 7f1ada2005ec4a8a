"""The annotated tree that a game in progress, a saved game and a lesson all are."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import wraps
from typing import Any, Concatenate, Literal, NamedTuple, ParamSpec, TypeVar, get_args

from .annotations import NO_REFERENCES, Block, Printed, References
from .errors import IllegalMoveError, NotationError
from .judge import canonical
from .match import match_winners, total_scores
from .moves import Move
from .position import Position
from .shown import Shown
from .state import State, as_move, position_of
from .typed import quoted, suggestion

GameKind = Literal["lesson", "round", "match", "demo"]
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

    @property
    def is_annotated(self) -> bool:
        """Whether somebody has written about this step. What a bot printed does not count."""
        return bool(self.note) or not all(isinstance(block, Printed) for block in self.blocks)

    @property
    def printed(self) -> str:
        """What a bot printed as it chose this move, as Markdown."""
        return "\n\n".join(block.markdown for block in self.blocks if isinstance(block, Printed))

    def after(self, move: Move) -> Node:
        """The step that a legal move leads to, not yet joined to the tree."""
        return Node(self.state.play(move), self, canonical(self.position, move))

    def add(self, move: Move, *, legal: bool = True) -> Node:
        """A new last child, while a tree is being built. Once it is in use, `Tree.add` counts the change."""
        self.children.append(self.after(move) if legal else Node(self.state, self, move, legal=False))
        return self.children[-1]

    def adopted(self, steps: list[Node]) -> list[Node]:
        """Those steps, which followed the same cards, as this one's children."""
        for child in steps:
            child.parent = self
            for step in child.descendants():
                step.depth = step.parent.depth + 1 if step.parent else 0
        return steps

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


@dataclass(eq=False)
class Scene:
    """A position and what is played from it. `written` is the position as its author typed it."""

    root: Node
    written: str | None = None
    preface: str = ""  # Markdown that stands before the position
    preface_line: int | None = None
    derived: dict[object, Any] = field(default_factory=dict, repr=False)  # see `per_scene`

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


Arguments = ParamSpec("Arguments")
Derived = TypeVar("Derived")


def per_scene(
    derive: Callable[Concatenate[Scene, Arguments], Derived],
) -> Callable[Concatenate[Scene, Arguments], Derived]:
    """The result is kept until `Tree` changes that scene, so that an edit costs the same in a long lesson."""

    @wraps(derive)
    def remembered(scene: Scene, /, *others: Arguments.args, **named: Arguments.kwargs) -> Derived:
        known = scene.derived.get(derive)
        if known is None or known[0] != (others, named):
            known = scene.derived[derive] = (others, named), derive(scene, *others, **named)
        result: Derived = known[1]
        return result

    return remembered


class BotName(NamedTuple):
    name: str
    bundled: bool


class Recipe(NamedTuple):
    """How the coach made a review or puzzles, so that it can make them again in another language."""

    title: str
    make: Callable[[], Game]


class DemoSettings(NamedTuple):
    """`more` shows beside the places that a demo needs, and `play_on` is the address of a live page."""

    caption: str = ""
    more: Shown = Shown()
    play_on: str = ""


class OwnFile(NamedTuple):
    """Where a game was last read from or saved to, with digests of its text and of the file's bytes at that time."""

    path: str
    text: str
    data: str


@dataclass(eq=False)
class Tree:
    """The data of a game, and every way to change it. `Game` is its public face."""

    scenes: list[Scene]
    title: str = ""
    bots: dict[int, BotName] = field(default_factory=dict)
    cut: bool = False  # whether a cut for dealer chose the first player
    open_hands: bool = False
    front_matter: str = ""
    seat: int | None = None  # the one seat that a lesson is seen and played from
    chances: dict[Node, int] = field(default_factory=dict)  # a review's chances of winning, in percent
    theme: str = ""  # of a set of puzzles, or of what a review found to cost its player most
    language: str = ""  # that its texts are in, and so its table
    demo: DemoSettings = field(default_factory=DemoSettings)
    recipe: Recipe | None = None
    opens_at: Node | None = None  # where a game goes on, if its main line holds later moves that were given up
    file: OwnFile | None = None
    folder: str = ""  # the only one that its pictures are read from
    references: References = NO_REFERENCES
    edition: int = 0  # goes up with each change that a method makes
    _earlier: tuple[int, list[Node], list[Node]] | None = field(default=None, init=False, repr=False)

    def main_line(self) -> list[Node]:
        """Every scene's, one after another. A node's place in it is its step."""
        return [node for scene in self.scenes for node in scene.main_line()]

    def nodes(self) -> Iterator[Node]:
        return (node for scene in self.scenes for node in scene.root.descendants())

    def before(self, scene: int) -> tuple[list[Node], list[Node]]:
        """The steps and the endings of the earlier scenes. In a long match they are not walked after every move."""
        if self._earlier is None or self._earlier[0] != scene:
            lines = [earlier.main_line() for earlier in self.scenes[:scene]]
            self._earlier = scene, [node for line in lines for node in line], [line[-1] for line in lines]
        return self._earlier[1:]

    def _changes(self, scene: Scene) -> None:
        self.edition += 1
        scene.derived.clear()

    def _lines_change(self, scene: int) -> None:
        self._changes(self.scenes[scene])
        self._forget_lines_from(scene)

    def _forget_lines_from(self, scene: int) -> None:
        self._earlier = self._earlier if self._earlier and self._earlier[0] <= scene else None

    def scene_of(self, node: Node) -> int:
        root = node.path()[0]
        return next(index for index, scene in enumerate(self.scenes) if scene.root is root)

    def step_of(self, node: Node) -> int:
        return sum(len(scene.main_line()) for scene in self.scenes[: self.scene_of(node)]) + node.depth

    def copy(self) -> Tree:
        """With nodes of its own, and no file."""
        twin = replace(self, scenes=[scene.copy() for scene in self.scenes], bots=dict(self.bots), file=None)
        nodes: dict[Node | None, Node] = dict(zip(self.nodes(), twin.nodes(), strict=True))
        twin.chances = {nodes[node]: chance for node, chance in self.chances.items() if node in nodes}
        twin.opens_at = nodes.get(self.opens_at)
        return twin

    def become(self, other: Tree) -> None:
        vars(self).update(vars(other), edition=self.edition + 1, _earlier=None)

    def add(self, node: Node, move: Move) -> Node:
        """The step that a legal move leads to. It is made if it is not there yet."""
        move = canonical(node.position, move)
        known = next((child for child in node.children if child.legal and child.move is move), None)
        if known is None:
            self._lines_change(self.scene_of(node))
        return known or node.add(move)

    def add_refusal(self, node: Node, move: Move) -> Node:
        """Show an attempt that the rules refuse. All that followed that step now follows the attempt."""
        later, node.children = node.children, []
        attempt = node.add(move, legal=False)
        attempt.children = attempt.adopted(later)
        self._lines_change(self.scene_of(node))
        return attempt

    def promote(self, node: Node) -> None:
        """Make the way to a step the main line. The old one stays as a variation."""
        for step in node.path()[1:]:
            assert step.parent
            siblings = step.parent.children
            siblings[:] = [step, *(other for other in siblings if other is not step)]
        self.opens_at = None
        self._lines_change(self.scene_of(node))

    def remove(self, node: Node) -> None:
        """With all that follows it, unless it only shows a refusal."""
        assert node.parent
        at = node.parent.children.index(node)
        node.parent.children[at : at + 1] = [] if node.legal else node.parent.adopted(node.children)
        self.opens_at = None
        self._lines_change(self.scene_of(node))

    def open_at(self, node: Node | None) -> None:
        self.opens_at = node
        self.edition += 1

    def write(self, node: Node, note: str, blocks: tuple[Block, ...]) -> None:
        node.note, node.blocks = note, blocks
        self._changes(self.scenes[self.scene_of(node)])

    def set_preface(self, scene: Scene, markdown: str) -> None:
        scene.preface, scene.preface_line = markdown, None
        self._changes(scene)

    def splice(self, start: int, stop: int, *scenes: Scene) -> None:
        """Put scenes in the place of those from `start` up to `stop`."""
        self.scenes[start:stop] = scenes
        self.opens_at = None
        self.edition += 1
        self._forget_lines_from(start)

    def set_bots(self, bots: dict[int, BotName]) -> None:
        self.edition += bots != self.bots
        self.bots = dict(bots)

    def set_references(self, references: References) -> None:
        self.edition += references != self.references
        self.references = references


class Game:
    """Scenes of moves, with their notes and variations. A match has one scene a round."""

    def __init__(self, tree: Tree, title: str | None = None, kind: GameKind = "lesson") -> None:
        if not isinstance(tree, Tree):
            raise TypeError("To get a Game, use sb.load(path), sb.loads(text), sb.lesson(name) or table.game.")
        self._tree = tree
        self.title, self.kind = tree.title if title is None else title, kind

    @staticmethod
    def from_moves(state: State, moves: Iterable[Move | str]) -> Game:
        """A round that begins with that state. Raises IllegalMoveError, naming the move, if one is refused."""
        if not isinstance(state, State):
            raise TypeError(f"A game begins with a State, not {quoted(repr(state))}.")
        if isinstance(moves, str | Move) or not isinstance(moves, Iterable):
            raise TypeError(f"moves must be a list, such as ['stock to build A'], not {quoted(repr(moves))}.")
        node = root = Node(state)
        for number, move in enumerate(moves, 1):
            try:
                node = node.add(as_move(move))
            except IllegalMoveError as error:
                raise IllegalMoveError(error.explanation, f"Move {number}: ") from None
            except NotationError as error:
                raise NotationError(f"Move {number}: {error.reason}") from None
        return Game(Tree([Scene(root)]), kind="round")

    @property
    def title(self) -> str:
        return self._tree.title

    @title.setter
    def title(self, title: str) -> None:
        if not isinstance(title, str):
            raise TypeError(f"A title is text, not {quoted(repr(title))}.")
        if len(title) + 2 * title.rstrip().endswith("#") > MAX_TITLE_LENGTH or re.search("[\0\ud800-\udfff]", title):
            raise ValueError(f"A title is plain text, of {MAX_TITLE_LENGTH:,} characters at most.")
        self._tree.title = title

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

    def steps(self) -> list[dict[str, Any]]:
        """A dict for each step of the main line, numbered as `Table.step`. A scene's start has no seat and no move."""
        from ..lessons.writer import annotation_text

        return [
            {
                "step": step,
                "seat": node.parent.state.turn if node.parent else None,
                "move": node.move,
                "legal": node.legal,
                "state": node.state,
                "note": annotation_text(node),
            }
            for step, node in enumerate(self._tree.main_line())
        ]

    @property
    def scores(self) -> tuple[int, ...]:
        """Each seat's points from the finished rounds. A lesson's scenes do not add up: its last one counts."""
        scenes = self._tree.scenes if self.kind == "match" else self._tree.scenes[-1:]
        results = (scene.main_line()[-1].state.result for scene in scenes)
        return total_scores(len(scenes[0].root.state.players), results)

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats that have won a round, or that have reached a match's points: none, until then."""
        if self.kind != "match":
            result = self._tree.scenes[-1].main_line()[-1].state.result
            return result.winners if result else ()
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

    def _repr_mimebundle_(self, **_: object) -> dict[str, str]:
        """A demo shows itself in a notebook, and any other game gives its repr."""
        if self.kind != "demo":
            return {}
        from ..export.pages import embed

        return embed(self)._repr_mimebundle_()

    def __repr__(self) -> str:
        moves = sum(node.legal for scene in self._tree.scenes for node in scene.root.continuation())
        players = ", ".join(self._tree.scenes[0].root.state.players)
        winners = " and ".join(self._tree.scenes[-1].root.state.players[seat] for seat in self.winners)
        outcome = f", won by {winners}" if winners else ""
        return f"<Game {self.title or f'of {players}'}: {moves} move{'' if moves == 1 else 's'}{outcome}>"


def tree_of(game: Game) -> Tree:
    """For the package's own use."""
    return game._tree


def is_played(game: Game) -> bool:
    """Tell whether it is a round or a match, and not something that is written for a reader."""
    return game.kind in ("round", "match")


def copy_of(game: Game, kind: GameKind | None = None) -> Game:
    """A plain game with the same content, that belongs to no file."""
    tree = game._tree.copy()
    if kind in ("lesson", "demo"):
        tree.bots = {}
        tree.cut = False
        tree.opens_at = None
    return Game(tree, kind=kind or game.kind)
